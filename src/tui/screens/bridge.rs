//! The bridge, where a game is played.

use std::time::{Duration, Instant};

use super::debrief::DebriefScreen;
use super::help::Help;
use super::options::OptionsScreen;
use super::quitting::{Quitting, WayOut};
use crate::model::{Command, Event};
use crate::rules::Stage;
use crate::session::Session;
use crate::store::Switch;
use crate::text::clean_line;
use crate::tui::app::{Context, Route, Screen};
use crate::tui::deck::{Deck, Focus, Layout, Log, Pane, Scene};
use crate::tui::helm::{Console, Helm, Wish};
use crate::tui::input::{Input, Key};
use crate::tui::paint::Surface;
use crate::words::{Line, Tips, Tone, help_on};

/// The maps follow typing only once it pauses, so that a keystroke costs few bytes.
const TYPING_PAUSE: Duration = Duration::from_millis(400);

pub struct Bridge {
    /// Taken by the debrief when the game ends.
    session: Option<Session>,
    deck: Deck,
    helm: Helm,
    console: Console,
    layout: Layout,
    tips: Tips,
    focus: Focus,
    refocus_at: Option<Instant>,
    /// Whether more than the prompt and the entry has changed since the last frame.
    is_stale: bool,
    quitting: Option<Quitting>,
}

impl Bridge {
    pub fn open(mut session: Session, context: &mut Context) -> Route {
        if session.is_over() {
            return Route::begin(DebriefScreen::new(session, context));
        }
        let mut deck = Deck::default();
        deck.log = Log::retelling(&session.voyage, session.voyage.orders().len());
        deck.log.add(session.opening());
        deck.log.add(context.notices.drain(..).map(|notice| Tone::Alert.says(clean_line(&notice))));
        let view = session.view();
        let has_story = !view.content.is_classic() && !view.rules.briefing.is_empty();
        let is_fresh = session.voyage.orders().is_empty() && view.stage() == Stage::Space;
        let mut helm =
            Helm::new(view, if has_story && is_fresh { Pane::Briefing } else { Pane::Quadrant });
        let mut tips = Tips::default();
        if context.wants_tips && helm.pane == Pane::Quadrant {
            helm.tip = tips.next(view);
        }
        Route::begin(Self {
            focus: helm.focus(view),
            session: Some(session),
            deck,
            helm,
            console: Console::default(),
            layout: Layout::default(),
            tips,
            refocus_at: None,
            is_stale: true,
            quitting: None,
        })
    }

    fn refocus(&mut self) {
        if let Some(session) = &self.session {
            self.focus = self.helm.focus(session.view());
        }
        (self.refocus_at, self.is_stale) = (None, true);
    }

    fn grant(&mut self, wish: Wish, context: &mut Context) -> Route {
        let Some(session) = &mut self.session else { return Route::Stay };
        let (typed, answer) = match wish {
            Wish::Nothing => return Route::Stay,
            Wish::Give(Command::Quit) => {
                self.quitting = Some(Quitting::default());
                return Route::Stay;
            }
            Wish::Give(order) => {
                self.give(&order, context);
                return Route::Stay;
            }
            Wish::Ask(_, Line::Options(words)) if words.is_empty() => {
                return Route::open(OptionsScreen::new(context));
            }
            Wish::Ask(typed, Line::Help(topic)) => match help_on(&topic) {
                Ok((heading, _)) => return Route::open(Help::at(heading)),
                Err(refusal) => (typed, Err(refusal)),
            },
            Wish::Ask(typed, line) => (typed, session.answer(line, &mut context.options)),
            Wish::Refuse(typed, refusal) => (typed, Err(refusal)),
        };
        // Bumping into a wall is not worth a line of the log.
        let is_bump = matches!(answer, Err(crate::model::Refusal::Blocked(_)));
        if !is_bump {
            self.deck.log.begin_order(&crate::text::excerpt(&typed));
        }
        match answer {
            Ok(answer) => self.deck.log.add(answer.messages),
            Err(refusal) => {
                self.deck.log.add((!is_bump).then(|| Tone::Alert.says(refusal.to_string())));
                self.helm.complain(refusal.to_string());
            }
        }
        Route::Stay
    }

    fn give(&mut self, order: &Command, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let before = Scene::here(session.view());
        let mut answer = match session.give(order) {
            Ok(answer) => answer,
            Err(refusal) => return self.helm.complain(refusal.to_string()),
        };
        let view = session.view();
        let has_arrived =
            (before.quadrant, before.realm) != (view.ship.place.quadrant, view.ship.realm);
        // What the map pane is about to show in full would only flood the log.
        match order {
            Command::Shop => {
                answer.messages.retain(|it| matches!(it.tone, Tone::Voice | Tone::Alert))
            }
            Command::Cargo if view.cargo().next().is_some() && view.stage() == Stage::Space => {
                answer.messages.retain(|it| it.tone == Tone::Alert);
            }
            _ if answer.events.contains(&Event::Encounter) => {
                let shown = crate::words::report::situation(view);
                answer.messages.retain(|message| !shown.contains(message));
            }
            _ => {}
        }
        self.deck.log.tell(order, answer.messages);
        self.deck.perform(before, view, &answer.events, 1.0, context);
        self.helm.follow(order, view);
        let has_news = |event: &Event| matches!(event, Event::Told { .. } | Event::Gained(_));
        if answer.events.contains(&Event::BeamedUp)
            && answer.events.iter().any(has_news)
            && view.stage() == Stage::Space
        {
            self.helm.pane = Pane::Homecoming;
        }
        match answer.trouble {
            Some(trouble) if session.is_over() => context.notices.push(trouble),
            Some(trouble) => self.helm.complain(trouble),
            None => {}
        }
        if let Some(hint) = answer.hint {
            self.helm.suggest(&hint.order);
        }
        let is_scan_due =
            has_arrived && !view.unscanned_around(view.ship.place.quadrant).is_empty();
        if is_scan_due
            && context.options.is_on(Switch::AutoScan)
            && !matches!(order, Command::Next | Command::Retry)
        {
            self.deck.log.add(
                session.give(&Command::LongScan).map(|scan| scan.messages).unwrap_or_default(),
            );
        }
        if *order != Command::Hint {
            let wants_tips = context.wants_tips && context.options.is_on(Switch::Tips);
            self.helm.tip = wants_tips.then(|| self.tips.next(session.view())).flatten();
        }
    }

    fn handle_quitting(&mut self, input: &Input, context: &mut Context) -> Route {
        let choice = self.quitting.as_mut().and_then(|quitting| quitting.handle(input));
        self.quitting.take_if(|_| choice.is_some());
        match choice {
            Some(WayOut::Leave) => return Route::Leave,
            Some(WayOut::End) => self.give(&Command::Quit, context),
            _ => {}
        }
        Route::Stay
    }

    fn steer(&mut self, input: &Input, context: &mut Context) -> Route {
        let Some(session) = &self.session else { return Route::Stay };
        let view = session.view();
        let wish = match *input {
            Input::Key(key @ (Key::PageUp | Key::PageDown)) => {
                self.deck.log.turn_page(if key == Key::PageUp { -1 } else { 1 });
                return Route::Stay;
            }
            Input::Scroll(notches) if !self.helm.is_listing() => {
                self.deck.log.scroll(3 * notches);
                return Route::Stay;
            }
            Input::Click(at) if self.console.is_button(at) => self.helm.click_execute(view),
            Input::Click(at) => match self.console.command_at(at) {
                Some(verb) => self.helm.click_command(verb, view),
                None => self.helm.handle(input, self.deck.spot_at(at), view),
            },
            Input::Hover(at) => self.helm.handle(input, self.deck.spot_at(at), view),
            _ => self.helm.handle(input, None, view),
        };
        self.is_stale |= !matches!(wish, Wish::Nothing);
        self.grant(wish, context)
    }

    fn debrief_if_over(&mut self, context: &mut Context) -> Route {
        let is_still = self.deck.wake_at().is_none();
        match self.session.take_if(|session| is_still && session.is_over()) {
            Some(session) => Route::begin(DebriefScreen::new(session, context)),
            None => Route::Stay,
        }
    }
}

impl Screen for Bridge {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let Some(session) = &self.session else { return };
        let view = session.view();
        if std::mem::take(&mut self.is_stale) || !surface.holds_last_frame {
            self.layout = Layout::of(surface.area(), view);
            self.deck.draw(
                surface,
                &self.layout,
                view,
                &session.voyage.header,
                self.focus,
                context,
            );
            if self.deck.wake_at().is_none() {
                Console::draw_list(surface, self.layout.map, &mut self.helm, view);
            }
            self.console.draw_menu(surface, self.layout.menu, view);
        } else if self.quitting.is_none() {
            surface.first_changed_row = self.layout.console.y;
        }
        self.console.draw_entry(surface, self.layout.console, &self.helm, view);
        if let Some(quitting) = &mut self.quitting {
            quitting.draw(surface, self.layout.map, session.voyage.is_saved());
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Route {
        let is_typing =
            matches!(input, Input::Key(Key::Char(_) | Key::Backspace)) && self.quitting.is_none();
        let route = match self.quitting {
            Some(_) => self.handle_quitting(&input, context),
            None => self.steer(&input, context),
        };
        let has_moved =
            self.session.as_ref().is_some_and(|it| self.helm.focus(it.view()) != self.focus);
        match input {
            _ if is_typing && !self.is_stale => {
                self.refocus_at = has_moved.then(|| context.now + TYPING_PAUSE)
            }
            Input::Hover(_) if !has_moved && !self.helm.is_listing() => {}
            _ => self.refocus(),
        }
        if matches!(route, Route::Stay) { self.debrief_if_over(context) } else { route }
    }

    fn make_way(&mut self, context: &mut Context) -> Route {
        if self.deck.skip() {
            self.is_stale = true;
            if !self.session.as_ref().is_some_and(Session::is_over) {
                context.speaker.hush();
            }
        }
        self.debrief_if_over(context)
    }

    fn wake_at(&self) -> Option<Instant> {
        self.deck.wake_at().or(self.refocus_at)
    }

    fn tick(&mut self, context: &mut Context) -> Route {
        self.deck.tick(context.now);
        self.refocus();
        self.debrief_if_over(context)
    }

    fn farewell(&self) -> Option<String> {
        self.session.as_ref().and_then(|session| session.shelf.farewell(&session.voyage))
    }
}
