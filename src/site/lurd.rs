//! Moves as Sokoban players write them: `l`, `u`, `r` and `d`, in capitals for a push.

use super::{Act, Direction, Walk};

/// Run lengths let a few letters stand for any number of moves.
const MOST_MOVES: usize = 100_000;

impl Walk {
    /// The moves since the start, with `w` for a wait.
    pub fn lurd(&self) -> String {
        let letter = |(act, pushes): (Act, bool)| {
            if pushes { letter_of(act).to_ascii_uppercase() } else { letter_of(act) }
        };
        self.acts().map(letter).collect()
    }

    pub fn pushes(&self) -> u32 {
        self.acts().map(|(_, pushes)| u32::from(pushes)).sum()
    }
}

fn letter_of(act: Act) -> char {
    match act {
        Act::Step(Direction::Left) => 'l',
        Act::Step(Direction::Up) => 'u',
        Act::Step(Direction::Right) => 'r',
        Act::Step(Direction::Down) => 'd',
        Act::Wait => 'w',
        Act::Stun => 's',
    }
}

/// Letter case and spaces do not matter, and `3r` and `2(ul)` repeat.
pub fn read_lurd(text: &str) -> Result<Vec<Act>, String> {
    let mut acts = Vec::new();
    let mut groups = Vec::new();
    let mut count = 0_usize;
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        if let Some(digit) = letter.to_digit(10) {
            count = count.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let times = std::mem::take(&mut count).max(1);
        let (start, times) = match letter {
            '(' => {
                groups.push((acts.len(), times));
                continue;
            }
            ')' => groups.pop().ok_or("A bracket is closed that was never opened.")?,
            _ => {
                let is_it = |&act: &Act| letter_of(act).eq_ignore_ascii_case(&letter);
                let act = Act::ALL.into_iter().find(is_it).ok_or_else(|| {
                    format!("{letter:?} is no move. Use l, u, r and d, w to wait and s to stun.")
                })?;
                acts.push(act);
                (acts.len() - 1, times)
            }
        };
        let run = start..acts.len();
        if run.len().saturating_mul(times).saturating_add(start) > MOST_MOVES {
            return Err("That is more than the limit of 100,000 moves.".into());
        }
        if !run.is_empty() {
            (1..times).for_each(|_| acts.extend_from_within(run.clone()));
        }
    }
    match (groups.is_empty(), count) {
        (false, _) => Err("A bracket is opened and never closed.".into()),
        (true, 1..) => Err("The last number has no move after it.".into()),
        (true, 0) => Ok(acts),
    }
}
