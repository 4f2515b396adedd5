//! What a player has: options, scores, a career, saves and drafts, over any [`Storage`].
//!
//! [`Storage`]: crate::host::Storage

mod attempts;
mod career;
mod collection;
mod daily;

mod dials;
mod drafts;
mod ending;
mod home;
#[cfg(test)]
mod honesty_tests;
mod invitation;
mod journal;
mod json_lines;
mod manuscript;
mod next_step;
mod options;
mod puzzles;
mod ruleset;
mod saves;
mod scores;
mod setup;
mod shelf;
mod solved;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

pub use attempts::Attempts;
pub use career::{Career, Sortie};
pub use collection::Collection;
pub use dials::{Characters, Colours, Dial, Dials, Position};
pub use ending::{Ending, puzzle_message};
pub use home::Home;
pub use invitation::Invitation;
pub use journal::open_record;
pub use manuscript::Manuscript;
pub use next_step::NextStep;
pub use options::{Options, Switch};
pub use puzzles::open_puzzles;
pub use saves::{Origin, Saving};
pub use scores::{Hall, Score, Sorting};
pub use setup::GameSetup;
pub use shelf::{
    SITE_EXTENSIONS, load_at_a_sound_level, playable_and_sites_in, playable_in, request_at,
};
pub use transfer::{Export, LARGEST_EXPORT, Merge};
pub use unfinished::Save;
