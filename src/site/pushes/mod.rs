//! Solves a plain stone puzzle push by push.
//!
//! One best-first search pushes from the player's position and another pulls from the solved one,
//! until they meet. Each is led by a lower bound, which also rules out positions that leave a goal
//! with no stone. The way found is short, but not always the shortest.

mod bound;
mod floor;
mod table;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bound::Bound;
use floor::{Cell, Floor, Motion, Reach, WALL, Way, back};
use table::{Origin, Table};

use super::{Act, Direction, Search, Walk};

const MOST_STONES: usize = 250;
const MOST_BYTES: usize = 150 << 20;
/// How many pushes made count for as much as one that the bound says is left.
const GREED: u32 = 2;
/// Work between two reports of progress.
const REPORT_EVERY: u64 = 1 << 20;

/// `effort` counts cells looked at. `goes_on` is told the share of it that is spent.
pub(super) fn solve(walk: &Walk, effort: u64, goes_on: &mut dyn FnMut(f32) -> bool) -> Search {
    let Some(floor) = Floor::around(walk.site(), walk.player()) else { return Search::TooHard };
    let cells = |tiles: &[_]| {
        let mut cells: Vec<Cell> = tiles.iter().filter_map(|&tile| floor.cell(tile)).collect();
        cells.sort_unstable();
        cells
    };
    let stones = cells(walk.stones());
    let targets = cells(walk.site().targets());
    let is_lost = |&tile| floor.cell(tile).is_none() && walk.stones().binary_search(&tile).is_err();
    if stones.len() < targets.len() || walk.site().targets().iter().any(is_lost) {
        return Search::Hopeless;
    }
    if stones.len() > MOST_STONES {
        return Search::TooHard;
    }
    Solver::new(&floor, stones, targets).run(effort, goes_on)
}

/// The search from one end.
struct Front {
    bound: Bound,
    /// Estimate, bound and node.
    queue: BinaryHeap<Reverse<(u32, u16, u32)>>,
}

/// The stones after each push, from the start to the finish.
type Stages = Vec<Vec<Cell>>;

struct Solver<'a> {
    floor: &'a Floor,
    start: Vec<Cell>,
    targets: Vec<Cell>,
    table: Table,
    /// In the order of [`Motion`].
    fronts: [Front; 2],
    /// For each cell, whether it is the wall or holds a stone of the position in hand.
    is_taken: Vec<bool>,
    reach: Reach,
    work: u64,
}

impl<'a> Solver<'a> {
    /// The floor is numbered from where the player stands.
    const PLAYER: Cell = 1;

    fn new(floor: &'a Floor, start: Vec<Cell>, targets: Vec<Cell>) -> Self {
        let front = |goals: &[Cell], motion| Front {
            bound: Bound::new(floor, goals, motion),
            queue: BinaryHeap::new(),
        };
        let mut is_taken = vec![false; floor.size()];
        is_taken[usize::from(WALL)] = true;
        Self {
            floor,
            table: Table::new(start.len()),
            fronts: [front(&targets, Motion::Push), front(&start, Motion::Pull)],
            start,
            targets,
            is_taken,
            reach: Reach::new(floor),
            work: 0,
        }
    }

    fn has_spares(&self) -> bool {
        self.start.len() > self.targets.len()
    }

    fn run(mut self, effort: u64, goes_on: &mut dyn FnMut(f32) -> bool) -> Search {
        self.begin(&self.start.clone(), Self::PLAYER..=Self::PLAYER, Motion::Push);
        // Spare stones may end anywhere, and a puzzle that starts solved must be left first.
        let pulls = !self.has_spares() && self.start != self.targets;
        if pulls {
            self.begin(&self.targets.clone(), 1..self.floor.size() as Cell, Motion::Pull);
        }
        let mut reported = 0;
        loop {
            let [pushing, pulling] = self.fronts.each_ref().map(|front| front.queue.len());
            // The narrower front is the nearer to running out, or to getting through.
            let motion = if pulls && pulling < pushing { Motion::Pull } else { Motion::Push };
            let Some(Reverse((.., node))) = self.fronts[motion as usize].queue.pop() else {
                return Search::Hopeless;
            };
            if let Some(stages) = self.expand(node, motion) {
                return self.moves(&stages).map_or(Search::TooHard, Search::Path);
            }
            let bytes = self.table.bytes() + (pushing + pulling) * size_of::<(u32, u16, u32)>();
            if self.work > effort || bytes > MOST_BYTES {
                return Search::TooHard;
            }
            if self.work > reported + REPORT_EVERY {
                reported = self.work;
                if !goes_on(self.work as f32 / effort as f32) {
                    return Search::TooHard;
                }
            }
        }
    }

    /// Starts a front with these stones, and the player in each pocket that holds one of `players`.
    fn begin(&mut self, stones: &[Cell], players: impl Iterator<Item = Cell>, motion: Motion) {
        self.mark(stones, true);
        let mut is_done = self.is_taken.clone();
        for player in players {
            if !is_done[usize::from(player)] {
                let lowest = self.reach.spread(self.floor, &self.is_taken, player);
                self.reach.cells().iter().for_each(|&cell| is_done[usize::from(cell)] = true);
                let origin = Origin { parent: self.table.count(), pushes: 0, motion };
                self.queue(&[stones, &[lowest]].concat(), origin);
            }
        }
        self.mark(stones, false);
    }

    fn mark(&mut self, stones: &[Cell], is_taken: bool) {
        stones.iter().for_each(|&stone| self.is_taken[usize::from(stone)] = is_taken);
    }

    fn queue(&mut self, position: &[Cell], origin: Origin) {
        let front = &mut self.fronts[origin.motion as usize];
        if let Some(left) = front.bound.of(&position[..position.len() - 1]) {
            let estimate = u32::from(origin.pushes) + GREED * left;
            front.queue.push(Reverse((estimate, left as u16, self.table.count())));
            self.table.add(position, origin);
        }
        self.work += std::mem::take(&mut front.bound.work);
    }

    /// Queues all that follows from a position, unless one of them completes a way.
    fn expand(&mut self, node: u32, motion: Motion) -> Option<Stages> {
        let position = self.table.position(node).to_vec();
        let (&player, stones) = position.split_last()?;
        let pushes = self.table.origins[node as usize].pushes.saturating_add(1);
        let origin = Origin { parent: node, pushes, motion };
        self.mark(stones, true);
        let mut next = Vec::with_capacity(position.len());
        for (index, to, player) in self.shifts(stones, player, motion) {
            next.clear();
            next.extend(stones);
            next[index] = to;
            next.sort_unstable();
            self.mark(&[stones[index]], false);
            self.mark(&[to], true);
            let is_pushed = motion == Motion::Push;
            if is_pushed && self.targets.iter().all(|&cell| self.is_taken[usize::from(cell)]) {
                return Some(self.join(node, Some(&next), None));
            }
            if !is_pushed || self.has_spares() || !self.is_deadlocked(to) {
                next.push(self.reach.spread(self.floor, &self.is_taken, player));
                self.work += (self.reach.cells().len() + next.len()) as u64;
                match self.table.find(&next) {
                    None => self.queue(&next, origin),
                    Some(met) if self.table.origins[met as usize].motion == motion => {}
                    Some(met) if is_pushed => return Some(self.join(node, None, Some(met))),
                    Some(met) => return Some(self.join(met, None, Some(node))),
                }
            }
            self.mark(&[to], false);
            self.mark(&[stones[index]], true);
        }
        self.mark(stones, false);
        None
    }

    /// Each push or pull within reach: which stone, where it goes, and where the player ends.
    fn shifts(
        &mut self,
        stones: &[Cell],
        player: Cell,
        motion: Motion,
    ) -> Vec<(usize, Cell, Cell)> {
        self.reach.spread(self.floor, &self.is_taken, player);
        self.work += (self.reach.cells().len() + 4 * stones.len()) as u64;
        let is_live = &self.fronts[motion as usize].bound.is_live;
        let is_free = |cell: Cell| !self.is_taken[usize::from(cell)];
        let mut shifts = Vec::new();
        for (index, &stone) in stones.iter().enumerate() {
            for way in 0..4 {
                let to = self.floor.next(stone, way);
                let (footing, needed, player) = match motion {
                    Motion::Push => (self.floor.next(stone, back(way)), to, stone),
                    Motion::Pull => (to, self.floor.next(to, way), self.floor.next(to, way)),
                };
                let is_useful = is_live[usize::from(to)] || self.has_spares();
                if self.reach.has(footing) && is_free(needed) && is_useful {
                    shifts.push((index, to, player));
                }
            }
        }
        shifts
    }

    /// Whether the stone can never move again, and it or one that holds it is off its target.
    fn is_deadlocked(&self, stone: Cell) -> bool {
        let mut frozen = Vec::new();
        self.is_frozen(stone, &mut frozen)
            && frozen.iter().any(|cell| self.targets.binary_search(cell).is_err())
    }

    /// The stones in `frozen` count as walls, and those found to be frozen are added.
    fn is_frozen(&self, stone: Cell, frozen: &mut Vec<Cell>) -> bool {
        const LONGEST_CHAIN: usize = 12;
        let known = frozen.len();
        frozen.push(stone);
        let is_live = &self.fronts[Motion::Push as usize].bound.is_live;
        let is_frozen = known < LONGEST_CHAIN
            && [0, 2].into_iter().all(|way: Way| {
                let sides = [way, back(way)].map(|way| self.floor.next(stone, way));
                sides.iter().any(|side| *side == WALL || frozen.contains(side))
                    || sides.iter().all(|&side| !is_live[usize::from(side)])
                    || (sides.iter()).any(|&side| {
                        self.is_taken[usize::from(side)] && self.is_frozen(side, frozen)
                    })
            });
        if !is_frozen {
            frozen.truncate(known);
        }
        is_frozen
    }

    /// The pushes that lead to one node, then `last` if given, then the other's pulls undone.
    fn join(&self, pushed: u32, last: Option<&[Cell]>, pulled: Option<u32>) -> Stages {
        let stones = |position: &[Cell]| position[..self.start.len()].to_vec();
        let mut stages: Stages = self.table.ancestry(pushed).map(stones).collect();
        stages.reverse();
        stages.extend(last.map(stones));
        stages.extend(pulled.into_iter().flat_map(|node| self.table.ancestry(node)).map(stones));
        stages
    }

    /// Spells the pushes out, with the walks between them.
    fn moves(&self, stages: &Stages) -> Option<Vec<Act>> {
        let mut ways = Vec::new();
        let mut player = Self::PLAYER;
        for (before, after) in stages.iter().zip(&stages[1..]) {
            let from = *before.iter().find(|stone| !after.contains(stone))?;
            let to = *after.iter().find(|stone| !before.contains(stone))?;
            let way = (0..4).find(|&way| self.floor.next(from, way) == to)?;
            ways.extend(self.floor.walk(before, player, self.floor.next(from, back(way)))?);
            ways.push(way);
            player = from;
        }
        Some(ways.into_iter().map(|way| Act::Step(Direction::ALL[way])).collect())
    }
}
