//! The way through the screens.

use super::*;
use crate::profile::{Hall, Save, Sorting};

fn follow_hints_until(rig: &mut Rig, words: &str) {
    for _ in 0..600 {
        if rig.text().contains(words) {
            return;
        }
        if rig.keys("hint\n\n").text().contains("Confirm?") {
            rig.keys("\n");
        }
    }
    panic!("no {words:?} in:\n{}", rig.text());
}

#[test]
fn a_newcomer_goes_from_the_welcome_to_the_hall_of_fame_and_its_replay() {
    let mut rig = Rig::title();
    rig.shows("Nobody remembers the debt")
        .open("New game")
        .keys("Ada\n\n1\n")
        .shows("Captain Ada")
        .shows("easy");
    follow_hints_until(&mut rig, "Play again");
    rig.shows("Victory").shows("number 1").shows("Acting");
    assert!(Save::list(&rig.home, 9).is_empty());
    assert!(Hall::load(&rig.home).tables(Sorting::Merit)[0][0].hints > 10);
    rig.click("Title").open("Hall of fame").shows("Ada, Long").keys("\n⇲").shows("Won in");
    assert_eq!(Options::load(&rig.home).0.captain, "Ada");
}

#[test]
fn a_replay_steps_seeks_and_hands_over_command_unranked() {
    let mut rig = Rig::drill();
    rig.keys("t 3 1\nt 3 2\nt 3 3\nq\nend\n").click("Replay");
    rig.keys("→→")
        .shows("Turn 2 of 3")
        .keys("←")
        .shows("Turn 1 of 3")
        .keys("2\n")
        .shows("Turn 2 of 3");
    rig.keys("c")
        .shows("unranked")
        .keys("x\n\nj 1 1 0 0\nx\n\n")
        .shows("Victory")
        .shows("not ranked");
    assert!(!rig.home.scores().exists());
}

#[test]
fn a_defeat_offers_the_win() {
    let mut rig = Rig::drill();
    rig.keys("whatcanido\ngod hull 0\n\n\n");
    rig.shows("Defeat").shows("not ranked").click("See it won");
    rig.shows("The first officer's win");
    rig.keys("⇲").shows("Won in");
}

#[test]
fn the_title_lists_saves_and_survives_broken_files() {
    let mut rig = Rig::drill();
    rig.keys("s 120\n");
    let saved = std::fs::read(&Save::list(&rig.home, 1)[0].path).unwrap();
    let mut rig = Rig::launch(TRUE_COLOUR, |home| {
        for (folder, name, bytes) in [
            ("saves", "a.voyage", &saved[..]),
            ("saves", "b.voyage", b"\0\x01"),
            ("scenarios", "c.toml", b"[["),
        ] {
            std::fs::create_dir_all(home.join(folder)).unwrap();
            std::fs::write(home.join(folder).join(name), bytes).unwrap();
        }
        GameSetup::default()
    });
    rig.open("Saved games").click("Damaged: b.voyage").shows("binary data").keys("⎋⎋");
    rig.click("Classic").keys("⇲").shows("Expedition").click("c.toml").shows("line 1").keys("⎋");
    rig.click("Drill, turn 0").shows("Shields  120");
}

#[test]
fn the_officer_plays_on_the_title_screen() {
    let mut rig = Rig::title();
    rig.open("Watch a game");
    (0..12).for_each(|_| rig.pass(1100));
    rig.shows("Captain Imre Vosk").lacks("Turn 0 of").keys("⎋").shows("New game");
}

#[test]
fn typing_save_at_the_quit_question_keeps_the_game() {
    let mut rig = Rig::drill();
    rig.keys("w\nq\nsave\n");
    assert!(!rig.app.is_running());
    assert_eq!(rig.recorded(), ["w"]);
}

#[test]
fn a_name_is_kept_when_its_question_comes_again() {
    Rig::title().open("New game").keys("Bob\n↑\n\n\n").shows("Captain Bob");
}

#[test]
fn the_debrief_says_when_the_result_cannot_be_stored() {
    let mut rig = Rig::drill();
    std::fs::write(rig.home.replays(), "").unwrap();
    rig.keys("x\n\nj 1 1 0 0\nx\n\n").shows("cannot be saved").shows("number 1");
}

#[test]
fn help_opens_at_a_command() {
    let mut rig = Rig::drill();
    rig.keys("h\n").shows("Commands").keys("⎋h nuke\n").shows("scorches").lacks("Commands");
}

#[test]
fn a_campaign_tells_its_story_between_chapters_and_keeps_a_shop() {
    let mut rig =
        Rig::on_bridge(TRUE_COLOUR, |_| Request::built_in(Mode::Campaign, "conquest").unwrap());
    rig.shows("Chapter 1 of 6").shows("Energy");
    follow_hints_until(&mut rig, "next chapter");
    rig.keys("\n")
        .shows("Chapter 2 of 6")
        .keys("shop\n")
        .shows("0 of 2 slots used")
        .shows("Probes       3")
        .keys("↓↓↓↓\n")
        .shows("Probes       4");
}

#[test]
fn a_mission_that_the_flags_ask_for_opens_over_the_title() {
    let request = Some(Request::long_run(Default::default()));
    let mut rig = Rig::launch(TRUE_COLOUR, |_| GameSetup { request, ..GameSetup::default() });
    rig.shows("Gunship").keys("⎋").shows("Begin with Today");
}

#[test]
fn help_opens_at_what_is_on_the_screen() {
    let mut rig = Rig::title();
    rig.keys("↓↓?").shows("The Long Run (run").keys("⎋\nh").shows("The Long Run (run");
    for (choice, heading) in [
        ("Derelicts", "Derelicts (derelicts"),
        ("Watch a game", "Replays (replay"),
        ("Saved games", "Quitting and saving"),
        ("Hall of fame", "hall of fame (score"),
        ("Options", "Options (o)"),
    ] {
        Rig::title().open(choice).keys("?").shows(heading);
    }
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Site(1), "site.xsb", "#@$ .#");
    rig.keys("?").shows("Sites (sites").keys("⎋v?").shows("The helmet view").lacks("Sites (sites");
    let mut rig = Rig::on_bridge(TRUE_COLOUR, |_| Request::derelict("ore_barge").unwrap());
    rig.keys("?").shows("Derelicts (derelicts");
}

#[test]
fn the_title_names_a_save_by_its_mission_and_still_says_where_to_begin() {
    let derelict = Rig::on_bridge(TRUE_COLOUR, |_| Request::derelict("ore_barge").unwrap());
    for (mut rig, quit, label) in [
        (Rig::drill(), "w\nq\n", "Drill, turn 1, easy: Ada"),
        (Rig::built_in(Mode::Campaign, "academy"), "q\n", "The Academy, lesson 1"),
        (derelict, "q", "The Ore Barge"),
    ] {
        rig.keys(quit).keys("t\n").shows(label).shows("Begin with Today");
    }
}

#[test]
fn a_save_is_put_away_whole_but_not_while_it_is_in_play() {
    let mut rig = Rig::drill();
    let save = crate::profile::Save::list(&rig.keys("w\n").home, 1).remove(0);
    assert_eq!(save.put_away(&rig.home).unwrap_err().to_string(), "it is open in another game");
    rig.keys("q\nt\n").open("Saved games").keys("x").shows("Put away").keys("x⎋⎋").lacks("Drill");
    let replay =
        crate::profile::open_record(&crate::native::Disk, &rig.home.replays().join(save.name()))
            .unwrap();
    assert_eq!(replay.voyage.view().turn(), 1);
}

#[test]
fn campaign_offers_the_one_that_is_begun() {
    let mut rig = Rig::built_in(Mode::Campaign, "conquest");
    rig.keys("w\nq\nt\n").click("Campaign   ").shows("from the start").keys("\n").shows("Turn 1");
}

#[test]
fn a_finished_wreck_leads_to_the_next_and_is_marked_in_the_list() {
    let mut rig = Rig::title();
    rig.open("Derelicts").lacks("moves").keys("\n");
    for _ in 0..300 {
        if !rig.frame().contains("Next wreck") {
            rig.keys(":hint\n\n").pass(1001);
        }
    }
    rig.click("Next wreck").shows("The Kennel Ship").keys("qt\n").open("Derelicts");
    rig.shows("moves").shows("begun");
}

#[test]
fn a_bad_first_level_does_not_bar_a_collection() {
    let mut rig = Rig::title();
    std::fs::create_dir(rig.home.scenarios()).unwrap();
    let levels = "#####\n# $.#\n#####\n\n#####\n#@$.#\n#####\n";
    std::fs::write(rig.home.scenarios().join("two.xsb"), levels).unwrap();
    rig.click("Classic").keys("⇲").lacks("broken").click("two.xsb").shows("2 of 2");
}

#[test]
fn a_save_with_an_impossible_chapter_is_still_listed() {
    let mut rig = Rig::built_in(Mode::Campaign, "conquest");
    let path = crate::profile::Save::list(&rig.keys("q\nt\n").home, 1).remove(0).path;
    let far = format!("\nchapter {}\nseed", usize::MAX);
    let text = std::fs::read_to_string(&path).unwrap().replacen("\nseed", &far, 1);
    std::fs::write(&path, text + "0 next #000000\n0 next #000000\n").unwrap();
    rig.open("Saved games").shows(&format!("chapter {}", usize::MAX));
}
