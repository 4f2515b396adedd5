//! What a battle of a run costs in resolve.

use super::{Battle, Board};
use crate::content::battle::Goal;
use crate::model::{Count, Verdict};

#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    /// What there was as the battle began.
    pub resolve: Count,
    /// For each point of damage to a ward. With 0, a ward costs 1 only when it is lost.
    pub ward_cost: Count,
    /// With a `ward_cost`, for not winning.
    pub forfeit: Count,
}

impl Battle {
    /// With `None` for the verdict, what it has cost so far. A lone battle costs nothing.
    pub fn cost_in_resolve(&self, board: &Board, verdict: Option<Verdict>) -> Count {
        let Some(Stakes { ward_cost, forfeit, .. }) = self.stakes else { return 0 };
        let toll = &board.toll;
        match (ward_cost, verdict.unwrap_or(Verdict::Won)) {
            (0, Verdict::Won) => toll.wards_lost,
            (0, Verdict::JumpedOut) => self.wards.max(1),
            (0, _) => toll.wards_lost.max(1),
            (_, Verdict::Won) => ward_cost * toll.ward_damage,
            (_, _) => ward_cost * toll.ward_damage + forfeit,
        }
    }

    /// What the run would have left; `None` in a lone battle.
    pub fn resolve_left(&self, board: &Board, verdict: Option<Verdict>) -> Option<Count> {
        Some((self.stakes?.resolve - self.cost_in_resolve(board, verdict)).max(0))
    }

    /// Whether every ward is lost, or the run's resolve with them. A battle with a flagship or a
    /// hunter goes on without its wards, as long as each point of their damage has been paid for.
    pub(super) fn are_wards_lost(&self, board: &Board) -> bool {
        let is_paid_for = self.stakes.is_some_and(|it| it.ward_cost > 0) && self.goal == Goal::Slay;
        let are_all_lost = self.wards > 0 && board.toll.wards_lost >= self.wards;
        (are_all_lost && !is_paid_for) || self.resolve_left(board, None) == Some(0)
    }
}
