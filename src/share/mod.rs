//! What a finished game gives to a friend: a card to look at, and a challenge to play.

mod attempt;
mod card;
mod challenge;
mod code;
mod marks;
mod packing;
mod parcel;
mod showing;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use card::{Card, game_name};
pub use challenge::{Challenge, Rival, Terms};
pub use marks::Mark;
pub use showing::Showing;
