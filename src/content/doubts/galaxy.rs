//! What has no effect in a classic galaxy, or cannot be reached there.

use super::{Doubts, goal_lines, is_new, text_at};
use crate::content::story::Cue;
use crate::content::tree::{Node, Value};
use crate::content::{Objective, Onward, Purpose, Scenario};
use crate::model::{EnemyId, ItemId, Kind, Realm};

impl Doubts<'_> {
    pub(super) fn of_galaxy(&mut self, earlier: &[Scenario]) {
        self.idle_in_space();
        self.idle_enemies();
        self.idle_on_the_ground();
        self.out_of_reach(earlier);
        self.giveaways();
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
            if !line.is_built_in() && !attainable[usize::from(item.0)] {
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
            let node = Some(entry).filter(|it| !it.is_built_in()).or(listed);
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
