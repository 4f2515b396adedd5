//! What a planet offers in a run: one scene, whose choices show their stakes.

use super::Boon;
use crate::content::fields::Fields;
use crate::model::Percent;
use crate::text::normal_id;

const MOST_CHOICES: usize = 5;

#[derive(Clone, Debug)]
pub struct Landing {
    pub title: String,
    pub text: String,
    pub sprite: String,
    pub choices: Vec<LandingChoice>,
}

#[derive(Clone, Debug)]
pub struct LandingChoice {
    pub text: String,
    /// Paid first. A choice that cannot be paid for is closed.
    pub cost: Boon,
    pub chance: Option<Percent>,
    /// An index into the scenario's sites. The reward is for finishing it.
    pub site: Option<usize>,
    pub result: String,
    pub reward: Boon,
    pub failure: String,
    pub penalty: Boon,
}

impl Landing {
    pub(super) fn read(id: &str, entry: &Fields, root: &Fields) -> Self {
        let sites = root.ids("site");
        let choices = entry.tables("choice");
        if !(1..=MOST_CHOICES).contains(&choices.len()) {
            let cause = format!("landing \"{id}\" needs from 1 to {MOST_CHOICES} choices");
            entry.report("choice", cause, format!("Write each as [[landing.{id}.choice]]."));
        }
        Self {
            title: entry.line("title").unwrap_or_else(|| entry.name(id)),
            text: entry.prose("text"),
            sprite: entry.raw("sprite").map_or("ocean".into(), normal_id),
            choices: choices.iter().map(|choice| read_choice(choice, &sites)).collect(),
        }
    }
}

fn read_choice(entry: &Fields, sites: &[&str]) -> LandingChoice {
    let boon = |key| Boon::read(&entry.table(key));
    let choice = LandingChoice {
        text: entry.require("text").line("text").unwrap_or_default(),
        cost: boon("cost"),
        chance: entry.number("chance", 1..=99),
        site: entry.one_of("site", "site", sites),
        result: entry.prose("result"),
        reward: boon("reward"),
        failure: entry.prose("failure"),
        penalty: boon("penalty"),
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
