//! Reads the Sokoban community's text format: many maps to a file, with prose between them.

use super::map::LONGEST_SIDE;
use super::plan::Plan;
use super::xsb_notes::{Notes, comment_length, titles};
use super::xsb_row::Row;
use super::{Direction, Piece, Site, Tile};
use crate::text::Problem;

const MOST_LEVELS: usize = 20_000;
/// Run lengths and ragged rows let a few bytes stand for a vast map, so size alone is no guard.
const MOST_TILES: usize = 5_000_000;
const SIDE: usize = LONGEST_SIDE as usize;

/// A map that was read, or what is wrong with it.
pub(super) type Level = Result<Site, Problem>;

pub(super) fn read(text: &str, warnings: &mut Vec<Problem>) -> Result<Vec<Level>, Problem> {
    let mut collection = Collection::default();
    let mut lines = (1..).zip(text.lines());
    while let Some((number, line)) = lines.next() {
        let following = || lines.clone().map(|(_, line)| line);
        match Row::parse(line).filter(|row| collection.block.admits(row, following())) {
            Some(row) => collection.block.push(number, row),
            None => {
                collection.end_block(warnings)?;
                collection.latest_notes.take(line);
                let comment = comment_length(line, following());
                lines.by_ref().take(comment).for_each(drop);
            }
        }
    }
    collection.end_block(warnings)?;
    Ok(collection.into_levels())
}

/// A file of maps as far as it has been read.
#[derive(Default)]
struct Collection<'a> {
    levels: Levels,
    /// The notes before each level.
    notes: Vec<Notes<'a>>,
    latest_notes: Notes<'a>,
    block: Block<'a>,
}

impl Collection<'_> {
    fn end_block(&mut self, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        let mut block = std::mem::take(&mut self.block);
        while block.rows.pop_if(|(_, row)| !row.has_wall_or_mover()).is_some() {}
        let Some(&(line, _)) = block.rows.first().filter(|_| block.is_level()) else {
            return Ok(());
        };
        self.levels.add(line, &block, warnings)?;
        self.notes.push(std::mem::take(&mut self.latest_notes));
        Ok(())
    }

    fn into_levels(mut self) -> Vec<Level> {
        self.notes.push(self.latest_notes);
        let titled = self.levels.read.into_iter().zip(titles(&self.notes));
        titled.map(|(level, title)| level.map(|site| Site { title, ..site })).collect()
    }
}

/// The levels of a file so far, held to the limits.
#[derive(Default)]
pub(super) struct Levels {
    pub read: Vec<Level>,
    tiles: usize,
}

impl Levels {
    /// Adds a level whose rows, each with its line number, are already known to be rows.
    pub fn add_rows(
        &mut self,
        line: usize,
        rows: &[(usize, String)],
        warnings: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let rows = rows.iter().take(SIDE + 1).map(|(line, text)| (*line, Row::certain(text)));
        self.add(line, &Block { rows: rows.collect(), ..Block::default() }, warnings)
    }

    fn add(
        &mut self,
        line: usize,
        block: &Block<'_>,
        warnings: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let too_many = |limit, things| {
            Problem::at(line, format!("the file has more than the limit of {limit} {things}"))
                .suggest("Split it into several files.")
        };
        if self.read.len() == MOST_LEVELS {
            return Err(too_many(MOST_LEVELS, "levels"));
        }
        let grid = Grid::expand(block, &mut self.tiles);
        if self.tiles > MOST_TILES {
            return Err(too_many(MOST_TILES, "tiles"));
        }
        self.read.push(grid.and_then(|grid| grid.plan(line)?.build(warnings)));
        Ok(())
    }
}

/// Lines in a row that read as map rows: a level, or else a banner.
#[derive(Default)]
struct Block<'a> {
    /// With their line numbers. One row past the limit is enough to refuse the level.
    rows: Vec<(usize, Row<'a>)>,
    has_wall: bool,
    has_player: bool,
    has_loose_stone: bool,
    has_target: bool,
}

impl<'a> Block<'a> {
    fn admits<'b>(&self, row: &Row<'_>, following: impl Iterator<Item = &'b str>) -> bool {
        if self.rows.is_empty() {
            row.has_wall_or_mover() && row.stray.is_none()
        } else {
            !(self.has_player && row.is_rule()) || is_rest_of_level(row, following)
        }
    }

    fn push(&mut self, line: usize, row: Row<'a>) {
        self.has_wall |= row.has_wall();
        self.has_player |= row.has_player();
        self.has_loose_stone |= row.has_loose_stone();
        self.has_target |= row.has_target();
        if self.rows.len() < SIDE || (self.rows.len() == SIDE && row.has_wall_or_mover()) {
            self.rows.push((line, row));
        }
    }

    fn is_level(&self) -> bool {
        if self.has_wall {
            self.has_player || self.has_loose_stone || (self.has_target && self.rows.len() >= 3)
        } else {
            self.has_player && self.has_loose_stone
        }
    }
}

/// Whether a row of bare floor lies within a level, rather than ruling it off from what follows.
fn is_rest_of_level<'a>(rule: &Row<'_>, following: impl Iterator<Item = &'a str>) -> bool {
    const MOST_EMPTY_ROWS: usize = 8;
    let mut rows = following.map_while(Row::parse).peekable();
    (0..MOST_EMPTY_ROWS).for_each(|_| drop(rows.next_if(Row::is_rule)));
    let mut rest = Block::default();
    rows.take_while(|row| !row.is_rule()).take(SIDE).for_each(|row| rest.push(0, row));
    let is_more_than_a_banner = rule.is_lone_floor() || rest.has_loose_stone || rest.has_target;
    rule.is_floor() && rest.has_wall && !rest.has_player && is_more_than_a_banner
}

/// A map spelled out: each row's line number and tiles, with no floor at the end.
struct Grid(Vec<(usize, Vec<u8>)>);

impl Grid {
    /// Adds the tiles it handles to `spent`, even for a map that it refuses.
    fn expand(block: &Block<'_>, spent: &mut usize) -> Result<Self, Problem> {
        let mut rows = Vec::new();
        let spent_before = *spent;
        let mut width = 0;
        for &(line, ref row) in &block.rows {
            if let Some(stray) = row.stray {
                return Err(Problem::at(line, format!("{stray:?} is not a Sokoban tile"))
                    .suggest("Use # @ + $ * . and, for floor, a space, - or _."));
            }
            let too_large = || {
                Problem::at(line, format!("the map is past the limit of {SIDE} by {SIDE} tiles"))
            };
            let mut tiles = Vec::new();
            let expanded = row.expand(&mut tiles);
            *spent += tiles.len();
            expanded.ok_or_else(too_large)?;
            for tiles in tiles.strip_suffix(b"|").unwrap_or(&tiles).split(|&tile| tile == b'|') {
                let tiles = tiles.trim_ascii_end();
                width = width.max(tiles.len());
                if width > SIDE || rows.len() == SIDE {
                    return Err(too_large());
                }
                rows.push((line, tiles.to_vec()));
            }
        }
        *spent = (*spent).max(spent_before + width * rows.len());
        Ok(Self(rows))
    }

    fn plan(mut self, first_line: usize) -> Result<Plan, Problem> {
        mark_inner_floor(&mut self.0);
        let mut plan = Plan::new(first_line);
        for (row, (line, tiles)) in (0..).zip(&self.0) {
            for (column, tile) in (0..).zip(tiles) {
                let pieces: &[Piece] = match tile {
                    b'#' => &[Piece::Wall],
                    b'-' => &[Piece::Floor],
                    b'.' => &[Piece::Target],
                    b'$' => &[Piece::Stone],
                    b'*' => &[Piece::Target, Piece::Stone],
                    b'@' => &[Piece::Player],
                    b'+' => &[Piece::Target, Piece::Player],
                    _ => &[],
                };
                for &piece in pieces {
                    plan.place(piece, Tile { column, row }, *line)?;
                }
            }
        }
        Ok(plan)
    }
}

/// Turns to `-` the spaces that the player could get to, leaving the rest undeclared.
/// A row's indent stays outside even where a gap in the wall leads to it.
pub(super) fn mark_inner_floor(rows: &mut [(usize, Vec<u8>)]) {
    let mut unvisited: Vec<Vec<bool>> = Vec::new();
    let mut pending = Vec::new();
    for (row, (_, tiles)) in (0..).zip(&*rows) {
        let indent = tiles.len() - tiles.trim_ascii_start().len();
        let is_inside = |(column, &tile): (usize, &u8)| column >= indent && !b"#=%".contains(&tile);
        unvisited.push(tiles.iter().enumerate().map(is_inside).collect());
        let player = tiles.iter().position(|tile| matches!(tile, b'@' | b'+'));
        pending.extend(player.map(|column| Tile::new(column as u16, row)));
    }
    while let Some(tile) = pending.pop() {
        let row = usize::from(tile.row);
        let column = usize::from(tile.column);
        if unvisited.get_mut(row).and_then(|row| row.get_mut(column)).is_some_and(std::mem::take) {
            let letter = &mut rows[row].1[column];
            if *letter == b' ' {
                *letter = b'-';
            }
            pending.extend(Direction::ALL.map(|direction| tile.towards(direction)));
        }
    }
}
