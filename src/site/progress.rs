//! What a walk has changed on a site, and the changes that it is made of.

use super::boarding::{Boarding, Shift};
use super::{Block, Colour, Piece, Site, Tile, Walker};

/// One thing that a move does to the site. Each can be reverted exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    BlockMoved {
        block: Block,
        from: Tile,
        to: Tile,
    },
    /// The block is gone, and the water, lava or cracked wall on `levels` with it.
    Spent {
        block: Block,
        from: Tile,
        levels: Tile,
    },
    /// The tile's keys and pickups are taken, and its door is opened.
    Cleared(Tile),
    WalkerMoved {
        index: usize,
        from: Walker,
        to: Walker,
    },
    Swum {
        from: u16,
        to: u16,
    },
    Boarding(Shift),
}

/// What has changed on a site since the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    /// For each kind of block, its tiles, sorted.
    blocks: [Vec<Tile>; Block::ALL.len()],
    /// The tiles whose doors, keys and pickups are gone, sorted.
    pub cleared: Vec<Tile>,
    /// The tiles where a block has filled a pool or broken a wall, sorted.
    levelled: Vec<Tile>,
    pub walkers: Vec<Walker>,
    /// How many keys of each colour are held.
    keys: [u32; 3],
    /// How many targets hold a stone or ice.
    pub covered: usize,
    /// How many moves in a row have ended in water, where breath is limited.
    pub swum: u16,
    pub boarding: Boarding,
}

impl Progress {
    pub fn new(site: &Site) -> Self {
        let mut progress = Self {
            blocks: Default::default(),
            cleared: Vec::new(),
            levelled: Vec::new(),
            walkers: site.walkers.clone(),
            keys: [0; 3],
            covered: 0,
            swum: 0,
            boarding: Boarding::new(site),
        };
        site.blocks.iter().for_each(|&(tile, block)| progress.put(site, block, tile));
        progress
    }

    /// In reading order.
    pub fn tiles_of(&self, block: Block) -> &[Tile] {
        &self.blocks[block as usize]
    }

    pub fn block_at(&self, tile: Tile) -> Option<Block> {
        Block::ALL.into_iter().find(|&block| self.tiles_of(block).binary_search(&tile).is_ok())
    }

    pub fn walker_at(&self, tile: Tile) -> Option<Walker> {
        self.walkers.iter().copied().find(|walker| walker.tile == tile)
    }

    pub fn has_key(&self, colour: Colour) -> bool {
        self.keys[colour as usize] > 0
    }

    pub fn is_cleared(&self, tile: Tile) -> bool {
        self.cleared.binary_search(&tile).is_ok()
    }

    pub fn is_levelled(&self, tile: Tile) -> bool {
        self.levelled.binary_search(&tile).is_ok()
    }

    pub fn has_cracked_wall(&self, site: &Site, tile: Tile) -> bool {
        site.has(Piece::CrackedWall, tile) && !self.is_levelled(tile)
    }

    /// Whether the site has switches, and a block on each.
    pub fn holds_switches(&self, site: &Site) -> bool {
        !site.switches.is_empty() && site.switches.iter().all(|&tile| self.block_at(tile).is_some())
    }

    /// A gate does not close on what stands in it.
    pub fn is_gate_open(&self, site: &Site, tile: Tile) -> bool {
        self.holds_switches(site)
            || self.block_at(tile).is_some()
            || self.walker_at(tile).is_some()
            || self.boarding.guard_at(tile).is_some()
    }

    /// What standing on a tile changes, if it still holds something that vanishes.
    pub fn clearing(&self, site: &Site, tile: Tile) -> Option<Change> {
        let can_vanish = site.fixtures_at(tile).iter().any(|piece| piece.vanishes());
        (can_vanish && !self.is_cleared(tile)).then_some(Change::Cleared(tile))
    }

    /// Roughly how many words it takes to copy.
    pub fn size(&self) -> usize {
        let blocks: usize = self.blocks.iter().map(Vec::len).sum();
        blocks
            + self.cleared.len()
            + self.levelled.len()
            + 2 * self.walkers.len()
            + 4 * self.boarding.guards.len()
    }

    fn put(&mut self, site: &Site, block: Block, tile: Tile) {
        insert(&mut self.blocks[block as usize], tile);
        self.covered += usize::from(block.covers() && site.has(Piece::Target, tile));
    }

    fn lift(&mut self, site: &Site, block: Block, tile: Tile) {
        remove(&mut self.blocks[block as usize], tile);
        self.covered -= usize::from(block.covers() && site.has(Piece::Target, tile));
    }

    pub fn apply(&mut self, site: &Site, change: Change) {
        match change {
            Change::BlockMoved { block, from, to } => {
                self.lift(site, block, from);
                self.put(site, block, to);
            }
            Change::Spent { block, from, levels } => {
                self.lift(site, block, from);
                insert(&mut self.levelled, levels);
            }
            Change::Cleared(tile) => {
                insert(&mut self.cleared, tile);
                keys_at(site, tile).for_each(|colour| self.keys[colour as usize] += 1);
            }
            Change::WalkerMoved { index, to, .. } => self.walkers[index] = to,
            Change::Swum { to, .. } => self.swum = to,
            Change::Boarding(shift) => self.boarding.make(site, shift, true),
        }
    }

    /// The inverse of [`Self::apply`].
    pub fn revert(&mut self, site: &Site, change: Change) {
        match change {
            Change::BlockMoved { block, from, to } => {
                self.lift(site, block, to);
                self.put(site, block, from);
            }
            Change::Spent { block, from, levels } => {
                remove(&mut self.levelled, levels);
                self.put(site, block, from);
            }
            Change::Cleared(tile) => {
                remove(&mut self.cleared, tile);
                keys_at(site, tile).for_each(|colour| self.keys[colour as usize] -= 1);
            }
            Change::WalkerMoved { index, from, .. } => self.walkers[index] = from,
            Change::Swum { from, .. } => self.swum = from,
            Change::Boarding(shift) => self.boarding.make(site, shift, false),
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
