//! Saving, and the draft that outlasts a kill.

use std::time::Duration;

use super::{Editor, PAUSE, Question};
use crate::host::Time;
use crate::profile::{Home, Manuscript};
use crate::text::clean_line;

/// A site of more tiles is drafted when the hand rests, since writing it out would be felt.
const DRAFTED_AT_ONCE: u32 = 64 * 64;
/// Long enough for the stroke to be drawn first.
const AFTER_THE_FRAME: Duration = Duration::from_millis(10);

impl Editor {
    pub(super) fn note_change(&mut self, now: Time) {
        self.is_unsaved = true;
        let (width, height) = self.document.page().size();
        self.draft_due = Some(match u32::from(width) * u32::from(height) {
            ..=DRAFTED_AT_ONCE => self.draft_due.unwrap_or(now + AFTER_THE_FRAME),
            _ => now + PAUSE,
        });
    }

    pub(super) fn keep_draft(&mut self) {
        if self.draft_due.take().is_none() {
            return;
        }
        let Ok(text) = self.document.text_to_save() else { return };
        self.is_unsaved = self.manuscript.saved.as_ref() != Some(&text);
        if !self.is_unsaved {
            self.manuscript.drop_draft();
        } else if let Err(cause) = self.manuscript.keep_draft(text) {
            self.complain(Err(format!("No draft can be kept, so save often: {cause}")));
        }
    }

    /// Whether it is saved.
    pub(super) fn save(&mut self, overwrites: bool) -> bool {
        if !overwrites && self.manuscript.has_changed_outside() {
            self.ask(Question::Overwrite);
            return false;
        }
        let written = self.document.text_to_save().and_then(|text| self.manuscript.write(text));
        let is_saved = written.is_ok();
        self.is_unsaved &= !is_saved;
        self.say(format!("Saved {}", self.manuscript.path.display()));
        self.complain(written.map_err(|cause| format!("Not saved: {cause}")));
        is_saved
    }

    /// The copy is the file that is edited from then on.
    pub(super) fn save_copy(&mut self, home: &Home) {
        let path = Manuscript::free_name(&self.manuscript.path, home);
        match Manuscript::open(&path, home) {
            Ok(copy) => {
                let original = std::mem::replace(&mut self.manuscript, copy);
                if self.save(false) {
                    original.drop_draft();
                    self.document.request.main =
                        path.file_name().unwrap_or_default().to_string_lossy().into();
                } else {
                    self.manuscript = original;
                }
            }
            Err(cause) => self.complain(Err(format!("Not saved: {cause}"))),
        }
    }

    pub(super) fn reload(&mut self, home: &Home) {
        let reloaded = Manuscript::open(&self.manuscript.path, home).and_then(|manuscript| {
            let text = manuscript.saved.as_deref().unwrap_or_default();
            self.document.replace(text, home.storage()).map_err(|problem| problem.to_string())?;
            self.manuscript = manuscript;
            Ok(())
        });
        self.say("This is the file as it now is. u brings yours back.");
        self.complain(reloaded.map_err(|cause| format!("Not loaded: {cause}")));
    }

    pub(super) fn parting_words(&mut self) -> Option<String> {
        self.keep_draft();
        let path = clean_line(&self.manuscript.path.display().to_string());
        self.is_unsaved
            .then(|| format!("{path} is not saved. Edit it again to go on from its draft."))
    }
}
