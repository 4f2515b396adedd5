//! How a battle or a run shares out the rows that it is given.

use ratatui_core::layout::{Rect, Size};

use crate::screens::paint::{Grid, centred};

const NARROWEST_SIDE: u16 = 30;
const WIDEST_SIDE: u16 = 56;
/// Room for "X0" left of the cells.
const AXIS: u16 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Areas {
    /// The board or the chart with its axes, or a question.
    pub main: Rect,
    pub grid: Grid,
    pub side: Rect,
}

impl Areas {
    /// The rows of `area` that they would fill, which is all but what is too little for a taller cell.
    pub fn height_within(area: Rect) -> u16 {
        (Self::of(area).grid.area.height + 1).min(area.height)
    }

    /// The board across the top of a narrow `area`, and at least `rows_under` left under it.
    pub fn stacked(area: Rect, rows_under: u16) -> Self {
        let widest = (area.width.saturating_sub(AXIS) / 6).max(1);
        let height = (area.height.saturating_sub(1 + rows_under) / 6).clamp(1, (widest / 2).max(1));
        let width = widest.min(3 * height + 1);
        let main = Rect { height: (6 * height + 1).min(area.height), ..area };
        let left = centred(main, 6 * width + AXIS, 1).x;
        let cells = Rect::new(left + AXIS, area.y + 1, 6 * width, 6 * height);
        Self {
            main,
            grid: Grid { area: cells, cell: Size::new(width, height), below: Rect::ZERO },
            side: Rect { y: main.bottom(), height: area.height - main.height, ..area },
        }
    }

    pub fn of(area: Rect) -> Self {
        let widest = (area.width.saturating_sub(NARROWEST_SIDE + AXIS) / 6).max(1);
        let height = (area.height.saturating_sub(1) / 6).clamp(1, (widest / 2).max(1));
        let width =
            (2 * height + 3).max(area.width.saturating_sub(WIDEST_SIDE + AXIS) / 6).min(widest);
        let main = Rect { width: (6 * width + AXIS).min(area.width), ..area };
        let cells = Rect::new(area.x + AXIS, area.y + 1, 6 * width, 6 * height);
        Self {
            main,
            grid: Grid { area: cells, cell: Size::new(width, height), below: Rect::ZERO },
            side: Rect { x: main.right(), width: area.width - main.width, ..area },
        }
    }
}
