//! The picture as it is cast, before it is reduced to what the terminal shows.

use super::light::Light;

/// What a pixel shows. Where there are no colours, lines are drawn between different parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Sky,
    Ceiling,
    /// With the index of its cell.
    Floor(u16),
    /// One side of a wall or a door.
    Face(u16),
    /// A figure, or one side of a block.
    Thing(u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixel {
    pub light: Light,
    /// Of the nearest upright surface; floors, ceilings and sky hide nothing.
    pub depth: f32,
    pub part: Part,
    /// The piece's letter on a text map, where the shape alone would not tell it.
    pub letter: Option<char>,
}

/// Pixels, column after column.
pub struct Film {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

impl Film {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![Pixel::default(); width * height] }
    }

    pub fn at(&self, column: usize, row: usize) -> &Pixel {
        &self.pixels[column * self.height + row]
    }

    pub fn column(&mut self, column: usize) -> &mut [Pixel] {
        &mut self.pixels[column * self.height..][..self.height]
    }

    /// Half as wide and high, each pixel the mean of four.
    pub fn halved(&self) -> Self {
        let mut half = Self::new(self.width / 2, self.height / 2);
        for column in 0..half.width {
            for (row, pixel) in half.column(column).iter_mut().enumerate() {
                let light = |x: usize, y: usize| self.at(2 * column + x, 2 * row + y).light;
                let sum = light(0, 0) + light(0, 1) + light(1, 0) + light(1, 1);
                *pixel = Pixel { light: sum * 0.25, ..*self.at(2 * column, 2 * row) };
            }
        }
        half
    }

    /// Lets what is very bright bleed into its surroundings, as it does through a visor.
    pub fn bloom(&mut self) {
        let keep = 1.0 - 1.0 / (1.0 + self.height as f32 / 26.0);
        let excess = |pixel: &Pixel| pixel.light * (pixel.light.strongest() - 0.85).clamp(0.0, 0.4);
        let mut bled: Vec<Light> = self.pixels.iter().map(excess).collect();
        let count = bled.len();
        let mut smear = |to: usize, from: usize| bled[to] = bled[to].toward(bled[from], keep);
        (self.height..count).for_each(|at| smear(at, at - self.height));
        (self.height..count).rev().for_each(|at| smear(at - self.height, at));
        // Row by row, so that no step waits for the one before it.
        for row in 1..self.height {
            (row..count).step_by(self.height).for_each(|at| smear(at, at - 1));
        }
        for row in (1..self.height).rev() {
            (row..count).step_by(self.height).for_each(|at| smear(at - 1, at));
        }
        for (pixel, bled) in self.pixels.iter_mut().zip(bled) {
            pixel.light += bled * 1.15;
        }
    }
}
