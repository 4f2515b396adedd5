//! Keeps an Enter that is still held down from dismissing what its first press brought up.
//!
//! A terminal does not say when a key is let go, so that is told by the repeats stopping.

use std::time::Duration;

use super::input::{Input, Key};
use crate::host::Time;

/// Keyboards begin to repeat a held key within this time.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// And go on repeating it at least this often.
const NEXT_REPEAT: Duration = Duration::from_millis(150);

/// Whether Enter may still be down.
#[derive(Default)]
pub struct HeldEnter {
    /// When Enter last came, if no other key has since.
    pressed_at: Option<Time>,
    ignored_until: Option<Time>,
}

impl HeldEnter {
    /// From now on Enter does nothing until it has been let go. For a screen that puts up a result.
    pub fn ignore(&mut self) {
        self.ignored_until = self.pressed_at.map(|pressed_at| pressed_at + FIRST_REPEAT);
    }

    pub(super) fn swallows(&mut self, input: &Input, now: Time) -> bool {
        match input {
            Input::Key(Key::Enter) => {
                self.pressed_at = Some(now);
                let until = self.ignored_until.filter(|&until| now < until);
                self.ignored_until = until.map(|until| until.max(now + NEXT_REPEAT));
                until.is_some()
            }
            Input::Hover(_) | Input::Scroll(_) | Input::Drag(_) | Input::RightDrag(_) => false,
            _ => {
                *self = Self::default();
                false
            }
        }
    }
}
