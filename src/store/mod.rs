//! The player's files: saves, replays, scores and options.

mod home;

pub use home::Home;
