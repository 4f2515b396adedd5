//! Enemies that march on a station.
//!
//! A marcher crosses one quadrant every few turns, unless the ship is there to pin it. The
//! station's pickets chart wherever one goes. For each day that enemies are at the station it holds
//! out a day less, even with the ship there: else waiting at home for them would be the best plan.

use crate::model::{Coord, Coords, Days, Event, Realm};
use crate::rules::classic::state::Execution;
use crate::rules::{ClassicView, Survey};

impl ClassicView<'_> {
    /// Days until the station falls if the ship does nothing, going by the marchers on the chart.
    pub fn siege_countdown(self) -> Option<Days> {
        self.rules.siege()?;
        let surveys = self.charted_in(Realm::Home).filter_map(|at| self.survey_in(Realm::Home, at));
        surveys.filter_map(|survey| self.siege_countdown_from(survey)).min()
    }

    /// The same, going by the enemies of one quadrant alone.
    pub fn siege_countdown_from(self, survey: Survey) -> Option<Days> {
        let distance = survey.at.distance(self.rules.siege()?.0);
        let arrivals = survey.foes().filter_map(|foe| match self.rules[foe.id].marches {
            _ if distance == 0 => Some(0),
            0 => None,
            pace => Some(pace * distance - self.tally().turns % pace),
        });
        Some(Days(arrivals.min()?) + self.siege_holds())
    }

    /// Days of bombardment that the station can still take.
    pub fn siege_holds(self) -> Days {
        self.state.holds
    }
}

impl Execution<'_> {
    pub fn advance_siege(&mut self) {
        let Some((station, _)) = self.rules.siege() else { return };
        let ship = &self.state.ship;
        let guarded = (ship.realm == Realm::Home).then_some(ship.place.quadrant);
        if !self.state.galaxy.quadrant(Realm::Home, station).enemies().is_empty() {
            self.state.holds -= Days(1);
            self.tell(Event::Besieged { holds: self.state.holds });
        }
        let present = self.state.here().enemies().len();
        // Nearest first, so that nobody marches twice in a turn.
        for distance in 1..Coord::SIDE.into() {
            for from in (station.within(distance) - station.within(distance - 1))
                .filter(|&at| Some(at) != guarded)
            {
                self.march(from, from.step_toward(station), guarded);
            }
        }
        if self.state.here().enemies().len() > present {
            self.sound_alert();
        }
    }

    fn march(&mut self, from: Coord, to: Coord, guarded: Option<Coord>) {
        let galaxy = &mut self.state.galaxy;
        let turn = self.state.tally.turns;
        let enemies = galaxy.quadrant(Realm::Home, from).enemies().iter();
        let is_due = |pace: i32| turn.checked_rem(pace) == Some(0);
        let due: Coords = enemies
            .filter(|enemy| is_due(self.rules[enemy.id].marches))
            .map(|enemy| enemy.at)
            .collect();
        let mut arrived = 0;
        for at in due {
            let free = galaxy.quadrant(Realm::Home, to).layout().free();
            // One sector always stays free for the ship: its own, if it is there.
            let spare =
                if guarded == Some(to) { Some(self.state.ship.place.sector) } else { free.last() };
            let Some(landing) = spare.and_then(|spare| free.without(spare).nearest(at)) else {
                break;
            };
            let Some(mut enemy) = galaxy.quadrant_mut(Realm::Home, from).take_enemy(at) else {
                continue;
            };
            enemy.at = landing;
            galaxy.quadrant_mut(Realm::Home, to).add_enemy(enemy);
            arrived += 1;
        }
        if arrived > 0 {
            galaxy.chart(Realm::Home, Coords::NONE.with(to));
            self.tell(Event::Marched { to, enemies: arrived });
        }
    }
}
