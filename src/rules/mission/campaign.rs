//! Passing from one chapter to the next, or back to the start of a lost one.
//!
//! The ship, its cargo, credits and score carry over. Turns go on counting through a failed try,
//! so that a clean run ranks higher.

use crate::model::{Count, Event, Points};
use crate::rules::Tally;
use crate::rules::classic::ship::Ship;
use crate::rules::game::{Execution, State};

impl Execution<'_> {
    pub fn next_chapter(&mut self) {
        let earlier = (self.view().score(), self.view().kills());
        let ship = self.state.ship.clone();
        self.begin_chapter(self.state.chapter + 1, 0, Some(Box::new(ship)), earlier);
    }

    pub fn retry_chapter(&mut self) {
        let Tally { earlier_score, earlier_kills, .. } = self.state.tally;
        let veteran = self.state.veteran.take();
        self.begin_chapter(
            self.state.chapter,
            self.state.attempt + 1,
            veteran,
            (earlier_score, earlier_kills),
        );
    }

    fn begin_chapter(
        &mut self,
        chapter: usize,
        attempt: u64,
        veteran: Option<Box<Ship>>,
        earlier: (Points, Count),
    ) {
        let mut state = State::begin(
            self.content,
            self.state.revision,
            self.state.seed,
            chapter,
            attempt,
            veteran,
        );
        (state.tally.earlier_score, state.tally.earlier_kills) = earlier;
        state.career = std::mem::take(&mut self.state.career);
        *self.state = state;
        self.rules = &self.content.chapters[chapter];
        self.tell(Event::ChapterBegan { chapter });
    }
}
