//! What a planet offers in a run: one scene, whose choices show their stakes.

use super::Boon;
use crate::content::fields::Fields;
use crate::model::{Count, Percent, Ware, WeaponId};
use crate::text::normal_id;

const MOST_CHOICES: usize = 5;

#[derive(Clone, Debug)]
pub struct Landing {
    pub id: String,
    pub title: String,
    pub text: String,
    pub sprite: String,
    pub choices: Vec<LandingChoice>,
}

#[derive(Clone, Debug)]
pub struct LandingChoice {
    pub text: String,
    /// It is open only to a ship that has one of these.
    pub needs: Vec<Ware>,
    /// Paid first. A choice that cannot be paid for is closed.
    pub cost: Boon,
    pub chance: Option<Percent>,
    /// An index into the scenario's sites. The reward is for finishing it.
    pub site: Option<usize>,
    pub result: String,
    pub reward: Boon,
    pub failure: String,
    pub penalty: Boon,
    /// What comes of it, unless it fails.
    pub later: Option<Consequence>,
}

#[derive(Clone, Debug)]
pub struct Consequence {
    /// How many jumps later.
    pub jumps: Count,
    pub text: String,
    pub gives: Boon,
}

impl Landing {
    pub(super) fn read(id: &str, entry: &Fields, root: &Fields) -> Self {
        let choices = entry.tables("choice");
        if !(1..=MOST_CHOICES).contains(&choices.len()) {
            let cause = format!("landing \"{id}\" needs from 1 to {MOST_CHOICES} choices");
            entry.report("choice", cause, format!("Write each as [[landing.{id}.choice]]."));
        }
        Self {
            id: id.into(),
            title: entry.line("title").unwrap_or_else(|| entry.name(id)),
            text: entry.prose("text"),
            sprite: entry.raw("sprite").map_or("ocean".into(), normal_id),
            choices: choices.iter().map(|choice| read_choice(choice, root)).collect(),
        }
    }
}

fn read_needs(entry: &Fields, root: &Fields) -> Vec<Ware> {
    let weapons = root.ids("weapon");
    let known = [weapons.as_slice(), &root.ids("module")].concat();
    let ware = |index: usize| match index.checked_sub(weapons.len()) {
        Some(module) => Ware::Module(module),
        None => Ware::Weapon(WeaponId(index as u16)),
    };
    entry.each_of("needs", "weapon or module", &known).into_iter().map(ware).collect()
}

fn read_choice(entry: &Fields, root: &Fields) -> LandingChoice {
    let boon = |key| Boon::read(&entry.table(key));
    let choice = LandingChoice {
        text: entry.require("text").line("text").unwrap_or_default(),
        needs: read_needs(entry, root),
        cost: boon("cost"),
        chance: entry.number("chance", 1..=99),
        site: entry.one_of("site", "site", &root.ids("site")),
        result: entry.prose("result"),
        reward: boon("reward"),
        failure: entry.prose("failure"),
        penalty: boon("penalty"),
        later: entry.optional_table("later").map(|table| Consequence {
            jumps: table.needed("jumps", 1..=20),
            text: table.prose("text"),
            gives: Boon::read(&table.require("gives").table("gives")),
        }),
    };
    if choice.cost.amounts().any(|(_, amount)| amount < 0)
        || choice.cost.pick.is_some()
        || choice.cost.chart
    {
        entry.report("cost", "a cost is amounts above 0", "Write it as in cost = { credits = 10 }");
    }
    if choice.chance.is_none() && (choice.penalty != Boon::default() || !choice.failure.is_empty())
    {
        entry.report(
            "penalty",
            "a choice with no \"chance\" cannot fail",
            "Add one, as in chance = 60",
        );
    }
    choice
}
