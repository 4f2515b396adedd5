//! Where the player's files are kept.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, base_strategy};

/// The folders of the player's files.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `GALACTIC_CONQUEST_HOME`, or else the platform's folders. Nothing is created.
    pub fn find() -> Self {
        const NAME: &str = "galactic-conquest";
        if let Some(home) = std::env::var_os("GALACTIC_CONQUEST_HOME").filter(|it| !it.is_empty()) {
            return Self::at(Path::new(&home));
        }
        match base_strategy::choose_native_strategy() {
            Ok(base) => {
                Self { config: base.config_dir().join(NAME), data: base.data_dir().join(NAME) }
            }
            Err(_) => Self::at(Path::new(".galactic-conquest")),
        }
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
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
}

/// The files of a folder that have this extension, by name. A missing folder has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension)))
        .collect();
    files.sort_by(Ord::cmp);
    files
}
