//! A terminal's bytes as keys, clicks and pastes, however they are split or run together.
//!
//! Esc is both a key and the start of every other key's sequence, and only time tells them apart.
//! crossterm goes by how the bytes happen to be read, so it loses an Esc that has a key close
//! behind it, and types the tail of a sequence that comes late.

use std::time::{Duration, Instant};

use super::sequences::{self, Csi};
use crate::screens::input::{Input, Key};

const ESC: u8 = 0x1B;
const PASTE_END: &[u8] = b"\x1b[201~";
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 16;
const LONGEST_PARAMETERS: usize = 64;

/// An Esc with nothing behind it for this long is the key.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);
/// How long the rest of a sequence may take on a slow line.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
/// A paste whose end is lost must not swallow the keyboard.
const PASTE_WAIT: Duration = Duration::from_secs(3);

/// What the bytes so far are the beginning of.
#[derive(Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Nothing,
    Character(Vec<u8>),
    Escape,
    /// The Esc was taken for the key, but a sequence's tail may yet follow it.
    AfterEscape,
    /// A `[` after that, which is the key unless the rest of the tail is right behind it.
    LateBracket,
    /// `Esc O`, which is also Esc and a capital O.
    Ss3,
    /// `Esc [`, with its parameters.
    Csi(Vec<u8>),
    /// `Esc [ [`, a function key of the Linux console.
    ConsoleKey,
    /// `Esc [ M`, the oldest mouse report, with its three raw bytes.
    OldMouse(Vec<u8>),
    /// `Esc ]` or `Esc _`, a terminal's report, which runs to Bell or `Esc \`.
    Report,
    ReportEnd,
    Paste(Vec<u8>),
}

/// Is fed bytes as they come, and told when none came by its [`Decoder::deadline`].
#[derive(Default)]
pub struct Decoder {
    state: State,
    deadline: Option<Instant>,
    inputs: Vec<Input>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        // Nobody types two keys at one instant, so this is the late tail of an arrow.
        if self.state == State::AfterEscape && matches!(bytes, [b'O', _, ..]) {
            self.state = State::Escape;
        }
        for &byte in bytes {
            let state = std::mem::take(&mut self.state);
            self.state = self.step(state, byte);
        }
        self.finish(now)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn time_out(&mut self, now: Instant) -> Vec<Input> {
        match std::mem::take(&mut self.state) {
            State::Escape => {
                self.press(Key::Escape);
                self.state = State::AfterEscape;
            }
            State::LateBracket => self.press(Key::Char('[')),
            State::Ss3 => self.escape_and_capital_o(),
            State::Paste(text) => self.paste(&text),
            _ => {}
        }
        self.finish(now)
    }

    fn finish(&mut self, now: Instant) -> Vec<Input> {
        self.deadline = match self.state {
            State::Nothing => None,
            State::Escape | State::LateBracket => Some(now + ESCAPE_WAIT),
            State::Paste(_) => Some(now + PASTE_WAIT),
            _ => Some(now + SEQUENCE_WAIT),
        };
        std::mem::take(&mut self.inputs)
    }

    fn step(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            (State::Paste(text), _) => return self.add_to_paste(text, byte),
            (State::Escape, b'[') => return State::Csi(Vec::new()),
            (State::AfterEscape, b'[') => return State::LateBracket,
            (State::LateBracket, b' '..=b'~') => return self.add_to_csi(Vec::new(), byte),
            (State::LateBracket, _) => {
                self.press(Key::Char('['));
                return self.begin(byte);
            }
            // The Linux console's Shift+Tab.
            (State::Escape, b'\t') => self.press(Key::BackTab),
            (State::Escape, b'O') => return State::Ss3,
            (State::Escape, b']' | b'_') => return State::Report,
            (State::Character(start), 0x80..=0xBF) => return self.add_to_character(start, byte),
            (State::Nothing | State::AfterEscape | State::Character(_), _) => {
                return self.begin(byte);
            }
            // Some terminals put a modifier's number before the letter.
            (State::Ss3, b'0'..=b'9') => return State::Csi(vec![byte]),
            (State::Ss3, b'A'..=b'Z' | b'a'..=b'z') => {
                self.inputs.extend(sequences::ss3(byte).map(Input::Key));
            }
            (State::Ss3, _) => {
                self.escape_and_capital_o();
                return self.begin(byte);
            }
            (State::Csi(parameters), b' '..=b'~') => return self.add_to_csi(parameters, byte),
            (State::OldMouse(mut report), b' '..) => {
                report.push(byte);
                match report[..] {
                    [button, x, y] => self.inputs.extend(sequences::old_mouse(button, x, y)),
                    _ => return State::OldMouse(report),
                }
            }
            // A column past the 223rd.
            (State::OldMouse(report), 0) => return self.step(State::OldMouse(report), u8::MAX),
            (State::Report, b' '..) => return State::Report,
            (State::Report, ESC) => return State::ReportEnd,
            (State::ConsoleKey, b'A') => self.press(Key::Help),
            (State::Report, 0x07) | (State::ReportEnd, b'\\') | (State::ConsoleKey, b' '..) => {}
            (State::ReportEnd, _) => return self.step(State::Escape, byte),
            // It was no sequence, so its Esc was the key: that must cancel before this byte acts.
            (
                State::Escape
                | State::Csi(_)
                | State::ConsoleKey
                | State::OldMouse(_)
                | State::Report,
                _,
            ) => {
                self.press(Key::Escape);
                return self.begin(byte);
            }
        }
        State::Nothing
    }

    fn begin(&mut self, byte: u8) -> State {
        match byte {
            ESC => return State::Escape,
            b'\r' | b'\n' => self.press(Key::Enter),
            b'\t' => self.press(Key::Tab),
            0x08 | 0x7F => self.press(Key::Backspace),
            0x01..=0x1A => self.press(Key::Control(char::from(b'a' + byte - 1))),
            b' '..=b'~' => self.press(Key::Char(byte.into())),
            0xC2..=0xF4 => return State::Character(vec![byte]),
            _ => {}
        }
        State::Nothing
    }

    fn add_to_character(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.push(byte);
        match std::str::from_utf8(&bytes) {
            Ok(text) => self.inputs.extend(text.chars().map(Key::Char).map(Input::Key)),
            Err(error) if error.error_len().is_none() => return State::Character(bytes),
            Err(_) => {}
        }
        State::Nothing
    }

    fn add_to_csi(&mut self, mut parameters: Vec<u8>, byte: u8) -> State {
        // rxvt ends a shifted key with `$`, which elsewhere is no ending.
        let is_ending = byte >= b'@' || (byte == b'$' && parameters.iter().all(u8::is_ascii_digit));
        if !is_ending {
            parameters.push(byte);
            parameters.truncate(LONGEST_PARAMETERS);
            return State::Csi(parameters);
        }
        match sequences::csi(&String::from_utf8_lossy(&parameters), byte) {
            Csi::Input(input) => self.inputs.push(input),
            Csi::PasteBegins => return State::Paste(Vec::new()),
            Csi::ConsoleKeyBegins => return State::ConsoleKey,
            Csi::OldMouseBegins => return State::OldMouse(Vec::new()),
            Csi::Unused => {}
        }
        State::Nothing
    }

    fn add_to_paste(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        text.push(byte);
        if let Some(whole) = text.strip_suffix(PASTE_END) {
            self.paste(whole);
            return State::Nothing;
        }
        if text.len() > LONGEST_PASTE + PASTE_END.len() {
            text.remove(LONGEST_PASTE);
        }
        State::Paste(text)
    }

    fn paste(&mut self, text: &[u8]) {
        self.inputs.push(Input::Paste(String::from_utf8_lossy(text).into_owned()));
    }

    fn escape_and_capital_o(&mut self) {
        self.press(Key::Escape);
        self.press(Key::Char('O'));
    }

    fn press(&mut self, key: Key) {
        self.inputs.push(Input::Key(key));
    }
}

#[cfg(test)]
mod tests {
    use ratatui_core::layout::Position;

    use super::*;

    /// What the pieces come to when each is `gap` milliseconds after the last.
    fn decoded<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut now = Instant::now();
        let mut inputs = Vec::new();
        for piece in pieces {
            inputs.extend(decoder.feed(piece, now));
            now += Duration::from_millis(gap);
            while let Some(due) = decoder.deadline().filter(|&due| due <= now) {
                inputs.extend(decoder.time_out(due));
            }
        }
        inputs.extend(decoder.time_out(now));
        inputs
    }

    fn meanings() -> Vec<(&'static [u8], Option<Input>)> {
        let key = |key| Some(Input::Key(key));
        vec![
            (b"\r", key(Key::Enter)),
            (b"\x03", key(Key::Control('c'))),
            (b"\x7f", key(Key::Backspace)),
            (b"\x1b", key(Key::Escape)),
            (b"j", key(Key::Char('j'))),
            ("й".as_bytes(), key(Key::Char('й'))),
            ("🚀".as_bytes(), key(Key::Char('🚀'))),
            (b"\x1b[A", key(Key::Up)),
            (b"\x1bOD", key(Key::Left)),
            (b"\x1b[1;5C", key(Key::Right)),
            (b"\x1b[6~", key(Key::PageDown)),
            (b"\x1b[7$", key(Key::Home)),
            (b"\x1b[Z", key(Key::BackTab)),
            (b"\x1b\t", key(Key::BackTab)),
            (b"\x1b[E", key(Key::Char('5'))),
            (b"\x1bOE", key(Key::Char('5'))),
            (b"\x1b[G", key(Key::Char('5'))),
            (b"\x1bOv", key(Key::Char('6'))),
            (b"\x1bOM", key(Key::Enter)),
            (b"\x1b[<35;10;5M", Some(Input::Hover(Position::new(9, 4)))),
            (b"\x1b[<0;1;1M", Some(Input::Click(Position::new(0, 0)))),
            (b"\x1b[32;3;4M", Some(Input::Click(Position::new(2, 3)))),
            (b"\x1b[M \xa1#", Some(Input::Click(Position::new(128, 2)))),
            (b"\x1b[<65;1;1M", Some(Input::Scroll(1))),
            (b"\x1b[200~w\n\x1b[A\x1b[201~", Some(Input::Paste("w\n\x1b[A".into()))),
            (b"\x1b[<0;1;1m", None),
            (b"\x1b[<0;0;99999999999M", None),
            (b"\x1b[15~", None),
            (b"\x1bOP", key(Key::Help)),
            (b"\x1b[11~", key(Key::Help)),
            (b"\x1b[[A", key(Key::Help)),
            (b"\x1bOQ", None),
            (b"\x1b[P", None),
            (b"\x1b[[B", None),
            (b"\x1b[I", None),
            (b"\x1b[?1;2c", None),
            (b"\x1b]11;rgb:00/00/00\x1b\\", None),
            (b"\xff", None),
        ]
    }

    #[test]
    fn any_two_keys_mean_the_same_run_together_or_a_byte_at_a_time() {
        for (first, first_meaning) in meanings() {
            for (second, second_meaning) in meanings() {
                let both = [first, second].concat();
                let meant: Vec<Input> =
                    first_meaning.iter().cloned().chain(second_meaning).collect();
                assert_eq!(decoded([&both[..]], 0), meant, "{}", both.escape_ascii());
                assert_eq!(decoded(both.chunks(1), 20), meant, "{}", both.escape_ascii());
            }
        }
    }

    #[test]
    fn a_tail_that_comes_after_its_escape_was_taken_is_still_no_text() {
        let keys = [Key::Escape, Key::Up].map(Input::Key);
        assert_eq!(decoded([&b"\x1b"[..], b"[A"], 300), keys);
        assert_eq!(decoded([&b"\x1b"[..], b"OA"], 300), keys);
    }

    #[test]
    fn a_bracket_that_is_typed_after_escape_is_a_key() {
        let keys = [Key::Escape, Key::Char('['), Key::Char('['), Key::Char('s')].map(Input::Key);
        assert_eq!(decoded(b"\x1b[[s".chunks(1), 100), keys);
    }

    #[test]
    fn an_escape_that_begins_no_sequence_cancels_before_enter() {
        for typed in [&b"\x1b[\r"[..], b"\x1bO\r", b"\x1b]\r"] {
            let inputs = decoded([typed], 0);
            assert_eq!(inputs.first(), Some(&Input::Key(Key::Escape)));
            assert_eq!(inputs.last(), Some(&Input::Key(Key::Enter)));
        }
    }

    #[test]
    fn a_paste_with_no_end_gives_the_keyboard_back() {
        let inputs = decoded([&b"\x1b[200~w"[..], b"q"], 4000);
        assert_eq!(inputs, [Input::Paste("w".into()), Input::Key(Key::Char('q'))]);
    }
}
