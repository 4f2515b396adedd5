//! The picture that a battle or a run ends on. A flagship dies in it, at length.

use ratatui_core::layout::Rect;

use crate::model::Outcome;
use crate::rules::View;
use crate::screens::bridge::panes::draw_portrait;
use crate::screens::paint::colours::{self, mix};
use crate::screens::paint::{Canvas, Point, Surface, art, noise};

pub const SECONDS: f32 = 4.5;
/// The share of that time at which the flagship bursts.
const BURST: f32 = 0.55;

pub fn has_scene(view: View) -> bool {
    view.run().is_some() && view.outcome() == Some(Outcome::Won)
}

/// `time` runs from 0 to 1, where the picture comes to rest.
pub fn draw(surface: &mut Surface, area: Rect, view: View, time: f32) {
    let portrait =
        |id: &str, width: f32| art::portrait(view.rules, id, Rect { width: width as u16, ..area });
    let ship = view.run().map_or("ship", |run| &run.class().sprite);
    let Some(run) = view.run().filter(|_| has_scene(view)) else {
        let id = if view.outcome() == Some(Outcome::Destroyed) { "wreck" } else { ship };
        return draw_portrait(surface, area, &art::portrait(view.rules, id, area));
    };
    let mut canvas = Canvas::new(area, surface.theme, area.height >= 5);
    canvas.starfield(5, colours::GOLD);
    let size = canvas.size();
    let room = Point { x: size.x * 0.55, y: size.y.min(44.0) };
    let centre = Point { x: size.x * 0.64, y: size.y / 2.0 };
    let reach = room.x.min(room.y) / 2.0;
    if time < BURST {
        let shake = centre.around(noise(1, (time * 90.0) as i32, 0), time * 3.0);
        canvas.sprite(shake, &portrait(&run.tables[run.flagship().unit].sprite, room.x), room, 1.0);
        draw_fires(&mut canvas, centre, reach, time / BURST);
    } else {
        draw_burst(&mut canvas, centre, reach, (time - BURST) / (1.0 - BURST));
    }
    let arrival = ((time - BURST) / (1.0 - BURST)).clamp(0.0, 1.0);
    let at = Point { x: size.x * (0.16 + 0.14 * arrival), y: size.y * 0.55 };
    let room = Point { x: size.x * 0.3, y: room.y * 0.7 };
    canvas.sprite(at, &portrait(ship, room.x), room, 1.0);
    canvas.paint_on(surface);
}

/// Explosions walk over the hull, faster and faster, and light breaks out between them.
fn draw_fires(canvas: &mut Canvas, centre: Point, reach: f32, time: f32) {
    for fire in 0..26 {
        let age = (time - (fire as f32 / 26.0).sqrt()) * 6.0;
        let at = centre.around(noise(2, fire, 0), reach * 1.2 * noise(3, fire, 0));
        if (0.0..1.0).contains(&age) {
            canvas.glow(
                at,
                2.0 + reach * 0.5 * age,
                mix(colours::WHITE, colours::ORANGE, age * 2.0),
                2.5 * (1.0 - age),
            );
            canvas.ring(at, reach * 0.4 * age, '*', colours::GOLD, 1.0 - age);
        }
    }
    for ray in 0..(time * time * 9.0) as i32 {
        canvas.line(
            centre,
            centre.around(noise(4, ray, 0), reach * 3.0 * time),
            '-',
            colours::WHITE,
            0.7,
        );
    }
}

/// A flash, rings, and embers that stay.
fn draw_burst(canvas: &mut Canvas, centre: Point, reach: f32, time: f32) {
    let fade = 1.0 - time;
    canvas.glow(centre, reach * 2.2, colours::ORANGE, 0.35 + fade);
    canvas.glow(centre, reach * (0.5 + 2.4 * fade * fade), colours::WHITE, 0.9 + fade);
    for (lag, colour) in [(0.0, colours::WHITE), (0.08, colours::GOLD), (0.2, colours::RED)] {
        canvas.ring(centre, reach * 9.0 * (time - lag).max(0.0), '#', colour, fade * 1.5);
    }
    for ember in 0..140 {
        let speed = noise(5, ember, 0);
        let at = centre.around(noise(6, ember, 0), reach * 2.6 * speed * time.sqrt());
        canvas.spark(at, '*', mix(colours::GOLD, colours::RED, speed), 1.0 - 0.5 * time * speed);
    }
}
