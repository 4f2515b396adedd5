//! Sound effects: which event makes which, and what plays them.

mod battle_sound;
mod cues;
mod sound;

use std::time::Duration;

pub use cues::{impact_of, sound_in_rounds, sound_of};
pub use sound::Sound;

/// Plays sounds without ever making its caller wait.
pub trait Speaker {
    /// Plays `sound` after `delay`, over whatever else is playing.
    fn play(&mut self, sound: Sound, delay: Duration);

    /// In percent. It holds for what is already playing too.
    fn set_volume(&self, volume: u8);

    /// Drops what is playing or waiting.
    fn hush(&mut self);

    /// Has the device tried without a sound; [`Self::problem`] tells the outcome once it is known.
    fn test_device(&mut self);

    /// Why there is no sound, as of the last try of the device.
    fn problem(&self) -> Option<String>;
}
