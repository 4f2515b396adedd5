//! What the game makes of a document: its problems, and whether it can be won.

use std::path::Path;
use std::sync::Arc;

use super::{Genre, Page};
use crate::bot::{Bot, Yardstick};
use crate::content::{Content, Files, Request};
use crate::model::{Difficulty, Outcome};
use crate::rules::Game;
use crate::site::{Search, SiteSheet, Tile, Walk};
use crate::text::{Problem, capitalised, counted};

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
struct Unsaved<'a> {
    path: &'a Path,
    text: String,
    others: &'a dyn Files,
}

impl Files for Unsaved<'_> {
    fn read(&self, path: &Path, limit: u64) -> Result<String, String> {
        if path == self.path { Ok(self.text.clone()) } else { self.others.read(path, limit) }
    }
}

impl Proof {
    pub fn load(&self, files: &dyn Files) -> Result<Content, Vec<Problem>> {
        self.load_on(Difficulty::Normal, files)
    }

    fn load_on(&self, difficulty: Difficulty, others: &dyn Files) -> Result<Content, Vec<Problem>> {
        let path = self.request.folder.join(&self.request.main);
        let files = Unsaved { path: &path, text: self.page.text(), others };
        Request { mode: self.page.mode(), ..self.request.clone() }.load(difficulty, &files)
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
        findings.extend(self.lost_in_writing());
        Review { findings, content: loaded.ok().map(Arc::new) }
    }

    /// Sokoban text has only the floor that the player can reach, and no empty margin.
    fn lost_in_writing(&self) -> Option<Finding> {
        let Page::Site(sheet) = &self.page else { return None };
        let read = SiteSheet::open(&sheet.text(), sheet.level).ok()?.sketch;
        let tile =
            sheet.sketch.tiles().find(|&it| sheet.sketch.pieces_at(it) != read.pieces_at(it))?;
        let words = format!(
            "Sokoban text has floor just where the player can walk, so {tile} will differ."
        );
        Some(Finding { words, tile: Some(tile), stops_play: false })
    }

    fn finding(&self, problem: &Problem, stops_play: bool) -> Finding {
        let is_own = Path::new(&problem.file) == self.request.folder.join(&self.request.main);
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

/// Whether a site can be finished, or how often the bots win. `None` once `goes_on` has said no.
pub fn verdict(content: &Arc<Content>, goes_on: &dyn Fn(f32) -> bool) -> Option<String> {
    if let Some(site) = &content.site {
        let walk = Walk::new(site.clone());
        let words = match walk.way_through(|_| goes_on(0.0)) {
            Search::Path(moves) => format!("Solvable in {}.", counted(moves.len(), "move")),
            Search::Hopeless => "It cannot be finished.".into(),
            Search::TooHard => "Too hard for the solver, which gave up.".into(),
        };
        return goes_on(0.0).then_some(words);
    }
    let is_set =
        content.chapters.iter().all(|it| it.battle.as_ref().is_some_and(|plan| plan.is_set()));
    let has_battle = content.chapters.iter().any(|it| it.battle.is_some());
    let games: u64 = if is_set { 1 } else { 20 };
    let mut bots = vec![("officer", Bot::officer())];
    bots.extend(has_battle.then(|| ("casual", Bot::yardstick(Yardstick::Casual, 1))));
    bots.push(("rookie", Bot::Rookie));
    let mut results = Vec::new();
    for (rank, (name, bot)) in (0..).zip(&bots) {
        let mut wins = 0;
        for seed in 0..games {
            let share = (rank * games + seed) as f32 / (games as f32 * bots.len() as f32);
            let mut game = Game::new(content.clone(), seed + 1);
            bot.clone().play_watched(&mut game, |_| goes_on(share));
            goes_on(share).then_some(())?;
            wins += u64::from(game.view().outcome() == Some(Outcome::Won));
        }
        results.push(match (is_set, wins) {
            (true, 0) => format!("{name} loses"),
            (true, _) => format!("{name} wins"),
            (false, _) => format!("{name} wins {wins} of {games}"),
        });
    }
    Some(format!("Bots on normal: {}.", results.join(", ")))
}
