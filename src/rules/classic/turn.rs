//! What follows an order that takes a turn: systems mend, enemies act, the ship docks, a day
//! passes, and the game may end.

use crate::model::{Days, Event, System, Turns};
use crate::rules::classic::state::Execution;

impl Execution<'_> {
    pub fn finish_turn(&mut self) {
        let docked = self.view().is_docked();
        self.mend(if docked { self.rules.dock.mending } else { self.rules.combat.mending });
        self.enemies_act();
        self.state.tally.turns += 1;
        self.logbook.turns += 1;
        self.advance_siege();
        self.advance_convoy();
        // A station must not patch a ship that has just been destroyed beside it.
        if self.view().is_docked() && self.state.ship.hull > 0 {
            self.dock();
        }
        self.state.days -= Days(1);
        self.judge();
    }

    /// Tells how many systems came back.
    pub fn mend(&mut self, turns: Turns) -> i32 {
        let mut mended = 0;
        for (system, outage) in System::ALL.into_iter().zip(&mut self.state.ship.outages) {
            if (1..=turns).contains(outage) {
                self.events.push(Event::SystemRepaired { system });
                mended += 1;
            }
            *outage = (*outage - turns).max(0);
        }
        mended
    }

    fn dock(&mut self) {
        let ship = &mut self.state.ship;
        let shields = std::mem::take(&mut ship.shields);
        ship.energy += shields;
        let energy = ship.refuel(self.rules.dock.energy);
        let hull = ship.patch(self.rules.dock.hull);
        self.state.tally.turns_docked += 1;
        let arrived = !std::mem::replace(&mut self.was_docked, true);
        self.tell(Event::Docked { shields, energy, hull, arrived });
    }

    /// The price has already cut `turns` to what is worth waiting; only a siege or the story can cut it more.
    pub fn wait(&mut self, turns: Turns) {
        let announcement = self.events.len();
        self.tell(Event::Waited { turns });
        for waited in 1..=turns {
            let first_event = self.events.len();
            self.finish_turn();
            let is_news = |event: &Event| {
                matches!(
                    event,
                    Event::Told { .. }
                        | Event::Reinforced { .. }
                        | Event::GoalAdded { .. }
                        | Event::ConvoyAttacked { .. }
                )
            };
            if self.events[first_event..].iter().any(is_news)
                || self.logbook.is_chapter_over()
                || !self.state.here().enemies().is_empty()
            {
                self.events[announcement] = Event::Waited { turns: waited };
                break;
            }
        }
    }
}
