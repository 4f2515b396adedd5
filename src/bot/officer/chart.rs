//! The chart, sorted by what each quadrant is good for.

use crate::content::Objective;
use crate::model::{Coord, Coords, Count, EnemyId, ItemId, Kind, PlanetId, Realm};
use crate::rules::{ClassicView, Survey};

/// What the objectives still ask for.
#[derive(Clone, Debug, Default)]
pub struct Wants {
    /// One bit for each enemy type that must be destroyed.
    enemy_types: u64,
    pub enemies: Count,
    /// Quadrants of a convoy's route, in which every enemy must be destroyed.
    to_clear: Coords,
    /// One bit for each type of planet that has a wanted item.
    planet_types: u64,
    pub items: Vec<(ItemId, Count)>,
    /// The next place to reach, and whether the ship must be in one sector of it.
    pub place: Option<(Realm, Coord, Option<Coord>)>,
}

/// Sets of quadrants in one realm.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chart {
    pub uncharted: Coords,
    /// Those with enemies that must be destroyed.
    pub hunts: Coords,
    /// Those with an item to collect or a place to reach.
    pub goals: Coords,
    pub stations: Coords,
    pub suns: Coords,
    pub planets: Coords,
    pub portals: Coords,
    pub pickups: Coords,
    pub wanted_enemies: Count,
    pub wanted_items: Count,
}

impl Wants {
    pub fn of(view: ClassicView) -> Self {
        let mut wants = Self::default();
        let rules = view.rules;
        let mut is_busy = false;
        for status in view.objectives().filter(|goal| goal.left > 0) {
            match status.objective {
                Objective::DestroyAll => wants.enemy_types = u64::MAX,
                Objective::Destroy(enemy) => {
                    // A warded enemy waits until its warders are gone.
                    let is_warded = view.exposure_of(enemy) < 100;
                    let ward = rules[enemy].ward.filter(|_| is_warded);
                    wants.enemy_types |= 1 << ward.map_or(enemy, |ward| ward.from).0;
                }
                Objective::Defend { .. } => {
                    for (index, enemy) in rules.enemies.iter().enumerate() {
                        wants.enemy_types |= u64::from(enemy.marches > 0) << index;
                    }
                }
                Objective::Collect { item, .. } => {
                    wants.items.push((item, status.left));
                    wants.enemy_types |= rules[item].locked_by.map_or(0, |guard| 1 << guard.0);
                }
                // The last objective's place only counts once all else is done.
                Objective::Reach { .. } if is_busy && view.is_last_stop(status.index) => {}
                Objective::Survive(_) => {}
                Objective::Escort { .. } => wants.escort(view),
                Objective::Reach { realm, quadrant, sector } => {
                    wants.place.get_or_insert((realm, quadrant, sector));
                }
            }
            if matches!(
                status.objective,
                Objective::DestroyAll | Objective::Destroy(_) | Objective::Defend { .. }
            ) {
                wants.enemies = (wants.enemies + status.left).min(view.enemies_left());
            }
            is_busy = true;
        }
        let quest = super::quest::items(view);
        wants.planet_types = super::quest::planets(view, &quest);
        for key in quest {
            if !wants.item(key) {
                wants.items.push((key, 1));
            }
        }
        let is_for_sale = |&(item, _): &(ItemId, Count)| view.stock().contains(&item);
        if wants.items.iter().any(is_for_sale) {
            // Bounties pay for it.
            wants.enemy_types = u64::MAX;
        }
        wants
    }

    /// The convoy's own quadrant comes first, and then the one ahead of it.
    fn escort(&mut self, view: ClassicView) {
        let Some(convoy) = view.convoy() else { return };
        let survey = |at| view.survey_in(Realm::Home, at).filter(|it| it.enemy_count() > 0);
        match survey(convoy.at).or(survey(convoy.next())) {
            Some(hostile) => {
                self.to_clear.add(hostile.at);
                self.enemies += hostile.enemy_count();
                self.enemy_types |= hostile.foes().fold(0, |bits, foe| bits | 1 << foe.id.0);
            }
            None => self.place = Some((Realm::Home, convoy.next(), None)),
        }
    }

    pub fn planet(&self, class: PlanetId) -> bool {
        self.planet_types >> class.0 & 1 == 1
    }

    pub fn enemy(&self, id: EnemyId) -> bool {
        self.enemy_types >> id.0 & 1 == 1
    }

    pub fn item(&self, id: ItemId) -> bool {
        self.items.iter().any(|&(item, _)| item == id)
    }

    pub fn item_count(&self) -> Count {
        self.items.iter().map(|&(_, left)| left).sum()
    }

    /// The sector to reach in this quadrant, or `Some(None)` if any will do.
    pub fn sector_in(&self, realm: Realm, quadrant: Coord) -> Option<Option<Coord>> {
        self.place.filter(|place| (place.0, place.1) == (realm, quadrant)).map(|place| place.2)
    }

    fn enemies_in(&self, view: ClassicView, survey: Survey) -> Count {
        if !self.to_clear.is_empty() {
            return if self.to_clear.has(survey.at) { survey.enemy_count() } else { 0 };
        }
        if self.enemy_types == u64::MAX {
            return survey.enemy_count();
        }
        let seen = survey.foes().filter(|foe| self.enemy(foe.id)).count() as Count;
        let may_hide = cloaking_type(view).is_some_and(|id| self.enemy(id));
        seen + if may_hide { survey.unseen_count() } else { 0 }
    }
}

impl Chart {
    pub fn of(view: ClassicView, realm: Realm, wants: &Wants) -> Self {
        let charted = view.charted_in(realm);
        let mut chart = Self { uncharted: !charted, ..Self::default() };
        for survey in charted.filter_map(|at| view.survey_in(realm, at)) {
            let at = survey.at;
            let layout = survey.layout();
            let enemies = wants.enemies_in(view, survey);
            let items = pickups(survey).filter(|&(_, item)| wants.item(item)).count() as Count;
            let items = match wants.planet_types {
                0 => items,
                _ => items + planets(survey).filter(|&class| wants.planet(class)).count() as Count,
            };
            chart.wanted_enemies += enemies;
            chart.wanted_items += items;
            let mark = |set: &mut Coords, is_member: bool| {
                *set = if is_member { set.with(at) } else { *set };
            };
            mark(&mut chart.hunts, enemies > 0);
            mark(&mut chart.goals, items > 0);
            mark(&mut chart.stations, !survey.berths().is_empty());
            mark(&mut chart.suns, !layout.suns.is_empty());
            mark(&mut chart.planets, !layout.planets.is_empty());
            mark(&mut chart.portals, !layout.portals.is_empty());
            mark(&mut chart.pickups, !layout.pickups.is_empty());
        }
        if let Some((_, quadrant, _)) = wants.place.filter(|place| place.0 == realm) {
            chart.goals.add(quadrant);
        }
        chart
    }

    /// Where the mission sends the ship.
    pub fn duties(&self) -> Coords {
        self.hunts | self.goals
    }
}

/// The items that lie in a quadrant, and where.
pub fn pickups<'a>(survey: Survey<'a>) -> impl Iterator<Item = (Coord, ItemId)> + 'a {
    survey.layout().pickups.filter_map(move |at| match survey.kind_at(at) {
        Some(Kind::Pickup(item)) => Some((at, item)),
        _ => None,
    })
}

/// The types of a quadrant's unsalvaged planets.
pub fn planets<'a>(survey: Survey<'a>) -> impl Iterator<Item = PlanetId> + 'a {
    survey.layout().planets.filter_map(move |at| match survey.kind_at(at) {
        Some(Kind::Planet { class, .. }) => Some(class),
        _ => None,
    })
}

/// What an enemy that cannot be seen is taken to be.
pub fn cloaking_type(view: ClassicView) -> Option<EnemyId> {
    view.rules.enemies.iter().position(|enemy| enemy.cloaks).map(|index| EnemyId(index as u8))
}
