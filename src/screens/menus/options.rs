//! The options: switches, then dials.

use std::time::Duration;

use ratatui_core::layout::{Margin, Rect};

use crate::audio::Sound;
use crate::host::Time;
use crate::profile::{Dial, Switch};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, centred, colours};
use crate::text::capitalised;

/// After these waits the screen looks again at what the sound device has answered.
const DEVICE_CHECKS: [u64; 3] = [2200, 500, 100];

const ROWS: usize = Switch::ON_SCREEN.len() + Dial::ALL.len();

pub struct OptionsScreen {
    menu: Menu,
    checks: Vec<Time>,
    trouble: Option<String>,
}

impl OptionsScreen {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self { menu: Menu::default(), checks: Vec::new(), trouble: None };
        screen.test_device(context);
        screen
    }

    fn turn(&mut self, dial: Dial, input: &Input, context: &mut Context) {
        let dials = match input {
            Input::Key(key @ (Key::Left | Key::Right)) => {
                context.options.dials.turned(dial, *key == Key::Left)
            }
            _ => context.options.dials.cycled(dial),
        };
        self.menu.selected = Switch::ON_SCREEN.len() + dial as usize;
        self.trouble = context.options.turn(dial, dials).err();
        if dial == Dial::Volume && context.options.is_on(Switch::Audio) {
            context.speaker.set_volume(dials.volume);
            context.speaker.play(Sound::Fire, Duration::ZERO);
        }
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
        let is_narrow = surface.is_narrow();
        let list_rows = ROWS as u16 * (1 + u16::from(surface.is_touch && is_narrow));
        let note_rows = if is_narrow { 7 } else { 4 };
        let panel = centred(surface.area(), 78, list_rows + note_rows + 4);
        let inside = surface.panel(panel, "Options", colours::GOLD).inner(Margin::new(1, 1));
        surface.name_keys(panel, "Enter, Left, Right or a number changes · Esc closes");
        let switches = Switch::ON_SCREEN.map(|switch| {
            let position = if context.options.is_on(switch) { "ON" } else { "off" };
            (switch.label().to_owned(), switch.meaning(), position.to_owned())
        });
        let position = |dial| context.options.dials.position(dial);
        let dials = Dial::ALL.map(|it| (capitalised(it.key()), it.meaning(), position(it)));
        let rows: Vec<(String, &str, String)> = switches.into_iter().chain(dials).collect();
        let items = rows.iter().zip(1..).map(|((name, meaning, position), number)| {
            let meaning = if is_narrow { "" } else { meaning };
            Item::new(format!("{} {name:<16} {meaning}", number % 10)).noted(position)
        });
        self.menu.draw_roomy(surface, Rect { height: list_rows, ..inside }, &Vec::from_iter(items));
        let silence = context.speaker.problem().filter(|_| context.options.is_on(Switch::Audio));
        let notes =
            silence.map(|why| format!("No sound: {why}")).into_iter().chain(self.trouble.clone());
        let mut below = Rect { y: inside.y + list_rows + 1, height: note_rows, ..inside };
        if is_narrow {
            below = surface.prose(below, &capitalised(rows[self.menu.selected].1), colours::VIOLET);
        }
        notes.fold(below, |rows, note| surface.prose(rows, &note, colours::ORANGE));
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("o")
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let chosen = match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q' | 'o')) => return Navigation::Close,
            Input::Click(at) | Input::Tap(at) if self.menu.item_at(at).is_none() => {
                return Navigation::Close;
            }
            Input::Key(Key::Char(' ') | Key::Left | Key::Right) => Some(self.menu.selected),
            Input::Key(Key::Char(digit @ '1'..='9')) => Some(digit as usize - '1' as usize),
            Input::Key(Key::Char('0')) => Some(9),
            _ => self.menu.handle(&input, ROWS),
        };
        let dial = chosen.and_then(|row| Dial::ALL.get(row.checked_sub(Switch::ON_SCREEN.len())?));
        if let Some(&dial) = dial {
            self.turn(dial, &input, context);
        }
        let Some(&switch) = chosen.and_then(|index| Switch::ON_SCREEN.get(index)) else {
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

    fn wake_at(&self) -> Option<Time> {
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
