//! Darkness, guards, the suit and the stunner, and the wrecks that ship with the game.

use proptest::prelude::*;

use super::*;

fn aboard(rows: &str, more: &str) -> Walk {
    start(&drawn(rows, more))
}

fn suit(walk: &Walk) -> u16 {
    walk.gear().unwrap().suit
}

fn wrecks() -> Vec<Walk> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/text/derelicts");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let open = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        assert_eq!(warnings(&text), "");
        assert_eq!(site(&site(&text).to_string()), site(&text));
        start(&text)
    };
    paths.iter().map(open).collect()
}

#[test]
fn the_lamp_and_the_line_of_sight_decide_what_is_seen() {
    let mut walk = aboard("=========\n=@---H-c=\n=========", "lamp,2");
    assert_eq!(picture(&walk), "=====\n=@--\n=====");
    play(&mut walk, "rrr");
    assert_eq!(picture(&walk), "======\n=---@H\n======");
    play(&mut walk, "r");
    assert_eq!(picture(&walk), "=========\n=----@-c=\n=========");
    walk.undo();
    assert_eq!(picture(&walk), "======\n=---@H\n======");
}

#[test]
fn a_loose_panel_passes_for_a_wall_until_the_player_is_beside_it() {
    let mut walk = aboard("======\n=@-Zc=\n======", "lamp,5");
    assert_eq!(picture(&walk), "====\n=@-=\n====");
    assert_eq!(play(&mut walk, "r").incidents, [Incident::PanelNoticed]);
    assert_eq!(picture(&walk), "====\n=-@Z\n====");
    play(&mut walk, "rr");
    assert_eq!(walk.haul(Loot::Credits), 1);
}

#[test]
fn a_warden_turns_right_and_strikes_what_is_in_its_way() {
    let mut walk = aboard("A-\n--\n=@", "");
    play(&mut walk, "ww");
    assert_eq!((picture(&walk).as_str(), walk.threats()), ("--\n-A\n=@", vec![Tile::new(1, 2)]));
    play(&mut walk, "w");
    assert_eq!(suit(&walk), 3);
    let mut barging = aboard("A@-", "");
    play(&mut barging, "l");
    assert_eq!((picture(&barging).as_str(), suit(&barging)), ("@-A", 3));
}

#[test]
fn a_hound_wakes_chases_tires_and_is_stopped_by_a_hatch() {
    let mut walk = aboard("C----@H-", "");
    assert_eq!(play(&mut walk, "w").incidents, [Incident::HoundWoke]);
    play(&mut walk, "wwww");
    assert_eq!(picture(&walk), "---C-@H-");
    play(&mut walk, "ww");
    assert_eq!(suit(&walk), 4);
    play(&mut walk, "rrwwwwww");
    assert_eq!((picture(&walk).as_str(), suit(&walk)), ("-----CH@", 4));
}

#[test]
fn a_turret_aims_before_it_fires_and_a_block_is_cover() {
    let mut crossing = aboard("@==\n--Y\n-==", "");
    assert_eq!(play(&mut crossing, "d").incidents, [Incident::TurretAimed]);
    let mut lingering = crossing.clone();
    play(&mut crossing, "d");
    play(&mut lingering, "r");
    assert_eq!((suit(&crossing), suit(&lingering)), (5, 3));
    let mut covered = aboard("@$--Y", "");
    play(&mut covered, "rrww");
    assert_eq!(suit(&covered), 5);
}

#[test]
fn the_stunner_needs_a_cell_and_a_guard_and_lasts_ten_moves() {
    assert_eq!(aboard("@-----C", "").check(Act::Stun), Err(Blocked::NothingToStun));
    assert_eq!(aboard("@C", "cells,0").check(Act::Stun), Err(Blocked::NoCells));
    let mut walk = aboard("@A", "cells,1");
    play(&mut walk, "srwwwwwwwww");
    assert_eq!((picture(&walk).as_str(), walk.gear()), ("A@", Some(Gear { suit: 5, cells: 0 })));
    play(&mut walk, "w");
    assert_eq!(suit(&walk), 3);
}

#[test]
fn a_breach_restarts_the_site_and_undo_brings_it_back() {
    let mut walk = aboard("@m?Y", "suit,1\nrecording,Hello.");
    assert_eq!(play(&mut walk, "rr").heard, ["Hello."]);
    assert_eq!(play(&mut walk, "ww").caught, Some(Mishap::Breach));
    walk.undo();
    assert_eq!((walk.moves(), suit(&walk)), (3, 1));
}

#[test]
fn bad_gear_is_named_and_a_title_is_not_taken_for_it() {
    assert!(refusal(&drawn("@>", "lamp,50")).contains("lamp is 50, but takes 2 to 9"));
    assert!(warnings(&drawn("@?>", "")).contains("each recorder needs"));
    assert_eq!(site(&format!("Lamp 2\n{}", drawn("@>", ""))).title, "Lamp 2");
}

#[test]
fn advice_does_not_depend_on_what_is_unseen() {
    let advice = |rows| explore(&aboard(rows, "lamp,2"));
    assert_eq!(advice(">----@-----"), advice("-----@----C>"));
    assert_eq!(advice("----@->"), Some((Direction::Right.into(), Purpose::Exit)));
}

#[test]
fn following_hints_finishes_every_wreck() {
    assert!(wrecks().len() >= 6);
    for mut walk in wrecks() {
        let title = walk.site().title.clone();
        while !walk.is_finished() {
            let lost = || panic!("no advice in {title}:\n{}", picture(&walk));
            let (act, _) = explore(&walk).unwrap_or_else(lost);
            let before = picture(&walk);
            assert_eq!(walk.step(act).unwrap().caught, None, "{title}:\n{before}");
        }
        assert!(walk.site().is_dark() && walk.site().count(Piece::Panel) > 0, "{title}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_takes_back_every_move_aboard(wreck in 0..6_usize, whims in prop::collection::vec(0..24_usize, 70)) {
        let mut walk = wrecks().swap_remove(wreck);
        let mut before = Vec::new();
        for whim in whims {
            let act = Act::ALL.get(whim).copied().or_else(|| Some(explore(&walk)?.0));
            let state = (walk.player(), walk.progress().clone());
            if act.is_some_and(|act| walk.step(act).is_ok()) {
                before.push(state);
            }
        }
        for state in before.into_iter().rev() {
            walk.undo();
            prop_assert_eq!((walk.player(), walk.progress().clone()), state);
        }
    }
}

#[test]
fn a_route_gives_away_neither_an_unseen_guard_nor_a_loose_panel() {
    let route = |rows: &str, steps: &str| {
        let mut walk = aboard(rows, "lamp,2\nsuit,1");
        play(&mut walk, steps);
        walk.route_to(Tile { column: 1, row: 1 }).map(|acts| acts.len())
    };
    // The warden comes round the corner only after the captain has gone by.
    let hall = "==========\n=@-------=\n=-========\n=-========\n=-========\n=-========\n=A========\n==========";
    assert_eq!(route(hall, "rrrr"), Some(4));
    let bend = "=======\n=@-Z--=\n=-===-=\n=-----=\n=======";
    assert_eq!(route(bend, "ddrrrruu"), Some(8));
}
