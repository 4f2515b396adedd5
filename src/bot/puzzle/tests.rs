use super::*;
use crate::content::{Mode, Request};
use crate::host::{Memory, Storage};
use crate::model::{Difficulty, Outcome};
use crate::rules::Game;

fn game(battle: &str) -> Game {
    let (files, path) = (Memory::default(), std::path::Path::new("a.toml"));
    let text = format!("version = 1\ninclude = [\"battle\"]\n[battle]\n{battle}");
    files.append(path, text.as_bytes()).unwrap();
    let content = Request::file(Mode::Scenario, path).load(Difficulty::Normal, &files).unwrap();
    Game::new(content.into(), 0)
}

fn findings(game: &Game) -> Findings {
    study(game.view().battle().unwrap(), Effort::GLANCE, &|_| true)
}

fn wins(mut game: Game, orders: &[Order]) -> bool {
    orders.iter().for_each(|order| game.give(order, &mut Vec::new()).unwrap());
    game.view().outcome() == Some(Outcome::Won)
}

#[test]
fn a_battleship_is_too_much_for_one_gun_in_one_round() {
    let found = findings(&game(
        "rounds = 1\nship = [3, 1]\nweapons = ['gun']\nplace = [{ what = 'battleship', at = [2, 1] }]",
    ));
    assert_eq!(found.to_string(), "It cannot be won.");
}

#[test]
fn neither_sequence_nor_an_idle_move_nor_the_far_end_of_a_beam_is_another_way() {
    let found = findings(&game(
        "rounds = 1\nship = [0, 0]\nweapons = ['lance', 'ram']\nperks = { steps = -2 }
        place = [{ what = 'drone', at = [0, 2] }, { what = 'drone', at = [0, 3] }]",
    ));
    assert_eq!(
        found.to_string(),
        "It can be won in 2 ways. The shortest: use lance 0 2, end.",
        "the other rams one and lances the other"
    );
    let found = findings(&game(
        "rounds = 1\nship = [0, 0]\nweapons = ['gun', 'repulsor']
        place = [{ what = 'fighter', at = [0, 5] }, { what = 'drone', at = [5, 0] }]",
    ));
    assert_eq!((found.ways, found.win.unwrap().len(), found.is_cut_off), (1, 3, false));
}

#[test]
fn the_shortest_win_may_take_rounds_and_a_long_search_says_that_it_was_cut_off() {
    let game = game(
        "rounds = 6\nship = [3, 1]\nweapons = ['gun']\nplace = [{ what = 'battleship', at = [2, 1] }]",
    );
    let found = findings(&game);
    assert!(found.is_cut_off && found.is_shortest && found.to_string().contains("at least"));
    assert!(wins(game.clone(), found.win.as_ref().unwrap()));
    assert_eq!(found.win.unwrap().iter().filter(|&order| *order == Order::End).count(), 2);
}

#[test]
fn a_search_that_is_stopped_falls_back_on_the_officer() {
    let game = game(
        "rounds = 9\nhull = 20\nship = [3, 1]\nweapons = ['gun', 'mortar']
        place = [{ what = 'battleship', at = [0, 5] }, { what = 'battleship', at = [5, 5] }]",
    );
    let found = study(game.view().battle().unwrap(), Effort::GLANCE, &|_| false);
    assert!(found.to_string().contains("The shortest found"));
    assert!(wins(game, &found.win.unwrap()));
}

#[test]
fn a_puzzle_is_won_by_its_kills_only_if_nothing_is_harmed() {
    let game = game(
        "clean_kills = 1\nship = [0, 0]\nweapons = ['gun']
        place = [{ what = 'fighter', at = [0, 5] }, { what = 'lancer', at = [5, 0], aim = [0, 0] }]",
    );
    let orders = |text: &str| -> Vec<Order> {
        let order = |line| match crate::words::parse(line) {
            Ok(crate::words::Line::Order(order)) => order,
            other => panic!("{other:?}"),
        };
        text.split(", ").map(order).collect()
    };
    assert!(!wins(game.clone(), &orders("use gun 0 5, end")));
    assert!(!wins(game.clone(), &orders("t 0 1, end")));
    assert!(wins(game, &orders("use gun 0 5, t 0 1, end")));
}
