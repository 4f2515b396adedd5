//! The hunter that follows the ship across a galaxy.
//!
//! It moves one quadrant a day, straight toward where the ship is, and its next move is shown. It
//! catches a ship that ends the day in that quadrant or beside it. A sun or a station that it is led
//! into hurts it, and costs it a day.

use super::{Purpose, RunView, Runner, Stop};
use crate::content::run::{Hunter, Stat};
use crate::model::{Coord, Coords, Pips, RunEvent};
use crate::rules::Dice;

/// The column in which it appears.
const AMBUSH_COLUMN: u8 = 3;

/// Where a hunter is, and how it has fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    /// An index into the hunters.
    pub hunter: usize,
    pub at: Coord,
    /// `None` on a day that it has lost.
    pub next: Option<Coord>,
    pub wounds: Pips,
    /// The suns and stations that it has not yet been led into.
    pub snares: Coords,
}

impl Chase {
    /// Where it would catch the ship tomorrow, the gate aside.
    pub fn reach(self) -> Coords {
        self.next.map_or(Coords::NONE, |next| next.within(1) & next.cross())
    }

    /// A day later, when the ship has got away to `ship`.
    pub fn after_day(self, ship: Coord, lure: Pips) -> Self {
        let at = self.next.unwrap_or(self.at);
        match self.snares.has(at) {
            true => Self {
                at,
                next: None,
                wounds: self.wounds + lure,
                snares: self.snares.without(at),
                ..self
            },
            false => Self { at, next: Some(at.step_toward(ship)), ..self },
        }
    }

    pub(super) fn fingerprint(self) -> [i64; 3] {
        [self.at.index() as i64, self.reach().bits() as i64, self.wounds.into()]
    }
}

impl<'a> RunView<'a> {
    pub fn hunter(self) -> Option<(&'a Hunter, Chase)> {
        self.state.chase.map(|chase| (&self.rules.hunters[chase.hunter], chase))
    }

    /// The quadrants in which the hunter would catch the ship tomorrow.
    pub fn hunted(self) -> Coords {
        self.state.chase.map_or(Coords::NONE, Chase::reach).without(self.state.gate)
    }

    /// What it would come to a battle with. No lure takes the last of it.
    pub fn hunters_hull(self) -> Option<Pips> {
        self.hunter().map(|(hunter, chase)| (self.tables[hunter.unit].hull - chase.wounds).max(1))
    }
}

impl Runner<'_> {
    /// The hunters are shuffled by the seed, so each galaxy has another.
    pub(super) fn loose_hunter(&mut self) {
        let mut order: Vec<usize> = (0..self.rules.hunters.len()).collect();
        Dice::new([self.state.seed, 0, 0, Purpose::Hunters as u64]).shuffle(&mut order);
        let Some(turn) = self.state.galaxies.len().checked_rem(order.len()) else { return };
        let is_snare =
            |at: &Coord| matches!(self.state.stops[at.index()], Stop::Sun | Stop::Station);
        let snares: Coords = Coord::all().filter(is_snare).collect();
        let ship = self.state.at;
        let places = (!snares).filter(|at| at.y() == AMBUSH_COLUMN);
        let Some(at) = places.max_by_key(|at| at.x().abs_diff(ship.x())) else { return };
        let (hunter, next) = (order[turn], Some(at.step_toward(ship)));
        self.state.chase = Some(Chase { hunter, at, next, wounds: 0, snares });
        self.tell(RunEvent::HunterAppeared { at });
        self.say(&self.rules.hunters[hunter].warning);
    }

    pub(super) fn move_hunter(&mut self) {
        let Some(before) = self.state.chase else { return };
        let chase = before.after_day(self.state.at, self.rules.hunt.lure);
        self.state.chase = Some(chase);
        if chase.at != before.at {
            self.tell(RunEvent::HunterMoved { from: before.at, to: chase.at });
        }
        if chase.next.is_none() {
            self.state.chronicle.add(Stat::Lures, 1);
            self.tell(RunEvent::HunterLured { at: chase.at, damage: self.rules.hunt.lure });
        }
    }

    /// One that lives keeps its wounds, and spends a day on them.
    pub(super) fn after_hunt(&mut self, hull_left: Option<Pips>) {
        self.state.chase =
            self.view().hunter().zip(hull_left).map(|((hunter, chase), hull)| Chase {
                at: self.state.at,
                next: None,
                wounds: self.tables[hunter.unit].hull - hull,
                snares: chase.snares.without(self.state.at),
                ..chase
            });
    }
}
