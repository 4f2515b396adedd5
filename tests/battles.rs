//! Battles and runs through the real binary, and through the library.

mod common;

use common::Sandbox;
use galactic_conquest::{Difficulty, Game, Mission, Order};
use serde_json::{Value, json};

const DUEL: &str = r#"version = 1
include = ["battle"]
[battle]
ship = [2, 1]
weapons = ["gun", "repulsor"]
place = [
  { what = "lancer", at = [2, 3], aim = [0, 3] },
  { what = "star", at = [2, 4] },
  { what = "colony", at = [0, 3] },
]
"#;

fn replies(sandbox: &Sandbox, flags: &str, input: &str) -> Vec<Value> {
    let ran = sandbox.run(&format!("--json {flags}"), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_battle_speaks_the_protocol() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", DUEL);
    let replies = replies(
        &sandbox,
        "--scenario duel.toml",
        "? end\n? f 2 3\nuse repulsor 2 3\nundo\nuse repulsor 2 3\nend\n",
    );
    let view = &replies[0]["view"];
    assert_eq!(
        (&view["stage"], &view["hull"], &view["sector"]),
        (&json!("battle"), &json!(6), &json!([2, 1]))
    );
    assert_eq!(
        view["battle"]["attacks"],
        json!([{"from": [2, 3], "strikes": [[0, 3], [1, 3]], "damage": 2, "weapon": "lancing", "knocks_out": null}])
    );
    assert_eq!(view["battle"]["wards"], json!([{"at": [0, 3], "hull": 3, "kind": "colony"}]));
    assert_eq!(
        [&view["battle"]["round"], &view["battle"]["can_move"], &view["battle"]["shots"]],
        [&json!(1), &json!(true), &json!(2)]
    );
    assert_eq!(replies[1]["quote"]["forecast"]["ward_damage"], 2);
    assert_eq!(replies[2]["quote"]["forecast"]["enemy_damage"], 2);
    assert!(replies[3]["events"].as_array().unwrap().contains(
        &json!({"type": "destroyed", "enemy": "lancer", "at": [2, 3], "by": "collision"})
    ));
    assert_eq!((&replies[4]["view"], &replies[4]["orders"]), (view, &replies[0]["orders"]));
    assert_eq!(
        (&replies[5]["view"]["outcome"], &replies[6]["view"]["outcome"]),
        (&Value::Null, &json!("won"))
    );
}

#[test]
fn the_classic_game_lists_its_orders_too() {
    let mut game = Game::new(&Mission::classic(Difficulty::Easy).unwrap(), 1);
    let listed = &replies(&Sandbox::new(), "--seed 1 --difficulty easy", "")[0]["orders"];
    assert_eq!(*listed, json!(game.orders().iter().map(Order::to_string).collect::<Vec<_>>()));
    for _ in 0..12 {
        let orders = game.orders();
        assert!(orders.len() > 1000 && orders.iter().all(|order| game.quote(order).is_ok()));
        assert_eq!(orders.contains(&Order::nuke()), game.quote(&Order::nuke()).is_ok());
        game.give(&game.hint().unwrap().order).unwrap();
    }
}

#[test]
fn a_run_is_saved_with_its_class_and_rank_and_replays() {
    let sandbox = Sandbox::new();
    let mut game = Game::new(&Mission::run(Some("Rammer"), 3, Difficulty::Easy).unwrap(), 5);
    let mut saw_battle = false;
    for _ in 0..60 {
        saw_battle |= game.view().battle().is_some_and(|battle| battle.weapons().count() >= 2);
        game.give(&game.hint().unwrap().order).unwrap();
    }
    sandbox.write("run.voyage", game.record());
    let view = &replies(&sandbox, "--load run.voyage", "")[0]["view"];
    assert_eq!((&view["run"]["class"], &view["run"]["rank"]), (&json!("rammer"), &json!(3)));
    assert_eq!(view["loadout"], json!(game.view().loadout().collect::<Vec<_>>()));
    assert!(saw_battle && sandbox.run("replay run.voyage --verify", "").status == 0);
}

#[test]
fn a_wrong_class_or_rank_is_named() {
    let sandbox = Sandbox::new();
    let mistakes = [
        ("--run --class rammr", "Did you mean \"rammer\""),
        ("--run --rank 11", "from 0 to 10"),
        ("--class tug", "only a run"),
    ];
    for (flags, words) in mistakes {
        for command in ["", "simulate "] {
            let ran = sandbox.run(&format!("{command}{flags}"), "");
            assert!(ran.status == 1 && ran.err.contains(words), "{command}{flags}: {}", ran.err);
        }
    }
}

#[test]
fn the_plain_face_tells_the_marks_and_takes_a_short_jump() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.toml", DUEL);
    let told = sandbox.run("--scenario duel.toml", "? use repulsor 2 3\n").out;
    assert!(
        told.contains("Shot 1: lancer 2,3 marks 0,3 1,3: colony -2.")
            && told.contains("lancer 2,3 hits star 2,4"),
        "{told}"
    );
    let start = replies(&sandbox, "--run --seed 1", "choose 1\n").remove(1);
    let row = &start["view"]["quadrant"][0];
    assert!(
        sandbox
            .run("--run --seed 1", format!("choose 1\nj {row} 1\n"))
            .out
            .contains(&format!("Jumped to {row},1"))
    );
}

#[test]
fn the_officer_suffers_less_than_the_yardsticks() {
    let harm = |bot: &str| {
        let ran = Sandbox::new()
            .run(&format!("simulate --scenario skirmish --games 30 --json --bot {bot}"), "");
        let battles = &serde_json::from_str::<Value>(&ran.out).unwrap()["battles"];
        battles["hull_lost"].as_u64().unwrap() + battles["ward_damage"].as_u64().unwrap()
    };
    assert!(2 * harm("officer") < harm("dodger") && harm("casual") < harm("turret"));
}
