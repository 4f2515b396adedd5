//! The line-by-line face, for screen readers, dumb terminals and pipes.

mod asking;
mod maps;
mod telling;

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::time::Duration;

pub use telling::debrief;

use crate::audio::{Speaker, impact_of, sound_of};
use crate::model::Refusal;
use crate::session::{Answer, Session, read_line};
use crate::store::{Options, Switch};
use crate::text::{to_ascii, wrap};
use crate::words::{Line, parse};

pub struct Plain<R: Read, W: Write> {
    input: BufReader<R>,
    out: BufWriter<W>,
    /// Only at a terminal is anything asked, confirmed or sounded.
    is_terminal: bool,
    is_ascii: bool,
    pub options: Options,
    speaker: Speaker,
}

impl<R: Read, W: Write> Plain<R, W> {
    pub fn new(input: R, out: W, is_terminal: bool, is_ascii: bool, options: Options) -> Self {
        let (input, out) = (BufReader::new(input), BufWriter::with_capacity(1 << 16, out));
        Self { input, out, is_terminal, is_ascii, options, speaker: Speaker::new() }
    }

    /// Plays until the game ends or is left, and tells whether it ended.
    pub fn play(&mut self, session: &mut Session) -> io::Result<bool> {
        self.open(session)?;
        while !session.is_over() {
            let Some(typed) = self.ask("> ")? else { break };
            let line = match parse(&typed) {
                Ok(Line::Blank) => continue,
                Ok(line) if self.is_terminal => match self.settle_on(session, line, typed)? {
                    asking::Decision::Give(line) => Ok(line),
                    asking::Decision::Refuse(refusal) => Err(refusal),
                    asking::Decision::Cancel => continue,
                    asking::Decision::Leave => break,
                },
                line => line,
            };
            let shows_options = line == Ok(Line::Options(String::new()));
            let answer = line.and_then(|line| session.answer(line, &mut self.options));
            self.respond(session, answer)?;
            if let Some(problem) = self.speaker.problem().filter(|_| shows_options) {
                self.say(&format!("No sound: {problem}"))?;
            }
        }
        if session.is_over() {
            for line in debrief(&session.voyage) {
                self.say(&line)?;
            }
        }
        if let Some(farewell) = session.shelf.farewell(&session.voyage) {
            self.say(&farewell)?;
        }
        self.out.flush().map(|()| session.is_over())
    }

    fn respond(&mut self, session: &Session, answer: Result<Answer, Refusal>) -> io::Result<()> {
        let answer = match answer {
            Ok(answer) => answer,
            Err(refusal) => return self.say(&refusal.to_string()),
        };
        if self.is_terminal && self.options.is_on(Switch::Audio) {
            let sounds = answer.events.iter().flat_map(|event| [sound_of(event), impact_of(event)]);
            for (place, sound) in (0..8).zip(sounds.flatten()) {
                self.speaker.play(sound, Duration::from_millis(160) * place);
            }
        }
        self.tell(session.view(), &answer)
    }

    /// The terminal's columns and rows; `None` for a pipe, or one that does not say.
    fn screen(&self) -> Option<(u16, u16)> {
        let size = self.is_terminal.then(crossterm::terminal::window_size)?.ok()?;
        (size.columns >= 40 && size.rows >= 10).then_some((size.columns, size.rows))
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        match self.screen().filter(|_| !text.is_empty()) {
            Some((columns, _)) => {
                wrap(text, columns).into_iter().try_for_each(|line| self.print(line))
            }
            None => self.print(text),
        }
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        if self.is_ascii && !line.is_ascii() {
            return writeln!(self.out, "{}", line.chars().map(to_ascii).collect::<String>());
        }
        self.out.write_all(line.as_bytes())?;
        self.out.write_all(b"\n")
    }

    /// `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.is_terminal {
            self.out.write_all(prompt.as_bytes())?;
        }
        // Answers are held back only while the next order has already arrived.
        if self.is_terminal || !self.input.buffer().contains(&b'\n') {
            self.out.flush()?;
        }
        let line = read_line(&mut self.input)?;
        if line.is_none() && self.is_terminal {
            self.say("")?;
        }
        Ok(line)
    }
}
