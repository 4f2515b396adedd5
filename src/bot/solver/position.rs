//! A game and its twin with the whole chart revealed, kept in step.
//!
//! The officer reads the twin, and its orders go to both. They only act differently on a jump into
//! something that the real chart does not show, so such a jump is aimed where it would end up.

use std::hash::Hash;

use super::trail::Trail;
use crate::bot::{MOST_ORDERS, Officer};
use crate::model::{Coord, Coords, Event, GodTool, Order, Outcome, Place};
use crate::rules::{ClassicView, Game, Stage};

/// Tanks that are full to the same step count as alike.
const FUEL_STEPS: i32 = 5;
const MOST_WORMHOLES: usize = 3;
/// A sun that the real chart lacks may take an extra turn to fly into. In days.
const BLIND_SUN: f32 = 0.5;

#[derive(Clone)]
pub struct Position {
    /// Boxed, since positions are sorted by the thousand.
    real: Box<Game>,
    twin: Box<Game>,
    /// Those that led here.
    orders: Trail,
    /// Wormholes and planets tried. They share one stream of dice, so each changes the next.
    chances_taken: usize,
}

fn galaxy(game: &Game) -> ClassicView<'_> {
    game.view().classic().expect("a search begins in space, and ends with its chapter")
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let game = Box::new(game.clone());
        let mut position =
            Self { real: game.clone(), twin: game, orders: Trail::default(), chances_taken: 0 };
        position.look_around();
        position
    }

    pub fn orders_of(&self, officer: Officer) -> Vec<Order> {
        let mut orders = Vec::new();
        officer.decide(self.twin.view(), &mut orders);
        if let Some(Order::Jump(to)) = orders.last_mut() {
            *to = self.steered(*to);
        }
        orders
    }

    /// Orders that the officer scorns as gambles, which they are not to one who knows the dice.
    pub fn gambles(&self) -> Vec<Order> {
        let view = galaxy(&self.real);
        let here = view.here();
        if here.enemy_count() > 0 {
            return here.layout().enemies.take(2).map(|at| Order::Fire(at, None)).collect();
        }
        let wormholes = view.chart().filter_map(|survey| {
            let sector = survey.layout().wormholes.first()?;
            let jump = Order::Jump(Place { quadrant: survey.at, sector });
            Some(if survey.is_here { Order::Thrust(sector) } else { jump })
        });
        let planets =
            here.layout().planets.map(|at| Order::Salvage { planet: Some(at), crew: true });
        let blind_suns = self.blind_suns();
        let in_range = |at: &Coord| (at.within(view.ship.specs.scan_range) & blind_suns).size();
        let probe = Coord::all().max_by_key(in_range).filter(|at| in_range(at) > 1);
        wormholes.take(MOST_WORMHOLES).chain(planets).chain(probe.map(Order::Probe)).collect()
    }

    /// Quadrants whose suns the real chart does not show.
    fn blind_suns(&self) -> Coords {
        let suns = galaxy(&self.twin).chart().filter(|survey| !survey.layout().suns.is_empty());
        suns.map(|survey| survey.at).collect::<Coords>() - galaxy(&self.real).charted()
    }

    /// `None` if an order is refused.
    pub fn after(&self, orders: Vec<Order>) -> Option<Self> {
        let mut after = self.clone();
        orders.into_iter().try_for_each(|order| after.give(order))?;
        after.look_around();
        Some(after)
    }

    pub fn is_won(&self) -> bool {
        let view = galaxy(&self.real);
        view.stage() == Stage::ChapterWon || view.outcome() == Some(Outcome::Won)
    }

    /// A line that never ends is as good as lost.
    pub fn is_lost(&self) -> bool {
        galaxy(&self.real).outcome().is_some_and(Outcome::is_loss)
            || self.orders.len() > MOST_ORDERS
    }

    pub fn prospect(&self) -> f32 {
        Officer::default().prospect(galaxy(&self.twin))
            - self.blind_suns().size() as f32 * BLIND_SUN
    }

    /// What is left to do and roughly with what. Of positions that agree in this, one is enough.
    pub fn gist(&self) -> impl Eq + Hash + use<> {
        let (view, mut errands) = (galaxy(&self.twin), [0_u64; 3]);
        for survey in view.chart() {
            let layout = survey.layout();
            for (bits, things) in
                errands.iter_mut().zip([layout.enemies, layout.suns, layout.pickups])
            {
                *bits = *bits << 1 | u64::from(!things.is_empty());
            }
        }
        let ship = view.ship;
        let foes = view.here().foes().filter_map(|foe| foe.reading);
        let shots = foes.map(|foe| 1 + foe.strength().0 / ship.specs.max_shot.0).sum::<i32>();
        let fuel = ship.power().0 * FUEL_STEPS / ship.specs.energy.0;
        let spent = (ship.nukes_launched, self.chances_taken, view.tally().shots);
        (errands, ship.realm as u8, ship.place.quadrant, ship.credits, shots, fuel, spent)
    }

    pub fn into_orders(self) -> Vec<Order> {
        self.orders.orders()
    }

    fn give(&mut self, order: Order) -> Option<()> {
        let mut events = Vec::new();
        self.real.give(&order, &mut events).ok()?;
        let is_chance =
            |event: &&Event| matches!(event, Event::Wormhole { .. } | Event::Salvaged { .. });
        self.chances_taken += events.iter().filter(is_chance).count();
        self.twin.give(&order, &mut events).ok()?;
        self.orders.push(order);
        Some(())
    }

    /// The real game scans too, since suns and portals can only be aimed at once they are charted.
    fn look_around(&mut self) {
        if galaxy(&self.real).stage() != Stage::Space {
            return;
        }
        Officer::scan(galaxy(&self.real)).and_then(|scan| self.give(scan));
        // The tools reveal one realm at a time. Were they refused, the search would only be weaker.
        if galaxy(&self.twin).charted() != Coords::ALL {
            for tool in [Order::UnlockTools, Order::God(GodTool::Reveal)] {
                let _ = self.twin.give(&tool, &mut Vec::new());
            }
        }
    }

    fn steered(&self, to: Place) -> Place {
        let is_blind = !galaxy(&self.real).charted().has(to.quadrant);
        let survey = galaxy(&self.twin).survey(to.quadrant).filter(|_| is_blind);
        let sector = survey.and_then(|survey| survey.layout().free().nearest(to.sector));
        Place { sector: sector.unwrap_or(to.sector), ..to }
    }
}
