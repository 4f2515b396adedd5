//! The kinds of game keep out of each other's state.

use std::sync::Arc;

use super::drill::order;
use crate::content::{Content, Mode, Request};
use crate::host::{Memory, Outlasts, Storage};
use crate::model::{Difficulty, Hull};
use crate::rules::{Game, Revision};

/// A puzzle that one shot wins, and then a classic galaxy.
fn battle_then_galaxy() -> Arc<Content> {
    let puzzle = "include = 'battle'
        [battle]
        ship = [0, 0]
        weapons = ['gun']
        place = [{ what = 'fighter', at = [0, 3] }]";
    let files = Memory::default();
    let texts =
        [("both", "chapters = ['puzzle.toml', 'hunt.toml']"), ("puzzle", puzzle), ("hunt", "")];
    for (name, text) in texts {
        let text = format!("version = 1\n{text}");
        files.replace(format!("{name}.toml").as_ref(), text.as_bytes(), Outlasts::AKill).unwrap();
    }
    let request = Request::file(Mode::Campaign, "both.toml".as_ref());
    Arc::new(request.load(Difficulty::Normal, &files).unwrap())
}

#[test]
fn a_battle_leaves_the_classic_ship_whole_but_under_the_first_rules() {
    let hull_after_battle = |revision| {
        let mut game = Game::under(revision, battle_then_galaxy(), 1);
        for typed in ["f 0 3", "end", "next"] {
            game.give(&order(typed), &mut Vec::new()).unwrap();
        }
        game.classic().ship.hull
    };
    assert_eq!([Revision::FIRST, Revision::LATEST].map(hull_after_battle), [Hull(500), Hull(1000)]);
}

#[test]
fn a_set_battle_has_one_digest_on_every_seed() {
    let [one, other] = [1, 2].map(|seed| Game::new(battle_then_galaxy(), seed).digest());
    assert_eq!(one, other);
}
