//! The foot of the screen: what is under the cursor, what would come of it, and the keys.

use ratatui_core::layout::{Margin, Position, Rect};

use super::aim::{Aim, Tool};
use crate::model::{Order, Verdict};
use crate::rules::battle::BattleView;
use crate::rules::run::RunView;
use crate::rules::{Stage, View};
use crate::screens::battle::picture::Focus;
use crate::screens::input::{Entry, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, shortened, width_of};
use crate::text::{capitalised, counted};
use crate::words::run::{ChoiceWords, about_passage, about_quadrant};
use crate::words::{Line, Message, Tone, battle, parse, report};

/// The letters that two rows of the narrowest screen are sure to hold.
const NARROW_ROOM: usize = 146;

/// What a click on the row of keys does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(Key),
    Line(&'static str),
}

/// All that the console tells of.
pub struct Prompt<'a> {
    pub view: View<'a>,
    pub focus: Focus,
    pub typed: Option<Order>,
    pub aim: &'a Aim,
    pub notice: &'a [Message],
    pub pending: Option<&'a (Order, &'static str)>,
    /// How many steps the hint that waits in the entry has in all; 0 if none waits.
    pub steps_in_hint: usize,
    /// False while an animation is playing.
    pub is_still: bool,
    pub is_narrow: bool,
}

#[derive(Default)]
pub struct Console {
    buttons: Vec<(Rect, Button)>,
}

pub fn typed_order(entry: &Entry, view: View) -> Option<Order> {
    match parse(entry.text()).ok()?.completed(view) {
        Line::Order(Order::God(_) | Order::UnlockTools) => None,
        Line::Order(order) | Line::Quote(order) => Some(order),
        _ => None,
    }
}

impl Console {
    pub fn button_at(&self, at: Position) -> Option<Button> {
        self.buttons.iter().find(|(place, _)| place.contains(at)).map(|&(_, button)| button)
    }

    pub fn draw(&mut self, surface: &mut Surface, area: Rect, prompt: &Prompt, entry: &Entry) {
        surface.clear(area);
        let bar = Rect { y: area.bottom() - 1, height: 1, ..area };
        let mut text = Rect { height: area.height - 1, ..area }.inner(Margin::new(1, 0));
        if text.height > 4 {
            text = Rect { y: text.y + 1, height: text.height - 1, ..text };
        }
        if prompt.is_still {
            if let Some(outcome) = prompt.outcome() {
                text.height -= 1;
                let row = Rect { y: text.bottom(), height: 1, ..text };
                surface.text(
                    row,
                    &shortened(&outcome.text, row.width),
                    colours::of_tone(outcome.tone).bold(),
                );
            }
            flow(surface, text, &prompt.explanation());
        }
        self.buttons.clear();
        surface.fill(bar, colours::BAR);
        if entry.is_empty() || prompt.pending.is_some() {
            self.draw_keys(surface, bar, &prompt.keys());
        } else {
            let room = surface.text_right(bar, " Enter gives it · Esc clears ", colours::DIM);
            let room = surface.text(room, " > ", bold(colours::CYAN));
            entry.draw(surface, room, bold(colours::WHITE));
        }
    }

    fn draw_keys(&mut self, surface: &mut Surface, bar: Rect, keys: &[(&str, &str, Button)]) {
        let mut room = surface.text(bar, " ", colours::TEXT);
        let needed: u16 =
            keys.iter().map(|(key, label, _)| width_of(key) + width_of(label) + 1).sum();
        let gap = " ".repeat(
            (room.width.saturating_sub(needed) / keys.len().max(1) as u16).clamp(1, 4).into(),
        );
        for &(key, label, button) in keys {
            if width_of(key) + width_of(label) + u16::from(!key.is_empty()) > room.width {
                return;
            }
            let rest = surface.text(room, key, bold(colours::GOLD));
            let rest = surface.text(rest, if key.is_empty() { "" } else { " " }, colours::TEXT);
            let rest = surface.text(rest, label, colours::TEXT);
            self.buttons.push((Rect { width: room.width - rest.width, ..room }, button));
            room = surface.text(rest, &gap, colours::TEXT);
        }
    }
}

/// Messages run on as one paragraph, each in its own colour. What does not fit ends in a mark.
fn flow(surface: &mut Surface, area: Rect, messages: &[Message]) {
    let mut rows = area.rows();
    let mut room = Rect::ZERO;
    for (word, tone) in
        messages.iter().flat_map(|it| it.text.split_whitespace().map(|word| (word, it.tone)))
    {
        if width_of(word) > room.width {
            let Some(row) = rows.next() else {
                let rest = Rect { x: room.x.saturating_sub(1), width: room.width + 1, ..room };
                surface.text(rest, "…", colours::DIM);
                return;
            };
            room = row;
        }
        room = surface.text(room, &format!("{word} "), colours::of_tone(tone));
    }
}

impl Prompt<'_> {
    /// The order that Enter would give, and why it would be refused.
    fn refusal(&self) -> Option<Message> {
        let order = self.typed.clone().or_else(|| self.aim.order(self.view))?;
        self.view.price(&order).err().map(|refusal| Tone::Bad.says(refusal.to_string()))
    }

    fn explanation(&self) -> Vec<Message> {
        match (self.view.stage(), self.view.battle(), self.view.run(), self.pending) {
            (.., Some((_, why))) => vec![
                Tone::Alert.says(*why),
                Tone::Plain.says("Press y to go ahead, or any other key to think again."),
            ],
            (Stage::Chart, _, Some(run), _) if self.aim.is_at_rest(self.view) => {
                [self.notice, &self.about_chart(run)].concat()
            }
            _ if !self.notice.is_empty() => self.notice.to_vec(),
            (Stage::Battle, Some(battle), ..) => self.about_battle(battle),
            (Stage::Chart, _, Some(run), _) => self.about_chart(run),
            (Stage::Choice, _, Some(run), _) => {
                let choice =
                    self.focus.choice.and_then(|index| run.choices().into_iter().nth(index));
                let words = choice
                    .map(|choice| Tone::Plain.says(ChoiceWords::of(run, choice.pick).to_string()));
                words.into_iter().chain(self.refusal()).collect()
            }
            _ => report::ending(self.view)
                .into_iter()
                .filter(|message| message.tone != Tone::Advice)
                .collect(),
        }
    }

    fn about_battle(&self, battle: BattleView) -> Vec<Message> {
        let board = &battle.state.board;
        let at = self.focus.cursor.unwrap_or(board.ship);
        let thing = Tone::Plain.says(battle::about_sector(battle, board, at));
        let Some(slot) = self.focus.weapon else {
            let advice = match () {
                _ if self.typed.is_some() => return self.refusal().into_iter().collect(),
                _ if at != board.ship => {
                    return [thing]
                        .into_iter()
                        .chain(self.refusal().filter(|_| board.at(at).is_none()))
                        .collect();
                }
                _ if super::aim::is_round_done(battle) => {
                    "Nothing more to do. Enter ends the round, and Backspace undoes."
                }
                _ if !board.outages.is_empty() && board.left.can_move => {
                    "A hit has knocked something out. 0 mends it all, in place of this round's move. Or fight on without it."
                }
                _ if battle.holder(board).is_some() && board.left.can_move => {
                    "We are held, and cannot move until the tether is off us."
                }
                _ if battle.check_moving(board).is_err() => {
                    "Pick a weapon by its number, or end the round with Space."
                }
                _ => {
                    "Arrows pick a move, numbers a weapon, and Tab explains each thing. The board shows the result before you confirm."
                }
            };
            return vec![Tone::Plain.says(advice)];
        };
        let weapon = battle.weapon(slot);
        let about = Tone::Advice.says(format!(
            "{}: {}",
            weapon.name,
            battle::weapon_text(battle.tables, weapon)
        ));
        let rest = match () {
            _ if battle.targets(board, slot).is_empty() => {
                Tone::Bad.says("It has no target from here.")
            }
            _ if at == board.ship && self.focus.deed.is_none() => {
                Tone::Bad.says("It has no safe shot from here. Tab shows the others.")
            }
            _ => self.refusal().unwrap_or(thing),
        };
        // Two rows of a narrow screen hold both only when they are short.
        let is_crowded = about.text.len() + rest.text.len() > NARROW_ROOM;
        if is_crowded && self.is_narrow && rest.tone == Tone::Plain {
            let name = rest.text.split_inclusive(". ").next().unwrap_or_default();
            return vec![about, Tone::Plain.says(name)];
        }
        vec![about, rest]
    }

    fn about_chart(&self, run: RunView) -> Vec<Message> {
        let at = self.focus.cursor.unwrap_or(run.state.at);
        if self.aim.tool == Tool::Probe {
            let about =
                Tone::Advice.says("A probe charts nine quadrants anywhere, and takes no time.");
            return [about].into_iter().chain(self.refusal()).collect();
        }
        if self.aim.tool == Tool::Repairs || self.typed == Some(Order::Mend) {
            let lines = run.lay_up().into_iter().flat_map(|it| about_passage(run, it));
            return self
                .refusal()
                .into_iter()
                .chain(lines.map(|it| Tone::Plain.says(it)))
                .collect();
        }
        if at == run.state.at && !run.hunted().is_empty() {
            return vec![Tone::Plain.says(
                "The hunter catches us if the day ends on a ! quadrant. It flies straight at us, and a sun or station in its way hurts it. Its wreck holds a relic.",
            )];
        }
        if at == run.state.at {
            let days = counted(run.days_left(), "day");
            let end = if run.is_last_galaxy() { "flagship" } else { "gate" };
            return vec![Tone::Plain.says(match run.days_left() {
                ..=1 => format!("The front is upon us. Only the {end} stays open."),
                _ => format!(
                    "{days} to reach the {end}. Each column shows the days until it falls. A jump takes a day, and the energy shown. Point at a quadrant to see what it holds."
                ),
            })];
        }
        let mut lines = about_quadrant(run, at).into_iter();
        let name = lines.next().map(|name| Tone::Echo.says(name));
        self.refusal()
            .into_iter()
            .chain(name)
            .chain(lines.map(|line| Tone::Plain.says(line)))
            .collect()
    }

    /// The forecast, in a line of its own.
    fn outcome(&self) -> Option<Message> {
        // Ending the round after a plan's first step may well be fatal, and is not what is advised.
        if let steps @ 2.. = self.steps_in_hint {
            let words = format!("This is step 1 of {steps}. Give it, then type hint for the next.");
            return Some(Tone::Advice.says(words));
        }
        let battle = self.view.battle()?;
        let forecast = battle.round_forecast(self.focus.deed);
        let tone = match forecast.verdict {
            Some(Verdict::Won) | None if forecast.hull_lost + forecast.ward_damage == 0 => {
                Tone::Good
            }
            Some(Verdict::Won) | None if forecast.wards_lost == 0 => Tone::Bad,
            _ => Tone::Alert,
        };
        let when = if self.focus.deed.is_some() { "Do this and end" } else { "End the round now" };
        let words = battle::forecast(battle, &forecast);
        Some(tone.says(match words.rsplit_once(", ") {
            _ if words.len() < 58 => format!("{when}: {words}."),
            // The end of a long line may be cut, so the verdict leads.
            Some((toll, verdict)) if forecast.verdict.is_some() => {
                format!("{}: {toll}.", capitalised(verdict))
            }
            _ => format!("{}.", capitalised(&words)),
        }))
    }

    fn keys(&self) -> Vec<(&'static str, &'static str, Button)> {
        let enter = |label| ("Enter", label, Button::Key(Key::Enter));
        let next = ("Tab", "next", Button::Key(Key::Tab));
        let back = |label| ("Esc", label, Button::Key(Key::Escape));
        let undo = ("Bksp", "undo", Button::Key(Key::Backspace));
        let mend = ("0", "mend", Button::Key(Key::Char('0')));
        let end = ("Space", "end round", Button::Key(Key::Char(' ')));
        let mut keys = match (self.view.stage(), self.aim.tool) {
            _ if self.pending.is_some() => {
                return vec![("y", "go ahead", Button::Key(Key::Char('y'))), back("think again")];
            }
            (Stage::Battle, Tool::Weapon(_)) => {
                vec![enter("fire"), next, back("put away"), undo, end]
            }
            (Stage::Battle, _) => {
                let battle = self.view.battle();
                let count = battle.map_or(0, |battle| battle.slots().len());
                let numbers = ["1", "1-2", "1-3", "1-4", "1-5"].into_iter().take(count).next_back();
                let weapon = numbers.map(|keys| (keys, "weapon", Button::Key(Key::Char('1'))));
                let is_done =
                    self.aim.is_at_rest(self.view) && battle.is_some_and(super::aim::is_round_done);
                let first = (!is_done).then(|| enter("move"));
                let can_mend = battle.is_some_and(|it| it.check_mending(&it.state.board).is_ok());
                [first, weapon, can_mend.then_some(mend), Some(undo), Some(end)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            (Stage::Chart, Tool::Probe) => vec![enter("send the probe"), back("put away")],
            (Stage::Chart, Tool::Repairs) => vec![enter("spend the day"), back("not now")],
            (Stage::Chart, _) => {
                let run = self.view.run();
                let probe = ("1", "probe", Button::Key(Key::Char('1')));
                let probe = run.filter(|run| run.rules.has_fog()).map(|_| probe);
                let mend = run.and_then(|run| run.lay_up().ok()).map(|_| mend);
                [Some(enter("jump")), Some(next), probe, mend].into_iter().flatten().collect()
            }
            (Stage::ChapterWon, _) if self.view.is_set_battle() => {
                vec![enter("go on"), ("Bksp", "try this one again", Button::Key(Key::Backspace))]
            }
            (Stage::ChapterWon, _) => vec![enter("go on")],
            (Stage::ChapterLost, _) => vec![enter("try again")],
            _ => vec![enter("choose"), next],
        };
        if self.aim.tool == Tool::Engines {
            let is_playing =
                matches!(self.view.stage(), Stage::Battle | Stage::Chart | Stage::Choice);
            let words = [
                ("hint", is_playing),
                (
                    "restart",
                    self.view.is_set_battle()
                        && is_playing
                        && self.view.battle().is_some_and(|it| it.state.round > 1),
                ),
                ("mission", is_playing && !self.view.is_set_battle()),
                ("help", true),
                ("quit", true),
            ];
            let due = words.into_iter().filter(|(_, is_due)| *is_due).enumerate();
            keys.extend(due.map(|(index, (word, _))| {
                (if index == 0 { "Type" } else { "" }, word, Button::Line(word))
            }));
        }
        keys
    }
}
