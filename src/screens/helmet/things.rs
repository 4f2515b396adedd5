//! Draws blocks and figures, pixel by pixel behind whatever is nearer.

use super::camera::EYE;
use super::film::{Film, Part, Pixel};
use super::light::Light;
use super::lighting::Falling;
use super::scene::{REACH, Thing};
use super::shape::Shape;
use super::texture::Texture;
use super::walls::Shot;
use crate::screens::paint::{Point, length_of};

/// What is nearer than this shares the captain's tile, and would fill the picture.
const NEAREST: f32 = 0.6;

const STUNNED: Light = Light(0.25, 0.55, 0.85);

impl Shot<'_> {
    pub fn draw_things(self, film: &mut Film) {
        let depth_of = |thing: &Thing| self.camera.project(thing.at).1;
        let mut things: Vec<&Thing> = self.scene.things.iter().collect();
        things.retain(|thing| (0.0..REACH as f32).contains(&depth_of(thing)));
        things.sort_by(|a, b| depth_of(b).total_cmp(&depth_of(a)));
        for (number, thing) in (0..).zip(things) {
            match thing.shape {
                Shape::Block { side, height } => self.draw_block(film, thing, number, side, height),
                Shape::Figure { side, lift } => self.draw_figure(film, thing, number, side, lift),
                Shape::Unseen | Shape::Wall | Shape::Door | Shape::Mark { .. } => {}
            }
        }
    }

    fn draw_figure(self, film: &mut Film, thing: &Thing, number: u16, side: f32, lift: f32) {
        let camera = self.camera;
        let (middle, depth) = camera.project(thing.at);
        if depth < NEAREST {
            return;
        }
        let span = side * camera.focal / depth;
        let left = middle - span / 2.0;
        let top = camera.row_of(lift + side, depth);
        let ground = camera.row_of(0.0, depth);
        let size = Texture::size_for(0.8 / span);
        let air = self.lighting.air(camera.eye.distance(thing.at));
        // A figure's own glow would otherwise drown its colours.
        let light = self.lighting.at(self.scene, thing.at).light.map(|it| 0.2 + it.min(0.4));
        let falling = Falling { light, openness: 1.0 };
        let part = Part::Thing(3 * number);
        for column in camera.columns(left, left + span) {
            let across = (column as f32 + 0.5 - left) / span;
            let pixels = film.column(column);
            for row in camera.rows(top, top + span) {
                let texel = thing.skin.texture.at(across, (row as f32 + 0.5 - top) / span, size);
                if texel.cover == 0.0 || pixels[row].depth < depth {
                    continue;
                }
                let mut light = air.shade(texel, falling, camera.beam(column, row));
                if thing.is_stunned {
                    light = STUNNED * light.strongest();
                }
                let pixel = &mut pixels[row];
                pixel.light = light + pixel.light * (1.0 - texel.cover);
                if texel.cover > 0.3 {
                    *pixel = Pixel { depth, part, letter: Some(thing.skin.letter), ..*pixel };
                }
                if let Some(mirror) = pixels.get_mut((2.0 * ground) as usize - row)
                    && let Part::Floor(cell) = mirror.part
                {
                    mirror.light += light * (0.7 * self.scene.cells[usize::from(cell)].gloss);
                }
            }
        }
    }

    fn draw_block(self, film: &mut Film, thing: &Thing, number: u16, side: f32, height: f32) {
        let camera = self.camera;
        let corner = Point { x: thing.at.x - side / 2.0, y: thing.at.y - side / 2.0 };
        let (middle, depth) = camera.project(thing.at);
        let aside = (middle - camera.width as f32 / 2.0).abs();
        let reach = (camera.focal + aside) * side / (depth - side).max(0.01);
        let light = self.lighting.at(self.scene, thing.at).light.map(|it| 0.08 + it.min(0.5));
        let letter = Some(thing.skin.letter);
        for column in camera.columns(middle - reach, middle + reach) {
            let ray = camera.ray(column);
            let crossing = |edge: f32, from: f32, pace: f32| {
                let ends = [edge, edge + side].map(|edge| (edge - from) / pace);
                (ends[0].min(ends[1]), ends[0].max(ends[1]))
            };
            let (near_x, far_x) = crossing(corner.x, camera.eye.x, ray.x);
            let (near_y, far_y) = crossing(corner.y, camera.eye.y, ray.y);
            let near = near_x.max(near_y);
            let far = far_x.min(far_y);
            if near >= far || near < 0.05 {
                continue;
            }
            let is_lengthwise = near_y > near_x;
            let stretch = length_of(ray.x, ray.y);
            let squareness = if is_lengthwise { ray.y } else { ray.x }.abs() / stretch;
            let air = self.lighting.air(near * stretch);
            let size = Texture::size_for(near / camera.focal / side.min(height));
            let top = camera.row_of(height, near).min(camera.row_of(height, far));
            let pixels = film.column(column);
            for row in camera.rows(top, camera.row_of(0.0, near)) {
                let rise = camera.rise(row);
                let down = 1.0 - (EYE + rise * near) / height;
                let is_top = down < 0.0;
                let depth = if is_top { (height - EYE) / rise } else { near };
                if pixels[row].depth < depth {
                    continue;
                }
                let place = camera.along(ray, depth);
                let x = (place.x - corner.x) / side;
                let y = (place.y - corner.y) / side;
                let (texel, openness, face) = match (is_top, is_lengthwise) {
                    (true, _) => (thing.skin.texture.at(x, y, size), 1.2, 0),
                    (false, true) => (thing.skin.texture.at(x, down, size), 1.0 - 0.3 * down, 1),
                    (false, false) => (thing.skin.texture.at(y, down, size), 0.9 - 0.3 * down, 2),
                };
                let beam = camera.beam(column, row) * (0.4 + 0.6 * squareness);
                let light = air.shade(texel, Falling { light, openness }, beam);
                pixels[row] = Pixel { light, depth, part: Part::Thing(3 * number + face), letter };
            }
        }
    }
}
