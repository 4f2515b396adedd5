//! Galactic Conquest, a turn-based starship strategy game for the terminal.
//!
//! `run` is the whole program, and needs the default feature `native`.
//! To play from Rust, start a [`Game`] on a [`Mission`], read its
//! [`View`] and give it [`Order`]s.

#![cfg_attr(feature = "native", warn(missing_docs))]

mod api;
mod audio;
mod bot;

mod content;
mod edit;
#[cfg(not(feature = "native"))]
#[doc(hidden)]
pub mod embed;
mod host;
mod json;
mod model;
#[cfg(feature = "native")]
mod native;
mod plain;
mod profile;
mod record;
mod rules;
mod screens;
mod session;
mod share;
mod site;

mod text;
mod today;

mod words;

pub use api::{
    Attack, Battle, Choice, Encounter, Error, ErrorKind, Event, Fields, Forecast, Game, Goal, Hint,
    Mission, Object, Order, Quadrant, Quote, Site, Stage, View, Ward, Weapon,
};
pub use model::{Coord, Difficulty, Outcome, Seed, System};
#[cfg(feature = "native")]
pub use native::run;
