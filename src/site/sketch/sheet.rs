//! A site file of any format, open at one of its levels.

use std::ops::Range;
use std::sync::Arc;

use super::lines::Lines;
use super::{Sketch, sokoban};
use crate::site::Piece;
use crate::site::reader::{Format, read};
use crate::text::Problem;

/// The lines of a `.lvl` file that are not about a tile.
const SETTINGS: [&str; 8] =
    ["title", "lamp", "suit", "cells", "rise", "tide", "breath", "recording"];

/// A line's setting and its value, if it is one.
pub(super) fn setting_of(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.split_once([',', ';', '|', '\t', ':', '='])?;
    let name = name.trim_matches([' ', '"', '\'']);
    Some((SETTINGS.into_iter().find(|it| it.eq_ignore_ascii_case(name))?, value.trim()))
}

/// A file's text, and the sketch that is to take the place of one of its levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteSheet {
    source: Arc<str>,
    format: Format,
    /// Where a collection has this level's rows.
    map: Range<usize>,
    as_read: Sketch,
    pub sketch: Sketch,
    /// Counted from 1.
    pub level: usize,
    pub level_count: usize,
}

impl SiteSheet {
    /// Opens even a level that cannot be played, so long as all of it can be shown.
    pub fn open(text: &str, level: usize) -> Result<Self, Problem> {
        let file = read("", text)?;
        let level_count = file.levels.len();
        let level = level.clamp(1, level_count);
        let is_xml = file.format == Format::Slc;
        let mut map = 0..0;
        let sketch = match file.format {
            Format::Lvl | Format::Letters => {
                Lines::read(text, file.format == Format::Letters).map(|lines| lines.sketch)
            }
            Format::Sokoban | Format::Slc => {
                let maps =
                    if is_xml { sokoban::maps_in_xml(text) } else { sokoban::maps_in_text(text) };
                maps.get(level - 1).filter(|_| maps.len() == level_count).and_then(|found| {
                    map = found.clone();
                    sokoban::read(&text[found.clone()], is_xml)
                })
            }
        };
        let sketch = sketch.ok_or_else(|| {
            file.levels.into_iter().find_map(Result::err).unwrap_or_else(|| {
                Problem::new("the editor cannot tell where its maps begin and end")
                    .suggest("Put a blank line before and after each.")
            })
        })?;
        let as_read = sketch.clone();
        Ok(Self {
            source: text.into(),
            format: file.format,
            map,
            as_read,
            sketch,
            level,
            level_count,
        })
    }

    pub fn is_sokoban(&self) -> bool {
        matches!(self.format, Format::Sokoban | Format::Slc)
    }

    /// All that this format can hold.
    pub fn palette(&self) -> &'static [Piece] {
        if self.is_sokoban() { &sokoban::PIECES } else { &Piece::PLACEABLE }
    }

    /// The whole file.
    pub fn text(&self) -> String {
        let source = &*self.source;
        if self.sketch == self.as_read {
            source.into()
        } else if self.is_sokoban() {
            sokoban::write(source, self.map.clone(), &self.sketch, self.format == Format::Slc)
        } else {
            let lines = Lines::read(source, self.format == Format::Letters);
            lines.map_or_else(|| source.into(), |lines| lines.with(&self.sketch))
        }
    }

    /// The values of the lines that have this name, in order.
    pub fn settings(&self, name: &str) -> Vec<&str> {
        let settings = self.source.lines().filter_map(setting_of);
        settings.filter(|(its, _)| *its == name).map(|(_, value)| value).collect()
    }

    /// Changes, adds or, for an empty value, removes one of the lines of that name.
    pub fn with_setting(&self, name: &str, rank: usize, value: &str) -> Result<Self, Problem> {
        let text = self.text();
        let mut lines: Vec<&str> = text.lines().collect();
        let is_named = |&index: &usize| setting_of(lines[index]).is_some_and(|it| it.0 == name);
        let line = format!("{name},{value}");
        let found = (0..lines.len()).filter(is_named).nth(rank);
        match (found, value.is_empty()) {
            (Some(index), true) => drop(lines.remove(index)),
            (Some(index), false) => lines[index] = &line,
            (None, true) => {}
            (None, false) if name == "recording" => lines.push(&line),
            (None, false) => lines.insert(0, &line),
        }
        Self::open(&(lines.join("\n") + "\n"), self.level)
    }
}
