//! The lists that take the map's place: shield levels, the shop, the hold and away choices.

use ratatui::layout::{Margin, Rect};

use crate::model::Command;
use crate::rules::{View, price};
use crate::text::counted;
use crate::tui::paint::colours::{self, bold};
use crate::tui::paint::{Item, Menu, Surface, art, centred};
use crate::tui::panes::{draw_encounter, draw_portrait};
use crate::words::{Form, report};

/// Which list has taken the map's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Shields,
    Shop,
    Cargo,
    Choices,
}

/// A row of a list, with the order that choosing it gives.
pub struct Listed {
    item: Item,
    order: Command,
    /// Shown while it is selected.
    pub about: String,
}

impl List {
    pub fn entries(self, view: View) -> Vec<Listed> {
        let rules = view.rules;
        let ship = view.ship;
        let listed = |item: Item, order: Command, about: String| Listed {
            item: item.dim_if(price(view, &order).is_err()),
            order,
            about,
        };
        let held = view.cargo().map(|(id, count)| (id, &rules[id], count));
        match self {
            Self::Shields => (report::shield_levels(view).into_iter())
                .map(|level| {
                    let label = if level == 0 { "Down".into() } else { level.to_string() };
                    let item =
                        Item::new(label).noted(if level == ship.shields { "now" } else { "" });
                    listed(item, Command::Shields(level), String::new())
                })
                .collect(),
            Self::Shop => {
                let stock = rules.shop.stock.iter().map(|&id| &rules[id]).map(|ware| {
                    let is_owned = ship.owns(ware);
                    let note = if is_owned { "owned".into() } else { ware.price.to_string() };
                    let item = Item::new(format!("Buy {}", ware.name)).noted(note);
                    listed(item, Command::Buy(ware.id.clone()), report::item_text(ware))
                });
                let sales = held.filter(|&(id, ..)| view.can_sell(id)).map(|(_, ware, count)| {
                    let item = Item::new(format!("Sell {} x{count}", ware.name))
                        .noted(format!("+{}", ware.value));
                    listed(item, Command::Sell(ware.id.clone()), report::item_text(ware))
                });
                stock.chain(sales).collect()
            }
            Self::Cargo => held
                .map(|(_, ware, count)| Listed {
                    item: Item::new(format!("{} x{count}", ware.name))
                        .noted(if ware.makes().is_some() { "make" } else { "" }),
                    order: Command::Make(ware.id.clone()),
                    about: report::item_text(ware),
                })
                .collect(),
            Self::Choices => (1..)
                .zip(view.situation().map(|it| it.offers).unwrap_or_default())
                .map(|(number, offer)| {
                    let note = offer.chance.map(|chance| format!("{chance}%")).unwrap_or_default();
                    let item = Item::new(format!("{number} {}", offer.text)).noted(note);
                    listed(item, Command::Choose(number), report::offer(view, &offer))
                })
                .collect(),
        }
    }

    pub fn first_pick(self, view: View) -> usize {
        let raises_shields =
            self == Self::Shields && view.ship.shields < view.ship.specs.max_shields;
        if raises_shields { self.entries(view).len().saturating_sub(1) } else { 0 }
    }

    /// The order for what is typed, or else selected; `None` if the typing is an order of its own.
    pub fn line(self, view: View, selected: usize, typed: &str) -> Option<String> {
        if typed.is_empty() {
            let entries = self.entries(view);
            return entries.get(selected).or(entries.last()).map(|listed| listed.order.to_string());
        }
        let word: String =
            typed.to_lowercase().chars().take_while(|it| it.is_alphabetic()).collect();
        let verb = match self {
            Self::Shields if word.is_empty() => "s",
            Self::Choices if word.is_empty() => "choose",
            Self::Shop
                if view.rules.item_by_id(typed).is_some() || Form::named(&word).is_none() =>
            {
                "buy"
            }
            Self::Cargo if Form::named(&word).is_none() => "make",
            _ => return None,
        };
        (!typed.starts_with('?')).then(|| format!("{verb} {typed}"))
    }

    pub fn question(self) -> &'static str {
        ["Shield level", "Shop", "Hold", "Choice"][self as usize]
    }

    pub fn draw(self, surface: &mut Surface, panel: Rect, view: View, menu: &mut Menu) {
        let items: Vec<Item> = self.entries(view).into_iter().map(|listed| listed.item).collect();
        let shop = &view.rules.shop;
        let credits = counted(view.ship.credits, "credit");
        let (title, words, sprite) = match (self, view.situation()) {
            (Self::Choices, Some(situation)) => {
                let room = draw_encounter(surface, panel, view, &situation);
                return menu.draw(surface, room, &items);
            }
            (Self::Shop, _) => (shop.keeper.as_str(), shop.greeting.as_str(), "station"),
            (Self::Cargo, _) => ("Hold", "Materials can be made into supplies, or sold.", "pod"),
            _ => (
                "Shields",
                "They take hits in place of the hull. Jumps cost more while they are up.",
                "ship",
            ),
        };
        let inside = surface.panel(panel, title, colours::GOLD).inner(Margin::new(1, 0));
        if self != Self::Shields {
            surface.footnote(panel, &credits);
        }
        let rows = items.len().min(100) as u16 + 3;
        let picture_rows = inside.height.saturating_sub(rows + 2).min(18);
        let block = centred(inside, 52, picture_rows + rows);
        let picture = Rect { y: block.y, height: picture_rows, ..inside };
        draw_portrait(surface, picture, &art::named(view.rules, sprite));
        let speech = Rect { y: picture.bottom(), height: 2.min(block.height), ..block };
        let y = surface.prose(speech, words, bold(colours::VIOLET)).y + 1;
        menu.draw(surface, Rect { y, height: inside.bottom().saturating_sub(y), ..block }, &items);
    }
}
