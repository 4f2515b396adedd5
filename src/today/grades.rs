//! What each of a day's boards is made of, and what its solution must have.

use crate::model::Count;
use crate::rules::battle::Toll;

#[derive(Clone, Copy)]
pub struct Grade {
    pub name: &'static str,
    /// Indices into the day's weapons.
    pub weapons: &'static [usize],
    pub enemies: usize,
    pub scenery: usize,
    /// Of the solution, without its `end`.
    pub orders: usize,
    /// Whether some shot must be fired after the move, and so cannot be seen from the start.
    pub is_hidden: bool,
    /// The fewest: in all, by anything but our weapons' damage, and by their own fire.
    pub kills: [Count; 3],
}

impl Grade {
    pub fn eased(self) -> Self {
        Self { kills: [self.kills[0].min(3), 1, 0], ..self }
    }

    /// By how many kills of each sort a round falls short.
    pub fn shortfall(&self, toll: &Toll) -> Count {
        let made = [toll.kills(), toll.indirect_kills(), toll.friendly_kills];
        self.kills.into_iter().zip(made).map(|(wanted, made)| (wanted - made).max(0)).sum()
    }
}

#[rustfmt::skip]
pub const GRADES: [Grade; 5] = [
    Grade { name: "First steps",  weapons: &[0],       enemies: 2, scenery: 2, orders: 2, is_hidden: false, kills: [1, 1, 0] },
    Grade { name: "Two orders",   weapons: &[0, 1],    enemies: 3, scenery: 3, orders: 2, is_hidden: false, kills: [2, 1, 0] },
    Grade { name: "Three orders", weapons: &[1, 2],    enemies: 3, scenery: 4, orders: 3, is_hidden: false, kills: [2, 1, 0] },
    Grade { name: "Crossfire",    weapons: &[2, 3],    enemies: 4, scenery: 3, orders: 3, is_hidden: true,  kills: [3, 2, 1] },
    Grade { name: "The hard one", weapons: &[1, 2, 3], enemies: 5, scenery: 3, orders: 3, is_hidden: true,  kills: [4, 2, 1] },
];

/// Each day has one of each list: one to learn on, one that hits, one that moves things, and a trick.
pub const WEAPONS: [&[&str]; 4] = [
    &["repulsor", "ram", "tractor"],
    &["gun", "cannon", "arc"],
    &["repulsor", "tractor", "shockwave"],
    &["spoofer", "transposer", "mortar", "shockwave"],
];

/// Each day has stars, and one of these.
pub const TERRAIN: [&str; 4] = ["sun", "wormhole", "rock", "fuel_tank"];
pub const WARDS: [&str; 2] = ["colony", "freighter"];
pub const ENEMIES: [&str; 7] =
    ["fighter", "lancer", "fighter", "lancer", "rammer", "battleship", "harpooner"];
/// The first board has only so many of them, whose fire goes in a straight line.
pub const SIMPLE_ENEMIES: usize = 3;
