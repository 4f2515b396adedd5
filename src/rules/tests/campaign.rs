use std::sync::Arc;

use super::drill::{Drill, Setup, load};
use crate::content::{Mode, Request};
use crate::model::{Days, Difficulty, Energy, Event, Hull, Outcome, Refusal};
use crate::native::Disk;
use crate::rules::Stage;

fn two_chapters() -> Drill {
    let chapter = Setup::new()
        .without_straggler()
        .set("item.big_gun.refit.max_shot = 150\nenemy.fighter.bounty = 15\ngalaxy.days = 9")
        .here("fighter", 5, 5);
    let one = chapter.clone().here("big_gun", 0, 0).text();
    let two = chapter.text();
    let main = "version = 1\nchapters = ['one.toml', 'two.toml']";
    let files = [("main.toml", main), ("one.toml", &one), ("two.toml", &two)];
    Drill::new(load(Mode::Campaign, &files, Difficulty::Normal), 1)
}

#[test]
fn only_the_last_chapter_wins_the_campaign() {
    let mut drill = two_chapters();
    assert_eq!(drill.refusal("next"), Refusal::NoChapterWaiting);
    assert_eq!(drill.give("x").last(), Some(&Event::ChapterWon { chapter: 0 }));
    assert_eq!((drill.outcome(), drill.view().stage()), (None, Stage::ChapterWon));
    assert_eq!(drill.refusal("w"), Refusal::ChapterWon);
    assert_eq!(drill.after("next; x").outcome(), Some(Outcome::Won));
}

#[test]
fn refits_credits_and_score_carry_over_and_the_ship_is_made_ready() {
    let mut drill = two_chapters().after("t 0 0; a 0 0; x");
    drill.ship_mut().hull = Hull(120);
    drill.give("next");
    let ship = drill.ship();
    let view = drill.view();
    assert_eq!((ship.specs.max_shot, ship.credits), (Energy(350), 15));
    assert_eq!((view.score(), view.kills(), view.turn()), (2 + 3 * 2 + 5, 1, 3));
    assert_eq!(
        (ship.energy, ship.hull, ship.probes, ship.nuke_cost()),
        (Energy(5000), Hull(500), 2, Energy(400))
    );
    assert_eq!((view.chapter(), view.days()), (1, Days(9)));
}

#[test]
fn a_lost_chapter_begins_again_as_it_began_with_the_turns_still_counted() {
    let mut drill = two_chapters().after("t 0 0; x; next");
    let ship = drill.ship().clone();
    let galaxy = drill.game.state().galaxy.clone();
    let score = drill.view().score();
    assert_eq!(drill.refusal("retry"), Refusal::NothingToRetry);
    drill.give("f 5 5 50; j 0 0 0 0; w 99");
    assert_eq!(
        (drill.outcome(), drill.refusal("w")),
        (Some(Outcome::OutOfDays), Refusal::ChapterLost)
    );
    drill.give("retry");
    assert_eq!((drill.ship(), &drill.game.state().galaxy), (&ship, &galaxy));
    assert_eq!((drill.outcome(), drill.view().score(), drill.view().turn()), (None, score, 2 + 9));
}

#[test]
fn a_lesson_waits_for_its_deed_and_one_already_done_is_passed_over() {
    let lessons = "lesson = [
        { say = 'Scan', until = 'scan' }, { say = 'Thrust', until = 'thrust' }, { say = 'Win' },
    ]";
    let mut drill = Setup::new().set(lessons).start().after("t 0 0");
    assert_eq!(drill.view().lesson(), Some(0));
    assert_eq!(drill.give("l").last(), Some(&Event::Lesson { index: 2 }));
}

#[test]
fn typing_what_the_tutorial_says_wins_it_on_every_difficulty() {
    let script = [
        "l",
        "s 300",
        "j 2 2 4 1",
        "f 1 4",
        "t 3 5",
        "p; leave",
        "j 2 3 2 1",
        "t 4 5",
        "a 4 4",
        "s 500; j 4 5 1 1; x",
    ];
    for difficulty in Difficulty::ALL {
        let request = Request::built_in(Mode::Campaign, "conquest").unwrap();
        let content = Arc::new(request.load(difficulty, &Disk).unwrap());
        for seed in 0..20 {
            let mut drill = Drill::new(content.clone(), seed);
            for (index, orders) in script.into_iter().enumerate() {
                let said = &content.chapters[0].lessons[index].say;
                assert!(
                    orders.split(';').all(|order| said.contains(&format!(" {}", order.trim())))
                );
                assert_eq!(drill.view().lesson(), Some(index));
                drill.give(orders);
                while orders.starts_with('f') && drill.view().lesson() == Some(index) {
                    drill.give(orders);
                }
            }
            assert_eq!(drill.view().stage(), Stage::ChapterWon);
        }
    }
}
