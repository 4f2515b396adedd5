//! The captain off the ship: scenes with choices, and sites on foot.

pub(super) mod encounter;
pub(super) mod ground;
