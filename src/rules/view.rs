//! The game as the captain knows it. Screens, quotes and bots read this and nothing else.
//!
//! [`View`] answers only what every kind of game can. The rest is asked of [`View::play`].

use super::battle::{Battle, BattleView};
use super::classic::state::{ClassicState, Phase};
use super::logbook::Logbook;
use super::{ClassicView, Revision};
use crate::content::run::Stat;
use crate::content::{Content, Mode, Scenario};
use crate::model::{Count, Outcome, Points, Turns};
use crate::rules::run::{Run, RunView};
use crate::site::Walk;

/// A window on the state, so it costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub content: &'a Content,
    pub rules: &'a Scenario,
    pub(super) logbook: &'a Logbook,
    play: PlayRef<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum PlayRef<'a> {
    Classic(&'a ClassicState),
    Battle(&'a Battle),
    Run(&'a Run),
    Site(&'a Walk),
}

/// The kinds of game, each with its own view.
#[derive(Clone, Copy)]
pub enum Play<'a> {
    Classic(ClassicView<'a>),
    /// A skirmish, a lesson or a puzzle. A run holds its own battles.
    Battle(BattleView<'a>),
    Run(RunView<'a>),
    /// A site that is played by itself.
    Site(&'a Walk),
}

/// What kind of order the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Space,
    Encounter,
    Site,
    /// A battle fought in rounds.
    Battle,
    /// A run, with the ship free to jump.
    Chart,
    /// A run, with a question to answer.
    Choice,
    ChapterWon,
    ChapterLost,
    Over,
}

impl<'a> View<'a> {
    pub(super) fn of(content: &'a Content, logbook: &'a Logbook, play: PlayRef<'a>) -> Self {
        Self { content, rules: &content.chapters[logbook.chapter], logbook, play }
    }

    pub fn play(self) -> Play<'a> {
        const BEGUN_FROM_THEM: &str = "a battle or a run has the tables that it was begun from";
        let tables = || self.rules.arsenal.as_ref().expect(BEGUN_FROM_THEM);
        match self.play {
            PlayRef::Classic(state) => Play::Classic(ClassicView::of(self, state)),
            PlayRef::Battle(battle) => Play::Battle(battle.with(tables())),
            PlayRef::Run(run) => {
                Play::Run(run.with(tables(), self.rules.run.as_ref().expect(BEGUN_FROM_THEM)))
            }
            PlayRef::Site(walk) => Play::Site(walk),
        }
    }

    pub fn classic(self) -> Option<ClassicView<'a>> {
        if let Play::Classic(classic) = self.play() { Some(classic) } else { None }
    }

    pub fn run(self) -> Option<RunView<'a>> {
        if let Play::Run(run) = self.play() { Some(run) } else { None }
    }

    /// The battle that is being fought, alone or in a run.
    pub fn battle(self) -> Option<BattleView<'a>> {
        self.last_battle().filter(|battle| battle.state.verdict.is_none())
    }

    /// The battle that is being fought, or else the last one that was.
    pub fn last_battle(self) -> Option<BattleView<'a>> {
        match self.play() {
            Play::Battle(battle) => Some(battle),
            Play::Run(run) => run.last_battle(),
            Play::Classic(_) | Play::Site(_) => None,
        }
    }

    /// A lone battle stays in sight when it is over, and a run's gives way to the chart.
    pub fn shown_battle(self) -> Option<BattleView<'a>> {
        if let Play::Battle(battle) = self.play() { Some(battle) } else { self.battle() }
    }

    pub fn is_set_battle(self) -> bool {
        matches!(self.play, PlayRef::Battle(battle) if battle.is_set)
    }

    /// Whether it is a battle of one round that only so many clean kills win.
    pub fn is_puzzle(self) -> bool {
        matches!(self.play, PlayRef::Battle(battle) if battle.clean_kills.is_some())
    }

    /// The site that the captain is on, in any kind of game.
    pub fn walk(self) -> Option<&'a Walk> {
        match self.play {
            PlayRef::Classic(state) => state.visit().map(|visit| &visit.walk),
            PlayRef::Battle(_) => None,
            PlayRef::Run(run) => run.walk.as_deref(),
            PlayRef::Site(walk) => Some(walk),
        }
    }

    pub fn stage(self) -> Stage {
        match (self.logbook.outcome, self.play) {
            (Some(outcome), _) if outcome.is_loss() && self.is_campaign() => Stage::ChapterLost,
            (Some(_), _) => Stage::Over,
            _ if self.logbook.is_chapter_won => Stage::ChapterWon,
            (_, PlayRef::Classic(state)) => match state.phase {
                Phase::Space => Stage::Space,
                Phase::Encounter(_) => Stage::Encounter,
                Phase::Site(_) => Stage::Site,
            },
            (_, PlayRef::Battle(_)) => Stage::Battle,
            (_, PlayRef::Run(run)) => run.stage(),
            (_, PlayRef::Site(_)) => Stage::Site,
        }
    }

    pub fn revision(self) -> Revision {
        self.logbook.revision
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.logbook.outcome
    }

    pub fn is_campaign(self) -> bool {
        self.content.mode == Mode::Campaign
    }

    /// Counted from 0.
    pub fn chapter(self) -> usize {
        self.logbook.chapter
    }

    /// Turns taken in the whole game.
    pub fn turn(self) -> Turns {
        self.logbook.turns
    }

    /// Of the chapters before this one.
    pub fn earlier_score(self) -> Points {
        self.logbook.earlier_score
    }

    pub fn score(self) -> Points {
        self.earlier_score().saturating_add(match self.play() {
            Play::Classic(classic) => classic.points(),
            Play::Battle(battle) => battle.points(),
            Play::Run(run) => run.state.chronicle.points,
            Play::Site(_) => 0,
        })
    }

    /// Those of a battle count once it is over.
    pub fn kills(self) -> Count {
        self.logbook.earlier_kills
            + match self.play {
                PlayRef::Classic(state) => state.tally.kills.iter().sum(),
                PlayRef::Battle(battle) => battle.verdict.map_or(0, |_| battle.board.toll.kills()),
                PlayRef::Run(run) => run.chronicle.count(Stat::Kills),
                PlayRef::Site(_) => 0,
            }
    }

    pub fn hints(self) -> Count {
        self.logbook.hints
    }

    pub fn used_god_tools(self) -> bool {
        self.logbook.tools_used
    }
}
