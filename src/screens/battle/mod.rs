//! Battles and the Long Run: from the hangar, through play, to the reckoning.

mod briefing;
mod finale;
pub mod hangar;
pub mod picture;
pub mod play;
pub mod reckoning;
mod service;
