//! The shop's list: goods under headings, each with its effect and its price.

use ratatui_core::layout::{Margin, Rect};

use super::lists::Listed;
use crate::rules::ClassicView;
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Item, Menu, Surface, art, centred, shortened, width_of};
use crate::text::counted;
use crate::words::galaxy;

const WIDEST: u16 = 68;

/// One row of the list.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Heading(&'static str),
    Entry(usize),
    /// An entry's effect, where it does not fit beside the name.
    Effect(usize),
}

pub fn draw(
    surface: &mut Surface,
    panel: Rect,
    view: ClassicView,
    entries: &[Listed],
    menu: &mut Menu,
) {
    let shop = &view.rules.shop;
    let inside = surface.panel(panel, &shop.keeper, colours::GOLD);
    surface.footnote(panel, &counted(view.ship.credits, "credit"));
    let width = inside.width.min(WIDEST);
    let indent = 3
        + u16::from(width == WIDEST)
        + entries.iter().map(|it| width_of(&it.item.label)).max().unwrap_or(0).min(16);
    let is_inline = |entry: &Listed| {
        width_of(&entry.item.label) + 3 <= indent
            && indent + width_of(&entry.effect) + width_of(&entry.item.note) + 2 <= width
    };
    let mut rows = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if index == 0 || entries[index - 1].heading != entry.heading {
            rows.push(Row::Heading(entry.heading));
        }
        rows.push(Row::Entry(index));
        rows.extend((!is_inline(entry) && !entry.effect.is_empty()).then_some(Row::Effect(index)));
    }
    let list = draw_keeper(surface, inside, view, rows.len().min(1000) as u16);
    let list = centred(list, width, list.height);

    menu.selected = menu.selected.min(entries.len().saturating_sub(1));
    let height = usize::from(list.height);
    let selected = rows.iter().position(|&row| row == Row::Entry(menu.selected)).unwrap_or(0);
    let first = (selected + 2).saturating_sub(height).min(rows.len().saturating_sub(height));
    let shown: Vec<(Row, Rect)> = rows.iter().copied().skip(first).zip(list.rows()).collect();
    let places = shown.iter().filter_map(|&(row, place)| match row {
        Row::Entry(index) => Some((index, place)),
        Row::Heading(_) | Row::Effect(_) => None,
    });
    let items: Vec<Item> = entries.iter().map(|entry| entry.item.clone()).collect();
    menu.draw_in(surface, places.collect(), &items);
    for (row, place) in shown {
        let (index, indent) = match row {
            Row::Heading(heading) => {
                let room =
                    surface.text(place.inner(Margin::new(1, 0)), heading, bold(colours::CYAN));
                let slots = galaxy::slots(view).filter(|_| heading == "Refits");
                surface.text_right(room, &slots.unwrap_or_default(), colours::DIM);
                continue;
            }
            Row::Entry(index) if !is_inline(&entries[index]) => continue,
            Row::Entry(index) => (index, indent),
            Row::Effect(index) => (index, 4),
        };
        let room = Rect { x: place.x + indent, width: place.width.saturating_sub(indent), ..place };
        let colour = if items[index].is_dim { colours::DIM } else { colours::GREEN };
        surface.text(room, &shortened(&entries[index].effect, room.width), colour);
    }
    if first + height < rows.len() {
        surface.put(i32::from(list.right()) - 1, i32::from(list.bottom()) - 1, '▼', colours::GOLD);
    }
}

/// The station and the greeting get the rows that the list can spare. Gives the list's place.
fn draw_keeper(surface: &mut Surface, inside: Rect, view: ClassicView, list_rows: u16) -> Rect {
    let spare = inside.height.saturating_sub(list_rows);
    if spare < 3 {
        return inside;
    }
    let picture = Rect { height: (spare - 3).min(18), ..inside };
    draw_portrait(surface, picture, &art::named(view.rules, "station"));
    let speech = Rect { y: picture.bottom(), height: 2, ..centred(inside, WIDEST, 0) };
    surface.prose(
        speech.inner(Margin::new(1, 0)),
        &view.rules.shop.greeting,
        bold(colours::VIOLET),
    );
    Rect { y: speech.bottom(), height: inside.bottom() - speech.bottom(), ..inside }
}
