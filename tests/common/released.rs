//! Comparing today's game with what a release wrote and answered.
//!
//! A `.jsonl` file of a release is a transcript of `--json`. Its first line has the arguments and
//! the last line of the record that was written; each other line has an order and the reply. To stay
//! small, a reply keeps only fields of the view that changed. Wording may change, so it stands as
//! `<text>`.

// Each release's tests use a part of this.
#![allow(dead_code)]

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::{Sandbox, fixture};

pub const ANY_TEXT: &str = "<text>";

pub const ONLY_IN_A_GALAXY: [&str; 5] =
    ["/view/nuke_cost", "/view/docked", "/view/realm", "/view/experience", "/quote/docks"];

/// A folder under `fixtures/` that a release's binary filled.
#[derive(Clone, Copy)]
pub struct Release(pub &'static str);

impl Release {
    fn folder(self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(self.0)
    }

    pub fn names_ending(self, ending: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.ends_with(ending)).collect()
    }

    pub fn read(self, name: &str) -> String {
        fixture(&format!("{}/{name}", self.0))
    }

    /// A sandbox that holds copies of these files and folders.
    pub fn sandbox_with(self, names: &[&str]) -> Sandbox {
        let sandbox = Sandbox::new();
        names.iter().for_each(|name| self.copy(name, &sandbox));
        sandbox
    }

    fn copy(self, name: &str, sandbox: &Sandbox) {
        let path = self.folder().join(name);
        if path.is_file() {
            return sandbox.write(name, fs::read(path).unwrap());
        }
        for entry in fs::read_dir(path).unwrap() {
            self.copy(&format!("{name}/{}", entry.unwrap().file_name().display()), sandbox);
        }
    }

    pub fn json_lines(self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Every `type` of event in its transcripts. A program is told to ignore any other.
    pub fn events(self) -> HashSet<Value> {
        let lines = self.names_ending(".jsonl").into_iter().flat_map(|name| self.json_lines(&name));
        let events = lines.filter_map(|line| line["reply"]["events"].as_array().cloned());
        events.flatten().map(|event| event["type"].clone()).collect()
    }

    pub fn transcript(self, name: &str) -> Transcript {
        let lines = self.json_lines(&format!("{name}.jsonl"));
        let text = |value: &Value| value.as_str().map(str::to_owned);
        Transcript {
            release: self,
            name: name.into(),
            arguments: text(&lines[0]["arguments"]).unwrap(),
            last_recorded: text(&lines[0]["last_recorded"]),
            orders: lines.iter().filter_map(|line| text(&line["order"])).collect(),
            replies: lines[1..].iter().map(|line| line["reply"].clone()).collect(),
        }
    }

    /// Its `scores.json` is what it listed of its `home`.
    pub fn assert_hall_holds(self, entries: usize) {
        let sandbox = self.sandbox_with(&["home"]);
        let today = sandbox.json("scores", "").remove(0);
        let released = self.json_lines("scores.json").remove(0);
        assert_eq!(today.as_array().unwrap().len(), entries);
        for (index, mut entry) in released.as_array().unwrap().iter().cloned().enumerate() {
            let name = Path::new(entry["replay"].as_str().unwrap()).file_name().unwrap();
            let replay = format!("home/replays/{}", name.display());
            assert!(Path::new(today[index]["replay"].as_str().unwrap()).ends_with(&replay));
            entry["replay"] = ANY_TEXT.into();
            assert_still_says(&entry, &today[index], &replay);
            let view = &sandbox.json(&format!("replay {replay}"), "")[0]["view"];
            assert!(
                view["outcome"] == entry["outcome"] && view["score"] == entry["score"],
                "{view}"
            );
        }
    }
}

/// Where `today` first fails to say what `released` said. An object may have gained fields.
pub fn difference(released: &Value, today: &Value) -> Option<String> {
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
pub fn assert_still_says(released: &Value, today: &Value, what: &str) {
    if let Some(difference) = difference(released, today) {
        panic!("{what}: {difference}");
    }
}

/// A game as a release played it through `--json`.
pub struct Transcript {
    release: Release,
    name: String,
    arguments: String,
    /// `None` where the digest depends on normal's deadline.
    pub last_recorded: Option<String>,
    orders: Vec<String>,
    /// The opening, then one for each order.
    pub replies: Vec<Value>,
}

impl Transcript {
    /// The releases filled these from a classic galaxy that was never played. They are `null` now.
    pub fn without(mut self, pointers: &[&str]) -> Self {
        for reply in &mut self.replies {
            for pointer in pointers {
                reply.pointer_mut(pointer).into_iter().for_each(|field| *field = Value::Null);
            }
        }
        self
    }

    /// Today's replies to the same orders, which are recorded in the file `today`.
    pub fn play(&self, sandbox: &Sandbox) -> Vec<Value> {
        sandbox.json(&format!("{} --record today", self.arguments), self.orders.join("\n"))
    }

    pub fn assert_holds(&self, sandbox: &Sandbox) {
        self.compare(self.play(sandbox));
        let record = sandbox.read("today");
        assert_eq!(record.lines().last(), self.last_recorded.as_deref(), "{}", self.name);
    }

    pub fn compare(&self, replies: Vec<Value>) {
        assert_eq!(replies.len(), self.replies.len(), "{}", self.name);
        let released_events = self.release.events();
        for (index, (released, mut today)) in self.replies.iter().zip(replies).enumerate() {
            let what = format!("{}.jsonl, line {}", self.name, index + 2);
            let events = today["events"].as_array_mut().expect(&what);
            events.retain(|event| released_events.contains(&event["type"]));
            assert_still_says(released, &today, &what);
            assert!(today["messages"].as_array().expect(&what).iter().all(Value::is_string));
            assert_eq!(today.get("error").map(Value::is_null), today["ok"].as_bool(), "{what}");
        }
    }
}
