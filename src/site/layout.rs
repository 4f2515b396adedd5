//! The rule of one step, shared by the walk and the solver.
//!
//! The player steps onto any declared tile that holds nothing solid, pushing a stone there one tile
//! on if that tile is free. A key is kept and opens every door of its colour. A door opens when the
//! player walks into it, and until then stops stones. Stones slide over keys, pickups and exits.

use std::fmt;

use super::{Colour, Direction, Piece, Site, Tile};

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// A wall, pillar or crystal.
    Solid(Piece),
    /// A tile that the file does not declare.
    Edge,
    Locked(Colour),
    StoneStuck,
    TwoStones,
    StoneAtDoor(Colour),
    Finished,
}

impl fmt::Display for Blocked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solid(piece) if piece.is_wall() => out.write_str("A wall is in the way."),
            Self::Solid(piece) => write!(out, "A {} is in the way.", piece.sprite()),
            Self::Edge => out.write_str("There is no floor that way."),
            Self::Locked(colour) => write!(out, "The {0} door needs the {0} key.", colour.name()),
            Self::StoneStuck => out.write_str("The stone has no room to move that way."),
            Self::TwoStones => out.write_str("Only one stone can be pushed at a time."),
            Self::StoneAtDoor(colour) => {
                write!(out, "The closed {} door stops the stone.", colour.name())
            }
            Self::Finished => out.write_str("This site is finished."),
        }
    }
}

impl std::error::Error for Blocked {}

/// A step that the rules allow.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub to: Tile,
    /// Where the stone that stood on `to` ends up.
    pub stone_to: Option<Tile>,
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

    pub fn judge(&self, site: &Site, from: Tile, direction: Direction) -> Result<Move, Blocked> {
        let to = from.towards(direction);
        let fixtures = site.fixtures_at(to);
        if fixtures.is_empty() {
            return Err(Blocked::Edge);
        }
        for &piece in fixtures.iter().rev() {
            match piece {
                Piece::Door(colour) if !self.has_key(colour) => {
                    return Err(Blocked::Locked(colour));
                }
                _ if piece.blocks() => return Err(Blocked::Solid(piece)),
                _ => {}
            }
        }
        if !self.has_stone(to) {
            return Ok(Move { to, stone_to: None });
        }
        let beyond = to.towards(direction);
        if !site.is_open(beyond) {
            return Err(Blocked::StoneStuck);
        }
        if self.has_stone(beyond) {
            return Err(Blocked::TwoStones);
        }
        for &piece in site.fixtures_at(beyond) {
            if let Piece::Door(colour) = piece
                && !self.is_cleared(beyond)
            {
                return Err(Blocked::StoneAtDoor(colour));
            }
        }
        Ok(Move { to, stone_to: Some(beyond) })
    }

    /// How many targets would be covered if the stone on `from` stood on `to`.
    pub fn covered_after(&self, site: &Site, from: Tile, to: Tile) -> usize {
        let on_target = |tile| usize::from(site.has(Piece::Target, tile));
        self.covered + on_target(to) - on_target(from)
    }

    pub fn shift_stone(&mut self, site: &Site, from: Tile, to: Tile) {
        self.covered = self.covered_after(site, from, to);
        remove(&mut self.stones, from);
        insert(&mut self.stones, to);
    }

    /// Takes the keys and pickups of a tile and opens its door.
    pub fn clear(&mut self, site: &Site, tile: Tile) {
        insert(&mut self.cleared, tile);
        keys_at(site, tile).for_each(|colour| self.keys[colour as usize] += 1);
    }

    /// The inverse of [`Self::clear`].
    pub fn restore(&mut self, site: &Site, tile: Tile) {
        remove(&mut self.cleared, tile);
        keys_at(site, tile).for_each(|colour| self.keys[colour as usize] -= 1);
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
