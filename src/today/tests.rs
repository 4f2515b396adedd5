use std::collections::{BTreeSet, HashSet};

use super::files::Dealt;
use super::*;
use crate::content::Files;
use crate::model::{Order, Verdict};
use crate::rules::Game;
use crate::text::fingerprint;
use crate::words::accepted_orders;

const PINS: &str = include_str!("../../tests/fixtures/today.txt");

fn days_from(first: &str) -> impl Iterator<Item = Day> {
    std::iter::successors(first.parse().ok(), |day: &Day| day.0.next_day().map(Day))
}

/// Without the words, which may be improved.
fn board(day: Day, board: usize) -> String {
    let text = Dealt.read(Puzzles { day, board: Some(board) }.main().as_ref(), 0).unwrap();
    text.split_once("[battle]").unwrap().1.into()
}

fn pin(day: Day) -> String {
    let boards: String = (1..=BOARDS).map(|number| board(day, number)).collect();
    format!("{day} {:016x}", fingerprint(boards.as_bytes()))
}

/// In two halves, so that two cores share them.
fn holds_pins(half: usize) {
    assert_eq!(PINS.lines().count(), 367);
    for (day, pinned) in days_from("2026-12-30").zip(PINS.lines()).skip(half).step_by(2) {
        assert_eq!(pin(day), pinned);
    }
}

#[test]
fn a_year_of_even_days_never_changes() {
    holds_pins(0);
}

#[test]
fn a_year_of_odd_days_never_changes() {
    holds_pins(1);
}

#[test]
fn the_numbers_of_the_tables_never_change() {
    let lines = include_str!("../../text/today/tables.toml").lines();
    let numbers: String =
        lines.filter(|it| !it.starts_with('#') && !it.starts_with("text")).collect();
    assert_eq!(format!("{:016x}", fingerprint(numbers.as_bytes())), "27070cefc8360a0d");
}

/// By the orders and forecasts that a program sees, and not by the dealer's own search.
fn winning_lines(game: &Game, line: &mut Vec<String>, wins: &mut Vec<BTreeSet<String>>) {
    let view = game.view();
    if view.quote(&Order::End).unwrap().forecast.unwrap().verdict == Some(Verdict::Won) {
        wins.push(line.iter().cloned().collect());
    }
    for order in accepted_orders(view) {
        if matches!(order, Order::Thrust(_) | Order::Use(..)) {
            let mut next = game.clone();
            next.give(&order, &mut Vec::new()).unwrap();
            line.push(order.to_string());
            winning_lines(&next, line, wins);
            line.pop();
        }
    }
}

#[test]
fn each_board_has_one_solution_and_they_rise_from_two_orders_to_three() {
    for day in days_from("2031-02-27").take(3) {
        let lengths = (1..=BOARDS).map(|number| {
            let content = Puzzles { day, board: Some(number) }.load().unwrap();
            assert_eq!(content.warnings, []);
            let mut wins = Vec::new();
            winning_lines(&Game::new(content.into(), 0), &mut Vec::new(), &mut wins);
            let shortest = wins.iter().min_by_key(|win| win.len()).unwrap();
            assert!(wins.iter().all(|win| win.is_superset(shortest)), "{day} {number}");
            shortest.len()
        });
        assert_eq!(Vec::from_iter(lengths), [2, 2, 3, 3, 3]);
    }
}

#[test]
fn weapons_change_from_day_to_day() {
    let weapons =
        |day| board(day, 2).lines().find(|it| it.starts_with("weapons")).unwrap().to_owned();
    assert!(HashSet::<String>::from_iter(days_from("2027-03-01").take(7).map(weapons)).len() >= 4);
}

#[test]
fn only_a_real_date_and_a_real_board_name_a_puzzle() {
    for bad in ["2027-02-29", "27-01-01", "2027-13-01", "today", "", "2027-01-01-1", "-027-01-01"] {
        assert!(bad.parse::<Day>().unwrap_err().contains("is no date"), "{bad}");
    }
    assert_eq!(" 2028-2-29".parse::<Day>().unwrap().to_string(), "2028-02-29");
    let named = |name: &str| Puzzles::named(&format!("{FOLDER}{name}.toml")).map(|it| it.board);
    assert_eq!(["2027-01-01", "2027-01-01_5"].map(named), [Some(None), Some(Some(5))]);
    assert_eq!(["2027-01-01_6", "2027-01-01_0", "2027-1-1", "tables"].map(named), [None; 4]);
}
