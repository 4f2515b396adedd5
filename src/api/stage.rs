//! What scenarios, campaigns, away missions and sites add to the view.

use serde_json::json;

use super::{Fields, Goal, View};
use crate::model::{Difficulty, Realm, Stock};
use crate::site::{Tile, Walk};
use crate::words::run::{ChoiceWords, QuestionWords};
use crate::{json, rules};

/// What kind of order the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// An order in space, or on a run's chart.
    Space,
    /// An answer to [`View::encounter`].
    Encounter,
    /// A step on [`View::site`].
    Site,
    /// An order in [`View::battle`].
    Battle,
    /// `next`.
    ChapterWon,
    /// `retry`.
    ChapterLost,
    /// None.
    Over,
}

/// A scene on a planet, or a question of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encounter {
    /// Its heading.
    pub title: String,
    /// Its story.
    pub text: String,
    /// What `choose 1`, `choose 2` and so on would do.
    pub choices: Vec<Choice>,
}

/// One answer to an [`Encounter`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What a player would read.
    pub text: String,
    /// Its chance in percent, if it can fail.
    pub chance: Option<i32>,
    /// Whether it can be chosen now.
    pub is_open: bool,
}

/// The site that the captain is walking. Its tiles are `(column, row)`.
#[derive(Clone, Copy)]
pub struct Site<'a>(&'a Walk);

impl<'a> View<'a> {
    /// What kind of order the game is waiting for.
    pub fn stage(self) -> Stage {
        match self.0.stage() {
            rules::Stage::Space | rules::Stage::Chart => Stage::Space,
            rules::Stage::Encounter | rules::Stage::Choice => Stage::Encounter,
            rules::Stage::Site => Stage::Site,
            rules::Stage::Battle => Stage::Battle,
            rules::Stage::ChapterWon => Stage::ChapterWon,
            rules::Stage::ChapterLost => Stage::ChapterLost,
            rules::Stage::Over => Stage::Over,
        }
    }

    /// The difficulty.
    pub fn difficulty(self) -> Difficulty {
        self.0.content.difficulty
    }

    /// The chapter, from 1.
    pub fn chapter(self) -> usize {
        self.0.chapter() + 1
    }

    /// Whether the ship is in the mirror galaxy.
    pub fn is_in_mirror(self) -> bool {
        self.0.classic().is_some_and(|classic| classic.ship.realm == Realm::Mirror)
    }

    /// The credits at hand.
    pub fn credits(self) -> i32 {
        self.measure(|classic| classic.ship.credits, Stock::Credits)
    }

    /// The crew's experience.
    pub fn experience(self) -> i32 {
        self.0.classic().map_or(0, |classic| classic.ship.experience)
    }

    /// The id of each item in the hold, and how many there are.
    pub fn cargo(self) -> impl Iterator<Item = (&'a str, i32)> {
        let cargo = self.0.classic().into_iter().flat_map(|classic| &classic.ship.cargo);
        cargo.map(|(id, &held)| (id.as_str(), held))
    }

    /// When docked at a shop, the id and the price of each item that it sells.
    pub fn shop(self) -> impl Iterator<Item = (&'a str, i32)> {
        let stock = self.0.classic().filter(|it| it.is_at_shop()).map_or(&[][..], |it| it.stock());
        stock.iter().map(move |&id| &self.0.rules[id]).map(|item| (item.id.as_str(), item.price))
    }

    /// What must be done to win.
    pub fn goals(self) -> Vec<Goal> {
        let goal = |json::Goal { kind, text, left, target }| Goal {
            kind,
            text,
            left,
            target: Fields(json!(target)),
        };
        json::Goal::all(self.0).into_iter().map(goal).collect()
    }

    /// The tables in play, as `rules` gives them: `enemy.fighter.hull`, for one.
    pub fn rules(self) -> Fields {
        Fields(json!(json::RulesJson::of(self.0)))
    }

    /// The scene or the question that waits for `choose`.
    pub fn encounter(self) -> Option<Encounter> {
        if let Some(situation) = self.0.classic().and_then(|classic| classic.situation()) {
            let choices = situation.offers.into_iter().map(|offer| Choice {
                text: offer.text,
                chance: offer.chance.map(|chance| chance.0),
                is_open: offer.lacks.is_none(),
            });
            let title = situation.title.into();
            return Some(Encounter {
                title,
                text: situation.text.into(),
                choices: choices.collect(),
            });
        }
        let run = self.0.run()?;
        let QuestionWords { title, text } = QuestionWords::of(run, run.state.question()?);
        let choices = run.choices().into_iter().map(|choice| Choice {
            text: ChoiceWords::of(run, choice.pick).to_string(),
            chance: match choice.pick {
                rules::run::Pick::Land(landing, index) => {
                    run.rules.landings[landing].choices[index].chance.map(|chance| chance.0)
                }
                _ => None,
            },
            is_open: choice.obstacle.is_none(),
        });
        Some(Encounter {
            title: title.to_string(),
            text: text.to_string(),
            choices: choices.collect(),
        })
    }

    /// The site, while the captain is on one.
    pub fn site(self) -> Option<Site<'a>> {
        self.0.walk().map(Site)
    }
}

impl Site<'_> {
    /// The captain's tile.
    pub fn player(self) -> (u16, u16) {
        (self.0.player().column, self.0.player().row)
    }

    /// The moves made.
    pub fn moves(self) -> u32 {
        self.0.moves()
    }

    /// The map, in the letters of `docs/sites.md`.
    pub fn rows(self) -> Vec<String> {
        let site = self.0.site();
        let row = |row| (0..site.width).map(|at| self.0.letter_at(Tile::new(at, row))).collect();
        (0..site.height).map(row).collect()
    }

    /// Everything that the JSON protocol tells of it.
    pub fn fields(self) -> Fields {
        Fields(json!(json::SiteJson::of(self.0)))
    }
}
