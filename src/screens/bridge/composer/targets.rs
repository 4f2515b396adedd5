//! The sensible choices for an argument, best first, which Tab steps through.

use crate::content::Objective;
use crate::model::{Coord, Coords, Hull, Kind, Order};
use crate::rules::{ClassicView, Survey, threat};
use crate::screens::bridge::panes::Spot;
use crate::words::{Draft, Verb};

const SAFEST_OFFERED: usize = 3;

pub fn sensible(view: ClassicView, draft: &Draft) -> Vec<Coord> {
    let here = view.here();
    let sector = view.ship.place.sector;
    let choices: Vec<Coord> = match (draft.form.verb, draft.coord(0)) {
        (Verb::Fire, _) => {
            let mut foes: Vec<_> = here.foes().collect();
            foes.sort_by_key(|foe| foe.reading.map(|reading| reading.strength()));
            foes.iter().map(|foe| foe.at).collect()
        }
        (Verb::Planet, _) => by_distance(here.layout().planets, sector),
        (Verb::Thrust, _) => landings(view, here),
        (Verb::Jump, Some(to)) => {
            view.survey(to).map_or(vec![sector], |survey| landings(view, survey))
        }
        (Verb::Jump, None) => destinations(view),
        (Verb::Probe, _) => most_revealing(view, |_| 0),
        _ => Vec::new(),
    };
    let is_first = |&(index, at): &(usize, &Coord)| !choices[..index].contains(at);
    choices.iter().enumerate().filter(is_first).map(|(_, &at)| at).collect()
}

/// What Tab visits while looking around.
pub fn sights(view: ClassicView, on_chart: bool) -> Vec<Coord> {
    if on_chart {
        return sensible(view, &Draft { form: Verb::Jump.form(), numbers: Vec::new() });
    }
    let mut things: Vec<(Coord, Kind)> =
        view.here().things().filter(|&(_, kind)| kind != Kind::Star).collect();
    things.sort_by_key(|&(_, kind)| !matches!(kind, Kind::Enemy(_)));
    things.into_iter().map(|(at, _)| at).collect()
}

fn by_distance(set: Coords, from: Coord) -> Vec<Coord> {
    let mut members: Vec<Coord> = set.collect();
    members.sort_by_key(|at| at.distance(from));
    members
}

fn landings(view: ClassicView, survey: Survey) -> Vec<Coord> {
    let layout = survey.layout();
    let from = view.ship.place.sector;
    let own = if survey.is_here { Coords::NONE.with(from) } else { Coords::NONE };
    let mut safest = by_distance(layout.free() - own, from);
    safest.sort_by_cached_key(|&at| threat(view, survey, at).known().unwrap_or(Hull(0)));
    safest.truncate(if survey.enemy_count() > 0 { SAFEST_OFFERED } else { 1 });
    let berth =
        (survey.berths() - own).nearest(from).filter(|_| !(survey.is_here && view.is_docked()));
    let fire = |at: Coord| threat(view, survey, at).known().unwrap_or(Hull(0));
    let least = safest.first().map_or(Hull(0), |&at| fire(at));
    let is_survivable = |&at: &Coord| fire(at) < view.ship.hull + view.ship.shields.as_damage();
    let pickups = || layout.pickups.filter(|&at| view.lock_on(survey, at).is_none());
    let is_sought = |&at: &Coord| matches!(survey.kind_at(at), Some(Kind::Pickup(item)) if view.is_sought(item));
    let places = view.objectives().filter_map(|progress| match progress.objective {
        Objective::Reach { realm, quadrant, sector } if progress.left > 0 => {
            sector.filter(|&at| (realm, quadrant) == (view.ship.realm, survey.at) && !own.has(at))
        }
        _ => None,
    });
    let goals = pickups().filter(is_sought).chain(places).filter(is_survivable).collect();
    // A ship that flies into a sun comes out in the nearest free sector.
    let is_calm = |&sun: &Coord| layout.free().nearest(sun).is_some_and(|at| fire(at) <= least);
    let suns = layout.suns.filter(is_calm).collect();
    let repairs = berth.filter(|_| needs_dock(view) && survey.enemy_count() == 0);
    let prizes = berth.into_iter().chain(pickups()).chain(layout.suns).collect();
    let gates = (layout.portals | layout.wormholes).collect();
    let rest: [Vec<Coord>; 3] = match (survey.enemy_count(), survey.is_here) {
        (0, true) => [prizes, gates, safest],
        (0, false) => [prizes, safest, gates],
        _ => [safest, prizes, gates],
    };
    [goals, Vec::from_iter(repairs), suns, rest.concat()].concat()
}

fn needs_dock(view: ClassicView) -> bool {
    let ship = view.ship;
    ship.power() * 3 < ship.specs.energy || ship.hull * 3 < ship.specs.hull
}

fn destinations(view: ClassicView) -> Vec<Coord> {
    let from = view.ship.place.quadrant;
    let holding = |has: fn(Survey) -> bool| {
        by_distance(
            view.chart().filter(|&survey| has(survey)).map(|survey| survey.at).collect(),
            from,
        )
    };
    let mut wanted =
        holding(|survey| survey.enemy_count() > 0 || !survey.layout().pickups.is_empty());
    wanted.extend(view.objectives().filter_map(|progress| match progress.objective {
        Objective::Reach { quadrant, .. } if progress.left > 0 => Some(quadrant),
        _ => None,
    }));
    let stations = holding(|survey| !survey.layout().stations.is_empty());
    let sights = holding(|survey| !(survey.layout().suns | survey.layout().portals).is_empty());
    let frontier = most_revealing(view, |at| 2 * at.distance(from));
    let groups = if needs_dock(view) {
        [stations, wanted, frontier, sights]
    } else {
        [wanted, frontier, stations, sights]
    };
    groups.concat().into_iter().filter(|&at| at != from).collect()
}

/// The few quadrants from which a scan would chart the most, less a `penalty` for each.
fn most_revealing(view: ClassicView, penalty: impl Fn(Coord) -> i32) -> Vec<Coord> {
    let revealed = |at: Coord| view.unscanned_around(at).size();
    let mut places: Vec<Coord> = Coord::all().filter(|&at| revealed(at) > 0).collect();
    places.sort_by_cached_key(|&at| penalty(at) - revealed(at));
    places.truncate(3);
    places
}

/// The order, or the start of one, that a click on this place most likely means.
pub fn suited_line(view: ClassicView, spot: Spot) -> Option<String> {
    let here = view.here();
    let place = view.ship.place;
    let at = match spot {
        Spot::Quadrant(at) => {
            return (at != place.quadrant).then(|| format!("j {} {}", at.x(), at.y()));
        }
        Spot::Sector(at) => Some(at).filter(|&at| at != place.sector)?,
    };
    let order = match here.kind_at(at) {
        Some(Kind::Enemy(_)) => Order::Fire(at, None),
        Some(Kind::Planet { .. }) => Order::Salvage { planet: Some(at), crew: false },
        Some(Kind::Station) if view.is_docked() => Order::Wait(1),
        Some(Kind::Station) => Order::Thrust(here.berths().nearest(place.sector)?),
        _ => Order::Thrust(at),
    };
    Some(order.to_string())
}
