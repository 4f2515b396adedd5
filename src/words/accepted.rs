//! Every order that would be accepted now, found by offering the rules each that can be typed.

use super::{Argument, Draft, Form, Verb};
use crate::model::{Coord, Order, Place};
use crate::rules::{Stage, View};

/// More than any question has choices.
const MOST_CHOICES: i32 = 12;

/// One amount stands for a range: the default where there is one, and otherwise the highest.
pub fn accepted_orders(view: View) -> Vec<Order> {
    let mut orders: Vec<Order> = Form::all().flat_map(|form| candidates(view, form)).collect();
    if let Some(battle) = view.battle() {
        let shots = battle.deeds(&battle.state.board).map(|deed| battle.order_for(deed));
        orders.extend(shots.filter(|order| matches!(order, Order::Use(..))));
    }
    orders.retain(|order| view.price(order).is_ok());
    orders
}

fn candidates(view: View, form: &'static Form) -> Vec<Order> {
    let typed = |numbers: Vec<i32>| (form.order)(&Draft { form, numbers });
    let items = || view.rules.items.iter().map(|item| item.id.clone());
    match (form.verb, form.arguments.first()) {
        // It would play in the place of whoever is choosing among these.
        (Verb::Answer, _) => Vec::new(),
        (Verb::Jump, _) if view.stage() != Stage::Space => Vec::new(),
        (Verb::Jump, _) => Coord::all()
            .flat_map(|quadrant| {
                Coord::all().map(move |sector| Order::Jump(Place { quadrant, sector }))
            })
            .collect(),
        (Verb::Planet, _) => {
            let planets = view.classic().into_iter().flat_map(|it| it.here().layout().planets);
            let planets = planets.map(Some).chain([None]);
            planets
                .flat_map(|planet| [false, true].map(|crew| Order::Salvage { planet, crew }))
                .collect()
        }
        (Verb::Buy, _) => items().map(Order::Buy).collect(),
        (Verb::Sell, _) => items().map(Order::Sell).collect(),
        (Verb::Make, _) => items().map(Order::Make).collect(),
        (_, Some(Argument::Quadrant | Argument::Sector)) => {
            Coord::all().filter_map(|at| typed(vec![at.x().into(), at.y().into()])).collect()
        }
        (_, Some(Argument::Choice)) => {
            (1..=MOST_CHOICES).filter_map(|number| typed(vec![number])).collect()
        }
        (_, Some(Argument::Level)) => {
            let most = view.classic().map(|it| it.ship.specs.max_shields.min(it.ship.power()));
            most.and_then(|most| typed(vec![most.0])).into_iter().collect()
        }
        _ => typed(Vec::new()).into_iter().collect(),
    }
}
