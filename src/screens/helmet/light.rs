//! Colour as an amount of light, which can be added up and may exceed white.

use std::ops::{Add, AddAssign, Mul};

use crate::content::Rgb;

/// Red, green and blue, where 1 is the brightest that a screen shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Light(pub f32, pub f32, pub f32);

impl Light {
    pub const NONE: Self = Self::grey(0.0);

    pub const fn grey(level: f32) -> Self {
        Self(level, level, level)
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }

    pub fn strongest(self) -> f32 {
        self.0.max(self.1).max(self.2)
    }

    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(change(self.0), change(self.1), change(self.2))
    }
}

impl From<Rgb> for Light {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self(red.into(), green.into(), blue.into()) * (1.0 / 255.0)
    }
}

impl From<Light> for Rgb {
    fn from(light: Light) -> Self {
        let Light(red, green, blue) = light * 255.0;
        Self(red as u8, green as u8, blue as u8)
    }
}

impl Add for Light {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl AddAssign for Light {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Light {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1, self.2 * other.2)
    }
}

impl Mul<f32> for Light {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}
