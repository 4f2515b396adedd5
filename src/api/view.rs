//! The captain's knowledge, in the words of the JSON protocol.

use crate::model::{Coord, Kind, Outcome, System};
use crate::rules::{self, Survey};

/// What the captain knows. It borrows the game, and costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) rules::View<'a>);

/// A charted quadrant.
#[derive(Clone, Copy)]
pub struct Quadrant<'a>(rules::View<'a>, Coord);

/// A thing in a sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object<'a> {
    /// Such as `fighter`, `battleship`, `star`, `sun`, `wormhole`, `station`, `planet` or `wreck`.
    pub kind: &'a str,
    /// Its sector.
    pub at: Coord,
    /// Whether it can be fired at.
    pub is_enemy: bool,
    /// Whether it is a sun or planet that has nothing more to give.
    pub spent: bool,
    /// An enemy's hull, in the ship's quadrant while the short range sensor works.
    pub hull: Option<i32>,
    /// An enemy's shield, likewise.
    pub shield: Option<i32>,
    /// An enemy's next action, such as `fire` or `move`, likewise.
    pub intent: Option<&'static str>,
}

impl<'a> View<'a> {
    /// The turns taken.
    pub fn turn(self) -> i32 {
        self.0.turn()
    }

    /// The days left.
    pub fn days(self) -> i32 {
        self.0.days().0
    }

    /// The score so far.
    pub fn score(self) -> i32 {
        self.0.score()
    }

    /// The energy at hand, without what is in the shields.
    pub fn energy(self) -> i32 {
        self.0.ship.energy.0
    }

    /// The energy in the shields.
    pub fn shields(self) -> i32 {
        self.0.ship.shields.0
    }

    /// The hull that is left.
    pub fn hull(self) -> i32 {
        self.0.ship.hull.0
    }

    /// The probes that are left.
    pub fn probes(self) -> i32 {
        self.0.ship.probes
    }

    /// The enemies left in the whole galaxy.
    pub fn enemies_left(self) -> i32 {
        self.0.enemies_left()
    }

    /// Whether the ship is next to a station.
    pub fn is_docked(self) -> bool {
        self.0.is_docked()
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// The ship's sector in its quadrant.
    pub fn sector(self) -> Coord {
        self.0.ship.place.sector
    }

    /// The turns until a system works again; 0 if it does.
    pub fn offline(self, system: System) -> i32 {
        self.0.ship.outage(system)
    }

    /// The ship's quadrant.
    #[inline]
    pub fn here(self) -> Quadrant<'a> {
        Quadrant(self.0, self.0.ship.place.quadrant)
    }

    /// Every charted quadrant, in reading order.
    #[inline]
    pub fn chart(self) -> impl Iterator<Item = Quadrant<'a>> {
        self.0.charted().map(move |at| Quadrant(self.0, at))
    }
}

impl<'a> Quadrant<'a> {
    /// Made only when it is needed, since most of the chart is asked for its count alone.
    #[inline]
    fn survey(self) -> Survey<'a> {
        self.0.survey(self.1).unwrap_or_else(|| self.0.here())
    }

    /// Its place in the galaxy.
    pub fn at(self) -> Coord {
        self.1
    }

    /// How many enemies it holds, seen or not.
    #[inline]
    pub fn enemies(self) -> i32 {
        self.0.enemy_count_in(self.1).unwrap_or(0)
    }

    /// The free sectors in which a ship docks.
    pub fn berths(self) -> impl Iterator<Item = Coord> {
        self.survey().berths()
    }

    /// What it holds, in reading order. The ship is not listed.
    #[inline]
    pub fn objects(self) -> impl Iterator<Item = Object<'a>> {
        let (view, survey) = (self.0, self.survey());
        survey.things().map(move |(at, kind)| {
            let is_enemy = matches!(kind, Kind::Enemy(_));
            let reading = is_enemy.then(|| survey.foe_at(at)?.reading).flatten();
            Object {
                kind: view.rules.id_of(kind),
                at,
                is_enemy,
                spent: kind.spent() == Some(true),
                hull: reading.map(|reading| reading.hull.0),
                shield: reading.map(|reading| reading.shield.0),
                intent: reading.map(|reading| reading.intent.id()),
            }
        })
    }
}
