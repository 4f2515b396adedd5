//! Where the game and the audio thread meet. The lock is never held during a call to the device.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::mixer::MAX_VOICES;
use super::{Problem, Sound};

pub const NOT_ANSWERING: Problem = "The sound device is not answering.";

/// A device slower than this counts as frozen, and the sounds it held up as no longer news.
const PATIENCE: Duration = Duration::from_secs(2);

/// A sound that has been asked for, and when it is due.
pub struct Cue {
    pub sound: Sound,
    pub delay: Duration,
    pub asked: Instant,
}

/// What the game has asked for since the audio thread last looked.
#[derive(Default)]
pub struct Requests {
    /// Applies to earlier orders only, not to `cues`.
    pub hush: bool,
    pub cues: VecDeque<Cue>,
}

/// Carries cues from the game to the playback thread.
#[derive(Default)]
pub struct SoundQueue {
    state: Mutex<State>,
    bell: Condvar,
}

/// What the two threads share.
#[derive(Default)]
struct State {
    orders: Requests,
    device_wanted: bool,
    closed: bool,
    /// From 0 to 1; `None` is as recorded.
    gain: Option<f32>,
    /// When the device was opened or last took samples; `None` while the thread is idle.
    last_progress: Option<Instant>,
    problem: Option<Problem>,
}

/// The game's side.
impl SoundQueue {
    pub fn cue(&self, cue: Cue) {
        self.ring(|state| {
            if state.orders.cues.len() == MAX_VOICES {
                state.orders.cues.pop_front();
            }
            state.orders.cues.push_back(cue);
            state.device_wanted = true;
        });
    }

    pub fn hush(&self) {
        self.lock().orders = Requests { hush: true, cues: VecDeque::new() };
    }

    /// Squared, so that equal steps sound about equal.
    pub fn set_volume(&self, percent: u8) {
        self.lock().gain = Some((f32::from(percent) / 100.0).powi(2));
    }

    pub fn ask_for_device(&self) {
        self.ring(|state| state.device_wanted = true);
    }

    pub fn close(&self) {
        self.ring(|state| state.closed = true);
    }

    pub fn problem(&self, now: Instant) -> Option<Problem> {
        let state = self.lock();
        let frozen = state.last_progress.is_some_and(|then| now.duration_since(then) > PATIENCE);
        if frozen { Some(NOT_ANSWERING) } else { state.problem }
    }

    fn ring(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.lock());
        self.bell.notify_one();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The audio thread's side.
impl SoundQueue {
    /// Sleeps until the device is wanted; false once the queue is closed.
    pub fn wait_for_work(&self) -> bool {
        let mut state = self.lock();
        state.last_progress = None;
        state = self
            .bell
            .wait_while(state, |state| !state.device_wanted && !state.closed)
            .unwrap_or_else(PoisonError::into_inner);
        state.last_progress = Some(Instant::now());
        !state.closed
    }

    /// Called whenever the device is ready for samples, which also shows that it works.
    /// `None` once the queue is closed.
    pub fn take_orders(&self, now: Instant) -> Option<Requests> {
        let mut state = self.lock();
        state.last_progress = Some(now);
        state.problem = None;
        state.device_wanted = false;
        let mut orders = mem::take(&mut state.orders);
        orders.cues.retain(|cue| now.duration_since(cue.asked) <= PATIENCE);
        (!state.closed).then_some(orders)
    }

    pub fn gain(&self) -> f32 {
        self.lock().gain.unwrap_or(1.0)
    }

    /// Drops the orders, so that the device is left alone until the next one.
    pub fn give_up(&self, problem: Problem) {
        let mut state = self.lock();
        state.orders = Requests::default();
        state.device_wanted = false;
        state.problem = Some(problem);
    }

    #[cfg(test)]
    pub fn wait_until_idle(&self) {
        let busy = |state: &State| state.device_wanted || state.last_progress.is_some();
        while busy(&self.lock()) {
            std::thread::yield_now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cue(sound: Sound, asked: Instant) -> Cue {
        Cue { sound, delay: Duration::ZERO, asked }
    }

    fn sounds(orders: &Requests) -> Vec<Sound> {
        orders.cues.iter().map(|cue| cue.sound).collect()
    }

    #[test]
    fn full_queue_keeps_the_newest_sounds() {
        let queue = SoundQueue::default();
        let now = Instant::now();
        (0..1000).for_each(|_| queue.cue(cue(Sound::Fire, now)));
        queue.cue(cue(Sound::Victory, now));
        let sounds = sounds(&queue.take_orders(now).unwrap());
        assert_eq!((sounds.len(), sounds.last()), (MAX_VOICES, Some(&Sound::Victory)));
    }

    #[test]
    fn hush_drops_only_what_came_before_it() {
        let queue = SoundQueue::default();
        let now = Instant::now();
        queue.cue(cue(Sound::Fire, now));
        queue.hush();
        queue.cue(cue(Sound::Dock, now));
        let orders = queue.take_orders(now).unwrap();
        assert!(orders.hush);
        assert_eq!(sounds(&orders), [Sound::Dock]);
    }

    #[test]
    fn sounds_held_up_by_a_frozen_device_are_dropped() {
        let queue = SoundQueue::default();
        let frozen = Instant::now();
        let thawed = frozen + PATIENCE * 2;
        queue.cue(cue(Sound::Fire, frozen));
        queue.cue(cue(Sound::Dock, thawed));
        assert_eq!(sounds(&queue.take_orders(thawed).unwrap()), [Sound::Dock]);
    }

    #[test]
    fn problem_clears_once_the_device_works() {
        let queue = SoundQueue::default();
        let now = Instant::now();
        queue.give_up("Unplugged.");
        assert_eq!(queue.problem(now), Some("Unplugged."));
        queue.take_orders(now);
        assert_eq!(queue.problem(now), None);
    }

    #[test]
    fn closing_ends_the_threads_work() {
        let queue = SoundQueue::default();
        queue.close();
        assert!(!queue.wait_for_work());
        assert!(queue.take_orders(Instant::now()).is_none());
    }
}
