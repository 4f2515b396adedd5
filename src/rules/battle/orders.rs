//! What an order means in a battle, and carrying it out.

use super::{Battle, BattleView, Deed, Forecast};
use crate::content::battle::Arsenal;
use crate::model::{BattleEvent, BattleRefusal, Event, Order, Pips, Turns};
use crate::text::{excerpt, normal_id};

/// An order that is allowed in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleOrder {
    Deed(Deed),
    Undo,
    End,
    JumpOut,
    Restart,
}

impl BattleOrder {
    /// A round is a turn.
    pub fn turns(self) -> Turns {
        matches!(self, Self::End | Self::JumpOut).into()
    }
}

impl BattleView<'_> {
    pub fn understand(self, order: &Order) -> Result<BattleOrder, BattleRefusal> {
        let board = &self.state.board;
        let deed = match *order {
            Order::Thrust(to) => Deed::Move(to),
            Order::Fire(_, Some(_)) => return Err(BattleRefusal::FixedShot),
            Order::Fire(at, None) => Deed::Fire { slot: self.slot_named("1")?, at },
            Order::Use(ref word, at) => Deed::Fire { slot: self.slot_named(word)?, at },
            Order::Mend => Deed::Mend,
            Order::End => return Ok(BattleOrder::End),
            Order::Undo if self.state.can_undo() => return Ok(BattleOrder::Undo),
            Order::Undo => return Err(BattleRefusal::NothingToUndo),
            Order::Restart if self.state.is_set => return Ok(BattleOrder::Restart),
            Order::Restart => return Err(BattleRefusal::NoRestart),
            Order::Answer if self.state.clean_kills.is_some() => return Ok(BattleOrder::Restart),
            Order::Answer => return Err(BattleRefusal::NoPuzzle),
            Order::Leave if !self.state.has_way_out => return Err(BattleRefusal::NoWayOut),
            Order::Leave if self.holder(board).is_some() => return Err(BattleRefusal::Held),
            Order::Leave => return Ok(BattleOrder::JumpOut),
            _ => return Err(BattleRefusal::InBattle),
        };
        self.check(board, deed).map(|()| BattleOrder::Deed(deed))
    }

    pub(in crate::rules) fn energy_for(self, order: BattleOrder) -> Pips {
        match order {
            BattleOrder::Deed(Deed::Fire { slot, .. }) => self.cost(&self.state.board, slot),
            _ => 0,
        }
    }

    /// What the round would come to, were it to end after this.
    pub(in crate::rules) fn forecast_after(self, order: Option<BattleOrder>) -> Option<Forecast> {
        Some(match order {
            Some(BattleOrder::Deed(deed)) => self.forecast(Some(deed)),
            Some(BattleOrder::Undo) => self.outlook(self.state.board_before(), None).forecast,
            Some(BattleOrder::Restart) => return None,
            Some(BattleOrder::JumpOut) => self.forecast_of_leaving(),
            Some(BattleOrder::End) | None => self.forecast(None),
        })
    }

    /// By its id, its name, its number key, or the start of an id that no other shares.
    fn slot_named(self, word: &str) -> Result<usize, BattleRefusal> {
        let by_id = self.slots().find(|&slot| self.weapon(slot).id == word);
        let is_named = |&slot: &usize| {
            word.parse() == Ok(slot + 1)
                || normal_id(self.weapon(slot).name.trim_end_matches('+'))
                    == word.trim_end_matches('+')
        };
        let by_start = || {
            let mut slots = self.slots().filter(|&slot| self.weapon(slot).id.starts_with(word));
            slots.next().filter(|_| !word.is_empty() && slots.next().is_none())
        };
        by_id.or_else(|| self.slots().find(is_named)).or_else(by_start).ok_or_else(|| {
            let ids: Vec<&str> = self.slots().map(|slot| self.weapon(slot).id.as_str()).collect();
            let aboard = if ids.is_empty() { "none".into() } else { ids.join(", ") };
            BattleRefusal::NoSuchWeapon { word: excerpt(word), aboard }
        })
    }

    pub fn order_for(self, deed: Deed) -> Order {
        match deed {
            Deed::Move(to) => Order::Thrust(to),
            Deed::Mend => Order::Mend,
            Deed::Fire { slot, at } => Order::Use(self.weapon(slot).id.clone(), at),
        }
    }
}

impl Battle {
    pub(in crate::rules) fn carry_out(
        &mut self,
        tables: &Arsenal,
        order: BattleOrder,
        events: &mut Vec<Event>,
    ) {
        let mut log: Vec<BattleEvent> = Vec::new();
        match order {
            BattleOrder::Deed(deed) => self.perform(tables, deed, &mut log),
            BattleOrder::Undo => self.undo(&mut log),
            BattleOrder::End => self.end_round(tables, false, &mut log),
            BattleOrder::JumpOut => self.end_round(tables, true, &mut log),
            // The game begins the whole chapter again.
            BattleOrder::Restart => {}
        }
        events.extend(log.into_iter().map(Event::Battle));
    }
}
