//! What is seen over ruins and through windows: a nebula, stars and a world at each point of the compass.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::light::Light;
use crate::screens::paint::{Point, cloud, length_of, noise};

const COLUMNS: usize = 720;
const ROWS: usize = 144;
/// The panorama's pixels to a radian.
const SCALE: f32 = COLUMNS as f32 / TAU;

/// A globe in the sky. Its place and radius are in radians.
struct World {
    bearing: f32,
    rise: f32,
    radius: f32,
    bands: [Light; 2],
    has_ring: bool,
}

const WORLDS: [World; 4] = [
    World {
        bearing: 1.4,
        rise: 0.16,
        radius: 0.14,
        bands: [Light(1.0, 0.55, 0.3), Light(0.55, 0.14, 0.1)],
        has_ring: false,
    },
    World {
        bearing: 4.85,
        rise: 0.17,
        radius: 0.16,
        bands: [Light(0.95, 0.72, 0.45), Light(0.7, 0.33, 0.2)],
        has_ring: true,
    },
    World {
        bearing: 0.34,
        rise: 0.19,
        radius: 0.2,
        bands: [Light(0.75, 0.92, 0.98), Light(0.1, 0.36, 0.8)],
        has_ring: false,
    },
    World {
        bearing: 2.75,
        rise: 0.17,
        radius: 0.17,
        bands: [Light(0.9, 0.6, 0.85), Light(0.42, 0.25, 0.65)],
        has_ring: true,
    },
];

/// Column after column, each from the top.
static PANORAMA: LazyLock<Vec<Light>> =
    LazyLock::new(|| (0..COLUMNS * ROWS).map(|at| paint(at / ROWS, at % ROWS)).collect());

/// The sky along one ray of the map, from overhead to underfoot.
#[derive(Clone, Copy)]
pub struct Strip {
    column: usize,
    rows_per_rise: f32,
}

impl Strip {
    pub fn along(ray: Point) -> Self {
        let column = (ray.y.atan2(ray.x).rem_euclid(TAU) * SCALE) as usize % COLUMNS;
        Self { column, rows_per_rise: SCALE / length_of(ray.x, ray.y) }
    }

    pub fn at(self, rise: f32) -> Light {
        let row = (ROWS as f32 / 2.0 - rise * self.rows_per_rise) as usize;
        PANORAMA[self.column * ROWS + row.min(ROWS - 1)]
    }
}

fn paint(column: usize, row: usize) -> Light {
    let bearing = column as f32 / SCALE;
    let rise = (ROWS as f32 / 2.0 - row as f32) / SCALE;
    // Folded, so that the clouds have no seam where the panorama closes.
    let across = (bearing - TAU / 2.0).abs() * 2.4;
    let down = row as f32 / SCALE * 4.0;
    let thickness = 0.65 * cloud(3, across, down) + 0.35 * cloud(4, across * 3.0, down * 3.0);
    let tint = Light(0.42, 0.12, 0.5).toward(Light(0.05, 0.34, 0.52), cloud(5, across * 0.7, 0.5));
    let mut light = Light(0.02, 0.025, 0.08) + tint * (1.5 * thickness - 0.45).max(0.0);
    let rarity = noise(6, column as i32, row as i32);
    if rarity > 0.988 {
        light += Light(0.85, 0.9, 1.0) * ((rarity - 0.988) * 80.0);
    }
    WORLDS.iter().fold(light, |behind, world| {
        let across = (bearing - world.bearing) / world.radius;
        world.over(behind, across, (rise - world.rise) / world.radius)
    })
}

impl World {
    /// `x` and `y` are in radii from its middle, with y upwards.
    fn over(&self, behind: Light, x: f32, y: f32) -> Light {
        let squared = x * x + y * y;
        if squared > 5.0 {
            return behind;
        }
        let latitude = y - 0.3 * x;
        let mut light = behind + self.bands[1] * (0.4 * (1.4 - squared).max(0.0));
        if squared < 1.0 {
            let sunlit =
                (0.25 - 0.65 * x + 0.3 * y + 0.6 * (1.0 - squared).sqrt()).clamp(0.06, 1.0);
            let band = cloud(7, 2.0 * (x + 1.0), 6.0 * (latitude + 2.0));
            light = self.bands[0].toward(self.bands[1], band) * sunlit;
        }
        let orbit = length_of(x, latitude * 4.2);
        let is_hidden = squared < 1.0 && latitude > 0.0;
        if self.has_ring && (1.35..2.1).contains(&orbit) && !is_hidden {
            light = light.toward(self.bands[0], 0.6 + 0.25 * (orbit * 16.0).sin());
        }
        light
    }
}
