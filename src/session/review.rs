//! Looking back on a voyage: where it went, and what the officer makes of the same galaxy.

use crate::bot::Bot;
use crate::model::{Coord, Energy, Event, Hull};
use crate::record::Voyage;
use crate::rules::{Game, View};
use crate::words::Debrief;

/// The ship after a turn, or after a wormhole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub quadrant: Coord,
    /// With what is in the shields.
    pub energy: Energy,
    pub hull: Hull,
}

/// What the end of a game shows.
pub struct Review {
    pub debrief: Debrief,
    /// Of the last galaxy played.
    pub trail: Vec<Waypoint>,
    /// The game as the last galaxy began, and how many orders had led there.
    pub last_start: (Game, usize),
}

impl Review {
    pub fn of(voyage: &Voyage) -> Self {
        let waypoint = |view: View| Waypoint {
            quadrant: view.ship.place.quadrant,
            energy: view.ship.power(),
            hull: view.ship.hull,
        };
        let mut game = voyage.first_state();
        let mut trail = vec![waypoint(game.view())];
        let mut last_start = (game.clone(), 0);
        for (given, order) in (1..).zip(voyage.orders()) {
            let before = (game.view().turn(), game.view().ship.place);
            let mut events = Vec::new();
            if game.give(order, &mut events).is_err() {
                break;
            }
            if events.iter().any(|event| matches!(event, Event::ChapterBegan { .. })) {
                (trail, last_start) = (vec![waypoint(game.view())], (game.clone(), given));
            } else if before != (game.view().turn(), game.view().ship.place) {
                trail.push(waypoint(game.view()));
            }
        }
        Self { debrief: Debrief::of(voyage.view(), &voyage.header.seed), trail, last_start }
    }

    /// The quadrants visited, in order.
    pub fn route(&self) -> Vec<Coord> {
        let mut route: Vec<Coord> = self.trail.iter().map(|waypoint| waypoint.quadrant).collect();
        route.dedup();
        route
    }
}

/// The officer's result from `start`. It is asked after each order whether it `goes_on`.
pub fn par(mut start: Game, goes_on: impl Fn() -> bool) -> String {
    Bot::officer().play_watched(&mut start, |_| goes_on());
    match start.view().outcome() {
        Some(_) => Debrief::result(start.view()),
        None => "no result".into(),
    }
}
