//! The three things that the rules must know of every order: when it may be given, what it costs,
//! and what it does. No match here has a default, so a new order cannot be free by oversight.

#![deny(clippy::wildcard_enum_match_arm)]

use super::classic::god;
use super::classic::price::{self, FREE, Price, a_turn_and};
use super::game::Execution;
use super::{Stage, View};
use crate::model::{BattleRefusal, Command, Energy, Event, Outcome, Refusal, RunRefusal};
use crate::site::{Act, Walk};

/// Refuses an order that is not for this stage of the game.
pub(super) fn check_stage(view: View, command: &Command) -> Result<(), Refusal> {
    use Command::*;
    let stage = view.stage();
    let is_due = match command {
        God(_) if !view.state.career.tools_unlocked => return Err(Refusal::BadCommand),
        _ if stage == Stage::Over => false,
        Quit | Hint | Mission | Cargo | DamageReport => true,
        Next => stage == Stage::ChapterWon,
        Retry => {
            stage == Stage::ChapterLost || (stage == Stage::ChapterWon && view.is_set_battle())
        }
        // Where these are due, `View::directive` has dealt with them.
        Use(..) | End | Go(_) => false,
        Choose(_) => stage == Stage::Encounter,
        Step(_) | Stun | Undo | Restart => stage == Stage::Site,
        Wait(1) if stage == Stage::Site => true,
        Leave => matches!(stage, Stage::Encounter | Stage::Site),
        Jump(_) | Thrust(_) | Fire(..) | Nuke | Shields(_) | Wait(_) => stage == Stage::Space,
        ShortScan | LongScan | Probe(_) | Salvage { .. } => stage == Stage::Space,
        Shop | Buy(_) | Sell(_) | Make(_) | UnlockTools | God(_) => stage == Stage::Space,
    };
    if is_due {
        return Ok(());
    }
    Err(match (stage, command) {
        (Stage::Over, _) => Refusal::GameOver,
        (Stage::ChapterWon, _) => Refusal::ChapterWon,
        (Stage::ChapterLost, _) => Refusal::ChapterLost,
        (Stage::Encounter, _) => Refusal::InEncounter,
        (Stage::Site, _) => Refusal::OnSite,
        (Stage::Battle | Stage::Chart | Stage::Choice, _) => Refusal::BadCommand,
        (Stage::Space, Use(..) | End) => Refusal::Battle(BattleRefusal::NoBattle),
        (Stage::Space, Go(_)) => Refusal::Run(RunRefusal::NoRun),
        (Stage::Space, Next) => Refusal::NoChapterWaiting,
        (Stage::Space, Retry) => Refusal::NothingToRetry,
        (Stage::Space, Choose(_)) => Refusal::NoEncounter,
        (Stage::Space, Leave) => Refusal::Aboard,
        (Stage::Space, Step(_) | Stun | Undo | Restart) => Refusal::NoSite,
        (Stage::Space, _) => Refusal::BadCommand,
    })
}

/// What an order takes, or why it cannot be carried out. Its stage and system have been checked.
pub(super) fn cost(view: View, command: &Command) -> Result<Price, Refusal> {
    let ship = view.ship;
    Ok(match *command {
        Command::Jump(to) => price::jump(view, to)?,
        Command::Thrust(to) => price::thrust(view, to)?,
        Command::Fire(at, energy) => a_turn_and(price::shot(view, at, energy)?),
        Command::Nuke if view.here().enemy_count() == 0 => return Err(Refusal::NothingToNuke),
        Command::Nuke => a_turn_and(ship.nuke_cost()),
        Command::Shields(level) => {
            let most = ship.specs.max_shields.min(ship.power());
            (Energy(0)..=most)
                .contains(&level)
                .then_some(FREE)
                .ok_or(Refusal::ShieldLevel { most })?
        }
        Command::Probe(_) if ship.probes == 0 => return Err(Refusal::NoProbes),
        Command::Probe(_) => a_turn_and(ship.specs.probe_cost),
        Command::Salvage { planet, .. } => {
            view.salvage_target(planet).map(|_| a_turn_and(Energy(0)))?
        }
        Command::Wait(_) if view.stage() == Stage::Site => FREE,
        Command::Wait(turns) => price::wait(view, turns)?,
        Command::Shop => price::shop_is_open(view).map(|()| FREE)?,
        Command::Buy(ref word) => Price { item: Some(price::purchase(view, word)?), ..FREE },
        Command::Sell(ref word) => Price { item: Some(price::sale(view, word)?), ..FREE },
        Command::Make(ref word) => Price { item: Some(price::material(view, word)?), ..FREE },
        Command::Choose(number) => price::choice(view, number).map(|()| FREE)?,
        Command::Step(direction) => on_foot(view, Act::Step(direction))?,
        Command::Stun => on_foot(view, Act::Stun)?,
        Command::Undo if !view.walk().is_some_and(|walk| walk.can_undo()) => {
            return Err(Refusal::NothingToUndo);
        }
        Command::God(ref tool) if !god::can_use(view, tool) => return Err(Refusal::BadCommand),
        Command::Undo | Command::Restart | Command::Leave => FREE,
        Command::Use(..) | Command::End | Command::Go(_) => return Err(Refusal::BadCommand),
        Command::ShortScan | Command::LongScan | Command::DamageReport => FREE,
        Command::Quit | Command::Hint | Command::Mission | Command::Cargo => FREE,
        Command::Next | Command::Retry | Command::UnlockTools | Command::God(_) => FREE,
    })
}

fn on_foot(view: View, act: Act) -> Result<Price, Refusal> {
    view.walk().ok_or(Refusal::NoSite)?.check(act).map(|()| FREE).map_err(Refusal::Blocked)
}

impl Execution<'_> {
    /// The energy has been paid.
    pub(super) fn carry_out(&mut self, command: &Command, price: Price) {
        match *command {
            Command::Jump(to) => self.jump(to, price.energy),
            Command::Thrust(to) => self.thrust(to, price.energy),
            Command::Fire(at, _) => self.fire(at, price.energy),
            Command::Nuke => self.nuke(price.energy),
            Command::Shields(level) => self.set_shields(level),
            Command::ShortScan => self.tell(Event::ShortScan),
            Command::LongScan => self.long_scan(),
            Command::Probe(quadrant) => self.probe(quadrant),
            Command::Salvage { planet, crew } => self.salvage(planet, crew),
            Command::DamageReport => self.tell(Event::DamageReport),
            Command::Wait(_) if self.view().stage() == Stage::Site => self.act(Act::Wait),
            Command::Wait(_) => self.wait(price.turns),
            Command::Quit => self.end(Outcome::Quit),
            Command::Hint => self.state.career.hints += 1,
            Command::Mission => self.tell(Event::Mission),
            Command::Next => self.next_chapter(),
            Command::Retry => self.retry_chapter(),
            Command::Shop => self.tell(Event::Shop),
            Command::Cargo => self.tell(Event::Cargo),
            Command::Buy(_) => price.item.into_iter().for_each(|item| self.buy(item)),
            Command::Sell(_) => price.item.into_iter().for_each(|item| self.sell(item)),
            Command::Make(_) => price.item.into_iter().for_each(|item| self.make(item)),
            Command::Choose(number) => self.choose(number),
            Command::Step(direction) => self.act(Act::Step(direction)),
            Command::Stun => self.act(Act::Stun),
            Command::Undo => self.retrace(Walk::undo, Event::Undone),
            Command::Restart => self.retrace(Walk::restart, Event::Restarted),
            Command::Leave => self.leave(),
            Command::Use(..) | Command::End | Command::Go(_) => {}
            Command::UnlockTools => {
                self.state.career.tools_unlocked = true;
                self.tell(Event::ToolsListed);
            }
            Command::God(ref tool) => self.use_tool(tool),
        }
    }
}
