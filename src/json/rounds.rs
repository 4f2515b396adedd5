//! What battles and runs add to the JSON protocol.

use serde_json::{Value, json};

use crate::content::battle::{Arsenal, Role};
use crate::model::{BattleEvent, Cause, Coord, Gear, RunEvent, Stock};
use crate::rules::View;
use crate::rules::battle::{BattleView, Forecast, Kit, Outages, Unit};
use crate::rules::run::{Offer, Passage, Pick, Question, RunView, Stop};
use crate::words::battle;
use crate::words::run::{ChoiceWords, QuestionWords, ware_id};

fn gear_id(tables: &Arsenal, gear: Gear) -> &str {
    match gear {
        Gear::Engines => "engines",
        Gear::Shields => "shields",
        Gear::Weapon(weapon) => &tables[weapon].id,
    }
}

fn outages(tables: &Arsenal, kit: &Kit, outages: Outages) -> Value {
    outages.gear(kit).map(|gear| gear_id(tables, gear)).collect()
}

fn add_ship(tables: &Arsenal, kit: &Kit, fields: &mut Value) {
    fields["knocked_out"] = outages(tables, kit, kit.outages);
    fields["energy"] = kit.energy.into();
    fields["shields"] = kit.shields.into();
    fields["hull"] = kit.hull.into();
}

pub fn add_battle(battle: BattleView, fields: &mut Value) {
    let board = &battle.state.board;
    let things = board.units().filter(|&(at, _)| at != board.ship);
    add_ship(battle.tables, &battle.state.kit_now(), fields);
    fields["sector"] = json!(board.ship);
    fields["enemies_left"] = battle.enemies_left().into();
    fields["objects"] = things.map(|(at, unit)| object(battle, at, unit)).collect();
    if battle.state.verdict.is_none() {
        fields["battle"] = battle_json(battle);
    }
}

fn object(battle: BattleView, at: Coord, unit: &Unit) -> Value {
    let kind = &battle.tables[unit.kind];
    let mut object = json!({"kind": kind.id, "at": at, "role": kind.role.id()});
    if kind.can_be_hurt() {
        object["hull"] = unit.hull.into();
        object["barrier"] = unit.has_barrier.into();
        object["guarded"] = battle.is_guarded(&battle.state.board, at).into();
        object["subject"] = unit.is_subject.into();
    }
    object
}

fn battle_json(battle: BattleView) -> Value {
    let tables = battle.tables;
    let state = battle.state;
    let board = &state.board;
    let weapons = battle.slots().map(|slot| {
        json!({
            "id": battle.weapon(slot).id,
            "energy": battle.cost(board, slot),
            "ready": battle.check_firing(board, slot).is_ok(),
            "text": battle::weapon_text(tables, battle.weapon(slot)),
        })
    });
    let attacks = battle.threats().map(|threat| {
        let gear = threat.gear.map(|gear| gear_id(tables, gear));
        let weapon = &tables[threat.weapon].id;
        json!({"from": threat.from, "strikes": threat.strikes, "damage": threat.damage, "weapon": weapon, "knocks_out": gear})
    });
    let wards = board.units().filter(|(_, unit)| tables[unit.kind].role == Role::Ward);
    let wards =
        wards.map(|(at, unit)| json!({"at": at, "hull": unit.hull, "kind": tables[unit.kind].id}));
    let arrivals = state.arrivals.iter().map(|it| json!({"at": it.at, "kind": tables[it.unit].id}));
    json!({
        "round": state.round,
        "rounds": state.rounds,
        "goal": state.goal.id(),
        "extra": state.extra.map(|extra| extra.id()),
        "can_move": battle.check_moving(board).is_ok(),
        "shots": battle.shots_left(board),
        "weapons": weapons.collect::<Value>(),
        "attacks": attacks.collect::<Value>(),
        "wards": wards.collect::<Value>(),
        "arrivals": arrivals.collect::<Value>(),
        "reserves": state.reserves(),
        "rout": battle.rout(),
        "nebulae": board.nebulae,
        "exits": state.exits,
    })
}

pub fn add_run(run: RunView, fields: &mut Value) {
    let state = run.state;
    match run.battle() {
        Some(battle) => add_battle(battle, fields),
        None => add_ship(run.tables, &run.kit_now(), fields),
    }
    for stock in [Stock::Days, Stock::Probes, Stock::Credits] {
        fields[stock.id()] = run.amount(stock).into();
    }
    fields["quadrant"] = json!(state.at);
    fields["loadout"] = run.loadout().map(|ware| ware_id(run, ware)).collect();
    fields["run"] = json!({
        "class": run.class().id,
        "rank": state.rank,
        "flagship": run.flagship().id,
        "twist": run.twist().map(|twist| &twist.name),
        "galaxy": state.galaxies.len(),
        "theatre": run.theatre().map(|theatre| &theatre.id),
        "resolve": run.amount(Stock::Resolve),
        "full_hull": run.most(Stock::Hull),
        "parts": run.amount(Stock::Parts),
        "refits": state.refits.iter().map(|&refit| &run.tables.refits[refit].id).collect::<Vec<_>>(),
        "hunter": run.hunter().map(|(hunter, chase)| json!({
            "kind": run.tables[hunter.unit].id,
            "at": chase.at,
            "next": chase.next,
            "hull": run.hunters_hull(),
            "catches": run.hunted(),
        })),
        "siege": run.days_of_siege().map(|(at, days)| json!({"at": at, "days": days})),
        "gate": state.gate,
        "overrun": run.overrun_in(0),
        "overrun_tomorrow": run.overrun_in(1),
        "stops": state.charted.filter_map(|at| Some(stop(run, at, state.stop(at)?))).collect::<Value>(),
    });
    let Some(question) = state.question() else { return };
    let kind = match question {
        Question::Galaxy(_) => "gate",
        Question::Prize(_) | Question::Spoils(_) => "prize",
        Question::Refits => "refit",
        Question::Shop(_) => "shop",
        Question::Replace(_) => "replace",
        Question::Landing(_) => "landing",
    };
    let QuestionWords { title, text } = QuestionWords::of(run, question);
    let choices: Value = run.choices().iter().map(|it| choice(run, it)).collect();
    fields["encounter"] = json!({"kind": kind, "title": title, "text": text, "choices": choices});
}

fn choice(run: RunView, choice: &Offer) -> Value {
    let words = ChoiceWords::of(run, choice.pick);
    let mut entry = json!({"text": words.label, "detail": words.detail, "chance": null, "open": choice.obstacle.is_none()});
    match choice.pick {
        Pick::Take(ware) | Pick::GiveUp(ware) => entry["id"] = json!(ware_id(run, ware)),
        Pick::Buy(ware, price) => {
            entry["id"] = json!(ware_id(run, ware));
            entry["price"] = price.into();
        }
        Pick::Build(ware, parts) => {
            entry["id"] = json!(ware_id(run, ware));
            entry["parts"] = parts.into();
        }
        Pick::Galaxy(theatre) => entry["id"] = json!(run.tables.theatres[theatre].id),
        Pick::Land(landing, index) => {
            entry["chance"] = json!(run.rules.landings[landing].choices[index].chance)
        }
        Pick::Pass(..) => {}
    }
    entry
}

fn stop(run: RunView, at: Coord, stop: Stop) -> Value {
    let mut entry = json!({"at": at, "kind": stop.id()});
    match stop {
        Stop::Battle(engagement) => {
            let wares = run.wares_at(at);
            entry["goal"] = engagement.goal.id().into();
            entry["prize"] = wares.into_iter().map(|ware| ware_id(run, ware)).collect();
        }
        Stop::Wormhole(to) => entry["to"] = json!(to),
        Stop::Empty | Stop::Station | Stop::Planet | Stop::Sun => {}
    }
    entry
}

pub fn passage(run: RunView, passage: Passage) -> Value {
    json!({
        "ends_at": run.end_of(passage),
        "meets": run.meets(passage).map(Stop::id),
        "station_falls": passage.lets_station_fall,
    })
}

pub fn forecast(battle: BattleView, forecast: &Forecast) -> Value {
    json!({
        "hull_lost": forecast.hull_lost,
        "ward_damage": forecast.ward_damage,
        "enemy_damage": forecast.enemy_damage,
        "kills": forecast.kills,
        "wards_lost": forecast.wards_lost,
        "resolve_lost": forecast.resolve_lost,
        "knocked_out": outages(battle.tables, &battle.state.kit, forecast.knocked_out),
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
    if let BattleEvent::KnockedOut { gear } = *event {
        value["gear"] = gear_id(tables, gear).into();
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
    if let RunEvent::TraitMet { unit } = *event {
        value["unit"] = json!(view.run()?.tables[unit].id);
    }
    Some(value)
}
