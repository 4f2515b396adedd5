//! The editor's screen: keys and clicks become changes to a [`Document`].

mod dialog;
mod easel;
mod frame;
mod keeping;
mod opening;
#[cfg(test)]
mod round_trip_tests;
mod sending;
mod tools;

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use dialog::{Dialog, Question};
use easel::Easel;
use keeping::Drafting;
pub use opening::{offer, open_file};
use ratatui_core::layout::{Position, Rect};
use tools::Tool;

use super::app::{Context, Navigation, Screen};
use super::input::{Input, Key};
use super::menus::help;
use super::paint::{Menu, Surface, colours};
use crate::content::{Problem, Rgb};
use crate::edit::{Board, Document, Finding, Genre, Page, Review, Trial};
use crate::host::{Job, Time};
use crate::profile::Manuscript;
use crate::record::{Header, Voyage};
use crate::rules::Game;
use crate::site::{Direction, SiteSheet, Tile, Walk};

/// The checks wait for the hand to rest.
const PAUSE: Duration = Duration::from_millis(150);

/// How far the checks on the latest change have come.
enum Checking {
    DueAt(Time),
    Loading(Job<Review>),
    Playing(Job<Option<Trial>>),
    Done(Trial),
}

/// What a click outside the map does.
#[derive(Clone, Copy)]
enum Target {
    Key(Key),
    Tile(Tile),
}

/// The screen on which a site, a battle, a galaxy or a campaign is made.
pub struct Editor {
    document: Document,
    manuscript: Manuscript,
    is_unsaved: bool,
    drafting: Drafting,
    cursor: Tile,
    tool: Tool,
    /// The first end of a line, a box, an aim or a waypoint's move.
    anchor: Option<Tile>,
    /// Where the mouse went down on the map, and the document's edition then.
    press: Option<(Tile, u64)>,
    is_pen_down: bool,
    /// Whether it is set aside for a play-test.
    is_being_tested: bool,
    sentry: Option<usize>,
    palette: Menu,
    easel: Easel,
    helmet: Option<(Walk, Direction)>,
    dialog: Option<Dialog>,
    checking: Checking,
    findings: Vec<Finding>,
    /// A set battle as it begins, once the latest change has loaded.
    opening: Option<Game>,
    notice: Option<(String, Rgb)>,
    targets: Vec<(Rect, Target)>,
}

impl Editor {
    fn genre(&self) -> Genre {
        self.document.page().genre()
    }

    fn say(&mut self, words: impl Into<String>) {
        self.notice = Some((words.into(), colours::CYAN));
    }

    fn complain(&mut self, result: Result<(), String>) {
        self.notice = result.err().map(|words| (words, colours::RED)).or(self.notice.take());
    }

    fn go_to(&mut self, tile: Tile) {
        let (width, height) = self.document.page().size();
        self.cursor = Tile::new(tile.column.min(width - 1), tile.row.min(height - 1));
    }

    fn go_by(&mut self, down: i16, across: i16) {
        let Tile { column, row } = self.cursor;
        self.go_to(Tile::new(
            column.saturating_add_signed(across),
            row.saturating_add_signed(down),
        ));
    }

    fn press_key(&mut self, key: Key, context: &mut Context) -> Navigation {
        if let Some((down, across)) = key.step() {
            self.go_by(down.into(), across.into());
            if self.is_pen_down {
                self.paint(&[self.cursor]);
            }
            return Navigation::Stay;
        }
        let was_pen_down = std::mem::take(&mut self.is_pen_down);
        let leap = Board::SIDE as i16;
        self.document.end_stroke();
        match key {
            Key::Char(' ') | Key::Enter => self.use_tool(),
            Key::Char('x') | Key::Delete => self.erase(&[self.cursor]),
            Key::Char('d') if !was_pen_down => {
                self.is_pen_down = true;
                self.tool = Tool::Pen;
                self.paint(&[self.cursor]);
            }
            Key::Tab | Key::BackTab => self.turn_palette(&Input::Key(key)),
            Key::PageUp => self.go_by(-leap, 0),
            Key::PageDown => self.go_by(leap, 0),
            Key::Home => self.go_by(0, -leap),
            Key::End => self.go_by(0, leap),
            Key::Char('/') => self.dialog = Some(Dialog::brushes(&self.document)),
            Key::Char('c') => self.copy_brush(),
            Key::Char('u') | Key::Backspace if !self.document.undo() => {
                self.say("There is nothing to undo.")
            }
            Key::Char('y') if !self.document.redo() => self.say("There is nothing to redo."),
            Key::Char('+' | '=') => self.easel.zoom(1),
            Key::Char('-') => self.easel.zoom(-1),
            Key::Char('g') => self.easel.has_grid ^= true,
            Key::Char('m') => self.document.is_mirrored ^= self.genre() == Genre::Galaxy,
            Key::Char('e') => self.dialog = Some(Dialog::form(None)),
            Key::Char('i') => self.dialog = Some(Dialog::form(Some(self.cursor))),
            Key::Char('v') => self.put_on_helmet(),
            Key::Char('n') => self.show_next_finding(),
            Key::Char(bracket @ ('[' | ']')) => {
                self.turn_level(if bracket == '[' { -1 } else { 1 })
            }
            Key::Char('t') | Key::Control('t') => return self.play_test(context),
            Key::Char('s') | Key::Control('s') => _ = self.save(false),
            Key::Char('o') => self.send(context),
            Key::Char('h' | '?') => return help::about("editor"),
            Key::Escape if was_pen_down || self.anchor.take().is_some() => {}
            Key::Escape if self.sentry.take().is_some() => {}
            Key::Escape | Key::Char('q') if self.is_unsaved => self.ask(Question::Leave),
            Key::Escape | Key::Char('q') => return Navigation::Close,
            _ => self.choose_tool(key),
        }
        Navigation::Stay
    }

    fn turn_level(&mut self, by: isize) {
        if let Page::Site(sheet @ SiteSheet { level_count: 2.., .. }) = self.document.page() {
            let opened = self.document.open_level(sheet.level.saturating_add_signed(by));
            self.complain(opened);
        }
    }

    fn show_next_finding(&mut self) {
        if !self.findings.is_empty() {
            self.findings.rotate_left(1);
            self.go_to(self.findings[0].tile.unwrap_or(self.cursor));
        }
    }

    /// With the lights on, so that a dark site can be seen.
    fn put_on_helmet(&mut self) {
        let Page::Site(sheet) = self.document.page() else { return };
        let lit =
            if sheet.is_sokoban() { Ok(sheet.clone()) } else { sheet.with_setting("lamp", 0, "") };
        let site = lit.and_then(|lit| {
            let level = crate::site::read("", &lit.text()?)?.levels.into_iter().nth(lit.level - 1);
            level.unwrap_or_else(|| Err(Problem::new("there is no level to look at")))
        });
        match site {
            Ok(site) => self.helmet = Some((Walk::new(Arc::new(site)), Direction::Right)),
            Err(problem) => self.complain(Err(format!("Mend this first: {}", problem.cause))),
        }
    }

    fn steer_helmet(&mut self, input: &Input) {
        let Some((_, facing)) = &mut self.helmet else { return };
        match input.as_command() {
            Input::Key(Key::Right) => *facing = facing.to_the_right(),
            Input::Key(Key::Left) => *facing = facing.to_the_right().opposite(),
            Input::Key(key @ (Key::Up | Key::Down)) => {
                let next =
                    self.cursor.towards(if key == Key::Up { *facing } else { facing.opposite() });
                if self.document.sketch().is_some_and(|sketch| sketch.is_open(next)) {
                    self.cursor = next;
                }
            }
            Input::Key(_) | Input::Click(_) => self.helmet = None,
            _ => {}
        }
    }

    fn play_test(&mut self, context: &Context) -> Navigation {
        match self.document.proof().load(context.home.storage()) {
            Ok(content) => {
                let header = Header {
                    captain: context.options.captain.clone(),
                    ship: context.options.ship.clone(),
                    ..Header::new(context.home.fresh_seed())
                };
                self.is_being_tested = true;
                Navigation::PlayTest(Box::new(Voyage::begin(header, Arc::new(content))))
            }
            Err(problems) => {
                let cause = problems.first().map_or("", |problem| &problem.cause);
                self.complain(Err(format!("It cannot be played yet: {cause}.")));
                Navigation::Stay
            }
        }
    }

    fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }

    fn steer(&mut self, input: Input, context: &mut Context) -> Navigation {
        match (input.as_command(), self.dialog.is_some()) {
            (Input::Click(at), _) if let Some(Target::Key(key)) = self.target_at(at) => {
                self.helmet = None;
                self.dialog.take_if(|_| self.document.page().genre() != Genre::Campaign);
                return self.press_key(key, context);
            }
            (Input::Key(key @ Key::Control('s' | 't')), _) => return self.press_key(key, context),
            (_, true) => return self.answer(&input, context),
            _ if self.helmet.is_some() => self.steer_helmet(&input),
            (Input::Key(key), _) => return self.press_key(key, context),
            (Input::Click(at), _) if let Some(Target::Tile(tile)) = self.target_at(at) => {
                self.go_to(tile)
            }
            (Input::Click(at), _) if let Some(index) = self.palette.item_at(at) => {
                self.take_brush(index)
            }
            (Input::Scroll(_), _) => self.turn_palette(&input),
            _ => self.use_mouse(&input),
        }
        Navigation::Stay
    }

    fn check(&mut self, context: &Context) {
        let now = context.now;
        match &mut self.checking {
            Checking::DueAt(due) if *due <= now => {
                let (proof, home) = (self.document.proof(), context.home.clone());
                self.checking = Checking::Loading(
                    context.jobs.start(now, move |_| proof.review(home.storage())),
                );
            }
            Checking::Loading(job) => {
                let Poll::Ready(review) = job.poll(now) else { return };
                let (findings, content) =
                    review.map(|it| (it.findings, it.content)).unwrap_or_default();
                self.findings = findings;
                self.opening = content
                    .clone()
                    .filter(|it| it.chapters[0].battle.is_some())
                    .map(|it| Game::new(it, 1))
                    .filter(|it| it.view().is_set_battle());
                self.checking =
                    content.map_or(Checking::Done("It cannot be played yet.".into()), |content| {
                        Checking::Playing(context.jobs.search(now, move |meter| {
                            Trial::of(&content, &|share| meter.goes_on(share))
                        }))
                    });
            }
            Checking::Playing(job) => {
                let Poll::Ready(trial) = job.poll(now) else { return };
                self.checking =
                    Checking::Done(trial.flatten().unwrap_or("The trial took too long.".into()));
            }
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        self.draw_all(surface);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("editor")
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let edition = self.document.edition;
        if !matches!(input, Input::Drag(_) | Input::RightDrag(_)) {
            self.release();
        }
        let tells_result =
            matches!(self.dialog, Some(Dialog::Question(Question::AfterPlayTest, _)));
        self.notice.take_if(|_| !tells_result && !matches!(input, Input::Hover(_)));
        let navigation = self.steer(input, context);
        if self.document.edition != edition {
            self.go_to(self.cursor);
            self.checking = Checking::DueAt(context.now + PAUSE);
            self.opening = None;
            self.note_change(context.now);
        }
        if self.genre() == Genre::Campaign {
            self.dialog.get_or_insert_with(|| Dialog::form(None));
        }
        navigation
    }

    fn wake_at(&self) -> Option<Time> {
        let check = match &self.checking {
            Checking::DueAt(due) => Some(*due),
            Checking::Loading(job) => Some(job.wake_at()),
            Checking::Playing(job) => Some(job.wake_at()),
            Checking::Done(_) => None,
        };
        check.into_iter().chain(self.drafting.due()).min()
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let was_tested = std::mem::take(&mut self.is_being_tested);
        if let Some(notice) = context.notices.pop() {
            self.say(notice);
            if was_tested {
                self.ask(Question::AfterPlayTest);
            }
        }
        if self.drafting.due().is_some_and(|due| due <= context.now) {
            self.keep_draft();
        }
        self.check(context);
        Navigation::Stay
    }

    fn cover(&mut self) {
        self.keep_draft();
    }

    fn has_narrow_layout(&self) -> bool {
        false
    }

    fn takes_strokes(&self) -> bool {
        self.dialog.is_none() && self.helmet.is_none()
    }

    fn farewell(&mut self) -> Option<String> {
        self.parting_words()
    }
}
