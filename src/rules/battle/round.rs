//! The end of a round: terrain acts, the marks strike in order, reinforcements arrive, and the
//! battle is judged. Nothing here is rolled, so a forecast is this same code on a copy.

use super::resolve::{Log, Resolver};
use super::{BattleView, Board, Deed, Outages, Unit};
use crate::content::battle::{Extra, Goal, Perk, Role, Weapon};
use crate::model::{BattleEvent, Cause, Coord, Coords, Count, Gear, Pips, Verdict, WeaponId};

/// What a round would come to, from now to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub hull_lost: Pips,
    pub ward_damage: Pips,
    pub wards_lost: Count,
    pub enemy_damage: Pips,
    pub kills: Count,
    pub knocked_out: Outages,
    /// In a run.
    pub resolve_lost: Count,
    pub verdict: Option<Verdict>,
}

/// A deed and the end of the round, played out on copies of the board.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// After the deed, if there is one.
    pub acted: Board,
    pub deed_events: Vec<BattleEvent>,
    /// After the strikes and the arrivals.
    pub ended: Board,
    pub end_events: Vec<BattleEvent>,
    /// In the order that they strike.
    pub attacks: Vec<Attack>,
    /// What follows the attacks before the captain can act again: arrivals, then mending.
    pub sequel: Vec<BattleEvent>,
    pub forecast: Forecast,
}

/// A mark as it will strike, after everything that strikes before it.
#[derive(Clone, Debug)]
pub struct Attack {
    pub serial: u16,
    /// Its place among the enemies' marks as the round began, from 1, which it keeps when an
    /// earlier one is stopped; `None` for terrain, which acts before them.
    pub order: Option<Count>,
    /// Its own shot first, then what that led to.
    pub events: Vec<BattleEvent>,
}

/// An [`Attack`] in brief.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub from: Coord,
    pub weapon: WeaponId,
    pub strikes: Coords,
    /// The most that it does to one thing.
    pub damage: Pips,
    pub gear: Option<Gear>,
}

impl BattleView<'_> {
    /// The units whose marks may strike, first to last.
    pub fn firing_order(self, board: &Board) -> impl Iterator<Item = u16> + use<> {
        let mut order = [(false, 0); Coord::COUNT];
        let mut count = 0;
        for (_, unit) in board.units().filter(|(_, unit)| unit.mark.is_some()) {
            order[count] = (self.tables[unit.kind].role == Role::Enemy, unit.serial);
            count += 1;
        }
        order[..count].sort_unstable();
        order.into_iter().take(count).map(|(_, serial)| serial)
    }

    fn strike(self, board: &mut Board, serial: u16, log: &mut impl Log) {
        let Some(at) = board.find(serial).filter(|&at| !self.is_clouded(board, at)) else { return };
        let Some((kind, mark)) =
            board.at(at).and_then(|unit| Some((&self.tables[unit.kind], unit.mark?)))
        else {
            return;
        };
        if kind.trips {
            let is_prey = |role: Role| match kind.role {
                Role::Device => role == Role::Enemy,
                Role::Enemy | Role::Trap => role.is_ours(),
                Role::Ship | Role::Ward | Role::Scenery => role.is_ours() || role == Role::Enemy,
            };
            let trace = self.trace(board, at, &self.tables[mark.weapon], mark.aim);
            let mut struck = trace.map_or(Coords::NONE, |trace| trace.strikes() & board.taken());
            if !struck
                .any(|at| board.at(at).is_some_and(|unit| is_prey(self.tables[unit.kind].role)))
            {
                return;
            }
        }
        if let Some(unit) = board.at_mut(at).filter(|_| kind.fires_dying) {
            unit.mark = None;
        }
        Resolver::new(self, board, log).fire_from(at, mark);
    }

    fn bring_arrivals(self, board: &mut Board, log: &mut impl Log) {
        let mut resolver = Resolver::new(self, board, log);
        for &super::Arrival { unit, at, hull } in &self.state.arrivals {
            if resolver.board.taken().has(at) {
                resolver.log.tell(BattleEvent::TurnedBack { unit, at });
                resolver.board.toll.turned_back += 1;
                resolver.hurt(at, self.tables.tactics.blocking, Cause::Collision);
            } else {
                resolver.board.add(at, unit, hull).has_barrier = self.tables[unit].has_barrier;
                resolver.log.tell(BattleEvent::Arrived { unit, at, hull });
                resolver.hurt(at, resolver.perk(Perk::Ambush), Cause::Terrain);
            }
        }
    }

    /// Everything that `end` does before the enemy moves again.
    pub fn close_round(self, board: &mut Board, log: &mut impl Log) -> Option<Verdict> {
        for serial in self.firing_order(board) {
            if self.is_slain(board) {
                break;
            }
            self.strike(board, serial, log);
        }
        self.conclude(board, log)
    }

    fn conclude(self, board: &mut Board, log: &mut impl Log) -> Option<Verdict> {
        let has_waves = self.tables.tactics.are_waves_punctual && self.state.reserves() > 0;
        self.judge(board, has_waves || !self.state.arrivals.is_empty()).or_else(|| {
            self.bring_arrivals(board, log);
            self.judge(board, has_waves)
        })
    }

    /// Its escorts hold their fire once the one that had to be slain is dead.
    fn is_slain(self, board: &Board) -> bool {
        self.state.goal == Goal::Slay && !board.units().any(|(_, unit)| unit.is_subject)
    }

    /// In a dealt battle an enemy that can do no harm does not stay alone, to be chased.
    fn would_withdraw(self, unit: &Unit) -> bool {
        let is_harmful = |&weapon: &WeaponId| {
            self.tables[weapon].damage() > 0 || self.tables[weapon].places().next().is_some()
        };
        self.state.theatre.is_some()
            && !unit.is_subject
            && !self.tables[unit.kind].weapons.iter().flatten().any(is_harmful)
    }

    /// How many last enemies flee. One that the goal is about keeps them all in the fight.
    pub fn rout(self) -> Count {
        let can_flee =
            self.state.theatre.is_some() && self.state.goal.subject() != Some(Role::Enemy);
        if can_flee { self.tables.tactics.rout } else { 0 }
    }

    /// How many must yet be destroyed or turned back, of those here and those to come.
    pub fn left_to_rout(self) -> Count {
        let is_fighting = |(_, it): &(Coord, &Unit)| self.is_fighting(it);
        let here = self.state.board.units().filter(is_fighting).count();
        ((here + self.state.arrivals.len()) as Count + self.state.reserves() - self.rout()).max(0)
    }

    fn is_fighting(self, unit: &Unit) -> bool {
        self.tables[unit.kind].role == Role::Enemy && !self.would_withdraw(unit)
    }

    fn judge(self, board: &Board, is_more_to_come: bool) -> Option<Verdict> {
        let state = self.state;
        if let Some(kills) = state.clean_kills {
            return Some(match board.toll.is_flawless() && board.toll.kills() >= kills {
                true => Verdict::Won,
                false if board.hull() == 0 => Verdict::ShipLost,
                false => Verdict::OutOfRounds,
            });
        }
        let mut subjects = Coords::NONE;
        let mut enemies = 0;
        for (at, unit) in board.units() {
            enemies += Count::from(self.is_fighting(unit));
            if unit.is_subject {
                subjects.add(at);
            }
        }
        let has_escaped = |at: Coord| board.at(at).is_some_and(|unit| !unit.is_held);
        let has_enemy = is_more_to_come || enemies > self.rout();
        let are_wards_lost = state.are_wards_lost(board)
            || (state.goal == Goal::Protect && subjects.size() < state.subjects);
        Some(match state.goal {
            Goal::Slay if subjects.is_empty() => Verdict::Won,
            _ if board.hull() == 0 => Verdict::ShipLost,
            _ if are_wards_lost => Verdict::WardsLost,
            _ if !has_enemy => Verdict::Won,
            Goal::StopRunner if subjects.is_empty() => Verdict::Won,
            Goal::StopRunner if (subjects & state.exits).any(has_escaped) => Verdict::RunnerEscaped,
            Goal::BreakThrough if state.exits.has(board.ship) => Verdict::Won,
            _ if state.round < state.rounds => return None,
            Goal::Protect | Goal::HoldOut | Goal::StopRunner => Verdict::Won,
            Goal::Clear | Goal::BreakThrough | Goal::Slay => Verdict::OutOfRounds,
        })
    }

    /// Were `end` to follow this deed, which must be allowed.
    pub fn forecast(self, deed: Option<Deed>) -> Forecast {
        self.forecast_since(&self.state.board, deed)
    }

    fn forecast_since(self, before: &Board, deed: Option<Deed>) -> Forecast {
        let mut board = self.state.board;
        deed.into_iter().for_each(|deed| self.perform(&mut board, deed, &mut ()));
        let verdict = self.close_round(&mut board, &mut ());
        self.forecast_between(before, &board, verdict)
    }

    /// The wards that are left behind are lost.
    pub(super) fn forecast_of_leaving(self) -> Forecast {
        let before = &self.state.board;
        let mut board = *before;
        match self.close_round(&mut board, &mut ()) {
            None => Forecast {
                wards_lost: self.state.wards - before.toll.wards_lost,
                ..self.forecast_between(before, &board, Some(Verdict::JumpedOut))
            },
            verdict => self.forecast_between(before, &board, verdict),
        }
    }

    /// The forecast for the whole round, with what has been done in it so far.
    pub fn round_forecast(self, deed: Option<Deed>) -> Forecast {
        self.forecast_since(self.state.opening_board(), deed)
    }

    /// The same from any board, step by step.
    pub fn outlook(self, board: &Board, deed: Option<Deed>) -> Outlook {
        let mut acted = *board;
        let mut deed_events = Vec::new();
        deed.into_iter().for_each(|deed| self.perform(&mut acted, deed, &mut deed_events));
        let mut ended = acted;
        let mut end_events = Vec::new();
        let mut attacks = Vec::<Attack>::new();
        let opening = self.state.opening_board();
        let is_enemy = |&serial: &u16| {
            let unit = opening.find(serial).and_then(|at| opening.at(at));
            unit.is_some_and(|unit| self.tables[unit.kind].role == Role::Enemy)
        };
        let enemies: Vec<u16> = self.firing_order(opening).filter(is_enemy).collect();
        for serial in self.firing_order(&acted) {
            let order = (1..).zip(&enemies).find(|(_, it)| **it == serial).map(|(order, _)| order);
            let mut events = Vec::new();
            if !self.is_slain(&ended) {
                self.strike(&mut ended, serial, &mut events);
            }
            end_events.extend(&events);
            if order.is_some() || !events.is_empty() {
                attacks.push(Attack { serial, order, events });
            }
        }
        let mut sequel = Vec::new();
        let verdict = self.conclude(&mut ended, &mut sequel);
        end_events.extend(&sequel);
        if verdict.is_none() {
            Resolver::new(self, &mut ended.clone(), &mut sequel).recover();
        }
        let forecast = self.forecast_between(board, &ended, verdict);
        Outlook { acted, deed_events, ended, end_events, attacks, sequel, forecast }
    }

    /// The marks that will strike if the round ends now, in order.
    pub fn threats(self) -> impl Iterator<Item = Threat> {
        let board = &self.state.board;
        self.outlook(board, None).attacks.into_iter().filter_map(|attack| {
            match attack.events.first()? {
                &BattleEvent::Shot { unit, weapon, strikes, .. } => {
                    let from = board.find(attack.serial)?;
                    let gear = board.at(from)?.mark?.gear;
                    let Weapon { hit, splash, .. } = &self.tables[weapon];
                    let damage =
                        self.tables.damage_by(unit, hit).max(self.tables.damage_by(unit, splash));
                    Some(Threat { from, weapon, strikes, damage, gear })
                }
                _ => None,
            }
        })
    }

    /// Whether some way of playing the rest of this round leaves the ship alive.
    pub fn can_survive(self, board: &Board) -> bool {
        let mut ended = *board;
        self.close_round(&mut ended, &mut ()) != Some(Verdict::ShipLost)
            || self.deeds(board).any(|deed| {
                let mut next = *board;
                self.perform(&mut next, deed, &mut ());
                self.can_survive(&next)
            })
    }

    /// Whether the optional goal stands met on this board.
    pub fn meets(self, extra: Extra, board: &Board) -> bool {
        match extra {
            Extra::Unscathed => board.toll.hull_lost == 0,
            Extra::WardsWhole => board.toll.ward_damage == 0,
            Extra::Swift => self.state.round <= Extra::SWIFT_ROUNDS,
            Extra::Sly => board.toll.indirect_kills() >= Extra::SLY_KILLS,
        }
    }

    fn forecast_between(self, before: &Board, after: &Board, verdict: Option<Verdict>) -> Forecast {
        let resolve = |board, verdict| self.state.resolve_left(board, verdict).unwrap_or(0);
        Forecast {
            hull_lost: after.toll.hull_lost - before.toll.hull_lost,
            ward_damage: after.toll.ward_damage - before.toll.ward_damage,
            wards_lost: after.toll.wards_lost - before.toll.wards_lost,
            enemy_damage: after.toll.enemy_damage - before.toll.enemy_damage,
            kills: after.toll.kills() - before.toll.kills(),
            knocked_out: after.outages.since(before.outages),
            resolve_lost: resolve(before, None) - resolve(after, verdict),
            verdict,
        }
    }
}
