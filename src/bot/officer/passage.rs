//! A way to the mission's items and places when one tank will not do, by fuel pods and stations.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::chart::pickups;
use super::decision::Decision;
use super::risk::{Sequel, Step};
use super::volley::Volley;
use super::{Reason, weight};
use crate::content::{Objective, Purpose};
use crate::model::{Order, Place, System};
use crate::rules::Survey;

/// Bounds on the search, which keep a hint quick on any map.
const MOST_STOPS: usize = 64;
const MOST_LEGS: usize = 3000;
/// Of two ways that are as safe, the shorter is better.
const DAMAGE_PER_JUMP: i32 = 60;

/// A place that a planned passage may call at.
struct Stop {
    place: Place,
    reason: Reason,
    fuel: i32,
    volley: Volley,
}

/// A way as far as one stop. Legs sort by the damage taken, then by the energy left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Leg {
    damage: Reverse<i32>,
    power: i32,
    /// One bit for each stop that has been made.
    made: u64,
    /// `None` where the ship is now.
    last: Option<usize>,
    first: Option<usize>,
}

impl Decision<'_> {
    pub fn consider_passage(&mut self) {
        let is_an_errand = self.wants.enemies == 0 && self.forecast.unfound == 0;
        if !is_an_errand || self.prices.shortfall == 0.0 || self.view.rules.has_mirror() {
            return;
        }
        let stops: Vec<Stop> =
            self.view.chart().flat_map(|survey| self.stops_in(survey)).take(MOST_STOPS).collect();
        let Some(stop) = self.first_stop(&stops).map(|index| &stops[index]) else { return };
        let Place { quadrant, sector } = stop.place;
        let (order, system) = match quadrant == self.here.at {
            true => (Order::Thrust(sector), System::Thrusters),
            false => (Order::Jump(stop.place), System::Hypernav),
        };
        let step = Step {
            energy: self.fare(quadrant, sector, false),
            shielded_energy: self.fare(quadrant, sector, true),
            quadrant,
            volley: stop.volley,
            sequel: Sequel::Passage,
        };
        let gain = self.prices.defeat * weight::PASSAGE;
        if self.can(system) {
            self.propose(order, stop.reason, gain, &step);
        } else {
            self.propose(Order::Wait(1), Reason::Mending, gain, &self.staying(0, Sequel::Passage));
        }
    }

    fn stops_in(&self, survey: Survey) -> Vec<Stop> {
        let view = self.view;
        let stop = |sector, reason, fuel| Stop {
            place: Place { quadrant: survey.at, sector },
            reason,
            fuel,
            volley: Volley::at(view, survey, sector, |_| 1.0),
        };
        let items = pickups(survey).filter_map(|(at, item)| match &view.rules[item].purpose {
            _ if self.wants.item(item) => Some(stop(at, Reason::Collect(item), 0)),
            Purpose::Supply(pod) if pod.energy.0 > 0 => {
                Some(stop(at, Reason::Refuel, pod.energy.0))
            }
            _ => None,
        });
        let berth = survey.berths().nearest(view.ship.place.sector).filter(|_| !survey.is_here);
        items.chain(berth.map(|at| stop(at, Reason::Dock, view.ship.specs.energy.0))).collect()
    }

    /// Dijkstra's search by damage. A leg is dropped if a safer one came to the same stop with the
    /// same items and no less energy.
    fn first_stop(&self, stops: &[Stop]) -> Option<usize> {
        let ship = self.view.ship;
        let is_item = |index: &usize| matches!(stops[*index].reason, Reason::Collect(_));
        let items: u64 = (0..stops.len()).filter(is_item).map(|index| 1 << index).sum();
        let start =
            Leg { damage: Reverse(0), power: ship.power().0, made: 0, last: None, first: None };
        let mut legs = BinaryHeap::from([start]);
        let mut fullest = BTreeMap::new();
        let mut extended = 0;
        while let Some(leg) = legs.pop().filter(|_| extended < MOST_LEGS) {
            let best = fullest.entry((leg.last, leg.made & items)).or_insert(i32::MIN);
            if leg.power <= *best {
                continue;
            }
            *best = leg.power;
            extended += 1;
            let from = leg.last.map_or(ship.place, |index| stops[index].place);
            if (leg.made & items).count_ones() as i32 >= self.wants.item_count()
                && self.fare_to_the_end(from) <= leg.power
            {
                return leg.first;
            }
            for (index, stop) in stops.iter().enumerate().filter(|(at, _)| leg.made >> at & 1 == 0)
            {
                let left = leg.power - ship.specs.jump(from, stop.place, false).0;
                if left >= 0 && left + stop.fuel > 0 {
                    let damage = DAMAGE_PER_JUMP + stop.volley.mean as i32;
                    legs.push(Leg {
                        damage: Reverse(leg.damage.0.saturating_add(damage)),
                        power: (left + stop.fuel).min(ship.specs.energy.0),
                        made: leg.made | 1 << index,
                        last: Some(index),
                        first: leg.first.or(Some(index)),
                    });
                }
            }
        }
        None
    }

    /// To the next place that the objectives name, if there is one.
    fn fare_to_the_end(&self, from: Place) -> i32 {
        let mut open = self.view.objectives().filter(|status| status.left > 0);
        let end = open.find_map(|status| match status.objective {
            Objective::Reach { quadrant, sector, .. } => {
                Some(Place { quadrant, sector: sector.unwrap_or(from.sector) })
            }
            _ => None,
        });
        end.map_or(0, |end| self.view.ship.specs.jump(from, end, false).0)
    }
}
