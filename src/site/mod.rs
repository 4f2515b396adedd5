//! Sites: the tile maps of away missions, their file formats, their rules and their solvers.

mod blocks;
mod boarding;
mod drawing;
mod explorer;
mod flood;
mod guards;
mod letters;
mod lurd;
mod lvl;
mod lvl_line;
mod map;
mod piece;
mod plan;
mod progress;
mod pushes;
mod reader;
mod route;
mod search;
mod sight;
mod slc;
mod solver;
mod step;
mod stuck;
#[cfg(test)]
mod tests;
mod tile;
mod walk;
mod walkers;
mod xsb;
mod xsb_notes;
mod xsb_row;

pub use boarding::{Gear, Incident};
pub use explorer::{Purpose, explore};
pub use flood::{Liquid, Rise};
pub use guards::{Duty, Guard, STUN_MOVES};
pub use lurd::read_lurd;
pub use map::Site;
pub use piece::{Block, Colour, Loot, Piece};
pub use reader::{looks_like_site, read};
pub use search::is_hopeless;
pub use solver::Search;
use solver::{HINT_BUDGET, solve};
pub use step::{Act, Blocked, Mishap};
pub use tile::{Direction, Tile};
pub use walk::{Effect, Walk};
pub use walkers::{Gait, Walker};
