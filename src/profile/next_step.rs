//! The one thing that a player is pointed at, which moves on as they play.

use super::{Attempts, Hall, Home};
use crate::content::ACADEMY;
use crate::model::{Difficulty, Outcome};

/// Whoever has a larger hall needs no pointer, and the title does not wait to read it.
const LARGEST_HALL_READ: u64 = 64 << 10;

/// In the order that they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Today,
    /// The Long Run, for whoever has learnt its battles from a day's puzzles.
    MoreBattles,
    ClassicOnEasy,
    /// Normal, or a scenario whose galaxy acts.
    HarderClassic,
    Academy,
    LongRun,
    Campaign,
}

impl NextStep {
    /// `None` once everything has been tried, and today's puzzles are done.
    pub fn of(home: &Home, attempts: &Attempts) -> Option<Self> {
        let storage = home.storage();
        let today = attempts.of_day(home.today()).is_none().then_some(Self::Today);
        if storage.facts(&home.scores()).is_ok_and(|facts| facts.size > LARGEST_HALL_READ) {
            return today;
        }
        let scores = Hall::load(home).into_tables().concat();
        let has_played = |mission: &str| scores.iter().any(|score| score.mission == mission);
        let classic = || scores.iter().filter(|score| score.mission == "classic");
        let has_gone_on = classic().any(|score| score.difficulty > Difficulty::Easy)
            || has_played(Self::LIVELY_SCENARIO);
        let has_won = classic().any(|score| score.outcome == Outcome::Won);
        let has_run = storage.has(&home.career());
        let steps = [
            (Self::Today, scores.is_empty() && !has_run && attempts.days().next().is_none()),
            (Self::MoreBattles, scores.is_empty() && !has_run && attempts.has_solved_a_day()),
            (Self::ClassicOnEasy, !has_won && !has_gone_on),
            (Self::HarderClassic, !has_gone_on),
            (
                Self::Academy,
                !has_run && !attempts.has_ended(ACADEMY) && !attempts.has_solved_a_day(),
            ),
            (Self::LongRun, !has_run),
            (Self::Campaign, !has_played("conquest")),
        ];
        steps.into_iter().find(|&(_, is_due)| is_due).map(|(step, _)| step).or(today)
    }

    /// The one whose galaxy acts.
    pub const LIVELY_SCENARIO: &str = "convoy";

    pub fn words(self) -> &'static str {
        match self {
            Self::Today => "Begin with Today, which teaches you as you play.",
            Self::MoreBattles => "Those were rounds of battles. For whole ones, take the Long Run.",
            Self::ClassicOnEasy => "Next, hunt a whole fleet: Classic, on easy.",
            Self::HarderClassic => {
                "You have won on easy. Try normal, or Grain Run, where a convoy needs you."
            }
            Self::Academy => "Next, the Academy, under Long Run: battles, one idea at a time.",
            Self::LongRun => "You are ready for the Long Run.",
            Self::Campaign => "There is a story too: the Campaign.",
        }
    }
}
