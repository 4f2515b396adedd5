//! `check`: validating files with the game's own loaders.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::Failure;
use crate::audio::Sound;
use crate::bot::puzzle::{self, Effort, study};
use crate::content::battle::BattlePlan;
use crate::content::{
    self, Content, Files, LARGEST_SITE_FILE, LARGEST_TOML, Mode, Problem, Request, Scenario,
};
use crate::model::Difficulty;
use crate::native::Disk;
use crate::profile::{open_record, request_at};
use crate::record::{self, Opened};
use crate::rules::Game;
use crate::site;
use crate::text::{self, clean_line, counted};

/// A file of a thousand bad levels should not scroll the first ones away.
const MOST_LISTED: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Flags {
    /// Scenario, campaign, site or record files, or the names of built-in ones
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// What `check` has to say of one file.
#[derive(Default)]
struct Findings {
    /// The file's kind and size, where it could be read that far.
    description: Option<String>,
    /// What a search makes of each set battle.
    verdicts: Vec<String>,
    warnings: Vec<Problem>,
    problems: Vec<Problem>,
}

pub fn run(flags: Flags) -> Result<(), Failure> {
    let all: Vec<Findings> = flags.files.iter().map(|path| examine(path)).collect();
    let written = flags.files.iter().zip(&all).try_for_each(|(path, found)| found.write(path));
    // A reader that has left must not turn a bad file into a good exit status.
    if all.iter().any(|found| !found.problems.is_empty()) {
        return Err(Failure::Reported);
    }
    Ok(written?)
}

impl Findings {
    fn write(&self, path: &Path) -> io::Result<()> {
        if let Some(description) = &self.description {
            let verdict = match (self.problems.len(), self.warnings.len()) {
                (0, 0) => "ok".into(),
                (0, count) => format!("ok, with {}", counted(count, "warning")),
                (count, _) => counted(count, "problem"),
            };
            let line = format!("{}: {description}: {verdict}", path.display());
            writeln!(io::stdout(), "{}", clean_line(&line))?;
        }
        for verdict in &self.verdicts {
            writeln!(io::stdout(), "  {}", clean_line(verdict))?;
        }
        for (label, remarks) in [("warning", &self.warnings), ("error", &self.problems)] {
            for remark in remarks.iter().take(MOST_LISTED) {
                writeln!(io::stderr(), "{label}: {remark}")?;
            }
            if let more @ 1.. = remarks.len().saturating_sub(MOST_LISTED) {
                writeln!(io::stderr(), "and {}", counted(more, &format!("more {label}")))?;
            }
        }
        Ok(())
    }
}

impl From<Problem> for Findings {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}

fn examine(path: &Path) -> Findings {
    let name = path.to_string_lossy();
    let built_in = [Mode::Scenario, Mode::Campaign].map(|mode| Request::built_in(mode, &name));
    if let Some(request) = built_in.into_iter().flatten().next().filter(|_| !path.is_file()) {
        return examine_tables(&request);
    }
    if path.is_dir() {
        return match request_at(&Disk, Mode::Scenario, path) {
            Ok(request) => examine_tables(&request),
            Err(cause) => Problem::new(cause).in_file(&name).into(),
        };
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if extension == record::EXTENSION || begins_as_record(path) {
        return open_record(&Disk, path).map_or_else(Findings::from, examine_record);
    }
    let limit = if extension == "toml" { LARGEST_TOML } else { LARGEST_SITE_FILE };
    let text = match Disk.read(path, limit) {
        Ok(text) => text,
        Err(cause) => return Problem::new(cause).in_file(&name).into(),
    };
    match content::declared_mode(&text) {
        Some(mode) => examine_tables(&Request::file(mode, path)),
        None if is_site(&extension, &text) => examine_site(&name, &text),
        None => examine_tables(&Request::file(Mode::Scenario, path)),
    }
}

/// Looks at the start alone, since a record may be far larger than any other kind of file.
fn begins_as_record(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && text::decode(&start).is_ok_and(|start| record::is_record(&start))
}

fn examine_record(Opened { voyage, notice }: Opened) -> Findings {
    let view = voyage.view();
    let played = describe(view.content);
    let turns = counted(view.turn(), "turn");
    let ending = view.outcome().map_or("unfinished".into(), |outcome| outcome.to_string());
    let warning = |notice: String| Problem::new(notice.trim_end_matches('.'));
    Findings {
        description: Some(format!("record of {played}, {turns}, {ending}")),
        warnings: notice.map(warning).into_iter().collect(),
        ..Findings::default()
    }
}

/// For a file too broken to say what it is, the extension picks whose complaints are of more use.
fn is_site(extension: &str, text: &str) -> bool {
    match extension {
        "toml" => false,
        "lvl" | "xsb" | "sok" | "slc" => true,
        "txt" | "csv" => site::looks_like_site(text) || !text.contains('='),
        _ => site::looks_like_site(text),
    }
}

fn examine_site(name: &str, text: &str) -> Findings {
    match site::read(name, text) {
        Err(problem) => problem.into(),
        Ok(file) => Findings {
            description: Some(format!(
                "site ({}), {}",
                file.format.name(),
                counted(file.levels.len(), "level")
            )),
            warnings: {
                let levels = file
                    .levels
                    .iter()
                    .zip(1..)
                    .filter_map(|(it, at)| Some((it.as_ref().ok()?, at)));
                let lost = levels.filter(|(site, _)| site::is_hopeless(site, file.levels.len()));
                let lost = lost.map(|(_, level)| unfinishable(name, &format!("level {level}")));
                file.warnings.into_iter().chain(lost).collect()
            },
            problems: file.levels.into_iter().filter_map(Result::err).collect(),
            ..Findings::default()
        },
    }
}

fn unfinishable(file: &str, what: &str) -> Problem {
    Problem::new(format!("{what} cannot be finished"))
        .in_file(file)
        .suggest("Look for a missing key, a wall in the way or a stone that cannot reach a target.")
}

/// Of the sites in the author's own files.
fn unfinishable_sites(content: &Content) -> Vec<Problem> {
    let entries = content.chapters.iter().flat_map(|chapter| &chapter.away.sites);
    let mut own: Vec<_> = entries.filter(|entry| !entry.is_built_in).collect();
    own.sort_by(|a, b| a.id.cmp(&b.id));
    own.dedup_by(|one, other| Arc::ptr_eq(&one.site, &other.site));
    let lost = own.iter().filter(|entry| site::is_hopeless(&entry.site, own.len()));
    lost.map(|entry| unfinishable(&content.main, &format!("site \"{}\"", entry.id))).collect()
}

/// A weapon that names no sound has its id for one, and that need not exist.
fn unknown_sounds(request: &Request, content: &Content) -> Vec<Problem> {
    let weapons = content.chapters.iter().flat_map(|it| &it.arsenal).flat_map(|it| &it.weapons);
    let unknown = weapons.filter(|it| it.sound != it.id && Sound::named(&it.sound).is_none());
    let unknown: BTreeSet<_> = unknown.map(|it| (&it.id, &it.sound)).collect();
    let warning = |(id, sound): (&String, &String)| {
        Problem::new(format!(
            "weapon \"{id}\" names a sound that does not exist: \"{}\"",
            text::excerpt(sound)
        ))
        .in_file(&main_file(request))
        .suggest("Name that of a built-in weapon, as in sound = \"cannon\"")
    };
    unknown.into_iter().map(warning).collect()
}

fn main_file(request: &Request) -> String {
    request.folder.join(&request.main).display().to_string()
}

/// Each chapter that is one, by its name.
fn study_set_battles(content: &Content) -> Vec<(String, puzzle::Findings)> {
    let is_set = |&(_, chapter): &(usize, &Scenario)| {
        chapter.battle.as_ref().is_some_and(BattlePlan::is_set)
    };
    let studied =
        content.chapters.par_iter().enumerate().filter(is_set).filter_map(|(skipped, chapter)| {
            let game = Game::new(Arc::new(Content { skipped, ..content.clone() }), 1);
            Some((chapter.name.clone(), study(game.view().battle()?, Effort::GLANCE, &|_| true)))
        });
    studied.collect()
}

fn unwinnable(request: &Request, name: &str) -> Problem {
    Problem::new(format!("\"{name}\" cannot be won by any orders"))
        .in_file(&main_file(request))
        .suggest("Give the ship more rounds or another weapon, or the enemy less hull.")
}

/// Loads on every difficulty, and names the difficulties of a remark that only some have.
fn examine_tables(request: &Request) -> Findings {
    let mut found = Findings::default();
    let (mut warnings, mut problems) = (Remarks::default(), Remarks::default());
    let mut loadings = 0;
    for difficulty in Difficulty::ALL {
        match request.load(difficulty, &Disk) {
            Ok(content) => {
                loadings += 1;
                found.description = Some(describe(&content));
                if difficulty == Difficulty::default() {
                    found.warnings.extend(unfinishable_sites(&content));
                    found.warnings.extend(unknown_sounds(request, &content));
                }
                warnings.note(content.warnings.clone(), difficulty);
                for (name, findings) in study_set_battles(&content) {
                    if findings.is_hopeless() {
                        problems.note(vec![unwinnable(request, &name)], difficulty);
                    } else if difficulty == Difficulty::default() {
                        let lead = if content.mode == Mode::Campaign {
                            format!("{name}: ")
                        } else {
                            String::new()
                        };
                        found.verdicts.push(format!("{lead}{findings}"));
                    }
                }
            }
            Err(faults) => problems.note(faults, difficulty),
        }
    }
    found.warnings.extend(warnings.labelled(loadings));
    found.problems.extend(problems.labelled(Difficulty::ALL.len()));
    found
}

/// Each with the difficulties on which it was made.
#[derive(Default)]
struct Remarks(Vec<(Problem, Vec<Difficulty>)>);

impl Remarks {
    fn note(&mut self, remarks: Vec<Problem>, difficulty: Difficulty) {
        for remark in remarks {
            match self.0.iter_mut().find(|(known, _)| *known == remark) {
                Some((_, made_on)) if made_on.contains(&difficulty) => {}
                Some((_, made_on)) => made_on.push(difficulty),
                None => self.0.push((remark, vec![difficulty])),
            }
        }
    }

    fn labelled(self, tried: usize) -> impl Iterator<Item = Problem> {
        self.0.into_iter().map(move |(mut remark, made_on)| {
            if made_on.len() < tried {
                let names: Vec<&str> = made_on.iter().map(|it| it.name()).collect();
                remark.cause += &format!(" (on {})", names.join(", "));
            }
            remark
        })
    }
}

fn describe(content: &Content) -> String {
    let name = &content.name;
    match content.mode {
        Mode::Scenario => format!("scenario \"{name}\""),
        Mode::Campaign => {
            format!("campaign \"{name}\", {}", counted(content.chapters.len(), "chapter"))
        }
        Mode::Site(_) => format!("site \"{name}\""),
    }
}
