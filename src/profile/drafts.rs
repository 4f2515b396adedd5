//! The editor's unsaved work, kept beside the saved games. Each editor has a draft of its own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Home;
use crate::content::LARGEST_SITE_FILE;
use crate::edit::Work;
use crate::host::{Held, Outlasts};
use crate::text::fingerprint;

const VERSION: u32 = 1;
/// Room for the largest file and the largest map, with every letter escaped.
const LARGEST_DRAFT: u64 = 16 * LARGEST_SITE_FILE;
const MOST_FOR_ONE_FILE: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct Draft {
    version: u32,
    pub path: String,
    /// The digest of the file that the work began from; `None` if there was no file.
    pub began_from: Option<u64>,
    pub text: String,
    #[serde(default)]
    pub level: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
}

impl Draft {
    pub fn new(path: &Path, began_from: Option<u64>, work: Work) -> Self {
        let Work { text, level, map, .. } = work;
        Self { version: VERSION, path: path.to_string_lossy().into(), began_from, text, level, map }
    }

    fn read(home: &Home, name: &Path) -> Option<Self> {
        let bytes = home.storage().bytes(name, LARGEST_DRAFT).ok()?;
        serde_json::from_slice::<Self>(&bytes).ok().filter(|draft| draft.version == VERSION)
    }

    /// With their names, the latest first.
    pub fn all(home: &Home) -> impl Iterator<Item = (PathBuf, Self)> {
        let mut names = home.storage().files_in(&home.drafts(), "json");
        let changed = |name: &PathBuf| home.storage().facts(name).ok().map(|facts| facts.changed);
        names.sort_by_cached_key(|name| std::cmp::Reverse(changed(name)));
        names.into_iter().filter_map(|name| Self::read(home, &name).map(|draft| (name, draft)))
    }
}

/// One editor's sole right to a draft, until this is dropped.
pub(super) struct Slot {
    home: Home,
    pub name: PathBuf,
    /// A file of its own, since the draft is replaced. `None` where it cannot be made.
    lock: Option<Box<dyn Held>>,
}

impl Slot {
    /// `None` while another editor has it.
    fn take(home: &Home, name: PathBuf) -> Option<Self> {
        let (storage, lock) = (home.storage(), name.with_extension("lock"));
        match storage.create(&lock).or_else(|_| storage.hold(&lock)) {
            Err(error) if error.kind() == ErrorKind::ResourceBusy => None,
            lock => Some(Self { home: home.clone(), name, lock: lock.ok() }),
        }
    }

    /// The latest of a file's drafts that no editor has open.
    pub fn left_over(home: &Home, is_wanted: impl Fn(&Path) -> bool) -> Option<(Self, Draft)> {
        let mut wanted = Draft::all(home).filter(|(_, draft)| is_wanted(draft.path.as_ref()));
        wanted.find_map(|(name, _)| {
            let slot = Self::take(home, name)?;
            // Its editor may have written again before it left.
            Draft::read(home, &slot.name).map(|draft| (slot, draft))
        })
    }

    pub fn fresh(home: &Home, file: &Path) -> io::Result<Self> {
        home.storage().make_folder(&home.drafts())?;
        let hash = fingerprint(file.as_os_str().as_encoded_bytes());
        let name = |number| match number {
            1 => format!("{hash:016x}.json"),
            _ => format!("{hash:016x}-{number}.json"),
        };
        let is_free = |name: &PathBuf| !home.storage().has(name);
        (1..=MOST_FOR_ONE_FILE)
            .map(|number| home.drafts().join(name(number)))
            .filter(is_free)
            .find_map(|name| Self::take(home, name).filter(|slot| is_free(&slot.name)))
            .ok_or_else(|| io::Error::other("this file has too many drafts"))
    }

    pub fn write(&self, draft: &Draft) -> io::Result<()> {
        self.home.storage().replace(&self.name, &serde_json::to_vec(draft)?, Outlasts::AKill)
    }

    pub fn clear(self) {
        let _ = self.home.storage().remove(&self.name);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = self.home.storage().remove(&self.name.with_extension("lock"));
        }
    }
}
