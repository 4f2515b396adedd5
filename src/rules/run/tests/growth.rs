//! Refits, repairs, and what is remembered from one stop to the next.

use super::*;

/// At a planet whose one choice has these keys.
fn landed(keys: &str) -> Game {
    let files = [
        include_str!("../../../../text/run/landings.toml"),
        include_str!("../../../../text/run/hulks.toml"),
    ];
    let ids = files
        .iter()
        .flat_map(|it| it.lines())
        .filter_map(|it| it.strip_prefix("[landing.")?.strip_suffix(']'));
    let landings: String = ids
        .map(|id| format!("[[landing.{id}.choice]]\ntext = 'Do'\nresult = 'Done'\n{keys}\n"))
        .collect();
    let mut game = run_with(&format!("{landings}{}", only("planets = 30")), 1);
    go_to(&mut game, |stop| stop == Stop::Planet);
    game
}

#[test]
fn parts_buy_a_refit_that_changes_the_weapon() {
    let lines = format!("[run]\ndock = {{ parts = 6 }}\n{}", only("stations = 30"));
    let mut game = run_with(&lines, 1);
    go_to(&mut game, |stop| stop == Stop::Station);
    give(&mut game, "leave");
    assert!(refusal(&mut game, "choose 2").contains("too few parts"));
    give(&mut game, "choose 1");
    let run = game.view().run().unwrap();
    let gun = &run.tables[run.kit_now().weapons[0]];
    assert_eq!((gun.name.as_str(), gun.hit.damage, gun.hit.push), ("Gun+", 2, 1));
    assert_eq!((run.amount(Stock::Parts), game.view().stage()), (1, Stage::Chart));
}

#[test]
fn a_choice_that_needs_equipment_is_closed_without_it() {
    assert!(refusal(&mut landed("needs = ['nuke']"), "choose 1").contains("not equipped"));
    give(&mut landed("needs = ['nuke', 'gun']"), "choose 1");
}

#[test]
fn a_consequence_falls_due_after_its_jumps() {
    let mut game = landed("later = { jumps = 2, text = 'Due', gives = { credits = 7 } }");
    let credits = amount(&game, Stock::Credits);
    give(&mut game, "choose 1");
    for gained in [0, 7] {
        go_to(&mut game, |stop| stop == Stop::Planet);
        give(&mut game, "leave");
        assert_eq!(amount(&game, Stock::Credits), credits + gained);
    }
}

#[test]
fn a_day_of_mending_costs_the_day_and_is_refused_to_a_sound_ship() {
    assert!(refusal(&mut run_with("", 1), "mend").contains("nothing"));
    let mut game = landed("cost = { hull = 2 }");
    give(&mut game, "choose 1");
    let days = amount(&game, Stock::Days);
    give(&mut game, "mend");
    assert_eq!((amount(&game, Stock::Hull), amount(&game, Stock::Days)), (6, days - 1));
}

#[test]
fn what_a_shop_offered_in_vain_is_not_in_the_next() {
    for seed in 0..20 {
        let mut game = run_with(&only("stations = 30"), seed);
        let mut offered = Vec::new();
        for _ in 0..3 {
            let at = go_to(&mut game, |stop| stop == Stop::Station);
            let stock = game.view().run().unwrap().shop_stock(at);
            assert!(stock[..4].iter().all(|ware| !offered.contains(ware)));
            offered.extend_from_slice(&stock[..4]);
            give(&mut game, "leave");
        }
    }
}
