//! Stones that can never get to a target, as far as a glance can tell.

use super::solver::live_tiles;
use super::{Block, Direction, Tile, Walk};

impl Walk {
    /// The stones and ice that are past use, if without them too few are left for the targets.
    pub fn stuck_stones(&self) -> Vec<Tile> {
        let site = self.site();
        if site.is_dark() {
            return Vec::new();
        }
        let live = live_tiles(site);
        let stones = [Block::Stone, Block::Ice].into_iter().flat_map(|block| self.blocks(block));
        let is_stuck = |&&tile: &&Tile| {
            site.targets().binary_search(&tile).is_err()
                && (site.index(tile).is_some_and(|index| !live[index])
                    || self.is_wedged(tile, &mut Vec::new()))
        };
        let stuck: Vec<Tile> = stones.clone().filter(is_stuck).copied().collect();
        if stones.count() - stuck.len() < site.targets().len() { stuck } else { Vec::new() }
    }

    /// Whether a block has a wall or a wedged block beside it both ways. Those in `chain` are
    /// taken to be wedged, as they wait on this one.
    fn is_wedged(&self, block: Tile, chain: &mut Vec<Tile>) -> bool {
        const LONGEST_CHAIN: usize = 6;
        chain.push(block);
        let is_wedged = chain.len() <= LONGEST_CHAIN
            && [Direction::Up, Direction::Left].into_iter().all(|way| {
                [way, way.opposite()].map(|way| block.towards(way)).into_iter().any(|side| {
                    !self.site().is_open(side)
                        || chain.contains(&side)
                        || (self.progress().block_at(side).is_some() && self.is_wedged(side, chain))
                })
            });
        chain.pop();
        is_wedged
    }
}
