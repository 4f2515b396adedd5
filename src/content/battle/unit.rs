//! Units: whatever fills a sector in a battle, from the flagship to a star.

use serde::Serialize;

use super::{Names, choice};
use crate::content::fields::Fields;
use crate::model::{Count, Percent, Pips, UnitId, WeaponId};
use crate::text::normal_id;

#[derive(Clone, Debug)]
pub struct UnitType {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    pub role: Role,
    /// With 0, nothing can hurt it.
    pub hull: Pips,
    pub steps: Count,
    /// What it takes of a dealt battle's budget.
    pub threat: Count,
    /// One to a round, in rotation. `None` is a rest.
    pub weapons: Vec<Option<WeaponId>>,
    /// The rotation from half its hull down, if that differs.
    pub enraged: Vec<Option<WeaponId>>,
    pub next_form: Option<NextForm>,
    /// Said as it becomes enraged, or as another becomes this.
    pub says: String,
    /// What appears beside it as another becomes this.
    pub summons: Vec<UnitId>,
    /// Fired where it dies.
    pub bursts: Option<WeaponId>,
    pub leaves_wreck: bool,
    /// Nothing moves it.
    pub is_anchored: bool,
    /// Nothing holds it, turns it, swallows it or clouds its aim.
    pub is_steady: bool,
    /// Taken off each hit of the ship's weapons.
    pub armour: Pips,
    /// How far its field reaches, in which the ship's weapons do other enemies no damage.
    pub guards: Count,
    /// What the ship takes for damaging it with a weapon.
    pub spite: Pips,
    /// The hull that it gives back to the most damaged other enemy each round.
    pub mends: Pips,
    /// What a thing that is pushed into it takes, in place of a collision.
    pub burns: Pips,
    pub swallows: bool,
    /// It makes for an exit.
    pub flees: bool,
    /// It fires only when something of the other side is in the way.
    pub trips: bool,
    /// It aims at the ship alone, and its fire passes over the wards.
    pub hunts: bool,
    /// It comes with a barrier.
    pub has_barrier: bool,
    /// Added to the damage of its weapons.
    pub might: Pips,
    /// Its mark strikes as it dies, if it has not yet.
    pub fires_dying: bool,
    /// If a trait has made it: of which unit, and the trait's index.
    pub origin: Option<(UnitId, usize)>,
}

/// What an enemy becomes between rounds, once it is hurt enough.
#[derive(Clone, Copy, Debug)]
pub struct NextForm {
    pub unit: UnitId,
    /// With this much hull or less.
    pub at_hull: Pips,
}

/// Whose side a unit is on, and when it acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Ship,
    Enemy,
    Ward,
    /// Ours, and acts with the terrain.
    Device,
    /// Theirs, and acts with the terrain. No goal asks for it to be destroyed.
    Trap,
    Scenery,
}

const ROLES: [(&str, Role); 6] = [
    ("ship", Role::Ship),
    ("enemy", Role::Enemy),
    ("ward", Role::Ward),
    ("device", Role::Device),
    ("trap", Role::Trap),
    ("scenery", Role::Scenery),
];

impl Role {
    pub fn id(self) -> &'static str {
        ROLES[self as usize].0
    }

    /// Whether the enemy wants it dead.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Ship | Self::Ward)
    }
}

impl UnitType {
    pub(super) fn read(id: &str, entry: &Fields, names: &Names) -> Self {
        let role = choice(entry, "role", ROLES).unwrap_or(Role::Enemy);
        let number = |key, most| entry.number(key, 0..=most).unwrap_or(0);
        let hull = match role {
            Role::Ship | Role::Scenery => number("hull", 30),
            _ => entry.needed("hull", 1..=30),
        };
        let is_solid = role == Role::Scenery && hull == 0;
        let unit = Self {
            id: id.into(),
            name: entry.name(id),
            text: entry.prose("text"),
            sprite: entry.raw("sprite").map_or(id.into(), normal_id),
            role,
            hull,
            steps: number("steps", 5),
            threat: entry.number("threat", 1..=30).unwrap_or(hull.max(1)),
            weapons: read_rotation(entry, "weapons", names),
            enraged: read_rotation(entry, "enraged", names),
            next_form: read_next_form(entry, names, hull),
            says: entry.prose("says"),
            summons: names.unit_list(entry, "summons"),
            bursts: names.weapon(entry, "bursts"),
            leaves_wreck: entry.flag("wreck").unwrap_or(matches!(role, Role::Enemy | Role::Ward)),
            is_anchored: entry.flag("anchored").unwrap_or(is_solid),
            is_steady: entry.flag("steady").unwrap_or(is_solid),
            armour: number("armour", 9),
            guards: number("guards", 5),
            spite: number("spite", 9),
            mends: number("mends", 9),
            burns: number("burns", 30),
            swallows: entry.is_set("swallows"),
            flees: entry.is_set("flees"),
            trips: entry.is_set("trips"),
            hunts: entry.is_set("hunts"),
            has_barrier: entry.is_set("barrier"),
            might: number("might", 9),
            fires_dying: entry.is_set("fires_dying"),
            origin: None,
        };
        unit.check(entry);
        unit
    }

    fn check(&self, entry: &Fields) {
        let enemies_only = [
            ("steps", self.steps > 0),
            ("guards", self.guards > 0),
            ("armour", self.armour > 0),
            ("spite", self.spite > 0),
            ("mends", self.mends > 0),
            ("flees", self.flees),
            ("hunts", self.hunts),
            ("might", self.might > 0),
            ("fires_dying", self.fires_dying),
            ("becomes", self.next_form.is_some()),
            ("enraged", !self.enraged.is_empty()),
        ];
        for (key, _) in
            enemies_only.iter().filter(|(_, is_set)| *is_set && self.role != Role::Enemy)
        {
            let cause = format!("\"{key}\" has no effect on a unit that is no enemy");
            entry.report(key, cause, "Leave it out, or set role = \"enemy\".");
        }
        if self.role.is_ours() && !self.weapons.is_empty() {
            let advice = "The ship's are listed in [battle]; a ward has none.";
            entry.report("weapons", "this unit cannot carry weapons", advice);
        }
    }

    /// A flagship or a hunter.
    pub fn is_boss(&self) -> bool {
        self.hunts && self.is_steady
    }

    pub fn can_be_hurt(&self) -> bool {
        self.hull > 0 || self.role == Role::Ship
    }
}

fn read_next_form(entry: &Fields, names: &Names, hull: Pips) -> Option<NextForm> {
    let share: Percent = entry.number("becomes_at", 1..=99).unwrap_or(Percent(50));
    Some(NextForm { unit: names.unit(entry, "becomes")?, at_hull: share.of(hull) })
}

fn read_rotation(entry: &Fields, key: &'static str, names: &Names) -> Vec<Option<WeaponId>> {
    if entry.get(key).is_none() {
        return Vec::new();
    }
    let known = [&["rest"], names.weapons.as_slice()].concat();
    let steps = entry.each_of(key, "weapon", &known).into_iter();
    steps.map(|index| index.checked_sub(1).map(|index| WeaponId(index as u16))).collect()
}
