//! Playing what an order led to: its sounds, its frames, and when the next frame is due.

use std::time::{Duration, Instant};

use super::app::Context;
use crate::audio::Sound;
use crate::store::Switch;

const FRAME: Duration = Duration::from_millis(25);

pub trait Animation {
    /// Each with its delay from the start.
    fn sounds(&self) -> impl Iterator<Item = (Sound, Duration)>;

    fn is_over(&self, now: Instant) -> bool;
}

/// The animation that is playing, if one is, and the time of its next frame.
pub struct Playback<A>(Option<(A, Instant)>);

impl<A> Default for Playback<A> {
    fn default() -> Self {
        Self(None)
    }
}

impl<A: Animation> Playback<A> {
    /// Sounds it and shows it, as far as the options allow each.
    pub fn start(&mut self, animation: A, context: &mut Context) {
        if context.options.is_on(Switch::Audio) {
            animation.sounds().for_each(|(sound, delay)| context.speaker.play(sound, delay));
        }
        self.0 = context.options.is_on(Switch::Animation).then_some((animation, context.now));
        self.tick(context.now);
    }

    /// Ends the animation, and tells whether there was one.
    pub fn skip(&mut self) -> bool {
        self.0.take().is_some()
    }

    pub fn tick(&mut self, now: Instant) {
        let playing = self.0.take().filter(|(animation, _)| !animation.is_over(now));
        self.0 = playing.map(|(animation, _)| (animation, now + FRAME));
    }

    pub fn animation(&self) -> Option<&A> {
        self.0.as_ref().map(|(animation, _)| animation)
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.0.as_ref().map(|&(_, next_frame)| next_frame)
    }
}
