//! Pins the dice, the galaxy maker and the digest. A change here breaks every saved game.

use std::fmt::Write;

use super::drill::{Drill, generated};
use crate::model::{Coord, Difficulty};
use crate::rules::{Dice, Game};

#[test]
fn the_dice_are_chacha8_scaled_by_multiplication() {
    // The published ChaCha8 stream for a key of zeros begins 3e00ef2f 895f40d6 7f5bb8e8.
    let expected =
        [0x2FEF_003E_u64, 0xD640_5F89, 0xE8B8_5B7F].map(|word| ((word * 1000) >> 32) as usize);
    let mut dice = Dice::new([0; 4]);
    assert_eq!([(); 3].map(|()| dice.below(1000)), expected);
}

#[test]
fn rolls_and_shuffles_are_pinned() {
    let mut dice = Dice::new([1, 2, 3, 4]);
    let mut deck = [1, 2, 3, 4, 5, 6, 7, 8];
    dice.shuffle(&mut deck);
    let rolls = [(); 6].map(|()| dice.roll(60..=100));
    assert_eq!(deck, [3, 5, 7, 8, 2, 4, 1, 6]);
    assert_eq!(rolls, [71, 81, 69, 87, 67, 70]);
}

/// Every sector by the first letter of what it holds; suns are `O` and stations `#`.
fn map(game: &Game) -> String {
    let view = game.classic();
    let mut map = String::new();
    let cell = |row: u8, column: u8| {
        let quadrant = Coord::new(row / 6, column / 6);
        let sector = Coord::new(row % 6, column % 6);
        let quadrant = quadrant.unwrap();
        let sector = sector.unwrap();
        let kind = game.state().galaxy.quadrants[quadrant.index()].kind_at(sector);
        match kind.map(|kind| view.rules.id_of(kind)) {
            _ if (quadrant, sector) == (view.ship.place.quadrant, view.ship.place.sector) => "@",
            None => ".",
            Some("star") => "*",
            Some("sun") => "O",
            Some("station") => "#",
            Some(id) => &id[..1],
        }
    };
    for row in 0..36 {
        let blocks =
            (0..6).map(|block| (0..6).map(|column| cell(row, block * 6 + column)).collect());
        let gap = if row % 6 == 5 { "\n" } else { "" };
        writeln!(map, "{}{gap}", blocks.collect::<Vec<String>>().join(" ")).unwrap();
    }
    map
}

#[test]
fn some_seeds_have_pinned_galaxies() {
    let mut catalogue = String::new();
    for (difficulty, seed) in Difficulty::ALL.into_iter().zip([0, 1, 2008, u64::MAX]) {
        let game = Game::new(generated(difficulty), seed);
        write!(
            catalogue,
            "{difficulty}, seed {seed}, digest {:06x}\n{}",
            game.digest(),
            map(&game)
        )
        .unwrap();
    }
    assert_eq!(catalogue.trim_end(), include_str!("galaxies.txt").trim_end());
}

#[test]
fn a_fight_has_pinned_digests() {
    let mut drill = Drill::new(generated(Difficulty::Brutal), 1).after("whatcanido");
    let mut log = String::new();
    for order in ["god spawn battleship 0 0", "s 500", "f 0 0", "w", "w", "w", "x", "l", "a 0 0"] {
        drill.give(order);
        let ship = drill.ship();
        writeln!(
            log,
            "{order}: {} {} {} {:06x}",
            ship.energy,
            ship.shields,
            ship.hull,
            drill.game.digest()
        )
        .unwrap();
    }
    let released = [
        "god spawn battleship 0 0: 5000 0 1000 f2cc97",
        "s 500: 4500 500 1000 1917df",
        "f 0 0: 4300 306 1000 16b0e4",
        "w: 4300 306 1000 c839c0",
        "w: 4300 306 1000 ff0a93",
        "w: 4300 112 1000 c5cdb4",
        "x: 3900 112 1000 cd2fe4",
        "l: 3900 112 1000 dd7e82",
        "a 0 0: 3850 112 1000 e50f35",
    ];
    assert_eq!(log.lines().collect::<Vec<_>>(), released);
}
