//! Tells the two site formats apart and reads either.

use super::lvl_line::Line;
use super::xsb_row::Row;
use super::{Site, lvl, xsb};
use crate::text::Problem;

/// The two kinds of site file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lvl,
    Sokoban,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lvl => "lvl",
            Self::Sokoban => "Sokoban text",
        }
    }
}

/// Every level of a file, sound or not.
#[derive(Clone, Debug)]
pub struct SiteFile {
    pub format: Format,
    /// Never empty. A bad level keeps its place, so the others keep their numbers.
    pub levels: Vec<Result<Site, Problem>>,
    pub warnings: Vec<Problem>,
}

/// Reads decoded text. `name` only labels the problems: the content decides the format.
pub fn read(name: &str, text: &str) -> Result<SiteFile, Problem> {
    let label = |problem: Problem| problem.in_file(name);
    let format = Signs::in_text(text).likeliest().ok_or_else(|| label(no_level(text)))?;
    let mut warnings = Vec::new();
    let levels = match format {
        Format::Lvl => vec![lvl::read(text, &mut warnings)],
        Format::Sokoban => xsb::read(text, &mut warnings).map_err(label)?,
    };
    if levels.is_empty() {
        return Err(label(no_level(text)));
    }
    Ok(SiteFile {
        format,
        levels: levels.into_iter().map(|level| level.map_err(label)).collect(),
        warnings: warnings.into_iter().map(label).collect(),
    })
}

/// Whether the text is meant as a site, sound or not, rather than as some other kind of file.
pub fn looks_like_site(text: &str) -> bool {
    let signs = Signs::in_text(text);
    signs.pieces > 0 || signs.opens_with_size || signs.has_sokoban_piece
}

fn no_level(text: &str) -> Problem {
    let cause = if text.trim().is_empty() { "it is empty" } else { "it holds no level" };
    Problem::new(cause).suggest(
        "A site is a line \"width,height\" and lines \"type,x,y\", or a Sokoban map of # @ $ and dots.",
    )
}

/// How much of a text reads as each format.
#[derive(Default)]
struct Signs {
    pieces: usize,
    opens_with_size: bool,
    has_numbers: bool,
    map_rows: usize,
    has_sokoban_piece: bool,
}

impl Signs {
    /// So many lines of one format settle the matter.
    const PLENTY: usize = 1000;

    fn in_text(text: &str) -> Self {
        let mut signs = Self::default();
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        for (rank, line) in lines.enumerate() {
            if let Some(row) = Row::parse(line).filter(Row::has_wall_or_mover) {
                signs.map_rows += 1;
                signs.has_sokoban_piece |= row.has_player() || row.has_loose_stone();
            } else {
                match Line::parse(line) {
                    Line::Entry(..) => signs.pieces += 1,
                    Line::Size(_) if rank == 0 => signs.opens_with_size = true,
                    Line::Size(_) | Line::UnknownType(_) => signs.has_numbers = true,
                    _ => {}
                }
            }
            if signs.pieces > Self::PLENTY
                || (signs.has_sokoban_piece && signs.map_rows > Self::PLENTY)
            {
                break;
            }
        }
        signs
    }

    fn likeliest(&self) -> Option<Format> {
        if self.has_sokoban_piece && self.map_rows > self.pieces {
            Some(Format::Sokoban)
        } else if self.pieces > 0 || self.opens_with_size || self.has_numbers {
            Some(Format::Lvl)
        } else {
            (self.map_rows > 0).then_some(Format::Sokoban)
        }
    }
}
