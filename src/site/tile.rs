//! Places on a site and the ways between them.

use std::fmt;

/// A place counted from 0 at the top left. Tiles sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    pub row: u16,
    pub column: u16,
}

impl Tile {
    pub const fn new(column: u16, row: u16) -> Self {
        Self { row, column }
    }

    /// Stepping off the top or left edge wraps to a tile far outside any map.
    pub fn towards(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { row: self.row.wrapping_sub(1), ..self },
            Direction::Down => Self { row: self.row.wrapping_add(1), ..self },
            Direction::Left => Self { column: self.column.wrapping_sub(1), ..self },
            Direction::Right => Self { column: self.column.wrapping_add(1), ..self },
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.column, self.row)
    }
}

/// A step of one tile on a site, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn to_the_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The order that takes this step: `up`, `down`, `left` or `right`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}
