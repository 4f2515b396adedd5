//! A run's chart in words: what waits in each quadrant, and what it pays.

use super::{boon, prize_name, ware_name};
use crate::content::battle::{Goal, Role};
use crate::model::{Coord, Count, UnitId};
use crate::rules::run::{Engagement, Mission, Passage, RunView, Stop};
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
            Mission::Siege => "station under siege",
            Mission::Hunter => "hunter",
            Mission::Gate => "gate",
            Mission::Flagship => "flagship",
        },
    }
}

/// A few sentences, the name first.
pub fn about_quadrant(run: RunView, at: Coord) -> Vec<String> {
    if let Ok(passage) = run.jump(at) {
        return about_passage(run, passage);
    }
    about_stop(run, at, run.state.stop(at))
}

/// All that a day would bring.
pub fn about_passage(run: RunView, passage: Passage) -> Vec<String> {
    let is_lay_up = passage.to == run.state.at;
    let gains = run
        .rules
        .lay_up
        .filter(|_| is_lay_up)
        .map(|it| boon(it.within(|stock| run.most(stock)), 1));
    let mut lines =
        Vec::from_iter(gains.map(|it| {
            format!("Spend a day here mending everything. As far as there is room: {it}.")
        }));
    if passage.is_caught || !is_lay_up {
        lines.extend(about_stop(run, passage.to, run.meets(passage)));
    }
    let lost = run.state.stop(passage.to).filter(|&stop| passage.is_caught && stop != Stop::Empty);
    lines.extend(lost.map(|stop| format!("The {} there is lost to us.", stop_name(stop))));
    if let Some(siege) = run.rules.siege.as_ref().filter(|_| passage.lets_station_fall) {
        lines.insert(1, format!("The besieged station falls: {}.", boon(siege.loss, 1)));
    }
    let due = run.consequences().filter(|&(jumps, _)| jumps <= 1 && !is_lay_up);
    lines.extend(due.map(|(_, later)| format!("Falling due: {}.", boon(later.gives, 1))));
    lines
}

/// The flagship, the hunter, the siege and what is to fall due, each in a sentence.
pub fn perils(run: RunView) -> Vec<String> {
    let hunt = run.hunter().map(|(hunter, chase)| {
        let name = &run.tables[hunter.unit].name;
        let hull = run.hunters_hull().unwrap_or(0);
        match chase.next {
            Some(next) => format!(
                "The {name} (hull {hull}) moves to {next}, and catches us there or beside it."
            ),
            None => format!("The {name} (hull {hull}) lies at {}, and loses a day.", chase.at),
        }
    });
    let siege = run.days_of_siege().zip(run.rules.siege.as_ref()).map(|((at, days), siege)| {
        format!("The station at {at} falls in {}: {}.", counted(days, "day"), boon(siege.loss, 1))
    });
    let dues = run.consequences().map(|(jumps, later)| {
        format!("In {}: {}.", counted(jumps.max(1), "jump"), boon(later.gives, 1))
    });
    let attrition = run.leg().map_or(0, |leg| leg.attrition);
    let flagship = (run.is_last_galaxy() && attrition > 0).then(|| {
        let (name, hull) = (&run.tables[run.flagship().unit].name, run.flagships_hull());
        format!("The {name} waits with {hull} hull. Each battle that we win here takes {attrition} off it.")
    });
    flagship.into_iter().chain(hunt).chain(siege).chain(dues).collect()
}

fn about_stop(run: RunView, at: Coord, stop: Option<Stop>) -> Vec<String> {
    let Some(stop) = stop else { return vec!["Uncharted.".into()] };
    let mut lines = vec![format!("{}.", capitalised(stop_name(stop)))];
    match stop {
        Stop::Empty => {}
        Stop::Station => {
            let stock = run.shop_stock(at).into_iter().map(|ware| ware_name(run, ware));
            lines.push("Fills tank and shields, and mends what is knocked out. One visit.".into());
            lines.push(format!("Sells: {}.", stock.collect::<Vec<_>>().join(", ")));
        }
        Stop::Planet => {
            lines.push("A landing, with its stakes shown. All that it gives has a price.".into())
        }
        Stop::Sun => lines.push(format!("A slingshot: {}.", boon(run.rules.sun, 1))),
        Stop::Wormhole(exit) if !run.is_way_out(exit) => lines
            .push(format!("Its far end, {exit}, is behind the front by then: it leads nowhere.")),
        Stop::Wormhole(exit) => lines.push(format!("It leads to {exit}, in no more time.")),
        Stop::Battle(engagement) => lines.extend(about_battle(run, at, engagement)),
    }
    lines
}

fn about_battle(run: RunView, at: Coord, engagement: Engagement) -> Vec<String> {
    let tables = run.tables;
    let mut lines = vec![
        match engagement.goal {
            Goal::Clear if tables.tactics.rout > 0 => "Rout them.",
            Goal::Clear => "Destroy every enemy.",
            Goal::Protect => "Protect a ward.",
            Goal::HoldOut => "Hold out.",
            Goal::BreakThrough => "Break through.",
            Goal::StopRunner => "Stop a runner.",
            Goal::Slay if engagement.mission == Mission::Hunter => "It CATCHES US there.",
            Goal::Slay => "Destroy it, and the run is won.",
        }
        .to_owned(),
    ];
    let layout = run.layout(at, engagement);
    let pieces = layout.as_ref().map_or(&[][..], |layout| &layout.pieces);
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
    let rounds = layout.as_ref().map_or(0, |layout| layout.rounds);
    if let Some(quarry) =
        pieces.iter().find(|it| it.is_subject && tables[it.unit].role == Role::Enemy)
    {
        let name = &tables[quarry.unit].name;
        lines.push(match engagement.goal {
            Goal::Slay => {
                format!("The {name} has {} hull, and we have {rounds} rounds.", quarry.hull)
            }
            _ => format!("The {} has {} hull.", name.to_lowercase(), quarry.hull),
        });
    }
    if let Some(prize) = engagement.prize {
        let wares: Vec<&str> =
            run.prize(at, prize).into_iter().map(|ware| ware_name(run, ware)).collect();
        lines.push(format!("Prize, {}: {}.", prize_name(prize), wares.join(" or ")));
    }
    let parts = run.parts_for(engagement.mission);
    lines.extend(
        (parts > 0 && engagement.mission != Mission::Flagship)
            .then(|| format!("Pays {}.", counted(parts, "part"))),
    );
    match engagement.mission {
        Mission::Distress => lines.push(format!("Also {}.", boon(run.rules.rescue, 1))),
        Mission::Siege => {
            let relief = run.rules.siege.iter().map(|siege| boon(siege.relief, 1));
            lines.extend(relief.map(|relief| format!("A win gives {relief}, and we dock.")));
        }
        Mission::Gate | Mission::Flagship if run.lateness() > 0 => {
            lines.push("We are late, and the front has sent more ships.".into());
        }
        Mission::Gate if run.would_gain(run.rules.guard) => {
            lines.push(format!("A win gives {}. Then the next galaxy.", boon(run.rules.guard, 1)))
        }
        Mission::Gate => lines.push("Then the next galaxy.".into()),
        Mission::Patrol | Mission::Elite | Mission::Hunter | Mission::Flagship => {}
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
    let lay_up = run
        .lay_up()
        .map(|it| Tone::Advice.says(format!("mend: {}", about_passage(run, it).join(" "))));
    let perils = perils(run).into_iter().map(|line| Tone::Alert.says(line));
    [here].into_iter().chain(perils).chain(run.destinations().map(way)).chain(lay_up).collect()
}
