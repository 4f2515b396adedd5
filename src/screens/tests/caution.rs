//! How the bridge keeps a captain from blunders, and what the debrief makes of them.

use super::*;
use crate::profile::Hall;

#[test]
fn a_landing_that_could_destroy_the_ship_is_marked_and_needs_a_y() {
    let mut rig = Rig::drill();
    rig.keys("whatcanido\ngod hull 50\nl\nj\n1 1\n").shows("X-104").shows("could destroy the ship");
    rig.keys("\n\n").shows("Cancelled").shows("Turn 0");
    rig.keys("j 1 1 2 3\ny").shows("Defeat").shows("the shields down");
}

#[test]
fn escape_goes_back_one_step_and_keeps_the_choice() {
    let mut rig = Rig::drill();
    rig.keys("l\nj\n2 3\n3 3\n⎋").shows("sector X Y").shows("Jump to 2,3 sector 3,3");
    rig.keys("⎋").shows("quadrant X Y").keys("⎋").shows("Command >");
}

#[test]
fn the_default_landing_takes_a_sun_that_costs_nothing() {
    let mut rig = Rig::drill();
    rig.keys("x\n\nl\nj 2 3 3 3\nj\n2 2\n").shows("into the sun, +3 days");
}

#[test]
fn the_standing_level_is_kept_by_recorded_orders_and_priced_in_the_preview() {
    let mut rig = Rig::drill();
    rig.keys("l\ns\n↓\n").keys("j 1 1 3 0").shows("Shields to 500").shows("250 energy");
    rig.keys("\nx\n\nj 2 3 3 3\n");
    let orders: Vec<String> = rig.recorded().into_iter().filter(|order| order != "l").collect();
    assert_eq!(orders, ["s 500", "j 1 1 3 0", "x", "s 0", "j 2 3 3 3"]);
    assert_eq!(Options::load(&rig.home).0.dials.shields.0, 500);
}

#[test]
fn a_jump_that_needs_the_shields_energy_can_still_be_picked_under_a_standing_level() {
    let mut rig = Rig::drill();
    rig.keys("l\no shields 500\nwhatcanido\ngod energy 600\ns 500\nj 2 3\n\n\n").shows("DOCKED");
}

#[test]
fn the_bridge_says_when_the_shields_are_down() {
    let mut rig = Rig::drill().sized(120, 40);
    rig.shows("At most 37 days to spare");
    rig.keys("l\ns 100\nj 2 3 3 3\n").shows("lowered").keys("j 1 1 2 3").shows("shields are DOWN");
}

#[test]
fn a_lost_game_can_be_taken_up_at_its_turning_point() {
    let mut rig = Rig::drill();
    rig.keys("x\n\nl\nw 99\ny").shows("out of days").shows("39 moving or waiting");
    rig.click("Turning point   ").shows("Back at turn 1");
    assert_eq!(rig.recorded(), ["x"]);
}

#[test]
fn a_campaign_given_up_at_a_lost_chapter_is_ranked_and_told_in_full() {
    let conquest = |_: &std::path::Path| Request::built_in(Mode::Campaign, "conquest").unwrap();
    let mut rig = Rig::on_bridge(TRUE_COLOUR, conquest);
    rig.keys("w 99\ny").shows("out of days").keys("q\n").shows("be ranked").keys("e\n");
    rig.shows("number 1").keys("↓").shows("6 Final Demand").shows("lost");
    assert!(Hall::load(&rig.home).into_tables()[0][0].outcome.is_loss());
}

#[test]
fn quitting_to_the_title_keeps_a_game_that_opens_again() {
    let mut rig = Rig::drill();
    rig.keys("s 120\nq\nt\n").lacks("Command >").keys("c").shows("Shields at 120");
}

#[test]
fn a_first_game_offers_easy_and_a_pipe_stays_on_normal() {
    assert_eq!(Options::load(&Rig::title().home).0.difficulty, Difficulty::Easy);
    assert_eq!(Options::default().difficulty, Difficulty::Normal);
}
