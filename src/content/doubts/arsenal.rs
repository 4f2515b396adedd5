//! What has no effect in battles, or never comes into one.

use super::cast::theatres_of;
use super::{Cast, Doubts, add_to, is_own, own_line, text_at};
use crate::content::battle::{Aim, Area, Effects, Goal, Perk, Role, Weapon};
use crate::content::tree::Node;
use crate::model::{UnitId, WeaponId};

impl<'a> Doubts<'a> {
    pub(super) fn of_arsenal(&mut self, cast: &Cast) {
        for (id, (_, entry)) in (0..).map(UnitId).zip(self.entries("unit")) {
            self.unit(cast, id, entry);
        }
        for (id, (_, entry)) in (0..).map(WeaponId).zip(self.entries("weapon")) {
            self.weapon(cast, id, entry);
        }
        self.refits(cast);
        self.idle_in_a_lone_battle(cast);
        for (index, (id, entry)) in self.entries("trait").iter().enumerate() {
            let has_it = |&unit: &UnitId| cast.tables[unit].origin.is_some_and(|it| it.1 == index);
            if !cast.units.iter().any(has_it) {
                let advice = match self.scenario.run {
                    Some(_) => {
                        "Give a [[run.galaxy]] traits = 1, and change a key that enemies leave out."
                    }
                    None => &format!("Place one that has it, as in what = \"{id}_fighter\"."),
                };
                self.unused(entry, format!("no enemy ever has trait \"{id}\""), advice);
            }
        }
    }

    /// A file that a lone battle includes is a library, of which it need not use everything.
    fn unused(&mut self, entry: &Node, cause: String, advice: &str) {
        let is_meant =
            |line: &&Node| self.scenario.run.is_some() || line.file() == self.root.file();
        self.warn(own_line(entry).filter(is_meant), cause, advice);
    }

    fn unit(&mut self, cast: &Cast, unit: UnitId, entry: &Node) {
        let (tables, kind) = (cast.tables, &cast.tables[unit]);
        let id = &kind.id;
        let model = text_at(entry, "like").and_then(|model| self.root.get("unit")?.get(&model));
        self.found.extend(model.into_iter().flat_map(|model| model.clone().overlay(entry)));
        let is_like_it = |(_, it): &(String, Node)| text_at(it, "like").as_ref() == Some(id);
        if own_line(entry).is_none() || self.entries("unit").iter().any(is_like_it) {
            return;
        }
        if !cast.has(unit) {
            let mut theatres = theatres_of(self.scenario).into_iter();
            let advice = match kind.role {
                _ if theatres.any(|it| tables.theatres[it].enemies.contains(&unit)) => {
                    format!(
                        "No battle can afford its threat of {}: give it threat = 3",
                        kind.threat
                    )
                }
                Role::Ship => format!("Under [tactics], add the line ship = \"{id}\""),
                Role::Device => format!("Give a weapon the line hit = {{ place = \"{id}\" }}"),
                Role::Enemy => self.way_in(id, "enemies"),
                Role::Ward => self.way_in(id, "wards"),
                Role::Trap | Role::Scenery => self.way_in(id, "scenery"),
            };
            return self.unused(entry, format!("no \"{id}\" ever appears"), &advice);
        }
        if !tables.units.iter().any(|it| it.next_form.is_some_and(|form| form.unit == unit)) {
            let keys: &[&str] =
                if kind.enraged.is_empty() { &["summons", "says"] } else { &["summons"] };
            let advice = format!("Give another enemy the line becomes = \"{id}\"");
            self.idle(Some(entry), keys, "nothing becomes this unit", &advice);
        }
        if kind.next_form.is_none() {
            self.idle(
                Some(entry),
                &["becomes_at"],
                "it has no next form",
                "Add becomes = \"UNIT\"",
            );
        }
        if kind.bursts.is_some_and(|weapon| tables[weapon].aim.is_direct()) {
            let advice = "Name a weapon with aim = \"around\", such as \"mine_blast\".";
            self.idle(Some(entry), &["bursts"], "a burst has no direction to fire in", advice);
        }
        let weapons = kind.weapons.iter().chain(&kind.enraged).flatten().map(|&it| &tables[it]);
        for weapon in weapons.filter(|it| kind.role == Role::Enemy && !tempts_an_enemy(it)) {
            let cause = format!("\"{id}\" never fires its {}, which threatens nothing", weapon.id);
            let advice = "Give the weapon damage, a push, a pull, a hold or a place.";
            self.warn(entry.get("weapons"), cause, advice);
        }
    }

    fn weapon(&mut self, cast: &Cast, weapon: WeaponId, entry: &Node) {
        let it = &cast.tables[weapon];
        let id = &it.id;
        if own_line(entry).is_none() {
            return;
        }
        if strikes_only_its_owner(it) {
            let cause = format!("weapon \"{id}\" hits only whoever fires it");
            let advice =
                "To strike what is around, write splash in place of hit, and add area = \"ring\"";
            self.warn(entry.get("aim").and_then(own_line).or(Some(entry)), cause, advice);
        } else if it.aim == Aim::Around {
            let why = "it is aimed at the shooter's own sector";
            self.idle(Some(entry), &["range", "recoil"], why, "Take it out, or use aim = \"lob\"");
        }
        let carriers = || {
            let units = cast.tables.units.iter().zip(self.entries("unit"));
            units.filter(|(unit, _)| {
                unit.weapons.iter().chain(&unit.enraged).any(|it| *it == Some(weapon))
            })
        };
        let owner =
            carriers().find(|(_, (_, keys))| keys.get("weapons").is_some_and(Node::is_built_in));
        match (cast.aboard.contains(&weapon), cast.fired.contains(&weapon)) {
            (true, true) if let Some((owner, _)) = owner.filter(|_| !is_own(entry)) => {
                let cause = format!(
                    "\"{id}\" is the built-in weapon of \"{}\", which this changes",
                    owner.id
                );
                self.warn(
                    Some(entry),
                    cause,
                    &format!("For a new weapon, write [weapon.my_{id}]."),
                );
            }
            (true, true) => {}
            (true, false) => {
                self.idle(
                    Some(entry),
                    &["final"],
                    "the ship survives its own shots",
                    "Take it out.",
                );
            }
            (false, true) => {
                let why = "only the ship pays for its shots";
                self.idle(Some(entry), &["energy", "energy_step"], why, &self.way_aboard(id));
            }
            // The warning is about the unit, then.
            (false, false) if carriers().any(|(_, (_, keys))| own_line(keys).is_some()) => {}
            (false, false) => {
                self.unused(
                    entry,
                    format!("nothing ever fires weapon \"{id}\""),
                    &self.way_aboard(id),
                );
            }
        }
    }

    fn way_aboard(&self, weapon: &str) -> String {
        match self.scenario.run {
            Some(_) => add_to("run", "weapons", weapon),
            None => format!("Add \"{weapon}\" to weapons, under [battle]."),
        }
    }

    fn refits(&mut self, cast: &Cast) {
        let tables = cast.tables;
        for (index, (id, entry)) in self.entries("refit").iter().enumerate() {
            let weapon = tables.refits[index].weapon;
            let all: Vec<usize> = tables.refits_of(weapon).collect();
            let others: Vec<usize> = all.iter().copied().filter(|&it| it != index).collect();
            let with = |refits: &[usize]| workings(&tables[tables.refitted(weapon, refits)]);
            let name = &tables[weapon].id;
            let (upshot, advice) = if self.scenario.run.is_none() {
                (
                    "has no effect: only a run has refits",
                    format!("Put its changes under [weapon.{name}]."),
                )
            } else if !cast.aboard.contains(&weapon) {
                ("is never offered: the ship cannot get its weapon", self.way_aboard(name))
            } else if with(&[index]) == with(&[]) && with(&all) == with(&others) {
                (
                    "changes nothing",
                    "Give changes a new value. An area needs a splash as well.".into(),
                )
            } else {
                continue;
            };
            self.unused(entry, format!("refit \"{id}\" {upshot}"), &advice);
        }
    }

    fn idle_in_a_lone_battle(&mut self, cast: &Cast) {
        let table = self.root.get("battle");
        let is_set = self.scenario.battle.as_ref().is_some_and(|plan| plan.is_set());
        let dealt = "Have the battle dealt, with threat = 8 in place of its ship and place.";
        for (id, entry) in self.entries("goal") {
            let is_dealt = cast.goals.iter().any(|&goal| Goal::id(goal) == id);
            // A set battle takes its rounds from there.
            let gives_rounds = is_set && entry.get("rounds").and_then(own_line).is_some();
            if !is_dealt && !gives_rounds {
                let listing = add_to(if table.is_some() { "battle" } else { "run" }, "goals", id);
                let cause = format!("[goal.{id}] has no effect: no battle is dealt with that goal");
                self.unused(entry, cause, if is_set { dealt } else { &listing });
            }
        }
        let Some(table) = table else { return };
        let used = theatres_of(self.scenario);
        let mut holders = vec![table];
        for (index, (id, entry)) in self.entries("theatre").iter().enumerate() {
            if used.contains(&index) {
                holders.push(entry);
            } else {
                let listing = add_to("battle", "theatres", id);
                let cause = format!("no battle is dealt from theatre \"{id}\"");
                self.unused(entry, cause, if is_set { dealt } else { &listing });
            }
        }
        for perks in holders.into_iter().map(|it| it.get("perks")) {
            let advice = "Set hull, shields, energy and threat under [battle], or take it out.";
            self.idle(perks, Perk::of_a_run(), "it is a perk of runs", advice);
            if is_set {
                self.idle(perks, Perk::of_dealing(), "the battle is laid out by hand", dealt);
            }
        }
    }
}

/// `around` aims at the shooter's own sector, where only a barrier, a cloud or a burst's leavings help.
fn strikes_only_its_owner(weapon: &Weapon) -> bool {
    let Effects { barrier, nebula, place, .. } = weapon.hit;
    weapon.aim == Aim::Around
        && weapon.splash.is_nothing()
        && !barrier
        && !nebula
        && place.is_none()
}

fn tempts_an_enemy(weapon: &Weapon) -> bool {
    let tempts = |it: &Effects| it.damage > 0 || it.push != 0 || it.hold || it.place.is_some();
    tempts(&weapon.hit) || tempts(&weapon.splash)
}

/// All of a weapon that the rules read.
fn workings(it: &Weapon) -> impl PartialEq + use<> {
    let splash = (it.area != Area::None && !it.splash.is_nothing()).then_some((it.area, it.splash));
    (it.aim, it.least_range, it.range, it.energy, it.energy_step, it.hit, splash, it.recoil)
}
