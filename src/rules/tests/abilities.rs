//! Enemies beyond the classic two: cloaks, hangars, signalled attacks and phases.

use super::drill::{Drill, Setup, at, hits};
use crate::model::{Action, Event, Hull, Refusal};
use crate::rules::Reply;

/// A phase that is never reached keeps a pattern from starting at a random step.
fn facing(keys: &str, [x, y]: [u8; 2]) -> Setup {
    let phase = "phase = [{ below = 1, pattern = ['rest'] }]";
    Setup::new().set(&format!("enemy.foe = {{ {keys}, {phase} }}")).here("foe", x, y)
}

fn raider() -> Setup {
    facing("cloaks = true, pattern = ['move', 'fire']", [5, 5])
}

fn marked(drill: &Drill) -> i32 {
    drill.view().here().foes().map(|foe| foe.marks.size()).sum()
}

#[test]
fn a_raider_is_unseen_after_a_move_and_seen_when_it_fires() {
    let mut drill = raider().start();
    let events = drill.give("w");
    assert!(events.iter().any(|event| matches!(event, Event::EnemyMoved { to: None, .. })));
    let here = drill.view().here();
    assert_eq!((here.enemy_count(), here.unseen_count(), here.things().count()), (1, 1, 0));
    assert_eq!(drill.refusal("f 4 4"), Refusal::NoEnemyAt { at: at(4, 4), nearest: None });
    assert_eq!(drill.quote("w").reply, Reply::AtMost(Hull(140)));
    assert_eq!(hits(&drill.give("w")), [105]);
    assert!(drill.view().here().foe_at(at(4, 4)).is_some());
}

#[test]
fn thrusting_onto_an_unseen_raider_lands_beside_it() {
    assert_eq!(raider().start().after("w; t 4 4").ship().place.sector, at(3, 3));
}

#[test]
fn a_lens_sees_through_a_cloak_within_its_reach() {
    let unseen = |sight| raider().set(sight).start().after("w").view().here().unseen_count();
    assert_eq!(["ship.cloak_sight = 1", "ship.cloak_sight = 2"].map(unseen), [1, 0]);
}

#[test]
fn a_carrier_launches_until_its_hangar_is_empty_and_then_fires() {
    let mut drill =
        facing("launches = 'fighter', hangar = 2, pattern = ['launch']", [5, 5]).start();
    // A new fighter waits a turn before it acts.
    let shots = [(); 3].map(|()| hits(&drill.give("w")).len());
    assert_eq!((shots, drill.view().enemies_left()), ([0, 1, 3], 4));
}

#[test]
fn a_signalled_attack_marks_its_sectors_first_and_strikes_only_those() {
    let attacks = [
        ("lance", 11, "t 2 0", "t 1 1"),
        ("barrage", 9, "t 1 1", "t 0 0"),
        ("pulse", 16, "t 3 3", "t 1 1"),
    ];
    for (attack, sectors, within, clear) in attacks {
        let mut drill =
            facing(&format!("heavy_yield = 400, pattern = ['{attack}']"), [4, 4]).start();
        assert_eq!((marked(&drill), hits(&drill.give("w"))), (0, vec![]));
        assert_eq!(marked(&drill), sectors);
        assert_eq!(
            [within, clear].map(|order| drill.quote(order).reply),
            [400, 0].map(Hull).map(Reply::AtMost)
        );
        assert_eq!(hits(&drill.clone().give(within)), [400]);
        assert_eq!(drill.after(clear).ship().hull, 1000);
    }
}

#[test]
fn an_attack_is_signalled_afresh_when_the_ship_comes_back() {
    let drill = facing("pattern = ['lance']", [4, 4]).start().after("w; j 2 3 2 2; j 2 2 2 2");
    assert_eq!((drill.ship().hull, marked(&drill)), (Hull(1000), 11));
}

#[test]
fn a_wound_past_a_threshold_begins_the_next_phase() {
    let boss = "enemy.boss = { hull = 300, shield = 0, pattern = ['rest'], phase = [
        { below = 50, pattern = ['fire'] },
    ] }";
    let mut drill = Setup::new().set(boss).here("boss", 0, 0).start().after("f 0 0 150");
    assert_eq!(drill.enemy().intent, Action::Rest);
    let events = drill.give("f 0 0 1");
    assert!(events.iter().any(|event| matches!(event, Event::PhaseChanged { phase: 1, .. })));
    assert_eq!((hits(&events), drill.enemy().intent), (vec![], Action::Fire));
}

#[test]
fn a_hardened_enemy_takes_a_set_damage_from_a_nuke_and_answers() {
    let drill = facing("nuke_damage = 70, pattern = ['fire']", [1, 1]).start();
    assert_eq!(drill.quote("x").reply, Reply::AtMost(Hull(140)));
    let drill = drill.after("x");
    assert_eq!((drill.enemy().hull, drill.ship().hull), (Hull(70), Hull(860)));
}

#[test]
fn splash_reaches_two_sectors_from_the_target() {
    let setup = Setup::new().set("ship.splash = 50").here("fighter", 0, 0);
    let drill = setup.here("fighter", 0, 2).here("fighter", 0, 3).start().after("f 0 0 200");
    let hulls: Vec<i32> =
        drill.view().here().foes().map(|foe| foe.reading.unwrap().hull.0).collect();
    assert_eq!(hulls, [40, 100]);
}
