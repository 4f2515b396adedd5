//! A bar that names keys and what they do, each of which can be clicked.

use ratatui_core::layout::{Position, Rect};

use super::colours::{self, bold};
use super::{Surface, width_of};
use crate::screens::input::Input;

/// A key's name, its use, and what a click on them sends.
pub type NamedKey = (&'static str, &'static str, Input);

/// Where each key was last drawn.
#[derive(Default)]
pub struct KeyBar {
    places: Vec<(Rect, Input)>,
}

impl KeyBar {
    pub fn input_at(&self, at: Position) -> Option<Input> {
        self.places.iter().find(|(place, _)| place.contains(at)).map(|(_, input)| input.clone())
    }

    /// Shares the keys evenly among the rows of `bar`.
    pub fn draw(surface: &mut Surface, bar: Rect, keys: &[NamedKey]) -> Self {
        surface.fill(bar, colours::BAR);
        let words = |(key, label, _): &NamedKey| format!("{key} {label}").trim().to_owned();
        let widths: Vec<u16> = keys.iter().map(|key| width_of(&words(key))).collect();
        let mut spacings = (1..=4).rev().map(|gap| spread(bar, &widths, gap));
        let places = spacings.find(|places| places.len() == keys.len());
        let places = places.unwrap_or_else(|| spread(bar, &widths, 1));
        for (&place, key) in places.iter().zip(keys) {
            surface.text(place, &words(key), colours::TEXT);
            surface.text(place, key.0, bold(colours::GOLD));
        }
        Self { places: places.into_iter().zip(keys.iter().map(|key| key.2.clone())).collect() }
    }
}

/// Places for as many of these widths as fit, shared evenly among the rows.
pub fn spread(area: Rect, widths: &[u16], gap: u16) -> Vec<Rect> {
    let total: u16 = widths.iter().map(|width| width + gap).sum();
    let is_one_row = total < area.width.min(70);
    let fair_share = if is_one_row { total } else { total.div_ceil(area.height.max(1)).max(36) };
    let mut x = 1;
    let mut y = 0;
    let mut places = Vec::new();
    for &width in widths {
        if x + width >= area.width || (x > fair_share && y + 1 < area.height) {
            (x, y) = (1, y + 1);
        }
        if y >= area.height {
            break;
        }
        places.push(Rect::new(area.x + x, area.y + y, width, 1));
        x += width + gap;
    }
    places
}
