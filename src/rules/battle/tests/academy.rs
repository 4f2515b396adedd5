use std::sync::Arc;

use crate::bot::advise;
use crate::content::{Mode, Request};
use crate::model::{Difficulty, Order, Outcome, Verdict};
use crate::native::Disk;
use crate::rules::{Game, Stage};

fn academy(difficulty: Difficulty, seed: u64) -> Game {
    let request = Request::built_in(Mode::Campaign, "academy").unwrap();
    Game::new(Arc::new(request.load(difficulty, &Disk).unwrap()), seed)
}

#[test]
fn the_hints_win_every_lesson_flawlessly_and_doing_nothing_wins_none_so() {
    for (difficulty, seed) in [(Difficulty::Easy, 1), (Difficulty::Brutal, 2)] {
        let mut game = academy(difficulty, seed);
        assert_eq!(game.content().chapters.len(), 17);
        while game.view().outcome().is_none() {
            let name = game.view().rules.name.clone();
            let is_flawless = |game: &Game| {
                let state = game.view().last_battle().unwrap().state;
                let hits_to_take = i32::from(name == "Damage Control");
                state.verdict == Some(Verdict::Won) && state.board.toll.harm() == hits_to_take
            };
            let mut idle = game.clone();
            while idle.give(&Order::End, &mut Vec::new()).is_ok() {}
            assert!(!is_flawless(&idle), "{name} wins itself");
            while game.view().stage() == Stage::Battle {
                game.give(&advise(game.view()).unwrap().order, &mut Vec::new()).unwrap();
            }
            assert!(is_flawless(&game), "{name}");
            let _ = game.give(&Order::Next, &mut Vec::new());
        }
        assert_eq!(game.view().outcome(), Some(Outcome::Won));
    }
}

#[test]
fn every_lesson_fits_beside_the_board() {
    for lesson in &academy(Difficulty::Normal, 1).content().chapters {
        assert!(
            (1..=7).contains(&crate::text::wrap(&lesson.briefing, 28).len()),
            "{}",
            lesson.name
        );
    }
}
