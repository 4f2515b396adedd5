//! A station under siege. It calls for help, and falls unless the ship comes in time and wins.

use super::{Engagement, Mission, RunView, Runner, Stop};
use crate::content::battle::Goal;
use crate::model::{Coord, Count, RunEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Siege {
    /// This galaxy will have one.
    Coming,
    /// The station falls at the end of `last_day`.
    Laid {
        at: Coord,
        last_day: Count,
    },
    Over,
}

impl RunView<'_> {
    /// The besieged station, and how many more jumps can still end there.
    pub fn days_of_siege(self) -> Option<(Coord, Count)> {
        let Siege::Laid { at, last_day } = self.state.siege else { return None };
        Some((at, (last_day - self.state.day).max(1)))
    }
}

impl Runner<'_> {
    /// The farthest station that short jumps can still reach, so that helping it decides the route.
    pub(super) fn lay_siege(&mut self) {
        let coming = self.rules.siege.as_ref().filter(|_| self.state.siege == Siege::Coming);
        let Some(rules) = coming.filter(|rules| self.state.day >= rules.day) else { return };
        let run = self.view();
        let days_for = |at: Coord| rules.days.min(run.falls_on(at.y()) - 1 - self.state.day);
        let distance = |at: &Coord| at.distance(self.state.at);
        let stations = Coord::all().filter(|at| self.state.stops[at.index()] == Stop::Station);
        let Some(at) = stations.filter(|at| distance(at) <= days_for(*at)).max_by_key(distance)
        else {
            return;
        };
        let days = days_for(at);
        self.state.siege = Siege::Laid { at, last_day: self.state.day + days };
        self.state.stops[at.index()] =
            Stop::Battle(Engagement { mission: Mission::Siege, goal: Goal::Protect, prize: None });
        self.tell(RunEvent::SiegeBegan { at, days });
    }

    pub(super) fn let_station_fall(&mut self) {
        if let Siege::Laid { at, .. } = std::mem::replace(&mut self.state.siege, Siege::Over) {
            self.state.stops[at.index()] = Stop::Empty;
            self.state.chase.iter_mut().for_each(|chase| chase.snares.remove(at));
            self.tell(RunEvent::StationFell { at });
            self.rules.siege.iter().for_each(|siege| self.grant(siege.loss));
        }
    }
}
