//! The machine's clocks, chance and threads, and where on it the player's files are.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::{Instant, SystemTime};

use etcetera::{BaseStrategy, base_strategy};

use super::Disk;
use crate::host::{Host, Time};
use crate::profile::Home;

pub struct Machine;

impl Host for Machine {
    fn now(&self) -> Time {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Time(START.elapsed())
    }

    fn unix_time(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
    }

    fn random(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.now().0.subsec_nanos())
    }

    fn work(&self, work: Box<dyn FnOnce() + Send>) {
        // A thread that cannot start drops the work.
        let _ = std::thread::Builder::new().spawn(work);
    }
}

/// `GALACTIC_CONQUEST_HOME`, or else the platform's folders. Nothing is created.
pub fn find_home() -> Home {
    const NAME: &str = "galactic-conquest";
    if let Some(home) = std::env::var_os("GALACTIC_CONQUEST_HOME").filter(|it| !it.is_empty()) {
        return home_at(Path::new(&home));
    }
    match base_strategy::choose_native_strategy() {
        Ok(base) => {
            home_at(&base.data_dir().join(NAME)).with_options_in(base.config_dir().join(NAME))
        }
        Err(_) => home_at(Path::new(".galactic-conquest")),
    }
}

pub fn home_at(folder: &Path) -> Home {
    Home::new(folder, Arc::new(Disk), Arc::new(Machine))
}
