//! What the bridge adds on a site: clicks and swipes that walk, panning, the aids, and the search for a hint.

use std::task::Poll;

use super::Bridge;
use super::composer::Response;
use crate::host::Job;
use crate::model::Order;
use crate::screens::app::{Context, Navigation};
use crate::screens::input::{Input, Key};
use crate::screens::menus::levels::Levels;
use crate::site::{Direction, Search, Tile, Walk, read_lurd};
use crate::words::Line;
use crate::words::site::Aid;

/// The search that a hint waits for. It finds nothing if it is stopped.
pub(super) type HintSearch = Job<Option<Search>>;

/// What a captain who walks to a clicked tile keeps an eye on.
#[derive(Clone, Copy)]
struct Watch {
    moves: u32,
    suit: Option<u16>,
    guards: usize,
}

impl Watch {
    fn on(walk: &Walk) -> Self {
        let suit = walk.gear().map(|gear| gear.suit);
        Self { moves: walk.moves(), suit, guards: walk.guards().len() }
    }

    /// Whether the step was made with no restart, no blow and no new guard in sight.
    fn is_calm_since(self, before: Self) -> bool {
        self.moves > before.moves && self.suit >= before.suit && self.guards <= before.guards
    }
}

impl Bridge {
    /// `None` for an input that is not about the site's map.
    pub(super) fn handle_on_site(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Option<Navigation> {
        let walk = self.session.as_ref()?.view().walk()?;
        self.hint_search.take_if(|_| !matches!(input, Input::Hover(_)));
        let map = &mut self.panes.site;
        match input.as_command() {
            Input::Swipe(way) => {
                // A map that is panned follows the finger.
                let way = if map.is_panning() { way.to_the_right().to_the_right() } else { way };
                return Some(self.steer(&Input::Key(Key::arrow(way)), context));
            }
            Input::Click(at) | Input::Tap(at) if let Some(way) = self.panes.helmet.way_at(at) => {
                return Some(self.steer(&Input::Swipe(way), context));
            }
            Input::Click(at) | Input::Tap(at) => {
                let goal = map.tile_at(at)?;
                self.walk_to(goal, context);
            }
            Input::Key(key) if self.composer.acts_at_once(key) && !self.panes.helmet.is_on() => {
                match (key, map.is_panning()) {
                    (Key::Tab, false) => map.start_panning(),
                    (Key::Tab | Key::Escape, true) => map.follow_player(),
                    (Key::Up, true) => map.pan(Direction::Up),
                    (Key::Down, true) => map.pan(Direction::Down),
                    (Key::Left, true) => map.pan(Direction::Left),
                    (Key::Right, true) => map.pan(Direction::Right),
                    _ => {
                        self.is_stale |= map.is_panning();
                        map.follow_player();
                        return None;
                    }
                }
            }
            // Moves are put up for review, as any paste is.
            Input::Paste(moves)
                if self.composer.acts_at_once(Key::Enter)
                    && !walk.is_finished()
                    && read_lurd(&moves).is_ok_and(|acts| !acts.is_empty()) =>
            {
                let view = self.session.as_ref()?.view();
                self.composer.handle(&Input::Paste(format!(":lurd {moves}")), None, view);
            }
            _ => return None,
        }
        self.is_stale = true;
        Some(Navigation::Stay)
    }

    fn walk_to(&mut self, goal: Tile, context: &mut Context) {
        self.panes.site.follow_player();
        self.composer.clear();
        let route = self.session.as_ref().and_then(|it| it.view().walk()?.route_to(goal));
        let Some(route) = route else {
            return self.composer.complain("There is no clear way to that tile.".into());
        };
        let watch = |bridge: &Self| Some(Watch::on(bridge.session.as_ref()?.view().walk()?));
        for act in route {
            let before = watch(self);
            self.give(&act.into(), context);
            if !before.zip(watch(self)).is_some_and(|(before, now)| now.is_calm_since(before)) {
                break;
            }
        }
    }

    /// `None` where the bridge answers as it does anywhere.
    pub(super) fn respond_on_site(
        &mut self,
        response: &Response,
        context: &mut Context,
    ) -> Option<Navigation> {
        match response {
            Response::Give(Order::Hint) => {
                self.starts_hint_search(context).then_some(Navigation::Stay)
            }
            Response::Ask(_, line) => self.aid(line, context),
            Response::Nothing | Response::Give(_) | Response::Refuse(..) => None,
        }
    }

    /// Carries out the aids that need the screen. The session answers the rest.
    fn aid(&mut self, line: &Line, context: &mut Context) -> Option<Navigation> {
        let session = self.session.as_ref()?;
        let outcome = match line {
            Line::Aid(Aid::Redo) if session.view().walk().is_some() => {
                let order = session.redo().map_err(|refusal| refusal.to_string());
                order.map(|order| self.give(&order, context)).map(|()| Navigation::Stay)
            }
            Line::Aid(Aid::Levels) => Ok(Navigation::open(Levels::of(session, context)?)),
            Line::Aid(Aid::Level(number)) => Levels::of(session, context)?.play(*number, context),
            _ => return None,
        };
        Some(outcome.unwrap_or_else(|complaint| {
            self.composer.complain(complaint);
            Navigation::Stay
        }))
    }

    /// Tells whether a hint has to wait for a search, and starts that.
    /// In the dark the officer goes by what has been seen, and needs none.
    fn starts_hint_search(&mut self, context: &Context) -> bool {
        let walk = self.session.as_ref().and_then(|session| session.view().walk());
        let Some(walk) =
            walk.filter(|walk| !walk.site().is_dark() && walk.known_way().is_none()).cloned()
        else {
            return false;
        };
        self.composer.say("Vosk is looking for a way. Any key stops the search.".into());
        self.hint_search = Some(context.jobs.search(context.now, move |meter| {
            walk.way_through(|share| meter.goes_on(share));
            walk.known_way()
        }));
        true
    }

    pub(super) fn poll_hint_search(&mut self, context: &mut Context) {
        let Some(search) = &mut self.hint_search else { return };
        let Poll::Ready(found) = search.poll(context.now) else {
            if let Some(percent) = search.percent() {
                self.composer.say(format!(
                    "Vosk is looking for a way: {percent}%. Any key stops the search."
                ));
            }
            return;
        };
        self.hint_search = None;
        let walk = self.session.as_ref().and_then(|session| session.view().walk());
        if let Some((walk, way)) = walk.zip(found.flatten()) {
            walk.remember(way);
            self.composer.clear();
            self.give(&Order::Hint, context);
        } else {
            self.composer.complain("The search for a hint ran out of time.".into());
        }
    }
}
