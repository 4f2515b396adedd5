//! Everything that can be said of an order before it is given: its price, odds and dangers.

use serde::Serialize;

use super::battle::Forecast;
use super::run::{Passage, RunOrder};
use super::{Meaning, Play, View};
use crate::model::{Energy, Hull, Order, Refusal, Turns};

/// An order's price, with its odds and dangers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub energy: Energy,
    pub turns: Turns,
    /// Before docking or salvage adds to it.
    pub energy_left: Energy,
    /// In tenths of a percent; `None` for a shot whose target cannot be read, and for other orders.
    pub kill_chance: Option<i32>,
    pub reply: Reply,
    /// Whether the ship will be docked afterwards.
    pub docks: bool,
    /// The cost, from where the order leaves the ship, of docking at the nearest known station.
    pub way_home: Option<Energy>,
    pub warning: Option<Warning>,
    pub peril: Option<Peril>,
    /// In a battle fought in rounds, were `end` to follow.
    pub forecast: Option<Forecast>,
    /// On a run's chart, for an order that takes a day.
    pub passage: Option<Passage>,
}

/// The damage that enemies can do in answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    AtMost(Hull),
    Unknown,
}

impl Quote {
    /// Whether the order loses the game, or could.
    pub fn is_dire(&self) -> bool {
        self.warning.is_some() || self.peril.is_some()
    }

    pub fn kill_percent(&self) -> Option<f64> {
        self.kill_chance.map(|tenths| f64::from(tenths) / 10.0)
    }
}

impl Reply {
    pub fn known(self) -> Option<Hull> {
        if let Self::AtMost(damage) = self { Some(damage) } else { None }
    }
}

/// A way in which an order loses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    LastDay,
    LastEnergy,
    Strands,
    /// Unless the unknown destination holds something to live on.
    MayStrand,
}

/// What the enemy could make of an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    /// Fire of up to this much, which the shields and the hull cannot take.
    Destruction(Hull),
    StationFalls,
}

impl View<'_> {
    pub fn quote(self, order: &Order) -> Result<Quote, Refusal> {
        let energy = match self.play() {
            Play::Classic(classic) => return classic.quote(order),
            Play::Battle(battle) => battle.state.board.energy,
            Play::Run(run) => run.kit_now().energy,
            Play::Site(_) => 0,
        };
        let meaning = self.understand(order)?;
        let price = meaning.price(self);
        let forecast = self.battle().and_then(|battle| battle.forecast_after(meaning.in_battle()));
        Ok(Quote {
            energy: price.energy,
            turns: price.turns,
            energy_left: Energy(energy) - price.energy,
            kill_chance: None,
            reply: Reply::AtMost(Hull(forecast.map_or(0, |forecast| forecast.hull_lost))),
            docks: false,
            way_home: None,
            warning: None,
            peril: None,
            forecast,
            passage: match meaning {
                Meaning::Run(RunOrder::Go(passage) | RunOrder::LayUp(passage)) => Some(passage),
                _ => None,
            },
        })
    }
}
