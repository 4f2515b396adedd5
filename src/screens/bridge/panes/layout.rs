//! How the bridge shares out a terminal of any size from 80×24.

use ratatui_core::layout::Rect;

use super::status;
use crate::rules::View;

const NARROWEST_SIDE: u16 = 32;
const SHORTEST_LOG: u16 = 9;

/// Where each part of the bridge goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub header: Rect,
    pub map: Rect,
    pub status: Rect,
    /// Where there is room for the chart beside the quadrant.
    pub chart: Option<Rect>,
    pub log: Rect,
    pub menu: Rect,
    /// The prompt's two rows and the entry's, with a border if there are five.
    pub console: Rect,
}

impl Layout {
    pub fn of(area: Rect, view: View) -> Self {
        let menu_rows = if area.width >= 170 { 1 } else { 2 };
        let cell_rows =
            |console_rows: u16| area.height.saturating_sub(3 + menu_rows + console_rows) / 6;
        // The console gets a border only where that costs the map nothing.
        let console_rows = if area.height > 25 && cell_rows(5) == cell_rows(3) { 5 } else { 3 };
        let body =
            Rect::new(0, 1, area.width, area.height.saturating_sub(1 + menu_rows + console_rows));
        let widest = area.width.saturating_sub(NARROWEST_SIDE + 4) / 6;
        let wanted = match view.walk() {
            Some(_) => area.width / 8 + 1,
            None => (2 * cell_rows(console_rows) + 2).max(area.width / 11),
        };
        let map = Rect { width: 6 * wanted.clamp(7, widest.max(7)) + 4, ..body };
        let side = Rect { x: map.right(), width: area.width.saturating_sub(map.width), ..body };

        let status = Rect {
            height: status::height(view, side.width).min(side.height.saturating_sub(5)),
            ..side
        };
        let rest = Rect { y: status.bottom(), height: side.height - status.height, ..side };
        let chart_rows = rest.height.saturating_sub(3 + SHORTEST_LOG.max(rest.height / 3)) / 6;
        let chart_rows = chart_rows.min(side.width / 18).min(4);
        let has_chart = chart_rows > 0 && side.width >= 40 && view.walk().is_none();
        let chart = has_chart.then_some(Rect { height: 6 * chart_rows + 3, ..rest });
        let taken = chart.map_or(0, |chart| chart.height);
        let log = Rect { y: rest.y + taken, height: rest.height - taken, ..rest };
        let menu = Rect::new(0, body.bottom(), area.width, menu_rows);
        let console = Rect::new(0, menu.bottom(), area.width, console_rows);
        Self { header: Rect { height: 1, ..area }, map, status, chart, log, menu, console }
    }
}
