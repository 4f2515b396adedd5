//! Three simple ways to fight, against which the officer and the content are measured.

use super::search::after;
use super::worth::after_round;
use crate::content::battle::Role;
use crate::rules::battle::{BattleView, Board, Deed};

/// Never moves, and fires whatever does the most damage at once.
pub fn turret(battle: BattleView) -> Option<Deed> {
    best_shot(battle, &battle.state.board).map(|(_, deed)| deed)
}

/// Goes to the safest sector, and among those to the one with the best shot. Then it is a turret.
pub fn dodger(battle: BattleView) -> Option<Deed> {
    let board = &battle.state.board;
    let appeal = |deed: &Option<Deed>| {
        let moved = deed.map_or(*board, |deed| after(battle, board, deed));
        let mut ended = moved;
        battle.close_round(&mut ended, &mut ());
        let shot = best_shot(battle, &moved).map_or(0, |(damage, _)| damage);
        (ended.hull() + ended.shields, shot, deed.is_none())
    };
    let has_begun = battle.state.can_undo();
    let moves = battle.destinations(board).filter(|_| !has_begun).map(|to| Some(Deed::Move(to)));
    moves.chain([None]).max_by_key(appeal).flatten().or_else(|| turret(battle))
}

/// Takes the one deed whose forecast is best, with no thought for what the next would do. Between
/// manoeuvres that forecast alike, it goes where it has an enemy to aim at, as anybody would.
pub fn casual(battle: BattleView) -> Option<Deed> {
    /// More than the forecast gives for mere position, and less than for any damage.
    const A_TARGET: i32 = 6;
    let board = &battle.state.board;
    let worth = |deed: Deed| {
        let board = after(battle, board, deed);
        let enemies = battle.sectors_of(&board, Role::Enemy);
        let aims = |slot| !(battle.targets(&board, slot) & enemies).is_empty();
        let has_target = matches!(deed, Deed::Move(_)) && battle.slots().any(aims);
        after_round(battle, &board) + A_TARGET * i32::from(has_target)
    };
    let standing = after_round(battle, board);
    let worths = battle.deeds(board).map(|deed| (worth(deed), deed));
    worths
        .filter(|&(worth, _)| worth > standing)
        .max_by_key(|&(worth, _)| worth)
        .map(|(_, deed)| deed)
}

fn best_shot(battle: BattleView, board: &Board) -> Option<(i32, Deed)> {
    let gain = |board: &Board| {
        let toll = &board.toll;
        toll.enemy_damage + toll.kills() - 2 * (toll.hull_lost + toll.ward_damage)
    };
    let shots = battle.deeds(board).filter(|deed| matches!(deed, Deed::Fire { .. }));
    let gains = shots.map(|deed| (gain(&after(battle, board, deed)) - gain(board), deed));
    gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)
}
