//! Playing battles. Every bot here looks no further than the end of the round, as a player does.

mod reason;
mod search;
mod worth;
mod yardsticks;

use super::Advice;
use super::puzzle::{self, Effort};
use crate::model::Order;
use crate::rules::battle::{BattleView, Deed};

/// Lines that the officer follows in a dealt battle.
const WIDTH: usize = 10;
/// A set battle is a puzzle with few weapons, so there it can afford to miss nothing.
const WIDTH_IN_PUZZLES: usize = 200;

/// A simple way to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    Turret,
    Dodger,
    Casual,
}

impl Yardstick {
    pub fn order(self, battle: BattleView) -> Order {
        let deed = match self {
            Self::Turret => yardsticks::turret(battle),
            Self::Dodger => yardsticks::dodger(battle),
            Self::Casual => yardsticks::casual(battle),
        };
        deed.map_or(Order::End, |deed| battle.order_for(deed))
    }
}

/// The moves and shots that the officer would make in the rest of the round.
pub(super) fn weigh_round(battle: BattleView) -> Vec<Deed> {
    search::plan(battle, if battle.state.theatre.is_some() { WIDTH } else { WIDTH_IN_PUZZLES })
}

/// The officer's orders for the rest of the round, its end among them.
pub fn round(battle: BattleView) -> impl Iterator<Item = Order> {
    let weighed = || {
        let deeds = weigh_round(battle).into_iter().map(|deed| battle.order_for(deed));
        deeds.chain([Order::End]).collect()
    };
    answer(battle).unwrap_or_else(weighed).into_iter()
}

/// In a puzzle, the orders that solve it from here, its end among them.
pub fn answer(battle: BattleView) -> Option<Vec<Order>> {
    battle.state.clean_kills.and_then(|_| puzzle::study(battle, Effort::GLANCE, &|_| true).win)
}

/// A hint in a puzzle gives away one order, and not the plan.
fn nudge(battle: BattleView) -> Option<Advice> {
    battle.state.clean_kills?;
    let Some(orders) = answer(battle) else {
        let why = "Nothing solves it from here.".into();
        return battle.state.can_undo().then(|| Advice::single(Order::Undo, why));
    };
    let steps = orders.len() - 1;
    let why = match steps {
        0 => "It is solved.",
        1 => "That is the last of it.",
        _ => "The rest follows from that.",
    };
    Some(Advice { order: orders.into_iter().next()?, why: why.into(), steps: steps.max(1) })
}

/// The first order of the officer's plan, and the whole plan in words.
pub fn advise(battle: BattleView) -> Advice {
    if let Some(advice) = nudge(battle) {
        return advice;
    }
    let plan = weigh_round(battle);
    let order = plan.first().map_or(Order::End, |&deed| battle.order_for(deed));
    Advice { order, why: reason::explain(battle, &plan), steps: plan.len().max(1) }
}
