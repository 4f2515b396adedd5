//! One visit to a site: steps, undo and restart.
//!
//! Sentries fly, so nothing stops them and their places follow from the number of moves alone.
//! Ending a step on a sentry's tile, or swapping places with one, restarts the site.

use std::sync::Arc;

use super::layout::{Move, Progress};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentry {
    pub tile: Tile,
    /// Where it will be after the player's next step.
    pub next: Tile,
}

/// Just enough of a step to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Footprint {
    direction: Direction,
    pushed: bool,
    cleared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    site: Arc<Site>,
    player: Tile,
    layout: Progress,
    trail: Vec<Footprint>,
}

impl Walk {
    pub fn new(site: Arc<Site>) -> Self {
        let player = site.start;
        let layout = Progress::new(&site);
        let mut walk = Self { site, player, layout, trail: Vec::new() };
        walk.collect();
        walk
    }

    pub fn site(&self) -> &Arc<Site> {
        &self.site
    }

    pub(super) fn layout(&self) -> &Progress {
        &self.layout
    }

    /// Whether [`Self::step`] would accept the step. Walking into a sentry is allowed.
    pub fn check(&self, direction: Direction) -> Result<(), Blocked> {
        self.judge(direction).map(drop)
    }

    fn judge(&self, direction: Direction) -> Result<Move, Blocked> {
        if self.is_finished() {
            return Err(Blocked::Finished);
        }
        self.layout.judge(&self.site, self.player, direction)
    }

    /// A blocked step changes nothing: the sentries wait too.
    pub fn step(&mut self, direction: Direction) -> Result<Step, Blocked> {
        let Move { to, stone_to } = self.judge(direction)?;
        if self.site.meets_sentry(self.player, to, self.moves()) {
            self.restart();
            return Ok(Step { caught: true, ..Step::default() });
        }
        let mut step = Step::default();
        if let Some(stone_to) = stone_to {
            self.layout.shift_stone(&self.site, to, stone_to);
            step.pushed = true;
            step.placed = self.site.has(Piece::Target, stone_to);
        }
        self.player = to;
        let cleared = self.collect();
        for &piece in self.site.fixtures_at(to).iter().filter(|_| cleared) {
            match piece {
                Piece::Pickup(loot) => step.found = Some(loot),
                Piece::Key(colour) => step.key = Some(colour),
                Piece::Door(colour) => step.opened = Some(colour),
                _ => {}
            }
        }
        self.trail.push(Footprint { direction, pushed: step.pushed, cleared });
        Ok(step)
    }

    /// Clears the player's tile, and says whether there was anything to clear.
    fn collect(&mut self) -> bool {
        let is_new = self.site.fixtures_at(self.player).iter().any(|piece| piece.vanishes())
            && !self.layout.is_cleared(self.player);
        if is_new {
            self.layout.clear(&self.site, self.player);
        }
        is_new
    }

    pub fn can_undo(&self) -> bool {
        !self.trail.is_empty()
    }

    /// Takes back the last step since the start or a restart, if there is one.
    pub fn undo(&mut self) {
        let Some(Footprint { direction, pushed, cleared }) = self.trail.pop() else { return };
        if cleared {
            self.layout.restore(&self.site, self.player);
        }
        if pushed {
            self.layout.shift_stone(&self.site, self.player.towards(direction), self.player);
        }
        self.player = self.player.towards(direction.opposite());
    }

    pub fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.site));
    }

    /// Never true before the first step.
    pub fn is_finished(&self) -> bool {
        let last = self.trail.last();
        last.is_some_and(|last| self.site.is_finish(self.player, self.covered(), last.pushed))
    }

    pub fn player(&self) -> Tile {
        self.player
    }

    /// In reading order.
    pub fn stones(&self) -> &[Tile] {
        &self.layout.stones
    }

    /// How many targets hold a stone.
    pub fn covered(&self) -> usize {
        self.layout.covered
    }

    pub fn has_exit(&self) -> bool {
        self.site.has_exit
    }

    /// Steps since the start or a restart, less those undone.
    pub fn moves(&self) -> u32 {
        u32::try_from(self.trail.len()).unwrap_or(u32::MAX)
    }

    pub fn keys(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.layout.has_key(colour)).collect()
    }

    /// How many pickups of a kind are held now.
    pub fn haul(&self, loot: Loot) -> u32 {
        let cleared = self.layout.cleared.iter();
        cleared.map(|&tile| u32::from(self.site.has(Piece::Pickup(loot), tile))).sum()
    }

    pub fn sentries(&self) -> Vec<Sentry> {
        let strides = self.site.routes.iter().map(|route| route.stride(self.moves()));
        strides.map(|(tile, next)| Sentry { tile, next }).collect()
    }

    /// Whether the tile is on the path of any sentry.
    pub fn patrolled(&self, tile: Tile) -> bool {
        self.site.patrolled.binary_search(&tile).is_ok()
    }

    /// What is on a tile now, bottom to top; nothing if the file does not declare it.
    pub fn pieces_at(&self, tile: Tile) -> Vec<Piece> {
        let mut pieces = self.site.fixtures_at(tile).to_vec();
        if self.layout.is_cleared(tile) {
            pieces.retain(|piece| !piece.vanishes());
        }
        if self.layout.has_stone(tile) {
            let placed = pieces.contains(&Piece::Target);
            pieces.push(if placed { Piece::PlacedStone } else { Piece::Stone });
        }
        if self.player == tile {
            pieces.push(Piece::Player);
        }
        if self.site.routes.iter().any(|route| route.stride(self.moves()).0 == tile) {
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
