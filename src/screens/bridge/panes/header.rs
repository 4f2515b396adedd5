//! The top row: captain, ship, turn, seed and difficulty.

use ratatui_core::layout::Rect;

use crate::record::Header;
use crate::rules::View;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, shortened, width_of};
use crate::today::Puzzles;
use crate::words::report::chapter_title;
use crate::words::site::level_of;

pub fn draw(surface: &mut Surface, row: Rect, view: View, header: &Header) {
    surface.fill(row, colours::BAR);
    let seed = shortened(&header.seed.to_string(), (row.width / 4).max(20));
    let daily = header.seed.daily_date().filter(|_| view.content.is_classic());
    let facts = match view.content.site {
        Some(_) => level_of(view.content).map(|level| format!(" {level} ")).unwrap_or_default(),
        None if let Some(puzzles) = Puzzles::named(&view.content.main) => {
            format!(" {}{} ", if surface.is_narrow() { "" } else { "Puzzles of " }, puzzles.day)
        }
        None if let Some(date) = daily.filter(|_| surface.is_narrow()) => {
            format!(" Turn {} · ☼ {date} ", view.turn())
        }
        None if let Some(date) = daily => {
            format!(" Turn {} · ☼ Daily galaxy {date} · {} ", view.turn(), view.content.difficulty)
        }
        None if surface.is_narrow() => {
            format!(" Turn {} · {} ", view.turn(), view.content.difficulty)
        }
        None => format!(" Turn {} · Seed {seed} · {} ", view.turn(), view.content.difficulty),
    };
    let mut room = surface.text_right(
        row,
        &facts,
        if daily.is_some() { colours::GOLD } else { colours::TEXT },
    );
    let title = chapter_title(view);
    if view.content.site.is_some() && surface.is_narrow() {
        surface.text(room, &shortened(&format!(" {title}"), room.width), bold(colours::WHITE));
        return;
    }
    let captain = &header.captain;
    let ship = &header.ship;
    let game = " GALACTIC CONQUEST ";
    let names = width_of(captain) + width_of(ship) + 12;
    if room.width > names + width_of(game) {
        room = surface.text(room, game, bold(colours::GOLD));
    }
    let each = room.width.saturating_sub(12);
    let captain = shortened(captain, (each / 2).max(each.saturating_sub(width_of(ship))));
    room = surface.text(room, " Captain ", colours::DIM);
    room = surface.text(room, &captain, bold(colours::WHITE));
    room = surface.text(room, " · ", colours::DIM);
    room = surface.text(room, &shortened(ship, room.width), bold(colours::CYAN));
    let mission = format!(" · {title}");
    if !view.content.is_classic() && width_of(&mission) < room.width {
        surface.text(room, &mission, colours::DIM);
    }
}
