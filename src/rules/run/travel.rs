//! Jumping over a run's chart, and what is found on arrival.

use super::{Engagement, Entry, Mission, Purpose, Question, Runner, Sequel, Stop};
use crate::content::run::{Occasion, Stat};
use crate::model::{BattleEvent, Coord, Count, Event, Pips, RunEvent, Stock};
use crate::rules::Dice;
use crate::rules::battle::Battle;

impl Runner<'_> {
    pub(super) fn go(&mut self, to: Coord, energy: Pips) -> Sequel {
        let stop = self.state.stops[to.index()];
        // Dealt before the ship moves, as the chart showed it.
        let battle = match stop {
            Stop::Battle(engagement) => self.deal(to, engagement, energy),
            _ => None,
        };
        let overrun = self.view().overrun_in(0);
        self.state.stocks[Stock::Energy as usize] -= energy;
        self.state.day += 1;
        self.arrive(to, energy, false);
        let sequel = self.visit(stop, battle);
        if let Some(taken) = (self.view().overrun_in(0) - overrun).last() {
            self.tell(RunEvent::FrontAdvanced { column: taken.y().into() });
        }
        self.announce_question();
        sequel
    }

    fn arrive(&mut self, to: Coord, energy: Pips, by_wormhole: bool) {
        let from = std::mem::replace(&mut self.state.at, to);
        self.tell(RunEvent::Travelled { from, to, energy, by_wormhole });
        let stop = std::mem::replace(&mut self.state.stops[to.index()], Stop::Empty);
        let leg = self.state.galaxies.len();
        self.state.chronicle.route.push(Entry { leg, at: to, stop, verdict: None });
        self.scan();
    }

    fn visit(&mut self, stop: Stop, battle: Option<Box<Battle>>) -> Sequel {
        match stop {
            Stop::Empty => {}
            Stop::Battle(engagement) => {
                self.state.engagement = Some(engagement);
                self.events.push(Event::Battle(BattleEvent::BattleBegan));
                match engagement.mission {
                    Mission::Patrol => self.remark(Occasion::Battle),
                    Mission::Elite | Mission::Gate => self.remark(Occasion::Elite),
                    Mission::Distress => self.remark(Occasion::Distress),
                    Mission::Flagship => {
                        self.say(&self.rules.flagships[self.state.flagship].greeting)
                    }
                }
            }
            Stop::Station => {
                self.remark(Occasion::Shop);
                self.grant(self.rules.dock);
                let stock = self.view().shop_stock(self.state.at);
                self.state.questions.push(Question::Shop(stock));
            }
            Stop::Planet => self.land(),
            Stop::Sun => {
                self.remark(Occasion::Sun);
                self.grant(self.rules.sun);
            }
            Stop::Wormhole(exit) if self.view().overrun_in(0).has(exit) => {
                self.say("The far end of the wormhole is behind the front. We stay out of it.");
            }
            Stop::Wormhole(exit) => self.arrive(exit, 0, true),
        }
        battle.map_or(Sequel::Nothing, Sequel::Battle)
    }

    /// The landings are shuffled by the seed, so none comes twice in a run.
    fn land(&mut self) {
        let mut order: Vec<usize> = (0..self.rules.landings.len()).collect();
        Dice::new([self.state.seed, 0, 0, Purpose::Landings as u64]).shuffle(&mut order);
        let seen = self.state.chronicle.count(Stat::Landings) as usize;
        let Some(next) = seen.checked_rem(order.len()) else { return };
        self.state.chronicle.add(Stat::Landings, 1);
        self.state.questions.push(Question::Landing(order[next]));
    }

    fn deal(&self, at: Coord, engagement: Engagement, cost: Pips) -> Option<Box<Battle>> {
        let run = self.view();
        let layout = run.layout(at, engagement)?;
        let mut kit = run.kit_now();
        kit.energy -= cost;
        let mut battle =
            Battle::begin(self.tables, &layout, kit, self.state.dice_at(at, Purpose::Enemies));
        battle.fatal_losses = battle.wards.min(run.amount(Stock::Resolve));
        battle.has_way_out = engagement.mission != Mission::Flagship;
        battle.theatre = self.state.galaxies.last().copied();
        Some(Box::new(battle))
    }

    pub(super) fn probe(&mut self, around: Coord) {
        let charted: Count = (around.within(1) - self.state.charted).size();
        self.state.charted = self.state.charted | around.within(1);
        self.state.stocks[Stock::Probes as usize] -= 1;
        self.tell(RunEvent::Charted { around, charted });
    }
}
