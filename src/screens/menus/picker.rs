//! A list of things to open, with a few lines about the selected one.

use ratatui_core::layout::{Margin, Rect};

use super::backdrop;
use crate::content::Rgb;
use crate::screens::app::{Context, Navigation, Screen};
use crate::screens::buttons::Button;
use crate::screens::input::{Input, Key};
use crate::screens::paint::{Item, Menu, Surface, colours};

/// Up to so many, each has two rows for a finger.
const ROOMY_OFFERS: usize = 8;

/// Opens an offer, or says why it cannot be opened.
type Choose = Box<dyn Fn(&mut Context) -> Result<Navigation, String>>;

/// Does away with the offer at an index, and says what became of it or why it stays.
type Remove = Box<dyn FnMut(usize, &Context) -> Result<String, String>>;

/// A row of a [`Picker`].
pub struct Offered {
    pub item: Item,
    pub about: String,
    /// Opens it, or says why it cannot be.
    pub choose: Choose,
}

/// A screen that offers a list of things to open.
pub struct Picker {
    title: &'static str,
    /// In the help.
    topic: &'static str,
    offers: Vec<Offered>,
    footer: String,
    menu: Menu,
    /// Of the last key.
    remark: Option<(String, Rgb)>,
    remove: Option<Remove>,
    /// Lists the offers again, where opening one can change them.
    relist: Option<fn(&Context) -> Vec<Offered>>,
}

impl Picker {
    pub fn new(
        title: &'static str,
        topic: &'static str,
        offers: Vec<Offered>,
        footer: String,
    ) -> Self {
        Self {
            title,
            topic,
            offers,
            footer,
            menu: Menu::default(),
            remark: None,
            remove: None,
            relist: None,
        }
    }

    /// Gives the Delete key its use.
    pub fn removing_by(self, remove: Remove) -> Self {
        Self { remove: Some(remove), ..self }
    }

    pub fn relisted_by(self, relist: fn(&Context) -> Vec<Offered>) -> Self {
        Self { relist: Some(relist), ..self }
    }
}

impl Screen for Picker {
    fn draw(&mut self, surface: &mut Surface, _: &Context) {
        let (list_rows, about_rows, footer_rows) = match surface.is_narrow() {
            true if surface.is_touch && self.offers.len() <= ROOMY_OFFERS => (16, 8, 3),
            true => (10, 8, 3),
            false => (8, 4, 1),
        };
        let block = backdrop::draw(surface, 80, list_rows + about_rows + footer_rows + 3);
        let inside = surface.panel(block, self.title, colours::BORDER).inner(Margin::new(1, 0));
        let removal = if self.remove.is_some() { "x or Delete puts away · " } else { "" };
        surface.name_keys(block, &format!("Enter opens · {removal}Esc goes back"));
        let item = |index: usize| self.offers[index].item.clone();
        let list = Rect { height: list_rows, ..inside };
        match self.offers.len() {
            count @ ..=ROOMY_OFFERS => {
                self.menu.draw_roomy(surface, list, &Vec::from_iter((0..count).map(item)))
            }
            count => self.menu.draw_long(surface, list, count, item),
        }
        let about = Rect { y: inside.y + list_rows + 1, height: about_rows, ..inside };
        match (&self.remark, self.offers.get(self.menu.selected)) {
            (Some((remark, colour)), _) => surface.prose(about, remark, *colour),
            (None, Some(offer)) => surface.prose(about, &offer.about, colours::VIOLET),
            (None, None) => about,
        };
        surface.prose(
            Rect { y: about.bottom(), height: footer_rows, ..inside },
            &self.footer,
            colours::DIM,
        );
    }

    fn uncover(&mut self, context: &Context) {
        if let Some(relist) = self.relist {
            self.offers = relist(context);
            self.menu = Menu::at(self.menu.selected.min(self.offers.len().saturating_sub(1)));
        }
    }

    fn help_topic(&self) -> Option<&'static str> {
        Some(self.topic)
    }

    fn takes_touch(&self) -> bool {
        true
    }

    fn buttons(&self, _: &Context) -> Vec<Button> {
        let mut buttons = Button::for_a_list();
        buttons.extend(self.remove.as_ref().map(|_| Button::key("Put away", Key::Delete)));
        buttons
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Navigation {
        if matches!(input.as_command(), Input::Key(Key::Escape | Key::Char('q')))
            || (self.offers.is_empty() && input == Input::Key(Key::Enter))
        {
            return Navigation::Close;
        }
        self.remark = None;
        let selected = self.menu.selected;
        if let (Input::Key(Key::Delete | Key::Char('x')), Some(remove), true) =
            (input.as_command(), &mut self.remove, selected < self.offers.len())
        {
            let removed = remove(selected, context).inspect(|_| drop(self.offers.remove(selected)));
            self.remark =
                Some(removed.map_or_else(|why| (why, colours::RED), |it| (it, colours::GOLD)));
        }
        let Some(index) = self.menu.handle(&input, self.offers.len()) else {
            return Navigation::Stay;
        };
        (self.offers[index].choose)(context).unwrap_or_else(|problem| {
            self.remark = Some((problem, colours::RED));
            Navigation::Stay
        })
    }
}
