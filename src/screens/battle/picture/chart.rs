//! A run's chart: what each quadrant holds and pays, the front, and the way so far.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::motion::Beat;
use super::stage::{Cells, arrow, sprite_id};
use crate::content::Rgb;
use crate::content::run::Pool;
use crate::model::{Coord, Event, Offset, RunEvent, Verdict};
use crate::rules::View;
use crate::rules::run::{Mission, RunView, Stop};
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Flow, Grid, Surface, smoothed};

const FRONT: Rgb = Rgb(255, 30, 50);
const HUNTER: Rgb = Rgb(212, 240, 48);
const PLANETS: [&str; 6] = ["ocean", "jungle", "desert", "ice", "volcanic", "gas_giant"];

/// How a quadrant is drawn and captioned.
struct Look<'a> {
    sprite: &'a str,
    caption: &'static str,
    colour: Rgb,
}

fn look<'a>(view: View<'a>, run: RunView, at: Coord, stop: Stop) -> Option<Look<'a>> {
    let (sprite, caption, colour) = match stop {
        Stop::Empty => return None,
        Stop::Station => ("station", "shop", colours::GREEN),
        Stop::Planet => (PLANETS[at.index() % PLANETS.len()], "planet", colours::BLUE),
        Stop::Sun => ("sun", "sun", colours::GOLD),
        Stop::Wormhole(_) => ("wormhole", "wormhole", colours::VIOLET),
        Stop::Battle(engagement) => match (engagement.mission, engagement.prize) {
            (Mission::Flagship, _) => {
                (sprite_id(view, run.flagship().unit), "FLAGSHIP", colours::RED)
            }
            (Mission::Gate, _) => ("gate", "GATE", colours::WHITE),
            (Mission::Distress, _) => ("distress", "SOS", colours::GREEN),
            (Mission::Siege, _) => ("station", "SIEGE", colours::RED),
            (Mission::Hunter, _) => ("distress", "hunter", HUNTER),
            (Mission::Patrol, Some(Pool::Rare)) => ("fighter", "rare", colours::ORANGE),
            (Mission::Elite, _) => ("battleship", "elite", colours::GOLD),
            (Mission::Patrol, Some(Pool::Weapon)) => ("fighter", "weapon", colours::ORANGE),
            (Mission::Patrol, Some(Pool::Supply)) => ("fighter", "supply", colours::ORANGE),
            (Mission::Patrol, _) => ("fighter", "module", colours::ORANGE),
        },
    };
    Some(Look { sprite, caption, colour })
}

pub fn draw(
    surface: &mut Surface,
    grid: Grid,
    view: View,
    run: RunView,
    cursor: Option<Coord>,
    beat: Option<Beat>,
) {
    let state = run.state;
    let theatre = state.galaxies.last().copied().unwrap_or(0);
    let mut cells = Cells::begin(surface, grid, view, theatre, cursor);
    let overrun = run.overrun_in(0);
    let doomed = run.overrun_in(1) - overrun;
    let open = run.destinations();
    overrun.for_each(|at| cells.tint(at, FRONT, 0.36));
    doomed.for_each(|at| cells.tint(at, FRONT, 0.15));
    (open & state.at.neighbours()).for_each(|at| cells.tint(at, colours::CYAN, 0.1));
    run.hunted().for_each(|at| cells.tint(at, HUNTER, 0.22));
    let hunter = run.hunter().filter(|(_, chase)| chase.at != state.at);
    let mut captions = Vec::new();
    for at in Coord::all().filter(|&at| at != state.at || beat.is_some()) {
        let is_lost = (overrun | doomed).has(at);
        match state.stop(at).map(|stop| look(view, run, at, stop)) {
            // What it is passing over is still named.
            look if hunter.is_some_and(|(_, chase)| chase.at == at) => {
                captions.extend(look.flatten().map(|look| (at, look.caption, look.colour)));
            }
            _ if overrun.has(at) => cells.canvas.label(cells.point(at), "x x x", colours::RED),
            None => cells.canvas.label(cells.point(at), "?", colours::DIM),
            Some(None) => cells.canvas.label(cells.point(at), "·", colours::DIM),
            Some(Some(look)) => {
                cells.figure(cells.point(at), look.sprite, if is_lost { 0.35 } else { 1.0 });
                captions.push((
                    at,
                    look.caption,
                    if is_lost { colours::FAINT } else { look.colour },
                ));
            }
        }
    }
    if let Some((hunter, chase)) = hunter {
        let from = cells.point(chase.at);
        if let Some(next) = chase.next.filter(|_| cells.canvas.has_pixels) {
            cells.canvas.line(from, cells.point(next), '.', HUNTER, 0.9);
        }
        cells.unit(from, hunter.unit, 1.0);
    }
    let ship = match beat.map(|beat| (beat.event, beat.progress)) {
        Some((&Event::Run(RunEvent::Travelled { from, to, .. }), time)) => {
            let at = cells.point(from).toward(cells.point(to), smoothed(time));
            cells.canvas.line(cells.point(from), at, '=', colours::CYAN, 0.7);
            at
        }
        _ => cells.point(state.at),
    };
    cells.canvas.glow(ship, cells.radius() * 1.8, colours::CYAN, 0.3);
    cells.figure(ship, &run.class().sprite, 1.0);
    cells.canvas.paint_on(surface);
    for (at, caption, colour) in captions {
        let cell = grid.cell_at(at);
        surface.text_centred(Rect { y: cell.bottom() - 1, ..cell }, caption, on_space(colour));
    }
    for at in open.filter(|_| beat.is_none()) {
        let cell = grid.cell_at(at);
        let cost = run.jump_cost(at).unwrap_or(0);
        surface.text(Rect { x: cell.x + 1, ..cell }, &format!("-{cost}"), on_space(colours::CYAN));
    }
    draw_perils(surface, grid, run);
    draw_deadlines(surface, grid, run);
    cursor.into_iter().for_each(|at| {
        grid.bracket(surface, at, if open.has(at) { colours::WHITE } else { colours::DIM })
    });
}

/// Where the hunter is bound and where it would catch us, and how long a station can hold out.
fn draw_perils(surface: &mut Surface, grid: Grid, run: RunView) {
    let is_ascii = surface.theme.is_ascii;
    let mut flag = |at: Coord, text: &str, colour: Rgb| {
        let cell = grid.cell_at(at);
        let row = Rect { width: cell.width - 1, height: 1, ..cell };
        surface.text_right(row, text, bold(colours::SPACE).bg(colour.into()));
    };
    run.hunted().for_each(|at| flag(at, "!", HUNTER));
    if let Some((_, chase)) = run.hunter() {
        let heading = chase.next.map(|next| arrow(Offset::between(chase.at, next), is_ascii));
        let sign = if run.hunted().has(chase.at) { "!" } else { "" };
        flag(chase.at, &heading.map_or("zz".into(), |it| format!("{it}{sign}")), HUNTER);
    }
    if let Some((at, days)) = run.days_of_siege() {
        let sign = if run.hunted().has(at) { "!" } else { "" };
        flag(at, &format!("{days}d{sign}"), colours::RED);
    }
}

/// Keeps a caption legible where it lies over a picture.
fn on_space(colour: Rgb) -> Style {
    Style::from(colour).bg(colours::SPACE.into())
}

/// Over each column, how many more jumps can still end in it.
fn draw_deadlines(surface: &mut Surface, grid: Grid, run: RunView) {
    for at in Coord::all().filter(|at| at.x() == 0) {
        let top = Rect { y: grid.area.y - 1, height: 1, ..grid.cell_at(at) };
        let days = run.falls_on(at.y()) - run.state.day;
        let (words, colour) = match days {
            ..=0 => (if top.width > 8 { "front" } else { "lost" }.into(), colours::RED),
            1 => ("falls".into(), colours::RED),
            _ if top.width >= 13 => (format!("· {days} days"), colours::DIM),
            _ => (format!("{days}d"), colours::DIM),
        };
        surface.clear(top);
        surface.text_centred(top, &format!("Y{} {words}", at.y()), colour);
    }
}

/// One galaxy's stops, for the debrief.
pub fn route(view: View, leg: usize, width: u16) -> Flow {
    let Some(run) = view.run() else { return Flow::default() };
    let stops =
        run.state.chronicle.route.iter().filter(|entry| entry.leg == leg).flat_map(|entry| {
            let stop =
                look(view, run, entry.at, entry.stop).map(|it| (it.caption, it.colour.into()));
            let is_lost = entry.verdict.is_some_and(|verdict| verdict != Verdict::Won);
            stop.into_iter().chain(is_lost.then(|| ("(lost)", bold(colours::RED))))
        });
    Flow::new(stops, width)
}
