//! Which screen shows a game as it stands.

use super::app::{Context, Navigation};
use super::battle::play::BattleScreen;
use super::battle::reckoning::Reckoning;
use super::bridge::Bridge;
use super::debrief::DebriefScreen;
use crate::rules::{Play, Stage, View};
use crate::session::Session;

/// The two pictures that a game can have, in play and in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// A classic galaxy, and a site in any kind of game.
    Bridge,
    /// A battle's board, and a run's chart and questions.
    Board,
}

impl Picture {
    pub fn of(view: View) -> Self {
        match view.play() {
            Play::Classic(_) | Play::Site(_) => Self::Bridge,
            Play::Run(_) if view.stage() == Stage::Site => Self::Bridge,
            Play::Battle(_) | Play::Run(_) => Self::Board,
        }
    }
}

pub fn open(session: Session, context: &mut Context) -> Navigation {
    if let Some(outcome) = session.view().outcome().filter(|_| context.is_play_test) {
        context.notices.push(format!("The play-test is over: {outcome}."));
        return Navigation::Leave;
    }
    match (Picture::of(session.view()), session.is_over()) {
        (Picture::Bridge, false) => Bridge::open(session, context),
        (Picture::Bridge, true) => Navigation::begin(DebriefScreen::new(session, context)),
        (Picture::Board, false) => BattleScreen::open(session, context),
        (Picture::Board, true) => Navigation::begin(Reckoning::new(session, context)),
    }
}

/// Takes the game from a screen that shows `picture`, if it is over or needs the other.
pub fn hand_over(
    session: &mut Option<Session>,
    picture: Picture,
    context: &mut Context,
) -> Navigation {
    let leaving = session.take_if(|it| it.is_over() || Picture::of(it.view()) != picture);
    leaving.map_or(Navigation::Stay, |session| open(session, context))
}
