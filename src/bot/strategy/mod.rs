//! Playing a run between its battles: the route, the prizes, the shops and the planets.
//!
//! Every bot takes the same sensible route, unless it is told to take another. The officer weighs
//! what it is offered; the yardsticks take prizes at random, as a player does who has not yet learnt
//! what is good.

mod fit;
mod route;
mod worth;

pub use route::Route;
use worth::pick_worth;

use super::Advice;
use crate::model::{Count, Order, Ware};
use crate::rules::Dice;
use crate::rules::run::{Pick, RunView};
use crate::words::run::ware_name;

pub fn advise(run: RunView, route: Route) -> Advice {
    if run.state.question().is_none() {
        return route.advise(run);
    }
    let open = (1..).zip(run.choices()).filter(|(_, choice)| choice.obstacle.is_none());
    let best = open.max_by_key(|(number, choice)| (pick_worth(run, choice.pick), *number));
    let Some((number, choice)) = best else {
        return Advice::single(Order::Leave, "There is nothing else for it.".into());
    };
    let why = match choice.pick {
        Pick::Galaxy(_) => "Its ships look the lighter to me.".into(),
        Pick::Take(ware) | Pick::Buy(ware, _) | Pick::Build(ware, _) => {
            format!("{} does us the most good.", ware_name(run, ware))
        }
        Pick::GiveUp(ware) => format!("We will miss {} the least.", ware_name(run, ware)),
        Pick::Land(..) => "Those are the best stakes for a ship in our state.".into(),
        Pick::Pass(..) => "Nothing more here is worth what it would cost us.".into(),
    };
    Advice::single(Order::Choose(number), why)
}

/// Repairs come first, and a site is never entered. Anything else is as good as anything else.
pub fn at_random(run: RunView, route: Route, dice: &mut Dice) -> Order {
    let is_fair = |pick: Pick| match pick {
        Pick::Buy(Ware::Supply(_), _) | Pick::Pass(..) => false,
        Pick::Buy(ware, _) => run.has_room_for(ware),
        Pick::Land(landing, choice) => run.rules.landings[landing].choices[choice].site.is_none(),
        // The first weapon is the class's own, and is kept.
        Pick::GiveUp(ware) => run.loadout().next() != Some(ware),
        Pick::Take(ware @ Ware::Weapon(_)) => run.has_room_for(ware),
        Pick::Galaxy(_) | Pick::Take(_) | Pick::Build(..) => true,
    };
    let open: Vec<(Count, Pick)> = ((1..).zip(run.choices()))
        .filter(|(_, choice)| choice.obstacle.is_none())
        .map(|(number, choice)| (number, choice.pick))
        .collect();
    let is_repair = |&&(_, pick): &&(Count, Pick)| {
        matches!(pick, Pick::Buy(Ware::Supply(_), _)) && pick_worth(run, pick) > 0
    };
    let fair: Vec<Count> =
        open.iter().filter(|&&(_, pick)| is_fair(pick)).map(|&(number, _)| number).collect();
    match open
        .iter()
        .find(is_repair)
        .map(|&(number, _)| number)
        .or_else(|| dice.pick(&fair).copied())
    {
        Some(number) => Order::Choose(number),
        None if open.is_empty() => route.advise(run).order,
        None => Order::Leave,
    }
}
