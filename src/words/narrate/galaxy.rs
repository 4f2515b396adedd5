//! The events of a classic galaxy. No match here has a default, so none goes untold by oversight.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::model::{
    Action, Count, Days, EnemyId, Energy, Event, Gain, Hull, Kind, Realm, Refusal, ShotResult,
};
use crate::rules::ClassicView;
use crate::text::{capitalised, counted};
use crate::words::Tone::{Advice, Alert, Bad, Good, Plain, Voice};
use crate::words::{Message, galaxy, officers};

const TOOLS: &str = "god energy N, god hull N, god days N, god probes N, god reveal, \
    god goto QX QY SX SY, god spawn KIND X Y, god smite, god break SYSTEM TURNS, god repair";

/// Adds what the crew says of an order's events, and warns of what they have brought near.
pub(super) fn add_remarks(view: ClassicView, events: &[Event], messages: &mut Vec<Message>) {
    if let Some(remark) = officers::remark(view, events) {
        // What the player must act on stays last.
        let told = messages.iter().rposition(|message| message.tone != Advice);
        messages.insert(told.map_or(0, |last| last + 1), Voice.says(remark));
    }
    let touches_ground = |event: &Event| {
        matches!(event, Event::BeamedDown { .. } | Event::BeamedUp | Event::Salvaged { .. })
    };
    if events.iter().any(touches_ground) {
        messages.extend(galaxy::last_chance(view).map(|warning| Alert.says(warning)));
    }
    let took_days = |event: &Event| matches!(event, Event::Jumped { .. } | Event::Waited { .. });
    if view.days() <= 8 && view.outcome().is_none() && events.iter().any(took_days) {
        messages.push(Alert.says(format!("Only {} left.", counted(view.days(), "day"))));
    }
}

pub(super) fn tell(view: ClassicView, event: &Event) -> Option<Vec<Message>> {
    let rules = view.rules;
    let name = |enemy: EnemyId| rules.name_of(Kind::Enemy(enemy));
    let subject = |enemy: EnemyId| capitalised(&name(enemy));
    let message = match *event {
        Event::ShortScan => return Some(galaxy::short_scan(view)),
        Event::Shop => return Some(galaxy::shop(view)),
        Event::Encounter => return Some(galaxy::situation(view)),
        Event::ToolsListed => {
            return Some(vec![Alert.says(Refusal::BAD_COMMAND), Plain.says(TOOLS)]);
        }
        Event::ToolUsed => Alert.says(Refusal::BAD_COMMAND),

        // Travel
        Event::Jumped { to, energy, diverted, .. } => Plain.says(format!(
            "Jumped to quadrant {}, sector {} for {energy} energy.{}",
            to.quadrant,
            to.sector,
            if diverted { " The sector ordered was taken." } else { "" }
        )),
        Event::Thrusted { to, energy, .. } => {
            Plain.says(format!("Moved to sector {to} for {energy} energy."))
        }
        Event::Slingshot { to, days: Days(0), .. } => {
            Plain.says(format!("The sun is spent. We drift to sector {to}."))
        }
        Event::Slingshot { to, days, .. } => {
            Good.says(format!("Slingshot! {} gained. Now in sector {to}.", counted(days, "day")))
        }
        Event::Wormhole { to, .. } => Plain.says(format!(
            "The wormhole drops us in quadrant {}, sector {}.",
            to.quadrant, to.sector
        )),
        Event::Portal { realm: Realm::Mirror, .. } => Voice.says("We pass into the mirror galaxy."),
        Event::Portal { .. } => Voice.says("We pass back into the living galaxy."),
        Event::LongScan { charted, .. } => Plain.says(format!("Scanned: {}.", newly(charted))),
        Event::Probed { around, charted } => {
            Plain.says(format!("Probe around quadrant {around}: {}.", newly(charted)))
        }
        Event::Waited { turns } => Plain.says(format!("Waited {}.", counted(turns, "day"))),
        Event::Docked { shields, energy, hull, .. } => {
            let gain = match (energy, hull) {
                (Energy(0), Hull(0)) => "Docked. Banks and hull are full.".into(),
                (Energy(0), _) => format!("Docked: +{hull} hull."),
                (_, Hull(0)) => format!("Docked: +{energy} energy."),
                _ => format!("Docked: +{energy} energy, +{hull} hull."),
            };
            Good.says(gain + if shields > 0 { " Docking lowered the shields." } else { "" })
        }
        Event::Lesson { index } => Advice.says(&view.rules.lessons.get(index)?.say),

        // Fighting
        Event::Alert { enemies } => {
            Alert.says(format!("RED ALERT: {} here.", counted(enemies, "enemy")))
        }
        Event::Fired { at, enemy, energy, result, damage } => {
            let shot = format!("Fired {energy} at {} {at}", name(enemy));
            match result {
                ShotResult::Miss => Bad.says(format!("{shot}: missed.")),
                ShotResult::Full if damage < energy.as_damage() => {
                    Bad.says(format!("{shot}: full hit, but only {damage} gets past its ward."))
                }
                ShotResult::Full => Plain.says(format!("{shot}: full hit.")),
                ShotResult::Glancing => Plain.says(format!("{shot}: glancing hit for {damage}.")),
            }
        }
        Event::Scorched { at, enemy, damage } => {
            Plain.says(format!("{} {at} takes {damage} from the blast.", subject(enemy)))
        }
        Event::Destroyed { at, enemy } => Good.says(format!("{} {at} destroyed.", subject(enemy))),
        Event::Nuked { energy, planets: 0 } => {
            Plain.says(format!("Nuke away, for {energy} energy."))
        }
        Event::Nuked { energy, planets } => Plain.says(format!(
            "Nuke away, for {energy} energy. {} scorched.",
            counted(planets, "planet")
        )),
        Event::ShieldsSet { level: Energy(0), .. } => Plain.says("Shields down."),
        Event::ShieldsSet { level, .. } => Plain.says(format!("Shields at {level}.")),
        Event::EnemyMoved { enemy, from, to } => Plain.says(match (from, to) {
            (Some(from), Some(to)) if from == to => format!("{} {from} recharges.", subject(enemy)),
            (Some(from), Some(to)) => format!("{} {from} moves to {to}.", subject(enemy)),
            (Some(from), None) => format!("{} {from} fades from sight.", subject(enemy)),
            (None, Some(to)) => format!("{} appears at {to}.", subject(enemy)),
            (None, None) => "Something moves, unseen.".into(),
        }),
        Event::EnemyFired { from, enemy, action, shields, hull, cover, .. } => {
            let harm = match (shields, hull) {
                (_, Hull(0)) => format!("shields -{shields}"),
                (Energy(0), _) => format!("hull -{hull}"),
                _ => format!("shields -{shields}, hull -{hull}"),
            };
            let deed = match action {
                Action::Fire if cover => "hits through cover".into(),
                Action::Fire => "hits".into(),
                Action::Lance | Action::Barrage | Action::Pulse => {
                    format!("lands its {}", action.id())
                }
                Action::Move | Action::Launch | Action::Rest => return None,
            };
            Bad.says(format!("{} {from} {deed}: {harm}.", subject(enemy)))
        }
        Event::Dodged { enemy, action, .. } => {
            Good.says(format!("The {}'s {} strikes empty space.", name(enemy), action.id()))
        }
        Event::Signalled { from, enemy, action } => Alert.says(format!(
            "{} {from} readies a {}: {}",
            subject(enemy),
            action.id(),
            match rules[enemy].also_marks.is_empty() {
                true => way_to_dodge(action)?,
                false => "find a sector that is not marked!",
            }
        )),
        Event::Launched { to, enemy, .. } => {
            Alert.says(format!("{} launched at {to}.", subject(enemy)))
        }
        Event::PhaseChanged { enemy, phase, .. } => {
            let phase = view.rules[enemy].phases.get(phase.checked_sub(1)?)?;
            match phase.says.as_str() {
                "" => Alert.says(format!("The {} changes its tactics.", name(enemy))),
                says => Alert.says(says),
            }
        }
        Event::Marched { to, enemies } => {
            Bad.says(format!("On the march: {} into quadrant {to}.", counted(enemies, "enemy")))
        }
        Event::Reinforced { to, enemies } => {
            Bad.says(format!("New contacts: {} in quadrant {to}.", counted(enemies, "enemy")))
        }
        Event::Revealed { quadrant } => Good.says(format!("Quadrant {quadrant} is on the chart.")),
        Event::GoalAdded { objective } => {
            let added = view.objectives().find(|status| status.index == objective)?;
            Advice.says(format!("New orders. {}.", galaxy::objective(view, added)))
        }
        Event::ConvoyMoved { to } => Good.says(match view.convoy() {
            Some(convoy) => format!("The convoy follows us into {to}. Next is {}.", convoy.next()),
            None => format!("The convoy is safe in {to}."),
        }),
        Event::ConvoyAttacked { holds } => {
            Alert.says(format!("The convoy is under fire, and can last {}.", counted(holds, "day")))
        }
        Event::Besieged { holds } => Alert.says(format!(
            "The station is under fire, and can hold for {}.",
            counted(holds, "more day")
        )),
        Event::SystemDamaged { system, turns } => {
            Alert.says(format!("{} OFFLINE for {}.", system.name(), counted(turns, "turn")))
        }
        Event::SystemRepaired { system } => Good.says(format!("{} back online.", system.name())),

        // Supplies
        Event::Salvaged { at, planet, found } => Plain.says(format!(
            "Salvaged the {} at {at}{}",
            rules[planet].name.to_lowercase(),
            if found { "." } else { ": nothing of use." }
        )),
        Event::Collected { item, .. } => Good.says(format!("Taken aboard: {}.", rules[item].name)),
        Event::Bought { item, credits } => {
            Good.says(format!("Bought {} for {}.", rules[item].name, counted(credits, "credit")))
        }
        Event::Sold { item, credits } => {
            Good.says(format!("Sold {} for {}.", rules[item].name, counted(credits, "credit")))
        }
        Event::Made { item } => {
            Plain.says(format!("The workshop uses up one {}.", rules[item].name))
        }
        Event::Gained(gain) => gained(view, gain)?,

        // On the ground
        Event::BeamedDown { at, planet } => Plain.says(format!(
            "You beam down to the {} at {at}.",
            view.rules[planet].name.to_lowercase()
        )),

        // Every kind of game tells these alike.
        Event::Battle(_)
        | Event::Run(_)
        | Event::DamageReport
        | Event::Mission
        | Event::Cargo
        | Event::ChapterBegan { .. }
        | Event::ChapterWon { .. }
        | Event::Ended { .. }
        | Event::Told { .. }
        | Event::SiteEntered
        | Event::Stepped { .. }
        | Event::PickedUp { .. }
        | Event::DoorOpened { .. }
        | Event::Boarding { .. }
        | Event::Terrain { .. }
        | Event::Caught { .. }
        | Event::Restarted
        | Event::SiteFinished { .. }
        | Event::BeamedUp
        | Event::Undone => return None,
    };
    Some(vec![message])
}

fn newly(charted: Count) -> String {
    match charted {
        0 => "nothing new".to_owned(),
        _ => format!("{} charted", counted(charted, "quadrant")),
    }
}

/// The warning that goes with a marked attack.
fn way_to_dodge(action: Action) -> Option<&'static str> {
    match action {
        Action::Lance => Some("leave this row and column!"),
        Action::Barrage => Some("move two sectors or more!"),
        Action::Pulse => Some("keep three sectors from it!"),
        Action::Fire | Action::Move | Action::Launch | Action::Rest => None,
    }
}

fn gained(view: ClassicView, gain: Gain) -> Option<Message> {
    let (amount, words) = match gain {
        Gain::Item(item) => {
            let item = &view.rules[item];
            return Some(Good.says(format!("Found: {}. {}", item.name, item.text).trim_end()));
        }
        Gain::Energy(Energy(0)) => return Some(Plain.says("No change in energy.")),
        Gain::Hull(Hull(0)) => return Some(Plain.says("No change to the hull.")),
        Gain::Repairs(0) => return Some(Plain.says("Spare parts, but nothing needs mending.")),
        Gain::Charts(0) => return Some(Plain.says("Charts, but of nothing new.")),
        Gain::Repairs(_) => return Some(Good.says("Spare parts: all systems mended.")),
        Gain::Charts(count) => {
            return Some(Good.says(format!("Charts of {}.", counted(count, "quadrant"))));
        }
        Gain::Energy(Energy(amount)) => (amount, format!("{} energy", amount.abs())),
        Gain::Hull(Hull(amount)) => (amount, format!("{} hull", amount.abs())),
        Gain::Experience(amount) => (amount, format!("{} experience", amount.abs())),
        Gain::Probes(amount) => (amount, counted(amount.abs(), "probe")),
        Gain::Credits(amount) => (amount, counted(amount.abs(), "credit")),
        Gain::Days(Days(amount)) => (amount, counted(amount.abs(), "day")),
    };
    match amount {
        0 => None,
        1.. => Some(Good.says(format!("+{words}."))),
        _ => Some(Bad.says(format!("Lost {words}."))),
    }
}
