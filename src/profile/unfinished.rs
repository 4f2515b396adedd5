//! The games that are saved and not yet over.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::Home;
use super::collection::main_file;
use super::journal::move_unless_in_play;
use super::saves::{continuation_of, file_name, is_taken, place_among_replays};
use crate::content::{ACADEMY, Mode, Problem, stated_name};
use crate::host::Storage;
use crate::record::{EXTENSION, Record};
use crate::today::Puzzles;

/// Saves larger than this are listed by name alone, so that the title screen never waits.
const LARGEST_PEEK: u64 = 1 << 20;

/// An unfinished game, as the title screen lists it.
#[derive(Clone, Debug)]
pub struct Save {
    pub path: PathBuf,
    /// What game it is, or why it cannot be read.
    pub summary: Result<String, Problem>,
    /// The name of the file that it is a game of, if it could be read.
    pub main: Option<String>,
}

impl Save {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// Takes it off the list by moving it among the replays, and tells where it now is.
    pub fn put_away(&self, home: &Home) -> io::Result<PathBuf> {
        let replay = place_among_replays(home, self.name())?;
        move_unless_in_play(home.storage(), &self.path, &replay).map(|()| replay)
    }

    /// The files of up to `most` of them, the latest first.
    pub fn paths(home: &Home, most: usize) -> Vec<PathBuf> {
        let mut paths = home.storage().files_in(&home.saves(), EXTENSION);
        paths.sort_by_cached_key(|path| {
            Reverse(home.storage().facts(path).ok().map(|facts| facts.changed))
        });
        paths
            .into_iter()
            .filter(|path| !is_taken(home, &continuation_of(path)))
            .take(most)
            .collect()
    }

    /// The same, each read for what it is.
    pub fn list(home: &Home, most: usize) -> Vec<Self> {
        let save = |path: PathBuf| {
            let record = peek(home.storage(), &path);
            let main = record.iter().flatten().next().map(|record| record.main.clone());
            let summary = record.map(|record| record.as_ref().map_or(file_name(&path), describe));
            Self {
                main,
                summary: summary.map_err(|problem| problem.in_file(&path.display().to_string())),
                path,
            }
        };
        Self::paths(home, most).into_iter().map(save).collect()
    }
}

/// `None` for a file that is too large to read in passing.
pub(super) fn peek(storage: &dyn Storage, path: &Path) -> Result<Option<Record>, Problem> {
    if storage.facts(path).is_ok_and(|facts| facts.size > LARGEST_PEEK) {
        return Ok(None);
    }
    Record::read(&storage.read(path, LARGEST_PEEK).map_err(Problem::new)?).map(Some)
}

/// The captain comes last, where a narrow list cuts it off.
fn describe(record: &Record) -> String {
    let main = main_file(&record.files, &record.main);
    let name = stated_name(record.mode, &record.main, main.map_or("", |file| &file.text));
    let progress = match record.mode {
        _ if let Some(Puzzles { day, board }) = Puzzles::named(&record.main) => {
            return format!("Puzzle {} of {day}", board.unwrap_or(record.chapter() + 1));
        }
        Mode::Site(1) => return name,
        Mode::Site(level) => return format!("{name}, level {level}"),
        Mode::Campaign if record.main == ACADEMY => {
            return format!("{name}, lesson {}", record.chapter().saturating_add(1));
        }
        Mode::Campaign => format!("chapter {}", record.chapter().saturating_add(1)),
        Mode::Scenario => format!("turn {}", record.turn()),
    };
    format!("{name}, {progress}, {}: {}", record.difficulty, record.header.captain)
}
