//! A game: its state, and the one door through which orders change it.

use std::sync::Arc;

use super::battle::{Battle, BattleOrder};
use super::classic::state::{ClassicState, Execution};
use super::logbook::Logbook;
use super::on_foot::SiteOrder;
use super::orders::Meaning;
use super::run::{Run, Runner};
use super::view::PlayRef;
use super::{Revision, View};
use crate::content::Content;
use crate::model::{Coords, Count, Event, Order, Outcome, Refusal};
use crate::site::Walk;

/// The tables and the state of one game. Only [`Game::give`] changes it.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) content: Arc<Content>,
    pub(super) logbook: Logbook,
    pub(super) play: PlayState,
}

/// The state of the chapter in play, which is of one kind of game.
#[derive(Clone, Debug)]
pub(super) enum PlayState {
    Classic(Box<ClassicState>),
    /// A skirmish, a lesson or a puzzle. A run holds its own battles.
    Battle(Box<Battle>),
    Run(Box<Run>),
    /// A site that is played by itself.
    Site(Box<Walk>),
}

impl PlayState {
    pub fn begin(content: &Content, logbook: &Logbook) -> Self {
        let rules = &content.chapters[logbook.chapter];
        match (&content.site, &rules.arsenal, &rules.run, &rules.battle) {
            (Some(site), ..) => Self::Site(Box::new(Walk::new(site.clone()))),
            (_, Some(tables), Some(run), _) => {
                Self::Run(Box::new(Run::begin(tables, run, &content.commission, logbook.seed)))
            }
            (_, Some(tables), _, Some(plan)) => {
                Self::Battle(Box::new(Battle::lone(tables, plan, logbook.seed, logbook.chapter)))
            }
            _ => Self::Classic(Box::new(ClassicState::begin(content, logbook))),
        }
    }

    fn walk_mut(&mut self) -> Option<&mut Walk> {
        match self {
            Self::Classic(state) => state.visit_mut().map(|visit| &mut visit.walk),
            Self::Battle(_) => None,
            Self::Run(run) => run.walk.as_deref_mut(),
            Self::Site(walk) => Some(walk),
        }
    }
}

impl Game {
    /// A game under the latest rules.
    pub fn new(content: Arc<Content>, seed: u64) -> Self {
        Self::under(Revision::LATEST, content, seed)
    }

    pub fn under(revision: Revision, content: Arc<Content>, seed: u64) -> Self {
        let logbook = Logbook::open(revision, seed, content.skipped);
        Self { play: PlayState::begin(&content, &logbook), logbook, content }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn view(&self) -> View<'_> {
        let play = match &self.play {
            PlayState::Classic(state) => PlayRef::Classic(state),
            PlayState::Battle(battle) => PlayRef::Battle(battle),
            PlayState::Run(run) => PlayRef::Run(run),
            PlayState::Site(walk) => PlayRef::Site(walk),
        };
        View::of(&self.content, &self.logbook, play)
    }

    /// A copy with the whole galaxy on the chart. A game that has not ended keeps its secrets.
    pub fn revealed(&self) -> Self {
        let mut game = self.clone();
        if let (PlayState::Classic(state), Some(_)) = (&mut game.play, game.logbook.outcome) {
            state.galaxy.chart(state.ship.realm, Coords::ALL);
        }
        game
    }

    /// Carries out an order and adds what happened to `events`, or refuses it and changes nothing.
    pub fn give(&mut self, order: &Order, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let outcome = match self.view().understand(order)? {
            Meaning::Quit => Some(Outcome::Quit),
            Meaning::OnFoot(order) => self.walk(order, events),
            meaning => self.carry_out(order, meaning, events),
        };
        events.extend(outcome.map(|outcome| self.logbook.end(outcome, &self.content)));
        Ok(())
    }

    /// Gives the outcome of a battle or a run that the order has ended.
    fn carry_out(
        &mut self,
        order: &Order,
        meaning: Meaning,
        events: &mut Vec<Event>,
    ) -> Option<Outcome> {
        let Self { content, logbook, play } = self;
        let rules = &content.chapters[logbook.chapter];
        match (meaning, play) {
            (Meaning::Hint, _) => logbook.hints += 1,
            (Meaning::Report(report), _) => events.push(report),
            (Meaning::Next, _) => events.push(self.next_chapter()),
            (Meaning::Retry | Meaning::Battle(BattleOrder::Restart), _) => {
                logbook.hints += Count::from(*order == Order::Answer);
                events.push(self.retry_chapter())
            }
            (Meaning::Classic(price), PlayState::Classic(state)) => {
                Execution::of(content, logbook, state, events).carry_out(order, price)
            }
            (Meaning::Battle(order), PlayState::Battle(battle)) => {
                logbook.turns += order.turns();
                battle.carry_out(rules.arsenal.as_ref()?, order, events);
                return battle.verdict.map(Into::into);
            }
            (Meaning::Run(order), PlayState::Run(run)) => {
                let turn = logbook.turns;
                logbook.turns += order.turns();
                return Runner::of(rules, run, events)?.carry_out(order, turn);
            }
            (meaning, _) => unreachable!("{meaning:?} is not for this kind of game"),
        }
        None
    }

    /// Whoever sent the party takes it back, with its haul, once it leaves the site.
    fn walk(&mut self, order: SiteOrder, events: &mut Vec<Event>) -> Option<Outcome> {
        let Self { content, logbook, play } = self;
        let walk = play.walk_mut()?;
        order.carry_out(walk, events);
        let is_finished = walk.is_finished();
        if order != SiteOrder::Leave && !(is_finished && matches!(order, SiteOrder::Act(_))) {
            return None;
        }
        match play {
            PlayState::Classic(state) => {
                Execution::of(content, logbook, state, events).leave_site()
            }
            PlayState::Run(run) => {
                Runner::of(&content.chapters[logbook.chapter], run, events)?.leave_site()
            }
            PlayState::Site(_) if is_finished => return Some(Outcome::Won),
            PlayState::Site(_) | PlayState::Battle(_) => return Some(Outcome::Quit),
        }
        None
    }
}
