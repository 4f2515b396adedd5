//! Tells the site formats apart and reads any.

use super::letters::Drawing;
use super::lvl_line::Line;
use super::xsb_row::Row;
use super::{Site, lvl, slc, xsb};
use crate::text::Problem;

/// The kinds of site file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lvl,
    Letters,
    Sokoban,
    Slc,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lvl => "lvl",
            Self::Letters => "map letters",
            Self::Slc => "Sokoban XML",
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
    let SiteFile { format, levels, warnings } = read_any(text).map_err(label)?;
    Ok(SiteFile {
        format,
        levels: levels.into_iter().map(|level| level.map_err(label)).collect(),
        warnings: warnings.into_iter().map(label).collect(),
    })
}

fn read_any(text: &str) -> Result<SiteFile, Problem> {
    if slc::is_slc(text) {
        return read_as(Format::Slc, text, None);
    }
    if let Some(drawing) = Drawing::headed(text) {
        return read_as(Format::Letters, text, Some(&drawing));
    }
    let format = Signs::in_text(text).likeliest().ok_or_else(|| no_level(text));
    let file = format.and_then(|format| read_as(format, text, None));
    let sound = file.as_ref().ok().filter(|file| file.levels.iter().any(Result::is_ok));
    match (Drawing::bare(text), sound.map(|file| file.format)) {
        (Some((drawing, _)), None) | (Some((drawing, true)), Some(Format::Sokoban)) => {
            read_as(Format::Letters, text, Some(&drawing))
        }
        _ => file,
    }
}

fn read_as(format: Format, text: &str, drawing: Option<&Drawing>) -> Result<SiteFile, Problem> {
    let mut warnings = Vec::new();
    let levels = match format {
        Format::Lvl | Format::Letters => vec![lvl::read(text, drawing, &mut warnings)],
        Format::Sokoban => xsb::read(text, &mut warnings)?,
        Format::Slc => slc::read(text, &mut warnings)?,
    };
    if levels.is_empty() {
        return Err(no_level(text));
    }
    Ok(SiteFile { format, levels, warnings })
}

/// Whether the text is meant as a site, sound or not, rather than as some other kind of file.
pub fn looks_like_site(text: &str) -> bool {
    let signs = Signs::in_text(text);
    signs.pieces > 0
        || signs.opens_with_size
        || signs.has_sokoban_piece
        || slc::is_slc(text)
        || Drawing::headed(text).is_some()
        || Drawing::bare(text).is_some()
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
