//! One state of a file in the editor, whichever kind of file it is.

use std::path::Path;
use std::sync::Arc;

use super::included::Included;
use super::review::Unsaved;
use super::{Board, tables};
use crate::content::{Files, Mode, Request, declared_mode};
use crate::site::{SiteSheet, looks_like_site};
use crate::text::Problem;

/// What a file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    Site,
    Battle,
    Galaxy,
    Campaign,
}

impl Genre {
    pub const ALL: [Self; 4] = [Self::Site, Self::Battle, Self::Galaxy, Self::Campaign];

    pub fn name(self) -> &'static str {
        ["site", "battle", "galaxy", "campaign"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        if self == Self::Site { "lvl" } else { "toml" }
    }

    /// A small one that can be played at once.
    pub fn template(self) -> &'static str {
        match self {
            Self::Site => include_str!("../../text/templates/site.lvl"),
            Self::Battle => include_str!("../../text/templates/battle.toml"),
            Self::Galaxy => include_str!("../../text/templates/galaxy.toml"),
            Self::Campaign => include_str!("../../text/templates/campaign.toml"),
        }
    }

    /// The same in the format that a file's name asks for.
    pub fn template_for(self, path: &Path) -> &'static str {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match (self, extension.to_str()) {
            (Self::Site, Some("xsb" | "sok")) => include_str!("templates/site.xsb"),
            (Self::Site, Some("slc")) => include_str!("templates/site.slc"),
            _ => self.template(),
        }
    }

    /// The key of the list of what it places.
    pub(super) fn list(self) -> &'static str {
        if self == Self::Battle { "battle.place" } else { "place" }
    }
}

/// One state of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Site(SiteSheet),
    Tables(Arc<Board>),
}

impl Page {
    pub(super) fn read(request: &Request, work: &Work, files: &dyn Files) -> Result<Self, Problem> {
        let text = work.text.as_str();
        let is_toml = request.main.to_lowercase().ends_with(".toml")
            || declared_mode(text).is_some()
            || (text.contains('=') && !looks_like_site(text));
        if !is_toml {
            let sheet = SiteSheet::open(text, work.level)?;
            return work
                .map
                .iter()
                .try_fold(sheet, |sheet, map| sheet.with_map(map))
                .map(Self::Site);
        }
        let alone = Board::read(text.into(), Arc::default())?;
        let has_includes = tables::get(alone.file().as_item(), &tables::way("include")).is_some();
        if alone.genre == Genre::Campaign || !has_includes {
            return Ok(alone.into());
        }
        let included = request.included(&Unsaved::new(request, text, files))?;
        Board::read(alone.text, Arc::new(Included::new(included))).map(Self::from)
    }

    /// The whole file, unless its format cannot hold what is drawn.
    pub fn text(&self) -> Result<String, Problem> {
        match self {
            Self::Site(sheet) => sheet.text(),
            Self::Tables(board) => Ok(board.text.clone()),
        }
    }

    pub fn work(&self) -> Work {
        match self {
            Self::Site(sheet) => {
                let (text, map, is_beyond_text) = sheet.draft();
                Work { text, level: sheet.level, map, is_beyond_text }
            }
            Self::Tables(board) => board.text.as_str().into(),
        }
    }

    pub fn genre(&self) -> Genre {
        match self {
            Self::Site(_) => Genre::Site,
            Self::Tables(board) => board.genre,
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Site(sheet) => Mode::Site(sheet.level),
            Self::Tables(board) if board.genre == Genre::Campaign => Mode::Campaign,
            Self::Tables(_) => Mode::Scenario,
        }
    }

    /// In tiles.
    pub fn size(&self) -> (u16, u16) {
        match self {
            Self::Site(sheet) => (sheet.sketch.width(), sheet.sketch.height()),
            Self::Tables(board) if board.genre == Genre::Galaxy => {
                (Board::SIDE.pow(2), Board::SIDE.pow(2))
            }
            Self::Tables(_) => (Board::SIDE, Board::SIDE),
        }
    }
}

impl From<Board> for Page {
    fn from(board: Board) -> Self {
        Self::Tables(Arc::new(board))
    }
}

/// A page as it is written down in a draft.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// The file, with all the changes that it can hold.
    pub text: String,
    /// The level of a site that is shown.
    pub level: usize,
    /// That level as it is shown, where the text has it otherwise.
    pub map: Option<String>,
    /// Whether the map has changes that the text lacks.
    pub is_beyond_text: bool,
}

impl From<&str> for Work {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}
