//! Galactic Conquest, a turn-based starship strategy game for the terminal.

mod audio;
mod content;
mod model;
mod rules;
mod site;
mod text;
mod words;

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
