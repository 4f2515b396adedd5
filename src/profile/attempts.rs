//! Which games have been begun and ended: one JSON line for each, only ever added to.
//!
//! It is what tells a first attempt from a repeat, since a save can be put away or copied back.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use time::Date;

use super::json_lines::{self, Line};
use super::{Hall, Home};
use crate::content::run::Commission;
use crate::content::{Content, Mode};
use crate::model::{Difficulty, Outcome};
use crate::record::Voyage;
use crate::rules::Game;
use crate::share::{Attempt, Mark};
use crate::text::fingerprint;
use crate::today::{Day, Puzzles};

const VERSION: u32 = 1;

/// What two games share if knowing one helps in the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Subject {
    mission: String,
    galaxy: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Happening {
    /// At its first order. The game is the name of its save.
    Begun {
        game: String,
        date: String,
    },
    Ended(End),
    Challenged {
        code: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct End {
    pub game: String,
    /// A fingerprint, which tells two ends of one save apart.
    orders: String,
    pub outcome: Outcome,
    pub attempt: Attempt,
    /// Of the daily puzzles.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    version: u32,
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    happening: Happening,
}

impl Line for Entry {
    const VERSION: Option<u32> = Some(VERSION);

    fn version(&self) -> Option<u32> {
        Some(self.version)
    }
}

impl Subject {
    fn of(voyage: &Voyage) -> Self {
        let content = voyage.view().content;
        let mut mission = content.main.clone();
        if let Mode::Site(level) = content.mode {
            mission += &format!(" {level}");
        }
        if !content.files.iter().all(|file| file.is_built_in()) {
            mission += &format!(" #{:016x}", content.fingerprint());
        }
        let galaxy = match &voyage.header.seed {
            _ if !content.has_seed() => String::new(),
            // A look at the day's run on another difficulty is a look all the same.
            seed if content.commission.is_daily => seed.to_string(),
            seed => format!("{seed} {}", content.difficulty),
        };
        Self { mission, galaxy }
    }

    /// One puzzle is a part of its day.
    fn overlaps(&self, other: &Self) -> bool {
        let is_part_of = |part: &Self, whole: &Self| {
            Puzzles::named(&part.mission)
                .is_some_and(|it| Puzzles::of_day(it.day.0).main() == whole.mission)
        };
        self == other || is_part_of(self, other) || is_part_of(other, self)
    }
}

/// The lines that could be read, earliest first.
#[derive(Default)]
pub struct Attempts(Vec<Entry>);

/// A save's name, which it keeps when it is carried on or becomes a replay.
pub(super) fn game_in(save: &Path) -> String {
    save.file_stem().unwrap_or_default().to_string_lossy().trim_end_matches("-continued").into()
}

fn orders_of(voyage: &Voyage) -> String {
    let orders: String = voyage.orders().iter().map(|order| format!("{order}\n")).collect();
    format!("{:016x}", fingerprint(orders.as_bytes()))
}

fn enter(home: &Home, voyage: &Voyage, happening: Happening) -> io::Result<()> {
    let entry = Entry { version: VERSION, subject: Subject::of(voyage), happening };
    json_lines::append(home.storage(), &home.attempts(), &entry)
}

/// What is against a game whatever else has been played, if it was begun on `date`.
pub(super) fn flaw(voyage: &Voyage, date: &str) -> Option<Attempt> {
    let content = voyage.view().content;
    let has_daily = content.is_classic() || content.is_long_run();
    let puzzles = Puzzles::named(&content.main).map(|puzzles| puzzles.day.to_string());
    let day = puzzles.as_deref().or(voyage.header.seed.daily_date().filter(|_| has_daily));
    let is_days_run = || {
        let commission = Commission { is_daily: true, ..Commission::default() };
        let days = Content { commission, ..content.clone() };
        let days = Game::new(days.into(), voyage.header.seed.number());
        let ship = |run: crate::rules::run::RunView| (run.state.class, run.state.rank);
        content.commission.is_daily
            && content.difficulty == Difficulty::Normal
            && days.view().run().map(ship) == voyage.view().run().map(ship)
    };
    match day {
        _ if voyage.is_assisted() => Some(Attempt::Assisted),
        Some(day) if day != date => Some(Attempt::OtherDay),
        Some(_) if content.is_long_run() && !is_days_run() => Some(Attempt::Altered),
        // A seed such as daily-bread gets a twist, but is no day's run.
        None if content.commission.is_daily => Some(Attempt::OtherDay),
        _ => None,
    }
}

impl Attempts {
    /// A line that cannot be read costs no more than a mark, so it is passed over in silence.
    pub fn load(home: &Home) -> Self {
        let mut entries = Vec::new();
        let _ = json_lines::read(home.storage(), &home.attempts(), |entry| entries.push(entry));
        Self(entries)
    }

    pub(super) fn enter_start(
        home: &Home,
        voyage: &Voyage,
        save: &Path,
        date: Date,
    ) -> io::Result<()> {
        enter(home, voyage, Happening::Begun { game: game_in(save), date: date.to_string() })
    }

    pub(super) fn enter_challenge(home: &Home, voyage: &Voyage, code: String) -> io::Result<()> {
        enter(home, voyage, Happening::Challenged { code })
    }

    /// Judges a game that is over, and notes that unless it is known. The result is of the noting.
    pub(super) fn enter_end(
        home: &Home,
        voyage: &Voyage,
        save: &Path,
    ) -> (Attempt, io::Result<()>) {
        let _lock = home.storage().lock(&home.attempts());
        let attempts = Self::load(home);
        let (game, attempt) = attempts.judge(voyage, game_in(save), home);
        let orders = orders_of(voyage);
        let subject = Subject::of(voyage);
        if let Some(known) =
            attempts.ends(&subject).find(|it| it.game == game && it.orders == orders)
        {
            return (known.attempt, Ok(()));
        }
        let view = voyage.view();
        let marks = Puzzles::named(&view.content.main).map(|_| Mark::row(voyage));
        let outcome = view.outcome().unwrap_or(Outcome::Quit);
        let end = End { game, orders, outcome, attempt, marks: marks.unwrap_or_default() };
        (attempt, enter(home, voyage, Happening::Ended(end)))
    }

    fn ends<'a>(&'a self, subject: &Subject) -> impl DoubleEndedIterator<Item = &'a End> {
        self.0.iter().filter_map(move |entry| match &entry.happening {
            Happening::Ended(end) if entry.subject == *subject => Some(end),
            _ => None,
        })
    }

    /// The name that the game is known by, and what kind of attempt it is.
    fn judge(&self, voyage: &Voyage, name: String, home: &Home) -> (String, Attempt) {
        let subject = Subject::of(voyage);
        let has_ended = |game: &str| self.ends(&subject).any(|end| end.game == game);
        let starts = self.0.iter().filter_map(|entry| match &entry.happening {
            Happening::Begun { game, date } if entry.subject.overlaps(&subject) => {
                Some((game, date, entry.subject == subject))
            }
            _ => None,
        });
        let starts: Vec<_> = starts.collect();
        // A save that has been moved has another name, and is still the game that was begun.
        let place = (starts.iter().position(|&(game, ..)| *game == name))
            .or_else(|| starts.iter().rposition(|&(game, _, is_same)| is_same && !has_ended(game)));
        let today = home.today().to_string();
        let (game, date) =
            place.map_or((&name, &today), |place| (starts[place].0, starts[place].1));
        let is_repeat =
            place.unwrap_or(starts.len()) > 0 || Hall::had_before_attempts(home, voyage);
        let attempt = match flaw(voyage, date) {
            Some(Attempt::Assisted) => Attempt::Assisted,
            _ if has_ended(game) => Attempt::Restored,
            Some(flaw) => flaw,
            None if is_repeat => Attempt::Repeat,
            None => Attempt::First,
        };
        (game.clone(), attempt)
    }

    /// How a game that has ended was judged.
    pub(super) fn of_ended(&self, voyage: &Voyage, save: &Path) -> Option<Attempt> {
        let (subject, game, orders) = (Subject::of(voyage), game_in(save), orders_of(voyage));
        let alike = || self.ends(&subject).filter(|end| end.orders == orders);
        alike().find(|end| end.game == game).or(alike().next_back()).map(|end| end.attempt)
    }

    /// The latest challenge to this game, unless another game has answered it.
    pub(super) fn challenge_to(&self, voyage: &Voyage) -> Option<&str> {
        let (subject, orders) = (Subject::of(voyage), orders_of(voyage));
        let mut since = self.0.iter().rev().filter(|entry| entry.subject == subject);
        since.find_map(|entry| match &entry.happening {
            Happening::Challenged { code } => Some(Some(code.as_str())),
            Happening::Ended(end) if end.orders != orders => Some(None),
            Happening::Ended(_) | Happening::Begun { .. } => None,
        })?
    }

    /// Each time that a day's five puzzles were played to their end.
    pub fn days(&self) -> impl Iterator<Item = (Day, &End)> {
        self.0.iter().filter_map(|entry| {
            let Happening::Ended(end) = &entry.happening else { return None };
            let puzzles = Puzzles::named(&entry.subject.mission).filter(|it| it.board.is_none())?;
            (end.outcome == Outcome::Won).then_some((puzzles.day, end))
        })
    }

    /// The first time that this day's were.
    pub fn of_day(&self, date: Date) -> Option<&End> {
        self.days().find(|(day, _)| day.0 == date).map(|(_, end)| end)
    }

    /// Whether a day's five have ever been solved with no hint.
    pub fn has_solved_a_day(&self) -> bool {
        self.days().any(|(_, end)| end.marks.iter().all(|&mark| mark < Mark::Hinted))
    }

    /// For how many days running the puzzles were finished on their day, and not all given up.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |end: &End| {
            matches!(end.attempt, Attempt::First | Attempt::Repeat)
                && end.marks.iter().any(|&mark| mark < Mark::Lost)
        };
        let days = self.days().filter(|(_, end)| counts(end)).map(|(day, _)| day.to_string());
        let days: Vec<String> = days.collect();
        super::daily::streak(&HashSet::from_iter(days.iter().map(String::as_str)), today)
    }

    pub(super) fn has_ended(&self, main: &str) -> bool {
        let is_end = |entry: &&Entry| matches!(entry.happening, Happening::Ended(_));
        self.0.iter().filter(is_end).any(|entry| entry.subject.mission == main)
    }
}
