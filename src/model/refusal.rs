//! Why an order was not carried out. A refusal changes nothing.

use std::fmt;

use super::{Coord, Count, Credits, Energy, System, Turns};
use crate::site::Blocked;
use crate::text::counted;

/// Why an order was not carried out. `Display` says so to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The line is no order; the text says why.
    Unreadable(String),
    BadCommand,
    GameOver,
    ChapterLost,
    ChapterWon,
    NothingToRetry,
    NoChapterWaiting,
    Offline {
        system: System,
        turns: Turns,
    },
    TooCostly {
        cost: Energy,
        energy: Energy,
        shields: Energy,
    },
    OwnQuadrant(Coord),
    OwnSector,
    Taken {
        at: Coord,
        by: String,
        nearest: Option<Coord>,
    },
    Locked {
        item: String,
        by: String,
    },
    NoSlot,
    NoEnemyAt {
        at: Coord,
        nearest: Option<Coord>,
    },
    ShotSize {
        most: Energy,
    },
    NothingToNuke,
    ShieldLevel {
        most: Energy,
    },
    NoProbes,
    NoPlanet,
    NoPlanetAt {
        at: Coord,
        nearest: Option<Coord>,
    },
    PlanetsSpent,
    WaitLength {
        most: Turns,
    },
    NoShop,
    NotDocked,
    NotStocked {
        word: String,
        near: Option<String>,
    },
    NotHeld {
        word: String,
        near: Option<String>,
    },
    AlreadyOwned(String),
    NotNeeded(String),
    TooDear {
        price: Credits,
        credits: Credits,
    },
    NotForSale(String),
    MakesNothing(String),
    InEncounter,
    OnSite,
    NoEncounter,
    NoSite,
    Aboard,
    NoSuchChoice {
        count: Count,
    },
    Needs(String),
    Blocked(Blocked),
    NothingToUndo,
    Battle(super::BattleRefusal),
    Run(super::RunRefusal),
}

impl Refusal {
    pub const BAD_COMMAND: &str = "Bad command. Enter h for the list of commands.";
    pub const NO_ENEMY: &str = "There is no enemy in sight to fire at.";
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nearest_is = |what: &str, at: &Option<Coord>| {
            at.map(|at| format!(" The nearest {what} is at {at}.")).unwrap_or_default()
        };
        let or_else = |near: &Option<String>, advice: &str| {
            near.as_ref().map_or(advice.to_owned(), |near| format!("Did you mean {near}?"))
        };
        let sentence: &str = match self {
            Self::Unreadable(why) => why,
            Self::BadCommand => Self::BAD_COMMAND,
            Self::GameOver => "The game is over.",
            Self::ChapterLost => "This chapter is lost. Enter retry to begin it again, or q.",
            Self::ChapterWon => "This chapter is won. Enter next to go on.",
            Self::NothingToRetry => "Only a lost chapter of a campaign can be tried again.",
            Self::NoChapterWaiting => "No chapter is waiting: next follows a won chapter.",
            Self::Offline { system, turns } => &format!(
                "{}: OFFLINE for {}. Any turn mends it, w too; docking is faster.",
                system.name(),
                counted(*turns, "turn")
            ),
            Self::TooCostly { cost, energy, shields } => &format!(
                "That takes {cost} energy and we have {energy}.{}",
                if *energy + *shields >= *cost {
                    " Lower the shields (s 0) to free more."
                } else {
                    ""
                }
            ),
            Self::OwnQuadrant(at) => {
                &format!("We are in quadrant {at} already. Use t X Y to move within it.")
            }
            Self::OwnSector => "We are in that sector already. Pick another, or w to wait.",
            Self::Taken { at, by, nearest } => {
                &format!("Sector {at} is taken by the {by}.{}", nearest_is("free one", nearest))
            }
            Self::Locked { item, by } => {
                &format!("The {item} is locked while any {by} lives in its quadrant.")
            }
            Self::NoSlot => "Every refit slot is taken. Sell a refit to make room.",
            Self::NoEnemyAt { nearest: None, .. } => Self::NO_ENEMY,
            Self::NoEnemyAt { at, nearest } => {
                &format!("There is no enemy at {at}.{}", nearest_is("enemy", nearest))
            }
            Self::ShotSize { most } => &format!("A shot takes from 1 to {most} energy."),
            Self::NothingToNuke => "There is no enemy in this quadrant to nuke.",
            Self::ShieldLevel { most } => &format!("Shields can be set from 0 to {most} now."),
            Self::NoProbes => "We have no probes left. Desert planets often yield one.",
            Self::NoPlanet => {
                "There is no planet in this quadrant. The chart (l) shows where some are."
            }
            Self::NoPlanetAt { at, nearest } => {
                &format!("There is no unsalvaged planet at {at}.{}", nearest_is("one", nearest))
            }
            Self::PlanetsSpent => "Nothing is left to salvage in this quadrant.",
            Self::WaitLength { most } => &format!("A wait lasts from 1 to {most} turns."),
            Self::NoShop => "The stations of this galaxy keep no shop.",
            Self::NotDocked => "Shops are at stations: dock beside one first.",
            Self::NotStocked { word, near } => &format!(
                "The shop has no \"{word}\". {}",
                or_else(near, "Enter shop for its stock.")
            ),
            Self::NotHeld { word, near } => {
                &format!("We hold no \"{word}\". {}", or_else(near, "Enter cargo for what we do."))
            }
            Self::AlreadyOwned(item) => &format!("{item}: we have that already."),
            Self::NotNeeded(item) => &format!("{item}: that would do nothing for us now."),
            Self::TooDear { price, credits } => {
                &format!("That costs {price} credits and we have {credits}.")
            }
            Self::NotForSale(item) => &format!("{item}: nobody here will buy that."),
            Self::MakesNothing(item) => &format!("{item}: nothing can be made of that."),
            Self::InEncounter => "The party is on the ground. Enter choose N, or leave.",
            Self::OnSite => {
                "On a site the orders are up, down, left, right, wait, stun, undo, restart and leave."
            }
            Self::NoEncounter => "There is nothing to choose now.",
            Self::NoSite => {
                "That order is for walking a site on a planet. The ship moves with t and j."
            }
            Self::Aboard => "We are aboard already. To leave the game, enter q.",
            Self::NoSuchChoice { count } => &format!("Choose a number from 1 to {count}."),
            Self::Needs(item) => &format!("That needs something we lack: {item}."),
            Self::Blocked(why) => &why.to_string(),
            Self::Battle(why) => &why.to_string(),
            Self::Run(why) => &why.to_string(),
            Self::NothingToUndo => "There is no step to undo.",
        };
        out.write_str(sentence)
    }
}

impl std::error::Error for Refusal {}
