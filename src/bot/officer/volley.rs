//! What enemies can do to the ship in one turn.

use super::chart::cloaking_type;
use crate::content::EnemyType;
use crate::model::{Action, Coord, Coords};
use crate::rules::{ClassicView, Foe, Survey};

/// Damage, taken to be spread evenly around its mean, up to its worst.
#[derive(Clone, Copy, Debug, Default)]
pub struct Volley {
    pub mean: f32,
    pub worst: f32,
    /// How many shots are expected.
    pub hits: f32,
}

impl Volley {
    /// What falls on a ship in `sector` this turn. `survival` is each foe's chance to live so long.
    pub fn at(
        view: ClassicView,
        survey: Survey,
        sector: Coord,
        survival: impl Fn(Foe) -> f32,
    ) -> Self {
        let mut volley = Self::default();
        for foe in survey.foes() {
            let enemy = &view.rules[foe.id];
            let (chance, worst) = if foe.marks.has(sector) {
                (1.0, enemy.heavy_yield.0 as f32 * difficulty(view))
            } else {
                let intent = foe.reading.map(|reading| reading.intent);
                let chance =
                    intent.map_or(rate_of_fire(enemy), |next| (next == Action::Fire).into());
                (chance, hardest_shot(view, survey, foe, sector))
            };
            volley.add(view, chance * survival(foe), worst);
        }
        for id in (0..survey.unseen_count()).filter_map(|_| cloaking_type(view)) {
            let enemy = &view.rules[id];
            volley.add(view, rate_of_fire(enemy), typical_shot(view, enemy));
        }
        volley
    }

    pub fn add(&mut self, view: ClassicView, chance: f32, worst: f32) {
        if chance > 0.0 {
            self.mean += chance * worst * mean_roll(view);
            self.worst += worst;
            self.hits += chance;
        }
    }

    fn spread(self) -> f32 {
        (self.worst - self.mean).min(self.mean).max(1.0)
    }

    pub fn chance_above(self, level: f32) -> f32 {
        if level >= self.worst {
            return 0.0;
        }
        (0.5 + (self.mean - level) / (2.0 * self.spread())).clamp(0.03, 1.0)
    }

    /// The damage expected to get past shields at this level.
    pub fn overflow(self, level: f32) -> f32 {
        let spread = self.spread();
        let over = (self.mean + spread - level).max(0.0);
        if over >= 2.0 * spread { self.mean - level } else { over * over / (4.0 * spread) }
            .min(self.mean)
    }
}

/// The damage that a ship can expect in each sector, turn after turn.
pub fn exposure(view: ClassicView, survey: Survey) -> [f32; Coord::COUNT] {
    let (layout, mut exposure) = (survey.layout(), [0.0; Coord::COUNT]);
    let sheltered = layout.cover.fringe();
    let stopped = 1.0 - view.rules.combat.cover.0 as f32 / 100.0;
    for foe in survey.foes() {
        let enemy = &view.rules[foe.id];
        let full = enemy.shot_yield.0 as f32 * difficulty(view) * mean_roll(view) / 100.0;
        let by_distance = [0, 1, 2, 3, 4, 5]
            .map(|distance| enemy.share_at(distance).0 as f32 * full * rate_of_fire(enemy));
        let damage = |sector: Coord| by_distance[foe.at.distance(sector) as usize];
        for sector in Coords::ALL {
            exposure[sector.index()] += damage(sector);
        }
        for sector in sheltered.filter(|&sector| layout.covers(sector, foe.at)) {
            exposure[sector.index()] -= damage(sector) * stopped;
        }
    }
    exposure
}

/// The damage expected each turn from one foe, on a ship that stays in `sector`.
pub fn steady_fire(view: ClassicView, survey: Survey, foe: Foe, sector: Coord) -> f32 {
    hardest_shot(view, survey, foe, sector) * mean_roll(view) * rate_of_fire(&view.rules[foe.id])
}

/// The damage expected each turn from an enemy at no distance in particular.
pub fn typical_fire(view: ClassicView, enemy: &EnemyType) -> f32 {
    typical_shot(view, enemy) * mean_roll(view) * rate_of_fire(enemy)
}

pub fn typical_shot(view: ClassicView, enemy: &EnemyType) -> f32 {
    let share = enemy.range.iter().map(|share| share.0).sum::<i32>() as f32 / 500.0;
    enemy.shot_yield.0 as f32 * difficulty(view) * share
}

pub fn rate_of_fire(enemy: &EnemyType) -> f32 {
    if enemy.pattern.is_empty() {
        return 1.0 - enemy.moves.0 as f32 * 0.01;
    }
    let shots = enemy.pattern.iter().filter(|&&action| action == Action::Fire).count();
    shots as f32 / enemy.pattern.len() as f32
}

fn hardest_shot(view: ClassicView, survey: Survey, foe: Foe, sector: Coord) -> f32 {
    let enemy = &view.rules[foe.id];
    let is_covered = survey.layout().covers(sector, foe.at);
    let passes = view.rules.combat.exposure(is_covered).0;
    let share = (enemy.share_at(foe.at.distance(sector)).0 * passes) as f32 * 0.0001;
    enemy.shot_yield.0 as f32 * difficulty(view) * share
}

fn difficulty(view: ClassicView) -> f32 {
    view.rules.combat.enemy_yield.0 as f32 * 0.01
}

fn mean_roll(view: ClassicView) -> f32 {
    (view.rules.combat.lowest_roll.0 + 100) as f32 * 0.005
}
