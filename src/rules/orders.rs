//! What an order means where the game stands, or why it is refused.
//!
//! Pricing, quoting and carrying out all begin here, so they cannot disagree.

use super::battle::BattleOrder;
use super::on_foot::SiteOrder;
use super::run::RunOrder;
use super::{ClassicView, Play, Stage, View};
use crate::model::{Energy, Event, ItemId, Order, Refusal, Turns};

/// An order that is allowed, as the part of the game that carries it out has understood it.
#[derive(Clone, Debug)]
pub enum Meaning {
    Quit,
    Hint,
    Report(Event),
    Next,
    Retry,
    OnFoot(SiteOrder),
    Classic(Price),
    Battle(BattleOrder),
    Run(RunOrder),
}

/// What an allowed order takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub energy: Energy,
    pub turns: Turns,
    /// The item that the order's words name.
    pub item: Option<ItemId>,
}

pub(super) const FREE: Price = Price { energy: Energy(0), turns: 0, item: None };

impl Meaning {
    /// What it means on the board, if it is an order in a battle, alone or in a run.
    pub fn in_battle(&self) -> Option<BattleOrder> {
        match *self {
            Self::Battle(order) | Self::Run(RunOrder::Battle(order)) => Some(order),
            _ => None,
        }
    }

    pub(super) fn price(&self, view: View) -> Price {
        let (energy, turns) = match (self, view.play()) {
            (Self::Classic(price), _) => return *price,
            (Self::Battle(order), Play::Battle(battle)) => {
                (battle.energy_for(*order), order.turns())
            }
            (Self::Run(order), Play::Run(run)) => (run.energy_for(*order), order.turns()),
            _ => return FREE,
        };
        Price { energy: Energy(energy), turns, ..FREE }
    }
}

impl View<'_> {
    pub fn understand(self, order: &Order) -> Result<Meaning, Refusal> {
        self.understand_in(self.play(), order)
    }

    pub fn price(self, order: &Order) -> Result<Price, Refusal> {
        Ok(self.understand(order)?.price(self))
    }

    fn understand_in(self, play: Play, order: &Order) -> Result<Meaning, Refusal> {
        match (order, self.stage()) {
            (Order::God(_), _) if !self.logbook.tools_unlocked => Err(Refusal::BadCommand),
            (_, Stage::Over) => Err(Refusal::GameOver),
            (Order::Quit, _) => Ok(Meaning::Quit),
            (Order::Hint, _) => Ok(Meaning::Hint),
            (Order::Mission, _) => Ok(Meaning::Report(Event::Mission)),
            (Order::Cargo, _) => Ok(Meaning::Report(Event::Cargo)),
            (Order::DamageReport, _) => Ok(Meaning::Report(Event::DamageReport)),
            (Order::Next, Stage::ChapterWon) => Ok(Meaning::Next),
            (Order::Retry, Stage::ChapterWon) if self.is_set_battle() => Ok(Meaning::Retry),
            (_, Stage::ChapterWon) => Err(Refusal::ChapterWon),
            (Order::Retry, Stage::ChapterLost) => Ok(Meaning::Retry),
            (_, Stage::ChapterLost) => Err(Refusal::ChapterLost),
            (Order::UnlockTools | Order::God(_), Stage::Battle | Stage::Chart | Stage::Choice) => {
                Err(Refusal::BadCommand)
            }
            _ => match (play, self.walk()) {
                (Play::Site(walk), _) | (_, Some(walk)) => {
                    SiteOrder::of(order, walk).map(Meaning::OnFoot)
                }
                (Play::Classic(classic), None) => classic.cost(order).map(Meaning::Classic),
                (Play::Battle(battle), None) => {
                    battle.understand(order).map(Meaning::Battle).map_err(Refusal::Battle)
                }
                (Play::Run(run), None) => run.understand(order).map(Meaning::Run),
            },
        }
    }
}

impl ClassicView<'_> {
    /// By its own `ship`, which a caller may have put in place of the game's.
    pub fn price(self, order: &Order) -> Result<Price, Refusal> {
        Ok(self.understand_in(Play::Classic(self), order)?.price(*self))
    }
}
