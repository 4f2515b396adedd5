use super::drill::{Setup, at, hits, place};
use crate::model::{Days, Energy, Event, Kind, Refusal};

#[test]
fn a_jump_costs_200_a_quadrant_and_10_a_sector() {
    let drill = Setup::new().start().after("j 4 3 5 1");
    assert_eq!(drill.ship().energy, 5000 - (200 * 2 + 10 * 3));
    assert_eq!(drill.ship().place, place([4, 3, 5, 1]));
    assert_eq!((drill.view().turn(), drill.view().days()), (1, Days(54)));
}

#[test]
fn raised_shields_add_a_quarter_to_a_jump_rounded_up() {
    let drill = Setup::new().start().after("s 1; j 2 3 2 3");
    assert_eq!(drill.ship().energy, 4999 - 263);
}

#[test]
fn a_thrust_costs_10_a_sector_and_nothing_blocks_it() {
    let drill = Setup::new().here("star", 3, 3).start().after("s 100; t 5 5");
    assert_eq!((drill.ship().energy, drill.ship().place.sector), (Energy(4900 - 30), at(5, 5)));
}

#[test]
fn a_move_needs_somewhere_else_to_go() {
    let mut drill = Setup::new().here("star", 0, 0).start();
    assert_eq!(drill.refusal("j 2 2 0 1"), Refusal::OwnQuadrant(at(2, 2)));
    assert_eq!(drill.refusal("t 2 2"), Refusal::OwnSector);
    let taken = Refusal::Taken { at: at(0, 0), by: "star".into(), nearest: Some(at(0, 1)) };
    assert_eq!(drill.refusal("t 0 0"), taken);
}

#[test]
fn an_order_may_cost_all_the_energy_but_not_the_shields() {
    let mut drill = Setup::new().set("ship.energy = 549").start().after("s 300");
    assert_eq!(
        drill.refusal("j 2 3 2 2"),
        Refusal::TooCostly { cost: Energy(250), energy: Energy(249), shields: Energy(300) }
    );
    assert_eq!(drill.after("s 299; j 2 3 2 2").ship().energy, 0);
}

#[test]
fn a_taken_sector_diverts_a_blind_jump_and_refuses_a_charted_one() {
    let setup = Setup::new().put("sun", [2, 3, 4, 4]).put("star", [2, 3, 1, 1]);
    let blind = setup.start().after("j 2 3 4 4");
    assert_eq!(blind.ship().place.sector, at(3, 3));
    assert_eq!((blind.ship().energy, blind.view().days()), (Energy(5000 - 220), Days(54)));
    assert!(matches!(setup.start().after("l").refusal("j 2 3 1 1"), Refusal::Taken { .. }));
}

#[test]
fn a_sun_gives_three_days_once_and_the_turn_still_costs_one() {
    let mut drill = Setup::new().here("sun", 4, 4).start().after("t 4 4");
    assert_eq!((drill.view().days(), drill.ship().place.sector), (Days(57), at(3, 3)));
    assert_eq!(drill.kind_at(4, 4), Some(Kind::Sun { spent: true }));
    drill.give("t 4 4");
    assert_eq!(drill.view().days(), 56);
}

#[test]
fn a_charted_sun_can_be_jumped_into() {
    let drill = Setup::new().put("sun", [2, 3, 0, 0]).start().after("l; j 2 3 0 0");
    assert_eq!((drill.view().days(), drill.ship().place), (Days(57), place([2, 3, 0, 1])));
}

#[test]
fn thrusting_into_a_wormhole_takes_no_turn_and_lands_anywhere_else() {
    let mut landings = crate::model::Coords::NONE;
    for mut drill in Setup::new().here("wormhole", 2, 4).here("fighter", 1, 1).trials(400) {
        assert!(hits(&drill.give("t 2 4")).is_empty());
        let view = drill.view();
        assert_eq!(
            (view.turn(), view.days(), view.ship.energy, view.score()),
            (0, Days(55), Energy(4980), 2)
        );
        assert!(view.charted().has(view.ship.place.quadrant));
        landings.add(view.ship.place.quadrant);
    }
    assert_eq!((landings.size(), landings.has(at(2, 2))), (35, false));
}

#[test]
fn jumping_into_a_wormhole_takes_its_turn_where_the_ship_comes_out() {
    let setup = Setup::new().put("wormhole", [2, 3, 2, 2]).put("battleship", [2, 3, 0, 0]);
    let mut drill = setup.start().after("l");
    let events = drill.give("j 2 3 2 2");
    assert!(events.iter().any(|event| matches!(event, Event::Wormhole { .. })));
    assert_ne!(drill.ship().place.quadrant, at(2, 3));
    assert_eq!((drill.view().days(), hits(&events)), (Days(54), vec![]));
}

#[test]
fn a_long_scan_charts_nine_quadrants_for_nothing() {
    let drill = Setup::new().start();
    assert_eq!(drill.view().charted().size(), 1);
    let drill = drill.after("l; r; d");
    assert_eq!(drill.view().charted(), at(2, 2).within(1));
    assert_eq!((drill.ship().energy, drill.view().turn()), (Energy(5000), 0));
}

#[test]
fn a_probe_costs_50_and_a_turn_and_there_are_two() {
    let mut drill = Setup::new().start().after("a 0 5; a 4 4");
    assert_eq!(drill.view().charted().size(), 1 + 4 + 9);
    assert_eq!((drill.ship().energy, drill.view().turn()), (Energy(4900), 2));
    assert_eq!(drill.refusal("a 0 0"), Refusal::NoProbes);
}
