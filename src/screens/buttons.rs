//! The row of buttons that a touch screen has in place of keys. A screen lists them, and the host
//! draws them.

use super::input::{Input, Key};

/// As many as a finger can tell apart across a phone.
pub const MOST_BUTTONS: usize = 7;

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

/// One row of `buttons`. Where there are too many, the row ends in a button that turns the page.
pub(super) fn row_of(buttons: Vec<Button>, page: usize) -> Vec<Button> {
    if buttons.len() <= MOST_BUTTONS {
        return buttons;
    }
    let pages: Vec<&[Button]> = buttons.chunks(MOST_BUTTONS - 1).collect();
    let more = Button { label: "More".into(), input: Input::MoreButtons, light: Light::Plain };
    [pages[page % pages.len()], &[more]].concat()
}
