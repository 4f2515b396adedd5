//! What every screen draws with: text, panels, menus, pixels and sprites.

pub mod art;
mod buffer;
mod canvas;
pub mod colours;
mod flow;
mod grid;
mod key_bar;
mod menu;
mod noise;
mod surface;

pub use buffer::{Buffer, Cell, Symbol};
pub use canvas::{Canvas, Point, length_of};
pub use flow::Flow;
pub use grid::Grid;
pub use key_bar::{KeyBar, NamedKey, spread};
pub use menu::{Item, Menu};
pub use noise::{cloud, noise, smoothed};
pub use surface::{SMALLEST_NARROW, SMALLEST_WIDE, Surface, centred, width_of};

pub use crate::text::{shortened, wrap};
