//! The flags, the JSON lines and the piped plain game, which scripts are written against.

mod common;

use common::Sandbox;
use serde_json::{Value, json};

const DUEL: &str = r#"
version = 1
ship = { quadrant = [2, 3], sector = [0, 5], miss = 0, glancing = 0 }
galaxy = { generate = false, days = 30 }
place = [
    { what = "fighter", quadrant = [2, 3], sector = [2, 3] },
    { what = "sun", quadrant = [2, 3], sector = [4, 4] },
]
"#;

fn duel(input: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", DUEL);
    sandbox.json("--seed 1 --scenario duel.toml", input)
}

#[test]
fn the_classic_view_has_exactly_these_fields() {
    let first = Sandbox::new().json("--seed 1", "").remove(0);
    let keys =
        |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(keys(&first), "ok error code messages events view orders");
    assert_eq!(
        keys(&first["view"]),
        "seed difficulty turn days score energy shields hull probes nuke_cost enemies_left \
         docked outcome quadrant sector offline objects chart"
    );
    assert_eq!(keys(&first["view"]["chart"][0]), "at enemies stations planets suns objects");
    assert!(first["messages"][0].as_str().unwrap().starts_with("Energy 5000"));
}

#[test]
fn a_shot_is_quoted_fired_and_ends_the_game() {
    let lines = duel("? f 2 3\nf 2 3\nw\n");
    let start = &lines[0]["view"];
    let quoted = &lines[1];
    let fired = &lines[2];
    assert_eq!(
        (&start["objects"][0]["hull"], &start["objects"][0]["shield"]),
        (&json!(100), &json!(40))
    );
    assert_eq!(start["objects"][1], json!({"kind": "sun", "at": [4, 4], "spent": false}));
    assert_eq!(
        (&quoted["quote"]["energy"], &quoted["quote"]["turns"], &quoted["view"]),
        (&json!(140), &json!(1), start)
    );
    let shot = json!({"type": "fired", "at": [2, 3], "enemy": "fighter", "energy": 140, "result": "full", "damage": 140});
    assert_eq!((&fired["events"][0], &fired["view"]["outcome"]), (&shot, &json!("won")));
    assert_eq!(lines[3]["error"], "The game is over.");
}

#[test]
fn every_line_gets_one_answer_and_a_refusal_changes_nothing() {
    let sandbox = Sandbox::new();
    let long = "9".repeat(100_000);
    let bad: [&[u8]; 9] = [
        b"",
        b"j 1",
        b"t 9 9",
        b"s -1",
        b"s 99999999999999",
        b"x",
        b"\xff\0\x1b[2J",
        long.as_bytes(),
        b"god reveal",
    ];
    let lines = sandbox.json("--seed 1", bad.join(&b'\n'));
    assert_eq!(lines.len(), bad.len() + 1);
    for line in &lines[1..] {
        assert_eq!((&line["ok"], &line["view"]), (&json!(false), &lines[0]["view"]));
        assert!(!line["error"].as_str().unwrap().contains(char::is_control));
    }
    assert!(sandbox.files_in("").is_empty(), "nothing is written without --record");
}

#[test]
fn a_god_tool_works_while_it_answers_as_a_bad_command() {
    let lines = duel("nonsense\nwhatcanido\ngod break srs 2\n");
    assert_eq!((&lines[3]["ok"], &lines[3]["messages"][0]), (&json!(true), &lines[1]["error"]));
    assert_eq!(lines[3]["view"]["offline"], json!({"srs": 2}));
    assert_eq!(lines[3]["view"]["objects"][0], json!({"kind": "fighter", "at": [2, 3]}));
}

#[test]
fn hints_names_and_quotes_never_touch_the_dice() {
    let sandbox = Sandbox::new();
    let plain = sandbox.json("--seed far-away", "j 0 0 0 0\nj 5 5 0 0\nw\n");
    let asked =
        sandbox.json("--seed far-away --captain X", "hint\nj 0 0 0 0\n? w\nhint\nj 5 5 0 0\nw\n");
    assert_eq!(plain.last(), asked.last());
    assert!(asked[1]["hint"]["order"].is_string() && asked[1]["hint"]["why"].is_string());
}

#[test]
fn a_site_has_columns_before_rows_and_is_won() {
    let sandbox = Sandbox::new();
    sandbox.write("one.xsb", "######\n#@ $.#\n######\n");
    let lines = sandbox.json("--site one.xsb", "up\nright\nright\n");
    let site = &lines[2]["view"]["site"];
    assert_eq!(
        (&lines[1]["ok"], &site["player"], &site["stones"]),
        (&json!(false), &json!([2, 1]), &json!([[3, 1]]))
    );
    assert_eq!(lines[3]["view"]["outcome"], "won");
}

#[test]
fn a_pipe_gets_the_plain_game_which_asks_nothing() {
    let ran = Sandbox::new().run("--seed 1 --captain A\x1b[2Jda", "j\ns 120\nh x\n");
    assert_eq!(ran.status, 0);
    for words in ["Energy 5000", "HyperNav needs a quadrant", "Energy 4880", "scorches"] {
        assert!(ran.out.contains(words), "{words} in {}", ran.out);
    }
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn names_from_files_and_flags_print_safely() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", format!("{DUEL}\n[enemy.fighter]\nname = \"Jäger\""));
    let ran = sandbox
        .run(&format!("--ascii --scenario duel.toml --record a\x1b[31m{}", "0".repeat(300)), "r");
    assert!(ran.out.contains("cannot be saved") && ran.out.contains("F jager 2,3"), "{}", ran.out);
    assert!(ran.out.is_ascii() && !ran.out.contains('\x1b'));
}

#[test]
fn the_daily_galaxy_is_named_for_its_date() {
    let ran = Sandbox::new().run("--daily", "");
    assert!(ran.out.contains("Seed daily-2"), "{}", ran.out);
}

#[test]
fn wrong_usage_exits_2_and_a_failure_1_each_with_its_cause() {
    let long_name = format!("--captain {}", "a".repeat(41));
    let cases = [
        ("--difficulty 5", 2, "no difficulty"),
        ("--plain --json", 2, "cannot be used with"),
        ("--seed 1 --daily", 2, "cannot be used with"),
        ("--continue --seed 1", 2, "cannot be used with"),
        ("--level 2", 2, "--site"),
        (&long_name, 2, "at most 40"),
        ("--continue", 1, "no unfinished game"),
        ("--load missing", 1, "missing: it cannot be read"),
        ("--record no/such/folder", 1, "folder does not exist"),
        ("--scenario expedishon", 1, "Did you mean expedition?"),
        ("--scenario conquest", 1, "--campaign"),
    ];
    for (arguments, status, cause) in cases {
        let ran = Sandbox::new().run(arguments, "");
        assert!(
            ran.status == status && ran.err.contains(cause) && ran.out.is_empty(),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn completions_and_the_manual_page_know_the_flags() {
    for arguments in ["completions bash", "completions zsh", "man", "--help"] {
        let ran = Sandbox::new().run(arguments, "");
        assert!(
            ran.status == 0 && ran.out.contains("difficulty") && !ran.out.contains("god"),
            "{arguments}"
        );
    }
}
