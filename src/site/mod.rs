//! Sites: the tile maps of away missions, their two file formats, their rules and a solver.

mod layout;
mod lvl;
mod lvl_line;
mod map;
mod piece;
mod plan;
mod reader;
mod solver;
#[cfg(test)]
mod tests;
mod tile;
mod walk;
mod xsb;
mod xsb_notes;
mod xsb_row;

pub use layout::Blocked;
pub use map::Site;
pub use piece::{Colour, Loot, Piece};
pub use reader::{looks_like_site, read};
pub use solver::{HINT_BUDGET, Search, solve};
pub use tile::{Direction, Tile};
pub use walk::Walk;
