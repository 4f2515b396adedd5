//! The full-screen face, without a terminal: input and the time go in, and frames come out.
//!
//! Screens draw on a [`paint::Surface`] in true colour and Unicode. The [`Presenter`] sends only
//! the cells that changed, reduced to what the terminal can show.

mod app;
mod battle;
mod bridge;
mod buttons;
mod debrief;
mod editor;
mod game;
mod held_enter;
mod helmet;
pub mod input;
mod menus;
mod paint;
mod playback;
mod presenter;
#[cfg(not(feature = "native"))]
mod reduced;
mod sharing;
#[cfg(test)]
mod tests;
pub mod theme;

pub use app::App;
#[cfg(not(feature = "native"))]
pub use buttons::{Button, Light};
pub use editor::open_file;
pub use paint::art;
pub use presenter::Presenter;
pub use theme::Theme;

use crate::profile::{GameSetup, Options, Saving};
use crate::record::Voyage;
use crate::session::Session;

/// What the first screen is about.
pub enum Start {
    New(GameSetup),
    Resume(Box<Session>),
    /// A challenge's code, or a message or a link that holds one; and the names to play it by.
    Challenge(String, GameSetup),
    Replay(Box<Voyage>),
    /// The editor on a file, or else its list.
    Edit(Option<Box<editor::Editor>>),
}

/// All that a host hands to the full-screen face.
pub struct Launch {
    pub start: Start,

    pub saving: Saving,
    pub options: Options,
    pub theme: Theme,
    /// What was wrong with the files read so far.
    pub notices: Vec<String>,
    /// A game that opens at once words its first tip for a finger.
    pub is_touch: bool,
}
