//! How the bridge shares out a terminal of any size: side by side, or one under another.

use ratatui_core::layout::{Margin, Rect, Size};

use super::{Pane, status};
use crate::rules::{Stage, View};
use crate::screens::paint::{Surface, colours};

const NARROWEST_SIDE: u16 = 32;
const SHORTEST_LOG: u16 = 9;
const SHORTEST_NARROW_LOG: u16 = 5;
/// Two rows to a sector, so that enemies have their captions.
const SHORTEST_NARROW_MAP: u16 = 15;

/// What the map's place is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Map,
    Helmet,
    /// Prose that the log would only repeat.
    Story,
}

impl Subject {
    pub fn of(view: View, pane: Pane, is_in_helmet: bool) -> Self {
        match (pane, view.stage()) {
            _ if is_in_helmet => Self::Helmet,
            (Pane::Briefing | Pane::Homecoming, _)
            | (_, Stage::ChapterWon | Stage::ChapterLost) => Self::Story,
            _ => Self::Map,
        }
    }
}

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
    /// The prompt's rows and the entry's.
    pub console: Rect,
    is_console_boxed: bool,
}

impl Layout {
    pub fn of(surface: &Surface, view: View, subject: Subject) -> Self {
        match surface.is_narrow() {
            true => Self::stacked(surface.area(), view, subject, surface.is_touch),
            false => {
                let menu_rows = match surface.area().width {
                    _ if surface.is_touch => 0,
                    ..170 if subject != Subject::Helmet => 2,
                    _ => 1,
                };
                Self::side_by_side(surface.area(), view, menu_rows)
            }
        }
    }

    /// For a picture that has only these under it.
    pub fn of_foot(menu: Rect, console: Rect) -> Self {
        Self { menu, console, ..Self::default() }
    }

    /// The rows that the prompt has before the console must grow.
    pub fn prompt_size(&self) -> Size {
        let border = 2 * u16::from(self.is_console_boxed);
        Size::new(self.console.width - border - 2, self.console.height - border - 1)
    }

    /// The console for a prompt of so many rows. It grows over what is above it, so nothing moves.
    pub fn console_for(&self, prompt_rows: u16) -> Rect {
        let more = prompt_rows.saturating_sub(self.prompt_size().height).min(self.console.y / 2);
        Rect { y: self.console.y - more, height: self.console.height + more, ..self.console }
    }

    /// Empties a console, and gives the rows to write on.
    pub fn open_console(&self, surface: &mut Surface, area: Rect) -> Rect {
        surface.clear(area);
        let inside =
            if self.is_console_boxed { surface.panel(area, "", colours::BORDER) } else { area };
        inside.inner(Margin::new(1, 0))
    }

    /// A finger has buttons in the menu's place.
    fn stacked(area: Rect, view: View, subject: Subject, is_touch: bool) -> Self {
        let menu_rows = match view.walk() {
            _ if is_touch => 0,
            Some(_) => 2,
            None => 3,
        };
        let console_rows = if is_touch || view.walk().is_some() { 5 } else { 4 };
        let status_rows = status::height(view, area.width, true);
        let shared = area.height - 1 - menu_rows - console_rows - status_rows;
        let most = (shared - SHORTEST_NARROW_LOG).max(SHORTEST_NARROW_MAP);
        // A grid takes whole cells, its axis and a legend; any rows over go to the log.
        let cell_rows = (most.saturating_sub(3) / 6).min(area.width / 12);
        let map_rows = match subject {
            Subject::Story => shared,
            _ if matches!(view.stage(), Stage::Site | Stage::Encounter) => most,
            _ => most.min(6 * cell_rows + 6),
        };
        let mut y = 0;
        let rows = [1, map_rows, status_rows, shared - map_rows, menu_rows, console_rows];
        let [header, map, status, log, menu, console] = rows.map(|height| {
            y += height;
            Rect { y: y - height, height, ..area }
        });
        Self { header, map, status, chart: None, log, menu, console, is_console_boxed: false }
    }

    fn side_by_side(area: Rect, view: View, menu_rows: u16) -> Self {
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
            height: status::height(view, side.width, false).min(side.height.saturating_sub(5)),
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
        let header = Rect { height: 1, ..area };
        Self { header, map, status, chart, log, menu, console, is_console_boxed: console_rows == 5 }
    }
}
