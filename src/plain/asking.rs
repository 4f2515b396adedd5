//! The questions that the plain face asks at a terminal.

use std::io::{self, Read, Write};

use super::{Plain, maps};
use crate::model::{Difficulty, Order, Refusal};
use crate::profile::Switch;
use crate::record::name_from;
use crate::rules::View;
use crate::session::Session;
use crate::words::{Argument, Draft, Line, Preview, Verb, galaxy, needs_confirming, parse};

/// What came of asking the player about a line.
pub(super) enum Decision {
    Give(Line),
    Refuse(Refusal),
    Cancel,
    /// The game stays as it is, to be resumed.
    Leave,
}

impl<R: Read, W: Write> Plain<R, W> {
    /// Asks for what an order lacks, and has it confirmed where that is due.
    pub(super) fn settle_on(
        &mut self,
        session: &Session,
        mut line: Line,
        mut typed: String,
    ) -> io::Result<Decision> {
        let view = session.view();
        let mut was_asked = false;
        while let Line::Unfinished(draft) = &line {
            if let Some(refusal) = draft.obstacle(view) {
                return Ok(Decision::Refuse(refusal));
            }
            self.show_choices(view, draft)?;
            let wanted = draft.awaited().map_or("the rest", Argument::description);
            let question = format!("{}: {wanted} (Enter cancels)? ", draft.form.label);
            let Some(more) = self.ask(&question)?.filter(|more| !more.trim().is_empty()) else {
                return self.cancel();
            };
            match parse(&format!("{typed} {more}")) {
                Ok(longer) => (line, typed, was_asked) = (longer, format!("{typed} {more}"), true),
                Err(refusal) => self.say(&refusal.to_string())?,
            }
        }
        let Line::Order(order) = &line else { return Ok(Decision::Give(line)) };
        let quote = match view.quote(order) {
            Ok(quote) => quote,
            Err(refusal) => return Ok(Decision::Refuse(refusal)),
        };
        if *order == Order::Quit {
            return self.ask_how_to_quit();
        }
        let preview = Preview::of(view, order, &quote);
        if was_asked || needs_confirming(order, &quote) || preview.warning.is_some() {
            self.say(&preview.sentences())?;
            if !self.confirm("Go ahead?", preview.warning.is_none())? {
                return self.cancel();
            }
        }
        Ok(Decision::Give(line))
    }

    fn cancel(&mut self) -> io::Result<Decision> {
        self.say("Cancelled.").map(|()| Decision::Cancel)
    }

    fn show_choices(&mut self, view: View, draft: &Draft) -> io::Result<()> {
        let Some(view) = view.classic() else { return Ok(()) };
        match (draft.form.verb, draft.coord(0).and_then(|at| view.survey(at))) {
            (Verb::Jump, Some(survey)) if draft.numbers.len() == 2 => {
                maps::quadrant(&mut self.out, view, survey, self.options.is_on(Switch::Grids))
            }
            (Verb::Shields, _) => {
                let levels: Vec<String> =
                    galaxy::shield_levels(view).iter().map(ToString::to_string).collect();
                self.say(&format!("Levels: {}, or any between.", levels.join(", ")))
            }
            (Verb::Fire, _) => {
                view.here().foes().try_for_each(|foe| self.say(&galaxy::foe_reading(view, foe)))
            }
            _ => Ok(()),
        }
    }

    fn ask_how_to_quit(&mut self) -> io::Result<Decision> {
        let question = "l to leave and keep the game, e to end the simulation, Enter to play on? ";
        match self.ask(question)?.map(|answer| answer.trim().to_lowercase()).as_deref() {
            None | Some("l" | "leave" | "k" | "keep" | "y" | "yes" | "q") => Ok(Decision::Leave),
            Some("e" | "end") => Ok(Decision::Give(Line::Order(Order::Quit))),
            _ => self.cancel(),
        }
    }

    pub fn confirm(&mut self, question: &str, default: bool) -> io::Result<bool> {
        let answer = self.ask(&format!("{question} [{}] ", if default { "Y/n" } else { "y/N" }))?;
        Ok(match answer.map(|answer| answer.trim().to_lowercase()).as_deref() {
            Some("") => default,
            answer => matches!(answer, Some("y" | "yes")),
        })
    }

    /// Asks until the answer can be read. `None` takes the default.
    fn ask_for<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<Option<T>, String>,
    ) -> io::Result<Option<T>> {
        loop {
            let Some(answer) = self.ask(question)?.filter(|it| !it.trim().is_empty()) else {
                return Ok(None);
            };
            match read(&answer) {
                Ok(value) => return Ok(value),
                Err(cause) => self.say(&format!("{}.", crate::text::capitalised(&cause)))?,
            }
        }
    }

    pub fn ask_name(&mut self, whose: &str, default: &str) -> io::Result<String> {
        let name = self.ask_for(&format!("{whose} name [{default}]? "), name_from)?;
        Ok(name.unwrap_or_else(|| default.into()))
    }

    pub fn ask_difficulty(&mut self, default: Difficulty) -> io::Result<Difficulty> {
        let question = format!("Difficulty: 1 easy, 2 normal, 3 hard, 4 brutal [{default}]? ");
        Ok(self.ask_for(&question, |answer| answer.parse().map(Some))?.unwrap_or(default))
    }
}
