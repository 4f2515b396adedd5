use super::drill;

#[test]
fn direct_fire_stops_at_the_first_thing_and_the_dead_leave_cover() {
    drill("gun lance", "fighter 2 2, battleship 2 4", "")
        .refuses("f 2 4", "fighter at 2,2 is in the way")
        .refuses("f 0 1", "only along")
        .give("f 2 2")
        .has(2, 2, "wreck 1")
        .give("use lance 2 4")
        .has(2, 2, "")
        .has(2, 4, "battleship 2");
}

#[test]
fn a_collision_hurts_both_and_the_edge_neither() {
    drill("repulsor", "battleship 2 2, lancer 2 3", "")
        .give("f 2 2")
        .has(2, 2, "battleship 1")
        .has(2, 3, "lancer 1");
    drill("repulsor", "battleship 2 5", "").give("f 2 5").has(2, 5, "battleship 3");
}

#[test]
fn a_sun_burns_and_a_wormhole_leaves_nothing() {
    drill("repulsor", "battleship 2 2, sun 2 3", "").give("f 2 2").has(2, 2, "wreck 1");
    let mut drill = drill("repulsor", "battleship 2 2, wormhole 2 3", "");
    assert_eq!(drill.give("f 2 2").has(2, 2, "").toll().terrain_kills, 1);
}

#[test]
fn a_tractor_reaches_over_cover_and_pulls_into_it() {
    drill("tractor", "star 2 2, fighter 2 3", "").give("f 2 3").has(2, 3, "wreck 1");
    drill("tractor", "lancer 2 1", "").give("f 2 1").has(2, 1, "lancer 1").has(2, 0, "ship 4");
    drill("tractor", "bastion 2 3", "").refuses("f 2 3", "would do nothing");
}

#[test]
fn splash_goes_outward_and_a_well_inward() {
    drill("mortar", "lancer 1 3, fighter 3 3", "").give("f 2 3").has(0, 3, "lancer 3").has(
        4,
        3,
        "fighter 2",
    );
    drill("well", "lancer 1 3, battleship 3 3", "").give("f 2 3").has(2, 3, "lancer 1").has(
        3,
        3,
        "battleship 2",
    );
}

#[test]
fn some_weapons_move_the_ship() {
    drill("ram", "battleship 2 4", "").give("f 2 4").has(2, 3, "ship 6").has(2, 5, "battleship 2");
    drill("transposer", "lancer 4 1", "").give("f 4 1").has(4, 1, "ship 6").has(2, 0, "lancer 3");
    drill("cannon", "battleship 2 4", "ship = [2, 1]").give("f 2 4").has(2, 0, "ship 6").has(
        2,
        4,
        "battleship 1",
    );
    drill("blink", "lancer 3 3", "").give("f 2 3").has(2, 3, "ship 6").has(4, 3, "lancer 3");
}

#[test]
fn an_arc_runs_through_all_that_touches_but_not_back() {
    drill("arc", "lancer 2 1, lancer 2 2, colony 3 2, lancer 4 3", "")
        .give("f 2 1")
        .has(2, 2, "lancer 1")
        .has(3, 2, "colony 1")
        .has(4, 3, "lancer 3")
        .has(2, 0, "ship 6");
}

#[test]
fn a_nuke_spares_nobody_and_costs_more_each_time() {
    let mut drill =
        drill("nuke", "battleship 2 3, colony 1 2, colony 5 0, bastion 5 5", "energy = 8");
    drill.give("f 2 3").has(1, 2, "wreck 1").has(2, 3, "battleship 1").give("end");
    drill.refuses("f 2 3", "takes 5 energy and we have 4");
}

#[test]
fn four_ways_to_spoil_an_aim_without_a_kill() {
    for weapon in ["stasis", "spoofer", "veil", "aegis"] {
        let mut drill = drill(weapon, "lancer 2 3 > 0 3, colony 0 3", "");
        drill.give(if weapon == "aegis" { "f 0 3; end" } else { "f 2 3; end" });
        assert_eq!(drill.toll().ward_damage, 0, "{weapon}");
    }
    assert_eq!(drill("gun", "lancer 2 3 > 0 3, colony 0 3", "").give("end").toll().ward_damage, 2);
}

#[test]
fn a_mine_goes_off_before_the_enemy_beside_it_fires() {
    let mut drill = drill("mine_rack", "fighter 2 3 > 0 3, colony 0 3", "");
    let toll = drill.give("f 2 2; end").toll();
    assert_eq!((toll.terrain_kills, toll.ward_damage), (1, 0));
}
