//! Tables that belong to another kind of game than the one that the file describes.

use super::{Doubts, add_to, own_line};

const OF_A_GALAXY: [&str; 15] = [
    "ship", "galaxy", "combat", "dock", "score", "salvage", "shop", "echo", "enemy", "planet",
    "item", "biome", "creature", "scene", "ground",
];

impl Doubts<'_> {
    pub(super) fn tables_of_other_games(&mut self, is_chapter: bool) {
        let scenario = self.scenario;
        let game = match (&scenario.run, &scenario.battle) {
            (Some(_), _) => "a run",
            (None, Some(_)) => "a battle",
            (None, None) => return self.tables_of_battles(),
        };
        // The classic ship sits out a battle of a campaign, and takes aboard what it gives.
        let is_handed_on = |table: &&str| is_chapter && ["ship", "item"].contains(table);
        let sites = scenario.battle.is_some().then_some("site");
        for table in OF_A_GALAXY.into_iter().chain(sites).filter(|it| !is_handed_on(it)) {
            let Some(node) = self.root.get(table) else { continue };
            let own = node.entries().iter().filter(|(_, it)| own_line(it).is_some());
            let own: Vec<_> = own.take(if table == "enemy" { usize::MAX } else { 1 }).collect();
            for (key, entry) in own {
                let name = if table == "enemy" { format!("enemy.{key}") } else { table.into() };
                let cause = format!("[{name}] has no effect in {game}: it is for a classic galaxy");
                self.warn(Some(entry), cause, &self.in_place_of(table, key));
            }
        }
    }

    fn tables_of_battles(&mut self) {
        for table in crate::content::battle::Arsenal::TABLES {
            let cause = format!("[{table}] has no effect in a classic galaxy");
            let advice = "Add a [battle] table for one battle, or include = [\"run\"] for a run.";
            self.warn(self.root.get(table), cause, advice);
        }
    }

    /// What does in this game what a classic table's key would do.
    fn in_place_of(&self, table: &str, key: &str) -> String {
        let class = self.entries("class").iter().rfind(|(_, it)| super::is_own(it));
        let class = class.or(self.entries("class").first()).map(|(id, _)| format!("class.{id}"));
        let ship = class.unwrap_or("battle".into());
        let advice = match (table, self.scenario.run.is_some()) {
            ("ship", true) if ["credits", "probes"].contains(&key) => {
                "Set credits and probes under [run]."
            }
            ("ship", _) => &format!("Set hull, shields, energy and weapons under [{ship}]."),
            ("enemy", _) if self.entries("unit").iter().any(|(id, _)| id == key) => {
                &format!("Write [unit.{key}] in its place.")
            }
            ("enemy", _) => {
                &format!("Write [unit.{key}] in its place. {}", self.way_in(key, "enemies"))
            }
            ("galaxy", true) if key == "days" => {
                "Under [run], front gives the day on which each column falls."
            }
            ("galaxy", true) => "Under [run], stops says what each galaxy holds.",
            ("galaxy", false) if key == "days" => "Set rounds under [battle].",
            ("combat", _) => "The numbers of a round are under [tactics].",
            ("dock", true) => "Set dock under [run].",
            ("item" | "shop", true) => "Write a [module.ID] or a [supply.ID] in its place.",
            ("planet" | "scene", true) => "Write a [landing.ID] in its place.",
            _ => "Take it out.",
        };
        advice.into()
    }

    /// The line that brings a unit into this game. `list` is where a theatre keeps its role.
    pub(super) fn way_in(&self, unit: &str, list: &str) -> String {
        let theatres = super::cast::theatres_of(self.scenario);
        let theatre = theatres.first().and_then(|&index| self.entries("theatre").get(index));
        match theatre {
            Some((id, _)) => add_to(&format!("theatre.{id}"), list, unit),
            None => format!("Add {{ what = \"{unit}\", at = [X, Y] }} to place, under [battle]."),
        }
    }
}
