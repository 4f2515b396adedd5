//! Storage and a host with no machine behind them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use super::{Facts, Held, Host, Kind, Outlasts, Storage, Time};

/// Keys and values. A folder is any beginning of a key.
#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, Entry>>);

#[derive(Default)]
struct Entry {
    value: Arc<Mutex<Value>>,
    holder: Weak<()>,
}

#[derive(Default)]
struct Value {
    bytes: Vec<u8>,
    changed: Duration,
}

struct HeldValue {
    value: Arc<Mutex<Value>>,
    _holder: Arc<()>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Value {
    /// With no clock, a count of all changes tells which came last.
    fn add(&mut self, bytes: &[u8]) {
        static CHANGES: AtomicU32 = AtomicU32::new(0);
        self.bytes.extend(bytes);
        self.changed = Duration::from_nanos(CHANGES.fetch_add(1, Ordering::Relaxed).into());
    }
}

#[cfg(not(feature = "native"))]
impl Memory {
    /// Every key, and when its value last changed.
    pub fn changed(&self) -> BTreeMap<PathBuf, Duration> {
        locked(&self.0)
            .iter()
            .map(|(key, entry)| (key.clone(), locked(&entry.value).changed))
            .collect()
    }

    /// The keys that a game or an editor holds.
    pub fn held(&self) -> Vec<PathBuf> {
        let entries = locked(&self.0);
        entries
            .iter()
            .filter(|(_, it)| it.holder.strong_count() > 0)
            .map(|it| it.0.clone())
            .collect()
    }
}

impl Held for HeldValue {
    fn is_writable(&self) -> bool {
        true
    }

    fn add(&mut self, bytes: &[u8]) -> io::Result<()> {
        locked(&self.value).add(bytes);
        Ok(())
    }

    fn force(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Storage for Memory {
    fn facts(&self, path: &Path) -> io::Result<Facts> {
        let entries = locked(&self.0);
        let (key, entry) =
            entries.iter().find(|(key, _)| key.starts_with(path)).ok_or(ErrorKind::NotFound)?;
        let kind = if key == path { Kind::File } else { Kind::Folder };
        let value = locked(&entry.value);
        Ok(Facts {
            kind,
            size: value.bytes.len() as u64,
            changed: value.changed,
            is_read_only: false,
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let child =
            |key: &PathBuf| Some(folder.join(key.strip_prefix(folder).ok()?.iter().next()?));
        let children: BTreeSet<PathBuf> = locked(&self.0).keys().filter_map(child).collect();
        children.into_iter().collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes =
            locked(&locked(&self.0).get(path).ok_or(ErrorKind::NotFound)?.value).bytes.clone();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        locked(&locked(&self.0).entry(path.into()).or_default().value).add(bytes);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8], _: Outlasts) -> io::Result<()> {
        let entry = Entry::default();
        locked(&entry.value).add(bytes);
        locked(&self.0).insert(path.into(), entry);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut entries = locked(&self.0);
        let entry = entries.remove(from).ok_or(ErrorKind::NotFound)?;
        entries.insert(to.into(), entry);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        locked(&self.0).remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Held>> {
        if self.facts(path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.append(path, &[])?;
        self.hold(path)
    }

    fn hold(&self, path: &Path) -> io::Result<Box<dyn Held>> {
        let mut entries = locked(&self.0);
        let entry = entries.get_mut(path).ok_or(ErrorKind::NotFound)?;
        if entry.holder.strong_count() > 0 {
            return Err(ErrorKind::ResourceBusy.into());
        }
        let holder = Arc::new(());
        entry.holder = Arc::downgrade(&holder);
        Ok(Box::new(HeldValue { value: Arc::clone(&entry.value), _holder: holder }))
    }
}

/// A host without threads, whose clocks stand at Christmas 2026, and whose chance only counts.
#[derive(Default)]
pub struct StillHost(AtomicU32);

impl Host for StillHost {
    fn now(&self) -> Time {
        Time::default()
    }

    fn unix_time(&self) -> u64 {
        1_798_156_800
    }

    fn random(&self) -> u32 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }

    fn work(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}
