//! The standing shield level, which the bridge keeps with ordinary orders.
//!
//! Before an order that may draw fire it raises the shields to that level. Before a jump that draws
//! none it lowers them, to save the surcharge. It never leaves too little energy for the order.

use crate::model::{Command, Energy, Hull, Refusal, System};
use crate::rules::{Quote, Reply, Stage, View, price, quote};
use crate::words::Preview;

/// The level to keep under fire; 0 leaves the shields to the captain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing(pub Energy);

/// Looks at the game as it would be with the shields at `level`.
fn at_level<T>(view: View, level: Energy, look: impl FnOnce(View) -> T) -> T {
    let mut ship = view.ship.clone();
    (ship.energy, ship.shields) = (ship.power() - level, level);
    let mut view = view;
    view.ship = &ship;
    look(view)
}

impl Standing {
    fn is_kept(self, view: View) -> bool {
        self.0 > 0 && view.stage() == Stage::Space && view.ship.works(System::Shields)
    }

    /// The shields with which the ship would meet fire, if energy allows.
    pub fn under_fire(self, view: View) -> Energy {
        let ship = view.ship;
        let kept = self.0.min(ship.specs.max_shields).min(ship.power());
        if self.is_kept(view) { kept.max(ship.shields) } else { ship.shields }
    }

    /// Looks at the game with as much energy free as the bridge would make for an order.
    pub fn at_best<T>(self, view: View, look: impl FnOnce(View) -> T) -> T {
        if self.is_kept(view) { at_level(view, Energy(0), look) } else { look(view) }
    }

    /// The level to set before `order`, unless the shields are there already.
    pub fn level_before(self, view: View, order: &Command) -> Option<Energy> {
        if !self.is_kept(view) {
            return None;
        }
        let ship = view.ship;
        let bare = at_level(view, Energy(0), |view| quote(view, order)).ok()?;
        let wanted = match (order, bare.reply) {
            _ if bare.turns == 0 => return None,
            (Command::Jump(_), Reply::AtMost(Hull(0))) => Energy(0),
            (_, Reply::AtMost(Hull(0))) => ship.shields,
            _ => self.under_fire(view),
        };
        let shielded = at_level(view, Energy(1), |view| price(view, order));
        let spare = shielded.map_or(Energy(0), |it| ship.power() - it.energy.max(bare.energy));
        Some(wanted.min(spare)).filter(|&level| level != ship.shields)
    }

    /// The order's quote, with the shields as they will be when it is given.
    pub fn quote(self, view: View, order: &Command) -> Result<Quote, Refusal> {
        match self.level_before(view, order) {
            Some(level) => at_level(view, level, |view| quote(view, order)),
            None => quote(view, order),
        }
    }

    pub fn preview(self, view: View, order: &Command) -> Result<Preview, Refusal> {
        let of = |view: View| quote(view, order).map(|quote| Preview::of(view, order, &quote));
        let Some(level) = self.level_before(view, order) else { return of(view) };
        let preview = at_level(view, level, of)?;
        Ok(Preview { outlook: format!("Shields to {level}. {}", preview.outlook), ..preview })
    }
}
