//! The battles, runs, derelicts and careers of the second release still open, and play on alike.
//!
//! The binary of 0dc097d made the files in `fixtures/second_release/`. They are never regenerated:
//! if a test here fails, the game is wrong.

mod common;
#[cfg(unix)]
#[path = "common/pty.rs"]
mod pty;
#[path = "common/released.rs"]
mod released;

use common::{Sandbox, orders_in};
use released::{ONLY_IN_A_GALAXY, Release};
use serde_json::Value;

const RELEASE: Release = Release("second_release");

#[test]
fn every_record_cut_in_half_plays_on_to_the_very_same_record() {
    let names = RELEASE.names_ending(".voyage");
    assert_eq!(names.len(), 14);
    for name in names {
        let whole = RELEASE.read(&name);
        let orders = orders_in(&whole);
        let later = &orders[orders.len() / 2..];
        let lines: Vec<&str> = whole.split_inclusive('\n').collect();
        let sandbox = Sandbox::new();
        sandbox.write("save", lines[..lines.len() - later.len()].concat());
        sandbox.json("--load save --record today", later.join("\n"));
        assert!(sandbox.read("today") == whole, "{name} has changed");
        let verified = sandbox.run("replay today --verify", "");
        assert_eq!(verified.status, 0, "{name}: {}", verified.err);
    }
}

#[test]
fn a_skirmish_left_in_the_middle_of_a_round_gives_the_released_replies() {
    let of_a_chart = ["/view/days", "/view/probes", "/view/credits", "/view/quadrant"];
    let transcript = RELEASE.transcript("skirmish_played_on").without(&ONLY_IN_A_GALAXY);
    transcript.without(&of_a_chart).assert_holds(&RELEASE.sandbox_with(&["skirmish_save.voyage"]));
}

#[test]
fn a_run_left_in_the_middle_of_a_round_gives_the_released_replies() {
    let mut transcript = RELEASE.transcript("run_played_on").without(&ONLY_IN_A_GALAXY);
    let mut is_in_battle = true;
    for view in transcript.replies.iter_mut().map(|reply| &mut reply["view"]) {
        is_in_battle = view.get("stage").map_or(is_in_battle, |stage| stage == "battle");
        if !is_in_battle {
            (view["sector"], view["enemies_left"]) = (Value::Null, Value::Null);
        }
    }
    transcript.assert_holds(&RELEASE.sandbox_with(&["run_save.voyage"]));
}

#[test]
fn the_hall_of_fame_keeps_its_run_and_its_skirmish() {
    RELEASE.assert_hall_holds(2);
}

#[cfg(unix)]
mod home {
    use super::*;

    fn start(arguments: &str) -> (pty::Pty, Sandbox) {
        let sandbox = RELEASE.sandbox_with(&["home", "walks.xsb"]);
        let mut command = pty::in_terminal(common::BINARY, &sandbox.path("home"));
        command.current_dir(sandbox.path("")).args(arguments.split(' '));
        (pty::Pty::spawn(command, 120, 40), sandbox)
    }

    #[test]
    fn the_daily_run_that_was_left_goes_on() {
        let (mut pty, _sandbox) = start("--plain --continue");
        pty.shows("Seed daily-2026-12-29, normal").shows("@ us;");
    }

    #[test]
    fn the_career_keeps_its_classes_its_rank_and_its_medals() {
        let (mut pty, _sandbox) = start("--run");
        pty.shows("Rank 1");
        let screen = pty.terminal.screen().contents();
        let is_locked =
            |class| screen.lines().any(|it| it.contains(class) && it.contains("locked"));
        assert_eq!(["Tug", "Minelayer", "Rammer"].map(is_locked), [true, false, false]);
        pty.send("\x1b[A").shows("1 run, 1 won. 10 of");
    }

    #[test]
    fn a_solved_level_stays_solved() {
        let (mut pty, _sandbox) = start("--plain --site walks.xsb --level 2");
        pty.send("levels\r").shows("Level 1: 1 move, 1 push").shows("1 of 2 solved");
    }

    #[test]
    fn a_draft_is_restored() {
        let (mut pty, _sandbox) = start("edit /home/ada/maps/vault.lvl");
        pty.shows("Your unsaved changes are back");
    }
}
