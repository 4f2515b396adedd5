//! Rule tables, scenarios, campaigns and sprites: read from text and validated.

mod away;
pub mod battle;
mod builtin;
mod derelicts;
mod doubts;
mod enemy;
mod feasible;
mod fields;
mod item;
mod load;
mod mission;
mod packs;
mod request;
pub mod run;
mod scenario;
pub mod sheets;
mod sources;
mod specs;
mod sprite;
mod story;
#[cfg(test)]
mod tests;
mod tree;

pub use away::{Away, Choice, Creature, Onward, Service};
pub use builtin::{
    ACADEMY, BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, LONG_RUN, campaign_names, scenario_names,
};
pub use derelicts::DERELICTS;
pub use enemy::EnemyType;
pub use feasible::{CROWDED, Room};
pub use item::{Item, Purpose, Reward};
pub use load::{LARGEST_SITE_FILE, LARGEST_TOML, changed_list, declared_mode, stated_name};
pub use mission::{Milestone, Objective, Placement};
#[cfg(feature = "native")]
pub use request::ALLOWING;
pub use request::{Content, File, Files, Mode, Request, out_of_bounds, short_name};
pub use scenario::{Find, Scenario};
pub use sources::Trail;
pub use specs::Specs;
pub use sprite::{Picture, Rgb, Sprite, read_sprite_sheet};
pub use story::{Cue, StoryEvent};

pub use crate::text::Problem;
