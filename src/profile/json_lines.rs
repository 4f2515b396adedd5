//! Files of one JSON object to a line, which are only ever added to.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Storage, unreadable};
use crate::text::decode;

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
        // A crash can leave zeros amid the lines, which must not hide the rest.
        let text = decode(&piece).unwrap_or_else(|_| String::from_utf8_lossy(&piece).into());
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            match serde_json::from_str::<T>(line) {
                Ok(entry) if entry.version() == T::VERSION => take(entry),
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
    storage.append(path, &encoded_like(&start, &line))
}

/// Text to add to a file that begins with `start`, in UTF-16 if an editor has saved it so.
fn encoded_like(start: &[u8], text: &str) -> Vec<u8> {
    let unit = match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => u16::to_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => u16::to_be_bytes,
        _ => return text.into(),
    };
    text.encode_utf16().flat_map(unit).collect()
}
