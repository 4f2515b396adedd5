//! A few lines about a finished game that spoil nothing.

use std::cmp::Ordering;

use super::{Attempt, Mark, Rival, Showing};
use crate::content::Content;
use crate::model::{Count, Order, Seed};
use crate::record::Voyage;
use crate::text::{capitalised, counted};
use crate::today::Puzzles;
use crate::words::site::level_of;

/// A chat breaks a longer row where it likes.
const MARKS_IN_A_ROW: usize = 10;
const MOST_MARKS: usize = 40;

#[derive(Clone, Debug)]
pub struct Card {
    pub game: String,
    /// The last, of a game that has too many.
    pub marks: Vec<Mark>,
    pub showing: Showing,
    /// Of a friend's game, only what its orders show.
    pub attempt: Option<Attempt>,
    pub par: Option<Showing>,
    /// Days running, of a daily game; 0 for any other.
    pub streak: usize,
    /// The daily puzzles in par, which can be matched and not beaten.
    pub is_perfect: bool,
}

/// What was played, in enough words to tell it from any other game.
pub fn game_name(content: &Content, seed: &Seed) -> String {
    let Content { name, difficulty, commission, .. } = content;
    if let Some(Puzzles { day, board }) = Puzzles::named(&content.main) {
        return board.map_or_else(|| name.clone(), |board| format!("Puzzle {board} of {day}"));
    }
    if !content.has_seed() {
        return level_of(content).map_or_else(|| name.clone(), |level| format!("{name}, {level}"));
    }
    let class = content.run().zip(commission.class.as_deref());
    let class = class.and_then(|(run, id)| Some(&run.classes[run.class_named(id)?].name));
    let (name, seed) = match seed.daily_date() {
        Some(date) if content.is_classic() => (format!("Daily galaxy {date}"), None),
        Some(date) if content.is_long_run() => (format!("Daily run {date}"), None),
        _ if content.is_classic() => ("Classic".into(), Some(seed)),
        _ => (name.clone(), Some(seed)),
    };
    let parts = [
        Some(name),
        class.map(|class| class.to_lowercase()),
        (commission.rank > 0).then(|| format!("rank {}", commission.rank)),
        Some(difficulty.to_string()),
        seed.map(|seed| format!("seed {seed}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

impl Card {
    pub fn of(voyage: &Voyage, attempt: Option<Attempt>) -> Self {
        let end = voyage.as_decided();
        let view = end.view();
        let (mut marks, deeds): (Vec<Mark>, Vec<Count>) =
            Mark::with_deeds(voyage).into_iter().unzip();
        let hints = voyage.orders().iter().filter(|&order| *order == Order::Hint).count() as Count;
        let (puzzles, deeds) = (Puzzles::named(&view.content.main), deeds.iter().sum());
        let is_perfect = puzzles.is_some_and(|it| it.par() as Count == deeds)
            && marks.iter().all(|&mark| mark == Mark::Clean);
        let showing = match puzzles {
            Some(_) => Showing::of_puzzles(view, &marks, deeds, hints),
            None => Showing::of(view),
        };
        marks.drain(..marks.len().saturating_sub(MOST_MARKS));
        Self {
            game: game_name(view.content, &voyage.header.seed),
            marks,
            showing,
            attempt: voyage.is_assisted().then_some(Attempt::Assisted).or(attempt),
            par: None,
            streak: 0,
            is_perfect,
        }
    }

    pub fn result(&self) -> String {
        let par = self.par.as_ref().map(|par| format!(" · par: {}", par.words));
        capitalised(&self.showing.words) + &par.unwrap_or_default()
    }

    /// The hints, the attempt and the streak.
    pub fn footing(&self) -> String {
        let hints = match self.showing.hints {
            0 => "No hints".into(),
            hints => counted(hints, "hint"),
        };
        let attempt = self.attempt.map(|attempt| attempt.words().into());
        let streak = (self.streak > 1).then(|| format!("{} days running", self.streak));
        Vec::from_iter([hints].into_iter().chain(attempt).chain(streak)).join(" · ")
    }

    /// What a friend is dared to do.
    pub fn dare(&self) -> &'static str {
        if self.is_perfect { "Match" } else { "Beat" }
    }

    pub fn text(&self) -> String {
        let squares = |row: &[Mark]| row.iter().map(|mark| mark.square()).collect();
        let lines = [format!("Galactic Conquest · {}", self.game)]
            .into_iter()
            .chain(self.marks.chunks(MARKS_IN_A_ROW).map(squares))
            .chain([self.result(), self.footing()]);
        Vec::from_iter(lines).join("\n")
    }

    /// Who did better, said to the owner of this card.
    pub fn verdict_on(&self, rival: &Rival) -> String {
        let name = rival.captain();
        let verdict = match self.showing.against(rival.showing()) {
            Ordering::Greater => format!("You beat {name}"),
            Ordering::Equal if self.is_perfect => {
                format!("You matched {name}. Nobody can do better")
            }
            Ordering::Equal => format!("You tied with {name}"),
            Ordering::Less => format!("{name} did better"),
        };
        match self.showing.hints {
            0 => verdict + ".",
            hints => format!("{verdict}. You took {}.", counted(hints, "hint")),
        }
    }
}

impl Rival {
    /// As in "Ada won this in 14 turns. Beat it?"
    pub fn dare(&self) -> String {
        let deed = self.showing().with_hints().replacen("won ", "won this ", 1);
        let unranked = if self.card.attempt.is_some() { ", unranked" } else { "" };
        let perfect = if self.card.is_perfect { ", which is par" } else { "" };
        format!("{} {deed}{perfect}{unranked}. {} it?", self.captain(), self.card.dare())
    }
}
