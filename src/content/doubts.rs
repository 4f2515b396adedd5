//! Warnings: what loads and plays, but cannot be what its author meant.

use super::builtin::PREFIX;
use super::story::Cue;
use super::tree::{Node, Value};
use super::{Objective, Onward, Problem, Purpose, Scenario, sheets};
use crate::model::{EnemyId, ItemId, Kind, Realm};
use crate::text::{excerpt, near_miss, normal_id};

/// `root` is the tree that `scenario` was read from without a fault.
pub(super) fn of(scenario: &Scenario, root: &Node, earlier: &[Scenario]) -> Vec<Problem> {
    let mut doubts = Doubts { scenario, root, found: Vec::new() };
    doubts.misspelt_ids();
    doubts.sprites();
    if scenario.battle.is_none() && scenario.run.is_none() {
        doubts.idle_in_space();
        doubts.idle_enemies();
        doubts.idle_on_the_ground();
        doubts.out_of_reach(earlier);
        doubts.giveaways();
    }
    doubts.found
}

/// Gathers the warnings of one scenario.
struct Doubts<'a> {
    scenario: &'a Scenario,
    root: &'a Node,
    found: Vec<Problem>,
}

fn is_built_in(node: &Node) -> bool {
    node.file().starts_with(PREFIX)
}

/// Whether all of a table was written in one file, and not laid over another's.
fn is_new(entry: &Node) -> bool {
    entry.entries().iter().all(|(_, node)| node.file() == entry.file())
}

fn text_at(entry: &Node, key: &str) -> Option<String> {
    if let Value::Text(text) = &entry.get(key)?.value { Some(normal_id(text)) } else { None }
}

impl<'a> Doubts<'a> {
    /// A line that is absent or built in is not the author's to mend.
    fn warn(&mut self, node: Option<&Node>, cause: String, advice: &str) {
        let node = node.filter(|node| !is_built_in(node));
        self.found.extend(node.map(|node| node.problem(cause).suggest(advice)));
    }

    fn idle(&mut self, table: Option<&Node>, keys: &[&str], why: &str, advice: &str) {
        for key in keys {
            let node = table.and_then(|table| table.get(key));
            let is_off = |node: &&Node| matches!(node.value, Value::Number(0) | Value::Flag(false));
            let cause = format!("\"{key}\" has no effect: {why}");
            self.warn(node.filter(|node| !is_off(node)), cause, advice);
        }
    }

    fn entries(&self, table: &str) -> &'a [(String, Node)] {
        self.root.get(table).map(Node::entries).unwrap_or_default()
    }

    /// A bare new entry whose id is a slip away from one that an included file declares.
    fn misspelt_ids(&mut self) {
        for (table, catalogue) in self.root.entries() {
            let entries = catalogue.entries();
            for (id, entry) in entries.iter().filter(|(_, it)| !is_built_in(it) && is_new(it)) {
                let is_bare =
                    ["name", "like", "text", "sprite"].map(|key| entry.get(key).is_none());
                if !matches!(entry.value, Value::Table(_)) || is_bare.contains(&false) {
                    continue;
                }
                let stem = |id: &'a str| id.trim_end_matches(char::is_numeric);
                let below = entries.iter().filter(|(other, node)| {
                    (node.file() != entry.file() || !is_new(node)) && stem(other) != stem(id)
                });
                let near = near_miss(id, below.map(|(other, _)| other.as_str()));
                if let Some(near) = near.filter(|_| table != "sprite") {
                    let advice = format!("Did you mean \"{near}\"? If not, give it a name.");
                    self.warn(Some(entry), format!("\"{id}\" makes a new {table}"), &advice);
                }
            }
        }
    }

    fn sprites(&mut self) {
        let own = self.entries("sprite");
        let mut used = Vec::new();
        for (table, catalogue) in self.root.entries().iter().filter(|(key, _)| key != "sprite") {
            for (id, entry) in catalogue.entries() {
                let sprite = text_at(entry, "sprite");
                let node = entry.get("sprite").filter(|node| !is_built_in(node));
                if let (Some(sprite), Some(node)) = (&sprite, node) {
                    let mut known = match table.as_str() {
                        "creature" => sheets::ids(&[sheets::CREATURES]),
                        _ => sheets::ids(&[sheets::SPACE, sheets::BATTLE]),
                    };
                    known.extend(own.iter().map(|(id, _)| id.as_str()));
                    if !known.contains(&sprite.as_str()) {
                        let cause = format!("no sprite is called \"{}\"", excerpt(sprite));
                        self.found.push(node.problem(cause).suggest_among(sprite, &known));
                    }
                }
                let usual = if table == "weapon" { format!("shot_{id}") } else { id.clone() };
                used.push(sprite.unwrap_or(usual));
            }
        }
        for (id, entry) in own.iter().filter(|(_, entry)| !is_built_in(entry)) {
            let mut known = sheets::ids(&[sheets::SPACE, sheets::BATTLE]);
            known.extend(used.iter().map(String::as_str));
            let whose = id.strip_suffix("_wreck").or(id.strip_suffix("_portrait")).unwrap_or(id);
            if !known.contains(&whose) && !known.contains(&id.as_str()) {
                let advice = match near_miss(id, known) {
                    Some(near) => format!("Did you mean \"{near}\"?"),
                    None => format!("Give something sprite = \"{id}\"."),
                };
                self.warn(Some(entry), format!("nothing is drawn with sprite \"{id}\""), &advice);
            }
        }
    }

    fn idle_in_space(&mut self) {
        let scenario = self.scenario;
        let galaxy = self.root.get("galaxy");
        let generate = galaxy.and_then(|galaxy| galaxy.get("generate"));
        if generate.is_some_and(|node| matches!(node.value, Value::Flag(false))) {
            let why = "with generate = false nothing is scattered";
            let advice = "[[place]] them instead.";
            self.idle(galaxy, &["stations", "suns", "wormholes", "most_stars"], why, advice);
            for (_, entry) in self.entries("enemy").iter().chain(self.entries("planet")) {
                self.idle(Some(entry), &["count", "mirror_count"], why, advice);
            }
        }
        if scenario.galaxy.suns + scenario.placed_of(|it| matches!(it, Kind::Sun { .. })) == 0 {
            self.idle(galaxy, &["sun_days"], "the galaxy has no sun", "Add one.");
        }
        let shop = self.root.get("shop");
        if !scenario.shop.is_kept() {
            let why = "the shop has no stock";
            self.idle(shop, &["keeper", "greeting", "slots"], why, "Add stock = [\"ITEM\"].");
        } else if !scenario.has_station() {
            self.idle(shop, &["stock", "sometimes"], "the galaxy has no station", "Add one.");
        }
        if scenario.shop.sometimes.is_empty() {
            self.idle(shop, &["dealt"], "there is nothing to deal", "Add sometimes = [\"ITEM\"].");
        }
        for (item, (_, entry)) in scenario.items.iter().zip(self.entries("item")) {
            if item.locked_by.is_some_and(|guard| !scenario.has_enemy(guard)) {
                self.idle(Some(entry), &["locked_by"], "no such enemy appears", "Place one.");
            }
        }
    }

    fn idle_enemies(&mut self) {
        let scenario = self.scenario;
        let entries = self.entries("enemy");
        for (index, (enemy, (id, entry))) in scenario.enemies.iter().zip(entries).enumerate() {
            let is_model = entries.iter().any(|(_, it)| text_at(it, "like").as_ref() == Some(id));
            if is_model {
                continue;
            }
            if !scenario.has_enemy(EnemyId(index as u8)) {
                let is_own = entry.file() == self.root.file() && is_new(entry);
                let node = Some(entry).filter(|_| is_own && entry.get("count").is_none());
                let cause = format!("no \"{id}\" ever appears");
                self.warn(node, cause, "Give it a count, or [[place]] one.");
                continue;
            }
            let mut actions = (0..=enemy.phases.len()).flat_map(|phase| enemy.pattern_in(phase));
            if !actions.any(|action| action.is_signalled()) {
                let why = "its pattern has no lance, barrage or pulse";
                self.idle(Some(entry), &["heavy_yield", "also_marks"], why, "Add one.");
            }
            if enemy.launches.is_none() {
                self.idle(Some(entry), &["hangar"], "it launches nothing", "Add launches.");
            }
            if scenario.siege().is_none() {
                let advice = "Add an objective of the kind defend.";
                self.idle(Some(entry), &["marches"], "no station is defended", advice);
            }
            if enemy.ward.is_some_and(|ward| !scenario.has_enemy(ward.from)) {
                self.idle(Some(entry), &["ward"], "no such enemy appears", "Place one.");
            }
        }
    }

    fn idle_on_the_ground(&mut self) {
        let away = &self.scenario.away;
        for (scene, (id, entry)) in away.scenes.iter().zip(self.entries("scene")) {
            if let Some(planet) = scene.planet.filter(|&it| !self.scenario.has_planet(it)) {
                let planet = &self.scenario[planet].id;
                let cause = format!("scene \"{id}\" never opens: the galaxy has no {planet}");
                self.warn(entry.get("planet"), cause, "Give the planet a count, or [[place]] one.");
            }
            let lines = entry.get("choice").map(Node::items).unwrap_or_default();
            for (choice, line) in scene.choices.iter().zip(lines) {
                if choice.chance.is_none_or(|chance| chance == 100) {
                    let why = "this choice cannot fail";
                    self.idle(Some(line), &["failure", "penalty"], why, "Add chance = 60.");
                }
                if away.biomes[scene.biome].caches.iter().all(|(_, items)| items.is_empty()) {
                    let advice = "Add common = [\"ITEM\"] to the biome.";
                    self.idle(Some(line), &["cache"], "this biome's caches are empty", advice);
                }
                if !away.creatures.iter().any(|it| it.biomes.contains(&scene.biome)) {
                    let advice = "Name the biome in a creature's biomes.";
                    self.idle(Some(line), &["creature"], "nothing lives in this biome", advice);
                }
            }
        }
        for (index, (id, entry)) in self.entries("site").iter().enumerate() {
            if !away.choices().any(|choice| choice.onward == Onward::Site(index)) {
                let advice = format!("Give a choice site = \"{id}\".");
                self.warn(entry.get("file"), format!("nothing leads into site \"{id}\""), &advice);
            }
        }
    }

    fn out_of_reach(&mut self, earlier: &[Scenario]) {
        let scenario = self.scenario;
        let attainable = std::cell::LazyCell::new(|| scenario.attainable(earlier));
        let mut wanted: Vec<(&Node, ItemId, &str)> = Vec::new();
        for (scene, (_, entry)) in scenario.away.scenes.iter().zip(self.entries("scene")) {
            let lines = entry.get("choice").map(Node::items).unwrap_or_default();
            for (choice, line) in scene.choices.iter().zip(lines) {
                wanted.extend(choice.keys().map(|key| (line, key, "this choice is never open")));
            }
        }
        for (objective, line) in scenario.objectives.iter().zip(goal_lines(self.root)) {
            match (*objective, line) {
                (Objective::Collect { item, .. }, Some(line)) => {
                    wanted.push((line, item, "the objective cannot be met"));
                }
                (Objective::Survive(days), _) if scenario.galaxy.days < days => {
                    let cause = "the days run out before the objective is met".into();
                    self.warn(line, cause, "Raise days under [galaxy].");
                }
                _ => {}
            }
        }
        let lines = self.root.get("event").map(Node::items).unwrap_or_default();
        for (event, line) in scenario.events.iter().zip(lines) {
            let why = match event.cue {
                Cue::Items(item, _) => {
                    wanted.push((line, item, "this event never happens"));
                    continue;
                }
                Cue::Day(day) if scenario.galaxy.days < day => "the days run out first",
                Cue::Kills(enemy, _) if !scenario.has_enemy(enemy) => "no such enemy appears",
                Cue::Arrival(Realm::Mirror, _) if !scenario.has_mirror() => "there is no mirror",
                Cue::Day(_) | Cue::Kills(..) | Cue::Arrival(..) => continue,
            };
            self.warn(Some(line), format!("this event never happens: {why}"), "Change its cue.");
        }
        for (line, item, upshot) in wanted {
            if !is_built_in(line) && !attainable[usize::from(item.0)] {
                let cause = format!("{upshot}: \"{}\" cannot be had", scenario[item].id);
                let advice = "[[place]] it, stock it, or give it in a scene that can be reached.";
                self.warn(Some(line), cause, advice);
            }
        }
    }

    fn giveaways(&mut self) {
        let shop = &self.scenario.shop;
        for &id in shop.stock.iter().chain(&shop.sometimes) {
            let item = &self.scenario[id];
            let entry = &self.entries("item")[usize::from(id.0)].1;
            let cashed = match &item.purpose {
                Purpose::Supply(supply) => supply.credits,
                Purpose::Material(Some(makes)) => makes.credits.max(item.value),
                Purpose::Material(None) | Purpose::Refit(_) | Purpose::Tool { .. } => item.value,
            };
            let table = self.root.get("shop");
            let listed = table.and_then(|shop| shop.get("stock").or(shop.get("sometimes")));
            let node = Some(entry).filter(|it| !is_built_in(it)).or(listed);
            let name = &item.id;
            if cashed > item.price {
                let cause = format!(
                    "the shop gives credits away: \"{name}\" costs {} and brings {cashed}",
                    item.price
                );
                self.warn(node, cause, "Raise its price.");
            } else if item.price == 0 && entry.get("price").is_none() {
                let advice = "Give it a price; price = 0 says that it is meant to be free.";
                self.warn(node, format!("the shop gives \"{name}\" away"), advice);
            }
        }
    }
}

/// The table of each objective, in their order. The one that is implied has none.
pub(super) fn goal_lines(root: &Node) -> Vec<Option<&Node>> {
    fn list<'n>(table: &'n Node, key: &str) -> &'n [Node] {
        table.get(key).map(Node::items).unwrap_or_default()
    }
    let own = list(root, "objective");
    let added = list(root, "event").iter().flat_map(|event| list(event, "objective"));
    own.is_empty().then_some(None).into_iter().chain(own.iter().chain(added).map(Some)).collect()
}
