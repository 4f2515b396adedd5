//! What scenarios and campaigns add to the classic game: goals, shops, sieges and stories.

pub(super) mod objectives;
pub(super) mod outfit;
mod siege;
pub(super) mod story;
pub(super) mod supplies;
mod wards;
