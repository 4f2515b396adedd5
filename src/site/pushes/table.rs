//! Every position that a search has reached, packed tightly and found by its hash.

use super::floor::{Cell, Motion};

const VACANT: u32 = u32::MAX;

/// How a position was first reached.
#[derive(Clone, Copy)]
pub struct Origin {
    /// A search's first positions are their own parents.
    pub parent: u32,
    pub pushes: u16,
    pub motion: Motion,
}

/// A position is the stones' cells, sorted, and then the lowest cell in the player's reach.
pub struct Table {
    stride: usize,
    cells: Vec<Cell>,
    pub origins: Vec<Origin>,
    /// Open addressing, never more than half full.
    slots: Vec<u32>,
}

impl Table {
    pub fn new(stones: usize) -> Self {
        Self { stride: stones + 1, cells: Vec::new(), origins: Vec::new(), slots: vec![VACANT; 64] }
    }

    pub fn position(&self, node: u32) -> &[Cell] {
        &self.cells[node as usize * self.stride..][..self.stride]
    }

    pub fn find(&self, position: &[Cell]) -> Option<u32> {
        Some(self.slots[self.slot_of(position)]).filter(|&node| node != VACANT)
    }

    /// The number that the next position will get.
    pub fn count(&self) -> u32 {
        self.origins.len() as u32
    }

    /// The position must be new.
    pub fn add(&mut self, position: &[Cell], origin: Origin) {
        let mut unplaced = self.count();
        self.cells.extend(position);
        self.origins.push(origin);
        if 2 * self.origins.len() > self.slots.len() {
            self.slots = vec![VACANT; 2 * std::mem::take(&mut self.slots).len()];
            unplaced = 0;
        }
        for node in unplaced..self.count() {
            let slot = self.slot_of(self.position(node));
            self.slots[slot] = node;
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.origins[..]) + size_of_val(&self.slots[..])
    }

    /// The node, its parent, and so on back to where its search began.
    pub fn ancestry(&self, node: u32) -> impl Iterator<Item = &[Cell]> {
        let parent =
            |&node: &u32| Some(self.origins[node as usize].parent).filter(|&it| it != node);
        std::iter::successors(Some(node), parent).map(|node| self.position(node))
    }

    fn slot_of(&self, position: &[Cell]) -> usize {
        let mix = |hash: u64, &cell: &Cell| {
            (hash.rotate_left(23) ^ u64::from(cell)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let mask = self.slots.len() - 1;
        let mut slot = (position.iter().fold(0, mix) >> 32) as usize & mask;
        while self.slots[slot] != VACANT && self.position(self.slots[slot]) != position {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
