//! What comes aboard: salvage, rewards, purchases and what is made from materials.

use crate::content::{Find, Objective, Purpose, Reward};
use crate::model::{
    Coord, Coords, Count, Days, Energy, Event, Gain, Hull, ItemId, Kind, PlanetId, Quantity,
    Refusal, Turns, narrow,
};
use crate::rules::ClassicView;
use crate::rules::classic::state::Execution;

pub(in crate::rules) const MOST_PROBES: Count = 99;
const MOST_DAYS: Days = Days(9999);

impl ClassicView<'_> {
    /// The planet that `p` would salvage.
    pub fn salvage_target(self, named: Option<Coord>) -> Result<(Coord, PlanetId), Refusal> {
        let here = self.here();
        let fresh = here.layout().planets;
        let Some(nearest) = fresh.nearest(self.ship.place.sector) else {
            let had_one = here.things().any(|(_, kind)| matches!(kind, Kind::Planet { .. }));
            return Err(if had_one { Refusal::PlanetsSpent } else { Refusal::NoPlanet });
        };
        let at = named.unwrap_or(nearest);
        match here.kind_at(at) {
            Some(Kind::Planet { class, spent: false }) => Ok((at, class)),
            _ => Err(Refusal::NoPlanetAt { at, nearest: Some(nearest) }),
        }
    }

    /// Whether the captain can beam down to this type of planet.
    pub fn can_land_on(self, planet: PlanetId) -> bool {
        self.rules.away.scenes.iter().any(|scene| scene.planet == Some(planet))
    }

    pub fn would_gain(self, supply: &Reward) -> bool {
        let ship = self.ship;
        (supply.energy > 0 && ship.power() < ship.specs.energy)
            || (supply.hull > 0 && ship.hull < ship.specs.hull)
            || (supply.probes > 0 && ship.probes < MOST_PROBES)
            || (supply.repair && ship.longest_outage() > 0)
            || (supply.chart > 0 && self.charted() != Coords::ALL)
            || supply.credits.max(supply.experience).max(supply.days.0) > 0
    }

    /// Whether an objective asks for this item.
    pub fn is_sought(self, id: ItemId) -> bool {
        let collects = |objective: &Objective| matches!(objective, Objective::Collect { item, .. } if *item == id);
        self.rules.objectives.iter().any(collects)
    }

    /// Nobody buys what the mission needs.
    pub fn can_sell(self, id: ItemId) -> bool {
        self.rules[id].value > 0 && !self.is_sought(id)
    }
}

impl Execution<'_> {
    pub fn salvage(&mut self, planet: Option<Coord>, crew: bool) {
        let Ok((at, planet)) = self.view().salvage_target(planet) else { return };
        self.state.here_mut().spend(at);
        if !crew && self.view().can_land_on(planet) {
            return self.beam_down(at, planet);
        }
        let table = &self.rules.salvage;
        let dice = &mut self.state.dice.fortune;
        let find = dice.by_odds(self.rules[planet].odds);
        let mut reward = Reward { credits: table.credits, ..Reward::default() };
        match find {
            Some(Find::Energy) => reward.energy = dice.roll(table.energy.clone()),
            Some(Find::Probe) => reward.probes = table.probes,
            Some(Find::Hull) => reward.hull = table.hull,
            Some(Find::Repair) => reward.repair = true,
            Some(Find::Chart) => reward.chart = table.chart,
            None => {}
        }
        self.tell(Event::Salvaged { at, planet, found: find.is_some() });
        self.grant(&reward);
        self.finish_turn();
    }

    /// A mishap never takes the last of the hull, or the energy for a jump.
    pub fn grant(&mut self, reward: &Reward) {
        let ship = &mut self.state.ship;
        let days = &mut self.state.days;
        let mut gain = |offered: i32, gain: Gain| {
            if offered != 0 {
                self.events.push(Event::Gained(gain));
            }
        };
        let spare = (ship.energy - ship.specs.jump_cost).max(Energy(0));
        gain(reward.energy.0, Gain::Energy(ship.refuel(reward.energy.max(-spare))));
        gain(reward.hull.0, Gain::Hull(ship.patch(reward.hull.max(Hull(1) - ship.hull))));
        gain(reward.probes, Gain::Probes(add(&mut ship.probes, reward.probes, MOST_PROBES)));
        gain(reward.credits, Gain::Credits(add(&mut ship.credits, reward.credits, i32::MAX)));
        gain(
            reward.experience,
            Gain::Experience(add(&mut ship.experience, reward.experience, 999)),
        );
        gain(reward.days.0, Gain::Days(add(days, reward.days, MOST_DAYS.max(*days))));
        if reward.repair {
            let mended = self.mend(Turns::MAX);
            self.tell(Event::Gained(Gain::Repairs(mended)));
        }
        if reward.chart > 0 {
            let charted = self.chart_nearest(reward.chart);
            self.tell(Event::Gained(Gain::Charts(charted)));
        }
        reward.gives.iter().for_each(|&item| self.find(item));
    }

    fn chart_nearest(&mut self, count: Count) -> Count {
        let ship = &self.state.ship;
        let mut found = Coords::NONE;
        let unknown = !self.view().charted();
        for _ in 0..count {
            found = found | (unknown - found).nearest(ship.place.quadrant).into_iter().collect();
        }
        self.state.galaxy.chart(ship.realm, found)
    }

    /// A second copy of a tool is as good as sold.
    pub fn find(&mut self, id: ItemId) {
        let item = &self.rules[id];
        if self.state.ship.owns(item) {
            return self.grant(&Reward { credits: item.value, ..Reward::default() });
        }
        self.tell(Event::Gained(Gain::Item(id)));
        self.receive(id);
    }

    pub fn receive(&mut self, id: ItemId) {
        match &self.rules[id].purpose {
            Purpose::Supply(supply) => self.grant(supply),
            _ => {
                self.state.ship.stow(&self.rules[id]);
                self.state.ship.refit(self.rules);
            }
        }
    }

    pub fn part_with(&mut self, id: ItemId) {
        self.state.ship.unload(&self.rules[id]);
        self.state.ship.refit(self.rules);
    }

    pub fn buy(&mut self, item: ItemId) {
        let credits = self.rules[item].price;
        self.state.ship.credits -= credits;
        self.tell(Event::Bought { item, credits });
        self.receive(item);
        self.judge();
    }

    pub fn sell(&mut self, item: ItemId) {
        let credits = add(&mut self.state.ship.credits, self.rules[item].value, i32::MAX);
        self.part_with(item);
        self.tell(Event::Sold { item, credits });
    }

    pub fn make(&mut self, item: ItemId) {
        self.part_with(item);
        self.tell(Event::Made { item });
        self.rules[item].makes().into_iter().for_each(|supply| self.grant(supply));
    }
}

/// Adds within 0 and `most`, and tells how much that came to.
fn add<Q: Quantity>(store: &mut Q, amount: Q, most: Q) -> Q {
    let before = store.number();
    let after = narrow(i64::from(before) + i64::from(amount.number())).clamp(0, most.number());
    *store = Q::of(after);
    Q::of(after - before)
}
