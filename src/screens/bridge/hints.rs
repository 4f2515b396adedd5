//! The officer's hints, made to agree with what the bridge shows and does by itself.

use super::Bridge;
use crate::bot::{Advice, Officer};
use crate::model::Order;
use crate::rules::View;
use crate::screens::app::Context;
use crate::screens::helmet::word_for;
use crate::screens::input::{Input, Key};
use crate::session::{Answer, Standing};

/// A bridge that keeps the shields would only undo an order to set them, so the hint looks past it.
pub(super) fn leave_shields_to(standing: Standing, view: View, answer: &mut Answer) {
    let Some((hint, view)) = answer.hint.as_mut().zip(view.classic()) else { return };
    let Order::Shields(level) = hint.order else { return };
    let next = Officer::default().after_shields(view);
    if standing.is_kept(view)
        && level <= standing.under_fire(view)
        && standing.quote(*view, &next.order).is_ok()
    {
        answer.messages.retain(|message| *message != hint.told());
        answer.messages.push(next.told());
        *hint = next;
    }
}

impl Bridge {
    /// Puts the last hint in the entry and the log. In the helmet a step is named as the captain faces.
    pub(super) fn word_hint(&mut self) {
        let Some(hint): Option<&Advice> = self.hint.as_ref() else { return };
        let words = match (&hint.order, self.panes.helmet.facing()) {
            (&Order::Step(way), Some(facing)) => word_for(way, facing).to_owned(),
            (order, _) => order.to_string(),
        };
        self.panes.log.amend_advice(hint.told_as(&words));
        self.composer.suggest(&words);
    }

    /// On foot `h` goes left, but before `i` or `e` it began "hint" or "help", and is taken back.
    /// Tells whether it did.
    pub(super) fn begins_a_word(&mut self, input: &Input, context: &mut Context) -> bool {
        let Input::Key(key) = input.as_command() else { return false };
        let walk = self.session.as_ref().and_then(|session| session.view().walk());
        let moves = walk.filter(|_| self.composer.acts_at_once(key)).map(|walk| walk.moves());
        let before =
            std::mem::replace(&mut self.moves_before_h, moves.filter(|_| key == Key::Char('h')));
        let (Key::Char(letter @ ('i' | 'e')), Some(before), Some(walk)) = (key, before, walk)
        else {
            return false;
        };
        if self.panes.helmet.is_on() {
            self.panes.helmet.steer(Key::Right, walk);
        } else if walk.moves() != before {
            self.give(&Order::Undo, context);
        }
        self.composer.begin_with(&format!(":h{letter}"));
        self.is_stale = true;
        true
    }
}
