//! The machine: its terminal, files, clocks, threads and sound device, and the command line.

mod cli;
mod disk;
mod full_screen;
mod machine;
mod sound;
mod terminal;

pub use cli::run;
pub use disk::Disk;
#[cfg(test)]
pub use machine::{Machine, home_at};
#[cfg(test)]
pub use sound::DeviceSpeaker;
