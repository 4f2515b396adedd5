//! The tables of battles.

use serde::Serialize;

use super::{ById, PerksJson, perks};
use crate::content::battle::{
    Aim, Area, Arsenal, Effects, Goal, GoalDeal, Role, Theatre, UnitType, Weapon,
};
use crate::model::{Count, Percent, Pips, UnitId, WeaponId};
use crate::words::battle::weapon_text;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct BattleRules<'a> {
    tactics: TacticsJson<'a>,
    weapon: ById<'a, WeaponJson<'a>>,
    refit: ById<'a, RefitJson<'a>>,
    /// An enemy with a trait is a unit of its own, such as `dogged_fighter`.
    unit: ById<'a, UnitJson<'a>>,
    theatre: ById<'a, TheatreJson<'a>>,
    /// How a battle with each goal is dealt.
    goal: ById<'a, DealJson<'a>>,
}

/// The numbers of a round.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TacticsJson<'a> {
    steps: Count,
    shots: Count,
    most_shots: Count,
    extra_shot_energy: Pips,
    collision: Pips,
    blocking: Pips,
    reactor: Pips,
    shield_rate: Pips,
    most_enemies: Count,
    daring: Count,
    cunning: Count,
    punctual_waves: bool,
    rout: Count,
    damage_control: bool,
    ship: &'a str,
    wreck: &'a str,
    mine: &'a str,
    wreck_blast: &'a str,
}

/// A `[weapon.ID]`, of the ship or of any unit.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WeaponJson<'a> {
    name: &'a str,
    text: String,
    aim: Aim,
    least_range: Count,
    range: Count,
    energy: Pips,
    /// What each use adds to its cost.
    energy_step: Pips,
    /// The most that it does to one thing, collisions aside.
    damage: Pips,
    /// What happens to its target.
    hit: EffectsJson<'a>,
    area: Area,
    /// What happens to the area around its target.
    splash: EffectsJson<'a>,
    /// How far the shooter is pushed back.
    recoil: Count,
    /// Whether firing destroys the shooter.
    r#final: bool,
    /// The refits that these keys include.
    refits: Vec<&'a str>,
    /// The same weapon with each set of its refits.
    refitted: Vec<WeaponJson<'a>>,
}

/// What a shot does to a sector, in the order that it happens.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct EffectsJson<'a> {
    damage: Pips,
    hold: bool,
    turn: bool,
    barrier: bool,
    push: Count,
    pull: Count,
    swap: bool,
    blink: bool,
    /// The unit that it puts in a free sector.
    place: Option<&'a str>,
    nebula: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RefitJson<'a> {
    weapon: &'a str,
    parts: Count,
    text: &'a str,
}

/// A `[unit.ID]`, with the keys that it has from the unit that it is like.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct UnitJson<'a> {
    name: &'a str,
    text: &'a str,
    role: Role,
    /// With 0, nothing can hurt it.
    hull: Pips,
    steps: Count,
    threat: Count,
    /// One to a round, in rotation. Null is a rest.
    weapons: Vec<Option<&'a str>>,
    /// The rotation from half its hull down, if that differs.
    enraged: Vec<Option<&'a str>>,
    becomes: Option<&'a str>,
    /// The hull at which it becomes that unit.
    becomes_at_hull: Option<Pips>,
    summons: Vec<&'a str>,
    bursts: Option<&'a str>,
    wreck: bool,
    anchored: bool,
    steady: bool,
    armour: Pips,
    guards: Count,
    spite: Pips,
    mends: Pips,
    burns: Pips,
    swallows: bool,
    flees: bool,
    trips: bool,
    hunts: bool,
    barrier: bool,
    might: Pips,
    fires_dying: bool,
    /// If it has a trait, the unit that it is without it.
    plain: Option<&'a str>,
}

/// A kind of space to fight in. A unit that is listed twice comes up twice as often.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TheatreJson<'a> {
    name: &'a str,
    enemies: Vec<&'a str>,
    wards: Vec<&'a str>,
    scenery: Vec<&'a str>,
    scenery_count: Count,
    nebulae: Count,
    perks: PerksJson,
}

/// How a battle is dealt.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct DealJson<'a> {
    rounds: Count,
    wards: Count,
    opening: Percent,
    wave: Percent,
    waves: Count,
    fewest: Count,
    fewest_in_wave: Count,
    subject: Option<&'a str>,
    escorts: Vec<&'a str>,
}

pub(super) fn unit_ids<'a>(tables: &'a Arsenal, units: &[UnitId]) -> Vec<&'a str> {
    units.iter().map(|&unit| tables[unit].id.as_str()).collect()
}

impl<'a> BattleRules<'a> {
    pub fn of(tables: &'a Arsenal) -> Self {
        let plain = tables.weapons.iter().filter(|it| it.refits.is_empty());
        let refits = tables.refits.iter().map(|it| {
            let weapon = &tables[it.weapon].id;
            (it.id.as_str(), RefitJson { weapon, parts: it.parts, text: &it.text })
        });
        Self {
            tactics: tactics(tables),
            weapon: plain.map(|it| (it.id.as_str(), weapon(tables, it))).collect(),
            refit: refits.collect(),
            unit: tables.units.iter().map(|it| (it.id.as_str(), unit(tables, it))).collect(),
            theatre: tables.theatres.iter().map(|it| (&*it.id, theatre(tables, it))).collect(),
            goal: Goal::ALL.map(|it| (it.id(), deal(tables, tables.deal_for(it)))).into(),
        }
    }
}

fn tactics(tables: &Arsenal) -> TacticsJson<'_> {
    let tactics = &tables.tactics;
    TacticsJson {
        steps: tactics.steps,
        shots: tactics.shots,
        most_shots: tactics.most_shots,
        extra_shot_energy: tactics.extra_shot_energy,
        collision: tactics.collision,
        blocking: tactics.blocking,
        reactor: tactics.reactor,
        shield_rate: tactics.shield_rate,
        most_enemies: tactics.most_enemies,
        daring: tactics.daring,
        cunning: tactics.cunning,
        punctual_waves: tactics.are_waves_punctual,
        rout: tactics.rout,
        damage_control: tactics.has_damage_control,
        ship: &tables[tactics.ship].id,
        wreck: &tables[tactics.wreck].id,
        mine: &tables[tactics.mine].id,
        wreck_blast: &tables[tactics.wreck_blast].id,
    }
}

fn weapon<'a>(tables: &'a Arsenal, it: &'a Weapon) -> WeaponJson<'a> {
    let is_made_of_it =
        |other: &&Weapon| other.id == it.id && it.refits.is_empty() && !other.refits.is_empty();
    let refitted = tables.weapons.iter().filter(is_made_of_it);
    WeaponJson {
        name: &it.name,
        text: weapon_text(tables, it).to_string(),
        aim: it.aim,
        least_range: it.least_range,
        range: it.range,
        energy: it.energy,
        energy_step: it.energy_step,
        damage: it.damage(),
        hit: effects(tables, it.hit),
        area: it.area,
        splash: effects(tables, it.splash),
        recoil: it.recoil,
        r#final: it.is_final,
        refits: it.refits.iter().map(|&refit| tables.refits[refit].id.as_str()).collect(),
        refitted: refitted.map(|other| weapon(tables, other)).collect(),
    }
}

fn effects(tables: &Arsenal, effects: Effects) -> EffectsJson<'_> {
    let Effects { damage, hold, turn, barrier, push, swap, blink, place, nebula } = effects;
    let place = place.map(|unit| tables[unit].id.as_str());
    let (push, pull) = (push.max(0), (-push).max(0));
    EffectsJson { damage, hold, turn, barrier, push, pull, swap, blink, place, nebula }
}

fn unit<'a>(tables: &'a Arsenal, it: &'a UnitType) -> UnitJson<'a> {
    let weapon_id = |weapon: Option<WeaponId>| weapon.map(|id| tables[id].id.as_str());
    UnitJson {
        name: &it.name,
        text: &it.text,
        role: it.role,
        hull: it.hull,
        steps: it.steps,
        threat: it.threat,
        weapons: it.weapons.iter().copied().map(weapon_id).collect(),
        enraged: it.enraged.iter().copied().map(weapon_id).collect(),
        becomes: it.next_form.map(|form| tables[form.unit].id.as_str()),
        becomes_at_hull: it.next_form.map(|form| form.at_hull),
        summons: unit_ids(tables, &it.summons),
        bursts: weapon_id(it.bursts),
        wreck: it.leaves_wreck,
        anchored: it.is_anchored,
        steady: it.is_steady,
        armour: it.armour,
        guards: it.guards,
        spite: it.spite,
        mends: it.mends,
        burns: it.burns,
        swallows: it.swallows,
        flees: it.flees,
        trips: it.trips,
        hunts: it.hunts,
        barrier: it.has_barrier,
        might: it.might,
        fires_dying: it.fires_dying,
        plain: it.origin.map(|(plain, _)| tables[plain].id.as_str()),
    }
}

fn theatre<'a>(tables: &'a Arsenal, it: &'a Theatre) -> TheatreJson<'a> {
    TheatreJson {
        name: &it.name,
        enemies: unit_ids(tables, &it.enemies),
        wards: unit_ids(tables, &it.wards),
        scenery: unit_ids(tables, &it.scenery),
        scenery_count: it.scenery_count,
        nebulae: it.nebulae,
        perks: perks(&it.perks),
    }
}

pub(super) fn deal<'a>(tables: &'a Arsenal, it: &GoalDeal) -> DealJson<'a> {
    DealJson {
        rounds: it.rounds,
        wards: it.wards,
        opening: it.opening,
        wave: it.wave,
        waves: it.waves,
        fewest: it.fewest,
        fewest_in_wave: it.fewest_in_wave,
        subject: it.subject.map(|unit| tables[unit].id.as_str()),
        escorts: unit_ids(tables, &it.escorts),
    }
}
