//! What a scenario places, as things on tiles. A galaxy is 36 by 36 of them, a battle 6 by 6.

use std::ops::Range;
use std::sync::Arc;

use toml_edit::{DocumentMut, InlineTable, Item};

use super::Genre;
use super::included::Included;
use super::tables::{self, Step, coord, get, pair, way, way_in};
use crate::model::{Coord, Difficulty, Pips};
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
    /// On normal, where it is not that of its type.
    pub hull: Option<Pips>,
    pub comes_later: bool,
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

/// Who puts the things on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Set,
    /// The seed deals the battle.
    Dealt,
    /// The seed deals all the battles of a run.
    Run,
}

/// A TOML file, and the things that it and its includes place.
#[derive(Clone, Debug)]
pub struct Board {
    pub genre: Genre,
    pub text: String,
    pub things: Vec<Thing>,
    pub layout: Layout,
    pub(super) included: Arc<Included>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.things) == (&other.text, &other.things)
    }
}

impl Eq for Board {}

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

    /// Another text over the same includes.
    pub(super) fn reread(&self, text: String) -> Result<Self, Problem> {
        Self::read(text, self.included.clone())
    }

    pub(super) fn read(text: String, included: Arc<Included>) -> Result<Self, Problem> {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |at: usize| 1 + ends.partition_point(|&end| end < at);
        let file = toml_edit::Document::parse(text.as_str()).map_err(|error| {
            Problem::at(line_at(error.span().unwrap_or_default().start), error.message())
        })?;
        let root = &included.under(file.as_item());
        let has = |dotted| get(root, &way(dotted)).is_some();
        let genre = match (has("chapters"), has("battle") || has("run")) {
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
            let on_normal = |name| {
                let item = key(name)?;
                Pips::try_from(item.get(Difficulty::Normal as usize).unwrap_or(item).as_integer()?)
                    .ok()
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
                hull: on_normal("hull"),
                comes_later: on_normal("round").is_some_and(|round| round > 1),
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
        let layout = match (has("run"), has("battle.threat")) {
            (true, _) => Layout::Run,
            (false, true) => Layout::Dealt,
            (false, false) => Layout::Set,
        };
        Ok(Self { genre, text, things, layout, included })
    }

    pub(super) fn file(&self) -> DocumentMut {
        self.text.parse().unwrap_or_default()
    }

    /// Its own tables over those of its includes.
    pub(super) fn as_played(&self) -> Item {
        self.included.under(self.file().as_item())
    }

    /// Whether a value is an include's, and not one of the file's own or in a list.
    pub(super) fn inherits(&self, way: &[Step]) -> bool {
        way.iter().all(|step| matches!(step, Step::Key(_)))
            && self.included.has(way)
            && get(self.file().as_item(), way).is_none()
    }

    /// `at` is the way to what changes, which matters where it leads into a list.
    pub(super) fn changed(
        &self,
        at: &[Step],
        change: impl FnOnce(&mut DocumentMut) -> Option<()>,
    ) -> Result<Self, String> {
        let mut file = self.file();
        let changed = self.included.take_over(&mut file, at).and_then(|()| change(&mut file));
        changed.ok_or("The file has something else where that would go.")?;
        self.included.keep_hidden(&mut file);
        let text = tables::with_comments_of(&self.text, file.to_string());
        self.reread(text).map_err(|problem| problem.to_string())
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
        if self.layout != Layout::Set {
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
        let replaced: Vec<usize> = replaced.filter_map(|it| it.index).collect();
        if tiles.is_empty() {
            return Ok(self.clone());
        }
        let at = if what == SHIP && replaced.is_empty() { Vec::new() } else { way(list) };
        self.changed(&at, |file| {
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
        match tiles.iter().filter_map(top).collect::<Vec<_>>() {
            none if none.is_empty() => Ok(self.clone()),
            tops => self.changed(&way(self.genre.list()), |file| self.remove(file, tops)),
        }
    }

    fn remove(&self, file: &mut DocumentMut, mut indices: Vec<usize>) -> Option<()> {
        indices.sort_by(Ord::cmp);
        indices.dedup();
        let list = self.genre.list();
        indices.iter().rev().try_for_each(|&index| tables::remove(file, &way_in(list, index, None)))
    }

    /// The unit that is placed on a tile of a battle.
    pub fn unit_at(&self, tile: Tile) -> Option<&Thing> {
        self.things_at(tile, false).find(|it| !it.is_ground() && it.index.is_some())
    }

    /// With no target, the aim is left to the unit.
    pub(super) fn aimed(&self, unit: &Thing, target: Option<Coord>) -> Result<Self, String> {
        let way = way_in(self.genre.list(), unit.index.unwrap_or_default(), Some("aim"));
        self.changed(&way, |file| match target {
            None => tables::remove(file, &way).or(Some(())),
            Some(target) => tables::set(file, &way, pair(target)),
        })
    }
}
