//! One game in play, as all three faces drive it: a line goes in, and an answer comes out.

mod coach;
mod hindsight;
mod ledger;
mod lines;
mod review;
mod standing;
mod storage;
#[cfg(test)]
mod tests;
mod walking;

use crate::share::Rival;
use std::path::Path;

pub use coach::Remark;
pub use hindsight::{Hindsight, Inquest, Rescue};
pub use lines::read_line;
pub use review::{Review, Waypoint};
pub use standing::Standing;
pub use storage::{Saves, Settings, Slot};

use crate::bot::{self, Advice};
use crate::content::Problem;
use crate::model::{Event, Order, Refusal, Seed};
use crate::record::{Header, Voyage};
use crate::rules::{Quote, Revision, Stage, View};
use crate::today::Puzzles;
use crate::words::{HELP, Line, Message, Preview, Tone, galaxy, help_on, narrate, report};

/// A game in play, and where it is kept.
pub struct Session {
    pub voyage: Voyage,
    pub slot: Box<dyn Slot>,
    /// The friend's game that this one was begun to beat.
    pub rival: Option<Rival>,
    /// What there is to say about the files that it was opened from.
    notices: Vec<String>,
    /// The orders that undo has taken back on a site, the latest last.
    undone: Vec<Order>,
}

/// All that a face has to show for one line.
#[derive(Debug, Default)]
pub struct Answer {
    pub messages: Vec<Message>,
    pub events: Vec<Event>,
    pub quote: Option<Quote>,
    pub hint: Option<Advice>,
    /// For a puzzle that was given up, the orders that solve it, without their `end`.
    pub solution: Vec<Order>,
    /// A failure to save, which is among the messages too.
    pub trouble: Option<String>,
}

impl From<Vec<Message>> for Answer {
    fn from(messages: Vec<Message>) -> Self {
        Self { messages, ..Self::default() }
    }
}

/// However a game is put down, what it still had to write is tried once more.
impl Drop for Session {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Session {
    pub fn stored(mut voyage: Voyage, storage: &mut impl Saves) -> Self {
        let warnings = voyage.view().content.warnings.iter().take(3);
        let notices = warnings.map(|warning| format!("Warning: {warning}")).collect();
        Self { slot: storage.keep(&mut voyage), voyage, rival: None, notices, undone: Vec::new() }
    }

    pub fn resume(path: &Path, storage: &mut impl Saves) -> Result<Self, Problem> {
        let (opened, mut slot) = storage.resume(path)?;
        let mut voyage = opened.voyage;
        // A game can be killed between its last order and its entry in the hall of fame.
        slot.settle(&mut voyage);
        let notices = opened.notice.into_iter().collect();
        Ok(Self { voyage, slot, rival: None, notices, undone: Vec::new() })
    }

    /// A new game of the same mission, by today's tables and logic. Where its files are gone it has
    /// this game's tables, and so this game's logic.
    pub fn again(&self, seed: Seed, storage: &mut impl Saves) -> Self {
        let (mut header, played) = (self.next_header(), self.view().content);
        // A day's puzzles have their date for a seed.
        if Puzzles::named(&played.main).is_none() {
            header.seed = seed;
        }
        let content = storage.load_afresh(played).unwrap_or_else(|| {
            header.revision = self.voyage.header.revision;
            let mut kept = played.clone();
            kept.commission.is_daily = false;
            kept
        });
        Self::stored(Voyage::begin(header, content.into()), storage)
    }

    /// Forces the game to the disk, and tells the player how to come back to it.
    pub fn leave(&mut self) -> Option<String> {
        self.voyage.force_journals();
        self.slot.settle(&mut self.voyage);
        self.slot.farewell(&self.voyage)
    }

    /// The same captain and ship, for a game of its own under the latest rules.
    pub fn next_header(&self) -> Header {
        Header { revision: Revision::LATEST, is_branch: false, ..self.voyage.header.clone() }
    }

    /// Adds to what the opening says.
    pub fn mention(&mut self, notices: impl IntoIterator<Item = String>) {
        self.notices.extend(notices);
    }

    pub fn view(&self) -> View<'_> {
        self.voyage.view()
    }

    pub fn is_over(&self) -> bool {
        self.view().stage() == Stage::Over
    }

    /// What a face says first, after the ship's status.
    pub fn opening(&mut self) -> Vec<Message> {
        let view = self.voyage.view();
        let mut messages = match view.stage() {
            _ if self.voyage.orders().is_empty() => report::briefing(view),
            Stage::Space | Stage::Battle | Stage::Chart | Stage::Choice => report::mission(view),
            Stage::Encounter => view.classic().map(galaxy::situation).unwrap_or_default(),
            Stage::Site => vec![report::site_briefing(view)],
            Stage::ChapterWon | Stage::ChapterLost | Stage::Over => report::ending(view),
        };
        messages.extend(self.rival.iter().map(|rival| Tone::Advice.says(rival.dare())));
        let trouble = self.take_trouble();
        let notices = self.notices.drain(..).chain(trouble);
        messages.extend(notices.map(|notice| Tone::Alert.says(notice)));
        messages
    }

    fn take_trouble(&mut self) -> Option<String> {
        self.voyage.take_trouble().map(|trouble| trouble + " Play goes on.")
    }

    pub fn give(&mut self, order: &Order) -> Result<Answer, Refusal> {
        let mut events = Vec::new();
        let last = self.last_on_site();
        self.voyage.give(order, &mut events)?;
        self.note_for_redo(order, last);
        self.slot.settle(&mut self.voyage);
        let mut messages = narrate(self.view(), &events);
        let hint = if *order == Order::Hint { bot::advise(self.view()) } else { None };
        messages.extend(hint.as_ref().map(Advice::told));
        let battle = self.view().battle().filter(|_| *order == Order::Answer);
        let mut solution = battle.and_then(bot::answer).unwrap_or_default();
        if solution.pop().is_some() {
            let orders: Vec<String> = solution.iter().map(Order::to_string).collect();
            messages = vec![Tone::Advice.says(format!("The answer: {}.", orders.join(", ")))];
        }
        let trouble = self.take_trouble();
        messages.extend(trouble.iter().map(|trouble| Tone::Alert.says(trouble)));
        Ok(Answer { messages, events, quote: None, hint, solution, trouble })
    }

    /// Gives an order, and with `answer` the solution too, all at once.
    fn give_whole(&mut self, order: &Order) -> Result<Answer, Refusal> {
        let mut answer = self.give(order)?;
        for step in std::mem::take(&mut answer.solution) {
            let Answer { messages, events, .. } = self.give(&step)?;
            answer.messages.extend(messages);
            answer.events.extend(events);
        }
        Ok(answer)
    }

    /// Answers a line without asking or confirming anything.
    pub fn answer(&mut self, line: Line, options: &mut impl Settings) -> Result<Answer, Refusal> {
        match line.completed(self.view()) {
            Line::Order(order) => self.give_whole(&order),
            Line::Unfinished(draft) => Err(draft.refusal()),
            Line::Blank => Err(Refusal::Unreadable("The line is empty. Enter h for help.".into())),
            Line::Quote(order) => {
                let quote = self.view().quote(&order)?;
                let told = Tone::Plain.says(Preview::of(self.view(), &order, &quote).sentences());
                Ok(Answer { quote: Some(quote), ..vec![told].into() })
            }
            Line::Help(topic) => {
                let text = match topic.as_str() {
                    "" => HELP.replace("## ", ""),
                    _ => help_on(&topic).map(|(heading, text)| format!("{heading}\n{text}"))?,
                };
                Ok(text.lines().map(|line| Tone::Plain.says(line)).collect::<Vec<_>>().into())
            }
            Line::Aid(aid) => self.aid(aid),
            Line::Idiom(idiom) => self.answer(idiom.meaning(self.view())?, options),
            Line::Options(words) => options.change(&words).map(Answer::from),
        }
    }
}
