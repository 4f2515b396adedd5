//! What a player has: options, scores, a career, saves and drafts, over any [`Storage`].
//!
//! [`Storage`]: crate::host::Storage

mod career;
mod collection;
mod daily;

mod dials;
mod drafts;
mod home;
mod journal;
mod json_lines;
mod manuscript;
mod options;
mod ruleset;
mod saves;
mod scores;
mod setup;
mod shelf;
mod solved;
#[cfg(test)]
mod tests;
mod transfer;

pub use career::{Career, Sortie};
pub use collection::Collection;
pub use daily::daily_date;
pub use dials::{Characters, Colours, Dial, Dials, Position};
pub use home::Home;
pub use journal::open_record;
pub use manuscript::Manuscript;
pub use options::{Options, Switch};
pub use saves::{Origin, Save, Saving};
pub use scores::{Hall, Score, Sorting};
pub use setup::GameSetup;
pub use shelf::{
    SITE_EXTENSIONS, load_at_a_sound_level, playable_and_sites_in, playable_in, request_at,
};
pub use transfer::{Export, LARGEST_EXPORT, Merge};
