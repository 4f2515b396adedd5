//! The odds and dangers of an order in a classic galaxy.

use super::enemies::shot_damage;
use crate::content::{Objective, Specs};
use crate::model::{
    Action, Coord, Count, Days, Energy, Hull, Kind, Order, Percent, Place, Refusal, System,
};
use crate::rules::{ClassicView, Foe, Peril, Price, Quote, Reply, Survey, Warning};

/// Where an order leaves the ship, as far as is known.
struct Arrival<'a> {
    survey: Option<Survey<'a>>,
    /// `None` beyond a wormhole.
    place: Option<Place>,
    entered: Option<Kind>,
}

impl ClassicView<'_> {
    pub fn quote(self, order: &Order) -> Result<Quote, Refusal> {
        Ok(with_dangers(self, order, self.price(order)?))
    }
}

fn with_dangers(view: ClassicView, order: &Order, price: Price) -> Quote {
    let arrival = arrival(view, order);
    let standing = arrival.survey.zip(arrival.place);
    let reply = match (order, standing) {
        _ if price.turns == 0 => Reply::AtMost(Hull(0)),
        (Order::Nuke, _) if nuke_clears(view) => Reply::AtMost(Hull(0)),
        (Order::Nuke, _) if view.ship.works(System::Srs) => Reply::AtMost(fire_after_nuke(view)),
        (_, Some((survey, place))) => threat(view, survey, place.sector),
        (_, None) => Reply::Unknown,
    };
    let target = if let Order::Fire(at, _) = order { view.here().foe_at(*at) } else { None };
    let in_this_realm = arrival.place.filter(|_| arrival.entered != Some(Kind::Portal));
    let mut quote = Quote {
        energy: price.energy,
        turns: price.turns,
        energy_left: match order {
            Order::Shields(level) => view.ship.power() - *level,
            _ => view.ship.energy - price.energy,
        },
        kill_chance: (target.and_then(|foe| view.damage_to_kill(foe)))
            .map(|needed| kill_chance(&view.ship.specs, price.energy, needed)),
        reply,
        docks: standing.is_some_and(|(survey, place)| survey.berths().has(place.sector)),
        way_home: in_this_realm.and_then(|place| view.nearest_berth(place)).map(|(_, cost)| cost),
        warning: None,
        peril: None,
        forecast: None,
        passage: None,
    };
    if (price.turns > 0 || price.energy > 0) && !could_win(view, order, &quote, &arrival) {
        quote.warning = warning(view, order, &quote, &arrival);
        quote.peril = lets_station_fall(view, order, &quote).then_some(Peril::StationFalls);
    }
    let worst = match (reply, order, standing) {
        (Reply::AtMost(damage), ..) => damage,
        (_, Order::Nuke, _) => fire_after_nuke(view),
        (_, _, Some((survey, place))) => worst_fire(view, survey, place.sector, |_| true),
        (_, _, None) => Hull(0),
    };
    if worst > 0 && worst >= view.ship.hull + view.ship.shields.as_damage() {
        quote.peril = Some(Peril::Destruction(worst));
    }
    quote
}

/// The chance, in tenths of a percent, that a shot of `energy` does `strength` damage or more.
pub fn kill_chance(specs: &Specs, energy: Energy, strength: Hull) -> i32 {
    if energy.as_damage() < strength {
        return 0;
    }
    let enough = i64::from(energy.as_damage() - strength) + 1;
    let energy = i64::from(energy);
    let kills =
        i64::from(Percent::ALL - specs.glancing) * energy + i64::from(specs.glancing) * enough;
    (i64::from(Percent::ALL - specs.miss) * kills / (10 * energy)) as i32
}

/// The worst that a quadrant's enemies can do this turn to a ship in `sector`. Next actions are
/// only read in the ship's own quadrant; elsewhere, every enemy is taken to fire.
pub fn threat(view: ClassicView, survey: Survey, sector: Coord) -> Reply {
    if survey.enemy_count() == 0 {
        return Reply::AtMost(Hull(0));
    }
    if survey.is_here && !view.ship.works(System::Srs) {
        return Reply::Unknown;
    }
    Reply::AtMost(worst_fire(view, survey, sector, |_| true))
}

/// The worst that one enemy's next action can do to a ship in `sector`.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn shot_at(view: ClassicView, survey: Survey, foe: Foe, sector: Coord) -> Hull {
    let rules = view.rules;
    let enemy = &rules[foe.id];
    if foe.marks.has(sector) {
        return shot_damage(rules, enemy.heavy_yield, Percent::ALL, Percent::ALL, false);
    }
    match foe.reading.map_or(Action::Fire, |reading| reading.intent) {
        Action::Fire => {
            let share = enemy.share_at(foe.at.distance(sector));
            let is_covered = survey.layout().covers(sector, foe.at);
            shot_damage(rules, enemy.shot_yield, share, Percent::ALL, is_covered)
        }
        Action::Lance | Action::Barrage | Action::Pulse => Hull(0),
        Action::Move | Action::Launch | Action::Rest => Hull(0),
    }
}

/// The fire of the enemies in sight that `lives` picks out, and of all the unseen.
fn worst_fire(
    view: ClassicView,
    survey: Survey,
    sector: Coord,
    lives: impl Fn(&Foe) -> bool,
) -> Hull {
    let seen = survey.foes().filter(lives).map(|foe| shot_at(view, survey, foe, sector));
    seen.sum::<Hull>() + unseen_fire(view, survey)
}

fn unseen_fire(view: ClassicView, survey: Survey) -> Hull {
    if survey.unseen_count() == 0 {
        return Hull(0);
    }
    let cloaking = view.rules.enemies.iter().filter(|enemy| enemy.cloaks);
    let hardest = cloaking.map(|enemy| enemy.shot_yield).max().unwrap_or(Hull(0));
    survey.unseen_count() * shot_damage(view.rules, hardest, Percent::ALL, Percent::ALL, false)
}

fn fire_after_nuke(view: ClassicView) -> Hull {
    let here = view.here();
    let worst = worst_fire(view, here, view.ship.place.sector, |&foe| !view.nuke_kills(foe));
    if unseen_may_survive(view) { worst } else { worst - unseen_fire(view, here) }
}

/// Only killing the last enemy at the station can stop its last day from passing.
fn lets_station_fall(view: ClassicView, order: &Order, quote: &Quote) -> bool {
    let here = view.here();
    let is_at_station = view.rules.siege().is_some_and(|(station, _)| station == here.at);
    view.siege_countdown().is_some_and(|days| days <= quote.turns)
        && !(is_at_station && most_kills(view, order, quote) >= here.enemy_count().max(1))
}

fn arrival<'a>(view: ClassicView<'a>, order: &Order) -> Arrival<'a> {
    let to = match *order {
        Order::Jump(to) => to,
        Order::Thrust(sector) => Place { sector, ..view.ship.place },
        _ => view.ship.place,
    };
    let survey = view.survey(to.quadrant);
    let entered = survey.and_then(|survey| survey.kind_at(to.sector));
    let beside = |survey: Option<Survey>| {
        let free = survey.and_then(|survey| survey.layout().free().nearest(to.sector));
        Some(Place { sector: free.unwrap_or(to.sector), ..to })
    };
    match entered {
        Some(Kind::Wormhole) => Arrival { survey: None, place: None, entered },
        Some(Kind::Sun { .. }) => Arrival { survey, place: beside(survey), entered },
        Some(Kind::Portal) => {
            let beyond = view.survey_in(view.ship.realm.other(), to.quadrant);
            Arrival { survey: beyond, place: beside(beyond), entered }
        }
        _ => Arrival { survey, place: Some(to), entered },
    }
}

fn unseen_may_survive(view: ClassicView) -> bool {
    let mut types = view.rules.enemies.iter();
    view.here().unseen_count() > 0 && types.any(|it| it.cloaks && it.nuke_damage.is_some())
}

fn nuke_clears(view: ClassicView) -> bool {
    view.here().foes().all(|foe| view.nuke_kills(foe)) && !unseen_may_survive(view)
}

/// How many enemies an order kills if all goes well. One that cannot be read may be nearly dead.
fn most_kills(view: ClassicView, order: &Order, quote: &Quote) -> Count {
    let here = view.here();
    let dies = |foe: Foe, damage: Hull| view.damage_to_kill(foe).is_none_or(|it| it <= damage);
    let count = |is_killed: &dyn Fn(&Foe) -> bool| here.foes().filter(is_killed).count() as Count;
    match *order {
        Order::Nuke => {
            let nuked = |&foe: &Foe| view.rules[foe.id].nuke_damage.is_none_or(|it| dies(foe, it));
            count(&nuked) + here.unseen_count()
        }
        Order::Fire(at, _) => {
            let splash = view.ship.specs.splash.of(quote.energy.as_damage());
            let is_splashed = |foe: Foe| splash > 0 && foe.at.distance(at) <= Specs::SPLASH_REACH;
            count(&|&foe| match foe.at == at {
                true => quote.kill_chance != Some(0),
                false => is_splashed(foe) && dies(foe, splash),
            })
        }
        _ => 0,
    }
}

fn could_win(view: ClassicView, order: &Order, quote: &Quote, arrival: &Arrival) -> bool {
    let kills = most_kills(view, order, quote);
    view.objectives().all(|status| match status.objective {
        Objective::Collect { item, .. } => {
            status.left <= (arrival.entered == Some(Kind::Pickup(item))).into()
        }
        Objective::Reach { quadrant, sector, .. } => {
            let is_goal = |place: Place| {
                place.quadrant == quadrant && sector.is_none_or(|at| at == place.sector)
            };
            status.left == 0 || arrival.place.is_some_and(is_goal)
        }
        Objective::Survive(_) => status.left <= quote.turns,
        Objective::Escort { .. } => status.left <= 1,
        _ => status.left <= kills,
    })
}

fn warning(view: ClassicView, order: &Order, quote: &Quote, arrival: &Arrival) -> Option<Warning> {
    let slingshot = arrival.entered == Some(Kind::Sun { spent: false });
    if view.days() + if slingshot { view.rules.galaxy.sun_days } else { Days(0) } <= quote.turns {
        return Some(Warning::LastDay);
    }
    let power = view.ship.power() - quote.energy + view.fuel_in(arrival.entered);
    if quote.docks || view.can_make_fuel() || matches!(order, Order::Salvage { .. }) {
        None
    } else if power == 0 {
        Some(Warning::LastEnergy)
    } else if power >= view.ship.specs.jump_cost {
        None
    } else {
        let used_up = match order {
            Order::Nuke => view.here().layout().planets,
            _ => arrival.place.map(|place| place.sector).into_iter().collect(),
        };
        match arrival.survey {
            Some(survey) => view.has_no_way_on(survey, used_up).then_some(Warning::Strands),
            None => Some(Warning::MayStrand),
        }
    }
}
