//! Damage control: what hits on the hull have knocked out, and mending it.

use super::resolve::{Log, Resolver};
use super::{BattleView, Board, Kit};
use crate::content::battle::{MOST_WEAPONS, Perk};
use crate::model::{BattleEvent, BattleRefusal, Condition, Gear};
use crate::rules::Dice;

/// The gear that is knocked out: a bit for each weapon's slot, then the engines and the shields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outages(u8);

impl Outages {
    pub const NONE: Self = Self(0);
    const ENGINES: usize = MOST_WEAPONS;
    const SHIELDS: usize = MOST_WEAPONS + 1;

    fn bit(gear: Gear, kit: &Kit) -> Option<usize> {
        match gear {
            Gear::Engines => Some(Self::ENGINES),
            Gear::Shields => Some(Self::SHIELDS),
            Gear::Weapon(weapon) => kit.slot_of(weapon),
        }
    }

    pub fn has_slot(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn has_engines(self) -> bool {
        self.has_slot(Self::ENGINES)
    }

    pub fn has_shields(self) -> bool {
        self.has_slot(Self::SHIELDS)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn has(self, gear: Gear, kit: &Kit) -> bool {
        Self::bit(gear, kit).is_some_and(|bit| self.has_slot(bit))
    }

    pub fn gear(self, kit: &Kit) -> impl Iterator<Item = Gear> {
        kit.gear().filter(move |&gear| self.has(gear, kit))
    }

    pub fn since(self, earlier: Self) -> Self {
        Self(self.0 & !earlier.0)
    }

    pub(in crate::rules) fn without_slot(self, slot: usize) -> Self {
        Self(self.0 & !(1 << slot))
    }

    /// For the digest: nothing while everything works, as it always does in an older game.
    pub(in crate::rules) fn fingerprint(self) -> Option<i64> {
        (!self.is_empty()).then_some(self.0.into())
    }
}

impl Kit {
    /// All that can be knocked out.
    fn gear(&self) -> impl Iterator<Item = Gear> {
        let shields = (self.full_shields > 0).then_some(Gear::Shields);
        self.weapons.iter().copied().map(Gear::Weapon).chain([Gear::Engines]).chain(shields)
    }
}

impl BattleView<'_> {
    /// Mending takes the manoeuvre, even that of a ship that is held.
    pub fn check_mending(self, board: &Board) -> Result<(), BattleRefusal> {
        let has_barrier = board.at(board.ship).is_some_and(|ship| ship.has_barrier);
        let braces = self.state.kit.perks.has(Perk::MendBarrier) && !has_barrier;
        match () {
            _ if board.hull() == 0 => Err(BattleRefusal::ShipLost),
            _ if board.outages.is_empty() && !braces => Err(BattleRefusal::NothingToMend),
            _ if !board.left.can_move => Err(BattleRefusal::AlreadyMoved),
            _ => Ok(()),
        }
    }
}

impl<L: Log> Resolver<'_, L> {
    /// What a new mark will knock out: gear that works and that no other mark names, if any is left.
    pub(super) fn gear_at_stake(&self, dice: &mut Dice) -> Option<Gear> {
        let kit = &self.battle.state.kit;
        let is_named = |gear| {
            self.board.units().any(|(_, it)| it.mark.is_some_and(|it| it.gear == Some(gear)))
        };
        let drawback = |gear| (self.board.outages.has(gear, kit), is_named(gear));
        let least = kit.gear().map(drawback).min()?;
        dice.pick(&Vec::from_iter(kit.gear().filter(|&gear| drawback(gear) == least))).copied()
    }

    pub(super) fn knock_out(&mut self, gear: Gear) {
        let bit = Outages::bit(gear, &self.battle.state.kit);
        if let Some(bit) = bit.filter(|&bit| !self.board.outages.has_slot(bit)) {
            self.board.outages.0 |= 1 << bit;
            self.log.tell(BattleEvent::KnockedOut { gear });
        }
    }

    pub(super) fn mend_gear(&mut self) {
        self.board.outages = Outages::NONE;
        self.log.tell(BattleEvent::Repaired);
        let (at, braces) = (self.board.ship, self.perk(Perk::MendBarrier) > 0);
        if let Some(ship) = self.board.at_mut(at).filter(|ship| braces && !ship.has_barrier) {
            ship.has_barrier = true;
            self.log.tell(BattleEvent::Affected {
                unit: ship.kind,
                at,
                condition: Condition::Barrier,
            });
        }
    }
}
