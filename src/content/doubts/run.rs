//! What never comes up in a run.

use super::{Cast, Doubts, add_to, is_own};
use crate::content::run::{Pool, RunRules};
use crate::content::tree::Node;
use crate::model::{Ware, WeaponId};

impl Doubts<'_> {
    pub(super) fn of_run(&mut self, run: &RunRules, cast: &Cast) {
        self.weapons_never_offered(run, cast);
        self.wares_never_offered(run);
        self.landings(run, cast);
        let table = self.root.get("run");
        if !run.legs.iter().any(|leg| leg.has_hunter) {
            let advice = "Give a [[run.galaxy]] the line hunter = true";
            self.idle(table, &["hunt"], "no galaxy has a hunter", advice);
            for (id, entry) in self.entries("hunter") {
                self.warn(Some(entry), format!("hunter \"{id}\" never comes"), advice);
            }
        }
        if !run.legs.iter().any(|leg| leg.has_siege) {
            let advice = "Give a [[run.galaxy]] the line siege = true";
            self.idle(table, &["siege"], "no galaxy has a siege", advice);
        }
        let legs = table.and_then(|it| it.get("galaxy")).map(Node::items).unwrap_or_default();
        for leg in legs.iter().rev().skip(1) {
            let why = "the flagship is in the last galaxy";
            self.idle(Some(leg), &["flagship_hull", "attrition"], why, "Move it to the last one.");
        }
        for (_, class) in self.entries("class") {
            self.idle(Some(class), &["earned_by"], "every class of a mod is open", "Take it out.");
        }
    }

    fn weapons_never_offered(&mut self, run: &RunRules, cast: &Cast) {
        let listed = self.root.get("run").and_then(|it| it.get("weapons"));
        for (weapon, (id, entry)) in (0..).map(WeaponId).zip(self.entries("weapon")) {
            let is_withheld = listed.is_some_and(|list| list.has_left_out(id));
            if cast.aboard.contains(&weapon) && !run.weapons.contains(&weapon) && !is_withheld {
                let cause = format!("weapon \"{id}\" is never offered as a prize or in a shop");
                let advice = format!(
                    "{}, or weapons.remove = [\"{id}\"] to keep it to its class.",
                    add_to("run", "weapons", id)
                );
                self.warn(Some(entry), cause, &advice);
            }
        }
    }

    fn wares_never_offered(&mut self, run: &RunRules) {
        let shelved: Vec<usize> = run.supplies_for_sale().collect();
        for (index, (id, entry)) in self.entries("supply").iter().enumerate() {
            let supply = &run.supplies[index];
            if supply.price.is_none() || supply.parts.is_some() || shelved.contains(&index) {
                continue;
            }
            let (why, advice) = match shelved.first().filter(|_| run.has_use_for(supply)) {
                Some(&first) => (
                    format!("a station sells only the first {} that have a price", shelved.len()),
                    format!(
                        "Under [supply], add the line remove = [\"{}\"]",
                        run.supplies[first].id
                    ),
                ),
                None => (
                    "probes are of no use without fog".into(),
                    "Under [run], add the line scan = 2".into(),
                ),
            };
            self.warn(Some(entry), format!("supply \"{id}\" is never sold: {why}"), &advice);
        }
        let choices =
            run.landings.iter().filter(|_| run.stops.planets > 0).flat_map(|it| &it.choices);
        let boons = choices.flat_map(|it| {
            [it.reward, it.penalty].into_iter().chain(it.later.as_ref().map(|it| it.gives))
        });
        let mut boons = boons.chain([run.sun, run.dock, run.gate, run.rescue, run.guard]);
        if !run.legs.iter().any(|leg| leg.has_hunter)
            && boons.all(|it| it.pick != Some(Pool::Relic))
        {
            for (_, (id, entry)) in run
                .modules
                .iter()
                .zip(self.entries("module"))
                .filter(|(it, _)| it.grade == Pool::Relic)
            {
                let cause = format!("module \"{id}\" is never offered: nothing gives a relic");
                self.warn(Some(entry), cause, "Give it the line grade = \"rare\"");
            }
        }
    }

    fn landings(&mut self, run: &RunRules, cast: &Cast) {
        for (landing, (id, entry)) in run.landings.iter().zip(self.entries("landing")) {
            if run.stops.planets == 0 {
                let cause = format!("landing \"{id}\" never opens: no galaxy has a planet");
                self.warn(Some(entry), cause, "Under [run], add the line stops.planets = 2");
            }
            let lines = entry.get("choice").map(Node::items).unwrap_or_default();
            for (choice, line) in landing.choices.iter().zip(lines) {
                let is_beyond =
                    |ware: &Ware| matches!(ware, Ware::Weapon(it) if !cast.aboard.contains(it));
                if let Some(&Ware::Weapon(weapon)) =
                    choice.needs.first().filter(|_| choice.needs.iter().all(is_beyond))
                {
                    let name = &cast.tables[weapon].id;
                    let cause =
                        format!("this choice is never open: the ship cannot get \"{name}\"");
                    self.warn(Some(line), cause, &add_to("run", "weapons", name));
                }
            }
        }
        let sites = run.landings.iter().flat_map(|it| &it.choices).filter_map(|it| it.site);
        let entered: Vec<usize> = sites.collect();
        for (index, (id, entry)) in self.entries("site").iter().enumerate() {
            if is_own(entry) && !entered.contains(&index) {
                let advice = format!("Give a landing's choice the line site = \"{id}\"");
                self.warn(Some(entry), format!("nothing leads into site \"{id}\""), &advice);
            }
        }
    }
}
