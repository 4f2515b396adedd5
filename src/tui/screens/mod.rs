//! The screens, from the title to the debrief.

mod backdrop;
mod bridge;
mod debrief;
mod figures;
mod hall;
mod help;
mod lessons;
mod options;
mod picker;
mod quitting;
mod replay;
mod setup;
mod title;

pub use bridge::Bridge;
pub use replay::Replay;
pub use setup::Setup;
pub use title::Title;
