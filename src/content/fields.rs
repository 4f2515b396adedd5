//! Typed reading of a [`Node`] tree. A bad value is noted and reading goes on, so that an author
//! sees every problem at once; a key that nobody asks for is reported as unknown.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use super::Problem;
use super::tree::{Node, Value};
use crate::model::{Coord, Difficulty, Quantity};
use crate::text::{clean_line, clean_lines, excerpt, normal_id};

/// The numbers that a key may take.
pub type Range = RangeInclusive<i32>;

pub const AMOUNT: Range = 0..=100_000;
pub const POSITIVE: Range = 1..=100_000;
pub const PERCENT: Range = 0..=100;

const MOST_PROBLEMS: usize = 20;
const LONGEST_NAME: usize = 60;
const LONGEST_PROSE: usize = 1200;

/// Gathers the problems of one reading, on one difficulty.
pub struct Reader {
    difficulty: Difficulty,
    problems: RefCell<Vec<Problem>>,
}

impl Reader {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, problems: RefCell::default() }
    }

    /// For reading again what has been checked in parts. Its problems go nowhere.
    pub fn aside(&self) -> Self {
        Self::new(self.difficulty)
    }

    pub fn report(&self, problem: Problem) {
        let mut problems = self.problems.borrow_mut();
        if problems.len() < MOST_PROBLEMS && !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    /// Whether further problems would be dropped, so that seeking suggestions is wasted time.
    fn is_full(&self) -> bool {
        self.problems.borrow().len() >= MOST_PROBLEMS
    }

    pub fn is_clean(&self) -> bool {
        self.problems.borrow().is_empty()
    }

    pub fn finish<T>(self, value: T) -> Result<T, Vec<Problem>> {
        let mut problems = self.problems.into_inner();
        problems.sort_by_key(|problem| (problem.file.clone(), problem.line));
        if problems.is_empty() { Ok(value) } else { Err(problems) }
    }

    pub fn fields<'a>(&'a self, node: &'a Node) -> Fields<'a> {
        Fields {
            reader: self,
            node,
            entries: node.entries(),
            asked: RefCell::default(),
            is_read_elsewhere: Cell::default(),
        }
    }

    fn expected<T>(&self, key: &str, node: &Node, wanted: &str, example: &str) -> Option<T> {
        let cause = format!("\"{key}\" must be {wanted}, not {}", node.describe());
        self.report(node.problem(cause).suggest(format!("For example: {example}")));
        None
    }

    fn number(&self, key: &str, node: &Node, range: &Range) -> Option<i32> {
        let least = range.start();
        let most = range.end();
        let Value::Number(number) = node.value else {
            return self.expected(
                key,
                node,
                "a whole number",
                &format!("{key} = {}", least.max(&1)),
            );
        };
        let fitting = i32::try_from(number).ok().filter(|number| range.contains(number));
        if fitting.is_none() {
            let problem = node.problem(format!("\"{key}\" is out of range"));
            self.report(problem.suggest(format!("Use a number from {least} to {most}.")));
        }
        fitting
    }

    pub fn text<'a>(&self, key: &str, node: &'a Node) -> Option<&'a str> {
        match &node.value {
            Value::Text(text) => Some(text),
            _ => self.expected(key, node, "text in quotes", &format!("{key} = \"...\"")),
        }
    }

    /// Which of `known` the node names.
    pub fn one_of(&self, what: &str, node: &Node, known: &[&str]) -> Option<usize> {
        let id = normal_id(self.text(what, node)?);
        let found = known.iter().position(|known| known.eq_ignore_ascii_case(&id));
        if found.is_none() && !self.is_full() {
            let cause = format!("unknown {what} \"{}\"", excerpt(&id));
            self.report(node.problem(cause).suggest_among(&id, known));
        }
        found
    }
}

/// One table being read.
pub struct Fields<'a> {
    pub reader: &'a Reader,
    pub node: &'a Node,
    entries: &'a [(String, Node)],
    asked: RefCell<Vec<&'static str>>,
    is_read_elsewhere: Cell<bool>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &'static str) -> Option<&'a Node> {
        self.asked.borrow_mut().push(key);
        self.entries.iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    /// Keeps keys that are read elsewhere, or not at all, from being reported as unknown.
    pub fn allow(&self, keys: &[&'static str]) {
        self.asked.borrow_mut().extend(keys);
    }

    /// For a table whose keys are all read as part of another.
    pub fn allow_all(&self) {
        self.is_read_elsewhere.set(true);
    }

    /// Reports a problem at the key's line, or at the table's if the key is absent.
    pub fn report(&self, key: &str, cause: impl Into<String>, suggestion: impl Into<String>) {
        let node = self.node.get(key).unwrap_or(self.node);
        self.reader.report(node.problem(cause).suggest(suggestion));
    }

    pub fn require(&self, key: &'static str) -> &Self {
        if self.get(key).is_none() {
            self.report(key, format!("\"{key}\" is missing"), format!("Add a line {key} = ..."));
        }
        self
    }

    /// A number, or a list with one for each difficulty.
    pub fn number<Q: Quantity>(&self, key: &'static str, range: Range) -> Option<Q> {
        let node = self.get(key)?;
        let Value::List(levels) = &node.value else {
            return self.reader.number(key, node, &range).map(Q::of);
        };
        if levels.len() != Difficulty::ALL.len() && node.is_changed() {
            let cause =
                format!("\"{key}\" is a number, and only a list can be added to or removed from");
            self.report(
                key,
                cause,
                format!("Give its new value, as in {key} = {}", range.start().max(&1)),
            );
            return None;
        }
        if levels.len() != Difficulty::ALL.len() {
            let wanted = "one number, or four: easy, normal, hard, brutal";
            return self.reader.expected(key, node, wanted, &format!("{key} = [1, 2, 3, 4]"));
        }
        let all: Vec<_> =
            levels.iter().map(|level| self.reader.number(key, level, &range)).collect();
        all[self.reader.difficulty as usize].map(Q::of)
    }

    /// A number that must be there.
    pub fn needed<Q: Quantity>(&self, key: &'static str, range: Range) -> Q {
        let fallback = Q::of(*range.start());
        self.require(key).number(key, range).unwrap_or(fallback)
    }

    pub fn numbers<const N: usize>(&self, key: &'static str, range: Range) -> Option<[i32; N]> {
        let node = self.get(key)?;
        match &node.value {
            Value::List(items) if items.len() == N => {
                let numbers = items.iter().map(|item| self.reader.number(key, item, &range));
                numbers.collect::<Option<Vec<i32>>>()?.try_into().ok()
            }
            _ => {
                let example = format!("{key} = {:?}", [*range.end(); N]);
                self.reader.expected(key, node, &format!("a list of {N} numbers"), &example)
            }
        }
    }

    pub fn coord(&self, key: &'static str) -> Option<Coord> {
        let [x, y] = self.numbers(key, 0..=5)?;
        Coord::new(x as u8, y as u8)
    }

    pub fn flag(&self, key: &'static str) -> Option<bool> {
        let node = self.get(key)?;
        match node.value {
            Value::Flag(flag) => Some(flag),
            _ => self.reader.expected(key, node, "true or false", &format!("{key} = true")),
        }
    }

    pub fn is_set(&self, key: &'static str) -> bool {
        self.flag(key).unwrap_or(false)
    }

    /// Text exactly as written.
    pub fn raw(&self, key: &'static str) -> Option<&'a str> {
        self.reader.text(key, self.get(key)?)
    }

    fn bounded(&self, key: &'static str, longest: usize) -> Option<&'a str> {
        let text = self.raw(key)?.trim();
        if text.chars().count() > longest {
            self.report(
                key,
                format!("\"{key}\" is too long"),
                format!("Keep it to {longest} characters."),
            );
        }
        Some(text).filter(|text| !text.is_empty())
    }

    /// One short line.
    pub fn line(&self, key: &'static str) -> Option<String> {
        self.bounded(key, LONGEST_NAME).map(clean_line)
    }

    /// A few paragraphs, or nothing.
    pub fn prose(&self, key: &'static str) -> String {
        self.bounded(key, LONGEST_PROSE).map(clean_lines).unwrap_or_default()
    }

    /// The entry's `name`, or else its id made readable.
    pub fn name(&self, id: &str) -> String {
        self.line("name").unwrap_or_else(|| crate::text::capitalised(&id.replace('_', " ")))
    }

    pub fn one_of(&self, key: &'static str, what: &str, known: &[&str]) -> Option<usize> {
        self.reader.one_of(what, self.get(key)?, known)
    }

    pub fn list(&self, key: &'static str) -> &'a [Node] {
        self.get(key).map(Node::items).unwrap_or_default()
    }

    pub fn each_of(&self, key: &'static str, what: &str, known: &[&str]) -> Vec<usize> {
        if let Some(node) = self.get(key).filter(|it| !it.entries().is_empty() && !it.is_list()) {
            self.reader.report(node.problem(format!("\"{key}\" must be a list, or a change to one")).suggest(format!(
                "Write {key} = [...], {key}.only = [...], or any of {key}.add and {key}.remove."
            )));
            return Vec::new();
        }
        self.list(key).iter().filter_map(|node| self.reader.one_of(what, node, known)).collect()
    }

    fn opened(&self, key: &str, node: &'a Node) -> Fields<'a> {
        if !matches!(node.value, Value::Table(_)) {
            self.reader.expected::<()>(key, node, "a table", &format!("{key} = {{ key = value }}"));
        }
        self.reader.fields(node)
    }

    pub fn optional_table(&self, key: &'static str) -> Option<Fields<'a>> {
        self.get(key).map(|node| self.opened(key, node))
    }

    /// A table, which is empty if it is absent.
    pub fn table(&self, key: &'static str) -> Fields<'a> {
        self.optional_table(key).unwrap_or_else(|| Fields {
            reader: self.reader,
            node: self.node,
            entries: &[],
            asked: RefCell::default(),
            is_read_elsewhere: Cell::default(),
        })
    }

    /// The tables of `[[key]]`.
    pub fn tables(&self, key: &'static str) -> Vec<Fields<'a>> {
        self.list(key).iter().map(|node| self.opened(key, node)).collect()
    }

    /// The ids of the `[key.ID]` tables, in the order that [`Self::catalogue`] gives them.
    pub fn ids(&self, key: &'static str) -> Vec<&'a str> {
        let entries = self.get(key).map(Node::entries).unwrap_or_default();
        entries.iter().map(|(id, _)| id.as_str()).collect()
    }

    /// The `[key.ID]` tables, of which there may be `most`.
    pub fn catalogue(&self, key: &'static str, most: usize) -> Vec<(&'a str, Fields<'a>)> {
        let Some(node) = self.get(key) else { return Vec::new() };
        if !matches!(node.value, Value::Table(_)) {
            self.reader.expected::<()>(key, node, "tables with ids", &format!("[{key}.my_id]"));
        }
        if node.entries().len() > most {
            self.report(
                key,
                format!("there are too many [{key}] entries"),
                format!("Keep to {most}."),
            );
        }
        let open = |(id, node): &'a (String, Node)| {
            let is_word = id.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            if !is_word || !(2..=40).contains(&id.len()) {
                let problem = node.problem(format!("\"{}\" cannot be an id", excerpt(id)));
                self.reader.report(problem.suggest("Use 2 to 40 letters, digits and underscores."));
            }
            if id == "add" && !matches!(node.value, Value::Table(_)) {
                let problem = node.problem(format!("[{key}] has no list to add to"));
                self.reader.report(problem.suggest(format!("Writing [{key}.my_id] adds one.")));
                return (id.as_str(), self.reader.fields(node));
            }
            (id.as_str(), self.opened(id, node))
        };
        node.entries().iter().map(open).collect()
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let mut known = self.asked.take();
        for (key, node) in self.entries.iter().filter(|_| !self.is_read_elsewhere.get()) {
            if !self.reader.is_full() && !known.contains(&key.as_str()) {
                known.sort_by(Ord::cmp);
                known.dedup();
                let problem = node.problem(format!("unknown key \"{}\"", excerpt(key)));
                self.reader.report(match key.as_str() {
                    "add" | "remove" | "only" => problem.suggest(format!(
                        "It follows a list's key, as in weapons.{key} = [...] or [[rank.{key}]]."
                    )),
                    _ => problem.suggest_among(key, &known),
                });
            }
        }
    }
}
