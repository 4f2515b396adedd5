//! Searches for a win, knowing the galaxy and the dice.
//!
//! It is a beam search. In each position it keeps, the officer is asked for its order several times
//! with the whole chart in view, mostly on a whim. Those orders and a few gambles are played on
//! copies of the game, and those that stand best are kept. If all lose, a wider beam is tried.
//! The officer plays the game as it is too, and its line stands unless the search finds a faster.

mod position;
#[cfg(test)]
mod tests;
mod trail;

use std::collections::HashSet;

use position::Position;

use crate::bot::{Bot, MOST_ORDERS, Officer, Tool, ponder};
use crate::model::{Order, Outcome, Percent, Turns};
use crate::rules::{Dice, Game, Stage};

/// How many orders the search may ask for in one chapter before it gives up.
const EFFORT: usize = 1_200_000;
/// How many times the officer is asked again in each position.
const WHIMS: usize = 5;
/// The beam of each sweep. The widest is tried more than once, since other whims lead elsewhere.
const WIDTHS: [usize; 12] = [3, 9, 27, 81, 243, 729, 729, 729, 729, 729, 729, 729];

/// A second search, with twice the effort, for the rare galaxy that defeats all of those.
const LAST_RESORT: [usize; 3] = [2187, 2187, 4000];

/// How many positions beyond the beam are held before they are weeded.
const SPARE_POSITIONS: usize = 2000;
/// Against a game that the officer wins, only a quick search is worth making.
const QUICK_EFFORT: usize = 50_000;

/// Is told how much of the search's effort is spent, from 0 to 1, and says whether to go on.
pub type Watch<'a> = &'a dyn Fn(f32) -> bool;

/// The orders of a won game.
struct Win {
    orders: Vec<Order>,
    turns: Turns,
}

impl Win {
    fn of(game: &Game, orders: Vec<Order>) -> Option<Self> {
        let view = game.view();
        (view.outcome() == Some(Outcome::Won)).then_some(Self { orders, turns: view.turn() })
    }
}

/// Orders that win `game` from where it stands, or `None` if the search gave up.
pub fn solve(game: &Game, watch: Watch) -> Option<Vec<Order>> {
    let officers = officers_win(game.clone(), watch);
    let searched = searched_win(game.clone(), officers.is_some(), watch);
    searched.into_iter().chain(officers).min_by_key(|win| win.turns).map(|win| win.orders)
}

fn officers_win(mut game: Game, watch: Watch) -> Option<Win> {
    let mut orders = Vec::new();
    Bot::officer().play_watched(&mut game, |order| {
        orders.extend(order);
        watch(0.0)
    });
    Win::of(&game, orders)
}

fn searched_win(mut game: Game, is_quick: bool, watch: Watch) -> Option<Win> {
    let mut orders = Vec::new();
    while game.view().stage() != Stage::Over && orders.len() <= MOST_ORDERS && watch(0.0) {
        let done = orders.len();
        match game.view().stage() {
            Stage::Space => orders.extend(win_chapter(&game, is_quick, watch)?),
            _ if !ponder(game.view(), || watch(0.0)) => return None,
            _ => Officer::default().decide(game.view(), &mut orders),
        }
        for order in &orders[done..] {
            game.give(order, &mut Vec::new()).ok()?;
        }
    }
    Win::of(&game, orders)
}

fn win_chapter(game: &Game, is_quick: bool, watch: Watch) -> Option<Vec<Order>> {
    let start = Position::new(game);
    let watch_first = |spent: f32| watch(spent / 3.0);
    let watch_last = |spent: f32| watch((1.0 + 2.0 * spent) / 3.0);
    let mut first = Search::new(if is_quick { QUICK_EFFORT } else { EFFORT }, &watch_first);
    let mut last = Search::new(if is_quick { 0 } else { 2 * EFFORT }, &watch_last);
    // The officer's line with the whole chart comes first: it often wins, and makes sense to watch.
    let win = (first.sweep(&start, 1, 0))
        .or_else(|| WIDTHS.into_iter().find_map(|width| first.sweep(&start, width, WHIMS)))
        .or_else(|| LAST_RESORT.into_iter().find_map(|width| last.sweep(&start, width, WHIMS)));
    win.map(Position::into_orders)
}

/// The solver's own dice, and what it may still spend.
struct Search<'a> {
    /// For the officer's whims. They are the same in every search, so its result is too.
    dice: Dice,
    effort: usize,
    effort_left: usize,
    watch: Watch<'a>,
}

/// Leaves the `width` best prospects, best first.
fn keep_best(ranked: &mut Vec<(f32, Position)>, width: usize) {
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Without this, small variations on one route would crowd out every other.
    let mut seen = HashSet::new();
    ranked.retain(|(_, position)| seen.len() < width && seen.insert(position.gist()));
}

impl<'a> Search<'a> {
    fn new(effort: usize, watch: Watch<'a>) -> Self {
        Self { dice: Dice::new([0; 4]), effort, effort_left: effort, watch }
    }

    fn sweep(&mut self, start: &Position, width: usize, whims: usize) -> Option<Position> {
        let mut beam = vec![start.clone()];
        while !beam.is_empty() && self.effort_left > 0 {
            let mut next = Vec::new();
            for position in beam {
                if !(self.watch)(1.0 - self.effort_left as f32 / self.effort as f32) {
                    return None;
                }
                for orders in self.options(&position, whims) {
                    match position.after(orders) {
                        Some(after) if after.is_won() => return Some(after),
                        Some(after) if !after.is_lost() => next.push((after.prospect(), after)),
                        _ => {}
                    }
                }
                // Weeding early keeps the same positions in the end, in far less memory.
                if next.len() > width + SPARE_POSITIONS {
                    keep_best(&mut next, width);
                }
            }
            keep_best(&mut next, width);
            beam = next.into_iter().map(|(_, position)| position).collect();
        }
        None
    }

    /// The different things worth trying next.
    fn options(&mut self, position: &Position, whims: usize) -> Vec<Vec<Order>> {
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
