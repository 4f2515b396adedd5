//! Which sound an event makes.

use super::Sound;
use crate::model::{Event, Hull, Outcome, ShotResult};
use crate::site::{Effect, Incident};

#[deny(clippy::wildcard_enum_match_arm)]
pub fn sound_of(event: &Event) -> Option<Sound> {
    Some(match *event {
        Event::Jumped { .. } => Sound::Jump,
        Event::Thrusted { .. } => Sound::Thrust,
        Event::Slingshot { .. } => Sound::Slingshot,
        Event::Wormhole { .. } | Event::Portal { .. } | Event::BeamedDown { .. } => Sound::Wormhole,
        Event::Alert { .. } | Event::Signalled { .. } | Event::Besieged { .. } => Sound::Alarm,
        Event::Caught { .. } | Event::PhaseChanged { .. } => Sound::Alarm,
        Event::Fired { .. } => Sound::Fire,
        Event::Destroyed { .. } => Sound::Explosion,
        Event::Nuked { .. } => Sound::Nuke,
        Event::ShieldsSet { .. } | Event::DoorOpened { .. } => Sound::Shields,
        Event::ShortScan | Event::LongScan { .. } => Sound::Scan,
        Event::Probed { .. } | Event::Launched { .. } => Sound::Probe,
        Event::Salvaged { found: false, .. } | Event::Dodged { .. } => Sound::Miss,
        Event::Salvaged { .. } | Event::Collected { .. } | Event::PickedUp { .. } => Sound::Salvage,
        Event::Bought { .. } | Event::Sold { .. } | Event::Made { .. } => Sound::Salvage,
        Event::EnemyFired { .. } => Sound::EnemyShot,
        Event::Docked { arrived: true, .. } | Event::Stepped { placed: true, .. } => Sound::Dock,
        Event::SiteFinished { .. } => Sound::Salvage,
        Event::ChapterWon { .. } | Event::Ended { outcome: Outcome::Won } => Sound::Victory,
        Event::Ended { outcome } if outcome.is_loss() => Sound::Defeat,
        Event::Ended { .. } | Event::Docked { .. } | Event::Stepped { .. } => return None,
        Event::Reinforced { .. }
        | Event::Revealed { .. }
        | Event::GoalAdded { .. }
        | Event::ConvoyMoved { .. }
        | Event::ConvoyAttacked { .. } => return None,
        Event::Scorched { .. } | Event::EnemyMoved { .. } | Event::Marched { .. } => return None,
        Event::SystemDamaged { .. } | Event::SystemRepaired { .. } => return None,
        Event::Gained(_) | Event::Waited { .. } | Event::Lesson { .. } => return None,
        Event::DamageReport | Event::Mission | Event::Shop | Event::Cargo => return None,
        Event::ChapterBegan { .. } | Event::Told { .. } | Event::Encounter => return None,
        Event::Boarding { incident } => match incident {
            Incident::Struck { .. } => Sound::Hit,
            Incident::Stunned { .. } => Sound::Fire,
            Incident::HoundWoke => Sound::Alarm,
            Incident::TurretAimed | Incident::PanelNoticed => Sound::Scan,
            Incident::HatchOpened | Incident::PanelOpened => Sound::Thrust,
            Incident::Patched { .. } | Incident::Recharged { .. } => Sound::Salvage,
        },
        Event::Terrain { effect } => match effect {
            Effect::WallBroken => Sound::Explosion,
            Effect::PoolFilled => Sound::Hit,
            Effect::SwitchesHeld | Effect::SwitchesReleased => Sound::Shields,
            Effect::LastBreath => Sound::Alarm,
        },
        Event::SiteEntered | Event::Undone | Event::Restarted | Event::BeamedUp => return None,
        Event::ToolsListed | Event::ToolUsed => return None,
        // These need the tables: see `sound_in_rounds`.
        Event::Battle(_) | Event::Run(_) => return None,
    })
}

/// The second sound of a shot, when it arrives.
pub fn impact_of(event: &Event) -> Option<Sound> {
    match *event {
        Event::Fired { result: ShotResult::Miss, .. } => Some(Sound::Miss),
        Event::Fired { .. } | Event::EnemyFired { hull: Hull(1..), .. } => Some(Sound::Hit),
        _ => None,
    }
}

/// The sound of an event in a battle or a run. Each weapon names its own.
pub fn sound_in_rounds(rules: &crate::content::Scenario, event: &Event) -> Option<Sound> {
    use crate::model::{BattleEvent as Battle, Condition, Movement, RunEvent as Run, Verdict};
    let tables = rules.arsenal.as_ref()?;
    Sound::named(match *event {
        Event::Battle(event) => match event {
            Battle::Shot { weapon, .. } => {
                return Sound::named(&tables[weapon].sound).or(Some(Sound::Fire));
            }
            Battle::BattleBegan | Battle::Enraged { .. } => "alarm",
            Battle::RoundBegan { .. } => "round",
            Battle::Moved { unit, how: Movement::Manoeuvre, .. } if unit == tables.tactics.ship => {
                "thrust"
            }
            Battle::Collided { other, .. } if tables[other].burns > 0 => "burn",
            Battle::Collided { .. } | Battle::TurnedBack { .. } => "collision",
            Battle::Damaged { unit, .. } if tables[unit].role.is_ours() => "hit",
            Battle::Stopped { .. } | Battle::Affected { condition: Condition::Barrier, .. } => {
                "barrier"
            }
            Battle::Affected { .. } => "held",
            Battle::Destroyed { .. } => "explosion",
            Battle::WardLost { .. } => "ward_lost",
            Battle::Swallowed { .. } => "swallow",
            Battle::Arrived { .. } => "arrival",
            Battle::Mended { .. } | Battle::Repaired => "dock",
            Battle::KnockedOut { .. } => "alarm",
            Battle::HitEdge { .. } => "collision",
            Battle::Retaliated { .. } => "writ",
            Battle::TakenBack => "undo",
            Battle::BattleEnded { verdict: Verdict::Won } if rules.run.is_some() => "medal",
            Battle::Moved { .. } | Battle::Swapped { .. } | Battle::Damaged { .. } => return None,
            Battle::Broken { .. } | Battle::Placed { .. } | Battle::Clouded { .. } => return None,
            Battle::BattleEnded { .. } => return None,
        },
        Event::Run(ref event) => match event {
            Run::Travelled { by_wormhole: true, .. } | Run::GalaxyEntered { .. } => "wormhole",
            Run::Travelled { .. } => "jump",
            Run::FrontAdvanced { .. } => "front",
            Run::Charted { .. } => "probe",
            Run::Fitted { .. } => "prize",
            Run::LayUp => "dock",
            Run::HunterAppeared { .. } | Run::SiegeBegan { .. } => "alarm",
            Run::HunterLured { .. } => "burn",
            Run::StationFell { .. } => "ward_lost",
            Run::HunterMoved { .. } | Run::TraitMet { .. } | Run::Left => return None,
            Run::StockChanged { .. }
            | Run::Removed { .. }
            | Run::Offered
            | Run::Remarked { .. } => return None,
        },
        Event::Ended { outcome: Outcome::Won } if rules.run.is_some() => "finale",
        _ => return sound_of(event),
    })
}
