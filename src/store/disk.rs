//! Reading files, within limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::content::{Files, Problem};
use crate::record::{LARGEST_RECORD, Opened, Record};
use crate::text::decode;

/// The machine's own files.
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, limit: u64) -> Result<String, String> {
        read_file(path, limit)
    }
}

/// Reads a text file of at most `limit` bytes. The error is a cause, without the path.
pub fn read_file(path: &Path, limit: u64) -> Result<String, String> {
    decode(&read_bytes(path, limit)?)
}

/// Reads a file of at most `limit` bytes, refusing a larger one before reading it.
pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error: std::io::Error| format!("it cannot be read: {error}");
    let too_large = || format!("it is larger than the limit of {} MB", limit >> 20);
    let facts = std::fs::metadata(path).map_err(unreadable)?;
    if facts.is_dir() {
        return Err("it is a folder, not a file".into());
    }
    // Opening a pipe that nobody writes to would wait for ever.
    if !facts.is_file() {
        return Err("it is a device or a pipe, not an ordinary file".into());
    }
    if facts.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a record and plays it back.
pub fn open_record(path: &Path) -> Result<Opened, Problem> {
    let text = read_file(path, LARGEST_RECORD).map_err(Problem::new);
    let opened = text.and_then(|text| Record::read(&text)?.play());
    opened.map_err(|problem| problem.in_file(&path.display().to_string()))
}
