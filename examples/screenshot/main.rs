//! Makes the README's moving picture by playing the real game on a pseudo-terminal:
//! `cargo run --example screenshot > docs/play.svg`.

#[cfg(unix)]
mod filming;
#[cfg(unix)]
#[path = "../../tests/common/pty.rs"]
mod pty;
#[cfg(unix)]
mod svg;

#[cfg(not(unix))]
fn main() {
    eprintln!("The screenshot needs a Unix pseudo-terminal.");
}

/// With arguments this is the game; without, it starts itself as the game and draws what it sees.
#[cfg(unix)]
fn main() -> std::process::ExitCode {
    if std::env::args().len() > 1 {
        return galactic_conquest::run();
    }
    print!("{}", svg::of(&filming::scenes()));
    std::process::ExitCode::SUCCESS
}
