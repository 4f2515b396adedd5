//! The legend under a map, which names the figures on it.

use ratatui::layout::Rect;

use crate::content::{Rgb, Sprite};
use crate::tui::paint::{Surface, colours, width_of};

/// A figure as the map shows it, and what it stands for.
pub struct LegendEntry {
    figure: String,
    colour: Rgb,
    meaning: String,
}

impl LegendEntry {
    pub fn new(figure: impl Into<String>, colour: Rgb, meaning: impl Into<String>) -> Self {
        Self { figure: figure.into(), colour, meaning: meaning.into() }
    }

    pub fn of_sprite(surface: &Surface, sprite: &Sprite, meaning: impl Into<String>) -> Self {
        Self::new(surface.theme.figure(sprite), sprite.colour, meaning)
    }
}

/// The entries flow over the last rows of `area`.
pub fn draw(surface: &mut Surface, area: Rect, entries: &[LegendEntry]) {
    let mut rows = area.rows().skip(area.height.saturating_sub(3).into());
    let mut room = Rect::ZERO;
    for LegendEntry { figure, colour, meaning } in entries {
        if width_of(figure) + width_of(meaning) + 1 > room.width {
            let Some(row) = rows.next() else { return };
            room = row;
        }
        room = surface.text(room, figure, *colour);
        room = surface.text(room, &format!(" {meaning}  "), colours::DIM);
    }
}
