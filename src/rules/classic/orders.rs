//! What each order costs in a classic galaxy, and what it does. No match here has a default, so a
//! new order cannot be free by oversight.

#![deny(clippy::wildcard_enum_match_arm)]

use super::god;
use super::price::{self, a_turn_and};
use super::state::Execution;
use crate::model::{BattleRefusal, Energy, Event, Order, Refusal, RunRefusal};
use crate::rules::orders::{FREE, Price};
use crate::rules::{ClassicView, Stage};

impl ClassicView<'_> {
    /// What an order takes in space or in an encounter, or why it cannot be carried out.
    pub(in crate::rules) fn cost(self, order: &Order) -> Result<Price, Refusal> {
        let ship = self.ship;
        if self.stage() == Stage::Encounter {
            return in_encounter(self, order);
        }
        if let Some(system) = order.system().filter(|&system| !ship.works(system)) {
            return Err(Refusal::Offline { system, turns: ship.outage(system) });
        }
        let price = in_space(self, order)?;
        if price.energy > ship.energy {
            let (energy, shields) = (ship.energy, ship.shields);
            return Err(Refusal::TooCostly { cost: price.energy, energy, shields });
        }
        Ok(price)
    }
}

fn in_encounter(view: ClassicView, order: &Order) -> Result<Price, Refusal> {
    if let Order::Choose(number) = *order {
        return price::choice(view, number).map(|()| FREE);
    }
    (*order == Order::Leave).then_some(FREE).ok_or(Refusal::InEncounter)
}

fn in_space(view: ClassicView, order: &Order) -> Result<Price, Refusal> {
    let ship = view.ship;
    Ok(match *order {
        Order::Jump(to) => price::jump(view, to)?,
        Order::Thrust(to) => price::thrust(view, to)?,
        Order::Fire(at, energy) => a_turn_and(price::shot(view, at, energy)?),
        Order::Nuke if view.here().enemy_count() == 0 => return Err(Refusal::NothingToNuke),
        Order::Nuke => a_turn_and(ship.nuke_cost()),
        Order::Shields(level) => {
            let most = ship.specs.max_shields.min(ship.power());
            (Energy(0)..=most)
                .contains(&level)
                .then_some(FREE)
                .ok_or(Refusal::ShieldLevel { most })?
        }
        Order::Probe(_) if ship.probes == 0 => return Err(Refusal::NoProbes),
        Order::Probe(_) => a_turn_and(ship.specs.probe_cost),
        Order::Salvage { planet, .. } => {
            view.salvage_target(planet).map(|_| a_turn_and(Energy(0)))?
        }
        Order::Wait(turns) => price::wait(view, turns)?,
        Order::Shop => price::shop_is_open(view).map(|()| FREE)?,
        Order::Buy(ref word) => Price { item: Some(price::purchase(view, word)?), ..FREE },
        Order::Sell(ref word) => Price { item: Some(price::sale(view, word)?), ..FREE },
        Order::Make(ref word) => Price { item: Some(price::material(view, word)?), ..FREE },
        Order::God(ref tool) if !god::can_use(view, tool) => return Err(Refusal::BadCommand),
        Order::ShortScan | Order::LongScan | Order::UnlockTools | Order::God(_) => FREE,
        Order::Use(..) | Order::End | Order::Mend | Order::Answer => {
            return Err(Refusal::Battle(BattleRefusal::NoBattle));
        }
        Order::Go(_) => return Err(Refusal::Run(RunRefusal::NoRun)),
        Order::Next => return Err(Refusal::NoChapterWaiting),
        Order::Retry => return Err(Refusal::NothingToRetry),
        Order::Choose(_) => return Err(Refusal::NoEncounter),
        Order::Leave => return Err(Refusal::Aboard),
        Order::Step(_) | Order::Stun | Order::Undo | Order::Restart => {
            return Err(Refusal::NoSite);
        }
        // These mean the same in every kind of game, and never come here.
        Order::Quit | Order::Hint | Order::Mission | Order::Cargo | Order::DamageReport => FREE,
    })
}

impl Execution<'_> {
    pub fn carry_out(&mut self, order: &Order, price: Price) {
        self.state.ship.energy -= price.energy;
        self.learning(|execution| execution.obey(order, price));
    }

    fn obey(&mut self, order: &Order, price: Price) {
        match *order {
            Order::Jump(to) => self.jump(to, price.energy),
            Order::Thrust(to) => self.thrust(to, price.energy),
            Order::Fire(at, _) => self.fire(at, price.energy),
            Order::Nuke => self.nuke(price.energy),
            Order::Shields(level) => self.set_shields(level),
            Order::ShortScan => self.tell(Event::ShortScan),
            Order::LongScan => self.long_scan(),
            Order::Probe(quadrant) => self.probe(quadrant),
            Order::Salvage { planet, crew } => self.salvage(planet, crew),
            Order::Wait(_) => self.wait(price.turns),
            Order::Shop => self.tell(Event::Shop),
            Order::Buy(_) => price.item.into_iter().for_each(|item| self.buy(item)),
            Order::Sell(_) => price.item.into_iter().for_each(|item| self.sell(item)),
            Order::Make(_) => price.item.into_iter().for_each(|item| self.make(item)),
            Order::Choose(number) => self.choose(number),
            Order::Leave => self.beam_up(),
            Order::UnlockTools => {
                self.logbook.tools_unlocked = true;
                self.tell(Event::ToolsListed);
            }
            Order::God(ref tool) => self.use_tool(tool),
            // None of these is ever priced as a classic order.
            Order::Quit | Order::Hint | Order::Mission | Order::Cargo => {}
            Order::DamageReport | Order::Next | Order::Retry => {}
            Order::Step(_) | Order::Stun | Order::Undo | Order::Restart => {}
            Order::Use(..) | Order::End | Order::Mend | Order::Answer | Order::Go(_) => {}
        }
    }
}
