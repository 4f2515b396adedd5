//! Looking back on a voyage: where it went, and what the officer makes of the same galaxy.

use super::ledger::Ledger;
use crate::bot::Bot;
use crate::content::Purpose;
use crate::model::{Coord, Count, Days, Energy, Event, Hull, Outcome, Turns};
use crate::record::Voyage;
use crate::rules::{ClassicView, Game, Stage, View};
use crate::words::Debrief;

/// The ship after a turn, or after a wormhole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub quadrant: Coord,
    /// With what is in the shields.
    pub energy: Energy,
    pub hull: Hull,
}

/// How one chapter of a campaign went, over all tries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChapterAccount {
    pub tries: Count,
    pub turns: Turns,
    /// This and the rest are of the last try.
    pub kills: Count,
    pub damage: Hull,
    /// A battle has none.
    pub days_left: Option<Days>,
    pub is_won: bool,
    /// The names of the refits that were bought.
    pub refits: Vec<String>,
}

/// What the end of a game shows.
pub struct Review {
    /// The game as it was decided: see [`Voyage::as_decided`].
    pub end: Game,
    /// The same, with everything on the chart.
    pub revealed: Game,
    /// Of the last galaxy played.
    pub trail: Vec<Waypoint>,
    pub ledger: Ledger,
    /// The game as the last galaxy began, and how many orders had led there.
    pub last_start: (Game, usize),
    /// One for each chapter that was reached.
    pub chapters: Vec<ChapterAccount>,
}

impl Waypoint {
    fn of(view: ClassicView) -> Self {
        let ship = view.ship;
        Self { quadrant: ship.place.quadrant, energy: ship.power(), hull: ship.hull }
    }
}

fn days_left(view: View) -> Option<Days> {
    view.classic().map(ClassicView::days)
}

impl ChapterAccount {
    fn enter(&mut self, view: View, events: &[Event], turns: Turns) {
        self.turns += turns;
        self.days_left = days_left(view);
        self.is_won |= view.stage() == Stage::ChapterWon || view.outcome() == Some(Outcome::Won);
        for event in events {
            self.kills += Count::from(matches!(event, Event::Destroyed { .. }));
            if let Event::EnemyFired { damage, .. } = *event {
                self.damage += damage;
            }
            if let Event::Bought { item, .. } = *event
                && matches!(view.rules[item].purpose, Purpose::Refit(_))
            {
                self.refits.push(view.rules[item].name.clone());
            }
        }
    }
}

impl Review {
    pub fn of(voyage: &Voyage) -> Self {
        let mut game = voyage.first_state();
        let end = voyage.as_decided();
        let mut review = Self {
            revealed: end.revealed(),
            end,
            trail: Vec::new(),
            ledger: Ledger::default(),
            last_start: (game.clone(), 0),
            chapters: Vec::new(),
        };
        review.begin_galaxy(&game, 0);
        for (given, order) in (1..).zip(voyage.orders()) {
            let turn = game.view().turn();
            let place = game.view().classic().map(|it| it.ship.place);
            let mut events = Vec::new();
            if game.give(order, &mut events).is_err() {
                break;
            }
            let view = game.view();
            let turns = view.turn() - turn;
            if events.iter().any(|event| matches!(event, Event::ChapterBegan { .. })) {
                review.begin_galaxy(&game, given);
            } else if let Some(classic) = view.classic() {
                if turns > 0 || place != Some(classic.ship.place) {
                    review.trail.push(Waypoint::of(classic));
                }
                review.ledger.enter(classic, order, &events, turns);
            }
            review.chapters[view.chapter()].enter(view, &events, turns);
        }
        review
    }

    fn begin_galaxy(&mut self, game: &Game, given: usize) {
        let view = game.view();
        self.trail = Vec::from_iter(view.classic().map(Waypoint::of));
        self.ledger = Ledger::default();
        self.last_start = (game.clone(), given);
        self.chapters.resize_with(view.chapter() + 1, ChapterAccount::default);
        let account = &mut self.chapters[view.chapter()];
        *account = ChapterAccount {
            tries: account.tries + 1,
            turns: account.turns,
            days_left: days_left(view),
            ..ChapterAccount::default()
        };
    }

    /// The quadrants visited, in order.
    pub fn route(&self) -> Vec<Coord> {
        let mut route: Vec<Coord> = self.trail.iter().map(|waypoint| waypoint.quadrant).collect();
        route.dedup();
        route
    }
}

/// The officer's result from `start`. It is asked again and again whether it `goes_on`.
pub fn par(mut start: Game, goes_on: impl Fn() -> bool) -> String {
    Bot::officer().play_watched(&mut start, |_| goes_on());
    match start.view().outcome() {
        Some(_) => Debrief::result(start.view()),
        None => "no result".into(),
    }
}
