//! The game as the captain knows it. Screens, quotes and bots read this and nothing else.

use super::classic::ship::Ship;
use super::game::{Phase, State};
use super::{Revision, Survey, Tally};
use crate::content::{Content, Mode, Scenario};
use crate::model::{
    Coord, Coords, Count, Days, EnemyId, Energy, ItemId, Outcome, Place, Points, Realm, System,
    Turns, narrow,
};
use crate::site::Walk;

/// A window on the state, so it costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    pub rules: &'a Scenario,
    pub ship: &'a Ship,
    pub(super) state: &'a State,
}

/// What kind of order the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Space,
    Encounter,
    Site,
    /// A battle fought in rounds.
    Battle,
    /// A run, with the ship free to jump.
    Chart,
    /// A run, with a question to answer.
    Choice,
    ChapterWon,
    ChapterLost,
    Over,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn of(content: &'a Content, state: &'a State) -> Self {
        Self { content, rules: &content.chapters[state.chapter], ship: &state.ship, state }
    }

    pub fn stage(self) -> Stage {
        match (self.state.outcome, &self.state.phase) {
            (Some(outcome), _) if outcome.is_loss() && self.is_campaign() => Stage::ChapterLost,
            (Some(_), _) => Stage::Over,
            (None, Phase::Space) if self.is_tactical() => self.tactical_stage(),
            (None, Phase::Space) => Stage::Space,
            (None, Phase::Encounter(_)) => Stage::Encounter,
            (None, Phase::Site(_)) => Stage::Site,
            (None, Phase::Interlude) => Stage::ChapterWon,
        }
    }

    pub fn revision(self) -> Revision {
        self.state.revision
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.state.outcome
    }

    pub fn is_campaign(self) -> bool {
        self.content.mode == Mode::Campaign
    }

    /// Counted from 0.
    pub fn chapter(self) -> usize {
        self.state.chapter
    }

    /// Turns taken in the whole game.
    pub fn turn(self) -> Turns {
        self.state.career.turns
    }

    pub fn days(self) -> Days {
        self.state.days
    }

    pub fn tally(self) -> &'a Tally {
        &self.state.tally
    }

    pub fn score(self) -> Points {
        let tally = self.tally();
        let table = &self.rules.score;
        let deeds = [
            (tally.earlier_score, 1),
            (tally.battle_points, 1),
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

    pub fn kills(self) -> Count {
        self.tally().earlier_kills
            + self.tally().battle_kills
            + self.tally().kills.iter().sum::<Count>()
    }

    pub fn hints(self) -> Count {
        self.state.career.hints
    }

    pub fn used_god_tools(self) -> bool {
        self.state.career.tools_used
    }

    pub fn enemies_left(self) -> Count {
        match self.shown_fight() {
            Some(fight) => {
                fight.sectors_of(&fight.battle.board, crate::content::battle::Role::Enemy).size()
            }
            None => self.state.galaxy.alive.iter().sum(),
        }
    }

    pub(super) fn alive(self, enemy: EnemyId) -> Count {
        self.state.galaxy.alive[usize::from(enemy.0)]
    }

    #[inline(always)]
    pub fn is_docked(self) -> bool {
        let stations = self.state.here().layout().stations;
        !(stations & self.ship.place.sector.within(1)).is_empty() && self.is_in_berth()
    }

    #[inline(never)]
    fn is_in_berth(self) -> bool {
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

    #[inline]
    pub fn here(self) -> Survey<'a> {
        Survey::of(self, self.ship.realm, self.ship.place.quadrant)
    }

    /// A quadrant of the realm that the ship is in, if it is charted.
    pub fn survey(self, quadrant: Coord) -> Option<Survey<'a>> {
        self.survey_in(self.ship.realm, quadrant)
    }

    /// The same as the survey's count, without the survey.
    #[inline]
    pub fn enemy_count_in(self, quadrant: Coord) -> Option<Count> {
        let count = || self.state.galaxy.quadrant(self.ship.realm, quadrant).enemies().len();
        self.charted().has(quadrant).then(|| count() as Count)
    }

    #[inline]
    pub fn survey_in(self, realm: Realm, quadrant: Coord) -> Option<Survey<'a>> {
        self.charted_in(realm).has(quadrant).then(|| Survey::of(self, realm, quadrant))
    }

    /// Every charted quadrant of the realm that the ship is in.
    #[inline]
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

    pub fn walk(self) -> Option<&'a Walk> {
        if let Phase::Site(visit) = &self.state.phase { Some(&visit.walk) } else { None }
    }
}
