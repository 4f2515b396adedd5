//! What a host other than `native/` builds on. It is no part of the public interface, and may change
//! in any release.

pub use crate::audio::{Sound, Speaker};
pub use crate::host::{Facts, Held, Host, Kind, Memory, Outlasts, StillHost, Storage, Time};
pub use crate::json::play as play_json;
pub use crate::plain::{Console, Plain};
pub use crate::profile::{
    Characters, Colours, GameSetup, Hall, Home, Options, Position, Saving, open_record,
};
pub use crate::screens::input::{Input, Key};
pub use crate::screens::theme::Depth;
pub use crate::screens::{App, Button, Launch, Light, Presenter, Start, Theme, art, open_file};
pub use crate::site::Direction;

/// What tools such as `check` and `simulate` are made of.
pub mod tools {
    pub use crate::bot::{Bot, Route, Yardstick};
    pub use crate::content::campaign_names;
    pub use crate::model::Outcome;
    pub use crate::record::is_record;
    pub use crate::site::{is_hopeless, read as read_sites};

    pub const OUTCOMES: &[Outcome] = &Outcome::ALL;
}
