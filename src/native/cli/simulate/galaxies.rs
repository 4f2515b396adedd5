//! Sums over the battles of many runs, galaxy by galaxy: how hard they pressed, and what they cost.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::rules::run::RunView;

/// By the galaxy's number.
#[derive(Clone, Debug, Default, Serialize)]
pub struct GalaxyTotals(BTreeMap<usize, Sums>);

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Sums {
    runs: i64,
    battles: i64,
    one_round_battles: i64,
    rounds: i64,
    quiet_rounds: i64,
    threats: i64,
    hull_lost: i64,
    ward_damage: i64,
}

impl GalaxyTotals {
    pub fn count(&mut self, run: RunView) {
        (1..=run.state.galaxies.len()).for_each(|leg| self.0.entry(leg).or_default().runs += 1);
        for entry in run.state.chronicle.route.iter().filter(|entry| entry.verdict.is_some()) {
            self.0.entry(entry.leg).or_default().add(Sums {
                runs: 0,
                battles: 1,
                one_round_battles: (entry.rounds <= 1).into(),
                rounds: entry.rounds.into(),
                quiet_rounds: entry.pressure.quiet_rounds.into(),
                threats: entry.pressure.threats.into(),
                hull_lost: entry.hull_lost.into(),
                ward_damage: entry.ward_damage.into(),
            });
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&leg, &sums)| self.0.entry(leg).or_default().add(sums));
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.0.is_empty() {
            writeln!(
                out,
                "\nGalaxy   Runs  Battles  In 1 round  Quiet rounds  Threats  Hull lost  Ward damage"
            )?;
        }
        let each = |sum: i64, count: i64| sum as f64 / count.max(1) as f64;
        self.0.iter().try_for_each(|(leg, sums)| {
            writeln!(
                out,
                "{leg:6} {:6} {:8} {:10.1}% {:12.1}% {:8.1} {:10.2} {:12.2}",
                sums.runs,
                sums.battles,
                100.0 * each(sums.one_round_battles, sums.battles),
                100.0 * each(sums.quiet_rounds, sums.rounds),
                each(sums.threats, sums.rounds),
                each(sums.hull_lost, sums.battles),
                each(sums.ward_damage, sums.battles),
            )
        })
    }
}

impl Sums {
    fn add(&mut self, more: Self) {
        self.runs += more.runs;
        self.battles += more.battles;
        self.one_round_battles += more.one_round_battles;
        self.rounds += more.rounds;
        self.quiet_rounds += more.quiet_rounds;
        self.threats += more.threats;
        self.hull_lost += more.hull_lost;
        self.ward_damage += more.ward_damage;
    }
}
