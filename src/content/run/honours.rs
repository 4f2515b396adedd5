//! What a run counts, and the medals and classes that those counts earn.

use crate::content::fields::Fields;
use crate::model::Count;

macro_rules! stats {
    ($($stat:ident = $key:literal,)*) => {
        /// One of the counts of a run. `docs/mods.md` says what each is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stat {
            $($stat,)*
        }

        impl Stat {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$stat),*];

            pub fn id(self) -> &'static str {
                [$($key),*][self as usize]
            }
        }
    };
}

stats! {
    Won = "won",
    Rank = "rank",
    Difficulty = "difficulty",
    Daily = "daily",
    Galaxies = "galaxies",
    Battles = "battles",
    Flawless = "flawless",
    Elites = "elites",
    Rescues = "rescues",
    Extras = "extras",
    Kills = "kills",
    CollisionKills = "collision_kills",
    FriendlyKills = "friendly_kills",
    TerrainKills = "terrain_kills",
    BestRound = "best_round",
    TurnedBack = "turned_back",
    WardsSaved = "wards_saved",
    WardsLost = "wards_lost",
    HullLost = "hull_lost",
    Hull = "hull",
    Credits = "credits",
    Bought = "bought",
    Landings = "landings",
    Sites = "sites",
    Relics = "relics",
    Hints = "hints",
    Hunters = "hunters",
    Lures = "lures",
    Sieges = "sieges",
    Refits = "refits",
    WardDamage = "ward_damage",
}

/// Bounds that the counts of one run must keep.
#[derive(Clone, Debug)]
pub struct Feat {
    pub text: String,
    least: Vec<(Stat, Count)>,
    most: Vec<(Stat, Count)>,
    /// Indices, where it asks for one class or one flagship.
    pub class: Option<usize>,
    pub flagship: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Medal {
    pub id: String,
    pub name: String,
    pub feat: Feat,
}

impl Feat {
    pub(super) fn read(entry: &Fields, root: &Fields) -> Self {
        let bounds = |key| {
            let table = entry.table(key);
            let bound = |stat: Stat| Some((stat, table.number(stat.id(), 0..=9999)?));
            Stat::ALL.into_iter().filter_map(bound).collect()
        };
        Self {
            text: entry.prose("text"),
            least: bounds("least"),
            most: bounds("most"),
            class: entry.one_of("class", "class", &root.ids("class")),
            flagship: entry.one_of("flagship", "flagship", &root.ids("flagship")),
        }
    }

    pub fn asks_for(&self, stat: Stat) -> bool {
        self.least.iter().any(|&(its, least)| its == stat && least > 0)
    }

    pub fn is_kept_by(&self, count: impl Fn(Stat) -> Count) -> bool {
        self.least.iter().all(|&(stat, least)| count(stat) >= least)
            && self.most.iter().all(|&(stat, most)| count(stat) <= most)
    }
}

impl Medal {
    pub(super) fn read(id: &str, entry: &Fields, root: &Fields) -> Self {
        Self { id: id.into(), name: entry.name(id), feat: Feat::read(entry, root) }
    }
}
