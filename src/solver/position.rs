//! A game and its twin with the whole chart revealed, kept in step.
//!
//! The officer reads the twin, and its orders go to both. They only act differently on a jump into
//! something that the real chart does not show, so such a jump is aimed where it would end up.

use crate::bot::Officer;
use crate::model::{Command, Coords, Event, GodTool, Outcome, Place};
use crate::rules::{Game, Stage, View};

#[derive(Clone)]
pub struct Position {
    real: Game,
    twin: Game,
    events: Vec<Event>,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let mut position = Self { real: game.clone(), twin: game.clone(), events: Vec::new() };
        position.reveal();
        position
    }

    pub fn view(&self) -> View<'_> {
        self.real.view()
    }

    /// The tools reveal one realm at a time.
    fn reveal(&mut self) {
        if self.twin.view().charted() != Coords::ALL {
            for order in [Command::UnlockTools, Command::God(GodTool::Reveal)] {
                // They are refused only once the chapter is over, when nobody reads the chart.
                let _ = self.twin.give(&order, &mut self.events);
            }
        }
    }

    /// Tells whether the order was accepted.
    pub fn give(&mut self, order: &Command) -> bool {
        self.events.clear();
        let is_accepted = self.real.give(order, &mut self.events).is_ok()
            && self.twin.give(order, &mut self.events).is_ok();
        self.reveal();
        is_accepted
    }

    /// Gives the officer's next orders and adds them to `line`. Tells whether they were accepted.
    pub fn play(&mut self, officer: Officer, line: &mut Vec<Command>) -> bool {
        let (done, view) = (line.len(), self.real.view());
        // The twin has no need to scan, but suns and portals can only be aimed at once charted.
        match Officer::scan(view) {
            Some(order) => line.push(order),
            None => officer.decide(self.twin.view(), line),
        }
        for order in &mut line[done..] {
            if let Command::Jump(to) = order {
                *to = self.steered(*to);
            }
            if !self.give(order) {
                return false;
            }
        }
        true
    }

    fn steered(&self, to: Place) -> Place {
        let is_blind = !self.real.view().charted().has(to.quadrant);
        let survey = self.twin.view().survey(to.quadrant).filter(|_| is_blind);
        let sector = survey.and_then(|survey| survey.layout().free().nearest(to.sector));
        Place { sector: sector.unwrap_or(to.sector), ..to }
    }

    pub fn is_won(&self) -> bool {
        self.view().stage() == Stage::ChapterWon || self.view().outcome() == Some(Outcome::Won)
    }

    /// Less the work that is left, in energy.
    pub fn merit(&self) -> i64 {
        -(Officer::default().work_left(self.twin.view()) as i64)
    }
}
