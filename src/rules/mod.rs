//! The game itself. No I/O, clock, float or hash order is allowed here: a seed and a list of
//! orders must give the same game on every machine, for ever.
//!
//! An order is first priced from the [`View`], which may refuse it; only then is it carried out.
//! The hidden state is private to this module, so nothing outside can read what is uncharted.

mod away;
pub mod battle;
mod campaign;
mod classic;
mod dice;
mod digest;
mod game;
mod logbook;
mod mission;
mod on_foot;
mod orders;
mod quote;
mod revision;
pub mod run;
#[cfg(test)]
mod tests;
mod view;

pub use away::encounter::{Offer, Situation};
pub use classic::quote::{kill_chance, shot_at, threat};
pub use classic::state::Tally;
pub use classic::survey::{Foe, Survey};
pub use classic::view::ClassicView;
pub use dice::Dice;
pub use digest::UnplayedGalaxy;
pub use game::Game;
pub use mission::objectives::ObjectiveStatus;
pub use orders::{Meaning, Price};
pub use quote::{Peril, Quote, Reply, Warning};
pub use revision::Revision;
pub use view::{Play, Stage, View};
