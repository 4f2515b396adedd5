//! The board: its ground, its things, and over them the forecast or the animation.

use super::motion::{Beat, Scene};
use super::stage::Cells;
use super::{Focus, effects, marks};
use crate::content::Rgb;
use crate::model::{Coord, Coords};
use crate::rules::View;
use crate::rules::battle::{BattleView, Board, Outlook};
use crate::screens::paint::{Grid, Surface, colours};

const NEBULA: Rgb = Rgb(150, 90, 255);

/// What is shown besides the things themselves.
pub struct Sight<'a> {
    pub focus: Focus,
    /// `None` while the board is moving, and once the battle is over.
    pub outlook: Option<&'a Outlook>,
    pub beat: Option<Beat<'a>>,
}

pub fn draw(surface: &mut Surface, grid: Grid, view: View, battle: BattleView, sight: Sight) {
    let Sight { focus, outlook, beat } = sight;
    let board = outlook.map_or(&battle.state.board, |outlook| &outlook.acted);
    let still = Scene::of(board);
    let scene = beat.and_then(|beat| beat.scene).unwrap_or(&still);
    let cursor = focus.cursor.filter(|_| outlook.is_some());
    let mut cells = Cells::begin(surface, grid, view, battle.state.theatre.unwrap_or(0), cursor);
    draw_ground(&mut cells, battle, scene);
    let open = outlook.map_or(Coords::NONE, |_| open_sectors(battle, focus));
    for at in open {
        cells.tint(at, if focus.weapon.is_some() { colours::GOLD } else { colours::CYAN }, 0.1);
    }
    if let Some(outlook) = outlook {
        marks::draw_under(&mut cells, battle, outlook);
        draw_fields(&mut cells, battle, board);
    }
    for (at, piece) in scene.pieces() {
        cells.unit(
            cells.point(at),
            piece.kind,
            if piece.hull == 0 && at == board.ship { 0.4 } else { 1.0 },
        );
    }
    if let Some(beat) = beat {
        effects::draw(&mut cells, battle.tables, beat);
    }
    cells.canvas.paint_on(surface);
    match outlook {
        Some(outlook) => marks::draw_over(surface, grid, battle, outlook, open, focus),
        None => scene.pieces().for_each(|(at, piece)| {
            marks::draw_pips(surface, grid, at, &battle.tables[piece.kind], piece.hull, piece.hull)
        }),
    }
    if let Some(at) = cursor {
        grid.bracket(surface, at, if focus.deed.is_some() { colours::WHITE } else { colours::DIM });
    }
}

/// Where the ship can go, or the weapon in hand can be fired.
fn open_sectors(battle: BattleView, focus: Focus) -> Coords {
    let board = &battle.state.board;
    focus.weapon.map_or_else(|| battle.destinations(board), |slot| battle.targets(board, slot))
}

fn draw_ground(cells: &mut Cells, battle: BattleView, scene: &Scene) {
    for at in scene.nebulae {
        cells.tint(at, NEBULA, 0.2);
        cells.figure(cells.point(at), "nebula", 0.6);
    }
    let is_free = |at: &Coord| scene.pieces().all(|(taken, _)| taken != *at);
    for at in battle.state.exits {
        cells.tint(at, colours::GREEN, 0.16);
        if is_free(&at) {
            cells.figure(cells.point(at), "exit_beacon", 0.9);
        }
    }
    if !cells.canvas.has_pixels {
        for at in (!(scene.nebulae | battle.state.exits)).filter(is_free) {
            cells.canvas.label(cells.point(at), "·", colours::FAINT);
        }
    }
}

/// Barriers, guards, and the ghosts of reinforcements.
fn draw_fields(cells: &mut Cells, battle: BattleView, board: &Board) {
    for (at, unit) in board.units() {
        if battle.is_guarded(board, at) {
            cells.bubble(cells.point(at), colours::VIOLET);
        } else if unit.has_barrier {
            cells.bubble(cells.point(at), colours::BLUE);
        }
    }
    for arrival in battle.state.arrivals.iter().filter(|arrival| board.at(arrival.at).is_none()) {
        cells.unit(cells.point(arrival.at), arrival.unit, 0.35);
    }
}
