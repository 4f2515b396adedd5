//! The machine's own files, as storage.

mod forcer;
mod held;
mod replace;

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use held::HeldFile;

use super::machine::find_home;
use crate::content::ALLOWING;
use crate::host::{Facts, Held, Kind, Outlasts, Storage};

/// A game that was stopped while it held a lock must not freeze this one.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(2);

pub struct Disk;

impl Storage for Disk {
    fn facts(&self, path: &Path) -> io::Result<Facts> {
        let facts = fs::metadata(path)?;
        let kind = match facts.file_type() {
            kind if kind.is_file() => Kind::File,
            kind if kind.is_dir() => Kind::Folder,
            _ => Kind::Other,
        };
        let changed = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Facts {
            kind,
            size: facts.len(),
            changed: changed.unwrap_or_default(),
            is_read_only: facts.permissions().readonly(),
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folders(folder_of(path))?;
        let mut file = File::options().create(true).append(true).open(path)?;
        file.write_all(bytes)?;
        force(&file)?;
        force_name(path);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8], outlasts: Outlasts) -> io::Result<()> {
        replace::replace(&behind_links(path)?, bytes, outlasts)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to).map(|()| force_name(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Held>> {
        Ok(Box::new(HeldFile::create(path)?))
    }

    fn hold(&self, path: &Path) -> io::Result<Box<dyn Held>> {
        Ok(Box::new(HeldFile::open(path)?))
    }

    /// The lock is a file of its own, since `path` may be replaced. Where none can be had, storing
    /// matters more.
    fn lock(&self, path: &Path) -> Option<Box<dyn Any>> {
        make_folders(folder_of(path)).ok()?;
        let name = format!(".{}.lock", path.file_stem()?.display());
        let file = File::create(path.with_file_name(name)).ok()?;
        let began = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && began.elapsed() < LONGEST_LOCK_WAIT
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        Some(Box::new(file))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        make_folders(folder)
    }

    fn full_name(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    fn real_name(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn open_folders(&self) -> Vec<PathBuf> {
        let allowed = std::env::var_os(ALLOWING).unwrap_or_default();
        let allowed = std::env::split_paths(&allowed).filter(|it| !it.as_os_str().is_empty());
        allowed.chain([find_home().scenarios()]).collect()
    }

    fn sweep_beside(&self, path: &Path) {
        replace::sweep_beside(path);
    }
}

/// Those that are missing are the player's alone, as the XDG specification asks.
fn make_folders(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Where a name leads, even if nothing is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links lead in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waits until what was written would outlast a power cut, where the file can promise that.
fn force(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// The same for a file's entry in its folder. Not every system can, or needs to.
fn force_name(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}
