//! A lower bound on the pushes left: the cheapest way to give each goal a stone of its own.

use super::floor::{Cell, Floor, Motion, NEVER};

/// Dearer than any matching of distances that exist.
const IMPOSSIBLE: i64 = 1 << 32;

/// The distances to a set of goals, and room for the Hungarian method to work in.
pub struct Bound {
    /// For each goal, the distance from each cell.
    distances: Vec<Vec<u16>>,
    /// For each cell, whether a stone there can get to any goal.
    pub is_live: Vec<bool>,
    goal_prices: Vec<i64>,
    /// One for each stone, and a last one where each augmenting path begins.
    columns: Vec<Column>,
    /// Columns looked at since this was last taken.
    pub work: u64,
}

/// A stone's part in the matching.
#[derive(Clone, Copy, Default)]
struct Column {
    goal: Option<usize>,
    price: i64,
    slack: i64,
    previous: usize,
    is_visited: bool,
}

impl Bound {
    pub fn new(floor: &Floor, goals: &[Cell], motion: Motion) -> Self {
        let distances: Vec<_> = goals.iter().map(|&goal| floor.distances(goal, motion)).collect();
        let is_live = |cell| distances.iter().any(|to_goal: &Vec<u16>| to_goal[cell] != NEVER);
        let is_live = (0..floor.size()).map(is_live).collect();
        Self { distances, is_live, goal_prices: Vec::new(), columns: Vec::new(), work: 0 }
    }

    /// `None` if the stones cannot serve all the goals. There must be no fewer stones than goals.
    pub fn of(&mut self, stones: &[Cell]) -> Option<u32> {
        self.goal_prices.clear();
        self.goal_prices.resize(self.distances.len(), 0);
        self.columns.clear();
        self.columns.resize(stones.len() + 1, Column::default());
        (0..self.distances.len()).for_each(|goal| self.augment(stones, goal));
        u32::try_from(-self.columns[stones.len()].price).ok()
    }

    /// Adds a goal to the matching along the cheapest chain of exchanges.
    fn augment(&mut self, stones: &[Cell], goal: usize) {
        let root = stones.len();
        for column in &mut self.columns {
            column.slack = i64::MAX;
            column.is_visited = false;
        }
        self.columns[root].goal = Some(goal);
        let mut at = root;
        while let Some(goal) = self.columns[at].goal {
            self.work += root as u64;
            self.columns[at].is_visited = true;
            let mut least = i64::MAX;
            let mut cheapest = at;
            for (index, (column, &stone)) in self.columns.iter_mut().zip(stones).enumerate() {
                if column.is_visited {
                    continue;
                }
                let distance = self.distances[goal][usize::from(stone)];
                let cost = if distance == NEVER { IMPOSSIBLE } else { distance.into() };
                let slack = cost - self.goal_prices[goal] - column.price;
                if slack < column.slack {
                    column.slack = slack;
                    column.previous = at;
                }
                if column.slack < least || (column.slack == least && column.goal.is_none()) {
                    least = column.slack;
                    cheapest = index;
                }
            }
            for column in &mut self.columns {
                match column.goal.filter(|_| column.is_visited) {
                    Some(goal) => {
                        self.goal_prices[goal] += least;
                        column.price -= least;
                    }
                    None => column.slack -= least,
                }
            }
            at = cheapest;
        }
        while at != root {
            let previous = self.columns[at].previous;
            self.columns[at].goal = self.columns[previous].goal;
            at = previous;
        }
    }
}
