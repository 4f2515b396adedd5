//! Laying out a board that may turn out to be a puzzle: every enemy aims at something of ours,
//! and most things stand beside an enemy, where a push can find them.

use super::grades::Grade;
use crate::content::battle::{Aim, Arsenal, Goal, Layout, Piece, Role, Weapon};
use crate::model::{Coord, Coords, Offset, UnitId};
use crate::rules::Dice;

/// The units that a board may have.
pub struct Cast {
    pub enemies: Vec<UnitId>,
    pub wards: Vec<UnitId>,
    pub scenery: Vec<UnitId>,
}

/// A board being laid out. What finds no place gives `None`.
#[derive(Clone)]
pub struct Scatter<'a> {
    tables: &'a Arsenal,
    cast: &'a Cast,
    pub layout: Layout,
}

impl<'a> Scatter<'a> {
    pub fn new(
        tables: &'a Arsenal,
        grade: &Grade,
        cast: &'a Cast,
        dice: &mut Dice,
    ) -> Option<Self> {
        let ship = dice.among(Coords::INLAND)?;
        let layout = Layout {
            goal: Goal::Clear,
            rounds: 1,
            extra: None,
            clean_kills: Some(0),
            ship,
            pieces: Vec::new(),
            nebulae: Coords::NONE,
            exits: Coords::NONE,
            opens_with_move: false,
        };
        let mut board = Self { tables, cast, layout };
        let ward = dice.among(board.free())?;
        board.put(*dice.pick(&cast.wards)?, ward);
        for target in [ship, ward].into_iter().cycle().take(grade.enemies) {
            board.put_enemy(target, dice)?;
        }
        for _ in 0..grade.scenery {
            board.put_scenery(dice)?;
        }
        dice.shuffle(&mut board.layout.pieces);
        Some(board)
    }

    /// The same board, but for one enemy or piece of scenery that has been dealt again.
    pub fn varied(&self, dice: &mut Dice) -> Option<Self> {
        let mut board = self.clone();
        let index = dice.below(board.layout.pieces.len());
        let piece = board.layout.pieces.remove(index);
        match piece.aim {
            Some(target) => board.put_enemy(target, dice)?,
            None if self.tables[piece.unit].role == Role::Ward => return None,
            None => board.put_scenery(dice)?,
        }
        board.layout.pieces[index..].rotate_right(1);
        Some(board)
    }

    fn taken(&self) -> Coords {
        self.layout.pieces.iter().filter_map(|piece| piece.at).chain([self.layout.ship]).collect()
    }

    /// Not the sectors that marked fire must cross to reach its target.
    fn free(&self) -> Coords {
        let lanes = self
            .layout
            .pieces
            .iter()
            .filter_map(|piece| Some(lane(self.weapon_of(piece.unit)?, piece.at?, piece.aim?)));
        !lanes.fold(self.taken(), |all, lane| all | lane)
    }

    fn weapon_of(&self, unit: UnitId) -> Option<&'a Weapon> {
        Some(&self.tables[(*self.tables[unit].weapons.first()?)?])
    }

    fn put(&mut self, unit: UnitId, at: Coord) -> &mut Piece {
        let hull = self.tables[unit].hull;
        let piece = Piece { unit, at: Some(at), round: 1, aim: None, hull, is_subject: false };
        self.layout.pieces.push_mut(piece)
    }

    fn near_enemies(&self, choices: Coords, dice: &mut Dice) -> Option<Coord> {
        let enemies = self.layout.pieces.iter().filter_map(|piece| piece.aim.and(piece.at));
        let near = choices & enemies.collect::<Coords>().fringe();
        let keeps_apart = near.is_empty() || dice.below(4) == 0;
        dice.among(if keeps_apart { choices } else { near })
    }

    fn put_scenery(&mut self, dice: &mut Dice) -> Option<()> {
        let at = self.near_enemies(self.free(), dice)?;
        self.put(*dice.pick(&self.cast.scenery)?, at);
        Some(())
    }

    fn put_enemy(&mut self, target: Coord, dice: &mut Dice) -> Option<()> {
        let unit = *dice.pick(&self.cast.enemies)?;
        let weapon = self.weapon_of(unit)?;
        let taken = self.taken();
        let can_aim = |&from: &Coord| {
            (weapon.least_range..=weapon.range).contains(&from.distance(target))
                && (weapon.aim == Aim::Lob || Offset::between(from, target).is_straight())
                && (lane(weapon, from, target) & taken).is_empty()
        };
        let at = self.near_enemies(self.free().filter(can_aim).collect(), dice)?;
        let piece = self.put(unit, at);
        piece.aim = Some(target);
        piece.hull -= dice.roll(0..=1);
        Some(())
    }
}

/// The sectors that a shot crosses on its way.
fn lane(weapon: &Weapon, from: Coord, to: Coord) -> Coords {
    let heading = Offset::between(from, to).heading();
    let line = std::iter::successors(heading.from(from), |&at| heading.from(at));
    line.take_while(|&at| at != to && weapon.aim.is_direct()).collect()
}
