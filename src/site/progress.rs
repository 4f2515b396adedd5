//! What a walk has changed on a site, and the changes that it is made of.

use super::{Colour, Piece, Site, Tile};

/// One thing that a step does to the site. Each can be reverted exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    StoneMoved {
        from: Tile,
        to: Tile,
    },
    /// The tile's keys and pickups are taken, and its door is opened.
    Cleared(Tile),
}

/// What the player has changed on a site.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    /// Sorted.
    pub stones: Vec<Tile>,
    /// The tiles whose doors, keys and pickups are gone, sorted.
    pub cleared: Vec<Tile>,
    /// How many keys of each colour are held.
    keys: [u32; 3],
    /// How many targets hold a stone.
    pub covered: usize,
}

impl Progress {
    pub fn new(site: &Site) -> Self {
        let covered = site.stones.iter().filter(|&&stone| site.has(Piece::Target, stone)).count();
        Self { stones: site.stones.clone(), cleared: Vec::new(), keys: [0; 3], covered }
    }

    pub fn has_stone(&self, tile: Tile) -> bool {
        self.stones.binary_search(&tile).is_ok()
    }

    pub fn has_key(&self, colour: Colour) -> bool {
        self.keys[colour as usize] > 0
    }

    pub fn is_cleared(&self, tile: Tile) -> bool {
        self.cleared.binary_search(&tile).is_ok()
    }

    /// What standing on a tile changes, if it still holds something that vanishes.
    pub fn clearing(&self, site: &Site, tile: Tile) -> Option<Change> {
        let can_vanish = site.fixtures_at(tile).iter().any(|piece| piece.vanishes());
        (can_vanish && !self.is_cleared(tile)).then_some(Change::Cleared(tile))
    }

    /// How many targets would be covered if the stone on `from` stood on `to`.
    pub fn covered_after(&self, site: &Site, from: Tile, to: Tile) -> usize {
        let on_target = |tile| usize::from(site.has(Piece::Target, tile));
        self.covered + on_target(to) - on_target(from)
    }

    fn shift_stone(&mut self, site: &Site, from: Tile, to: Tile) {
        self.covered = self.covered_after(site, from, to);
        remove(&mut self.stones, from);
        insert(&mut self.stones, to);
    }

    pub fn apply(&mut self, site: &Site, change: Change) {
        match change {
            Change::StoneMoved { from, to } => self.shift_stone(site, from, to),
            Change::Cleared(tile) => {
                insert(&mut self.cleared, tile);
                keys_at(site, tile).for_each(|colour| self.keys[colour as usize] += 1);
            }
        }
    }

    /// The inverse of [`Self::apply`].
    pub fn revert(&mut self, site: &Site, change: Change) {
        match change {
            Change::StoneMoved { from, to } => self.shift_stone(site, to, from),
            Change::Cleared(tile) => {
                remove(&mut self.cleared, tile);
                keys_at(site, tile).for_each(|colour| self.keys[colour as usize] -= 1);
            }
        }
    }
}

fn keys_at(site: &Site, tile: Tile) -> impl Iterator<Item = Colour> {
    Colour::ALL.into_iter().filter(move |&colour| site.has(Piece::Key(colour), tile))
}

fn insert(sorted: &mut Vec<Tile>, tile: Tile) {
    if let Err(place) = sorted.binary_search(&tile) {
        sorted.insert(place, tile);
    }
}

fn remove(sorted: &mut Vec<Tile>, tile: Tile) {
    if let Ok(place) = sorted.binary_search(&tile) {
        sorted.remove(place);
    }
}
