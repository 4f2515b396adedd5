//! The panel beside or under the board or the chart: the ship, the goal, their fire and our weapons.

use ratatui_core::layout::Rect;

use super::column::{Column, LABEL};
use super::stage::{order_letter, sprite_of};
use super::{Focus, Target};
use crate::content::Rgb;
use crate::content::battle::Extra;
use crate::model::{Coord, Pips, Stock, Ware};
use crate::rules::View;
use crate::rules::battle::{BattleView, Outlook, Unit};
use crate::rules::run::RunView;
use crate::screens::paint::colours::{self, bold};
use crate::screens::paint::{Flow, Surface, art, shortened, width_of, wrap};
use crate::text::{capitalised, counted};
use crate::words::battle;
use crate::words::run::{perils, ware_name, ware_text};

/// The columns of a weapon's row that its number and its longest note take.
const WEAPON_ROW: u16 = 12;

/// The rows of a run's heading, gauges and money under the chart.
const STOCK_ROWS: usize = 4;

fn about_ware(run: RunView, ware: Ware) -> String {
    format!("{}: {}", ware_name(run, ware), ware_text(run, ware))
}

/// Whole or not at all, since half of what it does would mislead.
fn draw_ware(surface: &mut Surface, column: &mut Column, run: RunView, ware: Ware) {
    let (first, words) = (column.rest, about_ware(run, ware));
    if wrap(&words, first.width).len() <= first.height.into() {
        column.prose(surface, &words, colours::DIM);
    } else {
        column.take(1);
    }
    surface.text(first, ware_name(run, ware), bold(colours::WHITE));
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
    let mut column = Column::begin(surface, side);
    let more = state.arrivals.len() as Pips + state.reserves();
    let to_come = if more > 0 { format!("{more} to come") } else { String::new() };
    let chapters = view.content.chapters.len();
    let place = match (view.is_puzzle(), chapters) {
        (true, 1) => "One round".into(),
        (true, _) => format!("Puzzle {} of {chapters}", view.chapter() + 1),
        (false, _) => format!("Round {} of {}", state.round, state.rounds),
    };
    let rule = column.heading(surface, &place, &to_come);
    column.subheading(surface, rule, &battle::goal(battle), colours::GOLD);
    if let Some(extra) = state.extra {
        let colour = if battle.meets(extra, ended) { colours::TEXT } else { colours::FAINT };
        let words = format!("Extra: {}", battle::extra(extra).to_lowercase());
        let tally = if extra == Extra::Sly {
            format!(" ({})", ended.toll.indirect_kills())
        } else {
            String::new()
        };
        let row = column.line(width_of(&words) + width_of(&tally));
        surface.text_right(row, &tally, colour);
        surface.text(row, &words, colour);
    }
    let next_form = |(_, it): (Coord, &Unit)| Some((it.hull, battle.tables[it.kind].next_form?));
    if let Some((hull, next)) = board.units().find_map(next_form) {
        let words = format!("It has {hull}; changes at {}", next.at_hull);
        surface.text(column.line(width_of(&words)), &words, colours::TEXT);
    }
    // In a puzzle any harm is too much.
    if !view.is_puzzle() {
        let pips = [ended.hull(), board.hull(), state.kit.full_hull];
        column.pips(surface, "Hull", pips, colours::CYAN);
    }
    if state.kit.full_shields > 0 {
        let pips = [ended.shields, board.shields, state.kit.full_shields];
        let row = column.pips(surface, "Shields", pips, colours::BLUE);
        let (rate, colour) = match board.outages.has_shields() {
            true => ("OUT".into(), colours::RED),
            false => (format!("block {}", battle.shield_rate()), colours::DIM),
        };
        if i32::from(row.width.saturating_sub(LABEL + width_of(&rate))) > state.kit.full_shields {
            surface.text_right(row, &rate, colour);
        }
    }
    if let Some(run) = view.run().filter(|_| view.battle().is_some()) {
        let verdict = outlook.and_then(|outlook| outlook.forecast.verdict);
        let [kept, now] = [(ended, verdict), (board, None)]
            .map(|(board, verdict)| state.resolve_left(board, verdict).unwrap_or(0));
        column.pips(surface, "Resolve", [kept, now, run.most(Stock::Resolve)], colours::GREEN);
    }
    draw_deeds_left(surface, &mut column, view, battle);
    // A finger has the weapons as buttons too, so under the board their rows go to the enemy's fire.
    let rows = 1 + battle.slots().len().div_ceil(2) + outlook.map_or(0, |it| it.attacks.len());
    let is_crowded = column.is_under_board && rows > column.rest.height.into();
    if !(surface.is_touch && is_crowded && !view.is_puzzle()) {
        draw_weapons(surface, &mut column, view, battle, focus, targets);
    }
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
    // Under the board there is no room for it, and the console tells it.
    let lesson = super::lesson(view).filter(|_| !column.is_under_board);
    let theatre = state.theatre.map(|theatre| &battle.tables.theatres[theatre]);
    let number = if chapters > 1 && !view.is_puzzle() {
        format!("{}/{chapters} ", view.chapter() + 1)
    } else {
        String::new()
    };
    let name = format!("{number}{}", view.rules.name);
    if let Some((title, text)) = lesson
        .map(|text| (name.as_str(), text))
        .or(theatre.map(|it| (it.name.as_str(), it.text.as_str())))
        && column.rest.height > 1
        && (lesson.is_some()
            || usize::from(column.rest.height) > wrap(text, column.rest.width).len())
    {
        column.heading(surface, title, "");
        match view.is_puzzle() {
            true => draw_whole_lines(surface, &mut column, text),
            false => column.prose(surface, text, colours::VIOLET),
        }
    }
    column.leftover(side)
}

/// A puzzle's lesson ends with its weapons, and half of what one does would mislead.
fn draw_whole_lines(surface: &mut Surface, column: &mut Column, text: &str) {
    for (index, line) in text.lines().enumerate() {
        if index > 0 && wrap(line, column.rest.width).len() > column.rest.height.into() {
            surface.text(column.take(1), "Pick a weapon to read of it.", colours::DIM);
            column.take(column.rest.height);
            return;
        }
        column.prose(surface, line, colours::VIOLET);
    }
}

fn draw_deeds_left(surface: &mut Surface, column: &mut Column, view: View, battle: BattleView) {
    let board = &battle.state.board;
    let manoeuvre = match battle.check_moving(board) {
        Ok(()) => "1 move",
        Err(_) if board.left.can_move => "HELD",
        Err(_) => "moved",
    };
    let unfired = battle.slots().filter(|&slot| !battle.has_fired(board, slot)).count() as Pips;
    let shots = counted(
        battle.shots_left(board).min(if view.is_puzzle() { unfired } else { Pips::MAX }),
        "shot",
    );
    let deeds = match () {
        _ if battle.shots_left(board) > board.left.shots => {
            format!("move+{} or {shots}", board.left.shots)
        }
        _ if battle.slots().is_empty() => manoeuvre.into(),
        _ => format!("{manoeuvre}, {shots}"),
    };
    let energy =
        if is_all_free(battle) { String::new() } else { format!("energy {}", board.energy) };
    column.heading(surface, &deeds, &energy);
}

fn is_all_free(battle: BattleView) -> bool {
    let board = &battle.state.board;
    battle.slots().all(|slot| battle.cost(board, slot) == 0) && board.energy == 0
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
    for slot in battle.slots() {
        let weapon = battle.weapon(slot);
        let row = column.line(width_of(&weapon.name) + WEAPON_ROW);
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
            _ if is_all_free(battle) => String::new(),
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
        let figure = format!("{:^3} ", surface.theme.figure(&emblem));
        let fits = width_of(&figure) + width_of(&weapon.name) < room.width;
        let room = surface.text(room, if fits { &figure } else { "" }, lit(emblem.colour));
        surface.text(room, &weapon.name, lit(colours::TEXT));
        targets.push((row, Target::Weapon(slot)));
    }
    let can_mend = battle.check_mending(board).is_ok();
    if can_mend || !board.outages.is_empty() {
        let row = column.line(WEAPON_ROW);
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
    let rule = column.heading(surface, "Their fire, in order", "");
    let mut unlisted = 0;
    if outlook.attacks.is_empty() {
        surface.text(column.take(1), "None this round.", colours::DIM);
    }
    let sequel = battle::sequel_lines(battle, outlook);
    for (index, attack) in outlook.attacks.iter().enumerate() {
        let later = outlook.attacks.len() - index - 1;
        let line = battle::attack_line(battle, &outlook.acted, attack);
        let Some(attacker) = line.attacker else { continue };
        let row = column.line(width_of(&battle.tables[attacker].name) + width_of(&line.result) + 4);
        unlisted += usize::from(row.is_empty());
        let room =
            surface.text(row, &format!("{} ", order_letter(attack.order)), bold(colours::ORANGE));
        let room = surface.text(
            room,
            &format!("{}: ", battle.tables[attacker].name),
            sprite_of(view, attacker).colour,
        );
        let colour = colours::of_tone(line.tone);
        let has_room =
            usize::from(column.rest.height) > later / (1 + usize::from(column.is_under_board));
        let (first, rest) = split_list(&line.result, if has_room { room.width } else { u16::MAX });
        surface.text(room, &shortened(first, room.width), colour);
        if !rest.is_empty() {
            let width = column.rest.width.saturating_sub(2);
            let rest = Flow::new([(rest, colour)], width);
            let spare = column.rest.height.saturating_sub(later as u16).max(1);
            let rows = column.take(rest.height().min(spare));
            rest.draw(surface, Rect { x: rows.x + 2, width, ..rows });
        }
    }
    if unlisted > 0 {
        surface.text_right(rule, &format!(" +{unlisted} more"), bold(colours::ORANGE));
    }
    sequel.iter().for_each(|line| column.prose(surface, line, colours::TEXT));
}

/// As many whole items of a list as fit, and the rest.
fn split_list(list: &str, width: u16) -> (&str, &str) {
    let ends = list.match_indices(", ").map(|(at, _)| at + 1).chain([list.len()]);
    let end = ends.take_while(|&end| width_of(&list[..end]) <= width).last().unwrap_or(0);
    (&list[..end], list[end..].trim_start())
}

fn draw_stocks(surface: &mut Surface, column: &mut Column, run: RunView) {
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
}

pub fn draw_run(surface: &mut Surface, side: Rect, run: RunView, pointed: Option<Coord>) -> Rect {
    let mut column = Column::begin(surface, side);
    let is_roomy = side.height >= 30 && side.width >= 36;
    let offered = pointed.map(|at| run.wares_at(at)).unwrap_or_default();
    let rows_of = |&ware: &Ware| wrap(&about_ware(run, ware), column.rest.width).len();
    let is_crowded = STOCK_ROWS + offered.iter().map(rows_of).sum::<usize>() >= side.height.into();
    if offered.is_empty() || !column.is_under_board || !is_crowded {
        draw_stocks(surface, &mut column, run);
    }
    if offered.is_empty() {
        perils(run).iter().for_each(|peril| column.prose(surface, peril, colours::ORANGE));
    }
    let kinds = [("Weapons", true, run.rules.weapon_slots), ("Modules", false, run.module_slots())];
    let lists_loadout = offered.is_empty() || !column.is_under_board;
    for (title, are_weapons, slots) in kinds.into_iter().filter(|_| lists_loadout) {
        let wares: Vec<Ware> =
            run.loadout().filter(|ware| matches!(ware, Ware::Weapon(_)) == are_weapons).collect();
        column.heading(surface, title, &format!("{} of {slots}", wares.len()));
        if is_roomy && !are_weapons {
            wares.into_iter().for_each(|ware| draw_ware(surface, &mut column, run, ware));
        } else if !wares.is_empty() {
            let names: Vec<&str> = wares.into_iter().map(|ware| ware_name(run, ware)).collect();
            column.prose(surface, &names.join(", "), colours::TEXT);
        }
    }
    if !offered.is_empty() {
        column.heading(surface, "To be had there", "");
        offered.into_iter().for_each(|ware| draw_ware(surface, &mut column, run, ware));
        column.take(column.rest.height);
    }
    column.leftover(side)
}
