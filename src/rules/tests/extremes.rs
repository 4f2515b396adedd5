//! No number that a file may hold overflows, hangs or breaks a game.

use std::sync::Arc;

use super::chaos::{begin, play};
use crate::content::{Content, File, Mode, Request};
use crate::model::{Difficulty, Kind, Percent};
use crate::rules::Dice;

/// Each `<LEAST|MOST>` spans the whole range of its key.
const LIMITS: &str = include_str!("limits.toml");

/// Takes each limit at its most with the given chance, and else at its least.
fn at_the_limits(dice: &mut Dice, chance_of_most: i32) -> String {
    let mut pieces = LIMITS.split(['<', '>']);
    let mut text = String::new();
    while let Some(fixed) = pieces.next() {
        text += fixed;
        if let Some((least, most)) = pieces.next().and_then(|limits| limits.split_once('|')) {
            text += if dice.chance(Percent(chance_of_most)) { most } else { least };
        }
    }
    text
}

fn load(text: String) -> Option<Arc<Content>> {
    let classic = File { name: Request::classic().main, text: include_str!("tables.toml").into() };
    let files = [File { name: "limits.toml".into(), text }, classic];
    match Content::from_files(Mode::Scenario, "limits.toml", &files, Difficulty::Normal) {
        Ok(content) => Some(Arc::new(content)),
        Err(problems) => {
            let is_fair =
                |cause: &str| cause.contains("no room") || cause.contains("cannot be met");
            assert!(problems.iter().all(|problem| is_fair(&problem.cause)), "{problems:?}");
            None
        }
    }
}

#[test]
fn games_at_the_limits_of_every_range_stay_sound() {
    let mut dice = Dice::new([1, 2, 3, 4]);
    let mut played = 0;
    for seed in 0..300 {
        let chance_of_most = [0, 100, 50, 80, 90][seed as usize % 5];
        if let Some(content) = load(at_the_limits(&mut dice, chance_of_most)) {
            play(begin(&content, seed, 0), 150, |_, _| {});
            played += 1;
        }
    }
    assert!(played > 150, "only {played} were played");
}

#[test]
fn the_fullest_quadrant_that_loads_gets_everything_that_was_placed() {
    let crowded = |count| {
        load(format!(
            "version = 1
            ship.quadrant = [0, 0]
            objective = [{{ kind = 'reach', quadrant = [0, 0], sector = [5, 5] }}]
            item.key = {{}}
            place = [
                {{ what = 'station', quadrant = [0, 0] }},
                {{ what = 'key', quadrant = [0, 0], count = {count} }},
            ]"
        ))
    };
    let (count, content) = (0..=35).rev().find_map(|count| Some((count, crowded(count)?))).unwrap();
    for seed in 0..20 {
        let game = begin(&content, seed, 0);
        let things = game.classic().here().things();
        assert_eq!(things.filter(|(_, kind)| matches!(kind, Kind::Pickup(_))).count(), count);
    }
}
