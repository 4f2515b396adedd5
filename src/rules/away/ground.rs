//! A site on a planet of a classic galaxy. What was picked up is banked once, on leaving.

use crate::content::Reward;
use crate::model::{Energy, Event, Hull, narrow};
use crate::rules::classic::state::{Execution, Phase};
use crate::site::{Loot, Walk};

/// A site being walked.
#[derive(Clone, Debug)]
pub(in crate::rules) struct Visit {
    pub walk: Walk,
    /// Which of the scenario's sites it is.
    entry: usize,
}

impl Execution<'_> {
    pub fn enter_site(&mut self, entry: usize) {
        let walk = Walk::new(self.rules.away.sites[entry].site.clone());
        self.state.phase = Phase::Site(Box::new(Visit { walk, entry }));
        self.tell(Event::SiteEntered);
    }

    pub fn leave_site(&mut self) {
        self.learning(|execution| {
            execution.bank_haul();
            execution.beam_up();
        });
    }

    fn bank_haul(&mut self) {
        let Some(Visit { walk, entry }) = self.state.visit() else { return };
        let away = &self.rules.away;
        let entry = &away.sites[*entry];
        let is_finished = walk.is_finished();
        let worth = |loot: Loot, each: i32| narrow(i64::from(walk.haul(loot)) * i64::from(each));
        let haul = Reward {
            energy: Energy(worth(Loot::Energy, away.rules.pickup_energy.0)),
            hull: Hull(worth(Loot::Hull, away.rules.pickup_hull.0)),
            credits: worth(Loot::Credits, away.rules.pickup_credits),
            ..Reward::default()
        };
        self.grant(&haul);
        if is_finished {
            self.narrate(&entry.text);
            self.grant(&entry.reward);
        }
    }
}
