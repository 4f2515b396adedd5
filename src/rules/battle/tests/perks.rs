use super::{Drill, drill};

/// The same orders, which must come to something else without the perk.
#[track_caller]
fn with(perk: &str, weapons: &str, pieces: &str, orders: &str) -> Drill {
    let mut plain = drill(weapons, pieces, "shields = 3");
    let is_played =
        orders.split(';').all(|typed| plain.0.give(&super::order(typed), &mut Vec::new()).is_ok());
    let mut changed = drill(weapons, pieces, &format!("shields = 3\nperks = {{ {perk} }}"));
    changed.give(orders);
    assert!(!is_played || plain.0.digest() != changed.0.digest(), "{perk} changes nothing");
    changed
}

#[test]
fn perks_of_the_manoeuvre() {
    with("steps = 1", "gun", "bastion 5 5", "t 2 3");
    with("diagonal = 1", "gun", "bastion 5 5", "t 4 2");
    with("phase = 1", "gun", "bastion 2 1", "t 2 2");
    with("slippery = 1", "gun", "tug 2 2 > 2 0", "t 1 0");
    with("wake_mine = 1", "gun", "bastion 5 5", "t 1 0").has(2, 0, "mine 1");
    with("wake_nebula = 1", "gun", "bastion 5 5", "t 1 0");
    with("second_wind = 1", "gun", "fighter 1 3, bastion 5 5", "t 1 0; f 1 3; t 0 0");
}

#[test]
fn perks_of_the_shots() {
    let three = "f 2 3; use 2 2 3; use 3 2 3";
    with("opening_shot = 1", "gun spoofer lance", "bastion 2 3", three);
    with("anchor = 1", "gun spoofer lance", "bastion 2 3", three).refuses("t 1 0", "manoeuvre");
    with(
        "encore = 1",
        "tractor gun lance",
        "star 2 2, fighter 2 3, bastion 5 0",
        "f 2 3; use 2 5 0; use 3 5 0",
    );
    with("opening_shot = 1", "gun spoofer", "bastion 2 3", "f 2 3").refuses("f 2 3", "has fired");
    with("opening_shot = 1", "gun spoofer", "bastion 2 3", "f 2 3; use 2 2 3; f 2 3")
        .has(2, 3, "wreck 1");
    with("double_tap = 1", "gun", "bastion 2 3", "f 2 3; f 2 3").has(2, 3, "wreck 1");
    with("discount = 1", "lance", "bastion 2 3", "f 2 3");
    with("point_blank = 1", "gun", "bastion 2 1", "f 2 1").has(2, 1, "bastion 1");
    with("long_shot = 1", "gun", "bastion 2 3", "f 2 3").has(2, 3, "bastion 1");
    with("piercing = 1", "gun", "enforcer 2 3, warden 3 3", "f 2 3").has(2, 3, "wreck 1");
    with("knockback = 1", "gun", "lancer 2 3", "f 2 3").has(2, 4, "lancer 1");
    with("long_push = 1", "repulsor", "lancer 2 3", "f 2 3").has(2, 5, "lancer 2");
}

#[test]
fn perks_of_collisions_and_kills() {
    with("impact = 1", "tractor", "star 2 2, battleship 2 3", "f 2 3").has(2, 3, "battleship 1");
    with("chain = 1", "repulsor", "battleship 2 2, lancer 2 3", "f 2 2").has(2, 4, "lancer 1");
    with("dizzy = 1", "tractor", "star 2 2, lancer 2 3 > 0 3, colony 0 3", "f 2 3; end")
        .has(0, 3, "colony 3");
    with("hard_edges = 2", "repulsor", "battleship 2 5", "f 2 5").has(2, 5, "battleship 1");
    assert_eq!(
        with("turncoat = 2", "gun", "fighter 5 3 > 5 5, lancer 5 5", "end").toll().friendly_kills,
        1
    );
    with("shrapnel = 2", "gun", "fighter 2 3, lancer 1 3", "f 2 3").has(1, 3, "lancer 1");
    with("volatile_wrecks = 1", "gun", "wreck 2 3, lancer 1 3", "f 2 3").has(1, 3, "lancer 2");
    with("wreck_mines = 1", "gun", "fighter 2 3", "f 2 3").has(2, 3, "mine 1");
    with("devices = 1", "gun", "mine 2 3, battleship 1 3", "f 2 3").has(1, 3, "battleship 1");
    assert_eq!(
        with("scavenge = 1", "gun", "fighter 2 3", "f 2 3")
            .0
            .view()
            .last_battle()
            .unwrap()
            .state
            .board
            .energy,
        20
    );
    assert_eq!(
        with("ambush = 2", "gun", "bastion 5 5, fighter 0 5 later", "end").toll().terrain_kills,
        1
    );
}

#[test]
fn perks_of_defence() {
    with("bumper = 1", "tractor", "lancer 2 1", "f 2 1").has(2, 0, "ship 6");
    with("safe_fire = 1", "lance", "colony 2 1, lancer 2 2", "f 2 2").has(2, 1, "colony 3");
    assert_eq!(with("thorns = 2", "gun", "fighter 2 3 > 2 0", "end").toll().kills(), 1);
    with("shield_rate = 1", "gun", "lancer 2 3 > 2 0", "end").has(2, 0, "ship 6");
    with("ship_barrier = 1", "gun", "lancer 2 3 > 2 0", "end").has(2, 0, "ship 6");
    with("ward_barrier = 1", "gun", "lancer 0 3 > 0 0, colony 0 0", "end").has(0, 0, "colony 3");
    with("ward_hull = 1", "gun", "lancer 0 3 > 0 0, colony 0 0", "end").has(0, 0, "colony 2");
}
