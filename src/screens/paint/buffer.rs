//! A screenful of character cells.
//!
//! ratatui's cell holds a string and takes 48 bytes. Filling, copying and comparing those was most
//! of the work of a frame, so this one is plain data, a quarter of the size.

use std::borrow::Cow;

use ratatui_core::buffer::CellWidth;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color, Modifier, Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::colours;
use crate::content::Rgb;

/// What a cell shows: one character, or past the last of those, one of its buffer's clusters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(u32);

impl Symbol {
    pub const BLANK: Self = Self::of(' ');
    const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

    pub const fn of(letter: char) -> Self {
        Self(letter as u32)
    }

    /// `None` for a cluster.
    pub fn letter(self) -> Option<char> {
        char::from_u32(self.0)
    }

    /// Whether it is Latin or a line or block, which every terminal prints in one column.
    pub fn is_plain(self) -> bool {
        matches!(self.0, 0x20..=0x7E | 0xA0..=0xAC | 0xAE..=0xFF | 0x2500..=0x259F)
    }
}

/// One place on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub symbol: Symbol,
    pub front: Rgb,
    pub back: Rgb,
    pub is_bold: bool,
}

impl Cell {
    /// Differs from all that can be drawn.
    pub const UNKNOWN: Self = Self { symbol: Symbol(u32::MAX), ..Self::blank(colours::SPACE) };

    pub const fn new(letter: char, front: Rgb, back: Rgb) -> Self {
        Self { symbol: Symbol::of(letter), front, back, is_bold: false }
    }

    pub const fn blank(back: Rgb) -> Self {
        Self::new(' ', colours::TEXT, back)
    }

    /// What the style leaves open stays as it is.
    fn write(&mut self, symbol: Symbol, style: Style) {
        self.symbol = symbol;
        for (colour, wanted) in [(&mut self.front, style.fg), (&mut self.back, style.bg)] {
            if let Some(Color::Rgb(red, green, blue)) = wanted {
                *colour = Rgb(red, green, blue);
            }
        }
        self.is_bold |= style.add_modifier.contains(Modifier::BOLD);
        self.is_bold &= !style.sub_modifier.contains(Modifier::BOLD);
    }
}

/// The cells of a frame, row by row from the top left corner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Buffer {
    pub area: Rect,
    cells: Vec<Cell>,
    /// Symbols of several characters, such as a letter and its accent. The list only grows, so
    /// that a symbol means the same from frame to frame.
    clusters: Vec<String>,
}

impl Buffer {
    pub fn resize(&mut self, area: Rect) {
        self.area = area;
        self.cells.resize(area.area() as usize, Cell::blank(colours::SPACE));
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.area.width).max(1))
    }

    /// As much of the first row of `area` as is on the screen.
    pub fn row_mut(&mut self, area: Rect) -> &mut [Cell] {
        let width = usize::from(self.area.width);
        let start = usize::from(area.y) * width;
        let [left, right] = [area.left(), area.right()].map(|x| start + width.min(x.into()));
        self.cells.get_mut(left..right).unwrap_or_default()
    }

    pub fn cell_mut(&mut self, at: impl Into<Position>) -> Option<&mut Cell> {
        let Position { x, y } = at.into();
        let index = usize::from(y) * usize::from(self.area.width) + usize::from(x);
        self.cells.get_mut(index).filter(|_| x < self.area.width)
    }

    pub fn text_of(&self, symbol: Symbol) -> Cow<'_, str> {
        match symbol.letter() {
            Some(letter) => letter.to_string().into(),
            None => self.cluster(symbol).into(),
        }
    }

    /// The columns that a symbol covers, and at least one.
    #[inline]
    pub fn width_of(&self, symbol: Symbol) -> usize {
        if symbol.is_plain() { 1 } else { self.width_in_any_script(symbol) }
    }

    fn width_in_any_script(&self, symbol: Symbol) -> usize {
        match symbol.letter() {
            Some(letter) => letter.width().unwrap_or(1).max(1),
            None => self.cluster(symbol).width().max(1),
        }
    }

    fn cluster(&self, symbol: Symbol) -> &str {
        let index = symbol.0.wrapping_sub(Symbol::FIRST_CLUSTER) as usize;
        self.clusters.get(index).map_or("", String::as_str)
    }

    fn symbol_for(&mut self, grapheme: &str) -> Symbol {
        let mut letters = grapheme.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Symbol::of(letter);
        }
        let index = self.clusters.iter().position(|known| known == grapheme).unwrap_or_else(|| {
            self.clusters.push(grapheme.into());
            self.clusters.len() - 1
        });
        Symbol(Symbol::FIRST_CLUSTER + index as u32)
    }

    /// Writes what fits on the first row of `area`, and tells how many columns that took.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        if !text.chars().all(|letter| Symbol::of(letter).is_plain()) {
            return self.write_any_script(area, text, style);
        }
        let mut used = 0;
        for (cell, letter) in self.row_mut(area).iter_mut().zip(text.chars()) {
            cell.write(Symbol::of(letter), style);
            used += 1;
        }
        used
    }

    fn write_any_script(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let mut used = 0;
        for grapheme in text.graphemes(true).filter(|it| !it.contains(char::is_control)) {
            let end = used + usize::from(grapheme.cell_width());
            let symbol = self.symbol_for(grapheme);
            let Some(cells) = self.row_mut(area).get_mut(used..end) else { break };
            // A wide symbol hides the cells after it.
            let symbols = std::iter::once(symbol).chain(std::iter::repeat(Symbol::BLANK));
            cells.iter_mut().zip(symbols).for_each(|(cell, symbol)| cell.write(symbol, style));
            used = end;
        }
        used as u16
    }
}

#[test]
fn text_of_any_script_is_laid_out_as_ratatui_does() {
    let area = Rect::new(0, 0, 9, 1);
    let texts = [
        "plain",
        "far too long to fit",
        "café ─▀",
        "銀河系の船",
        "e\u{301}👨‍👩‍👧x",
        "a\tb\u{AD}\u{200B}ｶﾞ",
    ];
    let mut ours = Buffer::default();
    for text in texts {
        ours.resize(Rect::ZERO);
        ours.resize(area);
        let mut theirs = ratatui_core::buffer::Buffer::empty(area);
        let (end, _) = theirs.set_stringn(1, 0, text, 20, Style::new());
        assert_eq!(1 + ours.write(Rect::new(1, 0, 20, 1), text, Style::new()), end, "{text}");
        let symbols: Vec<_> = ours.cells.iter().map(|cell| ours.text_of(cell.symbol)).collect();
        assert_eq!(symbols, theirs.content.iter().map(|cell| cell.symbol()).collect::<Vec<_>>());
    }
}
