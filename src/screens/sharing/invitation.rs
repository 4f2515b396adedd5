//! A friend's challenge as it arrives, and the place to put its code.

use ratatui_core::layout::{Margin, Rect};

use super::picture::{below, draw_card, draw_centred};
use crate::content::Problem;
use crate::profile::Invitation;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::game;
use crate::screens::input::{Entry, Input, Key};
use crate::screens::menus::backdrop;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface};
use crate::text::capitalised;

/// Of a code that is typed, or pasted by a terminal that sends a paste as keys.
const LONGEST_TYPED: usize = 4000;

pub struct InvitationScreen {
    invitation: Invitation,
    menu: Menu,
    problem: Option<String>,
}

impl InvitationScreen {
    /// From a code, or a message or a link that holds one. The error is a sentence.
    pub fn open(text: &str, context: &Context) -> Result<Navigation, String> {
        let invitation =
            Invitation::open(text, &context.home).map_err(|why| capitalised(&why) + ".")?;
        Ok(Navigation::open(Self { invitation, menu: Menu::default(), problem: None }))
    }

    fn play(&mut self, context: &mut Context) -> Navigation {
        let header = context.setup.header(&context.options, &context.home);
        match self.invitation.accept(header, &mut context.saving) {
            Ok(session) => game::open(session, context),
            Err(problems) => {
                self.problem = Some(Problem::summary(&problems));
                Navigation::Stay
            }
        }
    }
}

impl Screen for InvitationScreen {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let block = backdrop::draw(surface, 80, if surface.is_narrow() { 20 } else { 16 });
        let inside = surface.panel(block, "A challenge", colours::GOLD).inner(Margin::new(1, 1));
        let body = Rect { height: inside.height - 1, ..inside };
        let rest = draw_centred(surface, body, &self.invitation.words(), colours::GOLD);
        let rest =
            below(draw_centred(surface, below(rest, 1), &self.invitation.game(), colours::CYAN), 1);
        match (&self.problem, &self.invitation.rival) {
            (Some(problem), _) => drop(draw_centred(surface, rest, problem, colours::RED)),
            (None, Ok(rival)) => drop(draw_card(surface, rest, None, &rival.card)),
            (None, Err(_)) => {}
        }
        let items = ["Play", "Not now"].map(Item::new);
        self.menu.draw_across(surface, below(inside, body.height), &items);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("share")
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        vec![Button::key("Play", Key::Char('y')).bright_if(true), Button::back(), Button::help()]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let plays = match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q' | 'n')) => Some(false),
            Input::Key(Key::Char('y')) => Some(true),
            _ => self.menu.handle(&input, 2).map(|index| index == 0),
        };
        match plays {
            Some(true) => self.play(context),
            Some(false) => Navigation::Close,
            None => Navigation::Stay,
        }
    }
}

/// Asks for a code.
pub struct CodeEntry {
    entry: Entry,
    problem: Option<String>,
}

impl CodeEntry {
    pub fn new(start: &str) -> Self {
        let mut entry = Entry::new(LONGEST_TYPED);
        entry.set(start);
        Self { entry, problem: None }
    }
}

impl Screen for CodeEntry {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let block = backdrop::draw(surface, 80, 12);
        let inside =
            surface.panel(block, "A friend's challenge", colours::BORDER).inner(Margin::new(1, 1));
        surface.name_keys(block, "Enter opens it · Esc goes back");
        let words = match surface.is_touch {
            true => "Open the link that you were sent, or paste its code under the page's menu, ≡.",
            false => {
                "Paste the message that you were sent, or just its code, which begins with gc1."
            }
        };
        let rest = below(surface.prose(inside, words, colours::TEXT), 1);
        let room = surface.text(rest, "> ", bold(colours::CYAN));
        self.entry.draw(surface, room, bold(colours::WHITE));
        surface.prose(below(rest, 2), self.problem.as_deref().unwrap_or_default(), colours::RED);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("share")
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        vec![Button::key("OK", Key::Enter), Button::back(), Button::help()]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let text = match input {
            Input::Key(Key::Escape) => return Navigation::Close,
            Input::Key(Key::Enter) => self.entry.text().to_owned(),
            Input::Paste(text) => text,
            Input::Key(key) => {
                self.entry.edit(key);
                self.problem = None;
                return Navigation::Stay;
            }
            _ => return Navigation::Stay,
        };
        match InvitationScreen::open(&text, context) {
            Ok(invitation) => Navigation::Close.then(invitation),
            Err(problem) => {
                self.problem = Some(problem);
                Navigation::Stay
            }
        }
    }
}
