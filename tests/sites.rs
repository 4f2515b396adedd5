//! Sites through the real binary: solving, words in place of grids, and working through a file.

mod common;
#[cfg(unix)]
#[path = "common/pty.rs"]
mod pty;

use common::Sandbox;

const THREE: &str = "#######\n#@ $ .#\n#######\n\n#####\n#.$@#\n#####\n\n######\n#$@ .#\n######";

fn with_three_levels() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("set.xsb", THREE);
    sandbox
}

#[test]
fn solve_prints_one_line_that_wins_or_says_why_not() {
    let sandbox = with_three_levels();
    assert_eq!(sandbox.run("solve --site set.xsb", "").out, "rRR\n");
    assert_eq!(sandbox.run("solve --site set.xsb --level 2", "").out, "L\n");
    let answers = sandbox.json("--site set.xsb", "lurd rRR\n");
    assert_eq!(answers.last().unwrap()["view"]["outcome"], "won");
    for (level, cause) in [(3, "no solution"), (4, "there is no level 4")] {
        let ran = sandbox.run(&format!("solve --site set.xsb --level {level}"), "");
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn moves_stop_at_the_first_that_is_refused() {
    let out = with_three_levels().run("--site set.xsb", "lurd rur\nlurd\n").out;
    assert!(out.contains("Stopped at move 2 of 3. A wall is in the way."), "{out}");
    assert!(out.ends_with("\nr\n"), "{out}");
}

#[test]
fn with_grids_off_every_map_is_said_in_words() {
    let sandbox = with_three_levels();
    let after_switching = |arguments: &str, orders: &str| {
        let out = sandbox.run(arguments, format!("o grids off\n{orders}")).out;
        out.split_once("grids is off").unwrap().1.to_owned()
    };
    let site = after_switching("--site set.xsb", "right\nlook\n");
    for words in
        ["Stone: 1 right.", "Target: 3 right.", "Up: wall.", "Row 1 is open at columns 1 to 5."]
    {
        assert!(site.contains(words) && !site.contains("###"), "{site}");
    }
    for (arguments, orders, words) in [
        ("--seed 1", "r\nl\n", "Sectors: us"),
        ("--seed 1 --scenario skirmish", "mission\n", "hull"),
        ("--seed 1 --run", "choose 1\nmission\n", "Chart: "),
    ] {
        let out = after_switching(arguments, orders);
        assert!(out.contains(words) && !out.contains("X 0 "), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn a_collection_goes_on_to_the_next_level_and_reopens_where_it_was_left() {
    use pty::{Pty, in_terminal};

    let sandbox = with_three_levels();
    let open = || {
        let mut command = in_terminal(common::BINARY, &sandbox.path("home"));
        command.args(["--plain", "--no-audio", "--site"]).arg(sandbox.path("set.xsb"));
        Pty::spawn(command, 120, 60)
    };
    open().shows("Level 1 of 3").send("right\r").shows("Moves 1").send("\x04").exit();
    let mut pty = open();
    pty.shows("Moves 1").send("lurd rr\r").shows("Your best: 3 moves, 2 pushes");
    pty.shows("Play level 2?").send("\r").shows("Level 2 of 3").send("\x04").exit();
    let mut pty = open();
    pty.shows("Level 2 of 3").send("levels\r").shows("1 of 3 solved").send("\x04").exit();
}
