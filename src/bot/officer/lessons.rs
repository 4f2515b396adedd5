//! In a tutorial the officer does what the lesson asks, so that hint and lesson agree.

use super::decision::Decision;
use super::{Plan, Reason};
use crate::content::Milestone;
use crate::model::{Energy, Kind, Order};
use crate::rules::ClassicView;
use crate::words::{Line, parse};

/// What doing the lesson is worth, in days.
const LESSON: f32 = 4.0;

pub fn deed(view: ClassicView) -> Option<Milestone> {
    view.lesson().map(|index| view.rules.lessons[index].until)
}

/// The orders that a lesson spells out, each after "type" or "then".
fn orders_in(lesson: &str) -> Vec<Order> {
    let clauses = lesson.split(['.', ',', ';', ':', '!', '?']);
    let order_in = |clause: &str| {
        let words: Vec<&str> = clause.split_whitespace().collect();
        let is_cue = |word: &&str| ["type", "then"].contains(&word.to_lowercase().as_str());
        let typed = &words[words.iter().rposition(is_cue)? + 1..];
        (1..=typed.len().min(5)).rev().find_map(|count| match parse(&typed[..count].join(" ")) {
            Ok(Line::Order(order)) => Some(order),
            _ => None,
        })
    };
    clauses.filter_map(order_in).collect()
}

/// Whether an order is safe, and still brings the lesson's end nearer.
fn serves(view: ClassicView, lesson: Milestone, order: &Order) -> bool {
    let Some(quote) = view.quote(order).ok().filter(|quote| !quote.is_dire()) else { return false };
    let goal = match *order {
        Order::Thrust(to) => view.here().kind_at(to),
        Order::Jump(to) => view.survey(to.quadrant).and_then(|it| it.kind_at(to.sector)),
        _ => None,
    };
    match (lesson, order) {
        (Milestone::Dock, _) => quote.docks && quote.turns > 0,
        (Milestone::Collect, _) => matches!(goal, Some(Kind::Pickup(_))),
        (Milestone::Slingshot, _) => goal == Some(Kind::Sun { spent: false }),
        (Milestone::Win, Order::Jump(to)) => {
            view.survey(to.quadrant).is_some_and(|it| it.enemy_count() > 0)
        }
        (Milestone::Scan, Order::LongScan)
        | (Milestone::Shields, Order::Shields(Energy(1..)))
        | (Milestone::Thrust, Order::Thrust(_))
        | (Milestone::Jump, Order::Jump(_))
        | (Milestone::Probe, Order::Probe(_))
        | (Milestone::Salvage, Order::Salvage { .. })
        | (Milestone::Fire | Milestone::Kill | Milestone::Win, Order::Fire(..))
        | (Milestone::Nuke | Milestone::Kill | Milestone::Win, Order::Nuke) => true,
        _ => false,
    }
}

/// The very order that the lesson spells out, or the shields that it names just before that.
pub fn named_order(view: ClassicView) -> Option<Plan> {
    let lesson = &view.rules.lessons[view.lesson()?];
    let orders = orders_in(&lesson.say);
    let due = orders.iter().rposition(|order| serves(view, lesson.until, order))?;
    let is_wanting = |order: &&Order| {
        matches!(order, Order::Shields(level) if *level > view.ship.shields)
            && view.price(order).is_ok()
    };
    let order = orders[..due].last().filter(is_wanting).unwrap_or(&orders[due]);
    Some(Plan::new(order.clone(), Reason::Lesson))
}

/// An order that is given only because the lesson asks for it, and that ends the lesson.
pub fn free_order(view: ClassicView) -> Option<Plan> {
    let ship = view.ship;
    let here = view.here();
    let order = match deed(view)? {
        Milestone::Scan => Order::LongScan,
        Milestone::Shields => {
            Order::Shields(Energy(ship.specs.max_shields.0.min(ship.power().0 / 2).max(1)))
        }
        Milestone::Thrust if here.enemy_count() == 0 => {
            let from = ship.place.sector;
            Order::Thrust(here.layout().free().without(from).nearest(from)?)
        }
        _ => return None,
    };
    view.price(&order).is_ok().then(|| Plan::new(order, Reason::Lesson))
}

impl Decision<'_> {
    pub fn lesson_bonus(&self, order: &Order, reason: Reason) -> f32 {
        let Some(lesson) = self.lesson else { return 0.0 };
        let is_asked = match lesson {
            Milestone::Thrust => matches!(order, Order::Thrust(_)),
            Milestone::Jump => matches!(order, Order::Jump(_)),
            Milestone::Fire | Milestone::Kill => matches!(order, Order::Fire(..)),
            Milestone::Nuke => matches!(order, Order::Nuke),
            Milestone::Probe => matches!(order, Order::Probe(_)),
            Milestone::Salvage => matches!(reason, Reason::Salvage(_) | Reason::Forage),
            Milestone::Dock => matches!(reason, Reason::Dock),
            Milestone::Slingshot => matches!(reason, Reason::Sun),
            Milestone::Collect => matches!(reason, Reason::Collect(_)),
            _ => false,
        };
        if is_asked { self.prices.day * LESSON } else { 0.0 }
    }
}
