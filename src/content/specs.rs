//! The ship's numbers. A scenario's `[ship]` sets them and a refit adds to them, by the same keys.

use super::fields::{AMOUNT, Fields, PERCENT, POSITIVE, Range};
use crate::model::{Coord, Count, Distance, Energy, Hull, Percent, Place, narrow};

/// The ship's capacities, odds and costs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Specs {
    /// The most that energy and shields hold together.
    pub energy: Energy,
    pub hull: Hull,
    pub max_shields: Energy,
    pub max_shot: Energy,
    pub miss: Percent,
    /// Of the shots that do not miss.
    pub glancing: Percent,
    pub jump_cost: Energy,
    pub sector_cost: Energy,
    pub shield_surcharge: Percent,
    pub thrust_cost: Energy,
    pub nuke_cost: Energy,
    pub nuke_cost_step: Energy,
    pub probe_cost: Energy,
    pub scan_range: Distance,
    /// The share of a hit that every other enemy within [`Specs::SPLASH_REACH`] of the target takes.
    pub splash: Percent,
    /// Drawn from each kill.
    pub scoop: Energy,
    /// How near a cloaked enemy must be to be seen all the same.
    pub cloak_sight: Distance,
}

/// Reaches the number that a key sets.
type Slot = fn(&mut Specs) -> &mut i32;

const KEYS: [(&str, Range, Slot); 17] = [
    ("energy", POSITIVE, |specs| &mut specs.energy.0),
    ("hull", POSITIVE, |specs| &mut specs.hull.0),
    ("max_shields", AMOUNT, |specs| &mut specs.max_shields.0),
    ("max_shot", POSITIVE, |specs| &mut specs.max_shot.0),
    ("miss", 0..=99, |specs| &mut specs.miss.0),
    ("glancing", PERCENT, |specs| &mut specs.glancing.0),
    ("jump_cost", AMOUNT, |specs| &mut specs.jump_cost.0),
    ("sector_cost", AMOUNT, |specs| &mut specs.sector_cost.0),
    ("shield_surcharge", 100..=1000, |specs| &mut specs.shield_surcharge.0),
    ("thrust_cost", AMOUNT, |specs| &mut specs.thrust_cost.0),
    ("nuke_cost", AMOUNT, |specs| &mut specs.nuke_cost.0),
    ("nuke_cost_step", AMOUNT, |specs| &mut specs.nuke_cost_step.0),
    ("probe_cost", AMOUNT, |specs| &mut specs.probe_cost.0),
    ("scan_range", 0..=5, |specs| &mut specs.scan_range),
    ("splash", PERCENT, |specs| &mut specs.splash.0),
    ("scoop", AMOUNT, |specs| &mut specs.scoop.0),
    ("cloak_sight", 0..=5, |specs| &mut specs.cloak_sight),
];

/// What a refit adds to each of the ship's numbers.
#[derive(Clone, Debug)]
pub struct Refit([i32; KEYS.len()]);

impl Refit {
    /// The keys that it changes, and by how much.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, i32)> {
        KEYS.map(|(key, ..)| key).into_iter().zip(self.0).filter(|&(_, change)| change != 0)
    }

    pub(super) fn read(table: &Fields) -> Self {
        Self(
            KEYS.map(|(key, range, _)| table.number(key, -range.end()..=*range.end()).unwrap_or(0)),
        )
    }
}

impl Specs {
    pub const SPLASH_REACH: Distance = 2;

    pub(super) fn read(table: &Fields) -> Self {
        let mut specs = Self::default();
        for (key, range, slot) in KEYS {
            let least = *range.start();
            *slot(&mut specs) = table.number(key, range).unwrap_or(least);
        }
        specs
    }

    /// Each number, by its key.
    pub fn numbers(&self) -> impl Iterator<Item = (&'static str, i32)> {
        let mut specs = self.clone();
        KEYS.into_iter().map(move |(key, _, slot)| (key, *slot(&mut specs)))
    }

    pub fn fit(&mut self, refit: &Refit) {
        for ((_, range, slot), change) in KEYS.into_iter().zip(refit.0) {
            *slot(self) = (*slot(self) + change).clamp(*range.start(), *range.end());
        }
    }

    /// Shields bleed energy in hyperspace, so a shielded jump costs more, rounded up.
    pub fn jump(&self, from: Place, to: Place, shielded: bool) -> Energy {
        let base = self.jump_cost * from.quadrant.distance(to.quadrant)
            + self.sector_cost * from.sector.distance(to.sector);
        let surcharge = if shielded { self.shield_surcharge } else { Percent::ALL };
        Energy(narrow((i64::from(base) * i64::from(surcharge) + 99) / 100))
    }

    pub fn thrust(&self, from: Coord, to: Coord) -> Energy {
        self.thrust_cost * from.distance(to)
    }

    pub fn nuke(&self, launched: Count) -> Energy {
        Energy(narrow(
            i64::from(self.nuke_cost) + i64::from(self.nuke_cost_step) * i64::from(launched),
        ))
    }
}
