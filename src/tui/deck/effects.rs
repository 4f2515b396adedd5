//! How each beat of an animation looks.

use super::motion::{Beat, Bolt, Effect};
use super::quadrant::Stage;
use crate::content::Rgb;
use crate::tui::paint::colours::{self, mix};
use crate::tui::paint::{Canvas, Point, noise};

pub fn draw(stage: &mut Stage, beat: Beat) {
    let (progress, fade, unit) = (beat.progress, 1.0 - beat.progress, stage.radius());
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let (width, shields) = (stage.canvas.size().x, beat.scene.has_shields);
    match beat.effect {
        Effect::Shot { from, to, bolt } => {
            let (from, to) = (stage.point(from), stage.point(to));
            shot(&mut stage.canvas, from, to, bolt, progress, unit);
        }
        Effect::Hit { at, damage, on_shield } => {
            let (at, colour) =
                (stage.point(at), if on_shield { colours::BLUE } else { colours::ORANGE });
            stage.canvas.glow(at, unit * 1.5, colour, fade * 0.9);
            match on_shield {
                true => stage.canvas.ring(at, unit * 1.1, ')', colours::CYAN, fade),
                false => debris(&mut stage.canvas, at, unit * 1.4, 14, progress),
            }
            caption(&mut stage.canvas, at, unit, &format!("-{damage}"), colours::WHITE);
        }
        Effect::Miss { at } => {
            let at = stage.point(at);
            caption(&mut stage.canvas, at, unit, "miss", colours::TEXT);
        }
        Effect::Explosion { at } => {
            let (at, canvas) = (stage.point(at), &mut stage.canvas);
            let fire = mix(colours::GOLD, colours::RED, progress);
            canvas.glow(at, unit * (1.0 + 1.4 * progress), fire, fade * 2.4);
            canvas.glow(at, unit * fade, colours::WHITE, fade * 3.0);
            canvas.ring(at, unit * 2.2 * progress, '*', fire, fade * 0.8);
            debris(canvas, at, unit * 2.6, 36, progress);
        }
        Effect::Nuke { from } => {
            let (at, canvas) = (stage.point(from), &mut stage.canvas);
            canvas.wash(colours::GOLD, (progress * fade * 2.0).min(0.45));
            canvas.glow(at, width * progress + 1.0, colours::WHITE, fade * 1.5);
            for (lag, colour) in [
                (0.0, colours::WHITE),
                (1.0, colours::GOLD),
                (2.0, colours::ORANGE),
                (4.0, colours::RED),
            ] {
                canvas.ring(at, (width * progress - lag).max(0.0), '#', colour, 1.0);
            }
        }
        Effect::Glide { kind, from, to } => {
            let (from, to) = (stage.point(from), stage.point(to));
            let at = from.toward(to, eased);
            stage.canvas.line(from.toward(at, 0.5), at, '.', colours::BLUE, 0.4);
            match kind {
                Some(kind) => stage.thing(at, kind),
                None => stage.ship(at, shields),
            }
        }
        Effect::WarpOut { at } => warp(stage, at, progress * progress, progress, shields),
        Effect::WarpIn { at } => warp(stage, at, -fade * fade, fade, shields),
        Effect::Orbit { sun, to } => {
            let (sun, to) = (stage.point(sun), stage.point(to));
            let path = |time: f32| {
                sun.around(time * 1.5, unit * 1.5).toward(to, (time * 4.0 - 3.0).max(0.0))
            };
            stage.canvas.glow(sun, unit * 3.0, colours::GOLD, 2.4 * progress * fade);
            for back in 0..40 {
                let time = progress - back as f32 * 0.008;
                stage.canvas.spark(
                    path(time.max(0.0)),
                    '*',
                    colours::GOLD,
                    1.0 - back as f32 / 40.0,
                );
            }
            stage.ship(path(progress), shields);
        }
        Effect::Swirl { at } => {
            let at = stage.point(at);
            stage.canvas.wash(colours::VIOLET, progress * 0.25);
            for mote in 0..240 {
                let (arm, along) = ((mote % 3) as f32 / 3.0, (mote / 3) as f32 / 80.0);
                let point =
                    at.around(arm + along + progress * 1.5, along * unit * 7.0 * (1.1 - progress));
                stage.canvas.spark(
                    point,
                    '@',
                    mix(colours::WHITE, colours::VIOLET, along * 2.0),
                    1.0 - along,
                );
            }
        }
        Effect::Beam { from, to } => {
            let (from, to) = (stage.point(from), stage.point(to));
            stage.canvas.line(from, to, '.', colours::GREEN, 0.3);
            for mote in 0..4 {
                let at = from.toward(to, (progress * 1.5 + mote as f32 / 4.0).fract());
                stage.canvas.glow(at, 2.0, colours::GREEN, 1.0);
                stage.canvas.spark(at, 'o', colours::WHITE, 1.0);
            }
        }
        Effect::Pulse { at, is_wide } => {
            let (at, reach) = (stage.point(at), if is_wide { width } else { unit * 1.6 });
            stage.canvas.ring(at, reach * progress, '.', colours::CYAN, fade);
        }
        Effect::Sweep { .. } | Effect::Pause => {}
    }
}

fn caption(canvas: &mut Canvas, at: Point, unit: f32, text: &str, colour: Rgb) {
    let above = at.y - unit - 1.0;
    canvas.label(
        Point { y: if above < 1.0 { at.y + unit + 2.0 } else { above }, ..at },
        text,
        colour,
    );
}

fn shot(canvas: &mut Canvas, from: Point, to: Point, bolt: Bolt, progress: f32, unit: f32) {
    let (colour, girth, head) = match bolt {
        Bolt::Ours => (colours::CYAN, 0.45, '*'),
        Bolt::Light => (colours::RED, 0.3, '•'),
        Bolt::Heavy => (colours::ORANGE, 0.8, '#'),
    };
    let (across, down) = (to.x - from.x, to.y - from.y);
    let streak = match (down / across).abs() {
        ..0.4 => '-',
        2.0.. => '|',
        _ if across * down > 0.0 => '\\',
        _ => '/',
    };
    let (tail, tip) = (from.toward(to, (progress - 0.35).max(0.0)), from.toward(to, progress));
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
        let (heading, speed) = (noise(1, piece, 0), 0.3 + 0.7 * noise(2, piece, 0));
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
fn warp(
    stage: &mut Stage,
    sector: crate::model::Coord,
    offset: f32,
    speed: f32,
    has_shields: bool,
) {
    let (size, home) = (stage.canvas.size(), stage.point(sector));
    stage.canvas.wash(colours::SPACE, speed * 0.85);
    for star in 0..size.y as i32 / 2 {
        let from = Point { x: noise(3, star, 0) * size.x, y: noise(4, star, 0) * size.y };
        let to = Point { x: from.x - speed * size.x * 0.4 * noise(5, star, 0), ..from };
        stage.canvas.line(from, to, '-', colours::BLUE, speed * 0.7);
    }
    let at = Point { x: home.x + offset * size.x, ..home };
    stage.canvas.line(Point { x: at.x - speed * size.x / 3.0, ..at }, at, '=', colours::CYAN, 1.0);
    stage.ship(at, has_shields);
}
