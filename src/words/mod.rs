//! Typed lines to commands, and events to sentences.

mod grammar;
mod parse;

pub use grammar::{Argument, Form, Verb};
pub use parse::{Draft, LONGEST_LINE, Line, draft, parse};
