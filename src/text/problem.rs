//! What is wrong with a file, said so that its author can mend it.

use std::fmt;

use super::{clean_line, near_miss};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// Counted from 1; `None` when the file as a whole is at fault.
    pub line: Option<usize>,
    pub cause: String,
    /// A whole sentence.
    pub suggestion: Option<String>,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..Self::default() }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// Names the file, unless the problem is known to lie in another.
    pub fn in_file(mut self, file: &str) -> Self {
        if self.file.is_empty() {
            self.file = file.into();
        }
        self
    }

    pub fn suggest(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(suggestion.into()), ..self }
    }

    /// The first of a file's problems, and where to see the rest.
    pub fn summary(problems: &[Self]) -> String {
        match problems {
            [] => String::new(),
            [only] => only.to_string(),
            [first, rest @ ..] => format!("{first} (\"check FILE\" lists {} more.)", rest.len()),
        }
    }

    /// Suggests the known word nearest to `word`, or else lists the known ones.
    pub fn suggest_among(self, word: &str, known: &[&str]) -> Self {
        const MOST_LISTED: usize = 24;
        match near_miss(word, known.iter().copied()) {
            Some(near) => self.suggest(format!("Did you mean \"{near}\"?")),
            None if known.is_empty() => self.suggest("None is declared yet; add one first."),
            None => {
                let listed = known[..known.len().min(MOST_LISTED)].join(", ");
                let end = if known.len() > MOST_LISTED { " and more." } else { "." };
                self.suggest(format!("Choose from {listed}{end}"))
            }
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match (self.file.as_str(), self.line) {
            ("", None) => String::new(),
            ("", Some(line)) => format!("line {line}: "),
            (file, None) => format!("{file}: "),
            (file, Some(line)) => format!("{file}, line {line}: "),
        };
        let suggestion = self.suggestion.as_deref().unwrap_or_default();
        out.write_str(clean_line(&format!("{place}{}. {suggestion}", self.cause)).trim_end())
    }
}

impl std::error::Error for Problem {}
