//! Where the player's files are kept, and by whom.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host::{Host, Storage};
use crate::model::Seed;

/// The folders of the player's files, the storage that they are in, and the host that dates them.
#[derive(Clone)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    storage: Arc<dyn Storage>,
    pub host: Arc<dyn Host>,
}

impl Home {
    pub fn new(folder: &Path, storage: Arc<dyn Storage>, host: Arc<dyn Host>) -> Self {
        Self { config: folder.into(), data: folder.into(), storage, host }
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        use crate::host::{Memory, StillHost};
        Self::new(Path::new("home"), Arc::new(Memory::default()), Arc::new(StillHost::default()))
    }

    pub fn with_options_in(self, config: PathBuf) -> Self {
        Self { config, ..self }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The UTC date.
    pub fn today(&self) -> time::Date {
        let now = self
            .host
            .unix_time()
            .try_into()
            .ok()
            .and_then(|it| time::UtcDateTime::from_unix_timestamp(it).ok());
        now.unwrap_or(time::UtcDateTime::UNIX_EPOCH).date()
    }

    pub fn daily_seed(&self) -> Seed {
        Seed::from(format!("daily-{}", self.today()).as_str())
    }

    /// A short one, which is easy to pass on.
    pub fn fresh_seed(&self) -> Seed {
        Seed::from(100_000 + u64::from(self.host.random()) % 900_000)
    }

    pub fn options(&self) -> PathBuf {
        self.config.join("options.toml")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    pub fn career(&self) -> PathBuf {
        self.data.join("career.jsonl")
    }

    /// Which games have been begun and ended, and the challenges that were taken up.
    pub fn attempts(&self) -> PathBuf {
        self.data.join("attempts.jsonl")
    }

    /// The levels of sites that have been solved.
    pub fn solved(&self) -> PathBuf {
        self.data.join("solved.jsonl")
    }

    /// Unfinished games.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Finished games.
    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn scenarios(&self) -> PathBuf {
        self.data.join("scenarios")
    }

    /// The editor's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }
}
