//! Hands out the rows of the panel beside or under the board, from the top.

use ratatui_core::layout::{Margin, Rect};

use crate::content::Rgb;
use crate::model::Pips;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, width_of, wrap};

/// The columns of a row of pips that its name and its number take.
pub const LABEL: u16 = 11;

pub struct Column {
    pub rest: Rect,
    /// Under the board there are few rows, so short lines stand two abreast.
    pub is_under_board: bool,
    /// The right half of the last row, while it is free.
    free_half: Option<Rect>,
}

impl Column {
    pub fn begin(surface: &mut Surface, side: Rect) -> Self {
        surface.clear(side);
        let rest = side.inner(Margin::new(1, 0));
        Self { rest, is_under_board: surface.is_narrow(), free_half: None }
    }

    /// The rows of `side` that are left.
    pub fn leftover(&self, side: Rect) -> Rect {
        Rect { y: self.rest.y, height: self.rest.height, ..side }
    }

    pub fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.rest.height), ..self.rest };
        self.rest.y += taken.height;
        self.rest.height -= taken.height;
        self.free_half = None;
        taken
    }

    /// A place for a line of this width.
    pub fn line(&mut self, width: u16) -> Rect {
        let half = self.rest.width.saturating_sub(2) / 2;
        if !self.is_under_board || width > half {
            return self.take(1);
        }
        self.free_half.take().unwrap_or_else(|| {
            let row = self.take(1);
            self.free_half = Some(Rect { x: row.right() - half, width: half, ..row });
            Rect { width: half, ..row }
        })
    }

    /// A rule across the column. Gives the part of it that its words leave.
    pub fn heading(&mut self, surface: &mut Surface, title: &str, note: &str) -> Rect {
        // With no row for what it heads, it is left out.
        let row = self.take(1);
        let row = if self.rest.height == 0 { Rect::ZERO } else { row };
        surface.text(row, &"─".repeat(row.width.into()), colours::BORDER);
        let room = if note.is_empty() {
            row
        } else {
            surface.text_right(row, &format!(" {note}"), colours::TEXT)
        };
        surface.text(room, &format!("{title} "), bold(colours::CYAN))
    }

    /// A line in the heading's `rule` where rows are few and it fits there, or else on rows of its own.
    pub fn subheading(&mut self, surface: &mut Surface, rule: Rect, text: &str, colour: Rgb) {
        if self.is_under_board && width_of(text) + 2 < rule.width {
            surface.text(Rect { x: rule.x + 1, ..rule }, &format!(" {text} "), bold(colour));
        } else {
            let rows = self.rows_for(text);
            surface.prose(rows, text, bold(colour));
        }
    }

    fn rows_for(&mut self, text: &str) -> Rect {
        self.take(wrap(text, self.rest.width).len().min(99) as u16)
    }

    pub fn prose(&mut self, surface: &mut Surface, text: &str, colour: Rgb) {
        let rows = self.rows_for(text);
        surface.prose(rows, text, colour);
    }

    /// Pips: so many kept, so many about to be lost, and the rest missing. Gives their place.
    pub fn pips(
        &mut self,
        surface: &mut Surface,
        label: &str,
        [kept, now, most]: [Pips; 3],
        colour: Rgb,
    ) -> Rect {
        let row = self.line(LABEL);
        let room = surface.text(row, &format!("{label:<8}"), colours::DIM);
        let room = surface.text(room, &format!("{now:>2} "), bold(colour));
        let count = |pips: Pips| pips.max(0) as usize;
        if most > i32::from(room.width) {
            surface.gauge(room, kept, most, colour);
            return row;
        }
        let room = surface.text(room, &"●".repeat(count(kept.min(now))), colour);
        let room = surface.text(room, &"x".repeat(count(now - kept)), bold(colours::RED));
        surface.text(room, &"·".repeat(count(most - now)), colours::FAINT);
        row
    }
}
