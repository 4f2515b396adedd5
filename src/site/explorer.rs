//! Advice in the dark, worked out on a copy of the site that holds only what has been seen.
//!
//! It makes for the exit once a way there is known. Until then it makes for the nearest thing to
//! pick up or edge of the dark, by the way that costs least in moves, suit and stunner cells.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use super::progress::{Change, Progress};
use super::step::{Move, Transition, transition};
use super::{Act, Direction, Duty, Guard, Piece, Search, Site, Tile, Walk};

/// How many positions one piece of advice may try.
const BUDGET: usize = 6_000;
/// Advice ends here, so that whoever follows it blindly cannot wander for ever.
const MOST_MOVES: u32 = 2000;
/// For how many moves a hound is taken to be where it was last seen.
const MEMORY: u32 = 60;
/// In moves.
const COST_OF_HARM: u32 = 9;
const COST_OF_A_CELL: u32 = 12;
const COST_OF_A_PUSH: u32 = 2;

/// What a piece of advice is making for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Exit,
    Exploring,
}

/// The next move, or `None` if what has been seen offers no way on.
pub fn explore(walk: &Walk) -> Option<(Act, Purpose)> {
    if walk.moves() > MOST_MOVES {
        return None;
    }
    let known = Known::of(walk);
    [Purpose::Exit, Purpose::Exploring]
        .into_iter()
        .find_map(|purpose| Some((known.first_move(purpose)?, purpose)))
}

/// Where following [`explore`] leads. `goes_on` stops it by saying no.
pub(super) fn way_out(walk: &Walk, mut goes_on: impl FnMut(f32) -> bool) -> Search {
    let mut walk = walk.clone();
    let mut path = Vec::new();
    while !walk.is_finished() {
        let share = walk.moves() as f32 / MOST_MOVES as f32;
        match explore(&walk).filter(|_| goes_on(share)) {
            Some((act, _)) if walk.step(act).is_ok_and(|step| step.caught.is_none()) => {
                path.push(act)
            }
            _ => return Search::TooHard,
        }
    }
    Search::Path(path)
}

/// A walk with all that is unseen taken out.
pub(super) struct Known<'a> {
    walk: &'a Walk,
    pub site: Site,
    pub progress: Progress,
}

/// A position in the search, and the move with which the way to it began.
struct Node {
    player: Tile,
    progress: Progress,
    moves: u32,
    cost: u32,
    first: Option<Act>,
    /// Whether the way has passed a goal. It ends only where there is air.
    has_found: bool,
    has_arrived: bool,
}

impl<'a> Known<'a> {
    pub fn of(walk: &'a Walk) -> Self {
        let whole = &**walk.site();
        let mut progress = walk.progress().clone();
        let mut site = Site { fixtures: Vec::new(), offsets: vec![0], ..whole.clone() };
        for tile in whole.tiles() {
            if whole.has(Piece::Panel, tile) && !progress.boarding.has_noticed(tile) {
                site.fixtures.extend(walk.pieces_at(tile).into_iter().filter(|it| it.is_wall()));
            } else if walk.has_seen(tile) {
                site.fixtures.extend(whole.fixtures_at(tile));
            }
            site.offsets.push(site.fixtures.len() as u32);
        }
        site.circuits.retain(|circuit| walk.sees(circuit.stride(walk.moves()).0));
        progress.walkers.retain(|walker| walk.sees(walker.tile));
        progress.boarding.guards = remembered_guards(walk);
        progress.boarding.forget_the_dark();
        Self { walk, site, progress }
    }

    fn is_goal(&self, purpose: Purpose, tile: Tile) -> bool {
        let is_dark = |way| {
            let next = tile.towards(way);
            self.site.index(next).is_some() && !self.walk.has_seen(next)
        };
        let has_find = || self.progress.clearing(&self.site, tile).is_some();
        match purpose {
            Purpose::Exit if self.site.has_exit => self.site.has(Piece::Exit, tile),
            Purpose::Exit => self.site.has(Piece::Target, tile),
            Purpose::Exploring => has_find() || Direction::ALL.into_iter().any(is_dark),
        }
    }

    /// Each tile's steps to the nearest goal, were there only walls and locked doors in the way.
    fn distances(&self, purpose: Purpose) -> Vec<Option<u32>> {
        let is_locked =
            |piece: &Piece| matches!(*piece, Piece::Door(it) if !self.progress.has_key(it));
        let is_way = |&tile: &Tile| {
            self.site.is_open(tile)
                && !self.site.fixtures_at(tile).iter().any(is_locked)
                && self.progress.boarding.guard_at(tile).is_none_or(|it| !it.duty.is_fixed())
        };
        let goals = self.site.tiles().filter(is_way).filter(|&tile| self.is_goal(purpose, tile));
        let mut pending: VecDeque<(Tile, u32)> = goals.map(|tile| (tile, 0)).collect();
        let mut distances = vec![None; self.site.area()];
        while let Some((tile, distance)) = pending.pop_front() {
            if let Some(index) = self.site.index(tile).filter(|&index| distances[index].is_none()) {
                distances[index] = Some(distance);
                let onward = Direction::ALL.map(|way| tile.towards(way)).into_iter().filter(is_way);
                pending.extend(onward.map(|tile| (tile, distance + 1)));
            }
        }
        distances
    }

    fn first_move(&self, purpose: Purpose) -> Option<Act> {
        let distances = self.distances(purpose);
        let distance = |tile| distances[self.site.index(tile)?];
        let player = self.walk.player();
        let mut queue = BinaryHeap::from([Reverse((distance(player)?, 0, 0))]);
        let progress = self.progress.clone();
        let moves = self.walk.moves();
        let mut nodes = vec![Node {
            player,
            progress,
            moves,
            cost: 0,
            first: None,
            has_found: false,
            has_arrived: false,
        }];
        let mut tried = HashSet::new();
        let is_timed = !self.site.circuits.is_empty() || self.site.rise.is_some();
        while let Some(Reverse((.., index))) = queue.pop().filter(|_| tried.len() < BUDGET) {
            let node = &nodes[index];
            if node.has_arrived {
                return node.first;
            }
            if !tried.insert((
                node.player,
                node.progress.clone(),
                node.has_found,
                is_timed.then_some(node.moves),
            )) {
                continue;
            }
            for act in Act::ALL {
                let Some(mut next) = self.after(&nodes[index], act) else { continue };
                let Some(left) = distance(next.player) else { continue };
                next.has_found |= purpose == Purpose::Exploring && left == 0;
                next.has_arrived |= next.has_found && next.progress.swum == 0;
                let left = if next.has_found { 0 } else { left };
                queue.push(Reverse((next.cost + left, left, nodes.len())));
                nodes.push(next);
            }
        }
        None
    }

    fn after(&self, node: &Node, act: Act) -> Option<Node> {
        let made = transition(&self.site, &node.progress, node.player, node.moves, act).ok()?;
        let Transition::Moved(Move { to, pushes, changes, finishes, .. }) = made else {
            return None;
        };
        let mut progress = node.progress.clone();
        let counts =
            |change: &Change| !matches!(change, Change::Boarding(it) if !it.affects_the_way());
        changes.into_iter().filter(counts).for_each(|change| progress.apply(&self.site, change));
        let before = &node.progress.boarding;
        let harm = u32::from(before.suit.saturating_sub(progress.boarding.suit));
        let cells = u32::from(before.cells.saturating_sub(progress.boarding.cells));
        let extra =
            harm * COST_OF_HARM + cells * COST_OF_A_CELL + u32::from(pushes) * COST_OF_A_PUSH;
        Some(Node {
            player: to,
            progress,
            moves: node.moves + 1,
            cost: node.cost + 1 + extra,
            first: node.first.or(Some(act)),
            has_found: node.has_found,
            has_arrived: finishes,
        })
    }
}

/// Those known of now, and hounds as they were last seen. Without them, advice would lead back
/// through the hatch that has just shut on one.
fn remembered_guards(walk: &Walk) -> Vec<Guard> {
    let known = |then: &Walk, index: usize| {
        Some(then.progress().boarding.guards[index]).filter(|guard| then.knows_of(guard))
    };
    let mut guards: Vec<_> = (0..walk.site().guards.len()).map(|it| known(walk, it)).collect();
    let mut pairs = guards.iter().zip(&walk.site().guards);
    if !pairs.any(|(now, guard)| now.is_none() && guard.duty == Duty::Hound) {
        return guards.into_iter().flatten().collect();
    }
    let mut past = walk.clone();
    for _ in 0..walk.moves().min(MEMORY) {
        past.undo();
        for (index, guard) in guards.iter_mut().enumerate().filter(|(_, it)| it.is_none()) {
            *guard = known(&past, index).filter(|it| it.duty == Duty::Hound && !walk.sees(it.tile));
        }
    }
    guards.into_iter().flatten().collect()
}
