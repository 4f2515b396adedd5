//! Fetching an item that the mission needs from a planet's scenes and sites.

use super::{Plan, Reason};
use crate::content::{Objective, Trail};
use crate::model::{Count, ItemId, Order, PlanetId};
use crate::rules::{ClassicView, Situation};

/// The items of the objectives that planets give, and those that open the way to them.
pub fn items(view: ClassicView) -> Vec<ItemId> {
    let away = &view.rules.away;
    let sought = view.objectives().filter_map(|status| match status.objective {
        Objective::Collect { item, .. } if status.left > 0 && away.can_give(item) => Some(item),
        _ => None,
    });
    let mut items: Vec<ItemId> = sought.collect();
    let mut followed = 0;
    while let Some(&item) = items.get(followed) {
        followed += 1;
        let wanted = [item];
        let open = Trail::to(away, &wanted, |key| holds(view, key));
        if classes(view).any(|class| open.begins_on(class)) {
            continue;
        }
        let unlocked = Trail::to(away, &wanted, |_| true);
        for (index, scene) in away.scenes.iter().enumerate() {
            let leading = scene.choices.iter().filter(|it| unlocked.steps_by(index, it).is_some());
            for key in leading.flat_map(|choice| choice.keys()) {
                if !holds(view, key) && !items.contains(&key) {
                    items.push(key);
                }
            }
        }
    }
    items
}

fn holds(view: ClassicView, item: ItemId) -> bool {
    view.ship.holds(&view.rules[item]) > 0
}

fn classes(view: ClassicView) -> impl Iterator<Item = PlanetId> {
    (0..view.rules.planets.len()).map(|index| PlanetId(index as u8))
}

/// One bit for each type of planet on which one of these items can be had now.
pub fn planets(view: ClassicView, items: &[ItemId]) -> u64 {
    if items.is_empty() {
        return 0;
    }
    let trail = Trail::to(&view.rules.away, items, |key| holds(view, key));
    classes(view).filter(|&class| trail.begins_on(class)).fold(0, |bits, class| bits | 1 << class.0)
}

/// The choice that is nearest to a find, and of those the surest.
pub fn choice(view: ClassicView, situation: &Situation) -> Option<Plan> {
    let items = Some(items(view)).filter(|items| !items.is_empty())?;
    let away = &view.rules.away;
    let trail = Trail::to(away, &items, |key| holds(view, key));
    let open = situation.offers.iter().enumerate().filter(|(_, offer)| offer.lacks.is_none());
    let ranked = open.filter_map(|(index, offer)| {
        let steps: Count = match situation.scene {
            Some(scene) => trail.steps_by(scene, away.scenes[scene].choices.get(index)?)?,
            None if offer.stakes.reward.gives.iter().any(|item| items.contains(item)) => 1,
            // The way may go on behind a creature, whether it is beaten or outrun.
            None => offer.chance.map(|_| 2)?,
        };
        Some((steps, -offer.chance.map_or(100, |chance| chance.0), index))
    });
    let (.., index) = ranked.min()?;
    Some(Plan::new(Order::Choose(index as Count + 1), Reason::Quest))
}
