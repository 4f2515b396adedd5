//! A file that is locked against a second game, and only ever added to.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::forcer::Forcer;
use super::{force, force_name};
use crate::host::Held;

pub struct HeldFile {
    path: PathBuf,
    file: File,
    /// How long the file is with only whole additions in it.
    length: u64,
    is_writable: bool,
    /// Begun by the first addition.
    forcer: Option<Forcer>,
}

impl HeldFile {
    /// Never replaces a file. A device such as `/dev/null` holds nothing to replace.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = sole_writer().create_new(!is_device(path)).open(path)?;
        // Where the file system has no locks, saving matters more than locking.
        lock(&file);
        Ok(Self { path: path.into(), file, length: 0, is_writable: true, forcer: None })
    }

    /// A file that cannot be written is held all the same.
    pub fn open(path: &Path) -> io::Result<Self> {
        let writable = sole_writer().open(path);
        let is_taken = writable.as_ref().is_err_and(has_another_writer);
        let is_writable = writable.is_ok();
        let file = writable.or_else(|_| File::open(path))?;
        if is_taken || !lock(&file) {
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(Self {
            path: path.into(),
            length: file.metadata()?.len(),
            file,
            is_writable,
            forcer: None,
        })
    }
}

impl Held for HeldFile {
    fn is_writable(&self) -> bool {
        self.is_writable
    }

    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        // Not opened for appending, so that a line cut short can be written over. A device may not seek.
        let _ = self.file.seek(SeekFrom::Start(self.length));
        self.file.write_all(bytes).inspect_err(|_| _ = self.file.set_len(self.length))?;
        self.length += bytes.len() as u64;
        if self.forcer.is_none() {
            self.forcer = Forcer::of(&self.file, &self.path).ok();
        }
        self.forcer.iter().for_each(Forcer::ask);
        Ok(())
    }

    fn force(&mut self) -> io::Result<()> {
        if !is_device(&self.path) {
            force(&self.file)?;
            force_name(&self.path);
        }
        Ok(())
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
