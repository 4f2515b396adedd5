//! The daily puzzles, cards and challenges, as a program meets them.

mod common;

use common::{Sandbox, officers_orders};
use galactic_conquest::Difficulty;

const DAY: &str = "--today 2027-03-01";

fn adas_share(sandbox: &Sandbox) -> serde_json::Value {
    let orders = officers_orders(42, Difficulty::Easy).join("\n");
    let mut replies = sandbox
        .json("--seed 42 --difficulty easy --captain Ada", format!("share\n{orders}\nshare\n"));
    assert_eq!(replies[1]["error"], "There is a card to share once the game is over.");
    replies.pop().unwrap()
}

#[test]
fn a_board_is_won_where_the_forecast_says_so() {
    let replies =
        Sandbox::new().json(&format!("{DAY} --board 4"), "? end\nanswer\n? end\nend\nshare\n");
    let verdict = |index: usize| &replies[index]["quote"]["forecast"]["verdict"];
    assert_eq!([verdict(1), verdict(3)], ["out_of_rounds", "won"]);
    assert_eq!(replies[4]["view"]["outcome"], "won");
    let card = replies[5]["share"]["card"].as_str().unwrap();
    assert!(
        card.starts_with("Galactic Conquest · Puzzle 4 of 2027-03-01\n⬛\nDid not solve it"),
        "{card}"
    );
}

#[test]
fn a_new_game_of_a_day_is_that_day_again() {
    let replies = Sandbox::new().json(DAY, "end\nnew 2027-01-05\n");
    assert_eq!(replies[1]["view"]["stage"], "chapter_lost");
    assert_eq!(replies[2]["view"], replies[0]["view"]);
}

#[test]
fn a_whole_day_ends_in_its_card_line_by_line_and_its_record_verifies() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .run(&format!("{DAY} --plain --ascii --record a.voyage"), "answer\nend\nnext\n".repeat(5));
    assert!(
        ran.out.contains("Puzzle 5 of 5") && ran.out.contains("\n-----\nSolved 0 of 5\n"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("galactic-conquest --challenge gc1"));
    assert!(sandbox.run("replay a.voyage --verify", "").out.contains("orders verified"));
}

#[test]
fn a_challenge_brings_its_game_and_its_result() {
    let sandbox = Sandbox::new();
    let ada = adas_share(&sandbox);
    let code = ada["share"]["code"].as_str().unwrap();
    let replies =
        sandbox.json(&format!("--challenge https://a.example/#{code} --captain Bo"), "q\nshare\n");
    let view = &replies[0]["view"];
    assert_eq!([&view["seed"], &view["difficulty"]], ["42", "easy"]);
    assert_eq!([&view["challenge"]["captain"], &view["challenge"]["outcome"]], ["Ada", "won"]);
    assert_eq!(view["challenge"]["turns"], ada["view"]["turn"]);
    assert_eq!(replies[2]["messages"][0], "Ada did better.");
    let plain = sandbox.run(&format!("--challenge {code}"), "q\n").out;
    assert!(
        plain.contains("Beat it?")
            && plain.contains("You gave up")
            && plain.contains("\nAda won in")
    );
}

#[test]
fn a_bad_date_board_or_code_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let code = adas_share(&sandbox)["share"]["code"].as_str().unwrap().to_owned();
    for (flags, status, cause) in [
        ("--today 2027-02-30".into(), 2, "is no date"),
        ("--today --board 6".into(), 2, "1..=5"),
        ("--today --seed 1".into(), 2, "cannot be used with"),
        (format!("--challenge {}", &code[..60]), 1, "cut short"),
        (format!("--challenge {}", "x".repeat(100_000)), 1, "too long"),
    ] {
        let ran = sandbox.run(&flags, "");
        assert!(ran.status == status && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn solve_counts_the_ways_of_a_set_battle_and_asks_a_seed_of_anything_else() {
    let sandbox = Sandbox::new();
    let battle = "version = 1\ninclude = ['battle']\n[battle]\nrounds = 1\nship = [3, 1]\nweapons = ['gun']\n";
    sandbox.write("a.toml", format!("{battle}place = [{{ what = 'fighter', at = [2, 1] }}]"));
    sandbox.write("b.toml", format!("{battle}place = [{{ what = 'battleship', at = [2, 1] }}]"));
    assert!(
        sandbox
            .run("solve --scenario a.toml", "")
            .out
            .contains("exactly 1 way. The shortest: use gun 2 1, end.")
    );
    let ran = sandbox.run("solve --scenario b.toml", "");
    assert!(ran.status == 1 && ran.err.contains("It cannot be won."));
    assert_eq!(sandbox.run("solve", "").status, 2);
    assert!(
        sandbox
            .run("solve --run --class tug --seed 1 --difficulty easy", "")
            .out
            .contains("A win for seed 1")
    );
}

const AMBUSH: &str = "# The answer is the gun.\nversion = 1\ninclude = ['battle', 'parts.toml']\nname = 'Ambush'\n\
    [battle]\nrounds = 1\nship = [3, 1]\nweapons = ['gun']\nplace = [{ what = 'gnat', at = [3, 4], aim = [3, 1] }]\n";

fn with_ambush() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ambush.toml", AMBUSH);
    sandbox.write("parts.toml", "version = 1\n[unit.gnat]\nlike = 'fighter'\nhull = 1\n");
    sandbox
}

#[test]
fn a_puzzle_goes_to_a_friend_who_has_no_file_and_comes_back_solved() {
    let (author, friend) = (with_ambush(), Sandbox::new());
    let sent = author.run("pack ambush.toml --code", "").out;
    assert!(sent.starts_with("Galactic Conquest · Ambush, a puzzle by "), "{sent}");
    let code = sent.split_whitespace().last().unwrap();
    let opening = friend.run(&format!("--challenge {code}"), "").out;
    assert!(opening.contains("has sent you a puzzle"), "{opening}");

    let flags = format!("--challenge {code} --captain Bo --record bo.voyage");
    let replies = friend.json(&flags, "use gun 3 4\nend\nshare\n");
    assert_eq!(replies[2]["view"]["outcome"], "won");
    assert!(!friend.read("bo.voyage").contains("The answer"));
    let answer = replies[3]["share"]["code"].as_str().unwrap();
    let view = &Sandbox::new().json(&format!("--challenge {answer}"), "")[0]["view"];
    assert_eq!([&view["challenge"]["captain"], &view["challenge"]["outcome"]], ["Bo", "won"]);
}

#[test]
fn only_a_small_set_battle_is_packed_as_a_code() {
    let sandbox = with_ambush();
    sandbox.write("galaxy.toml", "version = 1\n");
    let text = "It bites. ".repeat(8);
    let units = (0..200).map(|it| format!("[unit.gnat{it}]\nlike = 'fighter'\ntext = '{text}'\n"));
    sandbox.write("long.toml", AMBUSH.to_owned() + &String::from_iter(units));
    for (file, cause) in [("galaxy", "only a set battle"), ("long", "too long for a code")] {
        let ran = sandbox.run(&format!("pack {file}.toml --code"), "");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
