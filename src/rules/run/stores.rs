//! What a run's ship holds: its stocks, and the wares that it can be offered.

use super::{Engagement, Mounted, Purpose, Question, RunView, Runner, Stop};
use crate::content::battle::Perk;
use crate::content::run::{Boon, Pool, Stat};
use crate::model::{Coord, Coords, Count, Credits, RunEvent, Stock, Ware};
use crate::rules::Dice;

const USUAL_PICKS: Count = 3;

impl RunView<'_> {
    pub fn has(self, ware: Ware) -> bool {
        match ware {
            Ware::Weapon(weapon) => {
                self.state.weapons.iter().any(|mounted| mounted.weapon == weapon)
            }
            Ware::Module(module) => self.state.modules.contains(&module),
            Ware::Refit(refit) => self.state.refits.contains(&refit),
            Ware::Supply(_) => false,
        }
    }

    /// The weapons aboard, then the modules.
    pub fn loadout(self) -> impl Iterator<Item = Ware> {
        let weapons = self.state.weapons.iter().map(|mounted| Ware::Weapon(mounted.weapon));
        weapons.chain(self.state.modules.iter().map(|&module| Ware::Module(module)))
    }

    /// What is aboard in the kind of slot that a new ware needs.
    pub fn replaceable_by(self, new: Ware) -> impl Iterator<Item = Ware> {
        self.loadout()
            .filter(move |old| std::mem::discriminant(old) == std::mem::discriminant(&new))
    }

    pub fn has_room_for(self, ware: Ware) -> bool {
        match ware {
            Ware::Weapon(_) => self.state.weapons.len() < self.rules.weapon_slots,
            Ware::Module(_) => self.state.modules.len() < self.module_slots(),
            Ware::Supply(_) | Ware::Refit(_) => true,
        }
    }

    pub fn would_gain(self, boon: Boon) -> bool {
        let has_room =
            |(stock, amount): (Stock, Count)| amount > 0 && self.amount(stock) < self.most(stock);
        boon.amounts().any(has_room)
            || boon.pick.is_some()
            || (boon.chart && self.state.charted != Coords::ALL)
    }

    /// The whole pool is shuffled before what is aboard is left out, so that a prize on the chart
    /// changes only if the ship comes by one of its wares first, or passes one over.
    fn draw(self, pick: Pool, count: usize, dice: &mut Dice) -> Vec<Ware> {
        let rules = self.rules;
        let mut pool: Vec<Ware> = match pick {
            Pool::Weapon => rules.weapons.iter().map(|&weapon| Ware::Weapon(weapon)).collect(),
            Pool::Supply => (0..rules.supplies.len())
                .filter(|&it| rules.supplies[it].price.or(rules.supplies[it].parts).is_none())
                .map(Ware::Supply)
                .collect(),
            grade => (0..rules.modules.len())
                .filter(|&it| rules.modules[it].grade == grade)
                .map(Ware::Module)
                .collect(),
        };
        dice.shuffle(&mut pool);
        pool.sort_by_key(|ware| self.state.declined.iter().position(|it| it == ware));
        pool.into_iter().filter(|&ware| !self.has(ware)).take(count).collect()
    }

    /// What a quadrant's prize would be a choice among.
    pub fn prize(self, at: Coord, pick: Pool) -> Vec<Ware> {
        let count = (USUAL_PICKS + self.perks().of(Perk::Picks)).clamp(1, 5);
        self.draw(pick, count as usize, &mut self.state.dice_at(at, Purpose::Prize))
    }

    /// What the chart shows a quadrant to offer: a battle's prize, or a station's stock.
    pub fn wares_at(self, at: Coord) -> Vec<Ware> {
        match self.state.stop(at) {
            Some(Stop::Battle(Engagement { prize: Some(prize), .. })) => self.prize(at, prize),
            Some(Stop::Station) => self.shop_stock(at),
            _ => Vec::new(),
        }
    }

    pub fn shop_stock(self, at: Coord) -> Vec<Ware> {
        let mut dice = self.state.dice_at(at, Purpose::Shop);
        let shelves = [(Pool::Weapon, 1), (Pool::Module, 2), (Pool::Rare, 1)];
        let wares = shelves.into_iter().flat_map(|(pick, count)| self.draw(pick, count, &mut dice));
        wares.chain(self.rules.supplies_for_sale().map(Ware::Supply)).collect()
    }

    pub fn price(self, ware: Ware) -> Credits {
        let listed = match ware {
            Ware::Weapon(_) => self.rules.weapon_price,
            Ware::Module(module) => self.rules.modules[module].price,
            Ware::Supply(supply) => self.rules.supplies[supply].price.unwrap_or(0),
            Ware::Refit(_) => 0,
        };
        (listed * (100 + self.perks().of(Perk::Prices)) / 100).max(1)
    }
}

impl Runner<'_> {
    /// Adds what fits. Only a battle takes the last of the hull.
    pub(super) fn change(&mut self, stock: Stock, amount: Count) {
        let run = self.view();
        let least = Count::from(matches!(stock, Stock::Hull | Stock::FullHull | Stock::Days));
        let before = run.amount(stock);
        let amount =
            before.saturating_add(amount).clamp(least, run.most(stock).max(least)) - before;
        if amount == 0 {
            return;
        }
        match stock {
            Stock::Days => self.state.day -= amount,
            _ => self.state.stocks[stock as usize] += amount,
        }
        self.tell(RunEvent::StockChanged { stock, amount });
        if stock == Stock::FullHull {
            self.trim();
        }
    }

    /// Brings each stock within what the ship can now hold.
    fn trim(&mut self) {
        for stock in [Stock::Hull, Stock::Shields, Stock::Energy, Stock::Resolve] {
            let most = self.view().most(stock);
            let held = &mut self.state.stocks[stock as usize];
            *held = most.min(*held);
        }
    }

    /// Nor does anything but a battle take the last of the resolve.
    pub(super) fn grant(&mut self, boon: Boon) {
        for (stock, amount) in boon.amounts() {
            let spare = self.view().amount(stock) - 1;
            self.change(stock, if stock == Stock::Resolve { amount.max(-spare) } else { amount });
        }
        if boon.chart {
            let charted = (!self.state.charted).size();
            self.state.charted = Coords::ALL;
            self.tell(RunEvent::Charted { around: self.state.at, charted });
        }
        let wares = boon.pick.map(|pick| self.view().prize(self.state.at, pick));
        self.state.questions.extend(wares.map(Question::Prize));
    }

    /// Takes a ware aboard, in the slot of another if one is named. More room comes filled.
    pub(super) fn fit(&mut self, ware: Ware, replaced: Option<Ware>) {
        let stocks = [Stock::Hull, Stock::Shields, Stock::Energy, Stock::Resolve];
        let room_before = stocks.map(|stock| self.view().most(stock));
        replaced.into_iter().for_each(|ware| self.tell(RunEvent::Removed { ware }));
        self.tell(RunEvent::Fitted { ware });
        self.state.chronicle.note_ware(ware);
        match ware {
            Ware::Weapon(weapon) => {
                let is_replaced = |it: &Mounted| Some(Ware::Weapon(it.weapon)) == replaced;
                if let Some(slot) = self.state.weapons.iter().position(is_replaced) {
                    self.state.outages = self.state.outages.without_slot(slot);
                    self.strip_refits(self.state.weapons[slot].weapon);
                }
                self.state.refits.extend(self.view().refits_with(weapon));
                put_in_slot(&mut self.state.weapons, is_replaced, Mounted { weapon, uses: 0 });
            }
            Ware::Module(module) => {
                put_in_slot(
                    &mut self.state.modules,
                    |&it| Some(Ware::Module(it)) == replaced,
                    module,
                );
                let is_relic = self.rules.modules[module].grade == Pool::Relic;
                self.state.chronicle.add(Stat::Relics, is_relic.into());
            }
            Ware::Refit(refit) => {
                self.state.refits.push(refit);
                self.state.chronicle.add(Stat::Refits, 1);
            }
            Ware::Supply(supply) => return self.grant(self.rules.supplies[supply].gives),
        }
        for (stock, before) in stocks.into_iter().zip(room_before) {
            self.change(stock, (self.view().most(stock) - before).max(0));
        }
        self.trim();
        self.scan();
    }
}

fn put_in_slot<T>(slots: &mut Vec<T>, is_replaced: impl Fn(&T) -> bool, new: T) {
    match slots.iter_mut().find(|it| is_replaced(it)) {
        Some(slot) => *slot = new,
        None => slots.push(new),
    }
}
