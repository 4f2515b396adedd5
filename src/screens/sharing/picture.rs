//! One player's result: a name, a row of marks and a few lines.

use ratatui_core::layout::Rect;

use crate::content::Rgb;
use crate::rules::View;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, centred, shortened, width_of, wrap};
use crate::share::{Card, Mark};

const TILE: (u16, u16) = (5, 3);
const SMALL_TILE: (u16, u16) = (3, 1);

fn look(mark: Mark) -> (&'static str, Rgb) {
    match mark {
        Mark::Clean => ("●", colours::GREEN),
        Mark::Rough => ("+", colours::GOLD),
        Mark::Hinted => ("?", colours::ORANGE),
        Mark::Lost => ("x", colours::RED),
        Mark::GivenUp => ("-", colours::DIM),
    }
}

fn draw_tile(surface: &mut Surface, area: Rect, mark: Mark) {
    let (sign, colour) = look(mark);
    surface.fill(area, colours::mix(colours::SPACE, colour, 0.4));
    surface.text_centred(centred(area, area.width, 1), sign, bold(colour));
}

/// Gives the rows below them.
fn draw_marks(surface: &mut Surface, area: Rect, marks: &[Mark]) -> Rect {
    let count = marks.len() as u16;
    let is_large = count * (TILE.0 + 1) <= area.width;
    let (width, height) = if is_large { TILE } else { SMALL_TILE };
    let gap = u16::from(count * (width + 1) <= area.width);
    let mut rest = area;
    for row in marks.chunks((area.width / (width + gap)).max(1).into()) {
        let line = centred(Rect { height, ..rest }, row.len() as u16 * (width + gap) - gap, height);
        for (index, &mark) in (0..).zip(row) {
            draw_tile(surface, Rect { x: line.x + index * (width + gap), width, ..line }, mark);
        }
        rest = below(rest, height);
    }
    rest
}

pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// Wrapped, with each line in the middle. Gives the rows below.
pub fn draw_centred(surface: &mut Surface, area: Rect, text: &str, colour: Rgb) -> Rect {
    let lines = wrap(text, area.width);
    for (row, line) in area.rows().zip(&lines) {
        surface.text_centred(row, line, colour);
    }
    below(area, lines.len().min(99) as u16)
}

/// A line that is too long is broken between its parts.
fn draw_parts(surface: &mut Surface, area: Rect, line: &str, colour: Rgb) -> Rect {
    let gap = if width_of(line) > area.width { "\n" } else { " · " };
    draw_centred(surface, area, &line.replace(" · ", gap), colour)
}

/// Gives the rows below it.
pub fn draw_card(surface: &mut Surface, area: Rect, name: Option<&str>, card: &Card) -> Rect {
    let mut rest = area;
    if let Some(name) = name {
        surface.text_centred(area, &shortened(name, area.width), bold(colours::CYAN));
        rest = below(area, 1);
    }
    let rest = draw_marks(surface, rest, &card.marks);
    let rest = draw_parts(surface, rest, &card.result(), colours::WHITE);
    draw_parts(surface, rest, &card.footing(), colours::DIM)
}

/// What the marks that are shown mean. Gives the rows below it.
pub fn draw_legend(surface: &mut Surface, area: Rect, marks: &[Mark], view: View) -> Rect {
    let shown = Mark::ALL.into_iter().filter(|mark| marks.contains(mark));
    let width = |mark: Mark| width_of(mark.meaning(view)) + 4;
    let mut lines: Vec<Vec<Mark>> = Vec::new();
    for mark in shown {
        match lines.last_mut() {
            Some(line)
                if line.iter().chain([&mark]).map(|&it| width(it)).sum::<u16>() <= area.width =>
            {
                line.push(mark)
            }
            _ => lines.push(vec![mark]),
        }
    }
    for (row, line) in area.rows().zip(&lines) {
        let mut room = centred(row, line.iter().map(|&mark| width(mark)).sum(), 1);
        for &mark in line {
            let (sign, colour) = look(mark);
            room = surface.text(room, &format!(" {sign} "), bold(colour));
            room = surface.text(room, &format!("{} ", mark.meaning(view)), colours::DIM);
        }
    }
    below(area, lines.len() as u16)
}
