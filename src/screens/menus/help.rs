//! The pager for Help.txt.

use ratatui_core::layout::{Margin, Rect};

use super::help_page::{Row, WRITTEN_WIDTH, rows};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::input::{Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, centred};

/// The help screen, and how far it is scrolled.
pub struct Help {
    rows: Vec<Row>,
    /// That the rows were set for.
    width: u16,
    top: usize,
    page: usize,
}

impl Help {
    pub fn at(heading: &str) -> Self {
        let rows = rows(WRITTEN_WIDTH);
        let top = rows.iter().position(|row| row.is_heading && row.text == heading);
        Self { rows, width: WRITTEN_WIDTH, top: top.unwrap_or(0), page: 20 }
    }

    /// The paragraph at the top stays there.
    fn fit(&mut self, width: u16) {
        if std::mem::replace(&mut self.width, width) != width {
            let line = self.rows[self.top].line;
            self.rows = rows(width);
            self.top = self.rows.iter().position(|row| row.line >= line).unwrap_or(0);
        }
    }
}

impl Screen for Help {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let area = surface.area();
        let gap = if surface.is_narrow() { 0 } else { (area.height - 24) / 4 };
        let panel = centred(area, 84, area.height - gap);
        let margin = if panel.width > 83 { 2 } else { u16::from(surface.is_narrow()) };
        let inside: Rect =
            surface.panel(panel, "Help", colours::GOLD).inner(Margin::new(margin, 0));
        self.fit(inside.width.min(WRITTEN_WIDTH));
        self.page = usize::from(inside.height) - 1;
        for (place, row) in inside.rows().zip(&self.rows[self.top..]) {
            let room = surface.text(place, &row.term, colours::GOLD);
            let style = if row.is_heading { bold(colours::CYAN) } else { colours::TEXT.into() };
            surface.text(room, &row.text, style);
        }
        let share = ((self.top + self.page + 1) * 100 / self.rows.len()).min(100);
        let keys =
            if surface.is_touch { "swipe to read on" } else { "Space, PgUp, arrows · Esc closes" };
        surface.footnote(panel, &format!("{share}% · {keys}"));
    }

    fn help_topic(&self) -> Option<&'static str> {
        None
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let keys = [
            ("Back", Key::Escape),
            ("Top", Key::Home),
            ("Up", Key::PageUp),
            ("Down", Key::PageDown),
        ];
        keys.map(|(label, key)| Button::key(label, key)).into()
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Navigation {
        let page = self.page as isize;
        let end = self.rows.len().saturating_sub(self.page + 1);
        let steps = match input.as_command() {
            Input::Key(Key::Escape | Key::Enter | Key::Help | Key::Char('q')) | Input::Click(_) => {
                return Navigation::Close;
            }
            Input::Key(Key::Char(' ')) if self.top >= end => return Navigation::Close,
            Input::Key(Key::PageDown | Key::Right | Key::Char(' ')) => page,
            Input::Key(Key::PageUp | Key::Left | Key::Char('b')) => -page,
            Input::Key(Key::Down | Key::Char('j')) => 1,
            Input::Key(Key::Up | Key::Char('k')) => -1,
            Input::Key(Key::Home) => isize::MIN,
            Input::Key(Key::End) => isize::MAX,
            Input::Scroll(notches) => 3 * notches as isize,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(steps).min(end.max(self.top));
        Navigation::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// Opens the help at a topic.
pub fn about(topic: &str) -> Navigation {
    Navigation::open(Help::at(crate::words::help_on(topic).map_or("", |(heading, _)| heading)))
}
