//! What the screen of a battle adds for a puzzle: coaching, its mark, and its answer played out.

use std::time::Duration;

use super::BattleScreen;
use super::aim::is_round_done;
use crate::host::Time;
use crate::model::{Order, Verdict};
use crate::record::Voyage;
use crate::rules::battle::BattleView;
use crate::rules::{Stage, View};
use crate::screens::app::Context;
use crate::share::Mark;
use crate::today::Puzzles;
use crate::words::{Message, Tone};

/// From one order of an answer to the next.
const PAUSE: Duration = Duration::from_millis(1400);

/// An answer that is being shown.
pub struct Demonstration {
    /// The next is last.
    orders: Vec<Order>,
    pub due: Time,
}

impl Demonstration {
    pub fn of(mut orders: Vec<Order>, now: Time) -> Option<Self> {
        orders.reverse();
        (!orders.is_empty()).then_some(Self { orders, due: now + PAUSE / 2 })
    }
}

impl BattleScreen {
    /// Gives the next order of the answer, which stays on the screen in words.
    pub(super) fn demonstrate(&mut self, context: &mut Context) {
        let Some(Demonstration { mut orders, .. }) = self.demonstration.take() else { return };
        let mut words = std::mem::take(&mut self.notice);
        orders.pop().inspect(|order| self.give(order, context));
        words.extend(orders.is_empty().then(|| Tone::Plain.says("End the round to go on.")));
        self.notice = words;
        self.demonstration =
            (!orders.is_empty()).then_some(Demonstration { orders, due: context.now + PAUSE });
    }
}

/// What to do next, with the cursor at rest.
pub fn coaching(view: View, is_touch: bool) -> Option<&'static str> {
    let battle = view.battle().filter(|_| view.is_puzzle())?;
    let [keys, finger] = match () {
        _ if battle.forecast(None).verdict == Some(Verdict::Won) => {
            ["That solves it. Space ends the round.", "That solves it. End the round."]
        }
        _ if is_round_done(battle) => [
            "That does not solve it. Backspace takes an order back.",
            "That does not solve it. Undo takes an order back.",
        ],
        _ if battle.state.can_undo() && battle.state.board.left.shots_fired == 0 => [
            "Now a number picks a weapon. Backspace takes the move back.",
            "Now pick a weapon. Undo takes the move back.",
        ],
        _ if battle.state.can_undo() => return None,
        _ => [
            "Arrows try a move, and a number aims a weapon. You see what would happen before Enter does it. Tab explains each thing.",
            "Tap a sector, or pick a weapon, to see what would happen. Tap again to do it.",
        ],
    };
    Some(if is_touch { finger } else { keys })
}

/// What a puzzle's lesson has to teach, or else its last line, which is of the newest weapon.
pub fn news_in<'a>(lesson: &'a str, battle: BattleView) -> Option<&'a str> {
    let is_of_a_weapon =
        |line: &str| battle.slots().any(|it| line.starts_with(&battle.weapon(it).name));
    lesson.lines().find(|line| !is_of_a_weapon(line)).or(lesson.lines().last())
}

/// How the puzzle that has just been solved is marked.
pub fn praise(voyage: &Voyage) -> Option<Message> {
    let view = voyage.view();
    let marks = (view.is_puzzle() && view.stage() == Stage::ChapterWon)
        .then(|| Mark::with_deeds(voyage))?;
    let &(mark, deeds) = marks.get(view.chapter() - view.content.skipped)?;
    let par = Puzzles::named(&view.content.main)
        .map(|it| Puzzles { board: it.board.or(Some(view.chapter() + 1)), ..it }.par());
    let effort = par.map(|par| format!(" It took {deeds} orders, and par is {par}."));
    let solved = |how: &str| Tone::Good.says(how.to_owned() + &effort.unwrap_or_default());
    Some(match mark {
        Mark::Clean => solved("Solved at the first try!"),
        Mark::Rough => solved("Solved, after taking shots back."),
        Mark::Hinted => solved("Solved, with a hint."),
        Mark::Lost | Mark::GivenUp => Tone::Plain.says("Given up. On to the next."),
    })
}
