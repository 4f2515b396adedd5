//! `simulate`, and the balance that it measures. The seeds are fixed, so the results are too.

mod common;

use common::Sandbox;
use serde_json::{Value, json};

fn simulate(arguments: &str) -> Value {
    Sandbox::new().json(&format!("simulate {arguments}"), "").remove(0)
}

fn percent_won(arguments: &str) -> f64 {
    let report = simulate(arguments);
    assert_eq!(report["unfinished"], 0, "{arguments}");
    report["win_rate"].as_f64().unwrap() * 100.0
}

/// A few hundred games measure less finely than the 10,000 of docs/balance.md, so each band is
/// wider here by about twice the sampling error.
#[test]
fn the_officer_wins_within_its_band_on_each_rung_of_the_ladder() {
    let bands = [
        ("easy", 97.0..=100.0),
        ("normal", 97.0..=100.0),
        ("hard", 55.0..=79.0),
        ("brutal", 25.0..=55.0),
    ];
    for (difficulty, band) in bands {
        let won = percent_won(&format!("--games 400 --difficulty {difficulty}"));
        assert!(band.contains(&won), "{won}% on {difficulty}");
    }
}

#[test]
fn the_rookie_wins_only_on_easy_and_chance_never() {
    assert!(percent_won("--games 200 --bot rookie --difficulty easy") >= 60.0);
    for (difficulty, most) in [("normal", 25.0), ("hard", 5.0), ("brutal", 1.0)] {
        assert!(percent_won(&format!("--games 200 --bot rookie --difficulty {difficulty}")) < most);
    }
    assert!(percent_won("--games 200 --bot random --difficulty easy") < 1.0);
}

#[test]
fn hints_alone_win_the_campaign_on_easy() {
    let report = simulate("--games 60 --campaign conquest --difficulty easy");
    assert!(report["win_rate"].as_f64().unwrap() >= 0.9, "{report}");
    let chapters = report["chapters"].as_array().unwrap();
    assert_eq!((chapters.len(), &chapters[0]["reached"]), (6, &json!(60)));
    assert_eq!(chapters[5]["won"], report["outcomes"]["won"]);
}

#[test]
fn the_solver_wins_every_seed() {
    assert_eq!(percent_won("--games 20 --bot solver --difficulty hard"), 100.0);
}

#[test]
fn a_tool_can_be_taken_from_the_officer() {
    let on_hard = |flags: &str| percent_won(&format!("--games 50 --difficulty hard {flags}"));
    assert!(on_hard("--without nukes") < on_hard("") - 20.0);
}

#[test]
fn results_do_not_depend_on_the_threads() {
    for bot in ["officer", "random"] {
        let on = |threads: u32| {
            let mut report = simulate(&format!("--games 100 --bot {bot} --threads {threads}"));
            assert!(report["seconds"].take().is_f64());
            report
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn every_game_is_counted_once() {
    let report = simulate("--games 77 --difficulty brutal --seed words");
    let outcomes = report["outcomes"].as_object().unwrap().values();
    assert_eq!(outcomes.map(|count| count.as_u64().unwrap()).sum::<u64>(), 77);
    assert_eq!(report["games"], 77);
}

#[test]
fn seeds_wrap_round_after_the_last() {
    let orders = |arguments: &str| simulate(arguments)["commands"].as_u64().unwrap();
    let last = u64::MAX;
    let apart = orders(&format!("--seed {last} --games 1")) + orders("--seed 0 --games 2");
    assert_eq!(orders(&format!("--seed {last} --games 3")), apart);
}

#[test]
fn the_report_is_plain_text_with_no_progress_bar_off_a_terminal() {
    let ran = Sandbox::new().run("simulate --games 10 --bot random", "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(
        ran.out.starts_with("Classic on normal: random, 10 games from seed 1\n"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("0.00%  (95% interval 0.00% to 27.75%)"), "{}", ran.out);
}

#[test]
fn bad_values_are_usage_errors_that_name_the_cause() {
    for (arguments, cause) in [
        ("--games 0", "from 1 to"),
        ("--games -5", "from 1 to"),
        ("--threads 100000", "from 1 to 256"),
        ("--difficulty 9", "no difficulty"),
        ("--bot admiral", "officer, rookie"),
        ("--without luck", "nukes, shields"),
        ("--bot rookie --without suns", "no other bot"),
        ("--scenario fumes --campaign conquest", "cannot be used with"),
    ] {
        let ran = Sandbox::new().run(&format!("simulate {arguments}"), "");
        let message = ran.err.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(ran.status == 2 && message.contains(cause), "{arguments}: {message}");
    }
}
