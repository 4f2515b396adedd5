//! What a run's prizes, shops and planets hand out.

use serde::Serialize;

use crate::content::battle::{Perks, choice};
use crate::content::fields::Fields;
use crate::model::{Count, Credits, Stock};

/// A change to the rules that takes up one of the ship's few slots.
#[derive(Clone, Debug)]
pub struct Module {
    pub id: String,
    pub name: String,
    pub text: String,
    pub perks: Perks,
    pub price: Credits,
    pub grade: Pool,
}

/// Something that is used up as it comes aboard.
#[derive(Clone, Debug)]
pub struct Supply {
    pub id: String,
    pub name: String,
    pub gives: Boon,
    /// With neither price, it is a prize.
    pub price: Option<Credits>,
    /// Its price among the refits, in place of that.
    pub parts: Option<Count>,
}

/// What a choice of one from three is made among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    Weapon,
    Module,
    /// Modules that only elites, gates and shops have.
    Rare,
    /// Modules that only planets have.
    Relic,
    Supply,
}

const GRADES: [(&str, Pool); 3] =
    [("common", Pool::Module), ("rare", Pool::Rare), ("relic", Pool::Relic)];

const PICKS: [(&str, Pool); 5] = [
    ("weapon", Pool::Weapon),
    ("module", Pool::Module),
    ("rare", Pool::Rare),
    ("relic", Pool::Relic),
    ("supply", Pool::Supply),
];

/// The closed set of things that can be given to a run, or taken from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boon {
    amounts: [Count; Stock::ALL.len()],
    /// Whether the whole galaxy is charted.
    pub chart: bool,
    pub pick: Option<Pool>,
}

impl Boon {
    pub(super) fn read(table: &Fields) -> Self {
        Self {
            amounts: Stock::ALL.map(|stock| table.number(stock.id(), -99..=99).unwrap_or(0)),
            chart: table.is_set("chart"),
            pick: choice(table, "pick", PICKS),
        }
    }

    pub fn of(self, stock: Stock) -> Count {
        self.amounts[stock as usize]
    }

    /// With no amount above `most`.
    pub fn within(self, most: impl Fn(Stock) -> Count) -> Self {
        Self { amounts: Stock::ALL.map(|stock| self.of(stock).min(most(stock))), ..self }
    }

    /// Those that are not 0.
    pub fn amounts(self) -> impl Iterator<Item = (Stock, Count)> {
        Stock::ALL.into_iter().zip(self.amounts).filter(|&(_, amount)| amount != 0)
    }
}

impl Module {
    pub fn grade_id(&self) -> &'static str {
        GRADES.iter().find(|(_, grade)| *grade == self.grade).unwrap_or(&GRADES[0]).0
    }

    pub(super) fn read(id: &str, entry: &Fields) -> Self {
        let perks = Perks::read(entry);
        if perks == Perks::NONE && entry.reader.is_clean() {
            let cause = format!("module \"{id}\" changes nothing");
            entry.report("perks", cause, "Give it a perk, as in perks = { impact = 1 }");
        }
        Self {
            id: id.into(),
            name: entry.name(id),
            text: entry.prose("text"),
            perks,
            price: entry.number("price", 0..=999).unwrap_or(30),
            grade: choice(entry, "grade", GRADES).unwrap_or(Pool::Module),
        }
    }
}

impl Supply {
    pub(super) fn read(id: &str, entry: &Fields) -> Self {
        let gives = Boon::read(&entry.require("gives").table("gives"));
        if gives.pick.is_some() {
            entry.report("gives", "a supply cannot give a pick", "Give amounts alone.");
        }
        let (price, parts) = (entry.number("price", 1..=999), entry.number("parts", 1..=20));
        Self { id: id.into(), name: entry.name(id), gives, price, parts }
    }
}
