//! A game and its twin with the whole chart revealed, kept in step.
//!
//! The officer reads the twin, and its orders go to both. They only act differently on a jump into
//! something that the real chart does not show, so such a jump is aimed where it would end up.

use crate::bot::Officer;
use crate::model::{Command, Coords, GodTool, Outcome, Place};
use crate::rules::{Game, Stage};

#[derive(Clone)]
pub struct Position {
    /// Boxed, since positions are sorted by the thousand.
    real: Box<Game>,
    twin: Box<Game>,
    /// Those that led here.
    orders: Vec<Command>,
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let game = Box::new(game.clone());
        let mut position = Self { real: game.clone(), twin: game, orders: Vec::new() };
        position.look_around();
        position
    }

    pub fn orders_of(&self, officer: Officer) -> Vec<Command> {
        let mut orders = Vec::new();
        officer.decide(self.twin.view(), &mut orders);
        if let Some(Command::Jump(to)) = orders.last_mut() {
            *to = self.steered(*to);
        }
        orders
    }

    /// `None` if an order is refused.
    pub fn after(&self, orders: Vec<Command>) -> Option<Self> {
        let mut after = self.clone();
        orders.into_iter().try_for_each(|order| after.give(order))?;
        after.look_around();
        Some(after)
    }

    pub fn is_won(&self) -> bool {
        let view = self.real.view();
        view.stage() == Stage::ChapterWon || view.outcome() == Some(Outcome::Won)
    }

    pub fn is_lost(&self) -> bool {
        self.real.view().outcome().is_some_and(Outcome::is_loss)
    }

    pub fn prospect(&self) -> f32 {
        Officer::default().prospect(self.twin.view())
    }

    pub fn into_orders(self) -> Vec<Command> {
        self.orders
    }

    fn give(&mut self, order: Command) -> Option<()> {
        let mut events = Vec::new();
        self.real.give(&order, &mut events).ok()?;
        self.twin.give(&order, &mut events).ok()?;
        self.orders.push(order);
        Some(())
    }

    /// The real game scans too, since suns and portals can only be aimed at once they are charted.
    fn look_around(&mut self) {
        if self.real.view().stage() != Stage::Space {
            return;
        }
        Officer::scan(self.real.view()).and_then(|scan| self.give(scan));
        // The tools reveal one realm at a time. Were they refused, the search would only be weaker.
        if self.twin.view().charted() != Coords::ALL {
            for tool in [Command::UnlockTools, Command::God(GodTool::Reveal)] {
                let _ = self.twin.give(&tool, &mut Vec::new());
            }
        }
    }

    fn steered(&self, to: Place) -> Place {
        let is_blind = !self.real.view().charted().has(to.quadrant);
        let survey = self.twin.view().survey(to.quadrant).filter(|_| is_blind);
        let sector = survey.and_then(|survey| survey.layout().free().nearest(to.sector));
        Place { sector: sector.unwrap_or(to.sector), ..to }
    }
}
