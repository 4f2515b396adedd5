//! What the first officer makes of a galaxy that has been played: par, and the turning point.

use serde::{Deserialize, Serialize};

use super::review::par;
use crate::bot::{self, MOST_ORDERS};
use crate::model::{Order, Outcome, Turns};
use crate::record::Voyage;
use crate::rules::{Game, Stage};

/// Of a longer game, only so many turns are tried, evenly spread.
const MOST_TURNS_TRIED: usize = 120;

/// A point of the player's game from which the officer wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rescue {
    /// How many of the player's orders lead there.
    pub given: usize,
    pub turn: Turns,
    /// The officer's orders from there on.
    pub orders: Vec<Order>,
}

/// The officer's findings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hindsight {
    /// The officer's result in the whole game.
    pub par: String,
    /// For a lost game, the officer's win from the start of the last galaxy.
    pub fresh_win: Option<Rescue>,
    /// For a lost game, the last turn from which the officer still wins.
    pub turning_point: Option<Rescue>,
}

/// A finished game, in a form that another thread can study.
pub struct Inquest {
    start: Game,
    orders: Vec<Order>,
    /// How many orders came before the last galaxy; `None` unless it was lost.
    lost_from: Option<usize>,
}

impl Inquest {
    pub fn of(voyage: &Voyage, lost_from: Option<usize>) -> Self {
        Self { start: voyage.first_state(), orders: voyage.orders().to_vec(), lost_from }
    }

    /// It is asked after each order whether it `goes_on`.
    pub fn hold(self, goes_on: impl Fn() -> bool) -> Hindsight {
        let par = par(self.start.clone(), &goes_on);
        let turns = self.turns_to_try();
        let rescue = |(game, given): &(Game, usize)| {
            let orders = officers_win(game.clone(), &goes_on)?;
            Some(Rescue { given: *given, turn: game.view().turn(), orders })
        };
        Hindsight {
            par,
            fresh_win: turns.first().and_then(rescue),
            turning_point: turns.iter().rev().find_map(rescue),
        }
    }

    /// The lost galaxy as its turns began, each with the number of orders given.
    fn turns_to_try(&self) -> Vec<(Game, usize)> {
        let Some(first) = self.lost_from else { return Vec::new() };
        let stride = (self.orders.len() - first) / MOST_TURNS_TRIED + 1;
        let mut game = self.start.clone();
        let mut turns: Vec<(Game, usize)> = Vec::new();
        for (given, order) in self.orders.iter().enumerate() {
            let is_new = turns.last().is_none_or(|(last, at)| {
                last.view().turn() < game.view().turn() && at + stride <= given
            });
            if given >= first && is_new && game.view().stage() == Stage::Space {
                turns.push((game.clone(), given));
            }
            if game.give(order, &mut Vec::new()).is_err() {
                break;
            }
        }
        turns
    }
}

/// The hints, one after another, if they win this galaxy.
fn officers_win(mut game: Game, goes_on: impl Fn() -> bool) -> Option<Vec<Order>> {
    let mut orders = Vec::new();
    while game.view().outcome().is_none() && game.view().stage() != Stage::ChapterWon {
        if orders.len() == MOST_ORDERS || !goes_on() {
            return None;
        }
        let order = bot::advise(game.view())?.order;
        game.give(&order, &mut Vec::new()).ok()?;
        orders.push(order);
    }
    game.view().outcome().is_none_or(|outcome| outcome == Outcome::Won).then_some(orders)
}
