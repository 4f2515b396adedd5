//! Keys that are held, stray, pasted or typed on another layout.

use super::*;

const ROOM: &str = "#######\n#     #\n#@  $.#\n#######";

fn on_a_site() -> Rig {
    Rig::playing(TRUE_COLOUR, Mode::Site(1), "room.xsb", ROOM)
}

#[test]
fn enter_held_through_the_last_order_leaves_the_debrief_up() {
    for (first_repeat, next_repeat) in [(250, 30), (500, 83), (660, 40)] {
        let mut rig = Rig::drill();
        rig.keys("x\n\nj 1 1 0 0\nx\n\n").pass(first_repeat);
        for _ in 0..60 {
            rig.keys("\n").pass(next_repeat);
            assert!(rig.frame().contains("Play again"));
        }
        rig.shows("Play again").keys("\n").lacks("Play again");
    }
}

#[test]
fn a_paste_never_acts() {
    for (mut rig, text, shown) in
        [(Rig::drill(), "w\nw\nw\n", "> w w w"), (on_a_site(), "rRRR", "> :lurd rRRR")]
    {
        rig.app.handle(Input::Paste(text.into()));
        assert!(rig.shows(shown).recorded().is_empty());
    }
    let mut rig = Rig::title();
    rig.app.handle(Input::Paste("q\n".into()));
    rig.shows("That holds no challenge");
    assert!(rig.app.is_running());
}

#[test]
fn no_stray_key_stops_a_walk() {
    for stray in ["e", "\n", "\t", "銀", "⇲"] {
        let mut rig = on_a_site();
        rig.keys(stray).keys("d").keys(stray).keys("←:→");
        assert_eq!(rig.recorded(), ["right", "left", "right"], "{stray:?}");
    }
}

#[test]
fn a_site_is_walked_by_the_number_pad_under_caps_lock_and_in_cyrillic() {
    for keys in ["8624u", "WDSAU", "цвыфг", "ЦВІФЯ"] {
        assert_eq!(on_a_site().keys(keys).recorded(), ["up", "right", "down", "left", "undo"]);
    }
}

#[test]
fn single_keys_work_under_caps_lock_and_in_cyrillic() {
    for [quit, end, order, wait] in [["Q", "E", "C", "W"], ["й", "у", "с", "ц"]] {
        let mut rig = Rig::drill();
        rig.keys(&format!("{wait}\n{quit}\n{end}\n")).click("Replay").keys(order);
        rig.shows("unranked").keys("q\ne\n").click("Title").open("Help").keys(quit);
        rig.open("Options").keys(quit);
        rig.open("Hall of fame").keys(quit).keys(quit).shows("Today").keys(quit);
        assert!(!rig.app.is_running());
    }
    Rig::title().open("New game").keys("Юра\n\n\n").shows("Captain Юра");
}

#[test]
fn the_unshifted_top_row_of_azerty_takes_up_weapons() {
    let after = |keys: &str| Rig::built_in(Mode::Scenario, "skirmish").keys("\n").keys(keys).text();
    assert_ne!(after("1"), after(""));
    for (azerty, digit) in ["&", "é", "\"", "'", "("].into_iter().zip(["1", "2", "3", "4", "5"]) {
        assert_eq!(after(azerty), after(digit));
    }
}
