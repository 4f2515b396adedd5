//! The player's files: saves, replays, scores and options.

mod date;
mod home;
mod options;
mod saves;
mod scores;

pub use date::today;
pub use home::Home;
pub use options::{Options, Switch, switch_position};
pub use saves::{Save, SaveSlot, Storage};
pub use scores::{Hall, Score, Sorting};
