//! Making a galaxy from a seed.
//!
//! Scenery comes first and is copied, dead, into the mirror; enemies and items come after. The
//! scenario's checks have shown that there is room, so no draw here comes up empty.

use super::galaxy::{Enemy, Galaxy, Quadrant};
use crate::content::{CROWDED, Objective, Placement, Room, Scenario};
use crate::model::{Coord, Coords, Count, EnemyId, Kind, Place, PlanetId, Realm};
use crate::rules::dice::Dice;

/// A galaxy being laid out.
struct Maker<'a> {
    rules: &'a Scenario,
    dice: Dice,
    galaxy: Galaxy,
    room: Room,
    /// Sectors that the dice must leave alone, in both realms.
    reserved: [Coords; Coord::COUNT],
}

/// The galaxy, and where the ship starts in it.
pub(in crate::rules) fn make(rules: &Scenario, seed: u64, chapter: usize) -> (Galaxy, Place) {
    let galaxy = Galaxy {
        quadrants: (0..Coord::COUNT).map(|_| Quadrant::empty()).collect(),
        charted: [Coords::NONE; 2],
        alive: vec![0; rules.enemies.len()],
    };
    let dice = Dice::for_galaxy(seed, chapter);
    let room = Room::of(rules);
    let mut maker = Maker { rules, dice, galaxy, room, reserved: [Coords::NONE; Coord::COUNT] };
    let start = maker.reserve();
    maker.scenery();
    if rules.has_mirror() {
        maker.mirror();
    }
    maker.place_by_hand(|placed| !placed.is_mirrored());
    maker.groups(Realm::Home);
    maker.groups(Realm::Mirror);
    let known = if rules.galaxy.charted { Coords::ALL } else { Coords::NONE.with(start.quadrant) };
    maker.galaxy.chart(Realm::Home, known);
    (maker.galaxy, start)
}

impl Maker<'_> {
    /// Sets aside every sector that the scenario names, and the ship's.
    fn reserve(&mut self) -> Place {
        let placed = self.rules.placements.iter().map(|placed| placed.quadrant.zip(placed.sector));
        let goals = self.rules.objectives.iter().map(|objective| match *objective {
            Objective::Reach { quadrant, sector, .. } => Some(quadrant).zip(sector),
            _ => None,
        });
        for (quadrant, sector) in placed.chain(goals).flatten() {
            self.reserved[quadrant.index()].add(sector);
        }
        let start = &self.rules.start;
        let quadrant =
            start.quadrant.or_else(|| self.dice.among(self.room.open)).unwrap_or(Coord::ORIGIN);
        let sector =
            start.sector.or_else(|| self.sector(Realm::Home, quadrant)).unwrap_or(Coord::ORIGIN);
        self.reserved[quadrant.index()].add(sector);
        self.room.open.remove(quadrant);
        Place { quadrant, sector }
    }

    fn scenery(&mut self) {
        let plan = &self.rules.galaxy;
        for station in 0..plan.stations {
            // With fuel only on the rim, a galaxy can take more days to clear than there are.
            let inland = self.room.open & Coords::INLAND;
            let sites = if station == 0 && !inland.is_empty() { inland } else { self.room.open };
            let Some(quadrant) = self.dice.among(sites) else { break };
            self.room.open.remove(quadrant);
            self.room.load[quadrant.index()] += 1;
            self.put(Realm::Home, quadrant, None, Kind::Station);
        }
        self.place_by_hand(|placed| placed.is_mirrored() && placed.quadrant.is_some());
        for quadrant in Coord::all() {
            let load = &mut self.room.load[quadrant.index()];
            let stars = self.dice.roll(plan.stars.clone()).min(CROWDED - *load).max(0);
            *load += stars;
            for _ in 0..stars {
                let Some(at) = self.sector(Realm::Home, quadrant) else { continue };
                self.galaxy.quadrant_mut(Realm::Home, quadrant).put(at, Kind::Star);
            }
        }
        self.place_by_hand(|placed| placed.is_mirrored() && placed.quadrant.is_none());
        let planets = self.rules.planets.iter().zip(0..).map(|(class, index)| {
            (Kind::Planet { class: PlanetId(index), spent: false }, class.count)
        });
        let wonders = [
            (Kind::Sun { spent: false }, plan.suns),
            (Kind::Wormhole, plan.wormholes),
            (Kind::Portal, plan.portals),
        ];
        let mut roomy = self.roomy();
        for (kind, count) in wonders.into_iter().chain(planets) {
            for _ in 0..count {
                self.scatter(Realm::Home, kind, &mut roomy);
            }
        }
    }

    fn mirror(&mut self) {
        self.galaxy.quadrants.extend_from_within(..);
        for quadrant in &mut self.galaxy.quadrants[Coord::COUNT..] {
            let layout = *quadrant.layout();
            (layout.suns | layout.planets).for_each(|at| quadrant.spend(at));
            layout.stations.for_each(|at| quadrant.put(at, Kind::Wreck(None)));
        }
    }

    fn place_by_hand(&mut self, is_due: impl Fn(&Placement) -> bool) {
        for placed in self.rules.placements.iter().filter(|placed| is_due(placed)) {
            let realm = if placed.is_mirrored() { Realm::Home } else { placed.realm };
            for _ in 0..placed.count {
                let quadrant = match placed.quadrant {
                    Some(quadrant) => self.put(realm, quadrant, placed.sector, placed.kind),
                    None => self.scatter(realm, placed.kind, &mut self.sites_for(placed)),
                };
                quadrant.into_iter().for_each(|at| self.guard(realm, at, &placed.guards));
                if placed.charted {
                    self.galaxy.chart(placed.realm, quadrant.into_iter().collect());
                }
            }
        }
    }

    /// Mixed groups, one to a quadrant, each of a size drawn evenly. Sizes are dealt like cards, each
    /// once before any comes again: a long run of small groups would take more days than there are.
    fn groups(&mut self, realm: Realm) {
        let mut fleet: Vec<EnemyId> = Vec::new();
        for (enemy, index) in self.rules.enemies.iter().zip(0..) {
            fleet.extend((0..enemy.count[realm as usize]).map(|_| EnemyId(index)));
        }
        self.dice.shuffle(&mut fleet);
        let largest = self.rules.galaxy.largest_group;
        let mut open = self.room.open;
        let mut sizes: Vec<Count> = Vec::new();
        while !fleet.is_empty() {
            if sizes.is_empty() {
                sizes.extend(1..=largest);
                self.dice.shuffle(&mut sizes);
            }
            let Some(quadrant) = self.dice.among(open) else { break };
            open.remove(quadrant);
            // A crowded scenario needs larger groups for the rest to fit in the quadrants left.
            let least = fleet.len() as Count - open.size() * largest;
            let size = sizes.pop().unwrap_or(largest).max(least) as usize;
            for id in fleet.split_off(fleet.len().saturating_sub(size)) {
                self.put(realm, quadrant, None, Kind::Enemy(id));
            }
        }
    }

    /// What is guarded gets a quadrant to itself, while there is one.
    fn sites_for(&self, placed: &Placement) -> Coords {
        let alone = self.roomy() & self.room.open;
        if placed.guards.is_empty() || alone.is_empty() { self.roomy() } else { alone }
    }

    fn guard(&mut self, realm: Realm, quadrant: Coord, guards: &[EnemyId]) {
        for &id in guards {
            let load = &mut self.room.load[quadrant.index()];
            if *load < CROWDED {
                *load += 1;
                self.room.open.remove(quadrant);
                self.put(realm, quadrant, None, Kind::Enemy(id));
            }
        }
    }

    fn roomy(&self) -> Coords {
        if self.room.load.iter().fold(0, |most, &load| most.max(load)) < CROWDED {
            return Coords::ALL;
        }
        Coord::all().filter(|quadrant| self.room.load[quadrant.index()] < CROWDED).collect()
    }

    fn scatter(&mut self, realm: Realm, kind: Kind, roomy: &mut Coords) -> Option<Coord> {
        let quadrant = self.dice.among(*roomy)?;
        self.room.load[quadrant.index()] += 1;
        if self.room.load[quadrant.index()] >= CROWDED {
            roomy.remove(quadrant);
        }
        self.put(realm, quadrant, None, kind)
    }

    fn sector(&mut self, realm: Realm, quadrant: Coord) -> Option<Coord> {
        let free = self.galaxy.quadrant(realm, quadrant).layout().free();
        self.dice.among(free - self.reserved[quadrant.index()])
    }

    /// Gives back the quadrant, if the thing found a sector in it.
    fn put(
        &mut self,
        realm: Realm,
        quadrant: Coord,
        sector: Option<Coord>,
        kind: Kind,
    ) -> Option<Coord> {
        let at = sector.or_else(|| self.sector(realm, quadrant))?;
        match kind {
            Kind::Enemy(id) => {
                self.galaxy.spawn(realm, quadrant, Enemy::new(id, at, self.rules, &mut self.dice))
            }
            _ => self.galaxy.quadrant_mut(realm, quadrant).put(at, kind),
        }
        if kind == Kind::Station {
            let free = self.galaxy.quadrant(realm, quadrant).layout().free();
            let reserved = &mut self.reserved[quadrant.index()];
            let berth = self.dice.among((at.neighbours() & free) - *reserved);
            *reserved = *reserved | berth.into_iter().collect();
        }
        Some(quadrant)
    }
}
