//! The plain game, for screen readers.
//!
//! The plain face waits for a line, and a worker cannot. So a read that would wait fails, and the
//! step is taken again from its start once there is another line.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::rc::Rc;

use galactic_conquest::Difficulty;
use galactic_conquest::embed::{
    Console, DERELICTS, GameSetup, Invitation, Mode, Options, Plain, Problem, Puzzles, Request,
    Save, Saving, Session, Start, Switch, playable_and_sites_in, scenario_names, tools,
};

use crate::browser::PageSpeaker;
use crate::door::tell;
use crate::messages::News;
use crate::opening;

const MOST_SAVES: usize = 20;

#[derive(Clone, Default)]
struct Pipe(Rc<RefCell<VecDeque<u8>>>);

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        Some(self.0.borrow_mut().read(bytes)?)
            .filter(|&it| it > 0)
            .ok_or(ErrorKind::WouldBlock.into())
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Clone)]
enum Offer {
    Save(PathBuf),
    New(Request),
    Daily(Request),
    Today,
}

pub struct Reading {
    plain: Plain<Pipe, Pipe>,
    input: Pipe,
    output: Pipe,
    saving: Saving,
    session: Option<Session>,
    offers: Vec<Offer>,
    /// What has been typed in this step, and how much of its output the page has had.
    typed: String,
    shown: usize,
}

impl Reading {
    pub fn new(start: Option<Start>, saving: Saving, mut options: Options) -> Self {
        options.suspend(Switch::Grids);
        let speaker = Box::<PageSpeaker>::default();
        let console = Console { is_terminal: true, is_ascii: false, speaker, window: || None };
        let (input, output) = (Pipe::default(), Pipe::default());
        let plain = Plain::new(input.clone(), output.clone(), console, options);
        let (session, offers, typed) = Default::default();
        let mut reading = Self { plain, input, output, saving, session, offers, typed, shown: 0 };
        match start {
            Some(start) => reading.begin(Ok(start), None),
            None => reading.offer(),
        }
        reading
    }

    fn offer(&mut self) {
        let home = &self.saving.home;
        let saves = Save::list(home, MOST_SAVES).into_iter().filter_map(|save| {
            Some((format!("Go on: {}", save.summary.ok()?), Offer::Save(save.path)))
        });
        let built_in = |mode, names: Vec<&'static str>| {
            names.into_iter().filter_map(move |name| Request::built_in(mode, name))
        };
        let requests = built_in(Mode::Scenario, scenario_names())
            .chain(built_in(Mode::Campaign, tools::campaign_names()))
            .chain(DERELICTS.iter().filter_map(|(name, _)| Request::derelict(name)))
            .chain(playable_and_sites_in(home.storage(), &home.scenarios()));
        let new = requests.map(|request| {
            let content = request.load(Difficulty::default(), home.storage());
            (content.map_or(request.main.clone(), |content| content.name), Offer::New(request))
        });
        let daily = [
            ("Daily galaxy".into(), Offer::Daily(Request::classic())),
            ("Daily run".into(), Offer::Daily(Request::long_run(Default::default()))),
        ];
        let games;
        (games, self.offers) =
            saves.chain([("Today's puzzles".into(), Offer::Today)]).chain(new).chain(daily).unzip();
        tell(News::Offers { games, difficulty: self.plain.options.difficulty });
    }

    pub fn choose(&mut self, index: usize, difficulty: Difficulty) {
        let Some(offer) = self.offers.get(index).cloned() else { return };
        self.session = None;
        let start = match offer {
            Offer::Save(path) => Session::resume(&path, &mut self.saving)
                .map(|session| Start::Resume(session.into()))
                .map_err(|problem| vec![problem]),
            Offer::New(request) => opening::play(request, &mut self.saving),
            Offer::Today => {
                let request = Puzzles::of_day(self.saving.home.today()).request();
                opening::play(request, &mut self.saving)
            }
            Offer::Daily(request) => {
                let (request, seed) = (Some(request), Some(self.saving.home.daily_seed()));
                Ok(Start::New(GameSetup { request, seed, ..GameSetup::default() }))
            }
        };
        self.begin(start, Some(difficulty));
    }

    fn begin(&mut self, start: Result<Start, Vec<Problem>>, difficulty: Option<Difficulty>) {
        let session = start.and_then(|start| match start {
            Start::Resume(session) => Ok(*session),
            Start::New(setup) => {
                GameSetup { difficulty, ..setup }.begin(&self.plain.options, &mut self.saving)
            }
            Start::Challenge(text, setup) => self.accept(&text, setup),
            Start::Replay(_) | Start::Edit(_) => {
                Err(vec![Problem::new("Replays and the editor need the game with pictures")])
            }
        });
        (self.typed, self.shown) = Default::default();
        match session {
            Ok(session) => _ = self.open(session),
            Err(problems) => tell(News::Report { lines: vec![Problem::summary(&problems)] }),
        }
        self.go_on();
        self.offer();
    }

    fn accept(&mut self, text: &str, mut setup: GameSetup) -> Result<Session, Vec<Problem>> {
        let home = &self.saving.home;
        let invitation = Invitation::open(text, home).map_err(|cause| vec![Problem::new(cause)])?;
        let mut session =
            invitation.accept(setup.header(&self.plain.options, home), &mut self.saving)?;
        session.mention(invitation.rival.is_err().then(|| invitation.words()));
        Ok(session)
    }

    fn open(&mut self, session: Session) -> io::Result<()> {
        let session = self.session.insert(session);
        self.plain.open(session)?;
        if session.is_over() {
            self.plain.close(session, &self.saving)?;
        }
        self.plain.flush()?;
        self.pass_on();
        self.shown = 0;
        Ok(())
    }

    pub fn hear(&mut self, line: &str) {
        self.typed += &line.replace(['\r', '\n'], " ");
        self.typed.push('\n');
        self.go_on();
        if self.session.is_none() {
            self.offer();
        }
    }

    /// Takes steps until one waits for a line.
    fn go_on(&mut self) {
        while self.session.is_some() {
            *self.input.0.borrow_mut() = self.typed.bytes().collect();
            let next = self.step().and_then(|next| self.plain.flush().map(|()| next));
            self.pass_on();
            let Ok(next) = next else { return };
            (self.typed, self.shown) = Default::default();
            if let Some(next) = next {
                let _ = self.open(next);
            }
        }
    }

    /// Gives the game that follows, if this one has ended and another does.
    fn step(&mut self) -> io::Result<Option<Session>> {
        let Some(session) = &mut self.session else { return Ok(None) };
        if session.is_over() {
            let next = self.plain.offer_next_level(session, &mut self.saving)?;
            self.session = None;
            return Ok(next);
        }
        let is_left = !self.plain.take_turn(session, &mut self.saving)?;
        if (is_left || session.is_over()) && !self.plain.close(session, &self.saving)? {
            self.session = None;
        }
        Ok(None)
    }

    /// Tells the page what it has not had of this step's output.
    fn pass_on(&mut self) {
        let said = Vec::from(self.output.0.take());
        let text = String::from_utf8_lossy(said.get(self.shown..).unwrap_or_default()).into();
        self.shown = said.len();
        tell(News::Said { text });
    }
}
