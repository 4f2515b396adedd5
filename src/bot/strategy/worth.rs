//! What the officer would give for a ware, a boon or an answer.

use crate::content::battle::{Aim, Area};
use crate::content::run::{Boon, Pool};
use crate::model::{Count, Stock, Ware};
use crate::rules::run::{Pick, Question, RunView};

/// In credits.
pub type Worth = Count;

const REFIT: Worth = 14;
const FIT: Worth = 14;

pub fn pick_worth(run: RunView, pick: Pick) -> Worth {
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
        // Parts are saved for a refit while there is one to save for.
        Pick::Build(Ware::Refit(refit), parts) => ware_worth(run, Ware::Refit(refit)) + parts,
        Pick::Build(ware, _) => match run.workshop().any(|it| matches!(it.0, Ware::Refit(_))) {
            true => -1,
            false => ware_worth(run, ware),
        },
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
            let later = choice.later.as_ref().map_or(0, |later| boon_worth(run, later.gives));
            (outcome + chance * later) / 100 - cost
        }
        Pick::Pass(credits, parts) => credits + stock_worth(run, Stock::Parts, parts),
    }
}

/// What a ware is worth beyond whatever it would push out.
pub fn gain(run: RunView, ware: Ware) -> Worth {
    let least = run.replaceable_by(ware).map(|old| ware_worth(run, old)).min();
    ware_worth(run, ware) - least.filter(|_| !run.has_room_for(ware)).unwrap_or(0)
}

/// A module is taken at its price, or more if it suits the ship, and a weapon by what its table says.
pub fn ware_worth(run: RunView, ware: Ware) -> Worth {
    match ware {
        Ware::Module(module) => {
            let module = &run.rules.modules[module];
            module.price + FIT * Worth::from(super::fit::suits(run, &module.perks))
        }
        Ware::Supply(supply) => boon_worth(run, run.rules.supplies[supply].gives),
        Ware::Refit(refit) => {
            let is_own = run.class().outfit.weapons.contains(&run.tables.refits[refit].weapon);
            REFIT + Worth::from(is_own)
        }
        Ware::Weapon(id) => {
            let weapon = &run.tables[id];
            let refits = run.tables[run.as_fitted(id)].refits.len() as Worth;
            let is_own = run.class().outfit.weapons.contains(&id);
            let moves = weapon.hit.push != 0 || weapon.splash.push != 0 || weapon.hit.swap;
            let places = weapon.hit.place.is_some();
            let reaches =
                weapon.area != Area::None || !matches!(weapon.aim, Aim::Line | Aim::Around);
            let traits =
                [is_own, moves, places, reaches].into_iter().filter(|&it| it).count() as Worth;
            16 + 8 * weapon.damage() + 7 * traits - 2 * weapon.energy + REFIT * refits
        }
    }
}

pub fn boon_worth(run: RunView, boon: Boon) -> Worth {
    let pick = boon.pick.map_or(0, |pick| match pick {
        Pool::Relic | Pool::Rare => 40,
        Pool::Module | Pool::Weapon | Pool::Supply => 22,
    });
    pick + 3 * Worth::from(boon.chart)
        + boon.amounts().map(|(stock, amount)| stock_worth(run, stock, amount)).sum::<Worth>()
}

/// Of as much of a change as would fit.
pub fn stock_worth(run: RunView, stock: Stock, amount: Count) -> Worth {
    let held = run.amount(stock);
    let amount = amount
        .min(run.most(stock) - held.min(run.most(stock)) + Count::from(stock == Stock::Energy) * 8);
    let scarcity = if held <= 3 { 2 } else { 1 };
    amount
        * match stock {
            Stock::Hull => 9 * scarcity,
            Stock::Resolve if run.rules.ward_cost > 0 => 8 * scarcity,
            Stock::Resolve => 13 * scarcity,
            Stock::FullHull | Stock::Days => 10,
            Stock::Shields => 3,
            Stock::Credits => 1,
            Stock::Energy => 1 + Count::from(held < 15),
            Stock::Parts => 7,
            Stock::Bays if run.state.modules.len() == run.module_slots() => 32,
            Stock::Probes | Stock::Bays => 0,
        }
}
