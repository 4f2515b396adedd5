//! The speed of the rules, the officer and the plain face: `cargo bench --bench rules`.
//!
//! Each figure is the best of several runs by the wall clock, which leaves out most of what else
//! the machine was doing.

use std::error::Error;
use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use galactic_conquest::{Difficulty, Game, Mission, Order};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BINARY: &str = env!("CARGO_BIN_EXE_galactic-conquest");
const TREK: &str = "/usr/games/trek";
const RUNS: usize = 7;
const SCANS: usize = 50_000;

fn main() -> Result<()> {
    orders()?;
    whole_games()?;
    hints("classic, brutal", &Mission::classic(Difficulty::Brutal)?)?;
    hints("conquest", &Mission::campaign("conquest", Difficulty::Normal)?)?;
    hints("fumes", &Mission::scenario("fumes", Difficulty::Normal)?)?;
    scans()
}

fn best_time(mut work: impl FnMut() -> Result<()>) -> Result<Duration> {
    let mut best = Duration::MAX;
    for _ in 0..RUNS {
        let began = Instant::now();
        work()?;
        best = best.min(began.elapsed());
    }
    Ok(best)
}

/// Follows the hints to the first outcome, showing each position to `watch`.
fn officers_game(
    mission: &Mission,
    seed: u64,
    mut watch: impl FnMut(&Game) -> Result<()>,
) -> Result<Vec<Order>> {
    let mut game = Game::new(mission, seed);
    let mut orders = Vec::new();
    while let Some(hint) = game.hint().filter(|_| game.view().outcome().is_none()) {
        watch(&game)?;
        game.give(&hint.order)?;
        orders.push(hint.order);
    }
    Ok(orders)
}

/// Replays the officer's games. Making the galaxies and recording the orders are counted in.
fn orders() -> Result<()> {
    let mission = Mission::classic(Difficulty::Normal)?;
    let games = (0..2000).map(|seed| officers_game(&mission, seed, |_| Ok(())));
    let games = games.collect::<Result<Vec<_>>>()?;
    let mut replay = || {
        for (orders, seed) in games.iter().zip(0_u64..) {
            let mut game = Game::new(&mission, seed);
            for order in orders {
                game.give(order)?;
                let view = game.view();
                black_box((view.energy(), view.hull(), view.days(), view.score(), view.outcome()));
                view.here().objects().for_each(|object| _ = black_box(object));
                view.chart().for_each(|quadrant| _ = black_box(quadrant.enemies()));
            }
        }
        Ok(())
    };
    // Seven timings this short can all fall in one busy moment.
    let time =
        (0..5).try_fold(Duration::MAX, |best, _| best_time(&mut replay).map(|it| best.min(it)))?;
    let count = games.iter().map(Vec::len).sum::<usize>() as f64;
    println!("orders, each with a view read   {:>9.0} a second", count / time.as_secs_f64());
    Ok(())
}

/// Many short runs in turn, so that both thread counts get their share of the quiet moments.
fn whole_games() -> Result<()> {
    const GAMES: u32 = 2000;
    let rate = |threads: &str| -> Result<f64> {
        let flags = ["simulate", "--json", "--games", &GAMES.to_string(), "--threads", threads];
        let output = Command::new(BINARY).args(flags).output()?;
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        Ok(f64::from(GAMES) / report["seconds"].as_f64().ok_or("simulate gave no time")?)
    };
    let mut one = 0.0_f64;
    let mut two = 0.0_f64;
    for _ in 0..5 * RUNS {
        (one, two) = (one.max(rate("1")?), two.max(rate("2")?));
    }
    println!("officer's games, one thread     {one:>9.0} a second");
    println!("officer's games, two threads    {two:>9.0} a second ({:.2} times)", two / one);
    Ok(())
}

fn hints(name: &str, mission: &Mission) -> Result<()> {
    let mut times = Vec::new();
    for seed in 0..100 {
        officers_game(mission, seed, |game| {
            times.push(best_time(|| black_box(game.hint()).map(drop).ok_or("no hint".into()))?);
            Ok(())
        })?;
    }
    times.sort();
    let [median, slowest] =
        [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1e3);
    println!(
        "a hint in {name:<21} {median:>9.4} ms (the slowest of {}: {slowest:.3} ms)",
        times.len()
    );
    Ok(())
}

fn scans() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut ours = Command::new(BINARY);
    ours.args(["--plain", "--seed", "1"]).env("GALACTIC_CONQUEST_HOME", folder.path());
    let ours = time_scans("--plain", ours, &"r\n".repeat(SCANS))?;
    if !Path::new(TREK).exists() {
        println!("BSD trek is not at {TREK}, so it is left out. It is in Debian's bsdgames.");
        return Ok(());
    }
    // Its opening questions: Enter, a length, a skill and a password.
    let orders = format!("\nshort\nnovice\npassword\n{}terminate\nno\n", "srscan\n".repeat(SCANS));
    let theirs = time_scans("BSD trek", Command::new(TREK), &orders)?;
    println!("--plain is {:.2} times as fast", theirs.div_duration_f64(ours));
    Ok(())
}

/// Feeds the orders through one pipe, and reads the answers from another.
fn time_scans(name: &str, mut program: Command, orders: &str) -> Result<Duration> {
    let mut bytes = 0;
    let time = best_time(|| {
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, mut output) =
            child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
        bytes = std::thread::scope(|threads| {
            threads.spawn(move || input.write_all(orders.as_bytes()));
            std::io::copy(&mut output, &mut std::io::sink())
        })?;
        child.wait()?;
        Ok(())
    })?;
    if bytes < 20 * SCANS as u64 {
        return Err(format!("{name} wrote only {bytes} bytes, so it cannot have answered").into());
    }
    let label = format!("{SCANS} scans, {name}");
    let millis = time.as_secs_f64() * 1e3;
    println!("{label:<31} {millis:>9.1} ms ({:.1} MB of answers)", bytes as f64 / 1e6);
    Ok(time)
}
