//! A file in the editor: what it holds now, and what it held before.

use super::history::History;
use super::palette::{Brush, catalogue, palette};
use super::{Board, Genre, Page, Proof, Work, shape};
use crate::content::battle::{Aim, UnitType, Weapon};
use crate::content::{Files, Request, Scenario};
use crate::site::{Piece, SiteSheet, Sketch, Tile};
use crate::text::Problem;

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
    done: History,
    undone: History,
    /// The page before a stroke that goes on.
    before_stroke: Option<Page>,
}

impl Document {
    pub fn open(request: Request, work: &Work, files: &dyn Files) -> Result<Self, Problem> {
        let page = Page::read(&request, work, files)?;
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
            done: History::default(),
            undone: History::default(),
            before_stroke: None,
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
        self.before_stroke.get_or_insert(before);
        self.undone = History::default();
        self.edition += 1;
    }

    /// All that changes between two calls is undone together.
    pub fn end_stroke(&mut self) {
        if let Some(before) = self.before_stroke.take() {
            self.done.push(&self.page, &before);
        }
    }

    /// Undoes the stroke that goes on, if it has changed anything, so that it can be drawn anew.
    pub fn take_back_stroke(&mut self) {
        if let Some(before) = self.before_stroke.take() {
            self.restore(before);
        }
    }

    /// False if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let left = self.done.pop(&self.page).map(|page| self.restore(page));
        left.map(|left| self.undone.push(&self.page, &left)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        let left = self.undone.pop(&self.page).map(|page| self.restore(page));
        left.map(|left| self.done.push(&self.page, &left)).is_some()
    }

    fn restore(&mut self, page: Page) -> Page {
        self.edition += 1;
        std::mem::replace(&mut self.page, page)
    }

    /// Takes other work for the whole file, as one change that can be undone.
    pub fn replace(&mut self, work: &Work, files: &dyn Files) -> Result<(), Problem> {
        let Self { page, rules, palette, .. } = Self::open(self.request.clone(), work, files)?;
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
        if let Page::Site(sheet) = &self.page {
            self.turn_to(Page::Site(sheet.changed(change)));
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

    /// The type of a battle's unit, by its id.
    pub fn unit_type(&self, id: &str) -> Option<&UnitType> {
        self.rules.as_ref()?.arsenal.as_ref()?.units.iter().find(|unit| unit.id == id)
    }

    /// The weapon that the unit on a tile first fires, or why it cannot be aimed.
    pub fn weapon_to_aim(&self, tile: Tile) -> Result<&Weapon, String> {
        let Page::Tables(board) = &self.page else { return Err("Only a battle has aims.".into()) };
        let thing =
            board.unit_at(tile).ok_or("There is no enemy here. Pick one, then its target.")?;
        let name = thing.what.replace('_', " ");
        if thing.comes_later {
            return Err(format!("The {name} arrives in a later round, and takes its own aim."));
        }
        let first = self.unit_type(&thing.what).and_then(|unit| *unit.weapons.first()?);
        let tables = self.rules.as_ref().and_then(|rules| rules.arsenal.as_ref());
        let weapon = tables.zip(first).map(|(tables, id)| &tables[id]);
        weapon.ok_or(format!("The {name} has no weapon to aim."))
    }

    /// Aiming a unit at itself leaves the aim to it. One that strikes all around is armed that
    /// way, or left to itself if it was armed. Gives whether the unit now has an aim.
    pub fn aim(&mut self, from: Tile, to: Tile) -> Result<bool, String> {
        let is_around = self.weapon_to_aim(from)?.aim == Aim::Around;
        let Page::Tables(board) = &self.page else { return Ok(false) };
        let Some(unit) = board.unit_at(from) else { return Ok(false) };
        let target = match is_around {
            true => unit.sector.filter(|_| unit.aim != unit.sector),
            false => (from != to).then(|| Board::place(to).1),
        };
        self.turn_to(board.aimed(unit, target)?.into());
        Ok(target.is_some())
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
        let opened = self.page.text().and_then(|text| SiteSheet::open(&text, level));
        self.turn_to(Page::Site(opened.map_err(|problem| problem.to_string())?));
        Ok(())
    }
}
