//! The tiles that a line, a box and a fill cover.

use std::collections::BTreeSet;

use crate::site::{Direction, Tile};

/// From one end to the other.
pub fn line(from: Tile, to: Tile) -> Vec<Tile> {
    let steps = from.column.abs_diff(to.column).max(from.row.abs_diff(to.row));
    let part = |start: u16, end: u16, step: u16| {
        let share = f32::from(step) / f32::from(steps.max(1));
        (f32::from(start) + (f32::from(end) - f32::from(start)) * share).round() as u16
    };
    let tile = |step| Tile::new(part(from.column, to.column, step), part(from.row, to.row, step));
    (0..=steps).map(tile).collect()
}

/// The edge of the box that has these opposite corners.
pub fn outline(from: Tile, to: Tile) -> Vec<Tile> {
    let corners = [from, Tile::new(to.column, from.row), to, Tile::new(from.column, to.row), from];
    let tiles: BTreeSet<Tile> = corners.windows(2).flat_map(|it| line(it[0], it[1])).collect();
    tiles.into_iter().collect()
}

/// The tiles that can be reached from `start` over those that `belongs` accepts.
pub fn region(start: Tile, belongs: impl Fn(Tile) -> bool) -> Vec<Tile> {
    let mut found = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(tile) = pending.pop() {
        if belongs(tile) && found.insert(tile) {
            pending.extend(Direction::ALL.map(|direction| tile.towards(direction)));
        }
    }
    found.into_iter().collect()
}
