//! What a session asks of whoever keeps its games and options. `profile/` answers.

use std::path::Path;

use crate::content::{Content, Problem};
use crate::model::Refusal;
use crate::record::{Opened, Voyage};
use crate::words::Message;

/// Keeps games.
pub trait Saves {
    /// Starts recording a game.
    fn keep(&mut self, voyage: &mut Voyage) -> Box<dyn Slot>;

    /// The same mission from its files as they are today; `None` if they cannot be loaded.
    fn load_afresh(&self, played: &Content) -> Option<Content>;

    /// Opens a saved game, and goes on recording it.
    fn resume(&mut self, name: &Path) -> Result<(Opened, Box<dyn Slot>), Problem>;
}

/// Where one game is kept.
pub trait Slot {
    /// Called after every order and on leaving, to file the game away once it is over.
    fn settle(&mut self, voyage: &mut Voyage);

    /// The name that it resumes or replays from.
    fn path(&self) -> Option<&Path>;

    /// Tells a player who leaves how to come back.
    fn farewell(&self, voyage: &Voyage) -> Option<String>;
}

/// Keeps the options.
pub trait Settings {
    /// Answers the words that follow `o`.
    fn change(&mut self, words: &str) -> Result<Vec<Message>, Refusal>;
}
