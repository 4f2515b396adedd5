//! What the crew has to say. The turn picks the line, so a resumed game sounds the same.

use super::sections::section;
use crate::model::{Days, Energy, Event, Hull, Outcome, Percent, ShotResult};
use crate::rules::ClassicView;

const LINES: &str = include_str!("../../text/officers.txt");

/// The occasion that an event is, and how pressing: the lowest number speaks.
fn occasion(view: ClassicView, event: &Event) -> Option<(u8, &'static str)> {
    let ship = view.ship;
    let now_and_then = view.turn() % 3 == 0;
    let is_hull_low = |hull: Hull| Percent(35).exceeds(hull, ship.specs.hull);
    let is_energy_low = |energy: Energy| Percent(25).exceeds(energy, ship.specs.energy);
    Some(match *event {
        Event::Ended { outcome: Outcome::Won } | Event::ChapterWon { .. } => (0, "won"),
        Event::Ended { .. } => (0, "silence"),
        Event::EnemyFired { hull, .. }
            if is_hull_low(ship.hull) && !is_hull_low(ship.hull + hull) =>
        {
            (1, "hull low")
        }
        Event::Jumped { energy, .. }
        | Event::Fired { energy, .. }
        | Event::Nuked { energy, .. }
            if is_energy_low(ship.power()) && !is_energy_low(ship.power() + energy) =>
        {
            (2, "energy low")
        }
        Event::Nuked { .. } => (3, "nuke"),
        Event::Destroyed { .. } if view.here().enemy_count() == 0 => (4, "cleared"),
        Event::Wormhole { .. } => (4, "wormhole"),
        Event::Slingshot { days: Days(1..), .. } => (4, "slingshot"),
        Event::Alert { .. } => (5, "alert"),
        Event::Docked { arrived: true, .. } => (5, "docked"),
        Event::Salvaged { found: true, .. } => (5, "salvage"),
        Event::Salvaged { found: false, .. } => (5, "no salvage"),
        Event::Fired { result: ShotResult::Miss, .. } => (6, "miss"),
        Event::SystemDamaged { .. } if now_and_then => (7, "damage"),
        Event::Destroyed { .. } if now_and_then => (7, "kill"),
        _ => return None,
    })
}

/// At most one remark an order, so that the log stays about the game.
pub(super) fn remark(view: ClassicView, events: &[Event]) -> Option<&'static str> {
    let (_, occasion) = events.iter().filter_map(|event| occasion(view, event)).min()?;
    let lines: Vec<&str> = section(LINES, occasion)?.lines().collect();
    let roll = view.turn() as usize + view.ship.place.quadrant.index();
    lines.get(roll.checked_rem(lines.len())?).copied()
}
