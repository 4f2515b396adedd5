//! The tables of a classic galaxy.

use serde::Serialize;

use super::ById;
use crate::content::{EnemyType, Item, Purpose, Reward, Scenario};
use crate::model::{Action, Count, Credits, Days, Distance, Energy, Hull, Percent, Points, Turns};
use crate::rules::ClassicView;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct GalaxyRules<'a> {
    /// The numbers of `[ship]`, with the refits that are aboard.
    ship: ById<'a, i32>,
    galaxy: ById<'a, i32>,
    combat: ById<'a, i32>,
    dock: ById<'a, i32>,
    score: ById<'a, i32>,
    salvage: ById<'a, i32>,
    enemy: ById<'a, EnemyJson<'a>>,
    planet: ById<'a, PlanetJson<'a>>,
    item: ById<'a, ItemJson<'a>>,
}

/// An `[enemy.ID]` of a classic galaxy.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct EnemyJson<'a> {
    count: Count,
    mirror_count: Count,
    hull: Hull,
    shield: Energy,
    max_shield: Energy,
    recharge: Energy,
    r#yield: Hull,
    /// The share of its yield at each distance from 1 to 5.
    range: [Percent; 5],
    moves: Percent,
    scared_moves: Percent,
    speed: Distance,
    pattern: &'a [Action],
    phase: Vec<PhaseJson<'a>>,
    heavy_yield: Hull,
    also_marks: &'a [Action],
    ward: Option<ProtectionJson<'a>>,
    cloaks: bool,
    marches: Turns,
    launches: Option<&'a str>,
    hangar: Option<Count>,
    nuke_damage: Option<Hull>,
    points: Points,
    bounty: Credits,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PhaseJson<'a> {
    below: Percent,
    pattern: &'a [Action],
}

/// Each enemy of the type `from` stops `each` percent of the damage.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ProtectionJson<'a> {
    from: &'a str,
    each: Percent,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PlanetJson<'a> {
    count: Count,
    /// The chance of each find, in percent.
    odds: ById<'a, Percent>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ItemJson<'a> {
    price: Credits,
    value: Credits,
    locked_by: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    supply: Option<RewardJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    makes: Option<RewardJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    might: Option<Count>,
    /// What it adds to the numbers of `[ship]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    refit: Option<ById<'a, i32>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RewardJson {
    energy: Energy,
    hull: Hull,
    probes: Count,
    credits: Credits,
    experience: Count,
    days: Days,
    repair: bool,
    chart: Count,
}

impl<'a> GalaxyRules<'a> {
    pub fn of(view: ClassicView<'a>) -> Self {
        let rules = view.rules;
        let Scenario { galaxy, combat, dock, score, salvage, .. } = rules;
        let planets = rules.planets.iter().map(|planet| {
            let odds = planet.odds.iter().map(|&(find, chance)| (find.id(), chance)).collect();
            (planet.id.as_str(), PlanetJson { count: planet.count, odds })
        });
        Self {
            ship: view.ship.specs.numbers().collect(),
            galaxy: ById::from([
                ("days", galaxy.days.0),
                ("stations", galaxy.stations),
                ("largest_group", galaxy.largest_group),
                ("suns", galaxy.suns),
                ("sun_days", galaxy.sun_days.0),
                ("wormholes", galaxy.wormholes),
                ("portals", galaxy.portals),
            ]),
            combat: ById::from([
                ("enemy_yield", combat.enemy_yield.0),
                ("lowest_roll", combat.lowest_roll.0),
                ("cover", combat.cover.0),
                ("scared_below", combat.scared_below.0),
                ("shield_hit_breaks", combat.shield_hit_breaks.0),
                ("hull_hit_breaks", combat.hull_hit_breaks.0),
                ("longest_outage", combat.longest_outage),
                ("mending", combat.mending),
            ]),
            dock: ById::from([
                ("energy", dock.energy.0),
                ("hull", dock.hull.0),
                ("mending", dock.mending),
            ]),
            score: ById::from([
                ("move", score.per_move),
                ("turn", score.per_turn),
                ("docked", score.per_turn_docked),
            ]),
            salvage: ById::from([
                ("least_energy", salvage.energy.start().0),
                ("most_energy", salvage.energy.end().0),
                ("probes", salvage.probes),
                ("hull", salvage.hull.0),
                ("chart", salvage.chart),
                ("credits", salvage.credits),
            ]),
            enemy: rules.enemies.iter().map(|it| (it.id.as_str(), enemy(rules, it))).collect(),
            planet: planets.collect(),
            item: rules.items.iter().map(|it| (it.id.as_str(), item(rules, it))).collect(),
        }
    }
}

fn enemy<'a>(rules: &'a Scenario, enemy: &'a EnemyType) -> EnemyJson<'a> {
    let phases = enemy.phases.iter().map(|it| PhaseJson { below: it.below, pattern: &it.pattern });
    EnemyJson {
        count: enemy.count[0],
        mirror_count: enemy.count[1],
        hull: enemy.hull,
        shield: enemy.shield,
        max_shield: enemy.max_shield,
        recharge: enemy.recharge,
        r#yield: enemy.shot_yield,
        range: enemy.range,
        moves: enemy.moves,
        scared_moves: enemy.scared_moves,
        speed: enemy.speed,
        pattern: &enemy.pattern,
        phase: phases.collect(),
        heavy_yield: enemy.heavy_yield,
        also_marks: &enemy.also_marks,
        ward: enemy.ward.map(|it| ProtectionJson { from: &rules[it.from].id, each: it.each }),
        cloaks: enemy.cloaks,
        marches: enemy.marches,
        launches: enemy.launches.map(|id| rules[id].id.as_str()),
        hangar: enemy.launches.map(|_| enemy.hangar),
        nuke_damage: enemy.nuke_damage,
        points: enemy.points,
        bounty: enemy.bounty,
    }
}

fn reward(reward: &Reward) -> RewardJson {
    let Reward { energy, hull, probes, credits, experience, days, repair, chart, .. } = *reward;
    RewardJson { energy, hull, probes, credits, experience, days, repair, chart }
}

fn item<'a>(rules: &'a Scenario, item: &Item) -> ItemJson<'a> {
    let plain = ItemJson {
        price: item.price,
        value: item.value,
        locked_by: item.locked_by.map(|id| rules[id].id.as_str()),
        supply: None,
        makes: None,
        might: None,
        refit: None,
    };
    match &item.purpose {
        Purpose::Supply(supply) => ItemJson { supply: Some(reward(supply)), ..plain },
        Purpose::Material(makes) => ItemJson { makes: makes.as_ref().map(reward), ..plain },
        Purpose::Tool { might } => ItemJson { might: Some(*might), ..plain },
        Purpose::Refit(refit) => ItemJson { refit: Some(refit.changes().collect()), ..plain },
    }
}
