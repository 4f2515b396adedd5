//! Stable sorting from one copy of the algorithm.
//!
//! The standard sorts are compiled anew for each use, at up to 15 KB each, and a running game's
//! memory is mostly its code. They are kept for the inner loops of the bots and the solvers.

use std::cmp::Ordering;

/// Sorts that keep equal items in their order.
pub trait Sorted<T> {
    /// Each key is worked out once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering);
}

impl<T> Sorted<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = ranked(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }

    fn order_with(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = ranked(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(sources, &mut |a, b| self.swap(a, b));
    }
}

/// For each place, the index of the item that belongs there.
#[inline(never)]
fn ranked(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

/// Follows each cycle of the permutation, and marks a place as done by pointing it at itself.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[test]
fn every_short_list_is_sorted_as_the_standard_sort_does_it() {
    for length in 0..=6 {
        for digits in 0..4_u32.pow(length) {
            let list: Vec<_> = (0..length).map(|at| (digits >> (2 * at) & 3, at)).collect();
            let [mut by_key, mut by_comparing, mut standard] = [(); 3].map(|()| list.clone());
            by_key.order_by(|item| item.0);
            by_comparing.order_with(|a, b| a.0.cmp(&b.0));
            standard.sort_by_key(|item| item.0);
            assert_eq!([&by_key, &by_comparing], [&standard; 2]);
        }
    }
}
