//! The state of a classic galaxy, hidden or not, and an order that is changing it.

use super::galaxy::{Galaxy, Quadrant};
use super::maker;
use super::ship::Ship;
use crate::content::{Content, Scenario};
use crate::model::{Count, Days, Event, ItemId, Turns};
use crate::rules::away::encounter::Encounter;
use crate::rules::away::ground::Visit;
use crate::rules::dice::Streams;
use crate::rules::logbook::Logbook;
use crate::rules::mission::outfit::deal_stock;
use crate::rules::mission::story::Convoy;
use crate::rules::view::PlayRef;
use crate::rules::{ClassicView, View};

#[derive(Clone, Debug)]
pub(in crate::rules) struct ClassicState {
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
    /// One bit for each milestone that has been reached.
    pub milestones: u32,
    /// The turn on which each of the story's events happened.
    pub happened: Vec<Option<Turns>>,
    pub convoy: Option<Convoy>,
    pub tally: Tally,
    pub phase: Phase,
}

/// Where the captain is, with the state that belongs there.
#[derive(Clone, Debug)]
pub(in crate::rules) enum Phase {
    Space,
    Encounter(Encounter),
    Site(Box<Visit>),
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
}

/// An order being carried out.
pub(in crate::rules) struct Execution<'a> {
    pub content: &'a Content,
    pub rules: &'a Scenario,
    pub logbook: &'a mut Logbook,
    pub state: &'a mut ClassicState,
    pub events: &'a mut Vec<Event>,
    pub was_docked: bool,
}

impl ClassicState {
    pub fn begin(content: &Content, logbook: &Logbook) -> Self {
        let Logbook { seed, chapter, attempt, .. } = *logbook;
        let rules = &content.chapters[chapter];
        let (galaxy, start) = maker::make(rules, seed, chapter);
        let ship = Ship::for_chapter(content, logbook, start);
        Self {
            galaxy,
            stock: deal_stock(rules, &ship, seed, chapter),
            ship,
            dice: Streams::new(seed, chapter, attempt),
            days: rules.galaxy.days,
            holds: rules.siege().map_or(Days(0), |(_, holds)| holds),
            reached: 0,
            milestones: 0,
            happened: vec![None; rules.events.len()],
            convoy: Convoy::of(rules),
            tally: Tally { kills: vec![0; rules.enemies.len()], ..Tally::default() },
            phase: Phase::Space,
        }
    }

    pub fn here(&self) -> &Quadrant {
        self.galaxy.quadrant(self.ship.realm, self.ship.place.quadrant)
    }

    pub fn here_mut(&mut self) -> &mut Quadrant {
        self.galaxy.quadrant_mut(self.ship.realm, self.ship.place.quadrant)
    }

    pub fn visit(&self) -> Option<&Visit> {
        if let Phase::Site(visit) = &self.phase { Some(visit) } else { None }
    }

    pub fn visit_mut(&mut self) -> Option<&mut Visit> {
        if let Phase::Site(visit) = &mut self.phase { Some(visit) } else { None }
    }
}

impl<'a> Execution<'a> {
    pub fn of(
        content: &'a Content,
        logbook: &'a mut Logbook,
        state: &'a mut ClassicState,
        events: &'a mut Vec<Event>,
    ) -> Self {
        let rules = &content.chapters[logbook.chapter];
        let mut execution = Self { content, rules, logbook, state, events, was_docked: false };
        execution.was_docked = execution.view().is_docked();
        execution
    }

    pub fn view(&self) -> ClassicView<'_> {
        let game = View::of(self.content, self.logbook, PlayRef::Classic(self.state));
        ClassicView::of(game, self.state)
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}
