//! A recorded game on the bridge, with the controls of a tape deck.

use std::time::Duration;

use ratatui_core::layout::{Position, Rect};

use crate::bot;
use crate::host::Time;
use crate::model::{Event, Order, Turns};
use crate::record::Voyage;
use crate::rules::{Game, Stage};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::battle::picture::{Areas, Before, Display};
use crate::screens::bridge::panes::{
    Focus, Layout, Log, Pane, Panes, Snapshot, Subject, draw_encounter,
};
use crate::screens::buttons::Button;
use crate::screens::game::{self, Picture};
use crate::screens::input::{Entry, Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{KeyBar, NamedKey, Surface, width_of};
use crate::session::Session;
use crate::words::{Debrief, Tone, galaxy, narrate, report};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 16.0];
const REST: Duration = Duration::from_millis(700);
const CONTROLS: [NamedKey; 7] = [
    ("Space", "play/pause", Input::Key(Key::Char(' '))),
    ("Left", "back", Input::Key(Key::Left)),
    ("Right", "step", Input::Key(Key::Right)),
    ("-", "slower", Input::Key(Key::Char('-'))),
    ("+", "faster", Input::Key(Key::Char('+'))),
    ("c", "take command from here", Input::Key(Key::Char('c'))),
    ("Esc", "close", Input::Key(Key::Escape)),
];

/// The screen that plays a record back.
pub struct Replay {
    voyage: Voyage,
    title: &'static str,
    game: Game,
    /// How many of the orders have been given.
    position: usize,
    panes: Panes,
    /// For battles and runs. It borrows the panes' log while it draws.
    display: Display,
    /// The position at which it stops playing by itself.
    pause: Option<usize>,
    pane: Pane,
    speed: usize,
    /// When the next order is due; `None` while paused.
    due: Option<Time>,
    turn_entry: Entry,
    tells_reasons: bool,
    keys: KeyBar,
    track: Rect,
}

impl Replay {
    pub fn new(voyage: Voyage, title: &'static str, context: &mut Context) -> Self {
        let mut replay = Self {
            game: voyage.first_state(),
            voyage,
            title,
            position: 0,
            panes: Panes::default(),
            display: Display::default(),
            pause: None,
            pane: Pane::Quadrant,
            speed: 1,
            due: Some(context.now + REST),
            turn_entry: Entry::new(7),
            tells_reasons: false,
            keys: KeyBar::default(),
            track: Rect::ZERO,
        };
        replay.panes.log.add(report::briefing(replay.game.view()));
        replay.panes.log.add(context.notices.drain(..).map(|notice| Tone::Alert.says(notice)));
        replay
    }

    /// For a game of the officer's own, who then says why.
    pub fn with_reasons(self) -> Self {
        Self { tells_reasons: true, ..self }
    }

    pub fn starting_at(mut self, position: usize) -> Self {
        self.seek(|_, given| given >= position);
        self
    }

    pub fn pausing_at(self, position: usize) -> Self {
        Self { pause: Some(position), ..self }
    }

    fn next_frame(&self) -> Option<Time> {
        self.panes.wake_at().or(self.display.wake_at())
    }

    /// The board needs the header's row too, at the smallest size.
    fn draw_board(&mut self, surface: &mut Surface, context: &Context) {
        let area = surface.area();
        let menu_rows = if surface.is_touch { 0 } else { 2 + u16::from(surface.is_narrow()) };
        let body = Rect { height: area.height - 3 - menu_rows, ..area };
        let areas = if surface.is_narrow() { Areas::stacked(body, 11) } else { Areas::of(body) };
        std::mem::swap(&mut self.display.log, &mut self.panes.log);
        self.display.draw(surface, &areas, self.game.view(), Default::default(), context);
        std::mem::swap(&mut self.display.log, &mut self.panes.log);
        let menu = Rect { y: body.bottom(), height: menu_rows, ..area };
        let console = Rect { y: menu.bottom(), height: 3, ..area };
        self.draw_controls(surface, &Layout::of_foot(menu, console));
    }

    /// Gives the next order and tells it; `None` at the end.
    fn advance(&mut self) -> Option<Vec<Event>> {
        let order = self.voyage.orders().get(self.position)?;
        let mut events = Vec::new();
        let reason = self.tells_reasons.then(|| bot::advise(self.game.view())).flatten();
        self.game.give(order, &mut events).ok()?;
        self.position += 1;
        self.pane = match order {
            // A scan on arrival must not hide the fight.
            Order::LongScan
                if self.game.view().classic().is_some_and(|it| it.here().enemy_count() > 0) =>
            {
                Pane::Quadrant
            }
            Order::LongScan | Order::Probe(_) => Pane::Chart,
            Order::Next | Order::Retry => Pane::Briefing,
            _ => Pane::Quadrant,
        };
        let reason = reason.filter(|advice| advice.order == *order);
        let reason = reason.map(|advice| Tone::Advice.says(advice.why));
        self.panes
            .log
            .tell(order, reason.into_iter().chain(narrate(self.game.view(), &events)).collect());
        Some(events)
    }

    fn step(&mut self, context: &mut Context) -> bool {
        let before = self.game.view().classic().map(Snapshot::here);
        let board = Before::of(self.game.view());
        let events = self.advance();
        if let Some(events) =
            events.as_ref().filter(|_| Picture::of(self.game.view()) == Picture::Board)
        {
            self.display.perform(board, self.game.view(), events, SPEEDS[self.speed], context);
        } else if let Some(events) = &events {
            self.panes.perform(before, self.game.view(), events, SPEEDS[self.speed], context);
        }
        events.is_some()
    }

    /// Goes to the first point at which `is_there` holds for the turn and the orders given.
    fn seek(&mut self, is_there: impl Fn(Turns, usize) -> bool) {
        (self.game, self.position, self.pane) = (self.voyage.first_state(), 0, Pane::Quadrant);
        for order in self.voyage.orders() {
            let has_arrived = is_there(self.game.view().turn(), self.position);
            if has_arrived || self.game.give(order, &mut Vec::new()).is_err() {
                break;
            }
            self.position += 1;
        }
        self.panes.log = Log::retelling(&self.voyage, self.position);
        self.panes.skip();
        self.display.skip();
    }

    fn take_command(&mut self, context: &mut Context) -> Navigation {
        if self.game.view().stage() == Stage::Over {
            self.panes.log.add([Tone::Alert.says("The game is over here. Step back first.")]);
            return Navigation::Stay;
        }
        let mut branch = self.voyage.with_orders(&self.voyage.orders()[..self.position]);
        branch.header.is_branch = true;
        context.notices.push("You have command. This branch is unranked.".into());
        game::open(Session::stored(branch, &mut context.saving), context)
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Navigation {
        let position = self.position;
        let turn = self.game.view().turn();
        let was_playing = self.due.is_some();
        if !matches!(key, Key::Char('+' | '=' | '-') | Key::Up | Key::Down) {
            self.due = None;
        }
        match key {
            Key::Escape if !self.turn_entry.take().is_empty() => {}
            Key::Escape | Key::Char('q') => return Navigation::Close,
            Key::Char('c' | 't') => return self.take_command(context),
            Key::Enter if !self.turn_entry.is_empty() => {
                let goal: Turns = self.turn_entry.take().parse().unwrap_or(0);
                self.seek(|turn, _| turn >= goal);
            }
            Key::Char(' ' | 'p') | Key::Enter if !was_playing => {
                if position == self.voyage.orders().len() {
                    self.seek(|_, _| true);
                }
                self.due = Some(context.now);
            }
            Key::Right | Key::Char('.') => _ = self.step(context),
            Key::Char('v') => self.panes.helmet.switch(),
            Key::Left | Key::Char(',') => self.seek(|_, given| given + 1 >= position),
            Key::Home => self.seek(|_, _| true),
            Key::End => self.seek(|_, _| false),
            Key::PageUp => self.seek(|reached, _| reached >= turn - 10),
            Key::PageDown => self.seek(|reached, _| reached >= turn + 10),
            Key::Up | Key::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Down | Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            Key::Char('0'..='9') | Key::Backspace => self.turn_entry.edit(key),
            _ => {}
        }
        Navigation::Stay
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Navigation {
        if self.track.contains(at) {
            let goal = usize::from(at.x - self.track.x) * self.voyage.orders().len()
                / usize::from(self.track.width - 1);
            self.seek(|_, given| given >= goal);
        }
        self.keys.input_at(at).map_or(Navigation::Stay, |input| self.handle(input, context))
    }

    fn draw_controls(&mut self, surface: &mut Surface, layout: &Layout) {
        self.keys = KeyBar::draw(surface, layout.menu, &CONTROLS);
        let area = layout.open_console(surface, layout.console);
        let last = self.voyage.view();
        let state = if self.due.is_some() { "playing" } else { "paused" };
        let room = surface.text(
            area,
            &format!("{}: {state} at {}x", self.title, SPEEDS[self.speed]),
            bold(colours::CYAN),
        );
        let is_done = self.position == self.voyage.orders().len();
        let place = if is_done {
            Debrief::headline(last)
        } else {
            format!("Turn {} of {}", self.game.view().turn(), last.turn())
        };
        let foot = Rect { y: area.y + 2, height: 1, ..area };
        surface.text_right(
            if width_of(&place) < room.width { room } else { foot },
            &place,
            colours::TEXT,
        );
        self.track = Rect { y: area.y + 1, height: 1, ..area };
        surface.gauge(
            self.track,
            self.position as i32,
            self.voyage.orders().len() as i32,
            colours::CYAN,
        );
        let is_foot_free = width_of(&place) < room.width && !surface.is_touch;
        if is_foot_free || !self.turn_entry.is_empty() {
            surface.clear(foot);
            let room = surface.text(foot, "Go to turn > ", colours::DIM);
            self.turn_entry.draw(surface, room, colours::TEXT.into());
        }
    }
}

impl Screen for Replay {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let view = self.game.view();
        if Picture::of(view) == Picture::Board {
            return self.draw_board(surface, context);
        }
        let layout = Layout::of(surface, view, Subject::of(view, self.pane, false));
        let focus = Focus { pane: self.pane, ..Focus::default() };
        self.panes.draw(surface, &layout, view, &self.voyage.header, focus, context);
        if let Some(view) = view.classic().filter(|_| self.panes.wake_at().is_none())
            && let Some(situation) = view.situation()
        {
            let room = draw_encounter(surface, layout.map, *view, &situation);
            for (row, (number, offer)) in room.rows().zip((1..).zip(&situation.offers)) {
                surface.text(
                    row,
                    &format!("{number} {}", galaxy::offer(view, offer)),
                    colours::DIM,
                );
            }
        }
        self.draw_controls(surface, &layout);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("replay")
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let play = if self.due.is_some() { "Pause" } else { "Play" };
        let keys = [
            ("Back", Key::Escape),
            ("Earlier", Key::Left),
            (play, Key::Char(' ')),
            ("Later", Key::Right),
            ("Slower", Key::Down),
            ("Faster", Key::Up),
            ("Play from here", Key::Char('c')),
        ];
        keys.map(|(label, key)| Button::key(label, key)).into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        match input {
            Input::Key(key) => return self.press(key.as_command(), context),
            Input::Click(at) => return self.click(at, context),
            Input::Scroll(notches) => self.panes.log.scroll(3 * notches),
            _ => {}
        }
        Navigation::Stay
    }

    fn make_way(&mut self, _: &mut Context) -> Navigation {
        self.panes.skip();
        self.display.skip();
        Navigation::Stay
    }

    fn wake_at(&self) -> Option<Time> {
        self.next_frame().or(self.due)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        let was_moving = self.next_frame().is_some();
        self.display.tick(context.now);
        if self.pause.take_if(|pause| *pause == self.position).is_some() {
            self.due = None;
        }
        self.panes.tick(context.now);
        if self.due.is_some() && (was_moving || self.step(context)) {
            let rest = if self.game.view().stage() == Stage::Site { REST / 4 } else { REST };
            self.due = Some(context.now + rest.div_f32(SPEEDS[self.speed]));
        } else {
            self.due = None;
        }
        Navigation::Stay
    }
}
