//! What the reports say in a battle or a run, where the classic ones do not apply.

use super::Tone::{Advice, Alert, Good, Plain, Voice};
use super::{Message, Preview, battle, run};
use crate::content::battle::Extra;
use crate::model::{BattleEvent, Command, Event, Outcome, Stock, Verdict};
use crate::rules::{Directive, Quote, Stage, View};
use crate::text::counted;

const INDIRECT: &str = " Those are by collision, by terrain or by their own fire.";

pub fn status(view: View) -> String {
    let ship = view.ship;
    let stores = view.run().map(|run| {
        let amount = |stock| run.amount(stock);
        format!(
            ", resolve {}, credits {}, probes {}, days {}",
            amount(Stock::Resolve),
            amount(Stock::Credits),
            amount(Stock::Probes),
            amount(Stock::Days)
        )
    });
    let stores = stores.unwrap_or_default();
    format!(
        "Hull {} of {}, shields {}, energy {}{stores}.",
        ship.hull, ship.specs.hull, ship.shields, ship.energy
    )
}

/// The goal, and any rule that is particular to this place.
pub fn mission(view: View) -> Vec<Message> {
    let mut lines = view.run().map(run::mission).unwrap_or_default();
    if let Some(fight) = view.fight() {
        let theatre =
            fight.battle.theatre.filter(|_| lines.is_empty()).map(|it| &fight.tables.theatres[it]);
        lines.extend(
            theatre.map(|theatre| Voice.says(format!("{}. {}", theatre.name, theatre.text))),
        );
        let rounds = counted(fight.battle.rounds, "round");
        lines.push(
            Plain.says(format!("{}. The battle lasts {rounds} at most.", battle::goal(fight))),
        );
        lines.extend(fight.battle.extra.map(|extra| {
            let pay =
                view.run().map_or("points".into(), |it| counted(it.rules.pay.extra, "credit"));
            let meaning = if extra == Extra::Sly { INDIRECT } else { "" };
            Plain.says(format!(
                "Extra, for {pay}: {}.{meaning}",
                battle::extra(extra).to_lowercase()
            ))
        }));
    }
    lines
}

/// The weapons and modules aboard.
pub fn cargo(view: View) -> Vec<Message> {
    if let Some(progress) = view.run() {
        let line = |ware| {
            Plain.says(format!(
                "{}: {}",
                run::ware_name(progress, ware),
                run::ware_text(progress, ware)
            ))
        };
        return progress.loadout().map(line).collect();
    }
    let Some(fight) = view.last_fight() else { return Vec::new() };
    let weapons = fight.slots().map(|slot| fight.weapon(slot));
    weapons
        .map(|it| {
            Plain.says(format!(
                "{} ({}): {}",
                it.name,
                it.id,
                battle::weapon_text(fight.tables, it)
            ))
        })
        .collect()
}

/// All that the screen would show of the moment.
pub fn situation(view: View) -> Vec<Message> {
    match (view.stage(), view.fight(), view.run()) {
        (Stage::Battle, Some(fight), _) => battle::situation(fight),
        (Stage::Choice, _, Some(progress)) => run::question_lines(progress),
        (Stage::Chart, _, Some(progress)) => run::ways_on(progress),
        _ => Vec::new(),
    }
}

/// Why it ended.
pub fn cause(view: View) -> &'static str {
    let verdict =
        view.last_fight().and_then(|fight| Some(battle::verdict(fight, fight.battle.verdict?)));
    match (view.outcome(), view.run()) {
        (Some(Outcome::Quit), _) => "The simulation is ended.",
        (Some(Outcome::Won), Some(_)) => "Victory! The flagship is destroyed.",
        (Some(Outcome::StationLost), Some(_)) => {
            "Defeat. Too many wards are lost, and the worlds pay up."
        }
        (Some(Outcome::OutOfDays), Some(_)) => "Defeat. The flagship has outlasted us.",
        _ => verdict.unwrap_or("The battle is over."),
    }
}

/// Tells a stretch of battle events, and how the battle began or ended if it did.
pub(super) fn tell_battle(view: View, events: &[Event]) -> Vec<Message> {
    let Some(fight) = view.last_fight() else { return Vec::new() };
    let of_battle =
        |event: &Event| if let Event::Battle(event) = event { Some(*event) } else { None };
    let events: Vec<BattleEvent> = events.iter().filter_map(of_battle).collect();
    let mut messages = battle::tell(fight.tables, &events);
    match events.last() {
        Some(BattleEvent::BattleBegan) => {
            messages.push(Alert.says(format!("RED ALERT. {}.", battle::goal(fight))))
        }
        Some(&BattleEvent::BattleEnded { verdict })
            if view.run().is_some() && view.outcome().is_none() =>
        {
            messages.push(
                if verdict == Verdict::Won { Good } else { Alert }
                    .says(battle::verdict(fight, verdict)),
            );
        }
        _ => {}
    }
    messages
}

/// `None` for an order that means the same in every mode.
pub(super) fn preview(view: View, order: &Command, quote: &Quote) -> Option<Preview> {
    let deed = match (view.directive(order).ok()??, view.fight(), view.run()) {
        (Directive::Deed(deed), Some(fight), _) => battle::preview(fight, deed),
        (Directive::Undo, ..) => "Take back the last manoeuvre or shot.".into(),
        (Directive::End, ..) => "End the round.".into(),
        (Directive::Restart, ..) => "Begin this battle again.".into(),
        (Directive::JumpOut, Some(fight), _) => {
            let resolve = fight.battle.cost_in_resolve(&fight.battle.board, Verdict::JumpedOut);
            format!("Take this round's fire and jump out, for {resolve} resolve and no prize.")
        }
        (Directive::Go(to, energy), _, Some(progress)) => {
            format!(
                "Jump to {to}: {energy} energy, 1 day. {}",
                run::about_quadrant(progress, to).join(" ")
            )
        }
        (Directive::Probe(around), ..) => {
            format!("Probe around quadrant {around}. It takes no time.")
        }
        (Directive::Answer(pick), _, Some(progress)) => {
            run::ChoiceWords::of(progress, pick).to_string()
        }
        _ => return None,
    };
    let outlook =
        quote.forecast.map(|it| format!("When the round ends: {}.", battle::forecast(&it)));
    Some(Preview {
        deed,
        outlook: outlook.unwrap_or_default(),
        warning: danger(view, order, quote).map(str::to_owned),
    })
}

/// Why an order should be asked about before it is given.
pub fn danger(view: View, order: &Command, quote: &Quote) -> Option<&'static str> {
    let fight = view.fight()?;
    let forecast = quote.forecast.filter(|_| matches!(order, Command::End | Command::Leave))?;
    let resolve = view.run().map(|run| run.amount(Stock::Resolve));
    let is_flagship = fight.battle.goal == crate::content::battle::Goal::Slay;
    let board = &fight.outlook(&fight.battle.board, None).ended;
    let cost = fight.battle.cost_in_resolve(board, forecast.verdict.unwrap_or(Verdict::Won));
    match forecast.verdict {
        Some(Verdict::ShipLost) if fight.can_survive(fight.battle.opening_board()) => {
            Some("This destroys the ship, and there is a way to live through the round.")
        }
        Some(Verdict::ShipLost) => None,
        _ if resolve.is_some_and(|resolve| cost >= resolve) && !is_flagship => {
            Some("This spends the last of the worlds' resolve, and loses the run.")
        }
        Some(Verdict::JumpedOut) => Some("This abandons the battle."),
        Some(Verdict::Won) | None => None,
        Some(_) => Some("This loses the battle."),
    }
}

/// What to enter once a set battle is won with room to do better.
pub(super) fn second_try(view: View) -> Option<Message> {
    let is_flawed = !view.last_fight()?.battle.board.toll.is_flawless();
    (is_flawed && view.is_set_battle())
        .then(|| Advice.says("It can be done with no harm at all: retry begins it again."))
}
