//! Names under the things in view, for a picture that is too small to tell them by.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::camera::{Camera, Pose, middle_of};
use crate::screens::paint::{Surface, art, colours, width_of};
use crate::site::{Piece, Tile, Walk};

/// In tiles.
const REACH: u16 = 5;
const MOST_TAGS: usize = 4;

/// The nearest first, and none over another.
pub fn draw(surface: &mut Surface, area: Rect, walk: &Walk, pose: Pose) {
    let camera = Camera::new(pose, area.width.into(), 2 * usize::from(area.height));
    let player = walk.player();
    let around = |middle: u16| middle.saturating_sub(REACH)..=middle.saturating_add(REACH);
    let tiles =
        around(player.row).flat_map(|row| around(player.column).map(move |it| Tile::new(it, row)));
    let mut things: Vec<(f32, f32, Piece)> = tiles
        .filter(|&tile| tile != player && walk.sees(tile))
        .filter_map(|tile| {
            let piece = *walk.pieces_at(tile).last().filter(|it| is_worth_naming(**it))?;
            let (column, depth) = camera.project(middle_of(tile));
            (depth > 1.0 && (0.0..f32::from(area.width)).contains(&column))
                .then_some((depth, column, piece))
        })
        .collect();
    things.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut taken: Vec<(Rect, Piece)> = Vec::new();
    for (depth, column, piece) in things {
        let name = piece.name();
        let width = width_of(&name).min(area.width);
        let x = (column as u16).saturating_sub(width / 2).min(area.width - width);
        let y = (camera.row_of(0.0, depth) / 2.0 + 1.0) as u16;
        let place = Rect::new(area.x + x, area.y + y.min(area.height - 1), width, 1);
        let apart = Rect { x: place.x.saturating_sub(1), width: width + 2, ..place };
        if taken.len() < MOST_TAGS
            && taken.iter().all(|(it, its)| !it.intersects(apart) && *its != piece)
        {
            let colour = colours::mix(art::ground(piece.sprite()).colour, colours::WHITE, 0.4);
            surface.text(place, &name, Style::from(colour).bg(colours::SPACE.into()));
            taken.push((place, piece));
        }
    }
}

/// Walls and ground explain themselves.
pub fn is_worth_naming(piece: Piece) -> bool {
    !piece.is_wall() && !matches!(piece, Piece::Floor | Piece::Moss | Piece::Rubble | Piece::Player)
}
