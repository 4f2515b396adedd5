//! The nouns of the game: coordinates, amounts, orders, events and refusals.

mod command;
mod coord;
mod event;
mod refusal;
mod setup;
mod system;
mod thing;

pub use command::{Command, GodTool};
pub use coord::{Coord, Coords, Place, Realm};
pub use event::{Event, Gain, ShotResult};
pub use refusal::Refusal;
pub use setup::{Difficulty, Outcome, Seed};
pub use system::System;
pub use thing::{Action, EnemyId, ItemId, Kind, PlanetId};

// Energy turns into shields and damage one for one, so amounts are named aliases, not newtypes.

/// Units of energy, in the banks, in the shields or in a shot.
pub type Energy = i32;
/// Points of hull, or of damage to it.
pub type Hull = i32;
/// A number of days.
pub type Days = i32;
/// A number of turns.
pub type Turns = i32;
/// Points of score.
pub type Points = i32;
pub type Count = i32;
pub type Credits = i32;
pub type Percent = i32;
/// A distance in king's moves.
pub type Distance = i32;

/// `percent` of `amount`, rounded down.
pub fn percent_of(amount: i32, percent: Percent) -> i32 {
    narrow(i64::from(amount) * i64::from(percent) / 100)
}

/// Brings a wide product back, held to a bound that sums of amounts cannot overflow.
pub fn narrow(wide: i64) -> i32 {
    const BOUND: i64 = 10_000_000;
    wide.clamp(-BOUND, BOUND) as i32
}
