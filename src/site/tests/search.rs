use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Too roomy for a search by moves.
const HALL: &str = "12#|#10-#|#-$-$2-$-$-#|#2-2#2.2#2-#|#-$-4.-$-#|#2-2#2-2#2-#|#5-@4-#|12#";

#[test]
fn following_hints_finishes_a_puzzle_that_a_search_by_moves_gives_up() {
    let mut walk = start(HALL);
    assert_eq!(solve(&walk, 30_000), Search::TooHard);
    let Search::Path(path) = walk.clone().way_through(|_| true) else { panic!() };
    for taken in 0..path.len() {
        assert_eq!(walk.known_way(), Some(Search::Path(path[taken..].to_vec())));
        walk.step(path[taken]).unwrap();
    }
    assert!(walk.is_finished());
}

#[test]
fn a_search_that_is_stopped_is_not_remembered() {
    let walk = start("42#|#@39-#|#40-#|#-19($-)-#|#40-#|#-19(-$)-#|#40-#|#2(19.-)#|#40-#|42#");
    assert_eq!(walk.way_through(|_| false), Search::TooHard);
    assert_eq!(walk.known_way(), None);
}

#[test]
fn stones_are_stuck_in_corners_along_walls_and_in_pairs() {
    for (rows, stuck) in [
        ("#$ @#\n#  .#", 1),
        ("# $ #\n# @ #\n# . #", 1),
        ("#.$$ .#\n#  @  #", 2),
        ("#.$ $.#\n#  @  #", 0),
        ("#$@$.#", 0),
    ] {
        assert_eq!(start(rows).stuck_stones().len(), stuck, "{rows}");
    }
}

#[test]
fn moves_go_out_and_come_in_as_lurd() {
    let mut walk = start("#@ $  .#\n#      #");
    read_lurd("D 2(rl) w U 3r").unwrap().into_iter().for_each(|act| drop(walk.step(act).unwrap()));
    assert_eq!((walk.lurd().as_str(), walk.pushes()), ("drlrlwurRR", 2));
    for (text, cause) in [
        ("lx", "'x' is no move"),
        ("2(l", "never closed"),
        ("l)", "never opened"),
        ("l3", "no move after"),
        ("999(999r)", "limit"),
    ] {
        assert!(read_lurd(text).unwrap_err().contains(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The search by moves tries everything, so it is the judge.
    #[test]
    fn pushes_and_moves_agree_on_what_can_be_solved(
        rows in "#[-.#]--[-.]-#\n#-[-$*#][-$]@[-#]#\n#[-#][-$.][-$*#][-.$]-#\n#--[-#]--#",
    ) {
        let Ok(site) = read("test", &rows).unwrap().levels.remove(0) else { return Ok(()) };
        let mut walk = Walk::new(site.into());
        if !walk.site().targets().is_empty() {
            let judged = solve(&walk, usize::MAX);
            prop_assert!(walk.stuck_stones().is_empty() || judged == Search::Hopeless);
            match pushes::solve(&walk, u64::MAX, &mut |_| true) {
                Search::Path(path) => path.into_iter().for_each(|act| drop(walk.step(act).unwrap())),
                other => prop_assert_eq!(&other, &judged),
            }
            prop_assert_eq!(walk.is_finished(), judged != Search::Hopeless);
        }
    }

    #[test]
    fn any_lurd_is_read_or_refused(text in "[lurdLURDw0-9() é]{0,24}") {
        let is_sound = read_lurd(&text).map_or_else(|why| why.ends_with('.'), |acts| acts.len() <= 100_000);
        prop_assert!(is_sound);
    }
}
