//! The options, as switches.

use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Rect};

use crate::audio::Sound;
use crate::store::Switch;
use crate::tui::app::{Context, Navigation, Screen};
use crate::tui::input::{Input, Key};
use crate::tui::paint::{Item, Menu, Surface, centred, colours};

/// After these waits the screen looks again at what the sound device has answered.
const DEVICE_CHECKS: [u64; 3] = [2200, 500, 100];

pub struct OptionsScreen {
    menu: Menu,
    checks: Vec<Instant>,
    trouble: Option<String>,
}

impl OptionsScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self { menu: Menu::default(), checks: Vec::new(), trouble: None };
        screen.test_device(context);
        screen
    }

    fn test_device(&mut self, context: &mut Context) {
        if context.options.is_on(Switch::Audio) {
            context.speaker.test_device();
            self.checks =
                DEVICE_CHECKS.map(|wait| context.now + Duration::from_millis(wait)).into();
        }
    }
}

impl Screen for OptionsScreen {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let panel = centred(surface.area(), 78, 14);
        let inside = surface.panel(panel, "Options", colours::GOLD).inner(Margin::new(1, 1));
        surface.footnote(panel, "Enter or a number switches · Esc closes");
        let item = |switch: Switch| {
            let label =
                format!("{} {:<16} {}", switch as usize + 1, switch.label(), switch.meaning());
            Item::new(label).noted(if context.options.is_on(switch) { "ON" } else { "off" })
        };
        self.menu.draw(surface, Rect { height: 6, ..inside }, &Switch::ALL.map(item));
        let silence = context.speaker.problem().filter(|_| context.options.is_on(Switch::Audio));
        let notes =
            silence.map(|why| format!("No sound: {why}")).into_iter().chain(self.trouble.clone());
        let below = Rect { y: inside.y + 7, height: 4, ..inside };
        notes.fold(below, |rows, note| surface.prose(rows, &note, colours::ORANGE));
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let chosen = match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q' | 'o')) => return Navigation::Close,
            Input::Click(at) if self.menu.item_at(at).is_none() => return Navigation::Close,
            Input::Key(Key::Char(' ') | Key::Left | Key::Right) => Some(self.menu.selected),
            Input::Key(Key::Char(digit @ '1'..='9')) => Some(digit as usize - '1' as usize),
            _ => self.menu.handle(&input, Switch::ALL.len()),
        };
        let Some(&switch) = chosen.and_then(|index| Switch::ALL.get(index)) else {
            return Navigation::Stay;
        };
        let is_on = !context.options.is_on(switch);
        self.menu.selected = switch as usize;
        self.trouble = context.options.set(switch, is_on).err();
        match switch {
            Switch::Audio if is_on => {
                context.speaker.play(Sound::Scan, Duration::ZERO);
                self.test_device(context);
            }
            Switch::Tips => context.wants_tips = is_on,
            _ => {}
        }
        Navigation::Stay
    }

    fn wake_at(&self) -> Option<Instant> {
        self.checks.last().copied()
    }

    fn tick(&mut self, _: &mut Context) -> Navigation {
        self.checks.pop();
        Navigation::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
