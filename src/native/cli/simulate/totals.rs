//! Sums over many games. They are all whole numbers, so the order of adding cannot change them.

use crate::model::Outcome;
use crate::rules::View;

/// Sums over simulated games.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub games: u64,
    pub orders: u64,
    pub turns: u64,
    pub turns_in_wins: u64,
    /// In the order of [`Outcome::ALL`].
    pub outcomes: [u64; Outcome::ALL.len()],
    /// Games left without an outcome: a bot stalled, or the solver gave up.
    pub unfinished: u64,
    /// Which game that was first, counted from 0.
    pub first_unfinished: Option<u64>,
    /// For each chapter, the games that got no further.
    stopped_in: Vec<u64>,
    pub battles: super::battles::BattleTotals,
}

/// So many out of so many.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub count: u64,
    pub of: u64,
}

impl Totals {
    pub fn new(chapters: usize) -> Self {
        Self { stopped_in: vec![0; chapters], ..Self::default() }
    }

    pub fn count(&mut self, index: u64, end: View, orders: u64) {
        let turns = u64::from(end.turn().unsigned_abs());
        self.games += 1;
        self.battles.count(end);
        self.orders += orders;
        self.turns += turns;
        match end.outcome() {
            Some(outcome) => self.outcomes[outcome as usize] += 1,
            None => {
                self.unfinished += 1;
                self.first_unfinished = earlier(self.first_unfinished, Some(index));
            }
        }
        match end.outcome() {
            Some(Outcome::Won) => self.turns_in_wins += turns,
            _ => self.stopped_in[end.chapter()] += 1,
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.battles.merge(&other.battles);
        self.orders += other.orders;
        self.turns += other.turns;
        self.turns_in_wins += other.turns_in_wins;
        self.unfinished += other.unfinished;
        self.first_unfinished = earlier(self.first_unfinished, other.first_unfinished);
        let counts = self.outcomes.iter_mut().chain(&mut self.stopped_in);
        for (count, more) in counts.zip(other.outcomes.iter().chain(&other.stopped_in)) {
            *count += more;
        }
        self
    }

    pub fn rate_of(&self, outcome: Outcome) -> Rate {
        Rate { count: self.outcomes[outcome as usize], of: self.games }
    }

    /// For each chapter, the wins among the games that reached it.
    pub fn chapters(&self) -> impl Iterator<Item = Rate> {
        self.stopped_in.iter().scan(self.games, |playing, stopped| {
            let reached = std::mem::replace(playing, *playing - stopped);
            Some(Rate { count: *playing, of: reached })
        })
    }
}

fn earlier(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    a.into_iter().chain(b).min()
}

impl Rate {
    /// From 0 to 1; `None` out of nothing.
    pub fn share(self) -> Option<f64> {
        (self.of > 0).then(|| self.count as f64 / self.of as f64)
    }

    /// Wilson's 95% interval, which stays honest near 0 and 1.
    pub fn interval(self) -> Option<[f64; 2]> {
        const Z: f64 = 1.959_964;
        let share = self.share()?;
        let games = self.of as f64;
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        Some([(centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(count: u64, of: u64) -> Option<[String; 2]> {
        Some(Rate { count, of }.interval()?.map(|end| format!("{end:.4}")))
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(50, 100).unwrap(), ["0.4038", "0.5962"]);
        assert_eq!(interval(0, 10).unwrap(), ["0.0000", "0.2775"]);
        assert_eq!(interval(10, 10).unwrap(), ["0.7225", "1.0000"]);
        assert_eq!(interval(0, 0), None);
    }

    #[test]
    fn a_chapter_is_rated_among_the_games_that_reached_it() {
        let totals = Totals { games: 10, stopped_in: vec![2, 8, 0], ..Totals::default() };
        let rates: Vec<_> = totals.chapters().map(|rate| (rate.count, rate.of)).collect();
        assert_eq!(rates, [(8, 10), (0, 8), (0, 0)]);
    }
}
