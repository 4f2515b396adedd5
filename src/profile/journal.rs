//! A record's file: reading it, and adding to it while no other game can.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::content::Problem;
use crate::host::{Held, Storage, unreadable};
use crate::record::{Journal, LARGEST_RECORD, Opened, Record};
use crate::text;

/// Reads a record and plays it back.
pub fn open_record(storage: &dyn Storage, path: &Path) -> Result<Opened, Problem> {
    let text = storage.read(path, LARGEST_RECORD).map_err(Problem::new);
    let opened = text.and_then(|text| Record::read(&text)?.play());
    opened.map_err(|problem| problem.in_file(&path.display().to_string()))
}

/// A record's open file.
pub struct JournalFile {
    path: PathBuf,
    file: Box<dyn Held>,
    /// What a full disk would not take. It is tried again with every order.
    unwritten: String,
}

impl JournalFile {
    pub fn create(storage: &dyn Storage, path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.into(), file: storage.create(path)?, unwritten: String::new() })
    }

    fn trouble(&self, error: io::Error) -> String {
        format!("{}: {error}", self.path.display())
    }
}

impl Journal for JournalFile {
    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.unwritten.push_str(lines);
        self.file.add(self.unwritten.as_bytes()).map_err(|error| self.trouble(error))?;
        self.unwritten.clear();
        Ok(())
    }

    fn force(&mut self) -> Result<(), String> {
        if !self.is_up_to_date() {
            self.append("")?;
        }
        self.file.force().map_err(|error| self.trouble(error))
    }

    fn is_up_to_date(&self) -> bool {
        self.unwritten.trim().is_empty()
    }
}

/// The sole right to play on from a saved game, held until this is dropped.
pub struct Claim {
    journal: JournalFile,
    can_append: bool,
}

impl Claim {
    pub fn take(storage: &dyn Storage, path: &Path) -> Result<(Self, Opened), Problem> {
        Self::open(storage, path).map_err(|problem| problem.in_file(&path.display().to_string()))
    }

    fn open(storage: &dyn Storage, path: &Path) -> Result<(Self, Opened), Problem> {
        storage.size_of_file(path).map_err(Problem::new)?;
        // Held before it is read, so that no other game adds to it in between.
        let file = storage.hold(path).map_err(|error| match error.kind() {
            ErrorKind::ResourceBusy => {
                Problem::new("it is already open in another game").suggest("Leave that one first.")
            }
            _ => Problem::new(unreadable(error)),
        })?;
        let bytes = storage.bytes(path, LARGEST_RECORD).map_err(Problem::new)?;
        let opened = Record::read(&text::decode(&bytes).map_err(Problem::new)?)?.play()?;
        // Lines added to a cut record, or to one saved as UTF-16, would spoil it.
        let is_plain = !bytes.contains(&0) && !bytes.ends_with(&[0x1A]);
        let can_append = file.is_writable() && is_plain && opened.notice.is_none();
        let unwritten = if bytes.ends_with(b"\n") { "" } else { "\n" }.into();
        let journal = JournalFile { path: path.into(), file, unwritten };
        Ok((Self { journal, can_append }, opened))
    }

    /// The file, to go on in; or the claim again, where the game must go on in another.
    pub fn into_journal(self) -> Result<JournalFile, Self> {
        if self.can_append { Ok(self.journal) } else { Err(self) }
    }
}

/// Moves a saved game, unless it is in play. It need not be sound.
pub fn move_unless_in_play(storage: &dyn Storage, path: &Path, to: &Path) -> io::Result<()> {
    let _held = storage.hold(path).map_err(|error| match error.kind() {
        ErrorKind::ResourceBusy => io::Error::other("it is open in another game"),
        _ => error,
    })?;
    storage.rename(path, to)
}
