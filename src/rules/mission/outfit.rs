//! What a shop has this time, and how many refits the ship can carry.

use crate::content::Scenario;
use crate::model::{Count, ItemId};
use crate::rules::ClassicView;
use crate::rules::classic::ship::Ship;
use crate::rules::dice::Dice;

/// The shop's lasting stock, and then what is dealt of the rest. Nothing that the ship came with is
/// dealt. The dice are its own, so the galaxy and the luck are as they would be without it.
pub(in crate::rules) fn deal_stock(
    rules: &Scenario,
    ship: &Ship,
    seed: u64,
    chapter: usize,
) -> Vec<ItemId> {
    let shop = &rules.shop;
    let mut stock = shop.stock.clone();
    if !shop.sometimes.is_empty() {
        let mut pack = shop.sometimes.clone();
        Dice::for_stock(seed, chapter).shuffle(&mut pack);
        for id in pack.into_iter().filter(|&id| !ship.owns(&rules[id])) {
            if !stock.contains(&id) && stock.len() < shop.stock.len() + shop.dealt {
                stock.push(id);
            }
        }
    }
    stock
}

impl<'a> ClassicView<'a> {
    /// What the stations of this galaxy sell.
    pub fn stock(self) -> &'a [ItemId] {
        &self.state.stock
    }

    pub fn refits(self) -> impl Iterator<Item = ItemId> + 'a {
        self.cargo().map(|(id, _)| id).filter(move |&id| self.rules[id].is_refit())
    }

    /// Whether the ship has a slot for this item, if it needs one.
    pub fn has_room_for(self, id: ItemId) -> bool {
        let is_full = |slots: Count| self.refits().count() as Count >= slots;
        !(self.rules[id].is_refit() && self.rules.shop.slots.is_some_and(is_full))
    }
}
