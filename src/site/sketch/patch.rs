//! The difference between two sketches.

use std::ops::Range;
use std::sync::Arc;

use super::Sketch;
use crate::site::{Piece, Tile};

/// What turns one sketch into another. It grows with the change, and not with the map.
pub(super) struct Patch {
    size: (u16, u16),
    stretches: Vec<Stretch>,
    /// `None` where they stay.
    patrols: Option<Vec<Vec<Tile>>>,
}

/// Neighbours in a row that come to hold the same pieces.
struct Stretch {
    row: u16,
    columns: Range<u16>,
    pieces: Box<[Piece]>,
}

impl Patch {
    pub fn between(old: &Sketch, new: &Sketch) -> Self {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (row, stacks) in (0..).zip(&new.rows) {
            if old.rows.get(usize::from(row)).is_some_and(|its| Arc::ptr_eq(its, stacks)) {
                continue;
            }
            for (column, stack) in (0..).zip(stacks.iter()) {
                match stretches.last_mut() {
                    _ if old.pieces_at(Tile { row, column }) == stack => {}
                    Some(last)
                        if (last.row, last.columns.end, &*last.pieces) == (row, column, stack) =>
                    {
                        last.columns.end += 1;
                    }
                    _ => {
                        let pieces = stack.as_slice().into();
                        stretches.push(Stretch { row, columns: column..column + 1, pieces });
                    }
                }
            }
        }
        stretches.shrink_to_fit();
        let patrols = (old.patrols != new.patrols).then(|| new.patrols.clone());
        Self { size: (new.width(), new.height()), stretches, patrols }
    }

    pub fn applied(&self, old: &Sketch) -> Sketch {
        let mut new = old.clone();
        if self.size != (old.width(), old.height()) {
            new.reframe(self.size.0, self.size.1, 0, 0);
        }
        for Stretch { row, columns, pieces } in &self.stretches {
            for column in columns.clone() {
                new.change(Tile::new(column, *row), |stack| *stack = pieces.to_vec());
            }
        }
        new.patrols = self.patrols.as_ref().unwrap_or(&old.patrols).clone();
        new
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        const LEAST_ALLOCATION: usize = 32;
        let path = |path: &Vec<Tile>| size_of_val(path) + LEAST_ALLOCATION + size_of_val(&path[..]);
        self.stretches.len() * (size_of::<Stretch>() + LEAST_ALLOCATION)
            + self.patrols.iter().flatten().map(path).sum::<usize>()
    }
}
