//! What a sector can hold.

use serde::Serialize;

use super::{Coord, Coords};

/// An index into the scenario's enemy types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(with = "String", inline, description = ""))]
pub struct EnemyId(pub u8);

/// An index into the scenario's planet types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(with = "String", inline, description = ""))]
pub struct PlanetId(pub u8);

/// An index into the scenario's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(with = "String", inline, description = ""))]
pub struct ItemId(pub u8);

/// What a sector holds.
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

    /// What it is, whatever its type. By itself it compiles to a look-up, and inlined to a jump.
    #[inline(never)]
    pub fn noun(self) -> &'static str {
        match self {
            Self::Enemy(_) => "enemy",
            Self::Star => "star",
            Self::Sun { .. } => "sun",
            Self::Wormhole => "wormhole",
            Self::Station => "station",
            Self::Planet { .. } => "planet",
            Self::Wreck(_) => "wreck",
            Self::Portal => "portal",
            Self::Pickup(_) => "item",
        }
    }

    pub fn spent(self) -> Option<bool> {
        match self {
            Self::Sun { spent } | Self::Planet { spent, .. } => Some(spent),
            _ => None,
        }
    }
}

/// What an enemy does with its turn. Digests hold its position here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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

#[deny(clippy::wildcard_enum_match_arm)]
impl Action {
    pub const ALL: [Self; 7] =
        [Self::Fire, Self::Move, Self::Launch, Self::Rest, Self::Lance, Self::Barrage, Self::Pulse];

    pub fn id(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Move => "move",
            Self::Launch => "launch",
            Self::Rest => "rest",
            Self::Lance => "lance",
            Self::Barrage => "barrage",
            Self::Pulse => "pulse",
        }
    }

    /// Whether it strikes sectors that are marked a turn ahead.
    pub fn is_signalled(self) -> bool {
        !self.marks(Coord::ORIGIN, Coord::ORIGIN).is_empty()
    }

    /// The sectors that it marks when the enemy takes aim.
    pub fn marks(self, enemy: Coord, ship: Coord) -> Coords {
        match self {
            Self::Fire | Self::Move | Self::Launch | Self::Rest => Coords::NONE,
            Self::Lance => ship.cross(),
            Self::Barrage => ship.within(1),
            Self::Pulse => enemy.within(2),
        }
    }
}
