//! Finds a shortest way to finish a site, breadth first.
//!
//! A search succeeds exactly when the positions nearer than the finish fit its budget. One step
//! along its path those positions are fewer and the finish is one move nearer, so a player who
//! follows hint after hint always arrives.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::layout::{Move, Progress};
use super::{Direction, Site, Tile, Walk};

/// Enough for every built-in site, and spent in a fraction of a second on any other.
pub const HINT_BUDGET: usize = 600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    /// Shortest in moves, and empty if the site is finished. Pickups are not sought.
    Path(Vec<Direction>),
    /// There is no way on from here without an undo or a restart.
    Hopeless,
    /// The budget ran out first.
    TooHard,
}

/// Time and memory grow with `budget`, which is roughly the number of positions to try.
pub fn solve(walk: &Walk, budget: usize) -> Search {
    let site = walk.site();
    if walk.is_finished() {
        return Search::Path(Vec::new());
    }
    let mut solver = Solver::new(site, budget);
    let mut layout = walk.layout().clone();
    layout.cleared.retain(|&tile| has_lock_or_key(site, tile));
    if (site.targets.is_empty() && !site.has_exit) || solver.is_lost(&layout) {
        return Search::Hopeless;
    }
    let layout = solver.number(layout);
    solver.visit(
        Position { layout, player: walk.player(), beat: walk.moves() % solver.period },
        None,
    );
    solver.run()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// Many positions share a layout, so each layout is kept once and numbered.
    layout: u32,
    player: Tile,
    /// Moves made, counted round the sentries' common period.
    beat: u32,
}

struct Node {
    position: Position,
    /// The node before this one, and the step from it.
    origin: Option<(u32, Direction)>,
}

struct Solver<'a> {
    site: &'a Site,
    budget: usize,
    spent: usize,
    period: u32,
    /// For each tile, whether a stone there could ever reach a target.
    live: Vec<bool>,
    layouts: Vec<Rc<Progress>>,
    numbers: HashMap<Rc<Progress>, u32>,
    nodes: Vec<Node>,
    seen: HashSet<Position>,
}

impl<'a> Solver<'a> {
    fn new(site: &'a Site, budget: usize) -> Self {
        Self {
            site,
            budget: budget.min(u32::MAX as usize / 2),
            spent: 0,
            period: common_period(site),
            live: live_tiles(site),
            layouts: Vec::new(),
            numbers: HashMap::new(),
            nodes: Vec::new(),
            seen: HashSet::new(),
        }
    }

    fn run(&mut self) -> Search {
        let mut depth = 0..self.nodes.len();
        while !depth.is_empty() {
            for node in depth.clone() {
                if let Some(last) = Direction::ALL.into_iter().find(|&way| self.try_step(node, way))
                {
                    return Search::Path(self.path(node, last));
                }
            }
            if self.spent > self.budget {
                return Search::TooHard;
            }
            depth = depth.end..self.nodes.len();
        }
        Search::Hopeless
    }

    /// Says whether the step finishes the site, and if not, queues where it leads.
    fn try_step(&mut self, node: usize, direction: Direction) -> bool {
        let site = self.site;
        let from = self.nodes[node].position;
        let layout = &self.layouts[from.layout as usize];
        let Ok(Move { to, stone_to }) = layout.judge(site, from.player, direction) else {
            return false;
        };
        if site.meets_sentry(from.player, to, from.beat) {
            return false;
        }
        let covered = stone_to.map_or(layout.covered, |end| layout.covered_after(site, to, end));
        if site.is_finish(to, covered, stone_to.is_some()) {
            return true;
        }
        if self.spent > self.budget {
            return false;
        }
        let mut next = Position { player: to, beat: (from.beat + 1) % self.period, ..from };
        let unlocks = has_lock_or_key(site, to) && !layout.is_cleared(to);
        if unlocks || stone_to.is_some() {
            // Copying a layout is the only work that grows with the map.
            self.spent += 1 + (layout.stones.len() + layout.cleared.len()) / 4;
            let mut changed = Progress::clone(layout);
            if let Some(stone_to) = stone_to {
                changed.shift_stone(site, to, stone_to);
            }
            if unlocks {
                changed.clear(site, to);
            }
            if self.is_lost(&changed) {
                return false;
            }
            next.layout = self.number(changed);
        }
        self.visit(next, Some((node as u32, direction)));
        false
    }

    fn is_lost(&self, layout: &Progress) -> bool {
        let indices = layout.stones.iter().filter_map(|&stone| self.site.index(stone));
        indices.filter(|&index| self.live[index]).count() < self.site.targets.len()
    }

    fn number(&mut self, layout: Progress) -> u32 {
        *self.numbers.entry(Rc::new(layout)).or_insert_with_key(|layout| {
            self.layouts.push(Rc::clone(layout));
            self.layouts.len() as u32 - 1
        })
    }

    fn visit(&mut self, position: Position, origin: Option<(u32, Direction)>) {
        if self.seen.insert(position) {
            self.spent += 1;
            self.nodes.push(Node { position, origin });
        }
    }

    fn path(&self, mut node: usize, last: Direction) -> Vec<Direction> {
        let mut path = vec![last];
        while let Some((parent, direction)) = self.nodes[node].origin {
            path.push(direction);
            node = parent as usize;
        }
        path.reverse();
        path
    }
}

fn has_lock_or_key(site: &Site, tile: Tile) -> bool {
    site.fixtures_at(tile).iter().any(|piece| piece.is_lock_or_key())
}

/// Pulls a lone stone away from every target; it can be pushed back from wherever it gets to.
fn live_tiles(site: &Site) -> Vec<bool> {
    let mut live = vec![false; site.area()];
    let mut pending = site.targets.clone();
    while let Some(tile) = pending.pop() {
        let Some(index) = site.index(tile).filter(|&index| !live[index]) else { continue };
        live[index] = true;
        for direction in Direction::ALL {
            let stone = tile.towards(direction);
            if site.is_open(stone) && site.is_open(stone.towards(direction)) {
                pending.push(stone);
            }
        }
    }
    live
}

/// After how many moves all sentries are back at their starts; "never" if that overflows.
fn common_period(site: &Site) -> u32 {
    let mut rounds = site.routes.iter().map(|route| route.tiles().len() as u32);
    let multiple = |period: u32, round| period.checked_mul(round / common_divisor(period, round));
    rounds.try_fold(1, multiple).unwrap_or(u32::MAX)
}

fn common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
