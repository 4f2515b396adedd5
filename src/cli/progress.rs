//! A progress bar on standard error, drawn only if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const BAR_WIDTH: usize = 30;
/// Work that is over sooner shows no bar at all.
const REDRAWN_AFTER: Duration = Duration::from_millis(200);

/// Dropping it rubs it out.
pub struct ProgressBar {
    began: Instant,
    is_watched: bool,
    /// When it was last drawn, and how wide.
    drawn: Mutex<(Instant, usize)>,
}

impl ProgressBar {
    pub fn begin() -> Self {
        let began = Instant::now();
        Self { began, is_watched: io::stderr().is_terminal(), drawn: Mutex::new((began, 0)) }
    }

    /// `words` is given the time that the rest will take at this pace.
    pub fn show(&self, share: f32, words: impl FnOnce(Duration) -> String) {
        let Ok(mut drawn) = self.drawn.try_lock() else { return };
        if self.is_watched && drawn.0.elapsed() >= REDRAWN_AFTER {
            let left = self.began.elapsed().as_secs_f32() * (1.0 - share) / share;
            let words = words(Duration::try_from_secs_f32(left).unwrap_or_default());
            let line = format!("{} {words}", bar(share));
            let width = line.len().max(drawn.1);
            let _ = io::stderr().write_all(format!("\r{line:<width$}").as_bytes());
            *drawn = (Instant::now(), width);
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Ok(&mut (_, width @ 1..)) = self.drawn.get_mut() {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

fn bar(share: f32) -> String {
    let done = (share.clamp(0.0, 1.0) * BAR_WIDTH as f32) as usize;
    format!("{:-<BAR_WIDTH$}", "#".repeat(done))
}

#[test]
fn the_bar_keeps_its_width_whatever_the_share() {
    for (share, done) in [(-1.0, 0), (f32::NAN, 0), (0.5, 15), (1.0, 30), (7.0, 30)] {
        assert_eq!(bar(share), "#".repeat(done) + &"-".repeat(BAR_WIDTH - done));
    }
}
