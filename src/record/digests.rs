//! The digests that a record has beside its orders.
//!
//! Under the first rules revision, battles, runs and lone sites were played over a classic galaxy
//! that nobody saw, whose ship was made to show their numbers. That galaxy is in the digests of
//! those records, so it is kept here, and only for them.

use crate::model::{Days, Energy, Hull, Stock};
use crate::rules::{Game, Play, Revision, UnplayedGalaxy};

/// Follows one game, and must be shown it after every order.
#[derive(Default)]
pub(super) struct Digester {
    /// With the chapter that it is of.
    unseen: Option<(usize, UnplayedGalaxy)>,
}

impl Digester {
    pub fn of(game: &Game) -> Self {
        let mut digester = Self::default();
        digester.follow(game);
        digester
    }

    pub fn digest(&self, game: &Game) -> u32 {
        self.unseen.as_ref().map_or_else(|| game.digest(), |(_, galaxy)| game.digest_over(galaxy))
    }

    pub fn follow(&mut self, game: &Game) {
        let view = game.view();
        self.unseen.take_if(|(chapter, _)| *chapter != view.chapter());
        if view.revision() > Revision::FIRST || view.classic().is_some() {
            return;
        }
        let (_, galaxy) =
            self.unseen.get_or_insert_with(|| (view.chapter(), UnplayedGalaxy::of(game)));
        let (ship, days) = galaxy.ship_and_days();
        let kit = match view.play() {
            Play::Classic(_) | Play::Site(_) => return,
            Play::Battle(battle) => battle.state.kit_now(),
            Play::Run(run) => {
                ship.place.quadrant = run.state.at;
                ship.credits = run.amount(Stock::Credits);
                ship.probes = run.amount(Stock::Probes);
                *days = Days(run.amount(Stock::Days));
                run.kit_now()
            }
        };
        (ship.hull, ship.shields, ship.energy) =
            (Hull(kit.hull), Energy(kit.shields), Energy(kit.energy));
        // Between a run's battles it stayed where it was last seen.
        ship.place.sector = view.shown_battle().map_or(ship.place.sector, |it| it.state.board.ship);
    }
}
