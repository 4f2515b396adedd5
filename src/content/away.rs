//! Away missions as data: biomes, creatures, scenes and the sites they lead into.

use std::sync::Arc;

use super::fields::{AMOUNT, Fields, PERCENT};
use super::item::read_item_list;
use super::tree::Node;
use super::{Problem, Reward};
use crate::model::{Count, Credits, Energy, Hull, ItemId, Percent, PlanetId};
use crate::site::Site;

/// Opens the site file that a node names, at a level counted from 1.
pub type SiteLoader<'a> = dyn FnMut(&Node, &str, usize) -> Result<Arc<Site>, Problem> + 'a;

/// The tables of away missions.
#[derive(Clone, Debug)]
pub struct Away {
    pub biomes: Vec<Biome>,
    pub creatures: Vec<Creature>,
    pub scenes: Vec<Scene>,
    pub sites: Vec<SiteEntry>,
    pub rules: GroundRules,
}

/// The numbers of fights and pickups on the ground.
#[derive(Clone, Debug)]
pub struct GroundRules {
    /// The chance to win a fight between equals.
    pub even_odds: Percent,
    pub odds_per_might: Percent,
    pub experience_per_might: Count,
    /// What each point of experience adds to the chance of a choice.
    pub odds_per_experience: Percent,
    /// What every visit brings, however it goes.
    pub visit: Reward,
    /// How much energy or hull that the ship has no room for is sold for a credit.
    pub surplus_per_credit: Option<i32>,
    pub pickup_energy: Energy,
    pub pickup_hull: Hull,
    pub pickup_credits: Credits,
}

/// A kind of terrain, and what its caches hold.
#[derive(Clone, Debug)]
pub struct Biome {
    pub name: String,
    /// The chance and the contents of a common, an uncommon and a rare cache.
    pub caches: [(Percent, Vec<ItemId>); 3],
}

/// Something that an away party can meet and fight.
#[derive(Clone, Debug)]
pub struct Creature {
    pub sprite: String,
    pub name: String,
    pub text: String,
    pub biomes: Vec<usize>,
    /// The least crew experience at which it appears.
    pub experience: Count,
    pub might: Count,
    pub escape: Percent,
    pub reward: Reward,
}

/// A site as a scenario lists it, with its story and reward.
#[derive(Clone, Debug)]
pub struct SiteEntry {
    pub id: String,
    pub is_built_in: bool,
    pub site: Arc<Site>,
    pub text: String,
    pub reward: Reward,
}

/// A moment of an away mission, with its choices.
#[derive(Clone, Debug)]
pub struct Scene {
    pub id: String,
    /// Set on the scenes that a landing can open with.
    pub planet: Option<PlanetId>,
    pub biome: usize,
    pub title: String,
    pub text: String,
    pub choices: Vec<Choice>,
}

/// One thing that the party may do in a scene.
#[derive(Clone, Debug)]
pub struct Choice {
    pub text: String,
    pub needs: Option<ItemId>,
    pub spends: Option<ItemId>,
    pub chance: Option<Percent>,
    pub failure: String,
    pub penalty: Reward,
    pub result: String,
    pub reward: Reward,
    pub cache: bool,
    pub creature: bool,
    pub onward: Onward,
}

/// Where a choice leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    BeamUp,
    Scene(usize),
    Biome(usize),
    Site(usize),
    Service(Service),
}

/// What a scene can offer besides choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Workshop,
    Trader,
}

/// The ids that entries may refer to, in table order.
struct Ids<'a> {
    items: Vec<&'a str>,
    planets: Vec<&'a str>,
    biomes: Vec<&'a str>,
    scenes: Vec<&'a str>,
    sites: Vec<&'a str>,
}

impl Away {
    pub(super) fn read(root: &Fields, loader: &mut SiteLoader) -> Self {
        let ids = Ids {
            items: root.ids("item"),
            planets: root.ids("planet"),
            biomes: root.ids("biome"),
            scenes: root.ids("scene"),
            sites: root.ids("site"),
        };
        let scenes = root.catalogue("scene", 500);
        let away = Self {
            biomes: root
                .catalogue("biome", 100)
                .iter()
                .map(|(id, entry)| read_biome(id, entry, &ids))
                .collect(),
            creatures: root
                .catalogue("creature", 250)
                .iter()
                .map(|(id, entry)| read_creature(id, entry, &ids))
                .collect(),
            scenes: scenes.iter().map(|(id, entry)| read_scene(id, entry, &ids)).collect(),
            sites: root
                .catalogue("site", 60)
                .iter()
                .filter_map(|(id, entry)| read_site(id, entry, &ids, loader))
                .collect(),
            rules: read_ground_rules(&root.table("ground"), &ids),
        };
        if root.reader.is_clean() {
            away.check_paths(&scenes);
        }
        away
    }

    /// The scenes that a landing on this type of planet can open with.
    pub fn openings(&self, planet: PlanetId) -> Vec<usize> {
        (0..self.scenes.len()).filter(|&index| self.scenes[index].planet == Some(planet)).collect()
    }

    /// The scenes that wandering into a biome can lead to: those that nothing else opens.
    pub fn wanderings(&self, biome: usize) -> Vec<usize> {
        let mut free: Vec<bool> = self
            .scenes
            .iter()
            .map(|scene| scene.biome == biome && scene.planet.is_none())
            .collect();
        for choice in self.choices() {
            if let Onward::Scene(index) = choice.onward {
                free[index] = false;
            }
        }
        (0..free.len()).filter(|&index| free[index]).collect()
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.scenes.iter().flat_map(|scene| &scene.choices)
    }

    pub fn can_give(&self, item: ItemId) -> bool {
        let mut rewards = (self.choices().map(|choice| &choice.reward))
            .chain(self.creatures.iter().map(|creature| &creature.reward))
            .chain(self.sites.iter().map(|site| &site.reward))
            .chain([&self.rules.visit]);
        let mut caches = self.biomes.iter().flat_map(|biome| &biome.caches);
        rewards.any(|reward| reward.gives.contains(&item))
            || caches.any(|(_, items)| items.contains(&item))
    }

    fn check_paths(&self, entries: &[(&str, Fields)]) {
        let wanderings: Vec<Vec<usize>> =
            (0..self.biomes.len()).map(|biome| self.wanderings(biome)).collect();
        let follows = |choice: &Choice| match choice.onward {
            Onward::Scene(index) => vec![index],
            Onward::Biome(biome) => wanderings[biome].clone(),
            _ => Vec::new(),
        };
        let mut reached: Vec<bool> =
            self.scenes.iter().map(|scene| scene.planet.is_some()).collect();
        let mut waiting: Vec<usize> = (0..reached.len()).filter(|&index| reached[index]).collect();
        while let Some(index) = waiting.pop() {
            for next in self.scenes[index].choices.iter().flat_map(follows) {
                if !std::mem::replace(&mut reached[next], true) {
                    waiting.push(next);
                }
            }
        }
        let mut ends = vec![false; self.scenes.len()];
        for _ in 0..self.scenes.len() {
            let leads_out = |choice: &Choice| match choice.onward {
                Onward::Scene(index) => ends[index],
                Onward::Biome(biome) => wanderings[biome].iter().any(|&index| ends[index]),
                _ => true,
            };
            let now: Vec<bool> =
                self.scenes.iter().map(|scene| scene.choices.iter().any(leads_out)).collect();
            if std::mem::replace(&mut ends, now) == ends {
                break;
            }
        }
        for (index, (scene, (id, entry))) in self.scenes.iter().zip(entries).enumerate() {
            let dead_end = |why: &str, advice: &str| {
                entry.report("", format!("scene \"{id}\" is a dead end: {why}"), advice)
            };
            let is_free = |choice: &Choice| choice.needs.or(choice.spends).is_none();
            let leads_nowhere = |choice: &Choice| {
                matches!(choice.onward, Onward::Biome(_)) && follows(choice).is_empty()
            };
            if scene.choices.is_empty() {
                dead_end("it has no choice", &format!("Add a [[scene.{id}.choice]]."));
            } else if !scene.choices.iter().any(is_free) {
                dead_end("every choice needs an item", "Add one that needs none.");
            } else if scene.choices.iter().any(leads_nowhere) {
                dead_end(
                    "a choice leads to a biome with no scene to wander into",
                    "Add a scene there that has no planet and that no goto names.",
                );
            } else if !ends[index] {
                dead_end("its choices only lead round in a circle", "Let one end the mission.");
            }
            if !reached[index] {
                let advice = "Give it a planet, or lead to it with a goto.";
                entry.report("", format!("scene \"{id}\" is unreachable"), advice);
            }
        }
    }
}

fn read_ground_rules(table: &Fields, ids: &Ids) -> GroundRules {
    GroundRules {
        even_odds: table.number("even_odds", PERCENT).unwrap_or(Percent(50)),
        odds_per_might: table.number("odds_per_might", PERCENT).unwrap_or(Percent(10)),
        experience_per_might: table.number("experience_per_might", 1..=99).unwrap_or(4),
        odds_per_experience: table.number("odds_per_experience", PERCENT).unwrap_or_default(),
        visit: Reward::read(&table.table("visit"), &ids.items),
        surplus_per_credit: table.number("surplus_per_credit", 1..=1000),
        pickup_energy: table.number("pickup_energy", AMOUNT).unwrap_or(Energy(200)),
        pickup_hull: table.number("pickup_hull", AMOUNT).unwrap_or(Hull(100)),
        pickup_credits: table.number("pickup_credits", AMOUNT).unwrap_or(15),
    }
}

fn read_biome(id: &str, entry: &Fields, ids: &Ids) -> Biome {
    let [common, uncommon, rare] = entry.numbers("odds", PERCENT).unwrap_or([60, 30, 10]);
    if common + uncommon + rare != 100 {
        entry.report(
            "odds",
            "the odds of a cache do not add up to 100",
            "For example: odds = [60, 30, 10]",
        );
    }
    let caches = [("common", common), ("uncommon", uncommon), ("rare", rare)];
    Biome {
        name: entry.name(id),
        caches: caches
            .map(|(key, chance)| (Percent(chance), read_item_list(entry, key, &ids.items))),
    }
}

fn read_creature(id: &str, entry: &Fields, ids: &Ids) -> Creature {
    Creature {
        sprite: entry.raw("sprite").map_or(id.into(), crate::text::normal_id),
        name: entry.name(id),
        text: entry.prose("text"),
        biomes: entry.require("biomes").each_of("biomes", "biome", &ids.biomes),
        experience: entry.number("experience", 0..=99).unwrap_or(0),
        might: entry.number("might", 0..=20).unwrap_or(1),
        escape: entry.number("escape", PERCENT).unwrap_or(Percent(70)),
        reward: Reward::read(&entry.table("reward"), &ids.items),
    }
}

fn read_site(id: &str, entry: &Fields, ids: &Ids, loader: &mut SiteLoader) -> Option<SiteEntry> {
    let level = entry.number("level", 1..=100_000).unwrap_or(1) as usize;
    let text = entry.prose("text");
    let reward = Reward::read(&entry.table("reward"), &ids.items);
    let name = entry.require("file").raw("file")?;
    let site =
        loader(entry.get("file")?, name, level).map_err(|problem| entry.reader.report(problem));
    let is_built_in = entry.get("file")?.file().starts_with(super::builtin::PREFIX);
    Some(SiteEntry { id: id.into(), is_built_in, site: site.ok()?, text, reward })
}

fn read_scene(id: &str, entry: &Fields, ids: &Ids) -> Scene {
    const MOST_CHOICES: usize = 8;
    let choices: Vec<Choice> =
        entry.tables("choice").iter().map(|choice| read_choice(choice, ids)).collect();
    if choices.len() > MOST_CHOICES {
        entry.report(
            "choice",
            "this scene has too many choices",
            format!("Keep to {MOST_CHOICES}."),
        );
    }
    Scene {
        id: id.into(),
        planet: entry.one_of("planet", "planet", &ids.planets).map(|index| PlanetId(index as u8)),
        biome: entry.require("biome").one_of("biome", "biome", &ids.biomes).unwrap_or(0),
        title: entry.line("title").unwrap_or_else(|| entry.name(id)),
        text: entry.require("text").prose("text"),
        choices,
    }
}

fn read_choice(entry: &Fields, ids: &Ids) -> Choice {
    let item = |key| entry.one_of(key, "item", &ids.items).map(|index| ItemId(index as u8));
    let mut ways = [
        entry.one_of("goto", "scene", &ids.scenes).map(Onward::Scene),
        entry.one_of("biome", "biome", &ids.biomes).map(Onward::Biome),
        entry.one_of("site", "site", &ids.sites).map(Onward::Site),
        (entry.one_of("menu", "menu", &["workshop", "trader"]))
            .map(|index| Onward::Service([Service::Workshop, Service::Trader][index])),
    ]
    .into_iter()
    .flatten();
    let onward = ways.next().unwrap_or(Onward::BeamUp);
    if ways.next().is_some() {
        entry.report("", "this choice leads two ways", "Keep one of goto, biome, site and menu.");
    }
    Choice {
        text: entry.require("text").line("text").unwrap_or_default(),
        needs: item("needs"),
        spends: item("spends"),
        chance: entry.number("chance", 1..=100),
        failure: entry.prose("failure"),
        penalty: Reward::read(&entry.table("penalty"), &ids.items),
        result: entry.prose("result"),
        reward: Reward::read(&entry.table("reward"), &ids.items),
        cache: entry.is_set("cache"),
        creature: entry.is_set("creature"),
        onward,
    }
}
