//! A battle's board and a run's chart as lines of text, each with a list for those who hear it.

use crate::content::battle::Role;
use crate::model::Seed;
use crate::model::{BattleEvent, Coord, Coords};
use crate::rules::View;
use crate::rules::battle::BattleView;
use crate::rules::run::{Mission, RunView, Stop};
use crate::share::Attempt;
use crate::words::battle::about_sector;

fn grid(letter: impl Fn(Coord) -> char) -> Vec<String> {
    let row = |x: u8| {
        let letters = Coord::all().filter(|at| at.x() == x).flat_map(|at| [' ', letter(at)]);
        format!("X {x}{}", letters.collect::<String>())
    };
    ["  Y 0 1 2 3 4 5".to_owned()].into_iter().chain((0..Coord::SIDE).map(row)).collect()
}

/// Enemies are drawn as their place in the firing order.
pub fn board(battle: BattleView) -> Vec<String> {
    let board = &battle.state.board;
    let outlook = battle.outlook(board, None);
    let strikes = |event: &BattleEvent| {
        if let BattleEvent::Shot { strikes, .. } = event { *strikes } else { Coords::NONE }
    };
    let marked = outlook.end_events.iter().fold(Coords::NONE, |all, event| all | strikes(event));
    let mut lines = grid(|at| match board.at(at) {
        Some(unit) => match battle.tables[unit.kind].role {
            Role::Ship => '@',
            Role::Ward => 'W',
            Role::Enemy => {
                let order = outlook
                    .attacks
                    .iter()
                    .find(|attack| attack.serial == unit.serial)
                    .and_then(|it| it.order);
                order.and_then(|order| char::from_digit(order as u32, 10)).unwrap_or('E')
            }
            Role::Device | Role::Trap => 'm',
            Role::Scenery if battle.tables[unit.kind].can_be_hurt() => '%',
            Role::Scenery => '*',
        },
        None if battle.state.arrivals.iter().any(|arrival| arrival.at == at) => '!',
        None if battle.state.exits.has(at) => '>',
        None if marked.has(at) => 'x',
        None if board.nebulae.has(at) => '~',
        None => '.',
    });
    lines.push(
        "@ us; W ward; 1-9 enemies in firing order; E other enemy; x marked; * solid; % breakable"
            .into(),
    );
    lines
}

/// Where everything is. With `explains`, each kind of thing is explained once.
pub fn things(battle: BattleView, explains: bool) -> Vec<String> {
    let board = &battle.state.board;
    let mut lines = Vec::new();
    let mut brief = Vec::new();
    let mut explained = Vec::new();
    for (at, unit) in board.units() {
        let kind = &battle.tables[unit.kind];
        // A flagship or a hunter is explained every time, since it changes.
        if (explains || kind.hunts) && kind.role != Role::Ship && !explained.contains(&unit.kind) {
            explained.push(unit.kind);
            lines.push(about_sector(battle, board, at));
        } else {
            let hull =
                if kind.can_be_hurt() { format!(" hull {}", unit.hull) } else { String::new() };
            let barrier = if unit.has_barrier { " with a barrier" } else { "" };
            let guard = if battle.is_guarded(board, at) { ", guarded" } else { "" };
            brief.push(format!("{} {at}{hull}{barrier}{guard}", kind.name.to_lowercase()));
        }
    }
    for (name, sectors) in [("nebula", board.nebulae), ("exit", battle.state.exits)] {
        brief.extend(sectors.map(|at| format!("{name} {at}")));
    }
    lines.push(crate::text::capitalised(&format!("{}.", brief.join("; "))));
    lines
}

pub fn chart(run: RunView, has_grid: bool) -> Vec<String> {
    let overrun = run.overrun_in(1);
    let looks = |at| match run.state.stop(at) {
        _ if at == run.state.at => ('@', "us"),
        _ if run.state.chase.is_some_and(|chase| chase.at == at) => ('H', "hunter"),
        _ if overrun.has(at) => ('x', "the front by tomorrow"),
        None => ('?', "unknown"),
        Some(Stop::Empty) => ('.', "empty"),
        Some(Stop::Station) => ('#', "station"),
        Some(Stop::Planet) => ('P', "planet"),
        Some(Stop::Sun) => ('O', "sun"),
        Some(Stop::Wormhole(_)) => ('&', "wormhole"),
        Some(Stop::Battle(engagement)) => match engagement.mission {
            Mission::Patrol => ('b', "patrol"),
            Mission::Elite => ('B', "elite"),
            Mission::Distress => ('D', "distress"),
            Mission::Siege => ('S', "siege"),
            Mission::Hunter => ('H', "hunter"),
            Mission::Gate | Mission::Flagship => ('G', "gate"),
        },
    };
    if !has_grid {
        let told = Coord::all().filter(|&at| !matches!(looks(at).0, '?' | '.'));
        let told: Vec<String> = told.map(|at| format!("{} {at}", looks(at).1)).collect();
        return vec![format!("Chart: {}.", told.join("; "))];
    }
    let mut lines = grid(|at| looks(at).0);
    lines.push("@ us; x the front by tomorrow; b patrol; B elite; D distress; # station; S siege; H hunter; P planet; O sun; & wormhole; G gate".into());
    lines
}

pub fn debrief(view: View, seed: &Seed, attempt: Attempt) -> Vec<String> {
    let account = crate::words::run::Account::of(view);
    let mut lines = vec![format!("{}.", account.headline), account.ending];
    lines.extend(account.figures.iter().map(|(name, figure)| format!("{name}: {figure}.")));
    lines.extend(account.route.iter().map(|(galaxy, stops)| format!("{galaxy}: {stops}.")));
    lines.push(format!("Aboard: {}.", account.build));
    lines.extend(account.best_round.map(|best| format!("Best round: {best}.")));
    let medals = view.medals().filter(|medal| attempt.earns(&medal.feat));
    lines.extend(medals.map(|medal| format!("Medal: {}. {}", medal.name, medal.feat.text)));
    lines.push(format!("Play the same game: {}", crate::words::share(view, seed)));
    lines.retain(|line| !line.is_empty());
    lines
}
