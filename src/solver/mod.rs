//! Searches for a win, knowing the galaxy and the dice.
//!
//! The officer plays a line to its end with the whole chart in view. If that loses, the search goes
//! back to some turn of it, lets the officer follow a whim or two, and plays on. A line that gets
//! at least as far takes the place of the old one.

mod position;
#[cfg(test)]
mod tests;

use position::Position;

use crate::bot::Officer;
use crate::model::{Command, Outcome};
use crate::rules::{Dice, Game, Stage};

/// How many decisions the search may try in one chapter before it gives up.
const EFFORT: usize = 600_000;
/// After this many lines with no progress, the search starts afresh.
const PATIENCE: usize = 400;

/// Orders that win `game` from where it stands, or `None` if the search gave up.
pub fn solve(game: &Game) -> Option<Vec<Command>> {
    let (mut game, mut orders) = (game.clone(), Vec::new());
    while game.view().stage() != Stage::Over {
        let done = orders.len();
        match game.view().stage() {
            Stage::Space => orders.extend(win_chapter(&game)?),
            _ => Officer::default().decide(game.view(), &mut orders),
        }
        for order in &orders[done..] {
            game.give(order, &mut Vec::new()).ok()?;
        }
    }
    (game.view().outcome() == Some(Outcome::Won)).then_some(orders)
}

/// A game played to the end of its chapter.
#[derive(Default)]
struct Line {
    orders: Vec<Command>,
    /// Where in `orders` each decision starts.
    decisions: Vec<usize>,
    /// How near it came to winning; more is nearer.
    merit: i64,
    is_won: bool,
}

fn win_chapter(game: &Game) -> Option<Vec<Command>> {
    let (start, mut dice) = (Position::new(game), Dice::new([0; 4]));
    let mut line = Line::default().varied(&start, 0, || Officer::default());
    let (mut effort, mut fruitless) = (0, 0);
    while !line.is_won {
        let is_stale = fruitless > PATIENCE;
        let kept = if is_stale { 0 } else { dice.below(line.decisions.len()) };
        let mut whims = if is_stale { 10 } else { dice.roll(1..=3) };
        let other = line.varied(&start, kept, || {
            whims -= 1;
            match whims >= 0 || dice.chance(5) {
                true => Officer::on_a_whim(dice.below(1 << 30) as u64 + 1),
                false => Officer::default(),
            }
        });
        effort += other.decisions.len() - kept + 1;
        fruitless = if other.merit > line.merit || is_stale { 0 } else { fruitless + 1 };
        if other.is_won || other.merit >= line.merit || is_stale {
            line = other;
        } else if effort > EFFORT {
            return None;
        }
    }
    Some(line.orders)
}

impl Line {
    /// Keeps the first `kept` decisions, and plays on with an officer of the caller's for each.
    fn varied(&self, start: &Position, kept: usize, mut officer: impl FnMut() -> Officer) -> Self {
        let orders = self.orders[..self.decisions.get(kept).copied().unwrap_or(0)].to_vec();
        let (mut position, decisions) = (start.clone(), self.decisions[..kept].to_vec());
        let mut line = Self { orders, decisions, ..Self::default() };
        let mut is_legal = line.orders.iter().all(|order| position.give(order));
        while is_legal && position.view().stage() == Stage::Space {
            line.decisions.push(line.orders.len());
            is_legal = position.play(officer(), &mut line.orders);
        }
        line.is_won = position.is_won();
        line.merit = position.merit();
        line
    }
}
