//! How many turns and how much energy the rest of the mission will take.

use super::chart::{Chart, Wants};
use super::fight::{Fight, Group, turns_to_kill};
use super::volley::{Volley, rate_of_fire, typical_fire, typical_shot};
use super::{Officer, Tool, weight};
use crate::model::{Coord, Count};
use crate::rules::ClassicView;

/// Groups beyond this many change no decision.
const MOST_GROUPS: usize = 24;

/// What the rest of the mission is expected to take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// Without the turns spent docked.
    pub turns: f32,
    pub energy: f32,
    /// How many more quadrants the mission sends the ship to.
    pub stops: f32,
    /// What one nuke more really costs: the price of the last that the mission will launch.
    pub nuke: f32,
    /// Wanted enemies and items that are on no chart.
    pub unfound: Count,
    /// The chance that an uncharted quadrant holds enemies.
    pub ambush_chance: f32,
    /// The fire to expect on jumping into an uncharted quadrant.
    pub ambush: Volley,
}

impl Forecast {
    /// `charts` are those of the ship's realm and of the other.
    pub fn of(
        officer: Officer,
        view: ClassicView,
        wants: &Wants,
        charts: [&Chart; 2],
        day: f32,
    ) -> Self {
        let [near, far] = charts;
        let specs = &view.ship.specs;
        let unfound_enemies = (wants.enemies - near.wanted_enemies - far.wanted_enemies).max(0);
        let unfound_items = (wants.item_count() - near.wanted_items - far.wanted_items).max(0);
        let mut forecast = Self { unfound: unfound_enemies + unfound_items, ..Self::default() };

        let mut fights = [(0.0, Group::default()); MOST_GROUPS];
        let known = near.hunts.filter_map(|at| view.survey(at));
        let known = known.map(|survey| Group::of(view, survey, wants, None));
        let stranger = Stranger::of(view);
        let guessed = stranger.groups(view, unfound_enemies + far.wanted_enemies);
        let mut count = 0;
        for (slot, group) in fights.iter_mut().zip(known.chain(guessed)) {
            *slot = (group.nuke_saving(day), group);
            count += 1;
        }
        let fights = &mut fights[..count];
        fights.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));

        let mut next_nuke = view.ship.nuke_cost().0 as f32;
        forecast.nuke = next_nuke;
        for &(saving, group) in &*fights {
            let is_nuked = officer.uses(Tool::Nukes) && saving > next_nuke;
            let fight = if is_nuked { group.survivors } else { group.whole };
            forecast.turns += fight.turns;
            forecast.energy += fight.energy() + group.whole.fire;
            if is_nuked {
                forecast.nuke = next_nuke;
                forecast.turns += 1.0;
                forecast.energy += next_nuke;
                next_nuke += specs.nuke_cost_step.0 as f32;
            }
        }

        let searches = match forecast.unfound {
            0 => 0.0,
            _ => 0.5 + (near.uncharted.size() + far.uncharted.size()) as f32 * weight::SEARCHES,
        };
        let fetches = (near.goals - near.hunts).size() + far.goals.size() + unfound_items;
        forecast.stops = (count as Count + fetches) as f32 + searches;
        let jumps = forecast.stops - f32::from(near.hunts.has(view.ship.place.quadrant));
        forecast.turns += jumps;
        forecast.energy += jumps * specs.jump_cost.0 as f32 * weight::JUMP_LENGTH;
        forecast.expect_ambush(view, near, &stranger);
        forecast
    }

    fn expect_ambush(&mut self, view: ClassicView, chart: &Chart, stranger: &Stranger) {
        let size = (view.rules.galaxy.largest_group + 1) as f32 / 2.0;
        let at_large = (view.enemies_left() - chart.wanted_enemies) as f32;
        let quadrants = chart.uncharted.size().clamp(1, Coord::COUNT as Count) as f32;
        self.ambush_chance = (at_large / size / quadrants).min(1.0);
        let chance = self.ambush_chance * stranger.rate_of_fire;
        self.ambush.add(view, chance, stranger.shot * size.min(at_large));
    }
}

/// The average of the enemies that the galaxy maker scatters.
#[derive(Default)]
struct Stranger {
    turns: f32,
    fire: f32,
    shot: f32,
    rate_of_fire: f32,
}

impl Stranger {
    fn of(view: ClassicView) -> Self {
        let mut mean = Self::default();
        let enemies = &view.rules.enemies;
        let total: Count = enemies.iter().flat_map(|enemy| enemy.count).sum();
        for enemy in enemies {
            let share = match total {
                0 => 1.0 / enemies.len() as f32,
                _ => enemy.count.iter().sum::<Count>() as f32 / total as f32,
            };
            mean.turns += share * turns_to_kill(view, enemy.hull.0 + enemy.shield.0);
            mean.fire += share * typical_fire(view, enemy);
            mean.shot += share * typical_shot(view, enemy);
            mean.rate_of_fire += share * rate_of_fire(enemy);
        }
        mean
    }

    /// Shares `enemies` out into groups of every size in turn, from the middle one.
    fn groups(&self, view: ClassicView, mut enemies: Count) -> impl Iterator<Item = Group> {
        let largest = view.rules.galaxy.largest_group;
        (largest / 2..).map_while(move |index| {
            let size = (index % largest + 1).min(enemies);
            enemies -= size;
            let mut whole = Fight::default();
            (0..size).for_each(|_| whole.add(&view.ship.specs, self.turns, self.fire));
            (size > 0).then_some(Group { whole, survivors: Fight::default() })
        })
    }
}
