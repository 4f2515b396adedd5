//! The tables of a run.

use serde::Serialize;

use super::battle::{DealJson, deal, unit_ids};
use super::{ById, PerksJson, perks};
use crate::content::battle::{Arsenal, Goal};
use crate::content::run::{
    Boon, Class, Hardship, LandingChoice, Leg, PartsPay, Pay, Pool, StopCounts,
};
use crate::model::{Count, Credits, Percent, Pips, UnitId, WeaponId};
use crate::rules::run::RunView;
use crate::words::run::ware_id;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RunTables<'a> {
    run: RunNumbers<'a>,
    class: ById<'a, ClassJson<'a>>,
    module: ById<'a, ModuleJson<'a>>,
    supply: ById<'a, SupplyJson<'a>>,
    flagship: ById<'a, SquadronJson<'a>>,
    hunter: ById<'a, SquadronJson<'a>>,
    /// Rank N has the first N of these hardships.
    rank: Vec<HardshipJson<'a>>,
    twist: ById<'a, HardshipJson<'a>>,
    landing: ById<'a, LandingJson<'a>>,
}

/// The keys of `[run]`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RunNumbers<'a> {
    galaxy: &'a [Leg],
    goals: &'a [Goal],
    elite_threat: Count,
    elite_traits: Count,
    gate_threat: Count,
    late_threat: Count,
    /// The day on which the front takes each column.
    front: [Count; 6],
    /// The energy for one quadrant and for two.
    jump: [Pips; 2],
    scan: Count,
    stops: &'a StopCounts,
    resolve: Count,
    ward_cost: Count,
    forfeit: Count,
    credits: Credits,
    probes: Count,
    weapon_slots: usize,
    module_slots: Count,
    /// Those that can be won and bought.
    weapons: Vec<&'a str>,
    weapon_price: Credits,
    pay: &'a Pay,
    parts: &'a PartsPay,
    memory: usize,
    sun: BoonJson,
    dock: BoonJson,
    gate: BoonJson,
    rescue: BoonJson,
    guard: BoonJson,
    mend: Option<BoonJson>,
    hunt: HuntJson<'a>,
    siege: Option<SiegeRulesJson<'a>>,
}

/// What a run is given. Each other key is a stock, and a negative amount is taken away.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct BoonJson {
    #[serde(flatten)]
    amounts: ById<'static, Count>,
    /// Whether the whole galaxy is charted.
    chart: bool,
    /// The wares among which the captain may choose one.
    pick: Option<Pool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HuntJson<'a> {
    lure: Pips,
    #[serde(flatten)]
    deal: DealJson<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SiegeRulesJson<'a> {
    day: Count,
    days: Count,
    unit: &'a str,
    relief: BoonJson,
    loss: BoonJson,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClassJson<'a> {
    name: &'a str,
    hull: Pips,
    shields: Pips,
    energy: Pips,
    weapons: Vec<&'a str>,
    perks: PerksJson,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ModuleJson<'a> {
    name: &'a str,
    text: &'a str,
    perks: PerksJson,
    price: Credits,
    /// `common`, `rare` or `relic`.
    grade: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SupplyJson<'a> {
    name: &'a str,
    gives: BoonJson,
    price: Option<Credits>,
    parts: Option<Count>,
}

/// A flagship or a hunter.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SquadronJson<'a> {
    unit: &'a str,
    escorts: Vec<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HardshipJson<'a> {
    name: &'a str,
    perks: PerksJson,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LandingJson<'a> {
    title: &'a str,
    choice: Vec<LandingChoiceJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LandingChoiceJson<'a> {
    text: &'a str,
    /// It is open only to a ship that has one of these weapons or modules.
    needs: Vec<&'a str>,
    cost: BoonJson,
    chance: Option<Percent>,
    /// Whether the reward is for finishing a site.
    site: bool,
    reward: BoonJson,
    penalty: BoonJson,
    later: Option<LaterJson>,
}

/// What falls due so many jumps after a choice.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LaterJson {
    jumps: Count,
    gives: BoonJson,
}

impl<'a> RunTables<'a> {
    pub fn of(run: RunView<'a>) -> Self {
        let (rules, tables) = (run.rules, run.tables);
        let squadron = |unit: UnitId, escorts| SquadronJson {
            unit: &tables[unit].id,
            escorts: unit_ids(tables, escorts),
        };
        let modules = rules.modules.iter().map(|it| {
            let (name, text, grade) = (&it.name, &it.text, it.grade_id());
            (&*it.id, ModuleJson { name, text, perks: perks(&it.perks), price: it.price, grade })
        });
        let supplies = rules.supplies.iter().map(|it| {
            let gives = boon(it.gives);
            (&*it.id, SupplyJson { name: &it.name, gives, price: it.price, parts: it.parts })
        });
        let landings = rules.landings.iter().map(|it| {
            let choice = it.choices.iter().map(|choice| landing_choice(run, choice)).collect();
            (&*it.id, LandingJson { title: &it.title, choice })
        });
        Self {
            run: numbers(run),
            class: rules.classes.iter().map(|it| (&*it.id, class(tables, it))).collect(),
            module: modules.collect(),
            supply: supplies.collect(),
            flagship: (rules.flagships.iter())
                .map(|it| (&*it.id, squadron(it.unit, &it.escorts)))
                .collect(),
            hunter: rules
                .hunters
                .iter()
                .map(|it| (&*it.id, squadron(it.unit, &it.escorts)))
                .collect(),
            rank: rules.ranks.iter().map(hardship).collect(),
            twist: rules.twists.iter().map(|it| (&*it.id, hardship(it))).collect(),
            landing: landings.collect(),
        }
    }
}

fn numbers(run: RunView<'_>) -> RunNumbers<'_> {
    let (rules, tables) = (run.rules, run.tables);
    RunNumbers {
        galaxy: &rules.legs,
        goals: &rules.goals,
        elite_threat: rules.elite_threat,
        elite_traits: rules.elite_traits,
        gate_threat: rules.gate_threat,
        late_threat: rules.late_threat,
        front: rules.front,
        jump: rules.jump,
        scan: rules.scan,
        stops: &rules.stops,
        resolve: rules.resolve,
        ward_cost: rules.ward_cost,
        forfeit: rules.forfeit,
        credits: rules.credits,
        probes: rules.probes,
        weapon_slots: rules.weapon_slots,
        module_slots: rules.module_slots,
        weapons: weapon_ids(tables, &rules.weapons),
        weapon_price: rules.weapon_price,
        pay: &rules.pay,
        parts: &rules.parts,
        memory: rules.memory,
        sun: boon(rules.sun),
        dock: boon(rules.dock),
        gate: boon(rules.gate),
        rescue: boon(rules.rescue),
        guard: boon(rules.guard),
        mend: rules.lay_up.map(boon),
        hunt: HuntJson { lure: rules.hunt.lure, deal: deal(tables, &rules.hunt.deal) },
        siege: rules.siege.as_ref().map(|siege| SiegeRulesJson {
            day: siege.day,
            days: siege.days,
            unit: &tables[siege.unit].id,
            relief: boon(siege.relief),
            loss: boon(siege.loss),
        }),
    }
}

fn weapon_ids<'a>(tables: &'a Arsenal, weapons: &[WeaponId]) -> Vec<&'a str> {
    weapons.iter().map(|&weapon| tables[weapon].id.as_str()).collect()
}

fn boon(boon: Boon) -> BoonJson {
    let amounts = boon.amounts().map(|(stock, amount)| (stock.id(), amount)).collect();
    BoonJson { amounts, chart: boon.chart, pick: boon.pick }
}

fn class<'a>(tables: &'a Arsenal, class: &'a Class) -> ClassJson<'a> {
    let outfit = &class.outfit;
    ClassJson {
        name: &class.name,
        hull: outfit.hull,
        shields: outfit.shields,
        energy: outfit.energy,
        weapons: weapon_ids(tables, &outfit.weapons),
        perks: perks(&outfit.perks),
    }
}

fn hardship(hardship: &Hardship) -> HardshipJson<'_> {
    HardshipJson { name: &hardship.name, perks: perks(&hardship.perks) }
}

fn landing_choice<'a>(run: RunView<'a>, choice: &'a LandingChoice) -> LandingChoiceJson<'a> {
    LandingChoiceJson {
        text: &choice.text,
        needs: choice.needs.iter().map(|&ware| ware_id(run, ware)).collect(),
        cost: boon(choice.cost),
        chance: choice.chance,
        site: choice.site.is_some(),
        reward: boon(choice.reward),
        penalty: boon(choice.penalty),
        later: (choice.later.as_ref())
            .map(|it| LaterJson { jumps: it.jumps, gives: boon(it.gives) }),
    }
}
