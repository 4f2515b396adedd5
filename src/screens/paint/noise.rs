//! The chance in scenery.

/// From 0 to 1, the same for the same numbers. Scenery never touches the game's dice.
pub fn noise(seed: u32, x: i32, y: i32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9E37_79B9)
        ^ (x as u32).wrapping_mul(0x85EB_CA6B)
        ^ (y as u32).wrapping_mul(0xC2B2_AE35);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297A_2D39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise, from 0 to 1. Neither coordinate may be negative.
pub fn cloud(seed: u32, x: f32, y: f32) -> f32 {
    let (top, down) = eased(y);
    along_line(seed, x, top) * (1.0 - down) + along_line(seed, x, top + 1) * down
}

/// The whole part of a coordinate, and the rest of it smoothed.
fn eased(at: f32) -> (i32, f32) {
    let whole = at as i32;
    let rest = at - whole as f32;
    (whole, smoothed(rest))
}

/// From 0 to 1 like `share`, but slow at both ends.
pub fn smoothed(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

fn along_line(seed: u32, x: f32, line: i32) -> f32 {
    let (left, across) = eased(x);
    noise(seed, left, line) * (1.0 - across) + noise(seed, left + 1, line) * across
}

/// A [`cloud`] a row at a time. Rows between the same two whole numbers share most of the work.
pub struct CloudRows {
    seed: u32,
    columns: Vec<f32>,
    top: Option<i32>,
    /// For each column, the noise at `top` and on the line below.
    lines: Vec<[f32; 2]>,
}

impl CloudRows {
    pub fn new(seed: u32, columns: impl Iterator<Item = f32>) -> Self {
        Self { seed, columns: columns.collect(), top: None, lines: Vec::new() }
    }

    pub fn row(&mut self, y: f32) -> impl Iterator<Item = f32> {
        let (top, down) = eased(y);
        if self.top.replace(top) != Some(top) {
            let both =
                |&x: &f32| [along_line(self.seed, x, top), along_line(self.seed, x, top + 1)];
            self.lines = self.columns.iter().map(both).collect();
        }
        self.lines.iter().map(move |[upper, lower]| upper * (1.0 - down) + lower * down)
    }
}

#[test]
fn a_cloud_is_the_same_row_by_row() {
    let columns = [0.0, 0.4, 1.7, 5.2];
    let mut rows = CloudRows::new(7, columns.into_iter());
    for y in [0.0, 0.3, 0.9, 1.1, 4.5, 0.2] {
        assert!(rows.row(y).eq(columns.map(|x| cloud(7, x, y))), "at {y}");
    }
}
