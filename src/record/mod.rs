//! The one file format of saves, replays and test transcripts, and the game that writes it.

mod digests;
mod format;
mod journal;
mod reader;
mod setup;
#[cfg(test)]
mod tests;
mod voyage;

pub use format::{EXTENSION, LARGEST_RECORD, is_record};
pub use journal::Journal;
pub use reader::{Opened, Record};
pub use setup::{DEFAULT_CAPTAIN, DEFAULT_SHIP, Header, LONGEST_NAME, name_from};
pub use voyage::Voyage;
