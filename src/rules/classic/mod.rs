//! The classic game: a ship in a galaxy of quadrants, where each order that takes a turn takes a day.

mod combat;
pub(super) mod enemies;
pub(super) mod galaxy;
mod god;
mod maker;
mod orders;
mod price;
pub(super) mod quote;
pub(super) mod ship;
pub(super) mod state;
pub(super) mod survey;
mod travel;
mod turn;
pub(super) mod view;
