//! Dealing ten years of daily puzzles: `cargo bench --bench today`.
//!
//! It fails if a day cannot be dealt, or if a board comes twice.

use std::collections::HashSet;
use std::error::Error;
use std::time::{Duration, Instant};

use galactic_conquest::{Game, Mission};
use time::{Date, Month};

const DAYS: usize = 3653;

fn main() -> Result<(), Box<dyn Error>> {
    let first = Date::from_calendar_date(2026, Month::December, 30)?;
    let mut times: Vec<(Duration, Date)> = Vec::new();
    let mut boards = HashSet::new();
    for date in std::iter::successors(Some(first), |date| date.next_day()).take(DAYS) {
        let began = Instant::now();
        let mission = Mission::today(&date.to_string())?;
        times.push((began.elapsed(), date));
        let record = Game::new(&mission, 0).record();
        for text in record.split("| [battle]").skip(1) {
            let (board, _) = text.split_once("| ]").ok_or("a board has no end")?;
            if !boards.insert(board.to_owned()) {
                return Err(format!("a board of {date} has come before").into());
            }
        }
    }
    times.sort();
    let at = |share: usize| times[(DAYS - 1) * share / 100].0.as_secs_f64() * 1000.0;
    println!(
        "Dealing a day: median {:.0} ms, 99% {:.0} ms, longest {:.0} ms ({}); {} different boards",
        at(50),
        at(99),
        at(100),
        times[DAYS - 1].1,
        boards.len()
    );
    Ok(())
}
