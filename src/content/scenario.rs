//! Every table that one galaxy is played under, with the numbers of one difficulty.

use std::ops::{Index, RangeInclusive};

use super::away::{Away, SiteLoader};
use super::battle::{Arsenal, BattlePlan, Names};
use super::enemy::read_enemies;
use super::fields::{AMOUNT, Fields, PERCENT, Range};
use super::item::{read_item_list, read_items};
use super::mission::{Lesson, read_lesson, read_placement};
use super::run::RunRules;
use super::sprite::read_sprite;
use super::story::{GoalNote, StoryEvent};
use super::{EnemyType, Item, Objective, Placement, Specs, Sprite, feasible};
use crate::model::{
    Coord, Count, Credits, Days, EnemyId, Energy, Hull, ItemId, Kind, Percent, PlanetId, Points,
    Quantity, Turns,
};
use crate::text::normal_id;

/// Every table of one galaxy, on one difficulty.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub name: String,
    pub summary: String,
    pub briefing: String,
    pub victory: String,
    pub defeat: String,
    pub specs: Specs,
    pub start: Start,
    pub galaxy: GalaxyPlan,
    pub combat: Combat,
    pub dock: Dock,
    pub score: ScoreTable,
    pub salvage: Salvage,
    pub shop: Shop,
    pub echo: Option<Echo>,
    pub enemies: Vec<EnemyType>,
    pub planets: Vec<PlanetType>,
    pub items: Vec<Item>,
    pub placements: Vec<Placement>,
    /// Its own, then those that its events add.
    pub objectives: Vec<Objective>,
    /// One for each objective.
    pub goal_notes: Vec<GoalNote>,
    pub events: Vec<StoryEvent>,
    /// Whether its prose still waits for the captain's or the ship's name.
    pub has_blanks: bool,
    pub lessons: Vec<Lesson>,
    pub sprites: Vec<(String, Sprite)>,
    pub away: Away,
    /// The tables of battles fought in rounds, and the one battle or the run that uses them.
    pub arsenal: Option<Arsenal>,
    pub battle: Option<BattlePlan>,
    pub run: Option<RunRules>,
}

/// Where the ship begins, and with what.
#[derive(Clone, Debug)]
pub struct Start {
    pub probes: Count,
    pub credits: Credits,
    pub cargo: Vec<ItemId>,
    pub quadrant: Option<Coord>,
    pub sector: Option<Coord>,
}

/// What the galaxy maker is asked for.
#[derive(Clone, Debug)]
pub struct GalaxyPlan {
    pub days: Days,
    pub stations: Count,
    pub largest_group: Count,
    pub stars: RangeInclusive<Count>,
    pub suns: Count,
    pub sun_days: Days,
    pub wormholes: Count,
    pub portals: Count,
    /// Whether the whole home galaxy is on the chart from the start.
    pub charted: bool,
}

/// The numbers of enemy fire, and of the damage that it does to systems.
#[derive(Clone, Debug)]
pub struct Combat {
    pub enemy_yield: Percent,
    pub lowest_roll: Percent,
    /// The share of a shot that gets past cover.
    pub cover: Percent,
    pub scared_below: Percent,
    pub shield_hit_breaks: Percent,
    pub hull_hit_breaks: Percent,
    pub longest_outage: Turns,
    pub mending: Turns,
}

/// What one turn at a station restores.
#[derive(Clone, Debug)]
pub struct Dock {
    pub energy: Energy,
    pub hull: Hull,
    pub mending: Turns,
}

#[derive(Clone, Debug)]
pub struct ScoreTable {
    pub per_move: Points,
    pub per_turn: Points,
    pub per_turn_docked: Points,
}

/// How much each kind of find brings.
#[derive(Clone, Debug)]
pub struct Salvage {
    pub energy: RangeInclusive<Energy>,
    pub probes: Count,
    pub hull: Hull,
    pub chart: Count,
    /// Paid for every planet that the crew salvages.
    pub credits: Credits,
}

#[derive(Clone, Debug)]
pub struct Shop {
    pub keeper: String,
    pub greeting: String,
    pub stock: Vec<ItemId>,
    /// Of these, `dealt` join the stock, as the seed has it.
    pub sometimes: Vec<ItemId>,
    pub dealt: usize,
    /// How many refits the ship can carry; `None` for any number.
    pub slots: Option<Count>,
}

/// What each enemy destroyed in the mirror leaves in a quadrant of the home galaxy.
#[derive(Clone, Debug)]
pub struct Echo {
    pub enemy: EnemyId,
    pub quadrant: Coord,
}

impl Shop {
    pub fn is_kept(&self) -> bool {
        !self.stock.is_empty() || !self.sometimes.is_empty()
    }
}

/// A class of planet, and the odds of salvaging it.
#[derive(Clone, Debug)]
pub struct PlanetType {
    pub id: String,
    pub name: String,
    pub sprite: String,
    pub count: Count,
    /// What these leave of 100% finds nothing.
    pub odds: [(Find, Percent); 5],
}

/// What salvage can turn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    Energy,
    Probe,
    Hull,
    Repair,
    Chart,
}

impl Find {
    const ALL: [Self; 5] = [Self::Energy, Self::Probe, Self::Hull, Self::Repair, Self::Chart];

    pub fn id(self) -> &'static str {
        ["energy", "probe", "hull", "repair", "chart"][self as usize]
    }
}

impl Combat {
    /// The share of a shot that reaches the ship.
    pub fn exposure(&self, is_covered: bool) -> Percent {
        if is_covered { self.cover } else { Percent::ALL }
    }
}

impl Scenario {
    /// `earlier` are the chapters before it, whose cargo carries over.
    pub(super) fn read(root: &Fields, sites: &mut SiteLoader, earlier: &[Self]) -> Self {
        let ship = root.table("ship");
        let galaxy = root.table("galaxy");
        let is_in_rounds = root.get("battle").or(root.get("run")).is_some();
        let scattered = galaxy.flag("generate").unwrap_or(true) && !is_in_rounds;
        let items = root.ids("item");
        let mut scenario = Self {
            name: root.name("scenario"),
            summary: root.prose("summary"),
            briefing: root.prose("briefing"),
            victory: root.prose("victory"),
            defeat: root.prose("defeat"),
            specs: Specs::read(&ship),
            start: read_start(&ship, &items),
            galaxy: read_galaxy(&galaxy, scattered),
            combat: read_combat(&root.table("combat")),
            dock: read_dock(&root.table("dock")),
            score: read_score(&root.table("score")),
            salvage: read_salvage(&root.table("salvage")),
            shop: read_shop(&root.table("shop"), &items),
            echo: read_echo(root),
            enemies: read_enemies(root, scattered),
            planets: read_planets(root, scattered),
            items: read_items(root),
            placements: Vec::new(),
            objectives: Vec::new(),
            goal_notes: Vec::new(),
            events: Vec::new(),
            has_blanks: false,
            lessons: root.tables("lesson").iter().map(read_lesson).collect(),
            sprites: (root.catalogue("sprite", 100).iter())
                .map(|(id, entry)| (id.to_string(), read_sprite(entry)))
                .collect(),
            away: Away::read(root, sites),
            arsenal: Arsenal::read(root),
            battle: None,
            run: None,
        };
        scenario.read_tactics(root);
        let places = root.tables("place");
        scenario.placements = places.iter().map(|entry| read_placement(entry, &scenario)).collect();
        scenario.read_story(root);
        // These checks follow ids, which only hold once everything has been read without fault.
        if root.reader.is_clean() && !is_in_rounds {
            feasible::check(&scenario, root, earlier);
        }
        scenario
    }

    fn read_tactics(&mut self, root: &Fields) {
        let key = ["battle", "run"].into_iter().find(|key| root.get(key).is_some());
        self.name_missing_includes(root, key);
        let Some(key) = key else { return };
        for other in
            ["run", "place", "objective", "lesson", "event"].into_iter().filter(|&it| it != key)
        {
            if root.get(other).is_some() {
                let advice = "A scenario is one battle, or a run, or a classic galaxy.";
                root.report(other, format!("[{other}] does not go with [{key}]"), advice);
            }
        }
        let Some(arsenal) = &self.arsenal else {
            let advice = format!("Add include = [\"{key}\"] at the top.");
            return root.report(key, format!("[{key}] needs the tables of {key}s"), advice);
        };
        // What follows looks into the tables by id, so they must have been read without fault.
        if !root.reader.is_clean() {
            return root.allow(&RunRules::TABLES);
        }
        match key {
            "run" => self.run = Some(RunRules::read(&root.table(key), root, arsenal)),
            _ => self.battle = Some(BattlePlan::read(&root.table(key), &Names::of(root), arsenal)),
        }
    }

    /// `game` is the table that says what is played in rounds, if anything is.
    fn name_missing_includes(&self, root: &Fields, game: Option<&str>) {
        let is_there =
            |table: &&'static str| root.node.get(table).is_some() && root.get(table).is_some();
        let of_runs: Vec<&str> = RunRules::TABLES.into_iter().filter(is_there).collect();
        if let Some(table) = of_runs.first().filter(|_| game != Some("run")) {
            let advice = match game {
                Some(_) => "Write include = [\"run\"] at the top, and take out [battle].",
                None => "Add include = [\"run\"] at the top.",
            };
            root.report(table, format!("[{table}] needs the tables of runs"), advice);
        }
        let of_battles: Vec<&str> = Arsenal::TABLES.into_iter().filter(is_there).collect();
        let is_told = game.is_some() || !of_runs.is_empty() || self.arsenal.is_some();
        if let Some(table) = of_battles.first().filter(|_| !is_told) {
            let advice =
                "Add include = [\"run\"] at the top, or include = [\"battle\"] and a [battle].";
            root.report(table, format!("[{table}] needs the tables of battles"), advice);
        }
    }

    /// Everything that can be put in a sector, by its id.
    pub fn placeable(&self) -> impl Iterator<Item = (&str, Kind)> {
        let fixed = [
            ("star", Kind::Star),
            ("sun", Kind::Sun { spent: false }),
            ("wormhole", Kind::Wormhole),
            ("station", Kind::Station),
            ("portal", Kind::Portal),
            ("wreck", Kind::Wreck(Some(EnemyId(0)))),
            ("derelict", Kind::Wreck(None)),
            ("planet", Kind::Planet { class: PlanetId(0), spent: false }),
        ];
        let planet = |index| Kind::Planet { class: PlanetId(index), spent: false };
        let enemies = self.enemies.iter().zip(0..=u8::MAX);
        let planets = self.planets.iter().zip(0..=u8::MAX);
        let items = self.items.iter().zip(0..=u8::MAX);
        (fixed.into_iter())
            .chain(enemies.map(|(enemy, index)| (enemy.id.as_str(), Kind::Enemy(EnemyId(index)))))
            .chain(planets.map(move |(class, index)| (class.id.as_str(), planet(index))))
            .chain(items.map(|(item, index)| (item.id.as_str(), Kind::Pickup(ItemId(index)))))
    }

    /// The `kind` of the JSON protocol.
    #[inline]
    pub fn id_of(&self, kind: Kind) -> &str {
        if let Kind::Enemy(enemy) = kind { &self[enemy].id } else { kind.noun() }
    }

    /// As it is called in the middle of a sentence.
    pub fn name_of(&self, kind: Kind) -> String {
        let name = match kind {
            Kind::Enemy(enemy) => &self[enemy].name,
            Kind::Planet { class, .. } => &self[class].name,
            Kind::Pickup(item) => &self[item].name,
            Kind::Sun { spent: true } => "spent sun",
            Kind::Wreck(None) => "derelict station",
            _ => self.id_of(kind),
        };
        name.to_lowercase()
    }

    pub fn item_by_id(&self, id: &str) -> Option<ItemId> {
        self.items.iter().position(|item| item.id == id).map(|index| ItemId(index as u8))
    }

    pub fn has_mirror(&self) -> bool {
        let is_portal = |placed: &Placement| placed.kind == Kind::Portal && placed.count > 0;
        self.galaxy.portals > 0 || self.placements.iter().any(is_portal)
    }

    /// The quadrant of the station to defend, and how many days it holds out.
    pub fn siege(&self) -> Option<(Coord, Days)> {
        self.objectives.iter().find_map(|objective| match *objective {
            Objective::Defend { quadrant, holds } => Some((quadrant, holds)),
            _ => None,
        })
    }
}

impl Index<EnemyId> for Scenario {
    type Output = EnemyType;
    fn index(&self, id: EnemyId) -> &EnemyType {
        &self.enemies[usize::from(id.0)]
    }
}

impl Index<PlanetId> for Scenario {
    type Output = PlanetType;
    fn index(&self, id: PlanetId) -> &PlanetType {
        &self.planets[usize::from(id.0)]
    }
}

impl Index<ItemId> for Scenario {
    type Output = Item;
    fn index(&self, id: ItemId) -> &Item {
        &self.items[usize::from(id.0)]
    }
}

fn read_start(ship: &Fields, items: &[&str]) -> Start {
    Start {
        probes: ship.needed("probes", 0..=99),
        credits: ship.number("credits", AMOUNT).unwrap_or(0),
        cargo: read_item_list(ship, "cargo", items),
        quadrant: ship.coord("quadrant"),
        sector: ship.coord("sector"),
    }
}

/// Two keys that bound a roll. Setting one beyond the other is a slip worth naming.
fn read_span<Q: Quantity>(
    table: &Fields,
    [least, most]: [&'static str; 2],
    range: Range,
) -> RangeInclusive<Q> {
    let low: i32 = table.needed(least, range.clone());
    let high = table.needed(most, range);
    if low > high {
        let cause = format!("\"{least}\" ({low}) is more than \"{most}\" ({high})");
        table.report("", cause, "Set both.");
    }
    Q::of(low)..=Q::of(high)
}

fn read_galaxy(table: &Fields, scattered: bool) -> GalaxyPlan {
    let count = |key, range| table.needed::<Count>(key, range) * Count::from(scattered);
    let stars = read_span(table, ["fewest_stars", "most_stars"], 0..=10);
    GalaxyPlan {
        days: table.needed("days", 1..=999),
        stations: count("stations", 0..=35),
        largest_group: table.needed("largest_group", 1..=10),
        stars: if scattered { stars } else { 0..=0 },
        suns: count("suns", 0..=99),
        sun_days: table.needed("sun_days", 0..=99),
        wormholes: count("wormholes", 0..=99),
        portals: table.number("portals", 0..=36).unwrap_or(0),
        charted: table.is_set("charted"),
    }
}

fn read_combat(table: &Fields) -> Combat {
    Combat {
        enemy_yield: table.needed("enemy_yield", 0..=1000),
        lowest_roll: table.needed("lowest_roll", PERCENT),
        cover: table.needed("cover", PERCENT),
        scared_below: table.needed("scared_below", PERCENT),
        shield_hit_breaks: table.needed("shield_hit_breaks", PERCENT),
        hull_hit_breaks: table.needed("hull_hit_breaks", PERCENT),
        longest_outage: table.needed("longest_outage", 1..=99),
        mending: table.needed("mending", 0..=99),
    }
}

fn read_dock(table: &Fields) -> Dock {
    Dock {
        energy: table.needed("energy", AMOUNT),
        hull: table.needed("hull", AMOUNT),
        mending: table.needed("mending", 0..=99),
    }
}

fn read_score(table: &Fields) -> ScoreTable {
    let points = |key| table.needed(key, 0..=1000);
    ScoreTable {
        per_move: points("move"),
        per_turn: points("turn"),
        per_turn_docked: points("docked"),
    }
}

fn read_salvage(table: &Fields) -> Salvage {
    Salvage {
        energy: read_span(table, ["least_energy", "most_energy"], AMOUNT),
        probes: table.needed("probes", 0..=99),
        hull: table.needed("hull", AMOUNT),
        chart: table.needed("chart", 0..=36),
        credits: table.number("credits", AMOUNT).unwrap_or(0),
    }
}

fn read_shop(table: &Fields, items: &[&str]) -> Shop {
    Shop {
        keeper: table.line("keeper").unwrap_or_else(|| "The quartermaster".into()),
        greeting: table.prose("greeting"),
        stock: read_item_list(table, "stock", items),
        sometimes: read_item_list(table, "sometimes", items),
        dealt: table.number("dealt", 1..=250).unwrap_or(3) as usize,
        slots: table.number("slots", 1..=99),
    }
}

fn read_echo(root: &Fields) -> Option<Echo> {
    let table = root.optional_table("echo")?;
    let quadrant = table.require("quadrant").coord("quadrant");
    let enemy = table.require("enemy").one_of("enemy", "enemy", &root.ids("enemy"))?;
    Some(Echo { enemy: EnemyId(enemy as u8), quadrant: quadrant? })
}

fn read_planets(root: &Fields, scattered: bool) -> Vec<PlanetType> {
    let read = |(id, entry): &(&str, Fields)| {
        let table = entry.table("odds");
        let odds =
            Find::ALL.map(|find| (find, table.number(find.id(), PERCENT).unwrap_or_default()));
        let sum: Percent = odds.iter().map(|&(_, chance)| chance).sum();
        if sum > 100 {
            entry.report("odds", format!("the odds add up to {sum}%"), "Keep them to 100 in all.");
        }
        PlanetType {
            id: id.to_string(),
            name: entry.name(id),
            sprite: entry.raw("sprite").map_or(id.to_string(), normal_id),
            count: entry.number("count", 0..=99).unwrap_or(2) * Count::from(scattered),
            odds,
        }
    };
    root.catalogue("planet", 40).iter().map(read).collect()
}
