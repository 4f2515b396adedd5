//! What a game needs of the machine: files, the date and fresh seeds.

mod career;
mod collection;
mod daily;
mod date;
mod dials;
mod disk;
mod home;
mod journal;
mod manuscript;
mod options;
mod replace;
mod saves;
mod scores;
mod setup;
mod shelf;
mod solved;

pub use career::{Career, Sortie};
pub use collection::Collection;
pub use daily::daily_date;
pub use date::today;
pub use dials::{Characters, Colours, Dial, Dials};
pub use disk::{Disk, open_record, read_file};
pub use home::Home;
pub use manuscript::Manuscript;
pub use options::{Options, Switch};
pub use saves::{Save, Storage};
pub use scores::{Hall, Score, Sorting};
pub use setup::{GameSetup, daily_seed};
pub use shelf::{
    SITE_EXTENSIONS, load_at_a_sound_level, playable_and_sites_in, playable_in, request_at,
};
