//! Orders, built or parsed.

use std::fmt;
use std::str::FromStr;

use super::{Error, refused};
use crate::model::{self, Coord, Energy, Place, Refusal};
use crate::words::{Line, parse};

/// An order. The classic ones have constructors, and any can be parsed as it is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(pub(super) model::Order);

impl Order {
    /// `j`: jump to a sector of another quadrant.
    pub fn jump(quadrant: Coord, sector: Coord) -> Self {
        Self(model::Order::Jump(Place { quadrant, sector }))
    }

    /// `t`: move within the quadrant.
    pub fn thrust(sector: Coord) -> Self {
        Self(model::Order::Thrust(sector))
    }

    /// `f`: fire this much energy, or with `None`, enough to kill.
    pub fn fire(sector: Coord, energy: Option<i32>) -> Self {
        Self(model::Order::Fire(sector, energy.map(Energy)))
    }

    /// `x`: nuke the quadrant.
    pub fn nuke() -> Self {
        Self(model::Order::Nuke)
    }

    /// `s`: set the shields.
    pub fn shields(level: i32) -> Self {
        Self(model::Order::Shields(Energy(level)))
    }

    /// `l`: chart the quadrants around the ship.
    pub fn long_scan() -> Self {
        Self(model::Order::LongScan)
    }

    /// `a`: chart the quadrants around any one.
    pub fn probe(quadrant: Coord) -> Self {
        Self(model::Order::Probe(quadrant))
    }

    /// `p crew`: have the crew salvage the nearest planet.
    pub fn salvage() -> Self {
        Self(model::Order::Salvage { planet: None, crew: true })
    }

    /// `use`: in a battle, fire the weapon of this id.
    pub fn use_weapon(weapon: &str, sector: Coord) -> Self {
        Self(model::Order::Use(crate::text::normal_id(weapon), sector))
    }

    /// `undo`: take back the last manoeuvre or shot of a round, or step on a site.
    pub fn undo() -> Self {
        Self(model::Order::Undo)
    }

    /// `end`: end a round of a battle.
    pub fn end() -> Self {
        Self(model::Order::End)
    }

    /// `go`: jump over the chart of a run.
    pub fn go(quadrant: Coord) -> Self {
        Self(model::Order::Go(quadrant))
    }

    /// `choose`: answer a question by its number, from 1.
    pub fn choose(number: i32) -> Self {
        Self(model::Order::Choose(number))
    }

    /// `w`: wait up to this many turns.
    pub fn wait(turns: i32) -> Self {
        Self(model::Order::Wait(turns))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        match parse(typed).map_err(refused)? {
            Line::Order(command) => Ok(Self(command)),
            Line::Unfinished(draft) => Err(refused(draft.refusal())),
            _ => Err(refused(Refusal::Unreadable("That is no order to the ship.".into()))),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
