//! The lists that take the map's place: shield levels, the shop, the hold and away choices.

use ratatui_core::layout::{Margin, Rect};

use super::{choices, shop};
use crate::model::Order;
use crate::rules::ClassicView;
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, art, centred};
use crate::session::Standing;
use crate::text::counted;
use crate::words::{Form, effect, galaxy, stakes};

/// Which list has taken the map's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Shields(Standing),
    Shop,
    Cargo,
    Choices,
}

/// A row of a list, with the line that choosing it enters.
pub struct Listed {
    pub(super) item: Item,
    line: String,
    /// Shown while it is selected.
    pub about: String,
    /// In a shop, the heading that it stands under.
    pub(super) heading: &'static str,
    /// What it does or risks, shown in the list itself.
    pub(super) effect: String,
}

impl Listed {
    fn new(item: Item, line: impl ToString, about: String) -> Self {
        Self { item, line: line.to_string(), about, heading: "", effect: String::new() }
    }
}

fn standing_order(view: ClassicView, standing: Standing) -> Listed {
    let full = view.ship.specs.max_shields;
    let about = "The bridge raises the shields before any order that may draw fire, and lowers \
        them for a quiet jump. Another level: o shields 300";
    match standing.0 {
        level if level >= full => {
            let item = Item::new(format!("Stop keeping {full} under fire"));
            Listed::new(item, "o shields off", "The shields are yours to set again.".into())
        }
        _ => {
            let item = Item::new(format!("Keep {full} whenever under fire"));
            Listed::new(item, format!("o shields {full}"), about.into())
        }
    }
}

impl List {
    pub fn entries(self, view: ClassicView) -> Vec<Listed> {
        let rules = view.rules;
        let ship = view.ship;
        let listed = |item: Item, order: Order, about: String| {
            Listed::new(item.dim_if(view.price(&order).is_err()), order, about)
        };
        let held = view.cargo().map(|(id, count)| (id, &rules[id], count));
        match self {
            Self::Shields(standing) => (galaxy::shield_levels(view).into_iter())
                .map(|level| {
                    let label = if level == 0 { "Down".into() } else { level.to_string() };
                    let item =
                        Item::new(label).noted(if level == ship.shields { "now" } else { "" });
                    listed(item, Order::Shields(level), String::new())
                })
                .chain([standing_order(view, standing)])
                .collect(),
            Self::Shop => {
                let stock = galaxy::grouped(view).into_iter().map(|id| &rules[id]).map(|ware| {
                    let note =
                        if ship.owns(ware) { "owned".into() } else { ware.price.to_string() };
                    let item = Item::new(&ware.name).noted(note);
                    Listed {
                        heading: galaxy::shelf(ware).1,
                        effect: effect(ware),
                        ..listed(item, Order::Buy(ware.id.clone()), galaxy::item_text(ware))
                    }
                });
                let sales = held.filter(|&(id, ..)| view.can_sell(id)).map(|(_, ware, count)| {
                    let count = if count > 1 { format!(" x{count}") } else { String::new() };
                    let item = Item::new(format!("{}{count}", ware.name))
                        .noted(format!("+{}", ware.value));
                    Listed {
                        heading: "Sell",
                        effect: effect(ware),
                        ..listed(item, Order::Sell(ware.id.clone()), galaxy::item_text(ware))
                    }
                });
                stock.chain(sales).collect()
            }
            Self::Cargo => held
                .map(|(_, ware, count)| {
                    let item = Item::new(format!("{} x{count}", ware.name))
                        .noted(if ware.makes().is_some() { "make" } else { "" });
                    Listed::new(item, Order::Make(ware.id.clone()), galaxy::item_text(ware))
                })
                .collect(),
            Self::Choices => (1..)
                .zip(view.situation().map(|it| it.offers).unwrap_or_default())
                .map(|(number, offer)| {
                    let note = offer.chance.map(|chance| format!("{chance}%")).unwrap_or_default();
                    let item = Item::new(format!("{number} {}", offer.text)).noted(note);
                    Listed {
                        effect: stakes(view, &offer),
                        ..listed(item, Order::Choose(number), galaxy::offer(view, &offer))
                    }
                })
                .collect(),
        }
    }

    pub fn first_pick(self, view: ClassicView) -> usize {
        let raises_shields =
            matches!(self, Self::Shields(_)) && view.ship.shields < view.ship.specs.max_shields;
        if raises_shields { galaxy::shield_levels(view).len().saturating_sub(1) } else { 0 }
    }

    /// The order for what is typed, or else selected; `None` if the typing is an order of its own.
    pub fn line(self, view: ClassicView, selected: usize, typed: &str) -> Option<String> {
        if typed.is_empty() {
            let entries = self.entries(view);
            return entries.get(selected).or(entries.last()).map(|listed| listed.line.clone());
        }
        let word: String =
            typed.to_lowercase().chars().take_while(|it| it.is_alphabetic()).collect();
        let verb = match self {
            Self::Shields(_) if word.is_empty() => "s",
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
        match self {
            Self::Shields(_) => "Shield level",
            Self::Shop => "Shop",
            Self::Cargo => "Hold",
            Self::Choices => "Choice",
        }
    }

    pub fn draw(self, surface: &mut Surface, panel: Rect, view: ClassicView, menu: &mut Menu) {
        let entries = self.entries(view);
        let items: Vec<Item> = entries.iter().map(|listed| listed.item.clone()).collect();
        let credits = counted(view.ship.credits, "credit");
        let (title, words, sprite) = match (self, view.situation()) {
            (Self::Choices, Some(situation)) => {
                return choices::draw(surface, panel, view, &situation, &entries, menu);
            }
            (Self::Shop, _) => return shop::draw(surface, panel, view, &entries, menu),
            (Self::Cargo, _) => ("Hold", "Materials can be made into supplies, or sold.", "pod"),
            _ => (
                "Shields",
                "They take hits in place of the hull. Jumps cost more while they are up.",
                "ship",
            ),
        };
        let inside = surface.panel(panel, title, colours::GOLD).inner(Margin::new(1, 0));
        if self == Self::Cargo {
            surface.footnote(panel, &credits);
        }
        let rows = items.len().min(100) as u16 * (1 + u16::from(surface.is_touch)) + 3;
        let picture_rows = inside.height.saturating_sub(rows + 2).min(18);
        let block = centred(inside, 52, picture_rows + rows);
        let picture = Rect { y: block.y, height: picture_rows, ..inside };
        draw_portrait(surface, picture, &art::named(view.rules, sprite));
        let speech = Rect { y: picture.bottom(), height: 2.min(block.height), ..block };
        let y = surface.prose(speech, words, bold(colours::VIOLET)).y + 1;
        menu.draw_roomy(
            surface,
            Rect { y, height: inside.bottom().saturating_sub(y), ..block },
            &items,
        );
    }
}
