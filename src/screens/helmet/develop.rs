//! Puts a film on the screen in the best way that the terminal allows: pixels, shades or line art.

use ratatui_core::layout::Rect;

use super::film::{Film, Part, Pixel};
use super::light::Light;
use crate::content::Rgb;
use crate::screens::paint::{Cell, Surface, colours};
use crate::screens::theme::{Depth, Theme};

const BLACK: Rgb = Rgb(0, 0, 0);
const DARK_GREY: Rgb = Rgb(110, 110, 110);
const GREY: Rgb = Rgb(200, 200, 200);

/// One character cell: its letter, and the colours before and behind.
type Print = (char, Rgb, Rgb);

/// Whether the terminal has colours enough for soft edges and glows.
pub fn is_rich(theme: Theme) -> bool {
    theme.has_pixels() && theme.depth > Depth::Sixteen
}

pub fn develop(film: &Film, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    for (row, y) in (area.top()..area.bottom()).enumerate() {
        for (column, x) in (area.left()..area.right()).enumerate() {
            let upper = film.at(column, 2 * row);
            let lower = film.at(column, 2 * row + 1);
            let (letter, front, back) = match (is_rich(theme), theme.has_pixels()) {
                (true, _) => halves(exposed(upper.light), exposed(lower.light)),
                (false, true) => in_sixteen(upper, lower),
                (false, false) => in_lines(film, column, row),
            };
            if let Some(cell) = surface.buffer.cell_mut((x, y)) {
                *cell = Cell::new(letter, front, back);
            }
        }
    }
}

fn halves(upper: Rgb, lower: Rgb) -> Print {
    (if upper == lower { ' ' } else { '▀' }, upper, lower)
}

/// Shadows deepen, and bright light rolls off. Steps too fine to see are dropped, to save bytes.
fn exposed(light: Light) -> Rgb {
    let deepened = light.map(|level| level * (0.66 + 0.75 * level.min(0.55)));
    let rolled = deepened.map(|level| level.min(0.72) + 0.42 * (level - 0.72).max(0.0));
    let Rgb(red, green, blue) = rolled.into();
    Rgb(red & !3, green & !3, blue & !3)
}

/// A colour at full strength, or `None` for what is nearly grey.
fn hue_of(light: Light) -> Option<Light> {
    let most = light.strongest().max(0.001);
    let least = light.0.min(light.1).min(light.2);
    (least < 0.52 * most)
        .then(|| light.map(|level| f32::from(level > least + 0.42 * (most - least))))
}

/// The nearest of the 16 colours that keeps the hue.
fn solid(light: Light) -> Rgb {
    match (hue_of(light), light.strongest()) {
        (_, ..0.2) => BLACK,
        (Some(hue), ..0.75) => (hue * 0.7).into(),
        (Some(hue), _) => hue.into(),
        (None, ..0.6) => DARK_GREY,
        (None, ..0.95) => GREY,
        (None, _) => colours::WHITE,
    }
}

/// Shade characters give the tones that 16 colours lack, and half blocks keep edges sharp.
fn in_sixteen(upper: &Pixel, lower: &Pixel) -> Print {
    // With so few tones, walls stand out only if floors and ceilings keep to the dark ones.
    let [upper, lower] = &[upper, lower].map(|pixel| match (pixel.part, pixel.letter) {
        (Part::Floor(_) | Part::Ceiling, None) if pixel.light.strongest() < 0.9 => {
            Pixel { light: Light::grey(0.55 * pixel.light.strongest()), ..*pixel }
        }
        _ => *pixel,
    });
    let contrast = (upper.light.strongest() - lower.light.strongest()).abs();
    let is_thing = |pixel: &Pixel| matches!(pixel.part, Part::Thing(_));
    if contrast > 0.25 || is_thing(upper) || is_thing(lower) {
        return halves(solid(upper.light), solid(lower.light));
    }
    let light = upper.light.toward(lower.light, 0.5);
    let level = light.strongest();
    match (hue_of(light).filter(|_| level > 0.17), level) {
        (_, ..0.09) => (' ', BLACK, BLACK),
        (Some(hue), ..0.3) => ('░', (hue * 0.7).into(), BLACK),
        (Some(hue), ..0.5) => ('▒', (hue * 0.7).into(), BLACK),
        (None, ..0.2) => ('░', DARK_GREY, BLACK),
        (None, ..0.32) => ('▒', DARK_GREY, BLACK),
        (None, ..0.44) => ('▓', DARK_GREY, BLACK),
        (None, 0.56..0.72) => ('▒', GREY, DARK_GREY),
        _ => halves(solid(upper.light), solid(lower.light)),
    }
}

/// Outlines where parts meet, a grain on the walls, and each thing filled with its letter.
fn in_lines(film: &Film, column: usize, row: usize) -> Print {
    let cell = |x: isize, y: isize| {
        let column = column.saturating_add_signed(x).min(film.width - 1);
        let row = row.saturating_add_signed(y).min(film.height / 2 - 1);
        let upper = film.at(column, 2 * row);
        if matches!(upper.part, Part::Thing(_)) { upper } else { film.at(column, 2 * row + 1) }
    };
    let own = cell(0, 0);
    let level = own.light.strongest();
    let hue = hue_of(own.light).filter(|_| level > 0.3 || own.letter.is_some());
    let tinted = |least: f32| Rgb::from(hue.unwrap_or(Light::grey(1.0)) * (least + level).min(1.0));
    let is_upright = |pixel: &Pixel| matches!(pixel.part, Part::Face(_));
    let below = cell(0, 1);
    let right = cell(1, 0);
    let outline = if matches!(below.part, Part::Thing(_)) {
        None
    } else if below.part != own.part {
        Some(match (cell(-1, 0).part == below.part, right.part == below.part) {
            (false, true) => '/',
            (true, false) => '\\',
            _ => '_',
        })
    } else {
        (is_upright(own) && is_upright(right) && right.part != own.part).then_some('|')
    };
    let is_lit = level.max(below.light.strongest()) > 0.05;
    let (letter, colour) = match (own.part, own.letter, outline.filter(|_| is_lit)) {
        (Part::Thing(_), Some(letter), _) => (letter, tinted(0.45)),
        // A target's own letter would be lost among the joints of the floor.
        (Part::Floor(_), Some('.'), _) => ('x', tinted(0.4)),
        (Part::Floor(_), Some(letter), _) => (letter, tinted(0.4)),
        (Part::Floor(_), None, Some(_)) if !is_upright(below) => ('.', colours::FAINT),
        (Part::Ceiling | Part::Sky, _, Some(_)) if !is_upright(below) => (' ', BLACK),
        (.., Some(line)) => (line, colours::mix(colours::FAINT, colours::WHITE, level * 2.0)),
        (Part::Face(_), Some(letter), None) if level > 0.16 => (letter, tinted(0.3)),
        (Part::Face(_), ..) => (grain(level, b" .::++####"), tinted(0.25)),
        (Part::Sky | Part::Ceiling, ..) => (grain(level, b"     .oO@"), tinted(0.2)),
        (Part::Floor(_) | Part::Thing(_), ..) => (' ', BLACK),
    };
    (letter, colour, colours::SPACE)
}

fn grain(level: f32, ramp: &[u8]) -> char {
    ramp[((level * ramp.len() as f32) as usize).min(ramp.len() - 1)].into()
}
