//! The levels that the player has solved: one JSON line for each win, only ever added to.

use std::collections::HashMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::Home;
use super::json_lines::{self, Line};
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

impl Line for Win {
    const VERSION: Option<u32> = Some(VERSION);

    fn version(&self) -> Option<u32> {
        Some(self.version)
    }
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
        let read = json_lines::read(home.storage(), &path, |win| solved.take(win));
        let fault = match read.map(|skipped| skipped.damaged + skipped.newer) {
            Ok(0) => None,
            Ok(skipped) => {
                Some(format!("skipped {} that this version cannot read", counted(skipped, "line")))
            }
            Err(cause) => Some(cause),
        };
        solved.trouble = fault.map(|fault| clean_line(&format!("{}: {fault}.", path.display())));
        solved
    }

    fn take(&mut self, Win { level, moves, pushes, at, .. }: Win) {
        let best = self.bests.entry(level).or_insert(Best { moves, pushes, at });
        best.moves = best.moves.min(moves);
        best.pushes = best.pushes.min(pushes);
        best.at = best.at.max(at);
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
            at: home.host.unix_time(),
            lurd: walk.lurd(),
        };
        json_lines::append(home.storage(), &home.solved(), &win)
    }
}

fn name_of(site: &Site) -> String {
    format!("{:016x}", site.signature())
}

#[test]
fn the_best_of_each_measure_is_kept_and_damage_is_left_as_it_is() {
    let home = Home::in_memory();
    let site = crate::site::read("test", "#####\n#@$.#\n#####").unwrap().levels.remove(0).unwrap();
    let stored = "{\"version\":1,\"level\":\"3e86902c67049cf3\",\"moves\":9,\"pushes\":0,\"at\":5,\"lurd\":\"\"}\n\
        {\"version\":2}\n{\"version\":1,\"lev";
    home.storage().append(&home.solved(), stored.as_bytes()).unwrap();
    let mut walk = Walk::new(site.into());
    walk.step(crate::site::Direction::Right).unwrap();
    Solved::enter(&home, &walk).unwrap();
    let solved = Solved::load(&home);
    assert_eq!(solved.best(walk.site()).unwrap().to_string(), "1 move, 0 pushes");
    assert!(solved.trouble.unwrap().contains("skipped 2 lines"));
    assert!(home.storage().read(&home.solved(), 1 << 20).unwrap().starts_with(stored));
}
