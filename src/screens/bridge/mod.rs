//! The bridge, where a classic galaxy is played and any site is walked.

mod composer;
mod hints;
mod on_foot;
pub mod panes;

use std::time::Duration;

use composer::{Composer, Console, Response};
use panes::{Focus, Layout, Log, Pane, Panes, Snapshot, Subject};
use ratatui_core::layout::Rect;

use crate::bot::Advice;
use crate::host::Time;
use crate::model::{Event, Order};
use crate::profile::Switch;
use crate::rules::Stage;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::game::{self, Picture};
use crate::screens::helmet::Steering;
use crate::screens::input::{Input, Key};
use crate::screens::menus::help::{self, Help};
use crate::screens::menus::options::OptionsScreen;
use crate::screens::menus::quitting::{Quitting, WayOut};
use crate::screens::paint::{Flow, Surface};
use crate::session::Session;
use crate::text::clean_line;
use crate::words::{Line, Tips, Tone, galaxy, help_on};

/// The maps follow typing only once it pauses, so that a keystroke costs few bytes.
const TYPING_PAUSE: Duration = Duration::from_millis(400);

/// The screen on which a game is played.
pub struct Bridge {
    /// Taken by the debrief when the game ends.
    session: Option<Session>,
    panes: Panes,
    composer: Composer,
    console: Console,
    layout: Layout,
    /// Where the console was last drawn.
    foot: Rect,
    tips: Tips,
    focus: Focus,
    refocus_at: Option<Time>,
    /// Whether more than the prompt and the entry has changed since the last frame.
    is_stale: bool,
    quitting: Option<Quitting>,
    hint_search: Option<on_foot::HintSearch>,
    /// What the last order brought, if it was a hint.
    hint: Option<Advice>,
    /// The moves made on a site before the last key, if that was `h`.
    moves_before_h: Option<u32>,
}

impl Bridge {
    pub fn open(mut session: Session, context: &mut Context) -> Navigation {
        let mut panes = Panes::default();
        panes.log = Log::retelling(&session.voyage, session.voyage.orders().len());
        let mut opening = session.opening();
        let just_told = panes.log.current();
        opening.retain(|message| !just_told.contains(&message));
        panes.log.add(opening);
        panes
            .log
            .add(context.notices.drain(..).map(|notice| Tone::Alert.says(clean_line(&notice))));
        let view = session.view();
        let has_story = !view.content.is_classic() && !view.rules.briefing.is_empty();
        let is_fresh = session.voyage.orders().is_empty() && view.stage() == Stage::Space;
        let mut composer = Composer::new(
            view,
            if has_story && is_fresh { Pane::Briefing } else { Pane::Quadrant },
        );
        let mut tips = Tips::default();
        if context.wants_tips && composer.pane == Pane::Quadrant {
            composer.tip = tips.next(view, context.is_touch);
        }
        Navigation::begin(Self {
            focus: composer.focus(view),
            session: Some(session),
            panes,
            composer,
            console: Console::default(),
            layout: Layout::default(),
            foot: Rect::ZERO,
            tips,
            refocus_at: None,
            is_stale: true,
            quitting: None,
            hint_search: None,
            hint: None,
            moves_before_h: None,
        })
    }

    fn refocus(&mut self) {
        if let Some(session) = &self.session {
            self.focus = self.composer.focus(session.view());
        }
        (self.refocus_at, self.is_stale) = (None, true);
    }

    fn topic_on_screen(&self) -> &'static str {
        let Some(view) = self.session.as_ref().map(Session::view) else { return "commands" };
        match (view.walk(), view.stage()) {
            (Some(walk), _) if walk.gear().is_some() => "derelicts",
            (Some(_), _) if self.panes.helmet.is_on() => "helmet",
            (Some(_), _) => "sites",
            (None, Stage::Encounter) => "away",
            (None, Stage::ChapterWon | Stage::ChapterLost) => "campaign",
            (None, _) => self.composer.help_topic().unwrap_or("commands"),
        }
    }

    fn respond(&mut self, response: Response, context: &mut Context) -> Navigation {
        if let Some(navigation) = self.respond_on_site(&response, context) {
            return navigation;
        }
        let Some(session) = &mut self.session else { return Navigation::Stay };
        let (typed, answer) = match response {
            Response::Nothing => return Navigation::Stay,
            Response::Give(Order::Quit) => return Quitting::ask(&mut self.quitting, context),
            Response::Give(order) => {
                self.give(&order, context);
                return Navigation::Stay;
            }
            Response::Ask(_, Line::Options(words)) if words.is_empty() => {
                return Navigation::open(OptionsScreen::new(context));
            }
            Response::Ask(_, Line::Help(topic)) if topic.is_empty() => {
                return help::about(self.topic_on_screen());
            }
            Response::Ask(typed, Line::Help(topic)) => match help_on(&topic) {
                Ok((heading, _)) => return Navigation::open(Help::at(heading)),
                Err(refusal) => (typed, Err(refusal)),
            },
            Response::Ask(typed, line) => (typed, session.answer(line, &mut context.options)),
            Response::Refuse(typed, refusal) => (typed, Err(refusal)),
        };
        // Bumping into a wall is not worth a line of the log.
        let is_bump = matches!(answer, Err(crate::model::Refusal::Blocked(_)));
        if !is_bump {
            self.panes.log.begin_order(&crate::text::excerpt(&typed));
        }
        match answer {
            Ok(answer) => self.panes.log.add(answer.messages),
            Err(refusal) => {
                self.panes.log.add((!is_bump).then(|| Tone::Alert.says(refusal.to_string())));
                self.composer.complain(refusal.to_string());
            }
        }
        Navigation::Stay
    }

    fn give(&mut self, order: &Order, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let level = context.options.dials.shields.level_before(session.view(), order);
        if let Some(shields) = level.map(Order::Shields) {
            let answer = session.give(&shields).unwrap_or_default();
            self.panes.log.tell(&shields, answer.messages);
        }
        let before = session.view().classic().map(Snapshot::here);
        let mut answer = match session.give(order) {
            Ok(answer) => answer,
            Err(refusal) => return self.composer.complain(refusal.to_string()),
        };
        let view = session.view();
        hints::leave_shields_to(context.options.dials.shields, view, &mut answer);
        let is_scan_due = before.as_ref().zip(view.classic()).is_some_and(|(before, now)| {
            let quadrant = now.ship.place.quadrant;
            let has_arrived = (before.quadrant, before.realm) != (quadrant, now.ship.realm);
            has_arrived && !now.unscanned_around(quadrant).is_empty()
        });
        // What the map pane is about to show in full would only flood the log.
        match order {
            Order::Shop => {
                answer.messages.retain(|it| matches!(it.tone, Tone::Voice | Tone::Alert))
            }
            Order::Cargo if composer::lists_cargo(view) => {
                answer.messages.retain(|it| it.tone == Tone::Alert);
            }
            _ if let Some(classic) = view.classic()
                && answer.events.contains(&Event::Encounter) =>
            {
                let shown = galaxy::situation(classic);
                answer.messages.retain(|message| !shown.contains(message));
            }
            _ => {}
        }
        self.panes.log.tell(order, answer.messages);
        self.panes.perform(before, view, &answer.events, 1.0, context);
        self.composer.follow(order, view);
        if matches!(view.stage(), Stage::ChapterWon | Stage::ChapterLost) {
            context.held_enter.ignore();
        }
        let has_news = |event: &Event| matches!(event, Event::Told { .. } | Event::Gained(_));
        if answer.events.contains(&Event::BeamedUp)
            && answer.events.iter().any(has_news)
            && view.stage() == Stage::Space
        {
            self.composer.pane = Pane::Homecoming;
        }
        match answer.trouble {
            Some(trouble) if session.is_over() => context.notices.push(trouble),
            Some(trouble) => self.composer.complain(trouble),
            None => {}
        }
        self.hint = answer.hint;
        if is_scan_due
            && context.options.is_on(Switch::AutoScan)
            && !matches!(order, Order::Next | Order::Retry)
        {
            self.panes
                .log
                .add(session.give(&Order::LongScan).map(|scan| scan.messages).unwrap_or_default());
        }
        if *order != Order::Hint {
            let wants_tips = context.wants_tips && context.options.is_on(Switch::Tips);
            self.composer.tip =
                wants_tips.then(|| self.tips.next(session.view(), context.is_touch)).flatten();
        }
        self.word_hint();
    }

    fn handle_quitting(&mut self, input: &Input, context: &mut Context) -> Navigation {
        let choice = self.quitting.as_mut().and_then(|quitting| quitting.handle(input));
        self.quitting.take_if(|_| choice.is_some());
        match choice {
            Some(WayOut::Leave) => return Navigation::Leave,
            Some(WayOut::Title) => {
                return crate::screens::menus::Title::after(self.session.take(), context);
            }
            Some(WayOut::End) => self.give(&Order::Quit, context),
            _ => {}
        }
        Navigation::Stay
    }

    fn steer(&mut self, input: &Input, context: &mut Context) -> Navigation {
        if self.begins_a_word(input, context) {
            return Navigation::Stay;
        }
        if let Some(navigation) = self.handle_on_site(input, context) {
            return navigation;
        }
        let Some(session) = &self.session else { return Navigation::Stay };
        let view = session.view();
        self.composer.standing = context.options.dials.shields;
        self.panes.helmet.follow(view.walk());
        self.composer.facing = self.panes.helmet.facing();
        let response = match *input {
            Input::Key(key @ (Key::PageUp | Key::PageDown)) => {
                self.panes.log.turn_page(if key == Key::PageUp { -1 } else { 1 });
                return Navigation::Stay;
            }
            Input::Key(key)
                if let Some(walk) = view.walk().filter(|_| self.composer.acts_at_once(key)) =>
            {
                self.is_stale |= self.panes.helmet.is_on();
                match self.panes.helmet.steer(key, walk) {
                    Steering::Pass(key) => self.composer.handle(&Input::Key(key), None, view),
                    Steering::Done => {
                        self.is_stale = true;
                        if self.composer.is_suggestion {
                            self.word_hint();
                        }
                        return Navigation::Stay;
                    }
                }
            }
            Input::Scroll(notches) if !self.composer.is_listing() => {
                self.panes.log.scroll(3 * notches);
                return Navigation::Stay;
            }
            Input::Swipe(_) => return self.steer(&input.as_mouse(), context),
            Input::Click(at) | Input::Tap(at) if self.console.is_button(at) => {
                self.composer.click_execute(view)
            }
            Input::Click(at) | Input::Tap(at) => match self.console.command_at(at) {
                Some(verb) => self.composer.pick(verb.form().key(), view),
                None => self.composer.handle(input, self.panes.spot_at(at), view),
            },
            Input::Hover(at) => self.composer.handle(input, self.panes.spot_at(at), view),
            _ => self.composer.handle(input, None, view),
        };
        self.is_stale |= !matches!(response, Response::Nothing);
        self.respond(response, context)
    }

    fn hand_over(&mut self, context: &mut Context) -> Navigation {
        match self.panes.wake_at() {
            Some(_) => Navigation::Stay,
            None => game::hand_over(&mut self.session, Picture::Bridge, context),
        }
    }
}

impl Screen for Bridge {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let Some(session) = &self.session else { return };
        let view = session.view();
        self.panes.helmet.follow(view.walk());
        self.composer.facing = self.panes.helmet.facing();
        (self.composer.standing, self.composer.is_touch) =
            (context.options.dials.shields, context.is_touch);
        let is_stale = std::mem::take(&mut self.is_stale) || !surface.holds_last_frame;
        if is_stale {
            self.layout = Layout::of(
                surface,
                view,
                Subject::of(view, self.focus.pane, self.panes.helmet.is_on()),
            );
        }
        let prompt = self.composer.prompt(view);
        let paragraphs = Console::set_prompt(&prompt, self.layout.prompt_size());
        let foot = self.layout.console_for(paragraphs.iter().map(Flow::height).sum());
        if std::mem::replace(&mut self.foot, foot) != foot || is_stale {
            self.panes.draw(
                surface,
                &self.layout,
                view,
                &session.voyage.header,
                self.focus,
                context,
            );
            if self.panes.wake_at().is_none() {
                Console::draw_list(surface, self.layout.map, &mut self.composer, view);
            }
            self.console.draw_menu(surface, self.layout.menu, view);
        } else if self.quitting.is_none() {
            surface.first_changed_row = foot.y;
        }
        let inside = self.layout.open_console(surface, foot);
        self.console.draw_entry(surface, inside, &self.composer, &prompt, &paragraphs);
        if let Some(quitting) = &mut self.quitting {
            quitting.draw(
                surface,
                self.layout.map,
                session.voyage.is_saved(),
                view.stage() == Stage::ChapterLost,
            );
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(self.topic_on_screen())
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        match &self.session {
            Some(session) if self.quitting.is_none() => {
                self.composer.buttons(session.view(), self.panes.site.can_pan())
            }
            _ => Button::for_a_list(),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let is_typing =
            matches!(input, Input::Key(Key::Char(_) | Key::Backspace)) && self.quitting.is_none();
        let navigation = match self.quitting {
            Some(_) => self.handle_quitting(&input, context),
            None => self.steer(&input, context),
        };
        let has_moved =
            self.session.as_ref().is_some_and(|it| self.composer.focus(it.view()) != self.focus);
        match input {
            _ if is_typing && !self.is_stale => {
                self.refocus_at = has_moved.then(|| context.now + TYPING_PAUSE)
            }
            Input::Hover(_) if !has_moved && !self.composer.is_listing() => {}
            _ => self.refocus(),
        }
        if matches!(navigation, Navigation::Stay) { self.hand_over(context) } else { navigation }
    }

    fn make_way(&mut self, context: &mut Context) -> Navigation {
        if self.panes.skip() {
            self.is_stale = true;
            if !self.session.as_ref().is_some_and(Session::is_over) {
                context.speaker.hush();
            }
        }
        self.hand_over(context)
    }

    fn wake_at(&self) -> Option<Time> {
        let search = self.hint_search.as_ref().map(|search| search.wake_at());
        self.panes.wake_at().or(self.refocus_at).into_iter().chain(search).min()
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.poll_hint_search(context);
        self.panes.tick(context.now);
        self.refocus();
        self.hand_over(context)
    }

    fn farewell(&mut self) -> Option<String> {
        self.session.as_mut().and_then(Session::leave)
    }
}
