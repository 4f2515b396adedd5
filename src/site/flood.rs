//! Water and lava, and how they rise over low ground.

use std::collections::VecDeque;

use super::progress::Progress;
use super::{Direction, Piece, Site, Tile};

/// What a block sinks in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Liquid {
    Lava,
    Water,
}

/// What drives water and lava over the low ground beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rise {
    /// One tile further every so many moves, for good.
    Every(u16),
    /// One tile further every so many moves, then back at the same pace, over and over.
    Tide(u16),
    /// All at once, while the switches are held.
    Switch,
}

/// The low ground that water or lava can get to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Basin {
    /// Each tile with what floods it and how many tiles away that starts. Sorted.
    tiles: Vec<(Tile, Liquid, u32)>,
    farthest: u32,
}

impl Basin {
    /// Low ground falls to the nearest source, and to lava on a tie.
    pub fn of(site: &Site) -> Self {
        let mut tiles = Vec::new();
        if !site.fixtures.contains(&Piece::LowGround) {
            return Self::default();
        }
        let mut is_taken = vec![false; site.area()];
        let mut pending = VecDeque::new();
        for liquid in [Liquid::Lava, Liquid::Water] {
            let sources = site.tiles().filter(|&tile| site.has(Piece::Liquid(liquid), tile));
            pending.extend(sources.map(|tile| (tile, liquid, 0)));
        }
        while let Some((from, liquid, distance)) = pending.pop_front() {
            for tile in Direction::ALL.map(|direction| from.towards(direction)) {
                if let Some(index) = site.index(tile)
                    && site.has(Piece::LowGround, tile)
                    && !std::mem::replace(&mut is_taken[index], true)
                {
                    tiles.push((tile, liquid, distance + 1));
                    pending.push_back((tile, liquid, distance + 1));
                }
            }
        }
        let farthest = tiles.last().map_or(0, |&(.., distance)| distance);
        tiles.sort_by_key(|&(tile, ..)| tile);
        Self { tiles, farthest }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }
}

impl Site {
    /// The water or lava on a tile after `moves` moves.
    pub(super) fn liquid_at(&self, progress: &Progress, tile: Tile, moves: u32) -> Option<Liquid> {
        let standing = self.fixtures_at(tile).iter().find_map(|&piece| match piece {
            Piece::Liquid(liquid) => Some(liquid),
            _ => None,
        });
        let risen = || {
            let tiles = &self.basin.tiles;
            let place = tiles.binary_search_by_key(&tile, |&(tile, ..)| tile).ok()?;
            let (_, liquid, distance) = tiles[place];
            (distance <= self.flood_reach(progress, moves)).then_some(liquid)
        };
        standing.or_else(risen).filter(|_| !progress.is_levelled(tile))
    }

    fn flood_reach(&self, progress: &Progress, moves: u32) -> u32 {
        let farthest = self.basin.farthest;
        match self.rise {
            Some(Rise::Every(pace)) => moves / u32::from(pace),
            Some(Rise::Tide(pace)) => {
                farthest - (moves / u32::from(pace) % (2 * farthest)).abs_diff(farthest)
            }
            Some(Rise::Switch) if progress.holds_switches(self) => farthest,
            Some(Rise::Switch) | None => 0,
        }
    }

    /// The moves until the flood has settled, and those after which it then repeats itself.
    pub(super) fn flood_rhythm(&self) -> (u32, u32) {
        let farthest = self.basin.farthest;
        match self.rise {
            Some(Rise::Every(pace)) => (farthest * u32::from(pace), 1),
            Some(Rise::Tide(pace)) => (0, (2 * farthest * u32::from(pace)).max(1)),
            Some(Rise::Switch) | None => (0, 1),
        }
    }
}
