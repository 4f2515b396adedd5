//! The standing shield level, which the bridge keeps with ordinary orders.
//!
//! Before an order that may draw fire it raises the shields to that level. Before a jump that draws
//! none it lowers them, to save the surcharge. It never leaves too little energy for the order.

use crate::model::{Energy, Hull, Order, Refusal, System};
use crate::rules::{ClassicView, Quote, Reply, Stage, View};
use crate::words::{Draft, Preview};

/// The level to keep under fire; 0 leaves the shields to the captain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing(pub Energy);

/// Looks at the game as it would be with the shields at `level`.
fn at_level<T>(view: ClassicView, level: Energy, look: impl FnOnce(ClassicView) -> T) -> T {
    let mut ship = view.ship.clone();
    (ship.energy, ship.shields) = (ship.power() - level, level);
    let mut view = view;
    view.ship = &ship;
    look(view)
}

impl Standing {
    pub fn is_kept(self, view: ClassicView) -> bool {
        self.0 > 0 && view.stage() == Stage::Space && view.ship.works(System::Shields)
    }

    /// The shields with which the ship would meet fire, if energy allows.
    pub fn under_fire(self, view: ClassicView) -> Energy {
        let ship = view.ship;
        let kept = self.0.min(ship.specs.max_shields).min(ship.power());
        if self.is_kept(view) { kept.max(ship.shields) } else { ship.shields }
    }

    /// Looks at the game with as much energy free as the bridge would make for an order.
    pub fn at_best<T>(self, view: ClassicView, look: impl FnOnce(ClassicView) -> T) -> T {
        if self.is_kept(view) { at_level(view, Energy(0), look) } else { look(view) }
    }

    /// Why no way of finishing an order would be accepted, even with the shields lowered for it.
    pub fn obstacle(self, view: View, draft: &Draft) -> Option<Refusal> {
        match view.classic() {
            Some(classic) => self.at_best(classic, |it| draft.obstacle_in_galaxy(it)),
            None => draft.obstacle(view),
        }
    }

    /// The level to set before `order`, unless the shields are there already.
    pub fn level_before(self, view: View, order: &Order) -> Option<Energy> {
        let view = view.classic().filter(|&classic| self.is_kept(classic))?;
        let ship = view.ship;
        let bare = at_level(view, Energy(0), |view| view.quote(order)).ok()?;
        let wanted = match (order, bare.reply) {
            _ if bare.turns == 0 => return None,
            (Order::Jump(_), Reply::AtMost(Hull(0))) => Energy(0),
            (_, Reply::AtMost(Hull(0))) => ship.shields,
            _ => self.under_fire(view),
        };
        let shielded = at_level(view, Energy(1), |view| view.price(order));
        let spare = shielded.map_or(Energy(0), |it| ship.power() - it.energy.max(bare.energy));
        Some(wanted.min(spare)).filter(|&level| level != ship.shields)
    }

    /// The order's quote, with the shields as they will be when it is given.
    pub fn quote(self, view: View, order: &Order) -> Result<Quote, Refusal> {
        match self.level_before(view, order).zip(view.classic()) {
            Some((level, classic)) => at_level(classic, level, |view| view.quote(order)),
            None => view.quote(order),
        }
    }

    pub fn preview(self, view: View, order: &Order) -> Result<Preview, Refusal> {
        let quote = self.quote(view, order)?;
        let Some((level, classic)) = self.level_before(view, order).zip(view.classic()) else {
            return Ok(Preview::of(view, order, &quote));
        };
        let preview = at_level(classic, level, |it| Preview::in_galaxy(it, order, &quote));
        Ok(Preview { outlook: format!("Shields to {level}. {}", preview.outlook), ..preview })
    }
}
