//! What a day on the chart will bring. The preview tells it, and the day then follows it.

use super::{Engagement, Mission, RunView, Siege, Stop};
use crate::content::battle::Goal;
use crate::content::run::{Consequence, Pool};
use crate::model::{Coord, Count, Pips, RunRefusal, Stock};

const HUNT: Engagement =
    Engagement { mission: Mission::Hunter, goal: Goal::Slay, prize: Some(Pool::Relic) };

/// A jump, or a day spent mending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub to: Coord,
    pub energy: Pips,
    /// Whether the hunter catches the ship there, in place of whatever the quadrant holds.
    pub is_caught: bool,
    pub lets_station_fall: bool,
}

/// What an earlier choice on a planet will bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    /// How many more jumps there are until then.
    pub jumps: Count,
    pub(super) landing: usize,
    pub(super) choice: usize,
}

impl<'a> RunView<'a> {
    pub fn jump(self, to: Coord) -> Result<Passage, RunRefusal> {
        Ok(self.passage(to, self.jump_cost(to)?))
    }

    pub fn lay_up(self) -> Result<Passage, RunRefusal> {
        let is_of_use = |boon| !self.state.outages.is_empty() || self.would_gain(boon);
        match self.rules.lay_up {
            Some(boon) if is_of_use(boon) => {}
            _ => return Err(RunRefusal::NothingToMend),
        }
        match self.overrun_in(1).has(self.state.at) {
            true => Err(RunRefusal::CannotStay),
            false => Ok(self.passage(self.state.at, 0)),
        }
    }

    fn passage(self, to: Coord, energy: Pips) -> Passage {
        let is_caught = self.hunted().has(to);
        let is_slingshot = !is_caught && self.state.stops[to.index()] == Stop::Sun;
        let day = self.state.day + 1 - self.rules.sun.of(Stock::Days) * Count::from(is_slingshot);
        let lets_station_fall = match self.state.siege {
            Siege::Laid { at, .. } if at == to => is_caught,
            Siege::Laid { last_day, .. } => day >= last_day || to == self.state.gate,
            Siege::Coming | Siege::Over => false,
        };
        Passage { to, energy, is_caught, lets_station_fall }
    }

    /// What the ship meets; `None` where that is uncharted.
    pub fn meets(self, passage: Passage) -> Option<Stop> {
        if passage.is_caught { Some(Stop::Battle(HUNT)) } else { self.state.stop(passage.to) }
    }

    pub(super) fn truly_meets(self, passage: Passage) -> Stop {
        self.meets(passage).unwrap_or(self.state.stops[passage.to.index()])
    }

    /// Whether a wormhole's far end would still be ours after a jump into it.
    pub fn is_way_out(self, exit: Coord) -> bool {
        !self.overrun_in(1).has(exit)
    }

    /// Where the ship is when the day is over, as far as is known.
    pub fn end_of(self, passage: Passage) -> Coord {
        match self.meets(passage) {
            Some(Stop::Wormhole(exit)) if self.is_way_out(exit) => exit,
            _ => passage.to,
        }
    }

    /// Each with the jumps until it comes.
    pub fn consequences(self) -> impl Iterator<Item = (Count, &'a Consequence)> {
        self.state.dues.iter().filter_map(move |due| {
            let choice = &self.rules.landings[due.landing].choices[due.choice];
            Some((due.jumps, choice.later.as_ref()?))
        })
    }
}
