use super::drill::{Setup, assert_share, at, hits};
use crate::content::Request;
use crate::model::{Difficulty, EnemyId, Energy, Event, Hull, Kind, Refusal, ShotResult, System};
use crate::native::Disk;
use crate::rules::Reply;

#[test]
fn damage_comes_off_the_shield_and_then_the_hull() {
    let drill = Setup::new().here("battleship", 0, 0).start().after("f 0 0 60");
    assert_eq!((drill.enemy().shield, drill.enemy().hull), (Energy(40), Hull(250)));
    let drill = drill.after("f 0 0 90");
    assert_eq!(
        (drill.enemy().shield, drill.enemy().hull, drill.ship().energy),
        (Energy(0), Hull(200), Energy(4850))
    );
}

#[test]
fn a_kill_leaves_a_wreck_that_does_not_shoot_back() {
    let mut drill = Setup::new().here("fighter", 0, 0).start();
    assert!(hits(&drill.give("f 0 0")).is_empty());
    assert_eq!(drill.kind_at(0, 0), Some(Kind::Wreck(Some(EnemyId(0)))));
    assert_eq!((drill.ship().energy, drill.view().enemies_left()), (Energy(5000 - 140), 1));
}

#[test]
fn an_unsized_shot_is_what_kills_within_200_and_the_energy_at_hand() {
    let mut drill = Setup::new().here("fighter", 0, 0).here("battleship", 0, 5).start();
    assert_eq!(
        (drill.quote("f 0 0").energy, drill.quote("f 0 5").energy),
        (Energy(140), Energy(200))
    );
    drill.ship_mut().energy = Energy(90);
    assert_eq!(drill.quote("f 0 0").energy, 90);
}

#[test]
fn with_the_sensor_offline_nothing_is_read_and_the_shot_is_the_most_possible() {
    let mut drill = Setup::new().here("fighter", 0, 0).start();
    drill.ship_mut().outages[System::Srs as usize] = 2;
    let quote = drill.quote("f 0 0");
    assert_eq!((quote.energy, quote.kill_chance, quote.reply), (Energy(200), None, Reply::Unknown));
    assert_eq!(drill.view().here().foe_at(at(0, 0)).unwrap().reading, None);
}

#[test]
fn a_shot_needs_an_enemy_and_from_1_to_200_energy() {
    let mut drill = Setup::new().here("fighter", 0, 0).start();
    assert_eq!(
        drill.refusal("f 0 1"),
        Refusal::NoEnemyAt { at: at(0, 1), nearest: Some(at(0, 0)) }
    );
    for size in ["0", "-5", "201", "99999999999"] {
        assert_eq!(
            drill.refusal(&format!("f 0 0 {size}")),
            Refusal::ShotSize { most: Energy(200) }
        );
    }
}

#[test]
fn a_tenth_of_shots_miss_and_a_quarter_of_the_rest_glance() {
    let target = "enemy.hulk = { hull = 100000, yield = 0, moves = 0 }\ngalaxy.days = 999";
    let mut shots = Vec::new();
    for mut drill in Setup::new().with_real_dice().set(target).here("hulk", 0, 0).trials(40) {
        for event in drill.give(&["f 0 0 8"; 500].join(";")) {
            if let Event::Fired { result, damage, .. } = event {
                shots.push((result, damage));
            }
        }
    }
    let count = |wanted| shots.iter().filter(|&&shot| shot == wanted).count();
    assert_share(count((ShotResult::Miss, Hull(0))), 20_000, 10.0);
    assert_share(count((ShotResult::Full, Hull(8))), 20_000, 67.5);
    for damage in 1..=8 {
        assert_share(count((ShotResult::Glancing, Hull(damage))), 20_000, 22.5 / 8.0);
    }
}

#[test]
fn the_quoted_kill_chance_counts_glancing_hits_that_are_enough() {
    let drill = Setup::new().with_real_dice().here("fighter", 0, 0).start();
    assert_eq!(drill.quote("f 0 0 139").kill_chance, Some(0));
    // 67.5% + 22.5% × 1/140, and 67.5% + 22.5% × 61/200.
    assert_eq!(drill.quote("f 0 0 140").kill_chance, Some(676));
    assert_eq!(drill.quote("f 0 0 200").kill_chance, Some(743));
}

#[test]
fn a_nuke_clears_the_quadrant_and_scorches_its_planets() {
    let setup = Setup::new().here("fighter", 0, 0).here("battleship", 5, 5).here("ice", 1, 4);
    let mut drill = setup.start().after("x");
    assert_eq!((drill.view().enemies_left(), drill.ship().hull), (1, Hull(1000)));
    assert_eq!(drill.refusal("p"), Refusal::PlanetsSpent);
    assert_eq!(drill.refusal("x"), Refusal::NothingToNuke);
}

#[test]
fn each_nuke_costs_200_more_than_the_last() {
    let setup = Setup::new().here("fighter", 0, 0).put("fighter", [2, 3, 0, 0]);
    let drill = setup.start().after("x; j 2 3 2 2; x");
    assert_eq!(
        (drill.ship().energy, drill.ship().nuke_cost()),
        (Energy(5000 - 400 - 200 - 600), Energy(800))
    );
}

#[test]
fn shields_move_energy_both_ways_without_loss_or_a_turn() {
    let mut drill = Setup::new().start().after("s 500; s 120");
    assert_eq!(
        (drill.ship().energy, drill.ship().shields, drill.view().turn()),
        (Energy(4880), Energy(120), 0)
    );
    assert_eq!(drill.refusal("s 501"), Refusal::ShieldLevel { most: Energy(500) });
    assert_eq!(drill.refusal("s -1"), Refusal::ShieldLevel { most: Energy(500) });
    drill.ship_mut().energy = Energy(30);
    assert_eq!(drill.refusal("s 151"), Refusal::ShieldLevel { most: Energy(150) });
}

#[test]
fn the_shipped_classic_game_keeps_the_numbers_of_the_original() {
    for difficulty in Difficulty::ALL {
        let content = Request::classic().load(difficulty, &Disk).unwrap();
        let rules = &content.chapters[0];
        let specs = &rules.specs;
        let score = &rules.score;
        assert_eq!([specs.jump_cost, specs.sector_cost, specs.thrust_cost], [200, 10, 10]);
        assert_eq!([specs.max_shot.0, specs.miss.0, specs.glancing.0], [200, 10, 25]);
        assert_eq!(
            [specs.nuke_cost.0, specs.nuke_cost_step.0, rules.galaxy.sun_days.0],
            [400, 200, 3]
        );
        assert_eq!([score.per_move, score.per_turn, score.per_turn_docked], [2, 2, 1]);
        assert_eq!(rules.enemies.iter().map(|enemy| enemy.points).collect::<Vec<_>>(), [5, 7]);
        assert_eq!(rules.planets.len(), 6);
    }
}
