//! Who plays, and in which galaxy.

use crate::model::Seed;
use crate::rules::Revision;
use crate::text::clean_line;

pub const LONGEST_NAME: usize = 40;
pub const DEFAULT_CAPTAIN: &str = "Arden";
pub const DEFAULT_SHIP: &str = "Long Patience";

/// What a record says of its game, besides the content and the orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub revision: Revision,
    pub seed: Seed,
    pub captain: String,
    pub ship: String,
    /// Taken over in a replay, played by the solver or begun part way, which makes it unranked.
    pub is_branch: bool,
}

impl Header {
    pub fn new(seed: Seed) -> Self {
        Self {
            revision: Revision::LATEST,
            seed,
            captain: DEFAULT_CAPTAIN.into(),
            ship: DEFAULT_SHIP.into(),
            is_branch: false,
        }
    }
}

/// A captain's or ship's name, safe to print; `None` if nothing is left of it.
pub fn name_from(typed: &str) -> Result<Option<String>, String> {
    let name = clean_line(typed).trim().to_owned();
    match name.chars().count() {
        0 => Ok(None),
        1..=LONGEST_NAME => Ok(Some(name)),
        length => Err(format!("a name is at most {LONGEST_NAME} characters; this has {length}")),
    }
}
