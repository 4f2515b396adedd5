//! What happened, as far as the captain can know it. Logs, sounds and animations are made of these.

use serde::Serialize;

use super::{
    Action, Coord, Count, Credits, Days, EnemyId, Energy, Hull, ItemId, Outcome, Place, PlanetId,
    Realm, System, Turns,
};
use crate::site::{Effect, Incident, Mishap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ShotResult {
    Miss,
    Full,
    Glancing,
}

/// Something that came aboard. Amounts are what fitted, and a mishap makes them negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `diverted`: the sector ordered turned out to be taken.
    Jumped {
        from: Place,
        to: Place,
        energy: Energy,
        diverted: bool,
    },
    Thrusted {
        from: Coord,
        to: Coord,
        energy: Energy,
    },
    Slingshot {
        sun: Coord,
        to: Coord,
        days: Days,
    },
    Wormhole {
        from: Place,
        to: Place,
    },
    Portal {
        from: Place,
        to: Place,
        realm: Realm,
    },
    Collected {
        at: Coord,
        item: ItemId,
    },
    /// The ship has come to a quadrant that holds enemies.
    Alert {
        enemies: Count,
    },
    Fired {
        at: Coord,
        enemy: EnemyId,
        energy: Energy,
        result: ShotResult,
        damage: Hull,
    },
    /// Damage to an enemy from a nuke it survives, or from a hit on its neighbour.
    Scorched {
        at: Coord,
        enemy: EnemyId,
        damage: Hull,
    },
    Destroyed {
        at: Coord,
        enemy: EnemyId,
    },
    Nuked {
        energy: Energy,
        planets: Count,
    },
    ShieldsSet {
        from: Energy,
        level: Energy,
    },
    ShortScan,
    /// `charted` counts the quadrants that were new.
    LongScan {
        around: Coord,
        charted: Count,
    },
    Probed {
        around: Coord,
        charted: Count,
    },
    Salvaged {
        at: Coord,
        planet: PlanetId,
        found: bool,
    },
    Gained(Gain),
    DamageReport,
    Waited {
        turns: Turns,
    },
    /// `to` is `None` when the enemy vanished, and `from` when it was unseen already.
    EnemyMoved {
        enemy: EnemyId,
        from: Option<Coord>,
        to: Option<Coord>,
    },
    /// `shields` and `hull` are the parts of `damage` that each took.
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
    Dodged {
        from: Coord,
        enemy: EnemyId,
        action: Action,
    },
    Signalled {
        from: Coord,
        enemy: EnemyId,
        action: Action,
    },
    Launched {
        from: Coord,
        to: Coord,
        enemy: EnemyId,
    },
    PhaseChanged {
        at: Coord,
        enemy: EnemyId,
        phase: usize,
    },
    Marched {
        to: Coord,
        enemies: Count,
    },
    Besieged {
        holds: Days,
    },
    /// An event of the story has sent enemies into a quadrant.
    Reinforced {
        to: Coord,
        enemies: Count,
    },
    Revealed {
        quadrant: Coord,
    },
    /// `objective` counts through the scenario's own and then its events', from 0.
    GoalAdded {
        objective: usize,
    },
    ConvoyMoved {
        to: Coord,
    },
    ConvoyAttacked {
        holds: Days,
    },
    SystemDamaged {
        system: System,
        turns: Turns,
    },
    SystemRepaired {
        system: System,
    },
    /// `arrived`: the ship was not docked when the order was given. `shields`: what was in them,
    /// and is now back in the tank.
    Docked {
        shields: Energy,
        energy: Energy,
        hull: Hull,
        arrived: bool,
    },
    Lesson {
        index: usize,
    },
    Mission,
    ChapterBegan {
        chapter: usize,
    },
    ChapterWon {
        chapter: usize,
    },
    Shop,
    Cargo,
    Bought {
        item: ItemId,
        credits: Credits,
    },
    Sold {
        item: ItemId,
        credits: Credits,
    },
    Made {
        item: ItemId,
    },
    BeamedDown {
        at: Coord,
        planet: PlanetId,
    },
    /// A line of an away mission's story.
    Told {
        text: String,
    },
    /// The away party faces new choices, which the view lists.
    Encounter,
    SiteEntered,
    Stepped {
        pushed: bool,
        placed: bool,
    },
    PickedUp {
        what: String,
    },
    DoorOpened {
        colour: &'static str,
    },
    Boarding {
        #[serde(flatten)]
        incident: Incident,
    },
    Terrain {
        effect: Effect,
    },
    /// The site has begun again.
    Caught {
        by: Mishap,
    },
    Undone,
    Restarted,
    SiteFinished {
        moves: u32,
    },
    BeamedUp,
    ToolsListed,
    ToolUsed,
    Ended {
        outcome: Outcome,
    },
    #[serde(untagged)]
    Battle(super::BattleEvent),
    #[serde(untagged)]
    Run(super::RunEvent),
}
