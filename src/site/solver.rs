//! Finds a shortest way to finish a site, breadth first.
//!
//! A search succeeds exactly when the positions nearer than the finish fit its budget. One step
//! along its path those positions are fewer and the finish is one move nearer, so a player who
//! follows hint after hint always arrives.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::progress::{Change, Progress};
use super::step::{Move, Transition, transition};
use super::{Act, Block, Direction, Site, Tile, Walk};

/// Enough for every built-in site, and spent in a fraction of a second on any other.
pub const HINT_BUDGET: usize = 600_000;

/// What came of looking for a way to finish.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Search {
    /// Shortest in moves, and empty if the site is finished. Pickups are not sought.
    Path(Vec<Act>),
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
    let mut progress = walk.progress().clone();
    progress.cleared.retain(|&tile| affects_the_way(site, Change::Cleared(tile)));
    if (site.targets.is_empty() && !site.has_exit) || solver.is_lost(&progress) {
        return Search::Hopeless;
    }
    let progress = solver.number(progress);
    solver
        .visit(Position { progress, player: walk.player(), beat: solver.beat(walk.moves()) }, None);
    solver.run()
}

/// All that decides which steps can follow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// Many positions share their progress, so each is kept once and this is its number.
    progress: u32,
    player: Tile,
    /// Moves made, counted round the sentries' common period.
    beat: u32,
}

/// A position that was reached, and how.
struct Node {
    position: Position,
    /// The node before this one, and the step from it.
    origin: Option<(u32, Act)>,
}

/// One search, with every position that it has reached.
struct Solver<'a> {
    site: &'a Site,
    budget: usize,
    spent: usize,
    /// The moves after which the site only repeats itself, and how long each round then takes.
    settled: u32,
    period: u32,
    /// For each tile, whether a stone there could ever reach a target.
    live: Vec<bool>,
    progresses: Vec<Rc<Progress>>,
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
            settled: site.flood_rhythm().0,
            period: common_period(site),
            live: live_tiles(site),
            progresses: Vec::new(),
            numbers: HashMap::new(),
            nodes: Vec::new(),
            seen: HashSet::new(),
        }
    }

    fn run(&mut self) -> Search {
        let is_alive = self.site.is_alive();
        let acts = Act::ALL.into_iter().filter(|&act| matches!(act, Act::Step(_)) || is_alive);
        // Of two ways that are as short, one that waits reads better than one that paces.
        let acts = acts
            .clone()
            .filter(|&act| act == Act::Wait)
            .chain(acts.filter(|&act| act != Act::Wait));
        let mut depth = 0..self.nodes.len();
        while !depth.is_empty() {
            for node in depth.clone() {
                if let Some(last) = acts.clone().find(|&act| self.try_step(node, act)) {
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

    fn beat(&self, moves: u32) -> u32 {
        moves.checked_sub(self.settled).map_or(moves, |since| self.settled + since % self.period)
    }

    /// Says whether the step finishes the site, and if not, queues where it leads.
    fn try_step(&mut self, node: usize, act: Act) -> bool {
        let site = self.site;
        let from = self.nodes[node].position;
        let progress = &self.progresses[from.progress as usize];
        let step = transition(site, progress, from.player, from.beat, act);
        let Ok(Transition::Moved(Move { to, mut changes, finishes, .. })) = step else {
            return false;
        };
        if finishes {
            return true;
        }
        if self.spent > self.budget {
            return false;
        }
        let mut next = Position { player: to, beat: self.beat(from.beat + 1), ..from };
        changes.retain(|&change| affects_the_way(site, change));
        if !changes.is_empty() {
            // Copying the progress is the only work that grows with the map.
            self.spent += 1 + progress.size() / 4;
            let mut changed = Progress::clone(progress);
            changes.into_iter().for_each(|change| changed.apply(site, change));
            if self.is_lost(&changed) {
                return false;
            }
            next.progress = self.number(changed);
        }
        self.visit(next, Some((node as u32, act)));
        false
    }

    fn is_lost(&self, progress: &Progress) -> bool {
        let stones = progress.tiles_of(Block::Stone).iter().chain(progress.tiles_of(Block::Ice));
        let indices = stones.filter_map(|&stone| self.site.index(stone));
        indices.filter(|&index| self.live[index]).count() < self.site.targets.len()
    }

    fn number(&mut self, progress: Progress) -> u32 {
        *self.numbers.entry(Rc::new(progress)).or_insert_with_key(|progress| {
            self.progresses.push(Rc::clone(progress));
            self.progresses.len() as u32 - 1
        })
    }

    fn visit(&mut self, position: Position, origin: Option<(u32, Act)>) {
        if self.seen.insert(position) {
            self.spent += 1;
            self.nodes.push(Node { position, origin });
        }
    }

    fn path(&self, mut node: usize, last: Act) -> Vec<Act> {
        let mut path = vec![last];
        while let Some((parent, act)) = self.nodes[node].origin {
            path.push(act);
            node = parent as usize;
        }
        path.reverse();
        path
    }
}

/// Pickups open no way, and telling positions apart by them would multiply the search.
fn affects_the_way(site: &Site, change: Change) -> bool {
    match change {
        Change::BlockMoved { .. }
        | Change::Spent { .. }
        | Change::WalkerMoved { .. }
        | Change::Swum { .. } => true,
        Change::Boarding(shift) => shift.affects_the_way(),
        Change::Cleared(tile) => site.fixtures_at(tile).iter().any(|piece| piece.affects_the_way()),
    }
}

/// Pulls a lone stone away from every target; it can be pushed back from wherever it gets to.
/// A slide is a row of such pushes, but a current turns a stone where nobody could stand.
pub(super) fn live_tiles(site: &Site) -> Vec<bool> {
    let mut live = vec![false; site.area()];
    let mut pending = site.targets.clone();
    while let Some(tile) = pending.pop() {
        let Some(index) = site.index(tile).filter(|&index| !live[index]) else { continue };
        live[index] = true;
        for direction in Direction::ALL {
            let stone = tile.towards(direction);
            if site.is_open(stone)
                && (site.is_open(stone.towards(direction)) || site.current_at(stone).is_some())
            {
                pending.push(stone);
            }
        }
    }
    live
}

/// After how many moves all sentries are back at their starts; "never" if that overflows.
fn common_period(site: &Site) -> u32 {
    let mut rounds = site.circuits.iter().map(|circuit| circuit.tiles().len() as u32);
    let multiple = |period: u32, round| period.checked_mul(round / common_divisor(period, round));
    rounds.try_fold(site.flood_rhythm().1, multiple).unwrap_or(u32::MAX)
}

fn common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
