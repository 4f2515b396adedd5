//! What the reports say in a battle or a run.

use super::Tone::{Advice, Alert, Good, Plain, Voice};
use super::{Message, Preview, battle, run};
use crate::content::battle::{Arsenal, Extra};
use crate::model::{BattleEvent, Event, Order, Outcome, Verdict, Ware};
use crate::rules::battle::{BattleOrder, BattleView, Kit};
use crate::rules::run::{RunOrder, RunView};
use crate::rules::{Meaning, Quote, Stage, View};
use crate::text::{capitalised, counted};

const INDIRECT: &str = " Those are by collision, by terrain or by their own fire.";

fn gauges(kit: &Kit) -> String {
    format!(
        "Hull {} of {}, shields {}, energy {}",
        kit.hull, kit.full_hull, kit.shields, kit.energy
    )
}

pub(super) fn battle_status(battle: BattleView) -> String {
    gauges(&battle.state.kit_now()) + "."
}

pub(super) fn run_status(run: RunView) -> String {
    let stores = run::stores(run).map(|stock| format!("{} {}", stock.id(), run.amount(stock)));
    let kit = run.kit_now();
    let broken = battle::outages(run.tables, &kit, kit.outages);
    format!("{}, {}.", gauges(&kit), Vec::from_iter(stores.chain(broken)).join(", "))
}

pub(super) fn damage(tables: &Arsenal, kit: &Kit) -> Vec<Message> {
    let hull = Plain.says(format!("Hull {} of {}.", kit.hull, kit.full_hull));
    let broken =
        battle::outages(tables, kit, kit.outages).map(|it| Alert.says(capitalised(&it) + "."));
    vec![hull, broken.unwrap_or_else(|| Good.says("All systems are working."))]
}

/// The goal, and any rule that is particular to this place.
pub(super) fn mission(view: View) -> Vec<Message> {
    let mut lines = view.run().map(run::mission).unwrap_or_default();
    if let Some(battle) = view.battle() {
        let theatre =
            battle.state.theatre.filter(|_| lines.is_empty()).map(|it| &battle.tables.theatres[it]);
        lines.extend(
            theatre.map(|theatre| Voice.says(format!("{}. {}", theatre.name, theatre.text))),
        );
        let length = match battle.state.clean_kills {
            Some(_) => "There is one round to do it in".into(),
            None => format!("The battle lasts {} at most", counted(battle.state.rounds, "round")),
        };
        lines.push(Plain.says(format!("{}. {length}.", battle::goal(battle))));
        lines.extend(battle.state.extra.map(|extra| {
            let pay = view
                .run()
                .map_or("points".into(), |it| run::pay(it.rules.pay.extra, it.rules.parts.extra));
            let meaning = if extra == Extra::Sly { INDIRECT } else { "" };
            Plain.says(format!(
                "Extra, for {pay}: {}.{meaning}",
                battle::extra(extra).to_lowercase()
            ))
        }));
    }
    lines
}

pub(super) fn loadout(run: RunView) -> Vec<Message> {
    let line = |ware| {
        let name = run::ware_name(run, ware);
        Plain.says(format!("{name}: {}", run::ware_text(run, ware)))
    };
    let refits =
        run.workshop().filter(|(ware, _)| matches!(ware, Ware::Refit(_))).map(|(ware, parts)| {
            let name = run::ware_name(run, ware);
            Advice.says(format!(
                "For {}, {name}: {}",
                counted(parts, "part"),
                run::ware_text(run, ware)
            ))
        });
    run.loadout().map(line).chain(refits).collect()
}

pub(super) fn weapons(battle: BattleView) -> Vec<Message> {
    let weapons = battle.slots().map(|slot| battle.weapon(slot));
    weapons
        .map(|it| {
            Plain.says(format!(
                "{} ({}): {}",
                it.name,
                it.id,
                battle::weapon_text(battle.tables, it)
            ))
        })
        .collect()
}

/// All that the screen would show of the moment.
pub fn situation(view: View) -> Vec<Message> {
    match (view.stage(), view.battle(), view.run()) {
        (Stage::Battle, Some(battle), _) => battle::situation(battle),
        (Stage::Choice, _, Some(run)) => run::question_lines(run),
        (Stage::Chart, _, Some(run)) => run::ways_on(run),
        _ => Vec::new(),
    }
}

/// Why it ended.
pub(super) fn cause(view: View) -> &'static str {
    let verdict =
        view.last_battle().and_then(|battle| Some(battle::verdict(battle, battle.state.verdict?)));
    match (view.outcome(), view.run()) {
        (Some(Outcome::Quit), _) => super::report::ENDED,
        (Some(Outcome::Won), Some(_)) => "Victory! The flagship is destroyed.",
        (Some(Outcome::StationLost), Some(_)) => {
            "Defeat. The last resolve is spent, and the worlds pay up."
        }
        (Some(Outcome::OutOfDays), Some(_)) => "Defeat. The flagship has outlasted us.",
        _ => verdict.unwrap_or("The battle is over."),
    }
}

/// Tells a stretch of battle events, and how the battle began or ended if it did.
pub(super) fn tell_battle(view: View, events: &[Event]) -> Vec<Message> {
    let Some(battle) = view.last_battle() else { return Vec::new() };
    let of_battle =
        |event: &Event| if let Event::Battle(event) = event { Some(*event) } else { None };
    let events: Vec<BattleEvent> = events.iter().filter_map(of_battle).collect();
    let mut messages = battle::tell(battle.tables, &events);
    match events.last() {
        Some(BattleEvent::BattleBegan) => {
            messages.push(Alert.says(format!("RED ALERT. {}.", battle::goal(battle))))
        }
        Some(&BattleEvent::BattleEnded { verdict })
            if view.run().is_some() && view.outcome().is_none() =>
        {
            messages.push(
                if verdict == Verdict::Won { Good } else { Alert }
                    .says(battle::verdict(battle, verdict)),
            );
        }
        _ => {}
    }
    messages
}

/// `None` for an order that means the same in every kind of game.
pub(super) fn preview(view: View, order: &Order, quote: &Quote) -> Option<Preview> {
    let meaning = view.understand(order).ok()?;
    let deed = match (meaning.in_battle().zip(view.battle()), meaning, view.run()) {
        (Some((order, battle)), ..) => battle_order(battle, order),
        (_, Meaning::Run(RunOrder::Go(passage)), Some(run)) => {
            let about = run::about_passage(run, passage).join(" ");
            format!("Jump to {}: {} energy, 1 day. {about}", passage.to, passage.energy)
        }
        (_, Meaning::Run(RunOrder::LayUp(passage)), Some(run)) => {
            run::about_passage(run, passage).join(" ")
        }
        (_, Meaning::Run(RunOrder::Probe(around)), _) => {
            format!("Probe around quadrant {around}. It takes no time.")
        }
        (_, Meaning::Run(RunOrder::Answer(pick)), Some(run)) => {
            run::ChoiceWords::of(run, pick).to_string()
        }
        _ => return None,
    };
    let outlook = quote
        .forecast
        .zip(view.battle())
        .map(|(it, battle)| format!("When the round ends: {}.", battle::forecast(battle, &it)));
    Some(Preview {
        deed,
        outlook: outlook.unwrap_or_default(),
        warning: danger(view, order, quote).map(str::to_owned),
    })
}

fn battle_order(battle: BattleView, order: BattleOrder) -> String {
    match order {
        BattleOrder::Deed(deed) => battle::preview(battle, deed),
        BattleOrder::Undo => "Take back the last manoeuvre or shot.".into(),
        BattleOrder::End => "End the round.".into(),
        BattleOrder::Restart => "Begin this battle again.".into(),
        BattleOrder::JumpOut => "Take this round's fire and jump out, with no prize.".into(),
    }
}

/// Why an order should be asked about before it is given.
pub fn danger(view: View, order: &Order, quote: &Quote) -> Option<&'static str> {
    if quote.passage.is_some_and(|passage| passage.lets_station_fall) {
        return Some("This leaves the besieged station to fall, which costs resolve.");
    }
    let battle = view.battle()?;
    let forecast = quote.forecast.filter(|_| matches!(order, Order::End | Order::Leave))?;
    let resolve = battle.state.resolve_left(&battle.state.board, None);
    let is_last_blow = forecast.verdict == Some(Verdict::Won) && !battle.state.has_way_out;
    match forecast.verdict {
        Some(Verdict::ShipLost) if battle.can_survive(battle.state.opening_board()) => {
            Some("This destroys the ship, and there is a way to live through the round.")
        }
        Some(Verdict::ShipLost) => None,
        Some(Verdict::OutOfRounds) if battle.state.clean_kills.is_some() => {
            Some("This does not solve it.")
        }
        _ if resolve == Some(forecast.resolve_lost) && !is_last_blow => {
            Some("This spends the last of the worlds' resolve, and loses the run.")
        }
        Some(Verdict::JumpedOut) => Some("This abandons the battle."),
        Some(Verdict::Won) | None => None,
        Some(_) => Some("This loses the battle."),
    }
}

/// What to enter once a set battle is won with room to do better.
pub(super) fn second_try(view: View) -> Option<Message> {
    let state = view.last_battle()?.state;
    (state.is_set && !state.board.toll.is_flawless())
        .then(|| Advice.says("It can be done with no harm at all: retry begins it again."))
}
