//! One charted quadrant, as the captain knows it.

use super::galaxy::{Occupancy, Quadrant};
use super::ship::Ship;
use crate::content::Scenario;
use crate::model::{Action, Coord, Coords, Count, EnemyId, Energy, Hull, Kind, Realm, System};
use crate::rules::ClassicView;

/// A charted quadrant, as the captain knows it.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub at: Coord,
    /// Whether the ship is in it.
    pub is_here: bool,
    quadrant: &'a Quadrant,
    unseen: Coords,
    /// Whether the short range sensor is reading its enemies.
    is_read: bool,
    /// A station under siege cannot dock a ship while it is being attacked.
    is_blockaded: bool,
}

/// An enemy in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub id: EnemyId,
    pub at: Coord,
    /// Only in the ship's quadrant, and while the short range sensor works.
    pub reading: Option<Reading>,
    /// The sectors that its signalled attack will strike. These show without any sensor.
    pub marks: Coords,
}

/// What the short range sensor tells of an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub hull: Hull,
    pub shield: Energy,
    pub intent: Action,
}

impl Reading {
    /// The damage that kills.
    pub fn strength(self) -> Hull {
        self.hull + self.shield.as_damage()
    }
}

fn unseen_by(ship: &Ship, quadrant: &Quadrant) -> Coords {
    let cloaked = quadrant.enemies().iter().filter(|enemy| enemy.cloaked);
    cloaked.map(|enemy| enemy.at).collect::<Coords>()
        - ship.place.sector.within(ship.specs.cloak_sight)
}

fn is_besieged(rules: &Scenario, quadrant: Coord) -> bool {
    rules.siege().is_some_and(|(besieged, _)| besieged == quadrant)
}

impl<'a> Survey<'a> {
    pub(in crate::rules) fn of(view: ClassicView<'a>, realm: Realm, at: Coord) -> Self {
        let ship = view.ship;
        let quadrant = view.state.galaxy.quadrant(realm, at);
        let is_here = (realm, at) == (ship.realm, ship.place.quadrant);
        let has_enemies = !quadrant.enemies().is_empty();
        let unseen = if is_here { unseen_by(ship, quadrant) } else { Coords::NONE };
        let is_blockaded = view.state.holds > 0
            && realm == Realm::Home
            && has_enemies
            && is_besieged(view.rules, at);
        Self {
            at,
            is_here,
            quadrant,
            unseen,
            is_read: is_here && ship.works(System::Srs),
            is_blockaded,
        }
    }

    pub fn layout(self) -> Occupancy {
        let layout = *self.quadrant.layout();
        Occupancy {
            taken: layout.taken - self.unseen,
            enemies: layout.enemies - self.unseen,
            ..layout
        }
    }

    pub fn kind_at(self, sector: Coord) -> Option<Kind> {
        self.quadrant.kind_at(sector).filter(|_| !self.unseen.has(sector))
    }

    pub fn things(self) -> impl Iterator<Item = (Coord, Kind)> + 'a {
        self.layout().taken.filter_map(move |at| Some((at, self.quadrant.kind_at(at)?)))
    }

    /// Cloaked ones too: the sensors know that they are there, but not where.
    pub fn enemy_count(self) -> Count {
        self.quadrant.enemies().len() as Count
    }

    /// Whether an enemy of this type is here, seen or not.
    pub(in crate::rules) fn holds(self, id: EnemyId) -> bool {
        self.quadrant.enemies().iter().any(|enemy| enemy.id == id)
    }

    pub fn unseen_count(self) -> Count {
        self.unseen.size()
    }

    /// The enemies in sight, in the order that they act.
    pub fn foes(self) -> impl Iterator<Item = Foe> + 'a {
        let seen = self.quadrant.enemies().iter().filter(move |enemy| !self.unseen.has(enemy.at));
        seen.map(move |enemy| Foe {
            id: enemy.id,
            at: enemy.at,
            reading: self.is_read.then_some(Reading {
                hull: enemy.hull,
                shield: enemy.shield,
                intent: enemy.intent,
            }),
            marks: enemy.marks,
        })
    }

    pub fn foe_at(self, sector: Coord) -> Option<Foe> {
        self.foes().find(|foe| foe.at == sector)
    }

    /// The sectors that signalled attacks will strike.
    pub fn marks(self) -> Coords {
        self.foes().fold(Coords::NONE, |all, foe| all | foe.marks)
    }

    /// The free sectors in which a ship docks.
    pub fn berths(self) -> Coords {
        let stations = self.quadrant.layout().stations;
        if stations.is_empty() || self.is_blockaded {
            Coords::NONE
        } else {
            stations.fringe() & self.layout().free()
        }
    }
}
