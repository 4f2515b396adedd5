//! Redo, LURD and looking around: aids on a site that are made of ordinary orders.

use super::{Answer, Session};
use crate::model::{Event, Order, Refusal};
use crate::rules::Stage;
use crate::site::Act;
use crate::words::Tone;
use crate::words::site::{self, Aid};

impl Session {
    /// The order that the latest undo took back.
    pub fn redo(&self) -> Result<Order, Refusal> {
        let nothing = || Refusal::Unreadable("There is no move to redo.".into());
        self.undone.last().cloned().ok_or_else(nothing)
    }

    /// What an undo would take back now.
    pub(super) fn last_on_site(&self) -> Option<Order> {
        Some(self.view().walk()?.last_act().map_or(Order::Restart, Order::from))
    }

    /// Keeps the moves to redo while the player retraces them, and drops them at a new one.
    pub(super) fn note_for_redo(&mut self, order: &Order, last: Option<Order>) {
        match order {
            Order::Undo => self.undone.extend(last),
            Order::Hint | Order::Mission | Order::Cargo | Order::DamageReport => {}
            _ if self.undone.pop_if(|next| next == order).is_some() => {}
            _ => self.undone.clear(),
        }
    }

    pub(super) fn aid(&mut self, aid: Aid) -> Result<Answer, Refusal> {
        let view = self.view();
        let walk = view.walk().filter(|_| view.stage() == Stage::Site).ok_or(Refusal::NoSite)?;
        let lines = match aid {
            Aid::Redo => return self.give(&self.redo()?),
            Aid::MakeMoves(acts) => return self.make_moves(&acts),
            Aid::Look => [site::floor_plan(walk), site::things(walk)].concat(),
            Aid::ShowMoves if walk.moves() == 0 => vec!["No move has been made.".into()],
            Aid::ShowMoves => vec![walk.lurd()],
            Aid::Levels | Aid::Level(_) => {
                let why = "Levels are chosen at a terminal with --site FILE, or by --level N.";
                return Err(Refusal::Unreadable(why.into()));
            }
        };
        Ok(lines.into_iter().map(|line| Tone::Plain.says(line)).collect::<Vec<_>>().into())
    }

    /// Stops at a move that is refused, or that restarts or finishes the site.
    pub fn make_moves(&mut self, acts: &[Act]) -> Result<Answer, Refusal> {
        let mut whole = Answer::default();
        for (number, &act) in (1..).zip(acts) {
            let answer = match self.give(&act.into()) {
                Ok(answer) => answer,
                Err(refusal) if number == 1 => return Err(refusal),
                Err(refusal) => {
                    let count = acts.len();
                    let stop = format!("Stopped at move {number} of {count}. {refusal}");
                    whole.messages.push(Tone::Alert.says(stop));
                    break;
                }
            };
            let is_caught = answer.events.iter().any(|it| matches!(it, Event::Caught { .. }));
            whole.messages.extend(answer.messages);
            whole.events.extend(answer.events);
            whole.trouble = whole.trouble.or(answer.trouble);
            if is_caught || self.view().stage() != Stage::Site {
                break;
            }
        }
        whole.messages.dedup();
        Ok(whole)
    }
}
