//! The officer's plan for a round, in one sentence.

use crate::content::battle::Role;
use crate::model::{BattleEvent, Condition, Movement, UnitId, Verdict};
use crate::rules::battle::{Attack, BattleView, Deed};
use crate::text::capitalised;

/// As in "Push the lancer into the star; the battleship's barrage then takes the fighter."
pub fn explain(battle: BattleView, plan: &[Deed]) -> String {
    let mut board = battle.state.board;
    let mut steps = Vec::new();
    for &deed in plan {
        let mut events = Vec::new();
        battle.perform(&mut board, deed, &mut events);
        steps.push(match deed {
            Deed::Move(to) => format!("move to {to}"),
            Deed::Mend => "mend the ship".into(),
            Deed::Fire { slot, .. } => {
                let weapon = battle.weapon(slot).name.to_lowercase();
                let gist = events.iter().filter_map(|event| gist(battle, event)).min();
                gist.map_or(format!("fire the {weapon}"), |(_, gist)| {
                    format!("{gist} with the {weapon}")
                })
            }
        });
    }
    if steps.is_empty() {
        steps.push("end the round".into());
    }
    let outlook = battle.outlook(&board, None);
    let windfall = outlook.attacks.iter().filter_map(|attack| windfall(battle, attack)).min();
    let sequel = windfall.map(|(_, words)| format!("; {words}")).unwrap_or_default();
    let before = &battle.state.board.toll;
    let after = &outlook.ended.toll;
    let price = match (after.hull_lost - before.hull_lost, after.ward_damage - before.ward_damage) {
        _ if outlook.forecast.verdict == Some(Verdict::ShipLost) => {
            "I see no way to live through it".into()
        }
        (0, 0) if outlook.forecast.verdict == Some(Verdict::Won) => "that wins it".into(),
        (0, 0) => "we lose no hull".into(),
        (hull, 0) => format!("it costs us {hull} hull"),
        (0, wards) => format!("the wards still take {wards}"),
        (hull, wards) => format!("it costs us {hull} hull, and the wards {wards}"),
    };
    format!("{}{sequel}: {price}.", capitalised(&steps.join(", then ")))
}

fn name(battle: BattleView, unit: UnitId) -> String {
    battle.tables[unit].name.to_lowercase()
}

/// What an event says of a shot, with the lowest number for what says most.
fn gist(battle: BattleView, event: &BattleEvent) -> Option<(u8, String)> {
    let name = |unit| name(battle, unit);
    let is_ship = |unit: UnitId| battle.tables[unit].role == Role::Ship;
    Some(match *event {
        BattleEvent::Swallowed { unit, .. } => {
            (0, format!("send the {} down the wormhole", name(unit)))
        }
        BattleEvent::Collided { unit, other, .. } if !is_ship(unit) => {
            (1, format!("drive the {} into the {}", name(unit), name(other)))
        }
        BattleEvent::Destroyed { enemy, .. } => (2, format!("destroy the {}", name(enemy))),
        BattleEvent::Swapped { to, .. } => (3, format!("change places with {to}")),
        BattleEvent::Affected { unit, condition, .. } => match condition {
            Condition::Held => (3, format!("hold the {}", name(unit))),
            Condition::Turned => (3, format!("turn the {} around", name(unit))),
            Condition::Barrier => (3, format!("shield the {}", name(unit))),
        },
        BattleEvent::Moved { unit, to, how: Movement::Push, .. } if !is_ship(unit) => {
            (4, format!("shift the {} to {to}", name(unit)))
        }
        BattleEvent::Broken { unit, .. } => (5, format!("break the {}", name(unit))),
        BattleEvent::Damaged { unit, .. } => (6, format!("hit the {}", name(unit))),
        BattleEvent::Placed { unit, at, .. } => (7, format!("put a {} at {at}", name(unit))),
        BattleEvent::Clouded { at } => (7, format!("cloud {at}")),
        BattleEvent::Moved { to, .. } => (8, format!("go to {to}")),
        _ => return None,
    })
}

/// What an attack does to the enemy, if anything.
fn windfall(battle: BattleView, attack: &Attack) -> Option<(u8, String)> {
    let &BattleEvent::Shot { unit, weapon, .. } = attack.events.first()? else { return None };
    let harm = |event: &BattleEvent| match *event {
        BattleEvent::Destroyed { enemy, .. } => Some((0, "takes", enemy)),
        BattleEvent::Damaged { unit, .. } if battle.tables[unit].role == Role::Enemy => {
            Some((1, "hits", unit))
        }
        _ => None,
    };
    let (rank, verb, victim) = attack.events.iter().filter_map(harm).min()?;
    let weapon = battle.tables[weapon].name.to_lowercase();
    Some((
        rank,
        format!("the {}'s {weapon} then {verb} the {}", name(battle, unit), name(battle, victim)),
    ))
}
