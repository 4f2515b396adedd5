//! The lines of a `.lvl` file that are not about a tile.

use std::collections::{BTreeMap, VecDeque};

use super::SiteSheet;
use crate::site::{Piece, Tile};
use crate::text::Problem;

const RECORDING: &str = "recording";
const SETTINGS: [&str; 8] = ["title", "lamp", "suit", "cells", "rise", "tide", "breath", RECORDING];

/// A line's setting and its value, if it is one.
pub(super) fn setting_of(line: &str) -> Option<(&'static str, &str)> {
    let line = line.trim_start();
    let at = line.find([',', ';', '|', '\t', ':', '=']).or(line.find(' '))?;
    let name = line[..at].trim_matches([' ', '"', '\'']);
    let name = SETTINGS.into_iter().find(|it| it.eq_ignore_ascii_case(name))?;
    let value = &line[at + 1..];
    let value = value[..value.len() - remark_of(name, value).len()].trim();
    // The game takes the others for prose.
    let is_setting = match (name, &line[at..=at]) {
        ("rise" | "tide" | "breath", " ") => value == "switch" || value.parse::<u16>().is_ok(),
        ("title" | "rise" | "tide" | "breath", ":" | "=") => true,
        (_, separator) => !" :=".contains(separator),
    };
    is_setting.then_some((name, value))
}

/// The comment at the end of a setting's line, with the spaces before it.
fn remark_of<'a>(name: &str, line: &'a str) -> &'a str {
    let at = line.find('#').filter(|_| !matches!(name, "title" | RECORDING));
    at.map_or("", |at| &line[line[..at].trim_end().len()..])
}

impl SiteSheet {
    /// The values of the lines that have this name, in order.
    pub fn settings(&self, name: &str) -> Vec<&str> {
        let settings = self.source.lines().filter_map(setting_of);
        settings.filter(|(its, _)| *its == name).map(|(_, value)| value).collect()
    }

    /// Changes, adds or, for an empty value, removes one of the lines of that name.
    pub fn with_setting(&self, name: &str, rank: usize, value: &str) -> Result<Self, Problem> {
        let mut values = self.settings(name);
        match name {
            RECORDING => values.resize(values.len().max(rank + 1), ""),
            // Of several such lines the last counts, so they become one.
            _ => values = vec![""; rank + 1],
        }
        values[rank] = value;
        self.with_settings(name, values)
    }

    /// Each recorder keeps its words. Those of one that has gone wait for the next that is painted.
    /// `None` if the lines can stay as they are.
    pub(super) fn with_recordings_following(&self, before: &[Option<Tile>]) -> Option<Self> {
        let now: Vec<Tile> = self.sketch.tiles_of(Piece::Recorder).collect();
        if now.iter().copied().map(Some).eq(before.iter().copied()) {
            return None;
        }
        let mut old = self.settings(RECORDING).into_iter();
        let mut kept = BTreeMap::new();
        let mut spare = VecDeque::new();
        for tile in before {
            let words = old.next().unwrap_or_default();
            match tile.filter(|&tile| self.sketch.pieces_at(tile).contains(&Piece::Recorder)) {
                Some(tile) => _ = kept.insert(tile, words),
                None => spare.push_back(words),
            }
        }
        spare.extend(old);
        spare.retain(|words| !words.is_empty());
        let words_at = |tile| kept.remove(tile).or_else(|| spare.pop_front()).unwrap_or_default();
        let mut values: Vec<&str> = now.iter().map(words_at).collect();
        values.extend(spare);
        self.with_settings(RECORDING, values).ok()
    }

    fn with_settings(&self, name: &str, mut values: Vec<&str>) -> Result<Self, Problem> {
        while values.pop_if(|value| value.is_empty()).is_some() {}
        if values == self.settings(name) {
            return Ok(self.clone());
        }
        let open = |stand_in| Self::open(&rewritten(&self.source, name, &values, stand_in), 1);
        // A line that ends the map must leave something that does.
        let sheet = open("").ok().filter(|sheet| sheet.as_read == self.as_read);
        let mut sheet = sheet.map_or_else(|| open(";\n"), Ok)?;
        sheet.sketch = self.sketch.clone();
        Ok(sheet)
    }
}

/// `stand_in` takes the place of each line that is left without a value.
fn rewritten(text: &str, name: &str, values: &[&str], stand_in: &str) -> String {
    let mut values = values.iter();
    let mut lines = Vec::new();
    let mut after_last = None;
    for line in text.lines() {
        let Some((_, old)) = setting_of(line).filter(|(its, _)| *its == name) else {
            lines.push(format!("{line}\n"));
            continue;
        };
        lines.push(match (values.next(), remark_of(name, line)) {
            (Some(&value), _) if value == old => format!("{line}\n"),
            (Some(value), remark) => format!("{name},{value}{remark}\n"),
            (None, "") => stand_in.into(),
            (None, remark) => format!("; {}\n", remark.trim_start_matches([' ', '#'])),
        });
        after_last = Some(lines.len());
    }
    let at = after_last.unwrap_or(if name == RECORDING { lines.len() } else { 0 });
    lines.splice(at..at, values.map(|value| format!("{name},{value}\n")));
    lines.concat()
}
