//! Carrying out a shot: its effects, and the collisions and deaths that follow.
//!
//! A shot does its damage, then changes its target's condition, then moves it, then fills the
//! sector if it is free. The dead leave a wreck at once, so a killing push shoves the wreck. What
//! is pushed into something hurts both, and the edge of the board stops a push harmlessly.

use super::trace::beside;
use super::{BattleView, Board, Mark, Trace, Unit};
use crate::content::battle::{Aim, Effects, Perk, Role, UnitType, Weapon};
use crate::model::{
    BattleEvent, Cause, Condition, Coord, Coords, Count, Gear, Movement, Offset, UnitId, WeaponId,
};

/// Tables can be written whose deaths beget more deaths for ever. Past this many, none bursts.
const MOST_BURSTS: Count = 64;

/// Where events go. A search has no use for them, and passes `()`.
pub trait Log {
    fn tell(&mut self, event: BattleEvent);
}

impl Log for () {
    fn tell(&mut self, _: BattleEvent) {}
}

impl Log for Vec<BattleEvent> {
    fn tell(&mut self, event: BattleEvent) {
        self.push(event);
    }
}

/// A board being changed.
pub(super) struct Resolver<'a, L> {
    pub battle: BattleView<'a>,
    pub board: &'a mut Board,
    pub log: &'a mut L,
    pub bursts_left: Count,
}

/// Who fired the shot that is being carried out.
#[derive(Clone, Copy)]
pub(super) struct Shooter {
    pub kind: UnitId,
    pub at: Coord,
    /// `None` for the burst of one that is dead.
    pub serial: Option<u16>,
    /// What its mark knocks out.
    pub gear: Option<Gear>,
}

/// A shot, as its targets feel it.
#[derive(Clone, Copy)]
struct Blow {
    shooter: Shooter,
    role: Role,
    cause: Cause,
}

impl<'a, L: Log> Resolver<'a, L> {
    pub fn new(battle: BattleView<'a>, board: &'a mut Board, log: &'a mut L) -> Self {
        Self { battle, board, log, bursts_left: MOST_BURSTS }
    }

    pub fn perk(&self, perk: Perk) -> Count {
        self.battle.state.kit.perks.of(perk).max(0)
    }

    pub fn type_at(&self, at: Coord) -> Option<&'a UnitType> {
        self.board.at(at).map(|unit| &self.battle.tables[unit.kind])
    }

    pub fn fire_from(&mut self, at: Coord, mark: Mark) {
        let Some(&Unit { kind, serial, .. }) = self.board.at(at) else { return };
        self.fire(
            Shooter { kind, at, serial: Some(serial), gear: mark.gear },
            mark.weapon,
            mark.aim,
        );
    }

    pub fn fire(&mut self, shooter: Shooter, id: WeaponId, aim: Offset) {
        let weapon = &self.battle.tables[id];
        let Some(trace) = self.battle.trace(self.board, shooter.at, weapon, aim) else { return };
        let Shooter { kind: unit, at: from, .. } = shooter;
        self.log.tell(BattleEvent::Shot {
            unit,
            weapon: id,
            from,
            to: trace.end,
            strikes: trace.strikes(),
        });
        let role = self.battle.tables[unit].role;
        let cause = match role {
            Role::Ship => Cause::Weapon(id),
            Role::Enemy => Cause::Enemy,
            Role::Ward | Role::Device | Role::Trap | Role::Scenery => Cause::Terrain,
        };
        let blow = Blow { shooter, role, cause };
        if weapon.is_final && role != Role::Ship && self.whereabouts(shooter).is_some() {
            self.board.remove(from);
            self.log.tell(BattleEvent::Broken { unit, at: from });
        }
        if weapon.aim == Aim::Ram {
            self.charge(shooter, &trace);
        }
        self.land(blow, weapon, &trace);
        if let Some(at) = self.whereabouts(shooter).filter(|_| weapon.recoil > 0) {
            self.push(at, trace.heading.reversed(), weapon.recoil);
        }
    }

    fn whereabouts(&self, shooter: Shooter) -> Option<Coord> {
        self.board.find(shooter.serial?)
    }

    /// A ram that meets what it cannot hurt is the one to suffer.
    fn charge(&mut self, shooter: Shooter, trace: &Trace) {
        if self.whereabouts(shooter).is_none() {
            return;
        }
        let stop = trace.crossed.nearest(trace.end).unwrap_or(shooter.at);
        self.shift(shooter.at, stop, Movement::Charge);
        if self.type_at(trace.end).is_some_and(|it| !it.can_be_hurt()) && stop != trace.end {
            self.collide(stop, trace.end, trace.heading);
        }
    }

    /// Only what was in a sector when the shot was fired is struck there, so nothing is hit twice.
    fn land(&mut self, blow: Blow, weapon: &Weapon, trace: &Trace) {
        let mut present = [0; Coord::COUNT];
        for at in (trace.targets | trace.splash) & self.board.taken() {
            present[at.index()] = self.board.at(at).map_or(0, |unit| unit.serial);
        }
        // The far end of a beam gives way first, or the near end would be pushed into it.
        let mut targets = trace.targets;
        let first = if weapon.hit.push < 0 { blow.shooter.at } else { trace.end };
        while let Some(at) = targets.nearest(first) {
            targets.remove(at);
            self.affect(blow, at, present[at.index()], &weapon.hit, trace.heading);
        }
        for at in trace.splash {
            let outward = Offset::between(trace.end, at).heading();
            self.affect(blow, at, present[at.index()], &weapon.splash, outward);
        }
    }

    fn affect(&mut self, blow: Blow, at: Coord, serial: u16, effects: &Effects, away: Offset) {
        match self.board.at(at) {
            Some(unit) if unit.serial == serial => self.strike(blow, at, effects, away),
            Some(_) => {}
            None if serial == 0 => self.fill(blow, at, effects),
            None => {}
        }
        if effects.nebula {
            self.cloud(at);
        }
    }

    fn strike(&mut self, blow: Blow, at: Coord, effects: &Effects, away: Offset) {
        let Some(target) = self.type_at(at) else { return };
        if target.role == Role::Ward && self.battle.tables[blow.shooter.kind].hunts {
            return;
        }
        let is_friendly = matches!(blow.role, Role::Ship | Role::Device);
        let is_spared = is_friendly && target.role.is_ours() && self.perk(Perk::SafeFire) > 0;
        if effects.damage > 0 && !is_spared {
            let hull = self.board.hull();
            let damage = self.battle.tables.damage_by(blow.shooter.kind, effects);
            let struck = self.board.at(at).map(|unit| unit.kind);
            self.hurt(at, damage + self.bonus(blow, at, target), blow.cause);
            let is_holed = target.role == Role::Ship && (1..hull).contains(&self.board.hull());
            blow.shooter
                .gear
                .filter(|_| is_holed)
                .into_iter()
                .for_each(|gear| self.knock_out(gear));
            struck.into_iter().for_each(|unit| self.answer(blow, unit, at));
        }
        self.condition(at, blow, effects);
        let is_ours = blow.role == Role::Ship;
        let mut push = effects.push;
        if is_ours && push != 0 {
            push += push.signum() * self.perk(Perk::LongPush);
        } else if is_ours && effects.damage > 0 && target.role == Role::Enemy {
            push = self.perk(Perk::Knockback);
        }
        if push > 0 {
            self.push(at, away, push);
        } else if push < 0 {
            // A pull that has some way to come stops short of whoever pulls.
            let room = self.whereabouts(blow.shooter).map(|from| from.distance(at) - 1);
            self.push(at, away.reversed(), (-push).min(room.unwrap_or(0).max(1)));
        }
        if effects.swap {
            self.swap(blow.shooter, at);
        }
    }

    fn bonus(&self, blow: Blow, at: Coord, target: &UnitType) -> Count {
        match (blow.role, blow.shooter.at.distance(at)) {
            _ if target.role != Role::Enemy => 0,
            (Role::Ship, distance) => {
                let is_hurt = self.board.at(at).is_some_and(|unit| unit.hull < target.hull);
                let edges = [
                    (Perk::PointBlank, distance == 1),
                    (Perk::LongShot, distance >= 3),
                    (Perk::SteadyAim, !self.board.left.has_moved),
                    (Perk::Finisher, is_hurt),
                    (Perk::Fury, !self.board.outages.is_empty()),
                ];
                edges.into_iter().filter(|&(_, holds)| holds).map(|(perk, _)| self.perk(perk)).sum()
            }
            (Role::Enemy, _) => self.perk(Perk::Turncoat),
            (Role::Device, _) => self.perk(Perk::Devices),
            _ => 0,
        }
    }

    /// Some things hit back.
    fn answer(&mut self, blow: Blow, unit: UnitId, from: Coord) {
        let target = &self.battle.tables[unit];
        let (damage, cause) = match (blow.role, target.role) {
            (Role::Ship, Role::Enemy) => (target.spite, Cause::Enemy),
            (Role::Enemy, Role::Ship) => (self.perk(Perk::Thorns), Cause::Terrain),
            _ => return,
        };
        if let Some(at) = (damage > 0).then(|| self.whereabouts(blow.shooter)).flatten() {
            self.log.tell(BattleEvent::Retaliated { unit, at: from });
            self.hurt(at, damage, cause);
        }
    }

    fn condition(&mut self, at: Coord, blow: Blow, effects: &Effects) {
        let Some(kind) = self.type_at(at).filter(|kind| kind.can_be_hurt()) else { return };
        let Some(unit) = self.board.at_mut(at) else { return };
        let id = unit.kind;
        let mut tell = |condition| self.log.tell(BattleEvent::Affected { unit: id, at, condition });
        // An enemy's hold is on the ship while it is aimed, and does nothing when it strikes.
        let can_hold = blow.role != Role::Enemy && !kind.role.is_ours() && !kind.is_steady;
        if effects.hold && can_hold && (kind.role == Role::Enemy || unit.mark.is_some()) {
            unit.is_held = true;
            unit.mark = None;
            tell(Condition::Held);
        }
        let can_turn = effects.turn && !kind.is_steady;
        if let Some(mark) = unit.mark.as_mut().filter(|mark| can_turn && mark.aim != Offset::NONE) {
            mark.aim = mark.aim.reversed();
            tell(Condition::Turned);
        }
        if effects.barrier && !std::mem::replace(&mut unit.has_barrier, true) {
            tell(Condition::Barrier);
        }
    }

    fn fill(&mut self, blow: Blow, at: Coord, effects: &Effects) {
        if let Some(from) = self.whereabouts(blow.shooter).filter(|_| effects.blink) {
            self.shift(from, at, Movement::Blink);
        } else if let Some(unit) = effects.place {
            self.place(at, unit);
        }
    }

    /// A device is armed at once; an enemy takes aim with the others.
    pub fn place(&mut self, at: Coord, unit: UnitId) {
        let kind = &self.battle.tables[unit];
        if self.board.taken().has(at) {
            return;
        }
        let weapon = kind.weapons.first().copied().flatten().filter(|_| kind.role == Role::Device);
        let placed = self.board.add(at, unit, kind.hull);
        placed.has_barrier = kind.has_barrier;
        placed.mark = weapon.map(|weapon| Mark { weapon, aim: Offset::NONE, gear: None });
        self.log.tell(BattleEvent::Placed { unit, at, hull: kind.hull });
    }

    pub fn cloud(&mut self, at: Coord) {
        if !self.board.nebulae.has(at) {
            self.board.nebulae.add(at);
            self.log.tell(BattleEvent::Clouded { at });
        }
    }

    fn swap(&mut self, shooter: Shooter, at: Coord) {
        let is_movable = self.type_at(at).is_some_and(|kind| !kind.is_anchored);
        if let Some(from) = self.whereabouts(shooter).filter(|&from| is_movable && from != at) {
            self.board.exchange(from, at);
            self.log.tell(BattleEvent::Swapped { from, to: at });
        }
    }

    /// Takes a unit to a free sector.
    pub fn shift(&mut self, from: Coord, to: Coord, how: Movement) {
        let Some(unit) = self.board.at(from).map(|unit| unit.kind).filter(|_| from != to) else {
            return;
        };
        self.board.exchange(from, to);
        self.log.tell(BattleEvent::Moved { unit, from, to, how });
    }

    fn push(&mut self, from: Coord, heading: Offset, sectors: Count) {
        if heading == Offset::NONE || self.type_at(from).is_none_or(|kind| kind.is_anchored) {
            return;
        }
        let mut at = from;
        for _ in 0..sectors {
            match heading.from(at) {
                Some(next) if !self.board.taken().has(next) => at = next,
                Some(next) => {
                    self.shift(from, at, Movement::Push);
                    return self.collide(at, next, heading);
                }
                None => {
                    self.shift(from, at, Movement::Push);
                    return self.hit_edge(at);
                }
            }
        }
        self.shift(from, at, Movement::Push);
    }

    fn hit_edge(&mut self, at: Coord) {
        let damage = self.perk(Perk::HardEdges);
        let is_hurt =
            |unit: &&Unit| damage > 0 && self.battle.tables[unit.kind].role == Role::Enemy;
        if let Some(unit) = self.board.at(at).filter(is_hurt) {
            self.log.tell(BattleEvent::HitEdge { unit: unit.kind, at });
            self.hurt(at, damage, Cause::Collision);
        }
    }

    /// A manoeuvre of a ship with that perk pushes away the enemies that it ends beside.
    pub fn make_bow_wave(&mut self) {
        let (ship, sectors) = (self.board.ship, self.perk(Perk::BowWave));
        for at in (beside(ship) & self.sectors_of(Role::Enemy)).filter(|_| sectors > 0) {
            self.push(at, Offset::between(ship, at), sectors);
        }
    }

    fn collide(&mut self, from: Coord, at: Coord, heading: Offset) {
        let Some((&mover, &struck)) = self.board.at(from).zip(self.board.at(at)) else { return };
        let mover_type = &self.battle.tables[mover.kind];
        let struck_type = &self.battle.tables[struck.kind];
        if struck_type.swallows && mover_type.role != Role::Ship && !mover_type.is_steady {
            self.log.tell(BattleEvent::Swallowed { unit: mover.kind, from, at });
            return self.take_away(from);
        }
        self.log.tell(BattleEvent::Collided { unit: mover.kind, from, other: struck.kind, at });
        if struck_type.burns > 0 {
            return self.hurt(from, struck_type.burns, Cause::Terrain);
        }
        self.bump(from, mover.serial);
        self.bump(at, struck.serial);
        if self.perk(Perk::Chain) > 0 && !struck_type.role.is_ours() && self.bursts_left > 0 {
            self.bursts_left -= 1;
            self.push(at, heading, 1);
        }
    }

    /// One side of a collision, unless the other side's death has already done for it.
    fn bump(&mut self, at: Coord, serial: u16) {
        let is_there = self.board.at(at).is_some_and(|unit| unit.serial == serial);
        let Some(kind) = self.type_at(at).filter(|_| is_there) else { return };
        let usual = self.battle.tables.tactics.collision;
        let damage = match kind.role {
            Role::Enemy => usual + self.perk(Perk::Impact),
            Role::Ship if self.perk(Perk::Bumper) > 0 => 0,
            Role::Ward if self.perk(Perk::SafeFire) > 0 => 0,
            _ => usual,
        };
        let is_dazed = kind.role == Role::Enemy && !kind.is_steady && self.perk(Perk::Dizzy) > 0;
        if let Some(unit) = self.board.at_mut(at).filter(|unit| is_dazed && unit.mark.is_some()) {
            unit.mark = None;
            self.log.tell(BattleEvent::Affected {
                unit: unit.kind,
                at,
                condition: Condition::Held,
            });
        }
        self.hurt(at, damage, Cause::Collision);
    }

    /// The sectors that hold units of a role.
    pub fn sectors_of(&self, role: Role) -> Coords {
        self.battle.sectors_of(self.board, role)
    }
}
