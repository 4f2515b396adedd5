//! A file that the editor has open, and the draft that holds its unsaved changes.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Home;
use crate::content::LARGEST_SITE_FILE;
use crate::host::{Outlasts, Storage, unreadable};
use crate::text::{decode, fingerprint};

const DRAFT_VERSION: u32 = 1;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Unsaved work, kept beside the saved games.
#[derive(Serialize, Deserialize)]
struct Draft {
    version: u32,
    path: String,
    /// The digest of the file that the work began from; `None` if there was no file.
    began_from: Option<u64>,
    text: String,
}

fn read_draft(storage: &dyn Storage, path: &Path) -> Option<Draft> {
    let draft: Draft =
        serde_json::from_slice(&storage.bytes(path, 4 * LARGEST_SITE_FILE).ok()?).ok()?;
    (draft.version == DRAFT_VERSION).then_some(draft)
}

/// `None` if there is no such file.
fn bytes_of(storage: &dyn Storage, path: &Path) -> Result<Option<Vec<u8>>, String> {
    (!storage.lacks(path)).then(|| storage.bytes(path, LARGEST_SITE_FILE)).transpose()
}

/// The editor's hold on one file, which need not exist yet.
pub struct Manuscript {
    pub home: Home,
    pub path: PathBuf,
    /// What the file said when it was last read or written.
    pub saved: Option<String>,
    draft: PathBuf,
    seen: Option<u64>,
    has_mark: bool,
    has_crlf: bool,
}

impl Manuscript {
    /// The error is a cause, without the path.
    pub fn open(path: &Path, home: &Home) -> Result<Self, String> {
        let storage = home.storage();
        // A link stays a link: the file that it leads to is the one replaced.
        let path = storage.real_name(path).or_else(|_| storage.full_name(path));
        let path = path.map_err(unreadable)?;
        let bytes = bytes_of(storage, &path)?;
        let name = format!("{:016x}.json", fingerprint(path.as_os_str().as_encoded_bytes()));
        let raw = bytes.as_deref().unwrap_or_default();
        Ok(Self {
            saved: bytes.as_deref().map(decode).transpose()?,
            home: home.clone(),
            draft: home.drafts().join(name),
            seen: bytes.as_deref().map(fingerprint),
            has_mark: raw.starts_with(BYTE_ORDER_MARK.as_bytes()),
            has_crlf: raw.windows(2).any(|pair| pair == b"\r\n"),
            path,
        })
    }

    /// The files that have unsaved work.
    pub fn unfinished(home: &Home) -> Vec<PathBuf> {
        let files = home.storage().files_in(&home.drafts(), "json");
        files
            .iter()
            .filter_map(|path| Some(read_draft(home.storage(), path)?.path.into()))
            .collect()
    }

    /// A name like `path` that no file and no draft has.
    pub fn free_name(path: &Path, home: &Home) -> PathBuf {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let numbered = |number| path.with_file_name(format!("{stem}_{number}.{extension}"));
        let is_free = |path: &PathBuf| {
            Self::open(path, home)
                .is_ok_and(|it| it.saved.is_none() && !home.storage().has(&it.draft))
        };
        (1..1000).map(numbered).find(is_free).unwrap_or_else(|| numbered(1000))
    }

    /// Unsaved work from an earlier sitting. If the file has changed since, saving will ask.
    pub fn recover(&mut self) -> Option<String> {
        self.home.storage().sweep_beside(&self.path);
        self.home.storage().sweep_beside(&self.draft);
        let draft = read_draft(self.home.storage(), &self.draft)
            .filter(|it| Some(&it.text) != self.saved.as_ref())?;
        self.seen = draft.began_from;
        Some(draft.text)
    }

    pub fn keep_draft(&self, text: String) -> Result<(), String> {
        let path = self.path.to_string_lossy().into_owned();
        let draft = Draft { version: DRAFT_VERSION, path, began_from: self.seen, text };
        let written = serde_json::to_vec(&draft).map_err(io::Error::other);
        written
            .and_then(|bytes| self.home.storage().replace(&self.draft, &bytes, Outlasts::AKill))
            .map_err(|error| error.to_string())
    }

    pub fn drop_draft(&self) {
        let _ = self.home.storage().remove(&self.draft);
    }

    /// A file that has gone has nothing to lose.
    pub fn has_changed_outside(&self) -> bool {
        bytes_of(self.home.storage(), &self.path)
            .map_or(true, |now| now.is_some_and(|it| Some(fingerprint(&it)) != self.seen))
    }

    /// Keeps the file's line ends and byte-order mark, and leaves it alone if it says this already.
    pub fn write(&mut self, text: String) -> Result<(), String> {
        let mut bytes = bytes_of(self.home.storage(), &self.path).ok().flatten();
        if bytes.as_deref().and_then(|it| decode(it).ok()).as_ref() != Some(&text) {
            let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
            let new =
                mark.to_owned() + &text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
            if self.home.storage().facts(&self.path).is_ok_and(|facts| facts.is_read_only) {
                return Err("it is read-only".into());
            }
            self.home
                .storage()
                .replace(&self.path, new.as_bytes(), Outlasts::APowerCut)
                .map_err(|error| error.to_string())?;
            bytes = Some(new.into_bytes());
        }
        self.seen = bytes.as_deref().map(fingerprint);
        self.saved = Some(text);
        self.drop_draft();
        Ok(())
    }
}
