//! Laying one file over another. Tables merge key by key. A list replaces the one below it, unless
//! it is written as a change: `{ add = [...], remove = [...] }` or `{ only = [...] }`.

use std::rc::Rc;

use super::{Node, Value};
use crate::content::Problem;
use crate::text::{excerpt, normal_id};

/// The built-in lists that an author is likelier to mean to add to than to replace.
const POOLS: [&str; 12] = [
    "run.weapons",
    "run.galaxy",
    "rank",
    "lines.",
    "theatre.enemies",
    "theatre.wards",
    "theatre.scenery",
    "landing.choice",
    "scene.choice",
    "battle.spares",
    "shop.stock",
    "shop.sometimes",
];

/// What a table with no other keys than `add` and `remove`, or than `only`, does to a list.
pub(super) struct Change<'a> {
    pub added: &'a [Node],
    removed: &'a [Node],
    keeps_the_rest: bool,
}

impl Node {
    /// No table that a key takes has this shape, since an entry called `add` would be a table.
    pub(super) fn change(&self) -> Option<Change<'_>> {
        let entries = self.entries();
        let has_only = |verbs: &[&str]| {
            entries.iter().all(|(key, it)| verbs.contains(&key.as_str()) && !it.is_table())
        };
        let items = |verb| self.get(verb).map(Self::items).unwrap_or_default();
        match entries.len() {
            0 => None,
            _ if has_only(&["only"]) => {
                Some(Change { added: items("only"), removed: &[], keeps_the_rest: false })
            }
            _ => has_only(&["add", "remove"]).then(|| Change {
                added: items("add"),
                removed: items("remove"),
                keeps_the_rest: true,
            }),
        }
    }

    fn is_table(&self) -> bool {
        matches!(self.value, Value::Table(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_)) || self.change().is_some()
    }

    /// Whether it holds entries by their ids, as `[unit]` does.
    fn is_catalogue(&self) -> bool {
        self.is_table() && self.entries().iter().all(|(_, entry)| entry.is_table())
    }

    fn id(&self) -> Option<String> {
        if let Value::Text(text) = &self.value { Some(normal_id(text)) } else { None }
    }

    /// Whether an item of `remove` means this entry, which is at `place` counting from 1.
    fn is_meant_by(&self, word: &Self, place: i64) -> bool {
        let names = ["name", "what", "kind", "text"].into_iter().filter_map(|key| self.get(key));
        match word.value {
            Value::Number(number) => number == place,
            _ => word
                .id()
                .is_some_and(|id| names.chain([self]).any(|it| it.id().as_ref() == Some(&id))),
        }
    }

    /// Whether an `add`, `remove` or `only` has made it.
    pub fn is_changed(&self) -> bool {
        self.left_out.is_some()
    }

    /// Whether a `remove` has named this id.
    pub fn has_left_out(&self, id: &str) -> bool {
        self.left_out.iter().any(|ids| ids.iter().any(|it| it == id))
    }

    /// Lays `upper` over this tree, and gives warnings of what it cannot have meant.
    pub fn overlay(&mut self, upper: &Self) -> Vec<Problem> {
        let mut laying = Laying { root: upper, way: Vec::new(), doubts: Vec::new() };
        laying.lay(self, upper);
        laying.doubts
    }

    /// Says what to do about a built-in entry that names one that the author has removed.
    pub fn explain(&self, problem: Problem) -> Problem {
        let removed =
            problem.cause.split('"').nth(1).filter(|_| problem.cause.starts_with("unknown"));
        let removal =
            removed.and_then(|id| self.entries().iter().find(|(_, it)| it.has_left_out(id)));
        let (Some(id), Some((_, removal))) = (removed, removal) else { return problem };
        let mut entries = (self.entries().iter()).flat_map(|(table, it)| {
            it.entries().iter().map(move |(key, entry)| (table, key, entry))
        });
        match entries.find(|(.., entry)| entry.holds_line_of(&problem)) {
            Some((table, key, entry)) if entry.is_table() => removal
                .problem(format!("\"{id}\" is removed, but [{table}.{key}] still names it"))
                .suggest(format!(
                    "Change that, or under [{table}] add the line remove = [\"{key}\"]"
                )),
            Some((table, key, _)) => removal
                .problem(format!(
                    "\"{id}\" is removed, but \"{key}\" under [{table}] still names it"
                ))
                .suggest(format!("Under [{table}], add the line {key}.remove = [\"{id}\"]")),
            None => problem,
        }
    }

    fn holds_line_of(&self, problem: &Problem) -> bool {
        match &self.value {
            Value::List(items) => items.iter().any(|it| it.holds_line_of(problem)),
            Value::Table(entries) => entries.iter().any(|(_, it)| it.holds_line_of(problem)),
            _ => *self.file == problem.file && Some(self.line) == problem.line,
        }
    }

    fn leave_out(&mut self, words: &[Self]) {
        let earlier = self.left_out.iter().flat_map(|ids| ids.iter().cloned());
        self.left_out = Some(earlier.chain(words.iter().filter_map(Self::id)).collect());
    }
}

struct Laying<'a> {
    root: &'a Node,
    /// The keys that lead to what is being laid.
    way: Vec<&'a str>,
    doubts: Vec<Problem>,
}

impl<'a> Laying<'a> {
    fn lay(&mut self, lower: &mut Node, upper: &'a Node) {
        let is_catalogue = lower.is_catalogue();
        let removal = upper.get("remove").filter(|it| !it.is_table() && is_catalogue);
        match upper.change() {
            Some(change) if !is_catalogue => self.change(lower, upper, &change),
            _ if lower.is_table() && upper.is_table() && !lower.is_list() => {
                self.merge(lower, upper, removal)
            }
            _ => {
                self.doubt_replacing(lower, upper);
                *lower = upper.clone();
            }
        }
        (lower.file, lower.line) = (upper.file.clone(), upper.line);
    }

    fn merge(&mut self, table: &mut Node, upper: &'a Node, removal: Option<&Node>) {
        removal.into_iter().for_each(|words| table.leave_out(words.items()));
        let Value::Table(lower) = &mut table.value else { return };
        let lower = Rc::make_mut(lower);
        for word in removal.map(Node::items).unwrap_or_default() {
            match lower.iter().position(|(id, _)| word.id().as_ref() == Some(id)) {
                Some(index) => drop(lower.remove(index)),
                None => self.doubt_removing(word, lower.iter().map(|(id, _)| id.clone())),
            }
        }
        for (key, node) in upper.entries().iter().filter(|it| it.0 != "remove" || removal.is_none())
        {
            self.way.push(key);
            match lower.iter_mut().find(|(name, _)| name == key) {
                // Odds only add up whole.
                Some((_, below)) if key == "odds" => *below = node.clone(),
                Some((_, below)) => self.lay(below, node),
                None => lower.push((key.clone(), node.clone())),
            }
            self.way.pop();
        }
    }

    fn change(&mut self, lower: &mut Node, upper: &Node, change: &Change) {
        let below = if change.keeps_the_rest { lower.items() } else { &[] };
        let placed = || below.iter().zip(1..);
        for word in change.removed {
            // A weapon of the author's own is removed to say that it is not to be offered.
            let is_withheld = self.way == ["run", "weapons"]
                && word.id().is_some_and(|id| {
                    self.root.get("weapon").is_some_and(|it| it.get(&id).is_some())
                });
            if !is_withheld && !placed().any(|(it, place)| it.is_meant_by(word, place)) {
                let names = below.iter().filter_map(|it| it.get("name").unwrap_or(it).id());
                self.doubt_removing(word, names);
            }
        }
        let kept = placed()
            .filter(|&(it, place)| !change.removed.iter().any(|word| it.is_meant_by(word, place)));
        let items: Rc<[Node]> = kept.map(|(it, _)| it).chain(change.added).cloned().collect();
        // While no list lies below, it stays a change, for a unit to make to the one it is like.
        let pending = lower.change().filter(|it| it.keeps_the_rest && change.keeps_the_rest);
        let list = |items| Node { value: Value::List(items), ..upper.clone() };
        lower.value = match pending {
            Some(earlier) => {
                let removed = earlier.removed.iter().chain(change.removed).cloned().collect();
                Value::Table(Rc::new(vec![
                    ("add".into(), list(items)),
                    ("remove".into(), list(removed)),
                ]))
            }
            None => Value::List(items),
        };
        lower.leave_out(change.removed);
    }

    fn doubt_removing(&mut self, word: &Node, known: impl Iterator<Item = String>) {
        let known: Vec<String> = known.collect();
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        let list = excerpt(&self.way.join("."));
        let problem = word.problem(format!("{} removes nothing from {list}", word.describe()));
        self.doubts.push(match word.id().filter(|_| !known.is_empty()) {
            Some(id) => problem.suggest_among(&id, &known),
            None => problem.suggest("Name an entry, or give its place in the list, from 1."),
        });
    }

    /// A short list that keeps nothing of a built-in one was probably meant to be added to it.
    fn doubt_replacing(&mut self, lower: &Node, upper: &Node) {
        let (Some(table), Some(key)) = (self.way.first(), self.way.last()) else { return };
        let name = if self.way.len() == 1 { key.to_string() } else { format!("{table}.{key}") };
        let (old, new) = (lower.items(), upper.items());
        let is_pool = POOLS
            .iter()
            .any(|&pool| pool == name || (pool.ends_with('.') && name.starts_with(pool)));
        let is_kept = |it: &Node| {
            it.id().is_some_and(|id| old.iter().any(|old| old.id().as_ref() == Some(&id)))
        };
        if is_pool
            && lower.is_built_in()
            && !upper.is_built_in()
            && (1..old.len()).contains(&new.len())
            && !new.iter().any(is_kept)
        {
            let way = self.way.join(".");
            let advice = match new[0].is_table() {
                true => format!(
                    "To add to them, write [[{way}.add]]. To replace them, write [[{way}.only]]."
                ),
                false => format!(
                    "To add to them, write {key}.add in place of {key}. To replace them, write {key}.only."
                ),
            };
            let cause = format!("this drops all {} built-in entries of {way}", old.len());
            self.doubts.push(upper.problem(cause).suggest(advice));
        }
    }
}
