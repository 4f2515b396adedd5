//! Where everything is, charted or not.

use crate::model::{Action, Coord, Coords, Count, EnemyId, Energy, Hull, Kind, Realm};

/// One enemy ship, with all that is hidden of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Enemy {
    pub id: EnemyId,
    pub at: Coord,
    pub hull: Hull,
    pub shield: Energy,
    /// Rolled a turn ahead.
    pub intent: Action,
    /// The sectors that a signalled attack will strike; none until it has taken aim.
    pub marks: Coords,
    pub cloaked: bool,
    pub hangar: Count,
    pub phase: usize,
    /// How far into its pattern it is.
    pub beat: usize,
}

/// The sectors of a quadrant by what they are good for. Suns and planets are the unspent ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    pub taken: Coords,
    pub enemies: Coords,
    pub stations: Coords,
    pub planets: Coords,
    pub suns: Coords,
    pub wormholes: Coords,
    pub portals: Coords,
    pub pickups: Coords,
    /// Planets and wrecks.
    pub cover: Coords,
}

/// All that a quadrant holds, charted or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Quadrant {
    cells: [Option<Kind>; Coord::COUNT],
    layout: Occupancy,
    enemies: Vec<Enemy>,
}

impl Occupancy {
    /// Calls `mark` on every set that a thing of this kind belongs to.
    fn each_set(&mut self, kind: Kind, mark: impl Fn(&mut Coords)) {
        mark(&mut self.taken);
        match kind {
            Kind::Enemy(_) => mark(&mut self.enemies),
            Kind::Station => mark(&mut self.stations),
            Kind::Planet { spent: false, .. } => mark(&mut self.planets),
            Kind::Sun { spent: false } => mark(&mut self.suns),
            Kind::Wormhole => mark(&mut self.wormholes),
            Kind::Portal => mark(&mut self.portals),
            Kind::Pickup(_) => mark(&mut self.pickups),
            _ => {}
        }
        if matches!(kind, Kind::Planet { .. } | Kind::Wreck(_)) {
            mark(&mut self.cover);
        }
    }

    pub fn free(&self) -> Coords {
        !self.taken
    }

    /// Whether a planet or wreck beside `target` is nearer to the shooter than `target` is.
    pub fn covers(&self, target: Coord, shooter: Coord) -> bool {
        !(self.cover & target.neighbours() & shooter.within(shooter.distance(target) - 1))
            .is_empty()
    }
}

impl Quadrant {
    pub fn empty() -> Self {
        Self { cells: [None; Coord::COUNT], layout: Occupancy::default(), enemies: Vec::new() }
    }

    pub fn layout(&self) -> &Occupancy {
        &self.layout
    }

    pub fn kind_at(&self, at: Coord) -> Option<Kind> {
        self.cells[at.index()]
    }

    /// In reading order.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// To move an enemy, use [`Self::replace_enemy`].
    pub fn enemies_mut(&mut self) -> &mut [Enemy] {
        &mut self.enemies
    }

    pub fn enemy_mut(&mut self, at: Coord) -> Option<&mut Enemy> {
        self.enemies.iter_mut().find(|enemy| enemy.at == at)
    }

    /// Puts a thing in place of whatever was there.
    pub fn put(&mut self, at: Coord, kind: Kind) {
        if self.layout.taken.has(at) {
            self.clear(at);
        }
        self.cells[at.index()] = Some(kind);
        self.layout.each_set(kind, |set| set.add(at));
    }

    pub fn clear(&mut self, at: Coord) {
        if let Some(kind) = self.cells[at.index()].take() {
            self.layout.each_set(kind, |set| set.remove(at));
        }
    }

    pub fn spend(&mut self, at: Coord) {
        match self.kind_at(at) {
            Some(Kind::Sun { .. }) => self.put(at, Kind::Sun { spent: true }),
            Some(Kind::Planet { class, .. }) => self.put(at, Kind::Planet { class, spent: true }),
            _ => {}
        }
    }

    pub fn add_enemy(&mut self, enemy: Enemy) {
        self.put(enemy.at, Kind::Enemy(enemy.id));
        let index = self.enemies.partition_point(|other| other.at < enemy.at);
        self.enemies.insert(index, enemy);
    }

    /// Puts `enemy`, which may have moved, in place of the one at `from`.
    pub fn replace_enemy(&mut self, from: Coord, enemy: Enemy) {
        match self.enemy_mut(from) {
            Some(old) if enemy.at == from => *old = enemy,
            _ => {
                self.take_enemy(from);
                self.add_enemy(enemy);
            }
        }
    }

    pub fn take_enemy(&mut self, at: Coord) -> Option<Enemy> {
        let index = self.enemies.iter().position(|enemy| enemy.at == at)?;
        self.clear(at);
        Some(self.enemies.remove(index))
    }
}

/// The quadrants of both realms, and which are charted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Galaxy {
    /// The home realm's 36, then the mirror's if there is one.
    pub quadrants: Vec<Quadrant>,
    pub charted: [Coords; 2],
    /// By enemy type.
    pub alive: Vec<Count>,
}

impl Galaxy {
    pub fn quadrant(&self, realm: Realm, at: Coord) -> &Quadrant {
        &self.quadrants[realm as usize * Coord::COUNT + at.index()]
    }

    pub fn quadrant_mut(&mut self, realm: Realm, at: Coord) -> &mut Quadrant {
        &mut self.quadrants[realm as usize * Coord::COUNT + at.index()]
    }

    /// Charts some quadrants, and tells how many of them were new.
    pub fn chart(&mut self, realm: Realm, quadrants: Coords) -> Count {
        let charted = &mut self.charted[realm as usize];
        let new = quadrants - *charted;
        *charted = *charted | quadrants;
        new.size()
    }

    pub fn spawn(&mut self, realm: Realm, quadrant: Coord, enemy: Enemy) {
        self.alive[usize::from(enemy.id.0)] += 1;
        self.quadrant_mut(realm, quadrant).add_enemy(enemy);
    }
}
