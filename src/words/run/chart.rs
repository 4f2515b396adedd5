//! A run's chart in words: what waits in each quadrant, and what it pays.

use super::{boon, prize_name, ware_name};
use crate::content::battle::{Goal, Role};
use crate::model::{Coord, Count, UnitId};
use crate::rules::run::{Engagement, Mission, RunView, Stop};
use crate::text::{capitalised, counted};
use crate::words::{Message, Tone};

pub fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Empty => "empty space",
        Stop::Station => "station",
        Stop::Planet => "planet",
        Stop::Sun => "sun",
        Stop::Wormhole(_) => "wormhole",
        Stop::Battle(engagement) => match engagement.mission {
            Mission::Patrol => "patrol",
            Mission::Elite => "elite squadron",
            Mission::Distress => "distress call",
            Mission::Gate => "gate",
            Mission::Flagship => "flagship",
        },
    }
}

/// A few sentences, the name first.
pub fn about_quadrant(run: RunView, at: Coord) -> Vec<String> {
    let Some(stop) = run.state.stop(at) else { return vec!["Uncharted.".into()] };
    let mut lines = vec![format!("{}.", capitalised(stop_name(stop)))];
    match stop {
        Stop::Empty => {}
        Stop::Station => {
            let stock = run.shop_stock(at).into_iter().map(|ware| ware_name(run, ware));
            lines.push("Fills tank and shields.".into());
            lines.push(format!("Sells: {}.", stock.collect::<Vec<_>>().join(", ")));
        }
        Stop::Planet => {
            lines.push("A landing, with its stakes shown. Only planets have relics.".into())
        }
        Stop::Sun => lines.push(format!("A slingshot: {}.", boon(run.rules.sun, 1))),
        Stop::Wormhole(exit) => lines.push(format!("It leads to {exit}, in no more time.")),
        Stop::Battle(engagement) => lines.extend(about_battle(run, at, engagement)),
    }
    lines
}

fn about_battle(run: RunView, at: Coord, engagement: Engagement) -> Vec<String> {
    let tables = run.tables;
    let mut lines = vec![
        match engagement.goal {
            Goal::Clear => "Destroy every enemy.",
            Goal::Protect => "Protect a ward.",
            Goal::HoldOut => "Hold out.",
            Goal::BreakThrough => "Break through.",
            Goal::StopRunner => "Stop a runner.",
            Goal::Slay => "Destroy it, and the run is won.",
        }
        .to_owned(),
    ];
    let pieces = run.layout(at, engagement).map(|layout| layout.pieces).unwrap_or_default();
    let mut enemies: Vec<(UnitId, Count)> = Vec::new();
    for piece in
        pieces.iter().filter(|piece| piece.round == 1 && tables[piece.unit].role == Role::Enemy)
    {
        match enemies.iter_mut().find(|(unit, _)| *unit == piece.unit) {
            Some((_, count)) => *count += 1,
            None => enemies.push((piece.unit, 1)),
        }
    }
    let enemies: Vec<String> = enemies
        .into_iter()
        .map(|(unit, count)| counted(count, &tables[unit].name.to_lowercase()))
        .collect();
    let later = pieces.iter().filter(|piece| piece.round > 1).count();
    let later = if later > 0 { format!(", and {later} to come") } else { String::new() };
    lines.push(format!("Enemy: {}{later}.", enemies.join(", ")));
    if let Some(prize) = engagement.prize {
        let wares: Vec<&str> =
            run.prize(at, prize).into_iter().map(|ware| ware_name(run, ware)).collect();
        lines.push(format!("Prize, {}: {}.", prize_name(prize), wares.join(" or ")));
    }
    match engagement.mission {
        Mission::Distress => lines.push(format!("Also {}.", boon(run.rules.rescue, 1))),
        Mission::Gate | Mission::Flagship if run.lateness() > 0 => {
            lines.push("We are late, and the front has sent more ships.".into());
        }
        Mission::Gate => lines.push("Then the next galaxy.".into()),
        Mission::Patrol | Mission::Elite | Mission::Flagship => {}
    }
    lines
}

/// Every jump that can be made, with what is known of its end.
pub fn ways_on(run: RunView) -> Vec<Message> {
    let state = run.state;
    let days = counted(run.days_left(), "day");
    let here = Tone::Plain
        .says(format!("We are at {}, with {days} to reach the gate at {}.", state.at, state.gate));
    let way = |to: Coord| {
        let energy = run.jump_cost(to).unwrap_or(0);
        let about = about_quadrant(run, to).join(" ");
        Tone::Advice.says(format!("go {} {} ({energy} energy): {about}", to.x(), to.y()))
    };
    [here].into_iter().chain(run.destinations().map(way)).collect()
}
