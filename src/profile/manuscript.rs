//! A file that the editor has open, and the draft that holds its unsaved changes.

use std::path::{Path, PathBuf};

use super::Home;
use super::drafts::{Draft, Slot};
use crate::content::LARGEST_SITE_FILE;
use crate::edit::Work;
use crate::host::{Outlasts, Storage, unreadable};
use crate::text::{SavedText, decode, fingerprint};

/// `None` if there is no such file.
fn bytes_of(storage: &dyn Storage, path: &Path) -> Result<Option<Vec<u8>>, String> {
    (!storage.lacks(path)).then(|| storage.bytes(path, LARGEST_SITE_FILE)).transpose()
}

/// The one name of a file, by whichever links it is reached, and whether or not it exists yet.
fn one_name(storage: &dyn Storage, path: &Path) -> std::io::Result<PathBuf> {
    storage.real_name(path).or_else(|_| {
        let full = storage.full_name(path)?;
        let folder = full.parent().and_then(|folder| storage.real_name(folder).ok());
        Ok(folder.zip(full.file_name()).map_or(full.clone(), |(folder, name)| folder.join(name)))
    })
}

/// The editor's hold on one file, which need not exist yet.
pub struct Manuscript {
    pub home: Home,
    pub path: PathBuf,
    /// What the file said when it was last read or written.
    pub saved: Option<String>,
    manner: SavedText,
    seen: Option<u64>,
    draft: Option<Slot>,
}

impl Manuscript {
    /// The error is a cause, without the path.
    pub fn open(path: &Path, home: &Home) -> Result<Self, String> {
        let path = one_name(home.storage(), path).map_err(unreadable)?;
        let bytes = bytes_of(home.storage(), &path)?;
        let manner = bytes.as_deref().map(SavedText::read).transpose()?;
        if manner.as_ref().is_some_and(|it| it.is_damaged) {
            return Err(
                "some of its bytes are no text in its encoding, and a save would lose them".into(),
            );
        }
        Ok(Self {
            home: home.clone(),
            path,
            saved: manner.as_ref().map(SavedText::text),
            manner: manner.unwrap_or_default(),
            seen: bytes.as_deref().map(fingerprint),
            draft: None,
        })
    }

    /// The files that have unsaved work, the latest first.
    pub fn unfinished(home: &Home) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = Vec::new();
        for (_, draft) in Draft::all(home) {
            let path = PathBuf::from(draft.path);
            files.extend((!files.contains(&path)).then_some(path));
        }
        files
    }

    /// A name like `path` that no file and no draft has.
    pub fn free_name(path: &Path, home: &Home) -> PathBuf {
        let storage = home.storage();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let numbered = |number| path.with_file_name(format!("{stem}_{number}.{extension}"));
        let drafted = Self::unfinished(home).into_iter().map(|it| one_name(storage, &it).ok());
        let drafted: Vec<_> = drafted.collect();
        let is_free =
            |path: &PathBuf| !storage.has(path) && !drafted.contains(&one_name(storage, path).ok());
        (1_u32..).map(numbered).find(is_free).unwrap_or_default()
    }

    /// Unsaved work from an earlier sitting. If the file has changed since, saving will ask.
    pub fn recover(&mut self) -> Option<Work> {
        let storage = self.home.storage();
        storage.sweep_beside(&self.path);
        storage.sweep_beside(&self.home.drafts().join("any"));
        // A draft holds its file's name as text.
        let own = self.path.to_string_lossy();
        let is_own =
            |path: &Path| path == &*own || one_name(storage, path).is_ok_and(|it| it == self.path);
        loop {
            let (slot, Draft { began_from, text, level, map, .. }) =
                Slot::left_over(&self.home, is_own)?;
            if map.is_some() || Some(&text) != self.saved.as_ref() {
                (self.draft, self.seen) = (Some(slot), began_from);
                return Some(Work { text, level, is_beyond_text: map.is_some(), map });
            }
            storage.remove(&slot.name).ok()?;
        }
    }

    /// Where the unsaved work is kept.
    pub fn draft_name(&self) -> Option<&Path> {
        self.draft.as_ref().map(|slot| slot.name.as_path())
    }

    pub fn keep_draft(&mut self, work: Work) -> Result<(), String> {
        let slot = self.draft.take().map_or_else(|| Slot::fresh(&self.home, &self.path), Ok);
        let draft = Draft::new(&self.path, self.seen, work);
        slot.and_then(|slot| self.draft.insert(slot).write(&draft))
            .map_err(|error| error.to_string())
    }

    pub fn drop_draft(&mut self) {
        self.draft.take().into_iter().for_each(Slot::clear);
    }

    /// What the file says at this moment.
    pub fn on_disk(&self) -> Option<String> {
        decode(&bytes_of(self.home.storage(), &self.path).ok()??).ok()
    }

    /// A file that has gone has nothing to lose.
    pub fn has_changed_outside(&self) -> bool {
        bytes_of(self.home.storage(), &self.path)
            .map_or(true, |now| now.is_some_and(|it| Some(fingerprint(&it)) != self.seen))
    }

    /// A file that does not exist yet, to be saved in the manner of this one.
    pub fn copy(&self) -> Result<Self, String> {
        let copy = Self::open(&Self::free_name(&self.path, &self.home), &self.home)?;
        Ok(Self { manner: self.manner.clone(), ..copy })
    }

    /// Keeps the file's encoding and line ends, and leaves it alone if it says this already.
    pub fn write(&mut self, text: String) -> Result<(), String> {
        let storage = self.home.storage();
        let old = bytes_of(storage, &self.path).ok().flatten();
        let bytes = match old.filter(|old| decode(old).is_ok_and(|it| it == text)) {
            Some(same) => same,
            None if storage.facts(&self.path).is_ok_and(|facts| facts.is_read_only) => {
                return Err("it is read-only".into());
            }
            None => {
                let new = self.manner.rewritten(&text);
                if new.len() as u64 > LARGEST_SITE_FILE {
                    return Err(format!(
                        "it would be over the limit of {} MB",
                        LARGEST_SITE_FILE >> 20
                    ));
                }
                storage
                    .replace(&self.path, &new, Outlasts::APowerCut)
                    .map_err(|it| it.to_string())?;
                new
            }
        };
        self.seen = Some(fingerprint(&bytes));
        self.saved = Some(text);
        self.drop_draft();
        Ok(())
    }
}
