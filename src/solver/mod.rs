//! Searches for a win, knowing the galaxy and the dice.
//!
//! It is a beam search. In each position it keeps, the officer is asked for its order several times
//! with the whole chart in view, mostly on a whim. Those orders and a few gambles are played on
//! copies of the game, and those that stand best are kept. If all lose, a wider beam is tried.

mod position;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use position::Position;

use crate::bot::{Officer, Tool};
use crate::model::{Command, Outcome, Percent};
use crate::rules::{Dice, Game, Stage};

/// How many orders the search may ask for in one chapter before it gives up.
const EFFORT: usize = 1_200_000;
/// How many times the officer is asked again in each position.
const WHIMS: usize = 5;
/// The beam of each sweep. The widest is tried more than once, since other whims lead elsewhere.
const WIDTHS: [usize; 12] = [3, 9, 27, 81, 243, 729, 729, 729, 729, 729, 729, 729];

/// A second search, with twice the effort, for the rare galaxy that defeats all of those.
const LAST_RESORT: [usize; 3] = [2187, 2187, 4000];

/// Orders that win `game` from where it stands, or `None` if the search gave up.
pub fn solve(game: &Game) -> Option<Vec<Command>> {
    let mut game = game.clone();
    let mut orders = Vec::new();
    while game.view().stage() != Stage::Over {
        let done = orders.len();
        match game.view().stage() {
            Stage::Space => orders.extend(Search::new().win_chapter(&game)?),
            _ => Officer::default().decide(game.view(), &mut orders),
        }
        for order in &orders[done..] {
            game.give(order, &mut Vec::new()).ok()?;
        }
    }
    (game.view().outcome() == Some(Outcome::Won)).then_some(orders)
}

/// The solver's own dice, and what it may still spend.
struct Search {
    /// For the officer's whims. They are the same in every search, so its result is too.
    dice: Dice,
    effort_left: usize,
}

impl Search {
    fn new() -> Self {
        Self { dice: Dice::new([0; 4]), effort_left: EFFORT }
    }

    fn win_chapter(&mut self, game: &Game) -> Option<Vec<Command>> {
        let start = Position::new(game);
        // The officer's own line comes first: it often wins, and makes the most sense to watch.
        let win = (self.sweep(&start, 1, 0))
            .or_else(|| WIDTHS.into_iter().find_map(|width| self.sweep(&start, width, WHIMS)))
            .or_else(|| {
                let mut again = Self { effort_left: 2 * EFFORT, ..Self::new() };
                LAST_RESORT.into_iter().find_map(|width| again.sweep(&start, width, WHIMS))
            });
        win.map(Position::into_orders)
    }

    fn sweep(&mut self, start: &Position, width: usize, whims: usize) -> Option<Position> {
        let mut beam = vec![start.clone()];
        while !beam.is_empty() && self.effort_left > 0 {
            let mut next = Vec::new();
            for position in &beam {
                for orders in self.options(position, whims) {
                    match position.after(orders) {
                        Some(after) if after.is_won() => return Some(after),
                        Some(after) if !after.is_lost() => next.push((after.prospect(), after)),
                        _ => {}
                    }
                }
            }
            next.sort_by(|a, b| b.0.total_cmp(&a.0));
            // Without this, small variations on one route would crowd out every other.
            let mut seen = HashSet::new();
            let ranked = next.into_iter().map(|(_, position)| position);
            beam = ranked.filter(|position| seen.insert(position.gist())).take(width).collect();
        }
        None
    }

    /// The different things worth trying next.
    fn options(&mut self, position: &Position, whims: usize) -> Vec<Vec<Command>> {
        self.effort_left = self.effort_left.saturating_sub(whims + 1);
        let mut options = vec![position.orders_of(Officer::default())];
        for _ in 0..whims {
            // Shields are a hedge, which is wasted on a volley that the dice make harmless.
            let forgone: &[Tool] =
                if self.dice.chance(Percent(30)) { &[Tool::Shields] } else { &[] };
            let whim = self.dice.below(1 << 30) as u64 + 1;
            let orders = position.orders_of(Officer::without(forgone).on_a_whim(whim));
            if !options.contains(&orders) {
                options.push(orders);
            }
        }
        if whims > 0 {
            options.extend(position.gambles().into_iter().map(|order| vec![order]));
        }
        options
    }
}
