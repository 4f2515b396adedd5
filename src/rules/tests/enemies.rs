use super::drill::{Drill, Setup, assert_share, at, hits};
use crate::model::{Action, Difficulty, Energy, Event, Hull, Refusal, System};
use crate::rules::Reply;

const RESTLESS: &str = "enemy.fighter = { moves = 100, scared_moves = 100 }";

fn hits_by_distance(enemy: &str) -> Vec<i32> {
    let setup = Setup::new().set("ship.sector = [0, 0]");
    (1..=5).flat_map(|y| hits(&setup.clone().here(enemy, 0, y).start().give("w"))).collect()
}

#[test]
fn fighters_hit_hardest_up_close_and_battleships_from_afar() {
    assert_eq!(hits_by_distance("fighter"), [140, 105, 70, 49, 35]);
    assert_eq!(hits_by_distance("battleship"), [104, 156, 208, 260, 260]);
}

#[test]
fn difficulty_scales_a_shot_which_is_rounded_down_once() {
    let setup = Setup::new().here("fighter", 0, 0);
    let shots = Difficulty::ALL.map(|level| hits(&setup.clone().on(level).start().give("w"))[0]);
    assert_eq!(shots, [73, 105, 120, 136]);
    // 140 × 115% × 75% × 50% is 60.4, and 140 × 70% × 35% × 50% is 17.2.
    assert_eq!(
        hits(&setup.clone().on(Difficulty::Hard).here("wreck", 1, 1).start().give("w")),
        [60]
    );
    let far = setup.on(Difficulty::Easy).set("ship.sector = [4, 4]").here("wreck", 3, 3);
    assert_eq!(hits(&far.start().give("w")), [17]);
}

#[test]
fn a_shot_rolls_from_60_to_100_percent() {
    let setup = Setup::new().with_real_dice().here("fighter", 1, 1);
    let shots: Vec<i32> = setup.trials(600).flat_map(|mut drill| hits(&drill.give("w"))).collect();
    assert_eq!((shots.iter().min(), shots.iter().max()), (Some(&84), Some(&140)));
}

#[test]
fn cover_is_a_planet_or_wreck_beside_the_ship_and_nearer_the_shooter() {
    let shot = |what, x, y| {
        hits(&Setup::new().here("fighter", 2, 5).here(what, x, y).start().give("w"))[0]
    };
    assert_eq!([shot("ice", 2, 3), shot("wreck", 1, 3)], [35, 35]);
    assert_eq!(
        [shot("star", 2, 3), shot("ice", 2, 4), shot("ice", 1, 2), shot("ice", 2, 1)],
        [70; 4]
    );
}

#[test]
fn shields_take_a_hit_and_the_hull_takes_the_rest() {
    let drill = Setup::new().here("fighter", 1, 1).start().after("s 200; w");
    assert_eq!((drill.ship().shields, drill.ship().hull), (Energy(60), Hull(1000)));
    let drill = drill.after("w");
    assert_eq!(
        (drill.ship().shields, drill.ship().hull, drill.ship().energy),
        (Energy(0), Hull(920), Energy(4800))
    );
}

#[test]
fn enemies_fire_in_reading_order_on_the_turn_the_ship_arrives() {
    let setup = Setup::new().put("fighter", [2, 3, 3, 2]).put("battleship", [2, 3, 0, 5]);
    let mut drill = setup.start();
    assert_eq!(drill.quote("j 2 3 2 2").reply, Reply::Unknown);
    assert_eq!(drill.clone().after("l").quote("j 2 3 2 2").reply, Reply::AtMost(Hull(208 + 140)));
    assert_eq!(hits(&drill.give("j 2 3 2 2")), [208, 140]);
}

#[test]
fn an_enemy_does_what_it_showed_and_moves_one_time_in_four() {
    let mut moves = 0;
    for mut drill in Setup::new().with_real_dice().here("fighter", 0, 0).trials(1500) {
        let shown = drill.view().here().foe_at(at(0, 0)).unwrap().reading.unwrap().intent;
        assert_eq!(hits(&drill.give("w")).is_empty(), shown == Action::Move);
        moves += usize::from(shown == Action::Move);
    }
    assert_share(moves, 1500, 25.0);
}

#[test]
fn under_half_hull_an_enemy_moves_six_times_in_ten() {
    let setup = Setup::new().with_real_dice().set("ship = { miss = 0, glancing = 0 }");
    let setup = setup.here("fighter", 0, 0);
    for (shot, percent) in [("f 0 0 90", 25.0), ("f 0 0 91", 60.0)] {
        let drills = setup.trials(600).map(|drill| drill.after(shot));
        assert_share(
            drills.filter(|drill| drill.enemy().intent == Action::Move).count(),
            600,
            percent,
        );
    }
}

#[test]
fn a_move_recharges_the_shield_and_seeks_the_strongest_fire() {
    let fighter = Setup::new().set(RESTLESS).here("fighter", 5, 5).start().after("w");
    assert_eq!((fighter.enemy().at, fighter.enemy().shield), (at(4, 4), Energy(70)));
    assert_eq!(fighter.after("w; w").enemy().shield, 100);
    let battleship = Setup::new().set(RESTLESS).here("battleship", 3, 3).start().after("w");
    assert_eq!((battleship.enemy().at, battleship.enemy().shield), (at(2, 4), Energy(150)));
}

#[test]
fn a_scared_enemy_steps_away() {
    let drill = Setup::new().set(RESTLESS).here("fighter", 4, 4).start().after("f 4 4 100");
    assert_eq!(drill.enemy().at, at(3, 5));
}

#[test]
fn a_boxed_in_enemy_stays_and_still_recharges() {
    let setup = Setup::new().set(RESTLESS).set("ship.sector = [1, 1]").here("fighter", 0, 0);
    let drill = setup.here("star", 0, 1).here("star", 1, 0).start().after("w");
    assert_eq!((drill.enemy().at, drill.enemy().shield), (at(0, 0), Energy(70)));
}

#[test]
fn a_tenth_of_hits_break_a_system_and_three_tenths_of_those_on_the_hull() {
    let setup = Setup::new().with_real_dice().set("enemy.fighter.moves = 0").here("fighter", 1, 1);
    for (orders, percent) in [("s 500; w", 10.0), ("s 10; w", 30.0)] {
        let drills: Vec<Drill> = setup.trials(1000).map(|drill| drill.after(orders)).collect();
        let outages: Vec<_> = drills.iter().flat_map(|drill| drill.view().offline()).collect();
        assert_share(outages.len(), 1000, percent);
        assert!(System::ALL.iter().all(|system| outages.iter().any(|(hit, _)| hit == system)));
        let lengths = outages.iter().map(|&(_, turns)| turns);
        assert_eq!((lengths.clone().min(), lengths.max()), (Some(1), Some(3)));
    }
}

#[test]
fn damage_to_a_system_accumulates_after_the_turn_has_mended_it() {
    let setup = Setup::new().set("combat = { hull_hit_breaks = 100, longest_outage = 1 }");
    let mut drill = setup.here("fighter", 1, 1).start();
    drill.ship_mut().outages = [5; 9];
    let events = drill.give("w");
    assert!(events.iter().any(|event| matches!(event, Event::SystemDamaged { turns: 5, .. })));
    assert_eq!(drill.ship().outages.iter().sum::<i32>(), 9 * 4 + 1);
}

#[test]
fn an_offline_system_refuses_its_order_but_charged_shields_still_protect() {
    let mut drill = Setup::new().here("fighter", 1, 1).here("ice", 5, 5).start().after("s 300");
    drill.ship_mut().outages = [1; 9];
    let orders = ["j 0 0 0 0", "t 0 0", "f 1 1", "x", "s 0", "r", "l", "a 0 0", "p"];
    for (system, order) in System::ALL.into_iter().zip(orders) {
        assert_eq!(drill.refusal(order), Refusal::Offline { system, turns: 1 });
    }
    let drill = drill.after("d; w; r");
    assert_eq!((drill.ship().shields, drill.ship().hull), (Energy(160), Hull(1000)));
}
