//! Damage, what stops it, and what a death leaves behind.

use super::Unit;
use super::resolve::{Log, Resolver, Shooter};
use super::trace::beside;
use crate::content::battle::{Perk, Role};
use crate::model::{BattleEvent, Cause, Coord, Defence, Offset, Pips, UnitId, WeaponId};

impl<L: Log> Resolver<'_, L> {
    pub fn hurt(&mut self, at: Coord, damage: Pips, by: Cause) {
        let Some(kind) = self.type_at(at).filter(|kind| kind.can_be_hurt() && damage > 0) else {
            return;
        };
        let damage = self.defend(at, damage, by);
        let Some(unit) = self.board.at_mut(at) else { return };
        let damage = damage.min(unit.hull);
        if damage == 0 {
            return;
        }
        unit.hull -= damage;
        let unit = *unit;
        self.log.tell(BattleEvent::Damaged { unit: unit.kind, at, damage, by });
        self.count_damage(kind.role, damage);
        if unit.hull == 0 && kind.role != Role::Ship {
            self.board.remove(at);
            self.count_death(at, unit, by);
            self.fire_dying(at, unit);
            self.leave_remains(at, unit.kind);
        }
    }

    /// What is left of some damage after a guard, armour, a barrier and shields, in that order.
    fn defend(&mut self, at: Coord, mut damage: Pips, by: Cause) -> Pips {
        let Some(&unit) = self.board.at(at) else { return 0 };
        let kind = &self.battle.tables[unit.kind];
        let seep = self.perk(Perk::Seep);
        let mut stop = |log: &mut L, most: Pips, defence: Defence| {
            let seeps = matches!(defence, Defence::Guard | Defence::Armour);
            let stopped = most.min(damage - if seeps { seep.min(damage) } else { 0 });
            if stopped > 0 {
                log.tell(BattleEvent::Stopped { unit: unit.kind, at, damage: stopped, defence });
            }
            damage -= stopped;
            stopped
        };
        if matches!(by, Cause::Weapon(_))
            && kind.role == Role::Enemy
            && self.perk(Perk::Piercing) == 0
        {
            if self.battle.is_guarded(self.board, at) {
                stop(self.log, Pips::MAX, Defence::Guard);
            }
            stop(self.log, kind.armour, Defence::Armour);
        }
        if unit.has_barrier && stop(self.log, Pips::MAX, Defence::Barrier) > 0 {
            self.board.at_mut(at).into_iter().for_each(|unit| unit.has_barrier = false);
        }
        let is_covered =
            kind.role == Role::Ward && at.distance(self.board.ship) <= self.perk(Perk::WardShield);
        if (kind.role == Role::Ship || is_covered) && !self.board.outages.has_shields() {
            let most = self.board.shields.min(self.board.left.shielding);
            let stopped = stop(self.log, most, Defence::Shields);
            self.board.shields -= stopped;
            self.board.left.shielding -= stopped;
        }
        damage
    }

    /// Through a wormhole, which leaves nothing behind.
    pub fn take_away(&mut self, at: Coord) {
        let Some(unit) = self.board.remove(at) else { return };
        let by = Cause::Terrain;
        self.log.tell(BattleEvent::Damaged { unit: unit.kind, at, damage: unit.hull, by });
        self.count_damage(self.battle.tables[unit.kind].role, unit.hull);
        self.count_death(at, unit, by);
    }

    fn count_damage(&mut self, role: Role, damage: Pips) {
        let toll = &mut self.board.toll;
        match role {
            Role::Ship => toll.hull_lost += damage,
            Role::Ward => toll.ward_damage += damage,
            Role::Enemy => toll.enemy_damage += damage,
            Role::Device | Role::Trap | Role::Scenery => {}
        }
    }

    fn count_death(&mut self, at: Coord, Unit { kind: unit, .. }: Unit, by: Cause) {
        match self.battle.tables[unit].role {
            Role::Enemy => {
                self.log.tell(BattleEvent::Destroyed { enemy: unit, at, by });
                self.count_kill(by);
            }
            Role::Ward => {
                self.board.toll.wards_lost += 1;
                self.log.tell(BattleEvent::WardLost { unit, at });
            }
            Role::Ship | Role::Device | Role::Trap | Role::Scenery => {
                self.log.tell(BattleEvent::Broken { unit, at });
            }
        }
    }

    fn count_kill(&mut self, by: Cause) {
        let kit = &self.battle.state.kit;
        let toll = &mut self.board.toll;
        match by {
            Cause::Weapon(weapon) => {
                let kills = &mut toll.weapon_kills[kit.slot_of(weapon).unwrap_or(0)];
                *kills = kills.saturating_add(1);
            }
            Cause::Collision => toll.collision_kills += 1,
            Cause::Enemy => toll.friendly_kills += 1,
            Cause::Terrain => toll.terrain_kills += 1,
        }
        self.board.energy =
            (self.board.energy + self.perk(Perk::Scavenge)).min(kit.tank.max(self.board.energy));
        if !matches!(by, Cause::Weapon(_)) {
            let most = kit.full_shields.max(self.board.shields);
            self.board.shields = (self.board.shields + self.perk(Perk::Siphon)).min(most);
        }
        let left = &mut self.board.left;
        if kit.perks.has(Perk::SecondWind) && !left.can_move && !left.has_had_second_wind {
            left.can_move = true;
            left.has_had_second_wind = true;
        }
        if kit.perks.has(Perk::Encore) && !matches!(by, Cause::Weapon(_)) && !left.has_had_encore {
            left.shots += 1;
            left.has_had_encore = true;
        }
    }

    fn fire_dying(&mut self, at: Coord, unit: Unit) {
        let can_fire = self.battle.tables[unit.kind].fires_dying && !self.board.nebulae.has(at);
        if let Some(mark) = unit.mark.filter(|_| can_fire && self.bursts_left > 0) {
            self.bursts_left -= 1;
            let shooter = Shooter { kind: unit.kind, at, serial: None, gear: mark.gear };
            self.fire(shooter, mark.weapon, mark.aim);
        }
    }

    fn leave_remains(&mut self, at: Coord, unit: UnitId) {
        let tables = self.battle.tables;
        let kind = &tables[unit];
        let is_volatile = unit == tables.tactics.wreck && self.perk(Perk::VolatileWrecks) > 0;
        if let Some(weapon) = kind.bursts.or(is_volatile.then_some(tables.tactics.wreck_blast)) {
            self.burst(at, unit, weapon);
        }
        let is_enemy = kind.role == Role::Enemy;
        if is_enemy && self.perk(Perk::Shrapnel) > 0 {
            for near in beside(at) {
                if self.type_at(near).is_some_and(|other| other.role == Role::Enemy) {
                    self.hurt(near, self.perk(Perk::Shrapnel), Cause::Collision);
                }
            }
        }
        if kind.leaves_wreck && self.bursts_left > 0 {
            let is_mined = is_enemy && self.perk(Perk::WreckMines) > 0;
            self.place(at, if is_mined { tables.tactics.mine } else { tables.tactics.wreck });
        }
    }

    fn burst(&mut self, at: Coord, kind: UnitId, weapon: WeaponId) {
        if self.bursts_left > 0 {
            self.bursts_left -= 1;
            self.fire(Shooter { kind, at, serial: None, gear: None }, weapon, Offset::NONE);
        }
    }
}
