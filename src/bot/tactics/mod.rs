//! Playing battles. Every bot here looks no further than the end of the round, as a player does.

mod reason;
mod search;
mod worth;
mod yardsticks;

use super::Advice;
use crate::model::Command;
use crate::rules::battle::{Deed, Fight};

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
    pub fn order(self, fight: Fight) -> Command {
        let deed = match self {
            Self::Turret => yardsticks::turret(fight),
            Self::Dodger => yardsticks::dodger(fight),
            Self::Casual => yardsticks::casual(fight),
        };
        deed.map_or(Command::End, |deed| fight.order_for(deed))
    }
}

/// The moves and shots that the officer would make in the rest of the round.
fn plan_round(fight: Fight) -> Vec<Deed> {
    search::plan(fight, if fight.battle.theatre.is_some() { WIDTH } else { WIDTH_IN_PUZZLES })
}

/// The officer's orders for the rest of the round, its end among them.
pub fn round(fight: Fight) -> impl Iterator<Item = Command> {
    plan_round(fight).into_iter().map(move |deed| fight.order_for(deed)).chain([Command::End])
}

/// The first order of the officer's plan, and the whole plan in words.
pub fn advise(fight: Fight) -> Advice {
    let plan = plan_round(fight);
    let order = plan.first().map_or(Command::End, |&deed| fight.order_for(deed));
    Advice { order, why: reason::explain(fight, &plan), steps: plan.len().max(1) }
}
