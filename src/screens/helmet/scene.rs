//! The part of a site around the eye, turned into walls, floors, doors and things.

use super::camera::middle_of;
use super::light::Light;
use super::shape::{self, Shape};
use super::texture::{self, Texture};
use crate::screens::paint::{Point, noise};
use crate::site::{Direction, Gear, Piece, Tile, Walk};

/// Nothing further off than this many tiles is drawn.
pub const REACH: i32 = 13;
/// The edges of an open door still show.
const WIDE_OPEN: f32 = 0.88;

/// What kind of place a site is, going by its commonest wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Ruin,
    Wreck,
    Mine,
}

/// A texture, with the letter that stands for it where there are no pixels.
#[derive(Clone, Copy)]
pub struct Skin {
    pub texture: &'static Texture,
    pub letter: char,
}

impl Skin {
    fn of(piece: Piece) -> Self {
        Self { texture: texture::named(piece.sprite()), letter: piece.letter() }
    }
}

/// What fills a tile.
#[derive(Clone, Copy, Default)]
pub enum Fill {
    /// The file does not declare it.
    #[default]
    Void,
    /// It has not been seen.
    Dark,
    Open,
    Wall(Skin),
    /// Two leaves across the middle of the tile, `open` of the way apart.
    Door {
        skin: Skin,
        open: f32,
    },
}

/// One tile of a scene.
#[derive(Clone, Default)]
pub struct Cell {
    pub fill: Fill,
    /// Bottom to top.
    pub marks: Vec<Skin>,
    pub gloss: f32,
    pub ceiling: Option<&'static Texture>,
    /// Whether harm or a flood comes here with the next move.
    pub is_threatened: bool,
}

impl Cell {
    pub fn is_wall(&self) -> bool {
        matches!(self.fill, Fill::Wall(_))
    }
}

/// Something that stands on the floor or floats over it.
#[derive(Clone, Copy)]
pub struct Thing {
    pub piece: Piece,
    pub skin: Skin,
    pub shape: Shape,
    pub at: Point,
    pub is_stunned: bool,
}

/// All that the view draws, at one moment.
#[derive(Clone)]
pub struct Scene {
    left: i32,
    top: i32,
    columns: i32,
    rows: i32,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub things: Vec<Thing>,
    pub setting: Setting,
    pub floor: &'static Texture,
    pub ambient: Light,
    /// How many tiles the helmet's lamp carries.
    pub lamp: f32,
    pub gear: Option<Gear>,
    /// From 1 as a blow lands, down to 0.
    pub hurt: f32,
    /// From 1 as the stunner fires, down to 0.
    pub pulse: f32,
}

impl Scene {
    pub fn around(walk: &Walk, centre: Tile) -> Self {
        let site = walk.site();
        let left = (i32::from(centre.column) - REACH).max(0);
        let top = (i32::from(centre.row) - REACH).max(0);
        let right = (i32::from(centre.column) + REACH + 1).min(site.width.into()).max(left);
        let bottom = (i32::from(centre.row) + REACH + 1).min(site.height.into()).max(top);
        let tiles = (top..bottom)
            .flat_map(|row| (left..right).map(move |column| Tile::new(column as u16, row as u16)));
        let stacks: Vec<(Tile, Vec<Piece>)> =
            tiles.map(|tile| (tile, walk.pieces_at(tile))).collect();
        let setting = Setting::of(walk);
        let mut scene = Self {
            left,
            top,
            columns: right - left,
            rows: bottom - top,
            cells: Vec::with_capacity(stacks.len()),
            things: Vec::new(),
            setting,
            floor: setting.floor(),
            ambient: setting.ambient() * if site.is_dark() { 0.45 } else { 1.0 },
            lamp: site.lamp().map_or(9.0, |lamp| f32::from(lamp) + 2.0),
            gear: walk.gear(),
            hurt: 0.0,
            pulse: 0.0,
        };
        let mut threats = walk.threats();
        threats.extend(walk.sentries().iter().map(|sentry| sentry.next));
        for (tile, pieces) in stacks {
            let cell = scene.furnish(walk, tile, &pieces);
            let is_threatened = threats.contains(&tile) || walk.rising_at(tile).is_some();
            scene.cells.push(Cell { is_threatened, ..cell });
        }
        scene
    }

    fn furnish(&mut self, walk: &Walk, tile: Tile, pieces: &[Piece]) -> Cell {
        if pieces.is_empty() {
            let fill = if walk.has_seen(tile) { Fill::Void } else { Fill::Dark };
            return Cell { fill, ..Cell::default() };
        }
        let opened = |door| Fill::Door { skin: Skin::of(door), open: WIDE_OPEN };
        let mut cell = Cell {
            fill: walk.site().door_at(tile).map_or(Fill::Open, opened),
            gloss: if self.setting == Setting::Wreck { 0.3 } else { 0.08 },
            ceiling: self.setting.ceiling(tile),
            ..Cell::default()
        };
        for &piece in pieces {
            match shape::of(piece) {
                Shape::Unseen => {}
                Shape::Wall => cell.fill = Fill::Wall(wall_skin(walk, piece, tile)),
                Shape::Door if walk.player() == tile => {}
                Shape::Door => cell.fill = Fill::Door { skin: Skin::of(piece), open: 0.0 },
                Shape::Mark { gloss } => {
                    cell.marks.push(Skin::of(piece));
                    cell.gloss = cell.gloss.max(gloss);
                }
                shape @ (Shape::Block { .. } | Shape::Figure { .. }) => {
                    let skin = Skin::of(piece);
                    let is_stunned = matches!(piece, Piece::Guard(_))
                        && walk.guards().iter().any(|it| it.tile == tile && it.stunned > 0);
                    self.things.push(Thing { piece, skin, shape, at: middle_of(tile), is_stunned });
                }
            }
            if piece == Piece::Exit {
                cell.marks.push(Skin { texture: texture::named("exit_pad"), ..Skin::of(piece) });
            }
        }
        cell
    }

    pub fn index(&self, column: i32, row: i32) -> Option<usize> {
        let x = column - self.left;
        let y = row - self.top;
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y))
            .then(|| (y * self.columns + x) as usize)
    }

    /// The column and row of a cell.
    pub fn place(&self, index: usize) -> (i32, i32) {
        (self.left + index as i32 % self.columns, self.top + index as i32 / self.columns)
    }

    pub fn cell(&self, column: i32, row: i32) -> Option<&Cell> {
        self.index(column, row).map(|index| &self.cells[index])
    }

    pub fn is_wall(&self, column: i32, row: i32) -> bool {
        self.cell(column, row).is_some_and(Cell::is_wall)
    }

    /// Shows the scene `share` of the way on from an earlier one: things slide, and doors part.
    pub fn ease_from(&mut self, earlier: &Self, share: f32) {
        if let Some((before, now)) = earlier.gear.zip(self.gear) {
            self.hurt = f32::from(now.suit < before.suit) * (1.0 - share);
            self.pulse = f32::from(now.cells < before.cells) * (1.0 - share);
        }
        let is_in = |things: &[Thing], thing: &Thing| {
            things.iter().any(|other| other.at == thing.at && other.shape == thing.shape)
        };
        let mut gone: Vec<&Thing> =
            earlier.things.iter().filter(|thing| !is_in(&self.things, thing)).collect();
        for thing in self.things.iter_mut().filter(|thing| !is_in(&earlier.things, thing)) {
            let is_source = |old: &&Thing| {
                let is_block = matches!(old.shape, Shape::Block { .. });
                old.shape == thing.shape
                    && (is_block || (old.piece == thing.piece && old.at.distance(thing.at) < 1.5))
            };
            if let Some(index) = gone.iter().position(is_source) {
                thing.at = gone.swap_remove(index).at.toward(thing.at, share);
            }
        }
        for index in 0..self.cells.len() {
            let (column, row) = self.place(index);
            let before = earlier.cell(column, row).and_then(|cell| match cell.fill {
                Fill::Door { open, .. } => Some(open),
                Fill::Wall(_) => Some(0.0),
                Fill::Void | Fill::Dark | Fill::Open => None,
            });
            if let (Some(from), Fill::Door { open, .. }) = (before, &mut self.cells[index].fill) {
                // A door is out of the way before the captain gets there, and shuts behind an undo.
                let share = if *open > from { 1.8 * share } else { 1.8 * share - 0.8 };
                *open = from + (*open - from) * share.clamp(0.0, 1.0);
            }
        }
    }
}

/// The same for a tile each time, from 0 to 1.
fn chance(seed: u32, tile: Tile) -> f32 {
    noise(seed, tile.column.into(), tile.row.into())
}

/// Half the walls are plain. Only a wreck's outer hull has windows.
fn wall_skin(walk: &Walk, piece: Piece, tile: Tile) -> Skin {
    let is_hull = Direction::ALL.iter().any(|&way| !walk.site().declares(tile.towards(way)));
    let variants = texture::variants(piece.sprite());
    let texture = if piece == Piece::MetalWall && is_hull && chance(1, tile) < 0.62 {
        texture::named("wall_metal_window")
    } else {
        variants
            .get((chance(2, tile) * 1.6 * variants.len() as f32) as usize)
            .unwrap_or(&variants[0])
    };
    Skin { texture, letter: piece.letter() }
}

impl Setting {
    fn of(walk: &Walk) -> Self {
        let kinds = [
            (Piece::MetalWall, Self::Wreck),
            (Piece::RockWall, Self::Mine),
            (Piece::Wall, Self::Ruin),
        ];
        let commonest = kinds.into_iter().max_by_key(|&(wall, _)| walk.site().count(wall));
        commonest.map_or(Self::Ruin, |(_, setting)| setting)
    }

    fn floor(self) -> &'static Texture {
        texture::named(match self {
            Self::Ruin => "floor_wall",
            Self::Wreck => "floor_wall_metal",
            Self::Mine => "floor_wall_rock",
        })
    }

    /// Ruins lie open to the sky.
    fn ceiling(self, tile: Tile) -> Option<&'static Texture> {
        Some(texture::named(match (self, chance(3, tile)) {
            (Self::Ruin, _) => return None,
            (Self::Mine, _) => "ceiling_wall_rock",
            (Self::Wreck, ..0.09) => "ceiling_wall_metal_lamp",
            (Self::Wreck, ..0.15) => "ceiling_wall_metal_alarm",
            (Self::Wreck, _) => "ceiling_wall_metal",
        }))
    }

    fn ambient(self) -> Light {
        match self {
            Self::Ruin => Light(0.27, 0.27, 0.44),
            Self::Wreck => Light(0.14, 0.2, 0.3),
            Self::Mine => Light(0.18, 0.18, 0.26),
        }
    }
}
