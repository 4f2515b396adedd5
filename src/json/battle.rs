//! What a battle puts in the view.

use serde::Serialize;

use super::rules::{PerksJson, perks};
use super::view::{ObjectJson, ViewJson};
use crate::content::battle::{Arsenal, Extra, Goal, Role};
use crate::model::{Coord, Coords, Count, Gear, Pips};
use crate::rules::battle::{BattleView, Kit, Outages, Unit};
use crate::words::battle::weapon_text;

/// A battle that is being fought. Its board is the view's `objects`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct BattleJson<'a> {
    /// From 1.
    round: Count,
    /// The last round that there can be.
    rounds: Count,
    goal: Goal,
    extra: Option<Extra>,
    /// In a puzzle, the kills that win it if nothing of ours is harmed.
    clean_kills: Option<Count>,
    /// Whether the ship may still manoeuvre this round.
    can_move: bool,
    /// The shots that are left this round.
    shots: Count,
    weapons: Vec<MountJson<'a>>,
    /// The marks that strike if the round ends now, in firing order.
    attacks: Vec<AttackJson<'a>>,
    wards: Vec<WardJson<'a>>,
    /// The reinforcements that come next.
    arrivals: Vec<ArrivalJson<'a>>,
    /// How many more will come after those.
    reserves: Count,
    /// When so few enemies are left, they flee.
    rout: Count,
    nebulae: Coords,
    exits: Coords,
    /// The sum of the perks of the ship, its modules, the theatre and the hardships.
    perks: PerksJson,
}

/// One of the ship's weapons.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MountJson<'a> {
    /// What `use` takes.
    id: &'a str,
    /// The energy that its next shot takes.
    energy: Pips,
    /// Whether it can be fired now, given a target.
    ready: bool,
    text: String,
    /// The refits that it has. `rules.weapon.ID.refitted` gives its keys with them.
    refits: Vec<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct AttackJson<'a> {
    from: Coord,
    strikes: Coords,
    /// The most that it does to one thing.
    damage: Pips,
    weapon: &'a str,
    /// What stops working if it hurts the hull: `engines`, `shields` or a weapon's id.
    knocks_out: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WardJson<'a> {
    at: Coord,
    hull: Pips,
    kind: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ArrivalJson<'a> {
    at: Coord,
    kind: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct PieceJson<'a> {
    role: Role,
    /// Whether it shrugs off the next hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    barrier: Option<bool>,
    /// Whether another enemy's field stops the damage of the ship's weapons to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    guarded: Option<bool>,
    /// Whether the goal is about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<MarkJson<'a>>,
}

/// What a unit will fire. A mark moves with its unit.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MarkJson<'a> {
    weapon: &'a str,
    /// So many rows down and columns across from the unit.
    aim: [i8; 2],
}

pub(super) fn gear_id(tables: &Arsenal, gear: Gear) -> &str {
    match gear {
        Gear::Engines => "engines",
        Gear::Shields => "shields",
        Gear::Weapon(weapon) => &tables[weapon].id,
    }
}

pub(super) fn outages<'a>(tables: &'a Arsenal, kit: &Kit, outages: Outages) -> Vec<&'a str> {
    outages.gear(kit).map(|gear| gear_id(tables, gear)).collect()
}

impl<'a> ViewJson<'a> {
    pub(super) fn add_ship(&mut self, tables: &'a Arsenal, kit: &Kit) {
        self.knocked_out = Some(outages(tables, kit, kit.outages));
        self.energy = Some(kit.energy);
        self.shields = Some(kit.shields);
        self.hull = Some(kit.hull);
    }

    pub(super) fn add_battle(&mut self, battle: BattleView<'a>) {
        let board = &battle.state.board;
        let things = board.units().filter(|&(at, _)| at != board.ship);
        self.add_ship(battle.tables, &battle.state.kit_now());
        self.sector = Some(board.ship);
        self.enemies_left = Some(battle.enemies_left());
        self.objects = things.map(|(at, unit)| object(battle, at, unit)).collect();
        self.battle = battle.state.verdict.is_none().then(|| BattleJson::of(battle));
    }
}

fn object<'a>(battle: BattleView<'a>, at: Coord, unit: &Unit) -> ObjectJson<'a> {
    let tables = battle.tables;
    let kind = &tables[unit.kind];
    let if_mortal = |flag| kind.can_be_hurt().then_some(flag);
    let mut object = ObjectJson::bare(&kind.id, at);
    object.hull = kind.can_be_hurt().then_some(unit.hull);
    object.piece = Some(PieceJson {
        role: kind.role,
        barrier: if_mortal(unit.has_barrier),
        guarded: if_mortal(battle.is_guarded(&battle.state.board, at)),
        subject: if_mortal(unit.is_subject),
        mark: unit.mark.map(|mark| MarkJson {
            weapon: &tables[mark.weapon].id,
            aim: [mark.aim.down, mark.aim.across],
        }),
    });
    object
}

impl<'a> BattleJson<'a> {
    fn of(battle: BattleView<'a>) -> Self {
        let BattleView { tables, state } = battle;
        let board = &state.board;
        let weapons = battle.slots().map(|slot| {
            let weapon = battle.weapon(slot);
            MountJson {
                id: &weapon.id,
                energy: battle.cost(board, slot),
                ready: battle.check_firing(board, slot).is_ok(),
                text: weapon_text(tables, weapon).to_string(),
                refits: weapon.refits.iter().map(|&it| tables.refits[it].id.as_str()).collect(),
            }
        });
        let attacks = battle.threats().map(|threat| AttackJson {
            from: threat.from,
            strikes: threat.strikes,
            damage: threat.damage,
            weapon: &tables[threat.weapon].id,
            knocks_out: threat.gear.map(|gear| gear_id(tables, gear)),
        });
        let wards = board.units().filter(|(_, unit)| tables[unit.kind].role == Role::Ward);
        Self {
            round: state.round,
            rounds: state.rounds,
            goal: state.goal,
            extra: state.extra,
            clean_kills: state.clean_kills,
            can_move: battle.check_moving(board).is_ok(),
            shots: battle.shots_left(board),
            weapons: weapons.collect(),
            attacks: attacks.collect(),
            wards: wards
                .map(|(at, unit)| WardJson { at, hull: unit.hull, kind: &tables[unit.kind].id })
                .collect(),
            arrivals: (state.arrivals.iter())
                .map(|it| ArrivalJson { at: it.at, kind: &tables[it.unit].id })
                .collect(),
            reserves: state.reserves(),
            rout: battle.rout(),
            nebulae: board.nebulae,
            exits: state.exits,
            perks: perks(&state.kit.perks),
        }
    }
}
