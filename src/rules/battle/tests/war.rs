//! The rules that the Long Run and the skirmish add.

use super::{Drill, content, drill_of};
use crate::content::battle::Role;
use crate::model::{Difficulty, Gear, Order, Verdict};
use crate::rules::Game;

fn war(weapons: &str, pieces: &str, lines: &str) -> Drill {
    drill_of("war", weapons, pieces, lines)
}

fn outages(drill: &Drill) -> Vec<Gear> {
    let state = drill.0.view().last_battle().unwrap().state;
    state.board.outages.gear(&state.kit).collect()
}

fn energy(drill: &Drill) -> i32 {
    drill.0.view().last_battle().unwrap().state.board.energy
}

#[test]
fn a_hit_on_the_hull_knocks_out_what_its_mark_named_until_a_manoeuvre_mends_it() {
    let mut drill = war("gun", "fighter 2 3 > 2 0, bastion 5 5", "");
    let named = drill.0.view().battle().unwrap().threats().next().unwrap().gear.unwrap();
    drill.refuses("mend", "Nothing is knocked out").give("end");
    assert_eq!(outages(&drill), [named]);
    drill.give("mend").refuses("t 1 0", "manoeuvre");
    assert_eq!(outages(&drill), []);
}

#[test]
fn what_is_knocked_out_does_not_work() {
    let mut drill = war("gun", "fighter 2 3 > 2 0, fighter 5 0 > 2 0", "");
    drill.give("end").refuses("f 0 0", "knocked out");
    let battle = drill.0.view().battle().unwrap();
    assert_eq!(battle.steps(&battle.state.board), 1);
}

#[test]
fn a_hit_that_the_shields_stop_knocks_out_nothing() {
    let mut drill = war("gun", "fighter 2 3 > 2 0", "shields = 1");
    drill.give("end");
    assert_eq!(outages(&drill), []);
}

#[test]
fn a_third_shot_has_its_price_and_no_perks_give_a_fourth() {
    let perks = "perks = { opening_shot = 1, anchor = 1, encore = 1, double_tap = 1 }";
    let mut drill = war("gun aegis", "bastion 2 3, fighter 5 5", perks);
    assert_eq!(energy(drill.give("use aegis 5 5; use gun 2 3")), 18);
    assert_eq!(energy(drill.give("use aegis 2 0")), 14);
    drill.refuses("use gun 2 3", "shots");
}

#[test]
fn each_trait_undoes_the_plain_answer() {
    let shot = |unit: &str, weapon: &str| {
        let mut drill = war(weapon, &format!("{unit} 2 2 > 0 2, colony 0 2, bastion 5 5"), "");
        drill.give("f 2 2");
        drill
    };
    shot("shielded_fighter", "gun").has(2, 2, "shielded_fighter 2");
    shot("plated_fighter", "gun").has(2, 2, "plated_fighter 1");
    shot("moored_fighter", "repulsor").has(2, 2, "moored_fighter 1");
    shot("dogged_fighter", "gun").give("end").has(0, 2, "colony 2");
    assert_eq!(shot("vengeful_fighter", "gun").toll().hull_lost, 1);
    war("gun", "heavy_fighter 2 2 > 0 2, colony 0 2", "").give("end").has(0, 2, "colony 1");
    war("gun", "volatile_fighter 2 2, colony 1 2", "").give("f 2 2").has(1, 2, "colony 1");
    war("gun", "zealous_fighter 2 2 > 0 2, colony 0 2", "").give("end").has(0, 2, "colony 3");
}

#[test]
fn a_hurt_unit_takes_its_next_form_between_rounds_with_its_summons() {
    let forms =
        "[unit.grub]\nhull = 4\nbecomes = 'moth'\n[unit.moth]\nlike = 'grub'\nsummons = ['drone']";
    let mut drill = war("gun", "grub 2 3", forms);
    drill.give("f 2 3").has(2, 3, "grub 2").give("end").has(2, 3, "moth 2");
    assert_eq!(drill.0.view().battle().unwrap().enemies_left(), 2);
}

#[test]
fn waves_come_to_an_empty_board_and_the_last_enemy_flees() {
    let text = "include = 'war'
        [weapon.doom]
        aim = 'lob'
        hit = { damage = 20 }
        [theatre.lanes]
        enemies = ['fighter']
        [goal.clear]
        fewest = 2
        [battle]
        threat = 1
        theatres = ['lanes']
        hull = 20
        weapons = ['doom']
        perks = { double_tap = 1, ward_hull = 20 }";
    let mut game = Game::new(content(text, Difficulty::Normal), 1);
    for shots in [2, 2, 1] {
        for _ in 0..shots {
            let battle = game.view().battle().unwrap();
            let at = battle.sectors_of(&battle.state.board, Role::Enemy).first().unwrap();
            game.give(&super::order(&format!("f {} {}", at.x(), at.y())), &mut Vec::new()).unwrap();
        }
        game.give(&Order::End, &mut Vec::new()).unwrap();
    }
    let battle = game.view().last_battle().unwrap();
    assert_eq!((battle.state.verdict, battle.state.board.toll.kills()), (Some(Verdict::Won), 5));
}

#[test]
fn the_perks_of_the_later_modules() {
    let with =
        |perk: &str, pieces| war("gun", pieces, &format!("shields = 1\nperks = {{ {perk} = 1 }}"));
    with("bow_wave", "fighter 2 2").give("t 2 1").has(2, 3, "fighter 2");
    with("steady_aim", "bastion 2 2").give("f 2 2").has(2, 2, "bastion 1");
    with("steady_aim", "bastion 2 2").give("t 2 1; f 2 2").has(2, 2, "bastion 2");
    with("seep", "bastion 2 2, warden 3 3").give("f 2 2").has(2, 2, "bastion 3");
    with("ward_shield", "fighter 1 3 > 1 0, colony 1 0").give("end").has(1, 0, "colony 3");
    assert_eq!(with("mend_barrier", "lancer 2 3 > 2 0").give("mend; end").toll().hull_lost, 0);
    war("gun spoofer", "bastion 2 2", "perks = { finisher = 1 }")
        .give("use spoofer 2 2; f 2 2")
        .has(2, 2, "wreck 1");
}

#[test]
fn a_dogged_enemy_that_dies_before_its_turn_is_not_said_never_to_fire() {
    let drill = war("gun", "lancer 4 2 > 4 5, dogged_fighter 4 4 > 0 4, colony 0 4", "");
    let battle = drill.0.view().battle().unwrap();
    let outlook = battle.outlook(&battle.state.board, None);
    let line = crate::words::battle::attack_line(battle, &outlook.acted, &outlook.attacks[1]);
    assert_eq!((line.result.as_str(), outlook.forecast.ward_damage), ("fires as it dies", 1));
}

#[test]
fn shields_are_at_stake_only_on_a_ship_that_has_them() {
    let named = |lines| {
        let drill = war("gun", "fighter 2 3 > 2 0, fighter 5 0 > 2 0, fighter 0 0 > 2 0", lines);
        let mut threats = drill.0.view().battle().unwrap().threats();
        threats.any(|threat| threat.gear == Some(Gear::Shields))
    };
    assert_eq!([named("shields = 1"), named("shields = 0")], [true, false]);
}

#[test]
fn mending_raises_a_barrier_only_with_its_perk() {
    for perk in [0, 1] {
        let lines = format!("perks.mend_barrier = {perk}");
        let mut drill = war("gun", "fighter 2 3 > 2 0, bastion 5 5", &lines);
        let board = &drill.give("end; mend").0.view().battle().unwrap().state.board;
        assert_eq!(board.at(board.ship).unwrap().has_barrier, perk == 1);
    }
}

#[test]
fn those_to_be_routed_are_the_enemies_here_and_those_to_come() {
    let drill = war("gun", "fighter 2 3, fighter 0 5, fighter 5 5 later", "");
    assert_eq!(drill.0.view().battle().unwrap().left_to_rout(), 3);
}
