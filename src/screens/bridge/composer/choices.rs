//! The choices of an away scene, wrapped in full, with their stakes below them where there is room.
//! Where there is not, the prompt has the stakes of the one that is selected.

use ratatui_core::layout::Rect;

use super::lists::Listed;
use crate::rules::{ClassicView, Situation};
use crate::screens::bridge::panes::{draw_scene, room_for_choices};
use crate::screens::paint::{Item, Menu, Surface, colours, wrap};

/// Columns taken by the pointer, the number and the right margin.
const MARGINS: u16 = 5;
const ODDS_WIDTH: u16 = 4;

/// One row of a choice.
struct Row {
    choice: usize,
    item: Item,
    is_stakes: bool,
}

fn rows_of(entries: &[Listed], width: u16, with_stakes: bool) -> Vec<Row> {
    let mut rows = Vec::new();
    for (choice, Listed { item, effect, .. }) in entries.iter().enumerate() {
        let odds = if item.note.is_empty() { 0 } else { ODDS_WIDTH };
        let (number, words) = item.label.split_once(' ').unwrap_or_default();
        for (index, line) in
            wrap(words, width.saturating_sub(MARGINS + odds)).into_iter().enumerate()
        {
            let item = match index {
                0 => Item { label: format!("{number} {line}"), ..item.clone() },
                _ => Item::new(line).dim_if(item.is_dim),
            };
            rows.push(Row { choice, item, is_stakes: false });
        }
        if with_stakes && !effect.is_empty() {
            let lines = wrap(effect, width.saturating_sub(MARGINS)).into_iter();
            rows.extend(lines.map(|line| Row { choice, item: Item::new(line), is_stakes: true }));
        }
    }
    rows
}

pub fn draw(
    surface: &mut Surface,
    panel: Rect,
    view: ClassicView,
    situation: &Situation,
    entries: &[Listed],
    menu: &mut Menu,
) {
    let room = room_for_choices(panel, situation);
    let mut rows = rows_of(entries, room.width, true);
    if rows.len() > room.height.into() {
        rows = rows_of(entries, room.width, false);
    }
    let area = draw_scene(surface, panel, *view, situation, rows.len().min(1000) as u16);
    let items: Vec<Item> = entries.iter().map(|entry| entry.item.clone()).collect();
    if rows.len() > area.height.into() {
        return menu.draw(surface, area, &items);
    }
    // A choice is as tall as its rows, so that a click on any of them picks it.
    let mut heads = Vec::new();
    let mut places: Vec<(usize, Rect)> = Vec::new();
    let mut tails = Vec::new();
    for (row, place) in rows.into_iter().zip(area.rows()) {
        match places.get_mut(row.choice) {
            Some((_, whole)) => {
                whole.height += 1;
                tails.push((row, place));
            }
            None => {
                places.push((row.choice, place));
                heads.push(row.item);
            }
        }
    }
    menu.draw_in(surface, places, &heads);
    for (Row { choice, item, is_stakes }, place) in tails {
        let colour = match (items[choice].is_dim, is_stakes) {
            (true, _) => colours::DIM,
            (false, true) => colours::GREEN,
            (false, false) => colours::TEXT,
        };
        surface.text(Rect { x: place.x + 4, width: place.width - 4, ..place }, &item.label, colour);
    }
}
