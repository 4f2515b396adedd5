//! The foot of the screen: what is under the cursor, what would come of it, and the keys.

use ratatui_core::layout::{Margin, Rect};

use super::aim::{Aim, Tool};
use crate::model::{Order, Verdict};
use crate::rules::battle::BattleView;
use crate::rules::run::RunView;
use crate::rules::{Stage, View};
use crate::screens::battle::picture::{Focus, lesson};
use crate::screens::input::{Entry, Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Flow, KeyBar, NamedKey, Surface};
use crate::text::{capitalised, counted};
use crate::words::run::{ChoiceWords, about_passage, about_quadrant};
use crate::words::{Line, Message, Tone, battle, parse, report};

/// The letters that two rows of a small screen are sure to hold.
const CRAMPED_ROOM: usize = 146;

/// And three, where there is no forecast.
const CHART_ROOM: usize = 220;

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
    /// Whether the console cannot grow, and has only two short rows to explain in.
    pub is_cramped: bool,
    /// Whether the panel has left a lesson for it to tell.
    pub tells_lesson: bool,
    pub is_touch: bool,
    /// Whether one more tap would confirm what is pointed at.
    pub is_tapped: bool,
}

/// The console's words, given their rows.
pub struct Console {
    explanation: Flow,
    outcome: Flow,
    /// A hint's own words show that it has more steps.
    is_outcome_spare: bool,
    keys: Vec<NamedKey>,
    /// Of the keys or the entry.
    bar_rows: u16,
    is_typing: bool,
    is_touch: bool,
}

pub fn typed_order(entry: &Entry, view: View) -> Option<Order> {
    match parse(entry.text()).ok()?.completed(view) {
        Line::Order(Order::God(_) | Order::UnlockTools) => None,
        Line::Order(order) | Line::Quote(order) => Some(order),
        _ => None,
    }
}

impl Console {
    pub fn new(surface: &Surface, prompt: &Prompt, entry: &Entry) -> Self {
        let width = surface.area().width - 2;
        let outcome = prompt.outcome();
        let outcome = outcome.iter().map(|it| (it.text.as_str(), colours::of_tone(it.tone).bold()));
        let is_typing = !entry.is_empty() && prompt.pending.is_none();
        let bar_rows = match is_typing {
            true => 1,
            false if prompt.is_touch => 0,
            false => 1 + u16::from(surface.is_narrow()),
        };
        Self {
            explanation: Flow::of(&prompt.explanation(), width),
            outcome: Flow::new(outcome, width),
            is_outcome_spare: prompt.steps_in_hint > 1,
            keys: prompt.keys(),
            bar_rows,
            is_typing,
            is_touch: prompt.is_touch,
        }
    }

    /// The rows in which nothing of it would be cut.
    pub fn height(&self) -> u16 {
        self.explanation.height() + self.outcome.height() + self.bar_rows
    }

    /// While the picture moves the words would give away how it ends, so they wait.
    pub fn draw(&self, surface: &mut Surface, area: Rect, entry: &Entry, is_still: bool) -> KeyBar {
        surface.clear(area);
        // The words are worth more than the names of the keys.
        let gives_way = self.height() > area.height && !self.is_typing;
        let bar_rows = if gives_way && is_still { 0 } else { self.bar_rows.min(area.height) };
        let bar = Rect { y: area.bottom() - bar_rows, height: bar_rows, ..area };
        let gap = u16::from(area.height > self.height().max(5));
        let text = Rect { y: area.y + gap, height: area.height - bar_rows - gap, ..area };
        let text = text.inner(Margin::new(1, 0));
        let is_left_out = self.is_outcome_spare && self.height() > area.height;
        let outcome_rows = if is_left_out { 0 } else { self.outcome.height().min(text.height) };
        let above = Rect { height: text.height - outcome_rows, ..text };
        if is_still {
            self.explanation.draw(surface, above);
            self.outcome.draw(surface, Rect { y: above.bottom(), height: outcome_rows, ..text });
        }
        if !self.is_typing {
            return KeyBar::draw(surface, bar, &self.keys);
        }
        surface.fill(bar, colours::BAR);
        let keys = if self.is_touch { "" } else { " Enter gives it · Esc clears " };
        let room = surface.text_right(bar, keys, colours::DIM);
        let room = surface.text(room, " > ", bold(colours::CYAN));
        entry.draw(surface, room, bold(colours::WHITE));
        KeyBar::default()
    }
}

impl Prompt<'_> {
    /// The order that Enter would give, and why it would be refused.
    fn refusal(&self) -> Option<Message> {
        let order = self.typed.clone().or_else(|| self.aim.order(self.view))?;
        self.view.price(&order).err().map(|refusal| Tone::Bad.says(refusal.to_string()))
    }

    fn by_hand(&self, keys: &'static str, finger: &'static str) -> &'static str {
        if self.is_touch { finger } else { keys }
    }

    fn explanation(&self) -> Vec<Message> {
        let mut words = self.about_focus();
        let is_ready = self.aim.order(self.view).is_some() && self.refusal().is_none();
        if self.is_tapped && is_ready && self.pending.is_none() {
            words.push(Tone::Echo.says(match (self.view.stage(), self.aim.tool) {
                (Stage::Choice, _) => "Tap again to choose it.",
                (_, Tool::Weapon(_)) => "Tap the target to fire.",
                (_, Tool::Probe) => "Tap again to send it.",
                _ => "Tap again to go there.",
            }));
        }
        words
    }

    fn about_focus(&self) -> Vec<Message> {
        match (self.view.stage(), self.view.battle(), self.view.run(), self.pending) {
            (.., Some((_, why))) => vec![
                Tone::Alert.says(*why),
                Tone::Plain.says(self.by_hand(
                    "Press y to go ahead, or any other key to think again.",
                    "Go ahead, or go back and think again.",
                )),
            ],
            (Stage::Chart, _, Some(run), _) if self.aim.is_at_rest(self.view) => {
                let both = [self.notice, &self.about_chart(run)].concat();
                let length: usize = both.iter().map(|message| message.text.len()).sum();
                let is_small = self.is_cramped || self.tells_lesson;
                if is_small && length > CHART_ROOM && !self.notice.is_empty() {
                    self.notice.to_vec()
                } else {
                    both
                }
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
                // The keys or the buttons say how to go on.
                .filter(|message| Some(message) != report::way_on(self.view).as_ref())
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
                _ if let Some(words) = super::puzzle::coaching(self.view, self.is_touch) => {
                    let lesson = lesson(self.view).filter(|_| self.tells_lesson && !battle.state.can_undo());
                    let lesson = lesson.and_then(|lesson| super::puzzle::news_in(lesson, battle));
                    return lesson.map(|it| Tone::Voice.says(it)).into_iter().chain([Tone::Plain.says(words)]).collect();
                }
                _ if super::aim::is_round_done(battle) => self.by_hand("Nothing more to do. Enter ends the round, and Backspace undoes.", "Nothing more to do. End the round, or undo."),
                _ if let Some(lesson) = lesson(self.view).filter(|_| self.tells_lesson) => {
                    let how = self.is_touch.then(|| Tone::Plain.says("A first tap shows, and a second does."));
                    return [Tone::Voice.says(lesson)].into_iter().chain(how).collect();
                }
                _ if !board.outages.is_empty() && board.left.can_move => self.by_hand("A hit has knocked something out. 0 mends it all, in place of this round's move. Or fight on without it.", "A hit has knocked something out. Mend it in place of a move, or fight on without it."),
                _ if battle.holder(board).is_some() && board.left.can_move => {
                    "We are held, and cannot move until the tether is off us."
                }
                _ if battle.check_moving(board).is_err() => self.by_hand("Pick a weapon by its number, or end the round with Space.", "Pick a weapon, or end the round."),
                _ => self.by_hand("Arrows pick a move, numbers a weapon, and Tab explains each thing. The board shows the result before you confirm.", "Tap a sector or a thing, or pick a weapon."),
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
            _ if at == board.ship && self.focus.deed.is_none() => Tone::Bad.says(self.by_hand(
                "It has no safe shot from here. Tab shows the others.",
                "It has no safe shot from here.",
            )),
            _ => self.refusal().unwrap_or(thing),
        };
        // Two rows of a small screen hold both only when they are short.
        let is_crowded = about.text.len() + rest.text.len() > CRAMPED_ROOM;
        if is_crowded && self.is_cramped && rest.tone == Tone::Plain {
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
                "We must fight the hunter if the day ends on a ! quadrant. It flies straight at us, and a sun or station in its way hurts it. Its wreck holds a relic.",
            )];
        }
        if at == run.state.at {
            let days = counted(run.days_left(), "day");
            let point = self.by_hand("Point at", "Tap");
            let end = if run.is_last_galaxy() { "flagship" } else { "gate" };
            return vec![Tone::Plain.says(match run.days_left() {
                ..=1 => format!("The front is upon us. Only the {end} stays open."),
                _ => format!(
                    "{days} to reach the {end}. Each column shows the days until it falls. A jump takes a day, and the energy shown. {point} a quadrant to see what it holds."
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
            let words =
                format!("This is step 1 of {steps}. Give it, then take a hint for the next.");
            return Some(Tone::Advice.says(words));
        }
        let battle = self.view.battle()?;
        let forecast = battle.round_forecast(self.focus.deed);
        let tone = match forecast.verdict {
            Some(Verdict::Won) | None if forecast.hull_lost + forecast.ward_damage == 0 => {
                Tone::Good
            }
            Some(Verdict::Won) | None if forecast.wards_lost == 0 => Tone::Bad,
            _ if self.view.is_puzzle() => Tone::Bad,
            _ => Tone::Alert,
        };
        let when = if self.focus.deed.is_some() { "Do this and end" } else { "End the round now" };
        let words = battle::forecast(battle, &forecast);
        Some(tone.says(match words.rsplit_once(", ") {
            _ if words.len() < 58 || !self.is_cramped => format!("{when}: {words}."),
            // In a long line the verdict leads.
            Some((toll, verdict)) if forecast.verdict.is_some() => {
                format!("{}: {toll}.", capitalised(verdict))
            }
            _ => format!("{}.", capitalised(&words)),
        }))
    }

    fn keys(&self) -> Vec<NamedKey> {
        let enter = |label| ("Enter", label, Input::Key(Key::Enter));
        let next = ("Tab", "next", Input::Key(Key::Tab));
        let back = |label| ("Esc", label, Input::Key(Key::Escape));
        let undo = ("Bksp", "undo", Input::Key(Key::Backspace));
        let mend = ("0", "mend", Input::Key(Key::Char('0')));
        let end = ("Space", "end round", Input::Key(Key::Char(' ')));
        let mut keys = match (self.view.stage(), self.aim.tool) {
            _ if self.pending.is_some() => {
                return vec![("y", "go ahead", Input::Key(Key::Char('y'))), back("think again")];
            }
            (Stage::Battle, Tool::Weapon(_)) => {
                vec![enter("fire"), next, back("put away"), undo, end]
            }
            (Stage::Battle, _) => {
                let battle = self.view.battle();
                let count = battle.map_or(0, |battle| battle.slots().len());
                let numbers = ["1", "1-2", "1-3", "1-4", "1-5"].into_iter().take(count).next_back();
                let weapon = numbers.map(|keys| (keys, "weapon", Input::Key(Key::Char('1'))));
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
                let probe = ("1", "probe", Input::Key(Key::Char('1')));
                let probe = run.filter(|run| run.rules.has_fog()).map(|_| probe);
                let mend = run.and_then(|run| run.lay_up().ok()).map(|_| mend);
                [Some(enter("jump")), Some(next), probe, mend].into_iter().flatten().collect()
            }
            (Stage::ChapterWon, _) if self.view.is_set_battle() => {
                vec![enter("go on"), ("Bksp", "try this one again", Input::Key(Key::Backspace))]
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
                ("answer", is_playing && self.view.is_puzzle()),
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
                (if index == 0 { "Type" } else { "" }, word, Input::Line(word))
            }));
        }
        keys
    }
}
