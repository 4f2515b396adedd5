//! What a scenario places, as things on tiles. A galaxy is 36 by 36 of them, a battle 6 by 6.

use std::ops::Range;

use toml_edit::{DocumentMut, InlineTable, Item};

use super::Genre;
use super::tables::{self, coord, get, pair, way, way_in};
use crate::model::Coord;
use crate::site::Tile;
use crate::text::{Problem, normal_id};

/// The brush that moves the ship's start.
pub const SHIP: &str = "ship";
/// What lies under a battle's units, and does not take their sector.
const GROUND: [&str; 2] = ["nebula", "exit"];

/// The ship's start, or one entry of a `place` list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub what: String,
    /// Its place in the list; `None` for the ship.
    pub index: Option<usize>,
    pub quadrant: Option<Coord>,
    pub sector: Option<Coord>,
    pub is_mirrored: bool,
    pub aim: Option<Coord>,
    /// What sets it apart from others of its kind, in a few letters.
    pub badge: String,
    lines: Range<usize>,
}

impl Thing {
    /// `None` where the dice choose.
    pub fn tile(&self) -> Option<Tile> {
        Some(Board::tile(self.quadrant?, self.sector?))
    }

    pub fn is_ground(&self) -> bool {
        GROUND.contains(&self.what.as_str())
    }
}

/// A TOML file, and the things that it places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub genre: Genre,
    pub text: String,
    pub things: Vec<Thing>,
    /// Whether the seed lays it out, so that nothing can be placed.
    pub is_dealt: bool,
}

impl Board {
    pub const SIDE: u16 = 6;

    pub fn tile(quadrant: Coord, sector: Coord) -> Tile {
        let join = |major: u8, minor: u8| u16::from(major) * Self::SIDE + u16::from(minor);
        Tile::new(join(quadrant.y(), sector.y()), join(quadrant.x(), sector.x()))
    }

    /// A tile's quadrant and sector.
    pub fn place(tile: Tile) -> (Coord, Coord) {
        let coord = |x: u16, y: u16| Coord::new(x as u8, y as u8).unwrap_or(Coord::ORIGIN);
        let side = Self::SIDE;
        (coord(tile.row / side, tile.column / side), coord(tile.row % side, tile.column % side))
    }

    pub fn read(text: String) -> Result<Self, Problem> {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |at: usize| 1 + ends.partition_point(|&end| end < at);
        let file = toml_edit::Document::parse(text.as_str()).map_err(|error| {
            Problem::at(line_at(error.span().unwrap_or_default().start), error.message())
        })?;
        let root = file.as_item();
        let has = |dotted| get(root, &way(dotted)).is_some();
        let genre = match (has("chapters"), has("battle")) {
            (true, _) => Genre::Campaign,
            (false, true) => Genre::Battle,
            (false, false) => Genre::Galaxy,
        };
        let thing = |entry: &Item, index: Option<usize>| {
            let key = |key| get(entry, &way(key));
            let is_set = |name| key(name).and_then(Item::as_bool) == Some(true);
            let number = |name, before: &str| {
                key(name)
                    .and_then(Item::as_value)
                    .map(|it| format!("{before}{}", tables::shown(it)))
            };
            let marks =
                [number("count", "x"), number("round", "r"), is_set("subject").then(|| "*".into())];
            let values = entry.as_table_like().into_iter().flat_map(|table| table.iter());
            let lines: Vec<usize> =
                values.filter_map(|(_, value)| Some(line_at(value.span()?.start))).collect();
            let first = entry.span().map_or(0, |span| line_at(span.start));
            let is_battle = genre == Genre::Battle;
            let sector = match (is_battle, index) {
                (true, Some(_)) => "at",
                (true, None) => SHIP,
                (false, _) => "sector",
            };
            Thing {
                what: index.map_or(SHIP.into(), |_| {
                    normal_id(key("what").and_then(Item::as_str).unwrap_or("?"))
                }),
                index,
                quadrant: if is_battle {
                    Some(Coord::ORIGIN)
                } else {
                    key("quadrant").and_then(coord)
                },
                sector: key(sector).and_then(coord),
                is_mirrored: is_set("mirror"),
                aim: key("aim").and_then(coord),
                badge: marks.into_iter().flatten().collect(),
                lines: index.and(lines.iter().max()).map_or(0..0, |last| first..last + 1),
            }
        };
        let list = genre.list();
        let entries =
            (0..).map_while(|index| Some((index, get(root, &way_in(list, index, None))?)));
        let mut things: Vec<Thing> = entries.map(|(index, it)| thing(it, Some(index))).collect();
        let ship = get(root, &way(if genre == Genre::Battle { "battle" } else { SHIP }));
        things.extend(ship.map(|ship| thing(ship, None)));
        things.sort_by_key(|thing| !thing.is_ground());
        let is_dealt = has("battle.threat") || has("run");
        Ok(Self { genre, text, things, is_dealt })
    }

    pub fn file(&self) -> DocumentMut {
        self.text.parse().unwrap_or_default()
    }

    pub(super) fn changed(
        &self,
        change: impl FnOnce(&mut DocumentMut) -> Option<()>,
    ) -> Result<Self, String> {
        let mut file = self.file();
        change(&mut file).ok_or("The file has something else where that would go.")?;
        Self::read(file.to_string()).map_err(|problem| problem.to_string())
    }

    /// Bottom first.
    pub fn things_at(&self, tile: Tile, is_mirrored: bool) -> impl Iterator<Item = &Thing> {
        self.things
            .iter()
            .filter(move |it| it.tile() == Some(tile) && it.is_mirrored == is_mirrored)
    }

    /// The one thing that a line of the file is about.
    pub(super) fn thing_on_line(&self, line: usize) -> Option<&Thing> {
        let mut found = self.things.iter().filter(|thing| thing.lines.contains(&line));
        found.next().filter(|_| found.next().is_none())
    }

    pub(super) fn painted(
        &self,
        what: &str,
        tiles: &[Tile],
        is_mirrored: bool,
    ) -> Result<Self, String> {
        if self.is_dealt {
            return Err("The seed lays this one out, so nothing can be placed.".into());
        }
        if what == SHIP && is_mirrored {
            return Err("The ship cannot start in the mirror.".into());
        }
        let is_ground = GROUND.contains(&what);
        let is_battle = self.genre == Genre::Battle;
        let list = self.genre.list();
        let is_open = |&&tile: &&Tile| {
            let mut here = self.things_at(tile, is_mirrored);
            !here.any(|it| it.what == what || (it.index.is_none() && !is_ground))
        };
        let from = if what == SHIP { tiles.len().saturating_sub(1) } else { 0 };
        let tiles: Vec<Tile> = tiles[from..].iter().filter(is_open).copied().collect();
        let under = tiles.iter().flat_map(|&tile| self.things_at(tile, is_mirrored));
        let replaced = under.filter(|it| !is_ground && !it.is_ground());
        let replaced = replaced.filter_map(|it| it.index).collect();
        self.changed(|file| {
            self.remove(file, replaced)?;
            tiles.iter().try_for_each(|&tile| {
                let (quadrant, sector) = Self::place(tile);
                let mut entry = InlineTable::from_iter([("what", what)]);
                match (what == SHIP, is_battle) {
                    (true, true) => return tables::set(file, &way("battle.ship"), pair(sector)),
                    (true, false) => {
                        tables::set(file, &way("ship.quadrant"), pair(quadrant))?;
                        return tables::set(file, &way("ship.sector"), pair(sector));
                    }
                    (false, true) => entry.extend([("at", pair(sector))]),
                    (false, false) => {
                        entry.extend([("quadrant", pair(quadrant)), ("sector", pair(sector))]);
                        entry.extend(is_mirrored.then_some(("mirror", true)));
                    }
                }
                tables::push(file, &way(list), entry.into())
            })
        })
    }

    pub(super) fn erased(&self, tiles: &[Tile], is_mirrored: bool) -> Result<Self, String> {
        let top = |&tile| self.things_at(tile, is_mirrored).filter_map(|it| it.index).last();
        self.changed(|file| self.remove(file, tiles.iter().filter_map(top).collect()))
    }

    fn remove(&self, file: &mut DocumentMut, mut indices: Vec<usize>) -> Option<()> {
        indices.sort_by(Ord::cmp);
        let list = self.genre.list();
        indices.iter().rev().try_for_each(|&index| tables::remove(file, &way_in(list, index, None)))
    }

    /// Aiming a unit at itself leaves the aim to it.
    pub(super) fn aimed(&self, from: Tile, to: Tile) -> Result<Self, String> {
        let unit = self.things_at(from, false).filter(|it| !it.is_ground()).find_map(|it| it.index);
        let way = way_in(
            self.genre.list(),
            unit.ok_or("Pick an enemy, and then its target.")?,
            Some("aim"),
        );
        self.changed(|file| match from == to {
            true => tables::remove(file, &way).or(Some(())),
            false => tables::set(file, &way, pair(Self::place(to).1)),
        })
    }
}
