//! What whole escape sequences mean, in xterm, rxvt, tmux, screen and the Linux console.

use ratatui_core::layout::Position;

use crate::screens::input::{Input, Key};

/// The meaning of a sequence that begins `Esc [`.
pub enum Csi {
    Input(Input),
    PasteBegins,
    ConsoleKeyBegins,
    OldMouseBegins,
    Unused,
}

/// The older mouse reports add this to their numbers, to keep them printable.
const PRINTABLE: u16 = 32;

pub fn csi(parameters: &str, ending: u8) -> Csi {
    let numbers: Option<Vec<u16>> =
        parameters.trim_start_matches('<').split(';').map(|number| number.parse().ok()).collect();
    let key = |key: Option<Key>| key.map(Input::Key);
    let input = match (numbers.as_deref(), ending) {
        (_, b'[') if parameters.is_empty() => return Csi::ConsoleKeyBegins,
        (_, b'M') if parameters.is_empty() => return Csi::OldMouseBegins,
        (Some([200]), b'~') => return Csi::PasteBegins,
        (Some(&[button, x, y]), b'M') if parameters.starts_with('<') => mouse(button, x, y),
        (Some(&[button, x, y]), b'M') => mouse(button.saturating_sub(PRINTABLE), x, y),
        (Some(&[number, ..]), b'~' | b'$' | b'^' | b'@') => key(numbered(number)),
        (_, b'Z') => key(Some(Key::BackTab)),
        (None, _) if !parameters.is_empty() => None,
        _ => key(lettered(ending)),
    };
    input.map_or(Csi::Unused, Csi::Input)
}

/// `Esc O` and a letter: the arrows and the number pad in application mode.
pub fn ss3(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'P' => Some(Key::Help),
        // * + , - . / and the digits.
        b'j'..=b'y' => Some(Key::Char(char::from(letter - b'j' + b'*'))),
        _ => lettered(letter),
    }
}

pub fn old_mouse(button: u8, x: u8, y: u8) -> Option<Input> {
    let [button, x, y] = [button, x, y].map(|byte| u16::from(byte).saturating_sub(PRINTABLE));
    mouse(button, x, y)
}

fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        // The middle of the number pad, without NumLock.
        b'E' | b'G' => Key::Char('5'),
        b'H' => Key::Home,
        b'F' => Key::End,
        _ => return None,
    })
}

fn numbered(number: u16) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11 => Key::Help,
        _ => return None,
    })
}

/// Columns and rows count from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<Input> {
    const SHIFT_ALT_CONTROL: u16 = 0b1_1100;
    let at = Position::new(x.checked_sub(1)?, y.checked_sub(1)?);
    Some(match button & !SHIFT_ALT_CONTROL {
        0 => Input::Click(at),
        2 => Input::RightClick(at),
        32 => Input::Drag(at),
        34 => Input::RightDrag(at),
        35 => Input::Hover(at),
        64 => Input::Scroll(-1),
        65 => Input::Scroll(1),
        _ => return None,
    })
}
