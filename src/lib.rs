//! Galactic Conquest, a turn-based starship strategy game for the terminal.
//!
//! [`run`] is the whole program. To play from Rust, start a [`Game`] on a [`Mission`], read its
//! [`View`] and give it [`Order`]s.

#![warn(missing_docs)]

mod api;
mod audio;
mod bot;
mod cli;
mod content;
mod edit;
mod json;
mod model;
mod plain;
mod record;
mod rules;
mod session;
mod site;
mod store;
mod text;
mod tui;
mod words;

pub use api::{
    Attack, Battle, Choice, Encounter, Error, ErrorKind, Event, Fields, Forecast, Game, Goal, Hint,
    Mission, Object, Order, Quadrant, Quote, Site, Stage, View, Ward, Weapon,
};
pub use cli::run;
pub use model::{Coord, Difficulty, Outcome, Seed, System};
