//! The captain's half of a round: what is allowed, and doing it.

use super::resolve::{Log, Resolver};
use super::trace::{beside, reach};
use super::{BattleView, Board, Mark, Trace};
use crate::content::battle::{Aim, Effects, Perk, Role, Weapon};
use crate::model::{BattleRefusal, Coord, Coords, Count, Movement, Offset, Pips};

/// A manoeuvre, the repairs that take its place, or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move(Coord),
    Mend,
    Fire { slot: usize, at: Coord },
}

/// Why a weapon cannot be aimed at a sector. It is cheap, since a search meets thousands.
#[derive(Clone, Copy)]
enum Miss {
    NotInLine,
    OutOfRange,
    Behind(Coord),
    NoEffect,
}

impl<'a> BattleView<'a> {
    pub fn weapon(self, slot: usize) -> &'a Weapon {
        &self.tables[self.state.kit.weapons[slot]]
    }

    pub fn slots(self) -> std::ops::Range<usize> {
        0..self.state.kit.weapons.len()
    }

    pub fn steps(self, board: &Board) -> Count {
        let most = if board.outages.has_engines() { 1 } else { 10 };
        (self.tables.tactics.steps + self.state.kit.perks.of(Perk::Steps)).clamp(0, most)
    }

    /// The damage that the shields can stop in one round.
    pub fn shield_rate(self) -> Pips {
        (self.tables.tactics.shield_rate + self.state.kit.perks.of(Perk::ShieldRate)).max(0)
    }

    /// A discount never makes a weapon free.
    pub fn cost(self, board: &Board, slot: usize) -> Pips {
        let weapon = self.weapon(slot);
        let cost = weapon.energy + weapon.energy_step * Pips::from(board.uses[slot]);
        let tactics = &self.tables.tactics;
        let is_extra = board.left.shots_fired >= tactics.shots || board.left.has_fired[slot];
        let strain = if is_extra { tactics.extra_shot_energy } else { 0 };
        (cost - self.state.kit.perks.of(Perk::Discount)).max(cost.min(1)) + strain
    }

    /// The enemy whose hold is on the ship.
    pub fn holder(self, board: &Board) -> Option<Coord> {
        if self.state.kit.perks.has(Perk::Slippery) {
            return None;
        }
        let holds = |&(at, unit): &(Coord, &super::Unit)| {
            let Some(mark) = unit.mark.filter(|mark| self.tables[mark.weapon].hit.hold) else {
                return false;
            };
            let trace = self.trace(board, at, &self.tables[mark.weapon], mark.aim);
            self.tables[unit.kind].role == Role::Enemy
                && !self.is_clouded(board, at)
                && trace.is_some_and(|trace| trace.targets.has(board.ship))
        };
        board.units().find(holds).map(|(at, _)| at)
    }

    pub fn check_moving(self, board: &Board) -> Result<(), BattleRefusal> {
        match () {
            _ if board.hull() == 0 => Err(BattleRefusal::ShipLost),
            _ if !board.left.can_move => Err(BattleRefusal::AlreadyMoved),
            _ if self.holder(board).is_some() => Err(BattleRefusal::Held),
            _ => Ok(()),
        }
    }

    /// Where a manoeuvre can take the ship now.
    pub fn destinations(self, board: &Board) -> Coords {
        if self.check_moving(board).is_err() {
            return Coords::NONE;
        }
        let perks = &self.state.kit.perks;
        let open = if perks.has(Perk::Phase) { Coords::ALL } else { !board.taken() };
        let next = if perks.has(Perk::Diagonal) { Coord::neighbours } else { beside };
        reach(board.ship, self.steps(board), open, next) - board.taken()
    }

    /// A ship with the `anchor` perk may give its manoeuvre for one more shot.
    pub fn shots_left(self, board: &Board) -> Count {
        let left = &board.left;
        let can_trade = self.state.kit.perks.has(Perk::Anchor) && left.can_move && !left.has_moved;
        (left.shots + Count::from(can_trade)).min(self.tables.tactics.most_shots - left.shots_fired)
    }

    fn is_ready(self, board: &Board, slot: usize) -> bool {
        board.hull() > 0
            && self.shots_left(board) > 0
            && !board.outages.has_slot(slot)
            && !self.has_fired(board, slot)
            && !self.is_clouded(board, board.ship)
            && self.cost(board, slot) <= board.energy
    }

    /// A shot beyond the usual ones may be any weapon's, or a ship with two could never take it.
    pub fn has_fired(self, board: &Board, slot: usize) -> bool {
        let fired = &board.left.has_fired;
        let is_extra = || {
            let different = fired.iter().filter(|&&it| it).count() as Count;
            self.shots_left(board) > 0 && different >= self.tables.tactics.shots
        };
        fired[slot] && !self.state.kit.perks.has(Perk::DoubleTap) && !is_extra()
    }

    pub fn check_firing(self, board: &Board, slot: usize) -> Result<(), BattleRefusal> {
        Err(match () {
            _ if self.is_ready(board, slot) => return Ok(()),
            _ if board.hull() == 0 => BattleRefusal::ShipLost,
            _ if board.outages.has_slot(slot) => {
                BattleRefusal::KnockedOut(self.weapon(slot).name.clone())
            }
            _ if self.shots_left(board) == 0 => BattleRefusal::NoShotsLeft,
            _ if self.has_fired(board, slot) => {
                BattleRefusal::AlreadyFired(self.weapon(slot).name.clone())
            }
            _ if self.is_clouded(board, board.ship) => BattleRefusal::InNebula,
            _ => BattleRefusal::TooCostly { cost: self.cost(board, slot), energy: board.energy },
        })
    }

    /// The sectors that a weapon can be fired at now.
    pub fn targets(self, board: &Board, slot: usize) -> Coords {
        if !self.is_ready(board, slot) {
            return Coords::NONE;
        }
        let weapon = self.weapon(slot);
        let mut near = board.ship.within(weapon.range);
        if matches!(weapon.aim, Aim::Line | Aim::Beam) {
            near = near & board.taken();
        }
        near.filter(|&at| self.aim(board, weapon, at).is_ok()).collect()
    }

    /// Every manoeuvre and shot that would be accepted.
    pub fn deeds(self, board: &Board) -> impl Iterator<Item = Deed> {
        let shots = self
            .slots()
            .flat_map(move |slot| self.targets(board, slot).map(move |at| Deed::Fire { slot, at }));
        let mend = self.check_mending(board).is_ok().then_some(Deed::Mend);
        self.destinations(board).map(Deed::Move).chain(mend).chain(shots)
    }

    pub fn check(self, board: &Board, deed: Deed) -> Result<(), BattleRefusal> {
        let (slot, at) = match deed {
            Deed::Move(to) if self.destinations(board).has(to) => return Ok(()),
            Deed::Move(_) => {
                self.check_moving(board)?;
                return Err(BattleRefusal::OutOfReach { steps: self.steps(board) });
            }
            Deed::Mend => return self.check_mending(board),
            Deed::Fire { slot, at } => (slot, at),
        };
        self.check_firing(board, slot)?;
        let weapon = self.weapon(slot);
        self.aim(board, weapon, at).map_err(|miss| match miss {
            Miss::NotInLine => BattleRefusal::NotInLine,
            Miss::OutOfRange => {
                BattleRefusal::OutOfRange { least: weapon.least_range, most: weapon.range }
            }
            Miss::Behind(at) => {
                let name = board.at(at).map(|unit| self.tables[unit.kind].name.to_lowercase());
                BattleRefusal::InTheWay { what: name.unwrap_or_default(), at }
            }
            Miss::NoEffect => BattleRefusal::NoEffect(at),
        })
    }

    fn aim(self, board: &Board, weapon: &Weapon, at: Coord) -> Result<(), Miss> {
        let offset = Offset::between(board.ship, at);
        if !(weapon.least_range..=weapon.range).contains(&board.ship.distance(at)) {
            return Err(Miss::OutOfRange);
        }
        if weapon.aim != Aim::Lob && !offset.is_straight() {
            return Err(Miss::NotInLine);
        }
        let trace = self.trace(board, board.ship, weapon, offset).ok_or(Miss::OutOfRange)?;
        match weapon.aim {
            // A ram may fly to the end of an empty line.
            Aim::Ram if at == trace.end => return Ok(()),
            Aim::Line | Aim::Beam | Aim::Ram if trace.crossed.has(at) => {
                return Err(Miss::NoEffect);
            }
            Aim::Line | Aim::Beam | Aim::Ram if !trace.targets.has(at) => {
                return Err(Miss::Behind(trace.end));
            }
            _ => {}
        }
        self.has_effect(board, weapon, &trace).then_some(()).ok_or(Miss::NoEffect)
    }

    fn has_effect(self, board: &Board, weapon: &Weapon, trace: &Trace) -> bool {
        let feels = |at: Coord, effects: &Effects| match board.at(at) {
            _ if effects.nebula && !board.nebulae.has(at) => true,
            None => effects.blink || effects.place.is_some(),
            Some(unit) => {
                let kind = &self.tables[unit.kind];
                let can_sway = !kind.is_steady && !kind.role.is_ours();
                (kind.can_be_hurt()
                    && (effects.damage > 0 || (effects.barrier && !unit.has_barrier)))
                    || (!kind.is_anchored && (effects.push != 0 || effects.swap))
                    || (can_sway
                        && effects.hold
                        && (kind.role == Role::Enemy || unit.mark.is_some()))
                    || (can_sway
                        && effects.turn
                        && unit.mark.is_some_and(|it| it.aim != Offset::NONE))
            }
        };
        weapon.recoil > 0
            || trace.targets.clone().any(|at| feels(at, &weapon.hit))
            || trace.splash.clone().any(|at| feels(at, &weapon.splash))
    }

    /// Carries out a deed that [`Self::check`] allows.
    pub fn perform(self, board: &mut Board, deed: Deed, log: &mut impl Log) {
        let from = board.ship;
        match deed {
            Deed::Move(to) => {
                board.left.can_move = false;
                board.left.has_moved = true;
                let mut resolver = Resolver::new(self, board, log);
                resolver.shift(from, to, Movement::Manoeuvre);
                if resolver.perk(Perk::WakeMine) > 0 {
                    resolver.place(from, self.tables.tactics.mine);
                }
                if resolver.perk(Perk::WakeNebula) > 0 {
                    resolver.cloud(from);
                }
                resolver.make_bow_wave();
            }
            Deed::Mend => {
                board.left.can_move = false;
                board.left.has_moved = true;
                Resolver::new(self, board, log).mend_gear();
            }
            Deed::Fire { slot, at } => {
                board.energy -= self.cost(board, slot);
                board.uses[slot] = board.uses[slot].saturating_add(1);
                board.left.has_fired[slot] = true;
                board.left.shots_fired += 1;
                if board.left.shots > 0 {
                    board.left.shots -= 1;
                } else {
                    board.left.can_move = false;
                    board.left.has_moved = true;
                }
                let mark = Mark {
                    weapon: self.state.kit.weapons[slot],
                    aim: Offset::between(from, at),
                    gear: None,
                };
                Resolver::new(self, board, log).fire_from(from, mark);
            }
        }
    }
}
