//! The game itself. No I/O, clock, float or hash order is allowed here: a seed and a list of
//! orders must give the same game on every machine, for ever.
//!
//! An order is first priced from the [`View`], which may refuse it; only then is it carried out.
//! The hidden state is private to this module, so nothing outside can read what is uncharted.

pub mod battle;
mod campaign;
mod combat;
mod dice;
mod digest;
mod encounter;
mod enemies;
mod galaxy;
mod game;
mod god;
mod ground;
mod maker;
mod objectives;
mod orders;
mod outfit;
mod price;
mod quote;
mod revision;
pub mod run;
mod ship;
mod siege;
mod story;
mod supplies;
mod survey;
mod tactical;
#[cfg(test)]
mod tests;
mod travel;
mod turn;
mod view;
mod wards;

pub use dice::Dice;
pub use encounter::{Offer, Situation};
pub use game::{Game, Tally};
pub use objectives::Progress;
pub use price::price;
pub use quote::{Peril, Quote, Reply, Warning, kill_chance, quote, shot_at, threat};
pub use revision::Revision;
pub use survey::{Foe, Survey};
pub use tactical::Directive;
pub use view::{Stage, View};
