//! Where items come from: what a galaxy can give, and which scenes lead to a find.

use super::away::Away;
use super::{Choice, Onward, Purpose, Scenario};
use crate::model::{Count, EnemyId, ItemId, Kind, PlanetId};

/// How far each scene is from one of some items, by the choices that are open.
pub struct Trail<'a> {
    away: &'a Away,
    wanted: &'a [ItemId],
    /// The scenes that wandering into each biome can open.
    wanderings: Vec<Vec<usize>>,
    /// The fewest choices from each scene to a find.
    steps: Vec<Option<Count>>,
}

impl<'a> Trail<'a> {
    pub fn to(away: &'a Away, wanted: &'a [ItemId], holds: impl Fn(ItemId) -> bool) -> Self {
        let wanderings = (0..away.biomes.len()).map(|biome| away.wanderings(biome)).collect();
        let mut trail = Self { away, wanted, wanderings, steps: vec![None; away.scenes.len()] };
        loop {
            let nearest = |scene: usize| {
                let open = away.scenes[scene].choices.iter().filter(|it| it.keys().all(&holds));
                open.filter_map(|choice| trail.steps_by(scene, choice)).min()
            };
            let steps: Vec<_> = (0..away.scenes.len()).map(nearest).collect();
            if steps == trail.steps {
                return trail;
            }
            trail.steps = steps;
        }
    }

    /// The fewest choices to a find, this one included.
    pub fn steps_by(&self, scene: usize, choice: &Choice) -> Option<Count> {
        if self.wanted.iter().any(|&item| self.away.may_bring(scene, choice, item)) {
            return Some(1);
        }
        let onward = match choice.onward {
            Onward::Scene(next) => self.steps[next],
            Onward::Biome(biome) => self.nearest_of(&self.wanderings[biome]),
            Onward::BeamUp | Onward::Site(_) | Onward::Service(_) => None,
        };
        onward.map(|steps| steps + 1)
    }

    pub fn begins_on(&self, planet: PlanetId) -> bool {
        self.nearest_of(&self.away.openings(planet)).is_some()
    }

    fn nearest_of(&self, scenes: &[usize]) -> Option<Count> {
        scenes.iter().filter_map(|&scene| self.steps[scene]).min()
    }
}

impl Choice {
    /// The items without which it cannot be taken.
    pub fn keys(&self) -> impl Iterator<Item = ItemId> + use<> {
        self.needs.into_iter().chain(self.spends)
    }
}

impl Away {
    /// Whether the choice, or the cache, creature or site that comes with it, can give the item.
    fn may_bring(&self, scene: usize, choice: &Choice, item: ItemId) -> bool {
        let biome = self.scenes[scene].biome;
        let mut caches = self.biomes[biome].caches.iter().filter(|(chance, _)| *chance > 0);
        let mut creatures = self.creatures.iter().filter(|it| it.biomes.contains(&biome));
        choice.reward.gives.contains(&item)
            || (choice.chance.is_some() && choice.penalty.gives.contains(&item))
            || self.rules.visit.gives.contains(&item)
            || (choice.cache && caches.any(|(_, items)| items.contains(&item)))
            || (choice.creature && creatures.any(|it| it.reward.gives.contains(&item)))
            || matches!(choice.onward, Onward::Site(site) if self.sites[site].reward.gives.contains(&item))
    }
}

impl Scenario {
    pub(super) fn placed_of(&self, is_wanted: impl Fn(Kind) -> bool) -> Count {
        self.placements.iter().filter(|it| is_wanted(it.kind)).map(|it| it.count).sum()
    }

    pub(super) fn has_station(&self) -> bool {
        self.galaxy.stations + self.placed_of(|kind| kind == Kind::Station) > 0
    }

    pub(super) fn has_planet(&self, planet: PlanetId) -> bool {
        let is_one = |kind| matches!(kind, Kind::Planet { class, .. } if class == planet);
        self[planet].count + self.placed_of(is_one) > 0
    }

    /// Whether one of this type is in the galaxy, or can come into it.
    pub(super) fn has_enemy(&self, enemy: EnemyId) -> bool {
        let comes = |id: EnemyId| {
            self[id].count != [0, 0]
                || self.placed_of(|kind| kind == Kind::Enemy(id)) > 0
                || self.placements.iter().any(|placed| placed.guards.contains(&id))
                || self.events.iter().any(|event| event.send.contains(&id))
                || self.echo.as_ref().is_some_and(|echo| echo.enemy == id)
        };
        let mut types = (0..self.enemies.len()).map(|index| EnemyId(index as u8));
        comes(enemy) || types.any(|id| self[id].launches == Some(enemy) && comes(id))
    }

    /// How many the ship starts with, finds in space or is given.
    pub(super) fn lying_about(&self, item: ItemId) -> Count {
        let gifts = self.events.iter().flat_map(|event| &event.reward.gives);
        let given = self.start.cargo.iter().chain(gifts).filter(|&&it| it == item).count();
        self.placed_of(|kind| kind == Kind::Pickup(item)) + given as Count
    }

    /// By item, whether the ship can ever hold one, going by which scenes can be reached.
    pub(super) fn attainable(&self, earlier: &[Scenario]) -> Vec<bool> {
        let items = || (0..self.items.len()).map(|index| ItemId(index as u8));
        let is_sold = |item| self.shop.stock.contains(&item) || self.shop.sometimes.contains(&item);
        let mut held: Vec<bool> = items()
            .map(|item| {
                self.lying_about(item) > 0
                    || (self.has_station() && is_sold(item))
                    || carried(earlier, &self[item].id) > 0
            })
            .collect();
        let away = &self.away;
        let mut reached: Vec<bool> =
            away.scenes.iter().map(|it| it.planet.is_some_and(|it| self.has_planet(it))).collect();
        let mut untaken: Vec<(usize, &Choice)> = (away.scenes.iter().enumerate())
            .flat_map(|(index, scene)| scene.choices.iter().map(move |choice| (index, choice)))
            .collect();
        let mut wandered = vec![false; away.biomes.len()];
        loop {
            let before = untaken.len();
            untaken.retain(|&(scene, choice)| {
                if !reached[scene] || !choice.keys().all(|key| held[usize::from(key.0)]) {
                    return true;
                }
                for (item, is_held) in items().zip(&mut held) {
                    *is_held = *is_held || away.may_bring(scene, choice, item);
                }
                match choice.onward {
                    Onward::Scene(next) => reached[next] = true,
                    Onward::Biome(biome) if !std::mem::replace(&mut wandered[biome], true) => {
                        away.wanderings(biome).into_iter().for_each(|next| reached[next] = true);
                    }
                    _ => {}
                }
                false
            });
            if untaken.len() == before {
                let is_kept = |item: ItemId| !matches!(self[item].purpose, Purpose::Supply(_));
                return items().zip(held).map(|(item, is_held)| is_held && is_kept(item)).collect();
            }
        }
    }

    /// The most that this galaxy could give, wherever its scenes lie.
    pub(super) fn yield_of(&self, item: ItemId) -> Count {
        match &self[item].purpose {
            Purpose::Supply(_) => 0,
            _ if self.has_station() && self.shop.stock.contains(&item) => Count::MAX,
            _ if self.away.can_give(item) => Count::MAX,
            _ => self.lying_about(item),
        }
    }
}

/// The most of an item that the ship can bring from the chapters before.
pub(super) fn carried(earlier: &[Scenario], id: &str) -> Count {
    let most = |chapter: &Scenario| {
        let item = chapter.item_by_id(id)?;
        Some(chapter.yield_of(item).max(chapter.shop.sometimes.contains(&item).into()))
    };
    earlier.iter().filter_map(most).fold(0, Count::saturating_add)
}
