//! A game that remembers its orders and writes each one down before it is shown.

use std::sync::Arc;

use super::digests::Digester;
use super::format::{MOST_ORDERS, entry, opening};
use super::{Header, Journal};
use crate::content::Content;
use crate::model::{Event, Order, Refusal};
use crate::rules::{Game, View};
use crate::text::clean_line;

/// A game with its header and orders, which is all that a record needs.
pub struct Voyage {
    pub header: Header,
    game: Game,
    digester: Digester,
    orders: Vec<Order>,
    journals: Vec<Box<dyn Journal>>,
    /// What went wrong with saving, until a face has said it.
    trouble: Option<String>,
    has_had_trouble: bool,
}

impl Voyage {
    pub fn begin(mut header: Header, content: Arc<Content>) -> Self {
        header.is_branch |= content.skipped > 0;
        let content = content.addressed(&header.captain, &header.ship);
        let game = Game::under(header.revision, content, header.seed.number());
        let digester = Digester::of(&game);
        let (orders, journals) = (Vec::new(), Vec::new());
        Self { header, game, digester, orders, journals, trouble: None, has_had_trouble: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// Of the game as it stands, as its record has it.
    pub(super) fn digest(&self) -> u32 {
        self.digester.digest(&self.game)
    }

    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// Whether it was taken over, begun part way or played with tools.
    pub fn is_assisted(&self) -> bool {
        self.header.is_branch || self.view().used_god_tools()
    }

    /// A copy that is not recorded.
    pub fn copy(&self) -> Self {
        self.with_orders(&self.orders)
    }

    /// The game as it was before the first order.
    pub fn first_state(&self) -> Game {
        Game::under(self.header.revision, self.game.content().clone(), self.header.seed.number())
    }

    /// The game as it stands, except that a campaign given up at a lost chapter is that loss.
    pub fn as_decided(&self) -> Game {
        let before_quitting = match self.orders.split_last() {
            Some((Order::Quit, earlier)) if self.view().is_campaign() => {
                Some(self.with_orders(earlier).game)
            }
            _ => None,
        };
        let lost = before_quitting.filter(|game| game.view().outcome().is_some());
        lost.unwrap_or_else(|| self.game.clone())
    }

    /// A voyage in the same galaxy, unrecorded, that has been given these orders.
    pub fn with_orders(&self, orders: &[Order]) -> Self {
        let mut voyage = Self::begin(self.header.clone(), self.game.content().clone());
        for order in orders {
            // A refusal leaves no trace, here as anywhere.
            let _ = voyage.give(order, &mut Vec::new());
        }
        voyage
    }

    pub fn give(&mut self, order: &Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.game.give(order, events)?;
        self.digester.follow(&self.game);
        if self.orders.len() < MOST_ORDERS {
            self.orders.push(order.clone());
            if !self.journals.is_empty() {
                self.write(&entry(order, &self.game, self.digest()));
            }
        } else if !self.journals.is_empty() {
            self.report_trouble("its record, which holds at most 1,000,000 orders".into());
        }
        Ok(())
    }

    /// The whole record so far.
    pub fn transcript(&self) -> String {
        let mut game = self.first_state();
        let mut digester = Digester::of(&game);
        let mut text = opening(&self.header, &game, digester.digest(&game));
        for order in &self.orders {
            if game.give(order, &mut Vec::new()).is_ok() {
                digester.follow(&game);
                text.push_str(&entry(order, &game, digester.digest(&game)));
            }
        }
        text
    }

    /// Writes the record so far to a new journal, and every later order too.
    pub fn record_to(&mut self, mut journal: impl Journal + 'static) {
        if let Err(cause) = journal.append(&self.transcript()) {
            self.report_trouble(cause);
        }
        self.journals.push(Box::new(journal));
    }

    /// Adds later orders to a journal that holds the earlier ones.
    pub fn go_on_in(&mut self, journal: impl Journal + 'static) {
        self.journals.push(Box::new(journal));
    }

    /// Whether some file holds every order so far.
    pub fn is_saved(&self) -> bool {
        self.orders.len() < MOST_ORDERS
            && self.journals.iter().any(|journal| journal.is_up_to_date())
    }

    /// Forces every journal, and tells whether the first, which the game resumes from, is whole.
    pub fn force_journals(&mut self) -> bool {
        let results = self.journals.iter_mut().map(|journal| journal.force());
        if let Some(cause) = results.filter_map(Result::err).last() {
            self.report_trouble(cause);
        }
        self.journals.first().is_some_and(|journal| journal.is_up_to_date())
    }

    pub fn close_journals(&mut self) {
        self.journals.clear();
    }

    /// Only the first trouble is kept: the player is told once, and plays on.
    pub fn report_trouble(&mut self, cause: String) {
        if !std::mem::replace(&mut self.has_had_trouble, true) {
            self.trouble = Some(clean_line(&format!("The game cannot be saved to {cause}.")));
        }
    }

    pub fn take_trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }

    fn write(&mut self, line: &str) {
        let results = self.journals.iter_mut().map(|journal| journal.append(line));
        if let Some(cause) = results.filter_map(Result::err).last() {
            self.report_trouble(cause);
        }
    }
}
