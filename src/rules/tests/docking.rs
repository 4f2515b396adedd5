use super::drill::{Drill, Setup, place};
use crate::model::{Energy, Event, Hull, Refusal};

fn battered(setup: Setup) -> Drill {
    let mut drill = setup.start();
    (drill.ship_mut().energy, drill.ship_mut().hull) = (Energy(1000), Hull(300));
    drill
}

#[test]
fn docking_lowers_the_shields_and_restores_1500_energy_and_200_hull() {
    let mut drill = battered(Setup::new().here("station", 0, 0));
    assert!(drill.quote("t 1 1").docks && !drill.quote("t 1 2").docks);
    let events = drill.give("s 400; t 1 1");
    assert!(events.contains(&Event::Docked {
        shields: Energy(400),
        energy: Energy(1500),
        hull: Hull(200),
        arrived: true
    }));
    assert_eq!(
        (drill.ship().energy, drill.ship().shields, drill.ship().hull),
        (Energy(2490), Energy(0), Hull(500))
    );
    assert_eq!(drill.after("s 500").ship().shields, 500);
}

#[test]
fn systems_mend_by_one_turn_or_by_three_when_docked() {
    for (order, left) in [("t 3 3", 4), ("t 1 1", 2)] {
        let mut drill = Setup::new().here("station", 0, 0).start();
        drill.ship_mut().outages[8] = 5;
        assert_eq!(drill.after(order).ship().outages[8], left);
    }
}

#[test]
fn a_docked_wait_stops_when_there_is_nothing_more_to_gain() {
    let drill = battered(Setup::new().here("station", 1, 1)).after("w 20");
    assert_eq!(
        (drill.view().turn(), drill.ship().energy, drill.ship().hull),
        (4, Energy(5000), Hull(1000))
    );
    assert_eq!(drill.after("w 20").view().turn(), 5);
}

#[test]
fn a_wait_runs_its_length_unless_an_enemy_is_present() {
    assert_eq!(Setup::new().start().after("w 7").view().days(), 48);
    assert_eq!(Setup::new().here("fighter", 5, 5).start().after("w 7").view().days(), 54);
    assert!(matches!(Setup::new().start().refusal("w 0"), Refusal::WaitLength { .. }));
}

#[test]
fn the_way_home_is_the_cheapest_charted_berth() {
    let drill = Setup::new().put("station", [1, 1, 5, 5]).start();
    assert_eq!(drill.quote("w").way_home, None);
    let drill = drill.after("l");
    assert_eq!(
        drill.view().nearest_berth(drill.ship().place),
        Some((place([1, 1, 4, 4]), Energy(220)))
    );
    assert_eq!(drill.quote("j 3 3 4 4").way_home, Some(Energy(400)));
}

#[test]
fn the_score_counts_moves_turns_kills_and_turns_docked() {
    let setup = Setup::new().here("fighter", 0, 0).here("battleship", 0, 5);
    let mut drill = setup.put("station", [2, 3, 1, 1]).start();
    let gains = ["l", "w", "t 3 3", "f 0 0", "x", "j 2 3 2 2", "w"].map(|order| {
        let before = drill.view().score();
        drill.give(order);
        drill.view().score() - before
    });
    assert_eq!(gains, [0, 2, 2 + 2, 2 + 5, 2 + 7, 2 + 2 + 1, 2 + 1]);
}
