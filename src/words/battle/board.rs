//! Reports on a battle as it stands: its goal, its things, their attacks, and the forecast.

use super::{gear_name, name, tell};
use crate::content::battle::{Aim, Area, Arsenal, Effects, Extra, Goal, Role, Weapon};
use crate::model::{BattleEvent, Coord, Pips, UnitId, Verdict};
use crate::rules::battle::{Attack, BattleView, Board, Deed, Forecast, Kit, Outages, Outlook};
use crate::text::{capitalised, counted, one};
use crate::words::{Message, Tone};

pub fn goal(battle: BattleView) -> String {
    let state = battle.state;
    let subject = state.subject.map(|unit| name(battle.tables, unit)).unwrap_or_default();
    match state.goal {
        _ if state.clean_kills == Some(0) => "No harm".into(),
        _ if let Some(kills) = state.clean_kills => {
            format!("No harm, and {}", counted(kills, "kill"))
        }
        Goal::Clear if battle.rout() > 0 => {
            format!("Rout them: destroy {} more", battle.left_to_rout())
        }
        Goal::Clear => "Destroy every enemy".into(),
        Goal::Protect if state.subjects > 1 => "Protect every marked ward".into(),
        Goal::Protect => format!("Protect the {subject}"),
        Goal::HoldOut => format!("Hold out for {}", counted(state.rounds, "round")),
        Goal::BreakThrough => "End a round on an exit".into(),
        Goal::StopRunner => format!("Stop the {subject} escaping"),
        Goal::Slay => {
            format!("Destroy the {}", state.subject.map_or("", |unit| &battle.tables[unit].name))
        }
    }
}

pub fn extra(extra: Extra) -> String {
    match extra {
        Extra::Unscathed => "Lose no hull".into(),
        Extra::WardsWhole => "No ward damaged".into(),
        Extra::Swift => format!("Win in {} rounds", Extra::SWIFT_ROUNDS),
        Extra::Sly => format!("{} indirect kills", Extra::SLY_KILLS),
    }
}

pub fn verdict(battle: BattleView, verdict: Verdict) -> &'static str {
    let is_flawless = battle.state.board.toll.is_flawless();
    let is_rout = battle.rout() > 0 && battle.left_to_rout() == 0 && battle.enemies_left() > 0;
    let is_puzzle = battle.state.clean_kills.is_some();
    match verdict {
        Verdict::Won if is_puzzle => "Solved!",
        Verdict::OutOfRounds if is_puzzle && is_flawless => "Not solved: too few kills.",
        Verdict::OutOfRounds if is_puzzle => "Not solved: our side was harmed.",
        Verdict::Won if is_rout && is_flawless => "A flawless victory! What is left of them flees.",
        Verdict::Won if is_rout => "Victory! What is left of them flees.",
        Verdict::Won if is_flawless => "A flawless victory!",
        Verdict::Won => "Victory!",
        Verdict::ShipLost => "Defeat. The hull has failed, and the ship is destroyed.",
        Verdict::WardsLost if battle.state.goal == Goal::Protect => {
            "Defeat. What we had to protect is lost."
        }
        Verdict::WardsLost if battle.state.board.toll.wards_lost < battle.state.wards => {
            "Defeat. The worlds' resolve is spent."
        }
        Verdict::WardsLost => "Defeat. Every ward is lost.",
        Verdict::RunnerEscaped => "Defeat. The runner has got away.",
        Verdict::OutOfRounds => "Defeat. The last round is over, and the goal is not met.",
        Verdict::JumpedOut => "We have jumped out, and left the field to the Tithe.",
    }
}

/// Its own text, or for an author's weapon that has none, what its table says.
pub fn weapon_text(tables: &Arsenal, weapon: &Weapon) -> String {
    if !weapon.text.is_empty() {
        let refits = weapon.refits.iter().map(|&refit| tables.refits[refit].text.as_str());
        return Vec::from_iter([weapon.text.as_str()].into_iter().chain(refits)).join(" ");
    }
    let aim = match weapon.aim {
        Aim::Line => "To the first thing in line",
        Aim::Beam => "To everything in line",
        Aim::Over => "In line, over cover",
        Aim::Ram => "A charge",
        Aim::Lob => "Lobbed",
        Aim::Around => "Around the shooter",
    };
    let area = match weapon.area {
        Area::None | Area::Cross | Area::Flanks => "beside it",
        Area::Ring => "all around it",
        Area::Chain => "to all that is joined to it",
        Area::Lines => "along its row and column",
        Area::Diagonals => "along its diagonals",
        Area::Star => "along its row, column and diagonals",
    };
    let splash = effects(tables, &weapon.splash).into_iter().map(|it| format!("{it} {area}"));
    let all: Vec<String> = effects(tables, &weapon.hit).into_iter().chain(splash).collect();
    format!("{aim}: {}.", all.join(", "))
}

fn effects(tables: &Arsenal, effects: &Effects) -> Vec<String> {
    let parts = [
        (effects.damage > 0, format!("{} damage", effects.damage)),
        (effects.push > 0, format!("push {}", effects.push)),
        (effects.push < 0, format!("pull {}", -effects.push)),
        (effects.hold, "hold".into()),
        (effects.turn, "turn its aim".into()),
        (effects.barrier, "a barrier".into()),
        (effects.swap, "swap".into()),
        (effects.blink, "blink".into()),
        (effects.nebula, "a nebula".into()),
    ];
    let placed = effects.place.map(|unit| one(&name(tables, unit)));
    parts.into_iter().filter(|(is_so, _)| *is_so).map(|(_, words)| words).chain(placed).collect()
}

/// What is in a sector, and what it does.
pub fn about_sector(battle: BattleView, board: &Board, at: Coord) -> String {
    let tables = battle.tables;
    let arrival = battle.state.arrivals.iter().find(|arrival| arrival.at == at);
    let mut parts = Vec::new();
    if let Some(unit) = board.at(at) {
        let kind = &tables[unit.kind];
        let hull = if kind.can_be_hurt() { format!(", hull {}", unit.hull) } else { String::new() };
        parts.push(format!("{} {at}{hull}.", kind.name));
        let states = [
            (battle.is_guarded(board, at), "Guarded."),
            (unit.has_barrier, "A barrier stops its next hit."),
            (unit.is_held, "Held."),
            (at == board.ship && battle.holder(board).is_some(), "Held: we cannot manoeuvre."),
        ];
        parts.extend(states.into_iter().filter(|(is_so, _)| *is_so).map(|(_, words)| words.into()));
        parts.extend((kind.role != Role::Ship).then(|| kind.text.clone()));
        parts.extend(kind.next_form.map(|next| format!("It changes at {} hull.", next.at_hull)));
        let gear = unit.mark.and_then(|mark| mark.gear);
        parts.extend(
            gear.map(|it| format!("A hit on our hull knocks out our {}.", gear_name(tables, it))),
        );
    } else {
        parts.push(format!("Sector {at}."));
    }
    parts.extend(arrival.map(|arrival| {
        let blocking = tables.tactics.blocking;
        format!(
            "{} arrives here, unless something blocks it and takes {blocking}.",
            capitalised(&one(&name(tables, arrival.unit)))
        )
    }));
    parts.extend(board.nebulae.has(at).then(|| "Nebula: nothing can fire from here.".into()));
    parts.extend(battle.state.exits.has(at).then(|| "An exit.".into()));
    parts.retain(|part: &String| !part.is_empty());
    parts.join(" ")
}

/// As in "gun and engines out"; `None` while everything works.
pub fn outages(tables: &Arsenal, kit: &Kit, outages: Outages) -> Option<String> {
    let names: Vec<String> = outages.gear(kit).map(|gear| gear_name(tables, gear)).collect();
    (!names.is_empty()).then(|| format!("{} out", names.join(" and ")))
}

/// An attack, for a list.
pub struct AttackLine {
    pub attacker: Option<UnitId>,
    /// As in "colony -2, us -1".
    pub result: String,
    pub tone: Tone,
}

/// `board` is the one that the attack was forecast from.
pub fn attack_line(battle: BattleView, board: &Board, attack: &Attack) -> AttackLine {
    let tables = battle.tables;
    let from = board.find(attack.serial);
    let attacker = from.and_then(|at| board.at(at)).map(|unit| unit.kind);
    let mut harms: Vec<(UnitId, Pips)> = Vec::new();
    let mut notes: Vec<String> = Vec::new();
    let mut shielded = 0;
    let mut is_a_threat = false;
    for event in &attack.events {
        match *event {
            BattleEvent::Damaged { unit, damage, .. } => match harms.last_mut() {
                Some((last, sum)) if *last == unit && tables[unit].role == Role::Ship => {
                    *sum += damage
                }
                _ => harms.push((unit, damage)),
            },
            BattleEvent::Stopped { unit, defence, damage, .. } => {
                is_a_threat |= tables[unit].role.is_ours();
                match defence {
                    crate::model::Defence::Shields => shielded += damage,
                    _ => notes.push(format!("{}'s barrier", name(tables, tables.plain(unit)))),
                }
            }
            BattleEvent::KnockedOut { gear } => {
                notes.push(format!("{} out", gear_name(tables, gear)))
            }
            BattleEvent::Placed { unit, .. } if unit != tables.tactics.wreck => {
                is_a_threat = true;
                notes.push(format!("+{}", name(tables, unit)));
            }
            _ => {}
        }
    }
    if from.is_some() && from == battle.holder(board) {
        is_a_threat = true;
        notes.push("holds us".into());
    }
    // A short line leaves out the scenery and the shields where there is worse to tell.
    let is_fighter = |&(unit, ..): &(UnitId, Pips)| {
        matches!(tables[unit].role, Role::Ship | Role::Ward | Role::Enemy)
    };
    if harms.iter().any(is_fighter) {
        harms.retain(is_fighter);
    }
    if harms.iter().all(|&(unit, _)| tables[unit].role != Role::Ship) {
        notes.extend((shielded > 0).then(|| format!("shield -{shielded}")));
    }
    harms.sort_by_key(|&(unit, ..)| !tables[unit].role.is_ours());
    let has_hurt =
        |is_wanted: fn(Role) -> bool| harms.iter().any(|&(unit, ..)| is_wanted(tables[unit].role));
    let tone = match () {
        _ if has_hurt(Role::is_ours) => Tone::Alert,
        _ if is_a_threat => Tone::Bad,
        _ if has_hurt(|role| role == Role::Enemy) => Tone::Good,
        _ => Tone::Plain,
    };
    let is_lost = |ward| {
        attack
            .events
            .iter()
            .any(|it| matches!(*it, BattleEvent::WardLost { unit, .. } if unit == ward))
    };
    let harms = harms.iter().map(|&(unit, damage)| match tables[unit].role {
        // What is left of a hull can be less than the hit, whose full size the board shows.
        Role::Ship if board.hull() <= damage => "us LOST".into(),
        Role::Ship => format!("us -{damage}"),
        Role::Ward if is_lost(unit) => format!("{} LOST", name(tables, unit)),
        _ => format!("{} -{damage}", name(tables, tables.plain(unit))),
    });
    let mut parts: Vec<String> = harms.chain(notes).collect();
    if parts.is_empty() {
        parts.push(match from {
            _ if !attack.events.is_empty() => {
                fallen_target(battle, board, attack).unwrap_or_else(|| "misses".into())
            }
            Some(at) if battle.is_clouded(board, at) => "clouded".into(),
            Some(at)
                if board.at(at).is_some_and(|it| tables[it.kind].fires_dying && !it.is_held) =>
            {
                "fires as it dies".into()
            }
            _ => "never fires".into(),
        });
    }
    AttackLine { attacker, result: parts.join(", "), tone }
}

/// An attack that hits nothing only because an earlier one has removed its target still matters.
fn fallen_target(battle: BattleView, board: &Board, attack: &Attack) -> Option<String> {
    let &BattleEvent::Shot { strikes, weapon, .. } = attack.events.first()? else { return None };
    let mut targets = strikes.filter_map(|at| board.at(at)).map(|unit| unit.kind);
    let unit = targets.find(|&unit| battle.tables[unit].role.is_ours())?;
    let is_ship = battle.tables[unit].role == Role::Ship;
    let target = if is_ship { "us".into() } else { name(battle.tables, unit) };
    (battle.tables[weapon].damage() > 0).then(|| format!("aims at {target} too"))
}

/// What arrivals and menders will do after the attacks, as in "Mended: lancer +2".
pub fn sequel_lines(battle: BattleView, outlook: &Outlook) -> Vec<String> {
    let mut harms = Vec::new();
    let mut mends = Vec::new();
    let mut changes = Vec::new();
    for event in &outlook.sequel {
        match *event {
            BattleEvent::Damaged { unit, damage, .. } if battle.tables[unit].role == Role::Ship => {
                harms.push(format!("us -{damage}"));
            }
            BattleEvent::Damaged { unit, damage, .. } => {
                harms.push(format!("{} -{damage}", name(battle.tables, unit)));
            }
            BattleEvent::Enraged { unit, .. } => {
                changes.push(format!("the {} changes", name(battle.tables, unit)))
            }
            BattleEvent::Mended { unit, hull, .. } => {
                mends.push(format!("{} +{hull}", name(battle.tables, unit)));
            }
            _ => {}
        }
    }
    let lines = [("Arrivals", harms), ("Mended", mends), ("Then", changes)].into_iter();
    let due = lines.filter(|(_, parts)| !parts.is_empty());
    due.map(|(title, parts)| format!("{title}: {}", parts.join(", "))).collect()
}

/// As in "we lose 1 hull, wards take 2, 1 kill".
pub fn forecast(battle: BattleView, forecast: &Forecast) -> String {
    let parts = [
        (forecast.hull_lost, format!("we lose {} hull", forecast.hull_lost)),
        (forecast.resolve_lost, format!("-{} resolve", forecast.resolve_lost)),
        (
            forecast.knocked_out.count(),
            outages(battle.tables, &battle.state.kit, forecast.knocked_out).unwrap_or_default(),
        ),
        (forecast.ward_damage, format!("wards take {}", forecast.ward_damage)),
        (forecast.wards_lost, format!("{} LOST", counted(forecast.wards_lost, "ward"))),
    ];
    let mut parts: Vec<String> = parts.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    if parts.is_empty() && forecast.verdict != Some(Verdict::ShipLost) {
        parts.push("no harm to our side".into());
    }
    match (forecast.kills, forecast.enemy_damage) {
        (0, 0) => {}
        (0, damage) => parts.push(format!("enemies take {damage}")),
        (kills, _) => parts.push(counted(kills, "kill")),
    }
    parts.extend(forecast.verdict.map(|verdict| match verdict {
        Verdict::Won if battle.state.clean_kills.is_some() => "SOLVED".into(),
        Verdict::OutOfRounds if battle.state.clean_kills.is_some() => "not solved".into(),
        Verdict::Won => "the battle is WON".into(),
        Verdict::ShipLost => "the SHIP IS DESTROYED".into(),
        Verdict::JumpedOut => "we jump out".into(),
        Verdict::WardsLost => "the battle is LOST".into(),
        Verdict::RunnerEscaped => "the runner ESCAPES".into(),
        Verdict::OutOfRounds => "the goal is NOT MET in time".into(),
    }));
    parts.join(", ")
}

/// What a deed would do by itself.
pub fn preview(battle: BattleView, deed: Deed) -> String {
    let events = battle.outlook(&battle.state.board, Some(deed)).deed_events;
    let sentences: Vec<String> =
        tell(battle.tables, &events).into_iter().map(|it| it.text).collect();
    sentences.join(" ")
}

/// All that the board shows, for those who do not see it.
pub fn situation(battle: BattleView) -> Vec<Message> {
    let state = battle.state;
    let board = &state.board;
    let outlook = battle.outlook(board, None);
    let bonus =
        state.extra.map(|it| format!(" Extra: {}.", extra(it).to_lowercase())).unwrap_or_default();
    let mut lines = vec![Tone::Plain.says(format!(
        "Round {} of {}. {}.{bonus}",
        state.round,
        state.rounds,
        goal(battle)
    ))];
    for attack in &outlook.attacks {
        let AttackLine { attacker, result, tone } = attack_line(battle, board, attack);
        let Some((attacker, from)) = attacker.zip(board.find(attack.serial)) else { continue };
        let order = attack.order.map_or("First".into(), |order| format!("Shot {order}"));
        let sectors = match attack.events.first() {
            Some(BattleEvent::Shot { strikes, .. }) => {
                format!(" marks {}", strikes.map(|at| at.to_string()).collect::<Vec<_>>().join(" "))
            }
            _ => String::new(),
        };
        let gear = board.at(from).and_then(|unit| unit.mark?.gear);
        let stake = gear
            .map(|it| format!(" (aimed at our {})", gear_name(battle.tables, it)))
            .unwrap_or_default();
        lines.push(tone.says(format!(
            "{order}: {} {from}{stake}{sectors}: {result}.",
            name(battle.tables, attacker)
        )));
    }
    lines.extend(sequel_lines(battle, &outlook).into_iter().map(|it| Tone::Plain.says(it + ".")));
    lines.extend(state.arrivals.iter().map(|arrival| {
        Tone::Alert.says(format!(
            "{} will arrive at {}.",
            capitalised(&one(&name(battle.tables, arrival.unit))),
            arrival.at
        ))
    }));
    lines.extend(
        (state.reserves() > 0)
            .then(|| Tone::Plain.says(format!("{} more will follow.", state.reserves()))),
    );
    let broken = outages(battle.tables, &state.kit, board.outages);
    lines.extend(broken.map(|it| {
        Tone::Alert.says(format!("{}. Enter mend, in place of the manoeuvre.", capitalised(&it)))
    }));
    lines.push(
        Tone::Advice
            .says(format!("If the round ends now: {}.", forecast(battle, &outlook.forecast))),
    );
    let ready = battle.slots().filter(|&slot| battle.check_firing(board, slot).is_ok());
    let ready: Vec<String> = ready
        .map(|slot| format!("{} ({})", battle.weapon(slot).id, battle.cost(board, slot)))
        .collect();
    lines.push(Tone::Plain.says(format!(
        "Hull {}, shields {}, energy {}{}. Left: {}{}{}.",
        board.hull(),
        board.shields,
        board.energy,
        state.resolve_left(board, None).map(|it| format!(", resolve {it}")).unwrap_or_default(),
        if battle.check_moving(board).is_ok() { "a manoeuvre, " } else { "" },
        counted(battle.shots_left(board), "shot"),
        if ready.is_empty() { String::new() } else { format!(" from {}", ready.join(", ")) },
    )));
    lines
}
