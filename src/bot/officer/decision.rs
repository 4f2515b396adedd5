//! One decision in space: what is known, what things are worth, and the best order so far.

use super::chart::{Chart, Wants};
use super::fight::Group;
use super::forecast::Forecast;
use super::prices::{Prices, usual_day};
use super::risk::Step;
use super::volley::Volley;
use super::{Officer, Plan, Reason, Tool, lessons};
use crate::content::Milestone;
use crate::model::{Coords, Order, System};
use crate::rules::{ClassicView, Survey};

/// How far a whim can move the worth of an order, in days.
const WHIM: f32 = 3.0;

/// How fast a whim takes away the fear of losing.
const RASHNESS: f32 = 2.0;

/// All that the officer weighs in choosing one order in space.
pub struct Decision<'a> {
    pub officer: Officer,
    pub view: ClassicView<'a>,
    pub here: Survey<'a>,
    pub wants: Wants,
    pub chart: Chart,
    /// The chart of the realm beyond the portals; empty if there is none.
    pub beyond: Chart,
    pub forecast: Forecast,
    pub prices: Prices,
    pub lesson: Option<Milestone>,
    /// What falls on the ship this turn if it stays where it is and kills nothing.
    pub volley: Volley,
    /// The enemies in the ship's quadrant.
    pub group: Group,
    best: Plan,
    best_worth: f32,
    proposals: usize,
}

impl<'a> Decision<'a> {
    pub fn new(officer: Officer, view: ClassicView<'a>) -> Self {
        let ship = view.ship;
        let here = view.here();
        let wants = Wants::of(view);
        let mut chart = Chart::of(view, ship.realm, &wants);
        if !officer.uses(Tool::Suns) || view.rules.galaxy.sun_days.0 < 2 {
            chart.suns = Coords::NONE;
        }
        let beyond = match view.rules.has_mirror() {
            true => Chart::of(view, ship.realm.other(), &wants),
            false => Chart::default(),
        };
        let forecast = Forecast::of(officer, view, &wants, [&chart, &beyond], usual_day(view));
        let mut prices = Prices::of(view, &chart, &forecast);
        // A search can afford to be rash: it sees how the order turns out.
        prices.defeat *= (1.0 - officer.fancy(0) * RASHNESS).max(0.02);
        Self {
            prices,
            lesson: lessons::deed(view),
            volley: Volley::at(view, here, ship.place.sector, |_| 1.0),
            group: Group::of(view, here, &wants, Some(ship.place.sector)),
            best: Plan::new(Order::Wait(1), Reason::NothingToDo),
            best_worth: f32::MIN,
            proposals: 0,
            officer,
            view,
            here,
            wants,
            chart,
            beyond,
            forecast,
        }
    }

    pub fn decide(mut self) -> Plan {
        self.consider_passage();
        self.consider_battle();
        self.consider_errands_here();
        self.consider_probes();
        self.consider_jumps();
        self.consider_waiting();
        self.wormhole_instead(&self.best).unwrap_or(self.best)
    }

    pub fn can(&self, system: System) -> bool {
        self.view.ship.works(system)
    }

    /// Whether an order of this worth, before its costs, could be the best.
    pub fn is_in_reach(&self, worth: f32) -> bool {
        worth > self.best_worth
    }

    pub fn has_a_plan(&self) -> bool {
        self.best_worth > f32::MIN
    }

    pub fn whim(&self, key: usize) -> f32 {
        self.officer.fancy(key) * WHIM * self.prices.day
    }

    /// Keeps the order if the ship can pay, and its `gain` less its costs is the best so far.
    pub fn propose(&mut self, order: Order, reason: Reason, gain: f32, step: &Step) {
        self.proposals += 1;
        let gain = gain + self.lesson_bonus(&order, reason) - self.whim(100 + self.proposals);
        let Some((level, cost)) = self.weigh(step) else { return };
        if gain - cost > self.best_worth {
            self.best_worth = gain - cost;
            self.best = Plan { shields: self.change_of_shields(level, step), order, reason };
        }
    }

    /// Shields that already serve are left alone, which spares the captain an order.
    fn change_of_shields(&self, level: i32, step: &Step) -> Option<i32> {
        let ship = self.view.ship;
        let is_harmless = step.volley.worst == 0.0 && step.shielded_energy == step.energy;
        let is_enough =
            level > 0 && (step.volley.worst..=level as f32).contains(&(ship.shields.0 as f32));
        // A lesson may just have asked for them.
        let is_taught = level == 0
            && matches!(self.lesson, Some(Milestone::Jump | Milestone::Fire | Milestone::Kill));
        let serves =
            (is_harmless || is_enough || is_taught) && step.shielded_energy <= ship.energy.0;
        (level != ship.shields.0 && !serves).then_some(level)
    }
}
