//! What a push does to a block, and how ice and currents take things further.

use super::progress::Change;
use super::step::{Blocked, Turn};
use super::{Block, Direction, Piece, Site, Tile};

/// One unbroken slide or ride on currents.
#[derive(Default)]
pub(super) struct Drift {
    currents_passed: std::collections::BTreeSet<Tile>,
}

impl Drift {
    /// The way on from `tile` for something that came in with `momentum`. Currents may run in a
    /// circle, so none carries the same thing twice in one move.
    pub fn onward(
        &mut self,
        site: &Site,
        tile: Tile,
        momentum: Option<Direction>,
        slides_anywhere: bool,
    ) -> Option<Direction> {
        match site.current_at(tile) {
            Some(flow) => self.currents_passed.insert(tile).then_some(flow),
            None => momentum.filter(|_| slides_anywhere || site.has(Piece::IceFloor, tile)),
        }
    }
}

impl Turn<'_> {
    /// Moves the block on `from` as far as it goes. A push that is refused changes nothing.
    pub(super) fn push(
        &mut self,
        block: Block,
        from: Tile,
        direction: Direction,
    ) -> Result<(), Blocked> {
        let mut drift = Drift::default();
        let mut at = from;
        let mut heading = Some(direction);
        while let Some(direction) = heading {
            let next = at.towards(direction);
            if block == Block::Charge && self.progress.has_cracked_wall(self.site, next) {
                self.change(Change::Spent { block, from, levels: next });
                return Ok(());
            }
            match self.check_room(next) {
                Err(why) if at == from => return Err(why),
                Err(_) => break,
                Ok(()) => at = next,
            }
            if self.liquid_at(at).is_some() {
                self.change(Change::Spent { block, from, levels: at });
                return Ok(());
            }
            heading = drift.onward(self.site, at, heading, block == Block::Ice);
        }
        self.change(Change::BlockMoved { block, from, to: at });
        Ok(())
    }

    /// Whether a block or a walker may come onto a tile. The reasons are worded for a push.
    pub(super) fn check_room(&self, tile: Tile) -> Result<(), Blocked> {
        let progress = &*self.progress;
        if !self.site.is_open(tile)
            || progress.has_cracked_wall(self.site, tile)
            || progress.walker_at(tile).is_some()
            || progress.boarding.guard_at(tile).is_some()
            || tile == self.player
        {
            return Err(Blocked::StoneStuck);
        }
        if progress.block_at(tile).is_some() {
            return Err(Blocked::TwoStones);
        }
        for &piece in self.site.fixtures_at(tile) {
            match piece {
                Piece::Door(colour) if !progress.is_cleared(tile) => {
                    return Err(Blocked::StoneAtDoor(colour));
                }
                Piece::Hatch => return Err(Blocked::StoneStuck),
                Piece::Panel if !progress.is_cleared(tile) => return Err(Blocked::StoneStuck),
                Piece::Gate if !progress.is_gate_open(self.site, tile) => {
                    return Err(Blocked::GateShut);
                }
                _ => {}
            }
        }
        Ok(())
    }
}
