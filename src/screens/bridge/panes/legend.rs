//! The legend under a map, which names the figures on it.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use crate::content::{Picture, Rgb, Sprite};
use crate::screens::paint::{Surface, colours, width_of};

/// A figure as the map shows it, and what it stands for.
pub struct LegendEntry {
    figure: String,
    colour: Rgb,
    meaning: String,
    /// Where the map has pixels: the upper and lower colour of each cell of the figure.
    thumbnail: Vec<[Rgb; 2]>,
}

impl LegendEntry {
    pub fn new(figure: impl Into<String>, colour: Rgb, meaning: impl Into<String>) -> Self {
        Self { figure: figure.into(), colour, meaning: meaning.into(), thumbnail: Vec::new() }
    }

    /// The map's own picture, shrunk to one row.
    pub fn of_picture(picture: &Picture, meaning: impl Into<String>) -> Self {
        let Picture { width, height, pixels } = picture;
        let columns = (2 * width).div_ceil(*height).clamp(2, 4);
        let patch = |column: usize, half: usize| {
            let is_inside = |at: usize| {
                at % width * columns / width == column && at / width * 2 / height == half
            };
            let all = (0..pixels.len()).filter(|&at| is_inside(at));
            let lit: Vec<Rgb> = all.clone().filter_map(|at| pixels[at]).collect();
            let mean = (1..).zip(&lit).fold(colours::SPACE, |mean, (count, &colour)| {
                colours::mix(mean, colour, 1.0 / count as f32)
            });
            colours::mix(
                colours::SPACE,
                mean,
                (1.5 * lit.len() as f32 / all.count().max(1) as f32).min(1.0),
            )
        };
        let thumbnail = (0..columns).map(|column| [patch(column, 0), patch(column, 1)]).collect();
        Self { thumbnail, ..Self::new("▀".repeat(columns), colours::SPACE, meaning) }
    }

    pub fn of_sprite(surface: &Surface, sprite: &Sprite, meaning: impl Into<String>) -> Self {
        Self::new(surface.theme.figure(sprite), sprite.colour, meaning)
    }
}

/// The entries flow over the last rows of `area`.
pub fn draw(surface: &mut Surface, area: Rect, entries: &[LegendEntry]) {
    let mut rows = area.rows().skip(area.height.saturating_sub(3).into());
    let mut room = Rect::ZERO;
    for LegendEntry { figure, colour, meaning, thumbnail } in entries {
        if width_of(figure) + width_of(meaning) + 1 > room.width {
            let Some(row) = rows.next() else { return };
            room = row;
        }
        if thumbnail.is_empty() {
            room = surface.text(room, figure, *colour);
        }
        for &[upper, lower] in thumbnail {
            room = surface.text(room, "▀", Style::from(upper).bg(lower.into()));
        }
        room = surface.text(room, &format!(" {meaning}  "), colours::DIM);
    }
}
