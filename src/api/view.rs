//! The captain's knowledge, in the words of the JSON protocol.

use crate::model::{Coord, Kind, Outcome, Stock, System};
use crate::rules::battle::{BattleView, Kit};
use crate::rules::{self, ClassicView, Play, Survey};

/// What the captain knows. It borrows the game, and costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) rules::View<'a>);

/// A charted quadrant. Outside a classic galaxy it holds nothing.
#[derive(Clone, Copy)]
pub struct Quadrant<'a>(Option<ClassicView<'a>>, Coord);

/// A thing in a sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object<'a> {
    /// Such as `fighter`, `battleship`, `star`, `sun`, `wormhole`, `station`, `planet` or `wreck`.
    pub kind: &'a str,
    /// Its sector.
    pub at: Coord,
    /// Whether it can be fired at.
    pub is_enemy: bool,
    /// Whether it is a sun or planet that has nothing more to give.
    pub spent: bool,
    /// An enemy's hull, in the ship's quadrant while the short range sensor works.
    pub hull: Option<i32>,
    /// An enemy's shield, likewise.
    pub shield: Option<i32>,
    /// An enemy's next action, such as `fire` or `move`, likewise.
    pub intent: Option<&'static str>,
}

impl<'a> View<'a> {
    /// The turns taken.
    pub fn turn(self) -> i32 {
        self.0.turn()
    }

    /// The days left; 0 in a lone battle or site.
    pub fn days(self) -> i32 {
        self.measure(|classic| classic.days().0, Stock::Days)
    }

    /// The score so far.
    pub fn score(self) -> i32 {
        self.0.score()
    }

    /// The energy at hand, without what is in the shields.
    pub fn energy(self) -> i32 {
        self.gauge(|classic| classic.ship.energy.0, |kit| kit.energy)
    }

    /// The energy in the shields.
    pub fn shields(self) -> i32 {
        self.gauge(|classic| classic.ship.shields.0, |kit| kit.shields)
    }

    /// The hull that is left.
    pub fn hull(self) -> i32 {
        self.gauge(|classic| classic.ship.hull.0, |kit| kit.hull)
    }

    /// The probes that are left.
    pub fn probes(self) -> i32 {
        self.measure(|classic| classic.ship.probes, Stock::Probes)
    }

    /// The enemies left in the whole galaxy, or on the board of a battle.
    pub fn enemies_left(self) -> i32 {
        let on_board = self.0.shown_battle().map(BattleView::enemies_left);
        on_board.or(self.0.classic().map(ClassicView::enemies_left)).unwrap_or(0)
    }

    /// Whether the ship is next to a station.
    pub fn is_docked(self) -> bool {
        self.0.classic().is_some_and(ClassicView::is_docked)
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// The ship's sector in its quadrant, or on the board of a battle; 0,0 where there is neither.
    pub fn sector(self) -> Coord {
        let on_board = self.0.shown_battle().map(|battle| battle.state.board.ship);
        on_board.or(self.0.classic().map(|it| it.ship.place.sector)).unwrap_or(Coord::ORIGIN)
    }

    /// The turns until a system works again; 0 if it does.
    pub fn offline(self, system: System) -> i32 {
        self.0.classic().map_or(0, |classic| classic.ship.outage(system))
    }

    /// The ship's quadrant; 0,0 in a lone battle or site.
    pub fn here(self) -> Quadrant<'a> {
        let at = match self.0.play() {
            Play::Classic(classic) => classic.ship.place.quadrant,
            Play::Run(run) => run.state.at,
            Play::Battle(_) | Play::Site(_) => Coord::ORIGIN,
        };
        Quadrant(self.0.classic(), at)
    }

    /// Every charted quadrant of a classic galaxy, in reading order.
    pub fn chart(self) -> impl Iterator<Item = Quadrant<'a>> {
        let classic = self.0.classic();
        classic.into_iter().flat_map(ClassicView::charted).map(move |at| Quadrant(classic, at))
    }

    /// Something that a classic galaxy has, and a run too.
    pub(super) fn measure(self, in_galaxy: fn(ClassicView) -> i32, in_run: Stock) -> i32 {
        match self.0.play() {
            Play::Classic(classic) => in_galaxy(classic),
            Play::Run(run) => run.amount(in_run),
            Play::Battle(_) | Play::Site(_) => 0,
        }
    }

    /// Something that every ship has.
    fn gauge(self, in_galaxy: fn(ClassicView) -> i32, in_rounds: fn(Kit) -> i32) -> i32 {
        match self.0.play() {
            Play::Classic(classic) => in_galaxy(classic),
            Play::Battle(battle) => in_rounds(battle.state.kit_now()),
            Play::Run(run) => in_rounds(run.kit_now()),
            Play::Site(_) => 0,
        }
    }
}

impl<'a> Quadrant<'a> {
    fn survey(self) -> Option<Survey<'a>> {
        self.0?.survey(self.1)
    }

    /// Its place in the galaxy.
    pub fn at(self) -> Coord {
        self.1
    }

    /// How many enemies it holds, seen or not.
    pub fn enemies(self) -> i32 {
        self.survey().map_or(0, Survey::enemy_count)
    }

    /// The free sectors in which a ship docks.
    pub fn berths(self) -> impl Iterator<Item = Coord> {
        self.survey().into_iter().flat_map(Survey::berths)
    }

    /// What it holds, in reading order. The ship is not listed.
    pub fn objects(self) -> impl Iterator<Item = Object<'a>> {
        self.0
            .zip(self.survey())
            .into_iter()
            .flat_map(|(view, survey)| Object::all_in(view, survey))
    }
}

impl<'a> Object<'a> {
    fn all_in(view: ClassicView<'a>, survey: Survey<'a>) -> impl Iterator<Item = Self> {
        survey.things().map(move |(at, kind)| {
            let is_enemy = matches!(kind, Kind::Enemy(_));
            let reading = is_enemy.then(|| survey.foe_at(at)?.reading).flatten();
            Object {
                kind: view.rules.id_of(kind),
                at,
                is_enemy,
                spent: kind.spent() == Some(true),
                hull: reading.map(|reading| reading.hull.0),
                shield: reading.map(|reading| reading.shield.0),
                intent: reading.map(|reading| reading.intent.id()),
            }
        })
    }
}
