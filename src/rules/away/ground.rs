//! Walking a site as part of a game. What was picked up is banked once, on leaving.

use crate::content::Reward;
use crate::model::{Energy, Event, Hull, Outcome, narrow};
use crate::rules::game::{Execution, Phase};
use crate::site::{Act, Loot, Walk};

/// A site being walked, and its entry in the scenario unless it is played alone.
#[derive(Clone, Debug)]
pub(in crate::rules) struct Visit {
    pub walk: Walk,
    /// Which of the scenario's sites it is; `None` for a site played by itself.
    pub entry: Option<usize>,
}

impl Execution<'_> {
    pub fn enter_site(&mut self, entry: usize) {
        let walk = Walk::new(self.rules.away.sites[entry].site.clone());
        self.state.phase = Phase::Site(Box::new(Visit { walk, entry: Some(entry) }));
        self.tell(Event::SiteEntered);
    }

    pub fn act(&mut self, act: Act) {
        let Phase::Site(visit) = &mut self.state.phase else { return };
        let Ok(step) = visit.walk.step(act) else { return };
        let events = &mut *self.events;
        events.push(Event::Stepped { pushed: step.pushed, placed: step.placed });
        events.extend(step.opened.iter().map(|colour| Event::DoorOpened { colour: colour.name() }));
        events.extend(
            step.keys
                .iter()
                .map(|colour| Event::PickedUp { what: format!("{} key", colour.name()) }),
        );
        events.extend(step.found.iter().map(|loot| Event::PickedUp { what: loot.name().into() }));
        events.extend(step.effects.iter().map(|&effect| Event::Terrain { effect }));
        events.extend(step.incidents.iter().map(|&incident| Event::Boarding { incident }));
        events.extend(step.heard.iter().map(|words| Event::Told { text: format!("\"{words}\"") }));
        events.extend(step.caught.map(|by| Event::Caught { by }));
        if visit.walk.is_finished() {
            events.push(Event::SiteFinished { moves: visit.walk.moves() });
            self.leave();
        }
    }

    pub fn retrace(&mut self, go_back: fn(&mut Walk), event: Event) {
        if let Phase::Site(visit) = &mut self.state.phase {
            go_back(&mut visit.walk);
            self.tell(event);
        }
    }

    pub fn leave(&mut self) {
        let Phase::Site(visit) = &self.state.phase else { return self.beam_up() };
        let away = &self.rules.away;
        let walk = &visit.walk;
        let is_finished = walk.is_finished();
        let Some(entry) = visit.entry.map(|index| &away.sites[index]) else {
            return self.end(if is_finished { Outcome::Won } else { Outcome::Quit });
        };
        if self.state.run.is_some() {
            let pickups: u32 = Loot::ALL.map(|loot| walk.haul(loot)).iter().sum();
            return self.return_to_run(is_finished, narrow(pickups.into()));
        }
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
        self.beam_up();
    }
}
