//! A TOML file as a tree that remembers each value's file and line, and can be laid over another.

mod overlay;

use std::collections::BTreeSet;
use std::rc::Rc;

use toml::de::{DeTable, DeValue};

use super::Problem;
use super::builtin::PREFIX;
use crate::text::{excerpt, normal_id};

const DEEPEST: usize = 10;
const WIDEST: usize = 1500;

/// A TOML value that knows its file and line.
#[derive(Clone, Debug)]
pub struct Node {
    file: Rc<str>,
    line: usize,
    pub value: Value,
    /// The ids that were named to be removed from this list or table.
    left_out: Option<Rc<[String]>>,
}

/// What a node holds.
#[derive(Clone, Debug)]
pub enum Value {
    /// Held to the range of `i64`, which is far outside every range that is allowed.
    Number(i64),
    Text(Rc<str>),
    Flag(bool),
    List(Rc<[Node]>),
    Table(Rc<Vec<(String, Node)>>),
    /// A kind of value that no key takes, by its name.
    Other(&'static str),
}

impl Node {
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let builder = Builder { file: file.into(), line_ends };
        let table = DeTable::parse(text).map_err(|error| {
            let line = error.span().map(|span| builder.line(span.start));
            let problem = Problem::new(format!("this is not valid TOML: {}", error.message()));
            let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
            Problem { line, ..problem }
                .suggest(syntax_advice(error.message(), written))
                .in_file(file)
        })?;
        builder.node(1, &DeValue::Table(table.into_inner()), 0)
    }

    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::at(self.line, cause).in_file(&self.file)
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn entries(&self) -> &[(String, Node)] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    /// The items of a list. A single value counts as a list of one, and a change to no list as
    /// what it adds.
    pub fn items(&self) -> &[Node] {
        match (&self.value, self.change()) {
            (Value::List(items), _) => items,
            (_, Some(change)) => change.added,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.file.starts_with(PREFIX)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    /// Without the values that no key takes.
    pub fn to_toml(&self) -> toml_edit::Value {
        let is_taken = |node: &Node| !matches!(node.value, Value::Other(_));
        match &self.value {
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.as_ref().into(),
            Value::Flag(flag) => (*flag).into(),
            _ if self.is_list() => {
                self.items().iter().filter(|it| is_taken(it)).map(Self::to_toml).collect()
            }
            Value::List(_) | Value::Table(_) | Value::Other(_) => (self.entries().iter())
                .filter(|(_, node)| is_taken(node))
                .map(|(key, node)| (key.as_str(), node.to_toml()))
                .collect(),
        }
    }

    pub fn describe(&self) -> String {
        match &self.value {
            Value::Number(number) => format!("the number {number}"),
            Value::Text(text) => format!("the text \"{}\"", excerpt(text)),
            Value::Flag(flag) => flag.to_string(),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".into(),
            Value::Other(name) => (*name).into(),
        }
    }
}

fn syntax_advice(message: &str, line: &str) -> String {
    if message.contains("recurs") {
        format!("Nest tables and lists at most {DEEPEST} deep.")
    } else if message.contains("duplicate") {
        "Give each key and each [table] once.".into()
    } else if line.trim_start().starts_with("```") {
        "Remove the ``` lines that fenced it where it was copied from.".into()
    } else if line.contains(['“', '”', '‘', '’']) {
        "Use straight quotes (\"), not a word processor's curly ones.".into()
    } else if line.contains(|letter: char| letter.is_whitespace() && !letter.is_ascii()) {
        "The line holds a special space, such as a no-break space; type a plain one.".into()
    } else if line.contains('\\') {
        "A backslash in \"quotes\" starts an escape; write paths with / instead.".into()
    } else if ["True", "TRUE", "False", "FALSE"].iter().any(|word| line.trim_end().ends_with(word))
    {
        "Write true and false in lower case.".into()
    } else {
        "Lines read key = value, with text in \"quotes\" and plain whole numbers.".into()
    }
}

/// Turns one parsed file into nodes.
struct Builder {
    file: Rc<str>,
    line_ends: Vec<usize>,
}

impl Builder {
    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn node(&self, line: usize, value: &DeValue, depth: usize) -> Result<Node, Problem> {
        let refuse = |cause: String, advice: &str| {
            Err(Problem::at(line, cause).suggest(advice).in_file(&self.file))
        };
        if depth > DEEPEST {
            return refuse(
                format!("tables and lists are nested more than {DEEPEST} deep"),
                "No key takes so many brackets; remove some.",
            );
        }
        let value = match value {
            DeValue::String(text) => Value::Text(text.as_ref().into()),
            DeValue::Boolean(flag) => Value::Flag(*flag),
            DeValue::Integer(number) => Value::Number(
                i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(i64::MAX),
            ),
            DeValue::Float(_) => Value::Other("a number with a decimal point"),
            DeValue::Datetime(_) => Value::Other("a date"),
            DeValue::Array(items) if items.len() <= WIDEST => Value::List(
                items
                    .iter()
                    .map(|item| self.node(self.line(item.span().start), item.get_ref(), depth + 1))
                    .collect::<Result<_, _>>()?,
            ),
            DeValue::Table(table) if table.len() <= WIDEST => self.table(table, depth)?,
            _ => {
                return refuse(
                    format!("a table or list has more than {WIDEST} entries"),
                    "Use fewer.",
                );
            }
        };
        Ok(Node { file: self.file.clone(), line, value, left_out: None })
    }

    fn table(&self, table: &DeTable, depth: usize) -> Result<Value, Problem> {
        let mut entries: Vec<(String, Node)> = Vec::with_capacity(table.len());
        let mut names = BTreeSet::new();
        for (key, value) in table {
            let node = self.node(self.line(key.span().start), value.get_ref(), depth + 1)?;
            // A palette's keys are single letters, whose case matters.
            let written = key.get_ref();
            let name = if written.len() == 1 { written.to_string() } else { normal_id(written) };
            if !names.insert(name.clone()) {
                let problem = node.problem(format!("\"{}\" is given twice", excerpt(&name)));
                return Err(problem.suggest("Letter case does not tell ids apart; remove one."));
            }
            entries.push((name, node));
        }
        Ok(Value::Table(Rc::new(entries)))
    }
}
