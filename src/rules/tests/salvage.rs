use super::drill::{Setup, assert_share, at};
use crate::model::{Energy, Event, Gain, Hull, Refusal};

/// Percent for energy, a probe, hull, repairs, charts and nothing.
const ODDS: [(&str, [u8; 6]); 6] = [
    ("gas_giant", [70, 0, 0, 0, 0, 30]),
    ("volcanic", [50, 0, 30, 0, 0, 20]),
    ("ocean", [40, 10, 0, 30, 0, 20]),
    ("ice", [35, 0, 10, 0, 30, 25]),
    ("jungle", [25, 15, 15, 15, 15, 15]),
    ("desert", [20, 40, 10, 0, 0, 30]),
];

#[test]
fn each_planet_type_gives_its_finds_at_its_odds() {
    for (planet, odds) in ODDS {
        let mut found = [0; 6];
        for mut drill in Setup::new().here(planet, 5, 5).trials(500) {
            let ship = drill.ship_mut();
            (ship.energy, ship.hull, ship.outages[0]) = (Energy(1000), Hull(500), 9);
            drill.give("p");
            let ship = drill.ship();
            let charted = drill.view().charted().size();
            found[match (ship.energy.0 - 1000, ship.probes, ship.hull.0, ship.outages[0], charted) {
                (400..=1000, 2, 500, 8, 1) => 0,
                (0, 3, 500, 8, 1) => 1,
                (0, 2, 750, 8, 1) => 2,
                (0, 2, 500, 0, 1) => 3,
                (0, 2, 500, 8, 7) => 4,
                (0, 2, 500, 8, 1) => 5,
                other => panic!("{planet} gave {other:?}"),
            }] += 1;
        }
        for (count, percent) in found.into_iter().zip(odds) {
            assert_share(count, 500, percent.into());
        }
    }
}

#[test]
fn salvage_never_overfills_the_ship() {
    let setup = Setup::new().set("planet.ice.odds = { energy = 100 }").here("ice", 5, 5);
    let mut drill = setup.start();
    assert!(drill.give("s 500; t 2 3; p").contains(&Event::Gained(Gain::Energy(Energy(10)))));
    assert_eq!((drill.ship().energy, drill.ship().shields), (Energy(4500), Energy(500)));
}

#[test]
fn each_planet_is_salvaged_once_for_a_turn_and_the_nearest_first() {
    let mut drill = Setup::new().here("ice", 0, 0).here("desert", 3, 3).start().after("p");
    assert_eq!(drill.view().turn(), 1);
    assert_eq!(
        drill.refusal("p 3 3"),
        Refusal::NoPlanetAt { at: at(3, 3), nearest: Some(at(0, 0)) }
    );
    assert_eq!(drill.after("p 0 0").refusal("p"), Refusal::PlanetsSpent);
    assert_eq!(Setup::new().start().refusal("p"), Refusal::NoPlanet);
}

#[test]
fn an_extra_shot_does_not_change_what_a_planet_holds() {
    let setup = Setup::new().with_real_dice().here("jungle", 5, 5).here("battleship", 0, 0);
    for mut drill in setup.set("combat.enemy_yield = 0").trials(20) {
        drill.ship_mut().energy = Energy(1000);
        let finds = ["p", "f 0 0 1; p"].map(|orders| {
            let mut events = drill.clone().give(orders);
            events.retain(|event| matches!(event, Event::Gained(_)));
            events
        });
        assert_eq!(finds[0], finds[1]);
    }
}
