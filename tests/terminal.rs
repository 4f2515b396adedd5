//! The real binary on a real pseudo-terminal.
#![cfg(unix)]

mod common;
#[path = "common/pty.rs"]
mod pty;

use std::process::Command;

use common::{BINARY, Sandbox, officers_orders, orders_in};
use galactic_conquest::Difficulty;
use pty::{Pty, in_terminal};
use rustix::process::Signal;

const NEW_GAME: &str = "--seed 1 --difficulty easy --captain Ada --ship Wren";

fn game(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = in_terminal(BINARY, &sandbox.path("home"));
    command.current_dir(sandbox.path("")).args(arguments.split(' ')).arg("--no-audio");
    command
}

fn on_bridge(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::spawn(game(sandbox, NEW_GAME), 80, 24);
    pty.shows("Execute");
    pty
}

/// The game, started by a shell after `preamble`.
fn after(preamble: &str, sandbox: &Sandbox) -> Pty {
    let mut command = in_terminal("/bin/sh", &sandbox.path("home"));
    command.args(["-c", &format!("{preamble}; exec \"$0\" {NEW_GAME} --no-audio"), BINARY]);
    Pty::spawn(command, 80, 24)
}

fn saved_orders(sandbox: &Sandbox) -> Vec<String> {
    orders_in(&std::fs::read_to_string(&sandbox.files_in("home/saves")[0]).unwrap())
}

/// `x` is asked about, and so needs a second Enter.
fn as_keys(orders: &[String]) -> String {
    orders
        .iter()
        .map(|order| format!("{order}\r{}", if order == "x" { "\r" } else { "" }))
        .collect()
}

#[test]
fn a_whole_game_is_played_from_its_difficulty_to_the_hall_of_fame() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::spawn(game(&sandbox, "--seed 1 --captain Ada"), 120, 40);
    pty.shows("start here").send("1\r").shows("Energy");
    pty.send(as_keys(&officers_orders(1, Difficulty::Easy))).shows("Play again").shows("Victory");
    assert!(pty.send("q").exit().success() && pty.is_restored());
    let scores = sandbox.json("scores", "").remove(0);
    assert_eq!(
        (scores[0]["captain"].as_str(), scores[0]["outcome"].as_str()),
        (Some("Ada"), Some("won"))
    );
    assert_eq!(
        sandbox
            .run(&format!("replay {} --verify", scores[0]["replay"].as_str().unwrap()), "")
            .status,
        0
    );
}

#[test]
fn all_three_faces_write_the_same_record() {
    let sandbox = Sandbox::new();
    let orders = officers_orders(1, Difficulty::Easy);
    sandbox.write("home/options.toml", "auto_scan = false");
    for face in ["plain", "json"] {
        sandbox.run(&format!("{NEW_GAME} --{face} --record {face}"), orders.join("\n"));
    }
    let mut pty = Pty::spawn(game(&sandbox, &format!("{NEW_GAME} --record bridge")), 80, 24);
    pty.shows("Energy").send(as_keys(&orders)).shows("Play again");
    assert_eq!(orders_in(&sandbox.read("bridge")), orders);
    assert_eq!(
        [sandbox.read("plain"), sandbox.read("json")],
        [sandbox.read("bridge"), sandbox.read("bridge")]
    );
}

#[test]
fn every_way_out_restores_the_terminal() {
    let sandbox = Sandbox::new();
    let ways: [fn(&mut Pty) -> &mut Pty; 4] = [
        |pty| pty.send("q\r\r"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::TERM),
    ];
    for leave in ways {
        let mut pty = on_bridge(&sandbox);
        assert!(!pty.is_restored());
        assert!(leave(&mut pty).exit().success() && pty.is_restored());
        pty.shows("--continue");
    }
}

#[test]
fn control_z_gives_the_terminal_back_until_the_game_continues() {
    let sandbox = Sandbox::new();
    let mut shell = in_terminal("/bin/sh", &sandbox.path("home"));
    let script = format!("set -m; \"$0\" {NEW_GAME} --no-audio; echo Paused; read line; fg");
    shell.args(["-c", &script, BINARY]);
    let mut pty = Pty::spawn(shell, 80, 24);
    assert!(pty.shows("Execute").send("\x1a").shows("Paused").is_restored());
    pty.send("\n").shows("Execute").send("s 120\r").shows("Shields at 120");
    assert!(pty.send("\x03").exit().success());
}

#[test]
fn control_z_with_no_shell_to_come_back_from_plays_on() {
    let sandbox = Sandbox::new();
    let mut pty = on_bridge(&sandbox);
    let takeovers = |pty: &Pty| pty.output.windows(8).filter(|it| it == b"\x1b[?1049h").count();
    pty.send("\x1a").until("taken over again", |pty| takeovers(pty) == 2);
    pty.send("s 120\r").shows("Shields at 120");
}

#[test]
fn the_farewell_stands_alone_where_there_is_no_alternate_screen() {
    let sandbox = Sandbox::new();
    let mut pty = on_bridge(&sandbox);
    pty.send("\x03").exit();
    let mut terminal = vt100::Parser::new(24, 80, 0);
    terminal.process(String::from_utf8_lossy(&pty.output).replace("?1049", "?9999").as_bytes());
    let farewell = "The game is saved. Go on with: galactic-conquest --continue";
    assert_eq!(terminal.screen().contents().trim(), farewell);
}

#[test]
fn a_closed_terminal_ends_the_game_even_with_sighup_ignored() {
    for preamble in [":", "trap '' HUP"] {
        let sandbox = Sandbox::new();
        let mut pty = after(preamble, &sandbox);
        pty.shows("Execute").send("s 120\r").shows("Shields at 120").close();
        assert!(pty.exit().success());
        assert_eq!(saved_orders(&sandbox), ["s 120"]);
    }
}

#[test]
fn sigkill_loses_nothing_and_a_save_opens_only_once() {
    let sandbox = Sandbox::new();
    let mut first = on_bridge(&sandbox);
    first.send("s 120\rw\r").shows("Turn 1");
    let second = sandbox.run("--continue", "");
    assert!(second.status == 1 && second.err.contains("already open"), "{}", second.err);
    first.signal(Signal::KILL).exit();
    let mut again = Pty::spawn(game(&sandbox, "--continue"), 80, 24);
    again.shows("Turn 1").shows("4880").send("w\r").shows("Turn 2");
    assert_eq!(saved_orders(&sandbox), ["s 120", "w", "w"]);
}

#[test]
fn a_cut_save_is_left_as_it_is_and_play_goes_on_in_another() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{NEW_GAME} --record whole"), "w\nw\n");
    let cut = sandbox.read("whole").trim_end().to_owned();
    let cut = &cut[..cut.len() - 3];
    sandbox.write("home/saves/cut.voyage", cut);
    let mut pty = Pty::spawn(game(&sandbox, "--continue"), 120, 40);
    pty.shows("cut short").send("w 4\r").shows("Turn 5").send("\x03").exit();
    assert_eq!(sandbox.read("home/saves/cut.voyage"), cut);
    let mut pty = Pty::spawn(game(&sandbox, "--continue"), 80, 24);
    pty.shows("Turn 5").send("q\re\r").shows("Play again");
    assert!(sandbox.run("--continue", "").err.contains("no unfinished game"));
}

#[test]
fn a_disk_that_takes_nothing_is_reported_once_and_play_goes_on() {
    let sandbox = Sandbox::new();
    let mut pty = after("ulimit -f 0", &sandbox);
    pty.resize(200, 60).shows("cannot be saved").send("w\rw\r").shows("Turn 2");
    assert_eq!(pty.terminal.screen().contents().matches("cannot be saved").count(), 1);
}

#[test]
fn three_thousand_bytes_typed_ahead_all_arrive() {
    let sandbox = Sandbox::new();
    let orders: Vec<String> = (1..=500).map(|level| format!("s {level:03}")).collect();
    on_bridge(&sandbox).send(as_keys(&orders)).shows("Shields at 500");
    assert_eq!(saved_orders(&sandbox).len(), 500);
}

#[test]
fn a_megabyte_paste_is_cut_off_with_a_message() {
    let sandbox = Sandbox::new();
    let mut pty = on_bridge(&sandbox);
    pty.send(format!("\x1b[200~{}\x1b[201~", "z".repeat(1 << 20))).shows("cut off");
    pty.send("\x15s 120\r").shows("Shields at 120");
}

#[test]
fn resizing_at_any_moment_is_survived() {
    let sandbox = Sandbox::new();
    let mut pty = on_bridge(&sandbox);
    pty.resize(60, 20).shows("needs 80x24");
    for (columns, rows) in [(0, 0), (200, 60), (1, 1), (100, 32)] {
        pty.send("r\r").resize(columns, rows);
    }
    pty.send("s 120\r").shows("Shields at 120");
}

#[test]
fn the_mouse_can_be_let_go_and_a_plain_locale_gets_ascii() {
    let sandbox = Sandbox::new();
    let mut command = game(&sandbox, NEW_GAME);
    command.env("LANG", "C");
    let mut pty = Pty::spawn(command, 120, 40);
    let has_mouse = |pty: &mut Pty| {
        pty.terminal.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    };
    pty.until("captured", has_mouse).send("o mouse off\r").until("released", |pty| !has_mouse(pty));
    assert!(pty.shows("Energy").output.is_ascii());
}

#[test]
fn a_dumb_terminal_gets_the_plain_game_which_asks_and_confirms() {
    let sandbox = Sandbox::new();
    let mut command = game(&sandbox, "--seed 1");
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command, 120, 80);
    pty.shows("Difficulty")
        .send("9\r")
        .shows("is no difficulty")
        .send("easy\r")
        .shows("Energy 5000");
    pty.send("a\r")
        .shows("a quadrant X Y")
        .send("0 0\r")
        .shows("50 energy (4950 left)")
        .send("n\r")
        .shows("Cancelled");
    assert!(pty.send("a\r0 0\r\rq\rl\r").exit().success());
    assert!(!pty.output.contains(&0x1b));
    assert_eq!(saved_orders(&sandbox), ["a 0 0"]);
}

#[test]
fn flags_and_options_override_what_the_terminal_is_taken_for() {
    let sandbox = Sandbox::new();
    sandbox.write("home/options.toml", "colours = 16\ncharacters = 'ascii'");
    let sent_with = |flags: &str| {
        let mut pty = Pty::spawn(game(&sandbox, &format!("{NEW_GAME}{flags}")), 80, 24);
        String::from_utf8_lossy(&pty.shows("Execute").output).into_owned()
    };
    let stored = sent_with("");
    assert!(stored.is_ascii() && !stored.contains("38;5;") && !stored.contains("38;2;"));
    let flagged = sent_with(" --colours 256 --characters unicode");
    assert!(flagged.contains('─') && flagged.contains("38;5;") && !flagged.contains("38;2;"));
}

#[test]
fn the_options_screen_turns_its_dials_at_once() {
    let sandbox = Sandbox::new();
    let mut pty = on_bridge(&sandbox);
    pty.send("o\r").shows("Volume").send("\x1b[F\x1b[A\x1b[D");
    pty.until("all in ASCII", |pty| pty.terminal.screen().contents().is_ascii());
    pty.send("\x1b[A\x1b[A\x1b[D\x1b[D\x03").exit();
    let stored = sandbox.read("home/options.toml");
    assert!(stored.contains("volume = 80\n") && stored.contains("characters = \"ascii\"\n"));
}
