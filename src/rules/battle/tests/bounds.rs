//! Where each rule stops applying, and what the board says of a round before it is ended.

use super::{Drill, drill, drill_of};
use crate::content::battle::Extra;
use crate::model::{Coord, Verdict};
use crate::rules::battle::BattleView;

impl Drill {
    fn battle(&self) -> BattleView<'_> {
        self.0.view().last_battle().unwrap()
    }
}

#[test]
fn a_perk_that_adds_damage_adds_none_outside_its_condition() {
    for (perk, pieces, orders, hull) in [
        ("point_blank", "bastion 2 2", "f 2 2", "bastion 2"),
        ("long_shot", "bastion 2 2", "f 2 2", "bastion 2"),
        ("finisher", "bastion 2 2", "f 2 2", "bastion 2"),
        ("fury", "bastion 2 2", "f 2 2", "bastion 2"),
        ("turncoat", "bastion 2 2", "f 2 2", "bastion 2"),
        ("steady_aim", "colony 2 2, bastion 5 5", "f 2 2", "colony 1"),
    ] {
        drill("gun", pieces, &format!("perks.{perk} = 1")).give(orders).has(2, 2, hull);
    }
}

#[test]
fn fury_adds_damage_while_some_gear_is_out() {
    let lines = "perks.fury = 1\n[unit.lancer]\nhull = 9\nsteps = 0";
    let mut drill = drill_of("war", "gun lance", "lancer 2 2 > 2 0", lines);
    let battle = drill.give("end").battle();
    let ready = battle.slots().find(|&slot| battle.check_firing(&battle.state.board, slot).is_ok());
    drill.give(&format!("use {} 2 2", ready.unwrap() + 1)).has(2, 2, "lancer 6");
}

#[test]
fn an_attack_keeps_its_letter_when_an_earlier_one_is_stopped_and_terrain_has_none() {
    let mut drill = drill("gun", "fighter 2 3 > 2 0, lancer 0 0 > 2 0, flare_star 4 4", "");
    let orders = |drill: &Drill| {
        let outlook = drill.battle().outlook(&drill.battle().state.board, None);
        outlook.attacks.iter().map(|attack| attack.order).collect::<Vec<_>>()
    };
    assert_eq!(orders(&drill), [None, Some(1), Some(2)]);
    assert_eq!(orders(drill.give("f 2 3")), [None, Some(2)]);
}

#[test]
fn a_ship_can_survive_only_while_some_deed_would_save_it() {
    let mut drill = drill("gun", "lancer 2 3 > 2 0", "hull = 2");
    let can_survive = |drill: &Drill| drill.battle().can_survive(&drill.battle().state.board);
    assert!(can_survive(&drill));
    assert!(!can_survive(drill.give("t 2 1")));
    assert!(can_survive(drill.give("undo; t 1 0")));
}

#[test]
fn each_extra_goal_is_met_and_missed() {
    let meets = |drill: &Drill, extra| drill.battle().meets(extra, &drill.battle().state.board);
    let mut harmed = drill("gun", "fighter 2 3 > 2 0, fighter 0 3 > 0 0, colony 0 0", "");
    for extra in [Extra::Unscathed, Extra::WardsWhole] {
        assert!(meets(&harmed, extra));
    }
    harmed.give("end");
    assert!(!meets(&harmed, Extra::Unscathed) && !meets(&harmed, Extra::WardsWhole));
    let mut slow = drill("gun", "tender 5 5", "");
    assert!(meets(slow.give("end; end"), Extra::Swift));
    assert!(!meets(slow.give("end"), Extra::Swift));
    assert!(meets(drill("tractor", "fighter 2 2, fighter 2 3", "").give("f 2 3"), Extra::Sly));
    assert!(!meets(drill("tractor", "star 2 2, fighter 2 3", "").give("f 2 3"), Extra::Sly));
}

#[test]
fn the_score_is_that_of_the_manual() {
    let points =
        |pieces, lines, orders| drill("tractor gun", pieces, lines).give(orders).battle().points();
    let two = "fighter 2 2, fighter 2 3, colony 5 0, colony 0 0";
    assert_eq!(points(two, "extra = 'sly'", "f 2 3; end"), 2 * 7 + 20 + 2 * 10 + 10 + 10);
    assert_eq!(points("fighter 2 2", "extra = 'sly'", "use gun 2 2; end"), 5 + 20 + 10);
    assert_eq!(points("fighter 2 2, bastion 5 5", "rounds = 1", "use gun 2 2; end"), 5);
}

#[test]
fn a_collision_spoils_an_enemys_aim_only_with_the_perk() {
    for (perk, attacks) in [(0, 1), (1, 0)] {
        let lines = format!("perks.dizzy = {perk}\n[unit.lancer]\nhull = 9");
        let mut drill = drill("repulsor", "lancer 2 2 > 0 2, star 2 3", &lines);
        assert_eq!(drill.give("f 2 2").battle().threats().count(), attacks);
    }
}

#[test]
fn the_hit_of_a_weapon_that_is_aimed_around_strikes_the_shooter() {
    let lines = "hull = 5\n[weapon.burst]\naim = 'around'\nhit.damage = 1\narea = 'ring'\nsplash.damage = 1";
    drill("burst", "bastion 2 1", lines).give("f 2 0").has(2, 0, "ship 4");
}

#[test]
fn harm_is_the_ships_and_the_wards_together() {
    let mut drill = drill("gun", "fighter 2 3 > 2 0, lancer 5 5 > 5 0, colony 5 2", "");
    assert_eq!(drill.give("end").toll().harm(), 1 + 2);
}

#[test]
fn a_ram_may_fly_to_the_end_of_an_empty_line_and_no_less_far() {
    let mut drill = drill("ram", "bastion 5 5", "");
    drill.refuses("f 2 3", "nothing").give("f 2 5").has(2, 5, "ship 6");
}

#[test]
fn a_shot_that_would_change_nothing_is_refused() {
    let lines = "[weapon.twist]\nhit.turn = true\n[unit.hulk]\nhull = 9";
    drill("twist", "hulk 2 2, bastion 5 5", lines).refuses("f 2 2", "nothing");
}

#[test]
fn only_a_puzzle_has_an_answer_and_only_a_clear_beginning_names_a_weapon() {
    let mut drill = drill("ram repulsor", "bastion 2 2", "");
    drill.refuses("answer", "puzzle").refuses("use r 2 2", "ram, repulsor").give("use re 2 2");
}

#[test]
fn a_mender_tends_the_most_damaged_and_gives_no_more_than_it_lacks() {
    let lines = "[unit.nurse]\nhull = 1\nmends = 5\n[unit.hulk]\nhull = 9";
    let mut drill = drill("gun", "hulk 2 3, nurse 5 5, fighter 0 5", lines);
    drill.give("f 2 3").has(2, 3, "hulk 7").give("end").has(2, 3, "hulk 9");
}

#[test]
fn a_hard_edge_hurts_only_enemies() {
    for (unit, after) in [("lancer", "lancer 2"), ("freighter", "freighter 2")] {
        let lines = "perks.hard_edges = 1\n[weapon.shove]\nhit.push = 1";
        drill("shove", &format!("{unit} 2 5, bastion 5 5"), lines).give("f 2 5").has(2, 5, after);
    }
}

#[test]
fn a_hold_stops_an_enemy_that_has_no_mark_and_passes_over_a_ward() {
    let lines = "[weapon.net]\nhit = { hold = true, damage = 1 }\n[unit.hulk]\nhull = 9";
    for (unit, is_held) in [("hulk", true), ("colony", false)] {
        let mut drill = drill("net", &format!("{unit} 2 2, bastion 5 5"), lines);
        let board = &drill.give("f 2 2").battle().state.board;
        assert_eq!(board.at(Coord::new(2, 2).unwrap()).unwrap().is_held, is_held);
    }
}

#[test]
fn killing_the_runner_wins_while_its_escort_lives() {
    let lines = "goal = 'stop_runner'\n[unit.courier]\nhull = 2";
    let mut drill = drill("gun", "courier 2 3 subject, bastion 5 5, exit 0 0", lines);
    assert_eq!(drill.give("f 2 3; end").verdict(), Some(Verdict::Won));
}

#[test]
fn safe_fire_spares_a_ward_the_collision_too() {
    for (perk, colony) in [(0, "colony 1"), (1, "colony 3")] {
        let lines = format!("perks.safe_fire = {perk}");
        drill("repulsor", "lancer 2 2, colony 2 3", &lines).give("f 2 2").has(2, 3, colony);
    }
}
