//! Warnings: what loads and plays, but cannot be what its author meant.

mod arsenal;
mod cast;
mod galaxy;
mod kinds;
mod run;

use cast::Cast;

use super::tree::{Node, Value};
use super::{Problem, Scenario, sheets};
use crate::text::{excerpt, near_miss, normal_id};

/// `root` is the tree that `scenario` was read from without a fault. `earlier` are the chapters
/// before it, if it is one of a campaign.
pub(super) fn of(scenario: &Scenario, root: &Node, earlier: Option<&[Scenario]>) -> Vec<Problem> {
    let mut doubts = Doubts { scenario, root, found: Vec::new() };
    doubts.misspelt_ids();
    doubts.sprites();
    doubts.tables_of_other_games(earlier.is_some());
    match Cast::of(scenario) {
        Some(cast) => {
            doubts.of_arsenal(&cast);
            scenario.run.iter().for_each(|run| doubts.of_run(run, &cast));
        }
        None => doubts.of_galaxy(earlier.unwrap_or_default()),
    }
    doubts.found
}

/// Gathers the warnings of one scenario.
struct Doubts<'a> {
    scenario: &'a Scenario,
    root: &'a Node,
    found: Vec<Problem>,
}

/// The line to point at for a table: the first that the author wrote in it.
fn own_line(table: &Node) -> Option<&Node> {
    let own = Some(table).filter(|it| !it.is_built_in());
    own.or_else(|| table.entries().iter().find_map(|(_, node)| own_line(node)))
}

/// Advice to add an id to a list.
fn add_to(table: &str, list: &str, id: &str) -> String {
    format!("Under [{table}], add the line {list}.add = [\"{id}\"]")
}

/// Whether all of a table was written in one file, and not laid over another's.
fn is_new(entry: &Node) -> bool {
    entry.entries().iter().all(|(_, node)| node.file() == entry.file())
}

/// Whether the author made an entry, and did not just change a built-in one.
fn is_own(entry: &Node) -> bool {
    !entry.is_built_in() && entry.entries().iter().all(|(_, node)| !node.is_built_in())
}

fn text_at(entry: &Node, key: &str) -> Option<String> {
    if let Value::Text(text) = &entry.get(key)?.value { Some(normal_id(text)) } else { None }
}

impl<'a> Doubts<'a> {
    /// A line that is absent or built in is not the author's to mend.
    fn warn(&mut self, node: Option<&Node>, cause: String, advice: &str) {
        let node = node.and_then(own_line);
        self.found.extend(node.map(|node| node.problem(cause).suggest(advice)));
    }

    fn idle(&mut self, table: Option<&Node>, keys: &[&str], why: &str, advice: &str) {
        for key in keys {
            let node = table.and_then(|table| table.get(key));
            let is_off = |node: &&Node| matches!(node.value, Value::Number(0) | Value::Flag(false));
            let cause = format!("\"{key}\" has no effect: {why}");
            self.warn(node.filter(|node| !is_off(node)), cause, advice);
        }
    }

    fn entries(&self, table: &str) -> &'a [(String, Node)] {
        self.root.get(table).map(Node::entries).unwrap_or_default()
    }

    /// A bare new entry whose id is a slip away from one that an included file declares.
    fn misspelt_ids(&mut self) {
        for (table, catalogue) in self.root.entries() {
            let entries = catalogue.entries();
            for (id, entry) in entries.iter().filter(|(_, it)| !it.is_built_in() && is_new(it)) {
                let is_bare =
                    ["name", "like", "text", "sprite"].map(|key| entry.get(key).is_none());
                if !matches!(entry.value, Value::Table(_)) || is_bare.contains(&false) {
                    continue;
                }
                let stem = |id: &'a str| id.trim_end_matches(char::is_numeric);
                let below = entries.iter().filter(|(other, node)| {
                    (node.file() != entry.file() || !is_new(node)) && stem(other) != stem(id)
                });
                let near = near_miss(id, below.map(|(other, _)| other.as_str()));
                if let Some(near) = near.filter(|_| table != "sprite") {
                    let advice = format!("Did you mean \"{near}\"? If not, give it a name.");
                    self.warn(Some(entry), format!("\"{id}\" makes a new {table}"), &advice);
                }
            }
        }
    }

    fn sprites(&mut self) {
        let own = self.entries("sprite");
        let mut used = Vec::new();
        for (table, catalogue) in self.root.entries().iter().filter(|(key, _)| key != "sprite") {
            for (id, entry) in catalogue.entries() {
                let sprite = text_at(entry, "sprite");
                let node = entry.get("sprite").filter(|node| !node.is_built_in());
                if let (Some(sprite), Some(node)) = (&sprite, node) {
                    let mut known = match table.as_str() {
                        "creature" => sheets::ids(&[sheets::CREATURES]),
                        _ => sheets::ids(&[sheets::SPACE, sheets::BATTLE]),
                    };
                    known.extend(own.iter().map(|(id, _)| id.as_str()));
                    if !known.contains(&sprite.as_str()) {
                        let cause = format!("no sprite is called \"{}\"", excerpt(sprite));
                        self.found.push(node.problem(cause).suggest_among(sprite, &known));
                    }
                }
                let usual = if table == "weapon" { format!("shot_{id}") } else { id.clone() };
                used.push(sprite.unwrap_or(usual));
            }
        }
        for (id, entry) in own.iter().filter(|(_, entry)| !entry.is_built_in()) {
            let mut known = sheets::ids(&[sheets::SPACE, sheets::BATTLE]);
            known.extend(used.iter().map(String::as_str));
            let whose = id.strip_suffix("_wreck").or(id.strip_suffix("_portrait")).unwrap_or(id);
            if !known.contains(&whose) && !known.contains(&id.as_str()) {
                let advice = match near_miss(id, known) {
                    Some(near) => format!("Did you mean \"{near}\"?"),
                    None => format!("Give something sprite = \"{id}\"."),
                };
                self.warn(Some(entry), format!("nothing is drawn with sprite \"{id}\""), &advice);
            }
        }
    }
}

/// The table of each objective, in their order. The one that is implied has none.
pub(super) fn goal_lines(root: &Node) -> Vec<Option<&Node>> {
    fn list<'n>(table: &'n Node, key: &str) -> &'n [Node] {
        table.get(key).map(Node::items).unwrap_or_default()
    }
    let own = list(root, "objective");
    let added = list(root, "event").iter().flat_map(|event| list(event, "objective"));
    own.is_empty().then_some(None).into_iter().chain(own.iter().chain(added).map(Some)).collect()
}
