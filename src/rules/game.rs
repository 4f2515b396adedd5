//! A game: its state, and the one door through which orders change it.

use std::sync::Arc;

use super::away::encounter::Encounter;
use super::away::ground::Visit;
use super::classic::galaxy::{Galaxy, Quadrant};
use super::classic::maker;
use super::classic::price::{FREE, price_undirected};
use super::classic::ship::Ship;
use super::dice::Streams;
use super::mission::story::Convoy;
use super::{Revision, View};
use crate::content::{Content, Scenario};
use crate::model::{Command, Count, Days, Event, ItemId, Outcome, Points, Refusal, Turns};
use crate::site::Walk;

/// The tables and the state of one game. Only [`Game::give`] changes it.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) content: Arc<Content>,
    pub(super) state: State,
}

/// All that orders change, hidden or not.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub revision: Revision,
    pub seed: u64,
    pub chapter: usize,
    pub attempt: u64,
    pub galaxy: Galaxy,
    pub ship: Ship,
    /// What the shops sell, which follows from the seed and the ship as the chapter began.
    pub stock: Vec<ItemId>,
    pub dice: Streams,
    pub days: Days,
    /// Days for which a besieged station still holds out.
    pub holds: Days,
    /// One bit for each objective whose place has been reached.
    pub reached: u32,
    /// One bit for each deed that has been done.
    pub deeds: u32,
    /// The turn on which each of the story's events happened.
    pub happened: Vec<Option<Turns>>,
    pub convoy: Option<Convoy>,
    pub tally: Tally,
    pub phase: Phase,
    pub outcome: Option<Outcome>,
    pub career: Career,
    /// The ship as it came out of the chapter before, for trying this one again.
    pub veteran: Option<Box<Ship>>,
    /// The battle that is being fought in rounds, or the last that was.
    pub battle: Option<Box<super::battle::Battle>>,
    pub run: Option<Box<super::run::Run>>,
}

/// What outlasts a chapter, and a failed try at one.
#[derive(Clone, Debug, Default)]
pub(super) struct Career {
    pub turns: Turns,
    pub hints: Count,
    pub tools_unlocked: bool,
    pub tools_used: bool,
    pub scenes_seen: Vec<String>,
}

/// Where the captain is, with the state that belongs there.
#[derive(Clone, Debug)]
pub(super) enum Phase {
    Space,
    Encounter(Encounter),
    Site(Box<Visit>),
    /// Between a won chapter and the next.
    Interlude,
}

/// What the score and the debrief are counted from.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub moves: Count,
    pub turns: Turns,
    pub turns_docked: Turns,
    /// By enemy type.
    pub kills: Vec<Count>,
    pub shots: Count,
    pub hits: Count,
    pub battle_points: Points,
    pub battle_kills: Count,
    pub earlier_score: Points,
    pub earlier_kills: Count,
}

/// An order being carried out.
pub(super) struct Execution<'a> {
    pub content: &'a Content,
    pub rules: &'a Scenario,
    pub state: &'a mut State,
    pub events: &'a mut Vec<Event>,
    pub was_docked: bool,
}

impl State {
    pub fn begin(
        content: &Content,
        revision: Revision,
        seed: u64,
        chapter: usize,
        attempt: u64,
        veteran: Option<Box<Ship>>,
    ) -> Self {
        let rules = &content.chapters[chapter];
        let (galaxy, start) = maker::make(rules, seed, chapter);
        let mut ship = Ship::launch(rules, start, veteran.as_deref());
        if veteran.is_none() {
            ship.stow_spoils_of(&content.chapters[..chapter], rules);
        }
        let lone_site =
            content.site.clone().map(|site| Visit { walk: Walk::new(site), entry: None });
        let mut state = Self {
            revision,
            seed,
            chapter,
            attempt,
            galaxy,
            stock: super::mission::outfit::deal_stock(rules, &ship, seed, chapter),
            ship,
            dice: Streams::new(seed, chapter, attempt),
            days: rules.galaxy.days,
            holds: rules.siege().map_or(Days(0), |(_, holds)| holds),
            reached: 0,
            deeds: 0,
            happened: vec![None; rules.events.len()],
            convoy: Convoy::of(rules),
            tally: Tally { kills: vec![0; rules.enemies.len()], ..Tally::default() },
            phase: lone_site.map_or(Phase::Space, |visit| Phase::Site(Box::new(visit))),
            outcome: None,
            career: Career::default(),
            veteran,
            battle: None,
            run: None,
        };
        state.open_tactics(content, rules);
        state
    }

    pub fn is_chapter_over(&self) -> bool {
        self.outcome.is_some() || matches!(self.phase, Phase::Interlude)
    }

    pub fn here(&self) -> &Quadrant {
        self.galaxy.quadrant(self.ship.realm, self.ship.place.quadrant)
    }

    pub fn here_mut(&mut self) -> &mut Quadrant {
        self.galaxy.quadrant_mut(self.ship.realm, self.ship.place.quadrant)
    }
}

impl Game {
    /// A game under the latest rules.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        Self::under(Revision::LATEST, content, seed)
    }

    pub fn under(revision: Revision, content: Arc<Content>, seed: u64) -> Self {
        let chapter = content.skipped;
        Self { state: State::begin(&content, revision, seed, chapter, 0, None), content }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn view(&self) -> View<'_> {
        View::of(&self.content, &self.state)
    }

    /// A copy with the whole galaxy on the chart. A game that has not ended keeps its secrets.
    pub fn revealed(&self) -> Self {
        let mut game = self.clone();
        if game.state.outcome.is_some() {
            game.state.galaxy.chart(game.state.ship.realm, crate::model::Coords::ALL);
        }
        game
    }

    /// Carries out an order and adds what happened to `events`, or refuses it and changes nothing.
    pub fn give(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let view = self.view();
        let directive = view.directive(command)?;
        let price = if directive.is_some() { FREE } else { price_undirected(view, command)? };
        let was_docked = view.is_docked();
        let content = &*self.content;
        let first_event = events.len();
        let first_turn = self.state.tally.turns;
        let rules = &content.chapters[self.state.chapter];
        let mut execution =
            Execution { content, rules, state: &mut self.state, events, was_docked };
        execution.state.ship.energy -= price.energy;
        match directive {
            Some(directive) => execution.follow(directive),
            None => execution.carry_out(command, price),
        }
        execution.learn(first_event, first_turn);
        Ok(())
    }
}

impl Execution<'_> {
    pub fn view(&self) -> View<'_> {
        View::of(self.content, self.state)
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}
