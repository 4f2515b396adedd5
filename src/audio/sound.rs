//! The effects, embedded from `sounds/`, which the `make_sounds` example writes.

use super::battle_sound::BattleSound;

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
    Battle(BattleSound),
}

/// Those in `sounds/` itself.
const IDS: [(&str, Sound); 18] = [
    ("fire", Sound::Fire),
    ("hit", Sound::Hit),
    ("miss", Sound::Miss),
    ("enemy_shot", Sound::EnemyShot),
    ("explosion", Sound::Explosion),
    ("nuke", Sound::Nuke),
    ("jump", Sound::Jump),
    ("thrust", Sound::Thrust),
    ("shields", Sound::Shields),
    ("scan", Sound::Scan),
    ("probe", Sound::Probe),
    ("dock", Sound::Dock),
    ("wormhole", Sound::Wormhole),
    ("slingshot", Sound::Slingshot),
    ("salvage", Sound::Salvage),
    ("alarm", Sound::Alarm),
    ("victory", Sound::Victory),
    ("defeat", Sound::Defeat),
];

impl Sound {
    /// The sound whose file is `ID.wav`, in `sounds/` or `sounds/battle`.
    pub fn named(id: &str) -> Option<Self> {
        let own = IDS.iter().find(|(known, _)| *known == id).map(|&(_, sound)| sound);
        own.or_else(|| BattleSound::named(id).map(Self::Battle))
    }

    /// Where its file is, within `sounds/`.
    #[cfg(any(test, not(feature = "native")))]
    pub fn path(self) -> String {
        match self {
            Self::Battle(sound) => format!("battle/{}.wav", sound.id()),
            _ => IDS.iter().filter(|it| it.1 == self).map(|(id, _)| format!("{id}.wav")).collect(),
        }
    }

    /// Its file.
    pub fn wav(self) -> &'static [u8] {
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
            Self::Battle(sound) => sound.wav(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    use rodio::Source;

    use super::Sound::{self, *};

    /// Each file's id and the sound of that name.
    fn sounds_in(folder: &str) -> Vec<(String, Sound)> {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        let named = |path: PathBuf| {
            let id = path.file_name()?.to_str()?.strip_suffix(".wav")?;
            let sound = Sound::named(id).unwrap_or_else(|| panic!("{id} is not embedded"));
            assert!(sound.wav() == fs::read(&path).unwrap(), "{id} names another file");
            assert!(path.ends_with(Path::new("sounds").join(sound.path())), "{id}");
            Some((id.to_owned(), sound))
        };
        paths.filter_map(named).collect()
    }

    fn all() -> Vec<(String, Sound)> {
        [sounds_in("sounds"), sounds_in("sounds/battle")].concat()
    }

    fn millis(sound: Sound) -> u128 {
        sound.decode().unwrap().total_duration().unwrap().as_millis()
    }

    fn samples(sound: Sound) -> Vec<f32> {
        sound.decode().unwrap().collect()
    }

    #[test]
    fn every_sound_is_audible_and_does_not_clip() {
        for (id, sound) in all() {
            let peak = samples(sound).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.1..0.7).contains(&peak), "{id} peaks at {peak}");
        }
    }

    #[test]
    fn no_sound_starts_or_ends_with_a_click() {
        for (id, sound) in all() {
            let samples = samples(sound);
            let mut edges = samples[..4].iter().chain(&samples[samples.len() - 4..]);
            assert!(edges.all(|sample| sample.abs() < 0.002), "{id}");
        }
    }

    #[test]
    fn no_two_sounds_are_the_same() {
        let all = all();
        for (index, (id, sound)) in all.iter().enumerate() {
            for (other_id, other) in &all[..index] {
                assert!(sound.wav() != other.wav(), "{id} is {other_id}");
            }
        }
    }

    #[test]
    fn combat_sounds_fit_in_a_turns_animation() {
        for sound in [Fire, Hit, Miss, EnemyShot, Explosion, Nuke] {
            let millis = millis(sound);
            assert!((150..=500).contains(&millis), "{sound:?} lasts {millis} ms");
        }
    }

    #[test]
    fn battle_sounds_are_short_but_for_the_finale() {
        for (id, sound) in sounds_in("sounds/battle") {
            let allowed = if id == "finale" { 2900..=3100 } else { 149..=600 };
            assert!(allowed.contains(&millis(sound)), "{id} lasts {} ms", millis(sound));
        }
    }

    #[test]
    fn unknown_id_names_no_sound() {
        assert_eq!(Sound::named("kazoo"), None);
    }

    #[test]
    fn each_set_of_sounds_is_under_a_megabyte() {
        for folder in ["sounds", "sounds/battle"] {
            let bytes: usize = sounds_in(folder).iter().map(|(_, sound)| sound.wav().len()).sum();
            assert!((1..1_000_000).contains(&bytes), "{folder} holds {bytes} bytes");
        }
    }
}
