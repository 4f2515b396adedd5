//! The cursor and the weapon in hand, and the order that they add up to.

use crate::content::battle::Role;
use crate::model::{Coord, Order};
use crate::rules::battle::{BattleOrder, BattleView, Board, Deed};
use crate::rules::{Stage, View};
use crate::screens::battle::picture::Focus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub cursor: Coord,
    pub tool: Tool,
    /// Which answer of a question, from 0.
    pub choice: usize,
}

/// What Enter would do at the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Manoeuvre in a battle, and jump on the chart.
    Engines,
    Weapon(usize),
    Probe,
    /// A day spent mending, on the chart.
    Repairs,
}

impl Aim {
    /// On the ship, with nothing in hand, so that the board shows what ending the round would do.
    pub fn at_rest(view: View) -> Self {
        let on_board = view.shown_battle().map(|battle| battle.state.board.ship);
        let cursor = on_board.or(view.run().map(|run| run.state.at)).unwrap_or(Coord::ORIGIN);
        Self { cursor, tool: Tool::Engines, choice: 0 }
    }

    /// Whether the cursor is on the ship with nothing in hand.
    pub fn is_at_rest(&self, view: View) -> bool {
        *self == Self::at_rest(view)
    }

    /// It may be one that the rules refuse, and then they say why.
    pub fn order(&self, view: View) -> Option<Order> {
        Some(match (view.stage(), view.battle(), self.tool) {
            (Stage::Choice, ..) => Order::Choose(self.choice as i32 + 1),
            (Stage::ChapterWon, ..) => Order::Next,
            (Stage::ChapterLost, ..) => Order::Retry,
            (_, Some(battle), Tool::Weapon(slot)) => {
                battle.order_for(Deed::Fire { slot, at: self.cursor })
            }
            (_, _, Tool::Probe) => Order::Probe(self.cursor),
            (_, _, Tool::Repairs) => Order::Mend,
            _ if self.is_at_rest(view) => return None,
            (_, Some(_), _) => Order::Thrust(self.cursor),
            (_, None, _) => Order::Go(self.cursor),
        })
    }

    /// An order that is being typed takes the cursor's place.
    pub fn focus(&self, view: View, typed: Option<&Order>) -> Focus {
        let weapon = if let Tool::Weapon(slot) = self.tool { Some(slot) } else { None };
        let pointed =
            Focus { cursor: Some(self.cursor), weapon, deed: None, choice: Some(self.choice) };
        let order = typed.cloned().or_else(|| self.order(view));
        match order
            .as_ref()
            .map(|order| (order, view.understand(order).ok().and_then(|it| it.in_battle())))
        {
            Some((_, Some(BattleOrder::Deed(deed @ Deed::Move(to))))) => {
                Focus { cursor: Some(to), weapon: None, deed: Some(deed), ..pointed }
            }
            Some((_, Some(BattleOrder::Deed(deed @ Deed::Fire { slot, at })))) => {
                Focus { cursor: Some(at), weapon: Some(slot), deed: Some(deed), ..pointed }
            }
            Some((_, Some(BattleOrder::Deed(deed @ Deed::Mend)))) => {
                Focus { weapon: None, deed: Some(deed), ..pointed }
            }
            Some((&(Order::Go(at) | Order::Probe(at)), _)) => Focus { cursor: Some(at), ..pointed },
            Some((&Order::Choose(number), _)) => {
                Focus { choice: (number as usize).checked_sub(1), ..pointed }
            }
            _ => pointed,
        }
    }

    /// Takes up a weapon, and aims it at the nearest enemy unless the cursor is on a target.
    pub fn take_weapon(&mut self, battle: BattleView, slot: usize) {
        self.tool = Tool::Weapon(slot);
        let targets = targets_in_order(battle, slot);
        let board = &battle.state.board;
        if !targets.contains(&self.cursor) || self.cursor == board.ship {
            // Only a choice of the captain's own points a gun at a ward.
            let harm = |board: &Board| board.toll.hull_lost + board.toll.ward_damage;
            let is_harmless = |&at: &Coord| {
                harm(&battle.outlook(board, Some(Deed::Fire { slot, at })).acted) == harm(board)
            };
            self.cursor = targets.into_iter().find(is_harmless).unwrap_or(board.ship);
        }
    }

    /// To the next place that the tool can be used on, or with the engines, that is worth a look.
    pub fn cycle(&mut self, view: View, is_backward: bool) {
        let mut places: Vec<Coord> = match (view.battle(), view.run(), self.tool) {
            (Some(battle), _, Tool::Weapon(slot)) => targets_in_order(battle, slot),
            (Some(battle), ..) => {
                let board = &battle.state.board;
                let enemies = battle.sectors_of(board, Role::Enemy);
                enemies.chain(board.taken() - enemies).collect()
            }
            (None, Some(run), Tool::Probe) => (!run.state.charted).collect(),
            (None, Some(run), _) => run.destinations().collect(),
            (None, None, _) => Vec::new(),
        };
        if is_backward {
            places.reverse();
        }
        let next = places
            .iter()
            .position(|&at| at == self.cursor)
            .map_or(0, |index| (index + 1) % places.len());
        self.cursor = places.get(next).copied().unwrap_or(self.cursor);
    }
}

/// Enemies first and our own side last, but for a barrier, and the nearer before the farther.
fn targets_in_order(battle: BattleView, slot: usize) -> Vec<Coord> {
    let board = &battle.state.board;
    let enemies = battle.sectors_of(board, Role::Enemy);
    let rank = |at: Coord| match board.at(at).map(|unit| battle.tables[unit.kind].role) {
        Some(Role::Ship | Role::Ward) if battle.weapon(slot).hit.barrier => -1,
        Some(Role::Enemy | Role::Trap) => 0,
        None if enemies.fringe().has(at) => 1,
        Some(Role::Scenery | Role::Device) => 2,
        None => 3,
        Some(Role::Ship | Role::Ward) => 4,
    };
    let mut targets: Vec<Coord> = battle.targets(board, slot).collect();
    targets.sort_by_cached_key(|&at| (rank(at), at.distance(board.ship)));
    targets
}

/// Whether there is nothing left to do, or nothing left to gain, before the round is ended.
pub fn is_round_done(battle: BattleView) -> bool {
    let forecast = battle.forecast(None);
    let is_won = forecast.verdict == Some(crate::model::Verdict::Won)
        && forecast.hull_lost + forecast.ward_damage == 0;
    (is_won && battle.state.can_undo()) || battle.deeds(&battle.state.board).next().is_none()
}
