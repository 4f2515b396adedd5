//! Working through a collection line by line: its list, a change of level, and the next level.

use std::io::{self, Read, Write};

use super::Plain;
use crate::content::Mode;
use crate::model::Outcome;
use crate::profile::{Collection, Saving};
use crate::session::Session;

impl<R: Read, W: Write> Plain<R, W> {
    /// Lists the levels that have been touched, as a file may hold thousands.
    pub(super) fn list_levels(&mut self, collection: &Collection) -> io::Result<()> {
        for (number, level) in (1..).zip(&collection.levels) {
            let standing = level.standing();
            if !standing.is_empty() {
                self.say(&format!("Level {number}: {standing}."))?;
            }
        }
        collection.trouble.iter().try_for_each(|trouble| self.say(trouble))?;
        self.say(&format!("{}. Enter level N to go to one.", collection.tally()))
    }

    /// Puts another level in the place of the game in play.
    pub(super) fn change_level(
        &mut self,
        collection: &Collection,
        number: usize,
        session: &mut Session,
        saving: &mut Saving,
    ) -> io::Result<()> {
        if session.view().content.mode == Mode::Site(number) {
            return self.say("That is this level. Enter restart to begin it again.");
        }
        match collection.open(number, session.next_header(), saving) {
            Ok(opened) => *session = opened,
            Err(problems) => return problems.iter().try_for_each(|it| self.say(&it.to_string())),
        }
        self.open(session)
    }

    /// After a win, tells the best so far and offers the level that follows.
    pub fn offer_next_level(
        &mut self,
        session: &Session,
        saving: &mut Saving,
    ) -> io::Result<Option<Session>> {
        let content = session.voyage.game().content();
        let (Mode::Site(number), Some(Outcome::Won)) = (content.mode, session.view().outcome())
        else {
            return Ok(None);
        };
        let Some(collection) = Collection::of(content, saving.autosaves_in()) else {
            return Ok(None);
        };
        if let Some(best) = collection.level(number).and_then(|level| level.best) {
            self.say(&format!("Your best: {best}. {}.", collection.tally()))?;
        }
        match collection.after(number) {
            Some(next) if self.confirm(&format!("Play level {next}?"), true)? => {
                Ok(collection.open(next, session.next_header(), saving).ok())
            }
            _ => Ok(None),
        }
    }
}
