//! The forecast, drawn on the board: who will hit what, for how much, and in what order.
//!
//! Each attacker wears a letter, its place in the order. The sectors that it strikes carry the
//! same letter in lower case, and whatever will be hurt shows the hull that it loses.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::Focus;
use super::stage::{Cells, PIXEL_ROWS, arrow, order_letter};
use crate::content::Rgb;
use crate::content::battle::{Role, UnitType, Weapon};
use crate::model::{BattleEvent, Coord, Coords, Movement, Offset, Pips, UnitId, Verdict, WeaponId};
use crate::rules::battle::{Attack, BattleView, Outlook, Unit};
use crate::screens::paint::colours::{self, bold, mix};
use crate::screens::paint::{Grid, Point, Surface, width_of};

const FIRE: Rgb = Rgb(255, 30, 50);

/// An attack's own shot.
struct Shot {
    weapon: WeaponId,
    from: Coord,
    to: Coord,
    strikes: Coords,
}

fn shot_of(attack: &Attack) -> Option<Shot> {
    match *attack.events.first()? {
        BattleEvent::Shot { weapon, from, to, strikes, .. } => {
            Some(Shot { weapon, from, to, strikes })
        }
        _ => None,
    }
}

fn struck(events: &[BattleEvent]) -> Coords {
    let strikes = |event: &BattleEvent| {
        if let BattleEvent::Shot { strikes, .. } = event { *strikes } else { Coords::NONE }
    };
    events.iter().fold(Coords::NONE, |all, event| all | strikes(event))
}

/// What lies behind the figures: tints, lines of fire, and the trails of what is moved.
pub fn draw_under(cells: &mut Cells, battle: BattleView, outlook: &Outlook) {
    for at in struck(&outlook.deed_events) {
        cells.tint(at, colours::CYAN, 0.14);
    }
    for at in struck(&outlook.end_events) {
        let is_ours =
            outlook.acted.at(at).is_some_and(|unit| battle.tables[unit.kind].role.is_ours());
        cells.tint(at, FIRE, if is_ours { 0.4 } else { 0.2 });
    }
    for shot in outlook.attacks.iter().filter_map(shot_of).filter(|shot| shot.from != shot.to) {
        let weapon = &battle.tables[shot.weapon];
        let colour = if weapon.hit.hold { colours::GOLD } else { colours::RED };
        draw_line_of_fire(cells, &shot, weapon.aim.is_direct(), colour);
    }
    for event in &outlook.deed_events {
        if let BattleEvent::Moved { from, to, .. } | BattleEvent::Swapped { from, to } = *event
            && cells.canvas.has_pixels
        {
            cells.canvas.line(cells.point(from), cells.point(to), '.', colours::CYAN, 0.7);
        }
    }
}

/// Direct fire is a straight line, and what goes over things a dotted arc.
fn draw_line_of_fire(cells: &mut Cells, shot: &Shot, is_direct: bool, colour: Rgb) {
    if !cells.canvas.has_pixels {
        return;
    }
    let from = cells.point(shot.from);
    let to = cells.point(shot.to);
    if is_direct {
        return cells.canvas.line(from, to, '.', colour, 0.85);
    }
    let dots = (from.distance(to) / 2.5) as i32;
    for along in (1..dots).map(|dot| dot as f32 / dots as f32) {
        cells.canvas.spark(super::effects::arc(from, to, along), '.', colour, 0.9);
    }
}

/// What is written over them.
pub fn draw_over(
    surface: &mut Surface,
    grid: Grid,
    battle: BattleView,
    outlook: &Outlook,
    open: Coords,
    focus: Focus,
) {
    let board = &outlook.acted;
    for at in open.filter(|&at| board.at(at).is_none()) {
        let colour = if focus.weapon.is_some() { colours::GOLD } else { colours::CYAN };
        surface.text_centred(
            last_row(grid, at),
            if focus.weapon.is_some() { "+" } else { "○" },
            colour,
        );
    }
    for at in open.filter(|&at| focus.weapon.is_some() && board.at(at).is_some()) {
        grid.bracket(surface, at, colours::GOLD);
    }
    for at in battle.state.exits.filter(|&at| board.at(at).is_none()) {
        surface.text_centred(last_row(grid, at), "EXIT", bold(colours::GREEN));
    }
    for arrival in &battle.state.arrivals {
        let is_free = board.at(arrival.at).is_none();
        let row = if is_free { last_row(grid, arrival.at) } else { first_row(grid, arrival.at) };
        surface.text_centred(row, if is_free { "coming" } else { "▼" }, bold(colours::GOLD));
        draw_trait(surface, grid, battle, arrival.at, arrival.unit);
    }
    draw_letters(surface, grid, battle, outlook);
    draw_trails(surface, grid, outlook);
    for (at, unit) in board.units() {
        draw_fate(surface, grid, battle, outlook, at, unit);
    }
    let dies_arriving = |at: &Coord| {
        let has_come =
            |it: &BattleEvent| matches!(it, BattleEvent::Arrived { at: to, .. } if to == at);
        let mut later = outlook.sequel.iter().skip_while(|it| !has_come(it));
        later.any(|it| matches!(it, BattleEvent::Destroyed { at: there, .. } if there == at))
    };
    for at in Coord::all().filter(|&at| board.at(at).is_none()).filter(dies_arriving) {
        tag(surface, grid, at, "DIES", colours::GREEN);
    }
    for event in &outlook.deed_events {
        match *event {
            BattleEvent::Destroyed { at, .. } => tag(surface, grid, at, "KILL", colours::GREEN),
            BattleEvent::WardLost { at, .. } => tag(surface, grid, at, "LOST", colours::RED),
            _ => {}
        }
    }
}

/// Inside the corners, which are for brackets.
fn first_row(grid: Grid, at: Coord) -> Rect {
    let cell = grid.cell_at(at);
    Rect::new(cell.x + 1, cell.y, cell.width.saturating_sub(2), 1)
}

fn last_row(grid: Grid, at: Coord) -> Rect {
    Rect { y: grid.cell_at(at).bottom() - 1, ..first_row(grid, at) }
}

/// Red that stays legible where a line of fire runs under it.
fn over_fire(surface: &Surface) -> Style {
    let style = bold(colours::RED);
    if surface.theme.has_pixels() { style.bg(mix(colours::SPACE, FIRE, 0.2).into()) } else { style }
}

fn badge(colour: Rgb) -> Style {
    bold(colours::SPACE).bg(colour.into())
}

/// Where it would run into the attackers' letters and make one word with them, it takes the last row.
fn tag(surface: &mut Surface, grid: Grid, at: Coord, text: &str, colour: Rgb) {
    let row = first_row(grid, at);
    let before = (row.right().saturating_sub(width_of(text) + 1), row.y);
    let before = surface.buffer.cell_mut(before).and_then(|cell| cell.symbol.letter());
    if before.is_some_and(|letter| letter.is_ascii_alphabetic()) && grid.cell.height > 1 {
        let row = last_row(grid, at);
        surface.text(row, &" ".repeat(row.width.into()), colour);
        return surface.text_centred(row, text, badge(colour));
    }
    surface.text_right(row, text, badge(colour));
}

fn draw_letters(surface: &mut Surface, grid: Grid, battle: BattleView, outlook: &Outlook) {
    let board = &outlook.acted;
    let is_ascii = surface.theme.is_ascii;
    let attackers: Coords =
        outlook.attacks.iter().filter_map(|attack| board.find(attack.serial)).collect();
    // A small picture would be lost under the letters, and the lines of fire say the same.
    let is_crowded = surface.theme.has_pixels() && grid.cell.height == PIXEL_ROWS;
    let unlettered = if is_crowded { board.taken() } else { attackers };
    for at in struck(&outlook.end_events) - unlettered {
        let over = outlook.attacks.iter().filter(|attack| struck(&attack.events).has(at));
        let sign = |attack: &Attack| {
            let path = shot_of(attack)
                .filter(|shot| shot.strikes.has(at) && battle.tables[shot.weapon].aim.is_direct());
            let heading = path.map(|shot| arrow(Offset::between(shot.from, shot.to), is_ascii));
            [
                Some(order_letter(attack.order).to_ascii_lowercase()),
                heading.filter(|_| board.at(at).is_none()),
            ]
        };
        let signs: String = over.flat_map(sign).flatten().collect();
        let style = if board.at(at).is_some() { bold(colours::WHITE) } else { over_fire(surface) };
        surface.text(first_row(grid, at), &signs, style);
    }
    for at in struck(&outlook.end_events) - board.taken() {
        let damage: Pips =
            outlook.end_events.iter().map(|event| damage_at(battle, event, at)).sum();
        let row = first_row(grid, at);
        if damage > 0 {
            let y = if row.width > 7 { row.y } else { row.y + grid.cell.height.min(2) - 1 };
            surface.text_right(Rect { y, ..row }, &format!("-{damage}"), over_fire(surface));
        }
    }
    for attack in &outlook.attacks {
        let Some((at, mark)) =
            board.find(attack.serial).and_then(|at| Some((at, board.at(at)?.mark?)))
        else {
            continue;
        };
        let text = format!("{}{}", order_letter(attack.order), arrow(mark.aim, is_ascii));
        let style =
            if attack.events.is_empty() { colours::DIM.into() } else { badge(colours::ORANGE) };
        surface.text(first_row(grid, at), &text, style);
    }
}

/// What a shot would do to a thing that stood in a sector.
fn damage_at(battle: BattleView, event: &BattleEvent, at: Coord) -> Pips {
    match *event {
        BattleEvent::Shot { unit, weapon, to, strikes, .. } if strikes.has(at) => {
            let Weapon { hit, splash, .. } = &battle.tables[weapon];
            battle
                .tables
                .damage_by(unit, if at == to || splash.is_nothing() { hit } else { splash })
        }
        _ => 0,
    }
}

/// An arrow on the way of each thing that is moved, and a burst where two meet.
fn draw_trails(surface: &mut Surface, grid: Grid, outlook: &Outlook) {
    let middle = |at: Coord| {
        let cell = grid.cell_at(at);
        Point {
            x: f32::from(cell.x) + f32::from(cell.width) / 2.0,
            y: f32::from(cell.y) + f32::from(cell.height - 1) / 2.0,
        }
    };
    let is_ascii = surface.theme.is_ascii;
    for (events, colour) in
        [(&outlook.end_events, colours::ORANGE), (&outlook.deed_events, colours::CYAN)]
    {
        for event in events {
            let (at, sign) = match *event {
                BattleEvent::Moved { from, how: Movement::Manoeuvre | Movement::Blink, .. } => {
                    (middle(from), '○')
                }
                BattleEvent::Moved { from, to, .. }
                | BattleEvent::Swallowed { from, at: to, .. } => {
                    let heading = Offset::between(from, to).heading();
                    (
                        middle(from).toward(middle(heading.from(from).unwrap_or(to)), 0.45),
                        arrow(heading, is_ascii),
                    )
                }
                BattleEvent::Collided { from, at, .. } => {
                    (middle(from).toward(middle(at), 0.45), '✦')
                }
                _ => continue,
            };
            surface.text(
                Rect::new(at.x as u16, at.y as u16, 1, 1),
                &sign.to_string(),
                badge(colour),
            );
        }
    }
}

/// A thing's hull now, and what it will have when the round has ended.
fn draw_fate(
    surface: &mut Surface,
    grid: Grid,
    battle: BattleView,
    outlook: &Outlook,
    at: Coord,
    unit: &Unit,
) {
    let kind = &battle.tables[unit.kind];
    let hull_on = |board: &crate::rules::battle::Board| {
        board.find(unit.serial).and_then(|at| board.at(at)).map(|it| it.hull)
    };
    let before = hull_on(&battle.state.board).unwrap_or(unit.hull);
    let after = hull_on(&outlook.ended).unwrap_or(0);
    draw_pips(surface, grid, at, kind, before, after);
    let colour = if kind.role.is_ours() { colours::RED } else { colours::GREEN };
    let is_shielded = kind.role == Role::Ship && outlook.ended.shields < battle.state.board.shields;
    match kind.role {
        Role::Ship | Role::Ward if after == 0 => tag(surface, grid, at, "LOST", colour),
        Role::Enemy if after == 0 => tag(surface, grid, at, "DIES", colour),
        Role::Enemy
            if unit.is_subject && outlook.forecast.verdict == Some(Verdict::RunnerEscaped) =>
        {
            tag(surface, grid, at, "FLEES", colours::RED)
        }
        Role::Enemy if outlook.forecast.verdict == Some(Verdict::Won) && battle.rout() > 0 => {
            tag(surface, grid, at, "FLEES", colours::GREEN)
        }
        Role::Ship | Role::Ward | Role::Enemy if after < before => {
            tag(surface, grid, at, &format!("-{}", before - after), colour)
        }
        Role::Ship if battle.holder(&outlook.acted).is_some() => {
            tag(surface, grid, at, "HELD", colours::GOLD)
        }
        _ if is_shielded || (unit.has_barrier && struck(&outlook.end_events).has(at)) => {
            tag(surface, grid, at, "-0", colours::BLUE)
        }
        _ if unit.is_held => tag(surface, grid, at, "HELD", colours::CYAN),
        _ => {}
    }
    draw_trait(surface, grid, battle, at, unit.kind);
    if unit.is_subject {
        let cell = grid.cell_at(at);
        surface.put(cell.x.into(), (cell.y + (cell.height - 1) / 2).into(), '►', colours::GOLD);
    }
}

/// A trait's sign, at the right of the figure.
fn draw_trait(surface: &mut Surface, grid: Grid, battle: BattleView, at: Coord, unit: UnitId) {
    let Some((_, index)) = battle.tables[unit].origin else { return };
    let cell = grid.cell_at(at);
    let place = Rect::new(cell.right() - 2, cell.y + (cell.height - 1) / 2, 1, 1);
    surface.text(place, &battle.tables.traits[index].sign.to_string(), badge(colours::VIOLET));
}

/// A dot for each point that it keeps, and a cross for each that it loses.
pub fn draw_pips(
    surface: &mut Surface,
    grid: Grid,
    at: Coord,
    kind: &UnitType,
    before: Pips,
    after: Pips,
) {
    if !kind.can_be_hurt() || grid.cell.height < 2 {
        return;
    }
    let colour = match kind.role {
        Role::Ship | Role::Device => colours::CYAN,
        Role::Ward => colours::GREEN,
        Role::Enemy | Role::Trap => colours::ORANGE,
        Role::Scenery => colours::DIM,
    };
    let row = Rect { y: grid.cell_at(at).bottom() - 1, height: 1, ..grid.cell_at(at) };
    let lost = (before - after).max(0) as usize;
    let (kept, lost) = match before <= i32::from(row.width) - 2 {
        true => ("●".repeat(after.max(0) as usize), "x".repeat(lost)),
        false => (format!("{after}●"), if lost > 0 { format!("x{lost}") } else { String::new() }),
    };
    let row = crate::screens::paint::centred(row, (kept.chars().count() + lost.len()) as u16, 1);
    // Its own light would drown the figure.
    if kind.is_boss() {
        surface.fill(row, colours::SPACE);
    }
    let rest = surface.text(row, &kept, colour);
    surface.text(rest, &lost, bold(colours::WHITE));
}
