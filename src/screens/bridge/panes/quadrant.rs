//! The map of one quadrant.

use ratatui_core::layout::Rect;

use super::legend::{self, LegendEntry};
use super::motion::Beat;
use super::sector_notes::{self, SectorNote};
use super::{Snapshot, effects, readings, status};
use crate::content::{Rgb, Scenario, Sprite};
use crate::model::{Coord, Coords, Kind, Realm};
use crate::rules::{ClassicView, Survey};
use crate::screens::paint::{Canvas, Grid, Point, Surface, art, centred, colours, shortened};
use crate::session::Standing;
use crate::words::galaxy::{self, Condition};

/// Sprites need cells of this many rows.
const PIXEL_ROWS: u16 = 4;
const NEBULAE: [Rgb; 4] =
    [Rgb(90, 70, 255), Rgb(40, 140, 255), Rgb(190, 70, 230), Rgb(30, 180, 200)];

/// Which quadrant to draw, and what to draw over it.
pub struct Sight<'a> {
    pub quadrant: Coord,
    pub cursor: Option<Coord>,
    pub shows_threat: bool,
    pub standing: Standing,
    pub beat: Option<Beat<'a>>,
}

impl Sight<'_> {
    pub fn of(quadrant: Coord) -> Self {
        Self {
            quadrant,
            cursor: None,
            shows_threat: false,
            standing: Standing::default(),
            beat: None,
        }
    }
}

/// A canvas that knows where the sectors are and how things look.
pub struct SectorCanvas<'a> {
    pub canvas: Canvas,
    grid: Grid,
    rules: &'a Scenario,
}

impl SectorCanvas<'_> {
    /// Figures stand in a cell's upper rows, leaving the last for a caption.
    pub fn point(&self, at: Coord) -> Point {
        let middle = self.canvas.middle_of(self.grid.cell_at(at));
        if self.canvas.has_pixels { middle } else { Point { y: middle.y - 0.25, ..middle } }
    }

    fn room(&self) -> Point {
        Point { x: self.grid.cell.width.into(), y: f32::from(self.grid.cell.height) * 2.0 }
    }

    /// About that of a figure.
    pub fn radius(&self) -> f32 {
        if self.canvas.has_pixels { self.room().y.min(self.room().x) / 2.0 } else { 2.5 }
    }

    pub fn thing(&mut self, at: Point, kind: Kind) {
        let sprite = art::of_kind(self.rules, kind);
        let mut room = self.room();
        let mut at = at;
        match kind {
            Kind::Enemy(_) if self.canvas.has_pixels => (room.y, at.y) = (room.y - 2.0, at.y - 1.0),
            Kind::Sun { spent: false } | Kind::Wormhole | Kind::Portal => {
                self.canvas.glow(at, self.radius() * 1.7, sprite.colour, 0.4);
            }
            _ => {}
        }
        let is_spent = matches!(kind, Kind::Planet { spent: true, .. });
        self.canvas.sprite(at, &sprite, room, if is_spent { 0.45 } else { 1.0 });
    }

    pub fn ship(&mut self, at: Point, has_shields: bool) {
        let room = self.room();
        let radius = self.radius();
        if has_shields && self.canvas.has_pixels {
            self.canvas.glow(at, radius * 1.6, colours::BLUE, 0.22);
            self.canvas.halo(at, radius + 0.6, colours::BLUE, 0.55);
        } else if has_shields {
            self.canvas.label(at, "(   )", colours::BLUE);
        }
        let room =
            if self.canvas.has_pixels { Point { x: room.x - 2.0, y: room.y - 2.0 } } else { room };
        self.canvas.sprite(at, &art::named(self.rules, "ship"), room, 1.0);
    }
}

pub fn draw(surface: &mut Surface, panel: Rect, view: ClassicView, sight: Sight) -> Grid {
    let still = Snapshot::of(view, sight.quadrant);
    let snapshot = sight.beat.map_or(&still, |beat| beat.snapshot);
    let grid = Grid::inside(panel);
    let survey = view.survey(sight.quadrant);
    let border = match Condition::of(view) {
        _ if still.ship.is_none() => colours::GOLD,
        Condition::Green => colours::BORDER,
        condition => colours::mix(colours::SPACE, status::colour_of(condition), 0.7),
    };
    grid.frame(surface, panel, &title(snapshot, survey), border, sight.cursor.or(snapshot.ship));

    let notes = match (survey, sight.beat) {
        (Some(survey), None) => {
            SectorNote::all(view, survey, sight.shows_threat, sight.standing.under_fire(view))
        }
        _ => Vec::new(),
    };
    let mut canvas = backdrop(surface, grid, snapshot);
    for note in &notes {
        let (colour, strength) = note.tint();
        canvas.tint(grid.cell_at(note.at), colour, strength);
    }
    if let Some(at) = sight.cursor {
        canvas.tint(grid.cell_at(at), colours::CYAN, 0.14);
    }
    let has_pixels = canvas.has_pixels;
    let mut sectors = SectorCanvas { canvas, grid, rules: view.rules };
    draw_figures(&mut sectors, snapshot, survey.is_some());
    if let Some(beat) = sight.beat {
        effects::draw(&mut sectors, beat);
    }
    sectors.canvas.paint_on(surface);

    if grid.cell.height > 1 {
        draw_captions(surface, grid, view, snapshot, has_pixels);
        draw_notes(surface, grid, &notes, snapshot, has_pixels);
    }
    if let Some(at) = sight.cursor {
        grid.bracket(surface, at, colours::WHITE);
    }
    draw_legend(surface, grid, view, snapshot, &notes, has_pixels);
    grid
}

/// Stars and a nebula that differ from quadrant to quadrant, under a faint chessboard.
fn backdrop(surface: &Surface, grid: Grid, snapshot: &Snapshot) -> Canvas {
    let mut canvas = Canvas::new(grid.area, surface.theme, grid.cell.height >= PIXEL_ROWS);
    let index = snapshot.quadrant.index();
    let nebula = match snapshot.realm {
        Realm::Home => NEBULAE[index % NEBULAE.len()],
        Realm::Mirror => Rgb(200, 60, 50),
    };
    canvas.starfield(7 * index as u32 + snapshot.realm as u32, nebula);
    for at in Coord::all().filter(|at| (at.x() + at.y()) % 2 == 0) {
        canvas.tint(grid.cell_at(at), colours::DIM, 0.045);
    }
    canvas
}

fn taken_sectors(snapshot: &Snapshot) -> Coords {
    snapshot.things.iter().map(|&(at, _)| at).chain(snapshot.ship).collect()
}

fn draw_figures(sectors: &mut SectorCanvas, snapshot: &Snapshot, is_charted: bool) {
    if !(is_charted && sectors.canvas.has_pixels) {
        let filler = if is_charted { "·" } else { "?" };
        for at in !taken_sectors(snapshot) {
            sectors.canvas.label(sectors.point(at), filler, colours::FAINT);
        }
    }
    for &(at, kind) in &snapshot.things {
        sectors.thing(sectors.point(at), kind);
    }
    if let Some(at) = snapshot.ship {
        sectors.ship(sectors.point(at), snapshot.has_shields);
    }
}

/// A note would spoil a picture, but fits under a glyph.
fn draw_notes(
    surface: &mut Surface,
    grid: Grid,
    notes: &[SectorNote],
    snapshot: &Snapshot,
    has_pixels: bool,
) {
    let taken = taken_sectors(snapshot);
    for note in notes.iter().filter(|note| !(has_pixels && taken.has(note.at))) {
        let cell = grid.cell_at(note.at);
        let row = if has_pixels { centred(cell, cell.width, 1) } else { caption_row(cell, false) };
        surface.text_centred(row, &note.text(), note.colour());
    }
}

/// The signs follow the ship and the foremost thing, so that a short legend still has them.
fn draw_legend(
    surface: &mut Surface,
    grid: Grid,
    view: ClassicView,
    snapshot: &Snapshot,
    notes: &[SectorNote],
    has_pixels: bool,
) {
    let mut signs = sector_notes::legend(notes);
    signs.extend(readings::legend(&snapshot.foes, grid.cell.width));
    let mut entries = figures_in_sight(surface, view, snapshot, has_pixels);
    let after_ships = (usize::from(snapshot.ship.is_some()) + 1).min(entries.len());
    entries.splice(after_ships..after_ships, signs);
    legend::draw(surface, grid.below, &entries);
}

fn title(snapshot: &Snapshot, survey: Option<Survey>) -> String {
    let name = if snapshot.realm == Realm::Mirror { "Mirror quadrant" } else { "Quadrant" };
    let remark = match survey {
        None => ": uncharted".into(),
        Some(survey) if survey.unseen_count() > 0 => format!(": {} unseen", survey.unseen_count()),
        Some(survey) if !survey.is_here => ", as charted".into(),
        Some(_) => String::new(),
    };
    format!("{name} {}{remark}", snapshot.quadrant)
}

fn caption_row(cell: Rect, has_pixels: bool) -> Rect {
    let y = if has_pixels { cell.bottom() - 1 } else { cell.y + cell.height.div_ceil(2) };
    Rect { y, height: 1, ..cell }
}

/// Enemies show their strength and next action. Figures in roomy cells are named.
fn draw_captions(
    surface: &mut Surface,
    grid: Grid,
    view: ClassicView,
    snapshot: &Snapshot,
    has_pixels: bool,
) {
    for &(at, kind) in &snapshot.things {
        let cell = grid.cell_at(at);
        let row = caption_row(cell, has_pixels);
        let foe = snapshot.foes.iter().find(|foe| foe.at == at && foe.reading.is_some());
        match (foe, kind) {
            (Some(&foe), _) => readings::draw(surface, row, view, foe, snapshot.ship),
            (_, Kind::Planet { spent: true, .. }) => {
                surface.text_centred(row, "spent", colours::DIM)
            }
            _ if view
                .survey(snapshot.quadrant)
                .is_some_and(|it| view.lock_on(it, at).is_some()) =>
            {
                surface.text_centred(row, "locked", colours::GOLD)
            }
            _ if !has_pixels && cell.height >= PIXEL_ROWS => {
                let name = galaxy::thing_name(view, kind).replace(" planet", "");
                surface.text_centred(row, &shortened(&name, row.width), colours::DIM);
            }
            _ => {}
        }
    }
}

/// Names each kind of thing in sight.
fn figures_in_sight(
    surface: &Surface,
    view: ClassicView,
    snapshot: &Snapshot,
    has_pixels: bool,
) -> Vec<LegendEntry> {
    let mut kinds: Vec<Kind> = Vec::new();
    for &(_, kind) in &snapshot.things {
        let name = galaxy::thing_name(view, kind);
        if kinds.iter().all(|&known| galaxy::thing_name(view, known) != name) {
            kinds.push(kind);
        }
    }
    kinds.sort_by_key(|&kind| {
        (!matches!(kind, Kind::Enemy(_)), matches!(kind, Kind::Star | Kind::Wreck(_)))
    });
    let things = kinds
        .into_iter()
        .map(|kind| (art::of_kind(view.rules, kind), galaxy::thing_name(view, kind)));
    let ship = snapshot.ship.map(|_| (art::named(view.rules, "ship"), "you".to_owned()));
    let figures = ship.into_iter().chain(things);
    let entry = |sprite: &Sprite, name: String| match sprite.pictures.first() {
        Some(picture) if has_pixels => LegendEntry::of_picture(picture, name),
        _ => LegendEntry::of_sprite(surface, sprite, name),
    };
    figures.map(|(sprite, name)| entry(&sprite, name)).collect()
}
