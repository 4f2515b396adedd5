//! What holds in every game, shown by random play of everything that is built in.

use std::sync::Arc;

use super::chaos::{any_order, begin, play};
use super::drill::generated;
use crate::content::{BUILT_IN_CAMPAIGNS, BUILT_IN_SCENARIOS, Mode, Request};
use crate::model::{Coord, Difficulty, Hull, Kind, Realm};
use crate::native::Disk;
use crate::rules::classic::galaxy::Quadrant;
use crate::rules::{ClassicView, Game};

/// Every built-in scenario and chapter, on each difficulty, under `seeds` seeds.
fn every_start(seeds: u64) -> Vec<Game> {
    let scenarios = BUILT_IN_SCENARIOS.map(|name| Request::built_in(Mode::Scenario, name));
    let campaigns = BUILT_IN_CAMPAIGNS.map(|name| Request::built_in(Mode::Campaign, name));
    let mut games = Vec::new();
    for request in scenarios.iter().chain(&campaigns).flatten() {
        for difficulty in Difficulty::ALL {
            let content = Arc::new(request.load(difficulty, &Disk).unwrap());
            for chapter in 0..content.chapters.len() {
                let first = seeds * difficulty as u64;
                games.extend((first..first + seeds).map(|seed| begin(&content, seed, chapter)));
            }
        }
    }
    games
}

#[test]
fn every_game_keeps_to_its_quotes_and_ends_once() {
    for game in every_start(5) {
        assert!(play(game, 20_000, |_, _| {}));
    }
}

fn everything_known(view: ClassicView) -> String {
    let chart: Vec<_> = view
        .chart()
        .map(|survey| (survey.layout(), survey.berths(), survey.foes().collect::<Vec<_>>()))
        .collect();
    let status: Vec<_> = view.objectives().collect();
    format!("{chart:?} {status:?} {:?} {:?}", view.siege_countdown(), view.is_docked())
}

/// The same game with other things in every uncharted quadrant, and other intents out of sight.
fn with_other_secrets(game: &Game) -> Game {
    let mut twin = game.clone();
    let state = twin.state_mut();
    for (index, quadrant) in state.galaxy.quadrants.iter_mut().enumerate() {
        let realm = if index < Coord::COUNT { Realm::Home } else { Realm::Mirror };
        let at = Coord::all().nth(index % Coord::COUNT).unwrap();
        if !state.galaxy.charted[realm as usize].has(at) {
            *quadrant = Quadrant::empty();
            let kinds = [Kind::Station, Kind::Wormhole, Kind::Sun { spent: false }, Kind::Star];
            Coord::all()
                .zip(kinds.into_iter().cycle())
                .step_by(3)
                .for_each(|(at, kind)| quadrant.put(at, kind));
        } else if (realm, at) != (state.ship.realm, state.ship.place.quadrant) {
            for enemy in quadrant.enemies_mut() {
                (enemy.hull, enemy.intent) = (Hull(1), crate::model::Action::Rest);
            }
        }
    }
    twin
}

#[test]
fn changing_what_is_uncharted_changes_no_view_or_quote() {
    for game in every_start(1) {
        play(game, 40, |game, dice| {
            let twin = with_other_secrets(game);
            assert_eq!(everything_known(game.classic()), everything_known(twin.classic()));
            for _ in 0..10 {
                let order = any_order(game.classic(), dice);
                assert_eq!(game.classic().quote(&order), twin.classic().quote(&order), "{order}");
            }
        });
    }
}

#[test]
fn every_generated_galaxy_holds_what_its_difficulty_says() {
    let tables = [([8, 1], 2, 4), ([11, 3], 3, 3), ([14, 5], 4, 2), ([16, 8], 5, 2)];
    for (difficulty, (fleet, largest, stations)) in Difficulty::ALL.into_iter().zip(tables) {
        let content = generated(difficulty);
        let mut sizes = Vec::new();
        for seed in 0..60 {
            let game = Game::new(content.clone(), seed);
            let state = game.state();
            assert_eq!(state.galaxy.alive, fleet);
            assert!((state.here().layout().enemies | state.here().layout().stations).is_empty());
            let mut things = Vec::new();
            for quadrant in &state.galaxy.quadrants {
                let layout = quadrant.layout();
                let first = things.len();
                things.extend(layout.taken.filter_map(|at| quadrant.kind_at(at)));
                let stars = things[first..].iter().filter(|&&kind| kind == Kind::Star).count();
                assert!((1..=4).contains(&stars));
                for station in layout.stations {
                    assert!(
                        layout.enemies.is_empty()
                            && !(station.neighbours() & layout.free()).is_empty()
                    );
                }
                sizes.push(layout.enemies.size());
            }
            let count = |wanted| things.iter().filter(|&&kind| kind == wanted).count();
            assert_eq!(
                [Kind::Station, Kind::Sun { spent: false }, Kind::Wormhole].map(count),
                [stations, 4, 3]
            );
            for class in (0..6).map(crate::model::PlanetId) {
                assert_eq!(count(Kind::Planet { class, spent: false }), 2);
            }
        }
        sizes.sort_unstable();
        sizes.dedup();
        assert_eq!(sizes, (0..=largest).collect::<Vec<_>>());
    }
}
