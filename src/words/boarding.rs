//! What is said aboard a derelict.

use super::Message;
use super::Tone::{Advice, Alert, Bad, Good};
use crate::site::{Duty, Guard, Incident, Piece, STUN_MOVES, Tile, Walk};
use crate::text::counted;

pub(super) fn incident(incident: Incident) -> Option<Message> {
    Some(match incident {
        Incident::Struck { by, suit } => {
            let blow = match by {
                Duty::Warden => "A warden strikes you",
                Duty::Hound => "A hound bites",
                Duty::Turret => "A turret fires",
            };
            (if suit <= 2 { Alert } else { Bad })
                .says(format!("{blow}. The suit is down to {suit}."))
        }
        Incident::Stunned { guards } => Good
            .says(format!("The pulse stuns {} for {STUN_MOVES} moves.", counted(guards, "guard"))),
        Incident::HoundWoke => Bad.says("A hound has seen you."),
        Incident::TurretAimed => Bad.says("A turret takes aim. Get out of its line."),
        Incident::HatchOpened => return None,
        Incident::PanelNoticed => Advice.says("A wall panel beside you is loose. Walk into it."),
        Incident::PanelOpened => Good.says("The panel slides aside."),
        Incident::Patched { suit } => Good.says(format!("A patch. The suit is up to {suit}.")),
        Incident::Recharged { cells } => {
            Good.says(format!("A cell. The stunner has {}.", counted(cells, "pulse")))
        }
    })
}

/// The suit, the stunner and the guards in sight, for a face that has only words.
pub fn situation(walk: &Walk) -> Option<String> {
    let gear = walk.gear()?;
    let mut words = format!("Suit {}, stunner cells {}.", gear.suit, gear.cells);
    for Guard { duty, tile: Tile { column, row }, stunned, .. } in walk.guards() {
        let kind = Piece::Guard(duty).name();
        let state = match stunned {
            0 => String::new(),
            moves => format!(", stunned for {}", counted(moves, "move")),
        };
        words += &format!(" A {kind} at column {column}, row {row}{state}.");
    }
    let threats = walk.threats();
    let mut unsafe_moves: Vec<&str> = crate::site::Direction::ALL
        .into_iter()
        .filter(|&way| threats.contains(&walk.player().towards(way)))
        .map(|way| way.name())
        .collect();
    unsafe_moves.extend(threats.contains(&walk.player()).then_some("wait"));
    if !unsafe_moves.is_empty() {
        words += &format!(" Unsafe: {}.", unsafe_moves.join(", "));
    }
    Some(words)
}
