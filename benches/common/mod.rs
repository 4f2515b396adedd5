//! Timing a program on a 120×40 pseudo-terminal, and reading its costs from Linux's `/proc`.

// Each benchmark uses a part of this.
#![allow(dead_code)]

#[path = "../../tests/common/pty.rs"]
mod pty;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub use pty::{Pty, in_terminal};

pub const GAME: &str = env!("CARGO_BIN_EXE_galactic-conquest");
/// With these the game asks nothing before it begins.
pub const NEW_GAME: &str = "--seed 1 --difficulty normal --captain Ada --ship Wren";
/// A frame is sent in one piece, so a pause this long is its end.
const QUIET: Duration = Duration::from_millis(5);
const PATIENCE: Duration = Duration::from_secs(10);

/// What the terminal was sent, and how long it took until the last of it.
pub struct Answer {
    pub took: Duration,
    pub bytes: usize,
}

/// The game with these flags, run in `home`, and how long its first frame took.
pub fn start_game(home: &Path, flags: &str) -> (Pty, Duration) {
    let mut command = in_terminal(GAME, home);
    command.args(flags.split_whitespace()).current_dir(home);
    start(command, b"\x1b[2J")
}

/// The first frame is the one in which the program sends `sign`.
pub fn start(command: Command, sign: &[u8]) -> (Pty, Duration) {
    let mut pty = Pty::spawn(command, 120, 40);
    let began = Instant::now();
    pty.emulates = false;
    while !pty.output.windows(sign.len()).any(|sent| sent == sign) {
        let count = pty.read(PATIENCE);
        assert!(count > 0, "no first frame: {}", String::from_utf8_lossy(&pty.output));
    }
    let took = rest_of_frame(&mut pty, began);
    (pty, took)
}

pub fn press(pty: &mut Pty, key: &[u8]) -> Answer {
    pty.output.clear();
    let began = Instant::now();
    pty.send(key);
    assert!(pty.read(PATIENCE) > 0, "{:?} changed nothing", String::from_utf8_lossy(key));
    Answer { took: rest_of_frame(pty, began), bytes: pty.output.len() }
}

fn rest_of_frame(pty: &mut Pty, began: Instant) -> Duration {
    let mut took = began.elapsed();
    while pty.read(QUIET) > 0 {
        took = began.elapsed();
    }
    took
}

/// Waits for any animation to end, or else for long enough to tell that it never will.
pub fn settle(pty: &mut Pty) {
    let began = Instant::now();
    while pty.read(Duration::from_millis(1500)) > 0 && began.elapsed() < PATIENCE {}
}

/// Fails unless what was sent since the start or the last key shows these words. Gives their row
/// and column.
pub fn find(pty: &mut Pty, words: &str) -> (usize, usize) {
    pty.terminal.process(&pty.output);
    pty.emulates = true;
    pty.shows(words).emulates = false;
    let screen = pty.terminal.screen();
    let column = |row: String| Some(row[..row.find(words)?].chars().count());
    let place = screen.rows(0, 120).enumerate().find_map(|(y, row)| Some((y, column(row)?)));
    place.expect("the words are on one row")
}

/// The sum of a field of `/proc`'s status over these files.
fn status(files: impl Iterator<Item = PathBuf>, field: &str) -> u64 {
    let text: String = files.filter_map(|file| std::fs::read_to_string(file).ok()).collect();
    let lines = text.lines().filter(|line| line.contains(field));
    let counts = lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok());
    counts.reduce(|sum, count| sum + count).expect("the program is running")
}

pub fn peak_megabytes(pty: &Pty) -> f64 {
    let file = format!("/proc/{}/status", pty.child.id());
    status(std::iter::once(file.into()), "VmHWM") as f64 / 1024.0
}

/// How often any of its threads has stopped running so far.
pub fn context_switches(pty: &Pty) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pty.child.id())).unwrap();
    status(threads.map(|thread| thread.unwrap().path().join("status")), "ctxt_switches")
}

pub fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
