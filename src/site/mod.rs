//! Sites: the tile maps of away missions, their two file formats, their rules and a solver.

mod blocks;
mod flood;
mod lvl;
mod lvl_line;
mod map;
mod piece;
mod plan;
mod progress;
mod reader;
mod solver;
mod step;
#[cfg(test)]
mod tests;
mod tile;
mod walk;
mod walkers;
mod xsb;
mod xsb_notes;
mod xsb_row;

pub use flood::{Liquid, Rise};
pub use map::Site;
pub use piece::{Block, Colour, Loot, Piece};
pub use reader::{looks_like_site, read};
pub use solver::{HINT_BUDGET, Search, solve};
pub use step::{Act, Blocked, Mishap};
pub use tile::{Direction, Tile};
pub use walk::{Effect, Walk};
pub use walkers::{Gait, Walker};
