//! How long a fight will take and what it will cost, reckoned without playing it out.

use super::chart::{Wants, cloaking_type};
use super::volley::{steady_fire, typical_fire};
use crate::content::{EnemyType, Specs};
use crate::model::{Coord, Count};
use crate::rules::{ClassicView, Foe, Survey};

/// Shooting a set of enemies down, one after another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fight {
    pub turns: f32,
    /// The energy of the shots.
    pub shots: f32,
    /// The damage that comes back each turn while all are alive.
    pub fire: f32,
    /// The sum of each enemy's fire, times the turns that it takes to kill.
    own_fire: f32,
}

/// A quadrant's enemies, as they are and as a nuke would leave them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Group {
    pub whole: Fight,
    pub survivors: Fight,
}

impl Fight {
    pub fn add(&mut self, specs: &Specs, turns: f32, fire: f32) {
        self.turns += turns;
        self.shots += turns * specs.max_shot.0 as f32;
        self.fire += fire;
        self.own_fire += fire * turns;
    }

    /// Splash shortens a fight with a crowd, and a scoop pays for some of the shots.
    fn use_refits(&mut self, specs: &Specs, enemies: Count) {
        if specs.splash.0 > 0 && enemies > 1 {
            let left = 1.0 / (1.0 + (specs.splash.0 * (enemies - 1)) as f32 * 0.01);
            (self.turns, self.shots) = (self.turns * left, self.shots * left);
            self.own_fire *= left;
        }
        self.shots = (self.shots - (specs.scoop.0 * enemies) as f32).max(0.0);
    }

    /// On average an enemy lives through half of the others' turns and all but the last of its own.
    pub fn damage(self) -> f32 {
        ((self.own_fire + self.fire * self.turns) / 2.0 - self.fire).max(0.0)
    }

    pub fn energy(self) -> f32 {
        self.shots + self.damage()
    }

    pub fn cost(self, day: f32) -> f32 {
        self.turns * day + self.energy()
    }

    /// What is left of it after one turn's shooting.
    pub fn after_a_turn(self) -> Self {
        let left = (1.0 - 1.0 / self.turns.max(1.0)).max(0.0);
        Self {
            turns: self.turns * left,
            shots: self.shots * left,
            fire: self.fire * left,
            own_fire: self.own_fire * left,
        }
    }
}

impl Group {
    /// With no `sector`, the ship is taken to be at no distance in particular.
    pub fn of(view: ClassicView, survey: Survey, wants: &Wants, sector: Option<Coord>) -> Self {
        let mut group = Self::default();
        for foe in survey.foes() {
            let enemy = &view.rules[foe.id];
            let fire = match sector {
                Some(sector) => steady_fire(view, survey, foe, sector),
                None => typical_fire(view, enemy),
            };
            group.add(view, enemy, strength(view, foe), fire, wants.enemy(foe.id));
            if let Some(id) = enemy.launches {
                let launched = &view.rules[id];
                let fire = typical_fire(view, &view.rules[id]);
                let turns = turns_to_kill(view, launched.hull.0 + launched.shield.0);
                group.whole.add(&view.ship.specs, turns, fire);
            }
        }
        for id in (0..survey.unseen_count()).filter_map(|_| cloaking_type(view)) {
            let enemy = &view.rules[id];
            group.add(view, enemy, enemy.hull.0 + enemy.shield.0, typical_fire(view, enemy), true);
        }
        group.whole.use_refits(&view.ship.specs, survey.enemy_count());
        group
    }

    fn add(
        &mut self,
        view: ClassicView,
        enemy: &EnemyType,
        strength: i32,
        fire: f32,
        is_wanted: bool,
    ) {
        // An escort can be left alive, and is only shot when that is quicker than bearing its fire.
        let share = if is_wanted { 1.0 } else { 0.5 };
        let specs = &view.ship.specs;
        self.whole.add(specs, share * turns_to_kill(view, strength), fire);
        if let Some(left @ 1..) = enemy.nuke_damage.map(|damage| strength - damage.0) {
            self.survivors.add(specs, share * turns_to_kill(view, left), fire);
        }
    }

    /// What a nuke saves, before its own price.
    pub fn nuke_saving(self, day: f32) -> f32 {
        self.whole.cost(day) - self.survivors.cost(day) - day
    }
}

/// The damage that kills; a foe that cannot be read is taken to be fresh.
pub fn strength(view: ClassicView, foe: Foe) -> i32 {
    let enemy = &view.rules[foe.id];
    foe.reading.map_or(enemy.hull.0 + enemy.shield.0, |reading| reading.strength().0)
}

pub fn turns_to_kill(view: ClassicView, strength: i32) -> f32 {
    let specs = &view.ship.specs;
    let shots = strength as f32 / specs.max_shot.0 as f32;
    let whole_shots = (shots + 0.9999) as i32 as f32;
    // The less a kill has to spare, the likelier that a glancing hit costs another shot.
    (100.0 * whole_shots + specs.glancing.0 as f32 * shots) / (100 - specs.miss.0) as f32
}
