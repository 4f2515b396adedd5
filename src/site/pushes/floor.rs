//! The floor of a stone puzzle, as numbered cells with their neighbours.

use std::collections::{HashMap, VecDeque};

use crate::site::{Direction, Site, Tile};

/// A tile that the player could get to if no stone were in the way, or else [`WALL`].
pub type Cell = u16;
/// An index into [`Direction::ALL`].
pub type Way = usize;

/// Stands for every tile off the floor, and is its own neighbour.
pub const WALL: Cell = 0;
/// The distance between cells that no pushes connect.
pub const NEVER: u16 = u16::MAX;
const MOST_CELLS: usize = 20_000;

pub const fn back(way: Way) -> Way {
    way ^ 1
}

/// Whether a search moves stones as a player does, or backwards from the solved position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Push,
    Pull,
}

pub struct Floor {
    neighbours: Vec<[Cell; 4]>,
    cells: HashMap<Tile, Cell>,
}

impl Floor {
    /// `None` if it is too large to search.
    pub fn around(site: &Site, player: Tile) -> Option<Self> {
        let mut tiles = vec![player];
        let mut floor = Self { neighbours: vec![[WALL; 4]], cells: [(player, 1)].into() };
        while let Some(&tile) = tiles.get(floor.neighbours.len() - 1) {
            if tiles.len() > MOST_CELLS {
                return None;
            }
            let around = Direction::ALL.map(|direction| match tile.towards(direction) {
                next if site.is_open(next) => *floor.cells.entry(next).or_insert_with(|| {
                    tiles.push(next);
                    tiles.len() as Cell
                }),
                _ => WALL,
            });
            floor.neighbours.push(around);
        }
        Some(floor)
    }

    /// One more than the highest cell.
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn cell(&self, tile: Tile) -> Option<Cell> {
        self.cells.get(&tile).copied()
    }

    pub fn next(&self, cell: Cell, way: Way) -> Cell {
        self.neighbours[usize::from(cell)][way]
    }

    /// For each cell, the fewest motions that take a lone stone from there to `goal`.
    pub fn distances(&self, goal: Cell, motion: Motion) -> Vec<u16> {
        let mut distances = vec![NEVER; self.size()];
        distances[usize::from(goal)] = 0;
        let mut pending = VecDeque::from([goal]);
        while let Some(to) = pending.pop_front() {
            for way in 0..4 {
                let from = self.next(to, way);
                let footing = match motion {
                    Motion::Push => self.next(from, way),
                    Motion::Pull => self.next(to, back(way)),
                };
                if from != WALL && footing != WALL && distances[usize::from(from)] == NEVER {
                    distances[usize::from(from)] = distances[usize::from(to)] + 1;
                    pending.push_back(from);
                }
            }
        }
        distances
    }

    /// A shortest walk that keeps off the stones.
    pub fn walk(&self, stones: &[Cell], from: Cell, to: Cell) -> Option<Vec<Way>> {
        // Searching from the far end leaves each cell pointing the way on.
        let mut onward: Vec<Option<Way>> = vec![None; self.size()];
        let mut pending = VecDeque::from([to]);
        while let Some(cell) = pending.pop_front() {
            for way in 0..4 {
                let next = self.next(cell, way);
                let is_free = next != WALL && stones.binary_search(&next).is_err();
                if is_free && onward[usize::from(next)].is_none() {
                    onward[usize::from(next)] = Some(back(way));
                    pending.push_back(next);
                }
            }
        }
        let mut ways = Vec::new();
        let mut at = from;
        while at != to {
            let way = onward[usize::from(at)]?;
            ways.push(way);
            at = self.next(at, way);
        }
        Some(ways)
    }
}

/// The cells that the player can get to without moving a stone. Reused, to spare allocations.
pub struct Reach {
    /// A cell is reached if its mark is the latest.
    marks: Vec<u32>,
    latest: u32,
    cells: Vec<Cell>,
}

impl Reach {
    pub fn new(floor: &Floor) -> Self {
        Self { marks: vec![0; floor.size()], latest: 0, cells: Vec::new() }
    }

    /// Gives the lowest cell reached, which stands for all of them.
    pub fn spread(&mut self, floor: &Floor, is_taken: &[bool], player: Cell) -> Cell {
        self.latest += 1;
        self.marks[usize::from(player)] = self.latest;
        self.cells.clear();
        self.cells.push(player);
        let mut lowest = player;
        let mut done = 0;
        while let Some(&cell) = self.cells.get(done) {
            done += 1;
            lowest = lowest.min(cell);
            for next in floor.neighbours[usize::from(cell)] {
                if !is_taken[usize::from(next)] && !self.has(next) {
                    self.marks[usize::from(next)] = self.latest;
                    self.cells.push(next);
                }
            }
        }
        lowest
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.marks[usize::from(cell)] == self.latest
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
