//! A scenario's events as they happen, and its convoy.
//!
//! A convoy follows the ship into the next quadrant of its route, once neither that nor its own
//! holds an enemy. For each day that enemies share its quadrant, it holds out a day less.

use crate::content::{Cue, Objective, Scenario, StoryEvent, Trail};
use crate::model::{Coord, Coords, Count, Days, Event, ItemId, Kind, PlanetId, Realm, Turns};
use crate::rules::ClassicView;
use crate::rules::classic::galaxy::Enemy;
use crate::rules::classic::state::Execution;

/// The freighters of an escort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convoy {
    pub at: Coord,
    pub to: Coord,
    /// Days of attack that it can still take.
    pub holds: Days,
    objective: usize,
}

impl Convoy {
    pub(in crate::rules) fn of(rules: &Scenario) -> Option<Self> {
        rules.objectives.iter().enumerate().find_map(|(objective, goal)| match *goal {
            Objective::Escort { from, to, holds } => Some(Self { at: from, to, holds, objective }),
            _ => None,
        })
    }

    /// The quadrant that the ship must lead it into.
    pub fn next(self) -> Coord {
        self.at.step_toward(self.to)
    }
}

impl ClassicView<'_> {
    /// The turn on which an objective was set; `None` while its event is still to come.
    pub(in crate::rules) fn set_on(self, objective: usize) -> Option<Turns> {
        self.rules.goal_notes[objective].event.map_or(Some(0), |event| self.state.happened[event])
    }

    /// Whether the objective is the place where the ship must be at the end.
    pub fn is_last_stop(self, objective: usize) -> bool {
        let is_stop = |&index: &usize| {
            matches!(self.rules.objectives[index], Objective::Reach { .. })
                && self.rules.goal_notes[index].is_last
        };
        let stops = (0..self.rules.objectives.len()).filter(is_stop);
        stops.max_by_key(|&index| self.set_on(index)) == Some(objective)
    }

    /// The convoy, while it is on its way.
    pub fn convoy(self) -> Option<Convoy> {
        self.state.convoy.filter(|it| it.at != it.to && self.set_on(it.objective).is_some())
    }

    pub fn is_convoy_lost(self) -> bool {
        self.convoy().is_some_and(|convoy| convoy.holds == 0)
    }

    /// An item that the mission still needs, and that only the landing under way, if any, can give.
    pub fn last_chance(self) -> Option<ItemId> {
        self.objectives().find_map(|status| match status.objective {
            Objective::Collect { item, .. } if status.left > 0 => (self.rules.away.can_give(item)
                && !self.has_source(item, status.left))
            .then_some(item),
            _ => None,
        })
    }

    fn has_source(self, item: ItemId, wanted: Count) -> bool {
        let items = [item];
        let trail = Trail::to(&self.rules.away, &items, |_| true);
        let classes = (0..self.rules.planets.len()).map(|index| PlanetId(index as u8));
        let promising: Vec<PlanetId> = classes.filter(|&class| trail.begins_on(class)).collect();
        let things = || {
            let quadrants = self.state.galaxy.quadrants.iter();
            quadrants.flat_map(|it| it.layout().taken.filter_map(|at| it.kind_at(at)))
        };
        let to_come =
            self.rules.events.iter().zip(&self.state.happened).filter(|it| it.1.is_none());
        let gifts = to_come.flat_map(|(event, _)| &event.reward.gives).filter(|&&it| it == item);
        let loose = things().filter(|&kind| kind == Kind::Pickup(item)).count() + gifts.count();
        let promises = |kind| matches!(kind, Kind::Planet { class, spent: false } if promising.contains(&class));
        self.stock().contains(&item) || loose as Count >= wanted || things().any(promises)
    }

    fn is_due(self, cue: Cue) -> bool {
        let ship = self.ship;
        match cue {
            Cue::Day(day) => self.tally().turns >= day,
            Cue::Arrival(realm, quadrant) => (realm, quadrant) == (ship.realm, ship.place.quadrant),
            Cue::Kills(enemy, count) => self.tally().kills[usize::from(enemy.0)] >= count,
            Cue::Items(item, count) => ship.holds(&self.rules[item]) >= count,
        }
    }
}

impl Execution<'_> {
    /// Lets every event happen whose cue holds, even one that another's reward has brought on.
    pub fn unfold_story(&mut self) {
        let events = &self.rules.events;
        while self.state.ship.hull > 0
            && let Some(index) = (0..events.len()).find(|&index| {
                self.state.happened[index].is_none() && self.view().is_due(events[index].cue)
            })
        {
            self.state.happened[index] = Some(self.state.tally.turns);
            self.narrate(&events[index].say);
            self.reinforce(&events[index]);
            if let Some(quadrant) = events[index].reveal {
                self.state.galaxy.chart(self.state.ship.realm, Coords::NONE.with(quadrant));
                self.tell(Event::Revealed { quadrant });
            }
            self.grant(&events[index].reward);
            for (objective, note) in self.rules.goal_notes.iter().enumerate() {
                if note.event == Some(index) {
                    self.tell(Event::GoalAdded { objective });
                }
            }
        }
    }

    fn reinforce(&mut self, event: &StoryEvent) {
        let ship = self.state.ship.place;
        let here = (self.state.ship.realm, ship.quadrant);
        let (realm, to) = event.to.map_or(here, |to| (Realm::Home, to));
        let is_here = (realm, to) == here;
        // A sector that is to be reached stays free, and so does one for the ship.
        let goals = self.rules.objectives.iter().filter_map(|goal| match *goal {
            Objective::Reach { quadrant, sector, .. } if quadrant == to => sector,
            _ => None,
        });
        let kept: Coords = goals.chain(is_here.then_some(ship.sector)).collect();
        let mut enemies = 0;
        for &id in &event.send {
            let free = self.state.galaxy.quadrant(realm, to).layout().free() - kept;
            let dice = &mut self.state.dice.enemies;
            let Some(at) = dice.among(free).filter(|_| free.size() > 1) else { break };
            let enemy = Enemy::new(id, at, self.rules, dice);
            self.state.galaxy.spawn(realm, to, enemy);
            enemies += 1;
        }
        if enemies > 0 {
            self.state.galaxy.chart(realm, Coords::NONE.with(to));
            self.tell(Event::Reinforced { to, enemies });
            if is_here {
                self.sound_alert();
            }
        }
    }

    pub fn advance_convoy(&mut self) {
        let Some(mut convoy) = self.view().convoy() else { return };
        let ship = &self.state.ship;
        let is_clear = |at| self.state.galaxy.quadrant(Realm::Home, at).enemies().is_empty();
        let is_led = (ship.realm, ship.place.quadrant) == (Realm::Home, convoy.next());
        if !is_clear(convoy.at) {
            convoy.holds -= Days(1);
            self.state.galaxy.chart(Realm::Home, Coords::NONE.with(convoy.at));
            self.tell(Event::ConvoyAttacked { holds: convoy.holds });
        } else if is_led && is_clear(convoy.next()) {
            convoy.at = convoy.next();
            self.tell(Event::ConvoyMoved { to: convoy.at });
        }
        self.state.convoy = Some(convoy);
    }
}
