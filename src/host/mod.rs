//! What the game asks of whoever runs it. `native/` answers with the machine.

mod job;
#[cfg(any(test, not(feature = "native")))]
mod memory;
mod storage;
mod time;

pub use job::{Errand, Job, Jobs};
#[cfg(any(test, not(feature = "native")))]
pub use memory::{Memory, StillHost};
pub use storage::{Facts, Held, Kind, Outlasts, Storage, unreadable};
pub use time::Time;

/// The clocks, chance, and somewhere to do slow work.
pub trait Host: Send + Sync {
    fn now(&self) -> Time;

    /// Seconds since 1970.
    fn unix_time(&self) -> u64;

    /// For fresh seeds and the names of saves. The rules never see it.
    fn random(&self) -> u32;

    /// Does slow work beside the screens. A host without threads may do it at once, or after the
    /// next frame. Work that is dropped undone reads as a job that failed.
    fn work(&self, work: Box<dyn FnOnce() + Send>);

    /// Does work that may be long, and that no key may wait for.
    fn search(&self, errand: Errand) {
        self.work(Box::new(|| (errand.deliver)(&(errand.find)())));
    }

    /// Whether the player has no command line and no folders, so that neither should be spoken of.
    fn is_a_page(&self) -> bool {
        false
    }

    /// The address that opens a challenge, where the game is a page.
    fn link_to(&self, _code: &str) -> Option<String> {
        None
    }

    /// Hears how far a search has come, wherever that runs.
    fn note_progress(&self, _percent: u32) {}
}
