//! The frame being drawn. Whatever falls outside it is left out.

use ratatui_core::layout::{Margin, Position, Rect, Size};
use ratatui_core::style::Style;
use unicode_width::UnicodeWidthStr;

use super::colours::{self, bold};
use super::{Buffer, Cell, Symbol, shortened, wrap};
use crate::content::Rgb;
use crate::screens::theme::{Depth, Theme};

/// The least in which panels stand side by side.
pub const SMALLEST_WIDE: Size = Size::new(80, 24);
/// The least in which they stand one under another.
pub const SMALLEST_NARROW: Size = Size::new(50, 36);

/// A frame of character cells, with the means to write on it.
pub struct Surface {
    pub buffer: Buffer,
    pub theme: Theme,
    /// As in the context.
    pub is_touch: bool,
    pub cursor: Option<Position>,
    /// Whether the screen on top drew what is here, so that it may redraw just a part.
    pub holds_last_frame: bool,
    /// A screen that does so says here which rows it left alone.
    pub first_changed_row: u16,
}

pub fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// At most `width` by `height`, in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

impl Surface {
    pub fn new(theme: Theme) -> Self {
        let buffer = Buffer::default();
        Self {
            buffer,
            theme,
            is_touch: false,
            cursor: None,
            holds_last_frame: false,
            first_changed_row: 0,
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.buffer.resize(Rect::new(0, 0, size.width, size.height));
        self.holds_last_frame = false;
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Whether panels must stand one under another. There are then at least [`SMALLEST_NARROW`] cells.
    pub fn is_narrow(&self) -> bool {
        self.area().width < SMALLEST_WIDE.width
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, colours::SPACE);
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        for row in area.intersection(self.area()).rows() {
            self.buffer.row_mut(row).fill(Cell::blank(colour));
        }
    }

    /// Writes on the first row of `area`, and gives what is left of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return Rect { width: 0, ..area };
        }
        let x = area.x + self.buffer.write(area, text, style.into());
        Rect::new(x, area.y, area.right() - x, 1)
    }

    pub fn text_centred(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        self.text(
            centred(Rect { height: area.height.min(1), ..area }, width_of(text), 1),
            text,
            style,
        );
    }

    /// Writes against the right edge, and gives what is left of the row.
    pub fn text_right(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        let width = width_of(text).min(area.width);
        self.text(Rect { x: area.right() - width, width, ..area }, text, style);
        Rect { width: area.width - width, ..area }
    }

    /// Writes wrapped text, and gives the rows below it.
    pub fn prose(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        let style = style.into();
        let lines = wrap(text, area.width);
        for (row, line) in area.rows().zip(&lines) {
            self.text(row, line, style);
        }
        let used = area.height.min(lines.len().try_into().unwrap_or(u16::MAX));
        Rect { y: area.y + used, height: area.height - used, ..area }
    }

    pub fn put(&mut self, x: i32, y: i32, letter: char, colour: Rgb) {
        let at = u16::try_from(x).ok().zip(u16::try_from(y).ok());
        if let Some(cell) = at.and_then(|at| self.buffer.cell_mut(at)) {
            *cell = Cell { symbol: Symbol::of(letter), front: colour, ..*cell };
        }
    }

    /// An empty bordered panel; gives its inside.
    pub fn panel(&mut self, area: Rect, title: &str, border: Rgb) -> Rect {
        let area = area.intersection(self.area());
        self.clear(area);
        let inside = Rect {
            x: (area.x + 1).min(area.right()),
            y: (area.y + 1).min(area.bottom()),
            width: area.width.saturating_sub(2),
            height: area.height.saturating_sub(2),
        };
        let line = |letter| Cell::new(letter, border, colours::SPACE);
        for row in area.rows() {
            let [left, middle, right] = match row.y {
                y if y == area.y => ['╭', '─', '╮'],
                y if y + 1 == area.bottom() => ['╰', '─', '╯'],
                _ => ['│', ' ', '│'],
            };
            if let [first, between @ .., last] = self.buffer.row_mut(row) {
                (*first, *last) = (line(left), line(right));
                if middle != ' ' {
                    between.fill(line(middle));
                }
            }
        }
        if !title.is_empty() {
            let title = format!(" {} ", shortened(title, area.width.saturating_sub(6)));
            self.text(Rect { x: area.x + 2, ..area }, &title, bold(colours::CYAN));
        }
        inside
    }

    /// A panel, or where rows are few, only a rule with its title. Gives its inside, less a margin.
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        if !self.is_narrow() {
            return self.panel(area, title, colours::BORDER).inner(Margin::new(1, 0));
        }
        self.clear(area);
        let area = area.inner(Margin::new(1, 0));
        self.text(area, &"─".repeat(area.width.into()), colours::BORDER);
        self.text(area, &format!("{title} "), bold(colours::CYAN));
        Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
    }

    /// A note on a panel's lower border.
    pub fn footnote(&mut self, panel: Rect, note: &str) {
        let row = Rect::new(
            panel.x + 2,
            panel.bottom().saturating_sub(1),
            panel.width.saturating_sub(4),
            1,
        );
        self.text_right(row, &format!(" {note} "), colours::DIM);
    }

    /// A footnote about keys, which a finger has no use for. Its first parts go where it is too long.
    pub fn name_keys(&mut self, panel: Rect, keys: &str) {
        let mut tails = std::iter::successors(Some(keys), |it| Some(it.split_once(" · ")?.1));
        let fitting = tails.find(|tail| width_of(tail) + 6 <= panel.width);
        if let Some(keys) = fitting.filter(|_| !self.is_touch) {
            self.footnote(panel, keys);
        }
    }

    /// A bar that is never empty while anything is left, nor full while anything is missing.
    pub fn gauge(&mut self, area: Rect, value: i32, most: i32, colour: Rgb) {
        let width = i64::from(area.width);
        let value = i64::from(value);
        let most = i64::from(most.max(1));
        let filled = (value * width / most).max(i64::from(value > 0));
        let is_rich = self.theme.depth > Depth::Sixteen && !self.theme.is_ascii;
        for (step, x) in (0..).zip(area.left()..area.right()) {
            let (letter, colour) = match step < filled {
                true => ('■', colour),
                false if is_rich => ('■', colours::mix(colours::SPACE, colour, 0.16)),
                false => ('·', colours::FAINT),
            };
            self.put(x.into(), area.y.into(), letter, colour);
        }
    }
}
