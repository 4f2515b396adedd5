//! What the quadrant map says of a free sector: that it docks, is marked or draws fire.

use super::legend::LegendEntry;
use crate::content::Rgb;
use crate::model::{Coord, Energy, Hull};
use crate::rules::{ClassicView, Survey, threat};
use crate::screens::paint::colours;

const DANGER_TINT: Rgb = Rgb(255, 30, 60);

/// What awaits a ship that moves to a sector.
pub struct SectorNote {
    pub at: Coord,
    prospect: Prospect,
}

/// The most pressing fact about a sector.
enum Prospect {
    Fire {
        /// The most that enemies can do there.
        damage: Hull,
        /// From 0 in the quadrant's safest sectors to 1 in its worst.
        danger: f32,
        docks: bool,
        is_marked: bool,
        /// Whether it could destroy the ship.
        is_lethal: bool,
    },
    /// A signalled attack will strike it.
    Marked,
    Berth,
}

impl SectorNote {
    /// `shields` are those with which the ship would arrive.
    pub fn all(
        view: ClassicView,
        survey: Survey,
        shows_threat: bool,
        shields: Energy,
    ) -> Vec<Self> {
        let marks = survey.marks();
        let berths = survey.berths();
        let free = survey.layout().free();
        let fire = |at: Coord| {
            let known = shows_threat.then(|| threat(view, survey, at).known());
            known.flatten().unwrap_or_default()
        };
        let (least, most) = free
            .map(fire)
            .fold((Hull(i32::MAX), Hull(0)), |(least, most), it| (least.min(it), most.max(it)));
        let prospect = |at: Coord| match fire(at) {
            damage @ Hull(1..) => Some(Prospect::Fire {
                damage,
                danger: (damage - least).0 as f32 / (most - least).0.max(1) as f32,
                docks: berths.has(at),
                is_marked: marks.has(at),
                is_lethal: damage >= view.ship.hull + shields.as_damage(),
            }),
            _ if marks.has(at) => Some(Prospect::Marked),
            _ if shows_threat && berths.has(at) => Some(Prospect::Berth),
            _ => None,
        };
        free.filter_map(|at| Some(Self { at, prospect: prospect(at)? })).collect()
    }

    pub fn text(&self) -> String {
        match self.prospect {
            Prospect::Fire { damage, docks, is_marked, is_lethal, .. } => {
                let berth = if is_lethal {
                    "X"
                } else if docks {
                    "⊕"
                } else {
                    ""
                };
                let mark = if is_marked { "!" } else { "" };
                format!("{berth}-{damage}{mark}")
            }
            Prospect::Marked => "!!!".into(),
            Prospect::Berth => "dock".into(),
        }
    }

    pub fn colour(&self) -> Rgb {
        match self.prospect {
            Prospect::Fire { is_lethal: true, .. } => colours::RED,
            Prospect::Fire { danger: 0.0, .. } | Prospect::Berth => colours::GREEN,
            Prospect::Fire { danger, .. } => {
                colours::mix(colours::GOLD, colours::RED, danger * 0.8)
            }
            Prospect::Marked => colours::RED,
        }
    }

    /// The colour behind the sector, and its strength.
    pub fn tint(&self) -> (Rgb, f32) {
        match self.prospect {
            Prospect::Fire { is_lethal: true, .. } => (DANGER_TINT, 0.3),
            Prospect::Fire { danger: 0.0, .. } => (colours::GREEN, 0.03),
            Prospect::Fire { danger, .. } => (DANGER_TINT, 0.03 + 0.22 * danger),
            Prospect::Marked => (DANGER_TINT, 0.26),
            Prospect::Berth => (colours::GREEN, 0.13),
        }
    }
}

/// Explains the signs that these notes begin with.
pub fn legend(notes: &[SectorNote]) -> Vec<LegendEntry> {
    let has = |wanted: fn(&Prospect) -> bool| notes.iter().any(|note| wanted(&note.prospect));
    let mut entries = Vec::new();
    if has(|it| matches!(it, Prospect::Fire { is_lethal: true, .. })) {
        entries.push(LegendEntry::new("X", colours::RED, "could destroy us"));
    }
    if has(|it| matches!(it, Prospect::Fire { docks: false, .. })) {
        entries.push(LegendEntry::new("-N", colours::GOLD, "worst fire there"));
    }
    if has(|it| matches!(it, Prospect::Fire { docks: true, is_lethal: false, .. })) {
        entries.push(LegendEntry::new("⊕", colours::GREEN, "docks"));
    }
    if has(|it| matches!(it, Prospect::Marked)) {
        entries.push(LegendEntry::new("!!!", colours::RED, "about to be struck"));
    }
    entries
}
