//! Real replies against `docs/protocol.schema.json`, and what programs are given besides orders.

mod common;

use common::Sandbox;
use galactic_conquest::{Difficulty, ErrorKind, Game, Mission, Order, Stage};
use serde_json::{Value, json};

fn schema() -> Value {
    serde_json::from_str(include_str!("../docs/protocol.schema.json")).unwrap()
}

/// Stricter than the schema is for others: a field that it does not declare is a fault.
fn fault(root: &Value, schema: &Value, value: &Value) -> Option<String> {
    if let Some(path) = schema["$ref"].as_str() {
        return fault(root, root.pointer(&path[1..]).unwrap(), value);
    }
    if let Some(ways) = schema["anyOf"].as_array() {
        let fits = ways.iter().any(|way| fault(root, way, value).is_none());
        return (!fits).then(|| format!(" is {value}"));
    }
    let is = |name: &Value| match name.as_str() {
        Some("integer") => value.is_i64(),
        Some("number") => value.is_number(),
        Some("string") => value.is_string(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        _ => value.is_null(),
    };
    let kind = schema.get("type")?;
    let is_unlisted = |all: &Vec<Value>| !value.is_null() && !all.contains(value);
    if !kind.as_array().map_or(is(kind), |kinds| kinds.iter().any(is))
        || schema["examples"].as_array().is_some_and(is_unlisted)
        || schema["maxItems"]
            .as_u64()
            .is_some_and(|it| value.as_array().unwrap().len() as u64 != it)
    {
        return Some(format!(" is {value}"));
    }
    let mut required = schema["required"].as_array().into_iter().flatten();
    if let Some(key) = required.find(|key| value.get(key.as_str().unwrap()).is_none()) {
        return Some(format!(" lacks {key}"));
    }
    let mut items = value.as_array().into_iter().flatten();
    let mut fields = value.as_object().into_iter().flatten();
    items.find_map(|item| fault(root, &schema["items"], item)).or_else(|| {
        fields.find_map(|(key, field)| {
            match schema["properties"].get(key).or(schema.get("additionalProperties")) {
                Some(inner) => fault(root, inner, field).map(|fault| format!(".{key}{fault}")),
                None => Some(format!(".{key} is not declared")),
            }
        })
    })
}

#[test]
fn the_replies_of_every_kind_of_game_fit_the_schema() {
    let schema = schema();
    let sandbox = Sandbox::new();
    let easy = Difficulty::Easy;
    let site = |name: &str| format!("{}/text/{name}.lvl", env!("CARGO_MANIFEST_DIR"));
    let mut games = vec![
        (String::new(), Mission::classic(easy)),
        ("--run".into(), Mission::run(None, 0, easy)),
        ("--campaign conquest".into(), Mission::campaign("conquest", easy)),
        ("--campaign academy".into(), Mission::campaign("academy", easy)),
    ];
    for name in ["expedition", "crossfire", "convoy", "skirmish"] {
        games.push((format!("--scenario {name}"), Mission::scenario(name, easy)));
    }
    for (file, name) in [("ice.lvl", "sites/ice_2"), ("dark.lvl", "derelicts/kennel_ship")] {
        sandbox.write(file, std::fs::read(site(name)).unwrap());
        games.push((format!("--site {file}"), Mission::site(site(name), 1)));
    }
    let mut seen = Vec::new();
    for (flags, mission) in games {
        let mut game = Game::new(&mission.unwrap(), 1);
        let mut lines = String::from("rules\nnonsense\nnext\nhint\n");
        for _ in 0..if flags == "--run" { 200 } else { 50 } {
            let landing = game.orders().into_iter().find(|order| order.to_string() == "p");
            let Some(order) = landing.or(game.hint().map(|hint| hint.order)) else { break };
            lines += &format!("? {order}\n{order}\n");
            game.give(&order).unwrap();
        }
        for reply in sandbox.json(&format!("--seed 1 --difficulty easy {flags}"), lines) {
            assert_eq!(fault(&schema, &schema, &reply), None, "{flags}");
            seen.extend(reply["view"].as_object().unwrap().keys().cloned());
        }
    }
    for field in ["battle", "run", "site", "encounter", "objectives"] {
        assert!(seen.iter().any(|key| key == field), "{field}");
    }
}

#[test]
fn a_wrong_missing_or_undeclared_field_is_seen() {
    let schema = schema();
    let reply = Sandbox::new().json("--seed 1", "").remove(0);
    for (key, value, found) in
        [("seed", json!(1), ".view.seed is 1"), ("x", json!(1), ".view.x is not declared")]
    {
        let mut wrong = reply.clone();
        wrong["view"][key] = value;
        assert_eq!(fault(&schema, &schema, &wrong).as_deref(), Some(found));
    }
    assert_eq!(fault(&schema, &schema, &json!({})).as_deref(), Some(" lacks \"ok\""));
}

#[test]
fn new_starts_the_game_that_a_fresh_process_would() {
    let sandbox = Sandbox::new();
    let replies = sandbox.json("--seed 1 --difficulty hard", "x\nq\nNEW Two words\nrules\nnew");
    let fresh = sandbox.json("--seed 5 --difficulty hard", "new 18446744073709551615");
    assert_eq!(fresh[1], sandbox.json("--seed 18446744073709551615 --difficulty hard", "")[0]);
    assert_eq!(
        [&replies[0]["code"], &replies[1]["code"]],
        [&Value::Null, &json!("nothing_to_nuke")]
    );
    let view = &replies[3]["view"];
    assert_eq!([&view["seed"], &view["difficulty"]], ["Two words", "hard"]);
    assert_eq!(replies[4]["rules"]["galaxy"]["days"], view["days"]);
    assert_ne!(replies[5]["view"]["seed"], view["seed"]);
}

#[test]
fn the_library_tells_stages_goals_and_events_and_opens_its_own_records() {
    let mut game = Game::new(&Mission::scenario("fumes", Difficulty::Easy).unwrap(), "tea");
    let goals = game.view().goals();
    assert_eq!((goals[0].kind, goals[0].target.text("item")), ("collect", Some("lifeboat")));
    assert_eq!(game.view().rules().number("ship.jump_cost"), Some(300));
    game.give(&"j 0 1 0 0".parse().unwrap()).unwrap();
    let jump = game.events().remove(0);
    assert_eq!(jump.kind, "jumped");
    assert_eq!(jump.fields.coord("to.quadrant"), Some(game.view().here().at()));
    let mut again = Game::from_record(&game.record()).unwrap();
    assert_eq!((again.record(), again.view().stage()), (game.record(), Stage::Space));
    again.give(&"q".parse().unwrap()).unwrap();
    assert_eq!(again.give(&Order::nuke()).unwrap_err().code(), "game_over");
    assert_eq!(Game::load("no such file").unwrap_err().kind(), ErrorKind::File);
    assert_eq!("nonsense".parse::<Order>().unwrap_err().kind(), ErrorKind::Unreadable);
}
