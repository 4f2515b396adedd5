//! Opening the daily puzzles where the player left them.

use super::{Attempts, Origin, Save, Saving};
use crate::content::Problem;
use crate::record::{EXTENSION, Header, Voyage};
use crate::session::Session;
use crate::today::Puzzles;

const MOST_SAVES: usize = 100;

/// The unfinished game, so that leaving wipes no try; or else the finished day; or else a new one.
pub fn open_puzzles(
    puzzles: Puzzles,
    header: Header,
    saving: &mut Saving,
) -> Result<Session, Vec<Problem>> {
    if let Some(home) = saving.autosaves_in().filter(|_| saving.record.is_none()).cloned() {
        let main = Some(puzzles.main());
        if let Some(save) = Save::list(&home, MOST_SAVES).iter().find(|save| save.main == main) {
            return Session::resume(&save.path, saving).map_err(|problem| vec![problem]);
        }
        let attempts = Attempts::load(&home);
        let done = attempts.of_day(puzzles.day.0).filter(|_| puzzles.board.is_none());
        let replay = done.map(|end| home.replays().join(format!("{}.{EXTENSION}", end.game)));
        let finished = replay.and_then(|replay| Session::resume(&replay, saving).ok());
        if let Some(session) = finished.filter(|it| Some(&it.view().content.main) == main.as_ref())
        {
            return Ok(session);
        }
    }
    saving.origin = Origin::Unknown;
    let header = Header { seed: puzzles.seed(), ..header };
    Ok(Session::stored(Voyage::begin(header, puzzles.load()?.into()), saving))
}
