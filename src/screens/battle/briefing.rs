//! The mission and the ship of a battle or a run, or its medals, in full, over the screen below.

use crate::share::Attempt;
use ratatui_core::layout::Margin;

use crate::rules::View;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Surface, centred, colours, wrap};
use crate::words::{Message, Tone, report};

pub struct Briefing {
    title: String,
    messages: Vec<Message>,
    topic: &'static str,
    /// The first row shown.
    top: usize,
}

impl Briefing {
    pub fn of(view: View) -> Self {
        let story = view.rules.briefing.lines().map(|line| Tone::Voice.says(line));
        let ship = [Tone::Plain.says(""), Tone::Echo.says("Aboard")];
        let messages =
            story.chain(report::mission(view)).chain(ship).chain(report::cargo(view)).collect();
        Self {
            title: report::chapter_title(view),
            messages,
            topic: super::play::help_topic(view),
            top: 0,
        }
    }

    /// What each medal of a run was given for.
    pub fn of_medals(view: View, attempt: Attempt) -> Self {
        let medals = view
            .medals()
            .filter(|it| attempt.earns(&it.feat))
            .map(|it| Tone::Plain.says(format!("{}: {}", it.name, it.feat.text)));
        Self {
            title: "Medals of this run".into(),
            messages: medals.collect(),
            topic: "run",
            top: 0,
        }
    }
}

impl Screen for Briefing {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let width = surface.area().width.min(90);
        let lines = self
            .messages
            .iter()
            .flat_map(|it| wrap(&it.text, width - 4).into_iter().map(|line| (line, it.tone)));
        let lines: Vec<(&str, Tone)> = lines.collect();
        let panel = centred(surface.area(), width, lines.len().min(200) as u16 + 2);
        let inside = surface.panel(panel, &self.title, colours::GOLD).inner(Margin::new(1, 0));
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.top = self.top.min(hidden);
        surface
            .name_keys(panel, if hidden > 0 { "arrows scroll · Esc closes" } else { "Esc closes" });
        for (row, (line, tone)) in inside.rows().zip(lines.into_iter().skip(self.top)) {
            surface.text(row, line, colours::of_tone(tone));
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(self.topic)
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        Button::between_back_and_help(&[("Up", Key::Up), ("Down", Key::Down)])
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Navigation {
        let rows = match input {
            Input::Key(Key::Up | Key::PageUp) => -3,
            Input::Key(Key::Down | Key::PageDown) => 3,
            Input::Scroll(notches) => 3 * notches as isize,
            Input::Key(_) | Input::Click(_) => return Navigation::Close,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
        Navigation::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
