//! A classic galaxy as the captain knows it.

use std::ops::Deref;

use super::ship::Ship;
use super::state::ClassicState;
use crate::model::{
    Coord, Coords, Count, Days, EnemyId, Energy, ItemId, Place, Points, Realm, System, Turns,
    narrow,
};
use crate::rules::{Survey, Tally, View};

/// The [`View`] of a classic game, which knows its ship and its galaxy as well.
#[derive(Clone, Copy)]
pub struct ClassicView<'a> {
    game: View<'a>,
    pub ship: &'a Ship,
    pub(in crate::rules) state: &'a ClassicState,
}

impl<'a> Deref for ClassicView<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.game
    }
}

impl<'a> ClassicView<'a> {
    pub(in crate::rules) fn of(game: View<'a>, state: &'a ClassicState) -> Self {
        Self { game, ship: &state.ship, state }
    }

    pub fn days(self) -> Days {
        self.state.days
    }

    pub fn tally(self) -> &'a Tally {
        &self.state.tally
    }

    /// The score of this chapter.
    pub(in crate::rules) fn points(self) -> Points {
        let tally = self.tally();
        let table = &self.rules.score;
        let deeds = [
            (tally.moves, table.per_move),
            (tally.turns, table.per_turn),
            (tally.turns_docked, table.per_turn_docked),
        ];
        let kills = tally
            .kills
            .iter()
            .zip(&self.rules.enemies)
            .map(|(&kills, enemy)| (kills, enemy.points));
        narrow(
            deeds
                .into_iter()
                .chain(kills)
                .map(|(count, each)| i64::from(count) * i64::from(each))
                .sum(),
        )
    }

    pub fn enemies_left(self) -> Count {
        self.state.galaxy.alive.iter().sum()
    }

    pub(in crate::rules) fn alive(self, enemy: EnemyId) -> Count {
        self.state.galaxy.alive[usize::from(enemy.0)]
    }

    pub fn is_docked(self) -> bool {
        self.here().berths().has(self.ship.place.sector)
    }

    pub fn is_at_shop(self) -> bool {
        self.rules.shop.is_kept() && self.is_docked()
    }

    /// What a scan or a probe around this quadrant would add to the chart.
    pub fn unscanned_around(self, quadrant: Coord) -> Coords {
        quadrant.within(self.ship.specs.scan_range) - self.charted()
    }

    /// The charted quadrants of the realm that the ship is in.
    pub fn charted(self) -> Coords {
        self.charted_in(self.ship.realm)
    }

    pub fn charted_in(self, realm: Realm) -> Coords {
        self.state.galaxy.charted[realm as usize]
    }

    pub fn here(self) -> Survey<'a> {
        Survey::of(self, self.ship.realm, self.ship.place.quadrant)
    }

    /// A quadrant of the realm that the ship is in, if it is charted.
    pub fn survey(self, quadrant: Coord) -> Option<Survey<'a>> {
        self.survey_in(self.ship.realm, quadrant)
    }

    pub fn survey_in(self, realm: Realm, quadrant: Coord) -> Option<Survey<'a>> {
        self.charted_in(realm).has(quadrant).then(|| Survey::of(self, realm, quadrant))
    }

    /// Every charted quadrant of the realm that the ship is in.
    pub fn chart(self) -> impl Iterator<Item = Survey<'a>> {
        self.charted().map(move |quadrant| Survey::of(self, self.ship.realm, quadrant))
    }

    /// The cheapest known place to dock from `from`, and its price with shields down.
    pub fn nearest_berth(self, from: Place) -> Option<(Place, Energy)> {
        let specs = &self.ship.specs;
        let berths = self.chart().filter_map(|survey| {
            let sector = survey.berths().nearest(from.sector)?;
            let to = Place { quadrant: survey.at, sector };
            let thrust = specs.thrust(from.sector, sector);
            Some((
                to,
                if to.quadrant == from.quadrant { thrust } else { specs.jump(from, to, false) },
            ))
        });
        berths.min_by_key(|&(_, cost)| cost)
    }

    /// What is in the hold, and how many of each.
    pub fn cargo(self) -> impl Iterator<Item = (ItemId, Count)> + 'a {
        let items = self.rules.items.iter().zip(0..=u8::MAX);
        items
            .map(move |(item, index)| (ItemId(index), self.ship.holds(item)))
            .filter(|&(_, held)| held > 0)
    }

    pub fn offline(self) -> impl Iterator<Item = (System, Turns)> + 'a {
        System::ALL.into_iter().zip(self.ship.outages).filter(|&(_, turns)| turns > 0)
    }
}
