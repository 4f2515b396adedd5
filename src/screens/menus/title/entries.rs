//! What the title screen offers, and where each entry leads.

use super::lists;
use super::saves::{resume, save_label};
use crate::content::{Problem, Request};
use crate::profile::{Attempts, Home, NextStep, Save, open_puzzles};
use crate::screens::app::{Context, Navigation};
use crate::screens::battle::hangar::Hangar;
use crate::screens::game;
use crate::today::Puzzles;

/// One row of the menu.
#[derive(Clone, Debug)]
pub enum TitleEntry {
    Continue(Save),
    /// With how the day stands.
    Today(String),
    Classic,
    LongRun,
    Campaign,
    More,
}

impl TitleEntry {
    pub fn all(home: &Home, attempts: &Attempts) -> Vec<Self> {
        /// A damaged save does not hide the game before it.
        const MOST_TRIED: usize = 5;
        let saves = Save::list(home, MOST_TRIED);
        let todays = Some(Puzzles::of_day(home.today()).main());
        let standing = match attempts.of_day(home.today()) {
            Some(_) => "done",
            None if saves.iter().any(|save| save.main == todays) => "begun",
            None => "new",
        };
        let today = match attempts.streak(home.today()) {
            0 => standing.into(),
            days => format!("{standing} · streak {days}"),
        };
        let latest = saves.iter().find(|save| save.summary.is_ok()).or(saves.first());
        let others = [Self::Today(today), Self::Classic, Self::LongRun, Self::Campaign, Self::More];
        latest.cloned().map(Self::Continue).into_iter().chain(others).collect()
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Continue(_) => "Continue",
            Self::Today(_) => "Today",
            Self::Classic => "Classic",
            Self::LongRun => "Long Run",
            Self::Campaign => "Campaign",
            Self::More => "More",
        }
    }

    /// What it is, and how long it takes.
    pub fn about(&self) -> String {
        match self {
            Self::Continue(save) => return save_label(save),
            Self::Today(_) => "Five puzzles for everyone. 5 minutes.",
            Self::Classic => "Hunt a fleet against time. 15 minutes.",
            Self::LongRun => "Battles, on one life. 40 minutes.",
            Self::Campaign => "A story, and dark wrecks. An evening.",
            Self::More => "Saves, scores, editor, options, help.",
        }
        .into()
    }

    /// Its part of the help.
    pub fn topic(&self) -> &'static str {
        match self {
            Self::Continue(_) => "saving",
            Self::Today(_) => "today",
            Self::Classic | Self::More => "begin",
            Self::LongRun => "run",
            Self::Campaign => "campaign",
        }
    }

    pub fn leads_to(&self, step: NextStep) -> bool {
        match step {
            NextStep::Today => matches!(self, Self::Today(_)),
            NextStep::ClassicOnEasy | NextStep::HarderClassic => matches!(self, Self::Classic),
            NextStep::MoreBattles | NextStep::Academy | NextStep::LongRun => {
                matches!(self, Self::LongRun)
            }
            NextStep::Campaign => matches!(self, Self::Campaign),
        }
    }

    pub fn open(&self, context: &mut Context) -> Result<Navigation, String> {
        Ok(match self {
            Self::Continue(save) => resume(&save.path, context)?,
            Self::Today(_) => open_day(context.home.today(), context)?,
            Self::Classic => lists::classic(context),
            Self::LongRun => Hangar::open(Request::long_run(Default::default()), context),
            Self::Campaign => lists::campaigns(context),
            Self::More => lists::more(),
        })
    }
}

pub fn open_day(date: time::Date, context: &mut Context) -> Result<Navigation, String> {
    let header = context.setup.clone().header(&context.options, &context.home);
    let session = open_puzzles(Puzzles::of_day(date), header, &mut context.saving);
    Ok(game::open(session.map_err(|problems| Problem::summary(&problems))?, context))
}
