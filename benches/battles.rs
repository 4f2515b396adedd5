//! The officer's speed in battles and runs: `cargo bench --bench battles`.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use galactic_conquest::{Difficulty, Game, Mission};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BINARY: &str = env!("CARGO_BIN_EXE_galactic-conquest");

fn main() -> Result<()> {
    plans("normal skirmishes", &Mission::scenario("skirmish", Difficulty::Normal)?, 200)?;
    plans("brutal skirmishes", &Mission::scenario("skirmish", Difficulty::Brutal)?, 200)?;
    plans("the academy", &Mission::campaign("academy", Difficulty::Normal)?, 1)?;
    plans("normal runs", &Mission::run(None, 0, Difficulty::Normal)?, 20)?;
    runs()
}

/// Each hint in a battle plans the rest of the round. Its time is the best of three.
fn plans(name: &str, mission: &Mission, games: u64) -> Result<()> {
    let mut times: Vec<Duration> = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(mission, seed);
        while let Some(hint) = game.hint().filter(|_| game.view().outcome().is_none()) {
            let time = |_| {
                let began = Instant::now();
                black_box(game.hint());
                began.elapsed()
            };
            times.extend(game.view().battle().and_then(|_| (0..3).map(time).min()));
            game.give(&hint.order)?;
        }
    }
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
    println!(
        "A plan in {name}: median {:.2} ms, 99% {:.2} ms, longest {:.2} ms, of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    );
    Ok(())
}

fn runs() -> Result<()> {
    let output = Command::new(BINARY)
        .args("simulate --run --games 128 --threads 1 --json".split(' '))
        .output()?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let seconds = report["seconds"].as_f64().ok_or("simulate gave no time")?;
    println!("The officer's runs on one thread: {:.1} a second", 128.0 / seconds);
    Ok(())
}
