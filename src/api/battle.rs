//! A battle fought in rounds, and a run, in the words of the JSON protocol.

use super::{Object, View};
use crate::content::battle::Role;
use crate::model::{Coord, Stock};
use crate::rules::battle::{self, BattleView};
use crate::words::run::{ChoiceWords, ware_id};

/// A battle as it stands. It borrows the game, and costs nothing to make.
///
/// ```
/// use galactic_conquest::{Difficulty, Game, Mission, Order};
///
/// let mut game = Game::new(&Mission::scenario("skirmish", Difficulty::Easy)?, 1);
/// let hull = game.view().hull();
/// let forecast = game.quote(&Order::end())?.forecast.unwrap();
/// game.give(&Order::end())?;
/// assert_eq!(game.view().hull(), hull - forecast.hull_lost);
/// assert_eq!(game.view().battle().unwrap().round(), 2);
/// # Ok::<(), galactic_conquest::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Battle<'a>(BattleView<'a>);

/// One of the ship's weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon<'a> {
    /// What `use` takes.
    pub id: &'a str,
    /// The energy that its next shot takes.
    pub energy: i32,
    /// Whether it can be fired now, given a target.
    pub ready: bool,
}

/// A mark that will strike if the round ends now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The attacker's sector.
    pub from: Coord,
    /// The sectors in which a thing is hit.
    pub strikes: Vec<Coord>,
    /// The most that it does to one thing.
    pub damage: i32,
}

/// A freighter, colony or station that the enemy also attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ward {
    /// Its sector.
    pub at: Coord,
    /// The hull that it has left.
    pub hull: i32,
}

/// What a round would come to, from now to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// The hull that the ship would lose.
    pub hull_lost: i32,
    /// The hull that wards would lose.
    pub ward_damage: i32,
    /// The hull that enemies would lose.
    pub enemy_damage: i32,
    /// The enemies that would be destroyed.
    pub kills: i32,
}

impl Forecast {
    pub(super) fn of(forecast: battle::Forecast) -> Self {
        let battle::Forecast { hull_lost, ward_damage, enemy_damage, kills, .. } = forecast;
        Self { hull_lost, ward_damage, enemy_damage, kills }
    }
}

impl<'a> View<'a> {
    /// The battle, while one is being fought in rounds.
    pub fn battle(self) -> Option<Battle<'a>> {
        self.0.battle().map(Battle)
    }

    /// In a run, the ids of the weapons and modules aboard.
    pub fn loadout(self) -> impl Iterator<Item = &'a str> {
        self.0.run().into_iter().flat_map(|run| run.loadout().map(move |ware| ware_id(run, ware)))
    }

    /// In a run, the worlds' resolve. At 0 the run is lost.
    pub fn resolve(self) -> Option<i32> {
        self.0.run().map(|run| run.amount(Stock::Resolve))
    }

    /// In a run, each charted quadrant and its kind, such as `battle`, `station` or `gate`.
    pub fn stops(self) -> impl Iterator<Item = (Coord, &'static str)> {
        let run = self.0.run().map(|run| run.state);
        run.into_iter().flat_map(|run| run.charted.filter_map(|at| Some((at, run.stop(at)?.id()))))
    }

    /// In a run, what `choose 1`, `choose 2` and so on would do.
    pub fn choices(self) -> Vec<String> {
        let Some(run) = self.0.run() else { return Vec::new() };
        run.choices().iter().map(|choice| ChoiceWords::of(run, choice.pick).to_string()).collect()
    }
}

impl<'a> Battle<'a> {
    /// The round, from 1.
    pub fn round(self) -> i32 {
        self.0.state.round
    }

    /// The last round that there can be.
    pub fn rounds(self) -> i32 {
        self.0.state.rounds
    }

    /// `clear`, `protect`, `hold_out`, `break_through`, `stop_runner` or `slay`.
    pub fn goal(self) -> &'static str {
        self.0.state.goal.id()
    }

    /// Whether the ship may still manoeuvre this round.
    pub fn can_move(self) -> bool {
        self.0.check_moving(&self.0.state.board).is_ok()
    }

    /// The shots that are left this round.
    pub fn shots(self) -> i32 {
        self.0.shots_left(&self.0.state.board)
    }

    /// The weapons aboard, in the order of their number keys.
    pub fn weapons(self) -> impl Iterator<Item = Weapon<'a>> {
        let Self(battle) = self;
        let board = &battle.state.board;
        battle.slots().map(move |slot| Weapon {
            id: &battle.weapon(slot).id,
            energy: battle.cost(board, slot),
            ready: battle.check_firing(board, slot).is_ok(),
        })
    }

    /// The marks, in the order that they strike.
    pub fn attacks(self) -> impl Iterator<Item = Attack> {
        self.0.threats().map(|threat| Attack {
            from: threat.from,
            strikes: threat.strikes.collect(),
            damage: threat.damage,
        })
    }

    /// The wards that live.
    pub fn wards(self) -> impl Iterator<Item = Ward> {
        let units = self.0.state.board.units();
        units
            .filter(move |(_, unit)| self.0.tables[unit.kind].role == Role::Ward)
            .map(|(at, unit)| Ward { at, hull: unit.hull })
    }

    /// Everything on the board but the ship, in reading order.
    pub fn objects(self) -> impl Iterator<Item = Object<'a>> {
        let Self(BattleView { tables, state: battle }) = self;
        battle.board.units().filter(|&(at, _)| at != battle.board.ship).map(|(at, unit)| {
            let kind = &tables[unit.kind];
            let hull = kind.can_be_hurt().then_some(unit.hull);
            Object {
                kind: &kind.id,
                at,
                is_enemy: kind.role == Role::Enemy,
                spent: false,
                hull,
                shield: None,
                intent: None,
            }
        })
    }

    /// The sectors in which reinforcements will arrive.
    pub fn arrivals(self) -> impl Iterator<Item = Coord> {
        self.0.state.arrivals.iter().map(|arrival| arrival.at)
    }

    /// The sectors from which nothing can fire.
    pub fn nebulae(self) -> impl Iterator<Item = Coord> {
        self.0.state.board.nebulae
    }

    /// The sectors that the ship, or a runner, is making for.
    pub fn exits(self) -> impl Iterator<Item = Coord> {
        self.0.state.exits
    }
}
