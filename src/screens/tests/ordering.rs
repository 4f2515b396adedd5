//! Giving orders on the bridge.

use super::*;

#[test]
fn a_whole_order_shows_its_cost_as_it_is_typed_and_runs_on_enter() {
    let mut rig = Rig::drill();
    rig.keys("f 1 4").shows("140 energy (4860 left)").shows("Kill chance 68%");
    assert!(rig.recorded().is_empty());
    rig.keys("\n").shows("Turn 1");
    assert_eq!(rig.recorded(), ["f 1 4"]);
}

#[test]
fn a_key_alone_asks_for_each_argument_and_then_confirms() {
    let mut rig = Rig::drill();
    rig.keys("l\nj\n").shows("quadrant X Y").shows("Galaxy chart");
    rig.keys("2 3\n").shows("sector X Y").shows("dock");
    rig.keys("3 3\n").shows("Confirm?").shows("230 energy").shows("We dock there");
    assert_eq!(rig.recorded(), ["l"]);
    rig.keys("\n").shows("DOCKED");
    assert_eq!(rig.recorded(), ["l", "j 2 3 3 3", "l"], "and it scans on arrival");
}

#[test]
fn escape_backs_out_of_every_step_and_leaves_no_trace() {
    let mut rig = Rig::drill();
    for steps in ["j\n", "j\n2 3\n", "j\n2 3\n3 3\n", "x\n", "s\n", "f\n\n", "a\n", "q\n", "t 1 1"]
    {
        rig.keys(steps).keys("⎋⎋⎋\n").shows("Command >");
    }
    assert!(rig.recorded().is_empty());
}

#[test]
fn arguments_can_be_picked_with_arrows_and_tab() {
    let mut rig = Rig::drill();
    rig.keys("f\n").shows("fighter 1,4").keys("\t").shows("battleship 4,5").keys("\n↓↓\n");
    rig.keys("s\n↑\n").keys("a\n").shows("Probe around").keys("0 0\n\n").keys("f\t\n");
    assert_eq!(rig.recorded()[..3], ["f 4 5 180", "s 400", "a 0 0"]);
    assert!(rig.recorded()[3].starts_with("f "));
}

#[test]
fn the_mouse_gives_orders_through_the_map_the_menu_and_the_button() {
    let mut rig = Rig::drill();
    let planet = rig.place_of("(≈)");
    rig.app.handle(Input::Hover(planet));
    rig.shows("40% energy").click("◄▼►").shows("Fire at fighter").click("Execute");
    rig.click("Shields  ").click("s Shields").click("300").click("Long scan");
    assert_eq!(rig.recorded(), ["f 1 4", "s 300", "l"]);
}

#[test]
fn an_order_that_loses_the_game_needs_more_than_enter() {
    let mut rig = Rig::drill();
    rig.keys("whatcanido\ngod days 1\nw\n").shows("last day").keys("\n").shows("Turn 0");
    rig.keys("w\ny").shows("out of days").shows("Play again");
}

#[test]
fn a_refusal_says_why_and_spends_nothing() {
    let mut rig = Rig::drill();
    rig.keys("t 0 2\n").shows("taken by the star").keys("jmup\n").shows("Did you mean jump?");
    rig.keys("t\n9 9\n").shows("run from 0 to 5").shows("sector X Y");
    assert!(rig.recorded().is_empty());
}

#[test]
fn the_menu_marks_what_is_offline_or_out_of_reach() {
    let mut rig = Rig::drill();
    let quit = rig.place_of("q Quit");
    rig.lacks("OFFLINE").lacks("(p Planet)").keys("p\n").shows("(p Planet)");
    rig.keys("whatcanido\n");
    for system in crate::model::System::ALL {
        rig.keys(&format!("god break {} 3\n", system.id()));
    }
    assert_eq!(rig.text().lines().skip(19).take(2).collect::<String>().matches('!').count(), 18);
    assert_eq!(rig.shows("OFFLINE: HyperNav 3").place_of("q Quit"), quit);
    rig.shows("q Quit").lacks("will fire").keys("j\n").shows("HyperNav: OFFLINE for 3 turns");
}

#[test]
fn up_recalls_orders_and_the_cursor_keys_edit_them() {
    let mut rig = Rig::drill();
    rig.keys("s 10\nd\n↑↑←2\n");
    assert_eq!(rig.recorded(), ["s 10", "d", "s 120"]);
}

#[test]
fn a_hint_puts_its_order_in_the_entry_line() {
    let mut rig = Rig::drill();
    rig.keys("hint\n");
    let saved = crate::profile::open_record(
        &crate::native::Disk,
        &crate::profile::Save::list(&rig.home, 1)[0].path,
    )
    .unwrap();
    let advice = crate::bot::advise(saved.voyage.view()).unwrap();
    rig.shows(&format!("Command > {}", advice.order));
}

#[test]
fn the_log_pages_back_or_shows_one_order_alone() {
    let mut rig = Rig::drill();
    rig.keys("s 11\ns 12\ns 13\ns 14\ns 15\ns 16\n").lacks("Shields at 11");
    rig.keys("⇞").shows("Shields at 11").keys("s 17\n").shows("Shields at 16");
    rig.keys("o\n2⎋").shows("Shields at 17").lacks("Shields at 16");
    assert!(!Options::load(&rig.home).0.is_on(Switch::Scrolling));
}

#[test]
fn a_huge_paste_is_cut_off_with_a_message() {
    let mut rig = Rig::drill();
    rig.app.handle(Input::Paste("w\n".repeat(500_000)));
    rig.shows("cut off at 1,000 characters");
    assert!(rig.recorded().is_empty());
}

#[test]
fn a_site_is_walked_with_arrows_wasd_or_hjkl() {
    let mut rig = Rig::playing(
        TRUE_COLOUR,
        Mode::Site(1),
        "two.xsb",
        "#######\n#@  $.#\n#######\n\n#####\n#@$.#\n#####",
    );
    rig.keys(":hint\n").shows("Vosk suggests").keys("→dhua↑");
    assert_eq!(rig.recorded(), ["hint", "right", "right", "left", "undo", "left"]);
    rig.keys("ll").shows("site is finished").keys("\n").keys("d").shows("Level 2 of 2: 1 move");
}

#[test]
fn a_jump_is_asked_about_again_after_the_shields_are_set() {
    for shields in ["s 300\n", "s\n300\n"] {
        let mut rig = Rig::drill();
        rig.keys("j\n1 1\n0 0\n").shows("Confirm?").keys(shields).shows("Confirm?").keys("\n");
        assert_eq!(rig.recorded()[..2], ["s 300", "j 1 1 0 0"]);
    }
    let mut rig = Rig::drill();
    rig.keys("j\n1 1\n0 0\ns\n⎋s 300\n").lacks("Confirm?");
}

#[test]
fn the_cursor_hides_no_part_of_a_caption() {
    let mut rig = Rig::drill();
    for width in 80..100 {
        rig = rig.sized(width, 24);
        let caption = rig.place_of("140 ");
        assert_eq!(rig.keys("f\n").place_of("140 "), caption, "{width}");
        rig.keys("⎋");
    }
}
