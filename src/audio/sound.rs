//! The effects, embedded from `sounds/`, which the `make_sounds` example writes.

use std::io::Cursor;

use rodio::Decoder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Fire,
    Hit,
    Miss,
    EnemyShot,
    Explosion,
    Nuke,
    Jump,
    Thrust,
    Shields,
    Scan,
    Probe,
    Dock,
    Wormhole,
    Slingshot,
    Salvage,
    Alarm,
    Victory,
    Defeat,
}

impl Sound {
    /// Decodes as it plays, so no sound is ever copied into memory.
    pub(super) fn decode(self) -> Option<Decoder<Cursor<&'static [u8]>>> {
        Decoder::new_wav(Cursor::new(self.wav())).ok()
    }

    fn wav(self) -> &'static [u8] {
        match self {
            Self::Fire => include_bytes!("../../sounds/fire.wav"),
            Self::Hit => include_bytes!("../../sounds/hit.wav"),
            Self::Miss => include_bytes!("../../sounds/miss.wav"),
            Self::EnemyShot => include_bytes!("../../sounds/enemy_shot.wav"),
            Self::Explosion => include_bytes!("../../sounds/explosion.wav"),
            Self::Nuke => include_bytes!("../../sounds/nuke.wav"),
            Self::Jump => include_bytes!("../../sounds/jump.wav"),
            Self::Thrust => include_bytes!("../../sounds/thrust.wav"),
            Self::Shields => include_bytes!("../../sounds/shields.wav"),
            Self::Scan => include_bytes!("../../sounds/scan.wav"),
            Self::Probe => include_bytes!("../../sounds/probe.wav"),
            Self::Dock => include_bytes!("../../sounds/dock.wav"),
            Self::Wormhole => include_bytes!("../../sounds/wormhole.wav"),
            Self::Slingshot => include_bytes!("../../sounds/slingshot.wav"),
            Self::Salvage => include_bytes!("../../sounds/salvage.wav"),
            Self::Alarm => include_bytes!("../../sounds/alarm.wav"),
            Self::Victory => include_bytes!("../../sounds/victory.wav"),
            Self::Defeat => include_bytes!("../../sounds/defeat.wav"),
        }
    }
}

#[cfg(test)]
mod tests {
    use rodio::Source;

    use super::Sound::{self, *};

    const ALL: [Sound; 18] = [
        Fire, Hit, Miss, EnemyShot, Explosion, Nuke, Jump, Thrust, Shields, Scan, Probe, Dock,
        Wormhole, Slingshot, Salvage, Alarm, Victory, Defeat,
    ];

    fn samples(sound: Sound) -> Vec<f32> {
        sound.decode().unwrap().collect()
    }

    #[test]
    fn every_sound_is_audible_and_does_not_clip() {
        for sound in ALL {
            let peak = samples(sound).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.1..0.7).contains(&peak), "{sound:?} peaks at {peak}");
        }
    }

    #[test]
    fn no_sound_starts_or_ends_with_a_click() {
        for sound in ALL {
            let samples = samples(sound);
            let mut edges = samples[..4].iter().chain(&samples[samples.len() - 4..]);
            assert!(edges.all(|sample| sample.abs() < 0.002), "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_the_same() {
        for (index, sound) in ALL.into_iter().enumerate() {
            for other in &ALL[..index] {
                assert!(sound.wav() != other.wav(), "{sound:?} is {other:?}");
            }
        }
    }

    #[test]
    fn combat_sounds_fit_in_a_turns_animation() {
        for sound in [Fire, Hit, Miss, EnemyShot, Explosion, Nuke] {
            let millis = sound.decode().unwrap().total_duration().unwrap().as_millis();
            assert!((150..=500).contains(&millis), "{sound:?} lasts {millis} ms");
        }
    }

    #[test]
    fn all_sounds_together_are_under_a_megabyte() {
        assert!(ALL.iter().map(|sound| sound.wav().len()).sum::<usize>() < 1_000_000);
    }
}
