//! Items, and the closed set of effects that anything can have on the ship.

use super::fields::{AMOUNT, Fields, Range};
use super::specs::Refit;
use crate::model::{Count, Credits, Days, EnemyId, Energy, Hull, ItemId};
use crate::text::{counted, normal_id};

/// Something that can be found, bought or carried.
#[derive(Clone, Debug)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    /// What a shop asks.
    pub price: Credits,
    /// What a shop pays; with 0 it will not buy.
    pub value: Credits,
    pub purpose: Purpose,
    /// It cannot be picked up while an enemy of this type is in its quadrant.
    pub locked_by: Option<EnemyId>,
}

/// What an item is for.
#[derive(Clone, Debug)]
pub enum Purpose {
    /// Used up as it comes aboard.
    Supply(Reward),
    Refit(Refit),
    Tool {
        might: Count,
    },
    /// Anything else that is carried, and the supplies that can be made of it.
    Material(Option<Reward>),
}

/// What comes aboard at one time. A mishap has negative amounts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    pub energy: Energy,
    pub hull: Hull,
    pub probes: Count,
    pub credits: Credits,
    pub experience: Count,
    pub days: Days,
    pub repair: bool,
    /// How many quadrants are charted.
    pub chart: Count,
    pub gives: Vec<ItemId>,
}

impl Item {
    /// Whether a second one would be of no use.
    pub fn is_unique(&self) -> bool {
        matches!(self.purpose, Purpose::Refit(_) | Purpose::Tool { .. })
    }

    pub fn is_refit(&self) -> bool {
        matches!(self.purpose, Purpose::Refit(_))
    }

    pub fn makes(&self) -> Option<&Reward> {
        if let Purpose::Material(makes) = &self.purpose { makes.as_ref() } else { None }
    }
}

impl Reward {
    /// Supplies cannot give items, so that no item can give itself.
    fn read_supplies(table: &Fields) -> Self {
        const EITHER_WAY: Range = -100_000..=100_000;
        Self {
            energy: table.number("energy", EITHER_WAY).unwrap_or_default(),
            hull: table.number("hull", EITHER_WAY).unwrap_or_default(),
            probes: table.number("probes", 0..=99).unwrap_or_default(),
            credits: table.number("credits", EITHER_WAY).unwrap_or_default(),
            experience: table.number("experience", 0..=99).unwrap_or_default(),
            days: table.number("days", 0..=99).unwrap_or_default(),
            repair: table.is_set("repair"),
            chart: table.number("chart", 0..=36).unwrap_or_default(),
            gives: Vec::new(),
        }
    }

    pub(super) fn read(table: &Fields, items: &[&str]) -> Self {
        Self { gives: read_item_list(table, "gives", items), ..Self::read_supplies(table) }
    }
}

/// The supplies in it, as in "400 energy, 1 probe".
impl std::fmt::Display for Reward {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let parts = [
            (self.energy.0, format!("{} energy", self.energy)),
            (self.hull.0, format!("{} hull", self.hull)),
            (self.probes, counted(self.probes, "probe")),
            (self.credits, counted(self.credits, "credit")),
            (self.experience, format!("{} experience", self.experience)),
            (self.days.0, counted(self.days, "day")),
            (self.repair.into(), "all systems mended".into()),
            (self.chart, format!("{} charted", counted(self.chart, "quadrant"))),
        ];
        let given = parts.into_iter().filter(|(amount, _)| *amount != 0).map(|(_, words)| words);
        out.write_str(&given.collect::<Vec<_>>().join(", "))
    }
}

pub(super) fn read_item_list(table: &Fields, key: &'static str, items: &[&str]) -> Vec<ItemId> {
    table.each_of(key, "item", items).into_iter().map(|index| ItemId(index as u8)).collect()
}

pub(super) fn read_items(root: &Fields) -> Vec<Item> {
    let enemies = root.ids("enemy");
    root.catalogue("item", 250).iter().map(|(id, entry)| read_item(id, entry, &enemies)).collect()
}

fn read_item(id: &str, entry: &Fields, enemies: &[&str]) -> Item {
    let supplies = |key| entry.optional_table(key).map(|table| Reward::read_supplies(&table));
    let mut purposes = [
        supplies("supply").map(Purpose::Supply),
        entry.optional_table("refit").map(|table| Purpose::Refit(Refit::read(&table))),
        entry.number("might", 0..=20).map(|might| Purpose::Tool { might }),
        supplies("makes").map(|makes| Purpose::Material(Some(makes))),
    ]
    .into_iter()
    .flatten();
    let purpose = purposes.next().unwrap_or(Purpose::Material(None));
    if purposes.next().is_some() {
        let advice = "Keep one of supply, refit, might and makes.";
        entry.report("", format!("item \"{id}\" has more than one purpose"), advice);
    }
    let price = entry.number("price", AMOUNT);
    let value = entry.number("value", AMOUNT);
    let resale =
        if matches!(purpose, Purpose::Refit(_)) { None } else { price.map(|price| price / 2) };
    Item {
        id: id.into(),
        name: entry.name(id),
        text: entry.prose("text"),
        sprite: entry.raw("sprite").map_or(id.into(), normal_id),
        price: price.or(value.map(|value| value * 2)).unwrap_or(0),
        value: value.or(resale).unwrap_or(0),
        purpose,
        locked_by: entry.one_of("locked_by", "enemy", enemies).map(|index| EnemyId(index as u8)),
    }
}
