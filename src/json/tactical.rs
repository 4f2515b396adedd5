//! What battles and runs add to the JSON protocol.

use serde_json::{Value, json};

use crate::content::battle::Role;
use crate::model::{BattleEvent, Cause, Coord, RunEvent, Stock};
use crate::rules::View;
use crate::rules::battle::{Fight, Forecast, Unit};
use crate::rules::run::{Choice, Pick, Progress, Question, Stop};
use crate::words::battle;
use crate::words::run::{ChoiceWords, QuestionWords, ware_id};

/// Puts the battle's things and the run's chart in place of the classic galaxy's.
pub fn add_to_view(view: View, fields: &mut Value) {
    fields["objects"] = json!([]);
    fields["chart"] = json!([]);
    if let Some(fight) = view.shown_fight() {
        let board = &fight.battle.board;
        let things = board.units().filter(|&(at, _)| at != board.ship);
        fields["objects"] = things.map(|(at, unit)| object(fight, at, unit)).collect();
    }
    if let Some(fight) = view.fight() {
        fields["battle"] = battle_json(fight);
    }
    if let Some(progress) = view.run() {
        add_run(progress, fields);
    }
}

fn object(fight: Fight, at: Coord, unit: &Unit) -> Value {
    let kind = &fight.tables[unit.kind];
    let mut object = json!({"kind": kind.id, "at": at, "role": kind.role.id()});
    if kind.can_be_hurt() {
        object["hull"] = unit.hull.into();
        object["barrier"] = unit.has_barrier.into();
        object["guarded"] = fight.is_guarded(&fight.battle.board, at).into();
        object["subject"] = unit.is_subject.into();
    }
    object
}

fn battle_json(fight: Fight) -> Value {
    let tables = fight.tables;
    let battle = fight.battle;
    let board = &battle.board;
    let weapons = fight.slots().map(|slot| {
        json!({
            "id": fight.weapon(slot).id,
            "energy": fight.cost(board, slot),
            "ready": fight.check_firing(board, slot).is_ok(),
            "text": battle::weapon_text(tables, fight.weapon(slot)),
        })
    });
    let attacks = fight.threats().map(|threat| {
        let weapon = &tables[threat.weapon];
        json!({"from": threat.from, "strikes": threat.strikes, "damage": weapon.damage(), "weapon": weapon.id})
    });
    let wards = board.units().filter(|(_, unit)| tables[unit.kind].role == Role::Ward);
    let wards =
        wards.map(|(at, unit)| json!({"at": at, "hull": unit.hull, "kind": tables[unit.kind].id}));
    let arrivals =
        battle.arrivals.iter().map(|it| json!({"at": it.at, "kind": tables[it.unit].id}));
    json!({
        "round": battle.round,
        "rounds": battle.rounds,
        "goal": battle.goal.id(),
        "extra": battle.extra.map(|extra| extra.id()),
        "can_move": fight.check_moving(board).is_ok(),
        "shots": fight.shots_left(board),
        "weapons": weapons.collect::<Value>(),
        "attacks": attacks.collect::<Value>(),
        "wards": wards.collect::<Value>(),
        "arrivals": arrivals.collect::<Value>(),
        "nebulae": board.nebulae,
        "exits": battle.exits,
    })
}

fn add_run(progress: Progress, fields: &mut Value) {
    let run = progress.run;
    fields["loadout"] = progress.loadout().map(|ware| ware_id(progress, ware)).collect();
    fields["run"] = json!({
        "class": progress.class().id,
        "rank": run.rank,
        "flagship": progress.flagship().id,
        "twist": progress.twist().map(|twist| &twist.name),
        "galaxy": run.galaxies.len(),
        "theatre": progress.theatre().map(|theatre| &theatre.id),
        "resolve": progress.amount(Stock::Resolve),
        "full_hull": progress.most(Stock::Hull),
        "gate": run.gate,
        "overrun": progress.overrun_in(0),
        "overrun_tomorrow": progress.overrun_in(1),
        "stops": run.charted.filter_map(|at| Some(stop(progress, at, run.stop(at)?))).collect::<Value>(),
    });
    let Some(question) = run.question() else { return };
    let kind = match question {
        Question::Galaxy(_) => "gate",
        Question::Prize(_) => "prize",
        Question::Shop(_) => "shop",
        Question::Replace(_) => "replace",
        Question::Landing(_) => "landing",
    };
    let QuestionWords { title, text } = QuestionWords::of(progress, question);
    let choices: Value = progress.choices().iter().map(|it| choice(progress, it)).collect();
    fields["encounter"] = json!({"kind": kind, "title": title, "text": text, "choices": choices});
}

fn choice(progress: Progress, choice: &Choice) -> Value {
    let words = ChoiceWords::of(progress, choice.pick);
    let mut entry = json!({"text": words.label, "detail": words.detail, "chance": null, "open": choice.obstacle.is_none()});
    match choice.pick {
        Pick::Take(ware) | Pick::GiveUp(ware) => entry["id"] = json!(ware_id(progress, ware)),
        Pick::Buy(ware, price) => {
            entry["id"] = json!(ware_id(progress, ware));
            entry["price"] = price.into();
        }
        Pick::Galaxy(theatre) => entry["id"] = json!(progress.tables.theatres[theatre].id),
        Pick::Land(landing, index) => {
            entry["chance"] = json!(progress.rules.landings[landing].choices[index].chance)
        }
        Pick::Pass(_) => {}
    }
    entry
}

fn stop(progress: Progress, at: Coord, stop: Stop) -> Value {
    let mut entry = json!({"at": at, "kind": stop.id()});
    match stop {
        Stop::Battle(engagement) => {
            let wares = progress.wares_at(at);
            entry["goal"] = engagement.goal.id().into();
            entry["prize"] = wares.into_iter().map(|ware| ware_id(progress, ware)).collect();
        }
        Stop::Wormhole(to) => entry["to"] = json!(to),
        Stop::Empty | Stop::Station | Stop::Planet | Stop::Sun => {}
    }
    entry
}

pub fn forecast(forecast: &Forecast) -> Value {
    json!({
        "hull_lost": forecast.hull_lost,
        "ward_damage": forecast.ward_damage,
        "enemy_damage": forecast.enemy_damage,
        "kills": forecast.kills,
        "wards_lost": forecast.wards_lost,
        "verdict": forecast.verdict,
    })
}

/// Table indices become ids.
pub fn battle_event(view: View, event: &BattleEvent) -> Option<Value> {
    let tables = view.rules.arsenal.as_ref()?;
    let mut value = serde_json::to_value(event).ok()?;
    for (key, field) in value.as_object_mut()? {
        let Some(index) = field.as_u64().map(|index| index as usize) else { continue };
        *field = match key.as_str() {
            "unit" | "other" | "enemy" => json!(tables.units.get(index)?.id),
            "weapon" => json!(tables.weapons.get(index)?.id),
            _ => continue,
        };
    }
    if let Some(cause) = event.cause() {
        let is_ours =
            matches!(*event, BattleEvent::Damaged { unit, .. } if tables[unit].role != Role::Enemy);
        value["by"] = json!(match cause {
            Cause::Weapon(weapon) => &tables[weapon].id,
            Cause::Collision => "collision",
            Cause::Enemy if is_ours => "enemy",
            Cause::Enemy => "friendly_fire",
            Cause::Terrain => "terrain",
        });
    }
    Some(value)
}

pub fn run_event(view: View, event: &RunEvent) -> Option<Value> {
    let mut value = serde_json::to_value(event).ok()?;
    if let RunEvent::Fitted { ware } | RunEvent::Removed { ware } = *event {
        value["id"] = json!(ware_id(view.run()?, ware));
    }
    Some(value)
}
