//! Galactic Conquest, a turn-based starship strategy game for the terminal.

mod audio;
mod content;
mod site;
mod text;
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
