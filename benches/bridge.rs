//! The bridge beside a minimal ratatui program, both on a 120×40 pseudo-terminal:
//! `cargo bench --bench bridge`. It reads memory and wake-ups from `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
#[path = "../tests/common/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("Skipped: this benchmark needs Linux.");
}

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    if std::env::args().any(|argument| argument == "--minimal") {
        minimal()
    } else {
        linux::compare()
    }
}

/// Draws a border and echoes keys.
#[cfg(target_os = "linux")]
fn minimal() -> std::io::Result<()> {
    use crossterm::event::{Event, KeyCode, read};
    use ratatui::widgets::{Block, Paragraph};
    let mut terminal = ratatui::try_init()?;
    let mut typed = String::new();
    loop {
        terminal.draw(|frame| {
            frame.render_widget(
                Paragraph::new(typed.as_str()).block(Block::bordered()),
                frame.area(),
            );
            frame.set_cursor_position((1 + typed.len() as u16, 1));
        })?;
        match read()? {
            Event::Key(key) if key.code == KeyCode::Backspace => _ = typed.pop(),
            Event::Key(key) => typed.extend(key.code.as_char()),
            _ => {}
        }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::pty::{Pty, in_terminal};

    const STARTS: usize = 200;
    const ORDERS: [&str; 8] =
        ["j 2 3 0 5", "t 1 4", "f 2 3 120", "s 300", "a 4 1", "p", "w 3", "hint"];
    const QUIET: Duration = Duration::from_millis(5);
    const NEW_GAME: &str = "--seed 1 --difficulty normal --captain Ada --ship Wren";

    /// The program, and how long it took until its first frame had shown the cursor.
    fn start(is_game: bool, home: &Path) -> (Pty, Duration) {
        let (program, arguments) = match is_game {
            true => (env!("CARGO_BIN_EXE_galactic-conquest").into(), NEW_GAME),
            false => (std::env::current_exe().unwrap(), "--minimal"),
        };
        let mut command = in_terminal(program, home);
        command.args(arguments.split(' '));
        let mut pty = Pty::spawn(command, 120, 40);
        let began = Instant::now();
        pty.emulates = false;
        while !pty
            .output
            .rchunks(40)
            .next()
            .is_some_and(|end| end.windows(6).any(|it| it == b"\x1b[?25h"))
        {
            assert!(pty.read(Duration::from_secs(10)) > 0, "no first frame");
        }
        (pty, began.elapsed())
    }

    /// How long until the last byte of the answer, and how many bytes it had.
    fn press(pty: &mut Pty, key: u8) -> (Duration, usize) {
        pty.output.clear();
        let began = Instant::now();
        let mut took = Duration::ZERO;
        pty.send([key]);
        while pty.read(if took.is_zero() { Duration::from_secs(1) } else { QUIET }) > 0 {
            took = began.elapsed();
        }
        (took, pty.output.len())
    }

    fn settle(pty: &mut Pty) {
        while pty.read(Duration::from_millis(1500)) > 0 {}
    }

    /// The sum of a field of `/proc`'s status over these files.
    fn status(files: impl Iterator<Item = std::path::PathBuf>, field: &str) -> u64 {
        let text: String = files.filter_map(|file| std::fs::read_to_string(file).ok()).collect();
        let lines = text.lines().filter(|line| line.contains(field));
        lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum()
    }

    fn peak_megabytes(pty: &Pty) -> f64 {
        status([format!("/proc/{}/status", pty.child.id()).into()].into_iter(), "VmHWM") as f64
            / 1024.0
    }

    fn context_switches(pty: &Pty) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", pty.child.id())).unwrap();
        status(threads.map(|thread| thread.unwrap().path().join("status")), "ctxt_switches")
    }

    fn median_ms(mut times: Vec<Duration>) -> f64 {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }

    fn row(what: &str, [minimal, game]: [f64; 2], target: u32) {
        println!("{what:<28}{minimal:>9.2}{game:>9.2}{:>8.2}x   target {target}x", game / minimal);
    }

    pub fn compare() -> std::io::Result<()> {
        let home = tempfile::tempdir()?;
        let (mut starts, mut keys) =
            (<[Vec<Duration>; 2]>::default(), <[Vec<Duration>; 2]>::default());
        // The two take turns, so that whatever else the machine does falls on both.
        for round in 0..2 * STARTS {
            starts[round % 2].push(start(round % 2 == 1, home.path()).1);
        }
        let mut programs = [false, true].map(|is_game| start(is_game, home.path()).0);
        programs[1].send("l\rs 300\rj 3 3 5 5\rr\r");
        settle(&mut programs[1]);
        let mut bytes: Vec<usize> = Vec::new();
        for order in ORDERS.iter().cycle().take(10 * ORDERS.len()) {
            for (index, pty) in programs.iter_mut().enumerate() {
                for key in order.bytes().chain(order.bytes().map(|_| 0x7F)) {
                    let (took, count) = press(pty, key);
                    keys[index].push(took);
                    bytes.extend((index == 1).then_some(count));
                }
            }
        }
        for _ in 0..12 {
            programs[1].send("hint\r\r\r");
            while programs[1].read(Duration::from_millis(200)) > 0 {}
        }
        settle(&mut programs[1]);
        println!("{:<28}{:>9}{:>9}", "", "minimal", "game");
        row("start to first frame, ms", starts.map(median_ms), 3);
        row("key to screen, ms", keys.map(median_ms), 2);
        row("peak memory, MB", programs.each_ref().map(peak_megabytes), 4);
        bytes.sort();
        println!(
            "bytes for a typed character: median {}, most {}",
            bytes[bytes.len() / 2],
            bytes[bytes.len() - 1]
        );
        let [_, game] = &mut programs;
        let before = context_switches(game);
        std::thread::sleep(Duration::from_secs(5));
        println!("wake-ups in 5 idle seconds: {}", context_switches(game) - before);
        let began = Instant::now();
        game.close();
        game.child.wait()?;
        println!(
            "gone after its terminal closed, ms: {:.1}",
            began.elapsed().as_secs_f64() * 1000.0
        );
        Ok(())
    }
}
