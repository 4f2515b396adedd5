//! Every order that would be accepted now, found by offering the rules each that can be typed.

use super::{Argument, Draft, Form, Verb};
use crate::model::{Command, Coord, Place};
use crate::rules::{Stage, View, price};

/// More than any question has choices.
const MOST_CHOICES: i32 = 12;

/// One amount stands for a range: the default where there is one, and otherwise the highest.
pub fn accepted_orders(view: View) -> Vec<Command> {
    let mut orders: Vec<Command> = Form::all().flat_map(|form| candidates(view, form)).collect();
    if let Some(fight) = view.fight() {
        let shots = fight.deeds(&fight.battle.board).map(|deed| fight.order_for(deed));
        orders.extend(shots.filter(|order| matches!(order, Command::Use(..))));
    }
    orders.retain(|order| price(view, order).is_ok());
    orders
}

fn candidates(view: View, form: &'static Form) -> Vec<Command> {
    let typed = |numbers: Vec<i32>| (form.order)(&Draft { form, numbers });
    let items = || view.rules.items.iter().map(|item| item.id.clone());
    match (form.verb, form.arguments.first()) {
        (Verb::Jump, _) if view.stage() != Stage::Space => Vec::new(),
        (Verb::Jump, _) => Coord::all()
            .flat_map(|quadrant| {
                Coord::all().map(move |sector| Command::Jump(Place { quadrant, sector }))
            })
            .collect(),
        (Verb::Planet, _) => {
            let planets = view.here().layout().planets.map(Some).chain([None]);
            planets
                .flat_map(|planet| [false, true].map(|crew| Command::Salvage { planet, crew }))
                .collect()
        }
        (Verb::Buy, _) => items().map(Command::Buy).collect(),
        (Verb::Sell, _) => items().map(Command::Sell).collect(),
        (Verb::Make, _) => items().map(Command::Make).collect(),
        (_, Some(Argument::Quadrant | Argument::Sector)) => {
            Coord::all().filter_map(|at| typed(vec![at.x().into(), at.y().into()])).collect()
        }
        (_, Some(Argument::Choice)) => {
            (1..=MOST_CHOICES).filter_map(|number| typed(vec![number])).collect()
        }
        (_, Some(Argument::Level)) => {
            typed(vec![view.ship.specs.max_shields.min(view.ship.power()).0]).into_iter().collect()
        }
        _ => typed(Vec::new()).into_iter().collect(),
    }
}
