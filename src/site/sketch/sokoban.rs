//! One level of a Sokoban collection as a sketch, and back among the others.

use std::ops::Range;

use super::Sketch;
use super::lines::sketch_of;
use crate::site::map::LONGEST_SIDE;
use crate::site::slc::{self, StatedSize};
use crate::site::xsb::{self, mark_inner_floor};
use crate::site::xsb_row::Row;
use crate::site::{Piece, Tile};
use crate::text::Splice;

/// All that the format has letters for.
pub(super) const PIECES: [Piece; 5] =
    [Piece::Wall, Piece::Floor, Piece::Stone, Piece::Target, Piece::Player];

/// Where a collection has one level.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Place {
    /// The bytes of each line or `<L>` element, and the rows that it spells.
    parts: Vec<(Range<usize>, Vec<String>)>,
    /// How this map writes floor.
    floor: &'static str,
    markup: Option<Markup>,
}

/// The sizes that a `.slc` file states, and other programs believe.
#[derive(Debug, PartialEq, Eq)]
struct Markup {
    size: StatedSize,
    largest: StatedSize,
    largest_of_others: [usize; 2],
}

/// The bytes of each level's rows, in Sokoban text.
fn maps_in_text(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    let mut is_within = false;
    for line in text.split('\n') {
        let row = Row::parse(line).filter(|row| row.stray.is_none());
        let has_wall = row.as_ref().is_some_and(Row::has_wall_or_mover);
        match runs.last_mut() {
            Some(run) if is_within && has_wall => run.end = at + line.len(),
            _ if has_wall => runs.push(at..at + line.len()),
            _ => {}
        }
        is_within = has_wall || (is_within && row.is_some_and(|row| row.is_lone_floor()));
        at += line.len() + 1;
    }
    runs.retain(|run| xsb::read(&text[run.clone()], &mut Vec::new()).is_ok_and(|it| it.len() == 1));
    runs
}

/// With spaces for floor, and none at the end.
fn rows_in(written: &str) -> Option<Vec<String>> {
    let row = Row::certain(written);
    let mut tiles = Vec::new();
    row.expand(&mut tiles).filter(|_| row.stray.is_none())?;
    let tiles = String::from_utf8(tiles).ok()?;
    let rows = tiles.strip_suffix('|').unwrap_or(&tiles).split('|');
    Some(rows.map(|row| row.trim_end().into()).collect())
}

fn size_of<'a>(rows: impl IntoIterator<Item = &'a String>) -> [usize; 2] {
    rows.into_iter().fold([0, 0], |[width, height], row| [width.max(row.len()), height + 1])
}

fn larger(one: [usize; 2], other: [usize; 2]) -> [usize; 2] {
    [one[0].max(other[0]), one[1].max(other[1])]
}

impl Place {
    /// `None` unless the text's maps can be told apart, and are as many as the game finds.
    pub fn in_text(text: &str, index: usize, count: usize) -> Option<Self> {
        let maps = maps_in_text(text);
        let map = maps.get(index).filter(|_| maps.len() == count)?;
        let mut at = map.start;
        let part = |line: &'_ str| {
            let start = at;
            at += line.len() + 1;
            let row = line.split_once(" ;").map_or(line, |(row, _)| row.trim_end());
            (start..start + row.len(), row.to_owned())
        };
        Self::new(text[map.clone()].split('\n').map(part).collect(), None)
    }

    pub fn in_xml(text: &str, index: usize) -> Option<Self> {
        let mut levels = slc::elements(text).ok()?;
        let own = (index < levels.len()).then(|| levels.swap_remove(index))?;
        let others = levels.iter().filter(|level| level.largest == own.largest);
        let sizes = others.map(|level| size_of(level.rows.iter().map(|(_, row)| row)));
        let largest_of_others = sizes.fold([0, 0], larger);
        let markup = Markup { size: own.size, largest: own.largest, largest_of_others };
        let rows = own.rows.into_iter().map(|(_, row)| row);
        Self::new(own.spans.into_iter().zip(rows).collect(), Some(markup))
    }

    fn new(written: Vec<(Range<usize>, String)>, markup: Option<Markup>) -> Option<Self> {
        let is_used =
            |floor: &&str| written.iter().any(|(_, row)| row.len() > 1 && row.contains(floor));
        let floor = [" ", "-", "_"].into_iter().find(is_used).unwrap_or(" ");
        let side = usize::from(LONGEST_SIDE);
        let parts =
            written.into_iter().take(side + 1).map(|(span, row)| Some((span, rows_in(&row)?)));
        let place = Self { parts: parts.collect::<Option<_>>()?, floor, markup };
        let fits = size_of(place.rows()).into_iter().all(|its| (1..=side).contains(&its));
        fits.then_some(place)
    }

    fn rows(&self) -> impl Iterator<Item = &String> {
        self.parts.iter().flat_map(|(_, rows)| rows)
    }

    pub fn sketch(&self) -> Option<Sketch> {
        sketch_of(&with_floor(self.rows()), &Default::default(), (1, 1))
    }

    /// The whole file. Only the rows that differ are written anew, and what lies between them stays.
    pub fn written(&self, text: &str, sketch: &Sketch) -> String {
        let mut rows: Vec<String> = rows_of(sketch).skip_while(String::is_empty).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let mut splices = self.sizes_stated(size_of(&rows));
        let mut rest = &rows[..];
        for (index, (span, old)) in self.parts.iter().enumerate() {
            let is_last = index + 1 == self.parts.len();
            let count = if is_last { rest.len() } else { old.len().min(rest.len()) };
            let new = rest.split_off(..count).unwrap_or_default();
            if new == old {
                continue;
            }
            let head = &text[..span.start];
            let gap = match self.markup {
                Some(_) => &head[head.trim_end().len()..],
                None => &head[head.len().saturating_sub(1)..],
            };
            let start = if new.is_empty() { span.start - gap.len() } else { span.start };
            let new: Vec<String> = new.iter().map(|row| self.spelled(row)).collect();
            let text = new.join(if self.markup.is_some() { gap } else { "\n" });
            splices.push(Splice { at: start..span.end, text });
        }
        splices.sort_by_key(|splice| splice.at.start);
        let mut text = text.to_owned();
        splices.iter().rev().for_each(|splice| splice.apply(&mut text));
        text
    }

    fn spelled(&self, row: &str) -> String {
        let row = if row.is_empty() { "-".into() } else { row.replace(' ', self.floor) };
        if self.markup.is_some() { format!("<L>{row}</L>") } else { row }
    }

    fn sizes_stated(&self, size: [usize; 2]) -> Vec<Splice> {
        let Some(markup) = self.markup.as_ref().filter(|_| size != size_of(self.rows())) else {
            return Vec::new();
        };
        let largest = markup.largest.iter().zip(larger(size, markup.largest_of_others));
        let stated = markup.size.iter().zip(size).chain(largest);
        stated
            .filter_map(|(at, side)| Some(Splice { at: at.clone()?, text: side.to_string() }))
            .collect()
    }
}

fn rows_of(sketch: &Sketch) -> impl Iterator<Item = String> {
    (0..sketch.height()).map(|row| {
        let letters = (0..sketch.width()).map(|column| sketch.spell(Tile { row, column }).0);
        letters.collect::<String>().replace('-', " ").trim_end().to_owned()
    })
}

fn with_floor(rows: impl Iterator<Item = impl AsRef<[u8]>>) -> Vec<Vec<u8>> {
    let mut rows: Vec<_> = rows.map(|row| (0, row.as_ref().to_vec())).collect();
    mark_inner_floor(&mut rows);
    rows.into_iter().map(|(_, row)| row).collect()
}

/// The format has floor just where the player can walk, so the sketch shows no other.
pub(super) fn settle_floor(sketch: &mut Sketch) {
    let letters = with_floor(rows_of(sketch));
    for tile in sketch.tiles() {
        let letter = letters[usize::from(tile.row)].get(usize::from(tile.column));
        match (sketch.pieces_at(tile), letter == Some(&b'-')) {
            ([], true) => sketch.lay(Piece::Floor, tile),
            ([Piece::Floor], false) => sketch.change(tile, Vec::clear),
            _ => {}
        }
    }
}
