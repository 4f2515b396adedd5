//! A game as a row of marks, which tells how it went and not how it was done.
//!
//! There is one for each puzzle, chapter or site; for each battle of a run; for each round of a
//! skirmish; and for each fight of a classic galaxy.

use serde::{Deserialize, Serialize};

use crate::model::{Count, Event, Order, Outcome, Verdict};
use crate::record::Voyage;
use crate::rules::{Play, Stage, View};

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Clean,
    /// After taking something back, or at some cost.
    Rough,
    Hinted,
    Lost,
    GivenUp,
}

impl Mark {
    pub const ALL: [Self; 5] = [Self::Clean, Self::Rough, Self::Hinted, Self::Lost, Self::GivenUp];

    pub fn square(self) -> char {
        ['🟩', '🟨', '🟧', '🟥', '⬛'][self as usize]
    }

    pub fn meaning(self, view: View) -> &'static str {
        match self {
            Self::Clean if is_by_tries(view) => "first try",
            Self::Clean => "unharmed",
            Self::Rough if view.content.is_all_set() => "shots taken back",
            Self::Rough if is_by_tries(view) => "tried again",
            Self::Rough => "harmed",
            Self::Hinted => "with a hint",
            Self::Lost => "lost",
            Self::GivenUp => "given up",
        }
    }

    /// Of an unfinished game, those that are settled.
    pub fn row(voyage: &Voyage) -> Vec<Self> {
        Self::with_deeds(voyage).into_iter().map(|(mark, _)| mark).collect()
    }

    /// Each with the moves and shots that went into it, those that were taken back too.
    pub fn with_deeds(voyage: &Voyage) -> Vec<(Self, Count)> {
        let mut game = voyage.first_state();
        let mut row = Vec::new();
        let (mut worst, mut deeds) = (Self::Clean, 0);
        let mut events = Vec::new();
        for order in voyage.orders() {
            let before = Before::of(game.view());
            events.clear();
            if game.give(order, &mut events).is_err() {
                break;
            }
            let view = game.view();
            // A won battle that is tried again for fun keeps its mark.
            if is_by_tries(view) && row.len() + view.content.skipped > view.chapter() {
                continue;
            }
            let (mark, is_closed) = before.judge(order, view, &events);
            worst = worst.max(mark);
            deeds += Count::from(order.is_move_or_shot());
            let ending = match view.outcome().filter(|_| view.stage() == Stage::Over) {
                Some(Outcome::Quit) if !before.is_lost => Some(Self::GivenUp),
                Some(outcome) => Some(if outcome == Outcome::Won { worst } else { Self::Lost }),
                None => None,
            };
            if let Some(mark) = ending.or(is_closed.then_some(worst)) {
                row.push((mark, deeds));
                (worst, deeds) = (Self::Clean, 0);
            }
        }
        row.extend((game.view().stage() == Stage::ChapterLost).then_some((Self::Lost, deeds)));
        row
    }
}

/// Whether a mark is for the tries that a part took, and not for the harm taken in it.
fn is_by_tries(view: View) -> bool {
    view.is_campaign() || view.is_set_battle() || view.content.site.is_some()
}

/// What a game was before an order.
struct Before {
    shots_fired: i32,
    harm: i32,
    kills: i32,
    is_lost: bool,
}

impl Before {
    fn of(view: View) -> Self {
        let board = view.last_battle().map(|battle| &battle.state.board);
        let harm = match view.classic() {
            Some(classic) => -classic.ship.hull.0,
            None => board.map_or(0, |board| board.toll.harm()),
        };
        Self {
            shots_fired: board.map_or(0, |board| board.uses.into_iter().map(i32::from).sum()),
            harm,
            kills: view.kills(),
            is_lost: view.stage() == Stage::ChapterLost,
        }
    }

    /// What an order does to the mark in hand, and whether it settles that mark.
    fn judge(&self, order: &Order, view: View, events: &[Event]) -> (Mark, bool) {
        let now = Self::of(view);
        let rough_if = |is_rough| if is_rough { Mark::Rough } else { Mark::Clean };
        let verdict = events.iter().find_map(Event::verdict);
        match (order, view.play()) {
            (Order::Hint, _) => (Mark::Hinted, false),
            (Order::Answer, _) => (Mark::GivenUp, false),
            (Order::Retry, _) => (Mark::Rough, false),
            (Order::Undo | Order::Restart, Play::Site(_)) => (Mark::Rough, false),
            (Order::Undo | Order::Restart, _) if view.is_set_battle() => {
                (rough_if(now.shots_fired < self.shots_fired), false)
            }
            _ if is_by_tries(view) => (Mark::Clean, view.stage() == Stage::ChapterWon),
            (_, Play::Classic(classic)) => {
                let is_cleared = now.kills > self.kills && classic.here().enemy_count() == 0;
                (rough_if(now.harm > self.harm), is_cleared)
            }
            (Order::End, Play::Battle(_)) => (rough_if(now.harm > self.harm), true),
            (_, Play::Run(_)) if verdict == Some(Verdict::Won) => (rough_if(now.harm > 0), true),
            (_, Play::Run(_)) if verdict.is_some() => (Mark::Lost, true),
            _ => (Mark::Clean, false),
        }
    }
}
