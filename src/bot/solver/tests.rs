use std::sync::Arc;

use super::*;
use crate::bot::play_out;
use crate::content::{Mode, Request};
use crate::model::Difficulty;
use crate::native::Disk;

fn game(mode: Mode, name: &str, difficulty: Difficulty, seed: u64) -> Game {
    Game::new(
        Arc::new(Request::built_in(mode, name).unwrap().load(difficulty, &Disk).unwrap()),
        seed,
    )
}

fn assert_is_solved(mut game: Game) {
    let orders = solve(&game, &|_| true).unwrap();
    orders.iter().for_each(|order| game.give(order, &mut Vec::new()).unwrap());
    assert_eq!(game.view().outcome(), Some(Outcome::Won));
    assert!(!game.view().used_god_tools());
}

fn is_lost_by_the_officer(game: &Game) -> bool {
    let mut game = game.clone();
    play_out(&mut game);
    game.view().outcome() != Some(Outcome::Won)
}

#[test]
fn it_wins_galaxies_that_the_officer_loses() {
    let games = (0..).map(|seed| game(Mode::Scenario, "classic", Difficulty::Brutal, seed));
    games.filter(is_lost_by_the_officer).take(8).for_each(assert_is_solved);
}

#[test]
fn it_finds_the_same_orders_every_time() {
    let mut games = (0..).map(|seed| game(Mode::Scenario, "classic", Difficulty::Brutal, seed));
    let game = games.find(is_lost_by_the_officer).unwrap();
    assert_eq!(solve(&game, &|_| true).unwrap(), solve(&game, &|_| true).unwrap());
}

#[test]
fn it_wins_scenarios_and_the_whole_campaign() {
    for name in crate::content::BUILT_IN_SCENARIOS {
        assert_is_solved(game(Mode::Scenario, name, Difficulty::Normal, 1));
    }
    assert_is_solved(game(Mode::Campaign, "conquest", Difficulty::Normal, 1));
}

#[test]
fn it_gives_up_on_a_game_that_is_past_saving() {
    let mut game = game(Mode::Scenario, "classic", Difficulty::Brutal, 1);
    while game.view().classic().unwrap().days() > 1 {
        game.give(&Order::Wait(1), &mut Vec::new()).unwrap();
    }
    assert_eq!(win_chapter(&game, true, &|_| true), None);
}

#[test]
fn it_never_does_worse_than_the_officer() {
    let mut wins = 0;
    for name in ["crossfire", "classic", "fumes"] {
        for seed in 5..12 {
            let mut solved = game(Mode::Scenario, name, Difficulty::Normal, seed);
            let Some(officers) = officers_win(solved.clone(), &|_| true) else { continue };
            for order in solve(&solved, &|_| true).unwrap() {
                solved.give(&order, &mut Vec::new()).unwrap();
            }
            assert!(Win::of(&solved, Vec::new()).unwrap().turns <= officers.turns, "{name} {seed}");
            wins += 1;
        }
    }
    assert!(wins > 10);
}

#[test]
fn it_stops_when_it_is_told_to() {
    let mut games = (0..).map(|seed| game(Mode::Scenario, "classic", Difficulty::Brutal, seed));
    let game = games.find(is_lost_by_the_officer).unwrap();
    assert_eq!(solve(&game, &|spent| spent == 0.0), None);
}

#[test]
fn it_can_be_stopped_on_a_site_before_the_first_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.xsb");
    std::fs::write(&path, "#####\n#@$.#\n#####").unwrap();
    let content = Request::file(Mode::Site(1), &path).load(Difficulty::Easy, &Disk).unwrap();
    let game = Game::new(Arc::new(content), 1);
    assert_eq!(solve(&game, &|_| true).map(|orders| orders.len()), Some(1));
    assert_eq!(solve(&game, &|_| false), None);
}
