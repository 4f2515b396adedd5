//! The events of a Windows console, which come as records and not as bytes.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui_core::layout::Position;

use crate::screens::input::{Input, Key};

/// A console types a paste, so it is known only by this many characters coming at one instant.
const SHORTEST_PASTE: usize = 3;
/// How many keys are remembered as down. Some never report coming up.
const MOST_DOWN: usize = 16;

/// The keyboard, as far as its events tell.
#[derive(Default)]
pub struct Console {
    /// The characters that were pressed and not yet let go, as [`Key::as_command`] names them.
    down: Vec<Key>,
}

impl Console {
    /// Reads events that were all waiting at once.
    pub fn inputs_of(&mut self, burst: Vec<Event>) -> Vec<Input> {
        as_paste(burst.into_iter().filter_map(|event| self.input_of(event)).collect())
    }

    fn input_of(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) => self.key_of(key).map(Input::Key),
            Event::Mouse(mouse) => mouse_input(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Key(super::REPAINT)),
            Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn key_of(&mut self, event: KeyEvent) -> Option<Key> {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(letter) = event.code else {
            return pressed(event).filter(|_| !is_release);
        };
        let key = Key::Char(letter).as_command();
        let was_down = self.down.contains(&key);
        self.down.retain(|&other| other != key);
        if is_release {
            // Alt and digits on the number pad give a character that is only ever let go. One in
            // ASCII is more likely a key whose Shift came up first, or the shell's last.
            return (!was_down && !letter.is_ascii()).then_some(Key::Char(letter));
        }
        self.down.insert(0, key);
        self.down.truncate(MOST_DOWN);
        pressed(event)
    }
}

fn as_paste(inputs: Vec<Input>) -> Vec<Input> {
    let typed = |input: &Input| match input {
        Input::Key(Key::Char(letter)) => Some(*letter),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    };
    match inputs.iter().map(typed).collect::<Option<String>>() {
        Some(text) if inputs.len() >= SHORTEST_PASTE => vec![Input::Paste(text)],
        _ => inputs,
    }
}

fn pressed(event: KeyEvent) -> Option<Key> {
    // Both together are AltGr, which types a character.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            match Key::Control(letter).as_command() {
                Key::Control('j' | 'm') => Key::Enter,
                Key::Control('h') => Key::Backspace,
                key => key,
            }
        }
        KeyCode::Char(_) if held == KeyModifiers::ALT => return None,
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeypadBegin => Key::Char('5'),
        KeyCode::F(1) => Key::Help,
        _ => return None,
    };
    Some(key)
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Down(MouseButton::Right) => Input::RightClick(at),
        MouseEventKind::Drag(MouseButton::Left) => Input::Drag(at),
        MouseEventKind::Drag(MouseButton::Right) => Input::RightDrag(at),
        MouseEventKind::Moved => Input::Hover(at),
        MouseEventKind::ScrollUp => Input::Scroll(-1),
        MouseEventKind::ScrollDown => Input::Scroll(1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(letter: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(letter), modifiers, kind))
    }

    fn stroke(letter: char) -> [Event; 2] {
        [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| event(letter, KeyModifiers::NONE, kind))
    }

    #[test]
    fn control_c_is_the_same_under_caps_lock_and_in_cyrillic() {
        for letter in ['c', 'C', 'с'] {
            let burst = vec![event(letter, KeyModifiers::CONTROL, KeyEventKind::Press)];
            assert_eq!(Console::default().inputs_of(burst), [Input::Key(Key::Control('c'))]);
        }
    }

    #[test]
    fn an_alt_code_types_once_as_does_a_key() {
        let mut console = Console::default();
        let alt_code = event('é', KeyModifiers::NONE, KeyEventKind::Release);
        for burst in [stroke('é').into(), vec![alt_code]] {
            assert_eq!(console.inputs_of(burst), [Input::Key(Key::Char('é'))]);
        }
    }

    #[test]
    fn many_characters_at_once_are_a_paste() {
        let burst = "rRRR".chars().flat_map(stroke).collect();
        assert_eq!(Console::default().inputs_of(burst), [Input::Paste("rRRR".into())]);
    }
}
