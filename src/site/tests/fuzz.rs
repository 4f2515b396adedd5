//! Seeded, so a run is repeatable. Set `PROPTEST_CASES` for a longer one.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::text::is_unsafe;

/// Whatever is read can be drawn, walked and searched, and whatever is said can be printed.
fn exercise(text: &str) {
    let (levels, mut problems) = match read("test", text) {
        Ok(file) => (file.levels, file.warnings),
        Err(problem) => (vec![Err(problem)], Vec::new()),
    };
    assert!(!levels.is_empty());
    for level in levels {
        match level {
            Ok(site) => {
                assert!(looks_like_site(text) && !site.title.contains(is_unsafe));
                check_drawing(&site);
                let walk = Walk::new(site.into());
                assert_eq!(walk.pieces_at(walk.player()).last(), Some(&Piece::Player));
                assert!(
                    walk.stones().len() + walk.blocks(Block::Ice).len()
                        >= walk.site().targets().len()
                );
                check_solution(walk);
            }
            Err(problem) => problems.push(problem),
        }
    }
    for problem in problems {
        assert_eq!(problem.file, "test");
        assert!(problem.line.is_none_or(|line| (1..=text.lines().count()).contains(&line)));
    }
}

fn check_drawing(original: &Site) {
    let untitled = Site { title: String::new(), ..original.clone() };
    assert_eq!(site(&untitled.to_string()), untitled, "{untitled}");
}

fn check_solution(mut walk: Walk) {
    let Search::Path(path) = solve(&walk, 300) else { return };
    for (taken, &direction) in (1..).zip(&path) {
        assert_eq!(walk.step(direction).unwrap().caught, None);
        let Search::Path(rest) = solve(&walk, 300) else { panic!("the hints ran out") };
        assert_eq!(rest.len(), path.len() - taken);
    }
    assert!(walk.is_finished());
}

fn lvl_line() -> impl Strategy<Value = String> {
    let kind = select(lvl_line::Type::names());
    prop_oneof![
        20 => (kind, 0..6, 0..6).prop_map(|(kind, x, y)| format!("{kind},{x},{y}")),
        1 => "(wall|patrol|title|sep=|é|)([,;\t |\"#]{1,2}[-−]?[0-9.e]{0,4}){0,4}",
        1 => "\\PC{0,12}",
    ]
}

fn xsb_line() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "#[ #$$.*_]{0,6}#",
        2 => "#[ $.]{0,3}[@+][ $.]{0,3}#",
        2 => "[-#@$.*|()0-9\t,;\"pbé\u{A0}\x1b]{0,12}",
        2 => "(Title:|Comment:|Comment-End:|Solution|;|)\\PC{0,6}",
    ]
}

fn letters_line() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => "[-#=%$.*!>rgbRGBehcI^\",ijTxoDd/NSWE~&:KUM _]{0,6}",
        2 => lvl_line(),
        1 => "(rise|tide|breath),(switch|-?[0-9]{1,4})",
    ]
}

fn slc_part() -> impl Strategy<Value = String> {
    prop_oneof![
        6 => "<L>#[ $.]{0,3}[@+ ][ $.]{0,3}#</L>\n",
        3 => "</Level><Level Id=\"(\\PC|&amp;|&#27;){0,4}\">",
        1 => "(<L>|</L>|<L/>|<!--|-->|<!\\[CDATA\\[|\\]\\]>|&#x23;|&|<|é|\n){1,3}",
    ]
}

fn room() -> impl Strategy<Value = Walk> {
    let rows = prop_oneof![
        "[-$ecrRgG>.#-]{4}\n-[-$r]@[-$]\n[-$$hbB.-]{4}\n----",
        "[-/NSWE~&:xoD>.KUM]{5}\n[-:/][-$iT]@[-$iT][-~xE]\n[-$i/:oNSWE.-]{5}\n[-/:NW]{4}[->~&]",
    ];
    let more =
        select(&["", "sentry,0,3\npatrol,3,3", "rise,2", "tide,1\nbreath,2", "rise,switch"][..]);
    (rows, more).prop_filter_map("too few stones", |(rows, more)| {
        let text = drawn(&rows, more);
        Some(Walk::new(read("test", &text).ok()?.levels.remove(0).ok()?.into()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_lvl_text_is_read_or_refused(lines in vec(lvl_line(), 0..14)) {
        exercise(&format!("4,4\nplayer,2,2\n{}", lines.join("\n")));
    }

    #[test]
    fn any_sokoban_text_is_read_or_refused(lines in vec(xsb_line(), 0..10)) {
        exercise(&lines.join("\n"));
    }

    #[test]
    fn any_map_of_letters_is_read_or_refused(
        heading in "(\\[map\\]\n)?",
        lines in vec(letters_line(), 0..7),
    ) {
        exercise(&format!("{heading}-$@$e\n{}", lines.join("\n")));
    }

    #[test]
    fn any_xml_is_read_or_refused(parts in vec(slc_part(), 0..8)) {
        exercise(&format!("<SokobanLevels><Level>{}</Level></SokobanLevels>", parts.concat()));
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..200)) {
        exercise(&String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn undo_is_the_exact_inverse_of_a_step(
        mut walk in room(),
        directions in vec(select(&Act::ALL[..]), 0..40),
    ) {
        check_drawing(walk.site());
        let mut earlier = Vec::new();
        let fresh = walk.clone();
        for direction in directions {
            let before = walk.clone();
            let step = walk.step(direction);
            prop_assert_eq!(before.check(direction), step.clone().map(drop));
            prop_assert!(walk.stones().is_sorted());
            match step {
                Err(_) => prop_assert_eq!(&walk, &before),
                Ok(step) if step.caught.is_some() && before.moves() == 0 => {}
                Ok(_) => earlier.push(before),
            }
        }
        if let Some(midway) = earlier.last().filter(|_| walk.is_finished()) {
            prop_assert_ne!(solve(midway, 300), Search::Hopeless);
            prop_assert_ne!(solve(&fresh, 300), Search::Hopeless);
        }
        check_solution(walk.clone());
        while let Some(before) = earlier.pop() {
            walk.undo();
            prop_assert_eq!(&walk, &before);
        }
        prop_assert!(!walk.can_undo());
        prop_assert_eq!(walk, fresh);
    }
}
