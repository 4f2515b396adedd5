//! The end screen: the verdict, pages of coaching and figures, and what to do next.

mod coaching;
mod figures;

use crate::screens::buttons;
use crate::screens::sharing::CardScreen;
use crate::share::Attempt;
use std::task::Poll;

use figures::Figures;
use ratatui_core::layout::{Margin, Rect};

use crate::bot::solver;
use crate::content::{Mode, Request};
use crate::host::{Job, Time};
use crate::model::{Difficulty, Order, Outcome};
use crate::profile::{Attempts, Hall, NextStep};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::game;
use crate::screens::input::{Input, Key};
use crate::screens::menus::levels::Levels;
use crate::screens::menus::{Replay, Setup, Title, backdrop, title};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, centred, wrap};
use crate::session::{Hindsight, Inquest, Rescue, Review, Session};
use crate::text::counted;
use crate::words::{Debrief, report, site, with_hints};

/// What can be done once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Button {
    PlayAgain,
    TryNormal,
    NextLevel,
    NextWreck,
    Levels,
    TurningPoint,
    SameGalaxy,
    SeeItWon,
    Replay,
    Title,
    Quit,
}

impl Button {
    fn label(self) -> &'static str {
        match self {
            Self::PlayAgain => "Play again",
            Self::TryNormal => "Try normal",
            Self::Levels => "Levels",
            Self::NextLevel => "Next level",
            Self::NextWreck => "Next wreck",
            Self::TurningPoint => "Turning point",
            Self::SameGalaxy => "Same galaxy",
            Self::SeeItWon => "See it won",
            Self::Replay => "Replay",
            Self::Title => "Title",
            Self::Quit => "Quit",
        }
    }
}

/// What the middle of the screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Chapters,
    Coaching,
    Figures,
    /// Only where the other two have no room for their charts.
    Charts,
}

impl Page {
    fn name(self) -> &'static str {
        match self {
            Self::Chapters => "chapters",
            Self::Coaching => "what happened",
            Self::Figures => "score and route",
            Self::Charts => "the galaxy",
        }
    }
}

pub struct DebriefScreen {
    session: Session,
    review: Review,
    /// In the hall of fame, from 1.
    place: Option<usize>,
    /// For a lone site, the best on it and how many of its file are solved.
    standing: String,
    choices: Vec<Button>,
    menu: Menu,
    notice: Option<String>,
    has_been_seen: bool,
    /// For a daily galaxy, its date and the streak; and what is against the result.
    occasion: Option<String>,
    /// The one in sight comes first.
    pages: Vec<Page>,
    /// Where the way to the next page was last drawn.
    page_turner: Rect,
    invitation_to_share: Rect,
    /// The officer's findings, once the `inquest` is over. A lone site has neither.
    hindsight: Option<Hindsight>,
    inquest: Option<Job<Hindsight>>,
    search: Option<Job<Option<Vec<Order>>>>,
}

impl DebriefScreen {
    pub fn new(session: Session, attempt: Attempt, context: &mut Context) -> Self {
        let view = session.view();
        let hall = Hall::load(&context.home);
        let place = session.slot.path().and_then(|path| hall.place_of(path, &context.home));
        let daily = session.voyage.header.seed.daily_date().filter(|_| view.content.is_classic());
        let occasion = match (daily, attempt) {
            (Some(date), Attempt::First) => {
                let streak = counted(hall.streak(&context.home), "day");
                Some(format!("☼ Daily galaxy {date} · streak {streak}"))
            }
            (Some(date), _) => Some(format!("☼ Daily galaxy {date} · {}", attempt.words())),
            (None, Attempt::Restored) => Some(format!("Unranked: {}", attempt.words())),
            (None, _) => None,
        };
        let next_step = || NextStep::of(&context.home, &Attempts::load(&context.home));
        let is_easy_win = view.content.is_classic()
            && view.outcome() == Some(Outcome::Won)
            && view.content.difficulty == Difficulty::Easy;
        let moves_on = is_easy_win && next_step() == Some(NextStep::HarderClassic);
        context.wants_tips &= place.is_none();
        let (mut choices, standing) = match (view.content.mode, Levels::of(&session, context)) {
            (Mode::Site(number), Some(Levels { collection, .. })) => {
                let has_several = collection.levels.len() > 1;
                let wreck = Request::derelict_after(&view.content.main).map(|_| Button::NextWreck);
                let next = collection.after(number).map(|_| Button::NextLevel).or(wreck);
                let best = collection.level(number).and_then(|level| level.best);
                let best = best.map(|best| format!(" Best: {best}.")).unwrap_or_default();
                let tally =
                    if has_several { format!(" {}.", collection.tally()) } else { String::new() };
                (
                    next.into_iter().chain(has_several.then_some(Button::Levels)).collect(),
                    best + &tally,
                )
            }
            _ if moves_on => (vec![Button::TryNormal, Button::PlayAgain], String::new()),
            _ => (vec![Button::PlayAgain], String::new()),
        };
        let review = Review::of(&session.voyage);
        let is_lost = review.end.view().outcome().is_some_and(Outcome::is_loss);
        choices.extend(is_lost.then_some(Button::TurningPoint));
        choices.push(Button::SameGalaxy);
        choices.extend(is_lost.then_some(Button::SeeItWon));
        choices.extend([Button::Replay, Button::Title, Button::Quit]);
        let mut pages = vec![Page::Coaching, Page::Figures];
        if view.is_campaign() {
            pages.insert(usize::from(is_lost), Page::Chapters);
        }
        let notice = context.notices.pop();
        let inquest = view.content.site.is_none().then(|| {
            let inquest = Inquest::of(&session.voyage, is_lost.then_some(review.last_start.1));
            context.jobs.search(context.now, |meter| inquest.hold(|| meter.goes_on(0.0)))
        });
        Self {
            session,
            review,
            place,
            standing,
            choices,
            menu: Menu::default(),
            notice,
            has_been_seen: false,
            search: None,
            occasion,
            pages,
            page_turner: Rect::ZERO,
            invitation_to_share: Rect::ZERO,
            hindsight: None,
            inquest,
        }
    }

    fn go(&mut self, next: Button, context: &mut Context) -> Navigation {
        self.search.take_if(|_| next != Button::SeeItWon);
        let voyage = &self.session.voyage;
        match next {
            Button::PlayAgain | Button::TryNormal => {
                let content = voyage.view().content;
                let setup = &mut context.setup;
                let is_same = |request: &Request| request.main == content.main;
                setup.request = (setup.request.take().filter(is_same))
                    .or_else(|| Request::built_in(content.mode, content.short_name()));
                setup.captain = Some(voyage.header.captain.clone());
                setup.ship = Some(voyage.header.ship.clone());
                setup.seed = None;
                if next == Button::TryNormal {
                    setup.difficulty = Some(Difficulty::Normal);
                }
                if setup.request.is_some() {
                    return Setup::open(context);
                }
                game::open(
                    self.session.again(context.home.fresh_seed(), &mut context.saving),
                    context,
                )
            }
            Button::NextLevel => {
                let next =
                    Levels::of(&self.session, context).map(|levels| levels.play_next(context));
                self.go_or_say_why(next)
            }
            Button::NextWreck => {
                let next = Request::derelict_after(&voyage.view().content.main);
                self.go_or_say_why(next.map(|request| title::open_site(request, context)))
            }
            Button::Levels => {
                Levels::of(&self.session, context).map_or(Navigation::Stay, Navigation::open)
            }
            Button::SameGalaxy => {
                game::open(Session::stored(voyage.with_orders(&[]), &mut context.saving), context)
            }
            Button::Replay => Navigation::open(Replay::new(voyage.copy(), "Replay", context)),
            Button::TurningPoint | Button::SeeItWon if self.inquest.is_some() => Navigation::Stay,
            Button::TurningPoint => {
                let Some(point) = self.turning_point() else { return Navigation::Stay };
                let mut branch = voyage.with_orders(&voyage.orders()[..point.given]);
                branch.header.is_branch = true;
                context.notices.push(format!(
                    "Back at turn {}, unranked. From here hint leads to a win.",
                    point.turn
                ));
                game::open(Session::stored(branch, &mut context.saving), context)
            }
            Button::SeeItWon if let Some(win) = self.officers_win() => {
                let replay = self.win(win.given, &win.orders, "The first officer's win", context);
                Navigation::open(replay.with_reasons())
            }
            Button::SeeItWon => {
                let start = self.review.last_start.0.clone();
                self.search.get_or_insert_with(|| {
                    context.jobs.search(context.now, move |meter| {
                        solver::solve(&start, &|spent| meter.goes_on(spent))
                    })
                });
                Navigation::Stay
            }
            Button::Title => Title::after(None, context),
            Button::Quit => Navigation::Leave,
        }
    }

    fn go_or_say_why(&mut self, opened: Option<Result<Navigation, String>>) -> Navigation {
        opened.unwrap_or(Ok(Navigation::Stay)).unwrap_or_else(|problem| {
            self.notice = Some(problem);
            Navigation::Stay
        })
    }

    fn turning_point(&self) -> Option<&Rescue> {
        self.hindsight.as_ref()?.turning_point.as_ref()
    }

    fn officers_win(&self) -> Option<&Rescue> {
        self.hindsight.as_ref()?.fresh_win.as_ref().or(self.turning_point())
    }

    /// A replay that goes on with `orders` after `given` of the player's own.
    fn win(
        &self,
        given: usize,
        orders: &[Order],
        title: &'static str,
        context: &mut Context,
    ) -> Replay {
        let voyage = &self.session.voyage;
        let mut win = voyage.with_orders(&[&voyage.orders()[..given], orders].concat());
        win.header.captain = "Hindsight".into();
        Replay::new(win, title, context).starting_at(given)
    }

    /// What the selected button would do, where its name does not say it all.
    fn explanation(&self) -> Option<String> {
        Some(match (self.choices.get(self.menu.selected)?, self.turning_point()) {
            (Button::TurningPoint | Button::SeeItWon, _) if self.inquest.is_some() => {
                "The first officer is going over the game...".into()
            }
            (Button::TryNormal, _) => NextStep::HarderClassic.words().into(),
            (Button::TurningPoint, Some(point)) => {
                format!("Try again from the turning point, turn {}. Unranked.", point.turn)
            }
            (Button::TurningPoint, None) => "The first officer found no turn to go back to.".into(),
            (Button::SeeItWon, Some(_)) => "Watch the first officer win it, and say why.".into(),
            (Button::SeeItWon, None) => {
                "The first officer loses too. Search for a win that knows the dice.".into()
            }
            _ => return None,
        })
    }

    fn draw_page(&mut self, surface: &mut Surface, area: Rect) {
        let review = &self.review;
        match self.pages[0] {
            Page::Chapters => coaching::draw_chapters(surface, area, review),
            Page::Coaching => {
                coaching::draw_coaching(surface, area, review, self.hindsight.as_ref(), self.place)
            }
            Page::Charts => coaching::draw_charts(surface, area, review),
            Page::Figures => {
                let figures = review.end.view().classic().map(|view| Figures {
                    view,
                    review,
                    place: self.place,
                });
                figures.into_iter().for_each(|figures| figures.draw(surface, area))
            }
        }
    }
}

impl Screen for DebriefScreen {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        self.has_been_seen = true;
        let is_narrow = surface.is_narrow();
        if is_narrow != self.pages.contains(&Page::Charts) {
            self.pages.retain(|&page| page != Page::Charts);
            self.pages.extend(is_narrow.then_some(Page::Charts));
        }
        let view = self.review.end.view();
        let colour = match view.outcome() {
            Some(Outcome::Won) => colours::GREEN,
            Some(Outcome::Quit) => colours::BLUE,
            _ => colours::RED,
        };
        backdrop::stars(surface, colour);
        let is_site = view.content.site.is_some();
        let result = match self.hindsight.as_ref().map(|hindsight| &hindsight.par) {
            _ if is_site => {
                let effort = view.walk().map(|walk| site::effort(walk.moves(), walk.pushes()));
                let name = site::level_of(view.content).unwrap_or(view.content.name.clone());
                let hints = with_hints(view);
                format!("{name}: {}{hints}.{}", effort.unwrap_or_default(), self.standing)
            }
            Some(par) => format!("{}. Par: {par}.", Debrief::headline(view)),
            None => format!("{}.", Debrief::headline(view)),
        };
        let width = surface.area().width.min(132);
        let rows_of = |text: &str, most: usize| wrap(text, width - 4).len().min(most) as u16;
        let button_rows = if is_narrow { 2 } else { 1 };
        let result_rows = rows_of(&result, 3);
        let block = centred(
            surface.area(),
            width,
            if is_site { result_rows + button_rows + 5 } else { 44 },
        );
        let epilogue = report::epilogue(view).replace("\n\n", " ");
        let story_rows = rows_of(&epilogue, if is_narrow { 8 } else { 5 });
        let occasion = self.occasion.as_deref().unwrap_or_default();
        let occasion_rows = if is_narrow { rows_of(occasion, 2) } else { 0 };
        let top = Rect { height: 2 + result_rows + story_rows + occasion_rows, ..block };
        let inside = surface.panel(top, report::cause(view), colour).inner(Margin::new(1, 0));
        let rest =
            surface.prose(Rect { height: result_rows, ..inside }, &result, bold(colours::WHITE));
        let rest = surface.prose(Rect { height: story_rows, ..rest }, &epilogue, colours::VIOLET);
        surface.prose(Rect { height: occasion_rows, ..rest }, occasion, colours::GOLD);
        let (note, colour) = match (self.search.as_ref().map(Job::percent), &self.notice) {
            (Some(Some(percent)), _) => {
                (format!("Searching for a win: {percent}%. Esc stops."), colours::GOLD)
            }
            (Some(None), _) => ("Searching for a win...".into(), colours::GOLD),
            (None, Some(notice)) => (notice.clone(), colours::RED),
            (None, None) if let Some(words) = self.explanation() => (words, colours::TEXT),
            (None, None) => (CardScreen::invitation(context).into(), colours::CYAN),
        };
        let lines = wrap(&note, block.width);
        let note_rows = lines.len().min(3) as u16;
        let foot = Rect {
            y: block.bottom() - button_rows - note_rows,
            height: button_rows + note_rows,
            ..block
        };
        self.invitation_to_share =
            Rect { height: note_rows * u16::from(colour == colours::CYAN), ..foot };
        surface.clear(foot);
        for (row, line) in foot.rows().zip(lines).take(3) {
            surface.text_centred(row, line, colour);
        }
        if !is_site {
            let turner = format!(" ▼ Down: {} ", self.pages[1].name());
            let border = Rect::new(top.x + 2, top.bottom() - 1, top.width - 4, 1);
            let rest = surface.text_right(border, &turner, bold(colours::GOLD));
            if !is_narrow && !occasion.is_empty() {
                surface.text(rest, &format!(" {occasion} "), colours::GOLD);
            }
            self.page_turner = Rect { x: rest.right(), width: border.width - rest.width, ..border };
            let page = Rect { y: top.bottom(), height: foot.y - top.bottom(), ..block };
            self.draw_page(surface, page);
        }
        let label = |&next: &Button| {
            if is_site && next == Button::SameGalaxy { "Play again" } else { next.label() }
        };
        let is_in_vain =
            |next: Button| next == Button::TurningPoint && self.turning_point().is_none();
        let item = |next: &Button| Item::new(label(next)).dim_if(is_in_vain(*next));
        let items: Vec<Item> = self.choices.iter().map(item).collect();
        self.menu.draw_across(
            surface,
            Rect { y: foot.y + note_rows, height: button_rows, ..foot },
            &items,
        );
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(if self.session.view().content.site.is_some() { "levels" } else { "score" })
    }

    fn buttons(&self, _: &Context) -> Vec<buttons::Button> {
        let has_pages = self.session.view().content.site.is_none();
        CardScreen::buttons_of_debrief(
            has_pages.then(|| buttons::Button::key("Next page", Key::Down)),
        )
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let next = match input.as_command() {
            Input::Key(Key::Escape) if self.search.is_none() && self.has_been_seen => {
                Some(Button::Title)
            }
            Input::Key(Key::Escape) => {
                self.search = None;
                None
            }
            Input::Key(Key::Char('q')) => Some(Button::Quit),
            // Keys that were meant for the bridge must not sweep the debrief away.
            _ if !self.has_been_seen => None,
            Input::Key(Key::Char('c')) => return CardScreen::copying(context),
            Input::Click(at) if self.invitation_to_share.contains(at) => {
                return CardScreen::copying(context);
            }
            Input::Key(Key::Down | Key::PageDown) | Input::Scroll(1..) => {
                self.pages.rotate_left(1);
                None
            }
            Input::Click(at) if self.page_turner.contains(at) => {
                self.pages.rotate_left(1);
                None
            }
            Input::Key(Key::Up | Key::PageUp) | Input::Scroll(_) => {
                self.pages.rotate_right(1);
                None
            }
            _ => self.menu.handle(&input, self.choices.len()).map(|index| self.choices[index]),
        };
        next.map_or(Navigation::Stay, |next| self.go(next, context))
    }

    fn wake_at(&self) -> Option<Time> {
        let inquest = self.inquest.as_ref().map(Job::wake_at);
        inquest.into_iter().chain(self.search.as_ref().map(Job::wake_at)).min()
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(Poll::Ready(found)) = self.inquest.as_mut().map(|job| job.poll(context.now)) {
            self.hindsight = found;
            self.inquest = None;
        }
        let Some(Poll::Ready(found)) = self.search.as_mut().map(|job| job.poll(context.now)) else {
            return Navigation::Stay;
        };
        self.search = None;
        let orders = found.flatten();
        self.notice = orders.is_none().then(|| "The search found no win in this galaxy.".into());
        let given = self.review.last_start.1;
        orders.map_or(Navigation::Stay, |orders| {
            Navigation::open(self.win(given, &orders, "A win that knows the dice", context))
        })
    }

    fn farewell(&mut self) -> Option<String> {
        self.session.leave()
    }
}
