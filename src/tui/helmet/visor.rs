//! What the helmet writes over the view: the small map, the compass, what is held, and the news.

use ratatui::layout::Rect;

use crate::content::Rgb;
use crate::site::{Direction, Loot, Piece, Tile, Walk};
use crate::tui::paint::colours::{self, bold};
use crate::tui::paint::{Surface, art, width_of, wrap};
use crate::words::{Message, Tone};

const MOST_NEWS: usize = 3;

pub fn draw(surface: &mut Surface, area: Rect, walk: &Walk, facing: Direction, news: &[&Message]) {
    let map = draw_map(surface, area, walk, facing);
    draw_readings(surface, Rect { width: area.width - map.width, ..area }, walk);
    draw_news(surface, area, news);
}

/// Writes on a dark plate, and gives what is left of the row.
fn plate(surface: &mut Surface, row: Rect, text: &str, colour: Rgb) -> Rect {
    surface.text(row, text, bold(colour).bg(colours::SPACE.into()))
}

fn draw_readings(surface: &mut Surface, area: Rect, walk: &Walk) {
    let mut row = Rect { height: 1, ..area };
    let mut reading = |label: &str, value: String, colour: Rgb| {
        row = surface.text(
            row,
            label,
            ratatui::style::Style::from(colours::DIM).bg(colours::SPACE.into()),
        );
        row = plate(surface, row, &format!("{value} "), colour);
    };
    let targets = walk.site().targets().len();
    if targets > 0 {
        reading(" Targets ", format!("{}/{targets}", walk.covered()), colours::GOLD);
    }
    reading(" Moves ", walk.moves().to_string(), colours::WHITE);
    let finds: u32 = Loot::ALL.iter().map(|&loot| walk.haul(loot)).sum();
    if finds > 0 {
        reading(" Finds ", finds.to_string(), colours::GOLD);
    }
    for (rank, key) in walk.keys().into_iter().enumerate() {
        let colour = art::ground(Piece::Key(key).sprite()).colour;
        reading(if rank == 0 { " Keys " } else { "" }, key.name()[..1].to_uppercase(), colour);
    }
}

fn draw_news(surface: &mut Surface, area: Rect, news: &[&Message]) {
    let told = news.iter().filter(|message| message.tone != Tone::Echo);
    let lines: Vec<(String, Tone)> = told
        .flat_map(|message| {
            let lines = wrap(&message.text, area.width.saturating_sub(4));
            lines.into_iter().map(|line| (format!(" {line} "), message.tone))
        })
        .collect();
    for (row, (line, tone)) in area.rows().rev().zip(lines.iter().rev().take(MOST_NEWS)) {
        let row = Rect { x: row.x + row.width.saturating_sub(width_of(line)) / 2, ..row };
        surface.text(row, line, colours::of_tone(*tone).bg(colours::SPACE.into()));
    }
}

/// The tiles around the captain, with the top of the map upwards. Gives the panel that it took.
fn draw_map(surface: &mut Surface, area: Rect, walk: &Walk, facing: Direction) -> Rect {
    let site = walk.site();
    let rows = (area.height / 4).max(5).min(site.height);
    let columns = (area.width / 12).max(7).min(site.width);
    let width = (2 * columns + 2).max(11).min(area.width);
    let panel = Rect::new(area.right() - width, area.y, width, rows + 2).intersection(area);
    let (compass, arrow) = match facing {
        Direction::Up => ("Up", "▲▲"),
        Direction::Down => ("Down", "▼▼"),
        Direction::Left => ("Left", "◄◄"),
        Direction::Right => ("Right", "►►"),
    };
    let inside = surface.panel(panel, compass, colours::BORDER);
    let player = walk.player();
    let left = player.column.saturating_sub(columns / 2).min(site.width - columns);
    let top = player.row.saturating_sub(rows / 2).min(site.height - rows);
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let tile = Tile::new(left + x, top + y);
        let cells = Rect::new(inside.x + 2 * x, inside.y + y, 2, 1).intersection(inside);
        let Some(&piece) = walk.pieces_at(tile).last() else { continue };
        let sprite = art::ground(piece.sprite());
        if tile == player {
            surface.text(cells, arrow, bold(colours::WHITE));
        } else if piece.is_wall() && super::develop::is_rich(surface.theme) {
            surface.fill(cells, colours::mix(colours::SPACE, sprite.colour, 0.45));
        } else {
            surface.text(cells, surface.theme.figure(&sprite), sprite.colour);
        }
    }
    panel
}
