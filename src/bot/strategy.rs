//! Playing a run between its battles: the route, the prizes, the shops and the planets.
//!
//! Every bot takes the same sensible route. The officer weighs what it is offered; the yardsticks
//! take prizes at random, as a player does who has not yet learnt what is good.

use super::Advice;
use crate::content::battle::{Aim, Area};
use crate::content::run::{Boon, Pick as Prize};
use crate::model::{Command, Coord, Count, Stock, Ware};
use crate::rules::Dice;
use crate::rules::run::{Mission, Pick, Progress, Question, Stop};
use crate::words::run::{stop_name, ware_name};

/// In credits.
type Worth = Count;

pub fn advise(progress: Progress) -> Advice {
    if progress.run.question().is_none() {
        return route(progress);
    }
    let open = (1..).zip(progress.choices()).filter(|(_, choice)| choice.obstacle.is_none());
    let best = open.max_by_key(|(number, choice)| (pick_worth(progress, choice.pick), *number));
    let Some((number, choice)) = best else {
        return Advice::single(Command::Leave, "There is nothing else for it.".into());
    };
    let why = match choice.pick {
        Pick::Galaxy(_) => "Its ships look the lighter to me.".into(),
        Pick::Take(ware) | Pick::Buy(ware, _) => {
            format!("{} does us the most good.", ware_name(progress, ware))
        }
        Pick::GiveUp(ware) => format!("We will miss {} the least.", ware_name(progress, ware)),
        Pick::Land(..) => "Those are the best stakes for a ship in our state.".into(),
        Pick::Pass(_) => "Nothing more here is worth what it would cost us.".into(),
    };
    Advice::single(Command::Choose(number), why)
}

/// Repairs come first, and a site is never entered. Anything else is as good as anything else.
pub fn at_random(progress: Progress, dice: &mut Dice) -> Command {
    let is_fair = |pick: Pick| match pick {
        Pick::Buy(Ware::Supply(_), _) | Pick::Pass(_) => false,
        Pick::Buy(ware, _) => progress.has_room_for(ware),
        Pick::Land(landing, choice) => {
            progress.rules.landings[landing].choices[choice].site.is_none()
        }
        // The first weapon is the class's own, and is kept.
        Pick::GiveUp(ware) => progress.loadout().next() != Some(ware),
        Pick::Galaxy(_) | Pick::Take(_) => true,
    };
    let open: Vec<(Count, Pick)> = ((1..).zip(progress.choices()))
        .filter(|(_, choice)| choice.obstacle.is_none())
        .map(|(number, choice)| (number, choice.pick))
        .collect();
    let is_repair = |&&(_, pick): &&(Count, Pick)| {
        matches!(pick, Pick::Buy(Ware::Supply(_), _)) && pick_worth(progress, pick) > 0
    };
    let fair: Vec<Count> =
        open.iter().filter(|&&(_, pick)| is_fair(pick)).map(|&(number, _)| number).collect();
    match open
        .iter()
        .find(is_repair)
        .map(|&(number, _)| number)
        .or_else(|| dice.pick(&fair).copied())
    {
        Some(number) => Command::Choose(number),
        None if open.is_empty() => route(progress).order,
        None => Command::Leave,
    }
}

fn route(progress: Progress) -> Advice {
    let run = progress.run;
    let days = progress.days_left();
    let stops: Vec<Worth> = Coord::all().map(|at| stop_worth(progress, at)).collect();
    let worth = |to: Coord| {
        let energy = progress.jump_cost(to).unwrap_or(0);
        let lateness = (to.distance(run.gate) - days).max(0)
            + (to.distance(run.gate) - 2 * (days - 1).max(1)).max(0) * 10;
        let onward = (to.neighbours() - progress.overrun_in(2)).without(run.at).without(run.gate);
        let next = onward.map(|at| stops[at.index()]).max().unwrap_or(0);
        match to == run.gate {
            true => -10 * (days - 1),
            false => {
                stops[to.index()] + next / 3
                    - stock_worth(progress, Stock::Energy, energy)
                    - 8 * lateness
            }
        }
    };
    let to = progress.destinations().max_by_key(|&to| worth(to)).unwrap_or(run.gate);
    let why = match run.stop(to) {
        _ if to == run.gate => "There is nothing left here that is worth a day.".into(),
        Some(Stop::Battle(_)) => "We are fit to fight, and we will need that prize.".into(),
        Some(Stop::Empty) | None => "It takes us on toward the gate without a fight.".into(),
        Some(stop) => format!("The {} is the best use of the day.", stop_name(stop)),
    };
    Advice::single(Command::Go(to), why)
}

fn stop_worth(progress: Progress, at: Coord) -> Worth {
    let hull = progress.amount(Stock::Hull);
    let frailty = 12 * (5 - hull).max(0) + 10 * (3 - progress.amount(Stock::Resolve)).max(0);
    let risk = 12 + frailty + (10 - progress.amount(Stock::Energy)).max(0) * 2;
    match progress.run.stop(at) {
        None => 5,
        Some(Stop::Empty | Stop::Wormhole(_)) => 0,
        Some(Stop::Planet) => 20,
        Some(Stop::Sun) => boon_worth(progress, progress.rules.sun),
        Some(Stop::Station) => {
            let credits = progress.amount(Stock::Credits);
            let repairs = 10 * (progress.most(Stock::Hull) - hull);
            boon_worth(progress, progress.rules.dock)
                + repairs.min(2 * credits)
                + credits.min(80) / 3
        }
        Some(Stop::Battle(engagement)) => {
            let wares = progress.wares_at(at);
            let prize =
                wares.into_iter().map(|ware| gain(progress, ware)).max().unwrap_or(0).max(0);
            let pay = progress.rules.pay.win + prize;
            match engagement.mission {
                Mission::Patrol => pay - risk,
                Mission::Distress => pay + boon_worth(progress, progress.rules.rescue) - risk,
                Mission::Elite | Mission::Gate | Mission::Flagship => {
                    pay + progress.rules.pay.elite - 2 * risk
                }
            }
        }
    }
}

fn pick_worth(progress: Progress, pick: Pick) -> Worth {
    match pick {
        Pick::Galaxy(theatre) => {
            let enemies = &progress.tables.theatres[theatre].enemies;
            -10 * enemies.iter().map(|&it| progress.tables[it].hull).sum::<Count>()
                / enemies.len().max(1) as Count
        }
        Pick::Take(ware) => gain(progress, ware),
        // Credits are of less use in the hold than spent, and of none at the end.
        Pick::Buy(ware, price) => {
            gain(progress, ware) - price / if progress.is_last_galaxy() { 8 } else { 2 }
        }
        Pick::GiveUp(old) => match progress.run.question() {
            Some(&Question::Replace(new)) => ware_worth(progress, new) - ware_worth(progress, old),
            _ => 0,
        },
        Pick::Land(landing, choice) => {
            let choice = &progress.rules.landings[landing].choices[choice];
            let chance = choice.chance.map_or(100, |chance| chance.0);
            let cost: Worth = choice
                .cost
                .amounts()
                .map(|(stock, cost)| -stock_worth(progress, stock, -cost))
                .sum();
            let outcome = chance * boon_worth(progress, choice.reward)
                + (100 - chance) * boon_worth(progress, choice.penalty);
            if choice.site.is_some() { -1 } else { outcome / 100 - cost }
        }
        Pick::Pass(credits) => credits,
    }
}

/// What a ware is worth beyond whatever it would push out.
fn gain(progress: Progress, ware: Ware) -> Worth {
    let least = progress.replaceable_by(ware).map(|old| ware_worth(progress, old)).min();
    ware_worth(progress, ware) - least.filter(|_| !progress.has_room_for(ware)).unwrap_or(0)
}

/// A module is taken at its price, and a weapon by what its table says.
fn ware_worth(progress: Progress, ware: Ware) -> Worth {
    match ware {
        Ware::Module(module) => progress.rules.modules[module].price,
        Ware::Supply(supply) => boon_worth(progress, progress.rules.supplies[supply].gives),
        Ware::Weapon(id) => {
            let weapon = &progress.tables[id];
            let is_own = progress.class().outfit.weapons.contains(&id);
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

fn boon_worth(progress: Progress, boon: Boon) -> Worth {
    let pick = boon.pick.map_or(0, |pick| match pick {
        Prize::Relic | Prize::Rare => 40,
        Prize::Module | Prize::Weapon | Prize::Supply => 22,
    });
    pick + 3 * Worth::from(boon.chart)
        + boon.amounts().map(|(stock, amount)| stock_worth(progress, stock, amount)).sum::<Worth>()
}

/// Of as much of a change as would fit.
fn stock_worth(progress: Progress, stock: Stock, amount: Count) -> Worth {
    let held = progress.amount(stock);
    let amount = amount.min(
        progress.most(stock) - held.min(progress.most(stock))
            + Count::from(stock == Stock::Energy) * 8,
    );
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
