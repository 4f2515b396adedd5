//! Playing a run between its battles: the route, the prizes, the shops and the planets.
//!
//! Every bot takes the same sensible route. The officer weighs what it is offered; the yardsticks
//! take prizes at random, as a player does who has not yet learnt what is good.

use super::Advice;
use crate::content::battle::{Aim, Area};
use crate::content::run::{Boon, Pool};
use crate::model::{Coord, Count, Order, Stock, Ware};
use crate::rules::Dice;
use crate::rules::run::{Mission, Pick, Question, RunView, Stop};
use crate::words::run::{stop_name, ware_name};

/// In credits.
type Worth = Count;

pub fn advise(run: RunView) -> Advice {
    if run.state.question().is_none() {
        return route(run);
    }
    let open = (1..).zip(run.choices()).filter(|(_, choice)| choice.obstacle.is_none());
    let best = open.max_by_key(|(number, choice)| (pick_worth(run, choice.pick), *number));
    let Some((number, choice)) = best else {
        return Advice::single(Order::Leave, "There is nothing else for it.".into());
    };
    let why = match choice.pick {
        Pick::Galaxy(_) => "Its ships look the lighter to me.".into(),
        Pick::Take(ware) | Pick::Buy(ware, _) => {
            format!("{} does us the most good.", ware_name(run, ware))
        }
        Pick::GiveUp(ware) => format!("We will miss {} the least.", ware_name(run, ware)),
        Pick::Land(..) => "Those are the best stakes for a ship in our state.".into(),
        Pick::Pass(_) => "Nothing more here is worth what it would cost us.".into(),
    };
    Advice::single(Order::Choose(number), why)
}

/// Repairs come first, and a site is never entered. Anything else is as good as anything else.
pub fn at_random(run: RunView, dice: &mut Dice) -> Order {
    let is_fair = |pick: Pick| match pick {
        Pick::Buy(Ware::Supply(_), _) | Pick::Pass(_) => false,
        Pick::Buy(ware, _) => run.has_room_for(ware),
        Pick::Land(landing, choice) => run.rules.landings[landing].choices[choice].site.is_none(),
        // The first weapon is the class's own, and is kept.
        Pick::GiveUp(ware) => run.loadout().next() != Some(ware),
        Pick::Galaxy(_) | Pick::Take(_) => true,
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
        None if open.is_empty() => route(run).order,
        None => Order::Leave,
    }
}

fn route(run: RunView) -> Advice {
    let state = run.state;
    let days = run.days_left();
    let stops: Vec<Worth> = Coord::all().map(|at| stop_worth(run, at)).collect();
    let worth = |to: Coord| {
        let energy = run.jump_cost(to).unwrap_or(0);
        let lateness = (to.distance(state.gate) - days).max(0)
            + (to.distance(state.gate) - 2 * (days - 1).max(1)).max(0) * 10;
        let onward = (to.neighbours() - run.overrun_in(2)).without(state.at).without(state.gate);
        let next = onward.map(|at| stops[at.index()]).max().unwrap_or(0);
        match to == state.gate {
            true => -10 * (days - 1),
            false => {
                stops[to.index()] + next / 3
                    - stock_worth(run, Stock::Energy, energy)
                    - 8 * lateness
            }
        }
    };
    let to = run.destinations().max_by_key(|&to| worth(to)).unwrap_or(state.gate);
    let why = match state.stop(to) {
        _ if to == state.gate => "There is nothing left here that is worth a day.".into(),
        Some(Stop::Battle(_)) => "We are fit to fight, and we will need that prize.".into(),
        Some(Stop::Empty) | None => "It takes us on toward the gate without a fight.".into(),
        Some(stop) => format!("The {} is the best use of the day.", stop_name(stop)),
    };
    Advice::single(Order::Go(to), why)
}

fn stop_worth(run: RunView, at: Coord) -> Worth {
    let hull = run.amount(Stock::Hull);
    let frailty = 12 * (5 - hull).max(0) + 10 * (3 - run.amount(Stock::Resolve)).max(0);
    let risk = 12 + frailty + (10 - run.amount(Stock::Energy)).max(0) * 2;
    match run.state.stop(at) {
        None => 5,
        Some(Stop::Empty | Stop::Wormhole(_)) => 0,
        Some(Stop::Planet) => 20,
        Some(Stop::Sun) => boon_worth(run, run.rules.sun),
        Some(Stop::Station) => {
            let credits = run.amount(Stock::Credits);
            let repairs = 10 * (run.most(Stock::Hull) - hull);
            boon_worth(run, run.rules.dock) + repairs.min(2 * credits) + credits.min(80) / 3
        }
        Some(Stop::Battle(engagement)) => {
            let wares = run.wares_at(at);
            let prize = wares.into_iter().map(|ware| gain(run, ware)).max().unwrap_or(0).max(0);
            let pay = run.rules.pay.win + prize;
            match engagement.mission {
                Mission::Patrol => pay - risk,
                Mission::Distress => pay + boon_worth(run, run.rules.rescue) - risk,
                Mission::Elite | Mission::Gate | Mission::Flagship => {
                    pay + run.rules.pay.elite - 2 * risk
                }
            }
        }
    }
}

fn pick_worth(run: RunView, pick: Pick) -> Worth {
    match pick {
        Pick::Galaxy(theatre) => {
            let enemies = &run.tables.theatres[theatre].enemies;
            -10 * enemies.iter().map(|&it| run.tables[it].hull).sum::<Count>()
                / enemies.len().max(1) as Count
        }
        Pick::Take(ware) => gain(run, ware),
        // Credits are of less use in the hold than spent, and of none at the end.
        Pick::Buy(ware, price) => {
            gain(run, ware) - price / if run.is_last_galaxy() { 8 } else { 2 }
        }
        Pick::GiveUp(old) => match run.state.question() {
            Some(&Question::Replace(new)) => ware_worth(run, new) - ware_worth(run, old),
            _ => 0,
        },
        Pick::Land(landing, choice) => {
            let choice = &run.rules.landings[landing].choices[choice];
            let chance = choice.chance.map_or(100, |chance| chance.0);
            let cost: Worth =
                choice.cost.amounts().map(|(stock, cost)| -stock_worth(run, stock, -cost)).sum();
            let outcome = chance * boon_worth(run, choice.reward)
                + (100 - chance) * boon_worth(run, choice.penalty);
            if choice.site.is_some() { -1 } else { outcome / 100 - cost }
        }
        Pick::Pass(credits) => credits,
    }
}

/// What a ware is worth beyond whatever it would push out.
fn gain(run: RunView, ware: Ware) -> Worth {
    let least = run.replaceable_by(ware).map(|old| ware_worth(run, old)).min();
    ware_worth(run, ware) - least.filter(|_| !run.has_room_for(ware)).unwrap_or(0)
}

/// A module is taken at its price, and a weapon by what its table says.
fn ware_worth(run: RunView, ware: Ware) -> Worth {
    match ware {
        Ware::Module(module) => run.rules.modules[module].price,
        Ware::Supply(supply) => boon_worth(run, run.rules.supplies[supply].gives),
        Ware::Weapon(id) => {
            let weapon = &run.tables[id];
            let is_own = run.class().outfit.weapons.contains(&id);
            let moves = weapon.hit.push != 0 || weapon.splash.push != 0 || weapon.hit.swap;
            let places = weapon.hit.place.is_some();
            let reaches =
                weapon.area != Area::None || !matches!(weapon.aim, Aim::Line | Aim::Around);
            let traits =
                [is_own, moves, places, reaches].into_iter().filter(|&it| it).count() as Worth;
            16 + 8 * weapon.damage() + 7 * traits - 2 * weapon.energy
        }
    }
}

fn boon_worth(run: RunView, boon: Boon) -> Worth {
    let pick = boon.pick.map_or(0, |pick| match pick {
        Pool::Relic | Pool::Rare => 40,
        Pool::Module | Pool::Weapon | Pool::Supply => 22,
    });
    pick + 3 * Worth::from(boon.chart)
        + boon.amounts().map(|(stock, amount)| stock_worth(run, stock, amount)).sum::<Worth>()
}

/// Of as much of a change as would fit.
fn stock_worth(run: RunView, stock: Stock, amount: Count) -> Worth {
    let held = run.amount(stock);
    let amount = amount
        .min(run.most(stock) - held.min(run.most(stock)) + Count::from(stock == Stock::Energy) * 8);
    let scarcity = if held <= 3 { 2 } else { 1 };
    amount
        * match stock {
            Stock::Hull => 9 * scarcity,
            Stock::Resolve => 13 * scarcity,
            Stock::FullHull | Stock::Days => 10,
            Stock::Shields => 3,
            Stock::Credits => 1,
            Stock::Energy => 1 + Count::from(held < 15),
            Stock::Probes | Stock::Bays => 0,
        }
}
