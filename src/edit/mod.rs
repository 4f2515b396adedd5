//! What the editor works on: a file's text, the changes made to it, and what is wrong with it.

mod board;
mod document;
mod form;
mod history;
mod included;
mod page;
mod palette;
mod piece_notes;
mod review;
pub mod shape;
mod tables;
mod trial;

pub use board::{Board, Layout};
pub use document::Document;
pub use form::{Field, Takes};
pub use page::{Genre, Page, Work};
pub use review::{Finding, Proof, Review};
pub use trial::Trial;
