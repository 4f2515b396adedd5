//! Events as JSON. The rules tell of things by their indices, which become the ids of the tables.

use serde_json::{Value, json};

use super::battle::gear_id;
use crate::content::battle::Role;
use crate::model::{BattleEvent, Cause, Event, Gain, RunEvent};
use crate::rules::View;
use crate::words::run::ware_id;

pub fn event_json(view: View, event: &Event) -> Option<Value> {
    let rules = view.rules;
    match *event {
        Event::Battle(ref event) => return battle_event(view, event),
        Event::Run(ref event) => return run_event(view, event),
        Event::GoalAdded { objective } => {
            return Some(
                json!({"type": "goal_added", "kind": rules.objectives.get(objective)?.kind()}),
            );
        }
        Event::ToolsListed | Event::ToolUsed => return None,
        Event::Gained(Gain::Item(item)) => {
            return Some(json!({"type": "gained", "item": rules[item].id}));
        }
        _ => {}
    }
    let mut value = serde_json::to_value(event).ok()?;
    for (key, field) in value.as_object_mut()? {
        let Some(index) = field.as_u64().map(|index| index as usize) else { continue };
        *field = match key.as_str() {
            "enemy" => json!(rules.enemies.get(index)?.id),
            "item" => json!(rules.items.get(index)?.id),
            "planet" => json!(rules.planets.get(index)?.id),
            "chapter" => json!(index + 1),
            _ => continue,
        };
    }
    Some(value)
}

fn battle_event(view: View, event: &BattleEvent) -> Option<Value> {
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

fn run_event(view: View, event: &RunEvent) -> Option<Value> {
    let mut value = serde_json::to_value(event).ok()?;
    if let RunEvent::Fitted { ware } | RunEvent::Removed { ware } = *event {
        value["id"] = json!(ware_id(view.run()?, ware));
    }
    if let RunEvent::TraitMet { unit } = *event {
        value["unit"] = json!(view.run()?.tables[unit].id);
    }
    Some(value)
}
