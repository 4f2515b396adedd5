//! Real replies against `docs/protocol.schema.json`, and what programs are given besides orders.

mod common;

use common::Sandbox;
use galactic_conquest::{Difficulty, ErrorKind, Game, Mission, Order, Stage};
use serde_json::{Value, json};

fn schema() -> Value {
    serde_json::from_str(include_str!("../docs/protocol.schema.json")).unwrap()
}

/// A schema, and those that it refers to or offers that the value fits. Each offer needs one.
fn shapes<'a>(root: &'a Value, schema: &'a Value, value: &Value) -> Result<Vec<&'a Value>, String> {
    let is = |name: &Value| match name.as_str() {
        Some("integer") => value.is_i64(),
        Some("number") => value.is_number(),
        Some("string") => value.is_string(),
        Some("boolean") => value.is_boolean(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        _ => value.is_null(),
    };
    let is_of = |kind: &Value| kind.as_array().map_or(is(kind), |kinds| kinds.iter().any(is));
    if !schema.get("type").is_none_or(is_of)
        || schema.get("const").is_some_and(|only| only != value)
        || schema["enum"].as_array().is_some_and(|all| !all.contains(value))
        || schema["maxItems"]
            .as_u64()
            .is_some_and(|it| value.as_array().unwrap().len() as u64 != it)
    {
        return Err(format!(" is {value}"));
    }
    let mut required = schema["required"].as_array().into_iter().flatten();
    if let Some(key) =
        required.find(|key| value.is_object() && value.get(key.as_str().unwrap()).is_none())
    {
        return Err(format!(" lacks {key}"));
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        let inner = schema["properties"].get(key).or(schema.get("additionalProperties"));
        if let Some(fault) = inner.and_then(|inner| fault(root, inner, field)) {
            return Err(format!(".{key}{fault}"));
        }
    }
    let mut items =
        value.as_array().into_iter().flatten().zip(schema.get("items").into_iter().cycle());
    items.try_for_each(|(item, inner)| fault(root, inner, item).map_or(Ok(()), Err))?;
    let mut found = vec![schema];
    if let Some(path) = schema["$ref"].as_str() {
        found.extend(shapes(root, root.pointer(&path[1..]).unwrap(), value)?);
    }
    for key in ["anyOf", "oneOf"] {
        let Some(ways) = schema[key].as_array() else { continue };
        let fitting: Vec<_> = ways.iter().flat_map(|way| shapes(root, way, value)).collect();
        if fitting.is_empty() || (key == "oneOf" && fitting.len() > 1) {
            return Err(format!(" is {value}"));
        }
        found.extend(fitting.concat());
    }
    Ok(found)
}

/// Stricter than the schema is for others: a field that it does not declare is a fault.
fn fault(root: &Value, schema: &Value, value: &Value) -> Option<String> {
    let shapes = match shapes(root, schema, value) {
        Ok(shapes) => shapes,
        Err(fault) => return Some(fault),
    };
    let declares = |shape: &Value, key| {
        shape["properties"].get(key).is_some() || shape["additionalProperties"].is_object()
    };
    let mut keys = value.as_object()?.keys();
    let stray = keys.find(|key| !shapes.iter().any(|shape| declares(shape, *key)))?;
    Some(format!(".{stray} is not declared"))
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
    for event in [json!({"type": "novel"}), json!({"type": "battle_ended", "verdict": "drawn"})] {
        let mut wrong = reply.clone();
        wrong["events"] = json!([event]);
        assert_eq!(fault(&schema, &schema, &wrong), Some(format!(".events is {event}")));
    }
    assert_eq!(fault(&schema, &schema, &json!({})).as_deref(), Some(" lacks \"ok\""));
}

#[test]
fn rules_tells_all_that_a_mod_has_written() {
    let sandbox = Sandbox::new();
    let tables = r#"
        version = 1
        include = ["run"]
        module.rails = { perks = { steps = 2 }, grade = "rare" }
        weapon.gaff = { aim = "over", hit = { pull = 2 }, area = "cross", splash = { push = 1 } }
        refit.barbs = { weapon = "gaff", text = "It hurts.", changes = { hit = { damage = 3 } } }
        unit.thorn = { like = "fighter", spite = 2, bursts = "gaff" }
    "#;
    sandbox.write("mod.toml", tables);
    let rules = sandbox.json("--scenario mod.toml --seed 1", "rules").remove(1)["rules"].take();
    for (path, value) in [
        ("/weapon/gaff/aim", json!("over")),
        ("/weapon/gaff/hit/pull", json!(2)),
        ("/weapon/gaff/hit/damage", json!(0)),
        ("/weapon/gaff/area", json!("cross")),
        ("/weapon/gaff/splash/push", json!(1)),
        ("/weapon/gaff/refitted/0/refits", json!(["barbs"])),
        ("/weapon/gaff/refitted/0/hit/damage", json!(3)),
        ("/unit/thorn/spite", json!(2)),
        ("/unit/thorn/bursts", json!("gaff")),
        ("/unit/thorn/weapons", rules["unit"]["fighter"]["weapons"].clone()),
        ("/module/rails/perks", json!({"steps": 2})),
        ("/module/rails/grade", json!("rare")),
        ("/run/sun/days", json!(1)),
    ] {
        assert_eq!(rules.pointer(path), Some(&value), "{path}");
    }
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
