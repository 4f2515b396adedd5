//! The classic game: a ship in a galaxy of quadrants, where each order that takes a turn takes a day.

mod combat;
pub(super) mod enemies;
pub(super) mod galaxy;
pub(super) mod god;
pub(super) mod maker;
pub(super) mod price;
pub(super) mod quote;
pub(super) mod ship;
pub(super) mod survey;
mod travel;
mod turn;
