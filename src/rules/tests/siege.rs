use super::drill::{Setup, at};
use crate::model::{Days, Event, Outcome};

/// A marcher three quadrants from the station at 0,0, crossing one every two turns.
fn siege() -> Setup {
    Setup::new()
        .set("enemy.ram.marches = 2\ngalaxy.charted = true")
        .set("objective = [{ kind = 'defend', quadrant = [0, 0], holds = 3 }]")
        .put("station", [0, 0, 1, 1])
        .put("ram", [0, 3, 5, 5])
}

#[test]
fn the_countdown_falls_by_one_a_day_until_the_station_is_lost() {
    let mut drill = siege().start();
    for days in (1..=3 * 2 + 3).rev() {
        assert_eq!((drill.view().siege_countdown(), drill.outcome()), (Some(Days(days)), None));
        drill.give("w");
    }
    assert_eq!(drill.outcome(), Some(Outcome::StationLost));
}

#[test]
fn the_ship_pins_a_marcher_in_its_quadrant() {
    let drill = siege().start().after("j 0 3 0 0; w; w; w");
    assert_eq!(drill.view().here().enemy_count(), 1);
}

#[test]
fn a_marcher_that_arrives_stops_a_wait_and_charts_its_way() {
    let mut drill = siege().start().after("j 0 1 0 0");
    let events = drill.give("w 20");
    assert_eq!(events[0], Event::Waited { turns: 3 });
    assert!(events.contains(&Event::Marched { to: at(0, 1), enemies: 1 }));
    assert!(events.contains(&Event::Alert { enemies: 1 }));
}

#[test]
fn a_station_suffers_and_docks_nobody_until_its_quadrant_is_clear() {
    let drill = siege().start().after("w 6; j 0 0 0 0; w");
    assert_eq!((drill.view().siege_holds(), drill.view().is_docked()), (Days(1), false));
    let drill = drill.after("x");
    assert_eq!((drill.outcome(), drill.view().is_docked()), (Some(Outcome::Won), true));
}

#[test]
fn columns_that_arrive_together_raise_one_alert() {
    let mut events = siege().put("ram", [3, 0, 5, 5]).start().after("j 0 0 5 5").give("w 20");
    events.retain(|event| matches!(event, Event::Alert { .. }));
    assert_eq!(events, [Event::Alert { enemies: 2 }]);
}
