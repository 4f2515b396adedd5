//! The row of buttons that a touch screen has in place of keys. A screen lists them, and the host
//! draws them.

use super::input::{Input, Key};

/// As many as a finger can tell apart across a phone.
pub const MOST_BUTTONS: usize = 7;
/// The letters that fit across it, and those that the narrowest button is as wide as.
const MOST_LETTERS: usize = 47;
const FEWEST_LETTERS: usize = 6;

/// A word or two to press, and what pressing it sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub input: Input,
    pub light: Light,
}

/// How a button looks. Each may be pressed, and a dim one then says why it is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Plain,
    /// In hand, or the natural thing to press next.
    Bright,
    Dim,
}

impl Button {
    pub fn key(label: impl Into<String>, key: Key) -> Self {
        Self { label: label.into(), input: Input::Key(key), light: Light::Plain }
    }

    pub fn line(label: impl Into<String>, line: &'static str) -> Self {
        Self { label: label.into(), input: Input::Line(line), light: Light::Plain }
    }

    pub fn back() -> Self {
        Self::key("Back", Key::Escape)
    }

    pub fn help() -> Self {
        Self::key("Help", Key::Help)
    }

    pub fn bright_if(self, is_bright: bool) -> Self {
        if is_bright { Self { light: Light::Bright, ..self } } else { self }
    }

    pub fn dim_if(self, is_dim: bool) -> Self {
        if is_dim { Self { light: Light::Dim, ..self } } else { self }
    }

    /// For any screen that is a list.
    pub fn for_a_list() -> Vec<Self> {
        Self::between_back_and_help(&[("Up", Key::Up), ("Down", Key::Down), ("OK", Key::Enter)])
    }

    pub fn between_back_and_help(keys: &[(&str, Key)]) -> Vec<Self> {
        let keys = keys.iter().map(|&(label, key)| Self::key(label, key));
        [Self::back()].into_iter().chain(keys).chain([Self::help()]).collect()
    }
}

/// A label of two words takes two lines.
fn letters(buttons: &[Button]) -> usize {
    let longest = |button: &Button| button.label.split(' ').map(|word| word.chars().count()).max();
    buttons.iter().map(|button| FEWEST_LETTERS.max(longest(button).unwrap_or(0) + 1)).sum()
}

/// One row of `buttons`. Where there are too many, the row ends in a button that turns the page.
pub(super) fn row_of(buttons: Vec<Button>, page: usize) -> Vec<Button> {
    if buttons.len() <= MOST_BUTTONS && letters(&buttons) <= MOST_LETTERS {
        return buttons;
    }
    // Help and Back make way for the names of weapons.
    let is_spare =
        |button: &Button| *button == Button::help() || button.label == Button::back().label;
    let mut first = buttons.len().min(MOST_BUTTONS - 1);
    while letters(&buttons[..first]) + FEWEST_LETTERS > MOST_LETTERS
        && is_spare(&buttons[first - 1])
    {
        first -= 1;
    }
    let (first, rest) = buttons.split_at(first);
    let pages: Vec<&[Button]> = [first].into_iter().chain(rest.chunks(MOST_BUTTONS - 1)).collect();
    let more = Button { label: "More".into(), input: Input::MoreButtons, light: Light::Plain };
    [pages[page % pages.len()], &[more]].concat()
}
