//! Jumping over a run's chart, and what is found on arrival.

use super::{Due, Engagement, Mission, Passage, Purpose, Question, Runner, Sequel, Stop};
use crate::content::run::{Occasion, RunRules, Stat};
use crate::model::{BattleEvent, Coord, Coords, Count, Event, RunEvent, Stock};
use crate::rules::Dice;
use crate::rules::battle::{Battle, Outages, Stakes};

impl Runner<'_> {
    pub(super) fn go(&mut self, passage: Passage) -> Sequel {
        let Passage { to, energy, .. } = passage;
        let stop = self.view().truly_meets(passage);
        // Dealt before the ship moves, as the chart showed it.
        let battle = self.deal(passage, stop);
        let overrun = self.view().overrun_in(0);
        self.state.stocks[Stock::Energy as usize] -= energy;
        self.state.dues.iter_mut().for_each(|due| due.jumps -= 1);
        self.state.day += 1;
        self.arrive(
            to,
            stop,
            RunEvent::Travelled { from: self.state.at, to, energy, by_wormhole: false },
        );
        self.visit(stop);
        self.end_day(passage, overrun, battle)
    }

    /// The repairs are done by the time that a hunter comes.
    pub(super) fn lay_up(&mut self, passage: Passage) -> Sequel {
        let overrun = self.view().overrun_in(0);
        self.state.outages = Outages::NONE;
        self.tell(RunEvent::LayUp);
        self.rules.lay_up.into_iter().for_each(|boon| self.grant(boon));
        let stop = self.view().truly_meets(passage);
        let battle = self.deal(passage, stop);
        self.state.day += 1;
        if battle.is_some() {
            self.state.chronicle.note_stop(self.state.galaxies.len(), passage.to, stop);
            self.visit(stop);
        }
        self.end_day(passage, overrun, battle)
    }

    /// `overrun` is what the front held as the day began.
    fn end_day(
        &mut self,
        passage: Passage,
        overrun: Coords,
        mut battle: Option<Box<Battle>>,
    ) -> Sequel {
        if let Some(taken) = (self.view().overrun_in(0) - overrun).last() {
            self.tell(RunEvent::FrontAdvanced { column: taken.y().into() });
        }
        if passage.lets_station_fall {
            self.let_station_fall();
        }
        if passage.to == self.state.gate {
            self.state.chase = None;
        } else if !passage.is_caught {
            self.move_hunter();
        }
        match &mut battle {
            Some(battle) => {
                let RunRules { ward_cost, forfeit, .. } = *self.rules;
                let resolve = self.view().amount(Stock::Resolve);
                battle.stakes = Some(Stakes { resolve, ward_cost, forfeit });
                self.introduce_traits(battle);
            }
            None => self.settle_down(),
        }
        battle.map_or(Sequel::Nothing, Sequel::Battle)
    }

    /// What waits for a quiet moment, after a jump or the battle that it led to.
    pub(super) fn settle_down(&mut self) {
        let dues: Vec<Due> = self.state.dues.extract_if(.., |due| due.jumps <= 0).collect();
        let rules = self.rules;
        for Due { landing, choice, .. } in dues {
            if let Some(later) = &rules.landings[landing].choices[choice].later {
                self.say(&later.text);
                self.grant(later.gives);
            }
        }
        if self.state.at != self.state.gate {
            self.lay_siege();
        }
        self.announce_question();
    }

    fn arrive(&mut self, to: Coord, stop: Stop, event: RunEvent) {
        self.state.at = to;
        self.tell(event);
        self.state.stops[to.index()] = Stop::Empty;
        self.state.chronicle.note_stop(self.state.galaxies.len(), to, stop);
        self.scan();
    }

    fn visit(&mut self, stop: Stop) {
        match stop {
            Stop::Empty => {}
            Stop::Battle(engagement) => self.engage(engagement),
            Stop::Station => self.dock(),
            Stop::Planet => self.land(),
            Stop::Sun => {
                self.remark(Occasion::Sun);
                self.grant(self.rules.sun);
            }
            Stop::Wormhole(exit) if self.view().overrun_in(0).has(exit) => {
                self.say("The far end of the wormhole is behind the front. We stay out of it.");
            }
            Stop::Wormhole(to) => {
                let event =
                    RunEvent::Travelled { from: self.state.at, to, energy: 0, by_wormhole: true };
                self.arrive(to, self.state.stops[to.index()], event)
            }
        }
    }

    fn engage(&mut self, engagement: Engagement) {
        self.state.engagement = Some(engagement);
        self.events.push(Event::Battle(BattleEvent::BattleBegan));
        let rules = self.rules;
        match engagement.mission {
            Mission::Patrol => self.remark(Occasion::Battle),
            Mission::Elite | Mission::Gate => self.remark(Occasion::Elite),
            Mission::Distress | Mission::Siege => self.remark(Occasion::Distress),
            Mission::Hunter => self
                .state
                .chase
                .into_iter()
                .for_each(|it| self.say(&rules.hunters[it.hunter].greeting)),
            Mission::Flagship => self.say(&rules.flagships[self.state.flagship].greeting),
        }
    }

    pub(super) fn dock(&mut self) {
        self.remark(Occasion::Shop);
        self.grant(self.rules.dock);
        if !std::mem::take(&mut self.state.outages).is_empty() {
            self.events.push(Event::Battle(BattleEvent::Repaired));
        }
        let stock = self.view().shop_stock(self.state.at);
        self.offer_refits();
        self.state.questions.push(Question::Shop(stock));
    }

    /// Each trait is explained the first time that it is on the board, or announced.
    pub(super) fn introduce_traits(&mut self, battle: &Battle) {
        let present = battle.board.units().map(|(_, unit)| unit.kind);
        for unit in present.chain(battle.arrivals.iter().map(|arrival| arrival.unit)) {
            if self.tables[unit].origin.is_some_and(|(_, it)| self.state.traits_met.insert(it)) {
                self.tell(RunEvent::TraitMet { unit });
            }
        }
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

    fn deal(&self, passage: Passage, stop: Stop) -> Option<Box<Battle>> {
        let Stop::Battle(engagement) = stop else { return None };
        let run = self.view();
        let layout = run.layout(passage.to, engagement)?;
        let mut kit = run.kit_now();
        kit.energy -= passage.energy;
        let dice = self.state.dice_at(passage.to, Purpose::Enemies);
        let mut battle = Battle::begin(self.tables, &layout, kit, dice);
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
