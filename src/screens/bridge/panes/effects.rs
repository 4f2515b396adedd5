//! How each beat of an animation looks.

use super::motion::{Beat, Bolt, Effect};
use super::quadrant::SectorCanvas;
use crate::content::Rgb;
use crate::model::{Coord, Kind};
use crate::screens::paint::colours::{self, mix};
use crate::screens::paint::{Canvas, Point, noise, smoothed};

pub fn draw(sectors: &mut SectorCanvas, beat: Beat) {
    let progress = beat.progress;
    let fade = 1.0 - progress;
    let unit = sectors.radius();
    let has_shields = beat.snapshot.has_shields;
    match beat.effect {
        Effect::Shot { from, to, bolt } => {
            let from = sectors.point(from);
            let to = sectors.point(to);
            shot(&mut sectors.canvas, from, to, bolt, progress, unit);
        }
        Effect::Hit { at, damage, on_shield } => {
            hit(sectors, at, on_shield, progress);
            caption(sectors, at, &format!("-{damage}"), colours::WHITE);
        }
        Effect::Miss { at } => caption(sectors, at, "miss", colours::TEXT),
        Effect::Explosion { at } => explosion(sectors, at, progress),
        Effect::Nuke { from } => nuke(sectors, from, progress),
        Effect::Glide { kind, from, to } => glide(sectors, kind, from, to, progress, has_shields),
        Effect::WarpOut { at } => warp(sectors, at, progress * progress, progress, has_shields),
        Effect::WarpIn { at } => warp(sectors, at, -fade * fade, fade, has_shields),
        Effect::Orbit { sun, to } => orbit(sectors, sun, to, progress, has_shields),
        Effect::Swirl { at } => swirl(sectors, at, progress),
        Effect::Beam { from, to } => beam(sectors, from, to, progress),
        Effect::Pulse { at, is_wide } => {
            let at = sectors.point(at);
            let reach = if is_wide { sectors.canvas.size().x } else { unit * 1.6 };
            sectors.canvas.ring(at, reach * progress, '.', colours::CYAN, fade);
        }
        Effect::Sweep { .. } | Effect::Pause => {}
    }
}

fn hit(sectors: &mut SectorCanvas, sector: Coord, on_shield: bool, progress: f32) {
    let at = sectors.point(sector);
    let unit = sectors.radius();
    let fade = 1.0 - progress;
    let colour = if on_shield { colours::BLUE } else { colours::ORANGE };
    sectors.canvas.glow(at, unit * 1.5, colour, fade * 0.9);
    if on_shield {
        sectors.canvas.ring(at, unit * 1.1, ')', colours::CYAN, fade);
    } else {
        debris(&mut sectors.canvas, at, unit * 1.4, 14, progress);
    }
}

fn explosion(sectors: &mut SectorCanvas, sector: Coord, progress: f32) {
    let at = sectors.point(sector);
    let unit = sectors.radius();
    let fade = 1.0 - progress;
    let canvas = &mut sectors.canvas;
    let fire = mix(colours::GOLD, colours::RED, progress);
    canvas.glow(at, unit * (1.0 + 1.4 * progress), fire, fade * 2.4);
    canvas.glow(at, unit * fade, colours::WHITE, fade * 3.0);
    canvas.ring(at, unit * 2.2 * progress, '*', fire, fade * 0.8);
    debris(canvas, at, unit * 2.6, 36, progress);
}

fn nuke(sectors: &mut SectorCanvas, sector: Coord, progress: f32) {
    let at = sectors.point(sector);
    let fade = 1.0 - progress;
    let canvas = &mut sectors.canvas;
    let reach = canvas.size().x * progress;
    canvas.wash(colours::GOLD, (progress * fade * 2.0).min(0.45));
    canvas.glow(at, reach + 1.0, colours::WHITE, fade * 1.5);
    for (lag, colour) in
        [(0.0, colours::WHITE), (1.0, colours::GOLD), (2.0, colours::ORANGE), (4.0, colours::RED)]
    {
        canvas.ring(at, (reach - lag).max(0.0), '#', colour, 1.0);
    }
}

fn glide(
    sectors: &mut SectorCanvas,
    kind: Option<Kind>,
    from: Coord,
    to: Coord,
    progress: f32,
    has_shields: bool,
) {
    let eased = smoothed(progress);
    let from = sectors.point(from);
    let at = from.toward(sectors.point(to), eased);
    sectors.canvas.line(from.toward(at, 0.5), at, '.', colours::BLUE, 0.4);
    match kind {
        Some(kind) => sectors.thing(at, kind),
        None => sectors.ship(at, has_shields),
    }
}

fn orbit(sectors: &mut SectorCanvas, sun: Coord, to: Coord, progress: f32, has_shields: bool) {
    let sun = sectors.point(sun);
    let to = sectors.point(to);
    let unit = sectors.radius();
    let path =
        |time: f32| sun.around(time * 1.5, unit * 1.5).toward(to, (time * 4.0 - 3.0).max(0.0));
    sectors.canvas.glow(sun, unit * 3.0, colours::GOLD, 2.4 * progress * (1.0 - progress));
    for back in 0..40 {
        let time = progress - back as f32 * 0.008;
        sectors.canvas.spark(path(time.max(0.0)), '*', colours::GOLD, 1.0 - back as f32 / 40.0);
    }
    sectors.ship(path(progress), has_shields);
}

fn swirl(sectors: &mut SectorCanvas, sector: Coord, progress: f32) {
    let at = sectors.point(sector);
    let unit = sectors.radius();
    sectors.canvas.wash(colours::VIOLET, progress * 0.25);
    for mote in 0..240 {
        let arm = (mote % 3) as f32 / 3.0;
        let along = (mote / 3) as f32 / 80.0;
        let point = at.around(arm + along + progress * 1.5, along * unit * 7.0 * (1.1 - progress));
        let colour = mix(colours::WHITE, colours::VIOLET, along * 2.0);
        sectors.canvas.spark(point, '@', colour, 1.0 - along);
    }
}

fn beam(sectors: &mut SectorCanvas, from: Coord, to: Coord, progress: f32) {
    let from = sectors.point(from);
    let to = sectors.point(to);
    sectors.canvas.line(from, to, '.', colours::GREEN, 0.3);
    for mote in 0..4 {
        let at = from.toward(to, (progress * 1.5 + mote as f32 / 4.0).fract());
        sectors.canvas.glow(at, 2.0, colours::GREEN, 1.0);
        sectors.canvas.spark(at, 'o', colours::WHITE, 1.0);
    }
}

/// Above the sector, or below it at the top of the map.
fn caption(sectors: &mut SectorCanvas, sector: Coord, text: &str, colour: Rgb) {
    let at = sectors.point(sector);
    let unit = sectors.radius();
    let above = at.y - unit - 1.0;
    let y = if above < 1.0 { at.y + unit + 2.0 } else { above };
    sectors.canvas.label(Point { y, ..at }, text, colour);
}

fn shot(canvas: &mut Canvas, from: Point, to: Point, bolt: Bolt, progress: f32, unit: f32) {
    let (colour, girth, head) = match bolt {
        Bolt::Ours => (colours::CYAN, 0.45, '*'),
        Bolt::Light => (colours::RED, 0.3, '•'),
        Bolt::Heavy => (colours::ORANGE, 0.8, '#'),
    };
    let across = to.x - from.x;
    let down = to.y - from.y;
    let streak = match (down / across).abs() {
        ..0.4 => '-',
        2.0.. => '|',
        _ if across * down > 0.0 => '\\',
        _ => '/',
    };
    let tail = from.toward(to, (progress - 0.35).max(0.0));
    let tip = from.toward(to, progress);
    canvas.line(tail, tip, streak, colour, 0.5);
    canvas.line(tail.toward(tip, 0.5), tip, streak, colour, 1.0);
    canvas.glow(tip, unit * girth + 1.0, colour, 1.8);
    if bolt == Bolt::Heavy {
        canvas.ring(tip, 1.0, head, colours::GOLD, 1.0);
    }
    canvas.spark(tip, head, colours::WHITE, 1.0);
}

fn debris(canvas: &mut Canvas, at: Point, reach: f32, count: i32, progress: f32) {
    for piece in 0..count {
        let heading = noise(1, piece, 0);
        let speed = 0.3 + 0.7 * noise(2, piece, 0);
        let colour = mix(colours::GOLD, colours::RED, speed * progress);
        canvas.spark(
            at.around(heading, reach * speed * progress.sqrt()),
            '\'',
            colour,
            1.3 - progress,
        );
    }
}

/// The ship is `offset` of the map's width from its sector, among stars stretched by `speed`.
fn warp(sectors: &mut SectorCanvas, sector: Coord, offset: f32, speed: f32, has_shields: bool) {
    let size = sectors.canvas.size();
    let home = sectors.point(sector);
    sectors.canvas.wash(colours::SPACE, speed * 0.85);
    for star in 0..size.y as i32 / 2 {
        let from = Point { x: noise(3, star, 0) * size.x, y: noise(4, star, 0) * size.y };
        let to = Point { x: from.x - speed * size.x * 0.4 * noise(5, star, 0), ..from };
        sectors.canvas.line(from, to, '-', colours::BLUE, speed * 0.7);
    }
    let at = Point { x: home.x + offset * size.x, ..home };
    sectors.canvas.line(
        Point { x: at.x - speed * size.x / 3.0, ..at },
        at,
        '=',
        colours::CYAN,
        1.0,
    );
    sectors.ship(at, has_shields);
}
