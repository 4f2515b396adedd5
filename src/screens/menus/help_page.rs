//! Help.txt as rows: as it is written where it fits, and set afresh where it does not.

use crate::screens::paint::{width_of, wrap};
use crate::words::HELP;

/// The width for which the help is written.
pub const WRITTEN_WIDTH: u16 = 78;
/// A table's first column is this wide at most, and longer entries have a row to themselves.
const WIDEST_TERM: u16 = 12;

/// One row of the help.
pub struct Row {
    /// The line of the file on which its paragraph begins.
    pub line: usize,
    /// The first column of a table that was set afresh.
    pub term: String,
    pub text: String,
    pub is_heading: bool,
}

pub fn rows(width: u16) -> Vec<Row> {
    let row = |line: usize, text: &str| Row {
        line,
        term: String::new(),
        text: text.trim_start_matches("## ").into(),
        is_heading: text.starts_with("## "),
    };
    if width >= WRITTEN_WIDTH {
        return HELP.lines().enumerate().map(|(line, text)| row(line, text)).collect();
    }
    let mut rows = Vec::new();
    for (line, text) in paragraphs() {
        let whole = row(line, &text);
        let Some((term, meaning)) = text.strip_prefix("  ").and_then(|it| it.split_once("  "))
        else {
            let lines = if text.is_empty() { vec![""] } else { wrap(whole.text.trim(), width) };
            let is_heading = whole.is_heading;
            rows.extend(lines.into_iter().map(|text| Row { is_heading, ..row(line, text) }));
            continue;
        };
        let columns: Vec<&str> =
            meaning.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect();
        let meaning = columns.join(": ");
        let mut lines = wrap(&meaning, width - WIDEST_TERM);
        if width_of(term) >= WIDEST_TERM {
            lines.insert(0, "");
        }
        for (index, text) in lines.into_iter().enumerate() {
            let term = format!("{:1$}", if index == 0 { term } else { "" }, WIDEST_TERM.into());
            rows.push(Row { term, ..row(line, text) });
        }
    }
    rows
}

/// Each heading, blank line, paragraph and row of a table on one line, with the line where it begins.
fn paragraphs() -> Vec<(usize, String)> {
    let is_prose = |text: &str| !text.is_empty() && !text.starts_with([' ', '#']);
    let mut paragraphs: Vec<(usize, String)> = Vec::new();
    for (line, text) in HELP.lines().enumerate() {
        match paragraphs.last_mut() {
            Some((_, last)) if (is_prose(last) && is_prose(text)) || text.starts_with("    ") => {
                *last = format!("{last} {}", text.trim_start());
            }
            _ => paragraphs.push((line, text.into())),
        }
    }
    paragraphs
}

#[test]
fn no_word_is_lost_and_no_row_is_too_long_at_any_width() {
    let letters = |text: &str| text.replace(|it: char| it.is_whitespace() || ":#".contains(it), "");
    for width in [46, 60, WRITTEN_WIDTH] {
        let rows: Vec<String> = rows(width).into_iter().map(|it| it.term + &it.text).collect();
        assert_eq!(rows.iter().find(|row| width_of(row) > width), None);
        assert_eq!(letters(&rows.concat()), letters(HELP));
    }
}
