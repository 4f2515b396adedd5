//! What a host other than `native/` builds on. It is no part of the public interface, and may change
//! in any release.

pub use crate::audio::{Sound, Speaker};
pub use crate::content::{DERELICTS, Mode, Problem, Request, scenario_names};
pub use crate::host::{
    Errand, Facts, Held, Host, Kind, Memory, Outlasts, StillHost, Storage, Time,
};
pub use crate::json::play as play_json;
pub use crate::plain::{Console, Plain};
pub use crate::profile::{
    Characters, Colours, Export, GameSetup, Hall, Home, Invitation, LARGEST_EXPORT, Merge, Options,
    Position, SITE_EXTENSIONS, Save, Saving, Switch, open_record, playable_and_sites_in,
};
pub use crate::record::{EXTENSION, Record};
pub use crate::rules::Stage;
pub use crate::screens::input::{Input, Key};
pub use crate::screens::theme::Depth;
pub use crate::screens::{App, Button, Launch, Light, Presenter, Start, Theme, art, open_file};
pub use crate::session::Session;
pub use crate::site::Direction;
pub use crate::text::decode;
pub use crate::today::{BOARDS, Day, Puzzles};

/// What tools such as `check` and `simulate` are made of.
pub mod tools {
    pub use crate::bot::puzzle::Effort;
    pub use crate::bot::{Bot, Route, Yardstick};
    pub use crate::content::campaign_names;
    pub use crate::model::Outcome;
    pub use crate::record::is_record;
    pub use crate::site::{is_hopeless, read as read_sites};

    pub const OUTCOMES: &[Outcome] = &Outcome::ALL;
}
