//! What an order means in a run, and carrying it out.

use super::chronicle::Pressure;
use super::{Passage, Pick, RunView, Runner, Sequel};
use crate::model::{Coord, Count, Event, Order, Outcome, Pips, Refusal, RunRefusal, Turns};
use crate::rules::battle::BattleOrder;
use crate::site::Walk;

/// An order that is allowed in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOrder {
    Battle(BattleOrder),
    Go(Passage),
    LayUp(Passage),
    Probe(Coord),
    Answer(Pick),
}

impl RunOrder {
    pub fn turns(self) -> Turns {
        match self {
            Self::Battle(order) => order.turns(),
            Self::Go(_) | Self::LayUp(_) => 1,
            Self::Probe(_) | Self::Answer(_) => 0,
        }
    }
}

impl RunView<'_> {
    pub(in crate::rules) fn understand(self, order: &Order) -> Result<RunOrder, Refusal> {
        match (self.battle(), self.state.question()) {
            (Some(battle), _) => {
                battle.understand(order).map(RunOrder::Battle).map_err(Refusal::Battle)
            }
            (None, Some(_)) => self.choosing(order),
            (None, None) => self.on_chart(order).map_err(Refusal::Run),
        }
    }

    fn on_chart(self, order: &Order) -> Result<RunOrder, RunRefusal> {
        match *order {
            Order::Go(to) => self.jump(to).map(RunOrder::Go),
            Order::Mend => self.lay_up().map(RunOrder::LayUp),
            Order::Probe(around) => self.check_probe(around).map(|()| RunOrder::Probe(around)),
            _ => Err(RunRefusal::OnChart),
        }
    }

    fn choosing(self, order: &Order) -> Result<RunOrder, Refusal> {
        let pick = match *order {
            Order::Choose(number) => self
                .pick(number)
                .ok_or_else(|| Refusal::NoSuchChoice { count: self.choices().len() as Count })?,
            Order::Leave => self.way_out().ok_or(RunRefusal::MustChoose),
            _ => Err(RunRefusal::Choosing),
        };
        pick.map(RunOrder::Answer).map_err(Refusal::Run)
    }

    pub(in crate::rules) fn energy_for(self, order: RunOrder) -> Pips {
        match (order, self.battle()) {
            (RunOrder::Battle(order), Some(battle)) => battle.energy_for(order),
            (RunOrder::Go(passage), _) => passage.energy,
            _ => 0,
        }
    }
}

impl Runner<'_> {
    /// Gives the run's outcome, if the order has ended it.
    pub fn carry_out(&mut self, order: RunOrder, turn: Turns) -> Option<Outcome> {
        let sequel = match order {
            RunOrder::Battle(order) => self.fight_on(order, turn),
            RunOrder::Go(passage) => self.go(passage),
            RunOrder::LayUp(passage) => self.lay_up(passage),
            RunOrder::Probe(around) => {
                self.probe(around);
                Sequel::Nothing
            }
            RunOrder::Answer(pick) => self.answer(pick),
        };
        match sequel {
            Sequel::Nothing => {}
            Sequel::Battle(battle) => self.state.battle = Some(battle),
            Sequel::Site(entry) => {
                self.state.walk = Some(Box::new(Walk::new(self.away.sites[entry].site.clone())));
                self.events.push(Event::SiteEntered);
            }
            Sequel::End(outcome) => return Some(outcome),
        }
        None
    }

    fn fight_on(&mut self, order: BattleOrder, turn: Turns) -> Sequel {
        let Some(mut battle) = self.state.battle.take() else { return Sequel::Nothing };
        let opening = *battle.opening_board();
        let pressure = (order.turns() > 0).then(|| Pressure::of(battle.with(self.tables)));
        battle.carry_out(self.tables, order, self.events);
        if let Some(pressure) = pressure {
            self.state.chronicle.note_round(&opening, &battle.board, turn, pressure);
            self.introduce_traits(&battle);
        }
        let sequel = battle.verdict.map(|verdict| self.after_battle(&battle, verdict));
        self.state.battle = Some(battle);
        sequel.unwrap_or(Sequel::Nothing)
    }
}
