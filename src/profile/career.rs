//! A career of Long Runs: one JSON line for each run that ends, and for each daily run that begins.
//!
//! The file is only ever added to, a line at a time under a lock, so neither a kill nor a second
//! game can lose what is in it. What is open and what has been met are worked out from the lines.

use super::attempts::game_in;
use crate::share::Attempt;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Home;
use super::json_lines::{self, Line, Skipped};
use super::ruleset::Ruleset;
use crate::content::run::Stat;
use crate::model::{Count, Difficulty, Outcome, Points};
use crate::record::Voyage;
use crate::text::{clean_line, counted};
use crate::words::run::ware_id;

const VERSION: u32 = 1;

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
    /// Whether it was the day's run, begun on its day.
    pub is_daily: bool,
    /// `None` on a line from before these were noted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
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
    /// `None` on a line from before these were noted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Ruleset>,
}

impl Line for Sortie {
    const VERSION: Option<u32> = Some(VERSION);

    fn version(&self) -> Option<u32> {
        Some(self.version)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    sorties: Vec<Sortie>,
    /// Says what could not be read.
    pub notice: Option<String>,
}

impl Sortie {
    /// `None` for anything but the built-in run, and for a branch.
    pub fn of(voyage: &Voyage, save: &Path, home: &Home, attempt: Attempt) -> Option<Self> {
        let view = voyage.view();
        let run = view.run().filter(|_| view.content.is_long_run() && !voyage.header.is_branch)?;
        let mut sortie = Self {
            version: VERSION,
            game: game_in(save),
            date: home.today().to_string(),
            rules: Some(Ruleset::of(voyage)),
            seed: voyage.header.seed.to_string(),
            class: run.class().id.clone(),
            rank: run.state.rank,
            difficulty: view.content.difficulty,
            is_daily: view.content.commission.is_daily
                && matches!(attempt, Attempt::First | Attempt::Repeat),
            attempt: view.outcome().map(|_| attempt),
            outcome: view.outcome(),
            ..Self::default()
        };
        if sortie.outcome.is_some() {
            let chronicle = &run.state.chronicle;
            let is_earned = |feat| view.has_done(feat) && attempt.earns(feat);
            let classes =
                run.rules.classes.iter().filter(|it| it.earned_by.as_ref().is_some_and(is_earned));
            let wares: BTreeSet<&str> = (chronicle.wares.iter().copied().chain(run.loadout()))
                .map(|ware| ware_id(run, ware))
                .collect();
            sortie.galaxies = view.stat(Stat::Galaxies);
            sortie.score = view.score();
            sortie.medals = view
                .medals()
                .filter(|it| is_earned(&it.feat))
                .map(|medal| medal.id.clone())
                .collect();
            sortie.classes = classes.map(|class| class.id.clone()).collect();
            let units: BTreeSet<_> =
                chronicle.met.iter().map(|&unit| run.tables.plain(unit)).collect();
            sortie.units = units.into_iter().map(|unit| run.tables[unit].id.clone()).collect();
            sortie.wares = wares.into_iter().map(str::to_owned).collect();
        }
        Some(sortie)
    }

    /// Whether two lines tell of the same moment of the same game.
    fn repeats(&self, other: &Self) -> bool {
        (&self.game, &self.seed, self.outcome, self.score)
            == (&other.game, &other.seed, other.outcome, other.score)
    }

    /// A save that was copied back wins nothing.
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won) && self.attempt != Some(Attempt::Restored)
    }
}

impl Career {
    pub fn load(home: &Home) -> Self {
        let path = home.career();
        let mut sorties = Vec::new();
        let cause = match json_lines::read(home.storage(), &path, |sortie| sorties.push(sortie)) {
            Ok(Skipped { newer: 0, damaged: 0 }) => None,
            Ok(Skipped { newer: 0, damaged }) => Some(format!(
                "{} could not be read, and is left as it is",
                counted(damaged, "damaged line")
            )),
            Ok(Skipped { newer, .. }) => Some(format!(
                "{} from a newer version of the game cannot be read",
                counted(newer, "line")
            )),
            Err(cause) => Some(cause),
        };
        let notice = cause.map(|cause| clean_line(&format!("{}: {cause}.", path.display())));
        Self { sorties, notice }
    }

    /// Adds a line, unless it is there from an earlier try.
    pub(super) fn enter(home: &Home, sortie: &Sortie) -> io::Result<()> {
        let _lock = home.storage().lock(&home.career());
        if Self::load(home).sorties.iter().any(|earlier| earlier.repeats(sortie)) {
            return Ok(());
        }
        json_lines::append(home.storage(), &home.career(), sortie)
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
        let was_begun_first =
            || self.first_attempt(&sortie.seed).is_some_and(|it| it.game == sortie.game);
        sortie.attempt.map_or_else(was_begun_first, |attempt| attempt == Attempt::First)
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
        let home = Home::in_memory();
        let damaged = b"{\"version\":1,\"outcome\":\"won\"}\n\xff\xfe junk\n{\"version\":1,\"gam";
        home.storage().append(&home.career(), damaged).unwrap();
        Career::enter(&home, &run("b", 1, Outcome::Won)).unwrap();
        assert!(home.storage().bytes(&home.career(), 1 << 20).unwrap().starts_with(damaged));
        let career = Career::load(&home);
        assert_eq!((career.runs().count(), career.open_rank()), (2, 2));
        assert!(career.notice.unwrap().contains("2 damaged lines"));
    }

    #[test]
    fn a_file_saved_as_utf16_is_added_to_in_kind() {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let home = Home::in_memory();
            let text = "\u{FEFF}{\"version\":1,\"outcome\":\"won\"}\r\n";
            home.storage()
                .append(&home.career(), &Vec::from_iter(text.encode_utf16().flat_map(unit)))
                .unwrap();
            Career::enter(&home, &run("b", 1, Outcome::Won)).unwrap();
            let career = Career::load(&home);
            assert_eq!((career.runs().count(), career.notice), (2, None));
        }
    }

    #[test]
    fn a_line_of_a_newer_version_is_named_and_not_guessed_at() {
        let home = Home::in_memory();
        home.storage().append(&home.career(), br#"{"version":2,"outcome":"ascended"}"#).unwrap();
        let career = Career::load(&home);
        assert_eq!(career.runs().count(), 0);
        assert!(career.notice.unwrap().contains("newer version"));
    }

    #[test]
    fn games_that_end_at_once_each_enter_once() {
        let folder = tempfile::tempdir().unwrap();
        let home = crate::native::home_at(folder.path());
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
