//! The levels of a collection: which are solved and how well, and a look at the selected one.

use ratatui_core::layout::{Margin, Rect};

use super::backdrop;
use crate::content::{Mode, Problem};
use crate::profile::Collection;
use crate::record::Header;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::bridge::panes::SiteMap;
use crate::screens::game;
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, centred, colours};
use crate::session::Session;
use crate::site::Walk;

const LIST_WIDTH: u16 = 46;
/// Where the level stands under the list.
const LIST_HEIGHT: u16 = 14;

/// The screen on which a level is picked.
pub struct Levels {
    pub collection: Collection,
    header: Header,
    /// The level that is being played under this screen.
    in_play: Option<usize>,
    menu: Menu,
    /// The number typed so far.
    typed: usize,
    problem: Option<String>,
}

impl Levels {
    /// `None` unless the game is a lone site.
    pub fn of(session: &Session, context: &Context) -> Option<Self> {
        let content = session.voyage.game().content();
        let Mode::Site(level) = content.mode else { return None };
        let collection = Collection::of(content, context.saving.autosaves_in())?;
        Some(Self {
            header: session.next_header(),
            in_play: (!session.is_over()).then_some(level),
            menu: Menu::at(level - 1),
            typed: 0,
            problem: collection.trouble.clone(),
            collection,
        })
    }

    pub fn play(&self, number: usize, context: &mut Context) -> Result<Navigation, String> {
        let opened = self.collection.open(number, self.header.clone(), &mut context.saving);
        let causes = |problems: Vec<Problem>| problems.iter().map(Problem::to_string).collect();
        opened.map(|session| game::open(session, context)).map_err(causes)
    }

    /// Plays the level after the selected one.
    pub fn play_next(&self, context: &mut Context) -> Result<Navigation, String> {
        let next = self.collection.after(self.menu.selected + 1);
        next.map_or(Ok(Navigation::Stay), |number| self.play(number, context))
    }

    fn item(&self, index: usize) -> Item {
        let level = &self.collection.levels[index];
        let number = (index + 1).to_string();
        let title = match level.title().strip_prefix(&number) {
            Some(rest) if rest.is_empty() || rest.starts_with(' ') => rest.trim_start(),
            _ => level.title(),
        };
        let mark = if level.best.is_some() { '*' } else { ' ' };
        let item = Item::new(format!("{mark} Level {number:<3} {title}"));
        item.noted(level.standing()).dim_if(level.site.is_err())
    }
}

impl Screen for Levels {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        backdrop::stars(surface, colours::BLUE);
        let block = centred(surface.area(), 132, 40);
        let (list, beside) = if surface.is_narrow() {
            let list = Rect { height: LIST_HEIGHT, ..block };
            (list, Rect { y: list.bottom(), height: block.height - LIST_HEIGHT, ..block })
        } else {
            let list = Rect { width: LIST_WIDTH, ..block };
            (list, Rect { x: list.right(), width: block.width - LIST_WIDTH, ..block })
        };
        let title = format!("Levels: {}", self.collection.tally());
        let inside = surface.panel(list, &title, colours::BORDER);
        surface.name_keys(list, "Type a number · Enter plays · Esc");
        let mut menu = std::mem::take(&mut self.menu);
        menu.draw_long(surface, inside, self.collection.levels.len(), |index| self.item(index));
        self.menu = menu;
        let problem = match (&self.problem, &self.collection.levels[self.menu.selected].site) {
            (None, Ok(site)) => {
                return SiteMap::default().draw(surface, beside, &Walk::new(site.clone()));
            }
            (None, Err(problem)) => &problem.to_string(),
            (Some(problem), _) => problem,
        };
        let inside = surface.panel(beside, "Problem", colours::RED).inner(Margin::new(1, 0));
        surface.prose(inside, problem, colours::RED);
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some("levels")
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        let count = self.collection.levels.len();
        let typed = std::mem::take(&mut self.typed);
        self.problem = None;
        match input.as_command() {
            Input::Key(Key::Escape | Key::Char('q')) => return Navigation::Close,
            Input::Key(Key::Char(digit @ '0'..='9')) => {
                let digit = usize::from(digit as u8 - b'0');
                self.typed = Some(10 * typed + digit).filter(|&it| it <= count).unwrap_or(digit);
                self.menu.selected = self.typed.clamp(1, count) - 1;
            }
            _ => match self.menu.handle(&input, count).map(|index| index + 1) {
                Some(number) if Some(number) == self.in_play => return Navigation::Close,
                Some(number) => match self.play(number, context) {
                    Ok(navigation) => return navigation,
                    Err(problem) => self.problem = Some(problem),
                },
                None => {}
            },
        }
        Navigation::Stay
    }
}
