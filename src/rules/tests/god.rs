use super::drill::{Drill, Setup, place};
use crate::model::{Coord, Kind, Outcome, Refusal, System};

fn unlocked() -> Drill {
    Setup::new().start().after("whatcanido")
}

#[test]
fn the_tools_are_bad_commands_until_they_are_listed() {
    let mut drill = Setup::new().start();
    assert_eq!(drill.refusal("god reveal"), Refusal::BadCommand);
    let drill = drill.after("whatcanido");
    assert!(!drill.view().used_god_tools());
    let drill = drill.after("god reveal");
    assert!(drill.view().used_god_tools());
    assert_eq!(
        (drill.view().charted().size(), drill.view().turn(), drill.view().score()),
        (36, 0, 0)
    );
}

#[test]
fn the_tools_set_values_within_bounds() {
    let values = |drill: &Drill| {
        [drill.ship().energy.0, drill.ship().hull.0, drill.view().days().0, drill.ship().probes]
    };
    let mut drill = unlocked().after("god energy 900; god hull 7; god days 3; god probes 5");
    assert_eq!(values(&drill), [900, 7, 3, 5]);
    drill.give("s 500");
    for tool in ["energy", "hull", "days", "probes"] {
        drill.give(&format!("god {tool} 99999999999"));
        assert_eq!(drill.refusal(&format!("god {tool} -1")), Refusal::BadCommand);
    }
    assert_eq!(values(&drill), [4500, 1000, 999, 99]);
}

#[test]
fn a_tool_can_bring_about_each_ending() {
    let outcome = |orders| unlocked().after(orders).outcome().unwrap();
    assert_eq!(outcome("god goto 5 0 3 3; god smite"), Outcome::Won);
    assert_eq!(outcome("god hull 0"), Outcome::Destroyed);
    assert_eq!(outcome("god energy 0"), Outcome::OutOfEnergy);
    assert_eq!(outcome("god days 0"), Outcome::OutOfDays);
}

#[test]
fn systems_can_be_broken_and_repaired() {
    let mut drill = unlocked().after("god break lrs 4");
    assert_eq!(drill.refusal("l"), Refusal::Offline { system: System::Lrs, turns: 4 });
    assert_eq!(drill.after("god repair").view().offline().count(), 0);
}

#[test]
fn every_kind_can_be_spawned_in_a_free_sector() {
    for kind in ["fighter", "battleship", "star", "sun", "wormhole", "station", "planet", "wreck"] {
        let mut drill = unlocked().after(&format!("god spawn {kind} 0 0"));
        assert_eq!(drill.view().rules.id_of(drill.kind_at(0, 0).unwrap()), kind);
        assert_eq!(drill.refusal("god spawn star 0 0"), Refusal::BadCommand);
    }
    assert_eq!(unlocked().after("god spawn fighter 0 0").view().enemies_left(), 2);
    assert_eq!(unlocked().refusal("god spawn dragon 0 0"), Refusal::BadCommand);
}

#[test]
fn a_filled_quadrant_keeps_a_sector_for_the_ship() {
    let mut drill = unlocked();
    assert_eq!(drill.refusal("god spawn star 2 2"), Refusal::BadCommand);
    for at in Coord::all().filter(|at| (at.x(), at.y()) != (2, 2)) {
        drill.give(&format!("god spawn sun {} {}", at.x(), at.y()));
    }
    drill.give("t 0 0; god goto 0 0 0 0; god goto 2 2 5 5");
    assert_eq!(drill.ship().place, place([2, 2, 2, 2]));
    assert_eq!(drill.kind_at(0, 0), Some(Kind::Sun { spent: true }));
}
