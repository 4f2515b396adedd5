//! Everything that can be said of an order before it is given: its price, odds and dangers.

use super::enemies::shot_damage;
use super::{Survey, View, price};
use crate::content::{Objective, Specs};
use crate::model::{
    Action, Command, Coord, Days, Energy, Hull, Kind, Percent, Place, Refusal, System, Turns,
};

/// An order's price, with its odds and dangers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub energy: Energy,
    pub turns: Turns,
    /// Before docking or salvage adds to it.
    pub energy_left: Energy,
    /// In tenths of a percent; `None` for a shot whose target cannot be read, and for other orders.
    pub kill_chance: Option<i32>,
    pub reply: Reply,
    /// Whether the ship will be docked afterwards.
    pub docks: bool,
    /// The cost, from where the order leaves the ship, of docking at the nearest known station.
    pub way_home: Option<Energy>,
    pub warning: Option<Warning>,
    /// In a battle fought in rounds, were `end` to follow.
    pub forecast: Option<super::battle::Forecast>,
}

/// The damage that enemies can do in answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    AtMost(Hull),
    Unknown,
}

impl Quote {
    pub fn kill_percent(&self) -> Option<f64> {
        self.kill_chance.map(|tenths| f64::from(tenths) / 10.0)
    }
}

impl Reply {
    pub fn known(self) -> Option<Hull> {
        if let Self::AtMost(damage) = self { Some(damage) } else { None }
    }
}

/// A way in which an order loses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    LastDay,
    LastEnergy,
    Strands,
    /// Unless the unknown destination holds something to live on.
    MayStrand,
}

/// Where an order leaves the ship, as far as is known.
struct Arrival<'a> {
    survey: Option<Survey<'a>>,
    /// `None` beyond a wormhole.
    place: Option<Place>,
    entered: Option<Kind>,
}

pub fn quote(view: View, command: &Command) -> Result<Quote, Refusal> {
    let price = price(view, command)?;
    if view.is_tactical() {
        let forecast = view.forecast_after(view.directive(command)?);
        return Ok(Quote {
            energy: price.energy,
            turns: price.turns,
            energy_left: view.ship.energy - price.energy,
            kill_chance: None,
            reply: Reply::AtMost(Hull(forecast.map_or(0, |forecast| forecast.hull_lost))),
            docks: false,
            way_home: None,
            warning: None,
            forecast,
        });
    }
    let arrival = arrival(view, command);
    let standing = arrival.survey.zip(arrival.place);
    let reply = match (command, standing) {
        _ if price.turns == 0 => Reply::AtMost(Hull(0)),
        (Command::Nuke, _) if nuke_clears(view) => Reply::AtMost(Hull(0)),
        (_, Some((survey, place))) => threat(view, survey, place.sector),
        (_, None) => Reply::Unknown,
    };
    let target = if let Command::Fire(at, _) = command { view.here().foe_at(*at) } else { None };
    let in_this_realm = arrival.place.filter(|_| arrival.entered != Some(Kind::Portal));
    let mut quote = Quote {
        energy: price.energy,
        turns: price.turns,
        energy_left: match command {
            Command::Shields(level) => view.ship.power() - *level,
            _ => view.ship.energy - price.energy,
        },
        kill_chance: (target.and_then(|foe| foe.reading))
            .map(|reading| kill_chance(&view.ship.specs, price.energy, reading.strength())),
        reply,
        docks: standing.is_some_and(|(survey, place)| survey.berths().has(place.sector)),
        way_home: in_this_realm.and_then(|place| view.nearest_berth(place)).map(|(_, cost)| cost),
        warning: None,
        forecast: None,
    };
    if (price.turns > 0 || price.energy > 0) && !could_win(view, command, &quote, &arrival) {
        quote.warning = warning(view, command, &quote, &arrival);
    }
    Ok(quote)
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
#[deny(clippy::wildcard_enum_match_arm)]
pub fn threat(view: View, survey: Survey, sector: Coord) -> Reply {
    if survey.enemy_count() == 0 {
        return Reply::AtMost(Hull(0));
    }
    if survey.is_here && !view.ship.works(System::Srs) {
        return Reply::Unknown;
    }
    let rules = view.rules;
    let layout = survey.layout();
    let seen = survey.foes().map(|foe| {
        let enemy = &rules[foe.id];
        match foe.reading.map_or(Action::Fire, |reading| reading.intent) {
            Action::Fire => {
                let share = enemy.share_at(foe.at.distance(sector));
                shot_damage(
                    rules,
                    enemy.shot_yield,
                    share,
                    Percent::ALL,
                    layout.covers(sector, foe.at),
                )
            }
            Action::Lance | Action::Barrage | Action::Pulse if foe.marks.has(sector) => {
                shot_damage(rules, enemy.heavy_yield, Percent::ALL, Percent::ALL, false)
            }
            Action::Lance | Action::Barrage | Action::Pulse => Hull(0),
            Action::Move | Action::Launch | Action::Rest => Hull(0),
        }
    });
    let mut worst: Hull = seen.sum();
    if survey.unseen_count() > 0 {
        let cloaking = rules.enemies.iter().filter(|enemy| enemy.cloaks);
        let hardest = cloaking.map(|enemy| enemy.shot_yield).max().unwrap_or(Hull(0));
        worst +=
            survey.unseen_count() * shot_damage(rules, hardest, Percent::ALL, Percent::ALL, false);
    }
    Reply::AtMost(worst)
}

fn arrival<'a>(view: View<'a>, command: &Command) -> Arrival<'a> {
    let to = match *command {
        Command::Jump(to) => to,
        Command::Thrust(sector) => Place { sector, ..view.ship.place },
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

fn nuke_clears(view: View) -> bool {
    let here = view.here();
    let survives = |enemy: &crate::content::EnemyType| enemy.nuke_damage.is_some();
    let may_be_unseen =
        view.rules.enemies.iter().filter(|enemy| enemy.cloaks && here.unseen_count() > 0);
    !here.foes().map(|foe| &view.rules[foe.id]).chain(may_be_unseen).any(survives)
}

fn could_win(view: View, command: &Command, quote: &Quote, arrival: &Arrival) -> bool {
    let kills = match command {
        Command::Nuke => view.here().enemy_count(),
        Command::Fire(..) if quote.kill_chance != Some(0) => 1,
        _ => 0,
    };
    view.objectives().all(|progress| match progress.objective {
        Objective::Collect { item, .. } => {
            progress.left <= (arrival.entered == Some(Kind::Pickup(item))).into()
        }
        Objective::Reach { quadrant, sector, .. } => {
            let is_goal = |place: Place| {
                place.quadrant == quadrant && sector.is_none_or(|at| at == place.sector)
            };
            progress.left == 0 || arrival.place.is_some_and(is_goal)
        }
        _ => progress.left <= kills,
    })
}

fn warning(view: View, command: &Command, quote: &Quote, arrival: &Arrival) -> Option<Warning> {
    let slingshot = arrival.entered == Some(Kind::Sun { spent: false });
    if view.days() + if slingshot { view.rules.galaxy.sun_days } else { Days(0) } <= quote.turns {
        return Some(Warning::LastDay);
    }
    let power = view.ship.power() - quote.energy + view.fuel_in(arrival.entered);
    if quote.docks || view.can_make_fuel() || matches!(command, Command::Salvage { .. }) {
        None
    } else if power == 0 {
        Some(Warning::LastEnergy)
    } else if power >= view.ship.specs.jump_cost {
        None
    } else {
        let used_up = match command {
            Command::Nuke => view.here().layout().planets,
            _ => arrival.place.map(|place| place.sector).into_iter().collect(),
        };
        match arrival.survey {
            Some(survey) => view.has_no_way_on(survey, used_up).then_some(Warning::Strands),
            None => Some(Warning::MayStrand),
        }
    }
}
