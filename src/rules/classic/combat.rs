//! The ship's weapons and shields.
//!
//! A shot may miss; otherwise it hits in full, or glances for a random part of its energy. Damage
//! comes off the target's shield, then its hull. A nuke destroys every enemy in the quadrant that
//! is not built to survive one, and scorches the planets.

use crate::content::{Reward, Specs};
use crate::model::{Coord, Energy, Event, Hull, Kind, ShotResult};
use crate::rules::classic::state::Execution;

impl Execution<'_> {
    pub fn set_shields(&mut self, level: Energy) {
        let ship = &mut self.state.ship;
        let from = ship.shields;
        (ship.energy, ship.shields) = (ship.power() - level, level);
        self.tell(Event::ShieldsSet { from, level });
    }

    pub fn fire(&mut self, at: Coord, energy: Energy) {
        let Some(Kind::Enemy(enemy)) = self.state.here().kind_at(at) else { return };
        let exposure = self.view().exposure_of(enemy);
        let specs = &self.state.ship.specs;
        let dice = &mut self.state.dice.shots;
        let (result, damage) = if dice.chance(specs.miss) {
            (ShotResult::Miss, Hull(0))
        } else if dice.chance(specs.glancing) {
            (ShotResult::Glancing, dice.roll(Hull(1)..=energy.as_damage()))
        } else {
            (ShotResult::Full, energy.as_damage())
        };
        let splash = specs.splash.of(damage);
        let damage = exposure.of(damage);
        self.state.tally.shots += 1;
        self.state.tally.hits += i32::from(damage > 0);
        self.tell(Event::Fired { at, enemy, energy, result, damage });
        self.wound(at, damage);
        if splash > 0 {
            let near = self.state.here().layout().enemies & at.within(Specs::SPLASH_REACH);
            near.without(at).for_each(|other| self.scorch(other, splash));
        }
        self.finish_turn();
    }

    pub fn nuke(&mut self, energy: Energy) {
        self.state.ship.nukes_launched += 1;
        let layout = *self.state.here().layout();
        self.tell(Event::Nuked { energy, planets: layout.planets.size() });
        layout.planets.for_each(|at| self.state.here_mut().spend(at));
        for at in layout.enemies {
            let Some(Kind::Enemy(enemy)) = self.state.here().kind_at(at) else { continue };
            match self.rules[enemy].nuke_damage {
                Some(damage) => self.scorch(at, damage),
                None => self.destroy(at),
            }
        }
        self.finish_turn();
    }

    /// A blast also strips a cloak.
    fn scorch(&mut self, at: Coord, damage: Hull) {
        let Some(Kind::Enemy(id)) = self.state.here().kind_at(at) else { return };
        let damage = self.view().exposure_of(id).of(damage);
        let Some(enemy) = self.state.here_mut().enemy_mut(at) else { return };
        enemy.cloaked = false;
        self.events.push(Event::Scorched { at, enemy: enemy.id, damage });
        self.wound(at, damage);
    }

    fn wound(&mut self, at: Coord, damage: Hull) {
        let Some(enemy) = self.state.here_mut().enemy_mut(at) else { return };
        let absorbed = damage.min(enemy.shield.as_damage());
        enemy.shield -= absorbed.as_energy();
        enemy.hull -= damage - absorbed;
        if enemy.hull <= 0 {
            return self.destroy(at);
        }
        let phase = self.rules[enemy.id].phase_at(enemy.hull);
        if phase != enemy.phase {
            (enemy.phase, enemy.beat) = (phase, 0);
            self.events.push(Event::PhaseChanged { at, enemy: enemy.id, phase });
        }
    }

    pub fn destroy(&mut self, at: Coord) {
        let Some(enemy) = self.state.here_mut().take_enemy(at).map(|enemy| enemy.id) else {
            return;
        };
        self.state.here_mut().put(at, Kind::Wreck(Some(enemy)));
        self.state.galaxy.alive[usize::from(enemy.0)] -= 1;
        self.state.tally.kills[usize::from(enemy.0)] += 1;
        self.tell(Event::Destroyed { at, enemy });
        let credits = self.rules[enemy].bounty;
        let energy = self.state.ship.specs.scoop;
        self.grant(&Reward { credits, energy, ..Reward::default() });
        self.echo();
    }
}
