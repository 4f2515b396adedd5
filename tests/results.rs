//! No result is lost to a full disk, a kill or a crowded folder.
#![cfg(unix)]

mod common;
#[path = "common/pty.rs"]
mod pty;

use std::fs;
use std::time::SystemTime;

use common::{BINARY, Sandbox};
use pty::{Pty, in_terminal};

const NEW_GAME: &str = "--seed 1 --difficulty easy --captain Ada --ship Wren";
const WAIT_TO_THE_END: &str = "w 59\rw\ry";

fn playing(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut command = in_terminal(BINARY, &sandbox.path("home"));
    command.args(arguments.split(' ')).args(["--no-audio", "--no-animation"]);
    Pty::spawn(command, 200, 40)
}

fn verdict_on(sandbox: &Sandbox, folder: &str) -> String {
    let [file] = &sandbox.files_in(folder)[..] else { panic!("not one file in {folder}") };
    sandbox.run(&format!("replay {} --verify", file.display()), "").out
}

fn assert_is_in_the_hall_with_its_replay(sandbox: &Sandbox) {
    let scores = sandbox.json("scores", "").remove(0);
    assert_eq!(scores.as_array().unwrap().len(), 1);
    assert_eq!(scores[0]["replay"].as_str(), sandbox.files_in("home/replays")[0].to_str());
    assert!(verdict_on(sandbox, "home/replays").contains("2 orders verified"));
    assert!(sandbox.files_in("home/saves").is_empty());
}

#[cfg(target_os = "linux")]
mod full_disk {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    use super::*;

    fn limit_files(pty: &Pty, bytes: Option<u64>) {
        let maximum = getrlimit(Resource::Fsize).maximum;
        let limit = Rlimit { current: bytes.or(maximum), maximum };
        prlimit(Some(Pid::from_child(&pty.child)), Resource::Fsize, limit).unwrap();
    }

    fn on_a_disk_that_fills(sandbox: &Sandbox) -> Pty {
        let mut pty = playing(sandbox, NEW_GAME);
        limit_files(pty.shows("Execute"), Some(0));
        pty
    }

    #[test]
    fn leaving_writes_the_orders_that_were_waiting_for_room() {
        let sandbox = Sandbox::new();
        let mut pty = on_a_disk_that_fills(&sandbox);
        limit_files(pty.send("w\r").shows("cannot be saved"), None);
        pty.send("\x03").shows("The game is saved").exit();
        assert!(verdict_on(&sandbox, "home/saves").contains("1 order verified"));
    }

    #[test]
    fn a_finished_game_is_filed_once_there_is_room() {
        let sandbox = Sandbox::new();
        let mut pty = on_a_disk_that_fills(&sandbox);
        limit_files(pty.send(WAIT_TO_THE_END).shows("Play again"), None);
        pty.send("q").shows("Watch this game again").exit();
        assert_is_in_the_hall_with_its_replay(&sandbox);
    }

    #[test]
    fn a_cut_game_is_not_offered_as_a_replay() {
        let sandbox = Sandbox::new();
        let mut pty = on_a_disk_that_fills(&sandbox);
        pty.send(WAIT_TO_THE_END).shows("Play again").send("q").shows("could not be saved").exit();
        assert!(sandbox.files_in("home/replays").is_empty());
        assert!(verdict_on(&sandbox, "home/saves").contains("0 orders verified"));
    }
}

#[test]
fn a_game_stays_among_the_saves_until_its_score_is_written() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/scores.jsonl")).unwrap();
    let mut pty = playing(&sandbox, NEW_GAME);
    pty.shows("Execute").send(WAIT_TO_THE_END).shows("Play again");
    pty.signal(rustix::process::Signal::KILL).exit();
    fs::remove_dir(sandbox.path("home/scores.jsonl")).unwrap();
    playing(&sandbox, "--continue").shows("Play again");
    assert_is_in_the_hall_with_its_replay(&sandbox);

    // As a kill between the score and the move leaves it.
    let replay = sandbox.files_in("home/replays").remove(0);
    fs::rename(&replay, sandbox.path("home/saves").join(replay.file_name().unwrap())).unwrap();
    playing(&sandbox, "--continue").shows("Play again");
    assert_is_in_the_hall_with_its_replay(&sandbox);
}

#[test]
fn continue_finds_the_latest_game_in_a_crowded_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves/0.voyage", "");
    for number in 0..10_100 {
        let file = fs::File::create(sandbox.path(&format!("home/saves/{number}.voyage"))).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    sandbox.run(&format!("{NEW_GAME} --record game"), "w 7\n");
    let listed_last = sandbox.files_in("home/saves").pop().unwrap();
    fs::write(listed_last, sandbox.read("game")).unwrap();
    assert_eq!(sandbox.json("--continue", "")[0]["view"]["turn"], 7);
}

#[test]
fn scores_as_json_hold_no_raw_control_character() {
    let sandbox = Sandbox::new();
    let line = r#"{"mission": "classic", "difficulty": "normal", "captain": "Zoë", "ship": "W",
        "outcome": "won", "turns": 30, "kills": 23, "score": 1, "hints": 0, "seed": "9",
        "date": "2026-01-01", "replay": "\u009b31m\u202e\u007f"}"#;
    sandbox.write("home/scores.jsonl", line.replace('\n', ""));
    let printed = sandbox.run("scores --json", "").out;
    assert!(printed.contains(r"\u009b31m\u202e\u007f") && printed.contains("Zoë"), "{printed}");
}
