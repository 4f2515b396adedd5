//! A battle's events as sentences: one for each shot, with all that it led to.

use super::{gear_name, name};
use crate::content::battle::{Arsenal, Role};
use crate::model::{BattleEvent, Condition, Coord, Defence, Movement, UnitId};
use crate::text::{capitalised, one};
use crate::words::{Message, Tone};

/// What a sentence is made of.
enum Part {
    /// Begins one.
    Opening(Tone, String),
    Clause(Tone, String),
    Untold,
}

pub fn tell(tables: &Arsenal, events: &[BattleEvent]) -> Vec<Message> {
    let mut sentences: Vec<(Tone, String, Vec<String>)> = Vec::new();
    for (index, event) in events.iter().enumerate() {
        match (part(tables, event, events.get(index + 1)), sentences.last_mut()) {
            (Part::Untold, _) => {}
            (Part::Clause(tone, clause), Some((overall, _, clauses))) => {
                clauses.push(clause);
                if *overall == Tone::Plain || matches!(tone, Tone::Bad | Tone::Alert) {
                    *overall = tone;
                }
            }
            (Part::Opening(tone, words) | Part::Clause(tone, words), _) => {
                sentences.push((tone, words, Vec::new()));
            }
        }
    }
    let sentence = |(tone, opening, clauses): (Tone, String, Vec<String>)| {
        let opening = capitalised(opening.trim_end_matches('.'));
        let colon = if clauses.is_empty() { "" } else { ": " };
        let stop = if clauses.is_empty() && opening.ends_with('"') { "" } else { "." };
        tone.says(format!("{opening}{colon}{}{stop}", clauses.join("; ")))
    };
    sentences.into_iter().map(sentence).collect()
}

fn part(tables: &Arsenal, event: &BattleEvent, next: Option<&BattleEvent>) -> Part {
    use Part::{Clause, Opening, Untold};
    use Tone::{Alert, Bad, Good, Plain, Voice};
    let role = |unit: UnitId| tables[unit].role;
    let who = |unit: UnitId, at: Coord| match role(unit) {
        Role::Ship => "our ship".to_owned(),
        _ => format!("{} {at}", name(tables, unit)),
    };
    match *event {
        BattleEvent::Moved { unit, from, to, how } => match how {
            Movement::Manoeuvre => Opening(Plain, format!("{} moves to {to}", who(unit, from))),
            Movement::Push => Clause(Plain, format!("{} is moved to {to}", who(unit, from))),
            Movement::Charge | Movement::Blink => {
                Clause(Plain, format!("{} goes to {to}", who(unit, from)))
            }
        },
        BattleEvent::Swapped { from, to } => {
            Clause(Plain, format!("{from} and {to} change places"))
        }
        BattleEvent::Shot { unit, weapon, from, to, .. } => {
            let weapon = tables[weapon].name.to_lowercase();
            let aim = if from == to { String::new() } else { format!(" at {to}") };
            match role(unit) {
                Role::Ship => Opening(Plain, format!("our {weapon}{aim}")),
                _ => Opening(Plain, format!("{weapon} from {}{aim}", who(unit, from))),
            }
        }
        BattleEvent::Collided { unit, from, other, at } => {
            Clause(Plain, format!("{} hits {}", who(unit, from), who(other, at)))
        }
        BattleEvent::Damaged { at, .. } if next.is_some_and(|next| is_death_at(next, at)) => Untold,
        BattleEvent::Damaged { unit, at, damage, .. } => {
            let tone = match role(unit) {
                Role::Ship | Role::Ward => Bad,
                Role::Enemy => Good,
                Role::Device | Role::Trap | Role::Scenery => Plain,
            };
            Clause(tone, format!("{} takes {damage}", who(unit, at)))
        }
        BattleEvent::Stopped { unit, at, damage, defence } => Clause(
            Plain,
            match defence {
                Defence::Shields => format!("our shields stop {damage}"),
                Defence::Barrier => format!("{} loses its barrier", who(unit, at)),
                Defence::Armour => format!("armour stops {damage}"),
                Defence::Guard => format!("{} is guarded", who(unit, at)),
            },
        ),
        BattleEvent::Destroyed { enemy, at, .. } => {
            Clause(Good, format!("{} is destroyed", who(enemy, at)))
        }
        BattleEvent::WardLost { unit, at } => Clause(Alert, format!("{} is LOST", who(unit, at))),
        BattleEvent::Broken { unit, at } => Clause(Plain, format!("{} is gone", who(unit, at))),
        BattleEvent::Swallowed { unit, from, .. } => {
            Clause(Plain, format!("the wormhole takes {}", who(unit, from)))
        }
        BattleEvent::Placed { unit, .. } if unit == tables.tactics.wreck => Untold,
        BattleEvent::Placed { unit, at, .. } => {
            Clause(Plain, format!("{} is at {at}", one(&name(tables, unit))))
        }
        BattleEvent::Clouded { at } => Clause(Plain, format!("{at} is clouded")),
        BattleEvent::Affected { unit, at, condition } => Clause(
            Plain,
            match condition {
                Condition::Held => format!("{} will not fire", who(unit, at)),
                Condition::Turned => format!("{} aims the other way", who(unit, at)),
                Condition::Barrier => format!("{} has a barrier", who(unit, at)),
            },
        ),
        BattleEvent::Mended { unit, at, hull } => {
            Opening(Bad, format!("{} is mended by {hull}", who(unit, at)))
        }
        BattleEvent::Arrived { unit, at, .. } => {
            Opening(Alert, format!("{} arrives at {at}", one(&name(tables, unit))))
        }
        BattleEvent::TurnedBack { unit, at } => {
            Opening(Good, format!("{} finds {at} taken, and turns back", one(&name(tables, unit))))
        }
        BattleEvent::Enraged { unit, .. } => match tables[unit].says.as_str() {
            "" => Opening(Alert, format!("the {} changes its weapons", name(tables, unit))),
            says => Opening(Voice, says.into()),
        },
        BattleEvent::HitEdge { unit, at } => {
            Clause(Plain, format!("{} hits the edge", who(unit, at)))
        }
        BattleEvent::Retaliated { unit, at } if role(unit) == Role::Ship => {
            Clause(Plain, format!("{} sends it back", who(unit, at)))
        }
        BattleEvent::Retaliated { unit, at } => {
            Clause(Plain, format!("{} bills us for the hit", who(unit, at)))
        }
        BattleEvent::KnockedOut { gear } => {
            Clause(Alert, format!("we lose the use of our {}", gear_name(tables, gear)))
        }
        BattleEvent::Repaired => Opening(Good, "everything aboard works again".into()),
        BattleEvent::TakenBack => Opening(Plain, "undone".into()),
        BattleEvent::RoundBegan { round } => Opening(Plain, format!("round {round}")),
        // The briefing and the ending tell these, with the view at hand.
        BattleEvent::BattleBegan | BattleEvent::BattleEnded { .. } => Untold,
    }
}

fn is_death_at(event: &BattleEvent, sector: Coord) -> bool {
    matches!(*event, BattleEvent::Destroyed { at, .. } | BattleEvent::WardLost { at, .. } | BattleEvent::Broken { at, .. } if at == sector)
}
