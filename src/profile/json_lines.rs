//! Files of one JSON object to a line, which are only ever added to.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Storage, unreadable};
use crate::text::{decode, encode, wide_encoding};

/// A file is read in pieces of about this size, so no size is too large.
pub(super) const PIECE: u64 = if cfg!(test) { 1 << 16 } else { 64 << 20 };

/// What one line holds.
pub(super) trait Line: Serialize + DeserializeOwned {
    /// The `version` that its lines state, if they state one.
    const VERSION: Option<u32> = None;

    fn version(&self) -> Option<u32> {
        None
    }
}

/// How many lines could not be read.
#[derive(Clone, Copy, Default)]
pub(super) struct Skipped {
    pub damaged: usize,
    pub newer: usize,
}

/// Hands over each line of a file. A missing file has none. The error is a cause, without the path.
pub(super) fn read<T: Line>(
    storage: &dyn Storage,
    path: &Path,
    mut take: impl FnMut(T),
) -> Result<Skipped, String> {
    let mut skipped = Skipped::default();
    if !storage.has(path) {
        return Ok(skipped);
    }
    storage.size_of_file(path)?;
    let mut file = BufReader::new(storage.open(path).map_err(unreadable)?);
    loop {
        let mut piece = Vec::new();
        let read = file.by_ref().take(PIECE).read_to_end(&mut piece);
        read.and_then(|_| file.by_ref().take(PIECE).read_until(b'\n', &mut piece))
            .map_err(unreadable)?;
        if piece.is_empty() {
            return Ok(skipped);
        }
        // Each line is decoded alone, so that a damaged one cannot garble the rest.
        let piece = match wide_encoding(&piece) {
            Some(encoding) => encoding.decode(&piece).0.into_owned().into_bytes(),
            None => piece,
        };
        for line in piece.split(|byte| b"\r\n".contains(byte)).map(decode) {
            let Ok(line) = &line else {
                skipped.damaged += 1;
                continue;
            };
            match serde_json::from_str::<T>(line) {
                Ok(entry) if entry.version() == T::VERSION => take(entry),
                _ if line.trim().is_empty() => {}
                _ if T::VERSION.is_some_and(|ours| is_newer(line, ours)) => skipped.newer += 1,
                _ => skipped.damaged += 1,
            }
        }
    }
}

fn is_newer(line: &str, ours: u32) -> bool {
    let object = serde_json::from_str::<serde_json::Value>(line).unwrap_or_default();
    object["version"].as_u64().is_some_and(|its| its > ours.into())
}

pub(super) fn append(storage: &dyn Storage, path: &Path, entry: &impl Line) -> io::Result<()> {
    // One write, which begins a line of its own even after a line that was cut short.
    let line = format!("\n{}\n", serde_json::to_string(entry)?);
    let mut start = Vec::new();
    if storage.size_of_file(path).is_ok() {
        // A file that cannot be read may still be added to.
        let _ = storage.open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    }
    // A text editor may have saved it as UTF-16.
    storage.append(path, &encode(&line, wide_encoding(&start).unwrap_or(encoding_rs::UTF_8)))
}
