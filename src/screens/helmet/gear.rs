//! What is drawn over everything aboard a derelict: the stunner, its pulse, and the flash of a blow.

use super::film::{Film, Part, Pixel};
use super::light::Light;
use super::texture::{self, Texture};
use super::walls::Shot;

const BLOW: Light = Light(0.9, 0.05, 0.03);
const PULSE: Light = Light(0.3, 0.8, 1.0);
/// The stunner's height, as a share of the picture's.
const STUNNER: f32 = 0.36;
/// In a picture with fewer rows the stunner would be only a blot.
const FEWEST_ROWS: usize = 56;

impl Shot<'_> {
    pub fn draw_gear(self, film: &mut Film) {
        let Some(gear) = self.scene.gear else { return };
        if film.height >= FEWEST_ROWS {
            self.draw_stunner(film, gear.cells > 0);
        }
        let hurt = self.scene.hurt.max(if gear.suit <= 2 { 0.2 } else { 0.0 });
        let pulse = self.scene.pulse;
        if hurt + pulse == 0.0 {
            return;
        }
        for column in 0..film.width {
            for (row, pixel) in film.column(column).iter_mut().enumerate() {
                let outward = 1.1 - self.camera.beam(column, row);
                let ring = (1.0 - 6.0 * (outward - (1.0 - pulse)).abs()).max(0.25);
                pixel.light += BLOW * (hurt * outward) + PULSE * (pulse * ring);
            }
        }
    }

    fn draw_stunner(self, film: &mut Film, is_loaded: bool) {
        let camera = self.camera;
        let span = camera.height as f32 * STUNNER;
        let left = camera.width as f32 * 0.64;
        let top = camera.height as f32 - span * (1.0 - 0.2 * self.scene.pulse);
        let light = self.lighting.at(self.scene, camera.eye).light.map(|it| 0.4 + it.min(0.5));
        let size = Texture::size_for(0.8 / span);
        let stunner = texture::named("stunner");
        for column in camera.columns(left, left + span) {
            for row in camera.rows(top, top + span) {
                let across = (column as f32 + 0.5 - left) / span;
                let texel = stunner.at(across, (row as f32 + 0.5 - top) / span, size);
                if texel.cover > 0.4 {
                    let light = texel.matte * light + texel.glow * f32::from(is_loaded);
                    let part = Part::Thing(u16::MAX);
                    film.column(column)[row] =
                        Pixel { light, depth: 0.0, part, letter: Some('\\') };
                }
            }
        }
    }
}
