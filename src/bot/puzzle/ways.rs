//! Telling one way of winning from another.

use crate::rules::battle::Deed;

/// One order of a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Deed(Deed),
    EndOfRound,
}

/// Winning lines, of which two are the same way if they differ only in the sequence of a round's
/// orders, or in orders that the win can do without.
#[derive(Debug, Default)]
pub struct Ways {
    /// Those that no order can be left out of.
    lean: Vec<Vec<Step>>,
    /// Indices into them: the first line of each way.
    firsts: Vec<usize>,
}

impl Ways {
    /// Lines must come shortest first.
    pub fn add(&mut self, line: &[Step]) {
        if self.lean.iter().any(|lean| is_within(lean, line)) {
            return;
        }
        if !self.each().any(|way| is_reordering(way, line)) {
            self.firsts.push(self.lean.len());
        }
        self.lean.push(line.to_vec());
    }

    /// One line for each way, shortest first.
    pub fn each(&self) -> impl ExactSizeIterator<Item = &[Step]> {
        self.firsts.iter().map(|&index| self.lean[index].as_slice())
    }
}

/// Whether leaving some steps out of `line` gives `part`.
fn is_within(part: &[Step], line: &[Step]) -> bool {
    let mut rest = line.iter();
    part.iter().all(|step| rest.any(|other| other == step))
}

fn is_reordering(one: &[Step], other: &[Step]) -> bool {
    let count = |round: &[Step], step: &Step| round.iter().filter(|&it| it == step).count();
    let is_end = |step: &Step| *step == Step::EndOfRound;
    one.len() == other.len()
        && one.split(is_end).zip(other.split(is_end)).all(|(one, other)| {
            one.len() == other.len() && one.iter().all(|it| count(one, it) == count(other, it))
        })
}
