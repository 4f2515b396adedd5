//! Hints agree with the screen, and the words of the old games are understood.

use super::*;

fn campaign(chapter: usize) -> Rig {
    let mut rig = Rig::launch(TRUE_COLOUR, |_| GameSetup {
        request: Some(Request {
            skipped: chapter - 1,
            ..Request::built_in(Mode::Campaign, "conquest").unwrap()
        }),
        seed: Some(224678.into()),
        difficulty: Some(Difficulty::Easy),
        captain: Some("Ada".into()),
        ship: Some("Wren".into()),
        ..GameSetup::default()
    });
    rig.app.context.options.suspend(Switch::Animation);
    rig.keys("\n");
    rig
}

impl Rig {
    /// What the entry holds after asking for a hint.
    fn hint(&mut self) -> String {
        let text = self.keys("⎋hint\n").text();
        let (_, entry) = text.lines().last().unwrap().split_once(" > ").unwrap();
        entry.split("  ").next().unwrap().to_owned()
    }

    fn follow_hint(&mut self) -> String {
        let hint = self.hint();
        if self.keys("\n").text().contains("Confirm") {
            self.keys("y");
        }
        hint
    }
}

#[test]
fn in_the_tutorial_every_hint_is_the_order_that_the_lesson_spells_out() {
    let mut rig = campaign(1);
    let mut hints = Vec::new();
    let mut has_seen_the_helmet = false;
    while !rig.text().contains("next chapter") {
        let is_on_foot = rig.text().contains("Facing");
        let hint = rig.follow_hint();
        has_seen_the_helmet |= is_on_foot;
        hints.extend((!is_on_foot).then_some(hint));
        assert!(hints.len() < 30, "{hints:?}");
    }
    hints.dedup();
    let lessons = "l, s 300, j 2 2 4 1, f 1 4, t 3 5, p, choose 1, j 2 3 2 1, t 4 5, a 4 4, s 500, j 4 5 1 1, x";
    assert_eq!(hints.join(", "), lessons);
    assert!(has_seen_the_helmet);
}

#[test]
fn with_standing_shields_hints_leave_them_to_the_bridge_and_win_the_chapter() {
    let mut rig = campaign(2);
    rig.keys("o shields 500\n");
    for _ in 0..120 {
        if rig.text().contains("next chapter") {
            return;
        }
        let hint = rig.follow_hint();
        assert!(!hint.starts_with("s "), "{hint}:\n{}", rig.text());
    }
    panic!("the chapter is not won:\n{}", rig.text());
}

#[test]
fn in_the_helmet_a_hint_goes_by_the_facing_and_keeps_up_with_a_turn() {
    let mut rig =
        Rig::playing(TRUE_COLOUR, Mode::Site(1), "site.xsb", "#######\n#@ $ .#\n#######\n");
    rig.keys("v:hint\n").shows("suggests \"ahead\"").shows("> ahead").shows("straight ahead");
    rig.keys("←").shows("suggests \"right\"").keys("←").shows("> back").shows("Turn round");
    rig.keys("v")
        .shows("> right")
        .keys("v\n")
        .shows("Facing east")
        .keys(":back\n")
        .shows("Facing west");
    assert_eq!(rig.recorded(), ["hint", "right", "left"]);
}

#[test]
fn on_foot_hint_and_help_need_no_colon_and_their_h_goes_nowhere() {
    let mut rig =
        Rig::playing(TRUE_COLOUR, Mode::Site(1), "site.xsb", "#######\n# @$ .#\n#######\n");
    rig.keys("hint\n").shows("suggests \"right\"").shows("Moves        0");
    rig.keys("⎋vhint\n").shows("suggests \"ahead\"").shows("Facing east");
    rig.keys("help\n").shows("The helmet view (");
}

#[test]
fn the_words_of_the_old_games_do_the_natural_thing_or_name_the_order() {
    let mut rig = Rig::drill();
    rig.keys("dock\n").shows("No station is charted").keys("map\n").shows("Galaxy chart");
    rig.keys("torpedo 1 4\n")
        .shows("We carry no torpedoes")
        .keys("phasers\n")
        .shows("Fire: sector");
    rig.keys("⎋phasers 150\n")
        .shows("Fire at fighter 1,4: 150 energy")
        .keys("⎋⎋warp 2 3\n")
        .shows("HyperNav: sector");
    rig.keys("⎋⎋dock\n").shows("We dock there").keys("\n").shows("DOCKED");
    assert_eq!(rig.recorded()[..2], ["l", "j 2 3 3 3"]);
}

#[test]
fn a_wreck_names_its_prize_before_it_is_boarded() {
    let mut rig = campaign(1);
    (0..30).take_while(|_| rig.follow_hint() != "p").count();
    rig.fits("airlock", &["At her exit, 600 energy", "2 days", "250 energy"]);
}
