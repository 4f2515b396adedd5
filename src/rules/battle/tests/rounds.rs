use super::drill;
use crate::model::Verdict;

#[test]
fn a_round_has_one_manoeuvre_and_two_shots_from_different_weapons() {
    drill("gun repulsor lance", "battleship 2 4, bastion 0 4, star 2 1", "")
        .refuses("t 2 2", "within 2 steps")
        .give("t 0 0; f 0 4")
        .refuses("t 1 0", "this round's manoeuvre")
        .refuses("f 0 4", "has fired")
        .give("use 2 0 4")
        .refuses("use lance 0 4", "shots are fired")
        .give("undo; undo; undo")
        .refuses("undo", "Nothing")
        .refuses("use torpedo 0 4", "Aboard: gun, repulsor, lance");
}

#[test]
fn a_mark_moves_with_its_enemy_and_hits_whatever_is_there() {
    let mut drill = drill("repulsor", "battleship 2 2 > 4 2, colony 4 2, fighter 4 3", "");
    let toll = drill.give("f 2 2; end").toll();
    assert_eq!((toll.friendly_kills, toll.ward_damage), (1, 1));
}

#[test]
fn what_dies_before_its_turn_never_fires() {
    let pieces = ["lancer 0 3 > 4 3", "fighter 4 3 > 4 0"];
    let harm = |pieces: [&str; 2]| {
        drill("gun", &format!("{}, colony 4 0", pieces.join(",")), "")
            .give("end")
            .toll()
            .ward_damage
    };
    assert_eq!((harm(pieces), harm([pieces[1], pieces[0]])), (0, 1));
}

#[test]
fn shields_stop_one_a_round_and_run_down() {
    let mut drill = drill("gun", "lancer 2 4 > 2 0", "shields = 2");
    let ship = drill.give("end").0.view().last_battle().unwrap().state.kit_now();
    assert_eq!((ship.hull, ship.shields), (5, 1));
}

#[test]
fn a_reinforcement_is_announced_and_can_be_kept_out() {
    let pieces = "bastion 5 5, fighter 0 0 later";
    assert_eq!(
        drill("gun", pieces, "").give("end").0.view().last_battle().unwrap().enemies_left(),
        2
    );
    let mut blocked = drill("gun", pieces, "");
    assert_eq!(
        blocked
            .give("t 0 0; end")
            .has(0, 0, "ship 5")
            .0
            .view()
            .last_battle()
            .unwrap()
            .enemies_left(),
        1
    );
}

#[test]
fn each_goal_is_won_and_lost_in_its_own_way() {
    let end = |pieces: &str, lines: &str, orders: &str| {
        drill("gun", pieces, lines).give(orders).verdict()
    };
    assert_eq!(end("fighter 2 3", "rounds = 1", "f 2 3; end"), Some(Verdict::Won));
    assert_eq!(end("fighter 2 3", "rounds = 1", "end"), Some(Verdict::OutOfRounds));
    assert_eq!(end("fighter 2 3", "goal = 'hold_out'\nrounds = 1", "end"), Some(Verdict::Won));
    assert_eq!(end("lancer 2 3 > 2 0", "hull = 2", "end"), Some(Verdict::ShipLost));
    let protect = "lancer 0 3 > 0 0, freighter 0 0 subject, colony 5 5";
    assert_eq!(end(protect, "goal = 'protect'", "end"), Some(Verdict::WardsLost));
    assert_eq!(
        end("bastion 5 5, exit 0 0", "goal = 'break_through'", "t 0 0; end"),
        Some(Verdict::Won)
    );
    let runner = "courier 0 3 subject, exit 0 5";
    assert_eq!(end(runner, "goal = 'stop_runner'", "end"), None);
    assert_eq!(end(runner, "goal = 'stop_runner'", "end; end"), Some(Verdict::RunnerEscaped));
    assert_eq!(
        end("fighter 2 3 subject, lancer 5 0 > 2 0", "goal = 'slay'\nhull = 1", "f 2 3; end"),
        Some(Verdict::Won)
    );
}

#[test]
fn a_wrecked_ship_can_still_be_undone_and_a_set_battle_begun_again() {
    let mut drill = drill("tractor gun", "battleship 2 1", "hull = 2");
    drill.give("f 2 1").refuses("use gun 2 1", "wrecked").give("undo; use gun 2 1; end; restart");
    drill.has(2, 1, "battleship 4").refuses("leave", "no jumping out");
}

#[test]
fn a_runner_that_never_reaches_an_exit_has_been_stopped() {
    let lines = "goal = 'stop_runner'\nrounds = 2";
    let mut walled_in = drill("gun", "courier 0 5 subject, star 0 4, star 1 5, exit 5 0", lines);
    assert_eq!(walled_in.give("end; end").verdict(), Some(Verdict::Won));
}
