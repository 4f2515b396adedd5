//! One visit to a site: steps, undo and restart.
//!
//! Sentries fly, so nothing stops them and their places follow from the number of moves alone.
//! Ending a step on a sentry's tile, or swapping places with one, restarts the site.

use std::sync::Arc;

use super::progress::{Change, Progress};
use super::step::{Move, Transition, transition};
use super::{Blocked, Colour, Direction, Loot, Piece, Site, Tile};

/// What came of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub pushed: bool,
    /// The pushed stone is now on a target.
    pub placed: bool,
    /// The top one, if several were taken from one tile.
    pub found: Option<Loot>,
    pub key: Option<Colour>,
    pub opened: Option<Colour>,
    /// The player met a sentry and the site has restarted; nothing else happened.
    pub caught: bool,
}

impl Step {
    fn note(&mut self, site: &Site, change: Change) {
        match change {
            Change::StoneMoved { to, .. } => {
                self.pushed = true;
                self.placed = site.has(Piece::Target, to);
            }
            Change::Cleared(tile) => {
                for &piece in site.fixtures_at(tile) {
                    match piece {
                        Piece::Pickup(loot) => self.found = Some(loot),
                        Piece::Key(colour) => self.key = Some(colour),
                        Piece::Door(colour) => self.opened = Some(colour),
                        _ => {}
                    }
                }
            }
        }
    }
}

/// A sentry as the player sees it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentry {
    pub tile: Tile,
    /// Where it will be after the player's next step.
    pub next: Tile,
}

/// A site in play: where the player is, what has changed, and the moves that can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    site: Arc<Site>,
    player: Tile,
    progress: Progress,
    /// The moves since the start or a restart, oldest first.
    trail: Vec<Move>,
}

impl Walk {
    pub fn new(site: Arc<Site>) -> Self {
        let player = site.start;
        let mut progress = Progress::new(&site);
        if let Some(change) = progress.clearing(&site, player) {
            progress.apply(&site, change);
        }
        Self { site, player, progress, trail: Vec::new() }
    }

    pub fn site(&self) -> &Arc<Site> {
        &self.site
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether [`Self::step`] would accept the step. Walking into a sentry is allowed.
    pub fn check(&self, direction: Direction) -> Result<(), Blocked> {
        self.foresee(direction).map(drop)
    }

    fn foresee(&self, direction: Direction) -> Result<Transition, Blocked> {
        if self.is_finished() {
            return Err(Blocked::Finished);
        }
        transition(&self.site, &self.progress, self.player, self.moves(), direction)
    }

    /// A blocked step changes nothing: the sentries wait too.
    pub fn step(&mut self, direction: Direction) -> Result<Step, Blocked> {
        match self.foresee(direction)? {
            Transition::Caught => {
                self.restart();
                Ok(Step { caught: true, ..Step::default() })
            }
            Transition::Moved(made) => Ok(self.make(made)),
        }
    }

    pub(super) fn make(&mut self, made: Move) -> Step {
        let mut step = Step::default();
        for &change in &made.changes {
            self.progress.apply(&self.site, change);
            step.note(&self.site, change);
        }
        self.player = made.to;
        self.trail.push(made);
        step
    }

    pub fn can_undo(&self) -> bool {
        !self.trail.is_empty()
    }

    /// Takes back the last step since the start or a restart, if there is one.
    pub fn undo(&mut self) {
        let Some(last) = self.trail.pop() else { return };
        for &change in last.changes.iter().rev() {
            self.progress.revert(&self.site, change);
        }
        self.player = last.from;
    }

    pub fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.site));
    }

    /// Never true before the first step.
    pub fn is_finished(&self) -> bool {
        self.trail.last().is_some_and(|last| last.finishes)
    }

    pub fn player(&self) -> Tile {
        self.player
    }

    /// In reading order.
    pub fn stones(&self) -> &[Tile] {
        &self.progress.stones
    }

    /// How many targets hold a stone.
    pub fn covered(&self) -> usize {
        self.progress.covered
    }

    pub fn has_exit(&self) -> bool {
        self.site.has_exit
    }

    /// Steps since the start or a restart, less those undone.
    pub fn moves(&self) -> u32 {
        u32::try_from(self.trail.len()).unwrap_or(u32::MAX)
    }

    pub fn keys(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.progress.has_key(colour)).collect()
    }

    /// How many pickups of a kind are held now.
    pub fn haul(&self, loot: Loot) -> u32 {
        let cleared = self.progress.cleared.iter();
        cleared.map(|&tile| u32::from(self.site.has(Piece::Pickup(loot), tile))).sum()
    }

    pub fn sentries(&self) -> Vec<Sentry> {
        let strides = self.site.circuits.iter().map(|circuit| circuit.stride(self.moves()));
        strides.map(|(tile, next)| Sentry { tile, next }).collect()
    }

    /// Whether the tile is on the path of any sentry.
    pub fn patrolled(&self, tile: Tile) -> bool {
        self.site.patrolled.binary_search(&tile).is_ok()
    }

    /// What is on a tile now, bottom to top; nothing if the file does not declare it.
    pub fn pieces_at(&self, tile: Tile) -> Vec<Piece> {
        let mut pieces = self.site.fixtures_at(tile).to_vec();
        if self.progress.is_cleared(tile) {
            pieces.retain(|piece| !piece.vanishes());
        }
        if self.progress.has_stone(tile) {
            let placed = pieces.contains(&Piece::Target);
            pieces.push(if placed { Piece::PlacedStone } else { Piece::Stone });
        }
        if self.player == tile {
            pieces.push(Piece::Player);
        }
        if self.site.circuits.iter().any(|circuit| circuit.stride(self.moves()).0 == tile) {
            pieces.push(Piece::Sentry);
        }
        pieces
    }

    /// The tile on a plain-text map: its top piece, `+` for the player on a target, or a space.
    pub fn letter_at(&self, tile: Tile) -> char {
        if self.player == tile && self.site.has(Piece::Target, tile) {
            return '+';
        }
        self.pieces_at(tile).last().map_or(' ', |piece| piece.letter())
    }
}
