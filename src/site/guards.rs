//! The guards of a derelict, which wear the suit down, and the stunner that stops them for a while.
//!
//! They act after the player, in reading order of their starts. None passes a hatch or enters water
//! or lava. The player may barge past one that walks, changing places with it and taking its blow.

use super::boarding::{Incident, Shift};
use super::step::{Blocked, Mishap, Turn};
use super::{Direction, Piece, Tile};

pub(super) const STUN_REACH: u16 = 4;
pub const STUN_MOVES: u8 = 10;
/// How far guards see where there is no lamp to go by.
pub(super) const LIT_REACH: u16 = 6;
/// A hound rests for a move after so many strides, or after a bite.
const HOUND_STRIDES: u8 = 3;

/// How a guard behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// Walks straight on; when blocked it turns right, or else left, or else back.
    Warden,
    /// Makes for where it last saw the player.
    Hound,
    /// Takes a move to aim along a row or column, and fires on the next.
    Turret,
}

impl Duty {
    pub fn is_fixed(self) -> bool {
        self == Self::Turret
    }

    /// What one blow takes from the suit.
    pub fn harm(self) -> u16 {
        match self {
            Self::Hound => 1,
            Self::Warden | Self::Turret => 2,
        }
    }
}

/// A guard as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    pub duty: Duty,
    pub tile: Tile,
    /// How many more moves it stays stunned.
    pub stunned: u8,
    /// A warden's way, or a turret's aim.
    heading: Option<Direction>,
    quarry: Option<Tile>,
    strides: u8,
}

impl Guard {
    pub(super) fn new(duty: Duty, tile: Tile) -> Self {
        Self { duty, tile, stunned: 0, heading: None, quarry: None, strides: 0 }
    }
}

impl Turn<'_> {
    fn set_guard(&mut self, index: usize, to: Guard) {
        let from = self.progress.boarding.guards[index];
        if from != to {
            self.shift(Shift::Guard { index, from, to });
        }
    }

    fn strike(&mut self, by: Duty) -> Result<(), Mishap> {
        let from = self.progress.boarding.suit;
        let to = from.saturating_sub(by.harm());
        if to == 0 {
            return Err(Mishap::Breach);
        }
        self.shift(Shift::Suit { from, to });
        self.shift(Shift::Told(Incident::Struck { by, suit: to }));
        Ok(())
    }

    /// The guards that a pulse would stun.
    fn within_stun(&self) -> Vec<usize> {
        let reach = STUN_REACH.min(self.site.guards_reach());
        let is_hit = |guard: &Guard| guard.stunned == 0 && self.sight().reaches(guard.tile, reach);
        let guards = &self.progress.boarding.guards;
        (0..guards.len()).filter(|&index| is_hit(&guards[index])).collect()
    }

    pub(super) fn stun(&mut self) -> Result<(), Blocked> {
        let cells = self.progress.boarding.cells;
        let hit = self.within_stun();
        if hit.is_empty() {
            return Err(Blocked::NothingToStun);
        }
        self.shift(Shift::Cells { from: cells, to: cells.checked_sub(1).ok_or(Blocked::NoCells)? });
        self.shift(Shift::Told(Incident::Stunned { guards: hit.len() }));
        for index in hit {
            let guard = self.progress.boarding.guards[index];
            let heading = guard.heading.filter(|_| guard.duty == Duty::Warden);
            // This move's own turn of the guards takes one off.
            self.set_guard(
                index,
                Guard { stunned: STUN_MOVES + 1, heading, quarry: None, ..guard },
            );
        }
        Ok(())
    }

    /// Changes places with the guard on the tile that the player is entering, if there is one.
    pub(super) fn barge(&mut self, tile: Tile) -> Result<(), Mishap> {
        let guards = &self.progress.boarding.guards;
        let index = guards.iter().position(|guard| guard.tile == tile);
        let Some(index) = index else { return Ok(()) };
        let guard = guards[index];
        self.set_guard(index, Guard { tile: self.player, strides: HOUND_STRIDES, ..guard });
        if guard.stunned == 0 { self.strike(guard.duty) } else { Ok(()) }
    }

    pub(super) fn move_guards(&mut self) -> Result<(), Mishap> {
        for index in 0..self.progress.boarding.guards.len() {
            let guard = self.progress.boarding.guards[index];
            let next = match guard.duty {
                _ if guard.stunned > 0 => Guard { stunned: guard.stunned - 1, ..guard },
                Duty::Warden => self.patrol(guard)?,
                Duty::Hound => self.chase(guard)?,
                Duty::Turret => self.shoot(guard)?,
            };
            self.set_guard(index, next);
        }
        Ok(())
    }

    /// Whether a guard could stand on a tile, were the player not there.
    fn is_walkable(&self, tile: Tile) -> bool {
        let is_free = self.check_room(tile).is_ok()
            || (tile == self.player && !self.site.has(Piece::Hatch, tile));
        is_free && self.liquid_at(tile).is_none()
    }

    fn wardens_way(&self, guard: Guard) -> Option<Direction> {
        let ahead = guard.heading.unwrap_or(Direction::Right);
        let ways = [ahead, ahead.to_the_right(), ahead.to_the_right().opposite(), ahead.opposite()];
        ways.into_iter().find(|&way| self.is_walkable(guard.tile.towards(way)))
    }

    fn patrol(&mut self, guard: Guard) -> Result<Guard, Mishap> {
        let Some(way) = self.wardens_way(guard) else { return Ok(guard) };
        let ahead = guard.tile.towards(way);
        if ahead == self.player {
            return self.strike(guard.duty).map(|()| guard);
        }
        Ok(Guard { tile: ahead, heading: Some(way), ..guard })
    }

    fn chase(&mut self, mut guard: Guard) -> Result<Guard, Mishap> {
        if self.sight().reaches(guard.tile, self.site.guards_reach())
            && guard.quarry.replace(self.player).is_none()
        {
            self.shift(Shift::Told(Incident::HoundWoke));
            return Ok(Guard { strides: 0, ..guard });
        }
        let Some(quarry) = guard.quarry else { return Ok(guard) };
        if guard.strides >= HOUND_STRIDES {
            return Ok(Guard { strides: 0, ..guard });
        }
        let steps = Direction::ALL.map(|way| guard.tile.towards(way));
        if steps.contains(&self.player) && self.is_walkable(self.player) {
            self.strike(guard.duty)?;
            return Ok(Guard { strides: HOUND_STRIDES, ..guard });
        }
        let gap = |tile: Tile| {
            u64::from(tile.column.abs_diff(quarry.column)).pow(2)
                + u64::from(tile.row.abs_diff(quarry.row)).pow(2)
        };
        let nearer = steps.into_iter().filter(|&tile| gap(tile) < gap(guard.tile));
        Ok(match nearer.filter(|&tile| self.is_walkable(tile)).min_by_key(|&tile| gap(tile)) {
            Some(tile) => Guard { tile, strides: guard.strides + 1, ..guard },
            None if quarry == self.player => guard,
            None => Guard { quarry: None, ..guard },
        })
    }

    /// The tiles that a shot would cross. Whatever stops a block stops it.
    fn line_of_fire(&self, from: Tile, way: Direction) -> Vec<Tile> {
        let line = std::iter::successors(Some(from.towards(way)), |tile| Some(tile.towards(way)));
        let is_clear = |&tile: &Tile| tile == self.player || self.check_room(tile).is_ok();
        line.take(self.site.guards_reach().into()).take_while(is_clear).collect()
    }

    fn shoot(&mut self, guard: Guard) -> Result<Guard, Mishap> {
        let bears = |&way: &Direction| self.line_of_fire(guard.tile, way).contains(&self.player);
        let aim = Direction::ALL.into_iter().find(bears);
        if aim.is_some() && aim == guard.heading {
            self.strike(guard.duty)?;
            return Ok(Guard { heading: None, ..guard });
        }
        if aim.is_some() {
            self.shift(Shift::Told(Incident::TurretAimed));
        }
        Ok(Guard { heading: aim, ..guard })
    }

    /// Where a guard would strike a player who ended the next move there.
    pub(super) fn threatened_by(&self, guard: Guard) -> Vec<Tile> {
        let beside = |way| guard.tile.towards(way);
        match guard.duty {
            _ if guard.stunned > 0 => Vec::new(),
            Duty::Warden => self.wardens_way(guard).map(beside).into_iter().collect(),
            Duty::Hound if guard.quarry.is_none() || guard.strides >= HOUND_STRIDES => Vec::new(),
            Duty::Hound => {
                Direction::ALL.into_iter().map(beside).filter(|&it| self.is_walkable(it)).collect()
            }
            Duty::Turret => {
                guard.heading.map(|way| self.line_of_fire(guard.tile, way)).unwrap_or_default()
            }
        }
    }
}
