//! Saves and replays through the real binary.
//!
//! The files in `fixtures/` are never regenerated: they stand for what players have stored.

mod common;

use common::{Sandbox, fixture, officers_orders, orders_in};
use galactic_conquest::Difficulty;
use serde_json::Value;

/// Each fixture, and the outcome, turn and score that it must always reach.
const FIXTURES: [(&str, &str, i32, i32); 8] = [
    ("won", "won", 40, 262),
    ("destroyed", "destroyed", 6, 14),
    ("out_of_energy", "out_of_energy", 8, 32),
    ("out_of_days", "out_of_days", 33, 82),
    ("quit", "quit", 1, 2),
    ("station_lost", "station_lost", 7, 14),
    ("campaign", "won", 89, 548),
    ("other_numbers", "won", 16, 90),
];

fn last_view(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.json(&format!("replay {file}"), "").remove(0)["view"].take()
}

#[test]
fn the_record_of_each_ending_still_plays() {
    for (name, outcome, turn, score) in FIXTURES {
        let sandbox = Sandbox::new();
        sandbox.write("game", fixture(&format!("{name}.voyage")));
        assert_eq!(sandbox.run("replay game --verify", "").status, 0, "{name}");
        let view = last_view(&sandbox, "game");
        assert!(
            view["outcome"] == outcome && view["turn"] == turn && view["score"] == score,
            "{name}: {view}"
        );
    }
}

#[test]
fn each_ending_is_told_as_it_was() {
    for name in ["won", "destroyed", "out_of_energy", "out_of_days", "quit"] {
        let sandbox = Sandbox::new();
        sandbox.write("game", fixture(&format!("{name}.voyage")));
        insta::assert_snapshot!(name, sandbox.run("replay game", "").out);
    }
}

/// This one was written by a build whose built-in tables had other numbers.
#[test]
fn a_record_plays_by_its_own_tables_not_the_built_in_ones() {
    let sandbox = Sandbox::new();
    let record = fixture("other_numbers.voyage");
    sandbox.write("old", &record);
    let today = sandbox.json("--seed 1 --difficulty easy", orders_in(&record).join("\n"));
    assert!(record.contains("scenario builtin:scenarios/classic.toml"));
    assert_eq!(last_view(&sandbox, "old")["outcome"], "won");
    assert_ne!(last_view(&sandbox, "old"), today.last().unwrap()["view"]);
}

#[test]
fn a_resumed_game_goes_on_exactly_as_an_unbroken_one() {
    let sandbox = Sandbox::new();
    let orders = officers_orders(7, Difficulty::Hard);
    let unbroken = sandbox.json("--seed 7 --difficulty hard --record whole", orders.join("\n"));
    let (early, late) = orders.split_at(orders.len() / 2);
    sandbox.json("--seed 7 --difficulty hard --record half", early.join("\n"));
    let half = sandbox.read("half");
    let resumed = sandbox.json("--load half --record rest", late.join("\n"));
    assert_eq!(resumed[1..], unbroken[early.len() + 1..]);
    assert_eq!((sandbox.read("rest"), sandbox.read("half")), (sandbox.read("whole"), half));
    sandbox.json("--load half --record half", late.join("\n"));
    assert_eq!(sandbox.read("half"), sandbox.read("whole"));
}

#[test]
fn a_record_needs_no_scenario_file() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "version = 1\n[ship]\nenergy = 1234\n");
    sandbox.json("--scenario mine.toml --record game", "l\n");
    std::fs::remove_file(sandbox.path("mine.toml")).unwrap();
    assert_eq!(last_view(&sandbox, "game")["energy"], 1234);
}

#[test]
fn no_file_is_ever_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("diary", "Dear diary");
    for arguments in [
        "--record diary",
        "--load diary",
        "--load diary --record diary",
        "solve --seed 1 --record diary",
    ] {
        let ran = sandbox.run(arguments, "w\n");
        assert!(ran.status == 1 && ran.err.contains("diary"), "{arguments}: {}", ran.err);
    }
    assert_eq!(sandbox.read("diary"), "Dear diary");
}

#[test]
fn continue_passes_over_a_damaged_save_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves/bad.voyage", "");
    assert!(sandbox.run("--continue", "").err.contains("empty"));
    sandbox.json("--seed 1 --record home/saves/good.voyage", "w\n");
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
    sandbox
        .write("home/saves/bad.voyage", sandbox.read("home/saves/good.voyage") + "2 w #000000\n");
    let bad = std::fs::File::options().write(true).open(sandbox.path("home/saves/bad.voyage"));
    bad.unwrap().set_modified(later).unwrap();
    let ran = sandbox.run("--continue", "");
    assert!(ran.out.contains("Turn 1") && ran.out.contains("diverges at turn 2"), "{}", ran.out);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge")).unwrap().set_len(65 << 20).unwrap();
    assert!(sandbox.run("replay huge --verify", "").err.contains("limit of 64 MB"));
}

#[test]
fn solve_writes_a_win_that_verifies() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("solve --seed 3 --difficulty brutal --record win", "").status, 0);
    assert_eq!(last_view(&sandbox, "win")["outcome"], "won");
}
