//! What enemies do with their turn.
//!
//! Each does what it showed a turn ahead, then chooses again. A shot does a share of its yield by
//! distance, less behind cover; the ship's shields take it first, and any hit may put a system
//! offline. A move recharges its shield, and takes it away from the ship if it is scared, or else
//! to where its fire is strongest.

use std::cmp::Reverse;

use super::galaxy::Enemy;
use crate::content::Scenario;
use crate::model::{Action, Coord, Coords, EnemyId, Event, Hull, Percent, System, narrow};
use crate::rules::classic::state::Execution;
use crate::rules::dice::Dice;

/// Yield × difficulty × share × roll, less what cover stops, rounded down once.
pub(in crate::rules) fn shot_damage(
    rules: &Scenario,
    shot_yield: Hull,
    share: Percent,
    roll: Percent,
    covered: bool,
) -> Hull {
    let exposure = rules.combat.exposure(covered);
    let factors = [rules.combat.enemy_yield, share, roll, exposure];
    let scale: i64 = factors.into_iter().map(i64::from).product();
    Hull(narrow(i64::from(shot_yield) * scale / 100_i64.pow(4)))
}

impl Enemy {
    pub fn new(id: EnemyId, at: Coord, rules: &Scenario, dice: &mut Dice) -> Self {
        let class = &rules[id];
        let mut enemy = Self {
            id,
            at,
            hull: class.hull,
            shield: class.shield,
            intent: Action::Fire,
            marks: Coords::NONE,
            cloaked: false,
            hangar: class.hangar,
            phase: 0,
            // Out of step with each other, unless its fight has been laid out in phases.
            beat: if class.pattern.is_empty() || !class.phases.is_empty() {
                0
            } else {
                dice.below(class.pattern.len())
            },
        };
        enemy.choose(rules, dice);
        enemy
    }

    fn is_scared(&self, rules: &Scenario) -> bool {
        rules.combat.scared_below.exceeds(self.hull, rules[self.id].hull)
    }

    fn choose(&mut self, rules: &Scenario, dice: &mut Dice) {
        let class = &rules[self.id];
        let pattern = class.pattern_in(self.phase);
        self.intent = match self.beat.checked_rem(pattern.len()).map(|beat| pattern[beat]) {
            Some(Action::Launch) if self.hangar == 0 => Action::Fire,
            Some(action) => action,
            None if dice.chance(if self.is_scared(rules) {
                class.scared_moves
            } else {
                class.moves
            }) =>
            {
                Action::Move
            }
            None => Action::Fire,
        };
        self.beat += 1;
    }
}

impl Execution<'_> {
    pub fn enemies_act(&mut self) {
        for at in self.state.here().layout().enemies {
            let Some(mut enemy) = self.state.here_mut().enemy_mut(at).cloned() else { continue };
            self.carry_out_intent(&mut enemy);
            self.take_aim(&mut enemy);
            self.state.here_mut().replace_enemy(at, enemy);
        }
    }

    /// `enemy` is a copy, and the map has it where it was until it has acted.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn carry_out_intent(&mut self, enemy: &mut Enemy) {
        let class = &self.rules[enemy.id];
        let ship = self.state.ship.place.sector;
        let was_seen = self.is_seen(enemy);
        enemy.cloaked = false;
        match enemy.intent {
            Action::Fire => {
                let covered = self.state.here().layout().covers(ship, enemy.at);
                self.strike(
                    enemy,
                    class.shot_yield,
                    class.share_at(enemy.at.distance(ship)),
                    covered,
                );
            }
            Action::Move => self.manoeuvre(enemy, was_seen),
            Action::Launch => self.launch(enemy),
            Action::Rest => {}
            action @ (Action::Lance | Action::Barrage | Action::Pulse) => {
                // An attack is never made unannounced: one that has not taken aim keeps its intent.
                if enemy.marks.is_empty() {
                    return;
                }
                if enemy.marks.has(ship) {
                    self.strike(enemy, class.heavy_yield, Percent::ALL, false);
                } else {
                    self.tell(Event::Dodged { from: enemy.at, enemy: enemy.id, action });
                }
            }
        }
        enemy.choose(self.rules, &mut self.state.dice.enemies);
    }

    fn is_seen(&self, enemy: &Enemy) -> bool {
        let ship = &self.state.ship;
        !enemy.cloaked || enemy.at.distance(ship.place.sector) <= ship.specs.cloak_sight
    }

    fn take_aim(&mut self, enemy: &mut Enemy) {
        let ship = self.state.ship.place.sector;
        enemy.marks = enemy.intent.marks(enemy.at, ship);
        if enemy.intent.is_signalled() {
            for attack in &self.rules[enemy.id].also_marks {
                enemy.marks = enemy.marks | attack.marks(enemy.at, ship);
            }
            enemy.cloaked = false;
            self.tell(Event::Signalled { from: enemy.at, enemy: enemy.id, action: enemy.intent });
        }
    }

    fn strike(&mut self, enemy: &Enemy, shot_yield: Hull, share: Percent, cover: bool) {
        let combat = &self.rules.combat;
        let dice = &mut self.state.dice.enemies;
        let ship = &mut self.state.ship;
        let damage = shot_damage(
            self.rules,
            shot_yield,
            share,
            dice.roll(combat.lowest_roll..=Percent::ALL),
            cover,
        );
        let shields = damage.as_energy().min(ship.shields);
        let hull = damage - shields.as_damage();
        ship.shields -= shields;
        ship.hull = (ship.hull - hull).max(Hull(0));
        let from = enemy.at;
        let action = enemy.intent;
        self.events.push(Event::EnemyFired {
            from,
            enemy: enemy.id,
            action,
            damage,
            shields,
            hull,
            cover,
        });
        let breaks = if hull > 0 { combat.hull_hit_breaks } else { combat.shield_hit_breaks };
        if damage > 0 && dice.chance(breaks) {
            let system = System::CLASSIC[dice.below(System::CLASSIC.len())];
            let outage = &mut ship.outages[system as usize];
            *outage = narrow((*outage + dice.roll(1..=combat.longest_outage)).into());
            self.events.push(Event::SystemDamaged { system, turns: *outage });
        }
    }

    fn manoeuvre(&mut self, enemy: &mut Enemy, was_seen: bool) {
        let class = &self.rules[enemy.id];
        let layout = self.state.here().layout();
        let from = enemy.at;
        let ship = self.state.ship.place.sector;
        let is_scared = enemy.is_scared(self.rules);
        let appeal = |to: Coord| {
            let exposure = self.rules.combat.exposure(layout.covers(ship, to));
            if is_scared {
                to.distance(ship)
            } else {
                class.share_at(to.distance(ship)).0 * exposure.0
            }
        };
        let steps = (from.within(class.speed) & layout.free()).without(from).without(ship);
        enemy.at = steps.min_by_key(|&to| Reverse(appeal(to))).unwrap_or(from);
        enemy.shield = (enemy.shield + class.recharge).min(class.max_shield);
        enemy.cloaked = class.cloaks && enemy.at != from;
        let from = was_seen.then_some(from);
        let to = self.is_seen(enemy).then_some(enemy.at);
        if from.or(to).is_some() {
            self.tell(Event::EnemyMoved { enemy: enemy.id, from, to });
        }
    }

    fn launch(&mut self, carrier: &mut Enemy) {
        let ship = self.state.ship.place;
        let free = self.state.here().layout().free().without(carrier.at).without(ship.sector);
        let Some((id, to)) = self.rules[carrier.id].launches.zip(free.nearest(carrier.at)) else {
            return;
        };
        carrier.hangar -= 1;
        let launched = Enemy::new(id, to, self.rules, &mut self.state.dice.enemies);
        self.state.galaxy.spawn(self.state.ship.realm, ship.quadrant, launched);
        self.tell(Event::Launched { from: carrier.at, to, enemy: id });
    }
}
