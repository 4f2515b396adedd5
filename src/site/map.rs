//! A site as its file describes it: everything that no walk changes.

use super::boarding::Kit;
use super::flood::Basin;
use super::{Block, Direction, Guard, Piece, Rise, Tile, Walker};

/// The most columns, and the most rows, of a map.
pub(super) const LONGEST_SIDE: u16 = 256;

/// A tile map with its pieces where they start. A [`Walk`](super::Walk) plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// May be empty.
    pub title: String,
    pub width: u16,
    pub height: u16,
    pub(super) start: Tile,
    /// In reading order.
    pub(super) blocks: Vec<(Tile, Block)>,
    pub(super) walkers: Vec<Walker>,
    pub(super) guards: Vec<Guard>,
    pub(super) kit: Kit,
    pub(super) switches: Vec<Tile>,
    pub(super) rise: Option<Rise>,
    pub(super) basin: Basin,
    /// How many moves in a row may end in water; `None` for any number.
    pub(super) breath: Option<u16>,
    pub(super) targets: Vec<Tile>,
    pub(super) has_exit: bool,
    pub(super) circuits: Vec<Circuit>,
    /// The tiles of all circuits, sorted.
    pub(super) patrolled: Vec<Tile>,
    /// The pieces that never move, tile after tile in reading order, bottom to top.
    pub(super) fixtures: Vec<Piece>,
    /// Where each tile's pieces begin in `fixtures`, then where the last tile's end.
    pub(super) offsets: Vec<u32>,
}

impl Site {
    /// In reading order.
    pub fn targets(&self) -> &[Tile] {
        &self.targets
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Tile { row, column }))
    }

    /// Whether anything can happen while the player waits.
    pub fn is_alive(&self) -> bool {
        self.circuits.iter().any(|circuit| circuit.tiles().len() > 1)
            || !self.walkers.is_empty()
            || !self.guards.is_empty()
            || self.flood_rhythm() != (0, 1)
            || self.fixtures.iter().any(|piece| matches!(piece, Piece::Current(_)))
    }

    pub(super) fn current_at(&self, tile: Tile) -> Option<Direction> {
        self.fixtures_at(tile).iter().find_map(|&piece| match piece {
            Piece::Current(flow) => Some(flow),
            _ => None,
        })
    }

    pub fn declares(&self, tile: Tile) -> bool {
        !self.fixtures_at(tile).is_empty()
    }

    /// How many tiles begin with a piece that never moves.
    pub fn count(&self, piece: Piece) -> usize {
        self.fixtures.iter().filter(|&&fixture| fixture == piece).count()
    }

    /// The door, gate, hatch or loose panel on a tile, open or not.
    pub fn door_at(&self, tile: Tile) -> Option<Piece> {
        let is_door = |piece: &Piece| {
            matches!(piece, Piece::Door(_) | Piece::Gate | Piece::Hatch | Piece::Panel)
        };
        self.fixtures_at(tile).iter().copied().find(is_door)
    }

    pub(super) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The tile's rank in reading order, if it is on the map.
    pub(super) fn index(&self, tile: Tile) -> Option<usize> {
        (tile.column < self.width && tile.row < self.height)
            .then(|| usize::from(tile.row) * usize::from(self.width) + usize::from(tile.column))
    }

    /// Empty for a tile that the file does not declare.
    pub(super) fn fixtures_at(&self, tile: Tile) -> &[Piece] {
        self.index(tile).map_or(&[], |index| {
            &self.fixtures[self.offsets[index] as usize..self.offsets[index + 1] as usize]
        })
    }

    pub(super) fn has(&self, piece: Piece, tile: Tile) -> bool {
        self.fixtures_at(tile).contains(&piece)
    }

    /// Whether anything can ever stand here. Doors, gates and cracked walls count as open.
    pub(super) fn is_open(&self, tile: Tile) -> bool {
        let fixtures = self.fixtures_at(tile);
        !fixtures.is_empty() && !fixtures.iter().any(|piece| piece.blocks())
    }

    /// Whether a step taken after `moves` others meets a sentry or swaps places with one.
    pub(super) fn meets_sentry(&self, from: Tile, to: Tile, moves: u32) -> bool {
        self.circuits.iter().any(|circuit| {
            let (now, next) = circuit.stride(moves);
            next == to || (now == to && next == from)
        })
    }

    /// Whether a step that ends on `player`, with `covered` targets covered, finishes the site.
    /// Without an exit only a push can, so a puzzle that starts solved must be solved anew.
    pub(super) fn is_finish(&self, player: Tile, covered: usize, pushed: bool) -> bool {
        covered == self.targets.len()
            && if self.has_exit { self.has(Piece::Exit, player) } else { pushed && covered > 0 }
    }
}

/// One full round of a sentry, a tile for each move. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Circuit(Vec<Tile>);

impl Circuit {
    /// A path that ends where it began is circled; any other is walked there and back.
    pub fn new(start: Tile, onward: &[Tile]) -> Self {
        let mut round = vec![start];
        if let Some((&end, between)) = onward.split_last() {
            round.extend(between);
            if end != start {
                round.push(end);
                round.extend(between.iter().rev());
            }
        }
        Self(round)
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// Where the sentry is after `moves` moves, and where it goes next.
    pub fn stride(&self, moves: u32) -> (Tile, Tile) {
        let now = moves as usize % self.0.len();
        (self.0[now], *self.0.get(now + 1).unwrap_or(&self.0[0]))
    }
}
