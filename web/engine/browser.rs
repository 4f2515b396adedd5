//! The browser as the game's host and speaker.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use galactic_conquest::embed::{Errand, Host, Sound, Speaker, Time};

use crate::door::{self, tell};
use crate::messages::News;

#[derive(Default)]
pub struct Browser {
    pub address: Mutex<String>,
    /// Short work, which waits for the next tick.
    chores: Mutex<Vec<Box<dyn FnOnce() + Send>>>,
    errands: Mutex<BTreeMap<u32, Errand>>,
    errands_begun: AtomicU32,
}

impl Host for Browser {
    fn now(&self) -> Time {
        Time(Duration::from_secs_f64(door::now() / 1000.0))
    }

    fn unix_time(&self) -> u64 {
        (door::date() / 1000.0) as u64
    }

    fn random(&self) -> u32 {
        door::random()
    }

    fn work(&self, work: Box<dyn FnOnce() + Send>) {
        self.chores.lock().unwrap().push(work);
    }

    fn search(&self, errand: Errand) {
        let number = self.errands_begun.fetch_add(1, Ordering::Relaxed);
        self.errands.lock().unwrap().insert(number, errand);
        tell(News::Search { errand: number });
    }

    fn is_a_page(&self) -> bool {
        true
    }

    fn link_to(&self, code: &str) -> Option<String> {
        Some(format!("{}#{code}", self.address.lock().unwrap()))
    }

    fn note_progress(&self, percent: u32) {
        tell(News::Progress { percent });
    }
}

impl Browser {
    pub fn do_chores(&self) {
        let chores = std::mem::take(&mut *self.chores.lock().unwrap());
        chores.into_iter().for_each(|chore| chore());
    }

    pub fn take_errand(&self, number: u32) -> Option<Errand> {
        self.errands.lock().unwrap().remove(&number)
    }

    pub fn hear_progress(&self, number: u32, percent: u8) {
        if let Some(errand) = self.errands.lock().unwrap().get(&number) {
            errand.meter.goes_on(f32::from(percent) / 100.0);
        }
    }

    /// A copy cannot see that its job was dropped, so the page ends it.
    pub fn stop_unwanted_errands(&self) {
        let mut errands = self.errands.lock().unwrap();
        for (errand, _) in errands.extract_if(.., |_, errand| errand.meter.is_cancelled()) {
            tell(News::Stop { errand });
        }
    }
}

#[derive(Default)]
pub struct PageSpeaker {
    volume: Cell<Option<u8>>,
}

impl Speaker for PageSpeaker {
    fn play(&mut self, sound: Sound, delay: Duration) {
        tell(News::Sound { path: sound.path(), delay_ms: delay.as_secs_f64() * 1000.0 });
    }

    fn set_volume(&self, percent: u8) {
        if self.volume.replace(Some(percent)) != Some(percent) {
            tell(News::Volume { percent });
        }
    }

    fn hush(&mut self) {
        tell(News::Hush);
    }

    fn test_device(&mut self) {}

    fn problem(&self) -> Option<String> {
        None
    }
}
