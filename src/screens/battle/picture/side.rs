//! The column beside the board or the chart: the ship, the goal, their fire and our weapons.

use ratatui_core::layout::{Margin, Rect};

use super::stage::{order_letter, sprite_of};
use super::{Focus, Target};
use crate::content::Rgb;
use crate::content::battle::Extra;
use crate::model::{Coord, Pips, Stock, Ware};
use crate::rules::View;
use crate::rules::battle::{BattleView, Outlook, Unit};
use crate::rules::run::RunView;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Surface, art, shortened, width_of, wrap};
use crate::text::{capitalised, counted};
use crate::words::battle;
use crate::words::run::{perils, ware_name, ware_text};

/// The columns of a row of pips that its name and its number take.
const LABEL: Pips = 11;

/// Hands out the rows of a column from the top.
struct Column {
    rest: Rect,
}

impl Column {
    fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.rest.height), ..self.rest };
        self.rest.y += taken.height;
        self.rest.height -= taken.height;
        taken
    }

    /// A heading, as a rule across the column.
    fn heading(&mut self, surface: &mut Surface, title: &str, note: &str) {
        let row = self.take(1);
        surface.text(row, &"─".repeat(row.width.into()), colours::BORDER);
        let room = if note.is_empty() {
            row
        } else {
            surface.text_right(row, &format!(" {note}"), colours::TEXT)
        };
        surface.text(room, &format!("{title} "), bold(colours::CYAN));
    }

    fn prose(&mut self, surface: &mut Surface, text: &str, colour: Rgb) {
        let rows = self.take(wrap(text, self.rest.width).len().min(99) as u16);
        surface.prose(rows, text, colour);
    }

    fn ware(&mut self, surface: &mut Surface, run: RunView, ware: Ware) {
        let first = self.rest;
        let name = ware_name(run, ware);
        self.prose(surface, &format!("{name}: {}", ware_text(run, ware)), colours::DIM);
        surface.text(first, name, bold(colours::WHITE));
    }

    /// Pips: so many kept, so many about to be lost, and the rest missing.
    fn pips(
        &mut self,
        surface: &mut Surface,
        label: &str,
        [kept, now, most]: [Pips; 3],
        colour: Rgb,
    ) {
        let row = self.take(1);
        let room = surface.text(row, &format!("{label:<8}"), colours::DIM);
        let room = surface.text(room, &format!("{now:>2} "), bold(colour));
        let count = |pips: Pips| pips.max(0) as usize;
        if most > i32::from(room.width) {
            return surface.gauge(room, kept, most, colour);
        }
        let room = surface.text(room, &"●".repeat(count(kept.min(now))), colour);
        let room = surface.text(room, &"x".repeat(count(now - kept)), bold(colours::RED));
        surface.text(room, &"·".repeat(count(most - now)), colours::FAINT);
    }
}

fn column(surface: &mut Surface, side: Rect) -> Column {
    surface.clear(side);
    Column { rest: side.inner(Margin::new(1, 0)) }
}

/// Gives the rows that are left below it.
fn leftover(side: Rect, column: &Column) -> Rect {
    Rect { y: column.rest.y, height: column.rest.height, ..side }
}

pub fn draw_battle(
    surface: &mut Surface,
    side: Rect,
    view: View,
    battle: BattleView,
    focus: Focus,
    outlook: Option<&Outlook>,
    targets: &mut Vec<(Rect, Target)>,
) -> Rect {
    let state = battle.state;
    let board = &state.board;
    let ended = outlook.map_or(board, |outlook| &outlook.ended);
    let mut column = column(surface, side);
    let more = state.arrivals.len() as Pips + state.reserves();
    let to_come = if more > 0 { format!("{more} to come") } else { String::new() };
    column.heading(surface, &format!("Round {} of {}", state.round, state.rounds), &to_come);
    surface.text(column.take(1), &battle::goal(battle), bold(colours::GOLD));
    if let Some(extra) = state.extra {
        let colour = if battle.meets(extra, ended) { colours::TEXT } else { colours::FAINT };
        let row = column.take(1);
        if extra == Extra::Sly {
            surface.text_right(row, &format!("({})", ended.toll.indirect_kills()), colour);
        }
        surface.text(row, &format!("Extra: {}", battle::extra(extra).to_lowercase()), colour);
    }
    let next_form = |(_, it): (Coord, &Unit)| Some((it.hull, battle.tables[it.kind].next_form?));
    if let Some((hull, next)) = board.units().find_map(next_form) {
        let words = format!("It has {hull}; changes at {}", next.at_hull);
        surface.text(column.take(1), &words, colours::TEXT);
    }
    column.pips(surface, "Hull", [ended.hull(), board.hull(), state.kit.full_hull], colours::CYAN);
    if state.kit.full_shields > 0 {
        let row = Rect { height: 1, ..column.rest };
        let (rate, colour) = match board.outages.has_shields() {
            true => ("OUT".into(), colours::RED),
            false => (format!("{} a round", battle.shield_rate()), colours::DIM),
        };
        if i32::from(row.width - width_of(&rate).min(row.width)) > LABEL + state.kit.full_shields {
            surface.text_right(row, &rate, colour);
        }
        column.pips(
            surface,
            "Shields",
            [ended.shields, board.shields, state.kit.full_shields],
            colours::BLUE,
        );
    }
    if let Some(run) = view.run().filter(|_| view.battle().is_some()) {
        let verdict = outlook.and_then(|outlook| outlook.forecast.verdict);
        let [kept, now] = [(ended, verdict), (board, None)]
            .map(|(board, verdict)| state.resolve_left(board, verdict).unwrap_or(0));
        column.pips(surface, "Resolve", [kept, now, run.most(Stock::Resolve)], colours::GREEN);
    }
    draw_weapons(surface, &mut column, view, battle, focus, targets);
    if let Some(outlook) = outlook {
        draw_their_fire(surface, &mut column, view, battle, outlook);
    }
    if let Some(run) =
        view.run().filter(|it| !it.state.modules.is_empty() && column.rest.height > 1)
    {
        let names = run.state.modules.iter().map(|&it| ware_name(run, Ware::Module(it)));
        column.heading(surface, "Modules", "");
        column.prose(surface, &Vec::from_iter(names).join(", "), colours::TEXT);
    }
    let lesson =
        Some(view.rules.briefing.as_str()).filter(|text| view.run().is_none() && !text.is_empty());
    let theatre = state.theatre.map(|theatre| &battle.tables.theatres[theatre]);
    let chapters = view.content.chapters.len();
    let number =
        if chapters > 1 { format!("{}/{chapters} ", view.chapter() + 1) } else { String::new() };
    let name = format!("{number}{}", view.rules.name);
    if let Some((title, text)) = lesson
        .map(|text| (name.as_str(), text))
        .or(theatre.map(|it| (it.name.as_str(), it.text.as_str())))
        && column.rest.height > 1
        && (lesson.is_some()
            || usize::from(column.rest.height) > wrap(text, column.rest.width).len())
    {
        column.heading(surface, title, "");
        column.prose(surface, text, colours::VIOLET);
    }
    leftover(side, &column)
}

fn draw_weapons(
    surface: &mut Surface,
    column: &mut Column,
    view: View,
    battle: BattleView,
    focus: Focus,
    targets: &mut Vec<(Rect, Target)>,
) {
    let board = &battle.state.board;
    let manoeuvre = match battle.check_moving(board) {
        Ok(()) => "1 move",
        Err(_) if board.left.can_move => "HELD",
        Err(_) => "moved",
    };
    let shots = counted(battle.shots_left(board), "shot");
    let deeds = match () {
        _ if battle.shots_left(board) > board.left.shots => {
            format!("move+{} or {shots}", board.left.shots)
        }
        _ if battle.slots().is_empty() => manoeuvre.into(),
        _ => format!("{manoeuvre}, {shots}"),
    };
    column.heading(surface, &deeds, &format!("energy {}", board.energy));
    for slot in battle.slots() {
        let row = column.take(1);
        let weapon = battle.weapon(slot);
        let is_ready = battle.check_firing(board, slot).is_ok();
        let emblem = art::named(view.rules, &weapon.sprite);
        let is_in_hand = focus.weapon == Some(slot);
        if is_in_hand {
            surface.fill(row, colours::SELECTED);
        }
        let is_out = board.outages.has_slot(slot);
        let note = match () {
            _ if is_out => "OUT".into(),
            _ if battle.has_fired(board, slot) => "fired".into(),
            _ if battle.shots_left(board) == 0 => String::new(),
            _ if is_ready && battle.targets(board, slot).is_empty() => "no target".into(),
            _ => format!("cost {}", battle.cost(board, slot)),
        };
        let lit = |colour: Rgb| if is_ready { colour } else { colours::FAINT };
        let room =
            surface.text_right(row, &note, if is_out { colours::RED } else { lit(colours::DIM) });
        let room = surface.text(
            room,
            &format!("{}{}", slot + 1, if is_in_hand { '►' } else { ' ' }),
            bold(lit(colours::GOLD)),
        );
        let room = surface.text(
            room,
            &format!("{:^3} ", surface.theme.figure(&emblem)),
            lit(emblem.colour),
        );
        surface.text(room, &weapon.name, lit(colours::TEXT));
        targets.push((row, Target::Weapon(slot)));
    }
    let can_mend = battle.check_mending(board).is_ok();
    if can_mend || !board.outages.is_empty() {
        let row = column.take(1);
        let lit = |colour: Rgb| if can_mend { colour } else { colours::FAINT };
        let room = match board.outages.has_engines() {
            true => surface.text_right(row, "engines OUT", colours::RED),
            false => surface.text_right(row, "for the move", lit(colours::DIM)),
        };
        let room = surface.text(room, "0     ", bold(lit(colours::GOLD)));
        surface.text(room, "Mend", lit(colours::GREEN));
        targets.push((row, Target::Mend));
    }
}

fn draw_their_fire(
    surface: &mut Surface,
    column: &mut Column,
    view: View,
    battle: BattleView,
    outlook: &Outlook,
) {
    column.heading(surface, "Their fire, in order", "");
    if outlook.attacks.is_empty() {
        surface.text(column.take(1), "None this round.", colours::DIM);
    }
    let sequel = battle::sequel_lines(battle, outlook);
    for (index, attack) in outlook.attacks.iter().enumerate() {
        let later = outlook.attacks.len() - index - 1;
        let line = battle::attack_line(battle, &outlook.acted, attack);
        let Some(attacker) = line.attacker else { continue };
        let row = column.take(1);
        let room =
            surface.text(row, &format!("{} ", order_letter(attack.order)), bold(colours::ORANGE));
        let room = surface.text(
            room,
            &format!("{}: ", battle.tables[attacker].name),
            sprite_of(view, attacker).colour,
        );
        let colour = colours::of_tone(line.tone);
        let has_room = usize::from(column.rest.height) > later;
        let (first, rest) = split_list(&line.result, if has_room { room.width } else { u16::MAX });
        surface.text(room, &shortened(first, room.width), colour);
        if !rest.is_empty() {
            let row = column.take(1);
            let room = Rect { x: row.x + 2, width: row.width.saturating_sub(2), ..row };
            surface.text(room, &shortened(rest, room.width), colour);
        }
    }
    sequel.iter().for_each(|line| column.prose(surface, line, colours::TEXT));
}

/// As many whole items of a list as fit, and the rest.
fn split_list(list: &str, width: u16) -> (&str, &str) {
    let ends = list.match_indices(", ").map(|(at, _)| at + 1).chain([list.len()]);
    let end = ends.take_while(|&end| width_of(&list[..end]) <= width).last().unwrap_or(0);
    (&list[..end], list[end..].trim_start())
}

pub fn draw_run(surface: &mut Surface, side: Rect, run: RunView, pointed: Option<Coord>) -> Rect {
    let mut column = column(surface, side);
    let amount = |stock| run.amount(stock);
    let rank = if run.state.rank > 0 { format!("rank {}", run.state.rank) } else { String::new() };
    column.heading(surface, &run.class().name, &rank);
    let gauges = [
        ("Hull", Stock::Hull, colours::CYAN),
        ("Shields", Stock::Shields, colours::BLUE),
        ("Energy", Stock::Energy, colours::GOLD),
        ("Resolve", Stock::Resolve, colours::GREEN),
    ];
    for (label, stock, colour) in gauges {
        column.pips(surface, label, [amount(stock), amount(stock), run.most(stock)], colour);
    }
    let row = column.take(1);
    surface.text(row, &counted(amount(Stock::Credits), "credit"), bold(colours::GOLD));
    let probes = run.rules.has_fog().then(|| counted(amount(Stock::Probes), "probe"));
    let parts = (!run.tables.refits.is_empty()).then(|| counted(amount(Stock::Parts), "part"));
    surface.text_right(
        row,
        &Vec::from_iter(probes.into_iter().chain(parts)).join(", "),
        colours::TEXT,
    );
    if let Some(outages) = battle::outages(run.tables, &run.kit_now(), run.state.outages) {
        column.prose(surface, &format!("{}.", capitalised(&outages)), colours::RED);
    }
    let is_roomy = side.height >= 30 && side.width >= 36;
    let offered = pointed.map(|at| run.wares_at(at)).unwrap_or_default();
    if offered.is_empty() {
        perils(run).iter().for_each(|peril| column.prose(surface, peril, colours::ORANGE));
    }
    let kinds = [("Weapons", true, run.rules.weapon_slots), ("Modules", false, run.module_slots())];
    for (title, are_weapons, slots) in kinds {
        let wares: Vec<Ware> =
            run.loadout().filter(|ware| matches!(ware, Ware::Weapon(_)) == are_weapons).collect();
        column.heading(surface, title, &format!("{} of {slots}", wares.len()));
        if is_roomy && !are_weapons {
            wares.into_iter().for_each(|ware| column.ware(surface, run, ware));
        } else if !wares.is_empty() {
            let names: Vec<&str> = wares.into_iter().map(|ware| ware_name(run, ware)).collect();
            column.prose(surface, &names.join(", "), colours::TEXT);
        }
    }
    if !offered.is_empty() {
        column.heading(surface, "To be had there", "");
        offered.into_iter().for_each(|ware| column.ware(surface, run, ware));
        column.take(column.rest.height);
    }
    leftover(side, &column)
}
