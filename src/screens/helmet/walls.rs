//! Casts one ray for each column of the picture, and draws its wall, floor and ceiling.

use super::camera::{Camera, EYE};
use super::film::{Film, Part, Pixel};
use super::light::Light;
use super::lighting::{Falling, HAZE, Lighting};
use super::scene::{Fill, REACH, Scene, Setting, Skin};
use super::sky::Strip;
use super::texture::{self, Texture};
use crate::screens::paint::{Point, length_of};

const WARNING: Light = Light(0.55, 0.03, 0.03);

/// Where a ray ends.
struct Hit {
    depth: f32,
    /// `None` where the ray has run into the dark.
    texture: Option<&'static Texture>,
    letter: Option<char>,
    /// The share of the way along the texture.
    across: f32,
    /// Whether the surface runs along the map's rows.
    is_lengthwise: bool,
    cell: usize,
}

/// What is needed to draw any part of one picture.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub scene: &'a Scene,
    pub lighting: &'a Lighting,
    pub camera: &'a Camera,
}

impl Shot<'_> {
    pub fn draw_walls(self, film: &mut Film) {
        for column in 0..film.width {
            self.draw_column(film.column(column), column);
        }
    }

    fn draw_column(self, pixels: &mut [Pixel], column: usize) {
        let camera = self.camera;
        let ray = camera.ray(column);
        let sky = Strip::along(ray);
        let hit = self.cast(ray);
        let depth = hit.as_ref().map_or(f32::MAX, |hit| hit.depth);
        let wall = camera.rows(camera.row_of(1.0, depth), camera.row_of(0.0, depth));
        if let Some(hit) = &hit {
            self.draw_face(pixels, column, hit, sky);
        }
        let stretch = length_of(ray.x, ray.y);
        for row in (0..wall.start).chain(wall.end..pixels.len()) {
            let open_sky = || Pixel { light: sky.at(camera.rise(row)), ..Pixel::default() };
            let (mut pixel, gloss) =
                self.flat(ray, stretch, column, row).unwrap_or_else(|| (open_sky(), 0.0));
            if gloss > 0.0
                && let Some(mirrored) = (2 * wall.end).checked_sub(row + 1)
                && mirrored >= wall.start
            {
                let fading = (mirrored - wall.start) as f32 / wall.len() as f32;
                pixel.light += pixels[mirrored].light * (gloss * fading);
            }
            pixels[row] = Pixel { depth: f32::MAX, ..pixel };
        }
    }

    fn cast(self, ray: Point) -> Option<Hit> {
        let eye = self.camera.eye;
        let mut column = eye.x.floor() as i32;
        let mut row = eye.y.floor() as i32;
        let edge = |cell: i32, from: f32, pace: f32| {
            ((cell + i32::from(pace > 0.0)) as f32 - from).abs() / pace.abs().max(1e-6)
        };
        let mut depth = 0.0;
        let mut is_lengthwise = false;
        let mut is_from_doorway = false;
        while depth < REACH as f32 {
            let to_column = edge(column, eye.x, ray.x);
            let to_row = edge(row, eye.y, ray.y);
            if let Some(cell) = self.scene.index(column, row) {
                match self.scene.cells[cell].fill {
                    Fill::Wall(skin) if depth > 0.0 => {
                        let texture = Some(if is_from_doorway {
                            texture::named("jamb")
                        } else {
                            skin.texture
                        });
                        let across = self.across(ray, depth, is_lengthwise);
                        let letter = Some(skin.letter).filter(|letter| !"#=%".contains(*letter));
                        return Some(Hit { depth, texture, letter, across, is_lengthwise, cell });
                    }
                    Fill::Dark if depth > 0.0 => {
                        return Some(Hit {
                            depth,
                            texture: None,
                            letter: None,
                            across: 0.0,
                            is_lengthwise,
                            cell,
                        });
                    }
                    Fill::Door { skin, open } => {
                        let hit = self.cast_at_door(ray, cell, skin, open);
                        let within = depth.max(0.05)..to_column.min(to_row);
                        if let Some(hit) = hit.filter(|hit| within.contains(&hit.depth)) {
                            return Some(hit);
                        }
                        is_from_doorway = true;
                    }
                    Fill::Wall(_) | Fill::Dark | Fill::Open | Fill::Void => is_from_doorway = false,
                }
            }
            is_lengthwise = to_row < to_column;
            depth = to_row.min(to_column);
            if is_lengthwise {
                row += if ray.y > 0.0 { 1 } else { -1 };
            } else {
                column += if ray.x > 0.0 { 1 } else { -1 };
            }
        }
        None
    }

    /// The share of the way along a surface, from its left as it is seen.
    fn across(self, ray: Point, depth: f32, is_lengthwise: bool) -> f32 {
        let place = self.camera.along(ray, depth);
        let along =
            if is_lengthwise { -place.x * ray.y.signum() } else { place.y * ray.x.signum() };
        along - along.floor()
    }

    /// A door spans the gap between two walls. One that stands free faces the eye.
    fn cast_at_door(self, ray: Point, cell: usize, skin: Skin, open: f32) -> Option<Hit> {
        let Camera { eye, ahead, .. } = *self.camera;
        let (column, row) = self.scene.place(cell);
        let is_held = |x: i32, y: i32| {
            self.scene.is_wall(column + x, row + y) && self.scene.is_wall(column - x, row - y)
        };
        let is_lengthwise = is_held(1, 0) || (!is_held(0, 1) && ahead.y.abs() > ahead.x.abs());
        let depth = match is_lengthwise {
            true => (row as f32 + 0.5 - eye.y) / ray.y,
            false => (column as f32 + 0.5 - eye.x) / ray.x,
        };
        let from_middle = self.across(ray, depth, is_lengthwise) - 0.5;
        let across = 0.5 + from_middle - from_middle.signum() * open / 2.0;
        let letter = Some(skin.letter);
        (from_middle.abs() >= open / 2.0).then_some(Hit {
            depth,
            texture: Some(skin.texture),
            letter,
            across,
            is_lengthwise,
            cell,
        })
    }

    fn draw_face(self, pixels: &mut [Pixel], column: usize, hit: &Hit, sky: Strip) {
        let camera = self.camera;
        let rows = camera.rows(camera.row_of(1.0, hit.depth), camera.row_of(0.0, hit.depth));
        let Some(texture) = hit.texture else {
            return pixels[rows].fill(Pixel { light: HAZE, depth: hit.depth, ..Pixel::default() });
        };
        let ray = camera.ray(column);
        let stretch = length_of(ray.x, ray.y);
        let squareness = if hit.is_lengthwise { ray.y } else { ray.x }.abs() / stretch;
        let size = Texture::size_for(hit.depth / camera.focal / squareness.max(0.1).sqrt());
        let air = self.lighting.air(hit.depth * stretch);
        let falling = self.lighting.at(self.scene, camera.along(ray, hit.depth - 0.02));
        let side = if hit.is_lengthwise { 1.25 } else { 1.1 };
        let part = Part::Face(2 * hit.cell as u16 + u16::from(hit.is_lengthwise));
        for row in rows {
            let rise = camera.rise(row);
            let down = 1.0 - EYE - rise * hit.depth;
            let texel = texture.at(hit.across, down, size);
            let openness = falling.openness * side * (0.72 + 1.12 * down * (1.0 - down));
            let beam = camera.beam(column, row) * (0.62 + 0.38 * squareness);
            let mut light = air.shade(texel, Falling { openness, ..falling }, beam);
            if texel.cover < 1.0 {
                light += sky.at(rise) * (1.0 - texel.cover);
            }
            let part = if texel.cover < 0.5 { Part::Sky } else { part };
            pixels[row] = Pixel { light, depth: hit.depth, part, letter: hit.letter };
        }
    }

    /// The floor or the ceiling and its gloss, where there is one.
    fn flat(self, ray: Point, stretch: f32, column: usize, row: usize) -> Option<(Pixel, f32)> {
        let camera = self.camera;
        let rise = camera.rise(row);
        let is_floor = rise < 0.0;
        if !is_floor && self.scene.setting == Setting::Ruin {
            return None;
        }
        let depth = (if is_floor { -EYE } else { 1.0 - EYE } / rise).min(REACH as f32 - 0.5);
        let place = camera.along(ray, depth);
        if place.x < 0.0 || place.y < 0.0 {
            return None;
        }
        let index = self.scene.index(place.x as i32, place.y as i32)?;
        let cell = &self.scene.cells[index];
        let across = place.x - (place.x as i32) as f32;
        let down = place.y - (place.y as i32) as f32;
        let size = Texture::size_for(depth * (0.9 + 0.45 * depth) / camera.focal);
        let mut letter = None;
        let mut texel = match cell.fill {
            Fill::Void => return None,
            _ if is_floor => self.scene.floor.at(across, down, size),
            _ => cell.ceiling?.at(across, down, size),
        };
        for mark in cell.marks.iter().filter(|_| is_floor) {
            let upper = mark.texture.at(across, down, size);
            letter = if upper.cover > 0.2 { Some(mark.letter) } else { letter };
            texel = upper.over(texel);
        }
        if is_floor && cell.is_threatened {
            let from_middle = (across - 0.5).abs().max((down - 0.5).abs());
            texel.glow += WARNING * if from_middle > 0.4 { 1.5 } else { 0.35 };
            letter = Some('!');
        }
        let falling = self.lighting.in_cell(index, across, down);
        let beam = camera.beam(column, row);
        let light = self.lighting.air(depth * stretch).shade(texel, falling, beam);
        let part = if is_floor { Part::Floor(index as u16) } else { Part::Ceiling };
        Some((Pixel { light, depth, part, letter }, if is_floor { cell.gloss } else { 0.0 }))
    }
}
