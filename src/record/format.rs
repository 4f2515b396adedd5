//! Writing the lines of a record. `docs/records.md` describes them.

use std::fmt::Write;

use super::Header;
use crate::content::Mode;
use crate::model::Order;
use crate::rules::Game;

pub const EXTENSION: &str = "voyage";
pub const LARGEST_RECORD: u64 = 64 << 20;
pub(super) const MOST_ORDERS: usize = 1_000_000;
pub(super) const MAGIC: &str = "galactic-conquest record";
pub(super) const VERSION: u32 = 1;

pub fn is_record(text: &str) -> bool {
    text.trim_start().get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

/// Everything before the first order. `game` has not been played yet.
pub(super) fn opening(header: &Header, game: &Game, digest: u32) -> String {
    let Header { seed, captain, ship, .. } = header;
    let revision = game.view().revision();
    let content = game.content();
    let mut text = format!(
        "{MAGIC} {VERSION}\nrules {revision}\nseed {seed}\ndifficulty {}\n\
         captain {captain}\nship {ship}\n",
        content.difficulty
    );
    let mut add = |line: std::fmt::Arguments| _ = writeln!(text, "{line}");
    match content.mode {
        Mode::Scenario => add(format_args!("scenario {}", content.main)),
        Mode::Campaign => add(format_args!("campaign {}", content.main)),
        Mode::Site(level) => add(format_args!("site {level} {}", content.main)),
    }
    if content.skipped > 0 {
        add(format_args!("chapter {}", content.skipped + 1));
    }
    if let Some(class) = &content.commission.class {
        add(format_args!("class {class}"));
    }
    if content.commission.rank > 0 {
        add(format_args!("rank {}", content.commission.rank));
    }
    if content.commission.is_daily {
        add(format_args!("daily"));
    }
    if header.is_branch {
        add(format_args!("branch"));
    }
    for file in &content.files {
        add(format_args!("file {}", file.name));
        for line in file.text.lines() {
            add(format_args!("|{}{line}", if line.is_empty() { "" } else { " " }));
        }
    }
    add(format_args!("orders #{digest:06x}"));
    text
}

/// The line of an order that `game` has just carried out.
pub(super) fn entry(order: &Order, game: &Game, digest: u32) -> String {
    format!("{} {order} #{digest:06x}\n", game.view().turn())
}
