//! The caption under an enemy: the damage that kills it, and what it will do next.

use ratatui_core::layout::Rect;

use super::legend::LegendEntry;
use crate::content::Rgb;
use crate::model::{Action, Coord, Hull};
use crate::rules::{ClassicView, Foe, shot_at};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, centred, width_of};

/// From this width a cell spells an action out.
const ROOMY: u16 = 11;

/// How an action is written in a narrow cell and in a roomy one, and what it means.
fn words(action: Action) -> [&'static str; 3] {
    match action {
        Action::Fire => ["F", "FIRE", "will fire, for up to N"],
        Action::Move => ["mv", "move", "will move"],
        Action::Rest => ["zz", "rest", "will rest"],
        Action::Launch => ["+1", "LAUNCH", "will launch a ship"],
        Action::Lance => ["Ln!", "LANCE", "lance"],
        Action::Barrage => ["Br!", "BARRAGE", "barrage"],
        Action::Pulse => ["Pu!", "PULSE", "pulse"],
    }
}

fn colour_of(action: Action) -> Rgb {
    if matches!(action, Action::Move | Action::Rest) { colours::TEXT } else { colours::RED }
}

/// A number, rounded up to fit: 1830 is 1k9 unless the cell `is_roomy`.
fn short(amount: Hull, is_roomy: bool) -> String {
    match amount.0 {
        ..1000 => amount.to_string(),
        ..10_000 if is_roomy => amount.to_string(),
        more @ ..=9900 => format!("{}k{}", (more + 99) / 1000, (more + 99) / 100 % 10),
        more => format!("{}k", (more + 999) / 1000),
    }
}

pub fn draw(surface: &mut Surface, row: Rect, view: ClassicView, foe: Foe, ship: Option<Coord>) {
    let Some(reading) = foe.reading else { return };
    let is_roomy = row.width >= ROOMY;
    let [brief, full, _] = words(reading.intent);
    let strength = short(reading.strength(), is_roomy);
    let shot = ship.filter(|_| reading.intent == Action::Fire);
    let shot = shot.map(|sector| short(shot_at(view, view.here(), foe, sector), is_roomy));
    let spelt = shot.as_ref().map_or(full.to_owned(), |shot| format!("{full} {shot}"));
    let intent = match is_roomy && width_of(&strength) + width_of(&spelt) < row.width {
        true => spelt,
        false => format!("{brief}{}", shot.unwrap_or_default()),
    };
    let words = width_of(&strength) + width_of(&intent) + 1;
    let row = centred(row, row.width.saturating_sub(1).clamp(words, words.max(18)), 1);
    let room = surface.text_right(row, &intent, bold(colour_of(reading.intent)));
    let room = surface.text(room, &strength, bold(colours::ORANGE));
    if room.width >= 5 {
        // The whole strength in blue, then over it the part that is hull.
        let bar = Rect { x: room.x + 1, width: room.width - 2, ..room };
        let enemy = &view.rules[foe.id];
        let most = (enemy.hull + enemy.shield.as_damage()).max(reading.strength());
        surface.gauge(bar, reading.strength().0, most.0, colours::BLUE);
        let hull = (i64::from(bar.width) * i64::from(reading.hull) / i64::from(most)).max(1) as u16;
        surface.gauge(Rect { width: hull.min(bar.width), ..bar }, 1, 1, colours::ORANGE);
    }
}

/// Explains the captions in sight, as far as they need it.
pub fn legend(foes: &[Foe], cell_width: u16) -> Vec<LegendEntry> {
    let intents: Vec<Action> = foes.iter().filter_map(|foe| Some(foe.reading?.intent)).collect();
    let explained = Action::ALL.into_iter().filter(|it| cell_width < ROOMY && intents.contains(it));
    let mut entries: Vec<LegendEntry> = explained
        .map(|action| {
            let [brief, _, meaning] = words(action);
            let figure = if action == Action::Fire { "F N" } else { brief };
            LegendEntry::new(figure, colour_of(action), meaning)
        })
        .collect();
    if !intents.is_empty() {
        entries.push(LegendEntry::new("N", colours::ORANGE, "shield and hull"));
    }
    entries
}

#[test]
fn no_two_actions_look_alike() {
    let briefs = std::collections::BTreeSet::from(Action::ALL.map(|action| words(action)[0]));
    assert_eq!(briefs.len(), Action::ALL.len());
}
