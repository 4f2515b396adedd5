//! Battles fought in rounds.
//!
//! Every enemy has marked what it will strike. The captain has one manoeuvre and two shots, in any
//! order, and may undo them. Then the round ends: the marks strike whatever is there by then,
//! reinforcements arrive, and the enemy moves and marks again. Dice are rolled only in that last
//! step, so everything before it can be forecast exactly.

mod board;
mod deal;
mod deeds;
mod enemy;
mod forms;
mod harm;
mod lone;
mod orders;
mod outages;
mod resolve;
mod round;
mod stakes;
#[cfg(test)]
pub(super) mod tests;
mod trace;

use board::Allowance;
pub use board::{Board, Mark, Toll, Unit};
pub use deal::Deal;
pub use deeds::Deed;
pub use orders::BattleOrder;
pub use outages::Outages;
pub use resolve::Log;
use resolve::Resolver;
pub use round::{Attack, Forecast, Outlook};
pub use stakes::Stakes;
pub use trace::Trace;

use super::Dice;
use crate::content::battle::{
    Arsenal, Extra, Goal, Layout, MOST_WEAPONS, Outfit, Perk, Perks, Piece, Role,
};
use crate::model::{
    BattleEvent, Coord, Coords, Count, Offset, Pips, Points, UnitId, Verdict, WeaponId,
};

/// The ship as it comes to a battle, and leaves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    pub weapons: Vec<WeaponId>,
    pub perks: Perks,
    pub hull: Pips,
    pub full_hull: Pips,
    pub shields: Pips,
    pub full_shields: Pips,
    pub energy: Pips,
    pub tank: Pips,
    /// How often each slot's weapon has been fired.
    pub uses: [u8; MOST_WEAPONS],
    pub outages: Outages,
}

/// A reinforcement that has been announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub unit: UnitId,
    pub at: Coord,
    pub hull: Pips,
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub goal: Goal,
    pub extra: Option<Extra>,
    /// In a puzzle, the kills that win it if nothing of ours is harmed.
    pub clean_kills: Option<Count>,
    /// Counted from 1.
    pub round: Count,
    pub rounds: Count,
    pub exits: Coords,
    /// How many wards and subjects it began with.
    pub wards: Count,
    pub subjects: Count,
    /// Only in a run.
    pub stakes: Option<Stakes>,
    /// The type of the unit that the goal is about.
    pub subject: Option<UnitId>,
    /// An index into the theatres, for a dealt battle.
    pub theatre: Option<usize>,
    /// Laid out by its author, and free to be begun again.
    pub is_set: bool,
    /// Whether the ship may jump out.
    pub has_way_out: bool,
    pub kit: Kit,
    pub board: Board,
    pub arrivals: Vec<Arrival>,
    pub verdict: Option<Verdict>,
    /// The board before each of this round's deeds.
    earlier: Vec<Board>,
    /// Not yet announced.
    reserves: Vec<Piece>,
    dice: Dice,
}

/// A battle together with its tables: what the faces and the bots read, and ask questions of.
#[derive(Clone, Copy)]
pub struct BattleView<'a> {
    pub tables: &'a Arsenal,
    pub state: &'a Battle,
}

impl Kit {
    /// A ship as it sets out.
    pub fn of(outfit: &Outfit) -> Self {
        Self {
            weapons: outfit.weapons.clone(),
            perks: outfit.perks,
            hull: outfit.hull,
            full_hull: outfit.hull,
            shields: outfit.shields,
            full_shields: outfit.shields,
            energy: outfit.energy,
            tank: outfit.energy,
            uses: [0; MOST_WEAPONS],
            outages: Outages::NONE,
        }
    }

    pub fn slot_of(&self, weapon: WeaponId) -> Option<usize> {
        self.weapons.iter().position(|&aboard| aboard == weapon)
    }
}

impl BattleView<'_> {
    pub fn sectors_of(self, board: &Board, role: Role) -> Coords {
        board
            .units()
            .filter(|(_, unit)| self.tables[unit.kind].role == role)
            .map(|(at, _)| at)
            .collect()
    }

    pub fn enemies_left(self) -> Count {
        self.sectors_of(&self.state.board, Role::Enemy).size()
    }

    /// Its score, once it is over.
    pub fn points(self) -> Points {
        let Some(verdict) = self.state.verdict else { return 0 };
        let state = self.state;
        let toll = &state.board.toll;
        let has_extra = state.extra.is_some_and(|extra| self.meets(extra, &state.board));
        let victory = 20
            + 10 * (state.wards - toll.wards_lost)
            + 10 * (Count::from(has_extra) + Count::from(toll.is_flawless()));
        5 * toll.kills()
            + 2 * toll.indirect_kills()
            + victory * Count::from(verdict == Verdict::Won)
    }

    /// Whether another enemy's field covers this one. Guards do not guard each other.
    pub fn is_guarded(self, board: &Board, at: Coord) -> bool {
        let guards = |unit: &Unit| self.tables[unit.kind].guards;
        let is_open = |unit: &Unit| guards(unit) == 0 && self.tables[unit.kind].role == Role::Enemy;
        board.at(at).is_some_and(is_open)
            && board.units().any(|(from, unit)| {
                !unit.is_held && (1..=guards(unit)).contains(&from.distance(at))
            })
    }

    /// Whether a nebula keeps the unit in this sector from firing.
    pub fn is_clouded(self, board: &Board, at: Coord) -> bool {
        board.nebulae.has(at)
            && board.at(at).is_some_and(|unit| match self.tables[unit.kind].role {
                Role::Ship => !self.state.kit.perks.has(Perk::Slippery),
                Role::Enemy => !self.tables[unit.kind].is_steady,
                Role::Ward | Role::Device | Role::Trap | Role::Scenery => false,
            })
    }
}

impl Battle {
    pub fn begin(tables: &Arsenal, layout: &Layout, kit: Kit, dice: Dice) -> Self {
        let mut board = Board::empty(layout.ship, layout.nebulae);
        board.add(layout.ship, tables.tactics.ship, kit.hull).has_barrier =
            kit.perks.has(Perk::ShipBarrier);
        board.shields = kit.shields;
        board.energy = kit.energy;
        board.uses = kit.uses;
        board.outages = kit.outages;
        let (present, reserves): (Vec<Piece>, Vec<Piece>) =
            layout.pieces.iter().partition(|piece| piece.round == 1);
        present.iter().for_each(|piece| set_down(&mut board, piece, tables, &kit.perks));
        let subjects = present.iter().filter(|piece| piece.is_subject);
        let mut battle = Self {
            goal: layout.goal,
            extra: layout.extra,
            clean_kills: layout.clean_kills,
            round: 0,
            rounds: layout.rounds,
            exits: layout.exits,
            wards: present.iter().filter(|piece| tables[piece.unit].role == Role::Ward).count()
                as Count,
            stakes: None,
            subjects: subjects.clone().count() as Count,
            subject: subjects.map(|piece| piece.unit).next(),
            theatre: None,
            is_set: false,
            has_way_out: false,
            kit,
            board,
            arrivals: Vec::new(),
            verdict: None,
            earlier: Vec::new(),
            reserves,
            dice,
        };
        battle.open_round(tables, layout.opens_with_move, &mut ());
        battle
    }

    pub fn with<'a>(&'a self, tables: &'a Arsenal) -> BattleView<'a> {
        BattleView { tables, state: self }
    }

    /// How many enemies are to come that have not been announced.
    pub fn reserves(&self) -> Count {
        if self.round + 1 < self.rounds { self.reserves.len() as Count } else { 0 }
    }

    /// The battle once its round has been ended on another board, for a search that knows the dice.
    pub fn after_round_on(&self, tables: &Arsenal, board: &Board) -> Self {
        let mut next = Self { board: *board, ..self.clone() };
        next.end_round(tables, false, &mut ());
        next
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The board that `undo` would bring back.
    pub fn board_before(&self) -> &Board {
        self.earlier.last().unwrap_or(&self.board)
    }

    /// The board as this round began.
    pub fn opening_board(&self) -> &Board {
        self.earlier.first().unwrap_or(&self.board)
    }

    fn perform(&mut self, tables: &Arsenal, deed: Deed, log: &mut impl Log) {
        let mut board = self.board;
        self.with(tables).perform(&mut board, deed, log);
        self.earlier.push(std::mem::replace(&mut self.board, board));
    }

    fn undo(&mut self, log: &mut impl Log) {
        self.board = self.earlier.pop().unwrap_or(self.board);
        log.tell(BattleEvent::TakenBack);
    }

    /// A ship that `is_leaving` jumps out after the strikes, unless they settle the battle.
    fn end_round(&mut self, tables: &Arsenal, is_leaving: bool, log: &mut impl Log) {
        let mut board = self.board;
        let verdict = self.with(tables).close_round(&mut board, log);
        self.board = board;
        self.verdict = verdict.or(is_leaving.then_some(Verdict::JumpedOut));
        self.earlier.clear();
        self.arrivals.clear();
        match self.verdict {
            Some(verdict) => log.tell(BattleEvent::BattleEnded { verdict }),
            None => {
                self.open_round(tables, true, log);
                log.tell(BattleEvent::RoundBegan { round: self.round });
            }
        }
    }

    fn open_round(&mut self, tables: &Arsenal, may_move: bool, log: &mut impl Log) {
        self.round += 1;
        let mut board = self.board;
        let mut dice = self.dice.clone();
        let mut resolver = Resolver::new(self.with(tables), &mut board, log);
        if self.round > 1 {
            resolver.forget_marks();
            resolver.recover();
        }
        resolver.take_aim(&mut dice, may_move);
        let perks = &self.kit.perks;
        let opening_shots =
            if self.round == 1 { perks.of(Perk::OpeningShot).clamp(0, 1) } else { 0 };
        board.left = Allowance {
            can_move: true,
            shots: tables.tactics.shots + opening_shots,
            shielding: self.with(tables).shield_rate(),
            ..Allowance::default()
        };
        board.energy = board.energy.max(tables.tactics.reactor);
        self.board = board;
        self.dice = dice;
        self.announce(tables);
    }

    /// A dealt reinforcement takes a free sector on the rim, and on a crowded board it waits or is dropped.
    fn announce(&mut self, tables: &Arsenal) {
        let enemies = self.with(tables).sectors_of(&self.board, Role::Enemy).size();
        let mut rim = !(Coords::INLAND | self.board.taken() | self.exits);
        let Self { reserves, arrivals, dice, round, rounds, .. } = self;
        reserves.retain(|piece| {
            let has_room = enemies + (arrivals.len() as Count) < tables.tactics.most_enemies;
            let is_due = piece.round <= *round + 1 && round < rounds;
            let at = is_due.then(|| piece.at.or_else(|| dice.among(rim).filter(|_| has_room)));
            let Some(at) = at.flatten() else {
                return !(is_due && tables.tactics.are_waves_punctual);
            };
            rim.remove(at);
            arrivals.push(Arrival { unit: piece.unit, at, hull: piece.hull });
            false
        });
    }

    /// The ship as the battle has left it.
    pub fn kit_now(&self) -> Kit {
        let Board { shields, energy, uses, outages, .. } = self.board;
        Kit { hull: self.board.hull(), shields, energy, uses, outages, ..self.kit.clone() }
    }

    /// The numbers that a record's digest takes from it.
    pub(super) fn fingerprint(&self) -> impl Iterator<Item = i64> {
        let board = &self.board;
        let facts =
            [self.round, board.shields, board.energy, board.left.shots, board.left.can_move.into()];
        let units = board.units().flat_map(|(at, unit)| {
            let aim = unit.mark.map_or(Offset::new(9, 9), |mark| mark.aim);
            [at.index() as Count, unit.kind.0.into(), unit.hull, aim.down.into(), aim.across.into()]
        });
        let arrivals = self.arrivals.iter().map(|arrival| arrival.at.index() as Count);
        facts
            .into_iter()
            .chain(units)
            .chain(arrivals)
            .map(i64::from)
            .chain([board.nebulae.bits() as i64])
            .chain(board.outages.fingerprint())
    }
}

fn set_down(board: &mut Board, piece: &Piece, tables: &Arsenal, perks: &Perks) {
    let Some(at) = piece.at else { return };
    let kind = &tables[piece.unit];
    let unit = board.add(at, piece.unit, piece.hull);
    unit.is_subject = piece.is_subject;
    unit.has_barrier = kind.has_barrier;
    if kind.role == Role::Ward {
        unit.hull = (unit.hull + perks.of(Perk::WardHull)).max(1);
        unit.has_barrier |= perks.has(Perk::WardBarrier);
    }
    let weapon = kind.weapons.first().copied().flatten();
    unit.mark = weapon.zip(piece.aim).map(|(weapon, target)| {
        let aim = Offset::between(at, target);
        Mark {
            weapon,
            aim: if tables[weapon].aim.is_direct() { aim.heading() } else { aim },
            gear: None,
        }
    });
}
