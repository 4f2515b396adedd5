//! Pixels, two to a character cell. Where the terminal cannot show them, sprites become their
//! glyph figures and sparks become characters, so each picture is drawn by one piece of code.

use ratatui_core::layout::Rect;

use super::colours::{self, mix};
use super::noise::{CloudRows, noise};
use super::{Cell, Surface, width_of};
use crate::content::{Picture, Rgb, Sprite};
use crate::screens::theme::{Depth, Theme};

/// In pixels from the canvas's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The length of a vector.
pub fn length_of(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

impl Point {
    pub fn toward(self, goal: Self, share: f32) -> Self {
        Self { x: self.x + (goal.x - self.x) * share, y: self.y + (goal.y - self.y) * share }
    }

    /// `turns` of a full circle round from the right.
    pub fn around(self, turns: f32, radius: f32) -> Self {
        let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
        Self { x: self.x + cosine * radius, y: self.y + sine * radius }
    }

    pub fn distance(self, other: Self) -> f32 {
        length_of(self.x - other.x, self.y - other.y)
    }
}

/// Blends a colour into runs of like pixels, and works out each run once.
struct Mixer {
    colour: Rgb,
    asked: (Rgb, f32),
    answer: Rgb,
}

impl Mixer {
    fn new(colour: Rgb) -> Self {
        Self { colour, asked: (colour, 0.0), answer: colour }
    }

    fn blend(&mut self, pixel: &mut Rgb, share: f32) {
        if self.asked != (*pixel, share) {
            self.asked = (*pixel, share);
            self.answer = mix(*pixel, self.colour, share);
        }
        *pixel = self.answer;
    }
}

/// An area to draw pictures on, which is then painted onto a [`Surface`].
pub struct Canvas {
    area: Rect,
    theme: Theme,
    pub has_pixels: bool,
    pixels: Vec<Rgb>,
    letters: Vec<Letter>,
}

/// A character written over the pixels of one cell.
struct Letter {
    column: i32,
    row: i32,
    character: char,
    colour: Rgb,
}

impl Canvas {
    pub fn new(area: Rect, theme: Theme, has_room: bool) -> Self {
        let pixels = vec![colours::SPACE; area.area() as usize * 2];
        Self {
            area,
            theme,
            has_pixels: has_room && theme.has_pixels(),
            pixels,
            letters: Vec::new(),
        }
    }

    pub fn size(&self) -> Point {
        Point { x: self.area.width.into(), y: f32::from(self.area.height) * 2.0 }
    }

    /// The middle of some cells of the screen.
    pub fn middle_of(&self, cells: Rect) -> Point {
        let (left, top) = self.corner_of(cells);
        Point {
            x: left as f32 + f32::from(cells.width) / 2.0,
            y: top as f32 + f32::from(cells.height),
        }
    }

    fn corner_of(&self, cells: Rect) -> (i32, i32) {
        (
            i32::from(cells.x) - i32::from(self.area.x),
            2 * (i32::from(cells.y) - i32::from(self.area.y)),
        )
    }

    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut Rgb> {
        let width = i32::from(self.area.width);
        (0..width).contains(&x).then_some(())?;
        self.pixels.get_mut(usize::try_from(y * width + x).ok()?)
    }

    fn fill_square(&mut self, left: i32, top: i32, side: i32, colour: Rgb) {
        for y in top..top + side {
            for x in left..left + side {
                if let Some(pixel) = self.pixel(x, y) {
                    *pixel = colour;
                }
            }
        }
    }

    pub fn blend(&mut self, x: i32, y: i32, colour: Rgb, share: f32) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = mix(*pixel, colour, share);
        }
    }

    pub fn tint(&mut self, cells: Rect, colour: Rgb, share: f32) {
        // Of 16 colours none is faint, and text could not be read on a bright one.
        if self.theme.depth < Depth::Indexed && share < 0.35 {
            return;
        }
        let (left, top) = self.corner_of(cells);
        let width = i32::from(self.area.width);
        let [start, end] =
            [left, left + i32::from(cells.width)].map(|x| x.clamp(0, width) as usize);
        let rows = (0..).zip(self.pixels.chunks_mut(width.max(1) as usize));
        let mut mixer = Mixer::new(colour);
        for (_, row) in rows.filter(|(y, _)| (top..top + 2 * i32::from(cells.height)).contains(y)) {
            row[start..end].iter_mut().for_each(|pixel| mixer.blend(pixel, share));
        }
    }

    pub fn wash(&mut self, colour: Rgb, share: f32) {
        self.tint(self.area, colour, share);
    }

    /// A nebula in a few flat shades, which keeps the bytes down, and far stars.
    pub fn starfield(&mut self, seed: u32, glow: Rgb) {
        if !self.has_pixels {
            return;
        }
        let width = usize::from(self.area.width).max(1);
        let scale = 3.0 / width as f32;
        let across = || (0..width).map(|x| x as f32 * scale);
        let mut broad = CloudRows::new(seed, across());
        let mut fine = CloudRows::new(seed + 1, across().map(|x| x * 3.0));
        let mut mixer = Mixer::new(glow);
        for (row, pair) in (0..).zip(self.pixels.chunks_mut(2 * width)) {
            let y = 2 * row;
            if self.theme.depth == Depth::True {
                let down = y as f32 * scale;
                let (upper, lower) = pair.split_at_mut(width);
                let clouds = broad.row(down).zip(fine.row(down * 3.0));
                for ((broad, fine), (upper, lower)) in clouds.zip(upper.iter_mut().zip(lower)) {
                    let thickness = 0.7 * broad + 0.3 * fine;
                    let shade = f32::from(((thickness - 0.36) * 14.0) as u8) * 0.024;
                    mixer.blend(upper, shade);
                    mixer.blend(lower, shade);
                }
            }
            for column in 0..width as i32 {
                let rarity = noise(seed + 2, column, y);
                if rarity > 0.982 {
                    let brightness = 0.22 + (rarity - 0.982) * 22.0;
                    let colour = mix(colours::SPACE, colours::TEXT, brightness);
                    self.letters.push(Letter { column, row, character: '·', colour });
                }
            }
        }
    }

    /// A soft round light.
    pub fn glow(&mut self, centre: Point, radius: f32, colour: Rgb, strength: f32) {
        // With fewer colours a faint light is only a blot.
        if self.has_pixels && (self.theme.depth == Depth::True || strength > 0.5) {
            self.shade(centre, radius, colour, |away| strength * (1.0 - away / radius.max(0.1)));
        }
    }

    /// A thin, smooth circle.
    pub fn halo(&mut self, centre: Point, radius: f32, colour: Rgb, strength: f32) {
        self.shade(centre, radius + 1.0, colour, |away| strength * (1.0 - (away - radius).abs()));
    }

    fn shade(&mut self, centre: Point, reach: f32, colour: Rgb, share_at: impl Fn(f32) -> f32) {
        let size = self.size();
        let span = |middle: f32, end: f32| {
            (middle - reach).max(0.0) as i32..=(middle + reach).min(end) as i32
        };
        for y in span(centre.y, size.y) {
            for x in span(centre.x, size.x) {
                let away = centre.distance(Point { x: x as f32 + 0.5, y: y as f32 + 0.5 });
                self.blend(x, y, colour, share_at(away));
            }
        }
    }

    pub fn spark(&mut self, at: Point, letter: char, colour: Rgb, strength: f32) {
        let x = at.x.floor() as i32;
        let y = at.y.floor() as i32;
        if self.has_pixels {
            self.blend(x, y, colour, strength);
        } else if strength > 0.25 {
            let colour = mix(colours::SPACE, colour, strength + 0.3);
            self.letters.push(Letter {
                column: x,
                row: y.div_euclid(2),
                character: letter,
                colour,
            });
        }
    }

    pub fn line(&mut self, from: Point, to: Point, letter: char, colour: Rgb, strength: f32) {
        let steps = (from.x - to.x).abs().max((from.y - to.y).abs()).ceil().max(1.0);
        for step in 0..=steps as i32 {
            self.spark(from.toward(to, step as f32 / steps), letter, colour, strength);
        }
    }

    pub fn ring(&mut self, centre: Point, radius: f32, letter: char, colour: Rgb, strength: f32) {
        let steps = (radius * 6.5).max(4.0) as i32;
        for step in 0..steps {
            self.spark(centre.around(step as f32 / steps as f32, radius), letter, colour, strength);
        }
    }

    /// Centred, on the row that holds `centre`.
    pub fn label(&mut self, centre: Point, text: &str, colour: Rgb) {
        let left = (centre.x - f32::from(width_of(text)) / 2.0).floor() as i32;
        let row = ((centre.y - 0.5) / 2.0).floor() as i32;
        for (column, character) in (left..).zip(text.chars()) {
            self.letters.push(Letter { column, row, character, colour });
        }
    }

    /// Each of the picture's pixels becomes `scale` by `scale`, and keeps `brightness` of its colour.
    pub fn picture(&mut self, centre: Point, picture: &Picture, scale: usize, brightness: f32) {
        let width = picture.width * scale;
        let height = picture.height * scale;
        let left = (centre.x - width as f32 / 2.0).floor() as i32;
        let top = (centre.y - height as f32 / 2.0).floor() as i32;
        for (row, line) in picture.pixels.chunks(picture.width.max(1)).enumerate() {
            for (column, pixel) in line.iter().enumerate() {
                let Some(colour) = *pixel else { continue };
                let colour =
                    if brightness < 1.0 { mix(colours::SPACE, colour, brightness) } else { colour };
                let [x, y] = [column, row].map(|at| (at * scale) as i32);
                self.fill_square(left + x, top + y, scale as i32, colour);
            }
        }
    }

    /// The largest picture that fits in `room`, or else the glyph figure.
    pub fn sprite(&mut self, centre: Point, sprite: &Sprite, room: Point, brightness: f32) {
        let scale = |picture: &Picture| {
            (room.x as usize / picture.width).min(room.y as usize / picture.height)
        };
        let fitting = sprite.pictures.iter().rfind(|picture| scale(picture) > 0);
        match fitting.filter(|_| self.has_pixels) {
            // Small pictures are enlarged only with the large ones, so that sizes stay in proportion.
            Some(picture) => {
                let most = (room.x.min(room.y) as usize / 16).max(1);
                self.picture(centre, picture, scale(picture).min(most), brightness);
            }
            None => {
                let figure = self.theme.figure(sprite);
                self.label(centre, figure, mix(colours::SPACE, sprite.colour, brightness.max(0.6)));
            }
        }
    }

    pub fn paint_on(self, surface: &mut Surface) {
        let area = self.area;
        let width = usize::from(self.area.width).max(1);
        for (y, pair) in (area.y..).zip(self.pixels.chunks(2 * width)) {
            let cells = surface.buffer.row_mut(Rect { y, ..area });
            for (cell, (&top, &bottom)) in cells.iter_mut().zip(pair.iter().zip(&pair[width..])) {
                let letter = if top == bottom || !self.has_pixels { ' ' } else { '▀' };
                *cell = Cell { is_bold: cell.is_bold, ..Cell::new(letter, top, bottom) };
            }
        }
        let columns = 0..i32::from(area.width);
        let rows = 0..i32::from(area.height);
        for Letter { column: x, row, character: letter, colour } in self.letters {
            if !(columns.contains(&x) && rows.contains(&row)) {
                continue;
            }
            // Far stars lie behind whatever is bright.
            let behind =
                [0, width].map(|down| self.pixels[2 * row as usize * width + down + x as usize]);
            let is_covered =
                behind[0] != behind[1] || behind[0].0.max(behind[0].1).max(behind[0].2) > 56;
            if !(letter == '·' && self.has_pixels && is_covered) {
                surface.put(i32::from(area.x) + x, i32::from(area.y) + row, letter, colour);
            }
        }
    }
}
