//! A file of levels, with how far the player has come in it.

use std::path::PathBuf;
use std::sync::Arc;

use super::solved::{Best, Solved};
use super::unfinished::peek;
use super::{Home, Save, Saving};
use crate::content::{Content, File, Mode, Problem};
use crate::record::{Header, Voyage};
use crate::session::Session;
use crate::site::{self, Site};

/// Only so many of the latest saves are looked into.
const MOST_SAVES: usize = 200;

/// One level of a collection.
pub struct Level {
    pub site: Result<Arc<Site>, Problem>,
    pub best: Option<Best>,
    /// An unfinished game on it, and when that was last played.
    save: Option<(PathBuf, u64)>,
}

impl Level {
    pub fn title(&self) -> &str {
        self.site.as_ref().map_or("", |site| &site.title)
    }

    /// How it stands, in a few words or none.
    pub fn standing(&self) -> String {
        match (&self.site, self.best, &self.save) {
            (Err(_), ..) => "cannot be read".into(),
            (_, Some(best), _) => best.to_string(),
            (_, None, Some(_)) => "begun".into(),
            (_, None, None) => String::new(),
        }
    }
}

/// The levels of the file that a lone site came from. They count from 1.
pub struct Collection {
    content: Arc<Content>,
    pub levels: Vec<Level>,
    /// What is wrong with the file of solved levels.
    pub trouble: Option<String>,
}

impl Collection {
    /// `None` unless a lone site is played. It reads the game's own copy of the file, so a game
    /// that was resumed needs no other.
    pub fn of(content: &Arc<Content>, home: Option<&Home>) -> Option<Self> {
        let file = main_file(&content.files, &content.main).filter(|_| content.site.is_some())?;
        let solved = home.map(Solved::load).unwrap_or_default();
        let level = |site: Result<Site, Problem>| Level {
            best: site.as_ref().ok().and_then(|site| solved.best(site)),
            site: site.map(Arc::new),
            save: None,
        };
        let mut levels: Vec<Level> =
            site::read(&file.name, &file.text).ok()?.levels.into_iter().map(level).collect();
        let saves = home.into_iter().flat_map(|home| {
            Save::paths(home, MOST_SAVES).into_iter().map(|path| (home.storage(), path))
        });
        for (storage, path) in saves {
            if let Ok(Some(record)) = peek(storage, &path)
                && let Mode::Site(number) = record.mode
                && main_file(&record.files, &record.main)
                    .is_some_and(|its| its.text.lines().eq(file.text.lines()))
                && let Some(level) = number.checked_sub(1).and_then(|index| levels.get_mut(index))
            {
                let played = storage.facts(&path).map_or(0, |facts| facts.changed.as_secs());
                level.save.get_or_insert((path, played));
            }
        }
        Some(Self { content: Arc::clone(content), levels, trouble: solved.trouble })
    }

    pub fn level(&self, number: usize) -> Option<&Level> {
        self.levels.get(number.checked_sub(1)?)
    }

    /// Such as "3 of 155 solved".
    pub fn tally(&self) -> String {
        let solved = self.levels.iter().filter(|level| level.best.is_some()).count();
        format!("{solved} of {} solved", self.levels.len())
    }

    /// The next level that can be played.
    pub fn after(&self, number: usize) -> Option<usize> {
        (1..).zip(&self.levels).skip(number).find(|(_, level)| level.site.is_ok()).map(|it| it.0)
    }

    /// The level last played if it is unfinished, or else the next that is unsolved.
    pub fn left_off(&self) -> usize {
        let numbered = || (1..).zip(&self.levels);
        let played = numbered().flat_map(|(number, level)| {
            let solved = level.best.map(|best| (best.at, false, number));
            solved.into_iter().chain(level.save.as_ref().map(|&(_, at)| (at, true, number)))
        });
        let Some((_, is_unfinished, last)) = played.max() else {
            return self.after(0).unwrap_or(1);
        };
        let mut onward = numbered().skip(last).chain(numbered());
        let unsolved = onward.find(|(_, level)| level.site.is_ok() && level.best.is_none());
        unsolved.filter(|_| !is_unfinished).map_or(last, |(number, _)| number)
    }

    /// Goes on with the level's unfinished game, or begins one.
    pub fn open(
        &self,
        number: usize,
        header: Header,
        saving: &mut Saving,
    ) -> Result<Session, Vec<Problem>> {
        let save = self.level(number).and_then(|level| level.save.as_ref());
        // A save that is damaged, or open in another window, stays where it is.
        let resumed = save.and_then(|(path, _)| Session::resume(path, saving).ok());
        let mut session = match resumed.filter(|session| !session.is_over()) {
            Some(session) => session,
            None => {
                let Content { main, files, difficulty, .. } = &*self.content;
                let content = Content::from_files(Mode::Site(number), main, files, *difficulty)?;
                Session::stored(Voyage::begin(header, content.into()), saving)
            }
        };
        session.mention(self.trouble.clone());
        Ok(session)
    }
}

pub(super) fn main_file<'a>(files: &'a [File], main: &str) -> Option<&'a File> {
    files.iter().find(|file| file.name == main)
}
