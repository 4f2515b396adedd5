//! Words that players bring from the old starship games, and what they mean aboard this ship.

use super::Line;
use super::site::Aid;
use crate::model::{Energy, Order, Refusal};
use crate::rules::{ClassicView, View};

/// A word whose order depends on where the ship is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idiom {
    Dock,
    Map,
    /// With the energy, and no target.
    Phasers(Energy),
    Torpedo,
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Unreadable(why.into()))
}

impl Idiom {
    pub(super) fn read(word: &str, rest: &str) -> Option<Self> {
        match word {
            "dock" if rest.is_empty() => Some(Self::Dock),
            "map" | "computer" if rest.is_empty() => Some(Self::Map),
            "phasers" | "phaser" => rest.parse().ok().map(|energy| Self::Phasers(Energy(energy))),
            "torpedo" | "torpedoes" | "torpedos" | "torp" | "photon" | "photons" => {
                Some(Self::Torpedo)
            }
            _ => None,
        }
    }

    /// The line that it stands for, or else a refusal that names the order to give.
    pub fn meaning(self, view: View) -> Result<Line, Refusal> {
        match (self, view.classic().filter(|_| view.walk().is_none())) {
            (Self::Map, _) if view.walk().is_some() => Ok(Line::Aid(Aid::Look)),
            (Self::Map, Some(_)) => Ok(Line::Order(Order::LongScan)),
            (Self::Dock, Some(classic)) => match way_to_dock(classic)? {
                // A jump is too dear to be made on a word that named no place.
                jump @ Order::Jump(to) => refuse(format!(
                    "The nearest station that we know of is in quadrant {}. To dock there, enter: {jump}",
                    to.quadrant
                )),
                order => Ok(Line::Order(order)),
            },
            (Self::Phasers(energy), Some(classic)) => {
                let from = classic.ship.place.sector;
                let nearest =
                    classic.here().foes().map(|foe| foe.at).min_by_key(|at| at.distance(from));
                match nearest {
                    Some(at) => Ok(Line::Order(Order::Fire(at, Some(energy)))),
                    None => refuse(Refusal::NO_ENEMY),
                }
            }
            (Self::Torpedo, Some(_)) => refuse(
                "We carry no torpedoes. f fires the gun at one enemy, and x nukes every enemy in the quadrant.",
            ),
            (Self::Phasers(_) | Self::Torpedo, None) if view.battle().is_some() => refuse(
                "Here each weapon has its name. Enter use WEAPON X Y, or f X Y for the first.",
            ),
            (Self::Dock, None) if view.run().is_some() => {
                refuse("Here we dock by going to a station's quadrant on the chart: go QX QY.")
            }
            (Self::Map, None) => Ok(Line::Order(Order::Mission)),
            (_, None) => {
                refuse("That is an order of the classic game. Enter h for the orders here.")
            }
        }
    }
}

/// The order that ends a turn beside the nearest known station.
pub fn way_to_dock(view: ClassicView) -> Result<Order, Refusal> {
    let from = view.ship.place;
    match view.nearest_berth(from) {
        None => refuse(
            "No station is charted yet. l scans for one, and the ship docks by itself beside it.",
        ),
        Some((to, _)) if to == from => Ok(Order::Wait(1)),
        Some((to, _)) if to.quadrant == from.quadrant => Ok(Order::Thrust(to.sector)),
        Some((to, _)) => Ok(Order::Jump(to)),
    }
}
