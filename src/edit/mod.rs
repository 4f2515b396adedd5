//! What the editor works on: a file's text, the changes made to it, and what is wrong with it.

mod board;
mod document;
mod form;
mod piece_notes;
mod review;
pub mod shape;
mod tables;

pub use board::Board;
pub use document::{Document, Genre, Page};
pub use form::{Field, Takes};
pub use review::{Finding, Proof, Review, verdict};
