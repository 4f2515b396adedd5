//! Where orders are put together: typed whole, asked for part by part, picked or clicked.
//!
//! Every way of choosing ends as a line of text for the one parser, so the prompt can always show
//! what Enter would do.

mod buttons;
mod choices;
mod console;
mod keys;
mod lists;
mod prompt;
mod shop;
mod targets;

pub use console::Console;
use lists::List;

use super::panes::{Focus, Pane, Spot};
use crate::model::{Coord, Order, Refusal};
use crate::rules::{Stage, View};
use crate::screens::helmet::way_called;
use crate::screens::input::Entry;
use crate::screens::paint::Menu;
use crate::session::Standing;
use crate::site::Direction;
use crate::words::{
    Argument, Draft, Idiom, LONGEST_LINE, Line, Verb, draft, help_on, needs_confirming, parse,
    way_to_dock,
};

const LONGEST_HISTORY: usize = 200;

/// How far the order under way has come.
enum Mode {
    Free,
    /// Waiting for a quadrant or a sector.
    Asking {
        draft: Draft,
        pick: Coord,
    },
    Confirming(Order),
    Listing(List, Menu),
}

/// What the bridge is to do about an input.
pub enum Response {
    Nothing,
    Give(Order),
    /// Help, options or a quote, as it was typed and as it was read.
    Ask(String, Line),
    Refuse(String, Refusal),
}

/// The cursor for looking around a map.
#[derive(Clone, Copy)]
struct Look {
    spot: Spot,
    /// Enter acts only on a cursor that the keys placed, not on one that follows the mouse.
    by_keys: bool,
}

/// A sentence in the prompt about the last input.
enum Remark {
    Complaint(String),
    Notice(String),
}

/// What Enter would submit.
struct Submission {
    line: String,
    /// Whether it answers the question being asked, and is not an order of its own.
    is_answer: bool,
}

/// The order being put together, from the entry line, the cursor and the lists.
pub struct Composer {
    entry: Entry,
    /// Whether the entry holds a hint that no key has touched.
    pub is_suggestion: bool,
    mode: Mode,
    /// An order that was waiting to be confirmed when the shields were asked for.
    interrupted: Option<Order>,
    /// What the map pane shows while no order is under way.
    pub pane: Pane,
    /// While a site is seen in the first person, where keys and typed steps go by it.
    pub facing: Option<Direction>,
    /// Whether the prompt should speak of taps, and not of keys.
    pub is_touch: bool,
    look: Option<Look>,
    /// The quadrant that one more tap would pick.
    tapped: Option<Spot>,
    history: Vec<String>,
    /// How far back in the history the entry is.
    recalled: usize,
    /// The shields that the bridge will set before an order, which its preview must count on.
    pub standing: Standing,
    /// Stays in the prompt until the next order.
    pub tip: Option<&'static str>,
    /// Stays in the prompt until the next key.
    remark: Option<Remark>,
}

/// Whether the hold is shown as a list in the map's place.
pub fn lists_cargo(view: View) -> bool {
    view.stage() == Stage::Space && view.classic().is_some_and(|it| it.cargo().next().is_some())
}

/// What an idiom stands for. The bridge has any cost confirmed, so it may offer a jump to a station.
fn meaning(line: Line, view: View) -> Result<Line, Refusal> {
    match (line, view.classic().filter(|_| view.stage() == Stage::Space)) {
        (Line::Idiom(Idiom::Dock), Some(classic)) => way_to_dock(classic).map(Line::Order),
        (Line::Idiom(idiom), _) => idiom.meaning(view),
        (line, _) => Ok(line),
    }
}

impl Composer {
    pub fn new(view: View, pane: Pane) -> Self {
        let entry = Entry::new(LONGEST_LINE);
        let history = Vec::new();
        let mut composer = Self {
            entry,
            is_suggestion: false,
            mode: Mode::Free,
            interrupted: None,
            pane,
            facing: None,
            is_touch: false,
            look: None,
            tapped: None,
            history,
            recalled: 0,
            standing: Standing::default(),
            tip: None,
            remark: None,
        };
        composer.rest(view);
        composer
    }

    /// Drops whatever order was under way.
    fn rest(&mut self, view: View) {
        (self.look, self.interrupted) = (None, None);
        self.mode = match view.stage() {
            Stage::Encounter => Mode::Listing(List::Choices, Menu::default()),
            _ => Mode::Free,
        };
    }

    /// Moves on from an order that was carried out.
    pub fn follow(&mut self, order: &Order, view: View) {
        let interrupted = self.interrupted.take();
        let stays_open = matches!(order, Order::Buy(_) | Order::Sell(_) | Order::Make(_));
        if !(stays_open && matches!(self.mode, Mode::Listing(List::Shop | List::Cargo, _))) {
            self.rest(view);
        }
        self.pane = match order {
            Order::LongScan | Order::Probe(_) => Pane::Chart,
            Order::Next | Order::Retry | Order::Mission => Pane::Briefing,
            Order::Shields(_) | Order::Hint if self.pane == Pane::Chart => Pane::Chart,
            _ => Pane::Quadrant,
        };
        match order {
            Order::Shields(_) if let Some(order) = interrupted => self.ask_again(view, order),
            Order::Shop => self.mode = Mode::Listing(List::Shop, Menu::default()),
            Order::Cargo if lists_cargo(view) => {
                self.mode = Mode::Listing(List::Cargo, Menu::default());
            }
            Order::Wait(_) if view.walk().is_some() => return,
            Order::Hint | Order::Step(_) | Order::Undo => return,
            _ => {}
        }
        self.remember(order.to_string());
    }

    fn ask_again(&mut self, view: View, order: Order) {
        match self.standing.quote(view, &order) {
            Ok(_) => self.mode = Mode::Confirming(order),
            Err(refusal) => self.complain(refusal.to_string()),
        }
    }

    /// The part of the help that is about the order under way, if there is one.
    pub fn help_topic(&self) -> Option<&'static str> {
        let form = match &self.mode {
            Mode::Asking { draft, .. } => draft.form,
            Mode::Confirming(order) => draft(&order.to_string())?.form,
            Mode::Listing(List::Shields(_), _) => Verb::Shields.form(),
            Mode::Listing(List::Shop | List::Cargo, _) => Verb::Shop.form(),
            Mode::Listing(List::Choices, _) => Verb::Choose.form(),
            Mode::Free => draft(self.entry.text())?.form,
        };
        help_on(form.key()).is_ok().then(|| form.key())
    }

    fn remember(&mut self, line: String) {
        if self.history.last() != Some(&line) {
            self.history.push(line);
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
        }
    }

    /// Puts a hint's order in the entry line.
    pub fn suggest(&mut self, order: &str) {
        self.entry.set(order);
        self.is_suggestion = true;
    }

    /// As if it had been typed.
    pub fn begin_with(&mut self, text: &str) {
        self.clear();
        self.entry.set(text);
    }

    /// Drops what is typed and what was said of it.
    pub fn clear(&mut self) {
        self.entry.take();
        self.is_suggestion = false;
        self.remark = None;
    }

    pub fn complain(&mut self, complaint: String) {
        self.remark = Some(Remark::Complaint(complaint));
    }

    pub fn say(&mut self, remark: String) {
        self.remark = Some(Remark::Notice(remark));
    }

    fn submission(&self, view: View) -> Submission {
        let typed = self.entry.text().trim().trim_start_matches(':');
        let is_numeric = typed.starts_with(|first: char| !first.is_alphabetic() && first != '?');
        let answer = match &self.mode {
            Mode::Asking { draft, pick } => match typed {
                "" => Some(format!("{draft} {} {}", pick.x(), pick.y())),
                _ => is_numeric.then(|| format!("{draft} {typed}")),
            },
            Mode::Confirming(order) if typed.is_empty() => Some(order.to_string()),
            Mode::Confirming(Order::Fire(at, _)) if is_numeric => {
                Some(format!("{} {typed}", Order::Fire(*at, None)))
            }
            Mode::Listing(list, menu) => {
                view.classic().and_then(|it| list.line(it, menu.selected, typed))
            }
            Mode::Free => self
                .facing
                .and_then(|facing| way_called(typed, facing))
                .map(|way| way.name().into()),
            Mode::Confirming(_) => None,
        };
        Submission { is_answer: answer.is_some(), line: answer.unwrap_or_else(|| typed.to_owned()) }
    }

    /// Enter, or the Execute button.
    pub fn execute(&mut self, view: View) -> Response {
        let Submission { line, is_answer } = self.submission(view);
        let typed = self.entry.take();
        (self.recalled, self.is_suggestion) = (0, false);
        match &self.mode {
            Mode::Confirming(order) => {
                let is_dire = self.is_dire(view, order);
                match typed.trim().to_lowercase().as_str() {
                    "n" | "no" => self.cancel(view),
                    // A habit of pressing Enter must not lose the game.
                    "" if is_dire => self.cancel(view),
                    "" => Response::Give(order.clone()),
                    _ => {
                        self.interrupted = Some(order.clone());
                        self.submit(view, line, false)
                    }
                }
            }
            Mode::Asking { .. } => self.submit(view, line, is_answer),
            _ if line.is_empty() => self.enter_alone(view),
            _ => self.submit(view, line, false),
        }
    }

    fn is_dire(&self, view: View, order: &Order) -> bool {
        self.standing.quote(view, order).is_ok_and(|quote| quote.is_dire())
    }

    /// Asks again for the last place that was named, or else drops the order.
    fn step_back(&mut self, view: View) -> Response {
        let named = match &self.mode {
            Mode::Asking { draft, .. } => Some(draft.clone()),
            Mode::Confirming(Order::Fire(at, _)) => draft(&Order::Fire(*at, None).to_string()),
            Mode::Confirming(order @ (Order::Jump(_) | Order::Thrust(_) | Order::Probe(_))) => {
                draft(&order.to_string())
            }
            Mode::Confirming(_) | Mode::Free | Mode::Listing(..) => None,
        };
        let earlier = named.and_then(|mut draft| {
            let pairs = (draft.numbers.len() / 2).checked_sub(1)?;
            let pick = draft.coord(pairs)?;
            draft.numbers.truncate(2 * pairs);
            Some(Mode::Asking { draft, pick })
        });
        match earlier {
            Some(mode) => self.mode = mode,
            None => return self.cancel(view),
        }
        Response::Nothing
    }

    fn cancel(&mut self, view: View) -> Response {
        self.rest(view);
        self.say("Cancelled. Nothing was spent.".into());
        Response::Nothing
    }

    fn enter_alone(&mut self, view: View) -> Response {
        match (view.stage(), self.look) {
            (Stage::ChapterWon, _) => return Response::Give(Order::Next),
            (Stage::ChapterLost, _) => return Response::Give(Order::Retry),
            (Stage::Site, _) => {}
            (_, Some(Look { spot, by_keys: true })) => return self.act_on(view, spot),
            _ => self.pane = Pane::Quadrant,
        }
        Response::Nothing
    }

    /// Begins the order that suits a sector or a quadrant.
    fn act_on(&mut self, view: View, spot: Spot) -> Response {
        match view.classic().and_then(|classic| targets::suited_line(classic, spot)) {
            Some(line) => self.submit(view, line, true),
            None => {
                (self.pane, self.look) = (Pane::Quadrant, None);
                Response::Nothing
            }
        }
    }

    /// An order that was picked rather than typed whole has its cost confirmed.
    fn submit(&mut self, view: View, line: String, was_picked: bool) -> Response {
        let typed = parse(&line);
        let is_idiom = matches!(typed, Ok(Line::Idiom(_)));
        let is_map = typed == Ok(Line::Idiom(Idiom::Map)) && view.stage() == Stage::Space;
        if is_map && view.price(&Order::LongScan).is_err() {
            // The chart can be read without the sensor.
            self.rest(view);
            self.pane = Pane::Chart;
            return Response::Nothing;
        }
        let checked = typed.and_then(|read| meaning(read, view)).and_then(|read| match &read {
            Line::Order(order) => {
                self.standing.quote(view, order).map(|quote| (Some(quote), read.clone()))
            }
            Line::Unfinished(draft) => {
                self.standing.obstacle(view, draft).map_or(Ok((None, read.clone())), Err)
            }
            _ => Ok((None, read)),
        });
        match checked {
            Err(refusal) => {
                if !was_picked && !matches!(self.mode, Mode::Listing(..)) {
                    self.rest(view);
                    self.remember(line.clone());
                }
                return Response::Refuse(line, refusal);
            }
            Ok((Some(quote), Line::Order(order))) => {
                let is_costly = quote.energy > 0 || quote.turns > 0;
                if !(needs_confirming(&order, &quote) || ((was_picked || is_idiom) && is_costly)) {
                    return Response::Give(order);
                }
                self.mode = Mode::Confirming(order);
            }
            Ok((_, Line::Unfinished(draft))) => return self.ask(view, line, draft),
            Ok((_, Line::Blank)) => {}
            // The order under way is what the help will be about, and it waits.
            Ok((_, read @ Line::Help(_))) => {
                self.interrupted = None;
                return Response::Ask(line, read);
            }
            Ok((_, read)) => {
                self.rest(view);
                return Response::Ask(line, read);
            }
        }
        Response::Nothing
    }

    fn ask(&mut self, view: View, line: String, mut draft: Draft) -> Response {
        let Some(view) = view.classic() else { return Response::Refuse(line, draft.refusal()) };
        self.interrupted.take_if(|_| draft.form.verb != Verb::Shields);
        let list = match draft.form.verb {
            Verb::Shields => List::Shields(self.standing),
            Verb::Buy | Verb::Sell => List::Shop,
            Verb::Choose => List::Choices,
            Verb::Make if view.cargo().next().is_some() => List::Cargo,
            Verb::Make => {
                return Response::Refuse(line, Refusal::Unreadable("The hold is empty.".into()));
            }
            _ => {
                // Half a pair stays in the entry, to be finished.
                let is_odd = draft.numbers.len() % 2 == 1;
                if let Some(half) = draft.numbers.pop_if(|_| is_odd) {
                    self.entry.set(&format!("{half} "));
                }
                let pick = targets::sensible(view, &draft)
                    .first()
                    .copied()
                    .unwrap_or(view.ship.place.sector);
                self.mode = Mode::Asking { draft, pick };
                return Response::Nothing;
            }
        };
        self.mode = Mode::Listing(list, Menu::at(list.first_pick(view)));
        Response::Nothing
    }

    /// What the maps should show for the order as it stands.
    pub fn focus(&self, view: View) -> Focus {
        let resting =
            Focus { pane: self.pane, cursor: self.look.map(|look| look.spot), shows_threat: false };
        if matches!(self.mode, Mode::Listing(..)) {
            return Focus { pane: Pane::Blank, ..Focus::default() };
        }
        let line = self.submission(view).line;
        let Some(draft) = draft(&line).filter(|_| view.stage() == Stage::Space) else {
            return resting;
        };
        let awaits_quadrant = matches!(&self.mode, Mode::Asking { draft, .. } if draft.awaited() == Some(Argument::Quadrant));
        let on_map = |pane, sector: Option<Coord>, shows_threat| Focus {
            pane,
            cursor: sector.map(Spot::Sector),
            shows_threat,
        };
        match (draft.form.verb, draft.coord(0)) {
            (Verb::Jump, Some(to)) if !awaits_quadrant || draft.numbers.len() > 2 => {
                on_map(Pane::Destination(to), draft.coord(1), true)
            }
            (Verb::Jump | Verb::Probe, at) if at.is_some() || awaits_quadrant => {
                Focus { pane: Pane::Chart, cursor: at.map(Spot::Quadrant), shows_threat: false }
            }
            (Verb::Thrust, at @ Some(_)) => on_map(Pane::Quadrant, at, true),
            (Verb::Fire | Verb::Planet, at @ Some(_)) => on_map(Pane::Quadrant, at, false),
            _ if matches!(self.mode, Mode::Free) => resting,
            _ => Focus::default(),
        }
    }
}
