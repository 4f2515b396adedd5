//! Forcing a file to the disk after each addition, without making the game wait for it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use super::force_name;

/// A thread that does one slow thing whenever it has been asked to since it last began.
pub(super) struct Forcer(Option<(SyncSender<()>, JoinHandle<()>)>);

impl Forcer {
    /// Failures go unsaid here. The file is forced once more when the game ends.
    pub fn of(file: &File, path: &Path) -> io::Result<Self> {
        let (file, mut unforced_name) = (file.try_clone()?, Some(path.to_owned()));
        Self::doing(move || {
            let _ = file.sync_data();
            unforced_name.take().into_iter().for_each(|path| force_name(&path));
        })
    }

    fn doing(mut force: impl FnMut() + Send + 'static) -> io::Result<Self> {
        let (asking, asked) = sync_channel(1);
        let thread = thread::Builder::new().spawn(move || asked.iter().for_each(|()| force()))?;
        Ok(Self(Some((asking, thread))))
    }

    pub fn ask(&self) {
        // A request that is still waiting serves for this one too.
        self.0.iter().for_each(|(asking, _)| _ = asking.try_send(()));
    }
}

impl Drop for Forcer {
    /// Waits, since the thread's handle shares the file's lock.
    fn drop(&mut self) {
        if let Some((asking, thread)) = self.0.take() {
            drop(asking);
            let _ = thread.join();
        }
    }
}

#[test]
fn the_last_addition_is_always_forced() {
    use std::sync::{Arc, Mutex};
    let (added, forced) = (Arc::new(Mutex::new(0)), Arc::new(Mutex::new(0)));
    let (from, to) = (added.clone(), forced.clone());
    let forcer = Forcer::doing(move || *to.lock().unwrap() = *from.lock().unwrap()).unwrap();
    for count in 1..=100 {
        *added.lock().unwrap() = count;
        forcer.ask();
    }
    drop(forcer);
    assert_eq!(*forced.lock().unwrap(), 100);
}
