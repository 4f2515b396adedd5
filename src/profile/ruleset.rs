//! Which rules a result was earned under.

use serde::{Deserialize, Serialize};

use crate::record::Voyage;

/// The logic and the tables that a game was played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub revision: u32,
    /// A fingerprint of every file that was loaded, built in or not.
    pub tables: String,
}

impl Ruleset {
    pub fn of(voyage: &Voyage) -> Self {
        let tables = format!("{:016x}", voyage.view().content.fingerprint());
        Self { revision: voyage.header.revision.number(), tables }
    }
}
