//! The map of one quadrant.

use ratatui::layout::Rect;

use super::motion::Beat;
use super::{Snapshot, effects, status};
use crate::content::{Rgb, Scenario};
use crate::model::{Action, Coord, Coords, Hull, Kind, Realm};
use crate::rules::{Foe, Survey, View, threat};
use crate::tui::paint::colours::{self, bold};
use crate::tui::paint::{Canvas, Grid, Point, Surface, art, centred, shortened, width_of};
use crate::words::report::{self, Condition};

/// Sprites need cells of this many rows.
const PIXEL_ROWS: u16 = 4;
const NEBULAE: [Rgb; 4] =
    [Rgb(90, 70, 255), Rgb(40, 140, 255), Rgb(190, 70, 230), Rgb(30, 180, 200)];

pub struct Sight<'a> {
    pub quadrant: Coord,
    pub cursor: Option<Coord>,
    pub shows_threat: bool,
    pub beat: Option<Beat<'a>>,
}

impl Sight<'_> {
    pub fn of(quadrant: Coord) -> Self {
        Self { quadrant, cursor: None, shows_threat: false, beat: None }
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

pub fn draw(surface: &mut Surface, panel: Rect, view: View, sight: Sight) -> Grid {
    let still = Snapshot::of(view, sight.quadrant);
    let scene = sight.beat.map_or(&still, |beat| beat.scene);
    let grid = Grid::inside(panel);
    let survey = view.survey(sight.quadrant);
    let border = match Condition::of(view) {
        _ if still.ship.is_none() => colours::GOLD,
        Condition::Green => colours::BORDER,
        condition => colours::mix(colours::SPACE, status::colour_of(condition), 0.7),
    };
    grid.frame(surface, panel, &title(scene, survey), border, sight.cursor.or(scene.ship));

    let mut canvas = Canvas::new(grid.area, surface.theme, grid.cell.height >= PIXEL_ROWS);
    let index = scene.quadrant.index();
    let nebula = if scene.realm == Realm::Mirror {
        Rgb(200, 60, 50)
    } else {
        NEBULAE[index % NEBULAE.len()]
    };
    canvas.starfield(7 * index as u32 + scene.realm as u32, nebula);
    for at in Coord::all().filter(|at| (at.x() + at.y()) % 2 == 0) {
        canvas.tint(grid.cell_at(at), colours::DIM, 0.045);
    }
    let mut sectors = SectorCanvas { canvas, grid, rules: view.rules };
    let notes = match (survey, sight.beat) {
        (Some(survey), None) => sector_notes(view, survey, sight.shows_threat),
        _ => Vec::new(),
    };
    for &(at, _, colour, share) in &notes {
        let tint = if colour == colours::GREEN { colour } else { Rgb(255, 30, 60) };
        sectors.canvas.tint(grid.cell_at(at), tint, share);
    }
    if let Some(at) = sight.cursor {
        sectors.canvas.tint(grid.cell_at(at), colours::CYAN, 0.14);
    }
    let taken: Coords = scene.things.iter().map(|&(at, _)| at).chain(scene.ship).collect();
    for at in
        (!taken).filter(|_| survey.is_none() || !sectors.canvas.has_pixels).collect::<Coords>()
    {
        sectors.canvas.label(
            sectors.point(at),
            if survey.is_some() { "·" } else { "?" },
            colours::FAINT,
        );
    }
    scene.things.iter().for_each(|&(at, kind)| sectors.thing(sectors.point(at), kind));
    if let Some(at) = scene.ship {
        sectors.ship(sectors.point(at), scene.has_shields);
    }
    if let Some(beat) = sight.beat {
        effects::draw(&mut sectors, beat);
    }
    let has_pixels = sectors.canvas.has_pixels;
    sectors.canvas.paint_on(surface);

    if grid.cell.height > 1 {
        draw_captions(surface, grid, view, scene, has_pixels);
        for (at, note, colour, _) in notes.iter().filter(|(at, ..)| !taken.has(*at) || !has_pixels)
        {
            let cell = grid.cell_at(*at);
            let row =
                if has_pixels { centred(cell, cell.width, 1) } else { caption_row(cell, false) };
            surface.text_centred(row, note, *colour);
        }
    }
    if let Some(at) = sight.cursor {
        grid.bracket(surface, at, colours::WHITE);
    }
    let is_firing = |foe: &Foe| foe.reading.is_some_and(|it| it.intent == Action::Fire);
    let is_moving = |foe: &Foe| foe.reading.is_some_and(|it| it.intent == Action::Move);
    let is_terse = grid.cell.width < 9;
    let signs = [
        (
            notes.iter().any(|(_, note, ..)| note.starts_with('-')),
            "-N",
            colours::GOLD,
            "worst fire there",
        ),
        (notes.iter().any(|(_, note, ..)| note.starts_with('⊕')), "⊕", colours::GREEN, "docks"),
        (
            notes.iter().any(|(_, note, ..)| note == "!!!"),
            "!!!",
            colours::RED,
            "about to be struck",
        ),
        (is_terse && scene.foes.iter().any(is_firing), "F!", colours::RED, "will fire"),
        (is_terse && scene.foes.iter().any(is_moving), "mv", colours::TEXT, "will move"),
    ];
    let signs = signs.into_iter().filter(|sign| sign.0);
    let mut key = legend(surface, view, scene);
    let after_ships = (usize::from(scene.ship.is_some()) + 1).min(key.len());
    key.splice(
        after_ships..after_ships,
        signs.map(|(_, sign, colour, meaning)| (sign.into(), colour, meaning.into())),
    );
    draw_key(surface, grid.below, key);
    grid
}

fn title(scene: &Snapshot, survey: Option<Survey>) -> String {
    let name = if scene.realm == Realm::Mirror { "Mirror quadrant" } else { "Quadrant" };
    let remark = match survey {
        None => ": uncharted".into(),
        Some(survey) if survey.unseen_count() > 0 => format!(": {} unseen", survey.unseen_count()),
        Some(survey) if !survey.is_here => ", as charted".into(),
        Some(_) => String::new(),
    };
    format!("{name} {}{remark}", scene.quadrant)
}

/// Sectors that dock, are marked for an attack or draw fire: a word, its colour and a tint's strength.
fn sector_notes(view: View, survey: Survey, shows_threat: bool) -> Vec<(Coord, String, Rgb, f32)> {
    let marks = survey.marks();
    let fire = |at: Coord| {
        if shows_threat { threat(view, survey, at).known().unwrap_or(Hull(0)) } else { Hull(0) }
    };
    let free = survey.layout().free();
    let (least, most) =
        free.map(fire).fold((i32::MAX, 0), |(least, most), it| (least.min(it.0), most.max(it.0)));
    let note = |at: Coord| match fire(at).0 {
        damage @ 1.. => {
            let share = (damage - least) as f32 / (most - least).max(1) as f32;
            let colour = if damage == least {
                colours::GREEN
            } else {
                colours::mix(colours::GOLD, colours::RED, share * 0.8)
            };
            let mark = if marks.has(at) { "!" } else { "" };
            let berth = if survey.berths().has(at) { "⊕" } else { "" };
            Some((at, format!("{berth}-{damage}{mark}"), colour, 0.03 + 0.22 * share))
        }
        _ if marks.has(at) => Some((at, "!!!".into(), colours::RED, 0.26)),
        _ if shows_threat && survey.berths().has(at) => {
            Some((at, "dock".into(), colours::GREEN, 0.13))
        }
        _ => None,
    };
    free.filter_map(note).collect()
}

fn caption_row(cell: Rect, has_pixels: bool) -> Rect {
    let y = if has_pixels { cell.bottom() - 1 } else { cell.y + cell.height.div_ceil(2) };
    Rect { y, height: 1, ..cell }
}

/// Enemies show their strength and next action. Figures in roomy cells are named.
fn draw_captions(
    surface: &mut Surface,
    grid: Grid,
    view: View,
    scene: &Snapshot,
    has_pixels: bool,
) {
    for &(at, kind) in &scene.things {
        let cell = grid.cell_at(at);
        let row = caption_row(cell, has_pixels);
        let foe = scene.foes.iter().find(|foe| foe.at == at && foe.reading.is_some());
        match (foe, kind) {
            (Some(&foe), _) => draw_reading(surface, row, view, foe),
            (_, Kind::Planet { spent: true, .. }) => {
                surface.text_centred(row, "spent", colours::DIM)
            }
            _ if !has_pixels && cell.height >= PIXEL_ROWS => {
                let name = report::thing_name(view, kind).replace(" planet", "");
                surface.text_centred(row, &shortened(&name, row.width), colours::DIM);
            }
            _ => {}
        }
    }
}

fn draw_reading(surface: &mut Surface, row: Rect, view: View, foe: Foe) {
    let (Some(reading), enemy) = (foe.reading, &view.rules[foe.id]) else { return };
    let colour = match reading.intent {
        Action::Move | Action::Rest => colours::TEXT,
        _ => colours::RED,
    };
    let word = match (reading.intent, row.width) {
        (Action::Move | Action::Rest, 9..) => reading.intent.id().into(),
        (Action::Move, _) => "mv".into(),
        (Action::Rest, _) => "zz".into(),
        (action, 9..) => {
            action.id()[..action.id().len().min(usize::from(row.width) - 5)].to_uppercase()
        }
        (action, _) => format!("{}!", action.id()[..1].to_uppercase()),
    };
    let row = centred(row, (row.width - 1).min(16), 1);
    let bar = surface.text_right(row, &word, bold(colour));
    let bar = Rect { width: bar.width.saturating_sub(u16::from(row.width > 8)), ..bar };
    // The whole strength in blue, then over it the part that is hull.
    let most = (enemy.hull + enemy.shield.as_damage()).max(reading.strength());
    surface.gauge(bar, reading.strength().0, most.0, colours::BLUE);
    let hull = (i64::from(bar.width) * i64::from(reading.hull) / i64::from(most)).max(1) as u16;
    surface.gauge(Rect { width: hull.min(bar.width), ..bar }, 1, 1, colours::ORANGE);
}

/// Names each kind of thing in sight.
fn legend(surface: &Surface, view: View, scene: &Snapshot) -> Vec<(String, Rgb, String)> {
    let mut kinds: Vec<Kind> = Vec::new();
    for &(_, kind) in &scene.things {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds.sort_by_key(|&kind| {
        (!matches!(kind, Kind::Enemy(_)), matches!(kind, Kind::Star | Kind::Wreck(_)))
    });
    let things = kinds
        .into_iter()
        .map(|kind| (art::of_kind(view.rules, kind), report::thing_name(view, kind)));
    let ship = scene.ship.map(|_| (art::named(view.rules, "ship"), "you".to_owned()));
    let entries = ship
        .into_iter()
        .chain(things)
        .map(|(sprite, name)| (surface.theme.figure(&sprite).to_owned(), sprite.colour, name));
    entries.collect()
}

/// Figures and their names, flowing over the last rows of `area`.
pub fn draw_key(surface: &mut Surface, area: Rect, entries: Vec<(String, Rgb, String)>) {
    let mut rows = area.rows().skip(area.height.saturating_sub(3).into());
    let mut room = Rect::ZERO;
    for (figure, colour, name) in entries {
        if width_of(&figure) + width_of(&name) + 1 > room.width {
            let Some(row) = rows.next() else { return };
            room = row;
        }
        room = surface.text(room, &figure, colour);
        room = surface.text(room, &format!(" {name}  "), colours::DIM);
    }
}
