//! The rule of one move, shared by the walk and the solver.
//!
//! A move has three parts. The player steps or waits, pushing a block if one is there, and is taken
//! on by ice and currents. Then the walkers step, and the guards act. Then water and lava take
//! their new level.

use std::borrow::Cow;
use std::fmt;

use super::blocks::Drift;
use super::guards::STUN_REACH;
use super::progress::{Change, Progress};
use super::{Colour, Direction, Gait, Liquid, Piece, Site, Tile};

/// What the player does with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Act {
    Step(Direction),
    Wait,
    /// Stands still, and fires the stunner.
    Stun,
}

impl Act {
    pub const ALL: [Self; 6] = [
        Self::Step(Direction::Up),
        Self::Step(Direction::Down),
        Self::Step(Direction::Left),
        Self::Step(Direction::Right),
        Self::Wait,
        Self::Stun,
    ];
}

impl From<Direction> for Act {
    fn from(direction: Direction) -> Self {
        Self::Step(direction)
    }
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// A wall, pillar or crystal.
    Solid(Piece),
    /// A tile that the file does not declare.
    Edge,
    Locked(Colour),
    Cracked,
    GateShut,
    Lava,
    /// A swimmer cannot push.
    NoFooting,
    StoneStuck,
    TwoStones,
    StoneAtDoor(Colour),
    NothingToStun,
    NoCells,
    Finished,
}

impl fmt::Display for Blocked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solid(piece) if piece.is_wall() => out.write_str("A wall is in the way."),
            Self::Solid(piece) => write!(out, "A {} is in the way.", piece.sprite()),
            Self::Edge => out.write_str("There is no floor that way."),
            Self::Locked(colour) => write!(out, "The {0} door needs the {0} key.", colour.name()),
            Self::Cracked => out.write_str("The wall is cracked. A charge would bring it down."),
            Self::GateShut => out.write_str("The gate opens while every switch holds a block."),
            Self::Lava => out.write_str("That is lava. A block pushed in would bridge it."),
            Self::NoFooting => out.write_str("You cannot push while you swim."),
            Self::StoneStuck => out.write_str("The stone has no room to move that way."),
            Self::TwoStones => out.write_str("Only one stone can be pushed at a time."),
            Self::StoneAtDoor(colour) => {
                write!(out, "The closed {} door stops the stone.", colour.name())
            }
            Self::NothingToStun => {
                write!(out, "No waking guard is in sight within {STUN_REACH} tiles.")
            }
            Self::NoCells => out.write_str("The stunner has no cells left."),
            Self::Finished => out.write_str("This site is finished."),
        }
    }
}

impl std::error::Error for Blocked {}

/// What restarts a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Sentry,
    Walker(Gait),
    Lava,
    OutOfBreath,
    /// The guards have worn the suit through.
    Breach,
}

impl Mishap {
    pub fn id(self) -> &'static str {
        match self {
            Self::Sentry => Piece::Sentry.sprite(),
            Self::Walker(gait) => Piece::Walker(gait).sprite(),
            Self::Lava => "lava",
            Self::OutOfBreath => "water",
            Self::Breach => "breach",
        }
    }
}

impl serde::Serialize for Mishap {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.id())
    }
}

/// What a move that is not blocked leads to.
pub(super) enum Transition {
    Caught(Mishap),
    Moved(Move),
}

/// All that one move does, which is enough both to make it and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub act: Act,
    pub from: Tile,
    pub to: Tile,
    /// Whether the player pushed a block, which is then the first change.
    pub pushes: bool,
    /// In the order in which they happen.
    pub changes: Vec<Change>,
    pub finishes: bool,
}

/// The move of a player who stands on `from` after `moves` others. It changes nothing itself.
pub(super) fn transition(
    site: &Site,
    progress: &Progress,
    from: Tile,
    moves: u32,
    act: Act,
) -> Result<Transition, Blocked> {
    let mut turn = Turn::new(site, progress, from, moves);
    let pushes = match act {
        Act::Step(direction) => turn.make_way(direction)?,
        Act::Wait => false,
        Act::Stun => turn.stun().map(|()| false)?,
    };
    Ok(match turn.play_out(act, pushes) {
        Ok(finishes) => {
            let Turn { player: to, changes, .. } = turn;
            Transition::Moved(Move { act, from, to, pushes, changes, finishes })
        }
        Err(mishap) => Transition::Caught(mishap),
    })
}

/// A move as far as it has been worked out.
pub(super) struct Turn<'a> {
    pub site: &'a Site,
    /// With `changes` applied.
    pub progress: Cow<'a, Progress>,
    pub player: Tile,
    /// Those made before this one.
    pub moves: u32,
    changes: Vec<Change>,
}

impl<'a> Turn<'a> {
    pub fn new(site: &'a Site, progress: &'a Progress, player: Tile, moves: u32) -> Self {
        Self { site, progress: Cow::Borrowed(progress), player, moves, changes: Vec::new() }
    }

    pub fn change(&mut self, change: Change) {
        self.progress.to_mut().apply(self.site, change);
        self.changes.push(change);
    }

    /// As it stood when the move began, but for what the move has filled or switched.
    pub fn liquid_at(&self, tile: Tile) -> Option<Liquid> {
        self.site.liquid_at(&self.progress, tile, self.moves)
    }

    /// Checks a step, and says whether it had to push a block out of the way.
    fn make_way(&mut self, direction: Direction) -> Result<bool, Blocked> {
        let to = self.player.towards(direction);
        self.check_entry(to)?;
        if self.liquid_at(to) == Some(Liquid::Lava) {
            return Err(Blocked::Lava);
        }
        let Some(block) = self.progress.block_at(to) else { return Ok(false) };
        if self.liquid_at(self.player).is_some() {
            return Err(Blocked::NoFooting);
        }
        self.push(block, to, direction).map(|()| true)
    }

    /// Whether the player may enter a tile, blocks and lava aside.
    fn check_entry(&self, tile: Tile) -> Result<(), Blocked> {
        let progress = &*self.progress;
        let fixtures = self.site.fixtures_at(tile);
        if fixtures.is_empty() {
            return Err(Blocked::Edge);
        }
        if let Some(guard) = progress.boarding.guard_at(tile).filter(|it| it.duty.is_fixed()) {
            return Err(Blocked::Solid(Piece::Guard(guard.duty)));
        }
        for &piece in fixtures.iter().rev() {
            match piece {
                Piece::Door(colour) if !progress.has_key(colour) => {
                    return Err(Blocked::Locked(colour));
                }
                Piece::CrackedWall if !progress.is_levelled(tile) => return Err(Blocked::Cracked),
                Piece::Gate if !progress.is_gate_open(self.site, tile) => {
                    return Err(Blocked::GateShut);
                }
                _ if piece.blocks() => return Err(Blocked::Solid(piece)),
                _ => {}
            }
        }
        Ok(())
    }

    /// All that follows once the way is made. Says whether the move finishes the site.
    fn play_out(&mut self, act: Act, pushes: bool) -> Result<bool, Mishap> {
        match act {
            Act::Step(direction) => {
                self.enter(self.player.towards(direction))?;
                self.drift((!pushes).then_some(direction))?;
            }
            Act::Wait | Act::Stun => {
                self.enter(self.player)?;
                self.drift(None)?;
            }
        }
        if self.finishes() {
            return Ok(true);
        }
        self.move_walkers()?;
        self.move_guards()?;
        self.face_the_flood()?;
        self.look_around();
        Ok(self.finishes())
    }

    fn enter(&mut self, tile: Tile) -> Result<(), Mishap> {
        if self.site.meets_sentry(self.player, tile, self.moves) {
            return Err(Mishap::Sentry);
        }
        if let Some(walker) = self.progress.walker_at(tile) {
            return Err(Mishap::Walker(walker.gait));
        }
        if self.liquid_at(tile) == Some(Liquid::Lava) {
            return Err(Mishap::Lava);
        }
        self.barge(tile)?;
        self.find(tile);
        self.player = tile;
        if let Some(change) = self.progress.clearing(self.site, tile) {
            self.change(change);
        }
        Ok(())
    }

    /// Takes the player on over ice and currents. A block stops the ride, and stays where it is.
    fn drift(&mut self, mut momentum: Option<Direction>) -> Result<(), Mishap> {
        let mut drift = Drift::default();
        while let Some(direction) = drift.onward(self.site, self.player, momentum, false) {
            let next = self.player.towards(direction);
            if self.check_entry(next).is_err() || self.progress.block_at(next).is_some() {
                break;
            }
            self.look_around();
            self.enter(next)?;
            momentum = Some(direction);
        }
        Ok(())
    }

    fn face_the_flood(&mut self) -> Result<(), Mishap> {
        let liquid = self.site.liquid_at(&self.progress, self.player, self.moves.saturating_add(1));
        let from = self.progress.swum;
        let to = match (liquid, self.site.breath) {
            (Some(Liquid::Lava), _) => return Err(Mishap::Lava),
            (Some(Liquid::Water), Some(breath)) if from == breath => {
                return Err(Mishap::OutOfBreath);
            }
            (Some(Liquid::Water), Some(_)) => from + 1,
            (Some(Liquid::Water), None) | (None, _) => 0,
        };
        if to != from {
            self.change(Change::Swum { from, to });
        }
        Ok(())
    }

    fn finishes(&self) -> bool {
        let is_push = |change: &Change| matches!(change, Change::BlockMoved { .. });
        self.site.is_finish(self.player, self.progress.covered, self.changes.iter().any(is_push))
    }
}
