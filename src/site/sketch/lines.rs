//! A sketch from a `.lvl` file, and back into it with only the lines changed that have to be.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Sketch;
use crate::site::letters::{Drawing, HEADING, pieces_of};
use crate::site::lvl_line::{Line, Number, Type};
use crate::site::map::LONGEST_SIDE;
use crate::site::xsb::mark_inner_floor;
use crate::site::{Colour, Piece, Tile};

/// A `.lvl` file, with what each of its lines does.
pub(super) struct Lines<'a> {
    text: &'a str,
    /// The lines of the map in letters, if there is one.
    map: Option<Range<usize>>,
    has_heading: bool,
    letters: Vec<Vec<u8>>,
    size_line: Option<usize>,
    entries: BTreeMap<usize, (Type, Tile)>,
    pub sketch: Sketch,
}

fn within([x, y]: [Number; 2], most: u16) -> Option<(u16, u16)> {
    let whole = |number: Number| u16::try_from(number.whole?).ok().filter(|&it| it <= most);
    whole(x).zip(whole(y))
}

impl<'a> Lines<'a> {
    /// `None` if a line or a letter stands for nothing that could be shown.
    pub fn read(text: &'a str, has_map: bool) -> Option<Self> {
        let headed = Drawing::headed(text);
        let has_heading = headed.is_some();
        let drawing = headed.or_else(|| Some(Drawing::bare(text)?.0)).filter(|_| has_map);
        let mut rows = Vec::new();
        let mut size = None;
        let mut entries = BTreeMap::new();
        for (index, line) in text.lines().enumerate() {
            match &drawing {
                Some(drawing) if drawing.rows.contains(&index) => {
                    let row = line.trim_end().replace('\u{A0}', " ").replace('_', "-");
                    rows.push((index, row.into_bytes()));
                }
                _ if super::settings::setting_of(line).is_some() => {}
                _ => match Line::parse(line) {
                    Line::Size(sides) if size.is_none() => {
                        size = Some((index, within(sides, LONGEST_SIDE)?));
                    }
                    Line::Entry(kind, place) => {
                        let (column, row) = within(place, LONGEST_SIDE - 1)?;
                        entries.insert(index, (kind, Tile { column, row }));
                    }
                    Line::UnknownType(_) | Line::Size(_) => return None,
                    Line::Nothing | Line::Incomplete | Line::Text => {}
                },
            }
        }
        while rows.pop_if(|(_, row)| row.is_empty()).is_some() {}
        let side = usize::from(LONGEST_SIDE);
        if rows.len() > side || rows.iter().any(|(_, row)| row.len() > side) {
            return None;
        }
        if !has_heading {
            mark_inner_floor(&mut rows);
        }
        let letters: Vec<Vec<u8>> = rows.into_iter().map(|(_, row)| row).collect();
        let sketch = sketch_of(&letters, &entries, size.map_or((1, 1), |(_, sides)| sides))?;
        let map = drawing.map(|drawing| drawing.rows.start..drawing.rows.start + letters.len());
        let size_line = size.map(|(index, _)| index);
        Some(Self { text, map, has_heading, letters, size_line, entries, sketch })
    }

    pub fn with(&self, new: &Sketch) -> String {
        let old = &self.sketch;
        let changed = self.changed_tiles(new);
        let rewrites_patrols =
            old.patrols != new.patrols || new.patrols.iter().any(|path| changed.contains(&path[0]));
        let size = format!("{},{}", new.width(), new.height());
        let is_resized = (old.width(), old.height()) != (new.width(), new.height());
        let mut before = Vec::new();
        let mut after = Vec::new();
        let used = || new.tiles().filter(|&tile| !new.pieces_at(tile).is_empty());
        let fills_its_size = || {
            used().any(|it| it.column + 1 == new.width())
                && used().any(|it| it.row + 1 == new.height())
        };
        if self.size_line.is_none() && !(self.map.is_some() && fills_its_size()) {
            before.push(size.clone());
        }
        for (index, line) in self.text.lines().enumerate() {
            let out = match &self.map {
                Some(map) if map.contains(&index) => continue,
                Some(map) if index >= map.end => &mut after,
                _ => &mut before,
            };
            let after_commas = || line.find(" ;").filter(|&at| line[..at].contains(','));
            let remark = line.find('#').or(line.find("//")).or_else(after_commas);
            let remark = remark.map(|at| line[at..].trim_start());
            let is_stale = self.entries.get(&index).is_some_and(|(kind, tile)| match kind {
                Type::Patrol | Type::Piece(Piece::Sentry) => rewrites_patrols,
                Type::Piece(_) | Type::Door => changed.contains(tile),
            });
            if is_stale {
                out.extend(
                    remark
                        .map(|remark| format!("; {}", remark.trim_start_matches(['#', ';', ' ']))),
                );
            } else if is_resized && self.size_line == Some(index) {
                out.push(remark.map_or(size.clone(), |remark| format!("{size} {remark}")));
            } else {
                out.push(line.into());
            }
        }
        if self.map.is_some() {
            before.extend((!self.has_heading).then(|| HEADING.into()));
            before.extend(self.rows(new, &changed));
            // A remark that comes to stand right under the map must not be read as a row of it.
            if let Some(next) = after.iter_mut().find(|line| !line.trim().is_empty())
                && Drawing::headed(&format!("{HEADING}\n{next}")).is_some_and(|it| it.holds(1))
            {
                next.insert_str(0, "; ");
            }
        }
        for &tile in &changed {
            let unsaid = if self.map.is_some() { new.spell(tile).1 } else { new.pieces_at(tile) };
            after.extend(unsaid.iter().map(|piece| format!("{},{tile}", piece.sprite())));
        }
        for path in new.patrols.iter().filter(|_| rewrites_patrols) {
            after.push(format!("sentry,{}", path[0]));
            after.extend(path[1..].iter().map(|tile| format!("patrol,{tile}")));
        }
        before.into_iter().chain(after).map(|line| line + "\n").collect()
    }

    fn changed_tiles(&self, new: &Sketch) -> BTreeSet<Tile> {
        let old = &self.sketch;
        let differs = |&tile: &Tile| old.pieces_at(tile) != new.pieces_at(tile);
        let mut changed: BTreeSet<Tile> = old.tiles().chain(new.tiles()).filter(differs).collect();
        let starts = old.patrols.iter().chain(&new.patrols).map(|path| path[0]);
        changed.extend(starts.filter(|&tile| old.has_sentry(tile) != new.has_sentry(tile)));
        // What a bare `door` is depends on whether the file has a switch.
        let has_switch = |sketch: &Sketch| sketch.tiles_of(Piece::Switch).next().is_some();
        if has_switch(old) != has_switch(new) {
            let doors = self.entries.values().filter(|(kind, _)| matches!(kind, Type::Door));
            changed.extend(doors.map(|&(_, tile)| tile));
        }
        changed
    }

    fn rows(&self, new: &Sketch, changed: &BTreeSet<Tile>) -> Vec<String> {
        let letter = |tile: Tile| {
            let row = self.letters.get(usize::from(tile.row));
            let old = row.and_then(|row| row.get(usize::from(tile.column)));
            if changed.contains(&tile) { new.spell(tile).0 } else { *old.unwrap_or(&b' ') as char }
        };
        let row = |row| {
            let letters: String =
                (0..new.width()).map(|column| letter(Tile { row, column })).collect();
            letters.trim_end().to_owned()
        };
        let mut rows: Vec<String> = (0..new.height()).map(row).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }
}

pub(super) fn sketch_of(
    letters: &[Vec<u8>],
    entries: &BTreeMap<usize, (Type, Tile)>,
    size: (u16, u16),
) -> Option<Sketch> {
    let mut pieces = Vec::new();
    for (row, letters) in (0..).zip(letters) {
        for (column, &letter) in (0..).zip(letters) {
            let stack = pieces_of(letter.into())?.into_iter().flatten();
            pieces.extend(stack.map(|piece| (piece, Tile { row, column })));
        }
    }
    let drawn = pieces.iter().filter(|(piece, _)| *piece == Piece::Sentry);
    let mut patrols: Vec<(bool, Vec<Tile>)> = drawn.map(|&(_, tile)| (true, vec![tile])).collect();
    let has_switch = pieces.iter().any(|(piece, _)| *piece == Piece::Switch)
        || entries.values().any(|(kind, _)| matches!(kind, Type::Piece(Piece::Switch)));
    for &(kind, tile) in entries.values() {
        match kind {
            Type::Patrol => patrols.last_mut()?.1.push(tile),
            Type::Door if has_switch => pieces.push((Piece::Gate, tile)),
            Type::Door => pieces.push((Piece::Door(Colour::Red), tile)),
            Type::Piece(piece) => {
                if piece == Piece::Sentry {
                    patrols.retain(|(is_drawn, path)| !(*is_drawn && path[0] == tile));
                    patrols.push((false, vec![tile]));
                }
                pieces.push((piece, tile));
            }
        }
    }
    for (piece, _) in pieces.iter_mut().filter(|(piece, _)| *piece == Piece::Sentry) {
        *piece = Piece::Floor;
    }
    Some(Sketch::of(&pieces, patrols.into_iter().map(|(_, path)| path).collect(), size))
}
