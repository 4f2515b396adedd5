//! A site as JSON.

use serde::Serialize;

use crate::site::{Block, Duty, Piece, Tile, Walk};

/// A column and a row, in that order.
type Pair = [u16; 2];

/// The site that the captain walks. Its pairs are `[column, row]`. In the dark, each field holds
/// only what has been seen.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SiteJson {
    width: u16,
    height: u16,
    player: Pair,
    stones: Vec<Pair>,
    targets: Vec<Pair>,
    moves: u32,
    sentries: Vec<Pair>,
    /// The colours of the keys that the captain holds.
    keys: Vec<&'static str>,
    /// The map, in the letters of `docs/sites.md`.
    rows: Vec<String>,
    /// Blocks of ice.
    ice: Vec<Pair>,
    charges: Vec<Pair>,
    walkers: Vec<WalkerJson>,
    /// The tiles that flood next.
    rising: Vec<Pair>,
    /// The moves that the captain can still make under water.
    breath: Option<u16>,
    /// How many tiles the lamp lights, in a dark site.
    lamp: Option<u16>,
    /// The hits that the suit can still take.
    suit: Option<u16>,
    /// How many more times `stun` works.
    cells: Option<u16>,
    guards: Vec<GuardJson>,
    /// The tiles that a guard will strike next.
    threats: Vec<Pair>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WalkerJson {
    kind: &'static str,
    at: Pair,
    heading: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GuardJson {
    kind: Duty,
    at: Pair,
    /// How many more moves it stays stunned.
    stunned: u8,
}

fn pair(tile: Tile) -> Pair {
    [tile.column, tile.row]
}

impl SiteJson {
    pub fn of(walk: &Walk) -> Self {
        let site = walk.site();
        let row = |row| (0..site.width).map(|at| walk.letter_at(Tile::new(at, row))).collect();
        let seen = |tiles: &[Tile]| {
            tiles.iter().copied().filter(|&tile| walk.has_seen(tile)).map(pair).collect()
        };
        let walkers = walk.walkers().iter().filter(|it| walk.sees(it.tile)).map(|it| WalkerJson {
            kind: Piece::Walker(it.gait).sprite(),
            at: pair(it.tile),
            heading: it.heading.name(),
        });
        Self {
            width: site.width,
            height: site.height,
            player: pair(walk.player()),
            stones: seen(walk.stones()),
            targets: seen(site.targets()),
            moves: walk.moves(),
            sentries: walk.sentries().iter().map(|sentry| pair(sentry.tile)).collect(),
            keys: walk.keys().into_iter().map(|colour| colour.name()).collect(),
            rows: (0..site.height).map(row).collect(),
            ice: seen(walk.blocks(Block::Ice)),
            charges: seen(walk.blocks(Block::Charge)),
            walkers: walkers.collect(),
            rising: site.tiles().filter(|&tile| walk.rising_at(tile).is_some()).map(pair).collect(),
            breath: walk.breath().map(|(left, _)| left),
            lamp: site.lamp(),
            suit: walk.gear().map(|gear| gear.suit),
            cells: walk.gear().map(|gear| gear.cells),
            guards: (walk.guards().iter())
                .map(|it| GuardJson { kind: it.duty, at: pair(it.tile), stunned: it.stunned })
                .collect(),
            threats: seen(&walk.threats()),
        }
    }
}
