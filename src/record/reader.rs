//! Reading a record, and playing it back to see that it holds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{MAGIC, MOST_ORDERS, VERSION, is_record};
use super::{DEFAULT_CAPTAIN, DEFAULT_SHIP, Header, Voyage, name_from};
use crate::content::run::Commission;
use crate::content::{Content, File, Mode, Problem};
use crate::model::{Difficulty, Order, Seed, Turns};
use crate::rules::Revision;
use crate::text::excerpt;
use crate::words::{Line, parse};

const MOST_FILES: usize = 2000;
const KEYS: [&str; 13] = [
    "rules",
    "seed",
    "difficulty",
    "captain",
    "ship",
    "scenario",
    "campaign",
    "chapter",
    "site",
    "branch",
    "class",
    "rank",
    "daily",
];

/// A record that has been read but not yet played.
#[derive(Debug)]
pub struct Record {
    pub header: Header,
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub main: String,
    commission: Commission,
    skipped: usize,
    pub files: Vec<File>,
    first_digest: u32,
    entries: Vec<Entry>,
    /// The line that breaks off in the middle of an order.
    cut_at: Option<usize>,
}

/// One recorded order, and the turn and digest that it must lead to.
#[derive(Debug)]
struct Entry {
    line: usize,
    turn: Turns,
    order: Order,
    digest: u32,
}

/// A record that has been played back to its last order.
pub struct Opened {
    pub voyage: Voyage,
    /// Says that the record was cut short, if it was.
    pub notice: Option<String>,
}

/// Each header key's line and value.
type Facts<'a> = BTreeMap<&'static str, (usize, &'a str)>;

impl Record {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let numbered = (1..).zip(text.lines().map(str::trim_start));
        let mut lines = numbered.filter(|(_, line)| !line.is_empty()).peekable();
        check_first_line(lines.next())?;
        let mut facts = Facts::new();
        let mut files = Vec::<File>::new();
        let first_digest = loop {
            let Some((number, line)) = lines.next() else { return Err(cut_before_play()) };
            if let (Some(carried), Some(file)) = (line.strip_prefix('|'), files.last_mut()) {
                file.text.extend([carried.strip_prefix(' ').unwrap_or(carried), "\n"]);
                continue;
            }
            let (key, value) = first_word(line);
            match (key.to_lowercase().as_str(), digest_in(value)) {
                ("orders", Some(digest)) => break digest,
                _ if lines.peek().is_none() => return Err(cut_before_play()),
                ("file", _) if files.len() == MOST_FILES => {
                    return Err(Problem::at(number, format!("it carries over {MOST_FILES} files")));
                }
                ("file", _) => files.push(File { name: value.into(), text: String::new() }),
                (key, _) => note_fact(&mut facts, number, key, value)?,
            }
        };
        let mut entries = Vec::new();
        let mut cut_at = None;
        while let Some((number, line)) = lines.next() {
            if entries.len() == MOST_ORDERS {
                return Err(Problem::new("it holds more than the limit of 1,000,000 orders"));
            }
            match read_entry(number, line) {
                Some(entry) => entries.push(entry),
                None if lines.peek().is_none() && could_begin_entry(line) => cut_at = Some(number),
                None => {
                    let after = entries.last().map_or(0, |entry: &Entry| entry.turn);
                    let cause = format!(
                        "the record is damaged after turn {after}: \"{}\" is no recorded order",
                        excerpt(line)
                    );
                    return Err(Problem::at(number, cause));
                }
            }
        }
        let (mode, main) = read_mission(&facts)?;
        let (line, difficulty) = needed(&facts, "difficulty")?;
        let difficulty = difficulty.parse().map_err(|cause: String| Problem::at(line, cause))?;
        let header = read_header(&facts)?;
        let commission = read_commission(&facts)?;
        Ok(Self {
            header,
            commission,
            skipped: read_skipped(&facts)?,
            difficulty,
            mode,
            main,
            files,
            first_digest,
            entries,
            cut_at,
        })
    }

    /// The turn that it says it has reached.
    pub fn turn(&self) -> Turns {
        self.entries.last().map_or(0, |entry| entry.turn)
    }

    /// The chapter that it says it has reached, counted from 0.
    pub fn chapter(&self) -> usize {
        let won = self.entries.iter().filter(|entry| entry.order == Order::Next).count();
        self.skipped.saturating_add(won)
    }

    pub fn play(self) -> Result<Opened, Problem> {
        let content = Content::from_files(self.mode, &self.main, &self.files, self.difficulty)
            .and_then(|content| {
                content
                    .commissioned(self.commission)
                    .and_then(|it| it.skipping(self.skipped))
                    .map_err(|problem| vec![problem])
            })
            .map_err(|problems| {
                let first = problems.first().map(Problem::to_string).unwrap_or_default();
                let first = first.trim_end_matches(['.', '?']);
                Problem::new(format!("the rule tables in the record are damaged: {first}"))
            })?;
        let mut voyage = Voyage::begin(self.header, Arc::new(content));
        if voyage.digest() != self.first_digest {
            let cause = "the record diverges at turn 0: its seed and tables give another galaxy";
            return Err(Problem::new(cause));
        }
        let mut events = Vec::new();
        for Entry { line, turn, order, digest } in self.entries {
            events.clear();
            let why = match voyage.give(&order, &mut events) {
                Ok(()) if (voyage.view().turn(), voyage.digest()) == (turn, digest) => {
                    continue;
                }
                Ok(()) => "has another result than the one recorded".to_owned(),
                Err(refusal) => {
                    format!("is refused: {}", refusal.to_string().trim_end_matches('.'))
                }
            };
            let order = excerpt(&order.to_string());
            let cause = format!("the record diverges at turn {turn}: \"{order}\" {why}");
            return Err(Problem::at(line, cause));
        }
        let notice = self.cut_at.map(|line| {
            let turn = voyage.view().turn();
            format!(
                "The record is cut short at line {line}. It opens at its last whole order, turn {turn}."
            )
        });
        Ok(Opened { voyage, notice })
    }
}

fn cut_before_play() -> Problem {
    Problem::new("the record is cut short before its first order, so there is no game to open")
}

fn too_new(line: usize, what: &str, found: &str, known: u32) -> Problem {
    let cause = format!(
        "the record is from a newer version of the game: {what} {}, where this one reads {known}",
        excerpt(found)
    );
    Problem::at(line, cause).suggest("Update the game to open it.")
}

/// Why a version cannot be read. Versions count from 1.
fn bad_version(line: usize, what: &str, found: &str, known: u32) -> Problem {
    if found.bytes().all(|byte| byte.is_ascii_digit()) && found > "0" {
        too_new(line, what, found, known)
    } else {
        Problem::at(line, format!("\"{}\" is no {what} of a record", excerpt(found)))
    }
}

fn read_revision(line: usize, found: &str) -> Result<Revision, Problem> {
    let revision = found.parse().ok().and_then(Revision::numbered);
    revision.ok_or_else(|| bad_version(line, "rules revision", found, Revision::LATEST.number()))
}

fn check_first_line(first: Option<(usize, &str)>) -> Result<(), Problem> {
    match first {
        None => Err(Problem::new("the file is empty")),
        Some((_, line)) if MAGIC.starts_with(line.trim_end()) => Err(cut_before_play()),
        Some((number, line)) if is_record(line) => {
            let found = line[MAGIC.len()..].trim();
            match found.parse() {
                Ok(1..=VERSION) => Ok(()),
                _ => Err(bad_version(number, "format version", found, VERSION)),
            }
        }
        Some((_, line)) => Err(Problem::new(format!(
            "it is not a Galactic Conquest record: it begins with \"{}\"",
            excerpt(line)
        ))),
    }
}

fn note_fact<'a>(
    facts: &mut Facts<'a>,
    line: usize,
    key: &str,
    value: &'a str,
) -> Result<(), Problem> {
    let cause = match KEYS.into_iter().find(|&known| known == key) {
        Some(key) if facts.insert(key, (line, value)).is_some() => format!("\"{key}\" comes twice"),
        // Checked at once, since newer rules may bring keys that are unknown here.
        Some("rules") => return read_revision(line, value).map(drop),
        Some(_) => return Ok(()),
        None => format!("\"{}\" does not belong in its header", excerpt(key)),
    };
    Err(Problem::at(line, format!("the record is damaged: {cause}")))
}

fn needed<'a>(facts: &Facts<'a>, key: &str) -> Result<(usize, &'a str), Problem> {
    let missing = || Problem::new(format!("the record is damaged: it has no \"{key}\" line"));
    facts.get(key).copied().ok_or_else(missing)
}

fn read_header(facts: &Facts) -> Result<Header, Problem> {
    let (line, revision) = needed(facts, "rules")?;
    let name = |key: &str, default: &str| {
        let (line, name) = needed(facts, key)?;
        let name = name_from(name).map_err(|cause| Problem::at(line, cause))?;
        Ok::<String, Problem>(name.unwrap_or_else(|| default.into()))
    };
    Ok(Header {
        revision: read_revision(line, revision)?,
        seed: Seed::from(needed(facts, "seed")?.1),
        captain: name("captain", DEFAULT_CAPTAIN)?,
        ship: name("ship", DEFAULT_SHIP)?,
        is_branch: facts.contains_key("branch"),
    })
}

fn read_commission(facts: &Facts) -> Result<Commission, Problem> {
    let rank = |&(line, rank): &(usize, &str)| {
        rank.parse().map_err(|_| Problem::at(line, "the rank is no whole number"))
    };
    Ok(Commission {
        class: facts.get("class").map(|&(_, class)| class.into()),
        rank: facts.get("rank").map_or(Ok(0), rank)?,
        is_daily: facts.contains_key("daily"),
    })
}

fn read_skipped(facts: &Facts) -> Result<usize, Problem> {
    let Some(&(line, chapter)) = facts.get("chapter") else { return Ok(0) };
    let skipped = chapter.parse().ok().and_then(|chapter: usize| chapter.checked_sub(1));
    skipped.ok_or_else(|| Problem::at(line, "the chapter is no whole number from 1"))
}

fn read_mission(facts: &Facts) -> Result<(Mode, String), Problem> {
    if let Some(&(line, value)) = facts.get("site") {
        let (level, main) = first_word(value);
        let level = level.parse().map_err(|_| Problem::at(line, "the site has no level number"))?;
        return Ok((Mode::Site(level), main.into()));
    }
    match facts.get("campaign") {
        Some(&(_, main)) => Ok((Mode::Campaign, main.into())),
        None => Ok((Mode::Scenario, needed(facts, "scenario")?.1.into())),
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn digest_in(word: &str) -> Option<u32> {
    let digits = word.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    u32::from_str_radix(digits, 16).ok()
}

fn read_entry(number: usize, line: &str) -> Option<Entry> {
    let (turn, rest) = first_word(line);
    let (order, digest) = rest.split_at(rest.rfind('#')?);
    let Ok(Line::Order(order)) = parse(order) else { return None };
    Some(Entry { line: number, turn: turn.parse().ok()?, order, digest: digest_in(digest)? })
}

/// Whether an unreadable last line is what a write that broke off would leave.
fn could_begin_entry(line: &str) -> bool {
    let digest = line.rsplit_once('#').map_or("", |(_, digest)| digest.trim_end());
    line.starts_with(|letter: char| letter.is_ascii_digit()) && digest.len() < 6
}
