//! In a tutorial the officer does what the lesson asks, so that hint and lesson agree.

use super::decision::Decision;
use super::{Plan, Reason};
use crate::content::Milestone;
use crate::model::{Energy, Order};
use crate::rules::ClassicView;

/// What doing the lesson is worth, in days.
const LESSON: f32 = 4.0;

pub fn deed(view: ClassicView) -> Option<Milestone> {
    view.lesson().map(|index| view.rules.lessons[index].until)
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
