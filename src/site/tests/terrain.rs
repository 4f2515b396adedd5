use super::*;

/// The map after some moves, and what came of the last. Undo must lead all the way back.
fn after(rows: &str, more: &str, moves: &str) -> (String, Step) {
    let fresh = start(&drawn(rows, more));
    let mut walk = fresh.clone();
    let step = play(&mut walk, moves);
    let shown = picture(&walk);
    while walk.can_undo() {
        walk.undo();
    }
    assert_eq!(walk, fresh);
    (shown, step)
}

#[test]
fn blocks_and_the_player_go_as_far_as_the_ground_takes_them() {
    for (rows, moves, expected) in [
        ("@i--.#", "r", "-@--j#"),
        ("@i--$-", "r", "-@-i$-"),
        ("@///--", "r", "-///@-"),
        ("@//$--", "r", "-/@$--"),
        ("@//$--", "rr", "-//@$-"),
        ("@$//--", "r", "-@//$-"),
        ("@EES\n-WW-", "r", "-EES\n-WW@"),
        ("@$ES\n---.", "r", "-@ES\n---*"),
        ("@ES\n-NW", "r", "-@S\n-NW"),
        ("@~~-", "rr", "-~@-"),
        ("@$~-", "r", "-@,-"),
        ("@$&-", "rrr", "--,@"),
        ("@Tx-", "rrr", "--,@"),
        ("@T//x", "r", "-@//,"),
        ("D@$o-", "r", "d-@$-"),
        ("D@$o-", "rr", "D--@$"),
    ] {
        assert_eq!(after(rows, "", moves).0, expected, "{rows} {moves}");
    }
}

#[test]
fn terrain_that_blocks_says_why() {
    for (rows, why) in [
        ("@&", Blocked::Lava),
        ("@x", Blocked::Cracked),
        ("@$x", Blocked::StoneStuck),
        ("@Do", Blocked::GateShut),
        ("@$Do", Blocked::GateShut),
        ("@$M", Blocked::StoneStuck),
    ] {
        assert_eq!(start(&drawn(rows, "")).check(Direction::Right), Err(why), "{rows}");
    }
    let swimmer = start(&drawn("@$-", "water,0,0"));
    assert_eq!(swimmer.check(Direction::Right), Err(Blocked::NoFooting));
}

#[test]
fn a_slide_picks_up_all_that_it_passes() {
    let (_, step) = after("@//-", "energy,1,0\ncredits,2,0", "r");
    assert_eq!(step.found, [Loot::Energy, Loot::Credits]);
}

#[test]
fn floods_rise_by_steps_by_tide_and_by_switch() {
    assert_eq!(after("&:::@", "rise,2", "wwww").0, "&&&:@");
    assert_eq!(after("~::@", "tide,1", "ww").0, "~~~@");
    assert_eq!(after("~::@", "tide,1", "www").0, "~~:@");
    assert_eq!(after("~::@$o-", "rise,switch", "r").0, "~~~-@$-");
    assert_eq!(after("~::@$o-", "rise,switch", "rr").0, "~::--@$");
    let walk = start(&drawn("&::@", "rise,1"));
    assert_eq!([1, 2].map(|x| walk.rising_at(Tile::new(x, 0))), [Some(Liquid::Lava), None]);
}

#[test]
fn mishaps_restart_the_site() {
    for (rows, more, moves, mishap) in [
        ("&:@", "rise,2", "lw", Mishap::Lava),
        ("@/&", "", "r", Mishap::Lava),
        ("@~~~-", "breath,2", "rrr", Mishap::OutOfBreath),
        ("@-!", "patrol,0,0", "ww", Mishap::Sentry),
        ("@K", "", "r", Mishap::Walker(Gait::Skeleton)),
        ("@-U", "", "ww", Mishap::Walker(Gait::Rogue)),
        ("@--M", "", "rww", Mishap::Walker(Gait::Mage)),
    ] {
        let caught = (1..=moves.len()).find_map(|count| {
            let (shown, step) = after(rows, more, &moves[..count]);
            Some((shown, step.caught?))
        });
        assert_eq!(caught, Some((rows.into(), mishap)));
    }
    assert_eq!(after("@~~-~~-", "breath,2", "rrrrrr").0, "-~~-~~@");
}

#[test]
fn walkers_keep_to_their_gaits() {
    assert_eq!(after("-@\nK\n-", "", "w").0, "K@\n-\n-");
    assert_eq!(after("-@\nK\n-", "", "wwww").0, "-@\n-\nK");
    assert_eq!(after("-$U-#@", "", "w").0, "$U--#@");
    assert_eq!(after("-$U-#@", "", "www").0, "$-U-#@");
    assert_eq!(after("M---\n---@", "", "ww").0, "--M-\n---@");
    assert_eq!(after("M#--\n---@", "", "w").0, "M#--\n---@");
}

#[test]
fn a_door_is_a_gate_only_in_a_file_with_a_switch() {
    assert_eq!(picture(&start("3,1\nplayer,0,0\ndoor,1,0\nswitch,2,0")), "@Do");
    assert_eq!(picture(&start("3,1\nplayer,0,0\ndoor,1,0\nkey,2,0")), "@Rr");
    assert_eq!(picture(&start("3,1\nplayer,0,0\ntnt,1,0\ncracked,2,0")), "@Tx");
}

#[test]
fn the_name_of_a_terrain_is_still_a_title() {
    assert_eq!(site("2,1\nLava 2\nplayer,0,0\nexit,1,0").title, "Lava 2");
}

#[test]
fn the_solver_waits_and_uses_currents() {
    let right = Act::Step(Direction::Right);
    for (rows, more, path) in [
        ("#&#\n@:>", "tide,1", None),
        ("#&##\n@:->", "tide,2", Some(vec![right; 3])),
        ("@$S\n##.", "", Some(vec![right])),
        ("#-#\n#-#\n@K>", "", Some(vec![Act::Wait, right, right])),
    ] {
        let found = solve(&start(&drawn(rows, more)), 1000);
        assert_eq!(found, path.map_or(Search::Hopeless, Search::Path), "{rows}");
    }
}
