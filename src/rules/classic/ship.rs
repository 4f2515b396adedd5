//! The captain's ship.

use std::collections::BTreeMap;

use crate::content::{Content, Item, Objective, Purpose, Scenario, Specs};
use crate::model::{Count, Credits, Energy, Hull, Place, Realm, System, Turns};
use crate::rules::logbook::Logbook;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ship {
    pub realm: Realm,
    pub place: Place,
    /// Without what is in the shields.
    pub energy: Energy,
    pub shields: Energy,
    pub hull: Hull,
    pub probes: Count,
    pub nukes_launched: Count,
    /// Turns until each system works again.
    pub outages: [Turns; System::ALL.len()],
    /// The scenario's numbers, with the refits added.
    pub specs: Specs,
    pub credits: Credits,
    pub experience: Count,
    /// By item id, not index, since it carries over into scenarios with other tables.
    pub cargo: BTreeMap<String, Count>,
}

impl Ship {
    pub(in crate::rules) fn for_chapter(
        content: &Content,
        logbook: &Logbook,
        place: Place,
    ) -> Self {
        let rules = &content.chapters[logbook.chapter];
        let mut ship = Self::launch(rules, place, logbook.veteran.as_deref());
        if logbook.veteran.is_none() {
            ship.stow_spoils_of(&content.chapters[..logbook.chapter], rules);
        }
        ship
    }

    /// A new ship, or the one that finished the chapter before: refuelled, patched to half its hull
    /// and restocked, so that no chapter is lost before it begins.
    fn launch(rules: &Scenario, place: Place, veteran: Option<&Self>) -> Self {
        let mut ship = Self {
            realm: Realm::Home,
            place,
            energy: Energy(0),
            shields: Energy(0),
            hull: Hull(0),
            probes: veteran.map_or(0, |ship| ship.probes).max(rules.start.probes),
            nukes_launched: 0,
            outages: [0; System::ALL.len()],
            specs: rules.specs.clone(),
            credits: veteran.map_or(0, |ship| ship.credits) + rules.start.credits,
            experience: veteran.map_or(0, |ship| ship.experience),
            cargo: veteran.map(|ship| ship.cargo.clone()).unwrap_or_default(),
        };
        for &item in &rules.start.cargo {
            ship.stow(&rules[item]);
        }
        ship.refit(rules);
        ship.energy = ship.specs.energy;
        let full = ship.specs.hull;
        ship.hull = veteran.map_or(full, |ship| ship.hull.clamp((full + Hull(1)) / 2, full));
        ship
    }

    /// Puts aboard what the chapters that were passed over would have had it collect.
    fn stow_spoils_of(&mut self, skipped: &[Scenario], rules: &Scenario) {
        for chapter in skipped {
            for objective in &chapter.objectives {
                if let Objective::Collect { item, count } = *objective {
                    (self.holds(&chapter[item])..count).for_each(|_| self.stow(&chapter[item]));
                    self.refit(rules);
                }
            }
        }
    }

    pub(in crate::rules) fn refit(&mut self, rules: &Scenario) {
        self.specs = rules.specs.clone();
        for item in &rules.items {
            if let (Purpose::Refit(refit), 1..) = (&item.purpose, self.holds(item)) {
                self.specs.fit(refit);
            }
        }
        self.shields = self.shields.min(self.specs.max_shields).min(self.specs.energy);
        self.energy = self.energy.min(self.specs.energy - self.shields);
        self.hull = self.hull.min(self.specs.hull);
    }

    pub fn holds(&self, item: &Item) -> Count {
        self.cargo.get(&item.id).copied().unwrap_or(0)
    }

    /// Whether it has a refit or tool of which a second would be of no use.
    pub fn owns(&self, item: &Item) -> bool {
        item.is_unique() && self.holds(item) > 0
    }

    pub(in crate::rules) fn stow(&mut self, item: &Item) {
        let held = self.cargo.entry(item.id.clone()).or_default();
        *held = (*held + 1).min(if item.is_unique() { 1 } else { 999 });
    }

    pub(in crate::rules) fn unload(&mut self, item: &Item) {
        match self.cargo.get_mut(&item.id) {
            Some(held @ 2..) => *held -= 1,
            _ => drop(self.cargo.remove(&item.id)),
        }
    }

    pub fn outage(&self, system: System) -> Turns {
        self.outages[system as usize]
    }

    pub fn works(&self, system: System) -> bool {
        self.outage(system) == 0
    }

    pub fn longest_outage(&self) -> Turns {
        self.outages.into_iter().max().unwrap_or(0)
    }

    /// Energy and shields together.
    pub fn power(&self) -> Energy {
        self.energy + self.shields
    }

    pub fn nuke_cost(&self) -> Energy {
        self.specs.nuke(self.nukes_launched)
    }

    /// Adds what fits, and tells how much that was.
    pub(in crate::rules) fn refuel(&mut self, energy: Energy) -> Energy {
        let taken = energy.min(self.specs.energy - self.power());
        self.energy += taken;
        taken
    }

    pub(in crate::rules) fn patch(&mut self, hull: Hull) -> Hull {
        let mended = hull.min(self.specs.hull - self.hull);
        self.hull += mended;
        mended
    }
}
