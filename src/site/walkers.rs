//! Those who walk a site after each of the player's moves. Touching one restarts the site.

use std::cmp::Ordering;

use super::progress::Change;
use super::step::{Mishap, Turn};
use super::{Direction, Tile};

/// How a walker chooses its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gait {
    /// Up and down, up first.
    Skeleton,
    /// Left and right, left first, pushing blocks.
    Rogue,
    /// Towards the player, along the longer axis.
    Mage,
}

/// A skeleton, rogue or mage where it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walker {
    pub gait: Gait,
    pub tile: Tile,
    /// A mage's never changes.
    pub heading: Direction,
}

impl Walker {
    pub(super) fn new(gait: Gait, tile: Tile) -> Self {
        let heading = match gait {
            Gait::Skeleton | Gait::Mage => Direction::Up,
            Gait::Rogue => Direction::Left,
        };
        Self { gait, tile, heading }
    }
}

impl Turn<'_> {
    /// Each takes its step in reading order of their starts. Turning round takes a move.
    pub(super) fn move_walkers(&mut self) -> Result<(), Mishap> {
        for index in 0..self.progress.walkers.len() {
            let from = self.progress.walkers[index];
            let direction = match from.gait {
                Gait::Skeleton | Gait::Rogue => from.heading,
                Gait::Mage => longer_axis(from.tile, self.player),
            };
            let ahead = from.tile.towards(direction);
            let is_dry = self.liquid_at(ahead).is_none();
            if is_dry && ahead == self.player {
                return Err(Mishap::Walker(from.gait));
            }
            let has_way = is_dry
                && match self.progress.block_at(ahead) {
                    Some(block) => {
                        from.gait == Gait::Rogue && self.push(block, ahead, direction).is_ok()
                    }
                    None => self.check_room(ahead).is_ok(),
                };
            let to = match (has_way, from.gait) {
                (true, _) => Walker { tile: ahead, ..from },
                (false, Gait::Mage) => continue,
                (false, Gait::Skeleton | Gait::Rogue) => {
                    Walker { heading: direction.opposite(), ..from }
                }
            };
            self.change(Change::WalkerMoved { index, from, to });
        }
        Ok(())
    }
}

/// Up or down on a tie.
fn longer_axis(from: Tile, to: Tile) -> Direction {
    match from.column.abs_diff(to.column).cmp(&from.row.abs_diff(to.row)) {
        Ordering::Greater if to.column < from.column => Direction::Left,
        Ordering::Greater => Direction::Right,
        Ordering::Less | Ordering::Equal if to.row < from.row => Direction::Up,
        Ordering::Less | Ordering::Equal => Direction::Down,
    }
}
