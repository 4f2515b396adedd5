//! Dice that roll the same on every platform and in every version.
//!
//! Ranges and shuffles are drawn here from raw ChaCha output, since `rand`'s own have changed
//! between its versions.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::model::{Coord, Coords, Percent, Quantity};

/// One seeded stream of rolls.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

/// One stream for each purpose, so that an extra shot does not change what a planet holds.
#[derive(Clone, Debug)]
pub(super) struct Streams {
    pub shots: Dice,
    pub enemies: Dice,
    pub fortune: Dice,
}

impl Streams {
    /// A chapter tried again has the same galaxy and other luck.
    pub fn new(seed: u64, chapter: usize, attempt: u64) -> Self {
        let stream = |purpose| Dice::new([seed, chapter as u64, attempt, purpose]);
        Self { shots: stream(1), enemies: stream(2), fortune: stream(3) }
    }
}

impl Dice {
    pub fn new(key: [u64; 4]) -> Self {
        let mut seed = [0; 32];
        for (bytes, word) in seed.chunks_exact_mut(8).zip(key) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(seed))
    }

    pub(super) fn for_galaxy(seed: u64, chapter: usize) -> Self {
        Self::new([seed, chapter as u64, 0, 0])
    }

    pub(super) fn for_stock(seed: u64, chapter: usize) -> Self {
        Self::new([seed, chapter as u64, 0, u64::from_le_bytes(*b"shopping")])
    }

    pub(super) fn for_battle(seed: u64, chapter: usize) -> Self {
        Self::new([seed, chapter as u64, 0, 8])
    }

    /// From 0 up to `count - 1`; 0 if there is nothing to choose from.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn roll<Q: Quantity>(&mut self, range: RangeInclusive<Q>) -> Q {
        let least = range.start().number();
        let faces = (range.end().number() - least + 1).max(0);
        Q::of(least + self.below(faces as usize) as i32)
    }

    pub fn chance(&mut self, percent: Percent) -> bool {
        percent > self.roll(0..=99)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    #[inline]
    pub fn among(&mut self, set: Coords) -> Option<Coord> {
        set.pick(|count| self.below(count))
    }

    /// One of the entries by its chance, or `None` by what they leave of 100%.
    pub fn by_odds<T>(&mut self, odds: impl IntoIterator<Item = (T, Percent)>) -> Option<T> {
        let mut roll = self.roll(0..=99);
        odds.into_iter().find_map(|(entry, chance)| {
            roll -= chance.0;
            (roll < 0).then_some(entry)
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(super) fn rolls_made(&self) -> u64 {
        self.0.get_word_pos() as u64
    }
}
