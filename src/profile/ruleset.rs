//! Which rules a result was earned under.

use serde::{Deserialize, Serialize};

use crate::record::Voyage;
use crate::text::fingerprint;

/// The logic and the tables that a game was played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub revision: u32,
    /// A fingerprint of every file that was loaded, built in or not.
    pub tables: String,
}

impl Ruleset {
    pub fn of(voyage: &Voyage) -> Self {
        // Without the spacing that a record need not keep, so that a resumed game has the same.
        let lines = voyage.view().content.files.iter().flat_map(|file| file.text.lines());
        let lines: Vec<&str> = lines.map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let tables = format!("{:016x}", fingerprint(lines.join("\n").as_bytes()));
        Self { revision: voyage.header.revision.number(), tables }
    }
}
