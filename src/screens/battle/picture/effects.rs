//! How each beat of a battle looks.

use super::motion::Beat;
use super::stage::{Cells, sprite_of};
use crate::content::Rgb;
use crate::content::battle::{Aim, Arsenal, Motion, Weapon};
use crate::model::{BattleEvent, Condition, Coord, Coords, Defence, Event, Movement, Verdict};
use crate::screens::paint::colours::{self, mix};
use crate::screens::paint::{Point, art, noise, smoothed};
use crate::words::battle::gear_name;

/// A point on the curve of something thrown.
pub fn arc(from: Point, to: Point, along: f32) -> Point {
    let bulge = along * (1.0 - along) * 0.7;
    let straight = from.toward(to, along);
    Point {
        x: straight.x + bulge * (to.y - from.y).abs() * 0.6,
        y: straight.y - bulge * (to.x - from.x).abs(),
    }
}

pub fn draw(cells: &mut Cells, tables: &Arsenal, beat: Beat) {
    let Event::Battle(event) = *beat.event else { return };
    let time = beat.progress;
    let fade = 1.0 - time;
    let size = cells.radius();
    let mut pieces = beat.scene.into_iter().flat_map(|scene| scene.pieces());
    let ship = pieces.find(|(_, piece)| piece.kind == tables.tactics.ship).map(|(at, _)| at);
    match event {
        BattleEvent::Shot { weapon, from, to, strikes, .. } => {
            shot(cells, &tables[weapon], from, to, strikes, time)
        }
        BattleEvent::Moved { .. }
        | BattleEvent::Swapped { .. }
        | BattleEvent::Collided { .. }
        | BattleEvent::Swallowed { .. } => {
            movement(cells, event, beat);
        }
        BattleEvent::Damaged { at, damage, .. } => {
            cells.canvas.glow(cells.point(at), size * 1.5, colours::ORANGE, fade * 1.1);
            debris(cells, at, colours::GOLD, 1.4, time);
            caption(cells, at, &format!("-{damage}"), colours::WHITE);
        }
        BattleEvent::Stopped { at, defence, .. } => {
            let (word, colour) = match defence {
                Defence::Shields => ("shield", colours::BLUE),
                Defence::Barrier => ("barrier", colours::BLUE),
                Defence::Armour => ("armour", colours::TEXT),
                Defence::Guard => ("guarded", colours::VIOLET),
            };
            ripple(cells, at, colour, 1.0 + 0.4 * time, fade);
            caption(cells, at, word, colour);
        }
        BattleEvent::Destroyed { enemy: unit, at, .. } | BattleEvent::WardLost { unit, at } => {
            let colour = sprite_of(cells.view, unit).colour;
            if matches!(event, BattleEvent::WardLost { .. }) {
                cells.canvas.wash(colours::RED, fade * 0.25);
            }
            explosion(cells, at, colour, time);
        }
        BattleEvent::Broken { at, unit } => {
            debris(cells, at, sprite_of(cells.view, unit).colour, 1.8, time)
        }
        BattleEvent::Placed { unit, at, .. } | BattleEvent::Arrived { unit, at, .. } => {
            cells.unit(cells.point(at), unit, time);
            ripple(cells, at, colours::GOLD, 2.2 * fade, time);
        }
        BattleEvent::Clouded { at } => ripple(cells, at, colours::VIOLET, 1.5 * time, fade),
        BattleEvent::Affected { at, condition, .. } => {
            let word = match condition {
                Condition::Held => "held",
                Condition::Turned => "turned",
                Condition::Barrier => "barrier",
            };
            ripple(cells, at, colours::CYAN, 2.0 - time, time);
            caption(cells, at, word, colours::CYAN);
        }
        BattleEvent::Mended { at, hull, .. } => {
            ripple(cells, at, colours::GREEN, 1.6 * fade, time);
            caption(cells, at, &format!("+{hull}"), colours::GREEN);
        }
        BattleEvent::TurnedBack { at, .. } => {
            ripple(cells, at, colours::GOLD, 2.0 * time, fade);
            caption(cells, at, "blocked", colours::GOLD);
        }
        BattleEvent::Enraged { at, .. } => {
            cells.canvas.wash(colours::RED, time * fade);
            ripple(cells, at, colours::RED, 5.0 * time, fade);
        }
        BattleEvent::HitEdge { at, .. } => caption(cells, at, "edge", colours::GOLD),
        BattleEvent::Retaliated { at, .. } => ripple(cells, at, colours::ORANGE, 2.0 * time, fade),
        BattleEvent::KnockedOut { gear } => ship.into_iter().for_each(|at| {
            debris(cells, at, colours::BLUE, 1.8, time);
            caption(cells, at, &format!("{} out", gear_name(tables, gear)), colours::RED);
        }),
        BattleEvent::Repaired => ship.into_iter().for_each(|at| {
            ripple(cells, at, colours::GREEN, 1.6 * fade, time);
            caption(cells, at, "mended", colours::GREEN);
        }),
        BattleEvent::BattleEnded { verdict } => banner(cells, verdict, time),
        BattleEvent::BattleBegan | BattleEvent::RoundBegan { .. } | BattleEvent::TakenBack => {}
    }
}

fn movement(cells: &mut Cells, event: BattleEvent, beat: Beat) {
    let time = beat.progress;
    let eased = smoothed(time);
    let mut carry = |mover: usize, from: Coord, to: Coord, share: f32, brightness: f32| {
        let start = cells.point(from);
        let at = start.toward(cells.point(to), share);
        cells.canvas.line(start.toward(at, 0.4), at, '.', colours::BLUE, 0.4);
        beat.movers[mover].into_iter().for_each(|piece| cells.unit(at, piece.kind, brightness));
    };
    match event {
        BattleEvent::Moved { from, to, how: Movement::Blink, .. } => {
            carry(0, from, to, time.round(), (2.0 * time - 1.0).abs())
        }
        BattleEvent::Moved { from, to, how: Movement::Manoeuvre, .. } => {
            carry(0, from, to, eased, 1.0)
        }
        BattleEvent::Moved { from, to, how: Movement::Charge, .. } => {
            carry(0, from, to, time * time, 1.0)
        }
        BattleEvent::Moved { from, to, how: Movement::Push, .. } => {
            carry(0, from, to, time.sqrt(), 1.0)
        }
        BattleEvent::Swapped { from, to } => {
            carry(0, from, to, eased, 0.8);
            carry(1, to, from, eased, 0.8);
        }
        BattleEvent::Swallowed { from, at, .. } => {
            carry(0, from, at, eased, 1.0 - time);
            spiral(cells, at, colours::VIOLET, time);
        }
        BattleEvent::Collided { from, at, .. } => {
            carry(0, from, at, 0.55 * (1.0 - (2.0 * time - 1.0).abs()), 1.0);
            let contact = cells.point(from).toward(cells.point(at), 0.7);
            let since = (time - 0.45).max(0.0) * 1.8;
            if since > 0.0 {
                cells.canvas.glow(
                    contact,
                    cells.radius() * 1.3,
                    colours::WHITE,
                    2.0 * (1.0 - since),
                );
                cells.canvas.ring(
                    contact,
                    cells.radius() * 1.6 * since,
                    '*',
                    colours::GOLD,
                    1.2 - since,
                );
            }
        }
        _ => {}
    }
}

/// Each weapon flies in its own way, as its own emblem and in its own colour.
fn shot(cells: &mut Cells, weapon: &Weapon, from: Coord, to: Coord, strikes: Coords, time: f32) {
    let emblem = art::named(cells.view.rules, &weapon.sprite);
    let colour = emblem.colour;
    let start = cells.point(from);
    let end = cells.point(to);
    let size = cells.radius();
    let has_splash = !weapon.splash.is_nothing();
    // What has splash lands early, to leave time for it.
    let flight = if weapon.aim == Aim::Around {
        1.0
    } else if has_splash {
        (time * 1.6).min(1.0)
    } else {
        time
    };
    let mut head = start.toward(end, flight);
    match weapon.motion {
        _ if weapon.aim == Aim::Around => {}
        Motion::Bolt => {
            cells.canvas.line(start.toward(end, (flight - 0.4).max(0.0)), head, '-', colour, 0.8)
        }
        Motion::Beam => {
            head = start.toward(end, (flight * 2.5).min(1.0));
            for (lift, ink) in [(-1.0, colour), (1.0, colour), (0.0, colours::WHITE)] {
                let lifted = |point: Point| Point {
                    y: point.y + lift * f32::from(u8::from(cells.canvas.has_pixels)),
                    ..point
                };
                cells.canvas.line(lifted(start), lifted(head), '=', ink, 1.2 - time * lift.abs());
            }
        }
        Motion::Tether => cells.canvas.line(start, head, '~', colour, 0.9),
        Motion::Wave => (0..3).for_each(|back| {
            let at = start.toward(end, (flight - 0.15 * back as f32).max(0.0));
            cells.canvas.ring(
                at,
                size * (0.8 - 0.2 * back as f32),
                ')',
                colour,
                0.9 - 0.25 * back as f32,
            );
        }),
        Motion::Zap => {
            let kink = |joint: i32| {
                let shake = if joint % 6 == 0 { 0.0 } else { size * 0.6 };
                start
                    .toward(head, joint as f32 / 6.0)
                    .around(noise((time * 8.0) as u32, joint, 0), shake)
            };
            (0..6).for_each(|joint| {
                cells.canvas.line(kink(joint), kink(joint + 1), '/', colour, 1.0)
            });
        }
        Motion::Lob | Motion::Flash => {
            head = arc(start, end, flight);
            (1..8).for_each(|back| {
                cells.canvas.spark(
                    arc(start, end, (flight - 0.04 * back as f32).max(0.0)),
                    '.',
                    colour,
                    1.0 - 0.12 * back as f32,
                )
            });
        }
        Motion::Spiral => spiral(cells, to, colour, time),
    }
    if flight < 1.0 || !has_splash {
        cells.canvas.glow(head, size, colour, 0.7);
        cells.canvas.sprite(head, &emblem, Point { x: size * 1.5, y: size * 1.5 }, 1.0);
        return;
    }
    let since = if weapon.aim == Aim::Around { time } else { (time - 0.625) / 0.375 };
    strikes.for_each(|at| cells.tint(at, colour, 0.6 * (1.0 - since)));
    ripple(cells, to, colour, 3.2 * since, 1.2 - since);
    if weapon.motion == Motion::Flash {
        cells.canvas.glow(end, size * 5.0 * since + 1.0, colours::WHITE, 2.0 * (1.0 - since));
    }
}

fn ripple(cells: &mut Cells, at: Coord, colour: Rgb, radii: f32, strength: f32) {
    cells.canvas.ring(cells.point(at), cells.radius() * radii, '*', colour, strength);
}

fn spiral(cells: &mut Cells, at: Coord, colour: Rgb, time: f32) {
    for mote in 0..60 {
        let along = (mote / 3) as f32 / 20.0;
        let turns = (mote % 3) as f32 / 3.0 + along * 0.6 + time;
        let point = cells.point(at).around(turns, along * cells.radius() * 3.0 * (1.1 - time));
        cells.canvas.spark(point, '@', mix(colours::WHITE, colour, along * 2.0), 1.1 - along);
    }
}

fn explosion(cells: &mut Cells, at: Coord, colour: Rgb, time: f32) {
    let fire = mix(colours::GOLD, colours::RED, time);
    let fade = 1.0 - time;
    cells.canvas.glow(cells.point(at), cells.radius() * (1.0 + 1.4 * time), fire, fade * 2.4);
    cells.canvas.glow(cells.point(at), cells.radius() * fade, colours::WHITE, fade * 3.0);
    ripple(cells, at, fire, 2.2 * time, fade * 0.8);
    debris(cells, at, colour, 2.8, time);
}

fn debris(cells: &mut Cells, at: Coord, colour: Rgb, radii: f32, time: f32) {
    for piece in 0..(radii * 12.0) as i32 {
        let reach = cells.radius() * radii * (0.3 + 0.7 * noise(2, piece, 0)) * time.sqrt();
        cells.canvas.spark(
            cells.point(at).around(noise(1, piece, 0), reach),
            '\'',
            colour,
            1.3 - time,
        );
    }
}

fn caption(cells: &mut Cells, at: Coord, text: &str, colour: Rgb) {
    let middle = cells.point(at);
    let above = (middle.y - cells.radius()).max(1.0);
    cells.canvas.label(Point { y: above, ..middle }, text, colour);
}

fn banner(cells: &mut Cells, verdict: Verdict, time: f32) {
    let (words, colour) = match verdict {
        Verdict::Won => ("V I C T O R Y", colours::GREEN),
        Verdict::JumpedOut => ("J U M P I N G   O U T", colours::GOLD),
        Verdict::ShipLost | Verdict::WardsLost | Verdict::RunnerEscaped | Verdict::OutOfRounds => {
            ("D E F E A T", colours::RED)
        }
    };
    let area = cells.grid.area;
    let band = crate::screens::paint::centred(area, area.width, 3);
    cells.canvas.tint(band, mix(colours::SPACE, colour, 0.25), (time * 5.0).min(1.0));
    cells.canvas.label(cells.canvas.middle_of(band), &format!("   {words}   "), colours::WHITE);
}
