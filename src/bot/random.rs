//! The lowest yardstick: any order that the rules allow, short of quitting.

use crate::model::{Coord, Coords, Energy, Order, Place};
use crate::rules::{ClassicView, Dice, Meaning, View};

pub fn order(view: ClassicView, dice: &mut Dice) -> Order {
    // Waiting is always allowed, so a draw soon succeeds.
    loop {
        let order = draw(view, dice);
        if view.price(&order).is_ok() {
            return order;
        }
    }
}

fn draw(view: ClassicView, dice: &mut Dice) -> Order {
    let kind = dice.below(10);
    let mut among = |set: Coords| dice.among(set).unwrap_or(Coord::ORIGIN);
    match kind {
        0 => Order::Jump(Place { quadrant: among(Coords::ALL), sector: among(Coords::ALL) }),
        1 => Order::Thrust(among(Coords::ALL)),
        2 => Order::Fire(among(view.here().layout().enemies), None),
        3 => Order::Nuke,
        4 => Order::Shields(dice.roll(Energy(0)..=view.ship.specs.max_shields)),
        5 => Order::ShortScan,
        6 => Order::LongScan,
        7 => Order::Probe(among(Coords::ALL)),
        8 => Order::Salvage { planet: None, crew: true },
        _ => Order::Wait(1),
    }
}

/// In a battle or a run, any order that takes the game on.
pub fn order_in_rounds(view: View, dice: &mut Dice) -> Option<Order> {
    let mut orders = crate::words::accepted_orders(view);
    orders.retain(|order| {
        matches!(view.understand(order), Ok(Meaning::Battle(_) | Meaning::Run(_)))
            && *order != Order::Restart
    });
    dice.pick(&orders).cloned()
}
