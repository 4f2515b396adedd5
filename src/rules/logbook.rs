//! What every kind of game keeps, from chapter to chapter.

use super::Revision;
use super::classic::ship::Ship;
use crate::content::Content;
use crate::model::{Count, Event, Outcome, Points, Turns};

#[derive(Clone, Debug)]
pub(super) struct Logbook {
    pub revision: Revision,
    pub seed: u64,
    pub chapter: usize,
    /// How often this chapter has been begun again.
    pub attempt: u64,
    /// Of the whole game. They go on counting through a failed try, so that a clean one ranks higher.
    pub turns: Turns,
    pub hints: Count,
    pub earlier_score: Points,
    pub earlier_kills: Count,
    /// The classic ship as it came out of the chapters before.
    pub veteran: Option<Box<Ship>>,
    pub scenes_seen: Vec<String>,
    pub tools_unlocked: bool,
    pub tools_used: bool,
    /// Between a won chapter and the next.
    pub is_chapter_won: bool,
    pub outcome: Option<Outcome>,
}

impl Logbook {
    pub fn open(revision: Revision, seed: u64, chapter: usize) -> Self {
        Self {
            revision,
            seed,
            chapter,
            attempt: 0,
            turns: 0,
            hints: 0,
            earlier_score: 0,
            earlier_kills: 0,
            veteran: None,
            scenes_seen: Vec::new(),
            tools_unlocked: false,
            tools_used: false,
            is_chapter_won: false,
            outcome: None,
        }
    }

    pub fn is_chapter_over(&self) -> bool {
        self.outcome.is_some() || self.is_chapter_won
    }

    /// Ends the chapter, and the game too unless it is won and another follows.
    pub fn end(&mut self, outcome: Outcome, content: &Content) -> Event {
        if outcome == Outcome::Won && self.chapter + 1 < content.chapters.len() {
            self.is_chapter_won = true;
            Event::ChapterWon { chapter: self.chapter }
        } else {
            self.outcome = Some(outcome);
            Event::Ended { outcome }
        }
    }
}
