//! What a scenario places by hand, asks for, and teaches.

use super::Scenario;
use super::fields::Fields;
use crate::model::{Coord, Count, Days, EnemyId, ItemId, Kind, Realm, Turns};

const MOST_GUARDS: usize = 8;

/// Things that a scenario puts in the galaxy by hand.
#[derive(Clone, Debug)]
pub struct Placement {
    pub kind: Kind,
    pub realm: Realm,
    /// Left to the dice when `None`.
    pub quadrant: Option<Coord>,
    pub sector: Option<Coord>,
    pub count: Count,
    /// Whether its quadrant is on the chart from the start.
    pub charted: bool,
    /// Enemies that are put in the quadrant of each, as far as there is room.
    pub guards: Vec<EnemyId>,
}

/// Something that must be done to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    DestroyAll,
    /// Every enemy of this type.
    Destroy(EnemyId),
    /// Destroy every marching enemy before the station has been under fire for `holds` days.
    Defend {
        quadrant: Coord,
        holds: Days,
    },
    Collect {
        item: ItemId,
        count: Count,
    },
    Reach {
        realm: Realm,
        quadrant: Coord,
        sector: Option<Coord>,
    },
    /// Live for so many days from when it is set.
    Survive(Turns),
    /// Lead a convoy across the home galaxy, before it has been under fire for `holds` days.
    Escort {
        from: Coord,
        to: Coord,
        holds: Days,
    },
}

impl Objective {
    /// Its `kind` in files and in the JSON protocol.
    pub fn kind(self) -> &'static str {
        match self {
            Self::DestroyAll => "destroy_all",
            Self::Destroy(_) => "destroy",
            Self::Defend { .. } => "defend",
            Self::Collect { .. } => "collect",
            Self::Reach { .. } => "reach",
            Self::Survive(_) => "survive",
            Self::Escort { .. } => "escort",
        }
    }
}

/// Advice that is shown until a deed is done.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub say: String,
    pub until: Milestone,
    /// Other deeds after which it is of no more use.
    pub stale_after: Vec<Milestone>,
    /// The turn of the chapter from which it is no longer shown.
    pub stale_by: Option<Turns>,
}

/// Something a captain can be seen to have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Scan,
    Thrust,
    Jump,
    Fire,
    Kill,
    Shields,
    Nuke,
    Probe,
    Salvage,
    Dock,
    Slingshot,
    Buy,
    Portal,
    Collect,
    Win,
}

const MILESTONES: [(&str, Milestone); 15] = [
    ("scan", Milestone::Scan),
    ("thrust", Milestone::Thrust),
    ("jump", Milestone::Jump),
    ("fire", Milestone::Fire),
    ("kill", Milestone::Kill),
    ("shields", Milestone::Shields),
    ("nuke", Milestone::Nuke),
    ("probe", Milestone::Probe),
    ("salvage", Milestone::Salvage),
    ("dock", Milestone::Dock),
    ("slingshot", Milestone::Slingshot),
    ("buy", Milestone::Buy),
    ("portal", Milestone::Portal),
    ("collect", Milestone::Collect),
    ("win", Milestone::Win),
];

pub(super) fn read_lesson(entry: &Fields) -> Lesson {
    let until = entry.one_of("until", "deed", &MILESTONES.map(|(id, _)| id));
    Lesson {
        say: entry.require("say").prose("say"),
        until: until.map_or(Milestone::Win, |index| MILESTONES[index].1),
        stale_after: (entry.each_of("stale_after", "deed", &MILESTONES.map(|(id, _)| id)).iter())
            .map(|&index| MILESTONES[index].1)
            .collect(),
        stale_by: entry.number("stale_by", 1..=9999),
    }
}

pub(super) fn read_realm(entry: &Fields) -> Realm {
    if entry.is_set("mirror") { Realm::Mirror } else { Realm::Home }
}

fn read_guards(entry: &Fields, scenario: &Scenario, guarded: Kind) -> Vec<EnemyId> {
    let ids: Vec<&str> = scenario.enemies.iter().map(|enemy| enemy.id.as_str()).collect();
    let guards = entry.each_of("guards", "enemy", &ids);
    if !guards.is_empty() && !matches!(guarded, Kind::Pickup(_)) {
        entry.report("guards", "only an item can have \"guards\"", "Place the enemies themselves.");
    }
    if guards.len() > MOST_GUARDS {
        entry.report("guards", "there are too many guards", format!("Keep to {MOST_GUARDS}."));
    }
    guards.into_iter().map(|index| EnemyId(index as u8)).collect()
}

pub(super) fn read_placement(entry: &Fields, scenario: &Scenario) -> Placement {
    let (ids, kinds): (Vec<&str>, Vec<Kind>) = scenario.placeable().unzip();
    let kind =
        entry.require("what").one_of("what", "thing", &ids).map_or(Kind::Star, |at| kinds[at]);
    let placement = Placement {
        kind,
        realm: read_realm(entry),
        quadrant: entry.coord("quadrant"),
        sector: entry.coord("sector"),
        count: entry.number("count", 0..=35).unwrap_or(1),
        charted: entry.is_set("charted"),
        guards: read_guards(entry, scenario, kind),
    };
    if placement.sector.is_some() || matches!(kind, Kind::Enemy(_) | Kind::Station) {
        entry.require("quadrant");
    }
    placement
}

/// Each kind asks for its own keys alone, so that a stray one is reported and not ignored.
pub(super) fn read_objective(entry: &Fields, scenario: &Scenario) -> Option<Objective> {
    const KINDS: [&str; 7] =
        ["destroy_all", "destroy", "defend", "collect", "reach", "survive", "escort"];
    let Some(kind) = entry.require("kind").one_of("kind", "objective", &KINDS) else {
        entry.allow(&[
            "enemy", "item", "count", "quadrant", "sector", "mirror", "holds", "days", "from",
        ]);
        return None;
    };
    let quadrant = || entry.require("quadrant").coord("quadrant");
    Some(match KINDS[kind] {
        "destroy" => {
            let ids: Vec<&str> = scenario.enemies.iter().map(|enemy| enemy.id.as_str()).collect();
            let index = entry.require("enemy").one_of("enemy", "enemy", &ids)?;
            Objective::Destroy(EnemyId(index as u8))
        }
        "defend" => {
            let holds = entry.number("holds", 1..=999).unwrap_or(Days(5));
            Objective::Defend { quadrant: quadrant()?, holds }
        }
        "collect" => {
            let ids: Vec<&str> = scenario.items.iter().map(|item| item.id.as_str()).collect();
            let count = entry.number("count", 1..=99).unwrap_or(1);
            let index = entry.require("item").one_of("item", "item", &ids)?;
            Objective::Collect { item: ItemId(index as u8), count }
        }
        "reach" => {
            let realm = read_realm(entry);
            let sector = entry.coord("sector");
            Objective::Reach { realm, quadrant: quadrant()?, sector }
        }
        "survive" => Objective::Survive(entry.needed("days", 1..=999)),
        "escort" => {
            let holds = entry.number("holds", 1..=999).unwrap_or(Days(5));
            let from = entry.require("from").coord("from");
            Objective::Escort { to: quadrant()?, from: from?, holds }
        }
        _ => Objective::DestroyAll,
    })
}
