//! What every screen draws with: text, panels, menus, pixels and sprites.

pub mod art;
mod canvas;
pub mod colours;
mod grid;
mod menu;
mod surface;

pub use canvas::{Canvas, Point, cloud, noise};
pub use grid::Grid;
pub use menu::{Item, Menu};
pub use surface::{Surface, centred, width_of};

pub use crate::text::{shortened, wrap};
