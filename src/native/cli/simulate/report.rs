//! The results of a simulation, for people and for programs.

use std::io::{self, Write};

use clap::ValueEnum;
use serde_json::{Map, Value, json};

use super::totals::{Rate, Totals};
use super::{Flags, Player};
use crate::content::{Content, Mode};
use crate::model::Outcome;
use crate::text::{capitalised, counted};

/// A finished simulation, ready to print.
pub struct Report<'a> {
    pub flags: &'a Flags,
    pub content: &'a Content,
    pub first_seed: u64,
    pub totals: Totals,
    pub seconds: f64,
}

impl Report<'_> {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { flags, content, totals, first_seed, .. } = self;
        let tools: Vec<String> = flags.without.iter().map(name).collect();
        let without = if tools.is_empty() { "" } else { " without " };
        write!(out, "{} on {}: ", content.name, flags.difficulty)?;
        write!(out, "{}{without}{}, ", name(&flags.bot), tools.join(", "))?;
        writeln!(out, "{} from seed {first_seed}\n", counted(totals.games, "game"))?;

        writeln!(out, "{}", row_with_interval("Won", totals.rate_of(Outcome::Won)))?;
        for outcome in Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Won) {
            let rate = totals.rate_of(outcome);
            if rate.count > 0 || !matches!(outcome, Outcome::StationLost | Outcome::Quit) {
                writeln!(out, "{}", row(&capitalised(&outcome.to_string()), rate))?;
            }
        }
        if let Some(seed) = self.first_unfinished_seed() {
            let label = if flags.bot == Player::Solver { "No win found" } else { "Stalled" };
            let rate = Rate { count: totals.unfinished, of: totals.games };
            writeln!(out, "{}  (first on seed {seed})", row(label, rate))?;
        }
        if content.mode == Mode::Campaign {
            writeln!(out, "\nChapters won at the first try, of the games that reached them:")?;
            for (index, (chapter, rate)) in
                content.chapters.iter().zip(totals.chapters()).enumerate()
            {
                let row = row_with_interval(&format!("Chapter {}", index + 1), rate);
                writeln!(out, "{row}  {}", chapter.name)?;
            }
        }

        totals.battles.write(out)?;
        write!(out, "\nA game took {:.1} turns on average", self.mean_turns())?;
        if let Some(turns) = self.mean_turns_in_wins() {
            write!(out, ", and a win {turns:.1}")?;
        }
        writeln!(out, ".\n{} in {:.2} seconds.", counted(totals.orders, "order"), self.seconds)
    }

    pub fn json(&self) -> Value {
        let Self { flags, content, totals, .. } = self;
        let count = |outcome: Outcome| (outcome.id().into(), totals.rate_of(outcome).count.into());
        let outcomes: Map<String, Value> = Outcome::ALL.into_iter().map(count).collect();
        let wins = totals.rate_of(Outcome::Won);
        let mut report = json!({
            "games": totals.games,
            "commands": totals.orders,
            "seconds": self.seconds,
            "outcomes": outcomes,
            "unfinished": totals.unfinished,
            "first_unfinished_seed": self.first_unfinished_seed(),
            "win_rate": wins.share(),
            "win_rate_interval": wins.interval(),
            "mean_turns": self.mean_turns(),
            "mean_turns_in_wins": self.mean_turns_in_wins(),
            "name": content.name,
            "difficulty": flags.difficulty,
            "bot": name(&flags.bot),
            "without": flags.without.iter().map(name).collect::<Vec<_>>(),
            "seed": self.first_seed,
        });
        if let Some(battles) = totals.battles.json() {
            report["battles"] = battles;
        }
        if content.mode == Mode::Campaign {
            let chapters = content.chapters.iter().zip(totals.chapters()).map(|(chapter, rate)| {
                json!({
                    "name": chapter.name,
                    "reached": rate.of,
                    "won": rate.count,
                    "win_rate": rate.share(),
                    "win_rate_interval": rate.interval(),
                })
            });
            report["chapters"] = chapters.collect();
        }
        report
    }

    fn first_unfinished_seed(&self) -> Option<u64> {
        self.totals.first_unfinished.map(|index| self.first_seed.wrapping_add(index))
    }

    fn mean_turns(&self) -> f64 {
        self.totals.turns as f64 / self.totals.games as f64
    }

    fn mean_turns_in_wins(&self) -> Option<f64> {
        let wins = self.totals.rate_of(Outcome::Won).count;
        (wins > 0).then(|| self.totals.turns_in_wins as f64 / wins as f64)
    }
}

/// As it is typed on the command line.
fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

fn row(label: &str, rate: Rate) -> String {
    format!("{label:<14}{:>9}{:>9}", rate.count, rate.share().map_or("-".into(), percent))
}

fn row_with_interval(label: &str, rate: Rate) -> String {
    let row = row(label, rate);
    match rate.interval().map(|ends| ends.map(percent)) {
        Some([low, high]) => format!("{row}  (95% interval {low} to {high})"),
        None => row,
    }
}
