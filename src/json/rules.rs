//! The answer to `rules`: the tables in play, on this difficulty, by the keys of scenario files.

use serde_json::{Map, Value, json};

use crate::content::battle::{Arsenal, UnitType, Weapon};
use crate::content::{EnemyType, Item, Purpose, Reward, Scenario};
use crate::model::{Action, WeaponId};
use crate::rules::{ClassicView, Play, View};
use crate::words::battle::weapon_text;

pub fn rules_json(view: View) -> Value {
    match view.play() {
        Play::Classic(classic) => in_space(classic),
        Play::Battle(battle) => in_rounds(battle.tables),
        Play::Run(run) => in_rounds(run.tables),
        Play::Site(_) => Value::Null,
    }
}

fn by_id<'a>(entries: impl Iterator<Item = (&'a str, Value)>) -> Value {
    entries.map(|(id, entry)| (id.to_owned(), entry)).collect::<Map<_, _>>().into()
}

fn in_space(view: ClassicView) -> Value {
    let rules = view.rules;
    let Scenario { galaxy, combat, dock, score, salvage, .. } = rules;
    let planets = rules.planets.iter().map(|planet| {
        let odds = by_id(planet.odds.iter().map(|(find, chance)| (find.id(), json!(chance))));
        (planet.id.as_str(), json!({"count": planet.count, "odds": odds}))
    });
    json!({
        "ship": by_id(view.ship.specs.numbers().map(|(key, number)| (key, number.into()))),
        "galaxy": {
            "days": galaxy.days,
            "stations": galaxy.stations,
            "largest_group": galaxy.largest_group,
            "suns": galaxy.suns,
            "sun_days": galaxy.sun_days,
            "wormholes": galaxy.wormholes,
            "portals": galaxy.portals,
        },
        "combat": {
            "enemy_yield": combat.enemy_yield,
            "lowest_roll": combat.lowest_roll,
            "cover": combat.cover,
            "scared_below": combat.scared_below,
            "shield_hit_breaks": combat.shield_hit_breaks,
            "hull_hit_breaks": combat.hull_hit_breaks,
            "longest_outage": combat.longest_outage,
            "mending": combat.mending,
        },
        "dock": {"energy": dock.energy, "hull": dock.hull, "mending": dock.mending},
        "score": {"move": score.per_move, "turn": score.per_turn, "docked": score.per_turn_docked},
        "salvage": {
            "least_energy": salvage.energy.start(),
            "most_energy": salvage.energy.end(),
            "probes": salvage.probes,
            "hull": salvage.hull,
            "chart": salvage.chart,
            "credits": salvage.credits,
        },
        "enemy": by_id(rules.enemies.iter().map(|it| (it.id.as_str(), enemy(rules, it)))),
        "planet": by_id(planets),
        "item": by_id(rules.items.iter().map(|it| (it.id.as_str(), item(rules, it)))),
    })
}

fn actions(actions: &[Action]) -> Value {
    actions.iter().map(|action| action.id()).collect()
}

fn enemy(rules: &Scenario, enemy: &EnemyType) -> Value {
    let phases = enemy.phases.iter();
    let phases = phases.map(|it| json!({"below": it.below, "pattern": actions(&it.pattern)}));
    json!({
        "count": enemy.count[0],
        "mirror_count": enemy.count[1],
        "hull": enemy.hull,
        "shield": enemy.shield,
        "max_shield": enemy.max_shield,
        "recharge": enemy.recharge,
        "yield": enemy.shot_yield,
        "range": enemy.range,
        "moves": enemy.moves,
        "scared_moves": enemy.scared_moves,
        "speed": enemy.speed,
        "pattern": actions(&enemy.pattern),
        "phase": phases.collect::<Value>(),
        "heavy_yield": enemy.heavy_yield,
        "also_marks": actions(&enemy.also_marks),
        "ward": enemy.ward.map(|ward| json!({"from": rules[ward.from].id, "each": ward.each})),
        "cloaks": enemy.cloaks,
        "marches": enemy.marches,
        "launches": enemy.launches.map(|id| &rules[id].id),
        "hangar": enemy.launches.map(|_| enemy.hangar),
        "nuke_damage": enemy.nuke_damage,
        "points": enemy.points,
        "bounty": enemy.bounty,
    })
}

fn effect(reward: &Reward) -> Value {
    let Reward { energy, hull, probes, credits, experience, days, repair, chart, .. } = reward;
    json!({
        "energy": energy, "hull": hull, "probes": probes, "credits": credits,
        "experience": experience, "days": days, "repair": repair, "chart": chart,
    })
}

fn item(rules: &Scenario, item: &Item) -> Value {
    let locked_by = item.locked_by.map(|id| &rules[id].id);
    let mut entry = json!({"price": item.price, "value": item.value, "locked_by": locked_by});
    match &item.purpose {
        Purpose::Supply(supply) => entry["supply"] = effect(supply),
        Purpose::Material(Some(makes)) => entry["makes"] = effect(makes),
        Purpose::Material(None) => {}
        Purpose::Tool { might } => entry["might"] = json!(might),
        Purpose::Refit(refit) => {
            entry["refit"] = by_id(refit.changes().map(|(key, change)| (key, change.into())));
        }
    }
    entry
}

fn in_rounds(arsenal: &Arsenal) -> Value {
    let tactics = &arsenal.tactics;
    let rotation = |weapons: &[Option<WeaponId>]| -> Value {
        weapons.iter().map(|weapon| json!(weapon.map(|id| &arsenal[id].id))).collect()
    };
    let weapon = |weapon: &Weapon| {
        json!({
            "energy": weapon.energy,
            "energy_step": weapon.energy_step,
            "least_range": weapon.least_range,
            "range": weapon.range,
            "damage": weapon.damage(),
            "recoil": weapon.recoil,
            "text": weapon_text(arsenal, weapon),
        })
    };
    let unit = |unit: &UnitType| {
        json!({
            "role": unit.role.id(),
            "hull": unit.hull,
            "steps": unit.steps,
            "armour": unit.armour,
            "anchored": unit.is_anchored,
            "weapons": rotation(&unit.weapons),
            "enraged": rotation(&unit.enraged),
            "text": unit.text,
        })
    };
    json!({
        "tactics": {
            "steps": tactics.steps,
            "shots": tactics.shots,
            "collision": tactics.collision,
            "blocking": tactics.blocking,
            "reactor": tactics.reactor,
            "shield_rate": tactics.shield_rate,
            "most_enemies": tactics.most_enemies,
        },
        "weapon": by_id(arsenal.weapons.iter().filter(|it| it.refits.is_empty()).map(|it| (it.id.as_str(), weapon(it)))),
        "refit": by_id(arsenal.refits.iter().map(|it| {
            (it.id.as_str(), json!({"weapon": arsenal[it.weapon].id, "parts": it.parts, "text": it.text}))
        })),
        "unit": by_id(arsenal.units.iter().map(|it| (it.id.as_str(), unit(it)))),
    })
}
