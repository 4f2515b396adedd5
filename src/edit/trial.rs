//! Trying out what loads: by the solver, by a search of a set battle, or by the bots.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bot::puzzle::{Effort, study};
use crate::bot::{Bot, Yardstick};
use crate::content::Content;
use crate::model::Outcome;
use crate::rules::Game;
use crate::site::{Search, Walk};
use crate::text::counted;

/// What a trial has found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trial {
    /// One sentence.
    pub headline: String,
    /// Of a set battle: its shortest win, and how the bots fare.
    pub detail: String,
    /// Whether a search has proved that a set battle cannot be won.
    pub is_hopeless: bool,
}

impl From<&str> for Trial {
    fn from(headline: &str) -> Self {
        Self { headline: headline.into(), ..Self::default() }
    }
}

impl Trial {
    /// `None` once `goes_on` has said no.
    pub fn of(content: &Arc<Content>, goes_on: &dyn Fn(f32) -> bool) -> Option<Self> {
        if let Some(site) = &content.site {
            let words = match Walk::new(site.clone()).way_through(|_| goes_on(0.0)) {
                Search::Path(moves) => &format!("Solvable in {}.", counted(moves.len(), "move")),
                Search::Hopeless => "It cannot be finished.",
                Search::TooHard => "Too hard for the solver, which gave up.",
            };
            return goes_on(0.0).then(|| words.into());
        }
        let game = Game::new(content.clone(), 1);
        let view = game.view();
        let Some(battle) = view.battle().filter(|_| view.is_set_battle() && !view.is_campaign())
        else {
            return Some(by_bots(content, goes_on)?.as_str().into());
        };
        let findings = study(battle, Effort::GLANCE, goes_on);
        let is_hopeless = findings.is_hopeless();
        let findings = findings.to_string();
        let headline = findings.split_inclusive(". ").next()?;
        let detail = format!("{} {}", &findings[headline.len()..], by_bots(content, goes_on)?);
        Some(Self {
            headline: headline.trim_end().into(),
            detail: detail.trim_start().into(),
            is_hopeless,
        })
    }
}

fn by_bots(content: &Arc<Content>, goes_on: &dyn Fn(f32) -> bool) -> Option<String> {
    let is_set =
        content.chapters.iter().all(|it| it.battle.as_ref().is_some_and(|plan| plan.is_set()));
    let has_battle = content.chapters.iter().any(|it| it.battle.is_some());
    let games: u64 = if is_set { 1 } else { 20 };
    let mut bots = vec![("officer", Bot::officer())];
    bots.extend(has_battle.then(|| ("casual", Bot::yardstick(Yardstick::Casual, 1))));
    bots.push(("rookie", Bot::Rookie));
    let mut results = Vec::new();
    for (rank, (name, bot)) in (0..).zip(&bots) {
        let mut wins = 0;
        for seed in 0..games {
            let share = (rank * games + seed) as f32 / (games as f32 * bots.len() as f32);
            let mut game = Game::new(content.clone(), seed + 1);
            bot.clone().play_watched(&mut game, |_| goes_on(share));
            goes_on(share).then_some(())?;
            wins += u64::from(game.view().outcome() == Some(Outcome::Won));
        }
        results.push(match (is_set, wins) {
            (true, 0) => format!("{name} loses"),
            (true, _) => format!("{name} wins"),
            (false, _) => format!("{name} wins {wins} of {games}"),
        });
    }
    Some(format!("Bots on normal: {}.", results.join(", ")))
}
