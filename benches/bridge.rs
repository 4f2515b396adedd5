//! The full-screen game beside a minimal ratatui program, both on a 120×40 pseudo-terminal:
//! `cargo bench --bench bridge`. It reads wake-ups from `/proc`, so it needs Linux.

#[cfg(target_os = "linux")]
mod common;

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
    use std::io::Result;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::common::*;

    const STARTS: usize = 200;
    const KEYS: usize = 400;
    const ORDERS: [&str; 8] =
        ["j 2 3 0 5", "t 1 4", "f 2 3 120", "s 300", "a 4 1", "p", "w 3", "hint"];
    const BACKSPACE: u8 = 0x7F;
    /// Round a square, so that the cursor never meets an edge.
    const ARROWS: [&[u8]; 4] = [b"\x1b[C", b"\x1b[B", b"\x1b[D", b"\x1b[A"];

    pub fn compare() -> Result<()> {
        println!("{:<36}{:>9}{:>9}", "", "minimal", "game");
        starts("start to the title, ms", "")?;
        starts("start to the bridge, ms", NEW_GAME)?;
        let home = tempfile::tempdir()?;
        let home = home.path();
        let mut minimal = start_minimal(home).0;
        let mut bridge = start_game(home, NEW_GAME).0;
        typing(&mut minimal, &mut bridge);
        for _ in 0..12 {
            bridge.send("hint\r\r\r");
            while bridge.read(Duration::from_millis(200)) > 0 {}
        }
        settle(&mut bridge);

        let mut battle = open(home, &format!("{NEW_GAME} --scenario skirmish"), "Round", "");
        keys("moving in a battle", &mut minimal, &mut battle, &ARROWS);
        press(&mut battle, b"1");
        keys("aiming in a battle", &mut minimal, &mut battle, &ARROWS);
        let mut editor = open(home, "edit new.lvl", "Paint", "\x1b[C");
        keys("painting in the editor", &mut minimal, &mut editor, &[b" ", b"x"]);

        let mut screens = [
            ("title", open(home, "", "Long Run", "")),
            ("bridge", bridge),
            ("battle", battle),
            ("run chart", open(home, &format!("{NEW_GAME} --run"), "Enter jump", "\r")),
            ("helmet view", open(home, "--site counting_house", "Suit", "ww")),
            ("editor", editor),
        ];
        wake_ups(&mut screens);
        let [_, (_, bridge), ..] = &mut screens;
        let began = Instant::now();
        bridge.close();
        bridge.child.wait()?;
        println!("gone after its terminal closed, ms: {:.1}", median_ms(vec![began.elapsed()]));
        Ok(())
    }

    fn start_minimal(home: &Path) -> (Pty, Duration) {
        let mut command = in_terminal(std::env::current_exe().unwrap(), home);
        command.arg("--minimal");
        start(command, b"\x1b[?25h")
    }

    /// The game at rest after these keys, on a screen that shows these words.
    fn open(home: &Path, flags: &str, words: &str, keys: &str) -> Pty {
        let mut game = start_game(home, flags).0;
        settle(game.send(keys));
        find(&mut game, words);
        game
    }

    fn row(what: &str, [minimal, game]: [f64; 2], target: Option<f64>) {
        let target = target.map(|times| format!("   target {times}x")).unwrap_or_default();
        println!("{what:<36}{minimal:>9.2}{game:>9.2}{:>8.2}x{target}", game / minimal);
    }

    /// Here and below the two take turns, so that whatever else the machine does falls on both.
    fn starts(what: &str, flags: &str) -> Result<()> {
        let home = tempfile::tempdir()?;
        let both = |_| {
            let minimal = start_minimal(home.path()).1;
            (minimal, start_game(home.path(), flags).1)
        };
        let times: (Vec<_>, Vec<_>) = (0..STARTS).map(both).unzip();
        row(what, [times.0, times.1].map(median_ms), Some(4.0));
        Ok(())
    }

    /// Types orders and rubs them out again.
    fn typing(minimal: &mut Pty, bridge: &mut Pty) {
        settle(bridge.send("l\rs 300\rj 3 3 5 5\rr\r"));
        let mut answers: [Vec<Answer>; 2] = Default::default();
        for order in ORDERS.iter().cycle().take(10 * ORDERS.len()) {
            for (pty, answers) in [&mut *minimal, &mut *bridge].into_iter().zip(&mut answers) {
                let keys = order.bytes().chain(order.bytes().map(|_| BACKSPACE));
                answers.extend(keys.map(|key| press(pty, &[key])));
            }
        }
        key_row("typing", answers, Some(1.2));
    }

    /// Presses these keys in rotation, against a letter typed or rubbed out in the minimal program.
    fn keys(what: &str, minimal: &mut Pty, game: &mut Pty, keys: &[&[u8]]) {
        let echoed = [b'a', BACKSPACE].into_iter().cycle();
        let both = |(echoed, key): (u8, &&[u8])| (press(minimal, &[echoed]), press(game, key));
        let answers: (Vec<_>, Vec<_>) =
            echoed.zip(keys.iter().cycle()).take(KEYS).map(both).unzip();
        key_row(what, answers.into(), None);
    }

    fn key_row(what: &str, answers: [Vec<Answer>; 2], target: Option<f64>) {
        let mut bytes: Vec<usize> = answers[1].iter().map(|answer| answer.bytes).collect();
        bytes.sort();
        let times = answers.map(|answers| median_ms(answers.iter().map(|it| it.took).collect()));
        row(&format!("a key while {what}, ms"), times, target);
        println!("  its bytes: median {}, most {}", bytes[bytes.len() / 2], bytes[bytes.len() - 1]);
    }

    fn wake_ups(screens: &mut [(&str, Pty)]) {
        screens.iter_mut().for_each(|(_, pty)| settle(pty));
        let before: Vec<u64> = screens.iter().map(|(_, pty)| context_switches(pty)).collect();
        std::thread::sleep(Duration::from_secs(5));
        for ((name, pty), before) in screens.iter().zip(before) {
            println!("wake-ups in 5 idle seconds, {name}: {}", context_switches(pty) - before);
        }
    }
}
