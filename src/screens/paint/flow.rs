//! Messages that run on as one paragraph, each in its own colour.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::{Surface, colours, width_of};
use crate::words::Message;

/// Words that have been given their rows.
#[derive(Default)]
pub struct Flow {
    rows: Vec<Vec<(String, Style)>>,
}

impl Flow {
    pub fn new<'a>(parts: impl IntoIterator<Item = (&'a str, Style)>, width: u16) -> Self {
        let mut flow = Self::default();
        let mut room = 0;
        for (text, style) in parts {
            for word in text.split_whitespace() {
                if width_of(word) > room {
                    flow.rows.push(Vec::new());
                    room = width;
                }
                room = room.saturating_sub(width_of(word).saturating_add(1));
                flow.rows.last_mut().into_iter().for_each(|row| row.push((word.into(), style)));
            }
        }
        flow
    }

    pub fn of(messages: &[Message], width: u16) -> Self {
        Self::new(messages.iter().map(|it| (it.text.as_str(), colours::of_tone(it.tone))), width)
    }

    pub fn height(&self) -> u16 {
        self.rows.len().min(999) as u16
    }

    /// What does not fit ends in a mark.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        for (row, words) in area.rows().zip(&self.rows) {
            let write = |room, (word, style): &(String, Style)| {
                surface.text(room, &format!("{word} "), *style)
            };
            let rest = words.iter().fold(row, write);
            if row.bottom() == area.bottom() && self.height() > area.height {
                surface.put(i32::from(rest.x) - 1, row.y.into(), '…', colours::DIM);
            }
        }
    }
}
