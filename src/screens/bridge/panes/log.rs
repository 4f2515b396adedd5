//! The scroller: every order and event, wrapped.

use std::collections::VecDeque;

use ratatui_core::layout::Rect;

use crate::model::Order;
use crate::record::Voyage;
use crate::screens::paint::{Surface, colours, wrap};
use crate::words::{Message, Tone, narrate};

const MOST_KEPT: usize = 3000;

/// The messages so far, and how far back they are scrolled.
#[derive(Default)]
pub struct Log {
    messages: VecDeque<Message>,
    /// How many of the last messages belong to the current order.
    current: usize,
    /// Rows scrolled up from the end.
    scrolled: usize,
    page: usize,
}

/// One wrapped line of a message.
struct Row<'a> {
    text: &'a str,
    tone: Tone,
    /// Whether it belongs to the current order; older rows are faded.
    is_current: bool,
}

impl Log {
    /// The log as it stood after this many of a voyage's orders, a few turns deep.
    pub fn retelling(voyage: &Voyage, given: usize) -> Self {
        const ORDERS_RETOLD: usize = 30;
        let mut log = Self::default();
        let mut game = voyage.first_state();
        for (index, order) in voyage.orders().iter().enumerate().take(given) {
            let mut events = Vec::new();
            if game.give(order, &mut events).is_ok() && index + ORDERS_RETOLD >= given {
                log.tell(order, narrate(game.view(), &events));
            }
        }
        log
    }

    /// Steps on a site are too many to repeat.
    pub fn tell(&mut self, order: &Order, messages: Vec<Message>) {
        let is_idle_move = matches!(order, Order::Wait(_)) && messages.is_empty();
        if !is_idle_move && !matches!(order, Order::Step(_) | Order::Undo) {
            self.begin_order(&order.to_string());
        } else if !messages.is_empty() {
            self.current = 0;
        }
        self.add(messages);
    }

    pub fn begin_order(&mut self, order: &str) {
        self.current = 0;
        self.add([Tone::Echo.says(format!("> {order}"))]);
    }

    pub fn add(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            self.messages.push_back(message);
            (self.current, self.scrolled) = (self.current + 1, 0);
        }
        self.messages.drain(..self.messages.len().saturating_sub(MOST_KEPT));
    }

    /// Puts other words in the place of the current order's last piece of advice.
    pub fn amend_advice(&mut self, advice: Message) {
        let mut current = self.messages.iter_mut().rev().take(self.current);
        if let Some(message) = current.find(|message| message.tone == Tone::Advice) {
            *message = advice;
        }
    }

    /// What the current order led to.
    pub fn current(&self) -> Vec<&Message> {
        let first = self.messages.len().saturating_sub(self.current);
        self.messages.range(first..).filter(|message| message.tone != Tone::Echo).collect()
    }

    /// Down is positive.
    pub fn scroll(&mut self, rows: i32) {
        self.scrolled = self.scrolled.saturating_add_signed(-rows as isize);
    }

    pub fn turn_page(&mut self, pages: i32) {
        self.scroll(pages * self.page.max(1) as i32);
    }

    pub fn draw(&mut self, surface: &mut Surface, panel: Rect, keeps_history: bool) {
        if panel.is_empty() {
            return;
        }
        let inside = surface.section(panel, "Log");
        let height = usize::from(inside.height);
        self.page = height.saturating_sub(1);
        let shown = if keeps_history { self.messages.len() } else { self.current };
        // Last row first, and only as far back as can be seen.
        let mut rows: Vec<Row> = Vec::new();
        for (age, message) in self.messages.iter().rev().take(shown).enumerate() {
            if rows.len() > self.scrolled + height {
                break;
            }
            let lines = wrap(&message.text, inside.width).into_iter().rev();
            rows.extend(lines.map(|text| Row {
                text,
                tone: message.tone,
                is_current: age < self.current,
            }));
        }
        self.scrolled = self.scrolled.min(rows.len().saturating_sub(height));
        let above = rows.get(self.scrolled + height);
        let visible = rows.iter().skip(self.scrolled).take(height).rev();
        for (row, &Row { text, tone, is_current }) in inside.rows().zip(visible) {
            let mut style = colours::of_tone(tone);
            if let (Some(ratatui_core::style::Color::Rgb(red, green, blue)), false) =
                (style.fg, is_current)
            {
                style =
                    colours::mix(crate::content::Rgb(red, green, blue), colours::FAINT, 0.4).into();
            }
            surface.text(row, text, style);
        }
        let note = match (self.scrolled, above, surface.is_touch) {
            (1.., _, false) => "▼ PgDn for newer",
            (1.., _, true) => "▼ swipe for newer",
            (0, Some(Row { is_current: true, .. }), false) => "▲ PgUp for more",
            (0, Some(Row { is_current: true, .. }), true) => "▲ swipe for more",
            _ => return,
        };
        // A section with no border has only its first row to write on.
        surface
            .footnote(if surface.is_narrow() { Rect { height: 1, ..panel } } else { panel }, note);
    }
}
