//! Amounts that must not be mixed. Each adds only to its own kind, is scaled by a count or a
//! [`Percent`], and may be compared with a bare number. Energy and damage turn into each other
//! only through the methods at the foot of this file.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Turns;

/// A whole number of something, for code that reads, rolls or scales any kind alike.
pub trait Quantity: Copy {
    fn of(number: i32) -> Self;
    fn number(self) -> i32;
}

impl Quantity for i32 {
    fn of(number: i32) -> Self {
        number
    }

    fn number(self) -> i32 {
        self
    }
}

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
        pub struct $name(pub i32);

        impl Quantity for $name {
            fn of(number: i32) -> Self { Self(number) }
            fn number(self) -> i32 { self.0 }
        }
        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self { Self(self.0 + other.0) }
        }
        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self { Self(self.0 - other.0) }
        }
        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self { Self(-self.0) }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            fn mul(self, times: i32) -> Self { Self(self.0 * times) }
        }
        impl Mul<$name> for i32 {
            type Output = $name;
            fn mul(self, each: $name) -> $name { each * self }
        }
        impl Div<i32> for $name {
            type Output = Self;
            fn div(self, parts: i32) -> Self { Self(self.0 / parts) }
        }
        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) { self.0 += other.0 }
        }
        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) { self.0 -= other.0 }
        }
        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(all: I) -> Self { all.fold(Self(0), Add::add) }
        }
        impl PartialEq<i32> for $name {
            fn eq(&self, number: &i32) -> bool { self.0 == *number }
        }
        impl PartialOrd<i32> for $name {
            fn partial_cmp(&self, number: &i32) -> Option<Ordering> { self.0.partial_cmp(number) }
        }
        impl From<u8> for $name {
            fn from(number: u8) -> Self { Self(number.into()) }
        }
        impl From<$name> for i64 {
            fn from(amount: $name) -> Self { amount.0.into() }
        }
        impl From<$name> for f64 {
            fn from(amount: $name) -> Self { amount.0.into() }
        }
        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result { self.0.fmt(out) }
        }
    };
}

quantity! {
    /// Units of energy, in the banks, in a shield or in a shot.
    Energy
}
quantity! {
    /// Points of hull, or of damage.
    Hull
}
quantity! {
    /// A number of days.
    Days
}
quantity! {
    /// A share or a chance, in hundredths. It is shown without its sign.
    Percent
}

impl Days {
    /// A turn takes a day.
    pub fn as_turns(self) -> Turns {
        self.0
    }
}

impl Percent {
    pub const ALL: Self = Self(100);

    /// This share of an amount, rounded down.
    pub fn of<Q: Quantity>(self, amount: Q) -> Q {
        Q::of(narrow(i64::from(amount.number()) * i64::from(self) / 100))
    }

    /// Whether `part` is less than this share of `whole`, with no rounding.
    pub fn exceeds<Q: Quantity>(self, part: Q, whole: Q) -> bool {
        i64::from(part.number()) * 100 < i64::from(whole.number()) * i64::from(self)
    }
}

/// Brings a wide product back, held to a bound that sums of amounts cannot overflow.
pub fn narrow(wide: i64) -> i32 {
    const BOUND: i64 = 10_000_000;
    wide.clamp(-BOUND, BOUND) as i32
}

impl Energy {
    /// The damage that this much does in a shot, or stops in a shield: one for one.
    pub fn as_damage(self) -> Hull {
        Hull(self.0)
    }
}

impl Hull {
    /// The energy that does this much damage, or stops it.
    pub fn as_energy(self) -> Energy {
        Energy(self.0)
    }
}
