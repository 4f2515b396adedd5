//! What happened, as far as the captain can know it. Logs, sounds and animations are made of these.

use serde::Serialize;

use super::{
    Action, Coord, Count, Credits, Days, EnemyId, Energy, Hull, ItemId, Outcome, Place, PlanetId,
    Realm, System, Turns,
};
use crate::site::{Effect, Incident, Mishap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ShotResult {
    Miss,
    Full,
    Glancing,
}

/// Something that came aboard. Amounts are what fitted, and a mishap makes them negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Gain {
    Energy(Energy),
    Hull(Hull),
    Probes(Count),
    Credits(Credits),
    Experience(Count),
    Days(Days),
    /// How many systems were mended.
    Repairs(Count),
    /// How many quadrants were charted.
    Charts(Count),
    Item(ItemId),
}

/// One thing that an order led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The ship jumped. `diverted` says that the sector ordered turned out to be taken.
    Jumped { from: Place, to: Place, energy: Energy, diverted: bool },
    /// The ship moved within its quadrant.
    Thrusted { from: Coord, to: Coord, energy: Energy },
    /// The ship swung round a sun, and gained `days`.
    Slingshot { sun: Coord, to: Coord, days: Days },
    /// The ship fell through a wormhole.
    Wormhole { from: Place, to: Place },
    /// The ship passed through a portal into `realm`.
    Portal { from: Place, to: Place, realm: Realm },
    /// The ship picked up an item.
    Collected { at: Coord, item: ItemId },
    /// The ship came to a quadrant that holds enemies.
    Alert { enemies: Count },
    /// The ship fired at an enemy.
    Fired { at: Coord, enemy: EnemyId, energy: Energy, result: ShotResult, damage: Hull },
    /// An enemy was hurt by a nuke that it survived, or by a hit on its neighbour.
    Scorched { at: Coord, enemy: EnemyId, damage: Hull },
    /// An enemy was destroyed.
    Destroyed { at: Coord, enemy: EnemyId },
    /// The ship launched a nuke, which also destroyed so many `planets`.
    Nuked { energy: Energy, planets: Count },
    /// The shields were set to `level`.
    ShieldsSet { from: Energy, level: Energy },
    /// The captain asked for a short range scan.
    ShortScan,
    /// A long range scan added so many quadrants to the chart.
    LongScan { around: Coord, charted: Count },
    /// A probe added so many quadrants to the chart.
    Probed { around: Coord, charted: Count },
    /// The crew salvaged a planet. What it found follows as `gained`.
    Salvaged { at: Coord, planet: PlanetId, found: bool },
    /// One kind of thing came aboard. An amount is what fitted, and a mishap makes it negative.
    Gained(Gain),
    /// The captain asked for the damage report.
    DamageReport,
    /// The ship waited.
    Waited { turns: Turns },
    /// An enemy moved. `to` is null if it vanished, and `from` if it was unseen before.
    EnemyMoved { enemy: EnemyId, from: Option<Coord>, to: Option<Coord> },
    /// An enemy hit the ship. `shields` and `hull` are the parts of `damage` that each took.
    EnemyFired {
        from: Coord,
        enemy: EnemyId,
        action: Action,
        damage: Hull,
        shields: Energy,
        hull: Hull,
        cover: bool,
    },
    /// A signalled attack struck sectors that the ship had left.
    Dodged { from: Coord, enemy: EnemyId, action: Action },
    /// An enemy marked the sectors that it will strike next turn.
    Signalled { from: Coord, enemy: EnemyId, action: Action },
    /// An enemy launched another.
    Launched { from: Coord, to: Coord, enemy: EnemyId },
    /// A hurt enemy changed its tactics.
    PhaseChanged { at: Coord, enemy: EnemyId, phase: usize },
    /// Enemies marched a quadrant toward the defended station.
    Marched { to: Coord, enemies: Count },
    /// The defended station is under fire, and `holds` for so many more days.
    Besieged { holds: Days },
    /// An event of the story sent enemies into a quadrant.
    Reinforced { to: Coord, enemies: Count },
    /// An event of the story put a quadrant on the chart.
    Revealed { quadrant: Coord },
    /// An event of the story added an objective.
    GoalAdded {
        /// It counts through the scenario's own and then its events', from 0.
        #[cfg_attr(test, schemars(with = "String", rename = "kind", description = ""))]
        objective: usize,
    },
    /// The convoy moved.
    ConvoyMoved { to: Coord },
    /// The convoy is under fire, and `holds` for so many more days.
    ConvoyAttacked { holds: Days },
    /// A hit put a system offline for so many turns.
    SystemDamaged { system: System, turns: Turns },
    /// A system works again.
    SystemRepaired { system: System },
    /// A station gave `energy` and `hull`, and the `shields` went back into the tank. `arrived`
    /// says that the ship was not docked before.
    Docked { shields: Energy, energy: Energy, hull: Hull, arrived: bool },
    /// A tutorial showed a lesson. `index` counts from 0.
    Lesson { index: usize },
    /// The captain asked for the briefing.
    Mission,
    /// A chapter began.
    ChapterBegan { chapter: usize },
    /// A chapter was won.
    ChapterWon { chapter: usize },
    /// The captain asked what the shop sells.
    Shop,
    /// The captain asked what is in the hold.
    Cargo,
    /// The captain bought an item.
    Bought { item: ItemId, credits: Credits },
    /// The captain sold an item.
    Sold { item: ItemId, credits: Credits },
    /// The crew made supplies of an item.
    Made { item: ItemId },
    /// An away party landed on a planet.
    BeamedDown { at: Coord, planet: PlanetId },
    /// The story told a line.
    Told { text: String },
    /// The away party faces new choices, which the view lists.
    Encounter,
    /// The captain entered a site.
    SiteEntered,
    /// The captain made a move on a site. `placed` says that a pushed block now covers a target.
    Stepped { pushed: bool, placed: bool },
    /// The captain picked something up on a site.
    PickedUp { what: String },
    /// A key opened a door.
    DoorOpened { colour: &'static str },
    /// Something befell the captain in a derelict.
    Boarding {
        #[serde(flatten)]
        incident: Incident,
    },
    /// A site's terrain changed.
    Terrain { effect: Effect },
    /// A guard or the terrain caught the captain, and the site began again.
    Caught {
        #[cfg_attr(test, schemars(with = "String"))]
        by: Mishap,
    },
    /// A move on a site was taken back.
    Undone,
    /// The site or the set battle began again.
    Restarted,
    /// The captain finished the site.
    SiteFinished { moves: u32 },
    /// The away party came back aboard.
    BeamedUp,
    #[cfg_attr(test, schemars(skip))]
    ToolsListed,
    #[cfg_attr(test, schemars(skip))]
    ToolUsed,
    /// The game ended.
    Ended { outcome: Outcome },
    #[serde(untagged)]
    Battle(super::BattleEvent),
    #[serde(untagged)]
    Run(super::RunEvent),
}

impl Event {
    /// Of the battle that it ends.
    pub fn verdict(&self) -> Option<super::Verdict> {
        match *self {
            Self::Battle(super::BattleEvent::BattleEnded { verdict }) => Some(verdict),
            _ => None,
        }
    }
}
