//! What moves in a run's galaxy: the hunter that follows the ship, and the siege of a station.

use super::Boon;
use crate::content::battle::{GoalDeal, Names};
use crate::content::fields::Fields;
use crate::model::{Count, Pips, UnitId};

/// A named ship that follows ours across the chart.
#[derive(Clone, Debug)]
pub struct Hunter {
    pub id: String,
    pub unit: UnitId,
    pub escorts: Vec<UnitId>,
    /// What it says as it takes up the hunt, and on catching the ship.
    pub warning: String,
    pub greeting: String,
}

#[derive(Clone, Debug)]
pub struct HuntRules {
    /// The damage of a sun, or of a station's guns, that a hunter is led into.
    pub lure: Pips,
    pub deal: GoalDeal,
}

#[derive(Clone, Debug)]
pub struct SiegeRules {
    /// The day of the galaxy on which it begins, and how many the station then lasts.
    pub day: Count,
    pub days: Count,
    /// The ward that stands for the station.
    pub unit: UnitId,
    pub relief: Boon,
    pub loss: Boon,
}

impl Hunter {
    pub(super) fn read(id: &str, entry: &Fields, names: &Names) -> Self {
        Self {
            id: id.into(),
            unit: names.unit(entry.require("unit"), "unit").unwrap_or(UnitId(0)),
            escorts: names.unit_list(entry, "escorts"),
            warning: entry.prose("warning"),
            greeting: entry.prose("greeting"),
        }
    }
}

impl HuntRules {
    pub(super) fn read(table: &Fields, names: &Names) -> Self {
        Self { lure: table.number("lure", 0..=30).unwrap_or(0), deal: GoalDeal::read(table, names) }
    }
}

impl SiegeRules {
    pub(super) fn read(table: &Fields, names: &Names) -> Self {
        Self {
            day: table.needed("day", 1..=60),
            days: table.needed("days", 1..=60),
            unit: names.unit(table.require("unit"), "unit").unwrap_or(UnitId(0)),
            relief: Boon::read(&table.table("relief")),
            loss: Boon::read(&table.table("loss")),
        }
    }
}
