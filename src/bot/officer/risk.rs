//! What an order costs beyond its quote: damage, the fight it leads to, and the way home after.

use super::decision::Decision;
use super::fight::{Fight, Group};
use super::volley::Volley;
use super::{Tool, weight};
use crate::model::{Coord, System};

/// One turn's order, as far as its costs go.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub energy: i32,
    pub shielded_energy: i32,
    /// The quadrant that it leaves the ship in.
    pub quadrant: Coord,
    pub volley: Volley,
    pub sequel: Sequel,
}

/// What the ship still faces after a step.
#[derive(Clone, Copy, Debug)]
pub enum Sequel {
    /// The ship is docked, or as good as docked.
    Safe,
    /// The ship is on a way that has been worked out, and may have no energy to spare.
    Passage,
    /// The ship must still get home, and the mission is no nearer its end.
    Onward,
    /// The same, with this chance of finding this much energy.
    Salvage { chance: f32, energy: f32 },
    /// One of the mission's stops is made, once these enemies are dealt with.
    /// Breaking off to refuel would cost `retreat`.
    Duty { group: Group, retreat: f32 },
}

impl Decision<'_> {
    /// A step that leaves the ship where it is.
    pub fn staying(&self, energy: i32, sequel: Sequel) -> Step {
        let quadrant = self.here.at;
        let sequel = if self.view.is_docked() { Sequel::Safe } else { sequel };
        Step { energy, shielded_energy: energy, quadrant, volley: self.volley, sequel }
    }

    /// The best level for the shields and the whole cost with it; `None` if the ship cannot pay.
    pub fn weigh(&self, step: &Step) -> Option<(i32, f32)> {
        let ship = self.view.ship;
        if !self.can(System::Shields) {
            return Some((ship.shields.0, self.cost_with_shields(step, ship.shields.0)?));
        }
        let mut best = (0, self.cost_with_shields(step, 0)?);
        if step.volley.worst > 0.0 && self.officer.uses(Tool::Shields) {
            let spare = ship.power().0 - step.shielded_energy;
            let most = ship.specs.max_shields.0.min(spare - 1);
            let thrifty = spare - self.way_home(step.quadrant).unwrap_or(0.0) as i32;
            for level in [Some(most), Some(thrifty).filter(|&level| level < most)] {
                let Some(level @ 1..) = level else { continue };
                match self.cost_with_shields(step, level) {
                    Some(cost) if cost < best.1 => best = (level, cost),
                    _ => {}
                }
            }
        }
        Some(best)
    }

    fn cost_with_shields(&self, step: &Step, level: i32) -> Option<f32> {
        let ship = self.view.ship;
        let prices = &self.prices;
        let volley = step.volley;
        let paid = if level > 0 { step.shielded_energy } else { step.energy };
        if paid > ship.power().0 - level {
            return None;
        }
        let level = level as f32;
        let mut hull = ship.hull.0 as f32;
        let mut cost = paid as f32;
        let mut power = (ship.power().0 - paid) as f32;
        if volley.worst > 0.0 {
            let through = volley.overflow(level);
            let combat = &self.view.rules.combat;
            let more_breaks = (combat.hull_hit_breaks.0 - combat.shield_hit_breaks.0) as f32 * 0.01;
            let hull_hits = volley.hits * through / volley.mean.max(1.0);
            cost += volley.mean - through
                + (prices.wear(hull - through) - prices.wear(hull))
                + hull_hits * more_breaks * prices.day * weight::BREAKDOWN
                + volley.chance_above(level + hull - 1.0) * prices.defeat * weight::DEATH;
            power -= volley.mean - through;
            hull -= through;
        }
        Some(cost + self.sequel_cost(step, power, hull))
    }

    fn sequel_cost(&self, step: &Step, power: f32, hull: f32) -> f32 {
        let stranding = |power| self.stranding(step.quadrant, power, false);
        match step.sequel {
            Sequel::Safe => 0.0,
            Sequel::Passage => (self.view.ship.power().0 as f32 - power) * weight::PASSAGE_ENERGY,
            Sequel::Onward => stranding(power),
            Sequel::Salvage { chance, energy } => {
                chance * stranding(power + energy) + (1.0 - chance) * stranding(power)
            }
            Sequel::Duty { group, retreat } => {
                let mut cost = self.fight_cost(group.whole, step.quadrant, power, hull);
                if group.whole.turns == 0.0 {
                    return cost;
                }
                let nuke = self.view.ship.nuke_cost().0 as f32;
                if self.has_nukes() && nuke <= power {
                    let rest = self.fight_cost(group.survivors, step.quadrant, power - nuke, hull);
                    cost = cost.min(self.nuke_price() + self.prices.day + rest);
                }
                cost.min(self.fair_cost(group) + retreat + stranding(power))
            }
        }
    }

    /// Breaking off costs `days`, unless the fight may well be too long for one visit.
    pub fn retreat_cost(&self, group: Group, days: f32) -> f32 {
        let is_long =
            group.survivors.energy() > self.view.ship.specs.energy.0 as f32 * weight::LONG_FIGHT;
        let cost = self.prices.day * if is_long { weight::SECOND_VISIT } else { days };
        cost * (1.0 - self.prices.leisure * weight::RETREAT_AT_LEISURE)
    }

    pub fn has_nukes(&self) -> bool {
        self.officer.uses(Tool::Nukes) && self.can(System::Nuke)
    }

    pub fn nuke_price(&self) -> f32 {
        let now = self.view.ship.nuke_cost().0 as f32;
        now + (self.forecast.nuke - now) * weight::LATER_NUKES + self.prices.day * weight::NUKE_BIAS
    }

    /// What a well-found ship would spend on this group. The mission has to pay that some time.
    pub fn fair_cost(&self, group: Group) -> f32 {
        let day = self.prices.day;
        let nuked = self.nuke_price() + day + group.survivors.cost(day);
        group.whole.cost(day).min(if self.officer.uses(Tool::Nukes) { nuked } else { f32::MAX })
    }

    /// Shooting it out, with the shields up or down, whichever is cheaper.
    fn fight_cost(&self, fight: Fight, quadrant: Coord, power: f32, hull: f32) -> f32 {
        if fight.turns == 0.0 {
            return self.stranding(quadrant, power, true);
        }
        let prices = &self.prices;
        let damage = fight.damage();
        let cost = |to_hull: f32| {
            let energy = fight.shots + damage - to_hull;
            energy + prices.wear(hull - to_hull) + self.stranding(quadrant, power - energy, true)
        };
        let mut least = cost(damage) + damage * weight::BARE_FIGHT;
        if self.officer.uses(Tool::Shields) {
            let held =
                self.view.ship.specs.max_shields.0 as f32 / (fight.fire * weight::PEAK + 1.0);
            least = least.min(cost(damage * (1.0 - held).max(0.0)));
        }
        let outage = (self.view.ship.outage(System::Weapons) - 1).max(0) as f32;
        least - prices.wear(hull) + fight.turns * prices.day + outage * (prices.day + fight.fire)
    }

    /// The energy that it takes to dock, through a portal if need be.
    pub fn way_home(&self, from: Coord) -> Option<f32> {
        let specs = &self.view.ship.specs;
        let jump = |from: Coord, to: Coord| {
            (specs.jump_cost.0 * from.distance(to) + specs.sector_cost.0 * 4) as f32
        };
        if let Some(station) = self.chart.stations.nearest(from) {
            return Some(jump(from, station));
        }
        let by_portal = self.chart.portals.filter_map(|portal| {
            Some(jump(from, portal) + jump(portal, self.beyond.stations.nearest(portal)?))
        });
        by_portal.min_by(f32::total_cmp)
    }

    /// The risk of being left in a quadrant with only this much energy.
    pub fn stranding(&self, quadrant: Coord, power: f32, made_a_stop: bool) -> f32 {
        let specs = &self.view.ship.specs;
        let defeat = self.prices.defeat;
        let margin = self.prices.reserve;
        let is_the_end = made_a_stop && self.forecast.stops <= 1.0;
        let reserve = match self.way_home(quadrant) {
            _ if is_the_end => margin * (self.prices.leisure * 0.5 - weight::LAST_RESERVE),
            Some(way) => way,
            None => {
                let wanted =
                    (specs.energy.0 as f32 * weight::SEARCH_RESERVE).min(self.forecast.energy);
                let lack = (1.0 - power / (wanted + margin)).max(0.0);
                return defeat * weight::ADRIFT * lack * lack;
            }
        };
        // Up to 1 eats into the margin; beyond that the ship cannot get home.
        let lack = ((reserve + margin - power) / margin).max(0.0);
        let stranded = if lack > 1.0 { weight::STRANDED + 0.05 * lack.min(20.0) } else { 0.0 };
        defeat * (weight::THIN_RESERVE * lack.min(1.0) * lack.min(1.0) + stranded)
    }
}
