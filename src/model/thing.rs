//! What a sector can hold.

use serde::Serialize;

/// An index into the scenario's enemy types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct EnemyId(pub u8);

/// An index into the scenario's planet types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PlanetId(pub u8);

/// An index into the scenario's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ItemId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Enemy(EnemyId),
    Star,
    Sun {
        spent: bool,
    },
    Wormhole,
    Station,
    Planet {
        class: PlanetId,
        spent: bool,
    },
    /// Of an enemy, or with `None`, of a station.
    Wreck(Option<EnemyId>),
    Portal,
    Pickup(ItemId),
}

impl Kind {
    /// Whether the ship may be ordered into its sector.
    pub fn can_be_entered(self) -> bool {
        matches!(self, Self::Sun { .. } | Self::Wormhole | Self::Portal | Self::Pickup(_))
    }

    pub fn spent(self) -> Option<bool> {
        match self {
            Self::Sun { spent } | Self::Planet { spent, .. } => Some(spent),
            _ => None,
        }
    }
}

/// What an enemy does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fire,
    Move,
    Launch,
    /// Does nothing, which leaves an opening.
    Rest,
    /// Strikes the row and column that the ship was in when it took aim.
    Lance,
    /// Strikes the sector that the ship was in when it took aim, and those adjacent.
    Barrage,
    /// Strikes everything within two sectors of the enemy.
    Pulse,
}

impl Action {
    pub const ALL: [Self; 7] =
        [Self::Fire, Self::Move, Self::Launch, Self::Rest, Self::Lance, Self::Barrage, Self::Pulse];

    pub fn id(self) -> &'static str {
        ["fire", "move", "launch", "rest", "lance", "barrage", "pulse"][self as usize]
    }

    /// Whether it strikes sectors that are marked a turn ahead.
    pub fn is_signalled(self) -> bool {
        matches!(self, Self::Lance | Self::Barrage | Self::Pulse)
    }
}
