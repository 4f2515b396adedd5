//! The rule of one step, shared by the walk and the solver.
//!
//! The player steps onto any declared tile that holds nothing solid, pushing a stone there one tile
//! on if that tile is free. A key is kept and opens every door of its colour. A door opens when the
//! player walks into it, and until then stops stones. Stones slide over keys, pickups and exits.

use std::fmt;

use super::progress::{Change, Progress};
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

/// What a step that is not blocked leads to.
pub(super) enum Transition {
    /// The player meets a sentry, and the site restarts.
    Caught,
    Moved(Move),
}

/// All that one step does, which is enough both to make it and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub from: Tile,
    pub to: Tile,
    /// In the order in which they happen.
    pub changes: Vec<Change>,
    pub finishes: bool,
}

/// The step of a player who stands on `from` after `moves` steps. It changes nothing itself.
pub(super) fn transition(
    site: &Site,
    progress: &Progress,
    from: Tile,
    moves: u32,
    direction: Direction,
) -> Result<Transition, Blocked> {
    let to = from.towards(direction);
    check_entry(site, progress, to)?;
    let stone_to =
        progress.has_stone(to).then(|| push(site, progress, to, direction)).transpose()?;
    if site.meets_sentry(from, to, moves) {
        return Ok(Transition::Caught);
    }
    let mut changes = Vec::new();
    let mut covered = progress.covered;
    if let Some(stone_to) = stone_to {
        changes.push(Change::StoneMoved { from: to, to: stone_to });
        covered = progress.covered_after(site, to, stone_to);
    }
    changes.extend(progress.clearing(site, to));
    let finishes = site.is_finish(to, covered, stone_to.is_some());
    Ok(Transition::Moved(Move { from, to, changes, finishes }))
}

/// Whether the player may enter a tile, stones aside.
fn check_entry(site: &Site, progress: &Progress, tile: Tile) -> Result<(), Blocked> {
    let fixtures = site.fixtures_at(tile);
    if fixtures.is_empty() {
        return Err(Blocked::Edge);
    }
    for &piece in fixtures.iter().rev() {
        match piece {
            Piece::Door(colour) if !progress.has_key(colour) => {
                return Err(Blocked::Locked(colour));
            }
            _ if piece.blocks() => return Err(Blocked::Solid(piece)),
            _ => {}
        }
    }
    Ok(())
}

/// Where a pushed stone comes to rest.
fn push(
    site: &Site,
    progress: &Progress,
    stone: Tile,
    direction: Direction,
) -> Result<Tile, Blocked> {
    let beyond = stone.towards(direction);
    if !site.is_open(beyond) {
        return Err(Blocked::StoneStuck);
    }
    if progress.has_stone(beyond) {
        return Err(Blocked::TwoStones);
    }
    for &piece in site.fixtures_at(beyond) {
        if let Piece::Door(colour) = piece
            && !progress.is_cleared(beyond)
        {
            return Err(Blocked::StoneAtDoor(colour));
        }
    }
    Ok(beyond)
}
