use std::collections::BTreeSet;

use super::*;

fn walk(rows: &str) -> Walk {
    start(&drawn(rows, ""))
}

#[test]
fn what_blocks_says_why_and_changes_nothing() {
    for (rows, why) in [
        ("@#", "A wall is in the way."),
        ("@%", "A wall is in the way."),
        ("@^", "A crystal is in the way."),
        ("@ -", "There is no floor that way."),
        ("@", "There is no floor that way."),
        ("@Rg", "The red door needs the red key."),
        ("@$I", "The stone has no room to move that way."),
        ("@$ .", "The stone has no room to move that way."),
        ("@$$.", "Only one stone can be pushed at a time."),
        ("@$B", "The closed blue door stops the stone."),
    ] {
        let mut blocked = walk(rows);
        assert_eq!(blocked.step(Direction::Right).unwrap_err().to_string(), why, "{rows}");
        assert_eq!(blocked, walk(rows));
    }
}

#[test]
fn covering_the_last_target_finishes_a_site_without_an_exit() {
    let mut walk = walk("$@\"$,.-");
    assert_eq!(play(&mut walk, "rr"), Step { pushed: true, ..Step::default() });
    assert!(!walk.is_finished());
    assert!(play(&mut walk, "r").placed);
    assert!(walk.is_finished());
    assert_eq!(walk.check(Direction::Right), Err(Blocked::Finished));
}

#[test]
fn an_exit_counts_only_once_the_targets_are_covered() {
    let mut walk = walk(">@$.");
    play(&mut walk, "l");
    assert!(!walk.is_finished());
    play(&mut walk, "rr");
    assert!(!walk.is_finished());
    play(&mut walk, "ll");
    assert!(walk.is_finished());
}

#[test]
fn a_key_opens_every_door_of_its_colour_and_no_other() {
    let mut walk = walk("@gGGB>");
    assert_eq!(play(&mut walk, "r").keys, [Colour::Green]);
    assert_eq!(play(&mut walk, "rr").opened, [Colour::Green]);
    assert_eq!(walk.keys(), [Colour::Green]);
    assert_eq!(walk.check(Direction::Right), Err(Blocked::Locked(Colour::Blue)));
    assert_eq!(picture(&walk), "---@B>");
}

#[test]
fn a_pickup_is_held_once_and_goes_back_on_undo_and_restart() {
    let mut walk = walk("@ec>");
    assert_eq!(play(&mut walk, "r").found, [Loot::Energy]);
    assert_eq!(play(&mut walk, "lr").found, []);
    play(&mut walk, "r");
    assert_eq!(Loot::ALL.map(|loot| walk.haul(loot)), [1, 0, 1]);
    walk.undo();
    assert_eq!(Loot::ALL.map(|loot| walk.haul(loot)), [1, 0, 0]);
    walk.restart();
    assert_eq!((walk.haul(Loot::Energy), picture(&walk).as_str()), (0, "@ec>"));
}

#[test]
fn a_sentry_paces_an_open_path_and_circles_a_closed_one() {
    let columns = |patrol: &str| {
        let mut walk = start(&drawn("!--\n---\n@->", patrol));
        ["r", "l", "r", "l", "r"].map(|step| {
            play(&mut walk, step);
            walk.sentries()[0].tile.column
        })
    };
    assert_eq!(columns(""), [0; 5]);
    assert_eq!(columns("patrol,2,0"), [1, 2, 1, 0, 1]);
    assert_eq!(columns("patrol,1,0\npatrol,1,1\npatrol,0,1\npatrol,0,0"), [1, 1, 0, 0, 1]);
}

#[test]
fn meeting_a_sentry_or_swapping_with_it_restarts_the_site() {
    for rows in ["c@-!>", "c-@!>"] {
        let fresh = start(&drawn(rows, "patrol,1,0"));
        let mut walk = fresh.clone();
        assert!(walk.patrolled(Tile::new(2, 0)) && !walk.patrolled(Tile::new(0, 0)));
        assert_eq!(play(&mut walk, "r").caught, Some(Mishap::Sentry), "{rows}");
        assert_eq!(walk, fresh);
    }
}

#[test]
fn following_a_sentry_is_safe() {
    let mut walk = start(&drawn("@!-->", "patrol,3,0"));
    assert_eq!(play(&mut walk, "r").caught, None);
}

#[test]
fn a_site_that_starts_solved_takes_a_push_to_finish() {
    let text = "#####\n#   #\n#@* #\n#   ##\n#    #\n######";
    assert!(warnings(text).contains("starts covered"));
    let mut walk = start(text);
    play(&mut walk, "ur");
    assert!(!walk.is_finished());
    play(&mut walk, "dlddru");
    assert!(walk.is_finished());
}

#[test]
fn a_site_without_a_goal_can_be_walked_but_not_finished() {
    let text = drawn("@$-", "");
    assert!(warnings(&text).contains("no target and no exit"));
    let mut walk = start(&text);
    play(&mut walk, "r");
    assert!(!walk.is_finished());
}

#[test]
fn every_piece_has_its_own_letter() {
    let pieces =
        Piece::PLACEABLE.into_iter().chain([Piece::PlacedStone, Piece::PlacedIce, Piece::OpenGate]);
    assert_eq!(pieces.clone().map(Piece::letter).collect::<BTreeSet<_>>().len(), pieces.count());
}

#[test]
fn undo_brings_back_a_site_however_often_it_was_restarted() {
    let mut walk = walk("@e$--.");
    play(&mut walk, "rr");
    let before = walk.clone();
    (0..3).for_each(|_| walk.restart());
    assert_eq!(picture(&walk), "@e$--.");
    walk.undo();
    assert_eq!(walk, before);
}
