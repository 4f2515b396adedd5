//! What time, hull and defeat are worth in energy, as the game stands.

use super::chart::Chart;
use super::forecast::Forecast;
use super::weight;
use crate::content::Placement;
use crate::model::Kind;
use crate::rules::ClassicView;

/// What the officer takes a day, a defeat and the like to be worth.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub day: f32,
    pub defeat: f32,
    /// Whether the days may run out unless the ship takes in some suns.
    pub is_pressed: bool,
    /// The energy that the ship lacks to see the mission through, with a margin.
    pub shortfall: f32,
    /// From 0 to 1: how far the days are so ample that only recklessness can lose the game.
    pub leisure: f32,
    /// The energy to keep in hand over what the way home takes.
    pub reserve: f32,
    full_hull: f32,
    /// The hull is worth less the fewer fights it has to last.
    hull_need: f32,
}

/// A day spent docked brings this much energy, less the journey there.
pub fn usual_day(view: ClassicView) -> f32 {
    let specs = &view.ship.specs;
    let is_station = |placed: &Placement| placed.kind == Kind::Station;
    let has_stations =
        view.rules.galaxy.stations > 0 || view.rules.placements.iter().any(is_station);
    let refill = if has_stations { view.rules.dock.energy.0 } else { 0 };
    let refill = refill.min(specs.energy.0).max(specs.max_shot.0).max(specs.jump_cost.0);
    refill as f32 * weight::DAY
}

impl Prices {
    pub fn of(view: ClassicView, chart: &Chart, forecast: &Forecast) -> Self {
        let usual = usual_day(view);
        let power = view.ship.power().0 as f32;
        let docking = (forecast.energy - power).max(0.0) / usual;
        let needed = forecast.turns + docking;
        let in_suns = chart.suns.size() * (view.rules.galaxy.sun_days.0 - 1).max(0);
        let spare = (view.days().0 + in_suns) as f32 - needed;
        // 0 when the days only just suffice, and 1 when they are ample.
        let ease = (spare / (2.0 + needed * weight::AMPLE_DAYS)).clamp(-1.0, 1.0);
        let leisure = ((ease - weight::LEISURE) / (1.0 - weight::LEISURE)).max(0.0);
        let specs = &view.ship.specs;
        let share = weight::RESERVE + leisure * weight::RESERVE_AT_LEISURE;
        let reserve = (specs.jump_cost.0 + specs.max_shot.0) as f32 * share;
        let extra = usual * weight::FUEL_EXTRA + reserve * leisure * weight::FUEL_AT_LEISURE;
        let shortfall = forecast.energy * weight::FUEL_MARGIN + extra - power;
        let scarcity =
            if forecast.energy * weight::PLENTY < power { weight::DAY_WITH_PLENTY } else { 1.0 };
        let stake = usual.max(specs.energy.0 as f32 * weight::LEAST_STAKE) * weight::DEFEAT;
        Self {
            day: usual * scarcity * (1.0 - ease * weight::DAY_WITH_EASE),
            defeat: stake
                * (1.0 + ease * weight::DEFEAT_WITH_EASE + leisure * weight::DEFEAT_AT_LEISURE),
            leisure,
            reserve,
            is_pressed: (view.days().0 as f32) < needed * weight::PRESSED + 2.0,
            shortfall: shortfall.max(0.0),
            full_hull: view.ship.specs.hull.0 as f32,
            hull_need: ((forecast.stops - 1.0) / weight::HULL_STOPS).clamp(0.1, 1.0)
                + leisure * weight::HULL_AT_LEISURE,
        }
    }

    /// The cost of being down to this much hull. The first scratches are mended for nothing on the
    /// next visit to a station; the last are a matter of life and death.
    pub fn wear(&self, hull: f32) -> f32 {
        let lost = 1.0 - hull / self.full_hull;
        let mending = lost * (weight::SCRATCH + weight::WOUND * lost * lost) * self.hull_need;
        let peril = (lost - weight::PERIL).max(0.0) / (1.0 - weight::PERIL);
        self.full_hull * mending + self.defeat * weight::PERIL_COST * peril * peril
    }
}
