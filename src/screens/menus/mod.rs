//! The screens that every kind of game shares, from the title to the replay.

pub mod backdrop;
mod hall;
pub mod help;
mod help_page;
pub mod levels;
pub mod options;
mod picker;
pub mod quitting;
mod replay;
mod setup;
pub mod title;

pub use picker::{Offered, Picker};
pub use replay::Replay;
pub use setup::Setup;
pub use title::Title;
