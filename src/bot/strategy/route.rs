//! Where to spend the day: the best of the ways that the next few days could go.

use super::worth::{Worth, boon_worth, gain, stock_worth};
use crate::bot::Advice;
use crate::model::{Coord, Coords, Count, Order, Stock};
use crate::rules::run::{Chase, Mission, Passage, RunView, Stop};
use crate::words::run::stop_name;

/// How many days it looks ahead, after today.
const FORESIGHT: Count = 3;
/// More than anything else on the chart is worth.
const ON_PRINCIPLE: Worth = 300;

/// Which fights a bot takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// Those that are worth their risk.
    #[default]
    Officer,
    /// None that it can avoid.
    Avoid,
    /// All that it can reach.
    Fight,
}

struct Planner<'a> {
    run: RunView<'a>,
    /// What each quadrant is worth to come to.
    stops: Vec<Worth>,
    /// The same of being caught by the hunter, as it is now.
    hunt: Worth,
}

/// The end of a day that might be.
#[derive(Clone, Copy)]
struct Evening {
    at: Coord,
    /// Counted from now.
    days: Count,
    visited: Coords,
    chase: Option<Chase>,
}

impl Route {
    pub fn advise(self, run: RunView) -> Advice {
        let stops = Coord::all().map(|at| self.stop_worth(run, at)).collect();
        let planner = Planner { run, stops, hunt: self.battle_worth(run, Mission::Hunter, 50) };
        let jumps = run.destinations().filter_map(|to| run.jump(to).ok());
        let best = jumps.chain(run.lay_up().ok()).max_by_key(|&it| planner.passage_worth(it));
        let Some(passage) = best else {
            return Advice::single(Order::Go(run.state.gate), "There is nowhere else.".into());
        };
        let order = if passage.to == run.state.at { Order::Mend } else { Order::Go(passage.to) };
        Advice::single(order, explain(run, passage))
    }

    fn stop_worth(self, run: RunView, at: Coord) -> Worth {
        match run.state.stop(at) {
            None => 5,
            Some(Stop::Empty | Stop::Wormhole(_)) => 0,
            Some(Stop::Planet) => 18,
            Some(Stop::Sun) => boon_worth(run, run.rules.sun),
            Some(Stop::Station) => dock_worth(run),
            Some(Stop::Battle(engagement)) => {
                let gains = run.wares_at(at).into_iter().map(|ware| gain(run, ware));
                self.battle_worth(run, engagement.mission, gains.max().unwrap_or(0).max(0))
            }
        }
    }

    fn battle_worth(self, run: RunView, mission: Mission, prize: Worth) -> Worth {
        let rules = run.rules;
        let parts = stock_worth(run, Stock::Parts, run.parts_for(mission));
        let pay = rules.pay.win + parts + prize;
        let worth = match (mission, &rules.siege) {
            (Mission::Distress, _) => pay + boon_worth(run, rules.rescue) - risk(run),
            (Mission::Siege, Some(siege)) => {
                let at_stake = boon_worth(run, siege.relief) - boon_worth(run, siege.loss);
                pay + at_stake + dock_worth(run) - risk(run)
            }
            (Mission::Patrol | Mission::Siege, _) => pay - risk(run),
            (_, _) => pay + rules.pay.elite - 2 * risk(run),
        };
        match self {
            Self::Officer => worth,
            Self::Avoid => worth - ON_PRINCIPLE,
            Self::Fight => worth + ON_PRINCIPLE,
        }
    }
}

/// What a battle is likely to cost a ship in this state, in this galaxy.
fn risk(run: RunView) -> Worth {
    let lack = |stock, enough: Count| (enough - run.amount(stock)).max(0);
    let resolve = 3 + 3 * run.rules.ward_cost;
    let frailty = 12 * lack(Stock::Hull, 5) + 8 * lack(Stock::Resolve, resolve);
    let depth = run.state.galaxies.len() as Worth;
    4 + 8 * depth + frailty + 2 * lack(Stock::Energy, 14) + 3 * run.state.outages.count()
}

fn dock_worth(run: RunView) -> Worth {
    let credits = run.amount(Stock::Credits);
    let lack = |stock| run.most(stock) - run.amount(stock);
    let repairs = 10 * lack(Stock::Hull) + 4 * lack(Stock::Resolve);
    boon_worth(run, run.rules.dock)
        + repairs.min(2 * credits)
        + credits.min(80) / 3
        + 4 * run.state.outages.count()
}

impl Planner<'_> {
    fn passage_worth(&self, passage: Passage) -> Worth {
        let run = self.run;
        let now = Evening {
            at: run.state.at,
            days: 0,
            visited: Coords::NONE.with(run.state.at),
            chase: run.state.chase,
        };
        let mending = run.rules.lay_up.filter(|_| passage.to == now.at);
        let mended = mending.map_or(0, |it| boon_worth(run, it) + 4 * run.state.outages.count());
        mended + self.day_worth(now, passage.to, passage.energy, FORESIGHT)
    }

    /// Of a day that ends in `to`, and of the best that could follow it.
    fn day_worth(&self, eve: Evening, to: Coord, energy: Count, foresight: Count) -> Worth {
        let run = self.run;
        let fare = stock_worth(run, Stock::Energy, energy);
        if to == run.state.gate {
            return -fare - 12 * (eve.at.distance(to) - 2).max(0);
        }
        let is_caught = eve.chase.is_some_and(|chase| chase.reach().has(to));
        let stop = run.state.stop(to).filter(|_| !is_caught && !eve.visited.has(to));
        let is_too_late = run.days_of_siege().is_some_and(|it| it.0 == to && it.1 <= eve.days);
        let found = match eve.chase {
            Some(chase) if is_caught => self.hunt + 4 * chase.wounds,
            _ if eve.visited.has(to) || is_too_late => 0,
            _ => self.stops[to.index()],
        };
        let at = match stop {
            Some(Stop::Wormhole(exit)) if !run.overrun_in(eve.days + 1).has(exit) => exit,
            _ => to,
        };
        let regained = run.rules.sun.of(Stock::Days) * Count::from(stop == Some(Stop::Sun));
        let chase =
            eve.chase.filter(|_| !is_caught).map(|it| it.after_day(at, run.rules.hunt.lure));
        let visited = eve.visited.with(to).with(at);
        let next = Evening { at, days: eve.days + 1 - regained, visited, chase };
        found - fare + self.prospect(next, foresight) * 3 / 4
    }

    /// Beyond tomorrow it reckons with short jumps alone.
    fn prospect(&self, eve: Evening, foresight: Count) -> Worth {
        let run = self.run;
        let (gate, days) = (run.state.gate, run.days_left() - eve.days);
        let distance = eve.at.distance(gate);
        if foresight == 0 {
            return -8 * (distance - days).max(0) - 30 * (distance - 2 * days.max(1)).max(0);
        }
        let near = eve.at.neighbours() - run.overrun_in(eve.days + 1);
        let is_last_dash = near.without(gate).is_empty();
        let open = if distance <= 2 || is_last_dash { near.with(gate) } else { near };
        let energy = |to: Coord| run.rules.jump[usize::from(eve.at.distance(to) > 1)];
        open.map(|to| self.day_worth(eve, to, energy(to), foresight - 1)).max().unwrap_or(0)
    }
}

fn explain(run: RunView, passage: Passage) -> String {
    let is_chased = run.hunted() & run.destinations() != Coords::NONE;
    match run.meets(passage) {
        _ if passage.is_caught => "Better to face the hunter now than to keep running.".into(),
        _ if passage.to == run.state.at => "The ship needs the day more than the road does.".into(),
        _ if passage.to == run.state.gate => {
            "There is nothing left here that is worth a day.".into()
        }
        Some(Stop::Battle(it)) if it.mission == Mission::Siege => {
            "The station will not last without us.".into()
        }
        Some(Stop::Battle(_)) => "We are fit to fight, and we will need what it pays.".into(),
        Some(Stop::Empty) | None if is_chased => "It keeps us out of the hunter's reach.".into(),
        Some(Stop::Empty) | None => "It takes us on toward the gate without a fight.".into(),
        Some(stop) => format!("The {} is the best use of the day.", stop_name(stop)),
    }
}
