//! The helmet view on a 200×60 true-colour pseudo-terminal: `cargo bench --bench helmet`.

#[cfg(unix)]
#[path = "../tests/common/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {
    println!("Skipped: this benchmark needs a Unix pseudo-terminal.");
}

/// Times each turn from its key to the first byte of its frame, which is sent once it is whole.
#[cfg(unix)]
fn main() {
    use std::time::{Duration, Instant};

    const QUIET: Duration = Duration::from_millis(30);
    let home = tempfile::tempdir().expect("a temporary folder");
    let mut command = pty::in_terminal(env!("CARGO_BIN_EXE_galactic-conquest"), home.path());
    command.args(["--site", "counting_house", "--no-audio", "--no-animation"]);
    let mut game = pty::Pty::spawn(command, 200, 60);
    game.shows("Suit").send("wwwwwwww").shows("Moves 8");
    game.emulates = false;
    while game.read(QUIET) > 0 {}
    let mut turn = |_| {
        game.output.clear();
        let began = Instant::now();
        game.send("l");
        assert!(game.read(Duration::from_secs(10)) > 0, "no frame");
        let took = began.elapsed();
        while game.read(QUIET) > 0 {}
        (took, game.output.len())
    };
    let mut frames: Vec<(Duration, usize)> = (0..100).map(&mut turn).collect();
    frames.sort();
    let (median, bytes) = frames[frames.len() / 2];
    println!("a frame: median {median:.2?}, {} KB", bytes / 1000);
    println!("bytes in 2 idle seconds: {}", game.read(Duration::from_secs(2)));
}
