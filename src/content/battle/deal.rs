//! What battles are dealt from: a theatre gives the cast, and a goal its shape.

use super::{Names, Perks};
use crate::content::fields::Fields;
use crate::model::{Count, Percent, UnitId};

/// A kind of space to fight in. In each list, a name given twice comes up twice as often.
#[derive(Clone, Debug)]
pub struct Theatre {
    pub id: String,
    pub name: String,
    pub text: String,
    pub enemies: Vec<UnitId>,
    pub wards: Vec<UnitId>,
    pub scenery: Vec<UnitId>,
    pub scenery_count: Count,
    pub nebulae: Count,
    /// Its own rule.
    pub perks: Perks,
}

/// How a battle with some goal is dealt.
#[derive(Clone, Debug)]
pub struct GoalDeal {
    pub rounds: Count,
    pub wards: Count,
    /// The share of the battle's threat that is there at the start.
    pub opening: Percent,
    /// The share that arrives with each wave.
    pub wave: Percent,
    pub waves: Count,
    /// How many enemies there are at the start whatever the threat, and in each wave.
    pub fewest: Count,
    pub fewest_in_wave: Count,
    /// What is to be protected, stopped or slain.
    pub subject: Option<UnitId>,
    /// Enemies that come with the goal, outside the budget.
    pub escorts: Vec<UnitId>,
}

impl Theatre {
    pub(super) fn read(id: &str, entry: &Fields, names: &Names) -> Self {
        let theatre = Self {
            id: id.into(),
            name: entry.name(id),
            text: entry.prose("text"),
            enemies: names.unit_list(entry, "enemies"),
            wards: names.unit_list(entry, "wards"),
            scenery: names.unit_list(entry, "scenery"),
            scenery_count: entry.number("scenery_count", 0..=10).unwrap_or(4),
            nebulae: entry.number("nebulae", 0..=12).unwrap_or(0),
            perks: Perks::read(entry),
        };
        if entry.list("enemies").is_empty() {
            let cause = format!("theatre \"{id}\" has no enemies");
            entry.report("enemies", cause, "List some, as in enemies = [\"fighter\"]");
        }
        theatre
    }
}

impl GoalDeal {
    pub(in crate::content) fn read(table: &Fields, names: &Names) -> Self {
        Self {
            rounds: table.number("rounds", 1..=super::plan::MOST_ROUNDS).unwrap_or(5),
            wards: table.number("wards", 0..=4).unwrap_or(2),
            opening: table.number("opening", 0..=300).unwrap_or(Percent::ALL),
            wave: table.number("wave", 0..=300).unwrap_or(Percent(0)),
            waves: table.number("waves", 0..=10).unwrap_or(0),
            fewest: table.number("fewest", 0..=12).unwrap_or(0),
            fewest_in_wave: table.number("fewest_in_wave", 0..=12).unwrap_or(0),
            subject: names.unit(table, "subject"),
            escorts: names.unit_list(table, "escorts"),
        }
    }
}
