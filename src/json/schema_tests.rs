//! Makes `docs/protocol.schema.json` and `docs/events.md` from the types of the protocol.
//! With `INSTA_UPDATE=always` they are written, and otherwise compared.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::Reply;
use crate::model::{BattleEvent, Coord, Coords, Event, RunEvent};

const ABOUT: &str = "This schema is made from the game's own types. Later versions may add fields, \
    events and values, so a program should ignore those that it does not know.";

impl JsonSchema for Coord {
    fn schema_name() -> Cow<'static, str> {
        "pair".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A sector or a quadrant: its row X, then its column Y.",
            "type": "array",
            "items": {"type": "integer", "minimum": 0, "maximum": Coord::SIDE - 1},
            "minItems": 2,
            "maxItems": 2,
        })
    }
}

impl JsonSchema for Coords {
    fn schema_name() -> Cow<'static, str> {
        "pairs".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Coord>::json_schema(generator)
    }
}

/// The words that the matches in a source file give, each once.
fn words_in(source: &str) -> Vec<&str> {
    let mut words: Vec<&str> =
        source.split("=> \"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    words.sort_unstable();
    words.dedup();
    words
}

pub fn refusal_codes(_: &mut SchemaGenerator) -> Schema {
    let codes = words_in(include_str!("../model/refusal_code.rs")).into_iter().map(Some);
    json_schema!({"type": ["string", "null"], "enum": codes.chain([None]).collect::<Vec<_>>()})
}

/// What `Stop::id` gives.
pub struct StopKind;

impl JsonSchema for StopKind {
    fn schema_name() -> Cow<'static, str> {
        "stop_kind".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "enum": words_in(include_str!("../rules/run/chart.rs"))})
    }
}

/// `RunNumbers` is `run_numbers`, and `ViewJson` is `view`.
fn plain_name(name: &str) -> String {
    let words = name.trim_end_matches("Json").chars().enumerate().map(|(index, letter)| {
        let gap = if letter.is_uppercase() && index > 0 { "_" } else { "" };
        format!("{gap}{}", letter.to_lowercase())
    });
    words.collect()
}

/// Takes out what only Rust needs.
fn tidy(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.replace('\n', " ");
    }
    if let Some(Value::String(path)) = schema.get_mut("$ref") {
        *path = format!("#/$defs/{}", plain_name(path.trim_start_matches("#/$defs/")));
    }
}

fn schema() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let generator = settings.with_transform(RecursiveTransform(tidy)).into_generator();
    let mut schema = generator.into_root_schema_for::<Reply>().to_value();
    let Value::Object(named) = schema["$defs"].take() else { panic!("nothing is defined") };
    let count = named.len();
    schema["$defs"] = named.into_iter().map(|(name, it)| (plain_name(&name), it)).collect();
    assert_eq!(schema["$defs"].as_object().unwrap().len(), count, "two types have one name");
    schema["title"] = json!("A reply of galactic-conquest --json");
    schema["description"] = json!(ABOUT);
    schema
}

/// With a line for each field, so that a change reads well in a diff.
fn printed(value: &Value, depth: usize) -> String {
    let compact = value.to_string();
    let pad = "  ".repeat(depth);
    let (brackets, lines): (_, Vec<String>) = match value {
        _ if compact.len() <= 160 => return compact,
        Value::Object(fields) => {
            let line = |(key, it)| format!("{}: {}", json!(key), printed(it, depth + 1));
            (['{', '}'], fields.iter().map(line).collect())
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            (['[', ']'], items.iter().map(|it| printed(it, depth + 1)).collect())
        }
        _ => return compact,
    };
    format!("{}\n{pad}  {}\n{pad}{}", brackets[0], lines.join(&format!(",\n{pad}  ")), brackets[1])
}

fn ways(schema: &Value) -> impl Iterator<Item = &Value> {
    ["anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten()
}

/// The words that a field can be, if they are few.
fn values(root: &Value, schema: &Value) -> Vec<String> {
    if let Some(path) = schema["$ref"].as_str() {
        return values(root, root.pointer(&path[1..]).unwrap());
    }
    let own = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let own = own.filter_map(Value::as_str).map(|word| format!("`{word}`"));
    own.chain(ways(schema).flat_map(|way| values(root, way))).collect()
}

/// The fields of an event, with those of each of its shapes.
fn fields(root: &Value, schema: &Value) -> String {
    if let Some(path) = schema["$ref"].as_str() {
        return fields(root, root.pointer(&path[1..]).unwrap());
    }
    let own = schema["properties"].as_object().into_iter().flatten();
    let own = own.filter(|(key, _)| *key != "type").map(|(key, field)| match values(root, field) {
        words if words.is_empty() => format!("`{key}`"),
        words => format!("`{key}` ({})", words.join(", ")),
    });
    let shapes: Vec<String> = ways(schema).map(|way| fields(root, way)).collect();
    own.chain((!shapes.is_empty()).then(|| shapes.join("; or "))).collect::<Vec<_>>().join(", ")
}

fn event_table<T: JsonSchema>(root: &Value) -> String {
    let events = ways(&root["$defs"][plain_name(&T::schema_name())]);
    let rows = events.filter_map(|event| {
        let name = event["properties"]["type"]["const"].as_str()?;
        let about = event["description"].as_str().unwrap_or_else(|| panic!("describe {name}"));
        Some(format!("| `{name}` | {} | {about} |\n", fields(root, event)))
    });
    format!("| `type` | Fields | What happened |\n|---|---|---|\n{}", rows.collect::<String>())
}

fn events_page(root: &Value) -> String {
    format!(
        "# Events\n\n\
        Each reply of [the JSON protocol](protocol.md) lists what happened in `events`. An `enemy`, \
        `unit`, `weapon`, `item` or\n`planet` is an id from the tables, and a place is `[X, Y]`. \
        This page is made from [the schema](protocol.schema.json), which\ngives each field's type.\n\n\
        ```json\n{{\"type\":\"moved\",\"unit\":\"fighter\",\"from\":[2,3],\"to\":[2,4],\"how\":\"push\"}}\n```\n\n\
        ## In a galaxy, on a planet and on a site\n\n{}\n## In a battle\n\n{}\n## In a run\n\n{}",
        event_table::<Event>(root),
        event_table::<BattleEvent>(root),
        event_table::<RunEvent>(root),
    )
}

#[test]
fn the_schema_and_the_page_of_events_are_those_of_the_types() {
    let schema = schema();
    let made =
        [("protocol.schema.json", printed(&schema, 0) + "\n"), ("events.md", events_page(&schema))];
    for (name, text) in made {
        let path = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
            std::fs::write(&path, &text).unwrap();
        }
        let kept = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(kept == text, "docs/{name} is stale: INSTA_UPDATE=always cargo test --lib schema");
    }
}
