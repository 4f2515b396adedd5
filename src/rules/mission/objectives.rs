//! What the mission asks for, how far along it is, and when it is past hope.

use crate::content::{Milestone, Objective, Purpose};
use crate::model::{Coords, Count, EnemyId, Energy, Event, Kind, Outcome, Turns};
use crate::rules::classic::state::Execution;
use crate::rules::{ClassicView, Survey};

/// An objective, and how far it is from being met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectiveStatus {
    pub objective: Objective,
    /// Its place among the scenario's objectives.
    pub index: usize,
    /// Enemies to destroy, items to find, places to reach or days to last; 0 when it is met.
    pub left: Count,
}

impl<'a> ClassicView<'a> {
    pub fn objectives(self) -> impl Iterator<Item = ObjectiveStatus> + 'a {
        self.rules.objectives.iter().enumerate().filter_map(move |(index, &objective)| {
            let set_on = self.set_on(index)?;
            let left = match objective {
                Objective::DestroyAll => self.enemies_left(),
                Objective::Destroy(enemy) => self.alive(enemy),
                Objective::Defend { .. } => {
                    let types =
                        self.rules.enemies.iter().zip(0..).filter(|(enemy, _)| enemy.marches > 0);
                    types.map(|(_, index)| self.alive(EnemyId(index))).sum()
                }
                Objective::Collect { item, count } => {
                    (count - self.ship.holds(&self.rules[item])).max(0)
                }
                Objective::Reach { .. } => (self.state.reached >> index & 1 == 0).into(),
                Objective::Survive(days) => {
                    (set_on + days - self.tally().turns).max((self.ship.hull == 0).into())
                }
                Objective::Escort { .. } => self.convoy().map_or(0, |it| it.at.distance(it.to)),
            };
            Some(ObjectiveStatus { objective, index, left })
        })
    }

    /// The index of the lesson that is being taught.
    pub fn lesson(self) -> Option<usize> {
        self.lesson_on(self.tally().turns)
    }

    fn lesson_on(self, turn: Turns) -> Option<usize> {
        let is_done = |milestone: &Milestone| self.state.milestones >> *milestone as u32 & 1 == 1;
        self.rules.lessons.iter().position(|lesson| {
            let is_late = lesson.stale_by.is_some_and(|last| turn >= last);
            !(is_done(&lesson.until) || lesson.stale_after.iter().any(is_done) || is_late)
        })
    }

    /// Whether a ship that cannot jump is stranded in this quadrant, once `used_up` is gone.
    pub(in crate::rules) fn has_no_way_on(self, survey: Survey, used_up: Coords) -> bool {
        let layout = survey.layout();
        let has_planet = !(layout.planets - used_up).is_empty();
        let has_exit = !(layout.stations | layout.wormholes | layout.portals).is_empty();
        let has_pod = (layout.pickups - used_up).any(|at| self.fuel_in(survey.kind_at(at)) > 0);
        let scoops = self.ship.specs.scoop > 0 && survey.enemy_count() > 0;
        let has_hope = has_planet || has_exit || has_pod || scoops || self.can_make_fuel();
        !has_hope && self.objectives().any(|status| self.lies_elsewhere(status, survey))
    }

    /// The energy that flying onto a thing brings aboard, at once or when it is made into fuel.
    pub(in crate::rules) fn fuel_in(self, thing: Option<Kind>) -> Energy {
        let Some(Kind::Pickup(item)) = thing else { return Energy(0) };
        match &self.rules[item].purpose {
            Purpose::Supply(supply) | Purpose::Material(Some(supply)) => {
                supply.energy.max(Energy(0))
            }
            _ => Energy(0),
        }
    }

    pub(in crate::rules) fn can_make_fuel(self) -> bool {
        let mut supplies = self.cargo().filter_map(|(item, _)| self.rules[item].makes());
        supplies.any(|supply| supply.energy > 0)
    }

    fn lies_elsewhere(self, status: ObjectiveStatus, survey: Survey) -> bool {
        let foes = |is_wanted: &dyn Fn(EnemyId) -> bool| {
            survey.foes().filter(|foe| is_wanted(foe.id)).count() as Count + survey.unseen_count()
        };
        let within_reach = match status.objective {
            Objective::DestroyAll => survey.enemy_count(),
            Objective::Destroy(enemy) => foes(&|id| id == enemy),
            Objective::Defend { .. } => foes(&|id| self.rules[id].marches > 0),
            Objective::Collect { item, .. } => {
                survey.things().filter(|&(_, kind)| kind == Kind::Pickup(item)).count() as Count
            }
            Objective::Reach { realm, quadrant, .. } => {
                ((realm, quadrant) == (self.ship.realm, survey.at)).into()
            }
            Objective::Survive(_) => status.left,
            Objective::Escort { to, .. } => (to == survey.at).into(),
        };
        status.left > within_reach
    }
}

impl Execution<'_> {
    /// The last step of a turn: the game ends by the first of these that holds.
    pub fn judge(&mut self) {
        self.unfold_story();
        self.note_places_reached();
        let view = self.view();
        let ship = &self.state.ship;
        let is_stranded =
            || ship.power() < ship.specs.jump_cost && view.has_no_way_on(view.here(), Coords::NONE);
        let is_drained = || ship.power() == 0 && !view.is_docked() && !view.can_make_fuel();
        let outcome = if view.objectives().all(|status| status.left == 0) {
            Outcome::Won
        } else if ship.hull == 0 {
            Outcome::Destroyed
        } else if is_drained() || is_stranded() {
            Outcome::OutOfEnergy
        } else if (self.state.holds == 0 && self.rules.siege().is_some()) || view.is_convoy_lost() {
            Outcome::StationLost
        } else if self.state.days <= 0 {
            Outcome::OutOfDays
        } else {
            return;
        };
        self.events.push(self.logbook.end(outcome, self.content));
    }

    /// A place stays reached, except the last objective's: the ship must be there at the end.
    fn note_places_reached(&mut self) {
        for (index, objective) in self.rules.objectives.iter().enumerate() {
            let Objective::Reach { realm, quadrant, sector } = *objective else { continue };
            if self.view().set_on(index).is_none() {
                continue;
            }
            let ship = &self.state.ship;
            if (realm, quadrant) == (ship.realm, ship.place.quadrant)
                && sector.is_none_or(|at| at == ship.place.sector)
            {
                self.state.reached |= 1 << index;
            } else if self.view().is_last_stop(index) {
                self.state.reached &= !(1 << index);
            }
        }
    }

    /// Moves the lessons on by what `act` does, and by the turns that it takes.
    pub fn learning(&mut self, act: impl FnOnce(&mut Self)) {
        let (first_event, first_turn) = (self.events.len(), self.state.tally.turns);
        act(self);
        let Some(before) = self.view().lesson_on(first_turn) else { return };
        for milestone in self.events[first_event..].iter().filter_map(milestone_in) {
            self.state.milestones |= 1 << milestone as u32;
        }
        let is_playing = !self.logbook.is_chapter_over();
        if let Some(index) = self.view().lesson().filter(|&now| now != before && is_playing) {
            self.tell(Event::Lesson { index });
        }
    }
}

fn milestone_in(event: &Event) -> Option<Milestone> {
    Some(match event {
        Event::LongScan { .. } => Milestone::Scan,
        Event::Thrusted { .. } => Milestone::Thrust,
        Event::Jumped { .. } => Milestone::Jump,
        Event::Fired { .. } => Milestone::Fire,
        Event::Destroyed { .. } => Milestone::Kill,
        Event::ShieldsSet { level: Energy(1..), .. } => Milestone::Shields,
        Event::Nuked { .. } => Milestone::Nuke,
        Event::Probed { .. } => Milestone::Probe,
        Event::Salvaged { .. } | Event::BeamedUp => Milestone::Salvage,
        Event::Docked { arrived: true, .. } => Milestone::Dock,
        Event::Slingshot { .. } => Milestone::Slingshot,
        Event::Bought { .. } => Milestone::Buy,
        Event::Portal { .. } => Milestone::Portal,
        Event::Collected { .. } => Milestone::Collect,
        _ => return None,
    })
}
