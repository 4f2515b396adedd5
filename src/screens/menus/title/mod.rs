//! The title screen: the welcome text, six ways in at most, and a pointer at one of them.

mod entries;
mod lists;
mod saves;

use crate::screens::buttons::Button;
use entries::TitleEntry;
pub use lists::{list_earlier_days, open_academy, open_site, open_skirmish};
use ratatui_core::layout::{Margin, Rect};

use super::{Setup, backdrop};
use crate::content::Request;
use crate::profile::{Attempts, GameSetup, NextStep};
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::battle::hangar::Hangar;
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, colours, shortened, width_of, wrap};
use crate::screens::sharing::{CodeEntry, InvitationScreen};
use crate::session::Session;
use crate::words::WELCOME;

const MOST_ENTRIES: u16 = 6;
const LABEL_WIDTH: u16 = 13;

/// The first screen.
pub struct Title {
    menu: Menu,
    entries: Vec<TitleEntry>,
    next_step: Option<NextStep>,
    /// The names, the seed and the difficulty of the flags, which a cancelled game must not change.
    setup: GameSetup,
}

impl Title {
    /// The game is let go of first, since the title lists its save and may open it again.
    pub fn after(session: Option<Session>, context: &mut Context) -> Navigation {
        session.into_iter().for_each(|mut session| drop(session.leave()));
        context.setup = GameSetup::default();
        Navigation::begin(Self::new(context))
    }

    /// At the start of the program. A game that the flags ask for opens over it, and asks no names.
    pub fn first(context: &mut Context) -> Navigation {
        let flags = context.setup.clone();
        if !flags.asks_for_a_game() {
            return Navigation::begin(Self::new(context));
        }
        context.setup.keep_names(&context.options);
        if let Some(game) = Setup::skip(context) {
            return game;
        }
        let setup = GameSetup { request: None, loaded: None, ..flags.clone() };
        let title = Navigation::begin(Self { setup, ..Self::new(context) });
        title.then(match flags.request {
            Some(request) if request != Request::classic() => Hangar::open(request, context),
            _ => Setup::open(context),
        })
    }

    /// With a challenge over it, or the reason why its code is none.
    pub fn challenged(text: &str, context: &mut Context) -> Navigation {
        let invitation = InvitationScreen::open(text, context);
        Navigation::begin(Self::new(context)).then(or_notice(invitation, context))
    }

    /// Enter goes on with the latest game, or else to what is pointed at.
    fn new(context: &Context) -> Self {
        let attempts = Attempts::load(&context.home);
        let entries = TitleEntry::all(&context.home, &attempts);
        let next_step = NextStep::of(&context.home, &attempts);
        let is_first = |entry: &TitleEntry| match entry {
            TitleEntry::Continue(save) => save.summary.is_ok(),
            _ => next_step.is_some_and(|step| entry.leads_to(step)),
        };
        let menu = Menu::at(entries.iter().position(is_first).unwrap_or(0));
        Self { menu, entries, next_step, setup: context.setup.clone() }
    }

    fn item(&self, entry: &TitleEntry) -> Item {
        let item = Item::new(entry.label());
        match entry {
            TitleEntry::Continue(save) => item.dim_if(save.summary.is_err()),
            TitleEntry::Today(standing) => item.noted(standing),
            _ if self.next_step.is_some_and(|step| entry.leads_to(step)) => item.noted("next"),
            _ => item,
        }
    }
}

fn or_notice(opened: Result<Navigation, String>, context: &mut Context) -> Navigation {
    opened.unwrap_or_else(|problem| {
        context.notices.insert(0, problem);
        Navigation::Stay
    })
}

impl Screen for Title {
    fn draw(&mut self, surface: &mut Surface, context: &Context) {
        // Where it is narrow, what an entry is goes under its name.
        let pitch = if surface.is_narrow() { 2 } else { 1 };
        let welcome = WELCOME.trim().replace('\n', " ");
        let welcome_rows = wrap(&welcome, surface.area().width.min(80) - 4).len() as u16;
        let block = backdrop::draw(surface, 80, welcome_rows + (MOST_ENTRIES + 1) * pitch + 4);
        let inside = surface
            .panel(block, "Welcome to Galactic Conquest", colours::BORDER)
            .inner(Margin::new(1, 0));
        surface.name_keys(block, "arrows and Enter · ? explains · q quits");
        let top = Rect { height: welcome_rows + 1, ..inside };
        match context.notices.first() {
            Some(notice) => surface.prose(top, notice, colours::RED),
            None => surface.prose(top, &welcome, colours::TEXT),
        };
        let items: Vec<Item> = self.entries.iter().map(|entry| self.item(entry)).collect();
        let place =
            |index: usize| Rect { y: top.bottom() + pitch * index as u16, height: pitch, ..inside };
        self.menu.draw_in(surface, (0..items.len()).map(|it| (it, place(it))).collect(), &items);
        for (index, (entry, item)) in self.entries.iter().zip(&items).enumerate() {
            let row = place(index);
            let (indent, kept) =
                if pitch == 1 { (LABEL_WIDTH, width_of(&item.note) + 2) } else { (2, 0) };
            let room = Rect::new(row.x + indent, row.bottom() - 1, row.width - indent - kept, 1);
            let colour = if index == self.menu.selected { colours::TEXT } else { colours::DIM };
            surface.text(room, &shortened(&entry.about(), room.width), colour);
        }
        let foot = Rect { y: inside.bottom() - pitch, height: pitch, ..inside };
        surface.prose(foot, self.next_step.map_or("", NextStep::words), colours::GOLD);
    }

    fn uncover(&mut self, context: &Context) {
        let label = self.entries.get(self.menu.selected).map(TitleEntry::label);
        let Self { entries, next_step, .. } = Self::new(context);
        self.menu.selected = entries.iter().position(|it| Some(it.label()) == label).unwrap_or(0);
        (self.entries, self.next_step) = (entries, next_step);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(self.entries.get(self.menu.selected).map_or("begin", TitleEntry::topic))
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let mut buttons = Button::for_a_list();
        buttons.retain(|button| *button != Button::back());
        buttons
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        if !matches!(input, Input::Hover(_)) && !context.notices.is_empty() {
            context.notices.remove(0);
        }
        let chosen = match input.as_command() {
            Input::Key(Key::Char('q')) => return Navigation::Leave,
            Input::Key(Key::Char('c')) => {
                self.entries.iter().position(|it| matches!(it, TitleEntry::Continue(_)))
            }
            // A terminal may send a paste as keys, and a card, its command and its code all begin so.
            Input::Key(Key::Char('g')) => return Navigation::open(CodeEntry::new("g")),
            Input::Paste(text) => {
                return or_notice(InvitationScreen::open(&text, context), context);
            }
            _ => self.menu.handle(&input, self.entries.len()),
        };
        let Some(index) = chosen else { return Navigation::Stay };
        context.setup = self.setup.clone();
        or_notice(self.entries[index].open(context), context)
    }
}
