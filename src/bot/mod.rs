//! Players that see only the view and its quotes.

use crate::model::Command;
use crate::rules::{Game, View};

/// An order, and one sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub order: Command,
    pub why: String,
}

/// What the officer would do now; `None` once the game is over.
pub fn advise(view: View) -> Option<Advice> {
    view.outcome().is_none().then(|| Advice { order: Command::Wait(1), why: String::new() })
}

/// Lets the officer play until the game ends or a chapter is lost.
pub fn play_out(game: &mut Game) {
    while let Some(advice) = advise(game.view()) {
        if game.give(&advice.order, &mut Vec::new()).is_err() {
            break;
        }
    }
}
