//! The levels that the player has solved: one JSON line for each win, only ever added to.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::Home;
use crate::site::{Site, Walk};
use crate::text::{clean_line, counted};

const VERSION: u32 = 1;

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Win {
    version: u32,
    /// The site's signature, in hexadecimal.
    level: String,
    moves: u32,
    pushes: u32,
    /// Seconds since 1970.
    at: u64,
    lurd: String,
}

/// The fewest moves and the fewest pushes, which may come from different wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: u32,
    pub pushes: u32,
    /// When it was last solved, in seconds since 1970.
    pub at: u64,
}

impl std::fmt::Display for Best {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&crate::words::site::effort(self.moves, self.pushes))
    }
}

/// The best of every level that has been solved.
#[derive(Default)]
pub(super) struct Solved {
    bests: HashMap<String, Best>,
    /// What could not be read.
    pub trouble: Option<String>,
}

impl Solved {
    pub fn load(home: &Home) -> Self {
        let mut solved = Self::default();
        let path = home.solved();
        let fault = match File::open(&path).and_then(|file| solved.take_lines(file)) {
            Ok(0) => None,
            Ok(skipped) => {
                Some(format!("skipped {} that this version cannot read", counted(skipped, "line")))
            }
            Err(error) => (error.kind() != ErrorKind::NotFound).then(|| error.to_string()),
        };
        solved.trouble = fault.map(|fault| clean_line(&format!("{}: {fault}.", path.display())));
        solved
    }

    /// Gives how many were skipped.
    fn take_lines(&mut self, file: File) -> io::Result<usize> {
        let mut skipped = 0;
        for line in BufReader::new(file).split(b'\n') {
            let line = line?;
            let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line).trim_ascii();
            match serde_json::from_slice(line) {
                Ok(Win { version: VERSION, level, moves, pushes, at, .. }) => {
                    let best = self.bests.entry(level).or_insert(Best { moves, pushes, at });
                    best.moves = best.moves.min(moves);
                    best.pushes = best.pushes.min(pushes);
                    best.at = best.at.max(at);
                }
                _ => skipped += usize::from(!line.is_empty()),
            }
        }
        Ok(skipped)
    }

    pub fn best(&self, site: &Site) -> Option<Best> {
        if self.bests.is_empty() { None } else { self.bests.get(&name_of(site)).copied() }
    }

    pub fn enter(home: &Home, walk: &Walk) -> io::Result<()> {
        let win = Win {
            version: VERSION,
            level: name_of(walk.site()),
            moves: walk.moves(),
            pushes: walk.pushes(),
            at: seconds(SystemTime::now()),
            lurd: walk.lurd(),
        };
        let path = home.solved();
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = OpenOptions::new().create(true).append(true).open(&path)?;
        // One write, which begins a line of its own even after a line that was cut short.
        file.write_all(format!("\n{}\n", serde_json::to_string(&win)?).as_bytes())?;
        super::disk::force(&file)?;
        super::disk::force_name(&path);
        Ok(())
    }
}

fn name_of(site: &Site) -> String {
    format!("{:016x}", site.signature())
}

pub(super) fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

#[test]
fn the_best_of_each_measure_is_kept_and_damage_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let site = crate::site::read("test", "#####\n#@$.#\n#####").unwrap().levels.remove(0).unwrap();
    let stored = "{\"version\":1,\"level\":\"3e86902c67049cf3\",\"moves\":9,\"pushes\":0,\"at\":5,\"lurd\":\"\"}\n\
        {\"version\":2}\n{\"version\":1,\"lev";
    fs::write(home.solved(), stored).unwrap();
    let mut walk = Walk::new(site.into());
    walk.step(crate::site::Direction::Right).unwrap();
    Solved::enter(&home, &walk).unwrap();
    let solved = Solved::load(&home);
    assert_eq!(solved.best(walk.site()).unwrap().to_string(), "1 move, 0 pushes");
    assert!(solved.trouble.unwrap().contains("skipped 2 lines"));
    assert!(fs::read_to_string(home.solved()).unwrap().starts_with(stored));
}
