//! Every line of play, the shorter ones first, for as long as the effort lasts.

use super::{Findings, Step, Ways};
use crate::bot::tactics;
use crate::content::battle::Aim;
use crate::model::{Offset, Order, Verdict};
use crate::rules::battle::{BattleView, Board, Deed};

/// Beyond this many, the number tells an author nothing more.
const MOST_WAYS: usize = 1000;
/// The enemy's moving and aiming takes about as long as so many positions.
const COST_OF_A_ROUND: u32 = 100;
const POSITIONS_BETWEEN_ASKING: u32 = 4096;

/// How many positions a search may look at.
#[derive(Clone, Copy, Debug)]
pub struct Effort(u32);

impl Effort {
    /// A fraction of a second, and enough for the usual battle of one round.
    pub const GLANCE: Self = Self(200_000);
    /// Some seconds.
    pub const THOROUGH: Self = Self(20_000_000);
}

struct Search<'a> {
    line: Vec<Step>,
    ways: Ways,
    /// Whether some line could have gone on past the length in hand.
    has_longer: bool,
    is_cut_off: bool,
    spent: u32,
    asked_at: u32,
    effort: Effort,
    goes_on: &'a dyn Fn(f32) -> bool,
}

/// From the battle as it stands. `goes_on` is told the share of the effort that is spent.
pub fn study(battle: BattleView, effort: Effort, goes_on: &dyn Fn(f32) -> bool) -> Findings {
    let mut search = Search {
        line: Vec::new(),
        ways: Ways::default(),
        has_longer: true,
        is_cut_off: false,
        spent: 0,
        asked_at: 0,
        effort,
        goes_on,
    };
    let mut length = 0;
    while std::mem::take(&mut search.has_longer) && !search.is_cut_off {
        search.follow(battle, &battle.state.board, length);
        length += 1;
    }
    let order = |step: &Step| match *step {
        Step::Deed(deed) => battle.order_for(deed),
        Step::EndOfRound => Order::End,
    };
    let shortest = search.ways.each().next();
    let win = shortest.map(|line| line.iter().map(order).chain([Order::End]).collect());
    let win = win.or_else(|| search.is_cut_off.then(|| officers_win(battle))?);
    Findings {
        ways: search.ways.each().len().max(win.is_some().into()),
        win,
        is_shortest: shortest.is_some(),
        is_cut_off: search.is_cut_off,
    }
}

impl Search<'_> {
    /// Tries the lines that take just so many more steps, and then end the battle.
    fn follow(&mut self, battle: BattleView, board: &Board, steps: usize) {
        if !self.spend(1) {
            return;
        }
        let verdict = battle.close_round(&mut board.clone(), &mut ());
        let Some(steps) = steps.checked_sub(1) else {
            if verdict == Some(Verdict::Won) {
                self.ways.add(&self.line);
            }
            self.has_longer =
                self.has_longer || verdict.is_none() || battle.deeds(board).next().is_some();
            return;
        };
        for deed in battle.deeds(board).filter(|&deed| !has_nearer_twin(battle, board, deed)) {
            let mut next = *board;
            battle.perform(&mut next, deed, &mut ());
            self.line.push(Step::Deed(deed));
            self.follow(battle, &next, steps);
            self.line.pop();
        }
        if verdict.is_none() && self.spend(COST_OF_A_ROUND) {
            let next = battle.state.after_round_on(battle.tables, board);
            self.line.push(Step::EndOfRound);
            self.follow(next.with(battle.tables), &next.board, steps);
            self.line.pop();
        }
    }

    /// Tells whether to go on.
    fn spend(&mut self, cost: u32) -> bool {
        if self.is_cut_off {
            return false;
        }
        self.spent += cost;
        self.is_cut_off = self.spent > self.effort.0 || self.ways.each().len() >= MOST_WAYS;
        if self.spent - self.asked_at >= POSITIONS_BETWEEN_ASKING {
            self.asked_at = self.spent;
            self.is_cut_off |= !(self.goes_on)(self.spent as f32 / self.effort.0 as f32);
        }
        !self.is_cut_off
    }
}

/// A beam is the same shot whichever thing in its line it is aimed at.
fn has_nearer_twin(battle: BattleView, board: &Board, deed: Deed) -> bool {
    let Deed::Fire { slot, at } = deed else { return false };
    let heading = |to| Offset::between(board.ship, to).heading();
    battle.weapon(slot).aim == Aim::Beam
        && battle.targets(board, slot).any(|other| {
            heading(other) == heading(at) && other.distance(board.ship) < at.distance(board.ship)
        })
}

/// The officer looks at one round at a time, and so may win a battle too long to search.
fn officers_win(start: BattleView) -> Option<Vec<Order>> {
    let mut battle = start.state.clone();
    let mut orders = Vec::new();
    while battle.verdict.is_none() {
        let view = battle.with(start.tables);
        let mut board = battle.board;
        for deed in tactics::weigh_round(view) {
            view.perform(&mut board, deed, &mut ());
            orders.push(view.order_for(deed));
        }
        orders.push(Order::End);
        battle = battle.after_round_on(start.tables, &board);
    }
    (battle.verdict == Some(Verdict::Won)).then_some(orders)
}
