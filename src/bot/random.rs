//! The lowest yardstick: any order that the rules allow, short of quitting.

use crate::model::{Command, Coord, Coords, Energy, Place};
use crate::rules::{Dice, View, price};

pub fn order(view: View, dice: &mut Dice) -> Command {
    // Waiting is always allowed, so a draw soon succeeds.
    loop {
        let order = draw(view, dice);
        if price(view, &order).is_ok() {
            return order;
        }
    }
}

fn draw(view: View, dice: &mut Dice) -> Command {
    let kind = dice.below(10);
    let mut among = |set: Coords| dice.among(set).unwrap_or(Coord::ORIGIN);
    match kind {
        0 => Command::Jump(Place { quadrant: among(Coords::ALL), sector: among(Coords::ALL) }),
        1 => Command::Thrust(among(Coords::ALL)),
        2 => Command::Fire(among(view.here().layout().enemies), None),
        3 => Command::Nuke,
        4 => Command::Shields(dice.roll(Energy(0)..=view.ship.specs.max_shields)),
        5 => Command::ShortScan,
        6 => Command::LongScan,
        7 => Command::Probe(among(Coords::ALL)),
        8 => Command::Salvage { planet: None, crew: true },
        _ => Command::Wait(1),
    }
}

/// In a battle or a run, any order that takes the game on.
pub fn tactical_order(view: View, dice: &mut Dice) -> Option<Command> {
    let mut orders = crate::words::accepted_orders(view);
    orders.retain(|order| {
        view.directive(order).is_ok_and(|it| it.is_some()) && *order != Command::Restart
    });
    dice.pick(&orders).cloned()
}
