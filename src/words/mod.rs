//! Typed lines to commands, and events and views to sentences.

mod accepted;
mod as_text;
pub mod battle;
pub mod boarding;
mod debrief;
pub mod galaxy;
mod grammar;
mod help;
mod idiom;
mod message;
mod narrate;
mod officers;
mod pace;
mod parse;
mod preview;
pub mod report;
pub mod rounds;
pub mod run;
mod sections;
pub mod site;
mod stakes;

#[cfg(test)]
mod tests;
mod tips;

pub use accepted::accepted_orders;
pub use debrief::{Debrief, share, with_hints};
pub use grammar::{Argument, Form, Verb};
pub use help::{HELP, WELCOME, help_on};
pub use idiom::{Idiom, way_to_dock};
pub use message::{Message, Tone};
pub use narrate::narrate;
pub use pace::Pace;
pub use parse::{Draft, LONGEST_LINE, Line, draft, parse};
pub use preview::{Preview, needs_confirming, way_home};
pub use stakes::{effect, stakes};
pub use tips::Tips;
