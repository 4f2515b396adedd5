//! A finished game with all that is said of it to a friend, in any face.

use std::sync::Arc;
use std::time::Duration;

use super::attempts::flaw;
use super::{Attempts, Hall, Options, Saving};
use crate::content::Content;
use crate::host::Host;
use crate::record::{DEFAULT_CAPTAIN, Voyage};
use crate::session::Session;
use crate::share::{Attempt, Card, Challenge, Mark, Rival, Showing, Terms};
use crate::today::Puzzles;

#[derive(Clone)]
pub struct Ending {
    pub voyage: Arc<Voyage>,
    pub card: Card,
    pub rival: Option<Rival>,
    /// Whose name the challenge bears.
    pub captain: String,
    /// Whether the officer has yet to be asked.
    pub awaits_par: bool,
    host: Arc<dyn Host>,
}

impl Ending {
    pub fn of(session: &Session, options: &Options, saving: &Saving) -> Self {
        let voyage = &session.voyage;
        let content = voyage.game().content();
        let home = &saving.home;
        let attempts = saving.autosaves_in().map(Attempts::load).unwrap_or_default();
        let attempt = (session.slot.path().and_then(|save| attempts.of_ended(voyage, save)))
            .or_else(|| flaw(voyage, &home.today().to_string()))
            .unwrap_or(Attempt::Unrecorded);
        let mut card = Card::of(voyage, Some(attempt));
        let puzzles = Puzzles::named(&content.main);
        let is_solved = card.marks.iter().all(|&mark| mark < Mark::Lost);
        card.par = puzzles.filter(|_| is_solved).map(Showing::par_of);
        card.streak = match (attempt, puzzles, voyage.header.seed.daily_date()) {
            (Attempt::First, Some(Puzzles { day, board: None }), _) => attempts.streak(day.0),
            (Attempt::First, _, Some(_)) if content.is_classic() => Hall::load(home).streak(home),
            _ => 0,
        };
        let recalled = || {
            let challenge = Challenge::read(attempts.challenge_to(voyage)?).ok()?;
            let is_same = challenge.terms == Terms::of(&voyage.header, content);
            is_same.then(|| challenge.replay(content.clone()).ok())?
        };
        let named = Some(&voyage.header.captain).filter(|&name| name != DEFAULT_CAPTAIN);
        Self {
            voyage: voyage.copy().into(),
            card,
            rival: session.rival.clone().or_else(recalled),
            captain: named.unwrap_or(&options.captain).clone(),
            awaits_par: puzzles.is_none(),
            host: home.host.clone(),
        }
    }

    /// How long a card may wait for the officer to play the same game.
    pub const LONGEST_PAR: Duration = Duration::from_secs(10);

    pub fn attempt(&self) -> Attempt {
        self.card.attempt.unwrap_or(Attempt::Unrecorded)
    }

    /// The work of finding par, to be done anywhere. It is given what says whether to go on.
    pub fn par_search(
        &self,
        longest: Duration,
    ) -> impl FnOnce(&dyn Fn() -> bool) -> Option<Showing> + Send + use<> {
        let (start, host) = (self.voyage.first_state(), self.host.clone());
        move |goes_on| {
            let began = host.now();
            Showing::par(start, || goes_on() && host.now().since(began) < longest)
        }
    }

    pub fn take_par(&mut self, par: Option<Showing>) {
        (self.card.par, self.awaits_par) = (par, false);
    }

    /// Waits for par, if that is still to be found.
    pub fn with_par(mut self, longest: Duration) -> Self {
        if self.awaits_par {
            self.take_par(self.par_search(longest)(&|| true));
        }
        self
    }

    pub fn code(&self) -> String {
        Challenge::of(&self.voyage, &self.captain).code()
    }

    /// What opens the challenge in a terminal. A page sends a link instead, and prints nothing.
    pub fn command(&self) -> Option<String> {
        self.host.link_to("").is_none().then(|| command(&self.code()))
    }

    /// What is copied and printed.
    pub fn message(&self) -> String {
        let way_in = invitation(&self.code(), &*self.host);
        format!("{}\n{} {}{way_in}", self.card.text(), self.card.dare(), self.captain)
    }
}

fn command(code: &str) -> String {
    format!("galactic-conquest --challenge {code}")
}

/// What follows a dare such as "Beat Ada". A link needs no explaining.
fn invitation(code: &str, host: &dyn Host) -> String {
    match host.link_to(code) {
        Some(link) => format!(": {link}"),
        None => format!("! Paste this on the game's title screen, or run:\n{}", command(code)),
    }
}

/// What sends an author's set battle to a friend. The error is a cause.
pub fn puzzle_message(content: &Content, author: &str, host: &dyn Host) -> Result<String, String> {
    let way_in = invitation(&Challenge::of_puzzle(content, author)?.code(), host);
    Ok(format!("Galactic Conquest · {}, a puzzle by {author}\nSolve it{way_in}", content.name))
}
