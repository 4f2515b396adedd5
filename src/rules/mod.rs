//! The game itself. No I/O, clock, float or hash order is allowed here: a seed and a list of
//! orders must give the same game on every machine, for ever.
//!
//! An order is first priced from the [`View`], which may refuse it; only then is it carried out.
//! The hidden state is private to this module, so nothing outside can read what is uncharted.

mod away;
pub mod battle;
mod classic;
mod dice;
mod digest;
mod game;
mod mission;
mod orders;
mod revision;
pub mod run;
mod tactical;
#[cfg(test)]
mod tests;
mod view;

pub use away::encounter::{Offer, Situation};
pub use classic::price::price;
pub use classic::quote::{Peril, Quote, Reply, Warning, kill_chance, quote, shot_at, threat};
pub use classic::survey::{Foe, Survey};
pub use dice::Dice;
pub use game::{Game, Tally};
pub use mission::objectives::Progress;
pub use revision::Revision;
pub use tactical::Directive;
pub use view::{Stage, View};
