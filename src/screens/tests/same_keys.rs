//! The keys that mean the same on every screen.

use super::*;

fn on_a_derelict() -> Rig {
    Rig::on_bridge(TRUE_COLOUR, |_| Request::derelict("late_courier").unwrap())
}

fn in_the_academy() -> Rig {
    Rig::built_in(Mode::Campaign, "academy")
}

#[test]
fn f1_opens_the_help_at_what_is_on_screen_and_closes_it_again() {
    let after = |mut rig: Rig, keys: &str| {
        rig.keys(keys).text();
        rig
    };
    let from_title = |choice: &str| {
        let mut rig = Rig::title();
        rig.open(choice);
        rig
    };
    for (mut rig, heading) in [
        (Rig::title(), "Today's puzzles"),
        (from_title("New game"), "Where to begin"),
        (from_title("Long Run"), "The Long Run (run"),
        (from_title("Hall of fame"), "hall of fame (score"),
        (from_title("Watch a game"), "Replays (replay"),
        (after(from_title("Editor"), "\n"), "The editor (editor)"),
        (Rig::drill(), "Commands (commands)"),
        (after(Rig::drill(), "j\n"), "HyperNav (j)"),
        (after(Rig::drill(), "f 1"), "Fire (f)"),
        (after(Rig::drill(), "s\n"), "Shields (s)"),
        (on_a_derelict(), "Derelicts (derelicts"),
        (in_the_academy(), "Battles (battle"),
        (after(in_the_academy(), "mission\n"), "Battles (battle"),
        (Rig::built_in(Mode::Scenario, "long_run"), "The Long Run (run"),
    ] {
        rig.lacks("PgDn, arrows").keys("⍰").shows(heading).keys("⍰").lacks("PgDn, arrows");
    }
}

#[test]
fn backspace_and_u_both_undo_in_a_battle_on_foot_and_in_the_editor() {
    for (typed, pressed) in [("⌫", "⌫"), ("u\n", "u")] {
        assert_eq!(in_the_academy().keys("t 1 1\n").keys(typed).recorded(), ["t 1 1", "undo"]);
        assert_eq!(on_a_derelict().keys("↑").keys(pressed).recorded().last().unwrap(), "undo");
        let mut rig = Rig::title();
        rig.open("Editor").keys("\n→ ").shows(".lvl *").keys(pressed).keys(pressed);
        rig.shows("There is nothing to undo.");
    }
}

#[test]
fn q_in_a_play_test_goes_straight_back_to_the_editor() {
    let mut rig = Rig::title();
    rig.open("Editor").keys("\nt").shows("PLAY-TEST").keys("q").lacks("PLAY-TEST").shows("Paint");
}

#[test]
fn help_in_the_middle_of_an_order_is_about_it_and_keeps_it() {
    for help in ["⍰", "?\n", "h\n"] {
        let mut rig = Rig::drill();
        rig.keys("j\n").keys(help).lacks("Commands (").shows("HyperNav (j)");
        rig.keys("⎋").shows("quadrant X Y");
    }
}
