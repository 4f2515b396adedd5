//! What there is to gain besides kills: docking, suns, planets, items and portals.

use super::chart::planets;
use super::decision::Decision;
use super::risk::Sequel;
use super::{Reason, Tool, weight};
use crate::content::{Find, Milestone, Purpose};
use crate::model::{Coord, ItemId, Kind, Order, PlanetId, System, Turns};
use crate::rules::Survey;

impl Decision<'_> {
    pub fn consider_errands_here(&mut self) {
        if self.view.is_docked()
            && let Some(gain) = self.docking_gain(0)
        {
            let gain = gain + self.prices.day * weight::STAY_DOCKED;
            self.propose(Order::Wait(1), Reason::StayDocked, gain, &self.staying(0, Sequel::Safe));
        }
        if self.can(System::Thrusters) {
            self.consider_landings(self.here, 0.0);
        }
        if self.can(System::Transporter) && self.officer.uses(Tool::Salvage) {
            self.here.layout().planets.for_each(|at| self.consider_salvage(at));
        }
    }

    /// The last resort, and the way to sit out a broken drive.
    pub fn consider_waiting(&mut self) {
        if self.has_a_plan() && self.can(System::Hypernav) {
            return;
        }
        let reason = if self.can(System::Hypernav) { Reason::NothingToDo } else { Reason::Mending };
        self.propose(Order::Wait(1), reason, -self.prices.day, &self.staying(0, Sequel::Onward));
    }

    /// What a turn docked is worth after spending `fare` to get there; `None` if nothing is needed.
    pub fn docking_gain(&self, fare: i32) -> Option<f32> {
        let ship = self.view.ship;
        let dock = &self.view.rules.dock;
        let prices = &self.prices;
        let room = ship.specs.energy.0 - ship.power().0;
        let energy = (dock.energy.0.min(room + fare) as f32).min(prices.shortfall + fare as f32);
        let hull = self.hull_gain(dock.hull.0);
        let mending = self.outages_that_matter(dock.mending) as f32 * prices.day * weight::MENDING;
        let shopping = if self.view.is_docked() { 0.0 } else { self.shopping_gain() };
        let gain = energy + hull * weight::DOCK_HULL + mending + shopping;
        let is_lesson = matches!(self.lesson, Some(Milestone::Dock)) && !self.view.is_docked();
        // Docking on an empty tank is worth more than one refill, since the ship can stay on.
        let stay = (room as f32).min(prices.shortfall) * weight::EMPTY_TANK;
        (gain - fare as f32 > prices.day * weight::LEAST_DOCKING
            || is_lesson
            || self.is_starved(fare))
        .then_some(gain + stay)
    }

    /// Whether the ship must refuel, however little a turn docked brings.
    fn is_starved(&self, fare: i32) -> bool {
        let ship = self.view.ship;
        let dock = &self.view.rules.dock;
        // A slow station hardly repays the journey in one turn, so it is only visited for a long stay.
        let is_slow = fare >= dock.energy.0 * 3 / 4;
        let low = if is_slow { ship.specs.energy.0 * 2 / 3 } else { ship.specs.energy.0 / 4 };
        dock.energy.0 > 0 && ship.power().0 < low && self.prices.shortfall > 0.0
    }

    /// The turns, up to `most` for each system, by which mending would beat waiting.
    fn outages_that_matter(&self, most: Turns) -> Turns {
        let systems = [System::Hypernav, System::Weapons, System::Nuke, System::Shields];
        systems.map(|system| (self.view.ship.outage(system) - 1).clamp(0, most)).iter().sum()
    }

    fn hull_gain(&self, mended: i32) -> f32 {
        let ship = self.view.ship;
        let after = (ship.hull.0 + mended).min(ship.specs.hull.0);
        self.prices.wear(ship.hull.0 as f32) - self.prices.wear(after as f32)
    }

    /// What it is worth to take in a sun now, if the days are wanted at all.
    pub fn sun_gain(&self) -> Option<f32> {
        let prices = &self.prices;
        let days = self.view.days().0;
        if !prices.is_pressed && self.lesson != Some(Milestone::Slingshot) {
            return None;
        }
        let is_last_chance = days == 1 && self.forecast.turns > 1.0;
        let lateness = if is_last_chance { 100.0 } else { weight::LATE_SUN / days.max(1) as f32 };
        Some(prices.day * (weight::SUN + lateness))
    }

    pub fn pickup_gain(&self, item: ItemId) -> Option<f32> {
        let day = self.prices.day;
        match &self.view.rules[item].purpose {
            _ if self.wants.item(item) => Some(day * weight::FETCH),
            _ if self.lesson == Some(Milestone::Collect) => Some(0.0),
            Purpose::Refit(_) if self.view.ship.holds(&self.view.rules[item]) == 0 => Some(day),
            Purpose::Supply(supply) => {
                let energy = self.energy_gain(supply.energy.0 as f32);
                let days = supply.days.0 as f32
                    + supply.credits as f32 * weight::CREDIT * self.prices.leisure;
                let gain = energy + self.hull_gain(supply.hull.0) + days * day;
                (gain > 0.0).then_some(gain)
            }
            _ => None,
        }
    }

    /// What it is worth to pass to the other realm, and whether that is in order to refuel.
    pub fn portal_gain(&self, portal: Coord) -> Option<(f32, Reason)> {
        let ship = self.view.ship;
        let day = self.prices.day;
        let is_searched = self.forecast.unfound == 0 || self.chart.uncharted.is_empty();
        let has_work = !self.beyond.duties().is_empty()
            || (self.forecast.unfound > 0 && !self.beyond.uncharted.is_empty());
        if has_work && is_searched && self.chart.duties().is_empty() {
            // There is nowhere to dock in the mirror, so the ship should go in full.
            let empty = (ship.specs.energy.0 - ship.power().0) as f32;
            let lack = if self.beyond.stations.is_empty() { empty } else { 0.0 };
            return Some((day * weight::FETCH - lack.min(self.prices.shortfall), Reason::Portal));
        }
        let station =
            self.beyond.stations.nearest(portal).filter(|_| self.chart.stations.is_empty())?;
        let fare = ship.specs.jump_cost.0 * portal.distance(station);
        let gain = self.docking_gain(fare)? - fare as f32 - day * weight::PORTAL_DETOUR;
        Some((gain, Reason::PortalHome))
    }

    /// Enemies that march on a station matter more the nearer they are to it.
    pub fn siege_bonus(&self, survey: Survey) -> f32 {
        let countdown = self.view.siege_countdown_from(survey);
        countdown.map_or(0.0, |days| self.prices.day * weight::SIEGE / days.0.max(1) as f32)
    }

    fn energy_gain(&self, found: f32) -> f32 {
        let ship = self.view.ship;
        found.min((ship.specs.energy.0 - ship.power().0) as f32).min(self.prices.shortfall)
    }

    /// Whether a quadrant's planets are likely to give back more than the jump takes.
    pub fn is_worth_foraging(&self, survey: Survey) -> bool {
        let ship = self.view.ship;
        let specs = &self.view.ship.specs;
        let expected = planets(survey).map(|class| match self.salvage_gain(class).1 {
            Sequel::Salvage { chance, energy } => chance * self.energy_gain(energy),
            _ => 0.0,
        });
        let fare = specs.jump_cost.0 * survey.at.distance(self.here.at);
        let is_desperate = ship.power().0 < specs.energy.0 / 4;
        is_desperate || expected.sum::<f32>() > fare as f32
    }

    fn consider_salvage(&mut self, at: Coord) {
        let Some(Kind::Planet { class, .. }) = self.here.kind_at(at) else { return };
        let (gain, sequel) = self.salvage_gain(class);
        let is_quest = self.wants.planet(class);
        if gain <= 0.0 && !is_quest && self.lesson != Some(Milestone::Salvage) {
            return;
        }
        let gain = gain + self.prices.day * weight::SALVAGE;
        let is_nearest =
            self.here.layout().planets.nearest(self.view.ship.place.sector) == Some(at);
        let planet = (!is_nearest).then_some(at);
        if is_quest {
            // Worth more than flying to another such planet.
            let gain = self.prices.day * weight::FETCH * 2.0;
            let order = Order::Salvage { planet, crew: false };
            return self.propose(order, Reason::Quest, gain, &self.staying(0, Sequel::Onward));
        }
        let order = Order::Salvage { planet, crew: self.view.can_land_on(class) };
        self.propose(order, Reason::Salvage(class), gain, &self.staying(0, sequel));
    }

    pub fn salvage_gain(&self, class: PlanetId) -> (f32, Sequel) {
        let table = &self.view.rules.salvage;
        let day = self.prices.day;
        let energy = (table.energy.start().0 + table.energy.end().0) as f32 / 2.0;
        let is_searching = f32::from(self.is_searching());
        let mut gain = 0.0;
        let mut sequel = Sequel::Onward;
        for (find, chance) in self.view.rules[class].odds {
            let chance = chance.0 as f32 * 0.01;
            gain += chance
                * match find {
                    Find::Energy => {
                        sequel = Sequel::Salvage { chance, energy };
                        self.energy_gain(energy) * weight::SALVAGED_ENERGY
                    }
                    Find::Hull => self.hull_gain(table.hull.0),
                    Find::Repair => {
                        self.outages_that_matter(Turns::MAX) as f32 * day * weight::SALVAGED_REPAIR
                    }
                    Find::Probe => is_searching * day * weight::SALVAGED_PROBE,
                    Find::Chart => is_searching * day * weight::SALVAGED_CHART,
                };
        }
        (gain, sequel)
    }
}
