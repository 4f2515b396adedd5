//! Whole games on a phone, by taps, swipes and buttons alone.

use super::*;
use crate::model::Order;
use crate::site::Direction;

fn duel() -> Rig {
    Rig::playing(TRUE_COLOUR, Mode::Scenario, "duel.toml", battles::DUEL).on_a_phone()
}

/// Carries out one of the officer's orders of a battle, a run or a site.
fn obey_in_rounds(rig: &mut Rig, order: &Order) {
    match order {
        Order::Thrust(at) | Order::Go(at) => rig.tap_twice(*at),
        Order::Probe(at) => rig.press("Probe").tap_twice(*at),
        Order::Use(weapon, at) => {
            let is_it = |label: &String| crate::text::normal_id(label).starts_with(weapon);
            let label = rig.labels().into_iter().find(is_it).expect(weapon);
            let given = rig.press(&label).is_whole().recorded().len();
            let has_fired = rig.tap_cell(at.x(), at.y()).recorded().len() > given;
            if !has_fired && !rig.has_button("Go ahead") {
                rig.tap_cell(at.x(), at.y());
            }
            &mut *rig
        }
        Order::Choose(number) => {
            (1..*number).for_each(|_| _ = rig.press("Down"));
            let line = format!("►{number} ");
            rig.is_whole().tap(&line).shows("again").tap(&line)
        }
        Order::End => rig.press("End round"),
        Order::Mend if rig.has_button("Jump") => rig.press("Mend").press("Spend the day"),
        Order::Mend => rig.press("Mend"),
        Order::Leave if rig.has_button("End round") => rig.press("Jump out"),
        Order::Leave => rig.press("Leave"),
        Order::Step(way) => rig.swipe(*way),
        Order::Wait(_) => rig.press("Wait"),
        Order::Stun => rig.press("Stun"),
        _ => panic!("no gesture for {order}"),
    };
    if rig.has_button("Go ahead") {
        rig.press("Go ahead");
    }
}

fn obey_on_the_bridge(rig: &mut Rig, order: &Order) {
    match order {
        Order::Jump(to) => rig.press("Jump").tap_twice(to.quadrant).tap_twice(to.sector),
        Order::Thrust(at) => rig.press("Thruster").tap_twice(*at),
        Order::Fire(at, _) => rig.press("Fire").tap_twice(*at),
        Order::Probe(at) => rig.press("Probe").tap_twice(*at),
        Order::Nuke => rig.press("Nuke").is_whole().press("Do it"),
        Order::Wait(_) => rig.press("Wait").press("Do it"),
        Order::Salvage { .. } => rig.press("Planet").is_whole().press("Do it"),
        Order::LongScan => rig.press("Scan"),
        Order::Shields(level) if level.0 == 0 => rig.press("Shields").tap("Down").tap("Down"),
        Order::Shields(_) => rig.press("Shields").press("OK"),
        _ => panic!("no gesture for {order}"),
    };
}

#[test]
fn a_first_tap_shows_the_forecast_and_only_a_second_on_the_same_sector_acts() {
    let mut rig = duel();
    rig.shows("SHIP IS DESTROYED").tap_cell(2, 2).shows("Do this and end").shows("Tap again");
    rig.tap_cell(2, 0).tap_cell(2, 2).press("Repulsor").shows("KILL").shows("Tap the target");
    rig.press("End round").shows("it has not fired").lacks("KILL").press("Back");
    assert_eq!(rig.recorded(), [""; 0]);
    rig.press("Repulsor")
        .press("Repulsor")
        .picture("duel")
        .tap_cell(2, 3)
        .press("Undo")
        .tap_cell(2, 2)
        .tap_cell(2, 2);
    assert_eq!(rig.recorded(), ["use repulsor 2 3", "undo", "t 2 2"]);
}

#[test]
fn long_names_keep_their_buttons_and_every_attack_is_listed_or_counted() {
    let place = (0..6).map(|y| format!("{{ what = 'battleship', at = [0, {y}], aim = [3, 1] }},"));
    let text = format!(
        "version = 1\ninclude = ['battle']\nbriefing = '{}'\n[battle]\nship = [3, 1]\nhull = 12\n\
         weapons = ['shockwave', 'transposer', 'repulsor']\nplace = [{}]",
        "Mind the ships. ".repeat(16),
        String::from_iter(place)
    );
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Scenario, "a.toml", &text).on_a_phone();
    assert_eq!(rig.labels(), ["Shockwave", "Transposer", "Repulsor", "Undo", "End round", "More"]);
    let listed = rig.text().matches("Battleship: ").count();
    rig.shows(&format!("+{} more", 6 - listed));
}

#[test]
fn a_doubled_tap_on_a_fatal_end_of_round_does_not_go_ahead() {
    let mut rig = duel();
    let place = rig.labels().iter().position(|label| label == "End round").unwrap();
    rig.press("End round").shows("think again");
    let under_the_finger = (2 * place + 1) * rig.labels().len() / 14;
    assert_eq!(rig.labels()[under_the_finger], "Back");
    rig.press("Back").press("Back").shows("To the title").lacks("Leave the program");
    assert_eq!(rig.recorded(), [""; 0]);
}

#[test]
fn one_tap_plays_on_and_only_two_end_the_game() {
    let mut rig = duel();
    rig.press("Back").tap("Play on").lacks("End this game");
    rig.press("Back").tap("End this game").shows("Play on").tap("End this game").lacks("Play on");
}

#[test]
fn a_whole_run_is_played_from_the_hangar_by_a_finger() {
    let mut rig = Rig::title().on_a_phone();
    rig.picture("title").tap("Long Run").picture("hangar").tap("Tug").shows("To earn it");
    rig.tap("Gunship").shows("The ship to learn on").tap("Gunship").picture("setup");
    while !rig.has_button("Choose") {
        let label = rig.app.buttons().into_iter().find(|it| it.input == Input::Key(Key::Enter));
        rig.press(&label.unwrap().label);
    }
    let home = rig.home.clone();
    let runs = || crate::profile::Career::load(&home).runs().filter(|run| run.is_won()).count();
    let mut untold = vec!["ictory!", "The extra goal is met.", "Galaxy 1 is passed!"];
    for step in 0..600 {
        if runs() > 0 {
            rig.picture("reckoning");
            return assert_eq!(untold, [""; 0]);
        }
        let text = rig.text();
        untold.retain(|words| !text.contains(words));
        let order = rig.is_whole().picture(&format!("run{step:03}")).read_hint();
        obey_in_rounds(&mut rig, &order);
    }
    panic!("the run is not won:\n{}", rig.text());
}

#[test]
fn a_classic_game_is_won_by_a_finger() {
    let mut rig = Rig::built_in(Mode::Scenario, "classic").on_a_phone();
    for step in 0..200 {
        if rig.text().contains("Victory") {
            rig.picture("debrief");
            return;
        }
        let order = rig.is_whole().picture(&format!("classic{step:03}")).read_hint();
        obey_on_the_bridge(&mut rig, &order);
    }
    panic!("the game is not won:\n{}", rig.text());
}

#[test]
fn on_the_chart_a_first_tap_reads_a_quadrant_and_an_enemy_takes_two_taps() {
    let mut rig = Rig::drill().on_a_phone();
    rig.tap_cell(1, 4)
        .shows("Fire at fighter")
        .press("Weaker")
        .picture("firing")
        .press("Back")
        .press("Back");
    rig.press("Scan").tap_cell(2, 3).shows("Galaxy chart").shows("Quadrant 2,3: ");
    rig.picture("chart").tap_cell(2, 3).tap_cell(4, 3).shows("We dock there").picture("landing");
    rig.press("Shields").picture("shields").tap("500").tap("500").shows("We dock there");
    assert_eq!(rig.recorded(), ["l", "s 500"]);
    rig.tap_cell(4, 3);
    assert_eq!(rig.recorded()[2], "j 2 3 4 3");
}

#[test]
fn a_site_is_walked_by_swipes_and_by_taps() {
    let map = "#######\n#     #\n#@$ . #\n#######\n";
    let mut rig = Rig::playing(TRUE_COLOUR, Mode::Site(1), "site.xsb", map).on_a_phone();
    rig.picture("site").swipe(Direction::Up).press("Undo").press("Helmet").shows("Facing");
    rig.tap_at(Position::new(2, 8)).tap_at(Position::new(47, 8));
    assert_eq!(rig.recorded(), ["up", "undo"]);
    rig.press("Map").swipe(Direction::Right).swipe(Direction::Right).shows("The site is finished");
}

#[test]
fn swipes_scroll_the_help() {
    let mut rig = duel();
    rig.press("Help").shows("Battles (").picture("help").swipe(Direction::Up).lacks("Battles (");
    rig.swipe(Direction::Down).shows("Battles (").press("Back").shows("Their fire");
}

#[test]
fn a_finger_lands_sends_the_crew_and_shops() {
    let mut rig = Rig::built_in(Mode::Campaign, "conquest").on_a_phone();
    rig.press("Go on");
    while !rig.text().contains("A derelict!") {
        rig.press("Hint").press("Do it");
    }
    rig.tap_cell(5, 4).press("Send the crew").shows("Salvage the gas giant").press("Do it");
    rig.tap_cell(4, 5).tap_cell(4, 5).tap("At her exit").tap("At her exit").shows("Facing");
    rig.picture("aboard").press("Leave").press("Go on").press("Scan").press("Dock").press("Do it");
    rig.press("Shop").tap("Probe  ").tap("Probe  ").tap("Probe  ").picture("shop");
    let orders = rig.recorded().join(", ");
    assert!(orders.contains("p crew 5 4, p 4 5, choose 1, leave"), "{orders}");
    assert!(orders.ends_with("shop, buy probe"), "{orders}");
}
