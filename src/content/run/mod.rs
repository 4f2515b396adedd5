//! The tables of a run: three galaxies of battles, a ship that grows, and a flagship.

mod honours;
mod landing;
mod perils;
mod wares;

pub use honours::{Feat, Medal, Stat};
pub use landing::{Consequence, Landing, LandingChoice};
pub use perils::{HuntRules, Hunter, SiegeRules};
pub use wares::{Boon, Module, Pool, Supply};

use serde::Serialize;

use super::battle::{Arsenal, Goal, MOST_WEAPONS, Names, Outfit, Perks, Role};
use super::fields::Fields;
use crate::model::{Coord, Count, Credits, Pips, Stock, UnitId, WeaponId};
use crate::text::normal_id;

/// What a player chooses before a run, besides the seed and the difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commission {
    /// An id; with `None`, the first class, or the day's.
    pub class: Option<String>,
    /// How many of the hardships are in force.
    pub rank: usize,
    /// A daily run has a twist, and its own class unless one is named.
    pub is_daily: bool,
}

#[derive(Clone, Debug)]
pub struct RunRules {
    /// One for each galaxy.
    pub legs: Vec<Leg>,
    pub elite_threat: Count,
    /// How many more of an elite squadron, or of a gate's guard, have a trait.
    pub elite_traits: Count,
    pub gate_threat: Count,
    /// For each quadrant by which a last dash to the gate is longer than a jump.
    pub late_threat: Count,
    pub goals: Vec<Goal>,
    /// The day on which the front takes each column.
    pub front: [Count; 6],
    /// The energy for one quadrant and for two.
    pub jump: [Pips; 2],
    pub scan: Count,
    pub stops: StopCounts,
    pub resolve: Count,
    /// The resolve that each point of damage to a ward costs. With 0, only a lost ward costs any.
    pub ward_cost: Count,
    /// With a `ward_cost`, the resolve that a battle costs besides if it is not won.
    pub forfeit: Count,
    pub credits: Credits,
    pub probes: Count,
    pub weapon_slots: usize,
    pub module_slots: Count,
    pub pay: Pay,
    pub parts: PartsPay,
    /// How many of the wares that were last passed over are offered only when nothing else is left.
    pub memory: usize,
    /// What comes of a sun, a dock, a gate and a distress call that is answered.
    pub sun: Boon,
    pub dock: Boon,
    pub gate: Boon,
    pub rescue: Boon,
    /// For beating a gate's guard, before its prize is chosen.
    pub guard: Boon,
    /// What a day spent mending gives. With `None`, no day can be.
    pub lay_up: Option<Boon>,
    pub hunters: Vec<Hunter>,
    pub hunt: HuntRules,
    pub siege: Option<SiegeRules>,
    /// Those that can be won and bought.
    pub weapons: Vec<WeaponId>,
    pub weapon_price: Credits,
    pub classes: Vec<Class>,
    pub modules: Vec<Module>,
    pub supplies: Vec<Supply>,
    pub flagships: Vec<Flagship>,
    pub ranks: Vec<Hardship>,
    pub twists: Vec<Hardship>,
    pub landings: Vec<Landing>,
    pub medals: Vec<Medal>,
    /// In the order of [`Occasion::KEYS`].
    lines: Vec<Vec<String>>,
}

/// How many quadrants of each kind a galaxy has.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StopCounts {
    pub battles: Count,
    pub elites: Count,
    pub calls: Count,
    pub stations: Count,
    pub planets: Count,
    pub suns: Count,
    #[serde(rename = "wormhole")]
    pub has_wormhole: bool,
}

/// The credits that battles and sites pay.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pay {
    pub win: Credits,
    pub elite: Credits,
    /// For each ward that lives.
    pub ward: Credits,
    pub extra: Credits,
    /// For passing over a prize.
    pub scrap: Credits,
    /// For each pickup on a site.
    pub pickup: Credits,
}

/// The parts that battles pay.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PartsPay {
    pub win: Count,
    pub elite: Count,
    pub extra: Count,
    /// For passing over the prize of a battle.
    pub scrap: Count,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    pub outfit: Outfit,
    /// What opens it in a career; with `None` it is open from the start.
    pub earned_by: Option<Feat>,
}

#[derive(Clone, Debug)]
pub struct Flagship {
    pub id: String,
    pub text: String,
    pub unit: UnitId,
    pub escorts: Vec<UnitId>,
    /// What it says on meeting the ship, and how it dies.
    pub greeting: String,
    pub ending: String,
}

/// A rank's hardship, or a daily twist.
#[derive(Clone, Debug)]
pub struct Hardship {
    pub id: String,
    pub name: String,
    pub text: String,
    pub perks: Perks,
}

/// When the story has a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Galaxy,
    Battle,
    Elite,
    Distress,
    Won,
    Flawless,
    WardLost,
    Failed,
    Shop,
    Sun,
    Defeat,
}

impl Occasion {
    pub const KEYS: [&str; 11] = [
        "galaxy",
        "battle",
        "elite",
        "distress",
        "won",
        "flawless",
        "ward_lost",
        "failed",
        "shop",
        "sun",
        "defeat",
    ];
}

impl RunRules {
    /// Those beside `[run]` that belong to it.
    pub(super) const TABLES: [&str; 10] = [
        "hunter", "class", "module", "supply", "flagship", "rank", "twist", "landing", "medal",
        "lines",
    ];

    pub(super) fn read(table: &Fields, root: &Fields, arsenal: &Arsenal) -> Self {
        let names = Names::of(root);
        let boon = |key| Boon::read(&table.table(key));
        let lines = root.table("lines");
        let rules = Self {
            legs: table.tables("galaxy").iter().map(Leg::read).collect(),
            elite_threat: table.needed("elite_threat", 0..=20),
            elite_traits: table.number("elite_traits", 0..=12).unwrap_or(0),
            gate_threat: table.needed("gate_threat", 0..=20),
            late_threat: table.needed("late_threat", 0..=20),
            goals: Goal::read_list(table, arsenal),
            front: table.require("front").numbers("front", 2..=60).unwrap_or([2, 3, 4, 5, 6, 7]),
            jump: table.require("jump").numbers("jump", 0..=50).unwrap_or([0, 0]),
            scan: table.needed("scan", 1..=5),
            stops: read_stops(&table.table("stops")),
            resolve: table.needed("resolve", 1..=12),
            ward_cost: table.number("ward_cost", 0..=12).unwrap_or(0),
            forfeit: table.number("forfeit", 0..=12).unwrap_or(1),
            credits: table.needed("credits", 0..=999),
            probes: table.needed("probes", 0..=9),
            weapon_slots: table.needed::<Count>("weapon_slots", 1..=MOST_WEAPONS as Count) as usize,
            module_slots: table.needed("module_slots", 1..=6),
            pay: read_pay(&table.table("pay")),
            parts: read_parts(&table.table("parts")),
            memory: table.number::<Count>("memory", 0..=200).unwrap_or(0) as usize,
            sun: boon("sun"),
            dock: boon("dock"),
            gate: boon("gate"),
            rescue: boon("rescue"),
            guard: boon("guard"),
            lay_up: table.optional_table("mend").map(|it| Boon::read(&it)),
            hunters: each(root, "hunter", 20, |id, entry| Hunter::read(id, entry, &names)),
            hunt: HuntRules::read(&table.table("hunt"), &names),
            siege: table.optional_table("siege").map(|it| SiegeRules::read(&it, &names)),
            weapons: names.weapon_list(table, "weapons"),
            weapon_price: table.needed("weapon_price", 0..=999),
            classes: each(root, "class", 9, |id, entry| read_class(id, entry, root, &names)),
            modules: each(root, "module", 250, Module::read),
            supplies: each(root, "supply", 30, Supply::read),
            flagships: each(root, "flagship", 20, |id, entry| read_flagship(id, entry, &names)),
            ranks: root
                .tables("rank")
                .iter()
                .map(|entry| read_hardship("hardship", entry))
                .collect(),
            twists: each(root, "twist", 60, read_hardship),
            landings: each(root, "landing", 200, |id, entry| Landing::read(id, entry, root)),
            medals: each(root, "medal", 120, |id, entry| Medal::read(id, entry, root)),
            lines: Occasion::KEYS.map(|key| read_lines(&lines, key)).into(),
        };
        if root.reader.is_clean() {
            rules.check(table, root, arsenal);
        }
        rules
    }

    fn check(&self, table: &Fields, root: &Fields, arsenal: &Arsenal) {
        let needs = [
            (self.classes.is_empty(), "[class.ID]"),
            (self.flagships.is_empty(), "[flagship.ID]"),
            (arsenal.theatres.is_empty(), "[theatre.ID]"),
            (self.legs.is_empty(), "[[run.galaxy]]"),
            (self.landings.is_empty() && self.stops.planets > 0, "[landing.ID] for its planets"),
        ];
        for (_, what) in needs.iter().filter(|(is_missing, _)| *is_missing) {
            table.report("", format!("a run needs a {what}"), "Add one.");
        }
        if self.legs.len() > 9 {
            table.report("galaxy", "there are too many galaxies", "Keep to 9.");
        }
        if !self.front.is_sorted_by(|earlier, later| earlier < later) {
            table.report(
                "front",
                "the days of the front do not rise",
                "Take each column later than the last.",
            );
        }
        if self.stops.calls > 0 {
            Goal::Protect.check_dealing(table, arsenal);
        }
        for class in
            self.classes.iter().filter(|class| class.outfit.weapons.len() > self.weapon_slots)
        {
            let cause = format!("class \"{}\" has more weapons than there are slots", class.id);
            root.report("class", cause, "Take one away, or raise \"weapon_slots\".");
        }
        for hunter in &self.hunters {
            let units = [&[hunter.unit], hunter.escorts.as_slice()].concat();
            arsenal.expect_role(root, "hunter", &units, &[Role::Enemy]);
        }
        if let Some(siege) = &self.siege {
            arsenal.expect_role(table, "siege", &[siege.unit], &[Role::Ward]);
        }
        for flagship in &self.flagships {
            let units = [&[flagship.unit], flagship.escorts.as_slice()].concat();
            arsenal.expect_role(root, "flagship", &units, &[Role::Enemy]);
        }
    }

    /// Whether any of the chart is hidden, so that a probe has a use.
    pub fn has_fog(&self) -> bool {
        self.scan < Count::from(Coord::SIDE) - 1
    }

    pub fn has_use_for(&self, supply: &Supply) -> bool {
        self.has_fog() || supply.gives.of(Stock::Probes) == 0
    }

    /// Those on every station's shelf, by their indices.
    pub fn supplies_for_sale(&self) -> impl Iterator<Item = usize> {
        const SHELF: usize = 4;
        let is_sold = |it: &Supply| it.price.is_some() && self.has_use_for(it);
        (0..self.supplies.len()).filter(move |&index| is_sold(&self.supplies[index])).take(SHELF)
    }

    pub fn lines(&self, occasion: Occasion) -> &[String] {
        &self.lines[occasion as usize]
    }

    pub fn class_named(&self, name: &str) -> Option<usize> {
        let id = normal_id(name);
        self.classes.iter().position(|class| class.id == id || normal_id(&class.name) == id)
    }
}

fn each<T>(
    root: &Fields,
    key: &'static str,
    most: usize,
    read: impl Fn(&str, &Fields) -> T,
) -> Vec<T> {
    root.catalogue(key, most).iter().map(|(id, entry)| read(id, entry)).collect()
}

fn read_stops(table: &Fields) -> StopCounts {
    /// All but the start and the gate.
    const ROOM: Count = 34;
    let count = |key| table.number(key, 0..=ROOM).unwrap_or(0);
    let stops = StopCounts {
        battles: count("battles"),
        elites: count("elites"),
        calls: count("calls"),
        stations: count("stations"),
        planets: count("planets"),
        suns: count("suns"),
        has_wormhole: table.is_set("wormhole"),
    };
    let fights = stops.battles + stops.elites + stops.calls;
    if fights + stops.stations + stops.planets + stops.suns + 2 * Count::from(stops.has_wormhole)
        > ROOM
    {
        table.report("", "there are more stops than quadrants", format!("Keep to {ROOM} in all."));
    }
    stops
}

fn read_pay(table: &Fields) -> Pay {
    let credits = |key| table.number(key, 0..=999).unwrap_or(0);
    Pay {
        win: credits("win"),
        elite: credits("elite"),
        ward: credits("ward"),
        extra: credits("extra"),
        scrap: credits("scrap"),
        pickup: credits("pickup"),
    }
}

fn read_parts(table: &Fields) -> PartsPay {
    let parts = |key| table.number(key, 0..=20).unwrap_or(0);
    PartsPay {
        win: parts("win"),
        elite: parts("elite"),
        extra: parts("extra"),
        scrap: parts("scrap"),
    }
}

fn read_class(id: &str, entry: &Fields, root: &Fields, names: &Names) -> Class {
    Class {
        id: id.into(),
        name: entry.name(id),
        text: entry.prose("text"),
        sprite: entry.raw("sprite").map_or(id.into(), normal_id),
        outfit: Outfit::read(entry, names),
        earned_by: entry.optional_table("earned_by").map(|table| Feat::read(&table, root)),
    }
}

fn read_flagship(id: &str, entry: &Fields, names: &Names) -> Flagship {
    Flagship {
        id: id.into(),
        text: entry.prose("text"),
        unit: names.unit(entry.require("unit"), "unit").unwrap_or(UnitId(0)),
        escorts: names.unit_list(entry, "escorts"),
        greeting: entry.prose("greeting"),
        ending: entry.prose("ending"),
    }
}

fn read_hardship(id: &str, entry: &Fields) -> Hardship {
    Hardship {
        id: id.into(),
        name: entry.name(id),
        text: entry.prose("text"),
        perks: Perks::read(entry),
    }
}

fn read_lines(table: &Fields, key: &'static str) -> Vec<String> {
    let lines = table.list(key).iter().filter_map(|node| table.reader.text(key, node));
    lines.map(|line| crate::text::clean_line(line.trim()).chars().take(300).collect()).collect()
}

/// How hard one galaxy of a run is.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Leg {
    /// Of an ordinary battle.
    pub threat: Count,
    /// More hull for the enemies that open a battle, but for a runner and a flagship's escorts.
    pub veterans: Count,
    /// How many of those have a trait, and how many of each wave.
    pub traits: Count,
    pub wave_traits: Count,
    /// More hull for a runner.
    pub runner_hull: Count,
    /// In the last galaxy: more hull for the flagship, and how much each battle won there takes off it.
    pub flagship_hull: Count,
    pub attrition: Count,
    #[serde(rename = "hunter")]
    pub has_hunter: bool,
    #[serde(rename = "siege")]
    pub has_siege: bool,
    /// Whether patrols give rare modules in place of common ones.
    #[serde(rename = "rare_prizes")]
    pub has_rare_prizes: bool,
    /// How many refits a weapon comes with that is won or bought here.
    pub refits: usize,
}

impl Leg {
    fn read(table: &Fields) -> Self {
        let threat = table.needed("threat", 1..=40);
        let count = |key| table.number::<Count>(key, 0..=9).unwrap_or(0);
        Self {
            threat,
            veterans: count("veterans"),
            traits: count("traits"),
            wave_traits: count("wave_traits"),
            runner_hull: count("runner_hull"),
            flagship_hull: count("flagship_hull"),
            attrition: count("attrition"),
            has_hunter: table.is_set("hunter"),
            has_siege: table.is_set("siege"),
            has_rare_prizes: table.is_set("rare_prizes"),
            refits: count("refits") as usize,
        }
    }
}
