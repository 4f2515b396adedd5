//! The daily puzzles: five boards of one round, dealt from the date and proved by search.
//!
//! A date's boards never change, so neither may a roll of the dice in this folder.

mod files;
mod grades;
mod proof;
mod scatter;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use time::{Date, Month};

use crate::content::{Content, Mode, Problem, Request};
use crate::model::{Difficulty, Seed};
use crate::text::excerpt;

pub const BOARDS: usize = grades::GRADES.len();
const FOLDER: &str = "builtin:today/";

/// A date, as in 2026-12-30.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let date = || {
            let [year, month, day] = *Vec::from_iter(text.trim().split('-')) else { return None };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let year = year.parse().ok().filter(|_| year.len() == 4)?;
            Date::from_calendar_date(year, month, day.parse().ok()?).ok()
        };
        date().map(Self).ok_or_else(|| {
            format!("\"{}\" is no date: write year, month and day, as in 2026-12-30", excerpt(text))
        })
    }
}

impl std::fmt::Display for Day {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

/// A day's puzzles, which are played as a campaign, or one of them by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzles {
    pub day: Day,
    /// From 1 to [`BOARDS`].
    pub board: Option<usize>,
}

impl Puzzles {
    /// The moves and shots of their solutions.
    pub fn par(self) -> usize {
        let boards = grades::GRADES.iter().zip(1..);
        let played = boards.filter(|&(_, number)| self.board.is_none_or(|board| board == number));
        played.map(|(grade, _)| grade.orders).sum()
    }

    pub fn of_day(date: Date) -> Self {
        Self { day: Day(date), board: None }
    }

    /// The puzzles that a main file's name stands for, if it is one of theirs.
    pub fn named(main: &str) -> Option<Self> {
        let name = main.strip_prefix(FOLDER)?.strip_suffix(".toml")?;
        let (day, board) = match name.split_once('_') {
            Some((day, board)) => {
                (day, Some(board.parse().ok().filter(|board| (1..=BOARDS).contains(board))?))
            }
            None => (name, None),
        };
        Some(Self { day: day.parse().ok()?, board }).filter(|it| it.main() == main)
    }

    pub fn main(self) -> String {
        format!("{FOLDER}{}", self.file_name())
    }

    fn file_name(self) -> String {
        match self.board {
            Some(board) => format!("{}_{board}.toml", self.day),
            None => format!("{}.toml", self.day),
        }
    }

    pub fn request(self) -> Request {
        let mode = if self.board.is_some() { Mode::Scenario } else { Mode::Campaign };
        Request { mode, main: self.main(), ..Request::classic() }
    }

    /// No die is rolled in them. It only names the day in a record.
    pub fn seed(self) -> Seed {
        Seed::from(self.day.to_string().as_str())
    }

    /// Deals them.
    pub fn load(self) -> Result<Content, Vec<Problem>> {
        self.request().load(Difficulty::Normal, &files::Dealt)
    }
}
