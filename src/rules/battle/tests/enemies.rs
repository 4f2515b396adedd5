use super::drill;

#[test]
fn a_tug_holds_until_its_tether_is_off() {
    drill("repulsor", "tug 2 3 > 2 0", "").refuses("t 1 0", "held").give("f 2 3; t 1 0");
}

#[test]
fn a_warden_stops_weapons_and_not_collisions() {
    let mut drill = drill("gun repulsor", "lancer 2 2, star 2 3, warden 4 4", "");
    drill.give("f 2 2").has(2, 2, "lancer 3").give("use repulsor 2 2").has(2, 2, "lancer 1");
}

#[test]
fn armour_and_spite_answer_weapons() {
    drill("gun", "enforcer 2 3", "").give("f 2 3").has(2, 3, "enforcer 1");
    drill("gun", "assessor 2 3", "").give("f 2 3").has(2, 0, "ship 5");
}

#[test]
fn some_deaths_have_a_sequel() {
    drill("gun", "splitter 2 3, star 1 3", "")
        .give("f 2 3")
        .has(3, 3, "drone 1")
        .has(1, 3, "star 0");
    drill("cannon", "fireship 2 3, lancer 3 4, fuel_tank 1 3, battleship 0 3", "")
        .give("f 2 3")
        .has(3, 4, "lancer 1")
        .has(0, 3, "battleship 2");
}

#[test]
fn a_launch_or_a_mine_needs_a_free_sector() {
    let drones = |orders: &str| {
        let mut drill = drill("gun", "carrier 2 3 > 2 2", "");
        drill.give(orders).0.view().last_battle().unwrap().enemies_left() - 1
    };
    assert_eq!((drones("end"), drones("t 2 2; end")), (1, 0));
    drill("gun", "minelayer 3 3 > 4 1, colony 5 1", "")
        .give("end")
        .has(4, 1, "tithe_mine 1")
        .give("end")
        .has(5, 1, "colony 1");
}

#[test]
fn a_rammer_that_misses_cannot_brake() {
    let mut drill = drill("gun", "rammer 2 4 > 2 2, sun 2 0", "ship = [2, 2]");
    assert_eq!(drill.give("t 1 2; end").toll().terrain_kills, 1);
}

#[test]
fn a_tender_mends_the_worst_hurt_between_rounds() {
    let mut drill = drill("cannon", "bastion 2 5, tender 5 5", "");
    drill.give("f 2 5; end");
    let board = &drill.0.view().battle().unwrap().state.board;
    assert_eq!(board.find(2).and_then(|at| board.at(at)).map(|bastion| bastion.hull), Some(3));
}
