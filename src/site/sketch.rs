//! A site while it is being drawn, when it need not yet be playable.

mod lines;
mod patch;
mod settings;
mod sheet;
mod sokoban;

use std::sync::Arc;

use patch::Patch;
pub use sheet::{SheetChange, SiteSheet};

use super::map::LONGEST_SIDE;
use super::{Liquid, Piece, Tile};

/// The pieces on a map, and the sentries' paths. Copies share the rows that they have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// Each tile's pieces, bottom first. Floor is listed only where it is alone.
    rows: Vec<Arc<Vec<Vec<Piece>>>>,
    /// Each sentry's start, and then its waypoints.
    patrols: Vec<Vec<Tile>>,
}

/// A waypoint's place: whose path it is on, and how far along. The start is at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub sentry: usize,
    pub rank: usize,
}

/// What is drawn over what.
fn layer(piece: Piece) -> u8 {
    if piece.moves() { 2 } else { u8::from(!piece.is_terrain()) }
}

/// Whether a newly painted piece leaves an older one on its tile.
fn spares(new: Piece, old: Piece) -> bool {
    let fills = |piece: Piece| {
        piece.blocks()
            || matches!(piece, Piece::Floor | Piece::CrackedWall | Piece::Hatch | Piece::Panel)
    };
    let shuts_out = |lower: Piece, upper: Piece| match lower {
        Piece::Door(_) => upper == Piece::Player,
        Piece::Liquid(liquid) => {
            upper.block().is_some() || (liquid == Liquid::Lava && upper == Piece::Player)
        }
        _ => false,
    };
    !(fills(new)
        || fills(old)
        || layer(new) == layer(old)
        || shuts_out(new, old)
        || shuts_out(old, new))
}

impl Sketch {
    pub const LONGEST_SIDE: u16 = LONGEST_SIDE;

    pub fn width(&self) -> u16 {
        self.rows.first().map_or(0, |row| row.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| Tile { row, column }))
    }

    /// Bottom first, and without sentries.
    pub fn pieces_at(&self, tile: Tile) -> &[Piece] {
        let row = self.rows.get(usize::from(tile.row));
        row.and_then(|row| row.get(usize::from(tile.column))).map_or(&[], Vec::as_slice)
    }

    pub fn patrols(&self) -> &[Vec<Tile>] {
        &self.patrols
    }

    pub fn has_sentry(&self, tile: Tile) -> bool {
        self.patrols.iter().any(|path| path[0] == tile)
    }

    pub fn tiles_of(&self, piece: Piece) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |&tile| self.pieces_at(tile).contains(&piece))
    }

    fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Vec<Piece>)) {
        let row = self.rows.get_mut(usize::from(tile.row)).map(Arc::make_mut);
        if let Some(stack) = row.and_then(|row| row.get_mut(usize::from(tile.column))) {
            change(stack);
        }
    }

    /// Adds a piece to whatever is there, as a file's line does.
    fn lay(&mut self, piece: Piece, tile: Tile) {
        self.change(tile, |stack| {
            stack.retain(|&old| old != piece && old != Piece::Floor);
            if piece != Piece::Floor || stack.is_empty() {
                stack.push(piece);
            }
            stack.sort_by_key(|&piece| layer(piece));
        });
    }

    /// Puts a piece in the place of those that it cannot share the tile with.
    pub fn paint(&mut self, piece: Piece, tile: Tile) {
        if tile.column >= self.width() || tile.row >= self.height() {
            return;
        }
        if piece == Piece::Sentry {
            self.change(tile, |stack| stack.retain(|&old| !old.blocks() && !old.moves()));
            self.lay(Piece::Floor, tile);
            if !self.has_sentry(tile) {
                self.patrols.push(vec![tile]);
            }
            return;
        }
        if piece == Piece::Player {
            for old in self.tiles_of(piece).collect::<Vec<_>>() {
                self.change(old, |stack| stack.retain(|&other| other != piece));
                self.lay(Piece::Floor, old);
            }
        }
        if piece.blocks() || piece.moves() || piece == Piece::Floor {
            self.patrols.retain(|path| path[0] != tile);
        }
        self.change(tile, |stack| stack.retain(|&old| spares(piece, old)));
        self.lay(piece, tile);
    }

    /// Takes off the top piece, down to floor and then to nothing.
    pub fn erase(&mut self, tile: Tile) {
        if self.has_sentry(tile) {
            return self.patrols.retain(|path| path[0] != tile);
        }
        self.change(tile, |stack| {
            if stack.pop().is_some_and(|top| top != Piece::Floor) && stack.is_empty() {
                stack.push(Piece::Floor);
            }
        });
    }

    /// Gives the map a new size, and moves what is on it. What falls outside is lost.
    fn reframe(&mut self, width: u16, height: u16, across: i16, down: i16) {
        let old = std::mem::take(self);
        let row = Arc::new(vec![Vec::new(); width.clamp(1, LONGEST_SIDE).into()]);
        self.rows = vec![row; height.clamp(1, LONGEST_SIDE).into()];
        let moved = |tile: &Tile| {
            let column = tile.column.checked_add_signed(across).filter(|&it| it < width)?;
            Some(Tile::new(column, tile.row.checked_add_signed(down).filter(|&it| it < height)?))
        };
        for tile in old.tiles() {
            if let Some(to) = moved(&tile) {
                self.change(to, |stack| *stack = old.pieces_at(tile).to_vec());
            }
        }
        let paths = old.patrols.iter().map(|path| path.iter().map_while(moved).collect::<Vec<_>>());
        self.patrols = paths.filter(|path| !path.is_empty()).collect();
    }

    /// Its pieces but floor, its sentries and their waypoints.
    fn thing_count(&self) -> usize {
        let pieces = self.tiles().flat_map(|tile| self.pieces_at(tile));
        pieces.filter(|&&piece| piece != Piece::Floor).count()
            + self.patrols.iter().flatten().count()
    }

    /// Without the empty margins above, below and to the right, which Sokoban text cannot state.
    pub fn cropped(&self) -> Self {
        let used = || self.tiles().filter(|&tile| !self.pieces_at(tile).is_empty());
        let top = used().next().map_or(0, |tile| tile.row);
        let (width, bottom) =
            used().fold((1, top), |(width, _), it| (width.max(it.column + 1), it.row));
        let mut cropped = self.clone();
        cropped.reframe(width, bottom + 1 - top, 0, -(top as i16));
        cropped
    }

    /// Where paths cross, that of `sentry` comes first.
    pub fn waypoint_at(&self, tile: Tile, sentry: Option<usize>) -> Option<Waypoint> {
        sentry.into_iter().chain(0..self.patrols.len()).find_map(|sentry| {
            let rank = self.patrols.get(sentry)?.iter().rposition(|&it| it == tile)?;
            Some(Waypoint { sentry, rank })
        })
    }

    pub fn add_waypoint(&mut self, sentry: usize, tile: Tile) {
        self.reroute(sentry, |path| path.push(tile));
    }

    pub fn move_waypoint(&mut self, waypoint: Waypoint, to: Tile) {
        if waypoint.rank == 0 {
            self.lay(Piece::Floor, to);
        }
        self.reroute(waypoint.sentry, |path| {
            path.get_mut(waypoint.rank).into_iter().for_each(|tile| *tile = to);
        });
    }

    /// The path ends before it. Without its start, the sentry stays and stands still.
    pub fn cut_path(&mut self, waypoint: Waypoint) {
        self.reroute(waypoint.sentry, |path| path.truncate(waypoint.rank.max(1)));
    }

    /// Sentries go in straight lines, so a corner is added where one is needed, clear of walls.
    fn reroute(&mut self, sentry: usize, change: impl FnOnce(&mut Vec<Tile>)) {
        let Some(mut wanted) = self.patrols.get(sentry).cloned() else { return };
        change(&mut wanted);
        let mut path = vec![wanted[0]];
        for pair in wanted.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let obstacles = |&corner: &Tile| {
                let way = Self::walked(&[from, corner, to]);
                way.into_iter().filter(|&tile| !self.is_open(tile)).count()
            };
            let corners = [Tile::new(to.column, from.row), Tile::new(from.column, to.row)];
            path.extend(corners.into_iter().min_by_key(obstacles));
            path.push(to);
        }
        path.dedup();
        self.patrols[sentry] = path;
    }

    pub fn is_open(&self, tile: Tile) -> bool {
        let pieces = self.pieces_at(tile);
        !pieces.is_empty() && !pieces.iter().any(|piece| piece.blocks())
    }

    /// Every tile on the straight stretches of a path.
    pub fn walked(path: &[Tile]) -> Vec<Tile> {
        let between = |a: u16, b: u16| a.min(b)..=a.max(b);
        let stretch = |pair: &[Tile]| {
            let columns = between(pair[0].column, pair[1].column);
            between(pair[0].row, pair[1].row)
                .flat_map(move |row| columns.clone().map(move |column| Tile { row, column }))
        };
        let is_straight =
            |pair: &&[Tile]| pair[0].row == pair[1].row || pair[0].column == pair[1].column;
        path.windows(2).filter(is_straight).flat_map(stretch).collect()
    }

    /// A map just large enough for some pieces, and at least of the given size.
    fn of(pieces: &[(Piece, Tile)], patrols: Vec<Vec<Tile>>, size: (u16, u16)) -> Self {
        let tiles = pieces.iter().map(|(_, tile)| tile).chain(patrols.iter().flatten());
        let (width, height) = tiles.fold(size, |(width, height), tile| {
            (width.max(tile.column + 1), height.max(tile.row + 1))
        });
        let mut sketch = Self::default();
        sketch.reframe(width, height, 0, 0);
        pieces.iter().for_each(|&(piece, tile)| sketch.lay(piece, tile));
        Self { patrols, ..sketch }
    }

    /// The letter for a tile, and the pieces that it leaves unsaid.
    fn spell(&self, tile: Tile) -> (char, &[Piece]) {
        match self.pieces_at(tile) {
            [] => (' ', &[]),
            [Piece::Floor] if self.has_sentry(tile) => (Piece::Sentry.letter(), &[]),
            [Piece::Target, Piece::Player] => ('+', &[]),
            [Piece::Target, Piece::Stone] => (Piece::PlacedStone.letter(), &[]),
            [Piece::Target, Piece::Ice] => (Piece::PlacedIce.letter(), &[]),
            [bottom, above @ ..] => (bottom.letter(), above),
        }
    }
}
