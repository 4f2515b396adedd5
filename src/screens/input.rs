//! What a player can do to a screen, and the line that they type in.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::Style;
use tui_input::InputRequest;

use super::paint::Surface;
use crate::site::Direction;
use crate::text::is_unsafe;

/// A key, or a use of the mouse or a finger, free of the terminal library's types.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "native", allow(dead_code, reason = "a terminal has no fingers"))]
pub enum Input {
    Key(Key),
    Click(Position),
    Hover(Position),
    /// These three reach only a screen that takes strokes. To any other a right click is Escape.
    Drag(Position),
    RightClick(Position),
    RightDrag(Position),
    /// Notches of the wheel; down is positive.
    Scroll(i32),
    Paste(String),
    /// A first tap points, and a second confirms. To a screen that takes no touch it is a click.
    Tap(Position),
    /// The way that a finger went. To a screen that takes no touch it is the wheel.
    Swipe(Direction),
    /// From a button: a whole line, as if it were typed and entered.
    Line(&'static str),
    /// From a button: turns the page of buttons, and reaches no screen.
    MoreButtons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// F1.
    Help,
}

/// The Cyrillic letters of a keyboard, and what an English one has in the same places.
const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюіїєўЖ";
const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o:";

/// The English letter in a Cyrillic one's place on the keyboard.
pub fn in_english(letter: char) -> Option<char> {
    let place = |letter: char| CYRILLIC.chars().position(|its| its == letter);
    ENGLISH.chars().nth(place(letter).or_else(|| letter.to_lowercase().find_map(place))?)
}

/// How many notches of the wheel a swipe is worth.
const SWIPE_NOTCHES: i32 = 3;

impl Input {
    /// What a mouse would do in a finger's place. The page follows the finger, so up reads on.
    pub fn as_mouse(&self) -> Self {
        match *self {
            Self::Tap(at) => Self::Click(at),
            Self::Swipe(Direction::Up | Direction::Left) => Self::Scroll(SWIPE_NOTCHES),
            Self::Swipe(Direction::Down | Direction::Right) => Self::Scroll(-SWIPE_NOTCHES),
            _ => self.clone(),
        }
    }

    /// See [`Key::as_command`].
    pub fn as_command(&self) -> Self {
        match self {
            Self::Key(key) => Self::Key(key.as_command()),
            _ => self.clone(),
        }
    }
}

impl Key {
    /// What a single-key command is matched against: a small English letter, whatever Caps Lock
    /// and the layout say.
    pub fn as_command(self) -> Self {
        let plain = |letter: char| in_english(letter).unwrap_or(letter.to_ascii_lowercase());
        match self {
            Self::Char(letter) => Self::Char(plain(letter)),
            Self::Control(letter) => Self::Control(plain(letter)),
            _ => self,
        }
    }

    /// The digit from 1 to 5 that an AZERTY keyboard has on this key, but gives only with Shift.
    pub fn as_azerty_digit(self) -> Option<Self> {
        let mut row = "&é\"'(".chars().zip('1'..);
        row.find(|&(letter, _)| self == Self::Char(letter)).map(|(_, digit)| Self::Char(digit))
    }

    pub fn arrow(way: Direction) -> Self {
        match way {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }

    /// An arrow, as rows down and columns across.
    pub fn step(self) -> Option<(i8, i8)> {
        Some(match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            _ => return None,
        })
    }
}

/// A line being edited.
pub struct Entry {
    line: tui_input::Input,
    longest: usize,
    /// Whether something did not fit, since the line was last shortened.
    pub has_overflowed: bool,
}

impl Entry {
    pub fn new(longest: usize) -> Self {
        Self { line: tui_input::Input::default(), longest, has_overflowed: false }
    }

    pub fn text(&self) -> &str {
        self.line.value()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn set(&mut self, text: &str) {
        self.line = tui_input::Input::new(text.into());
        self.has_overflowed = false;
    }

    pub fn take(&mut self) -> String {
        self.has_overflowed = false;
        self.line.value_and_reset()
    }

    /// Line ends become spaces, so a paste waits to be read and never acts.
    pub fn paste(&mut self, text: &str) {
        for letter in text.trim_end_matches(['\r', '\n']).chars().take(2 * self.longest + 1) {
            self.edit(Key::Char(if letter.is_whitespace() { ' ' } else { letter }));
        }
    }

    pub fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Char(letter) if is_unsafe(letter) || self.has_overflowed => return,
            Key::Char(_) if self.text().chars().count() >= self.longest => {
                self.has_overflowed = true;
                return;
            }
            Key::Char(letter) => InputRequest::InsertChar(letter),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Control('d') => InputRequest::DeleteNextChar,
            Key::Left | Key::Control('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Control('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Control('a') => InputRequest::GoToStart,
            Key::End | Key::Control('e') => InputRequest::GoToEnd,
            Key::Control('w') => InputRequest::DeletePrevWord,
            Key::Control('u') => InputRequest::DeleteLine,
            Key::Control('k') => InputRequest::DeleteTillEnd,
            _ => return,
        };
        self.line.handle(request);
        self.has_overflowed = false;
    }

    /// Draws the part around the cursor, and puts the terminal's cursor there.
    pub fn draw(&self, surface: &mut Surface, area: Rect, style: Style) {
        use unicode_segmentation::UnicodeSegmentation;
        use unicode_width::UnicodeWidthStr;
        let text = self.text();
        let room = usize::from(area.width.saturating_sub(1));
        let cursor = text.char_indices().nth(self.line.cursor()).map_or(text.len(), |(at, _)| at);
        let mut start = cursor;
        let mut before = 0;
        for (at, letter) in text[..cursor].grapheme_indices(true).rev() {
            if before + letter.width() > room {
                break;
            }
            (start, before) = (at, before + letter.width());
        }
        surface.text(area, &text[start..], style);
        surface.cursor = Some(Position::new(area.x + before as u16, area.y));
    }
}
