//! A site in the map pane: centred, as large as fits, and scrolling with the player when it does not.

use ratatui::layout::Rect;

use crate::site::{Piece, Tile, Walk};
use crate::tui::paint::{Canvas, Point, Surface, art, centred, colours};

use super::quadrant::draw_key;

/// The sides of the ground pictures, in pixels.
const SIDES: [u16; 3] = [4, 6, 8];

pub fn draw(surface: &mut Surface, panel: Rect, walk: &Walk) {
    let site = walk.site();
    let title = if site.title.is_empty() { "Site" } else { &site.title };
    let inside = surface.panel(panel, title, colours::BORDER);
    let fits = |&(_, side): &(usize, u16)| {
        site.width * side <= inside.width && site.height * side / 2 <= inside.height
    };
    let sizes = [(0, 4), (1, 6), (2, 8), (1, 12), (2, 16)].into_iter();
    // Tiny pictures are hard to read, so a map that would need to scroll in them is drawn in glyphs.
    let size = sizes.rev().find(fits).filter(|_| surface.theme.has_pixels());
    let (tile_width, tile_height) = size.map_or((2, 1), |(_, side)| (side, side / 2));
    let columns = site.width.min(inside.width / tile_width);
    let rows = site.height.min(inside.height / tile_height);
    let player = walk.player();
    let first_column = player.column.saturating_sub(columns / 2).min(site.width - columns);
    let first_row = player.row.saturating_sub(rows / 2).min(site.height - rows);
    let key_rows = (inside.height - rows * tile_height).min(if size.is_some() { 5 } else { 3 });
    let area = centred(
        Rect { height: inside.height - key_rows, ..inside },
        columns * tile_width,
        rows * tile_height,
    );

    let mut canvas = Canvas::new(inside, surface.theme, size.is_some());
    let mut seen = Vec::<Piece>::new();
    let sentries = walk.sentries();
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let tile = Tile::new(first_column + column, first_row + row);
        let cells = Rect::new(
            area.x + column * tile_width,
            area.y + row * tile_height,
            tile_width,
            tile_height,
        );
        let middle = canvas.middle_of(cells);
        let pieces = walk.pieces_at(tile);
        let floor = (!pieces.is_empty()).then_some(Piece::Floor);
        for piece in floor.into_iter().chain(pieces.iter().copied()) {
            if piece == Piece::Player {
                canvas.tint(cells, colours::BLUE, 0.3);
            }
            let sprite = art::ground(piece.sprite());
            match size
                .and_then(|(index, side)| Some((sprite.pictures.get(index)?, side / SIDES[index])))
            {
                Some((picture, scale)) => canvas.picture(middle, picture, scale.into(), 1.0),
                None => canvas.sprite(middle, &sprite, Point { x: 0.0, y: 0.0 }, 1.0),
            }
            if !seen.contains(&piece) {
                seen.push(piece);
            }
        }
        let is_bare = pieces.last().is_some_and(|&top| top == Piece::Floor);
        if sentries.iter().any(|sentry| sentry.next == tile) {
            canvas.tint(cells, colours::RED, 0.4);
            if is_bare {
                canvas.label(middle, "!!", colours::WHITE);
            }
        } else if walk.patrolled(tile) && is_bare {
            canvas.tint(cells, colours::RED, 0.12);
            canvas.label(middle, if size.is_some() { "" } else { ". " }, colours::RED);
        }
    }
    canvas.paint_on(surface);
    if (columns, rows) != (site.width, site.height) {
        surface.footnote(
            panel,
            &format!(
                "column {} of {}, row {} of {}",
                player.column + 1,
                site.width,
                player.row + 1,
                site.height
            ),
        );
    }
    seen.retain(|&piece| {
        !piece.is_wall() && !matches!(piece, Piece::Floor | Piece::Moss | Piece::Rubble)
    });
    seen.sort_by_key(|&piece| {
        (piece != Piece::Player, piece.blocks(), matches!(piece, Piece::Pickup(_)))
    });
    let key = Rect::new(
        inside.x + 1,
        inside.bottom() - key_rows,
        inside.width.saturating_sub(2),
        key_rows,
    );
    if size.is_some() {
        return draw_picture_key(surface, key, &seen);
    }
    let entry = |&piece: &Piece| {
        let sprite = art::ground(piece.sprite());
        (surface.theme.figure(&sprite).to_owned(), sprite.colour, name_of(piece))
    };
    let entries = seen.iter().map(entry).collect();
    draw_key(surface, key, entries);
}

fn name_of(piece: Piece) -> String {
    match piece {
        Piece::Player => "you".into(),
        Piece::Sentry => "sentry, next at !!".into(),
        _ => piece.sprite().rsplit('_').collect::<Vec<_>>().join(" "),
    }
}

/// Each piece's smallest picture, two rows high, with its name.
fn draw_picture_key(surface: &mut Surface, area: Rect, pieces: &[Piece]) {
    let mut canvas = Canvas::new(area, surface.theme, true);
    let mut x = area.x;
    let mut y = area.y;
    for &piece in pieces {
        let name = name_of(piece);
        let width = name.len() as u16 + 7;
        if x + width > area.right() {
            (x, y) = (area.x, y + 3);
        }
        if y + 2 > area.bottom() {
            break;
        }
        let side = Point { x: 4.0, y: 4.0 };
        canvas.sprite(
            canvas.middle_of(Rect::new(x, y, 4, 2)),
            &art::ground(piece.sprite()),
            side,
            1.0,
        );
        canvas.label(
            canvas.middle_of(Rect::new(x + 5, y + 1, name.len() as u16, 1)),
            &name,
            colours::DIM,
        );
        x += width;
    }
    canvas.paint_on(surface);
}
