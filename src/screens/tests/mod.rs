//! The full-screen game, driven by keys and read back as text.

mod battles;
mod caution;
mod editor;
mod editor_battles;
mod editor_keeping;
mod finger;
mod helmet;
mod hints;
mod jobs;
mod keys;
mod looks;
mod narrow;
mod ordering;
mod same_keys;
mod screens;
mod sites;
mod storms;
mod today;
mod touch;

use std::time::Duration;

use ratatui_core::layout::{Position, Size};

use super::app::App;
use super::input::{Input, Key};
use super::{Launch, Start};
use crate::content::{Mode, Request};
use crate::host::Time;
use crate::model::Difficulty;
use crate::native::{DeviceSpeaker, home_at};
use crate::profile::{GameSetup, Home, Options, Saving, Switch};
use crate::screens::theme::{Depth, Theme};

/// The ship has two enemies before it, a station one jump away and a battleship two.
const DRILL: &str = r#"
version = 1
name = "Drill"
ship = { quadrant = [2, 2], sector = [3, 0] }
galaxy = { generate = false, days = 40 }
combat = { enemy_yield = 100 }
place = [
    { what = "fighter", quadrant = [2, 2], sector = [1, 4] },
    { what = "battleship", quadrant = [2, 2], sector = [4, 5] },
    { what = "ocean", quadrant = [2, 2], sector = [2, 1] },
    { what = "sun", quadrant = [2, 2], sector = [0, 0] },
    { what = "wormhole", quadrant = [2, 2], sector = [5, 2] },
    { what = "star", quadrant = [2, 2], sector = [0, 2] },
    { what = "station", quadrant = [2, 3], sector = [4, 4] },
    { what = "battleship", quadrant = [1, 1], sector = [2, 2] },
]
"#;

const TRUE_COLOUR: Theme = Theme { depth: Depth::True, is_ascii: false, erases_in_colour: true };

struct Rig {
    app: App,
    home: Home,
    _folder: tempfile::TempDir,
}

impl Rig {
    fn launch(theme: Theme, setup: impl FnOnce(&std::path::Path) -> GameSetup) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = home_at(folder.path());
        let mut options = Options::load(&home).0;
        options.suspend(Switch::Audio);
        let saving = Saving::autosaved(&home);
        let start = Start::New(setup(folder.path()));
        let launch = Launch { start, saving, options, theme, notices: vec![], is_touch: false };
        let mut app = App::new(launch, Box::new(DeviceSpeaker::new()), Time::default());
        app.resize(Size::new(80, 24));
        Self { app, home, _folder: folder }
    }

    /// With a seed for the next game.
    fn title() -> Self {
        let seed = Some(1.into());
        let mut rig = Self::launch(TRUE_COLOUR, |_| GameSetup { seed, ..GameSetup::default() });
        rig.keys("⎋");
        rig
    }

    fn on_bridge(theme: Theme, request: impl FnOnce(&std::path::Path) -> Request) -> Self {
        Self::launch(theme, |folder| GameSetup {
            request: Some(request(folder)),
            seed: Some(1.into()),
            difficulty: Some(Difficulty::Easy),
            captain: Some("Ada".into()),
            ship: Some("Wren".into()),
            loaded: None,
        })
    }

    fn playing(theme: Theme, mode: Mode, name: &str, text: &str) -> Self {
        Self::on_bridge(theme, |folder| {
            std::fs::write(folder.join(name), text).unwrap();
            Request::file(mode, &folder.join(name))
        })
    }

    fn built_in(mode: Mode, name: &str) -> Self {
        Self::on_bridge(TRUE_COLOUR, |_| Request::built_in(mode, name).unwrap())
    }

    fn drill() -> Self {
        Self::playing(TRUE_COLOUR, Mode::Scenario, "drill.toml", DRILL)
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.app.resize(Size::new(width, height));
        self
    }

    /// Types the text. Line ends are Enter, ⍰ is F1, and arrows, ⎋, ⌫ and tabs are those keys.
    fn keys(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.app.handle(Input::Key(match letter {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '⎋' => Key::Escape,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '←' => Key::Left,
                '→' => Key::Right,
                '⇞' => Key::PageUp,
                '⇲' => Key::End,
                '⌫' => Key::Backspace,
                '⍰' => Key::Help,
                _ => Key::Char(letter),
            }));
        }
        self
    }

    fn pass(&mut self, milliseconds: u64) {
        self.app.tick(self.app.context.now + Duration::from_millis(milliseconds));
    }

    fn frame(&mut self) -> String {
        let buffer = &self.app.draw().buffer;
        let row = |cells: &[super::paint::Cell]| {
            cells.iter().map(|cell| buffer.text_of(cell.symbol)).collect::<String>()
        };
        buffer.rows().map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
    }

    /// The screen once any animation and any job is over.
    fn text(&mut self) -> String {
        self.pass(1001);
        while self.app.context.jobs.are_running() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.pass(100);
        self.frame()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in:\n{text}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} in:\n{text}");
        self
    }

    #[track_caller]
    fn place_of(&mut self, words: &str) -> Position {
        let text = self.text();
        let found = text.lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(words)?].chars().count() as u16, y))
        });
        found.unwrap_or_else(|| panic!("no {words:?} in:\n{text}"))
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let at = self.place_of(words);
        self.app.handle(Input::Click(at));
        self
    }

    /// Something that the title leads to, through whichever list it is in.
    #[track_caller]
    fn open(&mut self, label: &str) -> &mut Self {
        if self.text().contains("Welcome to Galactic Conquest") {
            self.click(match label {
                "Long Run" => return self.click(label),
                "New game" | "Watch a game" => "Classic",
                "Derelicts" => "Campaign",
                _ => "More",
            });
        }
        self.click(label)
    }

    /// The orders in the autosave.
    fn recorded(&self) -> Vec<String> {
        let save = crate::profile::Save::list(&self.home, 1).remove(0);
        let voyage = crate::profile::open_record(self.home.storage(), &save.path).unwrap().voyage;
        voyage.orders().iter().map(ToString::to_string).collect()
    }
}
