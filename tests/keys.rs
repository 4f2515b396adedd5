//! Keys as a terminal sends them, to the real binary on a pseudo-terminal.
#![cfg(unix)]

mod common;
#[path = "common/pty.rs"]
mod pty;

use std::time::Duration;

use common::{BINARY, Sandbox, orders_in};
use pty::{Pty, in_terminal};

const NEW_GAME: &str = "--seed 1 --difficulty easy --captain Ada --ship Wren --no-audio";

fn playing(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut command = in_terminal(BINARY, &sandbox.path("home"));
    command.current_dir(sandbox.path("")).args(arguments.split(' '));
    let mut pty = Pty::spawn(command, 80, 24);
    pty.shows("Execute");
    pty
}

fn on_a_site(sandbox: &Sandbox) -> Pty {
    sandbox.write("room.xsb", "#######\n#     #\n#@  $.#\n#######");
    playing(sandbox, "--site room.xsb --no-audio")
}

fn saved_orders(sandbox: &Sandbox) -> Vec<String> {
    orders_in(&std::fs::read_to_string(&sandbox.files_in("home/saves")[0]).unwrap())
}

fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

#[test]
fn escape_cancels_whatever_comes_with_it() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, NEW_GAME);
    for behind in ["\r", "\x1b[B", "\x1b[<35;10;5M", "\x1b", "\x7f"] {
        pty.send(format!("j 1 1 2 2\x1b{behind}s 120\r"));
    }
    assert!(pty.send("j 1 1 2 2\x1b\x03").exit().success());
    assert_eq!(saved_orders(&sandbox), ["s 120"; 5]);
}

#[test]
fn an_arrow_that_comes_a_byte_at_a_time_is_an_arrow() {
    let sandbox = Sandbox::new();
    let mut pty = on_a_site(&sandbox);
    for byte in b"\x1b[A\x1b[C\x1b[B" {
        pty.send([*byte]);
        pause(20);
    }
    pty.send("\x03").exit();
    assert_eq!(saved_orders(&sandbox), ["up", "right", "down"]);
}

#[test]
fn escape_alone_needs_no_key_behind_it() {
    let sandbox = Sandbox::new();
    playing(&sandbox, NEW_GAME).send("j\r").shows("quadrant X Y").send("\x1b").shows("Cancelled");
}

#[test]
fn a_held_enter_does_not_skip_the_debrief() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, NEW_GAME);
    pty.send("q\re\r");
    for _ in 0..10 {
        pause(30);
        pty.send("\r");
    }
    assert!(pty.shows("Play again").send("Q").exit().success());
    assert!(sandbox.files_in("home/saves").is_empty());
}

#[test]
fn a_paste_waits_in_the_entry_line() {
    let sandbox = Sandbox::new();
    let mut pty = playing(&sandbox, NEW_GAME);
    pty.send("\x1b[200~w\nw\nw\n\x1b[201~").shows("> w w w").send("\x03").exit();
    assert!(saved_orders(&sandbox).is_empty());
}

#[test]
fn a_site_takes_the_number_pad_caps_lock_and_cyrillic_past_stray_keys() {
    let sandbox = Sandbox::new();
    on_a_site(&sandbox).send("e8\x1bOv\rSф\x1b[200~rRRR\x1b[201~\x03").exit();
    assert_eq!(saved_orders(&sandbox), ["up", "right", "down", "left"]);
}

#[test]
fn a_battle_takes_cyrillic_and_heeds_no_paste_or_cancelled_order() {
    let sandbox = Sandbox::new();
    let mut command = in_terminal(BINARY, &sandbox.path("home"));
    command.args(NEW_GAME.split(' ')).args(["--scenario", "skirmish", "--no-animation"]);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.shows("end round").send("\x1b[200~ end\n \x1b[201~\x1b\x1b[<35;10;5M");
    pty.send("end\x1bрштЕ\r\x03").exit();
    assert_eq!(saved_orders(&sandbox), ["hint"]);
}
