//! Turning a drawn surface into the fewest bytes that bring the terminal up to date.
//!
//! ratatui's own backend resets the colours and moves the cursor around every change. This one
//! remembers the pen between frames, which keeps a keystroke short.

use std::fmt::Write;

use ratatui_core::layout::{Position, Rect};

use super::theme::{self, Depth, Theme};
use crate::content::Rgb;
use crate::screens::paint::{Buffer, Cell, Surface, Symbol, colours};

/// Reprinting this many unchanged cells is shorter than moving past them.
const SHORT_GAP: u16 = 5;
/// From this many blanks, erasing them is shorter than printing them.
const LONG_RUN: usize = 12;

/// A colour as the terminal is told it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ink {
    #[default]
    Default,
    Sixteen(u8),
    Indexed(u8),
    True(Rgb),
}

/// The colours and attributes in which the terminal prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    front: Ink,
    back: Ink,
    is_bold: bool,
    is_reversed: bool,
}

/// Remembers what the terminal shows, so as to send only what differs.
pub struct Presenter {
    theme: Theme,
    area: Rect,
    shown: Vec<Cell>,
    pen: Pen,
    /// Where the terminal will print next, if that is certain.
    at: Option<Position>,
    shows_cursor: bool,
    bytes: String,
}

impl Presenter {
    pub fn new(theme: Theme) -> Self {
        let shown = Vec::new();
        let pen = Pen::default();
        let bytes = String::new();
        Self { theme, area: Rect::ZERO, shown, pen, at: None, shows_cursor: true, bytes }
    }

    /// The next frame is sent whole.
    pub fn forget(&mut self) {
        self.area = Rect::ZERO;
    }

    pub fn changes(&mut self, surface: &Surface) -> &str {
        let area = surface.buffer.area;
        self.bytes.clear();
        if self.area != area || self.theme != surface.theme {
            self.theme = surface.theme;
            self.area = area;
            self.shown = vec![Cell::UNKNOWN; area.area() as usize];
            (self.pen, self.at, self.shows_cursor) = (Pen::default(), None, false);
            self.bytes.push_str("\x1b[0m\x1b[?25l\x1b[2J");
        }
        let mut shown = std::mem::take(&mut self.shown);
        let rows = surface.buffer.rows().zip(shown.chunks_mut(usize::from(area.width).max(1)));
        for (y, (row, old)) in (0..).zip(rows).skip(surface.first_changed_row.into()) {
            if row != old {
                self.update_row(&surface.buffer, y, row, old);
                old.copy_from_slice(row);
            }
        }
        self.shown = shown;
        // After a large change the cursor would be seen darting about.
        if self.shows_cursor && (surface.cursor.is_none() || self.bytes.len() > 400) {
            self.bytes.insert_str(0, "\x1b[?25l");
            self.shows_cursor = false;
        }
        if let Some(cursor) = surface.cursor {
            self.move_to(cursor);
            if !std::mem::replace(&mut self.shows_cursor, true) {
                self.bytes.push_str("\x1b[?25h");
            }
        }
        &self.bytes
    }

    fn update_row(&mut self, buffer: &Buffer, y: u16, row: &[Cell], shown: &[Cell]) {
        let width_of = |cell: &Cell| buffer.width_of(cell.symbol);
        // Cells before these have been dealt with, and were under a wide character until now.
        let mut done_to = 0;
        let mut stale_to = 0;
        for (x, (cell, old)) in row.iter().zip(shown).enumerate() {
            if old == cell && x >= stale_to {
                continue;
            }
            if *old != Cell::UNKNOWN {
                stale_to = stale_to.max(x + width_of(old));
            }
            if x < done_to || (x > 0 && width_of(&row[x - 1]) > 1) {
                continue;
            }
            let to = Position::new(x as u16, y);
            self.cross_gap(row, to);
            let is_alike = |other: &&Cell| other.symbol == Symbol::BLANK && other.back == cell.back;
            // The last cell is printed, or tmux would take the row to end before the run.
            let erasable = if self.theme.erases_in_colour { &row[x..row.len() - 1] } else { &[] };
            let blanks = erasable.iter().take_while(is_alike).count();
            if blanks >= LONG_RUN && !self.pen_for(cell).is_reversed {
                self.move_to(to);
                self.take_up(self.pen_for(cell));
                let _ = write!(self.bytes, "\x1b[{blanks}X");
                done_to = x + blanks;
            } else {
                self.print(buffer, to, cell, x + 1 == row.len());
                done_to = x + width_of(cell);
            }
        }
    }

    /// Reprints the few unchanged cells between the pen and `to`, if they are in its colours.
    fn cross_gap(&mut self, row: &[Cell], to: Position) {
        let is_near = |at: &Position| at.y == to.y && at.x < to.x && to.x - at.x <= SHORT_GAP;
        let Some(from) = self.at.filter(is_near) else { return };
        let gap = &row[usize::from(from.x)..usize::from(to.x)];
        let ascii = |cell: &Cell| cell.symbol.letter().filter(char::is_ascii);
        if gap.iter().all(|cell| ascii(cell).is_some() && self.pen_for(cell) == self.pen) {
            self.bytes.extend(gap.iter().filter_map(ascii));
            self.at = Some(to);
        }
    }

    fn print(&mut self, buffer: &Buffer, at: Position, cell: &Cell, is_last: bool) {
        self.move_to(at);
        self.take_up(self.pen_for(cell));
        let symbol = cell.symbol;
        match (symbol.letter(), self.theme.is_ascii) {
            (Some(letter), false) => self.bytes.push(letter),
            (None, false) => self.bytes.push_str(&buffer.text_of(symbol)),
            (letter, true) => {
                let first = letter.or_else(|| buffer.text_of(symbol).chars().next());
                let stand_in = theme::ascii(first.unwrap_or(' '));
                self.bytes.extend(std::iter::repeat_n(stand_in, buffer.width_of(symbol)));
            }
        }
        // Terminals disagree on the width of other scripts, so the cursor is placed anew after them.
        self.at = (symbol.is_plain() && !is_last).then_some(Position::new(at.x + 1, at.y));
    }

    fn move_to(&mut self, to: Position) {
        if self.at.replace(to) != Some(to) {
            let _ = write!(self.bytes, "\x1b[{};{}H", to.y + 1, to.x + 1);
        }
    }

    fn pen_for(&self, cell: &Cell) -> Pen {
        let ink = |colour: Rgb| match self.theme.depth {
            Depth::True => Ink::True(colour),
            Depth::Indexed => Ink::Indexed(theme::indexed(colour)),
            Depth::Sixteen => Ink::Sixteen(theme::sixteen(colour)),
            Depth::Mono => Ink::Default,
        };
        let pen = Pen {
            front: ink(cell.front),
            back: ink(cell.back),
            is_bold: cell.is_bold,
            is_reversed: self.theme.depth == Depth::Mono && cell.back == colours::SELECTED,
        };
        // A blank shows only its background, so the rest of the pen can stay as it is.
        match cell.symbol {
            Symbol::BLANK => Pen { front: self.pen.front, is_bold: self.pen.is_bold, ..pen },
            _ => pen,
        }
    }

    fn take_up(&mut self, pen: Pen) {
        let mut old = std::mem::replace(&mut self.pen, pen);
        if old == pen {
            return;
        }
        let out = &mut self.bytes;
        out.push_str("\x1b[");
        // The Linux console shows a bright colour as bold: 30-37 leave that on, and 22 dims it.
        let is_bright = |ink: Ink| matches!(ink, Ink::Sixteen(8..));
        let dims = is_bright(old.front) && !is_bright(pen.front) && !pen.is_bold;
        if old.is_bold && !pen.is_bold && is_bright(pen.front) {
            old.front = Ink::Default;
        }
        if pen.is_bold != old.is_bold || dims {
            out.push_str(if pen.is_bold { "1;" } else { "22;" });
        }
        if pen.is_reversed != old.is_reversed {
            out.push_str(if pen.is_reversed { "7;" } else { "27;" });
        }
        for (ink, old, base) in [(pen.front, old.front, 30), (pen.back, old.back, 40)] {
            match ink {
                _ if ink == old => {}
                Ink::Default => push_codes(out, &[base + 9]),
                Ink::Sixteen(index @ 0..8) => push_codes(out, &[base + index]),
                Ink::Sixteen(index) => push_codes(out, &[base + 52 + index]),
                Ink::Indexed(index) => push_codes(out, &[base + 8, 5, index]),
                Ink::True(Rgb(red, green, blue)) => {
                    push_codes(out, &[base + 8, 2, red, green, blue])
                }
            }
        }
        out.pop();
        out.push('m');
    }
}

/// By hand, since a full frame has thousands of them.
fn push_codes(out: &mut String, codes: &[u8]) {
    for &code in codes {
        let digit = |value: u8| char::from(b'0' + value % 10);
        if code >= 100 {
            out.push(digit(code / 100));
        }
        if code >= 10 {
            out.push(digit(code / 10));
        }
        out.push(digit(code));
        out.push(';');
    }
}

#[test]
fn brightness_is_set_anew_wherever_the_linux_console_would_get_it_wrong() {
    let theme = Theme { depth: Depth::Sixteen, is_ascii: true, erases_in_colour: true };
    let mut presenter = Presenter::new(theme);
    for (colour, is_bold) in [(9, false), (2, false), (9, true), (9, false)] {
        presenter.take_up(Pen { front: Ink::Sixteen(colour), is_bold, ..Pen::default() });
    }
    assert_eq!(presenter.bytes, "\x1b[91m\x1b[22;32m\x1b[1;91m\x1b[22;91m");
}
