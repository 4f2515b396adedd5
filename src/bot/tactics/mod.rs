//! Playing battles. Every bot here looks no further than the end of the round, as a player does.

mod reason;
mod search;
mod worth;
mod yardsticks;

use super::Advice;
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
fn plan_round(battle: BattleView) -> Vec<Deed> {
    search::plan(battle, if battle.state.theatre.is_some() { WIDTH } else { WIDTH_IN_PUZZLES })
}

/// The officer's orders for the rest of the round, its end among them.
pub fn round(battle: BattleView) -> impl Iterator<Item = Order> {
    plan_round(battle).into_iter().map(move |deed| battle.order_for(deed)).chain([Order::End])
}

/// The first order of the officer's plan, and the whole plan in words.
pub fn advise(battle: BattleView) -> Advice {
    let plan = plan_round(battle);
    let order = plan.first().map_or(Order::End, |&deed| battle.order_for(deed));
    Advice { order, why: reason::explain(battle, &plan), steps: plan.len().max(1) }
}
