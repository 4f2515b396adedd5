//! The first officer.
//!
//! It keeps no memory. For each order it reads the chart, forecasts the work that is left, and from
//! that puts a price in energy on a day, on the hull and on losing. Then it weighs every sensible
//! order at those prices and gives the best.
//!
//! Energy and shields are weighed as one pool, so setting the shields never changes the plan that
//! asked for them. That is what keeps the advice from going round in circles.

mod battle;
mod chart;
mod decision;
mod errands;
mod fight;
mod forecast;
mod ground;
mod lessons;
mod passage;
mod prices;
mod prospect;
mod quest;
mod reason;
mod risk;
mod route;
mod search;
mod stores;
mod volley;
mod weight;

use decision::Decision;
use reason::Reason;

use super::{Advice, Route};
use crate::model::{Energy, Order, System};
use crate::rules::{ClassicView, Play, Stage, View};

/// Something that the officer can be made to do without, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Nukes,
    Shields,
    Suns,
    Salvage,
    Probes,
    /// The choice of where to land among enemies.
    Landing,
    Wormholes,
}

/// The strongest bot that sees only the view, and the source of hints.
#[derive(Clone, Copy, Debug, Default)]
pub struct Officer {
    /// One bit for each [`Tool`].
    forgone: u8,
    /// Unless 0, the seed of some noise in its judgement.
    whim: u64,
    route: Route,
}

/// An order, the shields to set before it, and why.
#[derive(Clone, Debug)]
struct Plan {
    /// The level to set before the order is given.
    shields: Option<i32>,
    order: Order,
    reason: Reason,
}

impl Plan {
    fn new(order: Order, reason: Reason) -> Self {
        Self { shields: None, order, reason }
    }
}

impl Officer {
    pub fn without(tools: &[Tool]) -> Self {
        Self {
            forgone: tools.iter().fold(0, |bits, &tool| bits | 1 << tool as u8),
            ..Self::default()
        }
    }

    pub(super) fn by(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// An officer that may prefer any order that is nearly the best, for a search to try.
    pub fn on_a_whim(self, whim: u64) -> Self {
        Self { whim, ..self }
    }

    pub fn advise(self, view: View) -> Option<Advice> {
        let single = |order, reason: Reason| Some(Advice::single(order, reason.sentence(view)));
        match (view.stage(), view.play()) {
            (Stage::Over, _) => None,
            (Stage::ChapterWon, _) => single(Order::Next, Reason::NextChapter),
            (Stage::ChapterLost, _) => single(Order::Retry, Reason::Retry),
            (Stage::Site, _) | (_, Play::Site(_)) => {
                let (orders, reason) = ground::way_through(view.walk()?);
                single(orders.into_iter().next()?, reason)
            }
            (Stage::Battle, _) | (_, Play::Battle(_)) => view.battle().map(super::tactics::advise),
            (_, Play::Run(run)) => Some(super::strategy::advise(run, self.route)),
            (_, Play::Classic(classic)) => match self.plan(classic) {
                Plan { shields: Some(level), order, .. } => {
                    let why = reason::for_shields(classic, level, &order);
                    Some(Advice::single(Order::Shields(Energy(level)), why))
                }
                Plan { order, reason, .. } => single(order, reason),
            },
        }
    }

    /// The advice that would follow once the shields were set.
    pub fn after_shields(self, view: ClassicView) -> Advice {
        let Plan { order, reason, .. } = self.plan(view);
        Advice::single(order, reason.sentence(*view))
    }

    /// Adds the orders that the next few pieces of advice would give, thinking only once.
    pub fn decide(self, view: View, orders: &mut Vec<Order>) {
        match (view.stage(), view.walk(), view.battle(), view.classic()) {
            (Stage::Site, Some(walk), ..) => orders.extend(ground::way_through(walk).0),
            (Stage::Battle, _, Some(battle), _) => orders.extend(super::tactics::round(battle)),
            (Stage::Space | Stage::Encounter, .., Some(classic)) => {
                let plan = self.plan(classic);
                orders.extend(plan.shields.map(Energy).map(Order::Shields));
                orders.push(plan.order);
            }
            _ => orders.extend(self.advise(view).map(|advice| advice.order)),
        }
    }

    /// A long range scan, if it would chart anything.
    pub fn scan(view: ClassicView) -> Option<Order> {
        let ship = view.ship;
        let unknown = view.unscanned_around(ship.place.quadrant);
        (ship.works(System::Lrs) && !unknown.is_empty()).then_some(Order::LongScan)
    }

    /// How well the game stands, in days to spare.
    pub fn prospect(self, view: ClassicView) -> f32 {
        Decision::new(self, view).prospect()
    }

    fn plan(self, view: ClassicView) -> Plan {
        if let Some(situation) = view.situation() {
            return quest::choice(view, &situation).unwrap_or_else(|| ground::choice(&situation));
        }
        lessons::named_order(view)
            .or_else(|| Self::scan(view).map(|order| Plan::new(order, Reason::Scan)))
            .or_else(|| lessons::free_order(view))
            .or_else(|| stores::order(view))
            .unwrap_or_else(|| Decision::new(self, view).decide())
    }

    fn uses(self, tool: Tool) -> bool {
        self.forgone >> tool as u8 & 1 == 0
    }

    /// From 0 to 1, and always the same for one whim and key; 0 without a whim.
    fn fancy(self, key: usize) -> f32 {
        if self.whim == 0 {
            return 0.0;
        }
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mixed = self.whim.wrapping_add(key as u64).wrapping_mul(ODD);
        ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 48) as f32 / 65536.0
    }
}
