//! Finds and reads a map drawn in the game's own letters, among the lines of a `.lvl` file.

use std::ops::Range;

use super::lvl_line::Line;
use super::map::LONGEST_SIDE;
use super::plan::Plan;
use super::xsb::mark_inner_floor;
use super::{Piece, Tile};
use crate::text::Problem;

pub(super) const HEADING: &str = "[map]";
const SOKOBAN_LETTERS: &str = "#@+$*.-_ bB";
const SIDE: usize = LONGEST_SIDE as usize;

/// Which lines of a file are its map.
pub(super) struct Drawing {
    /// Counted from 0.
    pub rows: Range<usize>,
    /// Under the heading a space is nothing. Without it, spaces are read as in Sokoban text.
    has_heading: bool,
}

impl Drawing {
    /// The rows under [`HEADING`], up to a line that begins with a word and a comma or a colon.
    pub fn headed(text: &str) -> Option<Self> {
        let start = 1 + text.lines().position(is_heading)?;
        let is_row = |line: &&str| {
            is_letters(line)
                || !(line.starts_with(';')
                    || line.contains([',', ':']) && line.starts_with(char::is_alphabetic)
                    || matches!(Line::parse(line), Line::Entry(..) | Line::Size(_)))
        };
        let count = text.lines().skip(start).take_while(is_row).count();
        Some(Self { rows: start..start + count, has_heading: true })
    }

    /// The one map of a file with no heading, and whether it is beyond doubt: whether a letter that
    /// Sokoban text lacks stands inside it, rather than in what may be a title between walls.
    pub fn bare(text: &str) -> Option<(Self, bool)> {
        let lines: Vec<&str> = text.lines().collect();
        let is_row = |line: &&&str| {
            line.trim_start().starts_with(['#', '=', '%', '-', '@'])
                && !line.contains(|it: char| it.is_ascii_digit())
        };
        let mut players = (0..lines.len())
            .filter(|&index| is_row(&&lines[index]) && lines[index].contains(['@', '+']));
        let (Some(player), None) = (players.next(), players.next()) else { return None };
        let start = player - lines[..player].iter().rev().take_while(is_row).count();
        let end = player + lines[player..].iter().take_while(is_row).count();
        let has_own = |row: &&str| {
            row.chars().any(|it| {
                !SOKOBAN_LETTERS.contains(it) && !",\"".contains(it) && pieces_of(it).is_some()
            })
        };
        let rows = &lines[start..end];
        let is_sure = rows.iter().all(|row| is_letters(row))
            && rows.get(1..rows.len() - 1).is_some_and(|inner| inner.iter().any(has_own));
        rows.iter().any(has_own).then_some((Self { rows: start..end, has_heading: false }, is_sure))
    }

    /// Whether a line of the file, counted from 0, is the map's.
    pub fn holds(&self, index: usize) -> bool {
        self.rows.contains(&index) || (self.has_heading && index + 1 == self.rows.start)
    }

    pub fn lay(&self, text: &str, plan: &mut Plan) -> Result<(), Problem> {
        let mut rows = Vec::new();
        for (line, row) in (1..).zip(text.lines()).take(self.rows.end).skip(self.rows.start) {
            let row = row.trim_end().replace('\u{A0}', " ").replace('_', "-");
            if let Some(stray) = row.chars().find(|&letter| pieces_of(letter).is_none()) {
                return Err(Problem::at(line, format!("{stray:?} is not a map letter"))
                    .suggest("Use those that --plain prints, such as # - @ $ . and >."));
            }
            if row.len() > SIDE || (rows.len() >= SIDE && !row.is_empty()) {
                let cause = format!("the map is past the limit of {SIDE} by {SIDE} tiles");
                return Err(Problem::at(line, cause));
            }
            if rows.len() < SIDE {
                rows.push((line, row.into_bytes()));
            }
        }
        if !self.has_heading {
            mark_inner_floor(&mut rows);
        }
        for (row, (line, letters)) in (0..).zip(rows) {
            for (column, letter) in (0..).zip(letters) {
                for piece in pieces_of(letter.into()).into_iter().flatten().flatten() {
                    plan.place(piece, Tile { column, row }, line)?;
                }
            }
        }
        plan.mark_sentries_drawn();
        Ok(())
    }
}

fn is_heading(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';', '"']).eq_ignore_ascii_case(HEADING)
}

fn is_letters(line: &str) -> bool {
    line.trim_end().chars().all(|letter| letter == '_' || pieces_of(letter).is_some())
}

/// What a letter stands for, bottom first.
pub(super) fn pieces_of(letter: char) -> Option<[Option<Piece>; 2]> {
    let on_target = |piece| Some([Some(Piece::Target), Some(piece)]);
    match letter {
        ' ' => Some([None; 2]),
        '+' => on_target(Piece::Player),
        _ if letter == Piece::PlacedStone.letter() => on_target(Piece::Stone),
        _ if letter == Piece::PlacedIce.letter() => on_target(Piece::Ice),
        _ if letter == Piece::OpenGate.letter() => Some([Some(Piece::Gate), None]),
        _ => {
            let piece = Piece::PLACEABLE.into_iter().find(|piece| piece.letter() == letter)?;
            Some([Some(piece), None])
        }
    }
}
