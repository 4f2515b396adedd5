//! Searches for a win, knowing the dice.

use crate::model::Command;
use crate::rules::Game;

/// Orders that win `game` from where it stands, or `None` if the search gave up.
pub fn solve(_game: &Game) -> Option<Vec<Command>> {
    None
}
