//! Whether a result can be taken at face value.

use serde::{Deserialize, Serialize};

use crate::content::run::{Feat, Stat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    First,
    /// The same game had been begun before.
    Repeat,
    /// A daily game that was not begun on its day.
    OtherDay,
    /// A daily run with another class, rank or difficulty than the day's.
    Altered,
    /// Played on from a copy of a save that had already ended.
    Restored,
    /// Taken over, begun part way, or played with tools.
    Assisted,
    /// Played where no attempts are noted, as through a pipe.
    #[serde(other)]
    Unrecorded,
}

impl Attempt {
    pub fn words(self) -> &'static str {
        match self {
            Self::First => "first attempt",
            Self::Repeat => "a repeat",
            Self::OtherDay => "practice, on another day",
            Self::Altered => "not as the day dealt it",
            Self::Restored => "from a save that had already ended",
            Self::Assisted | Self::Unrecorded => "unranked",
        }
    }

    /// Whether a run that has done a feat earns anything by it.
    pub fn earns(self, feat: &Feat) -> bool {
        match self {
            Self::First | Self::Unrecorded => true,
            Self::Repeat | Self::OtherDay | Self::Altered => !feat.asks_for(Stat::Daily),
            Self::Restored | Self::Assisted => false,
        }
    }
}
