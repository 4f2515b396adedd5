//! The options that have more than two positions.

use crate::model::Energy;
use crate::session::Standing;
use crate::text::excerpt;

const VOLUME_STEP: u8 = 10;
const LOUDEST: u8 = 100;
/// The standing shield levels that the dial turns through. Any other can be typed.
const SHIELD_STOPS: [i32; 6] = [0, 100, 200, 300, 400, 500];

/// What a dial of named positions stands at.
pub trait Position: Copy + PartialEq + 'static {
    /// In the order that the dial turns through them.
    const ALL: &[Self];

    /// Its name, and then any other spellings.
    fn names(self) -> &'static [&'static str];
}

/// How many colours to draw in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Auto,
    True,
    Indexed,
    Sixteen,
    Mono,
}

impl Position for Colours {
    const ALL: &[Self] = &[Self::Auto, Self::True, Self::Indexed, Self::Sixteen, Self::Mono];

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Auto => &["auto"],
            Self::True => &["true", "truecolor", "truecolour", "24bit"],
            Self::Indexed => &["256"],
            Self::Sixteen => &["16"],
            Self::Mono => &["none", "off", "false"],
        }
    }
}

/// Which characters to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Characters {
    Auto,
    Unicode,
    Ascii,
}

impl Position for Characters {
    const ALL: &[Self] = &[Self::Auto, Self::Unicode, Self::Ascii];

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Auto => &["auto"],
            Self::Unicode => &["unicode", "utf-8", "utf8"],
            Self::Ascii => &["ascii"],
        }
    }
}

/// One of these options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Volume,
    Colours,
    Characters,
    Shields,
}

impl Dial {
    pub const ALL: [Self; 4] = [Self::Volume, Self::Colours, Self::Characters, Self::Shields];

    /// By its key, in either spelling.
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dial| dial.key() == key.replace("colors", "colours"))
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Volume => "volume",
            Self::Colours => "colours",
            Self::Characters => "characters",
            Self::Shields => "shields",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Volume => "how loud the sounds are, from 0 to 100",
            Self::Colours => "auto, true, 256, 16 or none",
            Self::Characters => "auto, unicode or ascii",
            Self::Shields => "a level that the bridge keeps under fire, or off",
        }
    }
}

/// Where each dial stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dials {
    /// In percent.
    pub volume: u8,
    pub colours: Colours,
    pub characters: Characters,
    pub shields: Standing,
}

impl Default for Dials {
    fn default() -> Self {
        Self {
            volume: LOUDEST,
            colours: Colours::Auto,
            characters: Characters::Auto,
            shields: Standing::default(),
        }
    }
}

impl Dials {
    pub fn position(self, dial: Dial) -> String {
        match dial {
            Dial::Volume => self.volume.to_string(),
            Dial::Colours => self.colours.names()[0].into(),
            Dial::Characters => self.characters.names()[0].into(),
            Dial::Shields if self.shields.0 == 0 => "off".into(),
            Dial::Shields => self.shields.0.to_string(),
        }
    }

    /// With one dial at the position that `word` names.
    pub fn with(self, dial: Dial, word: &str) -> Result<Self, String> {
        let word = word.trim();
        let changed = match dial {
            Dial::Volume => {
                let volume = word.trim_end_matches('%').parse().ok().filter(|&it| it <= LOUDEST);
                volume.map(|volume| Self { volume, ..self })
            }
            Dial::Colours => named(word).map(|colours| Self { colours, ..self }),
            Dial::Characters => named(word).map(|characters| Self { characters, ..self }),
            Dial::Shields => {
                let is_off = ["off", "false", "no"].contains(&word.to_lowercase().as_str());
                let level = if is_off { Some(0) } else { word.parse::<u16>().ok() };
                level.map(|level| Self { shields: Standing(Energy(level.into())), ..self })
            }
        };
        let key = dial.key();
        changed.ok_or_else(|| format!("\"{key}\" is {}, not \"{}\"", dial.meaning(), excerpt(word)))
    }

    /// With one dial a step on or back. The volume stops at its ends, and the others go round.
    pub fn turned(self, dial: Dial, is_back: bool) -> Self {
        match (dial, is_back) {
            (Dial::Volume, true) => {
                Self { volume: self.volume.saturating_sub(VOLUME_STEP), ..self }
            }
            (Dial::Volume, false) => {
                Self { volume: LOUDEST.min(self.volume + VOLUME_STEP), ..self }
            }
            (Dial::Shields, _) => {
                let at = SHIELD_STOPS.iter().rposition(|&stop| self.shields.0 >= stop).unwrap_or(0);
                let step = if is_back { SHIELD_STOPS.len() - 1 } else { 1 };
                let level = SHIELD_STOPS[(at + step) % SHIELD_STOPS.len()];
                Self { shields: Standing(Energy(level)), ..self }
            }
            (Dial::Colours, _) => Self { colours: next(self.colours, is_back), ..self },
            (Dial::Characters, _) => Self { characters: next(self.characters, is_back), ..self },
        }
    }

    /// For one key that must reach every position: the volume goes down, and from silence to full.
    pub fn cycled(self, dial: Dial) -> Self {
        match dial {
            Dial::Volume if self.volume == 0 => Self { volume: LOUDEST, ..self },
            _ => self.turned(dial, dial == Dial::Volume),
        }
    }
}

fn named<T: Position>(word: &str) -> Option<T> {
    T::ALL.iter().copied().find(|it| it.names().iter().any(|name| name.eq_ignore_ascii_case(word)))
}

fn next<T: Position>(position: T, is_back: bool) -> T {
    let at = T::ALL.iter().position(|&other| other == position).unwrap_or(0);
    T::ALL[(at + if is_back { T::ALL.len() - 1 } else { 1 }) % T::ALL.len()]
}
