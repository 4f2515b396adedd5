//! Runs in words: wares, choices, the chart, events, and the account at the end.

mod account;
mod chart;
mod choices;

pub use account::Account;
pub use chart::{about_passage, about_quadrant, perils, stop_name, ways_on};
pub use choices::{ChoiceWords, QuestionWords, question_lines};

use super::Tone::{Advice, Alert, Bad, Good, Plain, Voice};
use super::{Message, battle};
use crate::content::run::{Boon, Pool};
use crate::model::{Count, Credits, RunEvent, Stock, Ware};
use crate::rules::run::RunView;
use crate::text::counted;

pub fn ware_id(run: RunView<'_>, ware: Ware) -> &str {
    match ware {
        Ware::Weapon(weapon) => &run.tables[weapon].id,
        Ware::Module(module) => &run.rules.modules[module].id,
        Ware::Supply(supply) => &run.rules.supplies[supply].id,
        Ware::Refit(refit) => &run.tables.refits[refit].id,
    }
}

pub fn ware_name(run: RunView<'_>, ware: Ware) -> &str {
    match ware {
        Ware::Weapon(weapon) => &run.tables[run.as_fitted(weapon)].name,
        Ware::Module(module) => &run.rules.modules[module].name,
        Ware::Supply(supply) => &run.rules.supplies[supply].name,
        Ware::Refit(refit) => &run.tables.refits[refit].name,
    }
}

pub fn ware_text(run: RunView, ware: Ware) -> String {
    match ware {
        Ware::Weapon(weapon) => {
            let weapon = &run.tables[run.as_fitted(weapon)];
            format!("{} {} energy.", battle::weapon_text(run.tables, weapon), weapon.energy)
        }
        Ware::Module(module) => run.rules.modules[module].text.clone(),
        Ware::Refit(refit) => run.tables.refits[refit].text.clone(),
        Ware::Supply(supply) => format!("{}.", boon(run.rules.supplies[supply].gives, 1)),
    }
}

/// What makes a galaxy, counted from 1, harder than the first, in sentences to add.
fn hardening(run: RunView, leg: usize) -> String {
    let Some(leg) = leg.checked_sub(1).and_then(|index| run.rules.legs.get(index)) else {
        return String::new();
    };
    let veterans =
        format!(" Battles here open with veterans, who have {} more hull.", leg.veterans);
    let traits = format!(" Battles here open with {} with a trait.", counted(leg.traits, "enemy"));
    let sentences = [(leg.veterans > 0, veterans), (leg.traits > 0, traits)];
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}

fn stock_change(stock: Stock, amount: Count) -> String {
    let sign = if amount < 0 { '-' } else { '+' };
    let size = amount.abs();
    match stock {
        Stock::FullHull => format!("{sign}{size} to full hull"),
        Stock::Hull | Stock::Shields | Stock::Energy | Stock::Resolve => {
            format!("{sign}{size} {}", stock.id())
        }
        Stock::Credits => format!("{sign}{}", counted(size, "credit")),
        Stock::Probes => format!("{sign}{}", counted(size, "probe")),
        Stock::Parts => format!("{sign}{}", counted(size, "part")),
        Stock::Bays => format!("{sign}{}", counted(size, "module slot")),
        Stock::Days => format!("{sign}{}", counted(size, "day")),
    }
}

/// As in "5 credits and 1 part".
pub fn pay(credits: Credits, parts: Count) -> String {
    let amounts = [(credits, "credit"), (parts, "part")].into_iter().filter(|it| it.0 > 0);
    Vec::from_iter(amounts.map(|(amount, noun)| counted(amount, noun))).join(" and ")
}

/// What the run counts besides the ship, as far as its rules have a use for it.
pub fn stores(run: RunView) -> impl Iterator<Item = Stock> {
    let parts = (run.rules.parts.win > 0).then_some(Stock::Parts);
    let probes = run.rules.has_fog().then_some(Stock::Probes);
    [Stock::Resolve, Stock::Credits].into_iter().chain(parts).chain(probes).chain([Stock::Days])
}

pub fn prize_name(pick: Pool) -> &'static str {
    match pick {
        Pool::Weapon => "a weapon",
        Pool::Module => "a module",
        Pool::Rare => "a rare module",
        Pool::Relic => "a relic",
        Pool::Supply => "supplies",
    }
}

/// As in "+2 hull, a module". With a `sign` of -1 it is told as a cost.
pub fn boon(boon: Boon, sign: Count) -> String {
    let amounts = boon.amounts().map(|(stock, amount)| stock_change(stock, sign * amount));
    let others =
        boon.chart.then_some("the whole chart").into_iter().chain(boon.pick.map(prize_name));
    let parts: Vec<String> = amounts.chain(others.map(str::to_owned)).collect();
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

/// The flagship, and every rule in force that is not the ship's own.
pub fn mission(run: RunView) -> Vec<Message> {
    let flagship = run.flagship();
    let name = &run.tables[flagship.unit].name;
    let mut lines = vec![Plain.says(format!("Destroy the {name}. {}", flagship.text))];
    lines.extend(run.theatre().map(|it| Plain.says(format!("{}. {}", it.name, it.text))));
    lines.extend(perils(run).into_iter().map(|line| Bad.says(line)));
    let hardships = run.twist().into_iter().chain(run.hardships());
    lines.extend(hardships.map(|it| Bad.says(format!("{}: {}", it.name, it.text))));
    lines
}

pub(super) fn tell(run: RunView, event: &RunEvent) -> Option<Message> {
    let hunter = || run.hunter().map(|(hunter, _)| &run.tables[hunter.unit].name);
    Some(match *event {
        RunEvent::GalaxyEntered { leg } => {
            let theatre = run.theatre()?;
            Plain.says(format!(
                "Galaxy {leg} of {}: {}.{}",
                run.rules.legs.len(),
                theatre.name,
                hardening(run, leg)
            ))
        }
        RunEvent::Travelled { to, by_wormhole: true, .. } => {
            Plain.says(format!("The wormhole drops us at {to}."))
        }
        RunEvent::Travelled { to, energy, .. } => {
            Plain.says(format!("Jumped to {to} for {energy} energy."))
        }
        RunEvent::FrontAdvanced { column } => Bad.says(format!("The front takes column {column}.")),
        RunEvent::Charted { charted, .. } => {
            Plain.says(format!("{} charted.", counted(charted, "quadrant")))
        }
        RunEvent::StockChanged { stock, amount } => {
            if amount < 0 { Bad } else { Good }.says(format!("{}.", stock_change(stock, amount)))
        }
        RunEvent::Fitted { ware: ware @ Ware::Supply(_) } => {
            Good.says(format!("{}.", ware_name(run, ware)))
        }
        RunEvent::Fitted { ware: Ware::Refit(refit) } => {
            let refit = &run.tables.refits[refit];
            Good.says(format!(
                "{} refitted: {}.",
                run.tables[refit.weapon].name,
                refit.name.to_lowercase()
            ))
        }
        RunEvent::Fitted { ware } => Good.says(format!("Aboard: {}.", ware_name(run, ware))),
        RunEvent::Removed { ware: Ware::Weapon(weapon) } => {
            Bad.says(format!("Given up: {}.", run.tables[weapon].name))
        }
        RunEvent::Removed { ware } => Bad.says(format!("Given up: {}.", ware_name(run, ware))),
        RunEvent::LayUp => Plain.says("We lie still for a day, and everything aboard works."),
        RunEvent::HunterAppeared { at } => Alert.says(format!(
            "The {} is hunting us, from {at}. A sun or a station that it follows us into hurts it.",
            hunter()?
        )),
        RunEvent::HunterMoved { to, .. } => Plain.says(format!("The {} moves to {to}.", hunter()?)),
        RunEvent::HunterLured { at, damage } => Good.says(format!(
            "The {} blunders into {at}: it takes {damage}, and loses a day.",
            hunter()?
        )),
        RunEvent::SiegeBegan { at, days } => Alert.says(format!(
            "The station at {at} is under siege, and can hold for {}.",
            counted(days, "day")
        )),
        RunEvent::StationFell { at } => Alert.says(format!("The station at {at} has fallen.")),
        RunEvent::TraitMet { unit } => {
            let (_, index) = run.tables[unit].origin?;
            let known = &run.tables.traits[index];
            Advice.says(format!(
                "New: {} ({}). {}",
                run.tables[unit].name.to_lowercase(),
                known.sign,
                known.text
            ))
        }
        RunEvent::Left => Plain.says("We move on."),
        RunEvent::Remarked { ref text } => Voice.says(text),
        // Each face shows the choices in its own way.
        RunEvent::Offered => return None,
    })
}
