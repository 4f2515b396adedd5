//! A beginner: jumps to the nearest enemy and fires, and docks when running low. It never uses
//! shields, nukes, suns, probes or planets, and lands wherever is cheapest.

use crate::model::{Command, Coord, Coords, Place};
use crate::rules::{View, price};

/// Below this share of its energy or its hull, the rookie heads for a station.
const LOW: i32 = 35;

pub fn order(view: View) -> Command {
    let tactics = [scan, fire, dock, hunt, search];
    let mut orders = tactics.into_iter().filter_map(|tactic| tactic(view));
    orders.find(|order| price(view, order).is_ok()).unwrap_or(Command::Wait(1))
}

fn scan(view: View) -> Option<Command> {
    (!view.unscanned_around(view.ship.place.quadrant).is_empty()).then_some(Command::LongScan)
}

fn fire(view: View) -> Option<Command> {
    let nearest = view.here().layout().enemies.nearest(view.ship.place.sector)?;
    Some(Command::Fire(nearest, None))
}

fn dock(view: View) -> Option<Command> {
    let ship = view.ship;
    let is_below = |share| {
        ship.energy.0 < ship.specs.energy.0 * share / 100
            || ship.hull.0 < ship.specs.hull.0 * share / 100
    };
    if view.is_docked() {
        return is_below(100 - LOW).then_some(Command::Wait(1));
    }
    let (berth, _) = is_below(LOW).then(|| view.nearest_berth(ship.place))??;
    let is_here = berth.quadrant == ship.place.quadrant;
    Some(if is_here { Command::Thrust(berth.sector) } else { Command::Jump(berth) })
}

fn hunt(view: View) -> Option<Command> {
    if view.here().enemy_count() > 0 {
        return Some(Command::Wait(1));
    }
    let hostile = view.chart().filter(|survey| survey.enemy_count() > 0);
    jump_to_nearest(view, hostile.map(|survey| survey.at).collect())
}

fn search(view: View) -> Option<Command> {
    jump_to_nearest(view, !view.charted())
}

fn jump_to_nearest(view: View, quadrants: Coords) -> Option<Command> {
    let from = view.ship.place;
    let quadrant: Coord = quadrants.nearest(from.quadrant)?;
    let free = view.survey(quadrant).map_or(Coords::ALL, |survey| survey.layout().free());
    Some(Command::Jump(Place { quadrant, sector: free.nearest(from.sector)? }))
}
