//! The light that falls on each part of the floor: whatever glows lights its surroundings, walls
//! cast shadows, and corners are dim.

use super::light::Light;
use super::scene::{Fill, REACH, Scene};
use super::texture::Texel;
use crate::screens::paint::Point;

/// How many tiles a glowing thing lights.
const CARRY: f32 = 2.3;
const LAMP: Light = Light(1.12, 1.04, 0.9);
pub const HAZE: Light = Light(0.012, 0.02, 0.045);

/// The light at one place.
#[derive(Clone, Copy)]
pub struct Falling {
    pub light: Light,
    /// Less than 1 where walls crowd round.
    pub openness: f32,
}

impl Falling {
    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            light: self.light.toward(other.light, share),
            openness: self.openness + (other.openness - self.openness) * share,
        }
    }
}

/// What distance does to a surface.
#[derive(Clone, Copy)]
pub struct Air {
    lamp: f32,
    /// The share of its light that reaches the eye.
    clearness: f32,
}

impl Air {
    /// `beam` is how much of the lamp points that way.
    pub fn shade(self, texel: Texel, falling: Falling, beam: f32) -> Light {
        let light = (falling.light + LAMP * (self.lamp * beam)) * falling.openness;
        HAZE.toward(texel.matte * light + texel.glow * 1.2, self.clearness)
    }
}

/// Each cell's light at three by three places, from corner to corner.
pub struct Lighting {
    cells: Vec<[Falling; 9]>,
    ambient: Light,
    lamp: f32,
}

impl Lighting {
    pub fn of(scene: &Scene) -> Self {
        let cells = (0..scene.cells.len()).map(|index| unlit(scene, index)).collect();
        let mut lighting = Self { cells, ambient: scene.ambient, lamp: scene.lamp };
        for thing in scene.things.iter().filter(|thing| !thing.is_stunned) {
            lighting.shine(scene, thing.at, thing.skin.texture.mean().glow);
        }
        for (index, cell) in scene.cells.iter().enumerate() {
            let (column, row) = scene.place(index);
            let middle = Point { x: column as f32 + 0.5, y: row as f32 + 0.5 };
            match cell.fill {
                Fill::Wall(skin) => {
                    for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                        let before =
                            Point { x: middle.x + 0.6 * x as f32, y: middle.y + 0.6 * y as f32 };
                        if !scene.is_wall(column + x, row + y) {
                            lighting.shine(scene, before, skin.texture.mean().glow);
                        }
                    }
                }
                Fill::Door { skin, open } => {
                    lighting.shine(scene, middle, skin.texture.mean().glow * (2.0 - 2.0 * open));
                }
                Fill::Open => {
                    let marks = cell.marks.iter().map(|mark| mark.texture.mean().glow * 0.3);
                    let overhead = cell.ceiling.map_or(Light::NONE, |it| it.mean().glow);
                    lighting.shine(scene, middle, marks.fold(overhead, |sum, glow| sum + glow));
                }
                Fill::Void | Fill::Dark => {}
            }
        }
        lighting
    }

    fn shine(&mut self, scene: &Scene, from: Point, glow: Light) {
        let strength = glow.strongest();
        if strength < 0.03 {
            return;
        }
        let light = glow * (2.3 * strength.min(0.14).sqrt() / strength);
        let home_column = from.x.floor() as i32;
        let home_row = from.y.floor() as i32;
        for (x, y) in (-2..=2).flat_map(|y| (-2..=2).map(move |x| (x, y))) {
            let Some(index) = scene.index(home_column + x, home_row + y) else { continue };
            let is_wall = |x: i32, y: i32| scene.is_wall(home_column + x, home_row + y);
            let is_shadowed = is_wall(x / 2, y / 2) || (is_wall(x, 0) && is_wall(0, y));
            if is_wall(x, y) || is_shadowed {
                continue;
            }
            for (node, falling) in self.cells[index].iter_mut().enumerate() {
                let across = (home_column + x) as f32 + (node % 3) as f32 / 2.0 - from.x;
                let down = (home_row + y) as f32 + (node / 3) as f32 / 2.0 - from.y;
                let share = (1.0 - (across * across + down * down).sqrt() / CARRY).max(0.0);
                falling.light += light * (share * share);
            }
        }
    }

    /// `across` and `down` are shares of the cell.
    pub fn in_cell(&self, index: usize, across: f32, down: f32) -> Falling {
        let column = usize::from(across >= 0.5);
        let row = usize::from(down >= 0.5);
        let nodes = &self.cells[index][row * 3 + column..];
        let across = across * 2.0 - column as f32;
        let upper = nodes[0].toward(nodes[1], across);
        upper.toward(nodes[3].toward(nodes[4], across), down * 2.0 - row as f32)
    }

    pub fn at(&self, scene: &Scene, place: Point) -> Falling {
        let column = place.x.floor();
        let row = place.y.floor();
        match scene.index(column as i32, row as i32) {
            Some(index) => self.in_cell(index, place.x - column, place.y - row),
            None => Falling { light: self.ambient, openness: 1.0 },
        }
    }

    pub fn air(&self, distance: f32) -> Air {
        let left = (1.0 - distance / self.lamp).max(0.0);
        let far = (distance / REACH as f32).min(1.0);
        Air { lamp: left * (0.35 + 0.65 * left), clearness: 1.0 - far * far }
    }
}

fn unlit(scene: &Scene, index: usize) -> [Falling; 9] {
    let (column, row) = scene.place(index);
    std::array::from_fn(|node| {
        let x = node as i32 % 3 - 1;
        let y = node as i32 / 3 - 1;
        let beside = [(x, 0), (0, y), (x, y)];
        let walls = beside.iter().filter(|(x, y)| scene.is_wall(column + x, row + y)).count();
        let is_dark = |&(x, y): &(i32, i32)| {
            scene.cell(column + x, row + y).is_some_and(|cell| matches!(cell.fill, Fill::Dark))
        };
        // The floor fades out before the dark, which would otherwise stand like a black wall.
        let meets_dark = beside[..2].iter().any(is_dark);
        let openness = if meets_dark { 0.1 } else { [1.0, 0.85, 0.78, 0.5][walls] };
        Falling { light: scene.ambient, openness }
    })
}
