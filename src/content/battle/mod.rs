//! The tables of battles fought in rounds: weapons, units, perks, and how a battle is laid out.

mod deal;
mod perk;
mod plan;
mod unit;
mod variants;
mod weapon;

use std::ops::Index;

pub use deal::{GoalDeal, Theatre};
pub use perk::{Perk, Perks};
pub use plan::{BattlePlan, Extra, Goal, Layout, Outfit, Piece, Setting};
pub use unit::{Role, UnitType};
pub use variants::{Refit, Trait};
pub use weapon::{Aim, Area, Effects, Motion, Weapon};

use super::fields::Fields;
use crate::model::{Count, Pips, UnitId, WeaponId};

/// As many as there are number keys to spare, and rows to list them in.
pub const MOST_WEAPONS: usize = 5;

/// Everything that battles are made of.
#[derive(Clone, Debug)]
pub struct Arsenal {
    pub tactics: Tactics,
    /// Those of the tables, then each as its refits make it.
    pub weapons: Vec<Weapon>,
    /// Those of the tables, then each enemy with each trait that suits it.
    pub units: Vec<UnitType>,
    pub refits: Vec<Refit>,
    pub traits: Vec<Trait>,
    pub theatres: Vec<Theatre>,
    /// In the order of [`Goal::ALL`].
    pub goals: Vec<GoalDeal>,
}

/// The numbers of a round.
#[derive(Clone, Debug)]
pub struct Tactics {
    pub steps: Count,
    pub shots: Count,
    /// What no perk can raise the shots of a round beyond.
    pub most_shots: Count,
    /// Added to the cost of a shot beyond the usual ones, and of a weapon's second in a round.
    pub extra_shot_energy: Pips,
    pub collision: Pips,
    /// What a reinforcement does to the thing that keeps it out.
    pub blocking: Pips,
    /// The energy that the ship has at the least when a round begins.
    pub reactor: Pips,
    /// The damage that shields stop in a round.
    pub shield_rate: Pips,
    /// Reinforcements wait while there are this many enemies.
    pub most_enemies: Count,
    /// How much an enemy likes a sector in which the ship could shoot it. A ward is worth 40.
    pub daring: Count,
    /// How much an enemy likes to mark a sector that the ship could escape to, and to spread out.
    pub cunning: Count,
    /// Whether dealt waves come even to an empty board, and are dropped if it is full.
    pub are_waves_punctual: bool,
    /// In a dealt battle, so many last enemies flee.
    pub rout: Count,
    /// Whether a mark that hurts the hull knocks out some gear.
    pub has_damage_control: bool,
    pub ship: UnitId,
    pub wreck: UnitId,
    /// What the `wake_mine` perk lays.
    pub mine: UnitId,
    /// What the `volatile_wrecks` perk sets off.
    pub wreck_blast: WeaponId,
}

/// The ids that the tables name each other by.
pub(in crate::content) struct Names<'a> {
    pub weapons: Vec<&'a str>,
    pub units: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(root: &Fields<'a>) -> Self {
        Self { weapons: root.ids("weapon"), units: root.ids("unit") }
    }

    pub fn unit(&self, table: &Fields, key: &'static str) -> Option<UnitId> {
        table.one_of(key, "unit", &self.units).map(|index| UnitId(index as u16))
    }

    pub fn unit_list(&self, table: &Fields, key: &'static str) -> Vec<UnitId> {
        let indices = table.each_of(key, "unit", &self.units);
        indices.into_iter().map(|index| UnitId(index as u16)).collect()
    }

    pub fn weapon(&self, table: &Fields, key: &'static str) -> Option<WeaponId> {
        table.one_of(key, "weapon", &self.weapons).map(|index| WeaponId(index as u16))
    }

    pub fn weapon_list(&self, table: &Fields, key: &'static str) -> Vec<WeaponId> {
        let indices = table.each_of(key, "weapon", &self.weapons);
        indices.into_iter().map(|index| WeaponId(index as u16)).collect()
    }
}

impl Arsenal {
    pub(super) const TABLES: [&str; 7] =
        ["tactics", "weapon", "unit", "refit", "trait", "theatre", "goal"];

    /// `None` for a scenario that has no `[tactics]`, and so no battles.
    pub(super) fn read(root: &Fields) -> Option<Self> {
        let table = root.optional_table("tactics")?;
        let names = Names::of(root);
        let weapons = root.catalogue("weapon", 300);
        let units = root.catalogue("unit", 300);
        let goals = root.table("goal");
        let mut arsenal = Self {
            tactics: read_tactics(&table, &names),
            weapons: weapons.iter().map(|(id, entry)| Weapon::read(id, entry, &names)).collect(),
            units: units
                .iter()
                .map(|(id, entry)| variants::read_unit(id, entry, root, &names))
                .collect(),
            refits: Vec::new(),
            traits: Vec::new(),
            theatres: (root.catalogue("theatre", 40).iter())
                .map(|(id, entry)| Theatre::read(id, entry, &names))
                .collect(),
            goals: Goal::ALL.map(|goal| GoalDeal::read(&goals.table(goal.id()), &names)).into(),
        };
        arsenal.read_refits(root, &names);
        arsenal.read_traits(root, &names);
        // These checks follow ids, which only hold once everything has been read without fault.
        if root.reader.is_clean() {
            arsenal.check(root, &table);
        }
        Some(arsenal)
    }

    fn check(&self, root: &Fields, tactics: &Fields) {
        let roles = [
            ("ship", self.tactics.ship, Role::Ship),
            ("wreck", self.tactics.wreck, Role::Scenery),
            ("mine", self.tactics.mine, Role::Device),
        ];
        for (key, unit, role) in roles {
            self.expect_role(tactics, key, &[unit], &[role]);
        }
        let placed = self.weapons.iter().flat_map(Weapon::places);
        for unit in placed.filter(|&unit| matches!(self[unit].role, Role::Ship | Role::Ward)) {
            let cause = format!("a weapon cannot place \"{}\"", self[unit].id);
            root.report("weapon", cause, "Place an enemy, a device, a trap or scenery.");
        }
        for next in self.units.iter().filter_map(|unit| unit.next_form.as_ref()) {
            self.expect_role(root, "unit", &[next.unit], &[Role::Enemy]);
        }
        for unit in &self.units {
            self.expect_role(
                root,
                "unit",
                &unit.summons,
                &[Role::Enemy, Role::Trap, Role::Scenery],
            );
        }
        for theatre in &self.theatres {
            self.expect_role(root, "theatre", &theatre.enemies, &[Role::Enemy]);
            self.expect_role(root, "theatre", &theatre.wards, &[Role::Ward]);
            self.expect_role(root, "theatre", &theatre.scenery, &[Role::Scenery, Role::Trap]);
        }
        for (goal, deal) in Goal::ALL.into_iter().zip(&self.goals) {
            let roles = goal.subject().map_or(vec![], |role| vec![role]);
            self.expect_role(root, "goal", deal.subject.as_slice(), &roles);
            self.expect_role(root, "goal", &deal.escorts, &[Role::Enemy]);
        }
    }

    pub(super) fn expect_role(&self, table: &Fields, key: &str, units: &[UnitId], roles: &[Role]) {
        for unit in units.iter().map(|&unit| &self[unit]).filter(|it| !roles.contains(&it.role)) {
            let cause =
                format!("\"{}\" has the role {}, which does not fit here", unit.id, unit.role.id());
            let advice = match roles.first() {
                Some(role) => format!("Name a unit whose role is {}.", role.id()),
                None => "Leave it out.".into(),
            };
            table.report(key, cause, advice);
        }
    }

    /// What some effects of a unit's weapon do to one thing, collisions aside.
    pub fn damage_by(&self, unit: UnitId, effects: &Effects) -> Pips {
        effects.damage + if effects.damage > 0 { self[unit].might } else { 0 }
    }

    /// Whether any of its weapons does damage.
    pub fn is_armed(&self, unit: UnitId) -> bool {
        self[unit].weapons.iter().flatten().any(|&weapon| self[weapon].damage() > 0)
    }

    pub fn deal_for(&self, goal: Goal) -> &GoalDeal {
        &self.goals[goal as usize]
    }
}

fn read_tactics(table: &Fields, names: &Names) -> Tactics {
    let unit = |key| names.unit(table.require(key), key).unwrap_or(UnitId(0));
    Tactics {
        steps: table.needed("steps", 0..=5),
        shots: table.needed("shots", 1..=3),
        most_shots: table.number("most_shots", 1..=9).unwrap_or(9),
        extra_shot_energy: table.number("extra_shot_energy", 0..=20).unwrap_or(0),
        collision: table.needed("collision", 0..=9),
        blocking: table.needed("blocking", 0..=9),
        reactor: table.needed("reactor", 0..=9),
        shield_rate: table.needed("shield_rate", 0..=9),
        most_enemies: table.needed("most_enemies", 1..=12),
        daring: table.needed("daring", 0..=100),
        cunning: table.number("cunning", 0..=40).unwrap_or(0),
        are_waves_punctual: table.is_set("punctual_waves"),
        rout: table.number("rout", 0..=5).unwrap_or(0),
        has_damage_control: table.is_set("damage_control"),
        ship: unit("ship"),
        wreck: unit("wreck"),
        mine: unit("mine"),
        wreck_blast: (names.weapon(table.require("wreck_blast"), "wreck_blast"))
            .unwrap_or(WeaponId(0)),
    }
}

impl Index<UnitId> for Arsenal {
    type Output = UnitType;
    #[inline]
    fn index(&self, id: UnitId) -> &UnitType {
        &self.units[usize::from(id.0)]
    }
}

impl Index<WeaponId> for Arsenal {
    type Output = Weapon;
    #[inline]
    fn index(&self, id: WeaponId) -> &Weapon {
        &self.weapons[usize::from(id.0)]
    }
}

/// The entry of a table of names that a key gives.
pub(super) fn choice<T: Copy, const N: usize>(
    table: &Fields,
    key: &'static str,
    known: [(&str, T); N],
) -> Option<T> {
    table.one_of(key, key, &known.map(|(id, _)| id)).map(|index| known[index].1)
}
