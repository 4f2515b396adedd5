//! The map that is painted on: which tiles are in view, and their pictures.

use ratatui_core::layout::{Position, Rect, Size};

use super::Editor;
use crate::content::Rgb;
use crate::content::battle::Outfit;
use crate::edit::{Board, Genre};
use crate::model::Coords;
use crate::screens::battle::picture::{Focus, draw_forecast, draw_pips};
use crate::screens::paint::{Canvas, Grid, Point, Surface, art, centred, colours};
use crate::site::{Piece, Sketch, Tile};

/// A tile's width in cells, the picture that it shows and that picture's scale; first, glyphs.
const ZOOMS: [(u16, usize, usize); 6] =
    [(2, 0, 0), (4, 0, 1), (6, 1, 1), (8, 2, 1), (12, 1, 2), (16, 2, 2)];

/// The part of the map that was last drawn, and where.
#[derive(Default)]
pub struct Easel {
    /// `None` until it is chosen: the largest that shows everything.
    chosen_zoom: Option<usize>,
    zoom: usize,
    pub has_grid: bool,
    left: u16,
    top: u16,
    area: Rect,
    tile: Size,
}

impl Easel {
    pub fn zoom(&mut self, by: isize) {
        self.chosen_zoom = Some(self.zoom.saturating_add_signed(by).min(ZOOMS.len() - 1));
    }

    pub fn tile_at(&self, at: Position) -> Option<Tile> {
        self.area.contains(at).then(|| {
            Tile::new(
                self.left + (at.x - self.area.x) / self.tile.width,
                self.top + (at.y - self.area.y) / self.tile.height,
            )
        })
    }

    pub fn cells_of(&self, tile: Tile) -> Option<Rect> {
        let x = self.area.x + tile.column.checked_sub(self.left)? * self.tile.width;
        let y = self.area.y + tile.row.checked_sub(self.top)? * self.tile.height;
        self.area
            .contains(Position::new(x, y))
            .then(|| Rect::new(x, y, self.tile.width, self.tile.height))
    }

    fn tiles(&self) -> impl Iterator<Item = (Tile, Rect)> {
        let columns = self.left..self.left + self.area.width / self.tile.width;
        let rows = self.top..self.top + self.area.height / self.tile.height;
        let tiles =
            rows.flat_map(move |row| columns.clone().map(move |column| Tile { row, column }));
        tiles.filter_map(|tile| Some((tile, self.cells_of(tile)?)))
    }

    /// Scrolls no further than it must to show the cursor.
    fn frame(&mut self, inside: Rect, sketch: &Sketch, cursor: Tile, has_pixels: bool) {
        let fits = |&(side, ..): &(u16, _, _)| {
            sketch.width() * side <= inside.width && sketch.height() * side / 2 <= inside.height
        };
        let zoom = self.chosen_zoom.or(ZOOMS.iter().rposition(fits));
        self.zoom = zoom.filter(|_| has_pixels).unwrap_or(0);
        self.tile = Size::new(ZOOMS[self.zoom].0, ZOOMS[self.zoom].0 / 2);
        let columns = sketch.width().min(inside.width / self.tile.width).max(1);
        let rows = sketch.height().min(inside.height / self.tile.height).max(1);
        let follow = |first: u16, at: u16, shown: u16, all: u16| {
            first.clamp((at + 1).saturating_sub(shown), at).min(all - shown)
        };
        self.left = follow(self.left, cursor.column, columns, sketch.width());
        self.top = follow(self.top, cursor.row, rows, sketch.height());
        self.area = centred(inside, columns * self.tile.width, rows * self.tile.height);
    }

    /// The corners show without colour too.
    fn bracket(&self, surface: &mut Surface, tile: Tile, colour: Rgb) {
        if let Some(area) = self.cells_of(tile) {
            Grid { area, cell: self.tile, below: area }.bracket(
                surface,
                crate::model::Coord::ORIGIN,
                colour,
            );
        }
    }
}

impl Editor {
    pub(super) fn draw_site(&mut self, surface: &mut Surface, panel: Rect, title: &str) {
        let Some(sketch) = self.document.sketch() else { return };
        let inside = surface.panel(panel, title, colours::BORDER);
        self.easel.frame(inside, sketch, self.cursor, surface.theme.has_pixels());
        let easel = &self.easel;
        let (_, picture, scale) = ZOOMS[easel.zoom];
        let mut canvas = Canvas::new(inside, surface.theme, scale > 0);
        for (tile, cells) in easel.tiles() {
            let middle = canvas.middle_of(cells);
            let pieces = sketch.pieces_at(tile);
            let floor = pieces.first().map(|_| &Piece::Floor);
            let sentry = sketch.has_sentry(tile).then_some(&Piece::Sentry);
            for piece in floor.into_iter().chain(pieces).chain(sentry) {
                let sprite = art::ground(piece.sprite());
                match sprite.pictures.get(picture).filter(|_| scale > 0) {
                    Some(picture) => canvas.picture(middle, picture, scale, 1.0),
                    None => canvas.sprite(middle, &sprite, Point { x: 0.0, y: 0.0 }, 1.0),
                }
            }
            if pieces.is_empty() {
                canvas.label(middle, "'", colours::FAINT);
            }
            if easel.has_grid && (tile.row + tile.column) % 2 == 0 {
                canvas.tint(cells, colours::WHITE, 0.1);
            }
        }
        for (sentry, path) in sketch.patrols().iter().enumerate() {
            let colour = if self.sentry == Some(sentry) { colours::GOLD } else { colours::RED };
            for cells in Sketch::walked(path).into_iter().filter_map(|tile| easel.cells_of(tile)) {
                canvas.tint(cells, colour, 0.2);
            }
            for (rank, tile) in path.iter().enumerate().filter(|(_, tile)| **tile != path[0]) {
                if let Some(cells) = easel.cells_of(*tile) {
                    canvas.label(canvas.middle_of(cells), &rank.to_string(), colours::WHITE);
                }
            }
        }
        self.finish_picture(surface, canvas);
        surface.footnote(
            panel,
            &format!(
                "column {}, row {} of {}x{} · + - zoom · g grid",
                self.cursor.column,
                self.cursor.row,
                sketch.width(),
                sketch.height()
            ),
        );
    }

    /// A battle, or the quadrant that the cursor is in.
    pub(super) fn draw_board(
        &mut self,
        surface: &mut Surface,
        panel: Rect,
        board: &Board,
        title: &str,
    ) {
        let (quadrant, sector) = Board::place(self.cursor);
        let grid = Grid::inside(panel);
        grid.frame(surface, panel, title, colours::BORDER, Some(sector));
        let corner = Board::tile(quadrant, crate::model::Coord::ORIGIN);
        self.easel = Easel {
            left: corner.column,
            top: corner.row,
            area: grid.area,
            tile: grid.cell,
            ..Easel::default()
        };
        let mut canvas = Canvas::new(grid.area, surface.theme, grid.cell.height >= 3);
        let room = Point { x: grid.cell.width.into(), y: f32::from(grid.cell.height) * 2.0 };
        for (tile, cells) in self.easel.tiles() {
            canvas.tint(
                cells,
                colours::BLUE,
                if (tile.row + tile.column) % 2 == 0 { 0.09 } else { 0.04 },
            );
        }
        for (tile, cells) in self.easel.tiles() {
            let middle = canvas.middle_of(cells);
            for thing in board.things_at(tile, self.document.is_mirrored) {
                canvas.sprite(
                    middle,
                    &self.sprite_of(&thing.what),
                    room,
                    if thing.is_ground() { 0.6 } else { 1.0 },
                );
                if let Some(target) = thing.aim.map(|aim| grid.cell_at(aim)) {
                    canvas.tint(target, colours::ORANGE, 0.15);
                    canvas.line(middle, canvas.middle_of(target), '*', colours::ORANGE, 0.5);
                }
            }
        }
        let battle = self.opening.as_ref().and_then(|game| game.view().battle());
        for at in battle.iter().flat_map(|it| it.threats()).flat_map(|threat| threat.strikes) {
            canvas.tint(grid.cell_at(at), colours::RED, 0.15);
        }
        self.finish_picture(surface, canvas);
        for (tile, cells) in self.easel.tiles() {
            for thing in board.things_at(tile, self.document.is_mirrored) {
                let kind =
                    self.document.unit_type(&thing.what).filter(|_| board.genre == Genre::Battle);
                // The forecast tells the hull of all that is there from the start.
                if let Some(kind) = kind.filter(|_| battle.is_none() || thing.comes_later) {
                    let usual = if thing.index.is_none() { Outfit::USUAL_HULL } else { kind.hull };
                    let hull = thing.hull.unwrap_or(usual);
                    draw_pips(surface, grid, Board::place(tile).1, kind, hull, hull);
                }
                let row = Rect { height: 1, ..cells };
                surface.text_centred(row, &crate::text::excerpt(&thing.badge), colours::GOLD);
            }
        }
        if let Some(battle) = battle {
            let outlook = battle.outlook(&battle.state.board, None);
            draw_forecast(surface, grid, battle, &outlook, Coords::NONE, Focus::default());
        }
    }

    /// Adds the shape in hand, the problems and the cursor.
    fn finish_picture(&self, surface: &mut Surface, mut canvas: Canvas) {
        let faults = || self.findings.iter().filter_map(|finding| finding.tile);
        let shape = self.anchor.map(|from| self.tool.covers(from, self.cursor)).unwrap_or_default();
        let tints = shape
            .into_iter()
            .map(|tile| (tile, colours::CYAN))
            .chain(faults().map(|tile| (tile, colours::RED)));
        for (tile, colour) in tints {
            self.easel.cells_of(tile).into_iter().for_each(|cells| canvas.tint(cells, colour, 0.4));
        }
        canvas.paint_on(surface);
        faults().for_each(|tile| self.easel.bracket(surface, tile, colours::RED));
        self.anchor.into_iter().for_each(|tile| self.easel.bracket(surface, tile, colours::CYAN));
        self.easel.bracket(surface, self.cursor, colours::WHITE);
    }
}
