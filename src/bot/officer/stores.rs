//! Orders that take no turn and use something up: selling, buying, and making supplies.
//!
//! The officer sells only what it never buys and pays for all that it buys, so these run out.

use super::chart::Wants;
use super::decision::Decision;
use super::{Plan, Reason};
use crate::content::{Item, Purpose, Reward, Specs};
use crate::model::{ItemId, Order};
use crate::rules::ClassicView;

/// The least gain, as a share of the ship's strength, that makes a refit worth having.
const LEAST_IMPROVEMENT: f32 = 0.005;

pub fn order(view: ClassicView) -> Option<Plan> {
    let is_open = view.is_at_shop();
    if view.ship.cargo.is_empty() && !is_open {
        return None;
    }
    let named = |item: ItemId| view.rules[item].id.clone();
    let is_spare = |item: ItemId| !view.rules[item].is_unique() && !view.is_sought(item);
    let mut spare = view.cargo().map(|(item, _)| item).filter(|&item| is_spare(item));
    if !is_open {
        let item =
            spare.find(|&item| view.rules[item].makes().is_some_and(|it| is_due(view, it)))?;
        return Some(Plan::new(Order::Make(named(item)), Reason::Make(item)));
    }
    if let Some(item) = spare.find(|&it| view.can_sell(it) && view.rules[it].makes().is_none()) {
        return Some(Plan::new(Order::Sell(named(item)), Reason::Sell(item)));
    }
    purchase(view).map(|item| Plan::new(Order::Buy(named(item)), Reason::Buy(item)))
}

/// What the mission needs, else the best refit, else supplies that are wanted now.
fn purchase(view: ClassicView) -> Option<ItemId> {
    let ship = view.ship;
    let rules = view.rules;
    let wants = Wants::of(view);
    let on_offer = view.stock().iter().copied().filter(|&id| {
        rules[id].price <= ship.credits && !ship.owns(&rules[id]) && view.has_room_for(id)
    });
    if view.stock().iter().any(|&id| wants.item(id)) {
        let is_kept = |id: ItemId| !matches!(rules[id].purpose, Purpose::Supply(_));
        return on_offer.clone().find(|&id| wants.item(id) && is_kept(id));
    }
    let refits = on_offer.clone().map(|id| (improvement(&ship.specs, &rules[id]), id));
    let refit =
        refits.filter(|&(gain, _)| gain > LEAST_IMPROVEMENT).max_by(|a, b| a.0.total_cmp(&b.0));
    // Charts and probes can wait while there is a refit to save up for.
    let is_saving = view.stock().iter().any(|&id| {
        view.has_room_for(id)
            && ship.holds(&rules[id]) == 0
            && improvement(&ship.specs, &rules[id]) > LEAST_IMPROVEMENT
    });
    let is_wanted = |&id: &ItemId| match &rules[id].purpose {
        Purpose::Supply(supply) if is_saving && supply.chart + supply.probes > 0 => false,
        Purpose::Supply(supply) => rules[id].price > supply.credits.max(0) && is_due(view, supply),
        _ => false,
    };
    refit.map(|(_, id)| id).or_else(|| on_offer.clone().find(is_wanted))
}

/// Whether the ship could use all of a supply now.
fn is_due(view: ClassicView, supply: &Reward) -> bool {
    let ship = view.ship;
    let dock = &view.rules.dock;
    // What a station gives for nothing in one more turn is not worth paying for.
    let (free_energy, free_hull) =
        if view.is_docked() { (dock.energy.0, dock.hull.0) } else { (0, 0) };
    let is_dark = (!view.charted()).size() >= supply.chart.max(9);
    let is_useful = (supply.energy.0 > 0
        && ship.power().0 + supply.energy.0 + free_energy <= ship.specs.energy.0)
        || (supply.hull.0 > 0 && ship.hull.0 + supply.hull.0 + free_hull / 2 <= ship.specs.hull.0)
        || (supply.repair && ship.longest_outage() > 1)
        || (supply.chart > 0 && is_dark)
        || (supply.probes > 0 && ship.probes == 0 && is_dark)
        || (supply.days.0 > 0 && view.days().0 < 10);
    is_useful && supply.energy.0 >= 0 && supply.hull.0 >= 0
}

/// By what share a refit would make the ship stronger.
fn improvement(specs: &Specs, item: &Item) -> f32 {
    let Purpose::Refit(refit) = &item.purpose else { return 0.0 };
    let mut fitted = specs.clone();
    fitted.fit(refit);
    let change = |number: fn(&Specs) -> i32| {
        (number(&fitted) - number(specs)) as f32 / number(specs).max(number(&fitted)).max(1) as f32
    };
    let points = |number: fn(&Specs) -> i32| (number(&fitted) - number(specs)) as f32 * 0.01;
    0.8 * change(|it| it.max_shot.0)
        + 0.4 * change(|it| it.energy.0)
        + 0.4 * change(|it| it.hull.0)
        + 0.4 * change(|it| it.max_shields.0)
        + 0.3 * change(|it| it.scan_range)
        + 0.05 * change(|it| it.cloak_sight)
        + 0.1 * points(|it| it.scoop.0)
        + 0.3 * points(|it| it.splash.0)
        - 0.6 * change(|it| it.jump_cost.0)
        - 0.1 * change(|it| it.nuke_cost.0)
        - 0.2 * change(|it| it.nuke_cost_step.0)
        - 0.2 * change(|it| it.shield_surcharge.0)
        - 0.8 * points(|it| it.miss.0)
        - 0.5 * points(|it| it.glancing.0)
}

impl Decision<'_> {
    /// What it is worth to be where the credits can be spent.
    pub fn shopping_gain(&self) -> f32 {
        if !self.view.rules.shop.is_kept() {
            return 0.0;
        }
        match purchase(self.view) {
            Some(item) if self.wants.item(item) => self.prices.day * 3.0,
            Some(item) if self.view.rules[item].is_unique() => self.prices.day,
            _ => 0.0,
        }
    }
}
