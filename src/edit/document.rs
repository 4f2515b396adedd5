//! A file in the editor: what it holds now, and what it held before.

use std::sync::Arc;

use super::board::SHIP;
use super::piece_notes::note_on;
use super::{Board, Proof, shape, tables};
use crate::content::battle::Role;
use crate::content::{Files, Mode, Request, Scenario, declared_mode};
use crate::model::Kind;
use crate::site::{Piece, SiteSheet, Sketch, Tile, looks_like_site};
use crate::text::Problem;

const MOST_UNDONE: usize = 1000;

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
    fn read(name: &str, text: &str) -> Result<Self, Problem> {
        let is_toml = name.to_lowercase().ends_with(".toml");
        if declared_mode(text).is_some()
            || is_toml
            || (text.contains('=') && !looks_like_site(text))
        {
            Board::read(text.into()).map(Self::from)
        } else {
            SiteSheet::open(text, 1).map(Self::Site)
        }
    }

    /// The whole file.
    pub fn text(&self) -> String {
        match self {
            Self::Site(sheet) => sheet.text(),
            Self::Tables(board) => board.text.clone(),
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

/// Something that can be painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub about: String,
}

/// A file that is being edited.
pub struct Document {
    /// Where it lies, which is where the files that it names are looked for.
    pub request: Request,
    /// The tables that the palette comes from; a site and a campaign have none.
    pub rules: Option<Scenario>,
    pub palette: Vec<Brush>,
    /// Whether a galaxy's mirror is the one that is shown and painted.
    pub is_mirrored: bool,
    /// Goes up with every change.
    pub edition: u64,
    page: Page,
    done: Vec<Page>,
    undone: Vec<Page>,
    /// Whether the latest change was part of a stroke that goes on.
    is_mid_stroke: bool,
}

impl Document {
    pub fn open(request: Request, text: &str, files: &dyn Files) -> Result<Self, Problem> {
        let page = Page::read(&request.main, text)?;
        let rules = match &page {
            Page::Tables(board) if board.genre != Genre::Campaign => {
                Some(catalogue(&request, board, files)?)
            }
            _ => None,
        };
        Ok(Self {
            palette: palette(&page, rules.as_ref()),
            request,
            rules,
            is_mirrored: false,
            edition: 0,
            page,
            done: Vec::new(),
            undone: Vec::new(),
            is_mid_stroke: false,
        })
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn proof(&self) -> Proof {
        Proof { request: self.request.clone(), page: self.page.clone() }
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        match &self.page {
            Page::Site(sheet) => Some(&sheet.sketch),
            Page::Tables(_) => None,
        }
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        if page == self.page {
            return;
        }
        let before = std::mem::replace(&mut self.page, page);
        if !std::mem::replace(&mut self.is_mid_stroke, true) {
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDONE));
            self.done.push(before);
        }
        self.undone.clear();
        self.edition += 1;
    }

    /// All that changes between two calls is undone together.
    pub fn end_stroke(&mut self) {
        self.is_mid_stroke = false;
    }

    /// Undoes the stroke that goes on, if it has changed anything, so that it can be drawn anew.
    pub fn take_back_stroke(&mut self) {
        if self.is_mid_stroke && self.undo() {
            self.undone.clear();
        }
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        let page = self.done.pop();
        page.map(|page| self.restore(page)).map(|left| self.undone.push(left)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let page = self.undone.pop();
        page.map(|page| self.restore(page)).map(|left| self.done.push(left)).is_some()
    }

    fn restore(&mut self, page: Page) -> Page {
        self.end_stroke();
        self.edition += 1;
        std::mem::replace(&mut self.page, page)
    }

    /// Takes another text for the whole file, as one change that can be undone.
    pub fn replace(&mut self, text: &str, files: &dyn Files) -> Result<(), Problem> {
        let Self { page, rules, palette, .. } = Self::open(self.request.clone(), text, files)?;
        if page.genre() != self.page.genre() {
            return Err(Problem::new(format!("it is no longer a {}", self.page.genre().name())));
        }
        self.rules = rules;
        self.palette = palette;
        self.end_stroke();
        self.turn_to(page);
        Ok(())
    }

    /// Does nothing to what is not a site.
    pub fn change_sketch(&mut self, change: impl FnOnce(&mut Sketch)) {
        if let Page::Site(mut sheet) = self.page.clone() {
            change(&mut sheet.sketch);
            self.turn_to(Page::Site(sheet));
        }
    }

    pub fn paint(&mut self, id: &str, tiles: &[Tile]) -> Result<(), String> {
        match &self.page {
            Page::Tables(board) => self.turn_to(board.painted(id, tiles, self.is_mirrored)?.into()),
            Page::Site(sheet) => {
                let piece = sheet.palette().iter().find(|piece| piece.sprite() == id);
                let &piece = piece.ok_or("This format has no such piece.")?;
                // There is one player, and a limit to the sentries.
                let most =
                    if matches!(piece, Piece::Player | Piece::Sentry) { 1 } else { tiles.len() };
                let tiles = &tiles[tiles.len().saturating_sub(most)..];
                self.change_sketch(|sketch| {
                    tiles.iter().for_each(|&tile| sketch.paint(piece, tile))
                });
            }
        }
        Ok(())
    }

    /// Takes the top thing off each tile.
    pub fn erase(&mut self, tiles: &[Tile]) -> Result<(), String> {
        match &self.page {
            Page::Tables(board) => self.turn_to(board.erased(tiles, self.is_mirrored)?.into()),
            Page::Site(_) => {
                self.change_sketch(|sketch| tiles.iter().for_each(|&tile| sketch.erase(tile)))
            }
        }
        Ok(())
    }

    pub fn aim(&mut self, from: Tile, to: Tile) -> Result<(), String> {
        if let Page::Tables(board) = &self.page {
            self.turn_to(board.aimed(from, to)?.into());
        }
        Ok(())
    }

    /// The brushes of what is on a tile, bottom first.
    pub fn ids_at(&self, tile: Tile) -> Vec<&str> {
        match &self.page {
            Page::Tables(board) => {
                board.things_at(tile, self.is_mirrored).map(|it| it.what.as_str()).collect()
            }
            Page::Site(SiteSheet { sketch, .. }) => {
                let sentry = sketch.has_sentry(tile).then_some(&Piece::Sentry);
                sketch.pieces_at(tile).iter().chain(sentry).map(|piece| piece.sprite()).collect()
            }
        }
    }

    /// What a fill covers: the like tiles around one, within its quadrant.
    pub fn region(&self, start: Tile) -> Vec<Tile> {
        let (width, height) = self.page.size();
        let like = self.ids_at(start);
        shape::region(start, |tile| {
            tile.column < width
                && tile.row < height
                && (self.sketch().is_some() || Board::place(tile).0 == Board::place(start).0)
                && self.ids_at(tile) == like
        })
    }

    /// Goes to another level of a collection, and keeps the changes to this one.
    pub fn open_level(&mut self, level: usize) -> Result<(), String> {
        let opened = SiteSheet::open(&self.text_to_save()?, level);
        self.turn_to(Page::Site(opened.map_err(|problem| problem.to_string())?));
        Ok(())
    }

    /// Refuses a level that would vanish from its collection, or run into its neighbours.
    pub fn text_to_save(&self) -> Result<String, String> {
        let text = self.page.text();
        match &self.page {
            Page::Site(sheet)
                if !SiteSheet::open(&text, sheet.level)
                    .is_ok_and(|it| it.level_count == sheet.level_count) =>
            {
                Err("This map would not be read as one level. Give it walls and a player first."
                    .into())
            }
            _ => Ok(text),
        }
    }
}

/// The file's tables, without what the editor can break, so that an unfinished file opens again.
fn catalogue(request: &Request, board: &Board, files: &dyn Files) -> Result<Scenario, Problem> {
    let load = |board: Board| Proof { request: request.clone(), page: board.into() }.load(files);
    let mut file = board.file();
    for key in [
        "battle",
        "place",
        "objective",
        "ship",
        "galaxy",
        "name",
        "summary",
        "briefing",
        "victory",
        "defeat",
    ] {
        tables::remove(&mut file, &tables::way(key));
    }
    let bare = Board::read(file.to_string())?;
    let loaded = load(board.clone()).or_else(|problems| {
        let with_fleet =
            format!("{}\n[[place]]\nwhat = \"fighter\"\nquadrant = [0, 0]\n", bare.text);
        let others = [Ok(bare), Board::read(with_fleet)];
        others.into_iter().flatten().find_map(|board| load(board).ok()).ok_or(problems)
    });
    match loaded {
        Ok(mut content) => Ok(content.chapters.swap_remove(0)),
        Err(problems) => Err(problems.into_iter().next().unwrap_or_default()),
    }
}

fn palette(page: &Page, rules: Option<&Scenario>) -> Vec<Brush> {
    let brush = |id: &str, name: &str, sprite: &str, about: &str| Brush {
        id: id.into(),
        name: name.into(),
        sprite: sprite.into(),
        about: about.into(),
    };
    let plain = |id: &str| brush(id, id, id, "");
    match (page, rules) {
        (Page::Site(sheet), _) => sheet
            .palette()
            .iter()
            .map(|&it| brush(it.sprite(), &it.name(), it.sprite(), note_on(it)))
            .collect(),
        (_, None) => Vec::new(),
        (_, Some(Scenario { arsenal: Some(arsenal), .. })) if page.genre() == Genre::Battle => {
            let units = arsenal.units.iter().filter(|unit| unit.role != Role::Ship);
            let units = units.map(|it| brush(&it.id, &it.name, &it.sprite, &it.text));
            [plain(SHIP)].into_iter().chain(units).chain(["nebula", "exit"].map(plain)).collect()
        }
        (_, Some(rules)) => {
            let things = rules.placeable().map(|(id, kind)| {
                let sprite: &str = match kind {
                    Kind::Enemy(enemy) => &rules[enemy].sprite,
                    Kind::Planet { class, .. } => &rules[class].sprite,
                    Kind::Pickup(item) => &rules[item].sprite,
                    _ => id,
                };
                brush(id, &id.replace('_', " "), sprite, "")
            });
            [plain(SHIP)].into_iter().chain(things.filter(|it| it.id != "planet")).collect()
        }
    }
}
