//! Positions on the 6×6 grids. X is the row and Y the column.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};

use serde::{Serialize, Serializer};

use super::Distance;

/// A quadrant of the galaxy or a sector of a quadrant. Coordinates sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord(u8);

const DISTANCES: [[u8; Coord::COUNT]; Coord::COUNT] = {
    let mut table = [[0; Coord::COUNT]; Coord::COUNT];
    let mut pair = 0;
    while pair < Coord::COUNT * Coord::COUNT {
        let a = pair / Coord::COUNT;
        let b = pair % Coord::COUNT;
        let down = (a / 6).abs_diff(b / 6);
        let across = (a % 6).abs_diff(b % 6);
        table[a][b] = if down > across { down } else { across } as u8;
        pair += 1;
    }
    table
};

/// For each coordinate and each reach, everything no farther than that.
const WITHIN: [[u64; 6]; Coord::COUNT] = {
    let mut table = [[0; 6]; Coord::COUNT];
    let mut pair = 0;
    while pair < Coord::COUNT * Coord::COUNT {
        let a = pair / Coord::COUNT;
        let b = pair % Coord::COUNT;
        let mut reach = DISTANCES[a][b] as usize;
        while reach < 6 {
            table[a][reach] |= 1 << b;
            reach += 1;
        }
        pair += 1;
    }
    table
};

/// For each byte, the places of its set bits from the lowest up.
const SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut left = byte as u8;
        let mut count = 0;
        while left != 0 {
            table[byte][count] = left.trailing_zeros() as u8;
            left &= left - 1;
            count += 1;
        }
        byte += 1;
    }
    table
};

impl Coord {
    pub(crate) const SIDE: u8 = 6;
    pub(crate) const COUNT: usize = 36;
    pub(crate) const ORIGIN: Self = Self(0);

    /// Row `x` and column `y`, if both are from 0 to 5.
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < Self::SIDE && y < Self::SIDE { Some(Self(x * Self::SIDE + y)) } else { None }
    }

    /// All 36, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        Coords::ALL
    }

    /// The row, counted down from 0.
    pub const fn x(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// The column, counted across from 0.
    pub const fn y(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// The number of king's moves between two coordinates.
    #[inline]
    pub fn distance(self, other: Self) -> Distance {
        DISTANCES[self.index()][other.index()].into()
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Everything at most `reach` away, this coordinate included.
    pub(crate) fn within(self, reach: Distance) -> Coords {
        Coords(WITHIN[self.index()][reach.clamp(0, 5) as usize])
    }

    pub(crate) fn neighbours(self) -> Coords {
        self.within(1).without(self)
    }

    /// This coordinate's row and column.
    pub(crate) fn cross(self) -> Coords {
        Coords::ALL.filter(|other| other.x() == self.x() || other.y() == self.y()).collect()
    }

    /// Moved by some rows and columns, stopping at the edge.
    pub(crate) fn shifted(self, down: i8, across: i8) -> Self {
        let along = |from: u8, by: i8| from.saturating_add_signed(by).min(Self::SIDE - 1);
        Self(along(self.x(), down) * Self::SIDE + along(self.y(), across))
    }

    pub(crate) fn step_toward(self, goal: Self) -> Self {
        self.shifted(goal.x().cmp(&self.x()) as i8, goal.y().cmp(&self.y()) as i8)
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x(), self.y())
    }
}

impl fmt::Debug for Coord {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({self})")
    }
}

impl Serialize for Coord {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        [self.x(), self.y()].serialize(out)
    }
}

/// A sector of a quadrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Place {
    /// Which quadrant of the galaxy.
    pub quadrant: Coord,
    /// Which sector of that quadrant.
    pub sector: Coord,
}

/// The galaxy, or its dead twin behind the portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Realm {
    Home,
    Mirror,
}

impl Realm {
    pub fn other(self) -> Self {
        if self == Self::Home { Self::Mirror } else { Self::Home }
    }
}

/// A set of sectors or of quadrants, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coords(u64);

impl Coords {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Coord::COUNT) - 1);
    /// Rows and columns 1 to 4.
    pub const INLAND: Self = Self(0b011110_011110_011110_011110 << 6);

    pub fn has(self, at: Coord) -> bool {
        self.0 >> at.0 & 1 == 1
    }

    pub fn with(self, at: Coord) -> Self {
        Self(self.0 | 1 << at.0)
    }

    pub fn without(self, at: Coord) -> Self {
        Self(self.0 & !(1 << at.0))
    }

    pub fn add(&mut self, at: Coord) {
        *self = self.with(at);
    }

    pub fn remove(&mut self, at: Coord) {
        *self = self.without(at);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn first(mut self) -> Option<Coord> {
        self.next()
    }

    /// The member nearest to `from`; among equals, the first in reading order.
    pub fn nearest(self, from: Coord) -> Option<Coord> {
        (0..6).find_map(|reach| (self & from.within(reach)).first())
    }

    /// Everything adjacent to a member.
    pub fn fringe(self) -> Self {
        self.fold(Self::NONE, |all, at| all | at.neighbours())
    }

    /// The member, in reading order, whose place `choose` gives when it is told how many there are.
    /// It has no loop, since making a galaxy draws hundreds of sectors this way.
    #[inline]
    pub fn pick(self, choose: impl FnOnce(usize) -> usize) -> Option<Coord> {
        const EACH_BYTE: u64 = u64::MAX / 0xFF;
        const TOP_BITS: u64 = EACH_BYTE << 7;
        let pairs = self.0 - (self.0 >> 1 & (0x55 * EACH_BYTE));
        let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
        // Each byte counts the members that lie in it or below it.
        let totals = ((nibbles + (nibbles >> 4)) & (0x0F * EACH_BYTE)).wrapping_mul(EACH_BYTE);
        let count = (totals >> 56) as usize;
        let skipped = choose(count);
        if skipped >= count {
            return None;
        }
        let passed = (((skipped as u64 * EACH_BYTE) | TOP_BITS) - totals) & TOP_BITS;
        let start = (passed ^ TOP_BITS).trailing_zeros() - 7;
        let below = (totals << 8 >> start) as u8;
        let byte = (self.0 >> start) as u8;
        Some(Coord(start as u8 + SET_BITS[usize::from(byte)][skipped - usize::from(below)]))
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl Iterator for Coords {
    type Item = Coord;

    #[inline]
    fn next(&mut self) -> Option<Coord> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Coord(lowest))
    }
}

impl Serialize for Coords {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(*self)
    }
}

impl FromIterator<Coord> for Coords {
    fn from_iter<I: IntoIterator<Item = Coord>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Coords {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Coords {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Coords {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Coords {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: u8, y: u8) -> Coord {
        Coord::new(x, y).unwrap()
    }

    #[test]
    fn distance_counts_kings_moves() {
        assert_eq!(at(0, 0).distance(at(2, 5)), 5);
        assert_eq!(at(3, 3).distance(at(4, 2)), 1);
        assert_eq!((at(0, 0).neighbours().size(), at(2, 2).neighbours().size()), (3, 8));
    }

    #[test]
    fn picking_a_member_is_the_same_as_stepping_to_it() {
        let scattered = (0..2000_u64).map(|it| it.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 28);
        for set in scattered.map(Coords).chain([Coords::ALL, Coords::NONE.with(at(5, 5))]) {
            let mut stepping = set;
            for skipped in 0..=Coord::COUNT {
                assert_eq!(set.pick(|_| skipped), stepping.next());
            }
            assert_eq!(set.pick(|count| count.saturating_sub(1)), set.last());
        }
    }

    #[test]
    fn ties_for_nearest_go_to_reading_order() {
        let set: Coords = [at(3, 1), at(1, 3), at(5, 5)].into_iter().collect();
        assert_eq!(set.nearest(at(2, 2)), Some(at(1, 3)));
    }
}
