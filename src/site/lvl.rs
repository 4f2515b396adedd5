//! Reads the `.lvl` format: a line `width,height`, then lines `type,x,y`, a map of letters, or both.

use super::letters::Drawing;
use super::lvl_line::{Line, Number, Type};
use super::map::LONGEST_SIDE;
use super::plan::{Plan, tidy_title};
use super::{Colour, Piece, Rise, Site, Tile};
use crate::text::{Problem, excerpt, normal_id};

const MOST_SKIPS_REPORTED: usize = 10;
/// The largest pace of a flood, and the longest breath.
const MOST_MOVES: u16 = 999;

pub(super) fn read(
    text: &str,
    drawing: Option<&Drawing>,
    warnings: &mut Vec<Problem>,
) -> Result<Site, Problem> {
    let is_switch = |line| matches!(Line::parse(line), Line::Entry(Type::Piece(Piece::Switch), _));
    let has_switch = text.lines().any(is_switch);
    let mut draft = Draft { plan: Plan::new(1), has_switch, ..Draft::default() };
    if let Some(drawing) = drawing {
        drawing.lay(text, &mut draft.plan)?;
        draft.plan.first_line = drawing.rows.start.max(1);
        draft.has_switch |= draft.plan.has(Piece::Switch);
    }
    for (index, line) in text.lines().enumerate() {
        if drawing.is_some_and(|drawing| drawing.holds(index)) {
            draft.has_entries = true;
        } else {
            draft.take(index + 1, line)?;
        }
    }
    let needs_size = drawing.is_none() || draft.size.is_some();
    warnings.extend(draft.settle_size().filter(|_| needs_size));
    warnings.append(&mut draft.skipped);
    let site = draft.plan.build(warnings)?;
    Ok(Site { title: draft.title.unwrap_or_default(), ..site })
}

/// A `.lvl` file as far as it has been read.
#[derive(Default)]
struct Draft {
    plan: Plan,
    title: Option<String>,
    size: Option<(u16, u16)>,
    has_entries: bool,
    has_switch: bool,
    skipped: Vec<Problem>,
}

impl Draft {
    fn take(&mut self, line: usize, text: &str) -> Result<(), Problem> {
        if let Some(title) = labelled_title(without_separators(text)) {
            self.title = Some(tidy_title(title));
            return Ok(());
        }
        if self.take_setting(line, text)? || self.plan.kit.take_line(line, text)? {
            return Ok(());
        }
        let has_begun = self.size.is_some() || self.has_entries;
        match Line::parse(text) {
            Line::Nothing => {}
            Line::Size([width, height]) if !has_begun => {
                let side = |name, number| within(LONGEST_SIDE, name, number, line);
                self.size = Some((side("the width", width)?, side("the height", height)?));
                self.plan.first_line = line;
            }
            Line::Size(_) => {
                return Err(malformed(line, text, "has numbers but no type before them"));
            }
            Line::Entry(kind, [x, y]) => {
                let coordinate = |name, number| within(LONGEST_SIDE - 1, name, number, line);
                self.enter(kind, Tile::new(coordinate("x", x)?, coordinate("y", y)?), line)?;
            }
            Line::UnknownType(name) => {
                let name = excerpt(name);
                return Err(Problem::at(line, format!("\"{name}\" is an unknown type"))
                    .suggest_among(&normal_id(&name), &Type::names()));
            }
            Line::Incomplete if has_begun => {
                return Err(malformed(line, text, "needs two whole numbers after its type"));
            }
            Line::Incomplete | Line::Text => self.note(line, text),
        }
        Ok(())
    }

    /// Says whether the line is `rise,N`, `rise,switch`, `tide,N` or `breath,N`.
    fn take_setting(&mut self, line: usize, text: &str) -> Result<bool, Problem> {
        let data = text.split('#').next().unwrap_or(text);
        let is_break = |letter: char| letter.is_whitespace() || ",;|:=\"'".contains(letter);
        let mut words = data.split(is_break).filter(|word| !word.is_empty());
        let (Some(name), Some(value), None) = (words.next(), words.next(), words.next()) else {
            return Ok(false);
        };
        let moves = || {
            value.parse().ok().filter(|moves| (1..=MOST_MOVES).contains(moves)).ok_or_else(|| {
                let value = excerpt(value);
                Problem::at(line, format!("{name} is {value}, but takes 1 to {MOST_MOVES} moves"))
            })
        };
        let is_number = value.parse::<f64>().is_ok();
        match name.to_ascii_lowercase().as_str() {
            "rise" if value.eq_ignore_ascii_case("switch") => self.plan.rise = Some(Rise::Switch),
            "rise" if is_number => self.plan.rise = Some(Rise::Every(moves()?)),
            "tide" if is_number => self.plan.rise = Some(Rise::Tide(moves()?)),
            "breath" if is_number => self.plan.breath = Some(moves()?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn enter(&mut self, kind: Type, tile: Tile, line: usize) -> Result<(), Problem> {
        self.has_entries = true;
        match kind {
            Type::Piece(piece) => self.plan.place(piece, tile, line),
            Type::Door if self.has_switch => self.plan.place(Piece::Gate, tile, line),
            Type::Door => self.plan.place(Piece::Door(Colour::Red), tile, line),
            Type::Patrol => self.plan.patrol_to(tile, line),
        }
    }

    /// Text above the entries is the title. Among them it may be a spoiled entry, so it is reported.
    fn note(&mut self, line: usize, text: &str) {
        let text = without_separators(text);
        if !self.has_entries && self.title.is_none() {
            self.title = Some(tidy_title(text));
        } else if (self.has_entries || self.size.is_some())
            && self.skipped.len() < MOST_SKIPS_REPORTED
        {
            self.skipped.push(malformed(line, text, "is not an entry, so it was skipped"));
        }
    }

    /// Gives the map its declared size, or warns that it had to differ.
    fn settle_size(&mut self) -> Option<Problem> {
        let plan = &mut self.plan;
        let (width, height) = self.size.unwrap_or_default();
        plan.width = plan.width.max(width);
        plan.height = plan.height.max(height);
        if (plan.width, plan.height) == (width, height) {
            return None;
        }
        let size = format!("{},{}", plan.width, plan.height);
        let cause = match self.size {
            Some(_) => format!("the size {width},{height} is too small, so the map grew to {size}"),
            None => format!("the line \"width,height\" is missing, so the size is taken as {size}"),
        };
        Some(Problem::at(plan.first_line, cause))
    }
}

fn without_separators(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || ",;|".contains(letter))
}

/// The rest of `Title: ...` or `title,...`.
fn labelled_title(text: &str) -> Option<&str> {
    let (label, title) = text.split_once([':', ',', ';', '|', '\t', '='])?;
    label.trim_matches([' ', '"', '\'']).eq_ignore_ascii_case("title").then_some(title)
}

fn malformed(line: usize, text: &str, fault: &str) -> Problem {
    Problem::at(line, format!("\"{}\" {fault}", excerpt(text.trim())))
        .suggest("Write type,x,y, such as wall,3,0.")
}

fn within(most: u16, name: &str, number: Number<'_>, line: usize) -> Result<u16, Problem> {
    let fault = match number.whole {
        Some(whole) if (0..=i64::from(most)).contains(&whole) => return Ok(whole as u16),
        Some(..0) => "negative; tiles count from 0 at the top left".into(),
        Some(_) => format!("past the limit of {LONGEST_SIDE} by {LONGEST_SIDE} tiles"),
        None => "not a whole number".into(),
    };
    Err(Problem::at(line, format!("{name} is {}, which is {fault}", excerpt(number.written))))
}
