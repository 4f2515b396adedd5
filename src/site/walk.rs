//! One visit to a site: steps, undo and restart.
//!
//! Sentries fly, so nothing stops them and their places follow from the number of moves alone.
//! Ending a step on a sentry's tile, or swapping places with one, restarts the site.

use std::sync::Arc;

use super::boarding::Shift;
use super::progress::{Change, Progress};
use super::search::Memory;
use super::step::{Move, Transition, Turn, transition};
use super::{
    Act, Block, Blocked, Colour, Incident, Liquid, Loot, Mishap, Piece, Site, Tile, Walker,
};

/// Something that the terrain did in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    WallBroken,
    PoolFilled,
    SwitchesHeld,
    SwitchesReleased,
    LastBreath,
}

/// What came of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub pushed: bool,
    /// The pushed block now covers a target.
    pub placed: bool,
    /// The top one of each tile passed.
    pub found: Vec<Loot>,
    pub keys: Vec<Colour>,
    pub opened: Vec<Colour>,
    pub effects: Vec<Effect>,
    pub incidents: Vec<Incident>,
    /// What the recorders played.
    pub heard: Vec<String>,
    /// The site has restarted; nothing else happened.
    pub caught: Option<Mishap>,
}

impl Step {
    fn note(&mut self, site: &Site, change: Change) {
        match change {
            Change::Boarding(Shift::Told(incident)) => self.incidents.push(incident),
            Change::BlockMoved { .. } | Change::WalkerMoved { .. } | Change::Boarding(_) => {}
            Change::Spent { levels, .. } if site.has(Piece::CrackedWall, levels) => {
                self.effects.push(Effect::WallBroken);
            }
            Change::Spent { .. } => self.effects.push(Effect::PoolFilled),
            Change::Swum { to, .. } => {
                self.effects.extend((Some(to) == site.breath).then_some(Effect::LastBreath));
            }
            Change::Cleared(tile) => {
                let mut found = None;
                let mut key = None;
                let mut opened = None;
                for &piece in site.fixtures_at(tile) {
                    match piece {
                        Piece::Pickup(loot) => found = Some(loot),
                        Piece::Key(colour) => key = Some(colour),
                        Piece::Door(colour) => opened = Some(colour),
                        Piece::Recorder => self.heard.extend(site.recording_at(tile).cloned()),
                        _ => {}
                    }
                }
                self.found.extend(found);
                self.keys.extend(key);
                self.opened.extend(opened);
            }
        }
    }
}

/// A sentry as the player sees it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentry {
    pub tile: Tile,
    /// Where it will be after the player's next step.
    pub next: Tile,
}

/// A site in play: where the player is, what has changed, and the moves that can be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    site: Arc<Site>,
    player: Tile,
    progress: Progress,
    /// The moves since the start or a restart, oldest first.
    trail: Vec<Move>,
    /// The trails that restarts cut short, oldest first, for undo to go back into.
    given_up: Vec<Arc<[Move]>>,
    pub(super) memory: Memory,
}

impl Walk {
    pub fn new(site: Arc<Site>) -> Self {
        let player = site.start;
        let untouched = Progress::new(&site);
        let mut arrival = Turn::new(&site, &untouched, player, 0);
        arrival.find(player);
        if let Some(change) = untouched.clearing(&site, player) {
            arrival.change(change);
        }
        arrival.look_around();
        let progress = arrival.progress.into_owned();
        Self {
            site,
            player,
            progress,
            trail: Vec::new(),
            given_up: Vec::new(),
            memory: Memory::default(),
        }
    }

    pub fn site(&self) -> &Arc<Site> {
        &self.site
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether [`Self::step`] would accept the move. Walking into a sentry is allowed.
    pub fn check(&self, act: impl Into<Act>) -> Result<(), Blocked> {
        self.foresee(act.into()).map(drop)
    }

    pub(super) fn foresee(&self, act: Act) -> Result<Transition, Blocked> {
        if self.is_finished() {
            return Err(Blocked::Finished);
        }
        transition(&self.site, &self.progress, self.player, self.moves(), act)
    }

    /// A blocked step changes nothing: the sentries wait too.
    pub fn step(&mut self, act: impl Into<Act>) -> Result<Step, Blocked> {
        match self.foresee(act.into())? {
            Transition::Caught(mishap) => {
                self.restart();
                Ok(Step { caught: Some(mishap), ..Step::default() })
            }
            Transition::Moved(made) => Ok(self.make(made)),
        }
    }

    pub(super) fn make(&mut self, made: Move) -> Step {
        let site = &*self.site;
        let mut step = Step { pushed: made.pushes, ..Step::default() };
        if let Some(&Change::BlockMoved { block, to, .. }) = made.changes.first() {
            step.placed = made.pushes && block.covers() && site.has(Piece::Target, to);
        }
        let were_held = self.progress.holds_switches(site);
        for &change in &made.changes {
            self.progress.apply(site, change);
            step.note(site, change);
        }
        match (were_held, self.progress.holds_switches(site)) {
            (false, true) => step.effects.push(Effect::SwitchesHeld),
            (true, false) => step.effects.push(Effect::SwitchesReleased),
            (false, false) | (true, true) => {}
        }
        self.player = made.to;
        self.trail.push(made);
        step
    }

    pub fn can_undo(&self) -> bool {
        !self.trail.is_empty() || !self.given_up.is_empty()
    }

    /// Takes back the last move or, at the start, the restart that led there.
    pub fn undo(&mut self) {
        if let Some(last) = self.trail.pop() {
            for &change in last.changes.iter().rev() {
                self.progress.revert(&self.site, change);
            }
            self.player = last.from;
        } else if let Some(trail) = self.given_up.pop() {
            trail.iter().for_each(|made| drop(self.make(made.clone())));
        }
    }

    pub fn restart(&mut self) {
        let mut given_up = std::mem::take(&mut self.given_up);
        if !self.trail.is_empty() {
            given_up.push(std::mem::take(&mut self.trail).into());
        }
        *self = Self { given_up, memory: self.memory.clone(), ..Self::new(Arc::clone(&self.site)) };
    }

    /// Never true before the first step.
    pub fn is_finished(&self) -> bool {
        self.trail.last().is_some_and(|last| last.finishes)
    }

    pub fn player(&self) -> Tile {
        self.player
    }

    /// In reading order.
    pub fn stones(&self) -> &[Tile] {
        self.blocks(Block::Stone)
    }

    /// In reading order.
    pub fn blocks(&self, block: Block) -> &[Tile] {
        self.progress.tiles_of(block)
    }

    pub fn walkers(&self) -> &[Walker] {
        &self.progress.walkers
    }

    /// How many more moves may end in water, and of how many, where breath is limited.
    pub fn breath(&self) -> Option<(u16, u16)> {
        self.site.breath.map(|most| (most - self.progress.swum, most))
    }

    /// What is about to rise over a tile that is dry now.
    pub fn rising_at(&self, tile: Tile) -> Option<Liquid> {
        let after = |moves| self.site.liquid_at(&self.progress, tile, moves);
        after(self.moves().saturating_add(1))
            .filter(|_| after(self.moves()).is_none() && self.has_seen(tile))
    }

    /// How many targets hold a stone.
    pub fn covered(&self) -> usize {
        self.progress.covered
    }

    pub fn has_exit(&self) -> bool {
        self.site.has_exit
    }

    /// Steps since the start or a restart, less those undone.
    pub fn moves(&self) -> u32 {
        u32::try_from(self.trail.len()).unwrap_or(u32::MAX)
    }

    /// Each move since the start, and whether it pushed.
    pub(super) fn acts(&self) -> impl Iterator<Item = (Act, bool)> {
        self.trail.iter().map(|made| (made.act, made.pushes))
    }

    pub fn keys(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self.progress.has_key(colour)).collect()
    }

    /// How many pickups of a kind are held now.
    pub fn haul(&self, loot: Loot) -> u32 {
        let cleared = self.progress.cleared.iter();
        cleared.map(|&tile| u32::from(self.site.has(Piece::Pickup(loot), tile))).sum()
    }

    pub fn sentries(&self) -> Vec<Sentry> {
        let strides = self.site.circuits.iter().map(|circuit| circuit.stride(self.moves()));
        strides
            .filter(|&(tile, _)| self.sees(tile))
            .map(|(tile, next)| Sentry { tile, next })
            .collect()
    }

    /// Whether the tile is on the path of any sentry. The dark keeps that to itself.
    pub fn patrolled(&self, tile: Tile) -> bool {
        !self.site.is_dark() && self.site.patrolled.binary_search(&tile).is_ok()
    }

    /// What is on a tile now, bottom to top; nothing if it is undeclared or has not been seen.
    pub fn pieces_at(&self, tile: Tile) -> Vec<Piece> {
        if !self.has_seen(tile) {
            return Vec::new();
        }
        if self.site.has(Piece::Panel, tile) && !self.progress.boarding.has_noticed(tile) {
            return vec![Piece::MetalWall];
        }
        let mut pieces = self.site.fixtures_at(tile).to_vec();
        if self.progress.is_cleared(tile) {
            pieces.retain(|piece| !piece.vanishes());
        }
        let liquid = self.site.liquid_at(&self.progress, tile, self.moves());
        let is_levelled = self.progress.is_levelled(tile);
        for piece in &mut pieces {
            *piece = match *piece {
                Piece::CrackedWall | Piece::Liquid(_) | Piece::LowGround if is_levelled => {
                    Piece::Rubble
                }
                Piece::LowGround => liquid.map_or(Piece::LowGround, Piece::Liquid),
                Piece::Gate
                    if self.player == tile || self.progress.is_gate_open(&self.site, tile) =>
                {
                    Piece::OpenGate
                }
                unchanged => unchanged,
            };
        }
        let is_target = pieces.contains(&Piece::Target);
        pieces.extend(self.progress.block_at(tile).map(|block| block.piece(is_target)));
        let walker = self.progress.walker_at(tile).filter(|_| self.sees(tile));
        pieces.extend(walker.map(|walker| Piece::Walker(walker.gait)));
        let guard = self.progress.boarding.guard_at(tile).filter(|guard| self.knows_of(guard));
        pieces.extend(guard.map(|guard| Piece::Guard(guard.duty)));
        if self.player == tile {
            pieces.push(Piece::Player);
        }
        if self.site.circuits.iter().any(|circuit| circuit.stride(self.moves()).0 == tile)
            && self.sees(tile)
        {
            pieces.push(Piece::Sentry);
        }
        pieces
    }

    /// The tile on a plain-text map: its top piece, `+` for the player on a target, or a space.
    pub fn letter_at(&self, tile: Tile) -> char {
        if self.player == tile && self.site.has(Piece::Target, tile) {
            return '+';
        }
        self.pieces_at(tile).last().map_or(' ', |piece| piece.letter())
    }
}
