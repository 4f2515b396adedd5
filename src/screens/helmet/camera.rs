//! Where the captain's eye is, and how the site falls on the picture.
//!
//! Lengths are in tiles, with x to the right of the map and y down it. A wall is one tile high.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::screens::paint::Point;
use crate::site::{Direction, Tile};

/// How far above the floor the eye is.
pub const EYE: f32 = 0.56;
/// The eye is behind the middle of its tile, so that the whole of a wall ahead is in view.
const SET_BACK: f32 = 0.42;

/// A place to stand and a way to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Point,
    /// In radians, clockwise from the map's right.
    pub bearing: f32,
}

pub fn middle_of(tile: Tile) -> Point {
    Point { x: f32::from(tile.column) + 0.5, y: f32::from(tile.row) + 0.5 }
}

impl Pose {
    pub fn new(tile: Tile, facing: Direction) -> Self {
        let bearing = match facing {
            Direction::Right => 0.0,
            Direction::Down => FRAC_PI_2,
            Direction::Left => PI,
            Direction::Up => -FRAC_PI_2,
        };
        Self { at: middle_of(tile), bearing }
    }

    /// It turns the shorter way round.
    pub fn toward(self, goal: Self, share: f32) -> Self {
        let turn = (goal.bearing - self.bearing + PI).rem_euclid(TAU) - PI;
        Self { at: self.at.toward(goal.at, share), bearing: self.bearing + turn * share }
    }
}

/// A pose and the size of its picture, in pixels.
pub struct Camera {
    pub eye: Point,
    pub ahead: Point,
    /// How many pixels a tile spans at a depth of one tile.
    pub focal: f32,
    pub horizon: f32,
    pub width: usize,
    pub height: usize,
}

impl Camera {
    pub fn new(pose: Pose, width: usize, height: usize) -> Self {
        let (y, x) = pose.bearing.sin_cos();
        Self {
            eye: Point { x: pose.at.x - x * SET_BACK, y: pose.at.y - y * SET_BACK },
            ahead: Point { x, y },
            focal: (height as f32).clamp(width as f32 * 0.42, width as f32 * 0.7),
            horizon: (height as f32 * 0.45).round(),
            width,
            height,
        }
    }

    /// How far a column's ray goes over the map for each tile of depth.
    pub fn ray(&self, column: usize) -> Point {
        let aside = (column as f32 + 0.5 - self.width as f32 / 2.0) / self.focal;
        Point { x: self.ahead.x - self.ahead.y * aside, y: self.ahead.y + self.ahead.x * aside }
    }

    pub fn along(&self, ray: Point, depth: f32) -> Point {
        Point { x: self.eye.x + ray.x * depth, y: self.eye.y + ray.y * depth }
    }

    /// A place's column and depth. The column means nothing unless the depth is positive.
    pub fn project(&self, place: Point) -> (f32, f32) {
        let x = place.x - self.eye.x;
        let y = place.y - self.eye.y;
        let depth = x * self.ahead.x + y * self.ahead.y;
        let aside = y * self.ahead.x - x * self.ahead.y;
        (self.width as f32 / 2.0 + aside * self.focal / depth, depth)
    }

    /// Where something so far above the floor falls in the picture.
    pub fn row_of(&self, height: f32, depth: f32) -> f32 {
        self.horizon + (EYE - height) * self.focal / depth
    }

    /// How far a row's ray climbs for each tile of depth.
    pub fn rise(&self, row: usize) -> f32 {
        (self.horizon - row as f32 - 0.5) / self.focal
    }

    /// The rows whose middles lie between two heights in the picture.
    pub fn rows(&self, top: f32, bottom: f32) -> std::ops::Range<usize> {
        ((top + 0.5) as usize).min(self.height)..((bottom + 0.5) as usize).min(self.height)
    }

    pub fn columns(&self, left: f32, right: f32) -> std::ops::Range<usize> {
        ((left + 0.5) as usize).min(self.width)..((right + 0.5) as usize).min(self.width)
    }

    /// The lamp's beam is strongest in the middle of the picture.
    pub fn beam(&self, column: usize, row: usize) -> f32 {
        let across = 2.0 * column as f32 / self.width as f32 - 1.0;
        let down = 2.0 * row as f32 / self.height as f32 - 1.05;
        (1.1 - 0.72 * across * across - 0.42 * down * down).max(0.16)
    }
}
