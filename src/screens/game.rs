//! Which screen shows a game as it stands.

use super::app::{Context, Navigation};
use super::battle::play::BattleScreen;
use super::battle::reckoning::Reckoning;
use super::bridge::Bridge;
use super::debrief::DebriefScreen;
use super::sharing::CardScreen;
use crate::profile::Ending;
use crate::rules::{Play, Stage, View};
use crate::session::Session;
use crate::today::Puzzles;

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
    if session.is_over() {
        return end(session, context);
    }
    // A card that was never looked at is not worth printing after another game.
    context.ending.take_if(|ending| ending.awaits_par);
    match Picture::of(session.view()) {
        Picture::Bridge => Bridge::open(session, context),
        Picture::Board => BattleScreen::open(session, context),
    }
}

/// The daily puzzles end on their card, and a challenge shows both cards before its debrief.
fn end(session: Session, context: &mut Context) -> Navigation {
    let ending = Ending::of(&session, &context.options, &context.saving);
    let (attempt, has_rival) = (ending.attempt(), ending.rival.is_some());
    context.ending = Some(ending);
    if Puzzles::named(&session.view().content.main).is_some() {
        return CardScreen::new(context).map_or(Navigation::Stay, Navigation::begin);
    }
    let debrief = match Picture::of(session.view()) {
        Picture::Bridge => Navigation::begin(DebriefScreen::new(session, attempt, context)),
        Picture::Board => Navigation::begin(Reckoning::new(session, attempt, context)),
    };
    let card = has_rival.then(|| CardScreen::new(context)).flatten();
    debrief.then(card.map_or(Navigation::Stay, Navigation::open))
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
