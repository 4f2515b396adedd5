//! The title, the daily puzzles, and a challenge from one player to another.

use super::*;
use crate::bot;
use crate::model::Order;
use crate::profile::{Save, open_record};

impl Rig {
    fn fresh() -> Self {
        Self::launch(TRUE_COLOUR, |_| GameSetup::default())
    }

    /// What the officer would do next in the game that is saved.
    fn officers_order(&self) -> Option<Order> {
        let save = Save::list(&self.home, 1).pop()?;
        let voyage = open_record(self.home.storage(), &save.path).unwrap().voyage;
        Some(bot::advise(voyage.view())?.order)
    }

    pub(super) fn type_to_the_end(&mut self) -> &mut Self {
        for _ in 0..200 {
            let Some(order) = self.officers_order() else { return self };
            self.keys(&format!("{order}\n")).pass(4000);
            if self.text().contains("Confirm?") {
                self.keys("\n").pass(4000);
            }
        }
        panic!("no end to:\n{}", self.text());
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.app.handle(Input::Paste(text.into()));
        self
    }

    fn copied(&mut self) -> String {
        self.text();
        self.app.take_shared().expect("nothing was copied")
    }
}

#[test]
fn a_newcomer_plays_today_unasked_and_a_friend_sees_both_results() {
    let mut ada = Rig::fresh();
    ada.fits("title", &["► Today", "Begin with Today", "Campaign", "More"]);
    ada.keys("\n").fits("puzzle", &["Puzzle 1 of 5", "No harm, and", "hurts both"]);
    ada.keys("q\n").shows("begun").shows("► Continue").keys("↓\n").shows("Puzzle 1 of 5");
    ada.type_to_the_end().fits("card", &["Solved all 5 in 13 orders · par: 13", "first attempt"]);
    let message = ada.keys("cnAda\n").shows("Copied!").copied();
    assert!(
        message.contains("🟩🟩🟩🟩🟩")
            && message.contains("or run:\ngalactic-conquest --challenge gc1")
    );
    ada.keys("⎋").shows("done · streak 1").shows("► Long Run");
    assert_eq!(ada.app.farewell(), Some(message.clone()));

    let mut bo = Rig::fresh();
    bo.paste(&message[..message.len() - 9]).shows("The code is cut short");
    bo.paste(&message).fits("invitation", &["Ada solved all 5", "Match it?", "Play"]);
    bo.keys("\n").text();
    bo.keys("answer\n");
    (0..5).for_each(|_| bo.pass(1500));
    bo.shows("The answer:").shows("End the round to go on").keys(" ").shows("Given up");
    bo.type_to_the_end()
        .fits("both", &["Ada did better", "Solved 4 of 5", "Solved all 5", "given up", "midnight"]);
    let reply = bo.keys("c").copied();
    bo.keys("w").shows("The challenger");

    ada.paste(&reply).keys("\n").shows("You beat Arden").shows("first attempt");
}

#[test]
fn between_clean_days_fewer_orders_win() {
    let mut ada = Rig::fresh();
    ada.keys("\n");
    let first = ada.officers_order().unwrap();
    ada.keys(&format!("{first}\nundo\n")).type_to_the_end().shows("Solved all 5 in 14 orders");
    let message = ada.keys("cnAda\n").copied();
    let mut bo = Rig::fresh();
    bo.paste(&message).shows("Ada solved all 5 in 14 orders. Beat it?").keys("\n");
    bo.type_to_the_end().shows("You beat Ada");
}

#[test]
fn any_debrief_copies_a_card_with_par_and_a_challenge_opens_on_its_result() {
    let mut ada = Rig::built_in(Mode::Scenario, "classic");
    ada.keys("hint\n⎋⎋").type_to_the_end();
    ada.fits("debrief", &[", with 1 hint", "Acting", "Try normal", "Quit"]);
    ada.keys("↓").fits("figures", &["Accuracy", "Hull"]);
    let message = ada.keys("c").copied();
    assert!(message.contains("Classic, easy, seed 1") && message.contains("· par: won in"));
    ada.keys("⎋\n").shows("· normal");

    let mut bo = Rig::fresh();
    bo.keys(message.lines().last().unwrap()).keys("\n").shows("Ada won this in").keys("\n");
    bo.type_to_the_end().shows("You beat Ada").keys("⎋").shows("What happened");
    let list = bo.keys("⎋").shows("or Grain Run").keys("\n").shows("try normal").text();
    assert!(list.lines().any(|row| row.contains("Grain Run") && row.contains("or this")));
}

#[test]
fn a_game_that_flags_ask_for_asks_no_names() {
    let request = Request::built_in(Mode::Campaign, "conquest");
    let mut rig = Rig::launch(TRUE_COLOUR, |_| GameSetup { request, ..GameSetup::default() });
    rig.fits("setup", &["start here", "Brutal"]).keys("\n").shows("Chapter 1 of 6");
}

#[test]
fn who_has_solved_a_day_is_offered_the_run_on_normal() {
    let mut ada = Rig::fresh();
    ada.keys("↓↓\n\n\n\n").shows("► 1 Easy").keys("⎋⎋⎋⎋↑↑\n").type_to_the_end();
    ada.keys("⎋\n").lacks("first?").keys("\n\n\n").shows("► 2 Normal");
}

#[test]
fn earlier_days_are_practice() {
    let mut rig = Rig::fresh();
    let yesterday = rig.home.today().previous_day().unwrap();
    rig.keys("↑\n↓\n").shows(&format!("► {yesterday}")).keys("\n");
    rig.type_to_the_end().shows("practice, on another day").keys("⎋").shows("new").lacks("streak");
}

#[test]
fn the_ends_of_a_run_and_the_hall_fit_every_size() {
    let mut rig = Rig::built_in(Mode::Scenario, "skirmish");
    rig.type_to_the_end().fits("reckoning", &["Kills", "Another battle", "Quit"]);
    rig.keys("⎋⇲\n↓↓↓\n").fits("hall", &["Skirmish, easy", "Hints", "Ada of the Wren"]);
}
