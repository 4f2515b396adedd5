//! Every quote of a run equals its outcome, in a battle and on the chart.

use std::collections::BTreeSet;

use super::*;
use crate::model::{BattleEvent, RunEvent, Verdict};

/// Tells what kind of day it was, if the order takes one.
fn check_passage(game: &Game, order: &Order) -> Option<&'static str> {
    let quote = game.view().quote(order).unwrap();
    let (run, passage) = (game.view().run()?, quote.passage?);
    let mut after = game.clone();
    let mut events = Vec::new();
    after.give(order, &mut events).unwrap();
    let then = after.view().run().unwrap();
    let promised = run.meets(passage).unwrap();
    let spent = |event: &Event| match event {
        Event::Run(RunEvent::Travelled { energy, .. }) => *energy,
        _ => 0,
    };
    let has_fallen = events.iter().any(|it| matches!(it, Event::Run(RunEvent::StationFell { .. })));
    assert_eq!(
        (then.state.at, events.iter().map(spent).sum::<i32>(), has_fallen),
        (run.end_of(passage), passage.energy, passage.lets_station_fall),
        "{order}"
    );
    let Stop::Battle(engagement) = promised else {
        assert!(after.view().battle().is_none(), "{order}");
        let is_shut = matches!(promised, Stop::Wormhole(_)) && then.state.at == passage.to;
        return Some(if is_shut { "shut wormhole" } else { promised.id() });
    };
    let shown = run.layout(passage.to, engagement).unwrap().pieces;
    let shown = shown.iter().filter(|it| it.round == 1).map(|it| it.unit);
    let board = after.view().battle().unwrap().state.board;
    let met = board.units().filter(|&(at, _)| at != board.ship).map(|(_, unit)| unit.kind);
    assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(met), "{order}");
    assert_eq!(then.state.engagement, Some(engagement));
    Some(promised.id())
}

fn check_forecast(game: &Game, order: &Order) {
    let Some(forecast) = game.view().quote(order).ok().and_then(|it| it.forecast) else { return };
    let before = game.view().battle().unwrap().state;
    let mut after = game.clone();
    let mut events = Vec::new();
    after.give(order, &mut events).unwrap();
    let now = after.view().last_battle().unwrap().state;
    let count = |is_it: fn(&BattleEvent) -> bool| {
        events.iter().filter(|event| matches!(event, Event::Battle(it) if is_it(it))).count() as i32
    };
    let lost = |game: &Game| game.view().stat(Stat::WardsLost);
    let wards_lost = match now.verdict {
        Some(_) => lost(&after) - lost(game) - before.board.toll.wards_lost,
        None => count(|it| matches!(it, BattleEvent::WardLost { .. })),
    };
    assert_eq!(
        (forecast.hull_lost, forecast.wards_lost, forecast.verdict, forecast.knocked_out.count()),
        (
            before.board.hull() - now.board.hull(),
            wards_lost,
            now.verdict,
            count(|it| matches!(it, BattleEvent::KnockedOut { .. }))
        ),
        "{order}"
    );
    if now.verdict.is_some_and(|it| it != Verdict::Won && it != Verdict::ShipLost) {
        let resolve = before.resolve_left(&before.board, None).unwrap() - forecast.resolve_lost;
        let first_change = events.iter().find_map(|event| match event {
            Event::Run(RunEvent::StockChanged { stock: Stock::Resolve, amount }) => Some(*amount),
            _ => None,
        });
        assert_eq!(amount(game, Stock::Resolve) + first_change.unwrap(), resolve, "{order}");
    }
}

#[test]
fn every_quote_equals_its_outcome() {
    let mut kinds = BTreeSet::new();
    let content = content("include = 'run'\n[run]\nresolve = 12", Difficulty::Easy);
    for seed in 0..12 {
        let mut game = Game::new(content.clone(), seed);
        let mut dice = Dice::new([seed; 4]);
        while game.view().outcome().is_none() {
            if game.view().stage() == Stage::Chart {
                let orders = accepted_orders(game.view());
                kinds.extend(orders.iter().filter_map(|order| check_passage(&game, order)));
            }
            [Order::End, Order::Leave].iter().for_each(|order| check_forecast(&game, order));
            game.give(&next(&game, &mut dice), &mut Vec::new()).unwrap();
        }
    }
    for kind in ["hunter", "siege", "wormhole", "shut wormhole", "sun", "flagship"] {
        assert!(kinds.contains(kind), "no {kind} was quoted");
    }
}

/// It wanders, so as to meet the front.
fn next(game: &Game, dice: &mut Dice) -> Order {
    let view = game.view();
    match (view.stage(), view.battle()) {
        (Stage::Site, _) => Order::Leave,
        (_, Some(battle)) => Yardstick::Casual.order(battle),
        (Stage::Chart, _) if dice.below(3) == 0 => {
            Order::Go(dice.among(view.run().unwrap().destinations()).unwrap())
        }
        _ => advise(view).unwrap().order,
    }
}
