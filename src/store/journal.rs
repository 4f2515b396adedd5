//! A record's file, locked against a second game and only ever added to.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::read_bytes;
use crate::content::Problem;
use crate::record::{Journal, LARGEST_RECORD, Opened, Record};
use crate::text;

/// A record's open file.
pub struct JournalFile {
    path: PathBuf,
    file: File,
    /// How long the file is with only whole lines in it.
    length: u64,
    /// What a full disk would not take. It is tried again with every order.
    unwritten: String,
}

impl JournalFile {
    /// Never replaces a file. A device such as `/dev/null` holds nothing to replace.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = OpenOptions::new().write(true).create_new(!is_device(path)).open(path)?;
        // Where the file system has no locks, saving matters more than locking.
        let _ = file.try_lock();
        Ok(Self { path: path.into(), file, length: 0, unwritten: String::new() })
    }
}

impl Journal for JournalFile {
    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.unwritten.push_str(lines);
        // Not opened for appending, which on Windows rules out locking. A device may not seek.
        let _ = self.file.seek(SeekFrom::Start(self.length));
        if let Err(error) = self.file.write_all(self.unwritten.as_bytes()) {
            let _ = self.file.set_len(self.length);
            return Err(format!("{}: {error}", self.path.display()));
        }
        self.length += self.unwritten.len() as u64;
        self.unwritten.clear();
        Ok(())
    }

    fn is_up_to_date(&self) -> bool {
        self.unwritten.trim().is_empty()
    }
}

#[cfg(unix)]
fn is_device(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata(path).is_ok_and(|facts| facts.file_type().is_char_device())
}

#[cfg(not(unix))]
fn is_device(_: &Path) -> bool {
    false
}

/// The sole right to play on from a saved game, held until this is dropped.
pub struct Claim {
    journal: JournalFile,
    can_append: bool,
}

impl Claim {
    pub fn take(path: &Path) -> Result<(Self, Opened), Problem> {
        Self::open(path).map_err(|problem| problem.in_file(&path.display().to_string()))
    }

    fn open(path: &Path) -> Result<(Self, Opened), Problem> {
        let bytes = read_bytes(path, LARGEST_RECORD).map_err(Problem::new)?;
        let writable = OpenOptions::new().write(true).open(path);
        let is_writable = writable.is_ok();
        let file = (writable.or_else(|_| File::open(path)))
            .map_err(|error| Problem::new(format!("it cannot be read: {error}")))?;
        let length = bytes.len() as u64;
        let is_locked = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if is_locked || file.metadata().is_ok_and(|facts| facts.len() != length) {
            return Err(
                Problem::new("it is already open in another game").suggest("Leave that one first.")
            );
        }
        let opened = Record::read(&text::decode(&bytes).map_err(Problem::new)?)?.play()?;
        // Lines added to a cut record, or to one saved as UTF-16, would spoil it.
        let is_plain = !bytes.contains(&0) && !bytes.ends_with(&[0x1A]);
        let can_append = is_writable && is_plain && opened.notice.is_none();
        let unwritten = if bytes.ends_with(b"\n") { "" } else { "\n" }.into();
        let journal = JournalFile { path: path.into(), file, length, unwritten };
        Ok((Self { journal, can_append }, opened))
    }

    /// The file, to go on in; or the claim again, where the game must go on in another.
    pub fn into_journal(self) -> Result<JournalFile, Self> {
        if self.can_append { Ok(self.journal) } else { Err(self) }
    }
}
