//! Moving the ship, and charting where it might go.

use crate::model::{Coord, Coords, Days, Energy, Event, Kind, Place, Realm};
use crate::rules::classic::state::Execution;

impl Execution<'_> {
    pub fn jump(&mut self, to: Place, energy: Energy) {
        let from = self.state.ship.place;
        let realm = self.state.ship.realm;
        // Only what the captain knew of can be flown into; anything else is steered around.
        let known = self.view().survey(to.quadrant).and_then(|survey| survey.kind_at(to.sector));
        let landing = if known.is_some() { to } else { self.nearest_free(realm, to) };
        self.tell(Event::Jumped { from, to: landing, energy, diverted: landing != to });
        self.arrive(realm, landing);
        self.was_docked = false;
        self.fly_into(known);
        self.sound_alert();
        self.finish_turn();
    }

    pub fn thrust(&mut self, sector: Coord, energy: Energy) {
        let from = self.state.ship.place;
        let realm = self.state.ship.realm;
        let to = Place { sector, ..from };
        let known = self.view().here().kind_at(sector);
        let landing = if known.is_some() { to } else { self.nearest_free(realm, to) };
        self.tell(Event::Thrusted { from: from.sector, to: landing.sector, energy });
        self.state.ship.place = landing;
        self.fly_into(known);
        if matches!(known, Some(Kind::Wormhole | Kind::Portal)) {
            self.sound_alert();
        }
        if known == Some(Kind::Wormhole) { self.judge() } else { self.finish_turn() }
    }

    /// Scores the move, and lets whatever is in the ship's sector act on it.
    fn fly_into(&mut self, thing: Option<Kind>) {
        self.state.tally.moves += 1;
        let from = self.state.ship.place;
        let realm = self.state.ship.realm;
        match thing {
            Some(Kind::Sun { spent }) => {
                let days = if spent { Days(0) } else { self.rules.galaxy.sun_days };
                self.state.days += days;
                self.state.here_mut().spend(from.sector);
                self.state.ship.place = self.nearest_free(realm, from);
                self.tell(Event::Slingshot {
                    sun: from.sector,
                    to: self.state.ship.place.sector,
                    days,
                });
            }
            Some(Kind::Wormhole) => {
                let dice = &mut self.state.dice.fortune;
                let quadrant =
                    dice.among(Coords::ALL.without(from.quadrant)).unwrap_or(from.quadrant);
                let free = self.state.galaxy.quadrant(realm, quadrant).layout().free();
                let to = Place { quadrant, sector: dice.among(free).unwrap_or(from.sector) };
                self.tell(Event::Wormhole { from, to });
                self.arrive(realm, to);
            }
            Some(Kind::Portal) => {
                let to = self.nearest_free(realm.other(), from);
                self.tell(Event::Portal { from, to, realm: realm.other() });
                self.arrive(realm.other(), to);
            }
            Some(Kind::Pickup(item)) => {
                self.state.here_mut().clear(from.sector);
                self.tell(Event::Collected { at: from.sector, item });
                self.receive(item);
            }
            _ => {}
        }
    }

    /// Every quadrant keeps a sector free for the ship, so there always is one.
    pub fn nearest_free(&self, realm: Realm, to: Place) -> Place {
        let free = self.state.galaxy.quadrant(realm, to.quadrant).layout().free();
        Place { sector: free.nearest(to.sector).unwrap_or(to.sector), ..to }
    }

    /// The enemies left behind stand still, so they show themselves and lose their aim.
    pub fn arrive(&mut self, realm: Realm, place: Place) {
        for enemy in self.state.here_mut().enemies_mut() {
            (enemy.cloaked, enemy.marks) = (false, Coords::NONE);
        }
        (self.state.ship.realm, self.state.ship.place) = (realm, place);
        self.state.galaxy.chart(realm, Coords::NONE.with(place.quadrant));
    }

    pub fn sound_alert(&mut self) {
        if let enemies @ 1.. = self.view().here().enemy_count() {
            self.tell(Event::Alert { enemies });
        }
    }

    pub fn long_scan(&mut self) {
        let around = self.state.ship.place.quadrant;
        let charted = self.chart_around(around);
        self.tell(Event::LongScan { around, charted });
    }

    pub fn probe(&mut self, around: Coord) {
        self.state.ship.probes -= 1;
        let charted = self.chart_around(around);
        self.tell(Event::Probed { around, charted });
        self.finish_turn();
    }

    fn chart_around(&mut self, centre: Coord) -> i32 {
        let ship = &self.state.ship;
        self.state.galaxy.chart(ship.realm, centre.within(ship.specs.scan_range))
    }
}
