//! The nouns of a battle, and what can happen in one.

use serde::Serialize;

use super::{Coord, Count};

/// Hull, damage, shields or energy in a battle, where each is small enough to draw as pips.
pub type Pips = i32;

/// An index into the scenario's unit types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(with = "String", inline, description = ""))]
pub struct UnitId(pub u16);

/// An index into the scenario's weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(with = "String", inline, description = ""))]
pub struct WeaponId(pub u16);

/// So many rows down and columns across. An enemy's mark is one, which is why it moves with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub down: i8,
    pub across: i8,
}

impl Offset {
    pub const NONE: Self = Self::new(0, 0);
    /// Along rows and columns.
    pub const STEPS: [Self; 4] =
        [Self::new(-1, 0), Self::new(0, -1), Self::new(0, 1), Self::new(1, 0)];
    /// Along rows, columns and diagonals.
    pub const HEADINGS: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
    ];

    pub const fn new(down: i8, across: i8) -> Self {
        Self { down, across }
    }

    #[inline]
    pub fn between(from: Coord, to: Coord) -> Self {
        Self::new(to.x() as i8 - from.x() as i8, to.y() as i8 - from.y() as i8)
    }

    /// One step the same way.
    pub fn heading(self) -> Self {
        Self::new(self.down.signum(), self.across.signum())
    }

    pub fn reversed(self) -> Self {
        Self::new(-self.down, -self.across)
    }

    /// A quarter of a turn round.
    pub fn turned(self) -> Self {
        Self::new(self.across, -self.down)
    }

    /// Whether it lies along a row, a column or a diagonal.
    pub fn is_straight(self) -> bool {
        self.down == 0 || self.across == 0 || self.down.abs() == self.across.abs()
    }

    /// Where it leads from a sector; `None` past the edge.
    #[inline]
    pub fn from(self, at: Coord) -> Option<Coord> {
        Coord::new(at.x().checked_add_signed(self.down)?, at.y().checked_add_signed(self.across)?)
    }
}

/// What did some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// One of the ship's own.
    Weapon(WeaponId),
    Collision,
    /// An enemy's fire or blast, which is friendly fire when it strikes another enemy.
    Enemy,
    /// Suns, wormholes, mines and whatever else acts before the enemy does.
    Terrain,
}

/// What kept a hit from doing damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    Shields,
    Barrier,
    Armour,
    /// Another enemy's field.
    Guard,
}

/// Why a thing changed sectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Manoeuvre,
    Push,
    Charge,
    Blink,
}

/// A lasting change that an effect makes to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// Neither fires this round nor moves after it.
    Held,
    /// Aims the other way.
    Turned,
    /// Shrugs off the next hit.
    Barrier,
}

/// A part of the ship that a hit on the hull can knock out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    /// Without them a manoeuvre is one step.
    Engines,
    Shields,
    Weapon(WeaponId),
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The goal was met, or every enemy is gone.
    Won,
    /// The ship has no hull left.
    ShipLost,
    /// Every ward is lost, or the one that had to be protected.
    WardsLost,
    /// The runner ended a round on an exit.
    RunnerEscaped,
    /// The last round ended with the goal unmet.
    OutOfRounds,
    /// The captain left a battle of a run.
    JumpedOut,
}

/// One step of a battle, in the order that it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BattleEvent {
    /// A battle began.
    BattleBegan,
    /// A round began.
    RoundBegan { round: Count },
    /// A unit changed sectors.
    Moved { unit: UnitId, from: Coord, to: Coord, how: Movement },
    /// The units in two sectors changed places.
    Swapped { from: Coord, to: Coord },
    /// A unit fired. The shot ends at `to`, and crosses or covers the sectors in `strikes`.
    Shot { unit: UnitId, weapon: WeaponId, from: Coord, to: Coord, strikes: super::Coords },
    /// The `unit` at `from` was driven into the `other` at `at`.
    Collided { unit: UnitId, from: Coord, other: UnitId, at: Coord },
    /// A unit lost hull. `by` is a weapon of the ship, `collision`, `enemy`, `friendly_fire` or
    /// `terrain`, which includes mines.
    Damaged {
        unit: UnitId,
        at: Coord,
        damage: Pips,
        #[serde(skip)]
        #[cfg_attr(test, schemars(!skip, with = "String"))]
        by: Cause,
    },
    /// A defence kept so much damage from a unit.
    Stopped { unit: UnitId, at: Coord, damage: Pips, defence: Defence },
    /// An enemy was destroyed. `by` is as for `damaged`.
    Destroyed {
        enemy: UnitId,
        at: Coord,
        #[serde(skip)]
        #[cfg_attr(test, schemars(!skip, with = "String"))]
        by: Cause,
    },
    /// A ward was destroyed.
    WardLost { unit: UnitId, at: Coord },
    /// Scenery or a device broke, or an enemy spent itself in its attack.
    Broken { unit: UnitId, at: Coord },
    /// A wormhole at `at` took the unit at `from`.
    Swallowed { unit: UnitId, from: Coord, at: Coord },
    /// A unit was laid, launched, or left as a wreck.
    Placed { unit: UnitId, at: Coord, hull: Pips },
    /// A nebula formed.
    Clouded { at: Coord },
    /// A unit was held, turned or given a barrier.
    Affected { unit: UnitId, at: Coord, condition: Condition },
    /// A unit was given back some hull.
    Mended { unit: UnitId, at: Coord, hull: Pips },
    /// A reinforcement arrived.
    Arrived { unit: UnitId, at: Coord, hull: Pips },
    /// A reinforcement found its sector taken, and is gone.
    TurnedBack { unit: UnitId, at: Coord },
    /// A hurt enemy changed its weapons, or became `unit`.
    Enraged { unit: UnitId, at: Coord },
    /// A push drove a unit against the edge, which hurts it.
    HitEdge { unit: UnitId, at: Coord },
    /// A unit hit back at whoever struck it.
    Retaliated { unit: UnitId, at: Coord },
    /// A hit knocked out `engines`, `shields` or one of the ship's weapons.
    KnockedOut {
        #[serde(skip)]
        #[cfg_attr(test, schemars(!skip, with = "String"))]
        gear: Gear,
    },
    /// Everything that was knocked out works again.
    Repaired,
    /// The captain took back the last manoeuvre, repair or shot.
    TakenBack,
    /// The battle ended.
    BattleEnded { verdict: Verdict },
}

impl BattleEvent {
    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Damaged { by, .. } | Self::Destroyed { by, .. } => Some(by),
            _ => None,
        }
    }
}

/// Why a battle order was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BattleRefusal {
    NoBattle,
    InBattle,
    ShipLost,
    AlreadyMoved,
    Held,
    OutOfReach { steps: Count },
    NoShotsLeft,
    NoSuchWeapon { word: String, aboard: String },
    AlreadyFired(String),
    InNebula,
    TooCostly { cost: Pips, energy: Pips },
    NotInLine,
    OutOfRange { least: Count, most: Count },
    InTheWay { what: String, at: Coord },
    NoEffect(Coord),
    FixedShot,
    NothingToUndo,
    NoWayOut,
    NoRestart,
    NoPuzzle,
    KnockedOut(String),
    NothingToMend,
}

impl std::fmt::Display for BattleRefusal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sentence: &str = match self {
            Self::NoBattle => "That order is for a battle fought in rounds, and this is none.",
            Self::InBattle => {
                "In a battle the orders are t X Y, use WEAPON X Y, mend, undo and end."
            }
            Self::ShipLost => "That has wrecked the ship. Enter undo, or end.",
            Self::AlreadyMoved => "We have made this round's manoeuvre. Enter undo to change it.",
            Self::Held => "We are held. Push, block or destroy what holds us first.",
            Self::OutOfReach { steps } => &format!(
                "We can reach a free sector within {}, along rows and columns.",
                crate::text::counted(*steps, "step")
            ),
            Self::NoShotsLeft => "This round's shots are fired. Enter end, or undo.",
            Self::NoSuchWeapon { word, aboard } => {
                &format!("We have no weapon \"{word}\". Aboard: {aboard}.")
            }
            Self::AlreadyFired(name) => &format!("{name}: it has fired this round. Use another."),
            Self::InNebula => "Nothing can fire from inside a nebula.",
            Self::TooCostly { cost, energy } => {
                &format!("That takes {cost} energy and we have {energy}.")
            }
            Self::NotInLine => "It fires only along a row, a column or a diagonal.",
            Self::OutOfRange { most: 0, .. } => "It is aimed at our own sector.",
            Self::OutOfRange { least, most } => {
                &format!("It reaches from {least} to {most} sectors away.")
            }
            Self::InTheWay { what, at } => &format!("The {what} at {at} is in the way."),
            Self::NoEffect(at) => &format!("That would do nothing at {at}."),
            Self::FixedShot => "In a battle a weapon's energy is fixed: enter f X Y alone.",
            Self::NothingToUndo => "Nothing has been done yet this round.",
            Self::NoWayOut => "There is no jumping out of this battle.",
            Self::KnockedOut(name) => {
                &format!("{name}: it is knocked out. Enter mend, in place of the manoeuvre.")
            }
            Self::NothingToMend => "Nothing is knocked out.",
            Self::NoPuzzle => "Only a puzzle has one answer. Enter hint for advice.",
            Self::NoRestart => "Only a set battle can be begun again.",
        };
        out.write_str(sentence)
    }
}
