//! The officer's plan for a whole round: a beam search over its deeds, in every order.

use std::cmp::Reverse;

use super::worth::{Worth, after_round};
use crate::rules::battle::{BattleView, Board, Deed};

/// A manoeuvre, a second one, and every shot that perks can add.
const DEEPEST: usize = 7;
/// So that of two equal plans the shorter is taken.
const EFFORT: Worth = 1;

struct Line {
    board: Board,
    deeds: Vec<Deed>,
    worth: Worth,
}

/// The best deeds for the rest of the round. After each deed `width` lines are followed, and as
/// many more that have just manoeuvred: a step is seldom worth anything until a shot follows it.
pub fn plan(battle: BattleView, width: usize) -> Vec<Deed> {
    let board = battle.state.board;
    let mut best = (after_round(battle, &board), Vec::new());
    let mut lines = vec![Line { board, deeds: Vec::new(), worth: best.0 }];
    for depth in 1..=DEEPEST {
        let mut open: Vec<(Worth, usize, Deed)> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            for deed in battle.deeds(&line.board) {
                let board = after(battle, &line.board, deed);
                let worth = after_round(battle, &board) - EFFORT * depth as Worth;
                if worth > best.0 {
                    best = (worth, [line.deeds.as_slice(), &[deed]].concat());
                }
                if board.left.can_move || battle.shots_left(&board) > 0 {
                    open.push((worth, index, deed));
                }
            }
        }
        open.sort_by_key(|&(worth, ..)| Reverse(worth));
        lines = keep_best(battle, &lines, open, width);
    }
    best.1
}

pub fn after(battle: BattleView, board: &Board, deed: Deed) -> Board {
    let mut board = *board;
    battle.perform(&mut board, deed, &mut ());
    board
}

/// Lines that reach the same board by another order of deeds are followed once.
fn keep_best(
    battle: BattleView,
    lines: &[Line],
    open: Vec<(Worth, usize, Deed)>,
    width: usize,
) -> Vec<Line> {
    let mut kept: Vec<Line> = Vec::new();
    let mut moves = 0;
    let mut shots = 0;
    for (worth, index, deed) in open {
        let count = if matches!(deed, Deed::Fire { .. }) { &mut shots } else { &mut moves };
        if *count == width {
            continue;
        }
        let board = after(battle, &lines[index].board, deed);
        let mut equals = kept.iter().rev().take_while(|line| line.worth == worth);
        if !equals.any(|line| line.board == board) {
            *count += 1;
            kept.push(Line {
                board,
                deeds: [lines[index].deeds.as_slice(), &[deed]].concat(),
                worth,
            });
        }
    }
    kept
}
