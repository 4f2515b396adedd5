//! What the game makes of a document: its problems, and the game itself if it loads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Genre, Page};
use crate::content::{Content, Files, Request};
use crate::model::Difficulty;
use crate::site::{self, Tile};
use crate::text::{Problem, capitalised};

/// A copy of a document that can be taken to another thread.
#[derive(Clone)]
pub struct Proof {
    pub(super) request: Request,
    pub(super) page: Page,
}

/// A problem or a warning, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub words: String,
    pub tile: Option<Tile>,
    pub stops_play: bool,
}

/// What `check` would say, and the game if there is one.
pub struct Review {
    pub findings: Vec<Finding>,
    pub content: Option<Arc<Content>>,
}

/// The files as they would be if one of them were saved.
pub(super) struct Unsaved<'a> {
    path: PathBuf,
    text: &'a str,
    others: &'a dyn Files,
}

impl<'a> Unsaved<'a> {
    pub fn new(request: &Request, text: &'a str, others: &'a dyn Files) -> Self {
        Self { path: request.folder.join(&request.main), text, others }
    }
}

impl Files for Unsaved<'_> {
    fn read(&self, path: &Path, limit: u64) -> Result<String, String> {
        match path == self.path {
            true if self.text.len() as u64 > limit => {
                Err(format!("it is larger than the limit of {} MB", limit >> 20))
            }
            true => Ok(self.text.into()),
            false => self.others.read(path, limit),
        }
    }

    fn trespass(&self, opened: &Path, path: &Path) -> Option<PathBuf> {
        self.others.trespass(opened, path)
    }
}

impl Proof {
    pub fn load(&self, files: &dyn Files) -> Result<Content, Vec<Problem>> {
        self.load_on(Difficulty::Normal, files)
    }

    fn load_on(&self, difficulty: Difficulty, files: &dyn Files) -> Result<Content, Vec<Problem>> {
        let text = self.page.text().map_err(|problem| vec![problem])?;
        self.load_text(&text, difficulty, files)
    }

    fn load_text(
        &self,
        text: &str,
        difficulty: Difficulty,
        others: &dyn Files,
    ) -> Result<Content, Vec<Problem>> {
        let files = Unsaved::new(&self.request, text, others);
        Request { mode: self.page.mode(), ..self.request.clone() }.load(difficulty, &files)
    }

    /// What would keep a level or a difficulty from loading that does load from the text `old`.
    pub fn spoils(&self, old: &str, files: &dyn Files) -> Option<Problem> {
        let new = self.page.text().ok()?;
        if self.page.genre() != Genre::Site {
            return Difficulty::ALL.into_iter().find_map(|difficulty| {
                let problems = self.load_text(&new, difficulty, files).err()?;
                self.load_text(old, difficulty, files).ok().and(problems.into_iter().next())
            });
        }
        let [old, new] = [old, &new].map(|text| site::read("", text).map(|file| file.levels));
        let (old, new) = old.ok().zip(new.ok())?;
        let is_collection = new.len() > 1;
        (1..).zip(old).zip(new).find_map(|((level, old), new)| {
            let problem = old.ok().and(new.err())?;
            let place = if is_collection { format!("in level {level}, ") } else { String::new() };
            Some(Problem { cause: place + &problem.cause, ..problem })
        })
    }

    pub fn review(&self, files: &dyn Files) -> Review {
        let loaded = self.load(files);
        let mut findings: Vec<Finding> = match &loaded {
            // A collection's warnings may be about any of its levels.
            Ok(content) if content.level_count > 1 => Vec::new(),
            Ok(content) => content.warnings.iter().map(|it| self.finding(it, false)).collect(),
            Err(problems) => problems.iter().map(|it| self.finding(it, true)).collect(),
        };
        if loaded.is_ok() && self.page.genre() != Genre::Site {
            findings.extend(Difficulty::ALL.into_iter().find_map(|difficulty| {
                let mut finding =
                    self.finding(self.load_on(difficulty, files).err()?.first()?, false);
                finding.words = format!("On {}: {}", difficulty.name(), finding.words);
                Some(finding)
            }));
        }
        Review { findings, content: loaded.ok().map(Arc::new) }
    }

    fn finding(&self, problem: &Problem, stops_play: bool) -> Finding {
        let is_own = problem.file.is_empty()
            || Path::new(&problem.file) == self.request.folder.join(&self.request.main);
        let tile = match &self.page {
            Page::Site(_) => problem.cause.split([' ', ';']).find_map(|word| {
                let (column, row) = word.trim_end_matches(',').split_once(',')?;
                Some(Tile::new(column.parse().ok()?, row.parse().ok()?))
            }),
            Page::Tables(board) => {
                problem.line.filter(|_| is_own).and_then(|line| board.thing_on_line(line)?.tile())
            }
        };
        let words = match is_own {
            true => capitalised(
                &Problem { file: String::new(), line: None, ..problem.clone() }.to_string(),
            ),
            false => problem.to_string(),
        };
        Finding { words, tile, stops_play }
    }
}
