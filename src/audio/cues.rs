//! Which sound an event makes.

use super::Sound;
use crate::model::{Event, Hull, Outcome, ShotResult};
use crate::site::Effect;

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
        Event::Scorched { .. } | Event::EnemyMoved { .. } | Event::Marched { .. } => return None,
        Event::SystemDamaged { .. } | Event::SystemRepaired { .. } => return None,
        Event::Gained(_) | Event::Waited { .. } | Event::Lesson { .. } => return None,
        Event::DamageReport | Event::Mission | Event::Shop | Event::Cargo => return None,
        Event::ChapterBegan { .. } | Event::Told { .. } | Event::Encounter => return None,
        Event::Terrain { effect } => match effect {
            Effect::WallBroken => Sound::Explosion,
            Effect::PoolFilled => Sound::Hit,
            Effect::SwitchesHeld | Effect::SwitchesReleased => Sound::Shields,
            Effect::LastBreath => Sound::Alarm,
        },
        Event::SiteEntered | Event::Undone | Event::Restarted | Event::BeamedUp => return None,
        Event::ToolsListed | Event::ToolUsed => return None,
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
