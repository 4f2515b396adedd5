//! A canvas that knows where the cells of the board or the chart are.

use std::borrow::Cow;

use ratatui_core::layout::Rect;

use crate::content::{Rgb, Sprite};
use crate::model::{Coord, Offset, UnitId};
use crate::rules::View;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Canvas, Grid, Point, Surface, art};

/// Sprites need cells of this many rows.
pub const PIXEL_ROWS: u16 = 4;
const NEBULAE: [Rgb; 6] = [
    Rgb(40, 140, 255),
    Rgb(255, 140, 50),
    Rgb(30, 180, 200),
    Rgb(150, 80, 240),
    Rgb(90, 70, 255),
    Rgb(120, 170, 120),
];

pub struct Cells<'a> {
    pub canvas: Canvas,
    pub grid: Grid,
    pub view: View<'a>,
}

impl<'a> Cells<'a> {
    /// Draws the axes, with those of `lit` picked out, and begins a sky in a theatre's colour.
    pub fn begin(
        surface: &mut Surface,
        grid: Grid,
        view: View<'a>,
        theatre: usize,
        lit: Option<Coord>,
    ) -> Self {
        let style =
            |is_lit: bool| if is_lit { bold(colours::WHITE) } else { colours::FAINT.into() };
        for at in Coord::all().filter(|at| at.x() == at.y()) {
            let cell = grid.cell_at(at);
            let number = at.x();
            let top = Rect { y: grid.area.y - 1, height: 1, ..cell };
            let left = Rect::new(grid.area.x - 2, cell.y + (cell.height - 1) / 2, 2, 1);
            surface.text_centred(
                top,
                &format!("Y{number}"),
                style(lit.is_some_and(|it| it.y() == number)),
            );
            surface.text(
                left,
                &format!("X{number}"),
                style(lit.is_some_and(|it| it.x() == number)),
            );
        }
        let mut canvas = Canvas::new(grid.area, surface.theme, grid.cell.height >= PIXEL_ROWS);
        canvas.starfield(31 + 7 * theatre as u32, NEBULAE[theatre % NEBULAE.len()]);
        for at in Coord::all().filter(|at| (at.x() + at.y()) % 2 == 0) {
            canvas.tint(grid.cell_at(at), colours::DIM, 0.07);
        }
        Self { canvas, grid, view }
    }

    /// Figures stand above the last row, which is for their pips.
    pub fn point(&self, at: Coord) -> Point {
        let middle = self.canvas.middle_of(self.grid.cell_at(at));
        Point { y: middle.y - if self.canvas.has_pixels { 1.0 } else { 0.25 }, ..middle }
    }

    pub fn room(&self) -> Point {
        Point {
            x: f32::from(self.grid.cell.width),
            y: f32::from(self.grid.cell.height) * 2.0 - 2.0,
        }
    }

    /// About that of a figure.
    pub fn radius(&self) -> f32 {
        if self.canvas.has_pixels { self.room().y.min(self.room().x) / 2.0 } else { 2.5 }
    }

    pub fn tint(&mut self, at: Coord, colour: Rgb, share: f32) {
        self.canvas.tint(self.grid.cell_at(at), colour, share);
    }

    pub fn figure(&mut self, at: Point, id: &str, brightness: f32) {
        let sprite = art::named(self.view.rules, id);
        let room = self.room();
        if matches!(id, "sun" | "wormhole" | "gate" | "flare_star") {
            self.canvas.glow(at, self.radius() * 1.7, sprite.colour, 0.35 * brightness);
        }
        // Round things are drawn to the full height of a cell, having no pips.
        let is_tall = sprite.pictures.first().is_some_and(|picture| picture.height as f32 > room.y);
        let drop = if is_tall && self.canvas.has_pixels { 1.0 } else { 0.0 };
        let room = Point { y: room.y + 2.0 * drop, ..room };
        self.canvas.sprite(Point { y: at.y + drop, ..at }, &sprite, room, brightness);
    }

    pub fn unit(&mut self, at: Point, unit: UnitId, brightness: f32) {
        if self.view.rules.arsenal.as_ref().is_some_and(|it| it[unit].is_boss()) {
            self.corona(at, sprite_of(self.view, unit).colour, brightness);
        }
        self.figure(at, sprite_id(self.view, unit), brightness);
    }

    /// What sets a flagship or a hunter apart: a light of its own, wider than its sector.
    fn corona(&mut self, at: Point, colour: Rgb, brightness: f32) {
        self.canvas.glow(at, self.radius() * 2.6, colour, 0.45 * brightness);
        if self.canvas.has_pixels {
            self.canvas.halo(at, self.radius() + 1.6, colour, 0.6 * brightness);
        } else {
            self.canvas.label(at, "╣     ╠", colour);
        }
    }

    /// A field around a figure.
    pub fn bubble(&mut self, at: Point, colour: Rgb) {
        if self.canvas.has_pixels {
            self.canvas.glow(at, self.radius() * 1.6, colour, 0.25);
            self.canvas.halo(at, self.radius() + 0.9, colour, 0.7);
        } else {
            self.canvas.label(at, "(     )", colour);
        }
    }
}

/// In a run the ship is drawn as its class.
pub fn sprite_id(view: View<'_>, unit: UnitId) -> &str {
    match (&view.rules.arsenal, view.run()) {
        (Some(tables), Some(run)) if unit == tables.tactics.ship => &run.class().sprite,
        (Some(tables), _) => &tables[unit].sprite,
        (None, _) => "ship",
    }
}

pub fn sprite_of(view: View, unit: UnitId) -> Cow<'static, Sprite> {
    art::named(view.rules, sprite_id(view, unit))
}

pub fn arrow(heading: Offset, is_ascii: bool) -> char {
    let arrows = if is_ascii {
        ['\\', '^', '/', '<', '*', '>', '/', 'v', '\\']
    } else {
        ['↖', '↑', '↗', '←', '*', '→', '↙', '↓', '↘']
    };
    arrows[(3 * (heading.down.signum() + 1) + heading.across.signum() + 1) as usize]
}

/// The letter of a place in the firing order. Numbers are left to mean damage and weapons.
pub fn order_letter(order: Option<i32>) -> char {
    order.and_then(|order| ('A'..='Z').nth(order as usize - 1)).unwrap_or('!')
}
