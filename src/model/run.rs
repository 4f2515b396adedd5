//! The nouns of a run, and what can happen between its battles.

use serde::Serialize;

use super::{Coord, Count, UnitId, WeaponId};

/// Something that can be won or bought. Each number is an index into its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    Weapon(WeaponId),
    Module(usize),
    Supply(usize),
    Refit(usize),
}

/// One of the things that a run counts up and spends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    FullHull,
    Hull,
    Shields,
    Energy,
    Credits,
    Resolve,
    Probes,
    Days,
    /// Module slots beyond the usual ones.
    Bays,
    /// What refits are bought with.
    Parts,
}

impl Stock {
    pub const ALL: [Self; 10] = [
        Self::FullHull,
        Self::Hull,
        Self::Shields,
        Self::Energy,
        Self::Credits,
        Self::Resolve,
        Self::Probes,
        Self::Days,
        Self::Bays,
        Self::Parts,
    ];

    pub fn id(self) -> &'static str {
        [
            "full_hull",
            "hull",
            "shields",
            "energy",
            "credits",
            "resolve",
            "probes",
            "days",
            "bays",
            "parts",
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RunEvent {
    /// The ship entered a galaxy. `leg` counts them from 1.
    GalaxyEntered { leg: usize },
    /// The ship moved on the chart.
    Travelled { from: Coord, to: Coord, energy: Count, by_wormhole: bool },
    /// The front took a column of the chart.
    FrontAdvanced { column: Count },
    /// So many quadrants were added to the chart.
    Charted { around: Coord, charted: Count },
    /// A stock changed. `amount` is what fitted, and negative for a loss.
    StockChanged { stock: Stock, amount: Count },
    /// A weapon, module, refit or supply came aboard.
    Fitted {
        #[serde(skip)]
        #[cfg_attr(test, schemars(!skip, with = "String", rename = "id"))]
        ware: Ware,
    },
    /// A weapon or module was given up.
    Removed {
        #[serde(skip)]
        #[cfg_attr(test, schemars(!skip, with = "String", rename = "id"))]
        ware: Ware,
    },
    /// The ship spent a day on repairs, and everything aboard works.
    LayUp,
    /// A hunter took up the chase.
    HunterAppeared { at: Coord },
    /// The hunter moved.
    HunterMoved { from: Coord, to: Coord },
    /// The hunter followed the ship into a sun or a station's guns, and loses a day.
    HunterLured { at: Coord, damage: Count },
    /// A station came under siege, and falls in so many days.
    SiegeBegan { at: Coord, days: Count },
    /// The besieged station fell.
    StationFell { at: Coord },
    /// The ship met its first enemy with the trait that `unit` has.
    TraitMet { unit: UnitId },
    /// The captain left a question without taking anything more.
    Left,
    /// The captain faces choices, which the view lists.
    Offered,
    /// The story told a line.
    Remarked { text: String },
}

/// Why an order in a run was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunRefusal {
    NoRun,
    OnChart,
    Choosing,
    SameQuadrant,
    TooFar { most: Count },
    Overrun,
    TooCostly { cost: Count, energy: Count },
    NoProbes,
    NothingToChart,
    NothingToMend,
    CannotStay,
    MustChoose,
    Closed(String),
}

impl std::fmt::Display for RunRefusal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sentence: &str = match self {
            Self::NoRun => "That order is for the chart of a run. Here the ship jumps with j.",
            Self::OnChart => "On a run's chart the orders are go QX QY, and mend.",
            Self::Choosing => "A choice is waiting. Enter choose N, or leave.",
            Self::SameQuadrant => "We are there already.",
            Self::TooFar { most } => &format!("A jump reaches {most} quadrants at most."),
            Self::Overrun => "The front will have taken that quadrant before we get there.",
            Self::TooCostly { cost, energy } => {
                &format!("That jump takes {cost} energy and we have {energy}.")
            }
            Self::NoProbes => "We have no probes.",
            Self::NothingToChart => "All that a probe would see there is on the chart.",
            Self::NothingToMend => "There is nothing that a day's work would mend.",
            Self::CannotStay => "We cannot stay: the front takes this quadrant tomorrow.",
            Self::MustChoose => "One of these must be chosen: enter choose N.",
            Self::Closed(why) => &format!("That is not open to us: {why}."),
        };
        out.write_str(sentence)
    }
}
