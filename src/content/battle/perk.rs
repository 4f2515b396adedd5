//! Perks: the closed set of changes to the rules. Modules, classes, theatres, ranks and twists
//! are each a few of them, and they add up.

use std::ops::{Add, Index};

use crate::content::fields::Fields;
use crate::model::Count;

macro_rules! perks {
    ($($(#[$about:meta])* $perk:ident = $key:literal,)*) => {
        /// One change to the rules. `docs/battle-tables.md` says what each does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Perk {
            $($(#[$about])* $perk,)*
        }

        impl Perk {
            pub const KEYS: [&str; [$($key),*].len()] = [$($key),*];
        }
    };
}

perks! {
    // Manoeuvres.
    Steps = "steps",
    Diagonal = "diagonal",
    Phase = "phase",
    Slippery = "slippery",
    WakeMine = "wake_mine",
    WakeNebula = "wake_nebula",
    SecondWind = "second_wind",
    BowWave = "bow_wave",
    MendBarrier = "mend_barrier",
    // Shots.
    OpeningShot = "opening_shot",
    Encore = "encore",
    DoubleTap = "double_tap",
    Anchor = "anchor",
    Discount = "discount",
    PointBlank = "point_blank",
    LongShot = "long_shot",
    Piercing = "piercing",
    Seep = "seep",
    SteadyAim = "steady_aim",
    Finisher = "finisher",
    Fury = "fury",
    Knockback = "knockback",
    LongPush = "long_push",
    // Collisions and kills.
    Impact = "impact",
    Chain = "chain",
    Dizzy = "dizzy",
    HardEdges = "hard_edges",
    Turncoat = "turncoat",
    Shrapnel = "shrapnel",
    VolatileWrecks = "volatile_wrecks",
    WreckMines = "wreck_mines",
    Devices = "devices",
    Scavenge = "scavenge",
    Siphon = "siphon",
    Ambush = "ambush",
    // Defence.
    Bumper = "bumper",
    SafeFire = "safe_fire",
    Thorns = "thorns",
    ShieldRate = "shield_rate",
    ShipBarrier = "ship_barrier",
    WardBarrier = "ward_barrier",
    WardHull = "ward_hull",
    WardShield = "ward_shield",
    // The run.
    Hull = "hull",
    Shields = "shields",
    Energy = "energy",
    Resolve = "resolve",
    Patch = "patch",
    Recharge = "recharge",
    Bounty = "bounty",
    Parts = "parts",
    Inspire = "inspire",
    Prices = "prices",
    Scan = "scan",
    JumpCost = "jump_cost",
    Days = "days",
    Picks = "picks",
    ModuleSlots = "module_slots",
    Threat = "threat",
    // Dealing.
    WaveThreat = "wave_threat",
    FlagshipHull = "flagship_hull",
}

impl Perk {
    /// The keys of those that only a run reads.
    pub fn of_a_run() -> &'static [&'static str] {
        &Self::KEYS[Self::Hull as usize..Self::WaveThreat as usize]
    }

    /// The keys of those that change how a battle is dealt.
    pub fn of_dealing() -> &'static [&'static str] {
        &Self::KEYS[Self::WaveThreat as usize..]
    }
}

/// How much of each perk is in force; 0 for most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perks([i16; Perk::KEYS.len()]);

impl Perks {
    pub const NONE: Self = Self([0; Perk::KEYS.len()]);

    /// The `perks` table of an entry.
    pub(in crate::content) fn read(entry: &Fields) -> Self {
        let Some(table) = entry.optional_table("perks") else { return Self::NONE };
        Self(Perk::KEYS.map(|key| table.number(key, -50..=50).unwrap_or(0) as i16))
    }

    /// Those that are not 0, by their keys.
    pub fn amounts(&self) -> impl Iterator<Item = (&'static str, Count)> + use<> {
        Perk::KEYS.into_iter().zip(self.0.map(Count::from)).filter(|&(_, amount)| amount != 0)
    }

    pub fn has(&self, perk: Perk) -> bool {
        self[perk] > 0
    }

    pub fn of(&self, perk: Perk) -> Count {
        self[perk].into()
    }
}

impl Index<Perk> for Perks {
    type Output = i16;
    fn index(&self, perk: Perk) -> &i16 {
        &self.0[perk as usize]
    }
}

impl Add for Perks {
    type Output = Self;
    fn add(self, more: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(more.0[index])))
    }
}
