//! What the dealer lays out, and what enemies choose to do.

use super::{content, drill};
use crate::content::battle::{Extra, Goal, Role};
use crate::model::{Coord, Coords, Difficulty};
use crate::rules::Game;

#[test]
fn each_goal_is_dealt_with_its_subject_exits_and_extra_in_their_places() {
    for goal in Goal::ALL {
        let text = format!(
            "include = 'battle'\ngoal.slay.subject = 'bastion'\nunit.bastion.steps = 0\nunit.courier.steps = 0\n\
            battle = {{ threat = 6, goals = ['{}'] }}",
            goal.id()
        );
        let content = content(&text, Difficulty::Normal);
        for seed in 0..12 {
            let game = Game::new(content.clone(), seed);
            let battle = game.view().battle().unwrap().state;
            let subject =
                battle.board.units().find(|(_, unit)| unit.is_subject).map(|(at, _)| at.y());
            let exits: Vec<u8> = battle.exits.map(Coord::y).collect();
            assert!(battle.exits.clone().all(|at| at.x().abs_diff(battle.board.ship.x()) <= 2));
            let ship = battle.board.ship.y();
            let is_in_place = match goal {
                Goal::Clear | Goal::HoldOut => matches!((subject, ship), (None, 1 | 2)),
                Goal::Protect => matches!(subject, Some(1 | 2)),
                Goal::BreakThrough => ship == 0 && exits == [5, 5],
                Goal::StopRunner => subject == Some(5) && exits == [0, 0],
                Goal::Slay => subject == Some(4),
            };
            assert!(is_in_place, "{goal:?}, seed {seed}: {subject:?}, {ship}, {exits:?}");
            assert_eq!(battle.extra.is_none(), goal == Goal::Slay);
            assert!(battle.extra != Some(Extra::Swift) || goal == Goal::Clear);
            assert!(battle.extra != Some(Extra::WardsWhole) || battle.wards > 0);
        }
    }
}

/// What the first enemy marks when it is left to choose.
fn marked(pieces: &str) -> Coords {
    let drill = drill("gun", pieces, "");
    drill.0.view().battle().unwrap().threats().next().map_or(Coords::NONE, |threat| threat.strikes)
}

#[test]
fn an_enemy_prefers_a_ward_to_the_ship_and_spares_its_friends() {
    let at = |x, y| Coord::new(x, y).unwrap();
    assert!(marked("fighter 2 3").has(at(2, 0)));
    assert!(marked("fighter 2 3, colony 5 3").has(at(5, 3)));
    assert!(marked("lancer 2 3, tender 2 2").is_empty());
}

#[test]
fn a_carrier_launches_toward_its_prey() {
    let launch = marked("carrier 2 5").first().unwrap();
    assert_eq!(launch.y(), 3);
}

#[test]
fn a_warden_moves_to_cover_its_friends() {
    let lines = "[unit.bastion]\nsteps = 0\n[tactics]\ndaring = 0";
    let mut drill = drill("gun", "bastion 0 1, bastion 0 2, warden 4 2", lines);
    let battle = drill.give("end").0.view().battle().unwrap();
    let enemies = battle.sectors_of(&battle.state.board, Role::Enemy);
    assert_eq!(enemies.filter(|&at| battle.is_guarded(&battle.state.board, at)).count(), 2);
}

#[test]
fn a_second_enemy_takes_another_target_than_the_first() {
    let lines = "[unit.fighter]\nsteps = 0";
    let drill = drill("gun", "fighter 3 2, fighter 5 0, colony 5 2", lines);
    let threats = drill.0.view().battle().unwrap().threats();
    let at_ship = threats.map(|threat| threat.strikes.has(Coord::new(2, 0).unwrap()));
    assert_eq!(Vec::from_iter(at_ship), [false, true]);
}

#[test]
fn an_enemy_that_can_only_push_still_takes_aim() {
    let lines = "[unit.bully]\nhull = 1\nweapons = ['shove']\n[weapon.shove]\nhit.push = 1";
    let drill = drill("gun", "bully 2 3, fighter 5 5", lines);
    let mut threats = drill.0.view().battle().unwrap().threats();
    assert!(threats.any(|threat| threat.strikes.has(Coord::new(2, 0).unwrap())));
}

#[test]
fn an_enemy_that_can_do_no_harm_need_not_be_destroyed() {
    let text = "include = 'battle'\ntheatre.lanes.enemies = ['fighter', 'tug']\n\
        battle = { threat = 8, goals = ['clear'], theatres = ['lanes'] }";
    let content = content(text, Difficulty::Normal);
    let mut tugs = 0;
    for seed in 0..8 {
        let game = Game::new(content.clone(), seed);
        let battle = game.view().battle().unwrap();
        let count = |id: &str| {
            battle.state.board.units().filter(|(_, it)| battle.tables[it.kind].id == id).count()
        };
        let to_come = battle.state.arrivals.len() as i32 + battle.state.reserves();
        assert_eq!(battle.left_to_rout(), count("fighter") as i32 + to_come - battle.rout());
        tugs += count("tug");
    }
    assert!(tugs > 0);
}
