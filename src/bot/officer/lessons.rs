//! In a tutorial the officer does what the lesson asks, so that hint and lesson agree.

use super::decision::Decision;
use super::{Plan, Reason};
use crate::content::Deed;
use crate::model::{Command, Energy};
use crate::rules::{View, price};

/// What doing the lesson is worth, in days.
const LESSON: f32 = 4.0;

pub fn deed(view: View) -> Option<Deed> {
    view.lesson().map(|index| view.rules.lessons[index].until)
}

/// An order that is given only because the lesson asks for it, and that ends the lesson.
pub fn free_order(view: View) -> Option<Plan> {
    let ship = view.ship;
    let here = view.here();
    let order = match deed(view)? {
        Deed::Scan => Command::LongScan,
        Deed::Shields => {
            Command::Shields(Energy(ship.specs.max_shields.0.min(ship.power().0 / 2).max(1)))
        }
        Deed::Thrust if here.enemy_count() == 0 => {
            let from = ship.place.sector;
            Command::Thrust(here.layout().free().without(from).nearest(from)?)
        }
        _ => return None,
    };
    price(view, &order).is_ok().then(|| Plan::new(order, Reason::Lesson))
}

impl Decision<'_> {
    pub fn lesson_bonus(&self, order: &Command, reason: Reason) -> f32 {
        let Some(lesson) = self.lesson else { return 0.0 };
        let is_asked = match lesson {
            Deed::Thrust => matches!(order, Command::Thrust(_)),
            Deed::Jump => matches!(order, Command::Jump(_)),
            Deed::Fire | Deed::Kill => matches!(order, Command::Fire(..)),
            Deed::Nuke => matches!(order, Command::Nuke),
            Deed::Probe => matches!(order, Command::Probe(_)),
            Deed::Salvage => matches!(reason, Reason::Salvage(_) | Reason::Forage),
            Deed::Dock => matches!(reason, Reason::Dock),
            Deed::Slingshot => matches!(reason, Reason::Sun),
            Deed::Collect => matches!(reason, Reason::Collect(_)),
            _ => false,
        };
        if is_asked { self.prices.day * LESSON } else { 0.0 }
    }
}
