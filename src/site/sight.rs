//! How far the lamp and the line of sight reach.
//!
//! A tile is in sight if it is within the lamp's reach, and a straight line from the middle of the
//! player's tile gets to its middle or near one of its corners. Walls and shut doors stop the line,
//! and are seen wherever they touch a tile in sight.

use super::progress::Progress;
use super::{Piece, Site, Tile};

/// Lines are traced in this many parts of a tile.
const PARTS: i32 = 8;
const AIMS: [(i32, i32); 5] = [(4, 4), (1, 1), (7, 1), (1, 7), (7, 7)];

/// The player's eyes at one moment.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub site: &'a Site,
    pub progress: &'a Progress,
    pub from: Tile,
}

impl Sight<'_> {
    /// Whether the tile itself stops the line of sight.
    pub fn is_opaque(self, tile: Tile) -> bool {
        let hides = |piece: &Piece| match piece {
            Piece::Hatch => true,
            Piece::Door(_) | Piece::Panel => !self.progress.is_cleared(tile),
            Piece::CrackedWall => !self.progress.is_levelled(tile),
            Piece::Gate => !self.progress.is_gate_open(self.site, tile),
            _ => piece.is_wall(),
        };
        tile != self.from && self.site.fixtures_at(tile).iter().any(hides)
    }

    /// Whether the tile is in sight and no more than `reach` tiles off.
    pub fn reaches(self, tile: Tile, reach: u16) -> bool {
        let across = u64::from(tile.column.abs_diff(self.from.column));
        let down = u64::from(tile.row.abs_diff(self.from.row));
        let reach = u64::from(reach);
        across * across + down * down <= reach * (reach + 1)
            && AIMS.into_iter().any(|aim| self.is_clear(tile, aim))
    }

    fn is_clear(self, goal: Tile, (aim_x, aim_y): (i32, i32)) -> bool {
        let from_x = i32::from(self.from.column) * PARTS + PARTS / 2;
        let from_y = i32::from(self.from.row) * PARTS + PARTS / 2;
        let across = i32::from(goal.column) * PARTS + aim_x - from_x;
        let down = i32::from(goal.row) * PARTS + aim_y - from_y;
        let steps = across.abs().max(down.abs());
        let mut last = self.from;
        for step in 1..=steps {
            let column = (from_x * steps + across * step) / (steps * PARTS);
            let row = (from_y * steps + down * step) / (steps * PARTS);
            let tile = Tile::new(column as u16, row as u16);
            if tile == last {
                continue;
            }
            // No line slips between two walls that meet at a corner.
            let beside = [Tile { row: last.row, ..tile }, Tile { column: last.column, ..tile }];
            if self.is_opaque(last) || beside.into_iter().all(|tile| self.is_opaque(tile)) {
                return false;
            }
            last = tile;
        }
        true
    }

    /// Every tile that a lamp shows now, in reading order.
    pub fn lit(self, lamp: u16) -> Vec<Tile> {
        let open = self.around(self.from, lamp);
        let open = open.filter(|&tile| !self.is_opaque(tile) && self.reaches(tile, lamp));
        let with_walls = |middle: Tile| {
            self.around(middle, 1).filter(move |&tile| tile == middle || self.is_opaque(tile))
        };
        let mut lit: Vec<Tile> = open.flat_map(with_walls).collect();
        lit.sort_unstable();
        lit.dedup();
        lit
    }

    fn around(self, middle: Tile, reach: u16) -> impl Iterator<Item = Tile> {
        let span = move |at: u16, end: u16| at.saturating_sub(reach)..(at + reach + 1).min(end);
        let columns = span(middle.column, self.site.width);
        span(middle.row, self.site.height)
            .flat_map(move |row| columns.clone().map(move |column| Tile { row, column }))
    }
}
