//! What a board is worth once the round has ended on it.

use crate::content::battle::{Goal, Role};
use crate::model::{Coord, Coords, Verdict};
use crate::rules::battle::{BattleView, Board};

pub type Worth = i32;

const HULL: Worth = 55;
const WARD_DAMAGE: Worth = 95;
const WARD: Worth = 200;
const OUTAGE: Worth = 16;
const SHIELD: Worth = 22;
const ENEMY: Worth = 36;
const ENEMY_HULL: Worth = 14;

/// Plays the end of the round on a copy, and weighs what is left.
pub fn after_round(battle: BattleView, board: &Board) -> Worth {
    let mut ended = *board;
    let verdict = battle.close_round(&mut ended, &mut ());
    let ending = match verdict {
        None => prospects(battle, &ended),
        Some(Verdict::Won) if battle.state.goal == Goal::Slay => 20_000,
        Some(Verdict::Won) => 150,
        Some(Verdict::ShipLost) => -100_000,
        Some(_) => prospects(battle, &ended) - 1500,
    };
    let resolve = battle.state.resolve_left(&ended, verdict);
    let despair = resolve.and_then(|left| [100_000, 260, 130, 60, 20].get(left as usize));
    let extra = battle.state.extra.is_some_and(|extra| battle.meets(extra, &ended));
    ending + keeping(&ended) + 10 * Worth::from(extra) - despair.unwrap_or(&0)
}

/// What the ship and its wards still have. The last of the hull and the energy count for more.
fn keeping(board: &Board) -> Worth {
    let toll = &board.toll;
    let frailty = [500, 260, 130, 60, 20].get(board.hull() as usize).copied().unwrap_or(0);
    SHIELD * board.shields + 2 * board.energy + 5 * board.energy.min(8)
        - HULL * toll.hull_lost
        - frailty
        - WARD_DAMAGE * toll.ward_damage
        - WARD * toll.wards_lost
        - OUTAGE * board.outages.count()
}

/// The work that is left.
fn prospects(battle: BattleView, board: &Board) -> Worth {
    let state = battle.state;
    let steps_to = |exits: Coords, from: Coord| {
        let steps = exits.map(|exit| exit.x().abs_diff(from.x()) + exit.y().abs_diff(from.y()));
        Worth::from(steps.min().unwrap_or(0))
    };
    let mut worth = 0;
    for (at, unit) in board.units() {
        let kind = &battle.tables[unit.kind];
        worth += match (kind.role, unit.is_subject) {
            (Role::Enemy, true) => 12 * steps_to(state.exits, at) - 45 * unit.hull,
            (Role::Enemy, false) => {
                -ENEMY - 4 * kind.threat - ENEMY_HULL * unit.hull - at.distance(board.ship)
            }
            (Role::Trap, _) => -ENEMY,
            (Role::Device, _) => 8,
            (Role::Ward, true) => 30 * unit.hull,
            (Role::Ward | Role::Ship | Role::Scenery, _) => 0,
        };
        worth += 12 * Worth::from(unit.has_barrier) * if kind.role.is_ours() { 1 } else { -1 };
    }
    if state.goal == Goal::BreakThrough {
        let steps = steps_to(state.exits, board.ship);
        let too_far = (steps - battle.steps(board) * (state.rounds - state.round)).max(0);
        return worth - 40 * steps - 300 * too_far;
    }
    // From the middle, more of the board is in line next round.
    worth + 4 * Worth::from(Coords::INLAND.has(board.ship))
}
