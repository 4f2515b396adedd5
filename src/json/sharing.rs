//! Cards and challenges as JSON.

use serde::Serialize;

use crate::model::{Count, Outcome, Points, Turns};
use crate::profile::Ending;
use crate::share::Rival;

/// What to send to a friend.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ShareJson {
    /// A few lines that spoil nothing. The wording may change.
    card: String,
    /// For `--challenge`.
    code: String,
}

impl ShareJson {
    pub fn of(ending: &Ending) -> Self {
        Self { card: ending.card.text(), code: ending.code() }
    }
}

/// The game to beat, as playing its orders again has shown it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChallengeJson<'a> {
    captain: &'a str,
    outcome: Outcome,
    turns: Turns,
    score: Points,
    hints: Count,
    /// As in "won in 14 turns". The wording may change.
    result: &'a str,
}

impl<'a> ChallengeJson<'a> {
    pub fn of(rival: &'a Rival) -> Self {
        let (view, showing) = (rival.voyage.view(), rival.showing());
        Self {
            captain: rival.captain(),
            outcome: showing.outcome,
            turns: view.turn(),
            score: view.score(),
            hints: showing.hints,
            result: &showing.words,
        }
    }
}
