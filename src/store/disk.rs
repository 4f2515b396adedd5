//! Reading files, within limits.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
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

pub(super) fn unreadable(error: io::Error) -> String {
    format!("it cannot be read: {error}")
}

/// Refuses what is not an ordinary file.
pub(super) fn size_of_file(path: &Path) -> Result<u64, String> {
    let facts = std::fs::metadata(path).map_err(unreadable)?;
    if facts.is_dir() {
        return Err("it is a folder, not a file".into());
    }
    // Opening a pipe that nobody writes to would wait for ever.
    if !facts.is_file() {
        return Err("it is a device or a pipe, not an ordinary file".into());
    }
    Ok(facts.len())
}

/// Reads a file of at most `limit` bytes, refusing a larger one before reading it.
pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    let too_large = || format!("it is larger than the limit of {} MB", limit >> 20);
    if size_of_file(path)? > limit {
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

/// Waits until what was written would outlast a power cut, where the file can promise that.
pub(super) fn force(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// The same for a file's entry in its folder. Not every system can, or needs to.
pub(super) fn force_name(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}

/// Text to add to a file that begins with `start`, in UTF-16 if an editor has saved it so.
pub(super) fn encoded_like(start: &[u8], text: &str) -> Vec<u8> {
    let unit = match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => u16::to_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => u16::to_be_bytes,
        _ => return text.into(),
    };
    text.encode_utf16().flat_map(unit).collect()
}
