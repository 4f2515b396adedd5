//! A career of Long Runs: one JSON line for each run that ends, and for each daily run that begins.
//!
//! The file is only ever added to, a line at a time under a lock, so neither a kill nor a second
//! game can lose what is in it. What is open and what has been met are worked out from the lines.

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk::{encoded_like, force};
use super::{Home, today};
use crate::content::run::Stat;
use crate::model::{Count, Difficulty, Outcome, Points};
use crate::record::Voyage;
use crate::text::{self, clean_line, counted};
use crate::words::run::ware_id;

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 256 << 20;

/// One line of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sortie {
    version: u32,
    /// The name of its save, which tells one attempt at a seed from another.
    game: String,
    pub date: String,
    pub seed: String,
    pub class: String,
    pub rank: usize,
    pub difficulty: Difficulty,
    pub is_daily: bool,
    /// `None` on the line that a daily run begins with.
    pub outcome: Option<Outcome>,
    pub galaxies: Count,
    pub score: Points,
    pub medals: Vec<String>,
    /// The classes whose deeds were done.
    pub classes: Vec<String>,
    /// The ids of the units faced and the wares carried.
    pub units: Vec<String>,
    pub wares: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    sorties: Vec<Sortie>,
    /// Says what could not be read.
    pub notice: Option<String>,
}

impl Sortie {
    /// `None` for anything but the built-in run, and for a branch.
    pub fn of(voyage: &Voyage, save: &Path) -> Option<Self> {
        let view = voyage.view();
        let progress =
            view.run().filter(|_| view.content.is_long_run() && !voyage.header.is_branch)?;
        let name = save.file_stem().unwrap_or_default().to_string_lossy();
        let mut sortie = Self {
            version: VERSION,
            game: name.trim_end_matches("-continued").into(),
            date: today(),
            seed: voyage.header.seed.to_string(),
            class: progress.class().id.clone(),
            rank: progress.run.rank,
            difficulty: view.content.difficulty,
            is_daily: view.content.commission.is_daily,
            outcome: view.outcome(),
            ..Self::default()
        };
        if sortie.outcome.is_some() {
            let chronicle = &progress.run.chronicle;
            let is_earned = |feat: &crate::content::run::Feat| feat.is_met(|stat| view.stat(stat));
            let classes = progress
                .rules
                .classes
                .iter()
                .filter(|it| it.earned_by.as_ref().is_some_and(is_earned));
            let wares: BTreeSet<&str> = (chronicle.wares.iter().copied().chain(progress.loadout()))
                .map(|ware| ware_id(progress, ware))
                .collect();
            sortie.galaxies = view.stat(Stat::Galaxies);
            sortie.score = view.score();
            sortie.medals = view.medals().map(|medal| medal.id.clone()).collect();
            sortie.classes = classes.map(|class| class.id.clone()).collect();
            sortie.units =
                chronicle.met.iter().map(|&unit| progress.tables[unit].id.clone()).collect();
            sortie.wares = wares.into_iter().map(str::to_owned).collect();
        }
        Some(sortie)
    }

    /// Whether two lines tell of the same moment of the same game.
    fn repeats(&self, other: &Self) -> bool {
        (&self.game, &self.seed, self.outcome, self.score)
            == (&other.game, &other.seed, other.outcome, other.score)
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

impl Career {
    pub fn load(home: &Home) -> Self {
        let path = home.career();
        let named = |cause: String| Some(clean_line(&format!("{}: {cause}.", path.display())));
        match super::read_file(&path, LARGEST_FILE) {
            Ok(text) => {
                let career = Self::read(&text);
                Self { notice: career.notice.clone().and_then(named), ..career }
            }
            Err(_) if !path.exists() => Self::default(),
            Err(cause) => Self { sorties: Vec::new(), notice: named(cause) },
        }
    }

    fn read(text: &str) -> Self {
        let mut sorties = Vec::new();
        let mut damaged = 0;
        let mut newer = 0;
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let version =
                || serde_json::from_str::<serde_json::Value>(line).ok()?["version"].as_u64();
            match serde_json::from_str::<Sortie>(line) {
                Ok(sortie) if sortie.version == VERSION => sorties.push(sortie),
                _ if version().is_some_and(|version| version > VERSION.into()) => newer += 1,
                _ => damaged += 1,
            }
        }
        let notice = match (newer, damaged) {
            (0, 0) => None,
            (0, _) => Some(format!(
                "{} could not be read, and is left as it is",
                counted(damaged, "damaged line")
            )),
            _ => Some(format!(
                "{} from a newer version of the game cannot be read",
                counted(newer, "line")
            )),
        };
        Self { sorties, notice }
    }

    /// Adds a line, unless it is there from an earlier try.
    pub(super) fn enter(home: &Home, sortie: &Sortie) -> io::Result<()> {
        let path = home.career();
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(&path)?;
        // Where the file system has no locks, saving matters more than locking.
        let _ = file.lock();
        let mut bytes = Vec::new();
        (&mut file).take(LARGEST_FILE).read_to_end(&mut bytes)?;
        let known = Self::read(
            &text::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into()),
        );
        if known.sorties.iter().any(|earlier| earlier.repeats(sortie)) {
            return Ok(());
        }
        let is_mid_line = bytes.last().is_some_and(|&last| last != b'\n');
        let line =
            format!("{}{}\n", if is_mid_line { "\n" } else { "" }, serde_json::to_string(sortie)?);
        io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
        file.write_all(&encoded_like(&bytes, &line))?;
        force(&file)
    }

    /// The runs that have ended, earliest first.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &Sortie> {
        self.sorties.iter().filter(|sortie| sortie.outcome.is_some())
    }

    /// As it stood before this run ended.
    pub fn before(&self, sortie: &Sortie) -> Self {
        let earlier = self.sorties.iter().take_while(|other| !other.repeats(sortie));
        Self { sorties: earlier.cloned().collect(), notice: None }
    }

    /// Each win at the highest rank open, or above it, opens the next.
    pub fn open_rank(&self) -> usize {
        self.runs().fold(0, |open, run| open + usize::from(run.is_won() && run.rank >= open))
    }

    /// Every id in one of the lists of the runs that have ended.
    pub fn gathered(&self, list: fn(&Sortie) -> &Vec<String>) -> BTreeSet<&str> {
        self.runs().flat_map(list).map(String::as_str).collect()
    }

    /// The first game that was begun on a daily seed, with its end if it has one.
    pub fn first_attempt(&self, seed: &str) -> Option<&Sortie> {
        let first = self.sorties.iter().find(|sortie| sortie.is_daily && sortie.seed == seed)?;
        Some(self.runs().find(|run| run.game == first.game && run.seed == seed).unwrap_or(first))
    }

    pub fn is_first_attempt(&self, sortie: &Sortie) -> bool {
        self.first_attempt(&sortie.seed).is_some_and(|first| first.game == sortie.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(game: &str, rank: usize, outcome: Outcome) -> Sortie {
        Sortie {
            version: VERSION,
            game: game.into(),
            rank,
            outcome: Some(outcome),
            ..Sortie::default()
        }
    }

    #[test]
    fn a_win_opens_one_rank_and_only_from_the_top() {
        let sorties =
            [(0, Outcome::Won), (0, Outcome::Won), (1, Outcome::Destroyed), (9, Outcome::Won)];
        let sorties = sorties.map(|(rank, outcome)| run("a", rank, outcome)).into();
        assert_eq!(Career { sorties, notice: None }.open_rank(), 2);
    }

    #[test]
    fn a_damaged_file_is_added_to_and_keeps_every_byte() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let damaged = b"{\"version\":1,\"outcome\":\"won\"}\n\xff\xfe junk\n{\"version\":1,\"gam";
        fs::write(home.career(), damaged).unwrap();
        Career::enter(&home, &run("b", 1, Outcome::Won)).unwrap();
        assert!(fs::read(home.career()).unwrap().starts_with(damaged));
        let career = Career::load(&home);
        assert_eq!((career.runs().count(), career.open_rank()), (2, 2));
        assert!(career.notice.unwrap().contains("2 damaged lines"));
    }

    #[test]
    fn a_file_saved_as_utf16_is_added_to_in_kind() {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let folder = tempfile::tempdir().unwrap();
            let home = Home::at(folder.path());
            let text = "\u{FEFF}{\"version\":1,\"outcome\":\"won\"}\r\n";
            fs::write(home.career(), Vec::from_iter(text.encode_utf16().flat_map(unit))).unwrap();
            Career::enter(&home, &run("b", 1, Outcome::Won)).unwrap();
            let career = Career::load(&home);
            assert_eq!((career.runs().count(), career.notice), (2, None));
        }
    }

    #[test]
    fn a_line_of_a_newer_version_is_named_and_not_guessed_at() {
        let career = Career::read("{\"version\":2,\"outcome\":\"ascended\"}");
        assert_eq!(career.runs().count(), 0);
        assert!(career.notice.unwrap().contains("newer version"));
    }

    #[test]
    fn games_that_end_at_once_each_enter_once() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        std::thread::scope(|scope| {
            for game in 0..16 {
                let home = &home;
                scope.spawn(move || {
                    Career::enter(home, &run(&(game / 2).to_string(), 0, Outcome::Won)).unwrap()
                });
            }
        });
        let career = Career::load(&home);
        assert_eq!((career.runs().count(), career.notice), (8, None));
    }

    #[test]
    fn the_first_attempt_is_the_first_begun_and_not_the_first_ended() {
        let daily = |game: &str, outcome| Sortie {
            is_daily: true,
            seed: "daily-x".into(),
            outcome,
            ..run(game, 0, Outcome::Won)
        };
        let sorties = vec![
            daily("a", None),
            daily("b", None),
            daily("b", Some(Outcome::Won)),
            daily("a", Some(Outcome::Quit)),
        ];
        let career = Career { sorties: sorties.clone(), notice: None };
        assert!(!career.is_first_attempt(&sorties[2]) && career.is_first_attempt(&sorties[3]));
        assert_eq!(career.first_attempt("daily-x"), Some(&sorties[3]));
    }
}
