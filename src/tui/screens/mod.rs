//! The screens, from the title to the debrief.

mod backdrop;
mod bridge;
mod briefing;
mod debrief;
mod figures;
mod finale;
mod hall;
mod hangar;
pub mod help;
mod lessons;
mod levels;
mod options;
mod picker;
mod quitting;
mod reckoning;
mod replay;
mod service;
mod setup;
mod tactical;
mod title;

pub use bridge::Bridge;
pub use help::Help;
pub use picker::{Offered, Picker};
pub use replay::Replay;
pub use setup::Setup;
pub use title::Title;
