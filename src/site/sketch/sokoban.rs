//! One level of a Sokoban collection as a sketch, and back among the others.

use std::ops::Range;

use super::Sketch;
use super::lines::sketch_of;
use crate::site::map::LONGEST_SIDE;
use crate::site::xsb::{self, mark_inner_floor};
use crate::site::xsb_row::Row;
use crate::site::{Piece, Tile};

/// All that the format has letters for.
pub(super) const PIECES: [Piece; 5] =
    [Piece::Wall, Piece::Floor, Piece::Stone, Piece::Target, Piece::Player];

/// The bytes of each level's rows, in Sokoban text.
pub(super) fn maps_in_text(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    let mut is_within = false;
    for line in text.split('\n') {
        let row = Row::parse(line).filter(|row| row.stray.is_none());
        let has_wall = row.as_ref().is_some_and(Row::has_wall_or_mover);
        match runs.last_mut() {
            Some(run) if is_within && has_wall => run.end = at + line.len(),
            _ if has_wall => runs.push(at..at + line.len()),
            _ => {}
        }
        is_within = has_wall || (is_within && row.is_some_and(|row| row.is_lone_floor()));
        at += line.len() + 1;
    }
    runs.retain(|run| xsb::read(&text[run.clone()], &mut Vec::new()).is_ok_and(|it| it.len() == 1));
    runs
}

/// The bytes of each level's `<L>` elements.
pub(super) fn maps_in_xml(text: &str) -> Vec<Range<usize>> {
    let mut from = 0;
    let map = |(end, _)| {
        let start = std::mem::replace(&mut from, end);
        let level = &text[start..end];
        Some(start + level.find("<L>")?..start + level.rfind("</L>")? + "</L>".len())
    };
    text.match_indices("</Level>").filter_map(map).filter(|map| !map.is_empty()).collect()
}

pub(super) fn read(map: &str, is_xml: bool) -> Option<Sketch> {
    let lines: Vec<&str> = match is_xml {
        true => map.split("<L>").filter_map(|row| Some(row.split_once("</L>")?.0)).collect(),
        false => map.lines().collect(),
    };
    let mut rows = Vec::new();
    for line in lines {
        let row = Row::certain(line);
        let mut tiles = Vec::new();
        row.expand(&mut tiles).filter(|_| row.stray.is_none())?;
        let parts = tiles.strip_suffix(b"|").unwrap_or(&tiles).split(|&tile| tile == b'|');
        rows.extend(parts.map(|part| (0, part.trim_ascii_end().to_vec())));
    }
    let side = usize::from(LONGEST_SIDE);
    if rows.len() > side || rows.iter().any(|(_, row)| row.len() > side) {
        return None;
    }
    mark_inner_floor(&mut rows);
    let letters: Vec<Vec<u8>> = rows.into_iter().map(|(_, row)| row).collect();
    sketch_of(&letters, &Default::default(), (1, 1))
}

pub(super) fn write(text: &str, map: Range<usize>, sketch: &Sketch, is_xml: bool) -> String {
    let row = |row| {
        let letters = (0..sketch.width()).map(|column| sketch.spell(Tile { row, column }).0);
        letters.collect::<String>().replace('-', " ").trim_end().to_owned()
    };
    let mut rows: Vec<String> =
        (0..sketch.height()).map(row).skip_while(String::is_empty).collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let head = &text[..map.start];
    let indent = head.rsplit('\n').next().filter(|it| is_xml && it.trim().is_empty());
    for row in &mut rows {
        if row.is_empty() {
            row.push('-');
        }
        if is_xml {
            *row = format!("<L>{row}</L>");
        }
    }
    let rows = rows.join(&format!("\n{}", indent.unwrap_or_default()));
    let head = if is_xml { with_size(head, sketch) } else { head.into() };
    format!("{head}{rows}{}", &text[map.end..])
}

/// Other programs believe the `Width` and `Height` of the `<Level>` tag that `head` ends in.
fn with_size(head: &str, sketch: &Sketch) -> String {
    let mut head = head.to_owned();
    let tag = head.rfind("<Level").unwrap_or(head.len());
    for (name, side) in [(" Width=\"", sketch.width()), (" Height=\"", sketch.height())] {
        if let Some(start) = head[tag..].find(name).map(|at| tag + at + name.len())
            && let Some(length) = head[start..].find('"')
        {
            head.replace_range(start..start + length, &side.to_string());
        }
    }
    head
}
