use super::drill::Setup;
use crate::model::{Days, Event, Hull, Outcome, Refusal};
use crate::rules::Warning;

const POD: &str = "item.pod.supply.energy = 700";

#[test]
fn destroying_the_last_enemy_wins_once() {
    let mut drill = Setup::new().without_straggler().here("fighter", 0, 0).start();
    assert_eq!(drill.give("f 0 0").last(), Some(&Event::Ended { outcome: Outcome::Won }));
    for order in ["w", "l", "q", "retry"] {
        assert_eq!(drill.refusal(order), Refusal::GameOver);
    }
}

#[test]
fn a_win_comes_before_the_last_day_and_the_last_energy() {
    let setup = Setup::new().without_straggler().set("ship.energy = 140\ngalaxy.days = 1");
    let drill = setup.here("fighter", 0, 0).start();
    assert_eq!(drill.quote("f 0 0").warning, None);
    assert_eq!(drill.after("f 0 0").outcome(), Some(Outcome::Won));
}

#[test]
fn destruction_comes_before_the_last_energy_and_that_before_the_last_day() {
    let setup = Setup::new().set("ship.energy = 200\ngalaxy.days = 1").here("battleship", 2, 3);
    let outcome = |hull| {
        let mut drill = setup.start();
        drill.ship_mut().hull = hull;
        drill.after("f 2 3 200").outcome()
    };
    assert_eq!(
        [outcome(Hull(104)), outcome(Hull(105))],
        [Some(Outcome::Destroyed), Some(Outcome::OutOfEnergy)]
    );
}

#[test]
fn a_station_does_not_revive_a_ship_destroyed_beside_it() {
    let setup = Setup::new().set("ship.hull = 100").here("station", 1, 1).here("fighter", 3, 3);
    assert_eq!(setup.start().after("w").outcome(), Some(Outcome::Destroyed));
}

#[test]
fn the_days_run_out_unless_a_sun_gives_more() {
    let drill = Setup::new().set("galaxy.days = 3").here("sun", 0, 0).start().after("w 2");
    assert_eq!(
        (drill.quote("w").warning, drill.quote("t 0 0").warning),
        (Some(Warning::LastDay), None)
    );
    assert_eq!(drill.clone().after("t 0 0").outcome(), None);
    let drill = drill.after("w 9");
    assert_eq!((drill.outcome(), drill.view().days()), (Some(Outcome::OutOfDays), Days(0)));
}

#[test]
fn the_last_energy_loses_the_game_unless_it_docks_the_ship() {
    let setup = Setup::new().set("ship.energy = 200").put("station", [2, 3, 1, 1]);
    let drill = setup.put("ice", [2, 1, 0, 0]).start().after("l");
    assert_eq!(drill.quote("j 2 1 2 2").warning, Some(Warning::LastEnergy));
    assert_eq!(drill.clone().after("j 2 1 2 2").outcome(), Some(Outcome::OutOfEnergy));
    assert_eq!(drill.after("j 2 3 2 2").outcome(), None);
}

#[test]
fn a_ship_that_cannot_jump_is_stranded_counting_its_shields() {
    let drill = Setup::new().set("ship.energy = 210").start().after("s 150; t 2 3");
    assert_eq!((drill.outcome(), drill.quote("t 2 2").warning), (None, Some(Warning::Strands)));
    assert_eq!(drill.after("t 2 2").outcome(), Some(Outcome::OutOfEnergy));
}

#[test]
fn something_to_live_on_keeps_a_ship_from_being_stranded() {
    let outcome = |what| {
        let setup = Setup::new().set(POD).set("ship.energy = 200\nitem.gem.value = 5");
        setup.here(what, 5, 5).start().after("t 2 3").outcome()
    };
    assert_eq!(["station", "wormhole", "ice", "pod"].map(outcome), [None; 4]);
    assert_eq!(["sun", "gem", "fighter"].map(outcome), [Some(Outcome::OutOfEnergy); 3]);
}

#[test]
fn a_ship_with_the_last_enemy_is_not_stranded() {
    let setup = Setup::new().without_straggler().set("ship.energy = 150").here("fighter", 5, 5);
    assert_eq!(setup.start().after("w").outcome(), None);
}

#[test]
fn a_warning_counts_the_fuel_that_the_order_picks_up() {
    let setup = Setup::new().set(POD).set("ship.energy = 200\nitem.drop.supply.energy = 20");
    let drill = setup.put("pod", [2, 3, 2, 2]).put("drop", [2, 1, 2, 2]).start().after("l");
    assert_eq!(drill.quote("j 2 3 2 2").warning, None);
    assert_eq!(drill.clone().after("j 2 3 2 2").outcome(), None);
    assert_eq!(drill.quote("j 2 1 2 2").warning, Some(Warning::Strands));
    assert_eq!(drill.after("j 2 1 2 2").outcome(), Some(Outcome::OutOfEnergy));
}

#[test]
fn fuel_that_can_be_made_from_the_hold_saves_an_empty_ship() {
    let setup =
        Setup::new().set("ship = { energy = 200, cargo = ['ore'] }\nitem.ore.makes.energy = 400");
    let drill = setup.start();
    assert_eq!(drill.quote("j 2 3 2 2").warning, None);
    assert_eq!(drill.after("j 2 3 2 2; make ore; w").outcome(), None);
}

#[test]
fn quitting_is_no_loss() {
    let outcome = Setup::new().start().after("q").outcome().unwrap();
    assert_eq!((outcome, outcome.is_loss()), (Outcome::Quit, false));
}

#[test]
fn an_objective_may_name_one_type_of_enemy() {
    let setup = Setup::new().set("objective = [{ kind = 'destroy', enemy = 'battleship' }]");
    let drill = setup.here("fighter", 0, 0).here("battleship", 0, 5).start().after("f 0 5");
    assert_eq!(drill.outcome(), None);
    assert_eq!(drill.after("f 0 5").outcome(), Some(Outcome::Won));
}

#[test]
fn a_place_stays_reached_unless_it_is_the_last_objective() {
    let route = "objective = [
        { kind = 'reach', quadrant = [2, 3] },
        { kind = 'reach', quadrant = [2, 2], sector = [0, 0] },
    ]";
    let drill = Setup::new().set(route).start().after("t 0 0; j 2 3 0 0; j 2 2 0 1");
    assert_eq!(drill.outcome(), None);
    assert_eq!(drill.after("t 0 0").outcome(), Some(Outcome::Won));
}
