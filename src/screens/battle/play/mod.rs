//! The screen on which a battle or a run is played.

mod aim;
mod buttons;
mod console;
mod input;
mod puzzle;

use crate::screens::menus::Title;
use crate::today::Puzzles;
use aim::{Aim, Tool};
use console::Console;
use puzzle::Demonstration;
use ratatui_core::layout::Rect;

use super::picture::{Areas, Before, Display, Target};
use crate::bot::Advice;
use crate::host::Time;
use crate::model::{BattleEvent, Event, Order, Verdict};
use crate::rules::{Stage, View};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::bridge::panes::{Log, draw_header};
use crate::screens::buttons::Button;
use crate::screens::game::{self, Picture};
use crate::screens::input::{Entry, Input, Key};
use crate::screens::menus::help::Help;
use crate::screens::menus::options::OptionsScreen;
use crate::screens::menus::quitting::Quitting;
use crate::screens::paint::{KeyBar, Surface};
use crate::session::{Answer, Session};
use crate::text::clean_line;
use crate::words::{self, LONGEST_LINE, Line, Message, Tone, help_on, report, rounds};

const FEWEST_CONSOLE_ROWS: u16 = 4;
/// What the panel and the console need under a narrow board, besides a row of keys.
const FEWEST_ROWS_UNDER: u16 = 14;

pub struct BattleScreen {
    /// Taken by the next screen when this one has no more to show.
    session: Option<Session>,
    display: Display,
    aim: Aim,
    entry: Entry,
    /// The hint that the entry holds, until a key touches it.
    suggestion: Option<Advice>,
    /// What the last order or key has to say, until the cursor moves.
    notice: Vec<Message>,
    /// An order that waits for a `y`, and why.
    pending: Option<(Order, &'static str)>,
    /// Whether the animation is of something that cannot be undone.
    is_showing_result: bool,
    keys: KeyBar,
    /// What one more tap would confirm.
    tapped: Option<Target>,
    quitting: Option<Quitting>,
    demonstration: Option<Demonstration>,
}

/// The part of the help that is about a battle or a run as it stands.
pub fn help_topic(view: View) -> &'static str {
    match view.run() {
        None if view.is_puzzle() => "today",
        Some(_) if view.stage() != Stage::Battle => "run",
        _ => "battle",
    }
}

impl BattleScreen {
    pub fn open(mut session: Session, context: &mut Context) -> Navigation {
        let mut display = Display::default();
        display.log = Log::retelling(&session.voyage, session.voyage.orders().len());
        let mut opening = session.opening();
        opening
            .extend(context.notices.drain(..).map(|notice| Tone::Alert.says(clean_line(&notice))));
        let view = session.view();
        // The board shows the rest of a battle's opening for as long as it matters.
        let is_due = |message: &&Message| {
            message.tone == Tone::Alert || (message.tone == Tone::Voice && view.run().is_some())
        };
        let mut notice: Vec<Message> = opening.iter().filter(is_due).cloned().collect();
        notice.extend(puzzle::praise(&session.voyage));
        if view.run().is_some() {
            display.log.add(opening);
        }
        Navigation::begin(Self {
            aim: Aim::at_rest(view),
            session: Some(session),
            display,
            entry: Entry::new(LONGEST_LINE),
            suggestion: None,
            notice,
            pending: None,
            is_showing_result: false,
            keys: KeyBar::default(),
            tapped: None,
            quitting: None,
            demonstration: None,
        })
    }

    fn complain(&mut self, why: impl ToString) {
        self.notice = vec![Tone::Alert.says(why.to_string())];
    }

    /// Gives an order, unless it is one to ask about first.
    fn request(&mut self, order: Order, context: &mut Context) {
        let Some(view) = self.session.as_ref().map(Session::view) else { return };
        let quote = match view.quote(&order) {
            Ok(quote) => quote,
            Err(refusal) => return self.complain(refusal),
        };
        let is_idle = order == Order::End
            && quote.forecast.is_none_or(|it| it.verdict != Some(Verdict::Won))
            && view.battle().is_some_and(|battle| {
                !battle.state.can_undo() && battle.deeds(&battle.state.board).next().is_some()
            });
        let is_unfired = order == Order::End
            && matches!(self.aim.tool, Tool::Weapon(_))
            && self.aim.order(view).is_some_and(|shot| view.price(&shot).is_ok());
        let doubt = (is_unfired.then_some("The weapon is aimed, but it has not fired."))
            .or(rounds::danger(view, &order, &quote))
            .or(is_idle.then_some("We have done nothing this round."));
        match doubt {
            Some(why) => self.pending = Some((order, why)),
            None => self.give(&order, context),
        }
    }

    fn give(&mut self, order: &Order, context: &mut Context) {
        let Some(session) = &mut self.session else { return };
        let before = Before::of(session.view());
        let Answer { mut messages, events, hint, solution, trouble, .. } = match session.give(order)
        {
            Ok(answer) => answer,
            Err(refusal) => return self.complain(refusal),
        };
        let view = session.view();
        self.notice = summing_up(view, &events);
        self.notice.extend(news(order, &events, &messages));
        self.notice.extend(puzzle::praise(&session.voyage));
        self.demonstration = Demonstration::of(solution, context.now);
        self.notice.extend(trouble.clone().map(|trouble| Tone::Alert.says(trouble)));
        context.notices.extend(trouble.filter(|_| session.is_over()));
        if events.iter().any(|event| matches!(event, Event::ChapterBegan { .. })) {
            self.display.log = Log::default();
        } else {
            // The row of keys says how to go on, and there it is not by typing.
            let way_on = report::way_on(view);
            messages.retain(|message| Some(message) != way_on.as_ref());
            self.display.log.tell(order, messages);
        }
        self.display.perform(before, view, &events, 1.0, context);
        let is_deed = order.is_move_or_shot()
            || events.first() == Some(&Event::Battle(BattleEvent::Repaired));
        self.is_showing_result = !is_deed;
        if self.is_showing_result && hint.is_none() {
            context.held_enter.ignore();
        }
        (self.aim, self.tapped) = (Aim::at_rest(view), None);
        if let Some(hint) = hint {
            self.entry.set(&hint.order.to_string());
            self.suggestion = Some(hint);
        }
    }

    /// Answers a line that was typed.
    fn enter(&mut self, line: Line, context: &mut Context) -> Navigation {
        let Some(session) = &mut self.session else { return Navigation::Stay };
        let answer = match line.completed(session.view()) {
            Line::Order(Order::Mission | Order::Cargo) => {
                return Navigation::open(super::briefing::Briefing::of(session.view()));
            }
            // The day's puzzles cannot be ended, which would wipe their tries.
            Line::Order(Order::Quit) if Puzzles::named(&session.view().content.main).is_some() => {
                return Title::after(self.session.take(), context);
            }
            Line::Order(Order::Quit) => return Quitting::ask(&mut self.quitting, context),
            Line::Order(order) => {
                self.request(order, context);
                return Navigation::Stay;
            }
            Line::Options(words) if words.is_empty() => {
                return Navigation::open(OptionsScreen::new(context));
            }
            Line::Help(topic) => {
                let here = help_topic(session.view());
                match help_on(if topic.is_empty() { here } else { &topic }) {
                    Ok((heading, _)) => return Navigation::open(Help::at(heading)),
                    Err(refusal) => Err(refusal),
                }
            }
            line => session.answer(line, &mut context.options),
        };
        match answer {
            Ok(answer) => self.notice = answer.messages,
            Err(refusal) => self.complain(refusal),
        }
        Navigation::Stay
    }

    /// Hands the game on once the picture is still and another screen has to show it.
    fn hand_over(&mut self, context: &mut Context) -> Navigation {
        match self.display.wake_at() {
            Some(_) => Navigation::Stay,
            None => game::hand_over(&mut self.session, Picture::Board, context),
        }
    }
}

/// How a run's battle has ended, for its board gives way to the next question at once.
fn summing_up(view: View, events: &[Event]) -> Vec<Message> {
    let verdict = events.iter().find_map(Event::verdict);
    let Some((verdict, battle)) = verdict.zip(view.run().and_then(|run| run.last_battle())) else {
        return Vec::new();
    };
    let is_won = verdict == Verdict::Won;
    let extra = battle.state.extra.filter(|_| is_won).map(|extra| {
        match battle.meets(extra, &battle.state.board) {
            true => Tone::Good.says("The extra goal is met."),
            false => Tone::Plain.says("The extra goal is missed."),
        }
    });
    let tone = if is_won { Tone::Good } else { Tone::Bad };
    [tone.says(words::battle::verdict(battle, verdict))].into_iter().chain(extra).collect()
}

/// What of an order's messages the picture does not already show.
fn news(order: &Order, events: &[Event], messages: &[Message]) -> Vec<Message> {
    let is_told =
        |event: &Event| matches!(event, Event::Run(_) | Event::Battle(BattleEvent::Enraged { .. }));
    let is_shot = matches!(order, Order::Fire(..) | Order::Use(..));
    if is_shot && messages.iter().any(|it| matches!(it.tone, Tone::Bad | Tone::Alert)) {
        return messages.to_vec();
    }
    if !events.iter().any(is_told)
        && !matches!(order, Order::Hint | Order::Answer | Order::DamageReport)
    {
        return Vec::new();
    }
    let story = messages.iter().position(|message| message.tone == Tone::Voice);
    let is_round = matches!(order, Order::End | Order::Leave)
        && matches!(events.first(), Some(Event::Battle(_)));
    let from = story.unwrap_or(if is_round { messages.len() } else { 0 });
    let is_routine = |message: &&Message| message.tone == Tone::Plain && story.is_some();
    messages[from..].iter().filter(|message| !is_routine(message)).cloned().collect()
}

/// The places of the picture and the console. The header has the first row, if the picture leaves it.
fn share_out(surface: &Surface, view: View, console_rows: u16) -> (Areas, Rect) {
    let area = surface.area();
    let below_header = Rect { y: 1, height: area.height - 1, ..area };
    let from_row = |y: u16| Rect { y, height: area.height - y, ..area };
    if !surface.is_narrow() {
        let room = Rect { height: below_header.height - FEWEST_CONSOLE_ROWS, ..below_header };
        // Two spare rows go to the console, and any more to the log.
        let mut body = Rect { height: Areas::height_within(room).max(room.height - 2), ..room };
        if view.stage() == Stage::Choice {
            // A question can do with fewer rows, as a board cannot.
            body.height = body.height.min(below_header.height - console_rows.min(8));
        }
        // The longest hints take the header's row too, and so does a summing-up, before the keys' row.
        let keys_give_way = !matches!(view.stage(), Stage::ChapterWon | Stage::ChapterLost);
        body.y -= u16::from(console_rows > area.height - body.bottom() + u16::from(keys_give_way));
        return (Areas::of(body), from_row(body.bottom()));
    }
    let rows_under = FEWEST_ROWS_UNDER + u16::from(!surface.is_touch);
    let mut areas = Areas::stacked(area, rows_under);
    if areas.side.height > rows_under + 1 {
        areas = Areas::stacked(below_header, rows_under);
    }
    // The console grows over the end of the panel, and the board never moves.
    areas.side.height = areas.side.height.saturating_sub(console_rows.max(areas.side.height / 4));
    (areas, from_row(areas.side.bottom()))
}

impl Screen for BattleScreen {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let Some(session) = &self.session else { return };
        let view = session.view();
        let area = surface.area();
        let typed = console::typed_order(&self.entry, view);
        let mut focus = self.aim.focus(view, typed.as_ref());
        // What is only pointed at is no part of the round that would end.
        focus.deed.take_if(|_| matches!(self.pending, Some((Order::End, _))));
        let prompt = console::Prompt {
            view,
            focus,
            typed,
            aim: &self.aim,
            notice: &self.notice,
            pending: self.pending.as_ref(),
            steps_in_hint: self.suggestion.as_ref().map_or(0, |hint| hint.steps),
            is_cramped: area.width < 100 && !surface.is_narrow(),
            tells_lesson: surface.is_narrow(),
            is_touch: context.is_touch,
            is_tapped: matches!(self.tapped, Some(Target::Cell(_) | Target::Choice(_))),
        };
        let console = Console::new(surface, &prompt, &self.entry);
        let (areas, foot) = share_out(surface, view, console.height());
        draw_header(surface, Rect { height: areas.main.y, ..area }, view, &session.voyage.header);
        self.display.draw(surface, &areas, view, focus, context);
        self.keys = console.draw(surface, foot, &self.entry, self.display.wake_at().is_none());
        if let Some(quitting) = &mut self.quitting {
            quitting.draw(
                surface,
                areas.main,
                session.voyage.is_saved(),
                view.stage() == Stage::ChapterLost,
            );
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        self.session.as_ref().map(|session| help_topic(session.view()))
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        self.session.as_ref().map(|session| self.buttons_for(session.view())).unwrap_or_default()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let is_hover = matches!(input, Input::Hover(_));
        if is_hover && self.display.wake_at().is_some() {
            return Navigation::Stay;
        }
        if self.demonstration.is_some() {
            while self.demonstration.is_some() && !is_hover {
                self.demonstrate(context);
            }
            return Navigation::Stay;
        }
        if self.display.skip() {
            context.speaker.hush();
            // The key that cuts a result short must not also answer what comes after it.
            let would_act = matches!(
                input,
                Input::Key(Key::Enter | Key::Char(' ')) | Input::Click(_) | Input::Tap(_)
            );
            if self.is_showing_result && would_act {
                return self.hand_over(context);
            }
        }
        match self.hand_over(context) {
            Navigation::Stay => {}
            next => return next,
        }
        match self.steer(&input, context) {
            Navigation::Stay => self.hand_over(context),
            next => next,
        }
    }

    fn wake_at(&self) -> Option<Time> {
        self.display.wake_at().or(self.demonstration.as_ref().map(|it| it.due))
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        self.display.tick(context.now);
        let is_due = self.demonstration.as_ref().is_some_and(|it| it.due <= context.now);
        if is_due && self.display.wake_at().is_none() {
            self.demonstrate(context);
        }
        self.hand_over(context)
    }

    fn farewell(&mut self) -> Option<String> {
        self.session.as_mut().and_then(Session::leave)
    }
}
