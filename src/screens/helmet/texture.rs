//! The textures of `text/art/helmet.toml`, each with smaller copies that keep far walls from sparkling.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::light::Light;
use crate::content::{Picture, Rgb};
use crate::screens::paint::{art, colours, noise};

const SIDE: usize = 32;

/// One pixel of a texture. Both lights are already scaled by `cover`.
#[derive(Clone, Copy, Default)]
pub struct Texel {
    /// What it gives back of the light that falls on it.
    pub matte: Light,
    /// What it gives of its own.
    pub glow: Light,
    /// From 0, where it is clear, to 1.
    pub cover: f32,
}

impl Texel {
    fn of(colour: Rgb) -> Self {
        let light = Light::from(colour);
        if colour.0.max(colour.1).max(colour.2) == u8::MAX {
            Self { matte: light * 0.15, glow: light, cover: 1.0 }
        } else {
            Self { matte: light, glow: Light::NONE, cover: 1.0 }
        }
    }

    fn plus(self, other: Self, share: f32) -> Self {
        Self {
            matte: self.matte + other.matte * share,
            glow: self.glow + other.glow * share,
            cover: self.cover + other.cover * share,
        }
    }

    pub fn over(self, below: Self) -> Self {
        self.plus(below, 1.0 - self.cover)
    }
}

/// A square picture at every size from [`SIDE`] down to one pixel.
pub struct Texture {
    sizes: Vec<Vec<Texel>>,
}

impl Texture {
    fn new(picture: &Picture) -> Self {
        let texel = |at: usize| {
            let x = at % SIDE * picture.width / SIDE;
            let y = at / SIDE * picture.height / SIDE;
            picture.pixels[y * picture.width + x].map(Texel::of).unwrap_or_default()
        };
        let mut sizes: Vec<Vec<Texel>> = vec![(0..SIDE * SIDE).map(texel).collect()];
        for halvings in 1..=SIDE.ilog2() as usize {
            let side = SIDE >> halvings;
            let larger = &sizes[halvings - 1];
            let blended = |at: usize| {
                let corner = at / side * 4 * side + at % side * 2;
                let four = [0, 1, 2 * side, 2 * side + 1].map(|offset| larger[corner + offset]);
                four.into_iter().fold(Texel::default(), |sum, texel| sum.plus(texel, 0.25))
            };
            sizes.push((0..side * side).map(blended).collect());
        }
        Self { sizes }
    }

    /// Which size to read where one pixel of the screen spans so many tiles.
    pub fn size_for(span: f32) -> usize {
        ((span * SIDE as f32 * 1.15) as usize).clamp(1, SIDE / 2).ilog2() as usize
    }

    /// Both shares run from 0 to 1, from the top left.
    pub fn at(&self, across: f32, down: f32, size: usize) -> Texel {
        let side = SIDE >> size;
        let place = |share: f32| ((share * side as f32) as u8 as usize).min(side - 1);
        self.sizes[size][place(down) * side + place(across)]
    }

    /// The whole texture as one pixel.
    pub fn mean(&self) -> Texel {
        self.sizes[self.sizes.len() - 1][0]
    }
}

/// A texture and its variants, made once and kept. Never empty.
pub fn variants(id: &'static str) -> &'static [Texture] {
    static MADE: LazyLock<Mutex<HashMap<&str, &[Texture]>>> = LazyLock::new(Mutex::default);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(id).or_insert_with(|| {
        let first = art::helmet(id).map_or_else(|| Texture::new(&generated(id)), Texture::new);
        let others = (2..).map_while(|number| art::helmet(&format!("{id}_{number}")));
        std::iter::once(first).chain(others.map(Texture::new)).collect::<Vec<_>>().leak()
    })
}

pub fn named(id: &'static str) -> &'static Texture {
    &variants(id)[0]
}

/// For an id that the sheet lacks: its picture on the map, enlarged and given a grain.
fn generated(id: &str) -> Picture {
    let sprite = art::ground(id);
    let pixel = |at: usize| {
        let small = sprite.pictures.last()?;
        let x = at % SIDE;
        let y = at / SIDE;
        let colour = small.pixels[y * small.height / SIDE * small.width + x * small.width / SIDE]?;
        Some(colours::mix(colour, colours::SPACE, 0.05 + 0.15 * noise(0, x as i32, y as i32)))
    };
    Picture { width: SIDE, height: SIDE, pixels: (0..SIDE * SIDE).map(pixel).collect() }
}

#[test]
fn a_missing_texture_is_generated_and_variants_are_found() {
    assert!(art::helmet("no_such_piece").is_none());
    assert!(named("no_such_piece").mean().cover > 0.3);
    assert_eq!(variants("wall_metal").len(), 6);
    assert!(named("target").mean().glow.strongest() > 0.1);
}
