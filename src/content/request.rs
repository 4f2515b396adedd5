//! What to play, and what loading it gives.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::{BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, CLASSIC, PREFIX};
use super::load::{Loader, Source};
use super::{Problem, Scenario};
use crate::model::Difficulty;
use crate::site::Site;
use crate::text::normal_id;

/// Which kind of file is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Scenario,
    Campaign,
    /// One site by itself, at a level counted from 1.
    Site(usize),
}

/// Where the files that are not built in come from.
pub trait Files {
    /// A text of at most `limit` bytes. The error is a cause, without the path.
    fn read(&self, path: &Path, limit: u64) -> Result<String, String>;
}

/// What to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub mode: Mode,
    /// The name of the main file, within `folder` unless it is built in.
    pub main: String,
    pub folder: PathBuf,
}

/// A text that was loaded, under the name that a record carries it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// All that one game is played under, loaded and validated.
#[derive(Clone, Debug)]
pub struct Content {
    pub mode: Mode,
    pub main: String,
    pub difficulty: Difficulty,
    pub name: String,
    pub summary: String,
    /// Never empty. Only a campaign has more than one.
    pub chapters: Vec<Scenario>,
    pub site: Option<Arc<Site>>,
    pub files: Vec<File>,
    pub warnings: Vec<Problem>,
}

impl Request {
    pub fn classic() -> Self {
        Self { mode: Mode::Scenario, main: CLASSIC.into(), folder: PathBuf::new() }
    }

    pub fn built_in(mode: Mode, name: &str) -> Option<Self> {
        let (folder, known): (&str, &[&str]) = match mode {
            Mode::Scenario => ("scenarios", &BUILT_IN_SCENARIOS),
            Mode::Campaign => ("campaigns", &BUILT_IN_CAMPAIGNS),
            Mode::Site(_) => return None,
        };
        let name = normal_id(name);
        let main = format!("{PREFIX}{folder}/{name}.toml");
        known.contains(&name.as_str()).then(|| Self { mode, main, folder: PathBuf::new() })
    }

    pub fn file(mode: Mode, path: &Path) -> Self {
        let main = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let folder = path.parent().filter(|_| path.file_name().is_some());
        Self { mode, main, folder: folder.map(Path::to_owned).unwrap_or_default() }
    }

    pub fn load(&self, difficulty: Difficulty, files: &dyn Files) -> Result<Content, Vec<Problem>> {
        let locate = |mut problem: Problem| {
            if !problem.file.starts_with(PREFIX) {
                problem.file = self.folder.join(&problem.file).display().to_string();
            }
            problem
        };
        let loader = Loader::new(Source::Folder(&self.folder, files), &self.main, difficulty);
        match loader.load(self.mode) {
            Ok(content) => Ok(Content {
                warnings: content.warnings.iter().cloned().map(locate).collect(),
                ..content
            }),
            Err(problems) => Err(problems.into_iter().map(locate).collect()),
        }
    }
}

impl Content {
    /// Loads from these files and no others.
    pub fn from_files(
        mode: Mode,
        main: &str,
        files: &[File],
        difficulty: Difficulty,
    ) -> Result<Self, Vec<Problem>> {
        Loader::new(Source::Carried(files), main, difficulty).load(mode)
    }

    pub fn is_classic(&self) -> bool {
        self.main == CLASSIC
    }

    /// What `--scenario`, `--campaign` or `--site` takes to play this again.
    pub fn short_name(&self) -> &str {
        short_name(&self.main)
    }
}

/// A built-in file's bare name, or else the file's own.
pub fn short_name(main: &str) -> &str {
    let built_in = main.strip_prefix(PREFIX).and_then(|path| path.rsplit('/').next());
    built_in.and_then(|file| file.strip_suffix(".toml")).unwrap_or(main)
}
