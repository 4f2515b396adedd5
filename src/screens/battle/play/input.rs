//! What each key, click and tap does in a battle or a run. Letters are typed, as on the bridge; the
//! keys that act at once do so only while nothing is typed.

use super::BattleScreen;
use super::aim::{Aim, Tool};
use crate::model::{BattleRefusal, Coord, Order, Refusal};
use crate::rules::{Stage, View};
use crate::screens::app::{Context, Navigation};
use crate::screens::battle::picture::Target;
use crate::screens::input::{Input, Key};
use crate::screens::menus::quitting::WayOut;
use crate::session::Session;
use crate::words::parse;

/// What an input asks for, once the cursor has been moved.
enum Request {
    Nothing,
    Order(Order),
    Complaint(String),
}

impl BattleScreen {
    pub(super) fn steer(&mut self, input: &Input, context: &mut Context) -> Navigation {
        if self.quitting.is_some() {
            return self.answer_quitting(input, context);
        }
        let named =
            if let Input::Click(at) = input.as_mouse() { self.keys.input_at(at) } else { None };
        match (named, input) {
            (Some(named), _) => return self.steer(&named, context),
            (_, Input::Line(line)) => return self.enter_text(line, context),
            (_, Input::Swipe(_)) => return self.steer(&input.as_mouse(), context),
            (_, Input::Hover(_)) if self.pending.is_some() => {}
            _ if self.pending.is_some() => self.answer_doubt(input, context),
            (_, Input::Key(Key::PageUp)) => self.display.log.turn_page(-1),
            (_, Input::Key(Key::PageDown)) => self.display.log.turn_page(1),
            (_, &Input::Scroll(notches)) => self.display.log.scroll(3 * notches),
            (_, Input::Key(Key::Enter)) if !self.entry.is_empty() => {
                let typed = self.entry.take();
                return self.enter_text(&typed, context);
            }
            _ => self.type_or_point(input, context),
        }
        Navigation::Stay
    }

    fn enter_text(&mut self, typed: &str, context: &mut Context) -> Navigation {
        self.entry.take();
        (self.pending, self.suggestion) = (None, None);
        match parse(typed) {
            Ok(line) => return self.enter(line, context),
            Err(Refusal::BadCommand) if self.is_in_battle() => {
                self.complain(format!("Bad command. {}", BattleRefusal::InBattle));
            }
            Err(refusal) => self.complain(refusal),
        }
        Navigation::Stay
    }

    fn is_in_battle(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.view().stage() == Stage::Battle)
    }

    fn answer_quitting(&mut self, input: &Input, context: &mut Context) -> Navigation {
        let choice = self.quitting.as_mut().and_then(|quitting| quitting.handle(input));
        self.quitting.take_if(|_| choice.is_some());
        match choice {
            Some(WayOut::Leave) => return Navigation::Leave,
            Some(WayOut::End) => self.give(&Order::Quit, context),
            Some(WayOut::Title) => {
                return crate::screens::menus::Title::after(self.session.take(), context);
            }
            Some(WayOut::PlayOn) | None => {}
        }
        Navigation::Stay
    }

    fn answer_doubt(&mut self, input: &Input, context: &mut Context) {
        let Some((order, _)) = self.pending.take() else { return };
        if input.as_command() == Input::Key(Key::Char('y')) {
            self.give(&order, context);
        }
    }

    fn type_or_point(&mut self, input: &Input, context: &mut Context) {
        let is_hover = matches!(input, Input::Hover(_));
        if is_hover && !self.entry.is_empty() {
            return;
        }
        if self.suggestion.take().is_some() && *input != Input::Key(Key::Escape) {
            self.entry.take();
        }
        match *input {
            Input::Paste(ref text) => self.entry.paste(text),
            Input::Key(Key::Escape) if !self.entry.is_empty() => drop(self.entry.take()),
            Input::Key(key)
                if self.entry.is_empty()
                    && let Some(digit) = key.as_azerty_digit() =>
            {
                return self.point(&Input::Key(digit), context);
            }
            // An order's first word is English on any layout.
            Input::Key(key @ Key::Char(letter))
                if !letter.is_ascii() && !self.entry.text().contains(' ') =>
            {
                self.entry.edit(key.as_command());
            }
            Input::Key(key) if !self.entry.is_empty() => self.entry.edit(key),
            Input::Key(key @ Key::Char(letter)) if letter != ' ' && !letter.is_ascii_digit() => {
                self.entry.edit(key);
            }
            _ => return self.point(input, context),
        }
        self.notice.clear();
    }

    fn point(&mut self, input: &Input, context: &mut Context) {
        let Some(view) = self.session.as_ref().map(Session::view) else { return };
        let before = self.aim;
        let tapped = self.tapped.take();
        let request = match *input {
            Input::Tap(at) => {
                self.tapped = self.display.target_at(at);
                match self.tapped {
                    Some(target @ (Target::Cell(_) | Target::Choice(_)))
                        if self.tapped != tapped =>
                    {
                        hover(&mut self.aim, target);
                        Request::Nothing
                    }
                    Some(target) => click(&mut self.aim, target, view),
                    None => Request::Nothing,
                }
            }
            Input::Key(key) => press(&mut self.aim, key, view),
            Input::Click(at) => self
                .display
                .target_at(at)
                .map_or(Request::Nothing, |it| click(&mut self.aim, it, view)),
            Input::Hover(at) => {
                self.display.target_at(at).into_iter().for_each(|it| hover(&mut self.aim, it));
                Request::Nothing
            }
            _ => Request::Nothing,
        };
        // A weapon that is taken up shows its first target, which is then as good as tapped.
        if context.is_touch
            && self.aim.tool != before.tool
            && matches!(self.aim.tool, Tool::Weapon(_))
        {
            self.tapped = self.aim.order(view).map(|_| Target::Cell(self.aim.cursor));
        }
        if self.aim != before || matches!(input, Input::Key(Key::Escape) | Input::Tap(_)) {
            self.notice.clear();
        }
        match request {
            Request::Nothing => {}
            Request::Order(order) => {
                self.entry.take();
                self.request(order, context);
            }
            Request::Complaint(why) => self.complain(why),
        }
    }
}

fn press(aim: &mut Aim, key: Key, view: View) -> Request {
    let choices = view.run().map_or(0, |run| run.choices().len());
    let number = if let Key::Char(digit) = key {
        digit.to_digit(10).and_then(|it| it.checked_sub(1))
    } else {
        None
    };
    match (view.stage(), key, number.map(|it| it as usize)) {
        (_, Key::Enter, _) => return confirm(aim, view),
        (Stage::Choice, _, Some(index)) if index < choices => aim.choice = index,
        (Stage::Choice, Key::Up | Key::Left | Key::BackTab, _) => {
            aim.choice = (aim.choice + choices - 1) % choices
        }
        (Stage::Choice, Key::Down | Key::Right | Key::Tab, _) => {
            aim.choice = (aim.choice + 1) % choices
        }
        (Stage::Choice, Key::Escape | Key::End, _) => aim.choice = choices - 1,
        (Stage::Choice, ..) => {}
        (Stage::ChapterWon, Key::Backspace, _) => return Request::Order(Order::Retry),
        (Stage::Battle, Key::Char('0'), _) => return Request::Order(Order::Mend),
        (Stage::Chart, Key::Char('0'), _) if aim.tool != Tool::Repairs => {
            *aim = Aim { tool: Tool::Repairs, ..Aim::at_rest(view) }
        }
        (Stage::Chart, ..) if aim.tool == Tool::Repairs => *aim = Aim::at_rest(view),
        (Stage::Battle, _, Some(slot)) => return take_weapon(aim, view, slot),
        (Stage::Battle, Key::Char(' '), _) => return Request::Order(Order::End),
        (Stage::Battle, Key::Backspace | Key::Delete, _) => {
            return Request::Order(Order::Undo);
        }
        (Stage::Chart, _, Some(0)) if view.run().is_some_and(|run| run.rules.has_fog()) => {
            aim.tool = if aim.tool == Tool::Probe { Tool::Engines } else { Tool::Probe }
        }
        (_, Key::Escape, _) => *aim = Aim::at_rest(view),
        (_, Key::Tab | Key::BackTab, _) => aim.cycle(view, key == Key::BackTab),
        _ => key
            .step()
            .into_iter()
            .for_each(|(down, across)| aim.cursor = aim.cursor.shifted(down, across)),
    }
    Request::Nothing
}

/// Its key again puts it away.
fn take_weapon(aim: &mut Aim, view: View, slot: usize) -> Request {
    let Some(battle) = view.battle().filter(|battle| battle.slots().contains(&slot)) else {
        return Request::Nothing;
    };
    match battle.check_firing(&battle.state.board, slot) {
        _ if aim.tool == Tool::Weapon(slot) => *aim = Aim::at_rest(view),
        Ok(()) => aim.take_weapon(battle, slot),
        Err(refusal) => return Request::Complaint(refusal.to_string()),
    }
    Request::Nothing
}

/// With nothing in hand, Enter on a thing takes up the first weapon that can reach it.
fn confirm(aim: &mut Aim, view: View) -> Request {
    let order = aim.order(view);
    let Some(battle) = view.battle().filter(|_| aim.tool == Tool::Engines) else {
        return order.map_or(Request::Nothing, Request::Order);
    };
    let board = &battle.state.board;
    let reaches = |&slot: &usize| battle.targets(board, slot).has(aim.cursor);
    match order {
        _ if super::aim::is_round_done(battle) && aim.is_at_rest(view) => {
            Request::Order(Order::End)
        }
        None => Request::Complaint(
            "Arrows pick a sector, a number picks a weapon, and Space ends the round.".into(),
        ),
        Some(order) if board.at(aim.cursor).is_none() || view.price(&order).is_ok() => {
            Request::Order(order)
        }
        Some(_) => match battle.slots().find(reaches) {
            Some(slot) => take_weapon(aim, view, slot),
            None => Request::Complaint("No weapon that is ready can reach that from here.".into()),
        },
    }
}

fn hover(aim: &mut Aim, target: Target) {
    match target {
        Target::Cell(_) if aim.tool == Tool::Repairs => {}
        Target::Cell(at) => aim.cursor = at,
        Target::Choice(index) => aim.choice = index,
        Target::Weapon(_) | Target::Mend => {}
    }
}

/// What cannot be undone is chosen by a click only once it has been pointed at, and so explained.
fn click(aim: &mut Aim, target: Target, view: View) -> Request {
    let is_pointed = |at: Coord| at == aim.cursor || view.stage() == Stage::Battle;
    let is_confirmed = match target {
        Target::Weapon(slot) => return take_weapon(aim, view, slot),
        Target::Mend => return Request::Order(Order::Mend),
        Target::Cell(at) => is_pointed(at) && matches!(view.stage(), Stage::Battle | Stage::Chart),
        Target::Choice(index) => index == aim.choice,
    };
    hover(aim, target);
    if is_confirmed && (view.stage() == Stage::Choice || !aim.is_at_rest(view)) {
        confirm(aim, view)
    } else {
        Request::Nothing
    }
}
