//! A quadrant as it looks at one moment, which an animation can change step by step.

use crate::model::{Coord, Energy, Event, Hull, Kind, Realm};
use crate::rules::{ClassicView, Foe};

/// A copy of what the map shows of a quadrant.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub quadrant: Coord,
    pub realm: Realm,
    pub things: Vec<(Coord, Kind)>,
    pub foes: Vec<Foe>,
    pub ship: Option<Coord>,
    pub has_shields: bool,
}

impl Snapshot {
    pub fn here(view: ClassicView) -> Self {
        Self::of(view, view.ship.place.quadrant)
    }

    /// An uncharted quadrant looks empty.
    pub(super) fn of(view: ClassicView, quadrant: Coord) -> Self {
        let survey = view.survey(quadrant);
        let ship = view.ship;
        Self {
            quadrant,
            realm: ship.realm,
            things: survey.iter().flat_map(|survey| survey.things()).collect(),
            foes: survey.iter().flat_map(|survey| survey.foes()).collect(),
            ship: (quadrant == ship.place.quadrant).then_some(ship.place.sector),
            has_shields: ship.shields > 0,
        }
    }

    /// The quadrant as the ship found it, before the enemies' part in `later` events.
    pub(super) fn on_arrival(
        view: ClassicView,
        quadrant: Coord,
        sector: Coord,
        later: &[Event],
    ) -> Self {
        let mut snapshot = Self { ship: Some(sector), ..Self::of(view, quadrant) };
        for event in later.iter().rev() {
            match *event {
                Event::EnemyMoved { enemy, from, to } => {
                    snapshot.shift(Kind::Enemy(enemy), to, from)
                }
                Event::Launched { to, .. } => snapshot.remove(to),
                _ => {}
            }
        }
        snapshot
    }

    pub(super) fn remove(&mut self, at: Coord) {
        self.things.retain(|&(its, _)| its != at);
        self.foes.retain(|foe| foe.at != at);
    }

    /// `None` is out of sight.
    pub(super) fn shift(&mut self, kind: Kind, from: Option<Coord>, to: Option<Coord>) {
        let foe = self.foes.iter().copied().find(|foe| Some(foe.at) == from);
        from.into_iter().chain(to).for_each(|at| self.remove(at));
        self.things.extend(to.map(|at| (at, kind)));
        self.foes.extend(foe.zip(to).map(|(foe, at)| Foe { at, ..foe }));
    }

    pub(super) fn wound(&mut self, at: Coord, damage: Hull) {
        let struck = self.foes.iter_mut().filter(|foe| foe.at == at);
        for reading in struck.filter_map(|foe| foe.reading.as_mut()) {
            reading.hull =
                (reading.hull - (damage - reading.shield.as_damage()).max(Hull(0))).max(Hull(0));
            reading.shield = (reading.shield - damage.as_energy()).max(Energy(0));
        }
    }
}
