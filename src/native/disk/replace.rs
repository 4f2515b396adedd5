//! Replacing a file so that it is the old one or the new one, whenever the writing stops.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::{folder_of, force, force_name, make_folders};
use crate::host::Outlasts;

/// Names the file that is written beside the real one, and then takes its place.
const UNFINISHED: &str = ".galactic-conquest-unfinished-";
/// No other window can still be writing one that is this old.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// The file keeps its mode.
pub(super) fn replace(path: &Path, bytes: &[u8], outlasts: Outlasts) -> io::Result<()> {
    let folder = folder_of(path);
    make_folders(folder)?;
    // Made as any other file is, and not private as a temporary one would be.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
    if let Ok(facts) = fs::metadata(path) {
        // Not every file system has modes.
        let _ = file.as_file().set_permissions(facts.permissions());
    }
    file.write_all(bytes)?;
    if outlasts == Outlasts::APowerCut {
        force(file.as_file())?;
    }
    file.persist(path)?;
    if outlasts == Outlasts::APowerCut {
        force_name(path);
    }
    Ok(())
}

/// Removes what a kill in the middle of [`replace`] left beside this file.
pub(super) fn sweep_beside(path: &Path) {
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && age().is_some_and(|age| age > ABANDONED_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[test]
fn a_sweep_takes_only_our_own_old_leftovers() {
    let folder = tempfile::tempdir().unwrap();
    let long_ago = std::time::SystemTime::now() - 2 * ABANDONED_AFTER;
    let [old, fresh, theirs] = [&format!("{UNFINISHED}a"), &format!("{UNFINISHED}b"), ".tmp1"]
        .map(|name| folder.path().join(name));
    File::create(&fresh).unwrap();
    for path in [&old, &theirs] {
        File::create(path).unwrap().set_modified(long_ago).unwrap();
    }
    sweep_beside(&folder.path().join("site.lvl"));
    assert_eq!([old, fresh, theirs].map(|path| path.exists()), [false, true, true]);
}
