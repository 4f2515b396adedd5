//! Passing from one chapter to the next, or back to the start of a lost one.
//!
//! The classic ship, its cargo and credits, and the score carry over.

use super::Revision;
use super::classic::ship::Ship;
use super::game::{Game, PlayState};
use crate::model::{Coord, Event, Hull, Place};

impl Game {
    pub(super) fn next_chapter(&mut self) -> Event {
        let view = self.view();
        (self.logbook.earlier_score, self.logbook.earlier_kills) = (view.score(), view.kills());
        self.logbook.veteran = Some(Box::new(self.ship_handed_on()));
        self.begin_chapter(self.logbook.chapter + 1, 0)
    }

    pub(super) fn retry_chapter(&mut self) -> Event {
        self.begin_chapter(self.logbook.chapter, self.logbook.attempt + 1)
    }

    fn begin_chapter(&mut self, chapter: usize, attempt: u64) -> Event {
        let logbook = &mut self.logbook;
        (logbook.chapter, logbook.attempt) = (chapter, attempt);
        (logbook.outcome, logbook.is_chapter_won) = (None, false);
        self.play = PlayState::begin(&self.content, logbook);
        Event::ChapterBegan { chapter }
    }

    /// The classic ship sits out a battle, and takes aboard what that chapter gives.
    fn ship_handed_on(&self) -> Ship {
        let nowhere = Place { quadrant: Coord::ORIGIN, sector: Coord::ORIGIN };
        let waiting = || Ship::for_chapter(&self.content, &self.logbook, nowhere);
        match &self.play {
            PlayState::Classic(state) => state.ship.clone(),
            // The first rules took the battle's few points of hull for the classic ship's.
            PlayState::Battle(battle) if self.logbook.revision == Revision::FIRST => {
                Ship { hull: Hull(battle.board.hull()), ..waiting() }
            }
            PlayState::Battle(_) | PlayState::Run(_) | PlayState::Site(_) => waiting(),
        }
    }
}
