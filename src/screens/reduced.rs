//! Cells for a host that draws them itself, where the options ask for fewer colours or for ASCII.

use super::paint::{Buffer, Cell, Symbol, colours};
use super::theme::{self, Depth, Theme};
use crate::content::Rgb;

impl Theme {
    /// As a terminal of this theme would show it.
    pub fn reduced(self, mut cell: Cell, buffer: &Buffer) -> Cell {
        if self.is_ascii {
            let first = buffer.text_of(cell.symbol).chars().next();
            cell.symbol = Symbol::of(theme::ascii(first.unwrap_or(' ')));
        }
        let both = [cell.front, cell.back];
        [cell.front, cell.back] = match self.depth {
            Depth::True => both,
            Depth::Indexed => both.map(|colour| of_256(theme::indexed(colour))),
            Depth::Sixteen => both.map(|colour| of_16(theme::sixteen(colour))),
            Depth::Mono if cell.back == colours::SELECTED => [colours::SPACE, colours::TEXT],
            Depth::Mono => [colours::TEXT, colours::SPACE],
        };
        cell
    }
}

/// The usual cube of colours, and then the greys.
fn of_256(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.checked_sub(232) {
        Some(grey) => Rgb(8 + 10 * grey, 8 + 10 * grey, 8 + 10 * grey),
        None => Rgb(level((index - 16) / 36), level((index - 16) / 6 % 6), level((index - 16) % 6)),
    }
}

fn of_16(index: u8) -> Rgb {
    let level = |bit: u8| 170 * (index >> bit & 1) + 85 * (index >> 3);
    Rgb(level(0), level(1), level(2))
}
