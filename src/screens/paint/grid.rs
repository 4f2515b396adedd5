//! Where the cells of a 6×6 map lie on the screen.

use ratatui_core::layout::{Position, Rect, Size};

use super::colours::{self, bold};
use super::{Surface, centred};
use crate::model::Coord;

/// Room for "X0" left of the cells.
const AXIS_WIDTH: u16 = 2;

/// The place of a 6×6 map and the size of its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The cells together.
    pub area: Rect,
    pub cell: Size,
    /// What is left below them, for a legend.
    pub below: Rect,
}

impl Grid {
    /// The largest grid inside a panel. Where rows are short, the Y axis goes on the panel's border.
    pub fn inside(panel: Rect) -> Self {
        let inside = panel.inner(ratatui_core::layout::Margin::new(1, 1));
        let height = (inside.height / 6).max(1);
        let width = (inside.width.saturating_sub(AXIS_WIDTH) / 6).max(1);
        let spare = inside.height.saturating_sub(6 * height);
        let x = centred(inside, 6 * width + AXIS_WIDTH, 1).x + AXIS_WIDTH;
        let area = Rect::new(x, inside.y + spare.min(1), 6 * width, 6 * height);
        let below = Rect::new(
            inside.x + 1,
            area.bottom(),
            inside.width.saturating_sub(2),
            spare.saturating_sub(1),
        );
        Self { area, cell: Size::new(width, height), below }
    }

    pub fn cell_at(&self, at: Coord) -> Rect {
        let Size { width, height } = self.cell;
        let x = self.area.x + u16::from(at.y()) * width;
        let y = self.area.y + u16::from(at.x()) * height;
        Rect::new(x, y, width, height)
    }

    pub fn coord_at(&self, position: Position) -> Option<Coord> {
        Coord::all().find(|&at| self.cell_at(at).contains(position))
    }

    /// A panel for this grid, with the axes labelled and those of `lit` picked out.
    pub fn frame(
        &self,
        surface: &mut Surface,
        panel: Rect,
        title: &str,
        border: crate::content::Rgb,
        lit: Option<Coord>,
    ) {
        let is_tight = self.area.y == panel.y + 1;
        surface.panel(panel, if is_tight { "" } else { title }, border);
        if is_tight {
            let row = Rect::new(panel.x + 2, panel.bottom() - 1, panel.width.saturating_sub(4), 1);
            surface.text(row, &format!(" {title} "), bold(colours::CYAN));
        }
        let style = |is_lit: bool| if is_lit { bold(colours::WHITE) } else { colours::DIM.into() };
        for at in Coord::all().filter(|at| at.x() == at.y()) {
            let cell = self.cell_at(at);
            let number = at.x();
            let top = Rect::new(cell.x, self.area.y - 1, cell.width, 1);
            surface.text_centred(
                top,
                &format!(" Y{number} "),
                style(lit.is_some_and(|it| it.y() == number)),
            );
            let side =
                Rect::new(self.area.x - AXIS_WIDTH, cell.y + (cell.height - 1) / 2, AXIS_WIDTH, 1);
            surface.text(
                side,
                &format!("X{number}"),
                style(lit.is_some_and(|it| it.x() == number)),
            );
        }
    }

    /// Brackets around a cell, which show without colour too.
    pub fn bracket(&self, surface: &mut Surface, at: Coord, colour: crate::content::Rgb) {
        let cell = self.cell_at(at);
        let [left, right, top, bottom] =
            [cell.left(), cell.right() - 1, cell.top(), cell.bottom() - 1].map(i32::from);
        let corners =
            if top == bottom { ['[', ']', '[', ']'] } else { ['┏', '┓', '┗', '┛'] };
        for ((x, y), corner) in
            [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(corners)
        {
            let under =
                surface.buffer.cell_mut((x as u16, y as u16)).and_then(|it| it.symbol.letter());
            // A caption may fill its cell, and would say something else without its first sign.
            if top == bottom || !under.is_some_and(|it| it.is_ascii_alphanumeric() || it == '-') {
                surface.put(x, y, corner, colour);
            }
        }
    }
}
