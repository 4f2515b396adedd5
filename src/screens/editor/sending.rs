//! Sending a finished battle to a friend, as a code or a link that carries its board.

use ratatui_core::layout::{Margin, Rect};

use super::{Checking, Dialog, Editor};
use crate::profile::puzzle_message;
use crate::screens::app::Context;
use crate::screens::paint::{Surface, centred, colours};

impl Editor {
    pub(super) fn send(&mut self, context: &mut Context) {
        match self.message(context) {
            Ok(message) => {
                context.shared = Some(message.clone());
                context.sent_puzzle = Some(message.clone());
                self.dialog = Some(Dialog::Sent(message));
            }
            Err(cause) => self.complain(Err(format!("Not sent: {cause}."))),
        }
    }

    fn message(&self, context: &Context) -> Result<String, String> {
        let content = self.document.proof().load(context.home.storage());
        let content = content.map_err(|problems| problems[0].cause.clone())?;
        if matches!(&self.checking, Checking::Done(trial) if trial.is_hopeless) {
            return Err("it cannot be won".into());
        }
        puzzle_message(&content, &context.options.captain, &*context.home.host)
    }
}

pub(super) fn draw_sent(surface: &mut Surface, over: Rect, message: &str) {
    let panel = centred(over, 80, 20);
    let inside = surface.panel(panel, "Copied, for a friend", colours::GOLD);
    let inside = inside.inner(Margin::new(1, 0));
    surface.footnote(panel, "Any key goes on");
    let words = "The code carries the board, without your comments. Your friend needs no file.";
    let rest = surface.prose(inside, words, colours::GREEN);
    let width = usize::from(inside.width);
    // Half a code would only be refused.
    let rows: usize = message.lines().map(|line| line.len() / width + 2).sum();
    let shown = if rows <= rest.height.into() { message } else { "It is too long to show here." };
    surface.prose(rest, &format!("\n{shown}"), colours::TEXT);
}
