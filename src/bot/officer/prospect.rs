//! How well a game stands, as one number by which a search can compare positions.

use super::council::Council;
use super::prices::usual_day;
use crate::model::Coord;

/// The share of a jump to and from a station that each stop is expected to add.
const TRIP_SHARE: f32 = 0.8;
/// What a sun is expected to cost in energy, in quadrants of jumping.
const SUN_DETOUR: f32 = 2.0;
const SIEGE_DAY: f32 = 0.5;

impl Council<'_> {
    /// The days that the mission should have to spare at its end, in energy.
    pub fn prospect(&self) -> f32 {
        let (view, chart, forecast) = (self.view, &self.chart, &self.forecast);
        let (ship, day, jump) = (view.ship, usual_day(view), view.ship.specs.jump_cost as f32);
        let home = |at: Coord| chart.stations.nearest(at).map_or(0, |it| it.distance(at)) as f32;
        let stops = (chart.duties() | chart.suns).with(self.here.at);
        let travel = (stops.map(home).sum::<f32>() * TRIP_SHARE
            + chart.suns.size() as f32 * SUN_DETOUR)
            * jump;
        // A sun among enemies takes no turn of its own.
        let in_suns = chart.suns.size() * view.rules.galaxy.sun_days
            - (chart.suns - chart.hunts.without(self.here.at)).size();
        let days =
            (view.days() + in_suns) as f32 - forecast.turns + view.siege_holds() as f32 * SIEGE_DAY;
        let energy = ship.power() as f32 - forecast.energy - travel;
        let risk = self.prices.wear(ship.hull as f32);
        // Energy left over at the end wins nothing.
        days * day + energy.min(energy * 0.1) - risk
    }
}
