//! Sums over the battles of many games: how long they were, what they cost, and what made the kills.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::galaxies::GalaxyTotals;
use crate::content::run::Stat;
use crate::rules::View;

#[derive(Clone, Debug, Default)]
pub struct BattleTotals {
    battles: u64,
    /// Of lone battles: how many lasted so many rounds.
    lengths: BTreeMap<i32, u64>,
    hull_lost: u64,
    wards_lost: u64,
    /// Of lone battles.
    ward_damage: u64,
    /// By `by`, as the JSON protocol names it. A run counts all its weapons as one.
    kills: BTreeMap<String, u64>,
    /// Of runs: for each weapon and module, the wins that had it aboard at the end.
    wins_with: BTreeMap<String, u64>,
    galaxies: GalaxyTotals,
}

fn whole(count: i32) -> u64 {
    count.unsigned_abs().into()
}

impl BattleTotals {
    /// Of a campaign, the last battle is counted.
    pub fn count(&mut self, end: View) {
        if let Some(run) = end.run() {
            let stat = |stat| end.stat(stat);
            let indirect =
                [Stat::CollisionKills, Stat::FriendlyKills, Stat::TerrainKills].map(stat);
            self.battles +=
                run.state.chronicle.route.iter().filter(|entry| entry.verdict.is_some()).count()
                    as u64;
            self.hull_lost += whole(stat(Stat::HullLost));
            self.wards_lost += whole(stat(Stat::WardsLost));
            self.add_kills("weapons", stat(Stat::Kills) - indirect.iter().sum::<i32>());
            self.add_indirect(indirect);
            self.galaxies.count(run);
            for ware in run.loadout().filter(|_| stat(Stat::Won) > 0) {
                *self.wins_with.entry(crate::words::run::ware_id(run, ware).into()).or_default() +=
                    1;
            }
        } else if let Some(battle) = end.last_battle() {
            let toll = &battle.state.board.toll;
            self.battles += 1;
            *self.lengths.entry(battle.state.round).or_default() += 1;
            self.hull_lost += whole(toll.hull_lost);
            self.wards_lost += whole(toll.wards_lost);
            self.ward_damage += whole(toll.ward_damage);
            battle.slots().for_each(|slot| {
                self.add_kills(&battle.weapon(slot).id, toll.weapon_kills[slot].into())
            });
            self.add_indirect([toll.collision_kills, toll.friendly_kills, toll.terrain_kills]);
        }
    }

    fn add_indirect(&mut self, kills: [i32; 3]) {
        ["collision", "friendly_fire", "terrain"]
            .into_iter()
            .zip(kills)
            .for_each(|(by, kills)| self.add_kills(by, kills));
    }

    fn add_kills(&mut self, by: &str, kills: i32) {
        if kills > 0 {
            *self.kills.entry(by.into()).or_default() += whole(kills);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.battles += other.battles;
        self.galaxies.merge(&other.galaxies);
        self.hull_lost += other.hull_lost;
        self.wards_lost += other.wards_lost;
        self.ward_damage += other.ward_damage;
        other
            .wins_with
            .iter()
            .for_each(|(id, count)| *self.wins_with.entry(id.clone()).or_default() += count);
        other
            .lengths
            .iter()
            .for_each(|(&rounds, count)| *self.lengths.entry(rounds).or_default() += count);
        other
            .kills
            .iter()
            .for_each(|(by, count)| *self.kills.entry(by.clone()).or_default() += count);
    }

    pub fn json(&self) -> Option<Value> {
        let lengths: Map<String, Value> = self
            .lengths
            .iter()
            .map(|(rounds, &count)| (rounds.to_string(), count.into()))
            .collect();
        let mut report = json!({"count": self.battles, "hull_lost": self.hull_lost, "wards_lost": self.wards_lost, "kills": self.kills});
        if lengths.is_empty() {
            report["wins_with"] = json!(self.wins_with);
            report["galaxies"] = json!(self.galaxies);
        } else {
            report["ward_damage"] = self.ward_damage.into();
            report["rounds"] = lengths.into();
        }
        (self.battles > 0).then_some(report)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if self.battles == 0 {
            return Ok(());
        }
        let each = |sum: u64| sum as f64 / self.battles as f64;
        writeln!(
            out,
            "\n{} battles. Each cost {:.2} hull and {:.2} wards.",
            self.battles,
            each(self.hull_lost),
            each(self.wards_lost)
        )?;
        if !self.lengths.is_empty() {
            let lengths = self
                .lengths
                .iter()
                .map(|(rounds, &count)| format!("{rounds}: {:.1}%", 100.0 * each(count)));
            writeln!(
                out,
                "Wards took {:.2} damage. Rounds: {}.",
                each(self.ward_damage),
                lengths.collect::<Vec<_>>().join(", ")
            )?;
        }
        let all: u64 = self.kills.values().sum();
        let mut kills: Vec<(&String, &u64)> = self.kills.iter().collect();
        kills.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
        let shares = kills
            .iter()
            .take(7)
            .map(|&(by, &count)| format!("{by} {:.1}%", 100.0 * count as f64 / all as f64));
        writeln!(out, "{all} kills, most by: {}.", shares.collect::<Vec<_>>().join(", "))?;
        self.galaxies.write(out)
    }
}
