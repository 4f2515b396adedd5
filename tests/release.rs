//! What release 0.1.0 wrote still opens, and what it answered is still answered.
//!
//! That release's binary made the files in `fixtures/release/`, apart from the hand-written ones in
//! `saga/`, which it played. They are never regenerated: if a test here fails, the game is wrong.
//!
//! A `.jsonl` file there is a transcript of `--json`. Its first line has the arguments and the last
//! line of the record that was written; each other line has an order and the reply. To stay small,
//! a reply keeps only fields of the view that changed. Wording may change, so it stands as `<text>`.

mod common;
#[cfg(unix)]
#[path = "common/pty.rs"]
mod pty;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use common::{Sandbox, fixture};
use galactic_conquest::{Game, Mission};
use serde_json::{Value, json};

const ANY_TEXT: &str = "<text>";

fn release_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release")
}

/// The names of the released files that end so.
fn names_ending(ending: &str) -> Vec<String> {
    let entries = fs::read_dir(release_folder()).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).collect()
}

/// A sandbox that holds copies of these released files and folders.
fn sandbox_with(names: &[&str]) -> Sandbox {
    fn copy(name: &str, sandbox: &Sandbox) {
        let path = release_folder().join(name);
        if path.is_file() {
            return sandbox.write(name, fs::read(path).unwrap());
        }
        for entry in fs::read_dir(path).unwrap() {
            copy(&format!("{name}/{}", entry.unwrap().file_name().display()), sandbox);
        }
    }
    let sandbox = Sandbox::new();
    names.iter().for_each(|name| copy(name, &sandbox));
    sandbox
}

fn json_lines(name: &str) -> Vec<Value> {
    let text = fixture(&format!("release/{name}"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every `type` of event that the release had. A program is told to ignore any other.
static RELEASED_EVENTS: LazyLock<HashSet<Value>> = LazyLock::new(|| {
    let lines = names_ending(".jsonl").into_iter().flat_map(|name| json_lines(&name));
    let events = lines.filter_map(|line| line["reply"]["events"].as_array().cloned());
    events.flatten().map(|event| event["type"].clone()).collect()
});

/// Where `today` first fails to say what `released` said. An object may have gained fields.
fn difference(released: &Value, today: &Value) -> Option<String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            released.iter().find_map(|(name, old)| match today.get(name) {
                Some(new) => difference(old, new).map(|rest| format!(".{name}{rest}")),
                None => Some(format!(".{name} is gone")),
            })
        }
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            released.iter().zip(today).enumerate().find_map(|(index, (old, new))| {
                difference(old, new).map(|rest| format!("[{index}]{rest}"))
            })
        }
        (Value::String(released), Value::String(_)) if released == ANY_TEXT => None,
        _ => (released != today).then(|| format!(" was {released} and is {today}")),
    }
}

#[track_caller]
fn assert_still_says(released: &Value, today: &Value, what: &str) {
    if let Some(difference) = difference(released, today) {
        panic!("{what}: {difference}");
    }
}

/// The release's one wrong result here: it counted 23 enemies on a lone site, which has none.
fn correct_lone_site(view: &mut Value) {
    let left = i32::from(view["outcome"] != "won");
    view["enemies_left"] = json!(0);
    view["objectives"] = json!([{"text": ANY_TEXT, "left": left}]);
}

/// A game as the release played it through `--json`.
struct Transcript {
    name: String,
    arguments: String,
    /// `None` where the digest depends on normal's deadline.
    last_recorded: Option<String>,
    orders: Vec<String>,
    /// The opening, then one for each order.
    replies: Vec<Value>,
}

impl Transcript {
    fn read(name: &str) -> Self {
        let mut lines = json_lines(&format!("{name}.jsonl"));
        if name.starts_with("site") {
            lines
                .iter_mut()
                .filter_map(|line| line.pointer_mut("/reply/view"))
                .for_each(correct_lone_site);
        }
        let text = |value: &Value| value.as_str().map(str::to_owned);
        Self {
            name: name.into(),
            arguments: text(&lines[0]["arguments"]).unwrap(),
            last_recorded: text(&lines[0]["last_recorded"]),
            orders: lines.iter().filter_map(|line| text(&line["order"])).collect(),
            replies: lines[1..].iter().map(|line| line["reply"].clone()).collect(),
        }
    }

    /// Today's replies to the same orders, which are recorded in the file `today`.
    fn play(&self, sandbox: &Sandbox) -> Vec<Value> {
        sandbox.json(&format!("{} --record today", self.arguments), self.orders.join("\n"))
    }

    fn assert_holds(&self, sandbox: &Sandbox) {
        self.compare(self.play(sandbox));
        let record = sandbox.read("today");
        assert_eq!(record.lines().last(), self.last_recorded.as_deref(), "{}", self.name);
    }

    fn compare(&self, replies: Vec<Value>) {
        assert_eq!(replies.len(), self.replies.len(), "{}", self.name);
        for (index, (released, mut today)) in self.replies.iter().zip(replies).enumerate() {
            let what = format!("{}.jsonl, line {}", self.name, index + 2);
            let events = today["events"].as_array_mut().expect(&what);
            events.retain(|event| RELEASED_EVENTS.contains(&event["type"]));
            assert_still_says(released, &today, &what);
            assert!(today["messages"].as_array().expect(&what).iter().all(Value::is_string));
            assert_eq!(today.get("error").map(Value::is_null), today["ok"].as_bool(), "{what}");
        }
    }
}

#[test]
fn the_comparison_allows_new_fields_and_wording_and_nothing_else() {
    let released = json!({"at": [1, 2], "text": ANY_TEXT, "way_home": null});
    let allowed = json!({"at": [1, 2], "text": "Hello", "way_home": null, "new": 1});
    assert_eq!(difference(&released, &allowed), None);
    for (today, expected) in [
        (json!({"at": [1, 3]}), ".at[1] was 2 and is 3"),
        (json!({"at": [1, 2, 3]}), ".at was [1,2] and is [1,2,3]"),
        (json!({"at": [1, 2], "text": 7}), ".text was \"<text>\" and is 7"),
        (json!({"at": [1, 2], "text": ""}), ".way_home is gone"),
    ] {
        assert_eq!(difference(&released, &today).as_deref(), Some(expected));
    }
}

#[test]
fn a_classic_seed_gives_the_released_events() {
    for name in ["classic_easy", "classic_hard", "classic_brutal"] {
        Transcript::read(name).assert_holds(&Sandbox::new());
    }
}

/// Normal's deadline is the one number of the classic game that may differ: 50 days for 30.
#[test]
fn a_normal_seed_gives_the_released_events_whichever_its_deadline() {
    let transcript = Transcript::read("classic_normal");
    let mut replies = transcript.play(&Sandbox::new());
    let deadline = replies[0]["view"]["days"].as_i64().unwrap();
    assert!(matches!(deadline, 30 | 50), "{deadline} days");
    for reply in &mut replies {
        let days = &mut reply["view"]["days"];
        *days = json!(days.as_i64().unwrap() - (deadline - 30));
    }
    transcript.compare(replies);
}

/// Each line has a difficulty, a seed, the last digest and the orders: the first officer's, or
/// random ones. Games on normal begin by setting the released deadline.
#[test]
fn classic_seeds_reach_the_released_digests() {
    let games = fixture("release/classic_seeds.txt");
    assert_eq!(games.lines().count(), 32);
    for line in games.lines() {
        let fields: Vec<&str> = line.splitn(4, ' ').collect();
        let [difficulty, seed, digest, orders] = fields[..] else { panic!("{line}") };
        let mut game = Game::new(&Mission::classic(difficulty.parse().unwrap()).unwrap(), seed);
        for order in orders.split(';') {
            let given = game.give(&order.parse().unwrap());
            assert_eq!(given, Ok(()), "{difficulty} seed {seed}: {order}");
        }
        let record = game.record();
        assert_eq!(record.split_whitespace().last(), Some(digest), "{difficulty} seed {seed}");
    }
}

/// Between them these use every order of a campaign or a site, and every field of the view.
#[test]
fn a_players_campaign_and_site_give_the_released_replies() {
    for name in ["saga", "site"] {
        Transcript::read(name).assert_holds(&sandbox_with(&["saga"]));
    }
}

#[test]
fn quotes_keep_their_fields_and_warnings() {
    Transcript::read("quotes").assert_holds(&Sandbox::new());
}

#[test]
fn the_transcripts_hold_every_released_event() {
    assert_eq!(RELEASED_EVENTS.len(), 52);
}

#[test]
fn a_scenario_built_on_the_built_in_parts_still_starts() {
    let sandbox = sandbox_with(&["saga"]);
    let view = &sandbox.json("--seed 1 --scenario saga/borrowed.toml", "")[0]["view"];
    assert_eq!(view["cargo"], json!({"fuel_ice": 1, "stun_baton": 1}));
}

#[test]
fn an_unfinished_save_plays_on_as_it_would_have() {
    for name in ["classic", "crossfire", "expedition", "fumes", "repossession", "saga", "site"] {
        let sandbox = sandbox_with(&[&format!("{name}_save.voyage")]);
        Transcript::read(&format!("{name}_played_on")).assert_holds(&sandbox);
        let verified = sandbox.run("replay today --verify", "");
        assert_eq!(verified.status, 0, "{name}: {}", verified.err);
    }
}

#[test]
fn a_finished_record_replays_to_its_last_view() {
    for name in ["saga", "site"] {
        let file = format!("{name}.voyage");
        let today = sandbox_with(&[&file]).json(&format!("replay {file}"), "").remove(0);
        let released = Transcript::read(name).replies.pop().unwrap();
        assert_still_says(&released["view"], &today["view"], name);
        assert!(today["messages"].is_array());
    }
}

#[test]
fn the_hall_of_fame_keeps_its_entries_and_their_replays() {
    let sandbox = sandbox_with(&["home"]);
    let today = sandbox.json("scores", "").remove(0);
    let released = json_lines("scores.json").remove(0);
    assert_eq!(today.as_array().unwrap().len(), 3);
    for (index, mut entry) in released.as_array().unwrap().iter().cloned().enumerate() {
        let replay = entry["replay"].as_str().unwrap().to_owned();
        assert!(Path::new(today[index]["replay"].as_str().unwrap()).ends_with(&replay));
        entry["replay"] = ANY_TEXT.into();
        assert_still_says(&entry, &today[index], &replay);
        let view = &sandbox.json(&format!("replay {replay}"), "")[0]["view"];
        assert!(view["outcome"] == entry["outcome"] && view["score"] == entry["score"], "{view}");
    }
}

/// The numbers are the first officer's, who may learn.
#[test]
fn a_simulation_keeps_its_fields() {
    fn without_numbers(value: &mut Value) {
        match value {
            Value::Number(_) => *value = 0.into(),
            Value::Array(items) => items.iter_mut().for_each(without_numbers),
            Value::Object(fields) => fields.values_mut().for_each(without_numbers),
            _ => {}
        }
    }
    let mut released = json_lines("simulate.json").remove(0);
    let mut today = Sandbox::new().json("simulate --games 2", "").remove(0);
    without_numbers(&mut released);
    without_numbers(&mut today);
    assert_still_says(&released, &today, "simulate");
}

#[cfg(unix)]
#[test]
fn stored_options_are_all_taken_up() {
    let sandbox = sandbox_with(&["home/options.toml"]);
    let mut command = pty::in_terminal(common::BINARY, &sandbox.path("home"));
    command.args(["--plain", "--seed", "1"]);
    let mut pty = pty::Pty::spawn(command, 120, 100);
    for default in ["[Zoë Okafor]", "[Wren II]", "[hard]"] {
        pty.shows(default).send("\r");
    }
    pty.shows("Seed 1, hard").send("o\r");
    for switch in ["audio", "scrolling", "animation", "auto_scan", "mouse", "tips"] {
        pty.shows(&format!("{switch} is off"));
    }
}
