//! How loading time grows with the length of a record: `cargo bench --bench records`.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use galactic_conquest::{Difficulty, Game, Mission, Order};

/// About as many orders as a usual game has.
const USUAL: usize = 100;

/// The officer's game, padded with shield orders to this length.
fn record_of(orders: usize) -> Result<String, galactic_conquest::Error> {
    let mut game = Game::new(&Mission::classic(Difficulty::Normal)?, 1);
    for level in (1..=400).cycle().take(orders.saturating_sub(USUAL)).chain([0]) {
        game.give(&Order::shields(level))?;
    }
    for _ in 1..USUAL {
        let Some(hint) = game.hint() else { break };
        game.give(&hint.order)?;
    }
    Ok(game.record())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = tempfile::NamedTempFile::new()?;
    println!("{:>9} {:>10} {:>22}", "orders", "bytes", "replay --verify, ms");
    for times in [1, 10, 100, 1000, 10_000] {
        let record = record_of(USUAL * times)?;
        std::fs::write(&file, &record)?;
        let mut best = Duration::MAX;
        for _ in 0..7 {
            let mut verify = Command::new(env!("CARGO_BIN_EXE_galactic-conquest"));
            verify.args(["replay", "--verify"]).arg(file.path()).stdout(Stdio::null());
            let began = Instant::now();
            assert!(verify.status()?.success());
            best = best.min(began.elapsed());
        }
        let orders = record.lines().skip_while(|line| !line.starts_with("orders")).count() - 1;
        println!("{orders:>9} {:>10} {:>22.1}", record.len(), best.as_secs_f64() * 1000.0);
    }
    Ok(())
}
