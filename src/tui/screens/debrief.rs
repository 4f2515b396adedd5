//! The end screen: cause, rank, score, route, energy and hull over time, and what to do next.

use ratatui::layout::{Margin, Rect};

use super::{Bridge, Replay, Setup, Title, backdrop};
use crate::content::{Mode, Request, Rgb};
use crate::model::Outcome;
use crate::record::{Header, Voyage};
use crate::session::{Review, Session, Waypoint};
use crate::solver;
use crate::store::Hall;
use crate::text::counted;
use crate::tui::app::{Context, Route, Screen};
use crate::tui::deck::{draw_portrait, draw_route};
use crate::tui::input::{Input, Key};
use crate::tui::paint::colours::{self, bold};
use crate::tui::paint::{Item, Menu, Surface, art, centred, wrap};
use crate::words::{Debrief, report};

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
}

impl DebriefScreen {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let view = session.view();
        let place =
            session.shelf.path.as_ref().and_then(|path| Hall::load(&context.home).place_of(path));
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
        let (review, notice) = (Review::of(&session.voyage), context.notices.pop());
        Self {
            session,
            review,
            place,
            choices,
            menu: Menu::default(),
            notice,
            has_been_seen: false,
        }
    }

    fn go(&mut self, next: Button, context: &mut Context) -> Route {
        let voyage = &self.session.voyage;
        match next {
            Button::PlayAgain => {
                let content = voyage.view().content;
                let wishes = &mut context.wishes;
                let is_same = |request: &Request| request.main == content.main;
                wishes.request = (wishes.request.take().filter(is_same))
                    .or_else(|| Request::built_in(content.mode, content.short_name()));
                wishes.captain = Some(voyage.header.captain.clone());
                wishes.ship = Some(voyage.header.ship.clone());
                wishes.seed = None;
                if wishes.request.is_some() {
                    return Setup::open(context);
                }
                // A resumed game may have no files but those in its record.
                let header = Header {
                    seed: wishes.take_seed(),
                    is_branch: false,
                    continues: None,
                    ..voyage.header.clone()
                };
                let again = Voyage::begin(header, voyage.game().content().clone());
                Bridge::open(Session::keeping(again, &mut context.keeping), context)
            }
            Button::NextLevel => {
                context.wishes.request = next_level(context, voyage.view().content.mode);
                Setup::open(context)
            }
            Button::SameGalaxy => Bridge::open(
                Session::keeping(voyage.with_orders(&[]), &mut context.keeping),
                context,
            ),
            Button::Replay => {
                Route::open(Replay::new(voyage.with_orders(voyage.orders()), "Replay", context))
            }
            Button::SeeItWon => match self.hindsight() {
                Some(win) => Route::open(
                    Replay::new(win, "How it could be won", context)
                        .starting_at(self.review.last_start.1),
                ),
                None => {
                    self.notice = Some("The search found no win in this galaxy.".into());
                    Route::Stay
                }
            },
            Button::Title => {
                context.wishes = Default::default();
                Route::begin(Title::new(context))
            }
            Button::Quit => Route::Leave,
        }
    }

    fn hindsight(&self) -> Option<Voyage> {
        let (voyage, (start, given)) = (&self.session.voyage, &self.review.last_start);
        let mut win =
            voyage.with_orders(&[&voyage.orders()[..*given], &solver::solve(start)?].concat());
        win.header = Header { captain: "Hindsight".into(), ..win.header };
        Some(win)
    }

    fn draw_account(&self, surface: &mut Surface, panel: Rect) {
        let inside = surface.panel(panel, "Score", colours::BORDER).inner(Margin::new(1, 0));
        let Debrief { lines, score, rank, accuracy, .. } = &self.review.debrief;
        let standing = match self.place {
            Some(place) if self.session.view().outcome() == Some(Outcome::Won) => {
                format!("number {place} by turns")
            }
            Some(place) => format!("number {place}"),
            None => "not ranked".into(),
        };
        let view = self.session.view();
        let facts = [
            ("Rank", rank.to_string()),
            ("Hall of fame", standing),
            ("Accuracy", accuracy.clone()),
            ("Hints", view.hints().to_string()),
        ];
        let mut rows = inside.rows();
        // With too few rows, the earliest lines give way.
        let skipped = (lines.len() + facts.len() + 1).saturating_sub(inside.height.into());
        for ((deed, points), row) in lines.iter().skip(skipped).zip(&mut rows) {
            let room = surface.text_right(row, &points.to_string(), colours::TEXT);
            surface.text(room, deed, colours::DIM);
        }
        if let Some(row) = rows.next() {
            let room = surface.text_right(row, &score.to_string(), bold(colours::GOLD));
            surface.text(room, "Score", bold(colours::GOLD));
        }
        let spare = inside.height.saturating_sub((lines.len() + facts.len()) as u16 + 2);
        if spare >= 5 {
            let portrait = match view.outcome() {
                Some(Outcome::Won) if spare >= 6 => art::title("hero"),
                Some(Outcome::Destroyed) => art::space("wreck"),
                _ => art::named(view.rules, "ship"),
            };
            draw_portrait(
                surface,
                Rect { y: inside.bottom() - spare, height: spare, ..inside },
                &portrait,
            );
        }
        let rows =
            rows.skip(usize::from(usize::from(inside.height) > lines.len() + facts.len() + 1));
        for ((label, value), row) in facts.iter().zip(rows) {
            let room = surface.text_right(row, value, bold(colours::WHITE));
            surface.text(room, label, colours::DIM);
        }
    }

    fn draw_figures(&self, surface: &mut Surface, area: Rect) {
        let view = self.session.view();
        let graph_rows = (area.height / 5).max(4);
        let route_rows = (area.height - graph_rows - 3) / 6 * 6 + 3;
        let upper = Rect { height: route_rows.max((area.height - graph_rows).min(13)), ..area };
        let account = Rect { width: (area.width * 2 / 5).max(38), ..upper };
        self.draw_account(surface, account);
        draw_route(
            surface,
            Rect { x: account.right(), width: area.width - account.width, ..upper },
            view,
            &self.review.route(),
        );
        let lower = Rect {
            y: upper.bottom(),
            height: area.height - upper.height,
            width: area.width / 2,
            ..area
        };
        let (trail, specs) = (&self.review.trail, &view.ship.specs);
        draw_graph(
            surface,
            lower,
            ("Energy and shields", colours::GOLD, specs.energy),
            trail,
            |it| it.energy,
        );
        let lower = Rect { x: lower.right(), width: area.width - lower.width, ..lower };
        draw_graph(surface, lower, ("Hull", colours::GREEN, specs.hull), trail, |it| it.hull);
    }
}

fn next_level(context: &Context, mode: Mode) -> Option<Request> {
    let Mode::Site(level) = mode else { return None };
    let request = context.wishes.request.clone().filter(|request| request.mode == mode)?;
    Some(Request { mode: Mode::Site(level + 1), ..request })
        .filter(|it| it.load(Default::default()).is_ok())
}

/// Bars from the first turn to the last; where several turns share a column it shows their lowest.
fn draw_graph(
    surface: &mut Surface,
    panel: Rect,
    (name, colour, most): (&str, Rgb, i32),
    trail: &[Waypoint],
    value: fn(&Waypoint) -> i32,
) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const MARKS: [char; 9] = [' ', '_', '_', '.', '.', 'o', 'o', '#', '#'];
    let inside = surface.panel(panel, &format!("{name} over time"), colours::BORDER);
    let lowest = trail.iter().map(value).min().unwrap_or(0);
    surface.footnote(panel, &format!("lowest {lowest} of {most}"));
    let (width, blocks) =
        (usize::from(inside.width), if surface.theme.is_ascii { MARKS } else { EIGHTHS });
    for (column, x) in (inside.left()..inside.right()).enumerate() {
        let (from, to) = (column * trail.len() / width, (column + 1) * trail.len() / width);
        let level = trail[from..to.max(from + 1)].iter().map(value).min().unwrap_or(0);
        let eighths = i64::from(level) * 8 * i64::from(inside.height) / i64::from(most.max(1));
        for (above, y) in (0..).zip((inside.top()..inside.bottom()).rev()) {
            let depth = (eighths - 8 * above - 1).max(0) / 8;
            let shade = colours::mix(colours::SPACE, colour, (0.85 - 0.25 * depth as f32).max(0.3));
            surface.put(
                x.into(),
                y.into(),
                blocks[(eighths - 8 * above).clamp(0, 8) as usize],
                shade,
            );
        }
    }
}

impl Screen for DebriefScreen {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        self.has_been_seen = true;
        let (view, debrief) = (self.session.view(), &self.review.debrief);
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
        let result = match (&self.review.par, view.walk()) {
            (Some(par), _) => format!("{}. Par: {par}.", Debrief::headline(view)),
            (None, walk) => {
                format!(
                    "{}: {}.",
                    view.content.name,
                    counted(walk.map_or(0, |walk| walk.moves()), "move")
                )
            }
        };
        surface.text(inside, &result, bold(colours::WHITE));
        surface.prose(
            Rect { y: inside.y + 1, height: story_rows, ..inside },
            &epilogue,
            colours::VIOLET,
        );
        let (note, colour) = match &self.notice {
            Some(notice) => (notice.clone(), colours::RED),
            None => (format!("Share: {}", debrief.share), colours::CYAN),
        };
        let lines = wrap(&note, block.width);
        let note_rows = lines.len().min(2) as u16;
        let foot = Rect { y: block.bottom() - 1 - note_rows, height: 1 + note_rows, ..block };
        surface.clear(foot);
        for (row, line) in foot.rows().zip(lines).take(2) {
            surface.text_centred(row, line, colour);
        }
        if !is_site {
            self.draw_figures(
                surface,
                Rect { y: top.bottom(), height: foot.y - top.bottom(), ..block },
            );
        }
        let label = |&next: &Button| {
            if is_site && next == Button::SameGalaxy { "Play again" } else { next.label() }
        };
        let items: Vec<Item> = self.choices.iter().map(label).map(Item::new).collect();
        self.menu.draw_across(surface, Rect { y: foot.y + note_rows, ..foot }, &items);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Route {
        let next = match input {
            Input::Key(Key::Char('q')) => Some(Button::Quit),
            // Keys that were meant for the bridge must not sweep the debrief away.
            _ if !self.has_been_seen => None,
            _ => self.menu.handle(&input, self.choices.len()).map(|index| self.choices[index]),
        };
        next.map_or(Route::Stay, |next| self.go(next, context))
    }

    fn farewell(&self) -> Option<String> {
        self.session.shelf.farewell(&self.session.voyage)
    }
}
