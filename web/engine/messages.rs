//! What the page asks and is told. `src/messages.ts` has the same types.

use galactic_conquest::Difficulty;
use galactic_conquest::embed::{Direction, Input, Key};
use ratatui_core::layout::Position;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// A file that was stored, with its bytes. The oldest comes first.
    Stored {
        name: String,
    },
    Setting(Setting),
    /// Leaves the game in play, for a challenge, a save or else the title.
    Start {
        challenge: Option<String>,
        save: Option<String>,
    },
    Act(Act),
    /// The label guards against a row that has changed since.
    Button {
        index: usize,
        label: String,
    },
    Tick {},
    NewDay {},
    /// A file that the player has picked, with its bytes. It waits for `Open`.
    Picked {
        name: String,
    },
    Open {},
    Export {},
    /// One of the games that the plain face has offered.
    Choose {
        index: usize,
        difficulty: Difficulty,
    },
    Line {
        text: String,
    },
    /// Asked of a copy of the program.
    Find {
        errand: u32,
    },
    Progress {
        errand: u32,
        percent: u8,
    },
    /// `None` if the copy has failed.
    Found {
        errand: u32,
        text: Option<String>,
    },
}

/// What the game is shown on.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    pub columns: u16,
    pub rows: u16,
    pub is_touch: bool,
    pub is_plain: bool,
    pub reduces_motion: bool,
    /// The page's own, which a challenge's link begins with.
    pub address: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Act {
    /// As `KeyboardEvent.key` has it.
    Key(String),
    Control(char),
    Paste(String),
    Scroll(i32),
    Swipe(Direction),
    Tap(u16, u16),
    Click(u16, u16),
    Hover(u16, u16),
    Drag(u16, u16),
    RightClick(u16, u16),
    RightDrag(u16, u16),
}

impl Act {
    pub fn into_input(self) -> Option<Input> {
        Some(match self {
            Self::Key(name) => Input::Key(key_named(&name)?),
            Self::Control(letter) => Input::Key(Key::Control(letter)),
            Self::Paste(text) => Input::Paste(text),
            Self::Scroll(notches) => Input::Scroll(notches),
            Self::Swipe(direction) => Input::Swipe(direction),
            Self::Tap(x, y) => Input::Tap(Position { x, y }),
            Self::Click(x, y) => Input::Click(Position { x, y }),
            Self::Hover(x, y) => Input::Hover(Position { x, y }),
            Self::Drag(x, y) => Input::Drag(Position { x, y }),
            Self::RightClick(x, y) => Input::RightClick(Position { x, y }),
            Self::RightDrag(x, y) => Input::RightDrag(Position { x, y }),
        })
    }
}

fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Tab" => Key::Tab,
        "BackTab" => Key::BackTab,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::Help,
        letter => Key::Char(letter.parse().ok()?),
    })
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// With three words for each cell: see `frame.rs`.
    Frame {
        columns: u16,
        rows: u16,
        cursor: Option<(u16, u16)>,
        clusters: Vec<String>,
        buttons: Vec<Shown>,
        wake_in_ms: Option<f64>,
    },
    /// With all its bytes.
    Wrote {
        name: String,
    },
    Removed {
        name: String,
    },
    /// The file that a reload should go on from.
    Playing {
        save: Option<String>,
    },
    Sound {
        path: String,
        delay_ms: f64,
    },
    Volume {
        percent: u8,
    },
    Hush,
    Share {
        text: String,
    },
    /// With its bytes.
    Download {
        name: String,
    },
    Report {
        lines: Vec<String>,
    },
    /// The player has quit.
    Left,
    Offers {
        games: Vec<String>,
        difficulty: Difficulty,
    },
    Said {
        text: String,
    },
    /// The page is to run this errand in a copy of the program.
    Search {
        errand: u32,
    },
    Stop {
        errand: u32,
    },
    Progress {
        percent: u32,
    },
    Found {
        text: String,
    },
    Panic {
        text: String,
    },
}

/// A button.
#[derive(Serialize)]
pub struct Shown {
    pub label: String,
    pub light: &'static str,
}
