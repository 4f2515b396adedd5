//! The hunter, the siege, and the flagship as it waits.

use super::*;
use crate::rules::run::{Chase, RunView};

fn galaxy_with(key: &str, stops: &str, seed: u64) -> Game {
    run_with(&format!("[[run.galaxy]]\nthreat = 2\n{key} = true\n{}", only(stops)), seed)
}

fn chase(game: &Game) -> Chase {
    game.view().run().unwrap().state.chase.unwrap()
}

fn jump(game: &mut Game, is_caught: bool) -> Option<Coord> {
    let run = game.view().run().unwrap();
    let mut open = run.destinations().without(run.state.gate);
    let to = open.find(|&to| run.hunted().has(to) == is_caught)?;
    give(game, &Order::Go(to).to_string());
    Some(to)
}

#[test]
fn a_hunter_goes_where_it_said_and_catches_the_ship_only_on_a_marked_quadrant() {
    let mut game = galaxy_with("hunter", "", 1);
    let next = chase(&game).next;
    jump(&mut game, false).unwrap();
    assert_eq!((Some(chase(&game).at), game.view().stage()), (next, Stage::Chart));
    jump(&mut game, true).unwrap();
    let engagement = game.view().run().unwrap().state.engagement.unwrap();
    assert_eq!((engagement.mission, engagement.prize), (Mission::Hunter, Some(Pool::Relic)));
}

#[test]
fn a_hunter_that_is_led_into_a_sun_is_hurt_and_loses_a_day() {
    let mut games = (0..20).map(|seed| galaxy_with("hunter", "suns = 10", seed));
    let mut game = games.find(|it| chase(it).snares.has(chase(it).next.unwrap())).unwrap();
    let hull = |game: &Game| game.view().run().unwrap().hunters_hull().unwrap();
    let whole = hull(&game);
    jump(&mut game, false).unwrap();
    assert_eq!((hull(&game), chase(&game).next), (whole - 3, None));
    assert!(game.view().run().unwrap().hunted().is_empty());
}

#[test]
fn a_besieged_station_falls_on_its_day_and_costs_resolve() {
    let mut game = galaxy_with("siege", "stations = 4", 1);
    let siege = |game: &Game| game.view().run().unwrap().days_of_siege();
    let pass_day = |game: &mut Game| {
        let run = game.view().run().unwrap();
        let to = run.destinations().find(|&at| run.state.stop(at) == Some(Stop::Empty)).unwrap();
        give(game, &Order::Go(to).to_string());
    };
    (0..2).for_each(|_| pass_day(&mut game));
    let (at, days) = siege(&game).unwrap();
    let resolve = amount(&game, Stock::Resolve);
    (1..days).for_each(|_| pass_day(&mut game));
    assert_eq!(siege(&game), Some((at, 1)));
    pass_day(&mut game);
    assert_eq!((siege(&game), amount(&game, Stock::Resolve)), (None, resolve - 3));
    assert_eq!(game.view().run().unwrap().state.stop(at), Some(Stop::Empty));
}

#[test]
fn a_win_in_the_last_galaxy_wears_the_flagship_down() {
    let galaxy = "[[run.galaxy]]\nthreat = 2\nattrition = 3\n";
    let mut game = run_with(&format!("{galaxy}{}", only("battles = 30")), 1);
    let hull = |game: &Game| game.view().run().unwrap().flagships_hull();
    let whole = hull(&game);
    go_to(&mut game, |stop| matches!(stop, Stop::Battle(it) if it.mission == Mission::Patrol));
    win_battle(&mut game);
    assert_eq!(hull(&game), whole - 3);
}

#[test]
fn a_hunter_reaches_its_next_quadrant_and_the_four_beside_it() {
    let chase = Chase { next: Coord::new(2, 2), ..chase(&galaxy_with("hunter", "", 1)) };
    let reach: Vec<(u8, u8)> = chase.reach().map(|at| (at.x(), at.y())).collect();
    assert_eq!(reach, [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)]);
}

#[test]
fn a_hunter_that_is_fled_from_keeps_its_wounds_and_rests_and_one_that_is_slain_is_gone() {
    let lines = "class.gunship.hull = 12\n[[run.galaxy]]\nthreat = 2\nhunter = true\n";
    let mut game = run_with(&format!("{lines}{}", only("")), 1);
    jump(&mut game, false).unwrap();
    let caught_at = jump(&mut game, true).unwrap();
    let hull = |game: &Game| {
        let board = &game.view().last_battle().unwrap().state.board;
        board.units().find(|(_, unit)| unit.is_subject).unwrap().1.hull
    };
    let whole = hull(&game);
    while hull(&game) == whole {
        game.give(&advise(game.view()).unwrap().order, &mut Vec::new()).unwrap();
    }
    let mut fled = game.clone();
    give(&mut fled, "leave");
    assert_eq!((chase(&fled).at, chase(&fled).next), (caught_at, None));
    assert_eq!(fled.view().run().unwrap().hunters_hull(), Some(hull(&fled)));
    win_battle(&mut game);
    assert_eq!(game.view().run().unwrap().state.chase, None);
}

#[test]
fn a_last_dash_strengthens_the_guard_by_how_far_it_is() {
    let game = run_with("run.late_threat = 2", 1);
    let run = game.view().run().unwrap();
    let mut overrun = run.state.clone();
    overrun.day = 20;
    let late = RunView { state: &overrun, ..run };
    assert_eq!(run.state.at.distance(run.state.gate), 5);
    assert_eq!([run.lateness(), late.lateness()], [0, 2 * (5 - 2)]);
}

#[test]
fn a_hunter_appears_in_the_fourth_column() {
    assert!((0..6).all(|seed| chase(&galaxy_with("hunter", "", seed)).at.y() == 3));
}
