//! A sprite as lines of text, for a look at it outside the game.

use crossterm::style::{Color, Stylize};

use crate::content::{Picture, Rgb, Scenario};
use crate::screens::art;

/// Its id and figures, then its pictures side by side. Without colour they are outlines.
pub fn sprite_preview(rules: &Scenario, id: &str, has_colour: bool) -> String {
    let sprite = art::creature(rules, id).unwrap_or_else(|| art::named(rules, id));
    let figures = format!("{}  {}", sprite.glyph, sprite.ascii);
    let mut text = match has_colour {
        true => format!("{id}  {}\n", figures.with(colour(sprite.colour))),
        false => format!("{id}  {figures}\n"),
    };
    let height = sprite.pictures.iter().map(|picture| picture.height).max().unwrap_or(0);
    for y in (0..height).step_by(2) {
        let row = |picture: &Picture| -> String {
            let pixel = |x, y: usize| picture.pixels.get(y * picture.width + x).copied().flatten();
            (0..picture.width).map(|x| cell(pixel(x, y), pixel(x, y + 1), has_colour)).collect()
        };
        text += sprite.pictures.iter().map(row).collect::<Vec<_>>().join("   ").trim_end();
        text.push('\n');
    }
    text
}

fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::Rgb { r, g, b }
}

/// Two pixels, one over the other.
fn cell(upper: Option<Rgb>, lower: Option<Rgb>, has_colour: bool) -> String {
    match (upper, lower, has_colour) {
        (None, None, _) => " ".into(),
        (Some(_), None, false) => "▀".into(),
        (None, Some(_), false) => "▄".into(),
        (Some(_), Some(_), false) => "█".into(),
        (Some(upper), None, true) => '▀'.with(colour(upper)).to_string(),
        (None, Some(lower), true) => '▄'.with(colour(lower)).to_string(),
        (Some(upper), Some(lower), true) => '▀'.with(colour(upper)).on(colour(lower)).to_string(),
    }
}
