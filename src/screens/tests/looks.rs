//! What the screen looks like, and what it costs to send.

use super::*;
use crate::screens::presenter::Presenter;

fn drill_in(depth: Depth, is_ascii: bool) -> Rig {
    Rig::playing(Theme { depth, is_ascii, ..TRUE_COLOUR }, Mode::Scenario, "drill.toml", DRILL)
}

#[test]
fn snapshots() {
    insta::assert_snapshot!("title", Rig::title().text());
    let mut rig = Rig::drill();
    insta::assert_snapshot!("bridge", rig.keys("s 300\nr\n").text());
    insta::assert_snapshot!("chart", rig.keys("l\nj\n").text());
    insta::assert_snapshot!("landing", rig.keys("\n").text());
    let debrief = rig.keys("⎋x\n\nj 1 1 2 3\nx\n\n").shows("Par: won in").text();
    // Par changes whenever the officer learns something.
    let rows: Vec<&str> = debrief.lines().filter(|row| !row.contains("Par:")).collect();
    insta::assert_snapshot!("debrief", rows.join("\n"));
    insta::assert_snapshot!(
        "large_without_colour",
        drill_in(Depth::Mono, false).sized(120, 40).keys("l\n⎋t\n").text()
    );
}

#[test]
fn sprites_take_over_from_100_by_32() {
    Rig::drill().shows("◄▼►").lacks("▀");
    Rig::drill().sized(100, 32).shows("▀").lacks("◄▼►").shows("F24");
    Rig::drill().sized(120, 40).shows("Galaxy chart").shows("Quadrant 2,2");
}

#[test]
fn each_terminal_gets_only_what_it_can_show() {
    let sent = |depth, is_ascii| {
        let mut rig = drill_in(depth, is_ascii).sized(120, 40);
        Presenter::new(Theme { depth, is_ascii, ..TRUE_COLOUR }).changes(rig.app.draw()).to_owned()
    };
    assert!(sent(Depth::True, false).contains("38;2;"));
    assert!(
        sent(Depth::Indexed, false).contains("38;5;")
            && !sent(Depth::Indexed, false).contains("8;2;2")
    );
    assert!(
        sent(Depth::Sixteen, true).is_ascii() && !sent(Depth::Sixteen, false).contains("38;5;2")
    );
    let mut terminal = vt100::Parser::new(40, 120, 0);
    terminal.process(sent(Depth::Mono, false).as_bytes());
    for (row, column) in (0..40).flat_map(|row| (0..120).map(move |column| (row, column))) {
        let cell = terminal.screen().cell(row, column).unwrap();
        assert_eq!(
            (cell.fgcolor(), cell.bgcolor()),
            (vt100::Color::Default, vt100::Color::Default)
        );
    }
}

#[test]
fn a_typed_character_writes_under_200_bytes() {
    let campaign =
        || Rig::on_bridge(TRUE_COLOUR, |_| Request::built_in(Mode::Campaign, "conquest").unwrap());
    let last_day = || {
        let mut rig = Rig::drill();
        rig.keys("whatcanido\ngod days 1\n");
        rig
    };
    let games: [&dyn Fn() -> Rig; 3] = [&Rig::drill, &campaign, &last_day];
    for (game, (width, height)) in
        games.iter().flat_map(|game| [(80, 24), (120, 40), (200, 60)].map(|size| (game, size)))
    {
        let mut rig = game().sized(width, height);
        let mut presenter = Presenter::new(TRUE_COLOUR);
        for order in [
            "j 2 3 0 5",
            "f 1 4 120",
            "t 0 0",
            "p",
            "x",
            "shields 300",
            "a 4 1",
            "hint",
            "nonsense",
            "t 9",
        ] {
            presenter.changes(rig.keys("⎋").app.draw());
            for letter in order.chars() {
                let bytes = presenter.changes(rig.keys(&letter.to_string()).app.draw()).len();
                assert!(
                    bytes < 200,
                    "{bytes} bytes for {letter:?} of {order:?} at {width}x{height}"
                );
            }
        }
    }
}

#[test]
fn a_turn_animates_for_a_second_at_most_and_then_nothing_wakes() {
    let mut rig = Rig::drill().sized(100, 32);
    assert_eq!(rig.app.wake_at(), None);
    rig.keys("f 1 4\n");
    let first = rig.frame();
    rig.pass(120);
    assert_ne!(rig.frame(), first);
    rig.pass(881);
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn a_key_skips_the_animation_and_is_kept() {
    let mut rig = Rig::drill();
    rig.keys("f 1 4\nd");
    assert_eq!(rig.app.wake_at(), None);
    assert!(rig.frame().contains("Command > d"));
    rig.keys("\no animation off\nw\n");
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn names_in_any_script_keep_the_header_in_place() {
    for name in ["銀河".repeat(20), "e\u{301}".repeat(20), "👩‍🚀 مرحبا".into(), "W".repeat(40)]
    {
        let mut rig = Rig::title();
        rig.open("New game").keys(&format!("{name}\n{name}\n\n"));
        assert!(rig.text().lines().next().unwrap().ends_with("Turn 0 · Seed 1 · easy"), "{name}");
    }
}

#[test]
fn a_small_terminal_is_told_what_is_needed() {
    Rig::drill().sized(79, 24).shows("needs 80x24");
}
