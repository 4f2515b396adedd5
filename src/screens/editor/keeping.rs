//! Saving, and the draft that outlasts a kill.

use std::time::Duration;

use super::{Editor, PAUSE, Question};
use crate::edit::Work;
use crate::host::Time;
use crate::profile::{Home, Manuscript};
use crate::text::clean_line;

/// A site of more tiles is drafted when the hand rests, since writing it out would be felt.
const DRAFTED_AT_ONCE: u32 = 64 * 64;
/// Long enough for the stroke to be drawn first.
const AFTER_THE_FRAME: Duration = Duration::from_millis(10);
/// A hand that never rests is drafted all the same.
const LONGEST_UNDRAFTED: Duration = Duration::from_secs(2);

/// How the draft stands to what is shown.
pub(super) enum Drafting {
    Current,
    Behind { since: Time, due: Time },
    Failed(String),
}

impl Drafting {
    pub fn due(&self) -> Option<Time> {
        if let Self::Behind { due, .. } = self { Some(*due) } else { None }
    }
}

impl Editor {
    pub(super) fn note_change(&mut self, now: Time) {
        self.is_unsaved = true;
        let since = if let Drafting::Behind { since, .. } = self.drafting { since } else { now };
        let (width, height) = self.document.page().size();
        let due = match u32::from(width) * u32::from(height) {
            ..=DRAFTED_AT_ONCE => since + AFTER_THE_FRAME,
            _ => (now + PAUSE).min(since + LONGEST_UNDRAFTED),
        };
        self.drafting = Drafting::Behind { since, due };
    }

    /// Whether all that is unsaved is now in the draft.
    pub(super) fn keep_draft(&mut self) -> bool {
        if matches!(std::mem::replace(&mut self.drafting, Drafting::Current), Drafting::Current) {
            return true;
        }
        let work = self.document.page().work();
        self.is_unsaved = work.is_beyond_text || self.manuscript.saved.as_ref() != Some(&work.text);
        if !self.is_unsaved {
            self.manuscript.drop_draft();
        } else if let Err(cause) = self.manuscript.keep_draft(work) {
            self.complain(Err(format!("No draft can be kept, so save before you leave: {cause}")));
            self.drafting = Drafting::Failed(cause);
            return false;
        }
        true
    }

    pub(super) fn throw_away(&mut self) {
        (self.drafting, self.is_unsaved) = (Drafting::Current, false);
        self.manuscript.drop_draft();
    }

    /// Whether it is saved.
    pub(super) fn save(&mut self, overwrites: bool) -> bool {
        if !overwrites && self.manuscript.has_changed_outside() {
            self.ask(Question::Overwrite);
            return false;
        }
        let storage = self.manuscript.home.storage();
        let harm =
            self.manuscript.on_disk().and_then(|old| self.document.proof().spoils(&old, storage));
        if let Some(problem) = harm {
            self.ask(Question::Unplayable);
            self.complain(Err(format!("Not saved: {}.", problem.cause)));
            return false;
        }
        let text = self.document.page().text().map_err(|problem| problem.to_string());
        let written = text.and_then(|text| self.manuscript.write(text));
        let is_saved = written.is_ok();
        if is_saved {
            (self.drafting, self.is_unsaved) = (Drafting::Current, false);
        }
        self.say(format!("Saved {}", self.manuscript.path.display()));
        self.complain(written.map_err(|cause| format!("Not saved: {cause}")));
        is_saved
    }

    /// The copy is the file that is edited from then on.
    pub(super) fn save_copy(&mut self) {
        match self.manuscript.copy() {
            Ok(copy) => {
                let name = copy.path.file_name().unwrap_or_default().to_string_lossy().into();
                let mut original = std::mem::replace(&mut self.manuscript, copy);
                if self.save(false) {
                    original.drop_draft();
                    self.document.request.main = name;
                } else {
                    self.manuscript = original;
                }
            }
            Err(cause) => self.complain(Err(format!("Not saved: {cause}"))),
        }
    }

    pub(super) fn reload(&mut self, home: &Home) {
        let reloaded = Manuscript::open(&self.manuscript.path, home).and_then(|manuscript| {
            let work = Work::from(manuscript.saved.as_deref().unwrap_or_default());
            self.document.replace(&work, home.storage()).map_err(|problem| problem.to_string())?;
            std::mem::replace(&mut self.manuscript, manuscript).drop_draft();
            Ok(())
        });
        self.say("This is the file as it now is. u brings yours back.");
        self.complain(reloaded.map_err(|cause| format!("Not loaded: {cause}")));
    }

    pub(super) fn parting_words(&mut self) -> Option<String> {
        self.keep_draft();
        let path = self.manuscript.path.display();
        let words = match &self.drafting {
            Drafting::Failed(cause) => {
                format!("{path} is not saved, and no draft could be kept: {cause}")
            }
            _ => format!("{path} is not saved. Edit it again to go on from its draft."),
        };
        self.is_unsaved.then(|| clean_line(&words))
    }
}
