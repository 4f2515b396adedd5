//! Searching a set battle through: whether it can be won, in how many ways, and the shortest.
//!
//! A set battle's dice are the same for everyone, so the search may know them.

mod search;
#[cfg(test)]
mod tests;
mod ways;

use std::fmt;

pub use search::{Effort, study};
pub use ways::{Step, Ways};

use crate::model::Order;
use crate::text::counted;

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// Not counting the sequence of a way's orders, or idle orders added to it.
    pub ways: usize,
    /// The shortest that was found, with the `end` of each round.
    pub win: Option<Vec<Order>>,
    /// Whether no win can be shorter.
    pub is_shortest: bool,
    /// Whether the search stopped with lines untried, so that there may be more ways.
    pub is_cut_off: bool,
}

impl Findings {
    /// Whether every line was tried, and none wins.
    pub fn is_hopeless(&self) -> bool {
        self.win.is_none() && !self.is_cut_off
    }
}

/// Whole sentences.
impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(win) = &self.win else {
            return out.write_str(match self.is_cut_off {
                true => "The search was cut off before it found a win. There may still be one.",
                false => "It cannot be won.",
            });
        };
        let ways = counted(self.ways, "way");
        match (self.is_cut_off, self.ways) {
            (true, _) => write!(out, "It can be won in at least {ways}; the search was cut off.")?,
            (false, 1) => out.write_str("It can be won in exactly 1 way.")?,
            (false, _) => write!(out, "It can be won in {ways}.")?,
        }
        let orders: Vec<String> = win.iter().map(Order::to_string).collect();
        let which = if self.is_shortest { "The shortest" } else { "The shortest found" };
        write!(out, " {which}: {}.", orders.join(", "))
    }
}
