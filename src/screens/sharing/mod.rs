//! Between friends: the card that a game ends on, and the challenge that one begins with.

mod card;
mod invitation;
mod picture;

pub use card::CardScreen;
pub use invitation::{CodeEntry, InvitationScreen};
