//! All that a player has, as one file that a browser and a terminal both write and read.

mod merge;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use merge::Merge;
use serde::{Deserialize, Serialize};

use super::drafts::Draft;
use super::{Home, SITE_EXTENSIONS};
use crate::content::Problem;
use crate::host::Kind;
use crate::record::{EXTENSION, LARGEST_RECORD};
use crate::text::decode;

pub const LARGEST_EXPORT: u64 = 512 << 20;
const MAGIC: &str = "galactic_conquest_export";
const VERSION: u32 = 1;
/// Of folders within the player's scenarios, which may be links in a ring.
const DEEPEST: usize = 4;

#[derive(Serialize, Deserialize)]
struct Bundle {
    galactic_conquest_export: u32,
    /// The oldest first.
    files: Vec<Packed>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    /// As it is in a home that is one folder, with `/` between the parts.
    name: String,
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Contents {
    Text(String),
    /// Of a file that is not UTF-8.
    Bytes(Vec<u8>),
}

impl Contents {
    fn of(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(|other| Self::Bytes(other.into_bytes()), Self::Text)
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// The file to carry.
pub struct Export {
    /// A name for it, with today's date.
    pub name: String,
    pub text: String,
    pub file_count: usize,
    /// What could not be read.
    pub left_out: Vec<Problem>,
}

impl Export {
    pub fn of(home: &Home) -> Self {
        let storage = home.storage();
        let mut paths = named_files(home);
        paths.sort_by_cached_key(|(_, path)| storage.facts(path).ok().map(|facts| facts.changed));
        let (mut files, mut left_out) = (Vec::new(), Vec::new());
        for (name, path) in paths {
            match storage.bytes(&path, LARGEST_RECORD) {
                Ok(bytes) => files.push(Packed { name, contents: Contents::of(bytes) }),
                Err(cause) => left_out.push(Problem::new(cause).in_file(&path.to_string_lossy())),
            }
        }
        let drafts: Vec<_> = Draft::all(home).collect();
        files.extend(drafts.into_iter().rev().map(|(path, draft)| pack_draft(home, &path, draft)));
        let file_count = files.len();
        let bundle = Bundle { galactic_conquest_export: VERSION, files };
        let text = serde_json::to_string(&bundle).unwrap_or_default() + "\n";
        Self {
            name: format!("galactic-conquest-{}.json", home.today()),
            text,
            file_count,
            left_out,
        }
    }

    /// Whether a file is meant as one, even if it is damaged.
    pub fn is_one(text: &str) -> bool {
        let within = text.trim_start().strip_prefix('{');
        within.is_some_and(|within| within.contains(&format!("\"{MAGIC}\"")))
    }
}

impl Bundle {
    fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let text = decode(bytes).map_err(Problem::new)?;
        if !Export::is_one(&text) {
            return Err(Problem::new("it is not a file that Galactic Conquest has exported"));
        }
        #[derive(Deserialize)]
        struct Head {
            galactic_conquest_export: u32,
        }
        let damaged = |error| Problem::new(format!("it is damaged or cut short: {error}"));
        match serde_json::from_str::<Head>(&text).map_err(damaged)?.galactic_conquest_export {
            VERSION => serde_json::from_str(&text).map_err(damaged),
            other => Err(Problem::new(format!("it is of format {other}, and not {VERSION}"))
                .suggest("Import it with a newer version of the game.")),
        }
    }
}

/// Where the scores are, and every other file of JSON lines.
fn data_folder(home: &Home) -> PathBuf {
    home.scores().parent().map(Path::to_owned).unwrap_or_default()
}

fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// All but the drafts, each with its name in an export.
fn named_files(home: &Home) -> Vec<(String, PathBuf)> {
    let (storage, data) = (home.storage(), data_folder(home));
    let mut paths = storage.files_in(&data, "jsonl");
    paths.extend(
        [home.saves(), home.replays()].iter().flat_map(|it| storage.files_in(it, EXTENSION)),
    );
    let mut folders = vec![home.scenarios()];
    for _ in 0..=DEEPEST {
        for extension in ["toml", "txt"].iter().chain(&SITE_EXTENSIONS) {
            paths.extend(folders.iter().flat_map(|folder| storage.files_in(folder, extension)));
        }
        folders = folders.iter().flat_map(|folder| storage.list(folder)).collect();
        folders.retain(|path| storage.kind(path) == Some(Kind::Folder));
    }
    let named = |path: PathBuf| Some((with_slashes(path.strip_prefix(&data).ok()?), path));
    let options = storage.has(&home.options()).then(|| ("options.toml".into(), home.options()));
    let is_shown = |(name, _): &(String, _)| !name.split('/').any(|part| part.starts_with('.'));
    paths.into_iter().filter_map(named).filter(is_shown).chain(options).collect()
}

/// Its file is named as seen from the player's scenarios, where it will be on the other side.
fn pack_draft(home: &Home, path: &Path, mut draft: Draft) -> Packed {
    let (file, shelf) = (PathBuf::from(&draft.path), home.scenarios());
    let storage = home.storage();
    let mut shelves = [storage.real_name(&shelf), storage.full_name(&shelf)].into_iter().flatten();
    let within = shelves.find_map(|shelf| file.strip_prefix(shelf).ok());
    draft.path = with_slashes(within.unwrap_or(file.file_name().unwrap_or_default().as_ref()));
    let name = format!("drafts/{}", path.file_name().unwrap_or_default().to_string_lossy());
    Packed { name, contents: Contents::Text(serde_json::to_string(&draft).unwrap_or_default()) }
}
