//! The pager for Help.txt.

use ratatui_core::layout::{Margin, Rect};

use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::input::{Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, centred};
use crate::words::HELP;

/// The help screen, and how far it is scrolled.
pub struct Help {
    top: usize,
    page: usize,
}

impl Help {
    pub fn at(heading: &str) -> Self {
        let top = HELP.lines().position(|line| line.strip_prefix("## ") == Some(heading));
        Self { top: top.unwrap_or(0), page: 20 }
    }
}

impl Screen for Help {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let area = surface.area();
        let panel = centred(area, 84, area.height - (area.height - 24) / 4);
        let margin = Margin::new(if panel.width > 80 { 2 } else { 0 }, 0);
        let inside: Rect = surface.panel(panel, "Help", colours::GOLD).inner(margin);
        self.page = usize::from(inside.height) - 1;
        for (row, line) in inside.rows().zip(HELP.lines().skip(self.top)) {
            match line.strip_prefix("## ") {
                Some(heading) => surface.text(row, heading, bold(colours::CYAN)),
                None => surface.text(row, line, colours::TEXT),
            };
        }
        let share = ((self.top + self.page + 1) * 100 / HELP.lines().count()).min(100);
        surface.footnote(panel, &format!("{share}% · Space, PgUp, PgDn, arrows · Esc closes"));
    }

    fn help_topic(&self) -> Option<&'static str> {
        None
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Navigation {
        let page = self.page as isize;
        let end = HELP.lines().count().saturating_sub(self.page + 1);
        let rows = match input.as_command() {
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
        self.top = self.top.saturating_add_signed(rows).min(end.max(self.top));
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
