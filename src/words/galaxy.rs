//! Reports on a classic galaxy: status, sensors, damage, mission, shop, cargo and the ground.

use std::fmt::Write;

use super::Message;
use super::Tone::{Advice, Alert, Bad, Good, Plain, Voice};
use crate::content::{Item, Objective, Purpose};
use crate::model::{
    Action, Coord, Count, Energy, ItemId, Kind, Outcome, Percent, PlanetId, Realm, System,
};
use crate::rules::{ClassicView, Foe, ObjectiveStatus, Offer, Stage, Survey};
use crate::text::{capitalised, counted};

/// The ship's state of alert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Green,
    /// Low on energy or days, or damaged.
    Yellow,
    Red,
    Docked,
}

impl Condition {
    pub fn of(view: ClassicView) -> Self {
        let ship = view.ship;
        let is_low = ship.power() * 4 < ship.specs.energy || ship.hull * 2 < ship.specs.hull;
        if view.here().enemy_count() > 0 {
            Self::Red
        } else if view.is_docked() {
            Self::Docked
        } else if is_low || view.days() <= 8 || ship.longest_outage() > 0 {
            Self::Yellow
        } else {
            Self::Green
        }
    }

    pub fn name(self) -> &'static str {
        ["GREEN", "YELLOW", "RED", "DOCKED"][self as usize]
    }
}

/// Whether credits can be had or spent in this game.
pub fn has_economy(view: ClassicView) -> bool {
    view.rules.shop.is_kept() || view.ship.credits > 0
}

pub(super) fn status(view: ClassicView) -> String {
    let ship = view.ship;
    let mut line = format!(
        "Energy {}, shields {}, hull {}, days {}, enemies {}, probes {}, nuke {}, score {}",
        ship.energy,
        ship.shields,
        ship.hull,
        view.days(),
        view.enemies_left(),
        ship.probes,
        ship.nuke_cost(),
        view.score()
    );
    if has_economy(view) {
        let _ = write!(line, ", credits {}", ship.credits);
    }
    line + "."
}

pub fn whereabouts(view: ClassicView) -> String {
    let place = view.ship.place;
    let condition = Condition::of(view).name();
    let realm = if view.ship.realm == Realm::Mirror { "mirror " } else { "" };
    format!(
        "Turn {}, {realm}quadrant {}, sector {}, condition {condition}.",
        view.turn(),
        place.quadrant,
        place.sector
    )
}

/// What a quadrant holds, as in "2 fighters, 1 station, 3 stars".
pub fn contents(view: ClassicView, survey: Survey) -> String {
    let mut kinds: Vec<(Kind, Count)> = Vec::new();
    for (_, kind) in survey.things() {
        let kind = if matches!(kind, Kind::Wreck(Some(_))) { ANY_WRECK } else { kind };
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, count)) => *count += 1,
            None => kinds.push((kind, 1)),
        }
    }
    kinds.sort_by_key(|&(kind, _)| (!matches!(kind, Kind::Enemy(_)), kind == Kind::Star));
    let mut parts: Vec<String> =
        kinds.into_iter().map(|(kind, count)| counted(count, &thing_name(view, kind))).collect();
    if survey.unseen_count() > 0 {
        parts.insert(0, counted(survey.unseen_count(), "unseen enemy"));
    }
    if parts.is_empty() { "empty space".into() } else { parts.join(", ") }
}

const ANY_WRECK: Kind = Kind::Wreck(Some(crate::model::EnemyId(0)));

pub fn thing_name(view: ClassicView, kind: Kind) -> String {
    let name = view.rules.name_of(kind);
    if matches!(kind, Kind::Planet { spent: true, .. }) { format!("spent {name}") } else { name }
}

pub fn short_scan(view: ClassicView) -> Vec<Message> {
    let here = view.here();
    let mut lines = vec![Plain.says(format!("Quadrant {}: {}.", here.at, contents(view, here)))];
    lines.extend(here.foes().map(|foe| Bad.says(foe_reading(view, foe))));
    lines
}

pub fn foe_reading(view: ClassicView, foe: Foe) -> String {
    let name = capitalised(&view.rules[foe.id].name);
    let Some(reading) = foe.reading else { return format!("{name} {}: no reading.", foe.at) };
    let intent = match reading.intent {
        action if action.is_signalled() => format!("strike with a {}", action.id()),
        Action::Launch => "launch a ship".into(),
        action => action.id().into(),
    };
    format!("{name} {}: shield {}, hull {}, will {intent}.", foe.at, reading.shield, reading.hull)
}

/// The menu of shield levels: from 0 to the most, in fifths.
pub fn shield_levels(view: ClassicView) -> Vec<Energy> {
    let ship = view.ship;
    let full = view.ship.specs.max_shields;
    let mut levels: Vec<Energy> =
        (0..=5).map(|fifths| (full * fifths / 5).min(ship.power())).collect();
    levels.dedup();
    levels
}

/// As in "70% energy, 30% nothing".
pub fn salvage_odds(view: ClassicView, planet: PlanetId) -> String {
    let odds = view.rules[planet].odds.iter().map(|&(find, chance)| (find.id(), chance));
    let nothing = Percent::ALL - odds.clone().map(|(_, chance)| chance).sum();
    let odds = odds.chain([("nothing", nothing)]).filter(|&(_, chance)| chance > 0);
    odds.map(|(find, chance)| format!("{chance}% {find}")).collect::<Vec<_>>().join(", ")
}

/// What is in a sector, and what it is good for.
pub fn describe(view: ClassicView, survey: Survey, at: Coord) -> String {
    let Some(kind) = survey.kind_at(at) else {
        let what =
            if survey.is_here && at == view.ship.place.sector { "our ship" } else { "empty" };
        let berth = if survey.berths().has(at) { " A ship here docks." } else { "" };
        return format!("Sector {at}: {what}.{berth}");
    };
    let about = match kind {
        Kind::Enemy(enemy) => {
            let text = &view.rules[enemy].text;
            match survey.foe_at(at).filter(|foe| foe.reading.is_some()) {
                Some(foe) => return format!("{} {text}", foe_reading(view, foe)),
                None => text.clone(),
            }
        }
        Kind::Star => "Only takes up its sector.".into(),
        Kind::Sun { spent: true } => "It has no more days to give.".into(),
        Kind::Sun { .. } => {
            format!("Fly into it to gain {}.", counted(view.rules.galaxy.sun_days, "day"))
        }
        Kind::Wormhole => "Fly into it to land somewhere random, in no time.".into(),
        Kind::Station => "Stop next to it to dock, refuel and mend.".into(),
        Kind::Planet { spent: false, class } => {
            format!("Salvage (p): {}.", salvage_odds(view, class))
        }
        Kind::Planet { .. } | Kind::Wreck(_) => "Gives cover to a ship next to it.".into(),
        Kind::Portal => "Fly into it to cross to the other galaxy.".into(),
        Kind::Pickup(_) if let Some(guard) = view.lock_on(survey, at) => {
            format!("Locked while any {} lives here.", view.rules.name_of(Kind::Enemy(guard)))
        }
        Kind::Pickup(item) => format!("Fly into it to take it. {}", view.rules[item].text),
    };
    format!("{} {at}. {about}", capitalised(&thing_name(view, kind)))
}

pub(super) fn damage(view: ClassicView) -> Vec<Message> {
    let ship = view.ship;
    let outages = view.offline().map(|(system, turns)| {
        Alert.says(format!("{}: OFFLINE for {}.", system.name(), counted(turns, "turn")))
    });
    let mut lines = vec![Plain.says(format!("Hull {} of {}.", ship.hull, ship.specs.hull))];
    lines.extend(outages);
    match view.offline().count() {
        0 => lines.push(Good.says("All systems are working.")),
        count if count < System::ALL.len() => lines.push(Plain.says("The rest are working.")),
        _ => {}
    }
    lines
}

pub fn objective(
    view: ClassicView,
    ObjectiveStatus { objective, index, left }: ObjectiveStatus,
) -> String {
    let goal = match objective {
        Objective::DestroyAll => "Destroy every enemy".into(),
        Objective::Destroy(enemy) => format!("Destroy: {}", view.rules[enemy].name),
        Objective::Defend { quadrant, .. } => format!("Defend the station in {quadrant}"),
        Objective::Collect { item, .. } => format!("Collect: {}", view.rules[item].name),
        Objective::Reach { realm, quadrant, sector } => format!(
            "Reach {}quadrant {quadrant}{}",
            if realm == Realm::Mirror { "mirror " } else { "" },
            sector.map(|at| format!(", sector {at}")).unwrap_or_default()
        ),
        Objective::Survive(_) => "Survive".into(),
        Objective::Escort { to, .. } => format!("Escort the convoy to {to}"),
    };
    let own = view.rules.goal_notes[index].text.as_deref();
    let goal = own.map_or(goal, |text| text.trim_end_matches('.').to_owned());
    match (left, objective, view.siege_countdown()) {
        (0, Objective::Destroy(enemy), _) if view.tally().kills[usize::from(enemy.0)] == 0 => {
            format!("{goal} (none yet)")
        }
        (0, ..) => format!("{goal} (done)"),
        (_, Objective::Destroy(enemy), _) if view.exposure_of(enemy) < 100 => {
            format!("{goal} (takes {}%)", view.exposure_of(enemy))
        }
        (_, Objective::Reach { quadrant, .. }, _) if own.is_some() => {
            format!("{goal} ({quadrant})")
        }
        (_, Objective::Reach { .. }, _) => goal,
        (_, Objective::Survive(_), _) => format!("{goal} ({})", counted(left, "more day")),
        (_, Objective::Escort { .. }, _) if let Some(convoy) = view.convoy() => {
            format!("{goal} (in {}; lead it into {})", convoy.at, convoy.next())
        }
        (_, Objective::Defend { .. }, Some(days)) => {
            format!("{goal} ({left} marching; it falls in {})", counted(days, "day"))
        }
        _ => format!("{goal} ({left} left)"),
    }
}

/// Says so if the mission hangs on this landing, or is past winning for want of an item.
pub fn last_chance(view: ClassicView) -> Option<String> {
    let item = view.rules.name_of(Kind::Pickup(view.last_chance()?));
    match view.stage() {
        Stage::Encounter | Stage::Site => Some(format!(
            "No other planet has the {item}. If we leave without it, the mission cannot be won."
        )),
        Stage::Space => Some(format!(
            "No planet is left that has the {item}, so the mission cannot be won. {}",
            match view.is_campaign() {
                true => "Wait out the days (w), then retry.",
                false => "Enter q to end it.",
            }
        )),
        _ => None,
    }
}

/// The objectives, and the lesson being taught.
pub(super) fn mission(view: ClassicView) -> Vec<Message> {
    let goals = view.objectives().map(|status| Plain.says(objective(view, status) + "."));
    let lesson = view.lesson().map(|index| Advice.says(&view.rules.lessons[index].say));
    let pace = super::Pace::of(view).map(|pace| Plain.says(pace.sentence() + "."));
    let warning = last_chance(view).map(|warning| Alert.says(warning));
    goals.chain(warning).chain(pace).chain(lesson).collect()
}

/// Why the game or the chapter ended.
pub(super) fn cause(view: ClassicView) -> &'static str {
    match view.outcome() {
        None => "The chapter is won.",
        Some(Outcome::Won) if view.enemies_left() == 0 => "Victory! Every enemy is destroyed.",
        Some(Outcome::Won) => "Victory! The mission is complete.",
        Some(Outcome::Destroyed) => "Defeat. The hull has failed, and the ship is destroyed.",
        Some(Outcome::OutOfEnergy) if view.ship.power() > 0 => {
            "Defeat. The ship is stranded, out of energy for any jump."
        }
        Some(Outcome::OutOfEnergy) => "Defeat. The ship is out of energy.",
        Some(Outcome::OutOfDays) => "Defeat. We are out of days.",
        Some(Outcome::StationLost) if view.is_convoy_lost() => "Defeat. The convoy is lost.",
        Some(Outcome::StationLost) => "Defeat. The station has fallen.",
        Some(Outcome::Quit) => super::report::ENDED,
    }
}

/// An item's own text, or else what it does.
pub fn item_text(item: &Item) -> String {
    match &item.purpose {
        Purpose::Supply(supply) if item.text.is_empty() => format!("{supply}."),
        Purpose::Material(Some(makes)) => format!("{} Makes {makes}.", item.text),
        Purpose::Tool { might } => format!("{} Might {might}.", item.text),
        _ => item.text.clone(),
    }
}

/// The stock with refits first, then supplies, then the rest.
pub fn grouped(view: ClassicView) -> Vec<ItemId> {
    let mut stock = view.stock().to_vec();
    stock.sort_by_key(|&id| shelf(&view.rules[id]));
    stock
}

/// Where in a shop's list an item goes, and under which heading.
pub fn shelf(item: &Item) -> (u8, &'static str) {
    match item.purpose {
        Purpose::Refit(_) => (0, "Refits"),
        Purpose::Supply(_) => (1, "Supplies"),
        Purpose::Tool { .. } => (2, "Tools for planets"),
        Purpose::Material(_) => (3, "Goods"),
    }
}

/// As in "2 of 3 slots used", where refits are limited.
pub fn slots(view: ClassicView) -> Option<String> {
    view.rules.shop.slots.map(|slots| format!("{} of {slots} slots used", view.refits().count()))
}

pub fn shop(view: ClassicView) -> Vec<Message> {
    let rules = view.rules;
    let ship = view.ship;
    let stock = grouped(view).into_iter().map(|id| &rules[id]).map(|item| {
        let price = match ship.owns(item) {
            true => "owned".into(),
            false => counted(item.price, "credit"),
        };
        Plain.says(format!("{}, {price}: {}", item.id, item_text(item)))
    });
    let greeting = Voice.says(format!("{}: {}", rules.shop.keeper, rules.shop.greeting));
    let purse =
        format!("We have {}. Enter buy ITEM or sell ITEM.", counted(ship.credits, "credit"));
    let slots = slots(view).map(|slots| Plain.says(format!("Refits: {slots}.")));
    [greeting].into_iter().chain(stock).chain(slots).chain([Advice.says(purse)]).collect()
}

pub(super) fn cargo(view: ClassicView) -> Vec<Message> {
    let held = view.cargo().map(|(id, count)| {
        let item = &view.rules[id];
        let worth = view.can_sell(id).then(|| format!(" Sells for {}.", item.value));
        let text = item_text(item);
        let worth = worth.unwrap_or_default();
        Plain.says(format!("{} x{count} ({}): {text}{worth}", item.name, item.id))
    });
    let mut lines: Vec<Message> = held.collect();
    if lines.is_empty() {
        lines.push(Plain.says(super::report::EMPTY_HOLD));
    }
    if has_economy(view) || view.ship.experience > 0 {
        let credits = view.ship.credits;
        let experience = view.ship.experience;
        lines.push(Plain.says(format!("Credits {credits}, experience {experience}.")));
    }
    lines
}

pub fn offer(view: ClassicView, offer: &Offer) -> String {
    let odds = offer.chance.map(|chance| format!(" ({chance}%)")).unwrap_or_default();
    match super::stakes(view, offer).as_str() {
        "" => format!("{}{odds}", offer.text),
        stakes => format!("{}{odds}. {stakes}", offer.text),
    }
}

pub fn situation(view: ClassicView) -> Vec<Message> {
    let Some(situation) = view.situation() else { return Vec::new() };
    let scene = Voice.says(format!("{}. {}", situation.title, situation.text.replace('\n', " ")));
    let offers = (1..).zip(&situation.offers);
    let offers =
        offers.map(|(number, it)| Advice.says(format!("choose {number}: {}", offer(view, it))));
    [scene].into_iter().chain(offers).collect()
}
