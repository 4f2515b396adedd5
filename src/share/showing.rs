//! How well a game went: in words, and as something to compare.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::bot::Bot;
use crate::model::{Count, Outcome};
use crate::rules::{Game, Play, View};
use crate::text::counted;
use crate::today::Puzzles;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    pub outcome: Outcome,
    /// What the captain did, as in "won in 14 turns".
    pub words: String,
    pub hints: Count,
    /// The greater is the better, and the first counts most.
    merit: [i64; 4],
}

impl Showing {
    /// A game that has no outcome counts as given up.
    pub fn of(view: View) -> Self {
        let outcome = view.outcome().unwrap_or(Outcome::Quit);
        let ended = if outcome == Outcome::Quit { "gave up" } else { "lost" };
        let (turns, kills, score) = (view.turn(), view.kills(), view.score());
        let after = |unit| {
            format!("{ended} after {}, with {}", counted(turns, unit), counted(kills, "kill"))
        };
        let (words, [first, second]) = match (view.play(), outcome == Outcome::Won) {
            (_, false) if view.is_campaign() => {
                let (chapter, chapters) = (view.chapter() + 1, view.content.chapters.len());
                (format!("{ended} in chapter {chapter} of {chapters}"), [chapter as i32, kills])
            }
            (Play::Run(_), true) => (format!("won with a score of {score}"), [score, -turns]),
            (Play::Run(run), false) => {
                let (reached, all) = (run.state.galaxies.len().max(1), run.rules.legs.len());
                let words =
                    format!("{ended} in galaxy {reached} of {all}, with a score of {score}");
                (words, [reached as i32, score])
            }
            (Play::Battle(battle), true) if !view.is_campaign() => {
                let harm = battle.state.board.toll.harm();
                let cost = if harm == 0 { "no".into() } else { harm.to_string() };
                (format!("won in {}, with {cost} harm", counted(turns, "round")), [-harm, -turns])
            }
            (Play::Battle(_), false) => (after("round"), [kills, turns]),
            (Play::Site(walk), true) => {
                let effort = [walk.moves(), walk.pushes()].map(|count| -(count as i32));
                (format!("won in {}", counted(walk.moves(), "move")), effort)
            }
            (Play::Site(walk), false) => {
                (format!("{ended} after {}", counted(walk.moves(), "move")), [0, 0])
            }
            (_, true) => (format!("won in {}", counted(turns, "turn")), [-turns, score]),
            (Play::Classic(_), false) => (after("turn"), [kills, score]),
        };
        let merit = [(outcome == Outcome::Won).into(), first.into(), second.into(), 0];
        Self { outcome, words, hints: view.hints(), merit }
    }

    /// Of the daily puzzles, by their marks and then their `deeds`. A board that was given up took
    /// no hint.
    pub(super) fn of_puzzles(view: View, marks: &[Mark], deeds: Count, hints: Count) -> Self {
        let within = |worst: Mark| marks.iter().filter(|&&mark| mark <= worst).count();
        let [clean, unaided, solved] = [Mark::Clean, Mark::Rough, Mark::Hinted].map(within);
        let words = match view.content.chapters.len() {
            1 if solved == 1 => format!("solved it in {deeds} orders"),
            1 => "did not solve it".into(),
            all if solved == all => format!("solved all {all} in {deeds} orders"),
            all if clean == 0 => format!("solved {solved} of {all}"),
            all => format!("solved {solved} of {all}, {clean} at the first try"),
        };
        // Else giving a puzzle up at once would beat trying it first.
        let waste = if solved == marks.len() { deeds } else { 0 };
        let merit = [unaided as i64, solved as i64, clean as i64, (-waste).into()];
        Self { words, hints, merit, ..Self::of(view) }
    }

    /// The solutions of the daily puzzles, with no order taken back.
    pub fn par_of(puzzles: Puzzles) -> Self {
        let words = counted(puzzles.par(), "order");
        Self { outcome: Outcome::Won, words, hints: 0, merit: [0; 4] }
    }

    /// The officer's, from `start`; `None` if it was stopped. It is asked again and again whether
    /// it `goes_on`.
    pub fn par(mut start: Game, goes_on: impl Fn() -> bool) -> Option<Self> {
        Bot::officer().play_watched(&mut start, |_| goes_on());
        start.view().outcome().map(|_| Self::of(start.view()))
    }

    /// Between equals, the one with fewer hints is the better.
    pub fn against(&self, other: &Self) -> Ordering {
        self.merit.cmp(&other.merit).then(other.hints.cmp(&self.hints))
    }

    /// As in "won in 14 turns and took 2 hints".
    pub fn with_hints(&self) -> String {
        match self.hints {
            0 => self.words.clone(),
            hints => format!("{}, and took {}", self.words, counted(hints, "hint")),
        }
    }
}
