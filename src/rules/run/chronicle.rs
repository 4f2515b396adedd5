//! What a run remembers for its debrief, its medals and the codex.

use std::collections::BTreeSet;

use super::{Mission, Stop};
use crate::content::battle::Role;
use crate::content::run::{Feat, Medal, Stat};
use crate::model::{Coord, Count, Outcome, Pips, Points, Stock, Turns, UnitId, Verdict, Ware};
use crate::rules::View;
use crate::rules::battle::{BattleView, Board};

#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    pub route: Vec<Entry>,
    /// The unit types that have been on a board.
    pub met: BTreeSet<UnitId>,
    /// Everything that has come aboard.
    pub wares: Vec<Ware>,
    pub best_round: Option<BestRound>,
    pub points: Points,
    counts: [Count; Stat::ALL.len()],
}

/// A quadrant that the ship came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Which galaxy, from 1.
    pub leg: usize,
    pub at: Coord,
    pub stop: Stop,
    pub verdict: Option<Verdict>,
    /// This and the rest are of its battle.
    pub rounds: Count,
    /// Summed over the rounds.
    pub pressure: Pressure,
    pub hull_lost: Pips,
    pub ward_damage: Pips,
}

/// How hard a round pressed as it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pressure {
    /// The enemies that had a mark.
    pub threats: Count,
    /// 1 if ending it at once would have done neither the ship nor a ward any harm.
    pub quiet_rounds: Count,
}

impl Pressure {
    pub(super) fn of(battle: BattleView) -> Self {
        let opening = battle.state.opening_board();
        let mut ended = *opening;
        battle.close_round(&mut ended, &mut ());
        let enemies = battle.sectors_of(opening, Role::Enemy).filter_map(|at| opening.at(at));
        Self {
            threats: enemies.filter(|unit| unit.mark.is_some()).count() as Count,
            quiet_rounds: (ended.toll.harm() == opening.toll.harm()).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestRound {
    /// The turn on which it began.
    pub turn: Turns,
    pub kills: Count,
    pub indirect_kills: Count,
    merit: Count,
}

impl Chronicle {
    pub(in crate::rules) fn count(&self, stat: Stat) -> Count {
        self.counts[stat as usize]
    }

    pub(super) fn add(&mut self, stat: Stat, amount: Count) {
        self.counts[stat as usize] += amount;
    }

    pub(super) fn note_stop(&mut self, leg: usize, at: Coord, stop: Stop) {
        let pressure = Pressure::default();
        self.route.push(Entry {
            leg,
            at,
            stop,
            verdict: None,
            rounds: 0,
            pressure,
            hull_lost: 0,
            ward_damage: 0,
        });
    }

    pub(super) fn note_ware(&mut self, ware: Ware) {
        if !self.wares.contains(&ware) {
            self.wares.push(ware);
        }
    }

    /// Weighs a round by the boards that it began and ended with.
    pub(super) fn note_round(
        &mut self,
        before: &Board,
        after: &Board,
        turn: Turns,
        pressure: Pressure,
    ) {
        if let Some(entry) = self.route.last_mut() {
            entry.rounds += 1;
            entry.pressure.threats += pressure.threats;
            entry.pressure.quiet_rounds += pressure.quiet_rounds;
            (entry.hull_lost, entry.ward_damage) = (after.toll.hull_lost, after.toll.ward_damage);
        }
        self.met.extend(before.units().map(|(_, unit)| unit.kind));
        let kills = after.toll.kills() - before.toll.kills();
        let indirect_kills = after.toll.indirect_kills() - before.toll.indirect_kills();
        let damage = after.toll.enemy_damage - before.toll.enemy_damage;
        let merit =
            10 * kills + 4 * indirect_kills + damage - 5 * (after.toll.harm() - before.toll.harm());
        if kills > 0 && self.best_round.is_none_or(|best| merit > best.merit) {
            self.best_round = Some(BestRound { turn, kills, indirect_kills, merit });
        }
        let most_kills = &mut self.counts[Stat::BestRound as usize];
        *most_kills = kills.max(*most_kills);
    }

    pub(super) fn note_battle(&mut self, battle: BattleView, mission: Mission, verdict: Verdict) {
        let toll = &battle.state.board.toll;
        let won = Count::from(verdict == Verdict::Won);
        let wards_lost =
            if verdict == Verdict::JumpedOut { battle.state.wards } else { toll.wards_lost };
        let counts = [
            (Stat::Battles, won),
            (Stat::Flawless, won * Count::from(toll.is_flawless())),
            (Stat::Elites, won * Count::from(mission == Mission::Elite)),
            (Stat::Rescues, won * Count::from(mission == Mission::Distress)),
            (Stat::Hunters, won * Count::from(mission == Mission::Hunter)),
            (Stat::Sieges, won * Count::from(mission == Mission::Siege)),
            (Stat::WardDamage, toll.ward_damage),
            (Stat::Kills, toll.kills()),
            (Stat::CollisionKills, toll.collision_kills),
            (Stat::FriendlyKills, toll.friendly_kills),
            (Stat::TerrainKills, toll.terrain_kills),
            (Stat::TurnedBack, toll.turned_back),
            (Stat::WardsSaved, battle.state.wards - wards_lost),
            (Stat::WardsLost, wards_lost),
            (Stat::HullLost, toll.hull_lost),
        ];
        self.points += battle.points();
        counts.into_iter().for_each(|(stat, amount)| self.add(stat, amount));
        self.route.last_mut().into_iter().for_each(|entry| entry.verdict = Some(verdict));
    }
}

impl<'a> View<'a> {
    /// One of a run's counts; 0 outside a run.
    pub fn stat(self, stat: Stat) -> Count {
        let Some(run) = self.run() else { return 0 };
        match stat {
            Stat::Won => (self.outcome() == Some(Outcome::Won)).into(),
            Stat::Rank => run.state.rank as Count,
            Stat::Difficulty => self.content.difficulty as Count + 1,
            Stat::Daily => self.content.commission.is_daily.into(),
            Stat::Galaxies => run.state.galaxies.len() as Count,
            Stat::Hull => run.amount(Stock::Hull),
            Stat::Credits => run.amount(Stock::Credits),
            Stat::Hints => self.hints(),
            _ => run.state.chronicle.counts[stat as usize],
        }
    }

    /// Whether the run as it stands has done a feat.
    pub fn has_done(self, feat: &Feat) -> bool {
        self.run().is_some_and(|run| {
            feat.is_kept_by(|stat| self.stat(stat))
                && feat.class.is_none_or(|class| class == run.state.class)
                && feat.flagship.is_none_or(|flagship| flagship == run.state.flagship)
        })
    }

    pub fn medals(self) -> impl Iterator<Item = &'a Medal> {
        let medals = self.run().into_iter().flat_map(|run| &run.rules.medals);
        medals.filter(move |medal| self.has_done(&medal.feat))
    }
}
