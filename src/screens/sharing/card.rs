//! The card of a finished game, beside the friend's if there is one. The daily puzzles end on it.

use std::cmp::Ordering;
use std::task::Poll;

use ratatui_core::layout::{Margin, Rect};

use super::picture::{below, draw_card, draw_centred, draw_legend};
use crate::host::{Job, Time};
use crate::profile::Ending;
use crate::record::{DEFAULT_CAPTAIN, LONGEST_NAME, name_from};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::game;
use crate::screens::input::{Entry, Input, Key};
use crate::screens::menus::{Replay, Title, backdrop, title};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, shortened};
use crate::session::Session;
use crate::share::Showing;
use crate::today::Puzzles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Copy,
    Name,
    TheirGame,
    EarlierDays,
    Again,
    Debrief,
    Title,
    Quit,
}

pub struct CardScreen {
    ending: Ending,
    /// It changes only with the name.
    command: Option<String>,
    choices: Vec<Choice>,
    menu: Menu,
    par: Option<Job<Option<Showing>>>,
    /// Whether it has been asked for. It is copied again whenever it changes.
    is_copied: bool,
    naming: Option<Entry>,
    trouble: Option<String>,
}

impl CardScreen {
    /// `context.ending`, over its debrief if it has one.
    pub fn new(context: &mut Context) -> Option<Self> {
        let ending = context.ending.clone()?;
        let mut choices = vec![Choice::Copy, Choice::Name];
        choices.extend(ending.rival.as_ref().map(|_| Choice::TheirGame));
        let stands_alone = Puzzles::named(&ending.voyage.view().content.main).is_some();
        choices.extend(match stands_alone {
            true => [Choice::EarlierDays, Choice::Again, Choice::Title, Choice::Quit].as_slice(),
            false => &[Choice::Debrief, Choice::Quit],
        });
        let par = ending.awaits_par.then(|| {
            let search = ending.par_search(Ending::LONGEST_PAR);
            context.jobs.search(context.now, |meter| search(&|| meter.goes_on(0.0)))
        });
        Some(Self {
            command: ending.command(),
            ending,
            choices,
            menu: Menu::default(),
            par,
            is_copied: false,
            naming: None,
            trouble: context.notices.pop_if(|_| stands_alone),
        })
    }

    /// The same, copied at once.
    pub fn copying(context: &mut Context) -> Navigation {
        let Some(mut screen) = Self::new(context) else { return Navigation::Stay };
        screen.is_copied = true;
        screen.hand_on(context);
        Navigation::open(screen)
    }

    /// What a debrief says of this screen.
    pub fn invitation(context: &Context) -> &'static str {
        match context.is_touch {
            true => "Share sends your card and a challenge.",
            false => "c copies your card, and a challenge for a friend.",
        }
    }

    pub fn buttons_of_debrief(own: Option<Button>) -> Vec<Button> {
        let share = Button::key("Share", Key::Char('c')).bright_if(true);
        [share]
            .into_iter()
            .chain(own)
            .chain([Button::key("Title", Key::Escape), Button::help()])
            .collect()
    }

    /// To what is printed on leaving, and to the clipboard once it is whole.
    fn hand_on(&self, context: &mut Context) {
        context.ending = Some(self.ending.clone());
        if self.is_copied && self.par.is_none() {
            context.shared = Some(self.ending.message());
        }
    }

    fn label(&self, choice: Choice, is_touch: bool) -> String {
        match choice {
            Choice::Copy if is_touch => "Share",
            Choice::Copy => "Copy",
            Choice::Name => "Name",
            Choice::TheirGame => {
                let name = self.ending.rival.as_ref().map_or("", |rival| rival.captain());
                return format!("Watch {}", shortened(name, 12));
            }
            Choice::EarlierDays => "Earlier days",
            Choice::Again => "Again",
            Choice::Debrief => "Debrief",
            Choice::Title => "Title",
            Choice::Quit => "Quit",
        }
        .into()
    }

    fn go(&mut self, choice: Choice, context: &mut Context) -> Navigation {
        match (choice, &self.ending.rival) {
            (Choice::Copy, _) => {
                self.is_copied = true;
                self.hand_on(context);
            }
            (Choice::Name, _) => self.naming = Some(Entry::new(LONGEST_NAME)),
            (Choice::TheirGame, Some(rival)) => {
                return Navigation::open(Replay::new(
                    rival.voyage.copy(),
                    "The challenger",
                    context,
                ));
            }
            (Choice::TheirGame, None) => {}
            (Choice::EarlierDays, _) => return title::list_earlier_days(context),
            (Choice::Again, _) => {
                let voyage = self.ending.voyage.with_orders(&[]);
                return game::open(Session::stored(voyage, &mut context.saving), context);
            }
            (Choice::Debrief, _) => return Navigation::Close,
            (Choice::Title, _) => return Title::after(None, context),
            (Choice::Quit, _) => return Navigation::Leave,
        }
        Navigation::Stay
    }

    fn take_name(&mut self, input: &Input, context: &mut Context) {
        let Some(entry) = &mut self.naming else { return };
        match *input {
            Input::Key(Key::Escape) => self.naming = None,
            Input::Key(Key::Enter) => {
                if let Ok(Some(name)) = name_from(entry.text()) {
                    let options = &mut context.options;
                    let (ship, level) = (options.ship.clone(), options.difficulty);
                    self.trouble = options.remember(&name, &ship, level).err();
                    self.ending.captain = name;
                    self.command = self.ending.command();
                    self.hand_on(context);
                }
                (self.naming, self.menu) = (None, Menu::default());
            }
            Input::Key(key) => entry.edit(key),
            Input::Paste(ref text) => entry.paste(text),
            _ => {}
        }
    }

    /// Gives the rows below them.
    fn draw_results(&self, surface: &mut Surface, area: Rect, context: &Context) -> Rect {
        let Ending { card, rival, voyage, .. } = &self.ending;
        let Some(rival) = rival else {
            let rest = draw_card(surface, below(area, 1), None, card);
            let rest = draw_legend(surface, rest, &card.marks, voyage.view());
            return self.draw_outlook(surface, rest, context);
        };
        let colour = match card.showing.against(rival.showing()) {
            Ordering::Greater => colours::GREEN,
            Ordering::Equal => colours::GOLD,
            Ordering::Less => colours::ORANGE,
        };
        let rest = below(draw_centred(surface, area, &card.verdict_on(rival), colour), 1);
        let left = Rect { width: rest.width / 2 - 1, ..rest };
        let right = Rect { x: rest.right() - left.width, ..left };
        let ours = draw_card(surface, left, Some("You"), card);
        let theirs = draw_card(surface, right, Some(rival.captain()), &rival.card);
        let rest = below(rest, ours.y.max(theirs.y) - rest.y);
        let marks = [&card.marks[..], &rival.card.marks].concat();
        let rest = draw_legend(surface, rest, &marks, voyage.view());
        self.draw_outlook(surface, rest, context)
    }

    fn draw_outlook(&self, surface: &mut Surface, area: Rect, context: &Context) -> Rect {
        let todays = Puzzles::of_day(context.home.today()).main();
        match self.ending.voyage.view().content.main == todays {
            true => draw_centred(
                surface,
                below(area, 1),
                "Five more come at midnight UTC.",
                colours::VIOLET,
            ),
            false => area,
        }
    }

    fn advice(&self, is_touch: bool) -> (String, crate::content::Rgb) {
        let name = &self.ending.captain;
        let signed = match (name == DEFAULT_CAPTAIN, is_touch) {
            (true, true) => format!("It is signed {name}, until you give your Name."),
            (true, false) => format!("It is signed {name}: n gives your own name."),
            (false, _) => format!("It is signed {name}."),
        };
        match (&self.trouble, self.is_copied, is_touch) {
            (Some(trouble), ..) => (trouble.clone(), colours::RED),
            (_, true, _) if self.par.is_some() => {
                ("The first officer is setting par...".into(), colours::GOLD)
            }
            (_, true, false) if self.command.is_none() => {
                (format!("Copied, with a link for a friend.\n{signed}"), colours::GREEN)
            }
            (_, true, false) => {
                (format!("Copied! It is also printed when you quit.\n{signed}"), colours::GREEN)
            }
            (.., true) => {
                (format!("Share sends this card and a challenge.\n{signed}"), colours::GOLD)
            }
            _ => (
                format!("c copies this card and a challenge for a friend.\n{signed}"),
                colours::GOLD,
            ),
        }
    }
}

impl Screen for CardScreen {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        let (rows, button_rows) = if surface.is_narrow() { (28, 2) } else { (20, 1) };
        let block = backdrop::draw(surface, 80, rows);
        let inside =
            surface.panel(block, &self.ending.card.game, colours::GOLD).inner(Margin::new(1, 0));
        let body = Rect { height: inside.height - button_rows, ..inside };
        let rest = below(self.draw_results(surface, body, context), 1);
        let rest = match &self.naming {
            Some(entry) => {
                let room = surface.text(rest, "Your name > ", bold(colours::CYAN));
                entry.draw(surface, room, bold(colours::WHITE));
                below(rest, 2)
            }
            None => {
                let (advice, colour) = self.advice(context.is_touch);
                draw_centred(surface, rest, &advice, colour)
            }
        };
        // It is there to be selected. Half a code would only be refused.
        let width = usize::from(rest.width);
        let room = width * usize::from(rest.height.saturating_sub(1));
        if let Some(command) = self.command.as_ref().filter(|it| it.len() < room) {
            for (row, line) in below(rest, 1).rows().zip(command.as_bytes().chunks(width)) {
                surface.text(row, &String::from_utf8_lossy(line), colours::FAINT);
            }
        }
        let item = |&choice: &Choice| Item::new(self.label(choice, context.is_touch));
        let items: Vec<Item> = self.choices.iter().map(item).collect();
        self.menu.draw_across(surface, below(inside, body.height), &items);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("share")
    }

    fn takes_letters(&self) -> bool {
        self.naming.is_some()
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        if self.naming.is_some() {
            return vec![Button::key("OK", Key::Enter), Button::back()];
        }
        let share = Button::key("Share", Key::Char('c')).bright_if(true);
        let watch = self.ending.rival.as_ref().map(|_| Button::key("Watch", Key::Char('w')));
        let name = Button::key("Name", Key::Char('n'));
        [share, name].into_iter().chain(watch).chain([Button::back(), Button::help()]).collect()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        if self.naming.is_some() {
            self.take_name(&input, context);
            return Navigation::Stay;
        }
        let choice = match input.as_command() {
            Input::Key(Key::Char('c')) => Some(Choice::Copy),
            Input::Key(Key::Char('n')) => Some(Choice::Name),
            Input::Key(Key::Char('w')) => Some(Choice::TheirGame),
            Input::Key(Key::Char('q')) => Some(Choice::Quit),
            Input::Key(Key::Escape) if self.choices.contains(&Choice::Debrief) => {
                Some(Choice::Debrief)
            }
            Input::Key(Key::Escape) => Some(Choice::Title),
            _ => self.menu.handle(&input, self.choices.len()).map(|index| self.choices[index]),
        };
        choice.map_or(Navigation::Stay, |choice| self.go(choice, context))
    }

    fn wake_at(&self) -> Option<Time> {
        self.par.as_ref().map(Job::wake_at)
    }

    fn tick(&mut self, context: &mut Context) -> Navigation {
        if let Some(Poll::Ready(par)) = self.par.as_mut().map(|job| job.poll(context.now)) {
            self.par = None;
            self.ending.take_par(par.flatten());
            self.hand_on(context);
        }
        Navigation::Stay
    }
}
