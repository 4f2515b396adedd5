//! Which logic a game is played under. It is fixed when the game begins, and its record says it.

use std::fmt;

/// A version of the rules' logic. To change what an existing order does, name a new revision here,
/// make it [`Self::LATEST`], and keep the old behaviour where `view.revision()` is lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u32);

impl Revision {
    pub const FIRST: Self = Self(1);
    /// What a new game is played under. Since the second revision, a battle leaves a campaign's
    /// classic ship unhurt, and no classic galaxy enters the digest of another kind of game.
    pub const LATEST: Self = Self(2);
    /// The highest that a record may state. Unit tests get one more than there is, so that they
    /// can tell a revision that was carried from one that was taken afresh.
    pub const HIGHEST: Self = Self(Self::LATEST.0 + cfg!(test) as u32);

    pub fn numbered(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
