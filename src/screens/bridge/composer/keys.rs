//! What each key, click and tap does while an order is put together.

use super::{Composer, Look, Mode, Response, targets};
use crate::model::{Coord, Energy, Order};
use crate::rules::{ClassicView, Stage, View};
use crate::screens::bridge::panes::{Pane, Spot};
use crate::screens::input::{Input, Key, in_english};
use crate::site::Direction;
use crate::words::{Argument, Draft, Line, Verb, draft, parse};

const SHOT_STEP: Energy = Energy(10);

impl Composer {
    /// `spot` is the part of a map under the mouse.
    pub fn handle(&mut self, input: &Input, spot: Option<Spot>, view: View) -> Response {
        if !matches!(input, Input::Hover(_)) {
            self.remark = None;
        }
        let tapped = self.tapped.take();
        match input {
            Input::Line(line) => return self.pick(line, view),
            // A sector is confirmed by its second click anyway, and so is a probe's quadrant.
            &Input::Tap(at) if !self.is_listing() => {
                let is_probing = draft(&self.submission(view).line)
                    .is_some_and(|it| it.form.verb == Verb::Probe);
                self.tapped = spot
                    .filter(|it| matches!(it, Spot::Quadrant(_)) && !is_probing && spot != tapped);
                let input = if self.tapped.is_some() { Input::Hover(at) } else { Input::Click(at) };
                return self.point(&input, spot, view);
            }
            Input::Key(Key::Enter) => return self.execute(view),
            Input::Key(key) => return self.press(*key, view),
            Input::Paste(text) => {
                if std::mem::take(&mut self.is_suggestion) {
                    self.entry.take();
                }
                self.entry.paste(text);
            }
            _ => return self.point(input, spot, view),
        }
        Response::Nothing
    }

    /// A command of the menu, or a button. An order that waits to be confirmed outlasts the shields.
    pub fn pick(&mut self, line: &str, view: View) -> Response {
        self.clear();
        let waiting =
            if let Mode::Confirming(order) = &self.mode { Some(order.clone()) } else { None };
        if let (&Some(Order::Salvage { planet, .. }), "p crew") = (&waiting, line) {
            return self.submit(view, Order::Salvage { planet, crew: true }.to_string(), true);
        }
        self.rest(view);
        self.interrupted = waiting.filter(|_| line == Verb::Shields.form().key());
        self.submit(view, line.into(), view.stage() == Stage::Space)
    }

    /// The Execute button was clicked, which is deliberate enough for any confirmation.
    pub fn click_execute(&mut self, view: View) -> Response {
        self.remark = None;
        match &self.mode {
            Mode::Confirming(order) if self.entry.is_empty() => Response::Give(order.clone()),
            _ => self.execute(view),
        }
    }

    /// Whether on a site a key would act by itself, and not be typed.
    pub fn acts_at_once(&self, key: Key) -> bool {
        let leaves_colon = key.step().is_some() && self.entry.text() == ":";
        matches!(self.mode, Mode::Free)
            && (self.entry.is_empty() || self.is_suggestion || leaves_colon)
    }

    pub fn is_listing(&self) -> bool {
        matches!(self.mode, Mode::Listing(..))
    }

    fn press(&mut self, key: Key, view: View) -> Response {
        // Typing or walking replaces a suggestion; any other key takes it up.
        let walks = view.stage() == Stage::Site && key.step().is_some();
        if std::mem::take(&mut self.is_suggestion) && (walks || matches!(key, Key::Char(_))) {
            self.entry.take();
        }
        let is_blank = self.entry.is_empty();
        let is_walking = view.stage() == Stage::Site && matches!(self.mode, Mode::Free);
        if is_walking && (is_blank || (walks && self.entry.text() == ":")) {
            self.entry.take();
            match (site_line(key), key.as_command()) {
                (Some(line), _) => return self.submit(view, line, false),
                (None, Key::Char(':' | ';')) => self.entry.set(":"),
                // Were it typed, the letters after it would be typed too, and not walk.
                (None, Key::Char(_)) => self.complain(
                    "That key does nothing here. A typed order begins with a colon.".into(),
                ),
                (None, Key::Escape) => return self.back_out(view),
                (None, Key::Control('p')) => self.recall(1),
                (None, _) => {}
            }
            return Response::Nothing;
        }
        // An order's first word is English on any layout. A name after it, or in a list, may not be.
        let is_first_word = !self.is_listing() && !self.entry.text().contains(' ');
        let key = match key {
            Key::Char(letter) if is_first_word => in_english(letter).map_or(key, Key::Char),
            _ => key,
        };
        match (key, &mut self.mode) {
            (Key::Escape, _) => return self.back_out(view),
            (Key::Control('p'), _) => self.recall(1),
            (Key::Control('n'), _) => self.recall(-1),
            (Key::Char('y' | 'Y'), Mode::Confirming(order)) if is_blank => {
                return Response::Give(order.clone());
            }
            (Key::Char(' '), _) if is_blank => {}
            (Key::Left | Key::Right, _) if !is_blank => self.entry.edit(key),
            (Key::Up | Key::Down | Key::Left | Key::Right | Key::Tab | Key::BackTab, _) => {
                return self.steer(key, view);
            }
            _ => self.entry.edit(key),
        }
        Response::Nothing
    }

    /// One step back: the typing, then the question, then the chart or the cursor.
    fn back_out(&mut self, view: View) -> Response {
        self.recalled = 0;
        match &self.mode {
            Mode::Free if self.entry.take().is_empty() => {
                (self.pane, self.look) = (Pane::Quadrant, None)
            }
            Mode::Free => {}
            Mode::Listing(..) => {
                self.entry.take();
                self.rest(view);
            }
            _ if !self.entry.take().is_empty() => {}
            _ => return self.step_back(view),
        }
        Response::Nothing
    }

    fn recall(&mut self, steps_back: isize) {
        self.recalled = self.recalled.saturating_add_signed(steps_back).min(self.history.len());
        let line = self.history.get(self.history.len() - self.recalled);
        self.entry.set(line.map_or("", String::as_str));
    }

    /// An arrow or Tab.
    fn steer(&mut self, key: Key, view: View) -> Response {
        let Some(view) = view.classic() else {
            if let Some((steps @ (-1 | 1), _)) = key.step().filter(|_| !self.history.is_empty()) {
                self.recall(-isize::from(steps));
            }
            return Response::Nothing;
        };
        let is_looking = self.look.is_some_and(|look| look.by_keys) && self.entry.is_empty();
        match &mut self.mode {
            Mode::Listing(list, menu) => {
                menu.handle(&Input::Key(key), list.entries(view).len());
                self.entry.take();
            }
            Mode::Asking { draft, pick } => {
                *pick = moved(*pick, key, &targets::sensible(view, draft));
                self.entry.take();
            }
            Mode::Confirming(order @ Order::Fire(..)) => *order = adjusted_shot(view, order, key),
            Mode::Confirming(_) => {}
            Mode::Free => match key {
                Key::Up if !is_looking && !self.history.is_empty() => self.recall(1),
                Key::Down if !self.entry.is_empty() => self.recall(-1),
                _ if !self.entry.is_empty() => self.complete(key, view),
                _ if view.stage() == Stage::Space => self.look_around(key, view),
                _ => {}
            },
        }
        Response::Nothing
    }

    /// Tab on a typed order fills in its next pair of numbers, or the next choice for its last.
    fn complete(&mut self, key: Key, view: ClassicView) {
        let Some(mut draft) = draft(self.entry.text()).filter(|_| key.step().is_none()) else {
            return;
        };
        let takes_pairs = |draft: &Draft| draft.awaited().is_some_and(|next| next.width() == 2);
        let is_whole =
            matches!(parse(self.entry.text()), Ok(Line::Order(_))) && !takes_pairs(&draft);
        let pairs = (draft.numbers.len() / 2).saturating_sub(is_whole.into());
        let current = draft.coord(pairs);
        draft.numbers.truncate(2 * pairs);
        let choices = targets::sensible(view, &draft);
        let next = current.map(|at| moved(at, key, &choices)).or(choices.first().copied());
        if let Some(at) = next.filter(|_| takes_pairs(&draft)) {
            self.entry.set(&format!("{draft} {} {}", at.x(), at.y()));
        }
    }

    fn look_around(&mut self, key: Key, view: ClassicView) {
        let place = view.ship.place;
        let on_chart = self.pane == Pane::Chart;
        let from = match (self.look.map(|look| look.spot), on_chart) {
            (Some(Spot::Quadrant(at)), true) | (Some(Spot::Sector(at)), false) => at,
            (_, true) => place.quadrant,
            (_, false) => place.sector,
        };
        let to = moved(from, key, &targets::sights(view, on_chart));
        self.pane = if on_chart { Pane::Chart } else { Pane::Quadrant };
        let spot = if on_chart { Spot::Quadrant(to) } else { Spot::Sector(to) };
        self.look = Some(Look { spot, by_keys: true });
    }

    fn point(&mut self, input: &Input, spot: Option<Spot>, view: View) -> Response {
        let Some(classic) = view.classic() else { return Response::Nothing };
        let is_click = matches!(input, Input::Click(_));
        match (&mut self.mode, spot) {
            (Mode::Listing(list, menu), _) => {
                let Some(_) = menu.handle(input, list.entries(classic).len()) else {
                    return Response::Nothing;
                };
                self.entry.take();
                return self.execute(view);
            }
            (Mode::Asking { draft, pick }, Some(spot)) => match (draft.awaited(), spot) {
                (Some(Argument::Quadrant), Spot::Quadrant(at))
                | (Some(Argument::Sector), Spot::Sector(at)) => {
                    *pick = at;
                    if is_click {
                        self.entry.take();
                        return self.execute(view);
                    }
                }
                (_, Spot::Quadrant(_)) if is_click => return self.act_on(view, spot),
                _ => {}
            },
            (Mode::Confirming(order), Some(spot)) if is_click => {
                let line = match (&*order, spot) {
                    (Order::Jump(to), Spot::Sector(sector)) => {
                        Some(Order::Jump(crate::model::Place { sector, ..*to }).to_string())
                    }
                    (Order::Probe(_), Spot::Quadrant(at)) => Some(Order::Probe(at).to_string()),
                    _ => targets::suited_line(classic, spot),
                };
                // A second click on the same place confirms.
                return match line {
                    Some(line) if line == order.to_string() => self.execute(view),
                    Some(line) => self.submit(view, line, true),
                    None => self.cancel(view),
                };
            }
            (Mode::Free, Some(spot)) if is_click && view.stage() == Stage::Space => {
                self.entry.take();
                return self.act_on(view, spot);
            }
            (Mode::Free, None)
                if is_click && matches!(self.pane, Pane::Briefing | Pane::Homecoming) =>
            {
                self.pane = Pane::Quadrant
            }
            (Mode::Free, Some(spot)) => self.look = Some(Look { spot, by_keys: false }),
            (Mode::Free, None) => drop(self.look.take_if(|look| !look.by_keys)),
            _ => {}
        }
        Response::Nothing
    }
}

/// Where an arrow leads, or Tab among `choices`.
fn moved(from: Coord, key: Key, choices: &[Coord]) -> Coord {
    if let Some((down, across)) = key.step() {
        return from.shifted(down, across);
    }
    let count = choices.len().max(1);
    let at = choices.iter().position(|&choice| choice == from);
    let next = at.map_or(0, |at| (at + if key == Key::BackTab { count - 1 } else { 1 }) % count);
    choices.get(next).copied().unwrap_or(from)
}

/// Arrows change a shot's energy, and Tab its target.
fn adjusted_shot(view: ClassicView, order: &Order, key: Key) -> Order {
    let (&Order::Fire(at, _), Ok(quoted)) = (order, view.quote(order)) else {
        return order.clone();
    };
    let changed = match key.step() {
        Some((down, across)) => {
            let most = view.ship.specs.max_shot.min(view.ship.energy).max(Energy(1));
            Order::Fire(
                at,
                Some((quoted.energy + SHOT_STEP * i32::from(across - down)).clamp(Energy(1), most)),
            )
        }
        None => {
            let draft = Draft { form: Verb::Fire.form(), numbers: Vec::new() };
            Order::Fire(moved(at, key, &targets::sensible(view, &draft)), None)
        }
    };
    if view.quote(&changed).is_ok() { changed } else { order.clone() }
}

/// On a site these keys act at once. The digits are the number pad's arrows.
fn site_line(key: Key) -> Option<String> {
    let order = match key.as_command() {
        Key::Up | Key::Char('w' | 'k' | '8') => Order::Step(Direction::Up),
        Key::Down | Key::Char('s' | 'j' | '2') => Order::Step(Direction::Down),
        Key::Left | Key::Char('a' | 'h' | '4') => Order::Step(Direction::Left),
        Key::Right | Key::Char('d' | 'l' | '6') => Order::Step(Direction::Right),
        Key::Backspace | Key::Char('u' | 'z') => Order::Undo,
        Key::Char('.' | ' ' | '5') => Order::Wait(1),
        Key::Char('y') => return Some("redo".into()),
        Key::Char('p') => return Some("levels".into()),
        Key::Char('r') => Order::Restart,
        Key::Char('f') => Order::Stun,
        Key::Char('q') => Order::Quit,
        Key::Char('?') => return Some("help".into()),
        _ => return None,
    };
    Some(order.to_string())
}
