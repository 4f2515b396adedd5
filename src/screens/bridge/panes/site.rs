//! A site in the map pane: centred, as large as fits, and scrolling with the player when it does not.

use ratatui_core::layout::{Position, Rect, Size};

use super::legend::{self, LegendEntry};
use crate::screens::paint::{Canvas, Point, Surface, art, centred, colours};
use crate::site::{Direction, Piece, Tile, Walk};

/// Which of a piece's pictures is drawn, and how large.
#[derive(Clone, Copy)]
struct Zoom {
    picture: usize,
    /// How many pixels across each of the picture's takes.
    scale: u16,
}

impl Zoom {
    const LARGEST_FIRST: [Self; 5] = [
        Self { picture: 2, scale: 2 },
        Self { picture: 1, scale: 2 },
        Self { picture: 2, scale: 1 },
        Self { picture: 1, scale: 1 },
        Self { picture: 0, scale: 1 },
    ];

    /// In character cells.
    fn tile(self) -> Size {
        /// The sides of the ground pictures, in pixels.
        const SIDES: [u16; 3] = [4, 6, 8];
        let side = SIDES[self.picture] * self.scale;
        Size::new(side, side / 2)
    }
}

/// The part of a site that is shown, and where on the screen.
struct Viewport {
    /// `None` where pieces are glyphs.
    zoom: Option<Zoom>,
    /// In character cells.
    tile: Size,
    top_left: Tile,
    columns: u16,
    rows: u16,
    /// Whether the site is larger than what is shown.
    is_partial: bool,
    map: Rect,
    legend: Rect,
}

impl Viewport {
    fn new(inside: Rect, walk: &Walk, centre: Tile, has_pixels: bool) -> Self {
        let site = walk.site();
        let fits = |zoom: &Zoom| {
            let tile = zoom.tile();
            site.width * tile.width <= inside.width && site.height * tile.height <= inside.height
        };
        // Tiny pictures are hard to read, so a map that would scroll in them is drawn in glyphs.
        let zoom = Zoom::LARGEST_FIRST.into_iter().find(fits).filter(|_| has_pixels);
        let tile = zoom.map_or(Size::new(2, 1), Zoom::tile);
        let columns = site.width.min(inside.width / tile.width);
        let rows = site.height.min(inside.height / tile.height);
        let top_left = Tile::new(
            centre.column.saturating_sub(columns / 2).min(site.width - columns),
            centre.row.saturating_sub(rows / 2).min(site.height - rows),
        );
        let is_partial = (columns, rows) != (site.width, site.height);
        let spare_rows = inside.height - rows * tile.height;
        let legend_rows = spare_rows.min(if zoom.is_some() { 5 } else { 3 });
        let above = Rect { height: inside.height - legend_rows, ..inside };
        let map = centred(above, columns * tile.width, rows * tile.height);
        let legend =
            Rect::new(inside.x + 1, above.bottom(), inside.width.saturating_sub(2), legend_rows);
        Self { zoom, tile, top_left, columns, rows, is_partial, map, legend }
    }

    /// In reading order.
    fn tiles(&self) -> impl Iterator<Item = Tile> {
        let Tile { column: left, row: top } = self.top_left;
        let columns = left..left + self.columns;
        (top..top + self.rows)
            .flat_map(move |row| columns.clone().map(move |column| Tile::new(column, row)))
    }

    fn centre(&self) -> Tile {
        Tile::new(self.top_left.column + self.columns / 2, self.top_left.row + self.rows / 2)
    }

    fn cells_of(&self, tile: Tile) -> Rect {
        let x = self.map.x + (tile.column - self.top_left.column) * self.tile.width;
        let y = self.map.y + (tile.row - self.top_left.row) * self.tile.height;
        Rect::new(x, y, self.tile.width, self.tile.height)
    }
}

/// A site's map, which remembers where it was drawn and where it has been panned to.
#[derive(Default)]
pub struct SiteMap {
    viewport: Option<Viewport>,
    /// The middle of the view while it does not follow the player.
    panned_to: Option<Tile>,
}

impl SiteMap {
    pub fn draw(&mut self, surface: &mut Surface, panel: Rect, walk: &Walk) {
        let viewport = draw(surface, panel, walk, self.panned_to);
        self.panned_to = self.panned_to.filter(|_| viewport.is_partial).map(|_| viewport.centre());
        self.viewport = Some(viewport);
    }

    /// Until it is drawn again, no click is on it.
    pub fn hide(&mut self) {
        self.viewport = None;
    }

    pub fn tile_at(&self, position: Position) -> Option<Tile> {
        let viewport = self.viewport.as_ref()?;
        viewport.tiles().find(|&tile| viewport.cells_of(tile).contains(position))
    }

    pub fn can_pan(&self) -> bool {
        self.viewport.as_ref().is_some_and(|it| it.is_partial)
    }

    pub fn is_panning(&self) -> bool {
        self.panned_to.is_some()
    }

    /// Does nothing where the whole site is in sight.
    pub fn start_panning(&mut self) {
        self.panned_to = self.viewport.as_ref().filter(|it| it.is_partial).map(Viewport::centre);
    }

    pub fn follow_player(&mut self) {
        self.panned_to = None;
    }

    pub fn pan(&mut self, direction: Direction) {
        const STRIDE: u16 = 4;
        self.panned_to = self.panned_to.map(|Tile { column, row }| match direction {
            Direction::Up => Tile::new(column, row.saturating_sub(STRIDE)),
            Direction::Down => Tile::new(column, row.saturating_add(STRIDE)),
            Direction::Left => Tile::new(column.saturating_sub(STRIDE), row),
            Direction::Right => Tile::new(column.saturating_add(STRIDE), row),
        });
    }
}

fn draw(surface: &mut Surface, panel: Rect, walk: &Walk, panned_to: Option<Tile>) -> Viewport {
    let site = walk.site();
    let title = if site.title.is_empty() { "Site" } else { &site.title };
    let inside = surface.panel(panel, title, colours::BORDER);
    let viewport =
        Viewport::new(inside, walk, panned_to.unwrap_or(walk.player()), surface.theme.has_pixels());
    let mut canvas = Canvas::new(inside, surface.theme, viewport.zoom.is_some());
    let seen = draw_tiles(&mut canvas, &viewport, walk);
    canvas.paint_on(surface);
    if viewport.is_partial && panned_to.is_some() {
        surface.footnote(
            panel,
            if surface.is_touch {
                "Swipes pan · Pan goes back"
            } else {
                "Arrows pan · Tab goes back"
            },
        );
    } else if viewport.is_partial {
        let Tile { column, row } = walk.player();
        let keys = if surface.is_touch { "" } else { " · Tab pans" };
        let place = format!("column {column}, row {row} of {}x{}{keys}", site.width, site.height);
        surface.footnote(panel, &place);
    }
    draw_legend(surface, &viewport, seen);
    viewport
}

/// Gives each kind of piece that it drew.
fn draw_tiles(canvas: &mut Canvas, viewport: &Viewport, walk: &Walk) -> Vec<Piece> {
    let mut seen = Vec::new();
    let mut threats = walk.threats();
    threats
        .extend(walk.sentries().iter().map(|sentry| sentry.next).filter(|&it| walk.has_seen(it)));
    let guards = walk.guards();
    for tile in viewport.tiles() {
        let cells = viewport.cells_of(tile);
        let pieces = walk.pieces_at(tile);
        let floor = (!pieces.is_empty()).then_some(Piece::Floor);
        for piece in floor.into_iter().chain(pieces.iter().copied()) {
            draw_piece(canvas, cells, piece, viewport.zoom);
            let is_listed = |it: &Piece| {
                *it == piece || matches!((it, piece), (Piece::Current(_), Piece::Current(_)))
            };
            if !seen.iter().any(is_listed) {
                seen.push(piece);
            }
        }
        let middle = canvas.middle_of(cells);
        let is_bare = pieces.last() == Some(&Piece::Floor);
        if guards.iter().any(|guard| guard.tile == tile && guard.stunned > 0) {
            canvas.tint(cells, colours::BLUE, 0.5);
        } else if !pieces.is_empty() && !walk.sees(tile) {
            canvas.tint(cells, colours::SPACE, 0.34);
        }
        if threats.contains(&tile) {
            canvas.tint(cells, colours::RED, 0.4);
            if is_bare {
                canvas.label(middle, "!!", colours::WHITE);
            }
        } else if let Some(liquid) = walk.rising_at(tile) {
            let colour = art::ground(Piece::Liquid(liquid).sprite()).colour;
            canvas.tint(cells, colour, 0.3);
            if pieces.last() == Some(&Piece::LowGround) {
                canvas.label(middle, "!!", colour);
            }
        } else if walk.patrolled(tile) && is_bare {
            canvas.tint(cells, colours::RED, 0.12);
            canvas.label(middle, if viewport.zoom.is_some() { "" } else { ". " }, colours::RED);
        }
    }
    seen
}

fn draw_piece(canvas: &mut Canvas, cells: Rect, piece: Piece, zoom: Option<Zoom>) {
    if piece == Piece::Player {
        canvas.tint(cells, colours::BLUE, 0.3);
    }
    let middle = canvas.middle_of(cells);
    let sprite = art::ground(piece.sprite());
    match zoom.and_then(|zoom| Some((sprite.pictures.get(zoom.picture)?, zoom.scale))) {
        Some((picture, scale)) => canvas.picture(middle, picture, scale.into(), 1.0),
        None => canvas.sprite(middle, &sprite, Point { x: 0.0, y: 0.0 }, 1.0),
    }
}

/// Walls and ground explain themselves.
fn draw_legend(surface: &mut Surface, viewport: &Viewport, mut pieces: Vec<Piece>) {
    pieces.retain(|&piece| {
        !piece.is_wall() && !matches!(piece, Piece::Floor | Piece::Moss | Piece::Rubble)
    });
    pieces.sort_by_key(|&piece| {
        (piece != Piece::Player, piece.blocks(), matches!(piece, Piece::Pickup(_)))
    });
    if viewport.zoom.is_some() {
        return draw_picture_legend(surface, viewport.legend, &pieces);
    }
    let entry = |piece: Piece| {
        LegendEntry::of_sprite(surface, &art::ground(piece.sprite()), name_of(piece))
    };
    let entries: Vec<LegendEntry> = pieces.into_iter().map(entry).collect();
    legend::draw(surface, viewport.legend, &entries);
}

fn name_of(piece: Piece) -> String {
    match piece {
        Piece::Player => "you".into(),
        Piece::Sentry => "sentry, next at !!".into(),
        Piece::LowGround => "low ground, floods at !!".into(),
        Piece::Current(_) => "current".into(),
        _ => piece.name(),
    }
}

/// Each piece's smallest picture, two rows high, with its name.
fn draw_picture_legend(surface: &mut Surface, area: Rect, pieces: &[Piece]) {
    let mut canvas = Canvas::new(area, surface.theme, true);
    let mut x = area.x;
    let mut y = area.y;
    for &piece in pieces {
        let name = name_of(piece);
        let width = name.len() as u16 + 7;
        if x + width > area.right() {
            (x, y) = (area.x, y + 3);
        }
        if y + 2 > area.bottom() {
            break;
        }
        let side = Point { x: 4.0, y: 4.0 };
        canvas.sprite(
            canvas.middle_of(Rect::new(x, y, 4, 2)),
            &art::ground(piece.sprite()),
            side,
            1.0,
        );
        canvas.label(
            canvas.middle_of(Rect::new(x + 5, y + 1, name.len() as u16, 1)),
            &name,
            colours::DIM,
        );
        x += width;
    }
    canvas.paint_on(surface);
}
