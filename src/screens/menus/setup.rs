//! Asking for what the flags left out: the captain, the ship and the difficulty.

use std::sync::Arc;

use ratatui_core::layout::{Margin, Rect};

use super::backdrop;
use crate::bot::Bot;
use crate::content::{LONG_RUN, Mode, Problem, Request};
use crate::model::{Difficulty, Outcome};
use crate::profile::{Attempts, GameSetup, Hall, NextStep};
use crate::record::{LONGEST_NAME, name_from};
use crate::rules::Game;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::game::{self, Picture};
use crate::screens::input::{Entry, Input, Key};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface};
use crate::text::{capitalised, counted};

/// What may still have to be asked before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Captain,
    Ship,
    Difficulty,
}

/// The screen that asks those questions, one at a time.
pub struct Setup {
    questions: Vec<Question>,
    asked: usize,
    /// With the answers so far.
    setup: GameSetup,
    entry: Entry,
    menu: Menu,
    mission: String,
    levels: Vec<Item>,
    /// For a daily galaxy, its date and the streak.
    occasion: Option<String>,
    problem: Option<String>,
}

impl Setup {
    /// Straight to the bridge, if the flags have said everything.
    pub fn skip(context: &mut Context) -> Option<Navigation> {
        let setup = &mut context.setup;
        let begun =
            setup.begins_at_once().then(|| setup.begin(&context.options, &mut context.saving))?;
        let session = begun.map_err(|problems| context.notices.push(Problem::summary(&problems)));
        Some(game::open(session.ok()?, context))
    }

    pub fn open(context: &mut Context) -> Navigation {
        let setup = context.setup.clone();
        let open = [
            (Question::Captain, setup.captain.is_none()),
            (Question::Ship, setup.ship.is_none()),
            (Question::Difficulty, setup.difficulty.is_none()),
        ];
        let questions = open.into_iter().filter(|(_, is_open)| *is_open && !setup.is_complete());
        let mut setup = Self {
            questions: questions.map(|(question, _)| question).collect(),
            asked: 0,
            entry: Entry::new(LONGEST_NAME),
            menu: Menu::at(setup.difficulty.unwrap_or_else(|| suggested_level(context)) as usize),
            mission: String::new(),
            levels: Vec::new(),
            occasion: None,
            problem: None,
            setup,
        };
        if setup.questions.is_empty()
            && let route @ Navigation::Begin(_) = setup.begin(context)
        {
            return route;
        }
        setup.describe_levels(context);
        setup.describe_the_day(context);
        Navigation::open(setup)
    }

    fn describe_levels(&mut self, context: &Context) {
        const FEEL_IN_ROUNDS: [&str; 4] =
            ["gentle, to learn on", "a fair fight", "outnumbered", "every round has a price"];
        const FEEL: [&str; 4] =
            ["start here", "needs nukes", "needs every tool", "and luck besides"];
        let request = self.setup.request.clone().unwrap_or_else(Request::classic);
        let game_on = |level| {
            request
                .load(level, context.home.storage())
                .ok()
                .map(|content| Game::new(Arc::new(content), 0))
        };
        let easiest = game_on(Difficulty::Easy);
        let view = easiest.as_ref().map(Game::view);
        self.mission = view.map(|view| view.content.name.clone()).unwrap_or_default();
        let is_in_rounds = view.is_some_and(|view| Picture::of(view) == Picture::Board);
        // The others are not loaded where they would have nothing to tell.
        let has_facts = !is_in_rounds && request.mode != Mode::Campaign;
        let feels = if is_in_rounds { FEEL_IN_ROUNDS } else { FEEL };
        for (level, feel) in Difficulty::ALL.into_iter().zip(feels) {
            let harder = (has_facts && level != Difficulty::Easy).then(|| game_on(level));
            let game = harder.as_ref().unwrap_or(&easiest).as_ref().filter(|_| has_facts);
            let facts = game.and_then(|game| game.view().classic()).map(|view| {
                format!(
                    "{}, {}",
                    counted(view.enemies_left(), "enemy"),
                    counted(view.days(), "day")
                )
            });
            let label = format!("{} {:<8}{feel}", level as usize + 1, capitalised(level.name()));
            self.levels.push(Item::new(label).noted(facts.unwrap_or_default()));
        }
    }

    /// A daily galaxy shows its date and the streak, and the par of each level.
    fn describe_the_day(&mut self, context: &Context) {
        let Some(seed) = self.setup.seed.as_ref().filter(|_| self.setup.request.is_none()) else {
            return;
        };
        let Some(date) = seed.daily_date() else { return };
        self.mission = format!("Daily galaxy, {date}");
        self.occasion = Some(match Hall::load(&context.home).streak(&context.home) {
            _ if date != context.home.today().to_string() => {
                "☼ This is not today's galaxy, so it counts as practice.".into()
            }
            0 => "☼ Everybody has this galaxy today. Finish it to begin a streak.".into(),
            days => {
                format!("☼ Everybody has this galaxy today. Your streak: {}.", counted(days, "day"))
            }
        });
        for (level, item) in Difficulty::ALL.into_iter().zip(&mut self.levels) {
            let Ok(content) = Request::classic().load(level, context.home.storage()) else {
                continue;
            };
            let mut game = Game::new(Arc::new(content), seed.number());
            Bot::officer().play(&mut game);
            item.note = match game.view().outcome() {
                Some(Outcome::Won) => format!("par {}", counted(game.view().turn(), "turn")),
                _ => "par: any win".into(),
            };
        }
    }

    fn begin(&mut self, context: &mut Context) -> Navigation {
        let session = match self.setup.clone().begin(&context.options, &mut context.saving) {
            Ok(session) => session,
            Err(problems) => {
                self.problem = Some(Problem::summary(&problems));
                self.asked = self.questions.len().saturating_sub(1);
                return Navigation::Stay;
            }
        };
        let header = &session.voyage.header;
        let level = session.view().content.difficulty;
        if !self.questions.is_empty() {
            context
                .notices
                .extend(context.options.remember(&header.captain, &header.ship, level).err());
        }
        context.setup.seed = None;
        game::open(session, context)
    }

    /// Each level's facts go on a row of their own.
    fn draw_levels_stacked(&mut self, surface: &mut Surface, area: Rect) {
        let places: Vec<Rect> =
            area.rows().step_by(2).map(|row| Rect { height: 2, ..row }).collect();
        let items: Vec<Item> = self.levels.iter().map(|it| Item::new(&it.label)).collect();
        self.menu.draw_in(surface, places.iter().copied().enumerate().collect(), &items);
        for (place, level) in places.iter().zip(&self.levels) {
            let room = Rect::new(place.x + 12, place.y + 1, place.width - 12, 1);
            surface.text(room, &level.note, colours::GOLD);
        }
    }

    fn answer(&mut self, question: Question, context: &mut Context) -> Navigation {
        let name = name_from(&self.entry.take()).ok().flatten();
        match question {
            Question::Captain => self.setup.captain = name.or(self.setup.captain.take()),
            Question::Ship => self.setup.ship = name.or(self.setup.ship.take()),
            Question::Difficulty => {
                self.setup.difficulty = Difficulty::ALL.get(self.menu.selected).copied()
            }
        }
        self.asked += 1;
        if self.asked == self.questions.len() { self.begin(context) } else { Navigation::Stay }
    }
}

/// The one that was last played, unless that is easy and the player has outgrown it.
fn suggested_level(context: &Context) -> Difficulty {
    let attempts = Attempts::load(&context.home);
    let is_run = context.setup.request.as_ref().is_some_and(|it| it.main == LONG_RUN);
    // Normal asks for a plan for the whole round, as the puzzles do.
    let has_outgrown = match is_run && !context.home.storage().has(&context.home.career()) {
        true => attempts.has_solved_a_day(),
        false => NextStep::of(&context.home, &attempts) == Some(NextStep::HarderClassic),
    };
    match context.options.difficulty {
        Difficulty::Easy if has_outgrown => Difficulty::Normal,
        remembered => remembered,
    }
}

impl Screen for Setup {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let is_narrow = surface.is_narrow();
        let block = backdrop::draw(surface, 80, if is_narrow { 22 } else { 16 });
        let title = format!("New game: {}", self.mission);
        let border = if self.occasion.is_some() { colours::GOLD } else { colours::BORDER };
        let inside = surface
            .panel(block, &title, border)
            .inner(Margin::new(if is_narrow { 1 } else { 3 }, 1));
        if let Some(occasion) = &self.occasion {
            let height = 1 + u16::from(is_narrow);
            surface.prose(
                Rect { y: inside.bottom() - height, height, ..inside },
                occasion,
                bold(colours::GOLD),
            );
        }
        surface.name_keys(block, "Enter takes what is shown · Esc goes back");
        let current = self.questions.get(self.asked).copied();
        let known = &context.options;
        let rows = [
            (
                Question::Captain,
                "Captain's name",
                self.setup.captain.as_ref().unwrap_or(&known.captain).as_str(),
            ),
            (Question::Ship, "Ship's name", self.setup.ship.as_ref().unwrap_or(&known.ship)),
            (Question::Difficulty, "Difficulty", Difficulty::ALL[self.menu.selected.min(3)].name()),
        ];
        for (row, (question, label, value)) in inside.rows().step_by(2).zip(rows) {
            let is_current = current == Some(question);
            let (mark, style) =
                if is_current { ('>', bold(colours::CYAN)) } else { (' ', colours::DIM.into()) };
            let room = surface.text(row, &format!("{label:<15}{mark} "), style);
            if !is_current || self.entry.is_empty() {
                surface.text(room, value, if is_current { colours::DIM } else { colours::TEXT });
            }
            if is_current && question != Question::Difficulty {
                self.entry.draw(surface, room, bold(colours::WHITE));
            }
        }
        if current == Some(Question::Difficulty) && is_narrow {
            self.draw_levels_stacked(surface, Rect { y: inside.y + 6, height: 8, ..inside });
        } else if current == Some(Question::Difficulty) {
            self.menu.draw(
                surface,
                Rect::new(inside.x + 15, inside.y + 5, inside.width - 15, 4),
                &self.levels,
            );
        }
        if surface.is_touch && current.is_some_and(|it| it != Question::Difficulty) {
            let room = Rect { y: inside.y + 7, height: 2, ..inside };
            surface.prose(room, "OK takes this name. To type another, press abc.", colours::DIM);
        }
        let overflow = self
            .entry
            .has_overflowed
            .then(|| format!("A name is cut off at {LONGEST_NAME} characters."));
        if let Some(problem) = self.problem.clone().or(overflow) {
            surface.prose(
                Rect { y: inside.bottom() - 3, height: 4, ..inside },
                &problem,
                colours::RED,
            );
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("begin")
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        match (self.questions.get(self.asked).copied(), &input) {
            (None, Input::Key(_)) => return Navigation::Close,
            (_, Input::Key(Key::Escape)) if self.asked == 0 => return Navigation::Close,
            (_, Input::Key(Key::Up | Key::BackTab))
                if self.asked == 0 && self.questions.first() != Some(&Question::Difficulty) => {}
            (Some(Question::Ship), Input::Key(Key::Up | Key::BackTab))
            | (_, Input::Key(Key::Escape)) => {
                self.asked -= 1;
                self.entry.take();
            }
            (Some(Question::Difficulty), &Input::Key(key @ Key::Char(_))) => {
                let is_pressed = |letter: char| Key::Char(letter) == key.as_command();
                let picked =
                    ["1e", "2n", "3h", "4b"].iter().position(|keys| keys.contains(is_pressed));
                self.menu.selected = picked.unwrap_or(self.menu.selected);
            }
            (Some(question @ Question::Difficulty), _) => {
                let chosen = self.menu.handle(&input, Difficulty::ALL.len());
                return chosen.map_or(Navigation::Stay, |_| self.answer(question, context));
            }
            (Some(question), Input::Key(Key::Enter | Key::Tab | Key::Down)) => {
                return self.answer(question, context);
            }
            (_, &Input::Key(key)) => self.entry.edit(key),
            (_, Input::Paste(text)) => self.entry.paste(text),
            _ => {}
        }
        Navigation::Stay
    }
}
