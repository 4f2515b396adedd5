//! The wrecks that can be boarded by themselves.

use std::path::Path;

use super::builtin::PREFIX;
use super::{Mode, Request};
use crate::text::normal_id;

/// Each is `derelicts/NAME.lvl`, with a line about it. The easiest comes first.
pub const DERELICTS: [(&str, &str); 6] = [
    ("late_courier", "A mail packet with one warden still on its round. Learn the suit here."),
    ("kennel_ship", "The cargo was hounds, and nobody has fed them. Keep a hatch at your back."),
    ("ore_barge", "Wardens in the hold, and a rich seam walled up in the forward bay."),
    ("gunnery_tender", "The range is still live. Turrets cover every straight line."),
    ("drowned_liner", "The pool deck has let go, and the suit holds six strokes of air."),
    (
        "counting_house",
        "The Tithe's own treasury: three locks, two furnaces and every kind of guard.",
    ),
];

impl Request {
    pub fn derelict(name: &str) -> Option<Self> {
        let (name, _) = DERELICTS.into_iter().find(|&(known, _)| known == normal_id(name))?;
        let main = format!("{PREFIX}derelicts/{name}.lvl");
        Some(Self { main, ..Self::file(Mode::Site(1), Path::new("")) })
    }

    /// The wreck that follows the one with this file, if that is a wreck and not the last.
    pub fn derelict_after(main: &str) -> Option<Self> {
        let mut wrecks = DERELICTS.iter().filter_map(|(name, _)| Self::derelict(name));
        wrecks.find(|wreck| wreck.main == main).and_then(|_| wrecks.next())
    }
}
