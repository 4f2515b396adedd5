//! How well a game stands, as one number by which a search can compare positions.

use super::decision::Decision;
use super::prices::usual_day;
use crate::model::{Coord, Count, System};

/// The share of a jump to and from a station that each stop is expected to add.
const TRIP_SHARE: f32 = 0.8;
/// What a sun is expected to cost in energy, in quadrants of jumping.
const SUN_DETOUR: f32 = 2.0;
/// A day that a besieged station can still hold out, and a turn of waiting for repairs, in days.
const SIEGE_DAY: f32 = 0.5;
const HELD_UP: f32 = 0.8;

impl Decision<'_> {
    /// The days that the mission should have to spare at its end.
    pub fn prospect(&self) -> f32 {
        let view = self.view;
        let chart = &self.chart;
        let forecast = &self.forecast;
        let ship = view.ship;
        let day = usual_day(view);
        let jump = view.ship.specs.jump_cost.0 as f32;
        let home = |at: Coord| chart.stations.nearest(at).map_or(0, |it| it.distance(at)) as f32;
        let stops = (chart.duties() | chart.suns).with(self.here.at);
        let travel = (stops.map(home).sum::<f32>() * TRIP_SHARE
            + chart.suns.size() as f32 * SUN_DETOUR)
            * jump;
        // A sun among enemies takes no turn of its own.
        let suns: Count = view.chart().map(|survey| survey.layout().suns.size()).sum();
        let on_the_way = (chart.suns & chart.hunts).without(self.here.at).size();
        let in_suns = suns * (view.rules.galaxy.sun_days.0 - 1).max(0) + on_the_way;
        let days = (view.days().0 + in_suns) as f32 - forecast.turns
            + view.siege_holds().0 as f32 * SIEGE_DAY;
        let energy = ship.power().0 as f32 - forecast.energy - travel;
        let risk = self.prices.wear(ship.hull.0 as f32);
        // Energy left over at the end wins nothing.
        // A broken drive holds the ship where it is, and a broken launcher draws out a fight.
        let launcher = if self.here.enemy_count() > 0 { ship.outage(System::Nuke) } else { 0 };
        let held_up =
            (ship.outage(System::Hypernav) - i32::from(self.here.enemy_count() > 0)).max(launcher);
        days - held_up as f32 * HELD_UP + (energy.min(energy * 0.1) - risk) / day
    }
}
