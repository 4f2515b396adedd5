//! A program that uses the public items of the library.
//!
//! Types are spelled out so that a changed signature stops it from compiling.

use std::path::PathBuf;
use std::process::ExitCode;

use galactic_conquest::{
    Coord, Difficulty, Error, Game, Hint, Mission, Object, Order, Outcome, Quadrant, Quote, Seed,
    System, View, run,
};
use serde_json::json;

/// The other tests call it, as the binary.
const _: fn() -> ExitCode = run;

const fn at(x: u8, y: u8) -> Coord {
    Coord::new(x, y).unwrap()
}

#[test]
fn coordinates() {
    const ROW_AND_COLUMN: [u8; 2] = [at(2, 5).x(), at(2, 5).y()];
    assert_eq!(ROW_AND_COLUMN, [2, 5]);
    assert_eq!(Coord::new(6, 0), None);
    assert_eq!(at(0, 1).distance(at(2, 5)), 4_i32);
    let all: Vec<Coord> = Coord::all().collect();
    assert!(all.len() == 36 && all.is_sorted() && all[8] == at(1, 2));
    assert_eq!(at(2, 5).to_string(), "2,5");
    assert_eq!(json!(at(2, 5)), json!([2, 5]));
}

#[test]
fn difficulties() {
    let all = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Brutal];
    let names = ["easy", "normal", "hard", "brutal"];
    assert!(all.is_sorted());
    assert_eq!(all.map(|level| level as u8), [0, 1, 2, 3]);
    assert_eq!(all.map(|level| level.to_string()), names);
    assert_eq!(json!(all), json!(names));
    assert_eq!(serde_json::from_value::<[Difficulty; 4]>(json!(names)).unwrap(), all);
    assert_eq!(names.map(str::parse), all.map(Ok));
    assert_eq!(["1", "2", "3", "4"].map(str::parse), all.map(Ok));
    assert_eq!(Difficulty::default(), Difficulty::Normal);
}

#[test]
fn outcomes() {
    use Outcome::{Destroyed, OutOfDays, OutOfEnergy, Quit, StationLost, Won};
    let all = [Won, Destroyed, OutOfEnergy, OutOfDays, StationLost, Quit];
    let ids = ["won", "destroyed", "out_of_energy", "out_of_days", "station_lost", "quit"];
    assert!(all.is_sorted());
    assert_eq!(all.map(|outcome| outcome as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(json!(all), json!(ids));
    assert_eq!(serde_json::from_value::<[Outcome; 6]>(json!(ids)).unwrap(), all);
    assert_eq!(all.map(|outcome| outcome.to_string()), ids.map(|id| id.replace('_', " ")));
}

#[test]
fn systems() {
    use System::{Hypernav, Lrs, Nuke, Probe, Shields, Srs, Thrusters, Transporter, Weapons};
    let all = [Hypernav, Thrusters, Weapons, Nuke, Shields, Srs, Lrs, Probe, Transporter];
    let ids = "hypernav thrusters weapons nuke shields srs lrs probe transporter";
    let mut game = easy_game();
    give(&mut game, "whatcanido");
    for (index, (system, id)) in (0..).zip(all.into_iter().zip(ids.split(' '))) {
        assert!(json!(system) == id && system as i32 == index, "{id}");
        assert_eq!(game.view().offline(system), 0_i32);
        give(&mut game, &format!("god break {id} 3"));
        assert_eq!(game.view().offline(system), 3);
    }
}

#[test]
fn seeds() {
    assert_eq!(Seed::from(42_u64), Seed::from("42"));
    assert_eq!(Seed::from("Vega").to_string(), "Vega");
    let mission = Mission::classic(Difficulty::Easy).unwrap();
    let record: String = Game::new(&mission, 42).record();
    assert_eq!(Game::new(&mission, "42").record(), record);
    assert_eq!(Game::new(&mission, Seed::from(42)).record(), record);
}

#[test]
fn orders() {
    for (order, typed) in [
        (Order::jump(at(2, 3), at(0, 5)), "j 2 3 0 5"),
        (Order::thrust(at(1, 4)), "t 1 4"),
        (Order::fire(at(2, 3), Some(120_i32)), "f 2 3 120"),
        (Order::fire(at(2, 3), None), "f 2 3"),
        (Order::nuke(), "x"),
        (Order::shields(300_i32), "s 300"),
        (Order::long_scan(), "l"),
        (Order::probe(at(4, 4)), "a 4 4"),
        (Order::salvage(), "p crew"),
        (Order::wait(3_i32), "w 3"),
    ] {
        assert_eq!(order.to_string(), typed);
        assert_eq!(typed.parse(), Ok(order));
    }
    assert!(!"j 9".parse::<Order>().unwrap_err().to_string().is_empty());
}

#[test]
fn missions() -> Result<(), Error> {
    let saga = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release/saga");
    let mut missions = vec![
        Mission::campaign("conquest", Difficulty::Easy)?,
        Mission::campaign(saga.join("saga.toml"), Difficulty::Easy)?,
        Mission::scenario(saga.join("siege.toml"), Difficulty::Easy)?,
    ];
    for name in ["classic", "crossfire", "expedition", "fumes", "repossession"] {
        missions.push(Mission::scenario(name, Difficulty::Easy)?);
    }
    for mission in missions {
        assert_eq!(Game::new(&mission, 1).view().outcome(), None);
    }
    let missing = Mission::scenario("nowhere.toml", Difficulty::Easy).unwrap_err();
    assert!(missing.to_string().contains("nowhere.toml"));
    Ok(())
}

fn easy_game() -> Game {
    Game::new(&Mission::classic(Difficulty::Easy).unwrap(), "Vega")
}

fn give(game: &mut Game, typed: &str) {
    let given: Result<(), Error> = game.give(&typed.parse().unwrap());
    given.unwrap();
}

#[test]
fn a_game_and_its_view() {
    let mut game = easy_game();
    give(&mut game, "l");
    let station: Quadrant = game.view().chart().next().unwrap();
    assert_eq!(station.at(), at(1, 4));
    let berths: Vec<Coord> = station.berths().collect();
    assert_eq!(berths, [at(4, 4), at(5, 3), at(5, 5)]);

    give(&mut game, "j 3 4 0 0");
    give(&mut game, "s 300");
    let messages: Vec<String> = game.messages();
    assert!(messages.iter().any(|message| message.contains("300")));
    let view: View = game.view();
    let progress: [i32; 4] = [view.turn(), view.days(), view.score(), view.enemies_left()];
    assert_eq!(progress, [1, 59, 4, 9]);
    let ship: [i32; 4] = [view.energy(), view.shields(), view.hull(), view.probes()];
    assert_eq!(ship, [4490, 300, 984, 2]);
    assert!(!view.is_docked() && view.sector() == at(0, 0));
    assert_eq!(view.here().enemies(), 1_i32);

    let enemy: Object = view.here().objects().find(|object| object.is_enemy).unwrap();
    let Object { kind, at: sector, spent, hull, shield, intent, .. } = enemy;
    let intent: Option<&'static str> = intent;
    assert_eq!((kind, sector, spent), ("fighter", at(0, 5), false));
    assert_eq!((hull, shield, intent), (Some(100_i32), Some(40_i32), Some("fire")));

    let quote: Result<Quote, Error> = game.quote(&Order::fire(sector, None));
    let Quote { energy, turns, kill_chance, worst_reply, docks, way_home, .. } = quote.unwrap();
    assert_eq!((energy, turns, kill_chance), (140_i32, 1_i32, Some(67.6_f64)));
    assert_eq!((worst_reply, docks, way_home), (Some(24_i32), false, Some(440_i32)));
}

#[test]
fn hints_end_with_the_game() {
    let mut game = easy_game();
    while let Some(Hint { order, why, .. }) = game.hint() {
        let why: String = why;
        assert!(!why.is_empty());
        game.give(&order).unwrap();
    }
    let outcome: Option<Outcome> = game.view().outcome();
    assert!(outcome.is_some());
}
