//! The answer to `? ORDER`.

use serde::Serialize;

use super::battle::outages;
use crate::model::{Coord, Count, Energy, Hull, Pips, Turns, Verdict};
use crate::rules::run::Stop;
use crate::rules::{Play, Quote, View, Warning};

/// What an order would cost and risk. What is unknown or does not apply is null.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct QuoteJson<'a> {
    energy: Energy,
    turns: Turns,
    /// Before docking or salvage adds to it.
    energy_left: Option<Energy>,
    /// In percent.
    kill_chance: Option<f64>,
    /// The most damage that the enemy can do in answer.
    worst_reply: Option<Hull>,
    /// Whether the ship will be docked afterwards.
    docks: Option<bool>,
    /// The energy that it would then take to dock at the nearest known station.
    way_home: Option<Energy>,
    warning: Option<Warning>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forecast: Option<ForecastJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage: Option<PassageJson>,
}

/// In a battle, what the round would come to if `end` followed the order.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ForecastJson<'a> {
    hull_lost: Pips,
    ward_damage: Pips,
    enemy_damage: Pips,
    kills: Count,
    wards_lost: Count,
    resolve_lost: Count,
    /// `engines`, `shields` and the ids of weapons.
    knocked_out: Vec<&'a str>,
    /// Null if the battle would go on.
    verdict: Option<Verdict>,
}

/// On a run's chart, what the day would bring.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PassageJson {
    /// The ship's quadrant at the end of the day, after any wormhole.
    ends_at: Coord,
    /// The kind of stop that it meets, or null if that is uncharted.
    #[cfg_attr(test, schemars(with = "Option<super::schema_tests::StopKind>"))]
    meets: Option<&'static str>,
    /// Whether a besieged station falls meanwhile.
    station_falls: bool,
}

impl<'a> QuoteJson<'a> {
    pub fn of(view: View<'a>, quote: &Quote) -> Self {
        let has_ship = !matches!(view.play(), Play::Site(_));
        Self {
            energy: quote.energy,
            turns: quote.turns,
            energy_left: has_ship.then_some(quote.energy_left),
            kill_chance: quote.kill_percent(),
            worst_reply: quote.reply.known(),
            docks: view.classic().map(|_| quote.docks),
            way_home: quote.way_home,
            warning: quote.warning,
            forecast: quote.forecast.zip(view.battle()).map(|(forecast, battle)| ForecastJson {
                hull_lost: forecast.hull_lost,
                ward_damage: forecast.ward_damage,
                enemy_damage: forecast.enemy_damage,
                kills: forecast.kills,
                wards_lost: forecast.wards_lost,
                resolve_lost: forecast.resolve_lost,
                knocked_out: outages(battle.tables, &battle.state.kit, forecast.knocked_out),
                verdict: forecast.verdict,
            }),
            passage: quote.passage.zip(view.run()).map(|(passage, run)| PassageJson {
                ends_at: run.end_of(passage),
                meets: run.meets(passage).map(Stop::id),
                station_falls: passage.lets_station_fall,
            }),
        }
    }
}
