//! Players that need no person. All but the [`solver`] see only the view and its quotes.

mod officer;
pub mod puzzle;
mod random;
mod rookie;
pub mod solver;
mod strategy;
mod tactics;
#[cfg(test)]
mod tests;

pub use officer::{Officer, Tool};
pub use strategy::Route;
pub use tactics::{Yardstick, answer};

use crate::model::{Event, Order};
use crate::rules::{Dice, Game, Stage, View};
use crate::words::{Message, Tone};

/// A bot that gives this many orders in a row without taking a turn is going round in circles.
const MOST_FREE_ORDERS: u32 = 2000;
/// No bot's game is longer, though a shop that sells days lets one go on for ever.
pub const MOST_ORDERS: usize = 20_000;

/// An order, and one sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub order: Order,
    pub why: String,
    /// How many orders there are in the plan that this one begins.
    pub steps: usize,
}

impl Advice {
    fn single(order: Order, why: String) -> Self {
        Self { order, why, steps: 1 }
    }

    pub fn told(&self) -> Message {
        self.told_as(&self.order.to_string())
    }

    /// With other words for the order.
    pub fn told_as(&self, order: &str) -> Message {
        Tone::Advice.says(format!("Vosk suggests \"{order}\". {}", self.why))
    }
}

/// What the officer would do now; `None` once the game is over.
pub fn advise(view: View) -> Option<Advice> {
    Officer::default().advise(view)
}

/// Searches the site that the captain is on, if any, so that the officer then decides at once.
/// False if `goes_on` has stopped it.
pub fn ponder(view: View, mut goes_on: impl FnMut() -> bool) -> bool {
    view.walk().is_none_or(|walk| {
        walk.way_through(|_| goes_on());
        goes_on()
    })
}

/// Lets the officer play until the game ends or a chapter is lost.
#[cfg(test)]
pub fn play_out(game: &mut Game) {
    Bot::officer().play(game);
}

/// A player that needs no person.
#[derive(Clone, Debug)]
pub enum Bot {
    Officer(Officer),
    Rookie,
    /// For battles and runs, with the dice that pick its prizes.
    Yardstick(Yardstick, Route, Box<Dice>),
    Random(Box<Dice>),
}

impl Bot {
    pub fn officer() -> Self {
        Self::Officer(Officer::default())
    }

    pub fn yardstick(yardstick: Yardstick, seed: u64) -> Self {
        Self::Yardstick(yardstick, Route::default(), Box::new(Dice::new([seed, u64::MAX, 0, 1])))
    }

    /// The same bot, but for which fights of a run it takes.
    pub fn by(self, route: Route) -> Self {
        match self {
            Self::Officer(officer) => Self::Officer(officer.by(route)),
            Self::Yardstick(yardstick, _, dice) => Self::Yardstick(yardstick, route, dice),
            Self::Rookie | Self::Random(_) => self,
        }
    }

    pub fn random(seed: u64) -> Self {
        // No stream of the game's has this key.
        Self::Random(Box::new(Dice::new([seed, u64::MAX, 0, 0])))
    }

    /// Plays until the game ends or a chapter is lost, and tells how many orders that took.
    /// A bot that stalls, runs on or is refused is cut off, which leaves the game without an outcome.
    pub fn play(&mut self, game: &mut Game) -> u64 {
        let mut given = 0;
        self.play_watched(game, |order| {
            given += u64::from(order.is_some());
            true
        });
        given
    }

    /// The same, but each order that was given is shown to `goes_on`, which may end the game there.
    /// While the bot puzzles over a site, it is asked with no order.
    pub fn play_watched(
        &mut self,
        game: &mut Game,
        mut goes_on: impl FnMut(Option<Order>) -> bool,
    ) {
        let mut orders = Vec::new();
        let mut events = Vec::<Event>::new();
        let mut given = 0;
        let mut free_orders = 0;
        while game.view().outcome().is_none() && free_orders < MOST_FREE_ORDERS {
            let turn = game.view().turn();
            if matches!(self, Self::Officer(_)) && !ponder(game.view(), || goes_on(None)) {
                return;
            }
            self.decide(game.view(), &mut orders);
            for order in orders.drain(..) {
                events.clear();
                if given == MOST_ORDERS
                    || game.give(&order, &mut events).is_err()
                    || !goes_on(Some(order))
                {
                    return;
                }
                given += 1;
            }
            free_orders = if game.view().turn() == turn { free_orders + 1 } else { 0 };
        }
    }

    fn decide(&mut self, view: View, orders: &mut Vec<Order>) {
        let order = match (self, view.stage(), view.classic()) {
            (Self::Officer(officer), ..) => return officer.decide(view, orders),
            (_, Stage::ChapterWon, _) => Some(Order::Next),
            (_, Stage::Encounter | Stage::Site, _) => Some(Order::Leave),
            (Self::Rookie | Self::Yardstick(..), _, Some(classic)) => Some(rookie::order(classic)),
            (Self::Random(dice), _, Some(classic)) => Some(random::order(classic, dice)),
            (Self::Yardstick(yardstick, route, dice), _, None) => {
                let between = || view.run().map(|run| strategy::at_random(run, *route, dice));
                view.battle().map(|battle| yardstick.order(battle)).or_else(between)
            }
            (Self::Rookie, _, None) => {
                let between =
                    || view.run().map(|run| strategy::advise(run, Route::default()).order);
                view.battle().map(|battle| Yardstick::Turret.order(battle)).or_else(between)
            }
            (Self::Random(dice), _, None) => random::order_in_rounds(view, dice),
        };
        orders.extend(order);
    }
}
