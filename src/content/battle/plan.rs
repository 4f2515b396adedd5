//! A scenario's `[battle]`: the ship, and a board that is laid out or dealt.

use serde::Serialize;

use super::{Arsenal, MOST_WEAPONS, Names, Perks, Role, choice};
use crate::content::fields::Fields;
use crate::model::{Coord, Coords, Count, Pips, UnitId, WeaponId};

pub(super) const MOST_ROUNDS: Count = 20;

#[derive(Clone, Debug)]
pub struct BattlePlan {
    pub outfit: Outfit,
    pub setting: Setting,
}

/// What a ship sets out with.
#[derive(Clone, Debug)]
pub struct Outfit {
    pub hull: Pips,
    pub shields: Pips,
    pub energy: Pips,
    pub weapons: Vec<WeaponId>,
    pub perks: Perks,
}

#[derive(Clone, Debug)]
pub enum Setting {
    /// Laid out by its author.
    Set(Layout),
    /// From the seed: one of the goals, in one of the theatres, with one of the spare weapons.
    Dealt { threat: Count, goals: Vec<Goal>, theatres: Vec<usize>, spares: Vec<WeaponId> },
}

/// A battle ready to begin.
#[derive(Clone, Debug)]
pub struct Layout {
    pub goal: Goal,
    pub rounds: Count,
    pub extra: Option<Extra>,
    /// Makes it a puzzle of one round, which so many kills and no harm win, and nothing else.
    pub clean_kills: Option<Count>,
    pub ship: Coord,
    pub pieces: Vec<Piece>,
    pub nebulae: Coords,
    pub exits: Coords,
    /// Whether the enemy moves before it first takes aim.
    pub opens_with_move: bool,
}

/// One unit of a [`Layout`].
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub unit: UnitId,
    /// A dealt reinforcement finds a sector when it is announced.
    pub at: Option<Coord>,
    /// The first round that it is there for.
    pub round: Count,
    /// What it first aims at; left to itself when `None`.
    pub aim: Option<Coord>,
    pub hull: Pips,
    /// Whether the goal is about it.
    pub is_subject: bool,
}

/// What wins a battle. Destroying every enemy wins any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Clear,
    /// The subject must outlast the rounds.
    Protect,
    /// The ship, and some ward, must outlast the rounds.
    HoldOut,
    /// The ship must end a round on an exit.
    BreakThrough,
    /// The subject must die before it ends a round on an exit.
    StopRunner,
    /// The subject must die.
    Slay,
}

/// An optional goal, judged when the battle is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Extra {
    /// No hull is lost.
    Unscathed,
    /// No ward is damaged.
    WardsWhole,
    /// Won by the end of [`Extra::SWIFT_ROUNDS`].
    Swift,
    /// [`Extra::SLY_KILLS`] enemies die of something other than a weapon's damage.
    Sly,
}

impl Goal {
    pub const ALL: [Self; 6] = [
        Self::Clear,
        Self::Protect,
        Self::HoldOut,
        Self::BreakThrough,
        Self::StopRunner,
        Self::Slay,
    ];

    pub fn id(self) -> &'static str {
        ["clear", "protect", "hold_out", "break_through", "stop_runner", "slay"][self as usize]
    }

    /// The role of the unit that it is about, if it is about one.
    pub fn subject(self) -> Option<Role> {
        match self {
            Self::Protect => Some(Role::Ward),
            Self::StopRunner | Self::Slay => Some(Role::Enemy),
            Self::Clear | Self::HoldOut | Self::BreakThrough => None,
        }
    }

    pub fn has_exits(self) -> bool {
        matches!(self, Self::BreakThrough | Self::StopRunner)
    }

    /// The goals of a list, each of which can be dealt.
    pub(in crate::content) fn read_list(table: &Fields, arsenal: &Arsenal) -> Vec<Self> {
        let listed = table.each_of("goals", "goal", &Self::ALL.map(Self::id));
        let goals: Vec<Self> = listed.into_iter().map(|index| Self::ALL[index]).collect();
        goals.iter().for_each(|goal| goal.check_dealing(table, arsenal));
        if goals.is_empty() { vec![Self::Clear] } else { goals }
    }

    pub(in crate::content) fn check_dealing(self, table: &Fields, arsenal: &Arsenal) {
        if self.subject().is_some() && arsenal.deal_for(self).subject.is_none() {
            let id = self.id();
            let advice = format!("Name one in [goal.{id}], as in subject = \"courier\".");
            table.report("goals", format!("the goal \"{id}\" has no subject to deal"), advice);
        }
    }
}

impl Extra {
    pub const ALL: [Self; 4] = [Self::Unscathed, Self::WardsWhole, Self::Swift, Self::Sly];
    pub const SWIFT_ROUNDS: Count = 3;
    pub const SLY_KILLS: Count = 2;

    pub fn id(self) -> &'static str {
        ["unscathed", "wards_whole", "swift", "sly"][self as usize]
    }
}

impl Outfit {
    pub const USUAL_HULL: Pips = 6;

    pub(in crate::content) fn read(table: &Fields, names: &Names) -> Self {
        let weapons = names.weapon_list(table, "weapons");
        if weapons.len() > MOST_WEAPONS {
            table.report(
                "weapons",
                "there are too many weapons",
                format!("Keep to {MOST_WEAPONS}."),
            );
        }
        if (1..weapons.len()).any(|index| weapons[..index].contains(&weapons[index])) {
            table.report("weapons", "a weapon is listed twice", "List each once.");
        }
        Self {
            hull: table.number("hull", 1..=20).unwrap_or(Self::USUAL_HULL),
            shields: table.number("shields", 0..=9).unwrap_or(0),
            energy: table.number("energy", 0..=99).unwrap_or(20),
            weapons,
            perks: Perks::read(table),
        }
    }
}

impl BattlePlan {
    pub(in crate::content) fn read(table: &Fields, names: &Names, arsenal: &Arsenal) -> Self {
        let outfit = Outfit::read(table, names);
        let setting = match table.number("threat", 1..=40) {
            Some(threat) => read_dealing(table, names, arsenal, threat, &outfit),
            None => Setting::Set(read_layout(table, arsenal)),
        };
        Self { outfit, setting }
    }

    pub fn is_set(&self) -> bool {
        matches!(self.setting, Setting::Set(_))
    }
}

fn read_dealing(
    table: &Fields,
    names: &Names,
    arsenal: &Arsenal,
    threat: Count,
    outfit: &Outfit,
) -> Setting {
    let known: Vec<&str> = arsenal.theatres.iter().map(|theatre| theatre.id.as_str()).collect();
    let mut theatres = table.each_of("theatres", "theatre", &known);
    if theatres.is_empty() {
        theatres.extend(0..known.len());
    }
    if theatres.is_empty() {
        table.report("threat", "there is no theatre to deal from", "Add a [theatre.ID].");
    }
    let mut spares = names.weapon_list(table, "spares");
    spares.retain(|spare| !outfit.weapons.contains(spare));
    if !spares.is_empty() && outfit.weapons.len() >= MOST_WEAPONS {
        table.report("spares", "there is no room for a spare weapon", "List fewer \"weapons\".");
    }
    Setting::Dealt { threat, goals: Goal::read_list(table, arsenal), theatres, spares }
}

fn read_layout(table: &Fields, arsenal: &Arsenal) -> Layout {
    let goal =
        choice(table, "goal", Goal::ALL.map(|goal| (goal.id(), goal))).unwrap_or(Goal::Clear);
    let clean_kills = table.number("clean_kills", 0..=12);
    let usual_rounds = clean_kills.map_or(arsenal.deal_for(goal).rounds, |_| 1);
    let mut layout = Layout {
        goal,
        clean_kills,
        rounds: table.number("rounds", 1..=MOST_ROUNDS).unwrap_or(usual_rounds),
        extra: choice(table, "extra", Extra::ALL.map(|extra| (extra.id(), extra))),
        ship: table.require("ship").coord("ship").unwrap_or(Coord::ORIGIN),
        pieces: Vec::new(),
        nebulae: Coords::NONE,
        exits: Coords::NONE,
        opens_with_move: false,
    };
    let units = arsenal.units.iter().map(|unit| unit.id.as_str());
    let known: Vec<&str> = ["nebula", "exit"].into_iter().chain(units).collect();
    for entry in table.tables("place") {
        let what = entry.require("what").one_of("what", "unit", &known);
        let at = entry.require("at").coord("at");
        match what.zip(at) {
            Some((0, at)) => layout.nebulae.add(at),
            Some((1, at)) => layout.exits.add(at),
            Some((index, at)) => {
                add_piece(&mut layout, &entry, arsenal, UnitId((index - 2) as u16), at)
            }
            None => entry.allow(&["round", "aim", "hull", "subject"]),
        }
    }
    if table.reader.is_clean() {
        check_layout(&layout, table, arsenal);
    }
    layout
}

fn add_piece(layout: &mut Layout, entry: &Fields, arsenal: &Arsenal, unit: UnitId, at: Coord) {
    let kind = &arsenal[unit];
    let piece = Piece {
        unit,
        at: Some(at),
        round: entry.number("round", 1..=layout.rounds).unwrap_or(1),
        aim: entry.coord("aim"),
        hull: entry.number("hull", kind.hull.min(1)..=kind.hull).unwrap_or(kind.hull),
        is_subject: entry.is_set("subject"),
    };
    let shares_sector = |other: &Piece| other.at == piece.at && other.round == piece.round;
    if layout.pieces.iter().any(shares_sector) || (at == layout.ship && piece.round == 1) {
        entry.report("at", format!("sector {at} is taken twice"), "Move one of them.");
    }
    if kind.role == Role::Ship {
        entry.report("what", "there is only one ship", "Place it with ship = [X, Y].");
    }
    if piece.round > 1 && (kind.role != Role::Enemy || piece.is_subject || piece.aim.is_some()) {
        let cause = "only an enemy with no \"aim\" that is not the subject can come later";
        entry.report("round", cause, "Leave out \"round\".");
    }
    if piece.is_subject {
        arsenal.expect_role(entry, "subject", &[unit], layout.goal.subject().as_slice());
    }
    if let Some(target) = piece.aim {
        check_aim(entry, arsenal, unit, at, target);
    }
    layout.pieces.push(piece);
}

fn check_aim(entry: &Fields, arsenal: &Arsenal, unit: UnitId, at: Coord, target: Coord) {
    let Some(&Some(weapon)) = arsenal[unit].weapons.first() else {
        return entry.report("aim", "this unit has no weapon to aim", "Leave out \"aim\".");
    };
    let weapon = &arsenal[weapon];
    let is_straight = crate::model::Offset::between(at, target).is_straight();
    let is_in_range = (weapon.least_range..=weapon.range).contains(&at.distance(target));
    if !is_in_range || !(is_straight || weapon.aim == super::Aim::Lob) {
        let cause = format!("its {} cannot be aimed from {at} at {target}", weapon.id);
        entry.report("aim", cause, "Aim within its range, and in line unless it lobs.");
    }
}

fn check_layout(layout: &Layout, table: &Fields, arsenal: &Arsenal) {
    let id = layout.goal.id();
    if layout.clean_kills.is_some() && (layout.rounds > 1 || layout.goal != Goal::Clear) {
        let cause = "\"clean_kills\" is the whole goal of a battle of one round";
        table.report("clean_kills", cause, "Leave out \"goal\" and \"rounds\".");
    }
    if !layout
        .pieces
        .iter()
        .any(|piece| arsenal[piece.unit].role == Role::Enemy && piece.round == 1)
    {
        let advice = "Place one, or have the battle dealt with threat = 8.";
        table.report("place", "the battle begins with no enemy", advice);
    }
    if layout.goal.subject().is_some() && !layout.pieces.iter().any(|piece| piece.is_subject) {
        let cause = format!("the goal \"{id}\" needs a subject");
        table.report("goal", cause, "Add subject = true to the unit that it is about.");
    }
    if layout.goal.has_exits() == layout.exits.is_empty() {
        let cause = "exits go with the goals break_through and stop_runner, which need one";
        table.report(
            "goal",
            cause,
            "Place one with { what = \"exit\", at = [X, Y] }, or change the goal.",
        );
    }
}
