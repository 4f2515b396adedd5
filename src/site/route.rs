//! The way to a tile on foot, for a click on the map.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use super::explorer::Known;
use super::step::{Transition, transition};
use super::{Act, Direction, Tile, Walk};

impl Walk {
    /// One step to a neighbour, whatever that pushes. To any other tile, a short way over tiles
    /// that have been seen which pushes nothing and does not restart the site. It goes by
    /// what the player knows, so it gives away neither a guard in the dark nor a loose panel.
    pub fn route_to(&self, goal: Tile) -> Option<Vec<Act>> {
        if let Some(way) =
            Direction::ALL.into_iter().find(|&way| self.player().towards(way) == goal)
        {
            return Some(vec![Act::Step(way)]);
        }
        let Known { ref site, progress, .. } = Known::of(self);
        let mut origins = HashMap::from([(self.player(), None)]);
        let mut pending = VecDeque::from([(self.player(), self.moves(), Rc::new(progress))]);
        while let Some((from, moves, progress)) = pending.pop_front() {
            for act in Direction::ALL.map(Act::Step) {
                let Ok(Transition::Moved(made)) = transition(site, &progress, from, moves, act)
                else {
                    continue;
                };
                let ends_early = made.finishes && made.to != goal;
                if made.pushes
                    || ends_early
                    || !self.has_seen(made.to)
                    || origins.contains_key(&made.to)
                {
                    continue;
                }
                origins.insert(made.to, Some((from, act)));
                let mut after = Rc::clone(&progress);
                made.changes
                    .iter()
                    .for_each(|&change| Rc::make_mut(&mut after).apply(site, change));
                pending.push_back((made.to, moves + 1, after));
            }
            if let Some(&last) = origins.get(&goal) {
                let steps = std::iter::successors(last, |(tile, _)| origins[tile]);
                let mut route: Vec<Act> = steps.map(|(_, act)| act).collect();
                route.reverse();
                return Some(route);
            }
        }
        None
    }

    pub fn last_act(&self) -> Option<Act> {
        self.acts().last().map(|(act, _)| act)
    }
}
