//! Three simple ways to fight, against which the officer and the content are measured.

use super::search::after;
use super::worth::after_round;
use crate::content::battle::Role;
use crate::rules::battle::{Board, Deed, Fight};

/// Never moves, and fires whatever does the most damage at once.
pub fn turret(fight: Fight) -> Option<Deed> {
    best_shot(fight, &fight.battle.board).map(|(_, deed)| deed)
}

/// Goes to the safest sector, and among those to the one with the best shot. Then it is a turret.
pub fn dodger(fight: Fight) -> Option<Deed> {
    let board = &fight.battle.board;
    let appeal = |deed: &Option<Deed>| {
        let moved = deed.map_or(*board, |deed| after(fight, board, deed));
        let mut ended = moved;
        fight.close_round(&mut ended, &mut ());
        let shot = best_shot(fight, &moved).map_or(0, |(damage, _)| damage);
        (ended.hull() + ended.shields, shot, deed.is_none())
    };
    let has_begun = fight.battle.can_undo();
    let moves = fight.destinations(board).filter(|_| !has_begun).map(|to| Some(Deed::Move(to)));
    moves.chain([None]).max_by_key(appeal).flatten().or_else(|| turret(fight))
}

/// Takes the one deed whose forecast is best, with no thought for what the next would do. Between
/// manoeuvres that forecast alike, it goes where it has an enemy to aim at, as anybody would.
pub fn casual(fight: Fight) -> Option<Deed> {
    /// More than the forecast gives for mere position, and less than for any damage.
    const A_TARGET: i32 = 6;
    let board = &fight.battle.board;
    let worth = |deed: Deed| {
        let board = after(fight, board, deed);
        let enemies = fight.sectors_of(&board, Role::Enemy);
        let aims = |slot| !(fight.targets(&board, slot) & enemies).is_empty();
        let has_target = matches!(deed, Deed::Move(_)) && fight.slots().any(aims);
        after_round(fight, &board) + A_TARGET * i32::from(has_target)
    };
    let standing = after_round(fight, board);
    let worths = fight.deeds(board).map(|deed| (worth(deed), deed));
    worths
        .filter(|&(worth, _)| worth > standing)
        .max_by_key(|&(worth, _)| worth)
        .map(|(_, deed)| deed)
}

fn best_shot(fight: Fight, board: &Board) -> Option<(i32, Deed)> {
    let gain = |board: &Board| {
        let toll = &board.toll;
        toll.enemy_damage + toll.kills() - 2 * (toll.hull_lost + toll.ward_damage)
    };
    let shots = fight.deeds(board).filter(|deed| matches!(deed, Deed::Fire { .. }));
    let gains = shots.map(|deed| (gain(&after(fight, board, deed)) - gain(board), deed));
    gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)
}
