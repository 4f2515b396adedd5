//! The hall of fame: one JSON line for each ranked game, only ever added to.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Home;
use super::json_lines::{self, Line};
use super::ruleset::Ruleset;
use crate::content::{Content, Mode, short_name};
use crate::host::Kind;
use crate::model::{Count, Difficulty, Outcome, Points, Turns, daily_date};
use crate::record::Voyage;
use crate::share::Attempt;
use crate::text::{self, clean_line, counted, shortened};
use crate::today::Puzzles;

/// Of more scores than this, the best are listed.
const MOST_HELD: usize = if cfg!(test) { 1000 } else { 500_000 };

/// One line of the hall of fame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub mission: String,
    pub difficulty: Difficulty,
    pub captain: String,
    pub ship: String,
    pub outcome: Outcome,
    pub turns: Turns,
    pub kills: Count,
    pub score: Points,
    pub hints: Count,
    pub seed: String,
    pub date: String,
    /// Stored as seen from the scores' folder, so that the folder can move.
    pub replay: PathBuf,
    /// For a player's own file, a fingerprint of its text, since many files may share a name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    edition: String,
    /// `None` on a line from before these were noted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Ruleset>,
    /// `None` on a line from before these were noted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
    /// Whether an earlier game in the hall had the same galaxy.
    #[serde(skip)]
    is_repeat: bool,
    /// Where it stands in the file, which settles a tie.
    #[serde(skip)]
    line: usize,
}

impl Line for Score {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sorting {
    /// Wins by fewest turns, then losses by most kills
    #[default]
    Merit,
    /// By score alone
    Score,
}

impl Sorting {
    pub fn apply(self, table: &mut [Score]) {
        table.sort_by_key(|score| score.standing(self));
    }
}

impl Score {
    /// `None` for a game that is unfinished, quit, branched, a lone site, a daily puzzle or played
    /// with god tools.
    pub fn of(voyage: &Voyage, replay: &Path, home: &Home, attempt: Attempt) -> Option<Self> {
        let game = voyage.as_decided();
        let view = game.view();
        let header = &voyage.header;
        let is_site = matches!(view.content.mode, Mode::Site(_));
        let is_puzzle = Puzzles::named(&view.content.main).is_some();
        let is_ranked = !(voyage.is_assisted() || is_site || is_puzzle);
        Some(Self {
            outcome: view.outcome().filter(|&outcome| outcome != Outcome::Quit && is_ranked)?,
            mission: mission(view.content),
            difficulty: view.content.difficulty,
            captain: header.captain.clone(),
            ship: header.ship.clone(),
            turns: view.turn(),
            kills: view.kills(),
            score: view.score(),
            hints: view.hints(),
            seed: header.seed.to_string(),
            date: home.today().to_string(),
            rules: Some(Ruleset::of(voyage)),
            replay: replay.to_string_lossy().into_owned().into(),
            edition: edition(view.content),
            attempt: Some(attempt),
            is_repeat: false,
            line: 0,
        })
    }

    /// The heading over rows whose seeds have this much room.
    pub fn columns(seed_width: usize) -> String {
        format!(
            "  #  Result        Turns Kills Score Hints {:<seed_width$}  Date       Captain",
            "Seed"
        )
    }

    pub fn shown_seed(&self) -> &str {
        if self.daily_date().is_some() { "daily" } else { &self.seed }
    }

    pub fn row(&self, place: usize, seed_width: usize) -> String {
        let Self { outcome, turns, kills, score, hints, date, captain, ship, .. } = self;
        let seed = shortened(self.shown_seed(), seed_width as u16) + self.sign();
        let (place, width) = (self.place(place), seed_width + 1);
        format!(
            "{place:>3}  {outcome:<14}{turns:>5} {kills:>5} {score:>5} {hints:>5} {seed:<width$} {date} {captain}, {ship}"
        )
    }

    pub fn place(&self, place: usize) -> String {
        if self.is_ranked() { place.to_string() } else { "-".into() }
    }

    /// What is against it, if anything.
    fn flaw(&self) -> Option<Attempt> {
        let is_early = self.daily_date().is_some_and(|day| day > self.date.as_str());
        match self.attempt {
            None if is_early => Some(Attempt::OtherDay),
            None => self.is_repeat.then_some(Attempt::Repeat),
            attempt => attempt.filter(|&attempt| attempt != Attempt::First),
        }
    }

    /// Any galaxy may be played again for a better place, but a daily one.
    fn is_ranked(&self) -> bool {
        self.flaw().is_none_or(|flaw| flaw == Attempt::Repeat && self.daily_date().is_none())
    }

    pub fn sign(&self) -> &'static str {
        self.flaw().map_or("", |flaw| if flaw == Attempt::Repeat { "*" } else { "!" })
    }

    /// What its sign means.
    pub fn note(&self) -> Option<String> {
        Some(match self.flaw()? {
            Attempt::Repeat => "* This galaxy had been played before.".into(),
            flaw => format!("! Unranked: {}.", flaw.words()),
        })
    }

    /// The day whose galaxy it was played in, if it was a daily one.
    pub fn daily_date(&self) -> Option<&str> {
        daily_date(&self.seed).filter(|_| matches!(self.mission.as_str(), "classic" | "long_run"))
    }

    pub fn table_name(&self) -> String {
        let mission = match self.mission.as_str() {
            "long_run" => "The Long Run".into(),
            name => text::capitalised(name),
        };
        let name = match (self.daily_date(), self.edition.as_str()) {
            (Some(date), _) if self.mission == "long_run" => format!("Daily run {date}"),
            (Some(date), _) => format!("Daily galaxy {date}"),
            (None, "") => mission,
            (None, edition) => format!("{mission} #{edition}"),
        };
        format!("{name}, {}", self.difficulty)
    }

    pub fn has_replay(&self, home: &Home) -> bool {
        home.storage().kind(&self.replay) == Some(Kind::File)
    }

    fn table(&self) -> TableKey<'_> {
        TableKey {
            is_daily: self.daily_date().is_some(),
            day: Reverse(self.daily_date()),
            is_after_classic: self.mission != "classic",
            mission: &self.mission,
            edition: &self.edition,
            difficulty: self.difficulty,
        }
    }

    fn standing(&self, sorting: Sorting) -> Standing {
        let merit = match (sorting, self.outcome) {
            (Sorting::Score, _) => None,
            (_, Outcome::Won) => Some(Merit::Won { turns: self.turns }),
            _ => Some(Merit::Lost { kills: Reverse(self.kills) }),
        };
        Standing {
            is_unranked: !self.is_ranked(),
            merit,
            score: Reverse(self.score),
            line: self.line,
        }
    }
}

fn mission(content: &Content) -> String {
    match content.short_name() {
        // A file of the same name must not share a built-in mission's table.
        name if name == content.main && !name.contains('.') => format!("./{name}"),
        name => name.into(),
    }
}

/// FNV-1a over the player's own files; empty for a mission that is all built in.
fn edition(content: &Content) -> String {
    let mut own =
        content.files.iter().filter(|file| short_name(&file.name) == file.name).peekable();
    if own.peek().is_none() {
        return String::new();
    }
    let bytes = own.flat_map(|file| file.text.bytes()).filter(|&byte| byte != b'\r');
    let hash = bytes
        .fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// What games that are ranked against each other share, in the order that tables are listed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TableKey<'a> {
    is_daily: bool,
    day: Reverse<Option<&'a str>>,
    is_after_classic: bool,
    mission: &'a str,
    edition: &'a str,
    difficulty: Difficulty,
}

/// A game's place in its table: the least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    is_unranked: bool,
    merit: Option<Merit>,
    score: Reverse<Points>,
    line: usize,
}

/// Wins by their speed, then the rest by their kills.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Won { turns: Turns },
    Lost { kills: Reverse<Count> },
}

/// The hall of fame, as read from its file.
#[derive(Clone, Debug, Default)]
pub struct Hall {
    scores: Vec<Score>,
    /// Says what could not be read.
    pub notice: Option<String>,
}

impl Hall {
    pub fn load(home: &Home) -> Self {
        let path = home.scores();
        let mut hall = Self::default();
        let mut count = 0;
        let read = json_lines::read(home.storage(), &path, |mut score: Score| {
            let Score { mission, captain, ship, seed, date, edition, replay, line, .. } =
                &mut score;
            for words in [mission, captain, ship, seed, date, edition] {
                *words = clean_line(words);
            }
            *replay = path.with_file_name(&replay);
            *line = count;
            count += 1;
            hall.scores.push(score);
            if hall.scores.len() > MOST_HELD {
                hall.drop_the_worst();
            }
        });
        hall.mark_repeats();
        let cause = match read.map(|skipped| skipped.damaged) {
            Err(cause) => Some(cause),
            Ok(0) if hall.scores.len() == count => None,
            Ok(0) => Some(format!("the best {} of {count} games are listed", hall.scores.len())),
            Ok(skipped) => Some(format!("{} could not be read", counted(skipped, "damaged line"))),
        };
        Self { notice: cause.map(|cause| format!("{}: {cause}.", path.display())), ..hall }
    }

    fn mark_repeats(&mut self) {
        self.scores.sort_by_key(|score| score.line);
        let mut played = BTreeSet::new();
        let repeats: Vec<bool> =
            self.scores.iter().map(|it| !played.insert((it.table(), &it.seed))).collect();
        for (score, is_repeat) in self.scores.iter_mut().zip(repeats) {
            score.is_repeat = is_repeat;
        }
    }

    /// For how many days running a daily galaxy that was begun on its own day has been finished.
    pub fn streak(&self, home: &Home) -> usize {
        let is_on_time = |score: &&Score| match score.attempt {
            Some(attempt) => matches!(attempt, Attempt::First | Attempt::Repeat),
            None => score.daily_date() == Some(&score.date),
        };
        let classic = self.scores.iter().filter(|score| score.mission == "classic");
        super::daily::streak(
            &classic.filter(is_on_time).filter_map(Score::daily_date).collect(),
            home.today(),
        )
    }

    /// Whether a game in this galaxy was ranked by a version that noted no attempts.
    pub(super) fn had_before_attempts(home: &Home, voyage: &Voyage) -> bool {
        let content = voyage.view().content;
        let game = (
            mission(content),
            edition(content),
            content.difficulty,
            voyage.header.seed.to_string(),
        );
        let mut had = false;
        let _ = json_lines::read(home.storage(), &home.scores(), |it: Score| {
            had |= it.attempt.is_none() && (it.mission, it.edition, it.difficulty, it.seed) == game;
        });
        had
    }

    /// Halves the hall, from the foot of its longest tables.
    fn drop_the_worst(&mut self) {
        let tables = std::mem::take(self).into_tables();
        let mut placed: Vec<(usize, Score)> =
            tables.into_iter().flat_map(|table| table.into_iter().enumerate()).collect();
        placed.sort_by_key(|&(place, _)| place);
        self.scores = placed.into_iter().take(MOST_HELD / 2).map(|(_, score)| score).collect();
    }

    pub(super) fn enter(home: &Home, mut score: Score) -> io::Result<()> {
        // The same game can end twice: in a copy of its save, or in one that could not be moved.
        let path = home.scores();
        let mut is_known = false;
        // A file that cannot be read may still be added to.
        let _ = json_lines::read(home.storage(), &path, |known: Score| {
            is_known |= known.seed == score.seed
                && Score {
                    date: score.date.clone(),
                    replay: score.replay.clone(),
                    rules: known.rules.or(score.rules.clone()),
                    attempt: score.attempt,
                    ..known
                } == score;
        });
        if is_known {
            return Ok(());
        }
        let folder = path.parent().unwrap_or(Path::new("."));

        score.replay = match score.replay.strip_prefix(folder) {
            // Every platform reads this separator, so the folder can be carried to another.
            Ok(within) => within.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into(),
            Err(_) if score.replay.as_os_str().is_empty() => PathBuf::new(),
            Err(_) => home.storage().full_name(&score.replay)?,
        };
        json_lines::append(home.storage(), &path, &score)
    }

    /// One table for each mission and difficulty, best first; among equals, the earlier game.
    pub fn tables(&self, sorting: Sorting) -> Vec<Vec<&Score>> {
        let mut scores: Vec<&Score> = self.scores.iter().collect();
        scores.sort_by_cached_key(|score| (score.table(), score.standing(sorting)));
        scores.chunk_by(|a, b| a.table() == b.table()).map(<[_]>::to_vec).collect()
    }

    /// The same, by merit, for whoever keeps them.
    pub fn into_tables(mut self) -> Vec<Vec<Score>> {
        let standing = |score: &Score| score.standing(Sorting::Merit);
        self.scores.sort_by(|a, b| (a.table(), standing(a)).cmp(&(b.table(), standing(b))));
        let tables = self.scores.chunk_by(|a, b| a.table() == b.table());
        let lengths: Vec<usize> = tables.map(<[_]>::len).collect();
        let mut scores = self.scores.into_iter();
        lengths.into_iter().map(|length| scores.by_ref().take(length).collect()).collect()
    }

    /// The place in its table, from 1, of the game with this replay.
    pub fn place_of(&self, replay: &Path, home: &Home) -> Option<usize> {
        let replay = home.storage().real_name(replay).ok()?;
        let is_it = |score: &&Score| {
            score.replay.file_name() == replay.file_name()
                && home.storage().real_name(&score.replay).is_ok_and(|its| its == replay)
        };
        let tables = self.tables(Sorting::Merit);
        tables.iter().find_map(|table| {
            let index = table.iter().position(is_it)?;
            table[index].is_ranked().then_some(index + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(captain: &str, outcome: Outcome, turns: Turns, kills: Count, score: Points) -> Score {
        Score {
            mission: "classic".into(),
            difficulty: Difficulty::Normal,
            captain: captain.into(),
            ship: "Wren".into(),
            outcome,
            turns,
            kills,
            score,
            hints: 0,
            seed: "1".into(),
            date: "2026-01-01".into(),
            replay: "game.voyage".into(),
            edition: String::new(),
            rules: None,
            attempt: None,
            is_repeat: false,
            line: 0,
        }
    }

    #[test]
    fn a_stored_line_keeps_its_meaning() {
        let line = r#"{"mission":"classic","difficulty":"normal","captain":"Ada","ship":"Wren",
            "outcome":"out_of_days","turns":30,"kills":9,"score":140,"hints":0,"seed":"1",
            "date":"2026-01-01","replay":"game.voyage"}"#;
        assert_eq!(
            serde_json::from_str::<Score>(line).unwrap(),
            score("Ada", Outcome::OutOfDays, 30, 9, 140)
        );
    }

    #[test]
    fn daily_galaxies_and_files_of_one_name_have_tables_of_their_own_and_repeats_are_marked() {
        let home = Home::in_memory();
        let win = |turns| score("Ada", Outcome::Won, turns, 9, 100);
        let own =
            |edition: &str| Score { mission: "a.toml".into(), edition: edition.into(), ..win(5) };
        let daily = Score { seed: "daily-2026-12-25".into(), date: "2026-12-25".into(), ..win(7) };
        for score in [daily, win(30), win(20), own("1f"), own("2e")] {
            Hall::enter(&home, score).unwrap();
        }
        let hall = Hall::load(&home);
        assert_eq!(hall.streak(&home), 1);
        let tables = hall.into_tables();
        let names: Vec<String> = tables.iter().map(|table| table[0].table_name()).collect();
        let daily = "Daily galaxy 2026-12-25, normal";
        assert_eq!(names, ["Classic, normal", "A.toml #1f, normal", "A.toml #2e, normal", daily]);
        let marks: Vec<_> =
            tables[0].iter().map(|it| (it.turns, it.row(1, 7).contains("1*"))).collect();
        assert_eq!(marks, [(20, true), (30, false)]);
    }

    #[test]
    fn a_file_of_any_size_shows_its_best_games_and_every_table() {
        let home = Home::in_memory();
        let line = |score: Score| serde_json::to_string(&score).unwrap() + "\n";
        let lone =
            Score { difficulty: Difficulty::Hard, ..score("Bo", Outcome::Destroyed, 1, 0, 0) };
        let wins = (0..3000).map(|game| score("Ada", Outcome::Won, 10 + game * 7 % 3000, 14, 100));
        let text: String = [lone].into_iter().chain(wins).map(line).collect();
        assert!(text.len() as u64 > 4 * json_lines::PIECE);
        home.storage().append(&home.scores(), text.as_bytes()).unwrap();
        let hall = Hall::load(&home);
        assert!(hall.notice.as_ref().unwrap().contains("of 3001 games"));
        let tables = hall.into_tables();
        assert!(tables[0].iter().map(|score| score.turns).take(400).eq(10..410));
        assert_eq!(tables[1][0].captain, "Bo");
    }

    #[test]
    fn wins_rank_by_turns_and_losses_by_kills_even_around_a_cut_line() {
        let home = Home::in_memory();
        home.storage().append(&home.scores(), b"{\"mission\": \"cla").unwrap();
        for score in [
            score("few kills", Outcome::OutOfDays, 55, 3, 400),
            score("slow win", Outcome::Won, 50, 14, 300),
            score("many kills", Outcome::Destroyed, 20, 9, 100),
            score("fast win", Outcome::Won, 30, 14, 150),
            score("fast rich win", Outcome::Won, 30, 14, 160),
            score("fast rich win", Outcome::Won, 30, 14, 160),
        ] {
            Hall::enter(&home, score).unwrap();
        }
        let hall = Hall::load(&home);
        let order = |sorting| -> Vec<&str> {
            hall.tables(sorting)[0].iter().map(|score| score.captain.as_str()).collect()
        };
        let by_merit = ["fast rich win", "fast win", "slow win", "many kills", "few kills"];
        assert_eq!(order(Sorting::Merit), by_merit);
        assert_eq!(order(Sorting::Score)[..2], ["few kills", "slow win"]);
        assert!(hall.notice.as_ref().unwrap().contains("1 damaged line"));
    }
}
