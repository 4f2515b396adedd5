//! The line-by-line face, for screen readers, dumb terminals and pipes.

mod asking;
mod levels;
mod maps;
mod rounds;
mod telling;

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::time::Duration;

use ratatui_core::layout::Size;
use telling::debrief;

use crate::audio::{Speaker, impact_of, sound_in_rounds, sound_of};
use crate::model::Refusal;
use crate::profile::{Collection, Ending, Options, Saving, Switch};
use crate::session::{Answer, Session, read_line};
use crate::text::{to_ascii, wrap};
use crate::words::site::Aid;
use crate::words::{Line, parse};

/// Is given whole characters, and passes them on as ASCII where that is asked for.
struct Printer<W: Write> {
    out: BufWriter<W>,
    is_ascii: bool,
}

impl<W: Write> Write for Printer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_ascii && !bytes.is_ascii() {
            let text: String = String::from_utf8_lossy(bytes).chars().map(to_ascii).collect();
            self.out.write_all(text.as_bytes())?;
        } else {
            self.out.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// What the lines are read on.
pub struct Console {
    /// Only at a terminal is anything asked, confirmed, wrapped or sounded.
    pub is_terminal: bool,
    pub is_ascii: bool,
    pub speaker: Box<dyn Speaker>,
    /// The terminal's size at the moment, if it says.
    pub window: fn() -> Option<Size>,
}

/// The line-by-line face, on any input and output.
pub struct Plain<R: Read, W: Write> {
    input: BufReader<R>,
    out: Printer<W>,
    is_terminal: bool,
    speaker: Box<dyn Speaker>,
    window: fn() -> Option<Size>,
    pub has_input_ended: bool,
    pub options: Options,
}

impl<R: Read, W: Write> Plain<R, W> {
    pub fn new(input: R, out: W, console: Console, options: Options) -> Self {
        let Console { is_terminal, is_ascii, speaker, window } = console;
        let input = BufReader::new(input);

        let out = Printer { out: BufWriter::with_capacity(1 << 16, out), is_ascii };
        Self { input, out, is_terminal, speaker, window, has_input_ended: false, options }
    }

    /// Plays until the game ends or is left, and tells whether it ended.
    pub fn play(&mut self, session: &mut Session, saving: &mut Saving) -> io::Result<bool> {
        self.open(session)?;
        while !session.is_over() && self.take_turn(session, saving)? {}
        self.close(session, saving)
    }

    /// Reads one order and answers it; false if the game is left. It asks all its questions before
    /// it changes anything, so a host that cannot wait for a line may fail the read and call again.
    pub fn take_turn(&mut self, session: &mut Session, saving: &mut Saving) -> io::Result<bool> {
        let Some(typed) = self.ask("> ")? else { return Ok(false) };
        let line = match parse(&typed).map(|line| line.completed(session.view())) {
            Ok(Line::Blank) => return Ok(true),
            Ok(line) if self.is_terminal => match self.settle_on(session, line, typed)? {
                asking::Decision::Give(line) => Ok(line),
                asking::Decision::Refuse(refusal) => Err(refusal),
                asking::Decision::Cancel => return Ok(true),
                asking::Decision::Leave => return Ok(false),
            },
            line => line,
        };
        if let Ok(Line::Aid(aid @ (Aid::Levels | Aid::Level(_)))) = &line
            && let Some(all) =
                Collection::of(session.voyage.game().content(), saving.autosaves_in())
        {
            match *aid {
                Aid::Level(number) => self.change_level(&all, number, session, saving)?,
                _ => self.list_levels(&all)?,
            }
            return Ok(true);
        }
        let shows_options = line == Ok(Line::Options(String::new()));
        let answer = line.and_then(|line| session.answer(line, &mut self.options));
        self.respond(session, answer)?;
        if let Some(problem) = self.speaker.problem().filter(|_| shows_options) {
            self.say(&format!("No sound: {problem}"))?;
        }
        Ok(true)
    }

    /// Says the last words, and tells whether the game ended.
    pub fn close(&mut self, session: &mut Session, saving: &Saving) -> io::Result<bool> {
        if session.is_over() {
            let ending = Ending::of(session, &self.options, saving).with_par(Ending::LONGEST_PAR);
            debrief(&ending).iter().try_for_each(|line| self.say(line))?;
            // Not wrapped, so that the code can be copied whole.
            self.print(&ending.message())?;
        }
        if let Some(farewell) = session.leave() {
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
            let sounds = answer.events.iter().flat_map(|event| {
                [sound_in_rounds(session.view().rules, event).or(sound_of(event)), impact_of(event)]
            });
            self.speaker.set_volume(self.options.dials.volume);
            for (place, sound) in (0..8).zip(sounds.flatten()) {
                self.speaker.play(sound, Duration::from_millis(160) * place);
            }
        }
        self.tell(session.view(), &answer)
    }

    /// The terminal's columns and rows; `None` for a pipe, or one that does not say.
    fn screen(&self) -> Option<(u16, u16)> {
        let size = self.is_terminal.then(self.window)??;
        (size.width >= 40 && size.height >= 10).then_some((size.width, size.height))
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        match self.screen().filter(|_| !text.is_empty()) {
            Some((columns, _)) => {
                wrap(text, columns).into_iter().try_for_each(|line| self.print(line))
            }
            None => self.print(text),
        }
    }

    #[cfg(not(feature = "native"))]
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn print(&mut self, line: &str) -> io::Result<()> {
        self.out.write_all(line.as_bytes())?;
        self.out.write_all(b"\n")
    }

    /// `None` at the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.has_input_ended {
            return Ok(None);
        }
        if self.is_terminal {
            self.out.write_all(prompt.as_bytes())?;
        }
        // Answers are held back only while the next order has already arrived.
        if self.is_terminal || !self.input.buffer().contains(&b'\n') {
            self.out.flush()?;
        }
        let line = read_line(&mut self.input)?;
        self.has_input_ended = line.is_none();
        if self.has_input_ended && self.is_terminal {
            self.say("")?;
            self.out.flush()?;
        }
        Ok(line)
    }
}
