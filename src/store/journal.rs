//! A record's file, locked against a second game and only ever added to.

use std::fs::{File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::{force, force_name, read_bytes, unreadable};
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
        let file = sole_writer().create_new(!is_device(path)).open(path)?;
        // Where the file system has no locks, saving matters more than locking.
        lock(&file);
        Ok(Self { path: path.into(), file, length: 0, unwritten: String::new() })
    }
}

impl Journal for JournalFile {
    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.unwritten.push_str(lines);
        // Not opened for appending, so that a line cut short can be written over. A device may not seek.
        let _ = self.file.seek(SeekFrom::Start(self.length));
        if let Err(error) = self.file.write_all(self.unwritten.as_bytes()) {
            let _ = self.file.set_len(self.length);
            return Err(format!("{}: {error}", self.path.display()));
        }
        self.length += self.unwritten.len() as u64;
        self.unwritten.clear();
        Ok(())
    }

    fn force(&mut self) -> Result<(), String> {
        if !self.is_up_to_date() {
            self.append("")?;
        }
        if !is_device(&self.path) {
            force(&self.file).map_err(|error| format!("{}: {error}", self.path.display()))?;
            force_name(&self.path);
        }
        Ok(())
    }

    fn is_up_to_date(&self) -> bool {
        self.unwritten.trim().is_empty()
    }
}

/// A lock on Windows would keep readers out too, so there a file is opened to exclude writers.
fn sole_writer() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(windows)]
    {
        const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_READ_AND_DELETE);
    }
    options
}

fn has_another_writer(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// False if another game holds the lock.
fn lock(file: &File) -> bool {
    cfg!(windows) || !matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock))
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

/// A saved game's file, locked for as long as this is kept, unless another game has it.
struct Opening {
    file: File,
    is_writable: bool,
    is_in_play: bool,
}

impl Opening {
    fn of(path: &Path) -> io::Result<Self> {
        let writable = sole_writer().open(path);
        let is_writable = writable.is_ok();
        let is_taken = writable.as_ref().is_err_and(has_another_writer);
        let file = writable.or_else(|_| File::open(path))?;
        Ok(Self { is_in_play: is_taken || !lock(&file), file, is_writable })
    }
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
        let Opening { file, is_writable, is_in_play } =
            Opening::of(path).map_err(unreadable).map_err(Problem::new)?;
        let length = bytes.len() as u64;
        if is_in_play || file.metadata().is_ok_and(|facts| facts.len() != length) {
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

/// Moves a saved game, unless it is in play. It need not be sound.
pub fn move_unless_in_play(path: &Path, to: &Path) -> io::Result<()> {
    let opening = Opening::of(path)?;
    if opening.is_in_play {
        return Err(io::Error::other("it is open in another game"));
    }
    std::fs::rename(path, to)
}
