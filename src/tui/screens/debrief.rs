//! The end screen: cause, rank, score, route, energy and hull over time, and what to do next.

use std::task::Poll;
use std::time::Instant;

use ratatui::layout::{Margin, Rect};

use super::figures::Figures;
use super::{Bridge, Replay, Setup, Title, backdrop};
use crate::content::{Mode, Request};
use crate::model::{Command, Outcome};
use crate::session::{Review, Session, par};
use crate::solver;
use crate::store::{Disk, Hall};
use crate::text::counted;
use crate::tui::app::{Context, Navigation, Screen};
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::paint::colours::{self, bold};
use crate::tui::paint::{Item, Menu, Surface, centred, wrap};
use crate::words::{Debrief, report};

/// What can be done once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Button {
    PlayAgain,
    NextLevel,
    SameGalaxy,
    SeeItWon,
    Replay,
    Title,
    Quit,
}

impl Button {
    fn label(self) -> &'static str {
        ["Play again", "Next level", "Same galaxy", "See it won", "Replay", "Title", "Quit"]
            [self as usize]
    }
}

pub struct DebriefScreen {
    session: Session,
    review: Review,
    /// In the hall of fame, from 1.
    place: Option<usize>,
    choices: Vec<Button>,
    menu: Menu,
    notice: Option<String>,
    has_been_seen: bool,
    /// The officer's result, once `par_game` has been played. A lone site has neither.
    par: Option<String>,
    par_game: Option<Job<String>>,
    search: Option<Job<Option<Vec<Command>>>>,
}

impl DebriefScreen {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let view = session.view();
        let place = session.slot.path().and_then(|path| Hall::load(&context.home).place_of(path));
        context.wants_tips &= place.is_none();
        let mut choices = match view.content.mode {
            Mode::Site(_) => {
                Vec::from_iter(next_level(context, view.content.mode).map(|_| Button::NextLevel))
            }
            _ => vec![Button::PlayAgain],
        };
        choices.push(Button::SameGalaxy);
        choices.extend(view.outcome().is_some_and(Outcome::is_loss).then_some(Button::SeeItWon));
        choices.extend([Button::Replay, Button::Title, Button::Quit]);
        let review = Review::of(&session.voyage);
        let notice = context.notices.pop();
        let par_game = view.content.site.is_none().then(|| {
            let start = session.voyage.first_state();
            context.jobs.start(context.now, |progress| par(start, || progress.goes_on(0.0)))
        });
        Self {
            session,
            review,
            place,
            choices,
            menu: Menu::default(),
            notice,
            has_been_seen: false,
            search: None,
            par: None,
            par_game,
        }
    }

    fn go(&mut self, next: Button, context: &mut Context) -> Navigation {
        self.search.take_if(|_| next != Button::SeeItWon);
        let voyage = &self.session.voyage;
        match next {
            Button::PlayAgain => {
                let content = voyage.view().content;
                let setup = &mut context.setup;
                let is_same = |request: &Request| request.main == content.main;
                setup.request = (setup.request.take().filter(is_same))
                    .or_else(|| Request::built_in(content.mode, content.short_name()));
                setup.captain = Some(voyage.header.captain.clone());
                setup.ship = Some(voyage.header.ship.clone());
                setup.seed = None;
                if setup.request.is_some() {
                    return Setup::open(context);
                }
                Bridge::open(self.session.again(setup.take_seed(), &mut context.storage), context)
            }
            Button::NextLevel => {
                context.setup.request = next_level(context, voyage.view().content.mode);
                Setup::open(context)
            }
            Button::SameGalaxy => Bridge::open(
                Session::stored(voyage.with_orders(&[]), &mut context.storage),
                context,
            ),
            Button::Replay => Navigation::open(Replay::new(
                voyage.with_orders(voyage.orders()),
                "Replay",
                context,
            )),
            Button::SeeItWon => {
                let start = self.review.last_start.0.clone();
                self.search.get_or_insert_with(|| {
                    context.jobs.start(context.now, move |progress| {
                        solver::solve(&start, &|spent| progress.goes_on(spent))
                    })
                });
                Navigation::Stay
            }
            Button::Title => {
                context.setup = Default::default();
                Navigation::begin(Title::new(context))
            }
            Button::Quit => Navigation::Leave,
        }
    }

    fn show_win(&self, orders: &[Command], context: &mut Context) -> Navigation {
        let voyage = &self.session.voyage;
        let given = self.review.last_start.1;
        let mut win = voyage.with_orders(&[&voyage.orders()[..given], orders].concat());
        win.header.captain = "Hindsight".into();
        Navigation::open(Replay::new(win, "How it could be won", context).starting_at(given))
    }
}

fn next_level(context: &Context, mode: Mode) -> Option<Request> {
    let Mode::Site(level) = mode else { return None };
    let request = context.setup.request.clone().filter(|request| request.mode == mode)?;
    Some(Request { mode: Mode::Site(level + 1), ..request })
        .filter(|it| it.load(Default::default(), &Disk).is_ok())
}

impl Screen for DebriefScreen {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        self.has_been_seen = true;
        let view = self.session.view();
        let debrief = &self.review.debrief;
        let colour = match view.outcome() {
            Some(Outcome::Won) => colours::GREEN,
            Some(Outcome::Quit) => colours::BLUE,
            _ => colours::RED,
        };
        backdrop::stars(surface, colour);
        let is_site = view.content.site.is_some();
        let block = centred(surface.area(), 132, if is_site { 7 } else { 44 });
        let epilogue = report::epilogue(view).replace("\n\n", " ");
        let story_rows = wrap(&epilogue, block.width - 4).len().min(5) as u16;
        let top = Rect { height: 3 + story_rows, ..block };
        let inside = surface.panel(top, debrief.cause, colour).inner(Margin::new(1, 0));
        let result = match &self.par {
            _ if is_site => {
                let moves = counted(view.walk().map_or(0, |walk| walk.moves()), "move");
                format!("{}: {moves}.", view.content.name)
            }
            Some(par) => format!("{}. Par: {par}.", Debrief::headline(view)),
            None => format!("{}.", Debrief::headline(view)),
        };
        surface.text(inside, &result, bold(colours::WHITE));
        surface.prose(
            Rect { y: inside.y + 1, height: story_rows, ..inside },
            &epilogue,
            colours::VIOLET,
        );
        let (note, colour) = match (self.search.as_ref().map(Job::percent), &self.notice) {
            (Some(Some(percent)), _) => {
                (format!("Searching for a win: {percent}%. Esc stops."), colours::GOLD)
            }
            (Some(None), _) => ("Searching for a win...".into(), colours::GOLD),
            (None, Some(notice)) => (notice.clone(), colours::RED),
            (None, None) => (format!("Share: {}", debrief.share), colours::CYAN),
        };
        let lines = wrap(&note, block.width);
        let note_rows = lines.len().min(2) as u16;
        let foot = Rect { y: block.bottom() - 1 - note_rows, height: 1 + note_rows, ..block };
        surface.clear(foot);
        for (row, line) in foot.rows().zip(lines).take(2) {
            surface.text_centred(row, line, colour);
        }
        if !is_site {
            Figures { view, review: &self.review, place: self.place }
                .draw(surface, Rect { y: top.bottom(), height: foot.y - top.bottom(), ..block });
        }
        let label = |&next: &Button| {
            if is_site && next == Button::SameGalaxy { "Play again" } else { next.label() }
        };
        let items: Vec<Item> = self.choices.iter().map(label).map(Item::new).collect();
        self.menu.draw_across(surface, Rect { y: foot.y + note_rows, ..foot }, &items);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let next = match input.as_command() {
            Input::Key(Key::Escape) => {
                self.search = None;
                None
            }
            Input::Key(Key::Char('q')) => Some(Button::Quit),
            // Keys that were meant for the bridge must not sweep the debrief away.
            _ if !self.has_been_seen => None,
            _ => self.menu.handle(&input, self.choices.len()).map(|index| self.choices[index]),
        };
        next.map_or(Navigation::Stay, |next| self.go(next, context))
    }

    fn wake_at(&self) -> Option<Instant> {
        let par_game = self.par_game.as_ref().map(Job::wake_at);
        par_game.into_iter().chain(self.search.as_ref().map(Job::wake_at)).min()
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(Poll::Ready(par)) = self.par_game.as_mut().map(|job| job.poll(context.now)) {
            self.par = par;
            self.par_game = None;
        }
        let Some(Poll::Ready(found)) = self.search.as_mut().map(|job| job.poll(context.now)) else {
            return Navigation::Stay;
        };
        self.search = None;
        let orders = found.flatten();
        self.notice = orders.is_none().then(|| "The search found no win in this galaxy.".into());
        orders.map_or(Navigation::Stay, |orders| self.show_win(&orders, context))
    }

    fn farewell(&mut self) -> Option<String> {
        self.session.leave()
    }
}
