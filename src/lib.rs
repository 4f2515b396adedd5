//! Galactic Conquest, a turn-based starship strategy game for the terminal.

mod audio;
mod bot;
mod cli;
mod content;
mod model;
mod rules;
mod site;
mod solver;
mod store;
mod text;
mod words;

pub use cli::run;
