//! The nouns of the game: coordinates, amounts, orders, events and refusals.

mod battle;
mod coord;
mod event;
mod order;
mod quantity;
mod refusal;
mod refusal_code;
mod run;
mod setup;
mod system;
mod thing;

pub use battle::{
    BattleEvent, BattleRefusal, Cause, Condition, Defence, Gear, Movement, Offset, Pips, UnitId,
    Verdict, WeaponId,
};
pub use coord::{Coord, Coords, Place, Realm};
pub use event::{Event, Gain, ShotResult};
pub use order::{GodTool, Order};
pub use quantity::{Days, Energy, Hull, Percent, Quantity, narrow};
pub use refusal::Refusal;
pub use run::{RunEvent, RunRefusal, Stock, Ware};
pub(crate) use setup::daily_date;
pub use setup::{Difficulty, Outcome, Seed};
pub use system::System;
pub use thing::{Action, EnemyId, ItemId, Kind, PlanetId};

/// A number of turns.
pub type Turns = i32;
/// Points of score.
pub type Points = i32;
/// A number of things.
pub type Count = i32;
/// Money, for the shops.
pub type Credits = i32;
/// A distance in king's moves.
pub type Distance = i32;
