//! A whole game on text in memory: no file, clock or thread.

use std::path::Path;
use std::sync::{Arc, Mutex};

use super::*;
use crate::content::{Content, Files, Mode, Request};
use crate::model::{Difficulty, Outcome};
use crate::record::{Journal, Opened, Record};
use crate::words::parse;

/// One scenario, and the record of the latest game.
#[derive(Clone, Default)]
struct Memory(Arc<Mutex<String>>);

impl Files for Memory {
    fn read(&self, path: &Path, _limit: u64) -> Result<String, String> {
        assert_eq!(path, Path::new("mine.toml"));
        Ok("version = 1\n[galaxy]\ndays = 99".into())
    }
}

impl Journal for Memory {
    fn append(&mut self, lines: &str) -> Result<(), String> {
        self.0.lock().unwrap().push_str(lines);
        Ok(())
    }

    fn force(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn is_up_to_date(&self) -> bool {
        true
    }
}

impl Saves for Memory {
    fn keep(&mut self, voyage: &mut Voyage) -> Box<dyn Slot> {
        self.0.lock().unwrap().clear();
        voyage.record_to(self.clone());
        Box::new(self.clone())
    }

    fn load_afresh(&self, played: &Content) -> Option<Content> {
        Request::file(played.mode, Path::new(&played.main)).load(played.difficulty, self).ok()
    }

    fn resume(&mut self, _name: &Path) -> Result<(Opened, Box<dyn Slot>), Problem> {
        let mut opened = Record::read(&self.0.lock().unwrap())?.play()?;
        opened.voyage.go_on_in(self.clone());
        Ok((opened, Box::new(self.clone())))
    }
}

impl Slot for Memory {
    fn settle(&mut self, _voyage: &mut Voyage) {}

    fn path(&self) -> Option<&Path> {
        None
    }

    fn farewell(&self, _voyage: &Voyage) -> Option<String> {
        None
    }
}

impl Settings for Memory {
    fn change(&mut self, _words: &str) -> Result<Vec<Message>, Refusal> {
        Err(Refusal::BadCommand)
    }
}

fn begin(header: Header, memory: &mut Memory) -> Session {
    let request = Request::file(Mode::Scenario, Path::new("mine.toml"));
    let content = request.load(Difficulty::Easy, memory).unwrap();
    Session::stored(Voyage::begin(header, Arc::new(content)), memory)
}

/// Types what the hints say, up to `most` times.
fn follow_hints(session: &mut Session, memory: &mut Memory, most: usize) {
    for _ in 0..most {
        let Ok(answer) = session.answer(parse("hint").unwrap(), memory) else { return };
        let typed = answer.hint.unwrap().order.to_string();
        session.answer(parse(&typed).unwrap(), memory).unwrap();
    }
}

#[test]
fn a_game_is_begun_saved_resumed_won_and_replayed_in_memory() {
    let mut memory = Memory::default();
    let mut session = begin(Header::new(7.into()), &mut memory);
    assert_eq!(session.view().classic().unwrap().days(), 99);
    follow_hints(&mut session, &mut memory, 5);
    let mut resumed = Session::resume(Path::new(""), &mut memory).unwrap();
    assert_eq!(resumed.voyage.orders().len(), 10);
    follow_hints(&mut resumed, &mut memory, 1000);
    assert_eq!(resumed.view().outcome(), Some(Outcome::Won));
    let replayed = Session::resume(Path::new(""), &mut memory).unwrap();
    assert_eq!(replayed.voyage.game().digest(), resumed.voyage.game().digest());
}

#[test]
fn playing_again_takes_the_latest_rules() {
    let mut memory = Memory::default();
    let header = Header { revision: Revision::HIGHEST, ..Header::new(7.into()) };
    let again = begin(header, &mut memory).again(8.into(), &mut memory);
    assert_eq!(again.view().revision(), Revision::LATEST);
}
