//! What to play, and what loading it gives.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::builtin::{CLASSIC, LONG_RUN, PREFIX, campaign_names, scenario_names};
use super::load::{Loader, Source};
use super::run::Commission;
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

    /// Where `path` really is, if that is beyond what may be read for the file or the folder that
    /// the player opened.
    fn trespass(&self, _opened: &Path, _path: &Path) -> Option<PathBuf> {
        None
    }
}

/// The variable of the environment that lists more folders for any scenario to read from.
pub const ALLOWING: &str = "GALACTIC_CONQUEST_ALLOW";

/// Why a file that [`Files::trespass`] has found is not read.
pub fn out_of_bounds(path: &Path) -> String {
    format!(
        "it leads to {}, outside the folder that was opened. Move it into that folder or into \
         your scenarios folder, or name its folder in {ALLOWING}",
        path.display()
    )
}

/// What to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub mode: Mode,
    /// The name of the main file, within `folder` unless it is built in.
    pub main: String,
    pub folder: PathBuf,
    pub commission: Commission,
    /// How many of a campaign's chapters to pass over.
    pub skipped: usize,
}

/// A text that was loaded, under the name that a record carries it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(PREFIX)
    }
}

/// All that one game is played under, loaded and validated.
#[derive(Clone, Debug)]
pub struct Content {
    pub mode: Mode,
    pub main: String,
    pub difficulty: Difficulty,
    pub name: String,
    pub summary: String,
    /// Its defaults, for anything but a run.
    pub commission: Commission,
    /// How many chapters are passed over. Any make the game unranked.
    pub skipped: usize,
    /// Never empty. Only a campaign has more than one.
    pub chapters: Vec<Scenario>,
    pub site: Option<Arc<Site>>,
    /// How many levels the file of a lone site has.
    pub level_count: usize,
    pub files: Vec<File>,
    pub warnings: Vec<Problem>,
}

impl Request {
    pub fn classic() -> Self {
        Self {
            mode: Mode::Scenario,
            main: CLASSIC.into(),
            folder: PathBuf::new(),
            commission: Commission::default(),
            skipped: 0,
        }
    }

    pub fn long_run(commission: Commission) -> Self {
        Self { main: LONG_RUN.into(), commission, ..Self::classic() }
    }

    pub fn built_in(mode: Mode, name: &str) -> Option<Self> {
        let (folder, known) = match mode {
            Mode::Scenario => ("scenarios", scenario_names()),
            Mode::Campaign => ("campaigns", campaign_names()),
            Mode::Site(_) => return None,
        };
        let name = normal_id(name);
        let main = format!("{PREFIX}{folder}/{name}.toml");
        known.contains(&name.as_str()).then(|| Self {
            mode,
            main,
            folder: PathBuf::new(),
            commission: Commission::default(),
            skipped: 0,
        })
    }

    pub fn file(mode: Mode, path: &Path) -> Self {
        let main = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let folder = path.parent().filter(|_| path.file_name().is_some());
        Self {
            mode,
            main,
            folder: folder.map(Path::to_owned).unwrap_or_default(),
            commission: Commission::default(),
            skipped: 0,
        }
    }

    fn locate(&self, mut problem: Problem) -> Problem {
        if !problem.file.starts_with(PREFIX) {
            problem.file = self.folder.join(&problem.file).display().to_string();
        }
        problem
    }

    /// All that a scenario's includes lay under it, as one table.
    pub fn included(&self, files: &dyn Files) -> Result<toml_edit::Value, Problem> {
        let source = Source::Folder(&self.folder, files);
        let included = Loader::new(source, &self.main, Difficulty::default()).included();
        included.map(|tree| tree.to_toml()).map_err(|mut it| self.locate(it.swap_remove(0)))
    }

    pub fn load(&self, difficulty: Difficulty, files: &dyn Files) -> Result<Content, Vec<Problem>> {
        let locate = |problem| self.locate(problem);
        let loader = Loader::new(Source::Folder(&self.folder, files), &self.main, difficulty);
        let commissioned = |content: Content| {
            content
                .commissioned(self.commission.clone())
                .and_then(|content| content.skipping(self.skipped))
                .map_err(|problem| vec![problem.in_file(&self.main)])
        };
        match loader.load(self.mode).and_then(commissioned) {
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

    /// With a run's class and rank, which must be among those of its tables.
    pub fn commissioned(self, mut commission: Commission) -> Result<Self, Problem> {
        let Some(run) = self.run() else {
            commission.is_daily = false;
            return match commission == Commission::default() {
                true => Ok(self),
                false => {
                    Err(Problem::new("only a run has a class or a rank").suggest("Add --run."))
                }
            };
        };
        if let Some(name) = &mut commission.class {
            let ids: Vec<&str> = run.classes.iter().map(|class| class.id.as_str()).collect();
            let unknown =
                || Problem::new(format!("there is no class \"{}\"", crate::text::excerpt(name)));
            *name = ids[run
                .class_named(name)
                .ok_or_else(|| unknown().suggest_among(&normal_id(name), &ids))?]
            .into();
        }
        if commission.rank > run.ranks.len() {
            let problem = Problem::new(format!("there is no rank {}", commission.rank));
            return Err(problem.suggest(format!("Ranks run from 0 to {}.", run.ranks.len())));
        }
        Ok(Self { commission, ..self })
    }

    /// Begun after so many of its chapters.
    pub fn skipping(self, skipped: usize) -> Result<Self, Problem> {
        if skipped >= self.chapters.len() {
            let problem = Problem::new(format!("there is no chapter {}", skipped + 1));
            return Err(problem.suggest(format!("Chapters run from 1 to {}.", self.chapters.len())));
        }
        Ok(Self { skipped, ..self })
    }

    /// With the captain's and the ship's names in its prose.
    pub fn addressed(mut self: Arc<Self>, captain: &str, ship: &str) -> Arc<Self> {
        if self.chapters.iter().any(|chapter| chapter.has_blanks) {
            Arc::make_mut(&mut self).chapters.iter_mut().for_each(|it| it.address(captain, ship));
        }
        self
    }

    /// The tables of the run, if this is one.
    pub fn run(&self) -> Option<&super::run::RunRules> {
        self.chapters.first()?.run.as_ref()
    }

    /// Of every file that was loaded, without the spacing that a record need not keep.
    pub fn fingerprint(&self) -> u64 {
        let lines = self.files.iter().flat_map(|file| file.text.lines());
        let lines: Vec<&str> = lines.map(str::trim_end).filter(|line| !line.is_empty()).collect();
        crate::text::fingerprint(lines.join("\n").as_bytes())
    }

    /// Whether every chapter is a set battle, which is the same on any seed.
    pub fn is_all_set(&self) -> bool {
        self.chapters.iter().all(|it| it.battle.as_ref().is_some_and(|plan| plan.is_set()))
    }

    pub fn has_seed(&self) -> bool {
        self.site.is_none() && !self.is_all_set()
    }

    pub fn is_long_run(&self) -> bool {
        self.main == LONG_RUN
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
    built_in
        .and_then(|file| file.strip_suffix(".toml").or(file.strip_suffix(".lvl")))
        .unwrap_or(main)
}
