//! Battles in words: what happened, what stands on the board, and what is about to.

mod board;
mod telling;

pub use board::{
    about_sector, attack_line, extra, forecast, goal, outages, preview, sequel_lines, situation,
    verdict, weapon_text,
};
pub use telling::tell;

use crate::content::battle::Arsenal;
use crate::model::{Gear, UnitId};

/// As it is called in the middle of a sentence.
fn name(tables: &Arsenal, unit: UnitId) -> String {
    tables[unit].name.to_lowercase()
}

/// As in "gun" or "engines".
pub fn gear_name(tables: &Arsenal, gear: Gear) -> String {
    match gear {
        Gear::Engines => "engines".into(),
        Gear::Shields => "shields".into(),
        Gear::Weapon(weapon) => tables[weapon].name.trim_end_matches('+').to_lowercase(),
    }
}
