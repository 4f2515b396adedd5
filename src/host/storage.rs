//! Named bytes that outlast the game: files, or a browser's keys and values.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::content::Files;
use crate::text::decode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A device or a pipe.
    Other,
}

/// What is known of an entry without reading it.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub kind: Kind,
    pub size: u64,
    /// When it last changed, since 1970.
    pub changed: Duration,
    pub is_read_only: bool,
}

/// What a replaced file must outlast.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlasts {
    AKill,
    APowerCut,
}

/// The sole right to add to one file, until this is dropped.
pub trait Held: Send + Sync {
    fn is_writable(&self) -> bool;

    /// Adds all of the bytes or none, so that they outlast a kill.
    fn add(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Waits until what was added would outlast a power cut.
    fn force(&mut self) -> io::Result<()>;
}

/// Where a player's files are kept. The methods with bodies matter only to a file system.
pub trait Storage: Files + Send + Sync {
    fn facts(&self, path: &Path) -> io::Result<Facts>;

    /// What is directly in a folder, in any order. A missing folder has nothing.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Adds to a file, or begins it, in one write that outlasts a power cut.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The file is the old one or the new one, whenever the writing stops. A link stays a link.
    fn replace(&self, path: &Path, bytes: &[u8], outlasts: Outlasts) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Begins a file and holds it. It never takes the place of another.
    fn create(&self, path: &Path) -> io::Result<Box<dyn Held>>;

    /// Holds a file that exists. The error is `ResourceBusy` while another game does.
    fn hold(&self, path: &Path) -> io::Result<Box<dyn Held>>;

    /// Makes other games wait to change this file, until the result is dropped.
    fn lock(&self, _path: &Path) -> Option<Box<dyn Any>> {
        None
    }

    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A name that holds wherever the game is started.
    fn full_name(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }

    /// The one name of an entry that exists, with links followed.
    fn real_name(&self, path: &Path) -> io::Result<PathBuf> {
        self.facts(path).map(|_| path.into())
    }

    /// Those that any scenario may read from, besides its own.
    fn open_folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Removes what a kill in the middle of [`Self::replace`] left beside this file.
    fn sweep_beside(&self, _path: &Path) {}
}

impl<T: Storage> Files for T {
    fn read(&self, path: &Path, limit: u64) -> Result<String, String> {
        decode(&(self as &dyn Storage).bytes(path, limit)?)
    }

    fn trespass(&self, opened: &Path, path: &Path) -> Option<PathBuf> {
        let real = |path: &Path| self.real_name(path).ok();
        let target = real(path)?;
        let own = match self.facts(opened).ok().map(|facts| facts.kind) {
            Some(Kind::Folder) => [real(opened), None],
            // A file that is opened through a link has two folders.
            _ => [
                real(&opened.with_file_name(".")),
                real(opened).and_then(|file| Some(file.parent()?.to_owned())),
            ],
        };
        let open = self.open_folders().into_iter().map(|folder| real(&folder));
        let mut allowed = own.into_iter().chain(open).flatten();
        (!allowed.any(|folder| target.starts_with(folder))).then_some(target)
    }
}

/// Errors that are strings are causes, without the path.
impl dyn Storage + '_ {
    /// `None` if there is no such entry.
    pub fn kind(&self, path: &Path) -> Option<Kind> {
        self.facts(path).ok().map(|facts| facts.kind)
    }

    pub fn has(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    /// Refuses what is not an ordinary file.
    pub fn size_of_file(&self, path: &Path) -> Result<u64, String> {
        let facts = self.facts(path).map_err(unreadable)?;
        match facts.kind {
            Kind::File => Ok(facts.size),
            Kind::Folder => Err("it is a folder, not a file".into()),
            // Opening a pipe that nobody writes to would wait for ever.
            Kind::Other => Err("it is a device or a pipe, not an ordinary file".into()),
        }
    }

    /// Reads a file of at most `limit` bytes, refusing a larger one before reading it.
    pub fn bytes(&self, path: &Path, limit: u64) -> Result<Vec<u8>, String> {
        let too_large = || format!("it is larger than the limit of {} MB", limit >> 20);
        if self.size_of_file(path)? > limit {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        self.open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
    }

    /// The files of a folder that have this extension, by name.
    pub fn files_in(&self, folder: &Path, extension: &str) -> Vec<PathBuf> {
        let mut files = self.list(folder);
        files
            .retain(|path| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension)));
        files.sort();
        files
    }

    /// Whether it is certain that there is no such entry, and not only that it cannot be reached.
    pub fn lacks(&self, path: &Path) -> bool {
        self.facts(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }
}

pub fn unreadable(error: io::Error) -> String {
    format!("it cannot be read: {error}")
}
