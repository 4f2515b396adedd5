//! Battles and runs on the screen.

use super::*;

/// The fighter aims at the colony and the lancer at the ship. A star stands behind the fighter.
pub const DUEL: &str = r#"
version = 1
include = ["battle"]
[battle]
ship = [2, 1]
hull = 2
weapons = ["gun", "repulsor"]
place = [
  { what = "fighter", at = [2, 3], aim = [0, 3] },
  { what = "lancer", at = [5, 1], aim = [2, 1] },
  { what = "star", at = [2, 4] },
  { what = "colony", at = [0, 3] },
]
"#;

fn duel() -> Rig {
    Rig::playing(TRUE_COLOUR, Mode::Scenario, "duel.toml", DUEL)
}

pub fn run(theme: Theme) -> Rig {
    Rig::on_bridge(theme, |_| Request::long_run(Default::default()))
}

impl Rig {
    /// Lets the longest animation finish.
    fn settle(&mut self) -> &mut Self {
        (0..5).for_each(|_| self.pass(1001));
        self
    }
}

#[test]
fn the_board_says_who_hits_what_and_shows_a_shots_result_before_it_is_fired() {
    let mut rig = duel();
    rig.shows("A Fighter: colony -1").shows("B Lancer: us LOST").shows("SHIP IS DESTROYED");
    rig.keys("2").shows("KILL").lacks("colony -1");
    assert_eq!(rig.recorded(), [""; 0]);
    insta::assert_snapshot!("battle", rig.text());
}

#[test]
fn a_round_takes_a_few_keys_and_can_be_undone() {
    let mut rig = duel();
    rig.keys("2\n1\n→\n");
    rig.app.handle(Input::Key(Key::Backspace));
    rig.keys("←\n").settle().keys(" ");
    assert_eq!(
        rig.recorded(),
        ["use repulsor 2 3", "use gun 5 1", "t 2 2", "undo", "t 2 0", "end"]
    );
}

#[test]
fn clicks_and_typed_orders_do_the_same() {
    let mut rig = duel();
    rig.click("Repulsor");
    let wreck = rig.place_of("KILL");
    rig.app.handle(Input::Click(wreck));
    rig.keys("f 5 1").shows("Do this and end").keys("\nu\n").click("hint").shows("Vosk suggests");
    assert_eq!(rig.recorded(), ["use repulsor 2 3", "f 5 1", "undo", "hint"]);
}

#[test]
fn an_end_that_needlessly_destroys_the_ship_needs_a_y() {
    let mut rig = duel();
    rig.keys("2\n ").shows("there is a way to live").keys("\n ").keys(" ");
    assert_eq!(rig.recorded(), ["use repulsor 2 3"]);
    rig.keys(" y").settle().shows("the ship is destroyed").shows("Play it again");
}

#[test]
fn the_key_that_skips_the_strikes_does_not_end_the_next_round() {
    let mut rig = duel();
    rig.keys("→\n").settle().keys("  ").lacks("Press y").keys(" ").shows("Press y");
    assert_eq!(rig.recorded(), ["t 2 2", "end"]);
}

#[test]
fn a_paste_is_only_text() {
    let mut rig = duel();
    rig.app.handle(Input::Paste("end\ny\n".into()));
    rig.shows("> end y");
    assert_eq!(rig.recorded(), [""; 0]);
}

#[test]
fn the_hangar_opens_classes_and_ranks_as_the_career_does() {
    let mut rig = Rig::title();
    rig.click("Long Run")
        .shows("A win opens the next rank")
        .keys("↓\n")
        .shows("To earn it")
        .keys("⎋");
    let line = r#"{"version":1,"outcome":"won","class":"tug","classes":["tug"],"medals":["paid_in_full"]}"#;
    std::fs::write(rig.home.career(), line).unwrap();
    rig.click("Long Run")
        .shows("Rank 1")
        .lacks("To earn it")
        .click("Service record")
        .shows("Medals 1/");
    rig.keys("⎋↑↑↑↑↑↑\n\n\n\n").shows("Choose galaxy 1 of 3").shows("Tug").shows("rank 1");
}

#[test]
fn a_run_played_by_hints_ends_in_its_debrief_and_enters_the_career_once() {
    let mut rig = run(TRUE_COLOUR);
    rig.app.context.options.suspend(Switch::Animation);
    let home = rig.home.clone();
    let runs = || crate::profile::Career::load(&home).runs().count();
    for _ in 0..600 {
        if rig.text().contains(":leave") {
            rig.keys("⎋:leave\n");
        } else if runs() == 0 {
            rig.keys("⎋hint\n\n");
        }
        // An order that is asked about is given all the same.
        if runs() == 0 {
            rig.keys("y");
        }
    }
    rig.settle()
        .shows("Victory! The flagship")
        .shows("New medals: First notice")
        .shows("Rank 1 is open")
        .shows("hints");
    rig.keys("→→→→\n").shows("First notice: Win a battle.");
    rig.keys("⎋←←\n").shows("The best round").shows("Their fire");
    assert_eq!(runs(), 1);
}

#[test]
fn an_unknown_word_in_a_battle_is_answered_with_the_orders() {
    duel().keys("m 3 2\n").shows("Bad command. In a battle the orders are t X Y");
}

#[test]
fn an_attacker_keeps_its_letter_when_an_earlier_one_dies() {
    duel().keys("2\n").shows("B Lancer: us LOST").lacks("A Lancer");
}

#[test]
fn a_shot_that_hurts_our_side_is_told_at_once() {
    duel().keys("t 0 1\nuse g 0 3\n").settle().shows("colony 0,3 takes 2").shows("1 ward LOST");
}

#[test]
fn the_first_step_of_a_hint_is_not_forecast_as_the_whole_round() {
    let mut rig = Rig::built_in(Mode::Campaign, "academy");
    for _ in 0..20 {
        if !rig.text().contains("Two Shots") {
            rig.keys("hint\n\n");
        }
    }
    rig.keys("hint\n").shows("This is step 1 of").lacks("Do this and end");
}

#[test]
fn a_flawed_win_says_that_it_can_be_bettered_but_not_what_to_type() {
    let battle = "version = 1\ninclude = ['battle']\n[battle]\ngoal = 'hold_out'\nrounds = 1\n\
        hull = 5\nshields = 0\nship = [2, 1]\nweapons = ['gun']\n\
        place = [{ what = 'fighter', at = [2, 4], aim = [2, 1] }]\n";
    let mut rig = Rig::on_bridge(TRUE_COLOUR, |folder| {
        std::fs::write(folder.join("a.toml"), battle).unwrap();
        let campaign = "version = 1\nchapters = ['a.toml', 'a.toml']";
        std::fs::write(folder.join("both.toml"), campaign).unwrap();
        Request::file(Mode::Campaign, &folder.join("both.toml"))
    })
    .sized(120, 40);
    rig.keys(" ").shows("try this one again").shows("It can be done with no harm");
    rig.lacks("Enter next to go on");
}
