//! Playing what an order led to: its sounds, its frames, and when the next frame is due.

use std::time::Duration;

use super::app::Context;
use crate::audio::Sound;
use crate::host::Time;
use crate::profile::Switch;

const FRAME: Duration = Duration::from_millis(25);

/// One stretch of an animation, with what it shows.
pub struct Step<T> {
    pub shows: T,
    pub milliseconds: f32,
    pub sound: Option<Sound>,
}

/// The steps of one order's animation.
pub struct Timeline<T>(Vec<Step<T>>);

impl<T> Timeline<T> {
    /// Hurried to fit in `longest` milliseconds, and then played at `pace` times that speed.
    pub fn new(mut steps: Vec<Step<T>>, longest: f32, pace: f32) -> Self {
        let total: f32 = steps.iter().map(|step| step.milliseconds).sum();
        let speed = pace * (total / longest).max(1.0);
        steps.iter_mut().for_each(|step| step.milliseconds /= speed);
        Self(steps)
    }

    /// Each step, with the milliseconds before it.
    fn schedule(&self) -> impl Iterator<Item = (f32, &Step<T>)> {
        self.0.iter().scan(0.0, |time, step| {
            Some((std::mem::replace(time, *time + step.milliseconds), step))
        })
    }

    fn after(&self, elapsed: Duration) -> Option<(&T, f32)> {
        let time = elapsed.as_secs_f32() * 1000.0;
        let (start, step) =
            self.schedule().find(|(start, step)| time < start + step.milliseconds)?;
        Some((&step.shows, ((time - start) / step.milliseconds).clamp(0.0, 1.0)))
    }
}

struct Playing<T> {
    timeline: Timeline<T>,
    began: Time,
    next_frame: Time,
}

/// The animation that is playing, if one is.
pub struct Playback<T>(Option<Playing<T>>);

impl<T> Default for Playback<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Playback<T> {
    /// Sounds it and shows it, as far as the options allow each.
    pub fn start(&mut self, timeline: Timeline<T>, context: &mut Context) {
        for (start, step) in timeline.schedule() {
            if let Some(sound) = step.sound.filter(|_| context.options.is_on(Switch::Audio)) {
                context.speaker.play(sound, Duration::from_millis(start as u64));
            }
        }
        let playing = Playing { timeline, began: context.now, next_frame: context.now };
        self.0 = context.options.is_on(Switch::Animation).then_some(playing);
        self.tick(context.now);
    }

    /// Ends the animation, and tells whether there was one.
    pub fn skip(&mut self) -> bool {
        self.0.take().is_some()
    }

    pub fn tick(&mut self, now: Time) {
        let is_over = self.at(now).is_none();
        self.0.take_if(|_| is_over);
        self.0.iter_mut().for_each(|playing| playing.next_frame = now + FRAME);
    }

    /// What is shown at this moment, and how far its step has got, from 0 to 1.
    pub fn at(&self, now: Time) -> Option<(&T, f32)> {
        let playing = self.0.as_ref()?;
        playing.timeline.after(now.since(playing.began))
    }

    pub fn wake_at(&self) -> Option<Time> {
        self.0.as_ref().map(|playing| playing.next_frame)
    }
}

#[test]
fn a_long_animation_is_hurried_and_a_step_of_no_length_is_never_shown() {
    let steps = [('a', 1000.0), ('b', 0.0), ('c', 3000.0)];
    let steps = steps.map(|(shows, milliseconds)| Step { shows, milliseconds, sound: None });
    let timeline = Timeline::new(steps.into(), 2000.0, 2.0);
    let shown = [125, 250, 625, 1000].map(|time| timeline.after(Duration::from_millis(time)));
    assert_eq!(shown, [Some((&'a', 0.5)), Some((&'c', 0.0)), Some((&'c', 0.5)), None]);
}
