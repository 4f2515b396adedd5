//! How a game begins and how it ends.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{clean_line, excerpt};

/// How many enemies, stations and days a galaxy has, and how hard the enemies hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// For a first game.
    Easy,
    /// The default.
    #[default]
    Normal,
    /// Needs every tool.
    Hard,
    /// Needs every tool, and luck.
    Brutal,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Brutal];

    pub(crate) fn name(self) -> &'static str {
        ["easy", "normal", "hard", "brutal"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = text.trim().to_lowercase();
        Self::ALL
            .into_iter()
            .find(|&level| word == level.name() || word == (level as usize + 1).to_string())
            .ok_or_else(|| {
                let word = excerpt(text);
                format!("\"{word}\" is no difficulty: choose easy, normal, hard or brutal, or 1-4")
            })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// Every objective is met; in the classic game, every enemy is destroyed.
    Won,
    /// The hull is at 0.
    Destroyed,
    /// The ship has no energy, or too little to reach anything that matters.
    OutOfEnergy,
    /// The last day has passed, or a battle's last round with its goal unmet.
    OutOfDays,
    /// The station that a scenario had to defend has fallen.
    StationLost,
    /// The captain ended the simulation, which is neither a win nor a loss.
    Quit,
}

impl Outcome {
    pub(crate) const ALL: [Self; 6] = [
        Self::Won,
        Self::Destroyed,
        Self::OutOfEnergy,
        Self::OutOfDays,
        Self::StationLost,
        Self::Quit,
    ];

    pub(crate) fn id(self) -> &'static str {
        ["won", "destroyed", "out_of_energy", "out_of_days", "station_lost", "quit"][self as usize]
    }

    pub(crate) fn is_loss(self) -> bool {
        !matches!(self, Self::Won | Self::Quit)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.id().replace('_', " "))
    }
}

/// What a galaxy is made from: a number, or any text, which is hashed to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    number: u64,
    /// The text it was made from, if it is fit to be shown and typed again.
    words: Option<String>,
}

impl Seed {
    /// Whether it is the seed of some day.
    pub(crate) fn is_daily(&self) -> bool {
        self.words.as_ref().is_some_and(|words| words.starts_with("daily-"))
    }

    /// The date that a daily galaxy's or run's seed names.
    pub(crate) fn daily_date(&self) -> Option<&str> {
        daily_date(self.words.as_deref()?)
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }
}

/// The same of a seed as it is written.
pub(crate) fn daily_date(seed: &str) -> Option<&str> {
    let is_date = |text: &&str| {
        text.len() == 10
            && text.char_indices().all(|(at, letter)| match at {
                4 | 7 => letter == '-',
                _ => letter.is_ascii_digit(),
            })
    };
    seed.strip_prefix("daily-").filter(is_date)
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { number, words: None }
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        if let Ok(number) = text.trim().parse::<u64>() {
            return number.into();
        }
        let number = crate::text::fingerprint(text.as_bytes());
        let showable = (1..=40).contains(&text.chars().count()) && clean_line(text).trim() == text;
        Self { number, words: showable.then(|| text.to_owned()) }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.words {
            Some(words) => out.pad(words),
            None => self.number.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_seeds_are_hashed_with_fnv_1a() {
        assert_eq!(Seed::from("foobar").number(), 0x8594_4171_F739_67E8);
        assert_eq!(Seed::from("18446744073709551615").number(), u64::MAX);
    }

    #[test]
    fn a_seed_as_shown_gives_the_same_galaxy() {
        for text in ["42", "two words", " padded ", "", "a\nb", "-1", &"long".repeat(20)] {
            let seed = Seed::from(text);
            assert_eq!(Seed::from(seed.to_string().as_str()).number(), seed.number(), "{text:?}");
        }
    }

    #[test]
    fn only_a_date_makes_a_days_seed() {
        assert_eq!(["daily-2026-12-25", "daily-bread"].map(daily_date), [Some("2026-12-25"), None]);
    }

    #[test]
    fn difficulty_takes_any_case_or_a_number() {
        assert_eq!("HARD".parse(), Ok(Difficulty::Hard));
        assert_eq!("1".parse(), Ok(Difficulty::Easy));
        assert!("5".parse::<Difficulty>().is_err());
    }
}
