//! Time and memory with ten times the saves, scores, map area or content:
//! `cargo bench --bench scale`. It reads memory from `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
mod common;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("Skipped: this benchmark needs Linux.");
}

#[cfg(target_os = "linux")]
fn main() -> linux::Result<()> {
    linux::compare()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::time::Duration;

    use galactic_conquest::{Difficulty, Game, Mission};

    use super::common::*;

    pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    const RUNS: usize = 15;

    pub fn compare() -> Result<()> {
        println!("{:<36}{:>8}{:>10}{:>8}{:>8}{:>8}", "", "size", "ms", "growth", "MB", "growth");
        grow("saves: start to the title", &[100, 1000, 10_000], saves, |home| {
            showing(start_game(home, ""), "Continue")
        })?;
        grow("scores: opening the hall of fame", &[1000, 10_000, 100_000], scores, hall)?;
        let areas = [640, 6400, 64_000];
        grow("tiles: start to the site", &areas, site, open_site)?;
        grow("tiles: a step", &areas, site, |home| {
            let mut game = open_site(home).0;
            let took = press(&mut game, b"\x1b[C").took;
            (game, took)
        })?;
        grow("tiles: painting one in the editor", &areas, site, |home| {
            let mut editor = showing(start_game(home, "edit own.lvl"), "Paint").0;
            press(&mut editor, b"\x1b[C");
            let took = press(&mut editor, b" ").took;
            (editor, took)
        })?;
        grow("content: start to the bridge", &[1, 10, 100], scenario, |home| {
            showing(start_game(home, &format!("{NEW_GAME} --scenario own.toml")), "Wren")
        })
    }

    /// Fills a home to each size in turn, and measures the game in it.
    fn grow(
        what: &str,
        sizes: &[usize],
        fill: fn(&Path, usize) -> Result<()>,
        measure: fn(&Path) -> (Pty, Duration),
    ) -> Result<()> {
        let mut smaller: Option<[f64; 2]> = None;
        for &size in sizes {
            let home = tempfile::tempdir()?;
            fill(home.path(), size)?;
            let runs = (0..RUNS).map(|_| measure(home.path()));
            let (peaks, times): (Vec<f64>, _) =
                runs.map(|(game, took)| (peak_megabytes(&game), took)).unzip();
            let costs = [median_ms(times), peaks.into_iter().fold(0.0, f64::max)];
            let before = smaller.replace(costs);
            let growth = |at: usize| {
                before.map_or(String::new(), |before| format!("{:.1}x", costs[at] / before[at]))
            };
            let [time, memory] = costs;
            println!(
                "{what:<36}{size:>8}{time:>10.2}{:>8}{memory:>8.1}{:>8}",
                growth(0),
                growth(1)
            );
        }
        Ok(())
    }

    fn showing((mut game, took): (Pty, Duration), words: &str) -> (Pty, Duration) {
        find(&mut game, words);
        (game, took)
    }

    /// Copies of a game that is twenty orders old.
    fn saves(home: &Path, count: usize) -> Result<()> {
        let mut game = Game::new(&Mission::classic(Difficulty::Normal)?, 1);
        for _ in 0..20 {
            game.give(&game.hint().ok_or("the game ended early")?.order)?;
        }
        let record = game.record();
        fs::create_dir(home.join("saves"))?;
        let save = |number| fs::write(home.join(format!("saves/{number}.voyage")), &record);
        Ok((0..count).try_for_each(save)?)
    }

    fn scores(home: &Path, count: usize) -> Result<()> {
        let line = |game: usize| {
            let score = serde_json::json!({
                "mission": "classic", "difficulty": "normal", "captain": "Ada", "ship": "Wren",
                "outcome": "won", "turns": 20 + game * 7 % 41, "kills": 14, "score": game % 499,
                "hints": 0, "seed": game.to_string(), "date": "2026-01-01",
                "replay": format!("replays/{game}.voyage"),
            });
            format!("{score}\n")
        };
        Ok(fs::write(home.join("scores.jsonl"), (0..count).map(line).collect::<String>())?)
    }

    /// Points at its entry under More with the mouse, and times Enter.
    fn hall(home: &Path) -> (Pty, Duration) {
        let mut game = start_game(home, "").0;
        press(&mut game, b"\x1b[F\r");
        let (row, column) = find(&mut game, "Hall of fame");
        press(&mut game, format!("\x1b[<35;{};{}M", column + 1, row + 1).as_bytes());
        let took = press(&mut game, b"\r").took;
        showing((game, took), "Ada")
    }

    /// A square hall of about this many tiles.
    fn site(home: &Path, tiles: usize) -> Result<()> {
        let side = tiles.isqrt();
        let wall = "#".repeat(side) + "\n";
        let floor = |things: &str| format!("#{things:-<0$}#\n", side - 2);
        let rows = [wall.clone(), floor("@--$.>"), floor("").repeat(side - 3), wall].concat();
        Ok(fs::write(home.join("own.lvl"), format!("[map]\n{rows}"))?)
    }

    fn open_site(home: &Path) -> (Pty, Duration) {
        showing(start_game(home, "--site own.lvl --no-animation"), "Moves")
    }

    /// So many lots of two items with their prose, and a sprite.
    fn scenario(home: &Path, lots: usize) -> Result<()> {
        let prose = "A crate of parts. ".repeat(50);
        let picture = format!("{}\n", "a.".repeat(30)).repeat(60);
        let item = |id| format!("[item.i{id}]\nname = 'Part {id}'\ntext = '{prose}'\nprice = 5\n");
        let sprite = |id| {
            format!("[sprite.s{id}]\npalette = {{ a = '#ff8800' }}\nlarge = '''\n{picture}'''\n")
        };
        let tables: String = (0..2 * lots).map(item).chain((0..lots).map(sprite)).collect();
        Ok(fs::write(home.join("own.toml"), format!("version = 1\n{tables}"))?)
    }
}
