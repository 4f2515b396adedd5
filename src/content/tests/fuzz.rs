//! Damaged copies of real files either load and start, or are refused in safe words.

use std::sync::Arc;

use super::load_files;
use crate::content::{Mode, builtin};
use crate::model::Order;
use crate::rules::{Dice, Game};
use crate::text::is_unsafe;

const VALUES: [&str; 16] = [
    "0",
    "-1",
    "1",
    "35",
    "100000",
    "9223372036854775807",
    "1e9",
    "true",
    "''",
    "'fighter'",
    "'portal'",
    "[]",
    "[0, 0]",
    "[[0]]",
    "{}",
    "\"\\u001b[2J\"",
];

pub(super) fn damaged(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for _ in 0..dice.roll(1..=3) {
        let at = dice.below(lines.len());
        let other = dice.below(lines.len());
        let key = lines[at].split_once('=').map(|(key, _)| key.to_owned());
        match (dice.below(8), key) {
            (0, _) => lines[at].clear(),
            (1, _) => lines.swap(at, other),
            (2, _) => lines[at] = lines[at].chars().take(dice.below(20)).collect(),
            (3, _) => lines[at] = lines[other].clone(),
            (_, Some(key)) => lines[at] = format!("{key}= {}", VALUES[dice.below(VALUES.len())]),
            _ => {}
        }
    }
    lines.join("\n")
}

#[test]
fn no_damage_to_a_scenario_breaks_the_loader() {
    let (mut dice, mut loaded) = (Dice::new([6; 4]), 0);
    let file = |name: &str| builtin::file(&format!("builtin:{name}.toml")).unwrap().to_owned();
    let with_parts = |name| file(name).replace("[\"common.toml\"]", "['shop', 'tithe']");
    let originals = [
        file("scenarios/classic"),
        file("scenarios/fumes"),
        file("parts/tithe"),
        with_parts("campaigns/conquest/3_foreclosure"),
        with_parts("campaigns/conquest/6_final_demand"),
        file("away/wilds").replace("version = 1", &file("away/kit")),
    ];
    for text in originals.iter().cycle().take(600) {
        let text = damaged(text, &mut dice);
        match load_files(Mode::Scenario, &[("fuzz.toml", &text)]) {
            Ok(content) => {
                Game::new(Arc::new(content), 1).give(&Order::Wait(1), &mut Vec::new()).unwrap();
                loaded += 1;
            }
            Err(problems) => {
                assert!(problems.iter().all(|problem| problem.line.is_some()), "{problems:?}");
                assert!(!problems.iter().any(|problem| problem.to_string().contains(is_unsafe)));
            }
        }
    }
    assert!((60..540).contains(&loaded), "{loaded} of 600 loaded");
}
