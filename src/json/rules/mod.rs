//! The answer to `rules`: the tables in play, on this difficulty, by the keys of scenario files.

mod battle;
mod galaxy;
mod run;

use std::collections::BTreeMap;

use battle::BattleRules;
use galaxy::GalaxyRules;
use run::RunTables;
use serde::Serialize;

use crate::content::battle::Perks;
use crate::rules::{Play, View};

/// Entries of a table, or numbers, by their ids.
type ById<'a, T> = BTreeMap<&'a str, T>;

/// The perks that are not 0.
pub(super) type PerksJson = ById<'static, i32>;

/// The tables in play on this difficulty. `docs/scenarios.md`, `docs/battle-tables.md` and
/// `docs/mods.md` say what each key does.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RulesJson<'a> {
    #[serde(flatten)]
    galaxy: Option<GalaxyRules<'a>>,
    #[serde(flatten)]
    battle: Option<BattleRules<'a>>,
    #[serde(flatten)]
    run: Option<RunTables<'a>>,
}

impl<'a> RulesJson<'a> {
    pub fn of(view: View<'a>) -> Option<Self> {
        let arsenal = match view.play() {
            Play::Classic(_) => None,
            Play::Battle(battle) => Some(battle.tables),
            Play::Run(run) => Some(run.tables),
            Play::Site(_) => return None,
        };
        Some(Self {
            galaxy: view.classic().map(GalaxyRules::of),
            battle: arsenal.map(BattleRules::of),
            run: view.run().map(RunTables::of),
        })
    }
}

pub(super) fn perks(perks: &Perks) -> PerksJson {
    perks.amounts().collect()
}
