//! Charting the galaxy: where to look from, when to probe, and when to chance a wormhole.

use super::decision::Decision;
use super::risk::Sequel;
use super::{Plan, Reason, Tool, weight};
use crate::content::Milestone;
use crate::model::{Coord, Coords, Order, System};

/// The mean distance between two quadrants.
const MEAN_DISTANCE: f32 = 2.8;

/// What a scan from each quadrant would be worth.
#[derive(Default)]
pub struct Lookouts {
    /// Quadrants worth going to for the view alone.
    pub useful: Coords,

    /// The four scans that cover the galaxy, less what is charted or will be from a stop.
    corners: [Coords; 4],
    per_quadrant: f32,

    per_corner: f32,
}

impl Decision<'_> {
    pub fn is_searching(&self) -> bool {
        let needs_a_station = self.chart.stations.is_empty() && self.beyond.stations.is_empty();
        let needs_a_portal = self.chart.portals.is_empty() && !self.beyond.duties().is_empty();
        let needs_a_sun = self.view.days().0 as f32 + 1.0 < self.forecast.turns;
        !self.chart.uncharted.is_empty()
            && (self.forecast.unfound > 0
                || needs_a_portal
                || (needs_a_sun && self.officer.uses(Tool::Suns))
                || (needs_a_station && self.prices.shortfall > 0.0))
    }

    /// Whether the ship needs energy and cannot reach a station.
    pub fn is_adrift(&self) -> bool {
        let power = self.view.ship.power().0 as f32;
        self.prices.shortfall > 0.0 && self.way_home(self.here.at).is_none_or(|way| way > power)
    }

    pub fn search_reason(&self) -> Reason {
        if self.is_adrift() && self.view.ship.power().0 < self.view.ship.specs.energy.0 / 2 {
            Reason::FindStation
        } else {
            Reason::Search
        }
    }

    /// What going to a quadrant only to look is worth, besides what it charts.
    pub fn search_gain(&self, quadrant: Coord) -> f32 {
        let is_all_there_is = self.chart.duties().is_empty();
        let base = if is_all_there_is { weight::SEARCH_ALONE } else { weight::SEARCH };
        let is_blind = self.chart.uncharted.has(quadrant);
        let luck = if is_blind { self.forecast.ambush_chance * weight::LUCKY_LEAP } else { 0.0 };
        self.prices.day * (base + luck)
    }

    pub fn lookouts(&self) -> Lookouts {
        if !self.is_searching() {
            return Lookouts::default();
        }
        let chart = &self.chart;
        let day = self.prices.day;
        let range = self.view.ship.specs.scan_range;
        let around = |set: Coords| set.fold(Coords::NONE, |all, at| all | at.within(range));
        let dark = chart.uncharted - around(chart.duties().without(self.here.at));
        let centres = [(1, 1), (1, 4), (4, 1), (4, 4)].map(|(x, y)| Coord::ORIGIN.shifted(x, y));
        let ship = self.view.ship;
        let emptiness = 1.0 - ship.power().0 as f32 / ship.specs.energy.0 as f32;
        let thirst = match self.is_adrift() {
            true => weight::STATION_SEARCH + emptiness * weight::THIRSTY_SEARCH,
            false => 0.0,
        };
        let share = (weight::CHART_SHARE + thirst) / chart.uncharted.size() as f32;
        Lookouts {
            useful: around(chart.uncharted),
            corners: centres.map(|centre| centre.within(1) & dark),
            per_quadrant: day * share,

            per_corner: day * weight::CORNER,
        }
    }

    pub fn lookout_gain(&self, lookouts: &Lookouts, from: Coord) -> f32 {
        if !lookouts.useful.has(from) {
            return 0.0;
        }
        let seen = from.within(self.view.ship.specs.scan_range);
        let is_finished = |corner: &&Coords| !corner.is_empty() && (**corner - seen).is_empty();
        (seen & self.chart.uncharted).size() as f32 * lookouts.per_quadrant
            + lookouts.corners.iter().filter(is_finished).count() as f32 * lookouts.per_corner
    }

    pub fn consider_probes(&mut self) {
        let ship = self.view.ship;
        if ship.probes == 0 || !self.can(System::Probe) || !self.officer.uses(Tool::Probes) {
            return;
        }
        let is_lesson = self.lesson == Some(Milestone::Probe);
        if self.chart.hunts.has(self.here.at) && self.can(System::Weapons) {
            return;
        }
        let lookouts = self.lookouts();
        let targets = if is_lesson { Coords::ALL } else { lookouts.useful };
        // What is charted nearby can be acted on soonest.
        let gain = |at: Coord| {
            let fare = (ship.specs.jump_cost.0 * at.distance(self.here.at)) as f32;
            self.lookout_gain(&lookouts, at) + fare * weight::FAR_PROBE - self.whim(at.index())
        };
        let ranked = targets.map(|at| (gain(at), at));
        let Some((gain, at)) = ranked.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let base = if self.chart.duties().is_empty() { weight::PROBE_ALONE } else { weight::PROBE };
        let step = self.staying(ship.specs.probe_cost.0, Sequel::Onward);
        self.propose(Order::Probe(at), Reason::Probe, gain + self.prices.day * base, &step);
    }

    /// A wormhole takes no turn, so it is weighed against the plan and not among the others: it
    /// brings a free scan, and a new place to start from.
    pub fn wormhole_instead(&self, plan: &Plan) -> Option<Plan> {
        let ship = self.view.ship;
        let specs = &self.view.ship.specs;
        let wormhole = self.here.layout().wormholes.nearest(ship.place.sector)?;
        let fare = specs.thrust(ship.place.sector, wormhole).0;
        let at_hand = if self.can(System::Shields) { ship.power().0 } else { ship.energy.0 };
        // Each trip must use something up, or the ship could fall through wormholes for ever.
        if !self.officer.uses(Tool::Wormholes)
            || !self.can(System::Thrusters)
            || !(1..at_hand).contains(&fare)
        {
            return None;
        }
        let distance = match plan.order {
            Order::Jump(to) => to.quadrant.distance(self.here.at) as f32,
            Order::Probe(_) => MEAN_DISTANCE,
            _ if matches!(plan.reason, Reason::NothingToDo) && self.is_adrift() => f32::MAX,
            _ => return None,
        };
        let lookouts = self.lookouts();
        let power = (ship.power().0 - fare) as f32;
        let each = Coords::ALL.map(|at| {
            self.lookout_gain(&lookouts, at) * weight::WORMHOLE_VIEW
                - self.stranding(at, power, false)
        });
        let gain = each.sum::<f32>() / Coord::COUNT as f32
            + self.stranding(self.here.at, power, false)
            + (distance - MEAN_DISTANCE + weight::WORMHOLE_DETOUR) * specs.jump_cost.0 as f32;
        let is_fleeing = self.here.enemy_count() > 0;
        (gain + self.whim(99) > fare as f32 && !is_fleeing).then(|| Plan {
            shields: (fare > ship.energy.0).then_some(0),
            ..Plan::new(Order::Thrust(wormhole), Reason::Wormhole)
        })
    }
}
