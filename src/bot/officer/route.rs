//! Choosing the next quadrant, and the sector to land in.

use super::chart::{pickups, planets};
use super::decision::Decision;
use super::fight::Group;
use super::risk::{Sequel, Step};
use super::volley::{Volley, exposure};
use super::{Reason, Tool, weight};
use crate::model::{Coord, Coords, Kind, Order, Place, System};
use crate::rules::Survey;

/// A sector worth flying to.
#[derive(Clone, Copy)]
struct Landing {
    sector: Coord,
    gain: f32,
    reason: Reason,
}

impl Decision<'_> {
    /// Ranks the quadrants by the most that each could be worth, and looks closely only at those
    /// that could still beat the best order so far.
    pub fn consider_jumps(&mut self) {
        if !self.can(System::Hypernav) {
            return;
        }
        let from = self.here.at;
        let chart = self.chart;
        let day = self.prices.day;
        let suns = if self.sun_gain().is_some() { chart.suns } else { Coords::NONE };
        let is_adrift = self.officer.uses(Tool::Salvage) && self.is_adrift();
        let larders = if is_adrift { chart.planets } else { Coords::NONE };
        let errands = chart.duties() | suns | chart.stations | chart.portals | chart.pickups;
        let lookouts = self.lookouts();
        let stops = (chart.duties() | suns).without(from);
        let most_docking = self.most_docking_gain();
        let most_sun = self.sun_gain().unwrap_or(0.0);

        let (mut prospects, mut count) = ([(0.0, 0.0, from); Coord::COUNT], 0);
        for to in (errands | larders | lookouts.useful).without(from) {
            let passing = self.lookout_gain(&lookouts, to) + self.route_gain(to, stops);
            let passing = passing - self.whim(to.index());
            let only = |set: Coords, gain: f32| if set.has(to) { gain } else { 0.0 };
            let unusual = chart.goals | chart.portals | chart.pickups | larders;
            let most = only(chart.hunts, day * weight::HUNT)
                + only(suns, most_sun)
                + only(chart.stations, most_docking)
                + only(!errands, self.search_gain(to))
                + only(unusual, self.prices.defeat)
                + if self.is_unusual() { self.prices.defeat } else { 0.0 };
            let fare = (self.view.ship.specs.jump_cost.0 * from.distance(to)) as f32;
            prospects[count] = (passing + most - fare, passing, to);
            count += 1;
        }
        let prospects = &mut prospects[..count];
        while let Some(best) = prospects.iter_mut().max_by(|a, b| a.0.total_cmp(&b.0))
            && self.is_in_reach(best.0)
        {
            let (_, passing, to) = std::mem::replace(best, (f32::MIN, 0.0, from));
            match self.view.survey(to) {
                Some(survey) => {
                    self.consider_landings(survey, passing);
                    self.consider_visit(survey, passing, lookouts.useful.has(to), larders.has(to));
                }
                None => self.consider_leap(to, passing),
            }
        }
    }

    /// Whether any order may get a bonus that the ranking of quadrants knows nothing of.
    fn is_unusual(&self) -> bool {
        self.lesson.is_some() || self.view.siege_holds().0 > 0
    }

    fn most_docking_gain(&self) -> f32 {
        let farthest = self.view.ship.specs.jump_cost.0 * 2;
        self.docking_gain(farthest).unwrap_or(0.0) + self.prices.day * weight::DOCK
    }

    /// How well a quadrant lies for what comes after: outlying stops are best made while the ship
    /// is full, and none should be left behind on its own.
    fn route_gain(&self, to: Coord, stops: Coords) -> f32 {
        let ship = self.view.ship;
        let others = stops.without(to);
        let next = others.nearest(to).map_or(0, |next| next.distance(to)) as f32;
        let spread = others.map(|other| other.distance(to)).sum::<i32>() as f32;
        let spread = spread / others.size().max(1) as f32;
        let home = self.chart.stations.nearest(to).map_or(0, |station| station.distance(to));
        let fullness = ship.power().0 as f32 / ship.specs.energy.0 as f32;
        let outward = home as f32 * (fullness - weight::TURNING_POINT) * weight::OUTWARD;
        let onward = match stops.has(to) {
            true => (spread - 2.5) * weight::OUTLYING - next * weight::NEXT_STOP,
            false => -next * weight::NEXT_STOP_AFTER_DETOUR,
        };
        (outward + onward) * ship.specs.jump_cost.0 as f32
    }

    /// Every sector of a quadrant that has something to give.
    pub fn consider_landings(&mut self, survey: Survey, passing: f32) {
        let ship = self.view.ship;
        let layout = survey.layout();
        let day = self.prices.day;
        let from = ship.place.sector;
        let land = |decision: &mut Self, sector, gain: f32, reason| {
            decision.consider_landing(survey, Landing { sector, gain: gain + passing, reason });
        };
        if let Some(sun) = layout.suns.nearest(from).filter(|_| self.chart.suns.has(survey.at))
            && let Some(gain) = self.sun_gain()
        {
            land(self, sun, gain, Reason::Sun);
        }
        if let Some(berth) = survey.berths().nearest(from)
            && !(survey.is_here && self.view.is_docked())
            && let Some(gain) = self.docking_gain(self.fare(survey.at, berth, false))
        {
            land(self, berth, gain + day * weight::DOCK, Reason::Dock);
        }
        let view = self.view;
        for (sector, item) in pickups(survey).filter(|it| view.lock_on(survey, it.0).is_none()) {
            if let Some(gain) = self.pickup_gain(item) {
                land(self, sector, gain, Reason::Collect(item));
            }
        }
        if let Some(portal) = layout.portals.nearest(from)
            && let Some((gain, reason)) = self.portal_gain(survey.at)
        {
            land(self, portal, gain, reason);
        }
        if let Some(sector) = self.wants.sector_in(ship.realm, survey.at) {
            let open = sector.map_or(Coords::ALL, |sector| Coords::NONE.with(sector));
            let open = if survey.is_here { open.without(from) } else { open };
            if let Some(sector) = self.safest(survey, open & layout.free()) {
                land(self, sector, day * weight::FETCH, Reason::Reach);
            }
        }
    }

    /// Going to a quadrant for its enemies, its planets or the view from it.
    fn consider_visit(&mut self, survey: Survey, passing: f32, for_view: bool, for_planet: bool) {
        let (gain, reason) = if self.chart.hunts.has(survey.at) {
            (0.0, Reason::Hunt(survey.at))
        } else if planets(survey).any(|class| self.wants.planet(class)) {
            (self.prices.day * weight::FETCH, Reason::Quest)
        } else if for_view {
            (self.search_gain(survey.at), self.search_reason())
        } else if for_planet && self.is_worth_foraging(survey) {
            (-self.prices.day * weight::PLANET_TRIP, Reason::Forage)
        } else {
            return;
        };
        if let Some(sector) = self.safest(survey, survey.layout().free()) {
            self.consider_landing(survey, Landing { sector, gain: gain + passing, reason });
        }
    }

    /// A jump into an uncharted quadrant.
    fn consider_leap(&mut self, quadrant: Coord, passing: f32) {
        let goal = self.wants.sector_in(self.view.ship.realm, quadrant);
        let sector = goal.flatten().unwrap_or(self.view.ship.place.sector);
        let step = Step {
            energy: self.fare(quadrant, sector, false),
            shielded_energy: self.fare(quadrant, sector, true),
            quadrant,
            volley: self.forecast.ambush,
            sequel: Sequel::Onward,
        };
        let (gain, reason) = match goal {
            Some(_) => (self.prices.day * weight::FETCH, Reason::Reach),
            None => (self.search_gain(quadrant), self.search_reason()),
        };
        self.propose(Order::Jump(Place { quadrant, sector }), reason, gain + passing, &step);
    }

    fn consider_landing(&mut self, survey: Survey, landing: Landing) {
        let Landing { sector, mut gain, reason } = landing;
        let view = self.view;
        let quadrant = survey.at;
        let day = self.prices.day;
        let is_portal = survey.kind_at(sector) == Some(Kind::Portal);
        let arrival = if is_portal {
            view.survey_in(view.ship.realm.other(), quadrant)
        } else {
            Some(survey)
        };
        // A sun or a portal sets the ship down beside itself.
        let is_beside = is_portal || matches!(reason, Reason::Sun);
        let free = survey.layout().free();
        let stand = if is_beside { free.nearest(sector).unwrap_or(sector) } else { sector };
        let volley =
            arrival.map_or(self.forecast.ambush, |at| Volley::at(view, at, stand, |_| 1.0));

        let sequel = if self.chart.hunts.has(quadrant) && !is_portal {
            let group = Group::of(view, survey, &self.wants, Some(stand));
            if survey.is_here {
                gain += self.battle_gain() - day * weight::HUNT;
                self.going_on(group)
            } else {
                let usual = Group::of(view, survey, &self.wants, None);
                let arrival = usual.whole.fire * weight::ARRIVAL;
                gain += day * weight::HUNT + arrival + self.fair_cost(usual);
                gain += self.siege_bonus(survey);
                Sequel::Duty { group, retreat: self.retreat_cost(group, weight::TURN_BACK) }
            }
        } else {
            self.sequel_of(survey, stand, reason)
        };
        let step = Step {
            energy: self.fare(quadrant, sector, false),
            shielded_energy: self.fare(quadrant, sector, true),
            quadrant,
            volley,
            sequel,
        };
        let order = match survey.is_here {
            true => Order::Thrust(sector),
            false => Order::Jump(Place { quadrant, sector }),
        };
        self.propose(order, reason, gain, &step);
    }

    fn sequel_of(&self, survey: Survey, stand: Coord, reason: Reason) -> Sequel {
        match reason {
            _ if survey.berths().has(stand) => Sequel::Safe,
            Reason::Reach => self.going_on(Group::default()),
            Reason::Collect(item) if self.wants.item(item) => self.going_on(Group::default()),
            _ if self.officer.uses(Tool::Salvage) && self.is_adrift() => {
                let finds = planets(survey).map(|class| self.salvage_gain(class));
                finds.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Sequel::Onward, |best| best.1)
            }
            _ => Sequel::Onward,
        }
    }

    /// The sector with the least fire on it, counting the cost of getting there.
    fn safest(&self, survey: Survey, sectors: Coords) -> Option<Coord> {
        let ship = self.view.ship;
        if survey.enemy_count() == 0 || !self.officer.uses(Tool::Landing) {
            return sectors.nearest(ship.place.sector);
        }
        let exposure = exposure(self.view, survey);
        let cost = |to: Coord| {
            let fare = (ship.specs.sector_cost.0 * ship.place.sector.distance(to)) as f32;
            let fire = exposure[to.index()] * (1.0 + self.officer.fancy(to.index()));
            (fare + fire * weight::EXPOSURE) as i32
        };
        sectors.min_by_key(|&to| cost(to))
    }

    pub fn fare(&self, quadrant: Coord, sector: Coord, shielded: bool) -> i32 {
        let ship = self.view.ship;
        match quadrant == self.here.at {
            true => ship.specs.thrust(ship.place.sector, sector).0,
            false => ship.specs.jump(ship.place, Place { quadrant, sector }, shielded).0,
        }
    }
}
