//! Weapons, ours and theirs alike: a way of aiming, an area, and a few effects.

use serde::Serialize;

use super::{Names, choice};
use crate::content::fields::Fields;
use crate::model::{Count, Pips, UnitId};
use crate::text::normal_id;

#[derive(Clone, Debug)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    pub text: String,
    pub sprite: String,
    pub sound: String,
    pub motion: Motion,
    pub aim: Aim,
    pub least_range: Count,
    pub range: Count,
    pub energy: Pips,
    /// Added to the cost by each use.
    pub energy_step: Pips,
    /// On what it is aimed at.
    pub hit: Effects,
    pub area: Area,
    /// On the area around that.
    pub splash: Effects,
    /// Sectors that the shooter is pushed back.
    pub recoil: Count,
    /// Whether firing destroys the shooter.
    pub is_final: bool,
    /// The refits that have made it of the weapon whose id it shares, by their indices.
    pub refits: Vec<usize>,
}

/// How a shot gets to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Along a row, column or diagonal, to the first thing.
    Line,
    /// Along one, through everything that can be destroyed.
    Beam,
    /// Along one, over everything.
    Over,
    /// The shooter itself flies along one, to the first thing.
    Ram,
    /// At any sector in range.
    Lob,
    /// At the shooter's own sector.
    Around,
}

/// The sectors around a target that a weapon's splash covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Area {
    None,
    /// The four beside it.
    Cross,
    /// The eight around it.
    Ring,
    /// The two to its left and right, as seen from the shooter.
    Flanks,
    /// Everything joined to it by things that touch along rows and columns, but for the shooter.
    Chain,
    /// Its whole row and column.
    Lines,
    /// Both of its diagonals.
    Diagonals,
    /// Its row, its column and its diagonals.
    Star,
}

/// How a shot is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Bolt,
    Beam,
    Lob,
    Wave,
    Tether,
    Zap,
    Spiral,
    Flash,
}

/// The closed set of things that a shot can do to a sector. They happen in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub damage: Pips,
    pub hold: bool,
    pub turn: bool,
    pub barrier: bool,
    /// Sectors away from the shooter, or for splash, from the target. A pull is negative.
    pub push: Count,
    pub swap: bool,
    /// Takes the shooter there, if it is free.
    pub blink: bool,
    /// If the sector is free.
    pub place: Option<UnitId>,
    pub nebula: bool,
}

impl Aim {
    /// Whether it is aimed by a direction alone.
    pub fn is_direct(self) -> bool {
        matches!(self, Self::Line | Self::Beam | Self::Ram)
    }
}

impl Effects {
    fn read(table: &Fields, names: &Names) -> Self {
        let push = table.number("push", 0..=5).unwrap_or(0);
        let pull = table.number("pull", 0..=5).unwrap_or(0);
        if push > 0 && pull > 0 {
            table.report("pull", "a shot cannot both push and pull", "Keep one of them.");
        }
        Self {
            damage: table.number("damage", 0..=20).unwrap_or(0),
            hold: table.is_set("hold"),
            turn: table.is_set("turn"),
            barrier: table.is_set("barrier"),
            push: push - pull,
            swap: table.is_set("swap"),
            blink: table.is_set("blink"),
            place: names.unit(table, "place"),
            nebula: table.is_set("nebula"),
        }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl Weapon {
    pub(super) fn read(id: &str, entry: &Fields, names: &Names) -> Self {
        let weapon = Self::read_unchecked(id, entry, names);
        weapon.check(entry);
        weapon
    }

    /// Each key by itself, whether or not they make sense together.
    pub(super) fn read_unchecked(id: &str, entry: &Fields, names: &Names) -> Self {
        let aim = read_aim(entry);
        let is_around = aim == Aim::Around;
        Self {
            id: id.into(),
            name: entry.name(id),
            text: entry.prose("text"),
            sprite: entry.raw("sprite").map_or_else(|| format!("shot_{id}"), normal_id),
            sound: entry.raw("sound").map_or(id.into(), normal_id),
            motion: read_motion(entry, aim),
            aim,
            least_range: entry.number("least_range", 0..=5).unwrap_or(Count::from(!is_around)),
            range: entry.number("range", 1..=5).unwrap_or(5) * Count::from(!is_around),
            energy: entry.number("energy", 0..=20).unwrap_or(1),
            energy_step: entry.number("energy_step", 0..=20).unwrap_or(0),
            hit: Effects::read(&entry.table("hit"), names),
            area: read_area(entry),
            splash: Effects::read(&entry.table("splash"), names),
            recoil: entry.number("recoil", 0..=5).unwrap_or(0),
            is_final: entry.is_set("final"),
            refits: Vec::new(),
        }
    }

    fn check(&self, entry: &Fields) {
        let id = &self.id;
        if self.hit.is_nothing() && self.splash.is_nothing() {
            let cause = format!("weapon \"{id}\" does nothing");
            entry.report("", cause, "Give it an effect, as in hit = { damage = 1 }");
        }
        if (self.area == Area::None) != self.splash.is_nothing() {
            let advice = "Give both, as in area = \"cross\" and splash = { push = 1 }";
            entry.report("area", "\"area\" and \"splash\" go together", advice);
        }
        if self.splash.swap || self.splash.blink {
            entry.report("splash", "splash cannot swap or blink", "Put that in \"hit\".");
        }
        if self.least_range > self.range {
            entry.report("least_range", "\"least_range\" is beyond the range", "Lower it.");
        }
        if self.aim.is_direct() && self.least_range != 1 {
            let cause = "a line, beam or ram has no \"least_range\"";
            entry.report("least_range", cause, "Leave it out, or aim = \"over\".");
        }
    }

    pub fn places(&self) -> impl Iterator<Item = UnitId> {
        self.hit.place.into_iter().chain(self.splash.place)
    }

    /// The most that it does to one thing, collisions aside.
    pub fn damage(&self) -> Pips {
        self.hit.damage.max(self.splash.damage)
    }
}

fn read_aim(entry: &Fields) -> Aim {
    let aims = [
        ("line", Aim::Line),
        ("beam", Aim::Beam),
        ("over", Aim::Over),
        ("ram", Aim::Ram),
        ("lob", Aim::Lob),
        ("around", Aim::Around),
    ];
    choice(entry, "aim", aims).unwrap_or(Aim::Line)
}

fn read_area(entry: &Fields) -> Area {
    let areas = [
        ("cross", Area::Cross),
        ("ring", Area::Ring),
        ("flanks", Area::Flanks),
        ("chain", Area::Chain),
        ("lines", Area::Lines),
        ("diagonals", Area::Diagonals),
        ("star", Area::Star),
    ];
    choice(entry, "area", areas).unwrap_or(Area::None)
}

fn read_motion(entry: &Fields, aim: Aim) -> Motion {
    let motions = [
        ("bolt", Motion::Bolt),
        ("beam", Motion::Beam),
        ("lob", Motion::Lob),
        ("wave", Motion::Wave),
        ("tether", Motion::Tether),
        ("zap", Motion::Zap),
        ("spiral", Motion::Spiral),
        ("flash", Motion::Flash),
    ];
    choice(entry, "motion", motions).unwrap_or(match aim {
        Aim::Line => Motion::Bolt,
        Aim::Beam => Motion::Beam,
        Aim::Over => Motion::Tether,
        Aim::Lob => Motion::Lob,
        Aim::Ram | Aim::Around => Motion::Wave,
    })
}
