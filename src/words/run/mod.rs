//! Runs in words: wares, choices, the chart, events, and the account at the end.

mod account;
mod chart;
mod choices;

pub use account::Account;
pub use chart::{about_quadrant, stop_name, ways_on};
pub use choices::{ChoiceWords, QuestionWords, question_lines};

use super::Tone::{Bad, Good, Plain, Voice};
use super::{Message, battle};
use crate::content::run::{Boon, Pool};
use crate::model::{Count, RunEvent, Stock, Ware};
use crate::rules::run::RunView;
use crate::text::counted;

pub fn ware_id(run: RunView<'_>, ware: Ware) -> &str {
    match ware {
        Ware::Weapon(weapon) => &run.tables[weapon].id,
        Ware::Module(module) => &run.rules.modules[module].id,
        Ware::Supply(supply) => &run.rules.supplies[supply].id,
    }
}

pub fn ware_name(run: RunView<'_>, ware: Ware) -> &str {
    match ware {
        Ware::Weapon(weapon) => &run.tables[weapon].name,
        Ware::Module(module) => &run.rules.modules[module].name,
        Ware::Supply(supply) => &run.rules.supplies[supply].name,
    }
}

pub fn ware_text(run: RunView, ware: Ware) -> String {
    match ware {
        Ware::Weapon(weapon) => {
            let weapon = &run.tables[weapon];
            format!("{} {} energy.", battle::weapon_text(run.tables, weapon), weapon.energy)
        }
        Ware::Module(module) => run.rules.modules[module].text.clone(),
        Ware::Supply(supply) => format!("{}.", boon(run.rules.supplies[supply].gives, 1)),
    }
}

/// A sentence to add, for a galaxy counted from 1.
fn veterans(run: RunView, leg: usize) -> Option<String> {
    let more = run.rules.legs.get(leg.checked_sub(1)?)?.veterans;
    (more > 0).then(|| format!(" Battles here open with veterans, who have {more} more hull."))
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
        Stock::Bays => format!("{sign}{}", counted(size, "module slot")),
        Stock::Days => format!("{sign}{}", counted(size, "day")),
    }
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
    let hardships = run.twist().into_iter().chain(run.hardships());
    lines.extend(hardships.map(|it| Bad.says(format!("{}: {}", it.name, it.text))));
    lines
}

pub(super) fn tell(run: RunView, event: &RunEvent) -> Option<Message> {
    Some(match *event {
        RunEvent::GalaxyEntered { leg } => {
            let theatre = run.theatre()?;
            Plain.says(format!(
                "Galaxy {leg} of {}: {}.{}",
                run.rules.legs.len(),
                theatre.name,
                veterans(run, run.state.galaxies.len()).unwrap_or_default()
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
        RunEvent::Fitted { ware } => Good.says(format!("Aboard: {}.", ware_name(run, ware))),
        RunEvent::Removed { ware } => Bad.says(format!("Given up: {}.", ware_name(run, ware))),
        RunEvent::Remarked { ref text } => Voice.says(text),
        // Each face shows the choices in its own way.
        RunEvent::Offered => return None,
    })
}
