//! The ship's systems, which hits can put offline.

use serde::Serialize;

/// A part of the ship that an order may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum System {
    /// Jumps.
    Hypernav,
    /// Moves within a quadrant.
    Thrusters,
    /// Fires.
    Weapons,
    /// Launches nukes.
    Nuke,
    /// Changes the level of the shields.
    Shields,
    /// The short range sensor, which reads enemies.
    Srs,
    /// The long range sensor, which charts quadrants.
    Lrs,
    /// Launches probes.
    Probe,
    /// Salvages planets.
    Transporter,
}

impl System {
    /// Every system, in the order of the enum. A new one goes last.
    pub(crate) const ALL: [Self; 9] = Self::CLASSIC;

    /// Those that a hit in a quadrant can put offline. Seeds and digests depend on this very list.
    pub(crate) const CLASSIC: [Self; 9] = [
        Self::Hypernav,
        Self::Thrusters,
        Self::Weapons,
        Self::Nuke,
        Self::Shields,
        Self::Srs,
        Self::Lrs,
        Self::Probe,
        Self::Transporter,
    ];

    pub(crate) fn id(self) -> &'static str {
        self.names().0
    }

    /// As its command is named.
    pub(crate) fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Hypernav => ("hypernav", "HyperNav"),
            Self::Thrusters => ("thrusters", "Thruster"),
            Self::Weapons => ("weapons", "Fire"),
            Self::Nuke => ("nuke", "Nuke"),
            Self::Shields => ("shields", "Shields"),
            Self::Srs => ("srs", "Sensor"),
            Self::Lrs => ("lrs", "Long scan"),
            Self::Probe => ("probe", "Probe"),
            Self::Transporter => ("transporter", "Planet"),
        }
    }
}
