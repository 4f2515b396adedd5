//! What a derelict adds to a site: darkness, a suit, a stunner, guards and things to find.

use std::fmt;

use super::guards::{Duty, Guard, LIT_REACH};
use super::progress::Change;
use super::sight::Sight;
use super::step::Turn;
use super::{Direction, Piece, Site, Tile, Walk};
use crate::text::{Problem, clean_line, excerpt};

/// What a patch adds to the suit.
const PATCH: u16 = 2;
const LONGEST_RECORDING: usize = 200;

/// What the captain comes aboard with, and what there is to hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kit {
    /// How many tiles it carries; `None` on a site that is not dark.
    pub lamp: Option<u16>,
    pub suit: u16,
    pub cells: u16,
    /// One for each recorder, in reading order.
    pub recordings: Vec<String>,
}

impl Default for Kit {
    fn default() -> Self {
        Self { lamp: None, suit: 5, cells: 2, recordings: Vec::new() }
    }
}

impl Kit {
    /// Says whether the line is `lamp,N`, `suit,N`, `cells,N` or `recording,TEXT`.
    pub fn take_line(&mut self, line: usize, text: &str) -> Result<bool, Problem> {
        let Some((name, rest)) = text.split_once([',', ';', '|', '\t']) else {
            return Ok(false);
        };
        let is_padding = |letter: char| letter.is_whitespace() || ",;|\"".contains(letter);
        let name = name.trim_matches(is_padding).to_ascii_lowercase();
        let value = rest.split('#').next().unwrap_or(rest).trim_matches(is_padding);
        let within = |least: u16, most: u16| {
            let number = value.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
            let number = number.filter(|number| (least.into()..=most.into()).contains(number));
            number.map(|number| number as u16).ok_or_else(|| {
                let value = excerpt(value);
                Problem::at(line, format!("{name} is {value}, but takes {least} to {most}"))
            })
        };
        let is_number = value.parse::<f64>().is_ok();
        match name.as_str() {
            "lamp" if is_number => self.lamp = Some(within(2, 9)?),
            "suit" if is_number => self.suit = within(1, 20)?,
            "cells" if is_number => self.cells = within(0, 20)?,
            "recording" => {
                let words = clean_line(rest.trim_matches(is_padding));
                let start: String = words.chars().take(LONGEST_RECORDING).collect();
                self.recordings.push(start.trim_matches(is_padding).into());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The lines that set it, less those that would change nothing.
impl fmt::Display for Kit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::default();
        let suit = (self.suit != usual.suit).then_some(self.suit);
        let cells = (self.cells != usual.cells).then_some(self.cells);
        for (name, value) in [("lamp", self.lamp), ("suit", suit), ("cells", cells)] {
            value.map_or(Ok(()), |value| writeln!(out, "{name},{value}"))?;
        }
        self.recordings.iter().try_for_each(|words| writeln!(out, "recording,{words}"))
    }
}

/// Something that befell a boarder in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", tag = "what")]
pub enum Incident {
    Struck { by: Duty, suit: u16 },
    Stunned { guards: usize },
    HoundWoke,
    TurretAimed,
    HatchOpened,
    PanelNoticed,
    PanelOpened,
    Patched { suit: u16 },
    Recharged { cells: u16 },
}

/// One change to a [`Boarding`], which can be reverted exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shift {
    Saw(Tile),
    Noticed(Tile),
    Guard {
        index: usize,
        from: Guard,
        to: Guard,
    },
    Suit {
        from: u16,
        to: u16,
    },
    Cells {
        from: u16,
        to: u16,
    },
    /// Changes nothing, and is kept to be told.
    Told(Incident),
}

impl Shift {
    /// Whether it bears on which moves can follow.
    pub fn affects_the_way(self) -> bool {
        match self {
            Self::Guard { .. } | Self::Suit { .. } | Self::Cells { .. } => true,
            Self::Saw(_) | Self::Noticed(_) | Self::Told(_) => false,
        }
    }
}

/// The part of a walk's progress that derelicts add.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Boarding {
    /// For each tile in reading order; empty on a site that is not dark.
    seen: Vec<bool>,
    /// The loose panels that the player has stood beside.
    noticed: Vec<Tile>,
    pub guards: Vec<Guard>,
    pub suit: u16,
    pub cells: u16,
}

impl Boarding {
    pub fn new(site: &Site) -> Self {
        Self {
            seen: vec![false; if site.is_dark() { site.area() } else { 0 }],
            noticed: Vec::new(),
            guards: site.guards.clone(),
            suit: site.kit.suit,
            cells: site.kit.cells,
        }
    }

    pub fn has_seen(&self, site: &Site, tile: Tile) -> bool {
        self.seen.is_empty() || site.index(tile).is_some_and(|index| self.seen[index])
    }

    /// For a search, which is given only what has been seen.
    pub fn forget_the_dark(&mut self) {
        self.seen = Vec::new();
    }

    pub fn has_noticed(&self, tile: Tile) -> bool {
        self.noticed.contains(&tile)
    }

    pub fn guard_at(&self, tile: Tile) -> Option<Guard> {
        self.guards.iter().copied().find(|guard| guard.tile == tile)
    }

    /// Makes a shift, or takes it back.
    pub fn make(&mut self, site: &Site, shift: Shift, is_forward: bool) {
        match shift {
            Shift::Saw(tile) => {
                site.index(tile).into_iter().for_each(|index| self.seen[index] = is_forward)
            }
            Shift::Noticed(tile) if is_forward => self.noticed.push(tile),
            Shift::Noticed(tile) => self.noticed.retain(|&other| other != tile),
            Shift::Guard { index, from, to } => {
                self.guards[index] = if is_forward { to } else { from }
            }
            Shift::Suit { from, to } => self.suit = if is_forward { to } else { from },
            Shift::Cells { from, to } => self.cells = if is_forward { to } else { from },
            Shift::Told(_) => {}
        }
    }
}

impl Site {
    /// Whether it is seen only as far as the lamp reaches.
    pub fn is_dark(&self) -> bool {
        self.kit.lamp.is_some()
    }

    pub fn lamp(&self) -> Option<u16> {
        self.kit.lamp
    }

    /// Guards see as far as the player does, so none strikes out of the dark.
    pub(super) fn guards_reach(&self) -> u16 {
        self.kit.lamp.unwrap_or(LIT_REACH)
    }

    pub(super) fn recording_at(&self, tile: Tile) -> Option<&String> {
        let recorders = self.tiles().filter(|&tile| self.has(Piece::Recorder, tile));
        recorders.zip(&self.kit.recordings).find(|&(its, _)| its == tile).map(|(_, words)| words)
    }
}

impl Turn<'_> {
    pub(super) fn shift(&mut self, shift: Shift) {
        self.change(Change::Boarding(shift));
    }

    pub(super) fn sight(&self) -> Sight<'_> {
        Sight { site: self.site, progress: &self.progress, from: self.player }
    }

    /// What comes of stepping on a tile, before it is cleared.
    pub(super) fn find(&mut self, tile: Tile) {
        if self.progress.is_cleared(tile) {
            return;
        }
        for piece in self.site.fixtures_at(tile) {
            let Boarding { suit, cells, .. } = self.progress.boarding;
            let incident = match piece {
                Piece::Patch => {
                    let to = suit.saturating_add(PATCH);
                    self.shift(Shift::Suit { from: suit, to });
                    Incident::Patched { suit: to }
                }
                Piece::Cell => {
                    let to = cells.saturating_add(1);
                    self.shift(Shift::Cells { from: cells, to });
                    Incident::Recharged { cells: to }
                }
                Piece::Panel => Incident::PanelOpened,
                Piece::Hatch if tile != self.player => Incident::HatchOpened,
                _ => continue,
            };
            self.shift(Shift::Told(incident));
        }
    }

    pub(super) fn look_around(&mut self) {
        for tile in Direction::ALL.map(|way| self.player.towards(way)) {
            if self.site.has(Piece::Panel, tile) && !self.progress.boarding.has_noticed(tile) {
                self.shift(Shift::Noticed(tile));
                self.shift(Shift::Told(Incident::PanelNoticed));
            }
        }
        let Some(lamp) = self.site.lamp().filter(|_| !self.progress.boarding.seen.is_empty())
        else {
            return;
        };
        for tile in self.sight().lit(lamp) {
            if !self.progress.boarding.has_seen(self.site, tile) {
                self.shift(Shift::Saw(tile));
            }
        }
    }
}

/// What is left of the suit and the stunner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear {
    pub suit: u16,
    pub cells: u16,
}

impl Walk {
    fn turn(&self) -> Turn<'_> {
        Turn::new(self.site(), self.progress(), self.player(), self.moves())
    }

    /// `None` on a site that is neither dark nor guarded.
    pub fn gear(&self) -> Option<Gear> {
        let Boarding { suit, cells, .. } = self.progress().boarding;
        (self.site().is_dark() || !self.site().guards.is_empty()).then_some(Gear { suit, cells })
    }

    /// Whether the tile has ever been in sight. On a site that is not dark, all have.
    pub fn has_seen(&self, tile: Tile) -> bool {
        self.progress().boarding.has_seen(self.site(), tile)
    }

    /// Whether the tile is in sight now, so that what moves can be seen there.
    pub fn sees(&self, tile: Tile) -> bool {
        self.site().lamp().is_none_or(|lamp| self.turn().sight().reaches(tile, lamp))
    }

    /// Whether a guard is in sight, or is a turret that has been.
    pub(super) fn knows_of(&self, guard: &Guard) -> bool {
        self.has_seen(guard.tile) && (guard.duty == Duty::Turret || self.sees(guard.tile))
    }

    /// Those that the player knows of.
    pub fn guards(&self) -> Vec<Guard> {
        self.progress().boarding.guards.iter().copied().filter(|it| self.knows_of(it)).collect()
    }

    /// The tiles that are seen to be unsafe to end the next move on.
    pub fn threats(&self) -> Vec<Tile> {
        let turn = self.turn();
        let threats = self.guards().into_iter().flat_map(|guard| turn.threatened_by(guard));
        threats.filter(|&tile| self.has_seen(tile)).collect()
    }
}
