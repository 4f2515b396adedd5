//! Everything about a battle that an order can change. It is small and copied freely, which is
//! how undo, forecasts and the bots' searches work.

use super::Outages;
use crate::content::battle::MOST_WEAPONS;
use crate::model::{Coord, Coords, Count, Gear, Offset, Pips, UnitId, WeaponId};

/// One thing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: UnitId,
    /// Tells it from every other of the battle. The lower fires first.
    pub serial: u16,
    pub hull: Pips,
    pub mark: Option<Mark>,
    /// How far into its rotation of weapons it is.
    pub beat: u8,
    pub is_held: bool,
    pub has_barrier: bool,
    pub is_subject: bool,
    pub is_enraged: bool,
}

/// An attack that will be made when the round ends, from wherever its owner then is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub weapon: WeaponId,
    pub aim: Offset,
    /// What it knocks out if it costs the ship hull.
    pub gear: Option<Gear>,
}

/// What the battle has cost each side so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Toll {
    pub hull_lost: Pips,
    pub ward_damage: Pips,
    pub wards_lost: Count,
    pub enemy_damage: Pips,
    /// By the slot of the weapon whose damage made them.
    pub weapon_kills: [u8; MOST_WEAPONS],
    pub collision_kills: Count,
    pub friendly_kills: Count,
    pub terrain_kills: Count,
    /// Reinforcements kept out.
    pub turned_back: Count,
}

/// What the captain may still do this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub can_move: bool,
    pub shots: Count,
    pub shots_fired: Count,
    /// By slot.
    pub has_fired: [bool; MOST_WEAPONS],
    pub has_moved: bool,
    pub has_had_second_wind: bool,
    pub has_had_encore: bool,
    /// The damage that the shields may still stop.
    pub shielding: Pips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    cells: [Option<Unit>; Coord::COUNT],
    taken: Coords,
    next_serial: u16,
    pub ship: Coord,
    pub nebulae: Coords,
    pub shields: Pips,
    pub energy: Pips,
    /// How often each slot's weapon has been fired, since some cost more each time.
    pub uses: [u8; MOST_WEAPONS],
    pub outages: Outages,
    pub left: Allowance,
    pub toll: Toll,
}

impl Toll {
    pub fn indirect_kills(&self) -> Count {
        self.collision_kills + self.friendly_kills + self.terrain_kills
    }

    pub fn kills(&self) -> Count {
        self.weapon_kills.into_iter().map(Count::from).sum::<Count>() + self.indirect_kills()
    }

    /// To the ship and the wards together.
    pub fn harm(&self) -> Pips {
        self.hull_lost + self.ward_damage
    }

    pub fn is_flawless(&self) -> bool {
        self.harm() == 0
    }
}

impl Board {
    pub(super) fn empty(ship: Coord, nebulae: Coords) -> Self {
        Self {
            cells: [None; Coord::COUNT],
            taken: Coords::NONE,
            next_serial: 0,
            ship,
            nebulae,
            shields: 0,
            energy: 0,
            uses: [0; MOST_WEAPONS],
            outages: Outages::NONE,
            left: Allowance::default(),
            toll: Toll::default(),
        }
    }

    #[inline]
    pub fn at(&self, at: Coord) -> Option<&Unit> {
        self.cells[at.index()].as_ref()
    }

    pub fn taken(&self) -> Coords {
        self.taken
    }

    /// In reading order.
    pub fn units(&self) -> impl Iterator<Item = (Coord, &Unit)> {
        self.taken.filter_map(|at| Some((at, self.at(at)?)))
    }

    #[inline]
    pub fn find(&self, serial: u16) -> Option<Coord> {
        self.units().find(|(_, unit)| unit.serial == serial).map(|(at, _)| at)
    }

    /// The ship stays on the board at 0, so that the order that wrecked it can be undone.
    pub fn hull(&self) -> Pips {
        self.at(self.ship).map_or(0, |ship| ship.hull)
    }

    pub(super) fn at_mut(&mut self, at: Coord) -> Option<&mut Unit> {
        self.cells[at.index()].as_mut()
    }

    pub(super) fn add(&mut self, at: Coord, kind: UnitId, hull: Pips) -> &mut Unit {
        self.next_serial = self.next_serial.wrapping_add(1);
        self.taken.add(at);
        self.cells[at.index()].insert(Unit {
            kind,
            serial: self.next_serial,
            hull,
            mark: None,
            beat: 0,
            is_held: false,
            has_barrier: false,
            is_subject: false,
            is_enraged: false,
        })
    }

    pub(super) fn remove(&mut self, at: Coord) -> Option<Unit> {
        self.taken.remove(at);
        self.cells[at.index()].take()
    }

    /// Changes what two sectors hold, either of which may be free.
    pub(super) fn exchange(&mut self, one: Coord, other: Coord) {
        self.cells.swap(one.index(), other.index());
        for at in [one, other] {
            if self.at(at).is_some() { self.taken.add(at) } else { self.taken.remove(at) }
        }
        if self.ship == one {
            self.ship = other;
        } else if self.ship == other {
            self.ship = one;
        }
    }
}
