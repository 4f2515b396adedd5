//! A beginner: jumps to the nearest enemy and fires, and docks when running low. It never uses
//! shields, nukes, suns, probes or planets, and lands wherever is cheapest.

use crate::model::{Coord, Coords, Order, Place};
use crate::rules::ClassicView;

/// Below this share of its energy or its hull, the rookie heads for a station.
const LOW: i32 = 35;

pub fn order(view: ClassicView) -> Order {
    let tactics = [scan, fire, dock, hunt, search];
    let mut orders = tactics.into_iter().filter_map(|tactic| tactic(view));
    orders.find(|order| view.price(order).is_ok()).unwrap_or(Order::Wait(1))
}

fn scan(view: ClassicView) -> Option<Order> {
    (!view.unscanned_around(view.ship.place.quadrant).is_empty()).then_some(Order::LongScan)
}

fn fire(view: ClassicView) -> Option<Order> {
    let nearest = view.here().layout().enemies.nearest(view.ship.place.sector)?;
    Some(Order::Fire(nearest, None))
}

fn dock(view: ClassicView) -> Option<Order> {
    let ship = view.ship;
    let is_below = |share| {
        ship.energy.0 < ship.specs.energy.0 * share / 100
            || ship.hull.0 < ship.specs.hull.0 * share / 100
    };
    if view.is_docked() {
        return is_below(100 - LOW).then_some(Order::Wait(1));
    }
    let (berth, _) = is_below(LOW).then(|| view.nearest_berth(ship.place))??;
    let is_here = berth.quadrant == ship.place.quadrant;
    Some(if is_here { Order::Thrust(berth.sector) } else { Order::Jump(berth) })
}

fn hunt(view: ClassicView) -> Option<Order> {
    if view.here().enemy_count() > 0 {
        return Some(Order::Wait(1));
    }
    let hostile = view.chart().filter(|survey| survey.enemy_count() > 0);
    jump_to_nearest(view, hostile.map(|survey| survey.at).collect())
}

fn search(view: ClassicView) -> Option<Order> {
    jump_to_nearest(view, !view.charted())
}

fn jump_to_nearest(view: ClassicView, quadrants: Coords) -> Option<Order> {
    let from = view.ship.place;
    let quadrant: Coord = quadrants.nearest(from.quadrant)?;
    let free = view.survey(quadrant).map_or(Coords::ALL, |survey| survey.layout().free());
    Some(Order::Jump(Place { quadrant, sector: free.nearest(from.sector)? }))
}
