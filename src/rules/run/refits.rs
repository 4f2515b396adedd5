//! Refits: lasting changes to the weapons aboard, bought with the parts that battles pay.

use super::{Mission, Question, RunView, Runner};
use crate::model::{Count, Stock, Ware, WeaponId};

impl RunView<'_> {
    /// A weapon with the refits that it has aboard, or else with those that it would come with.
    pub fn as_fitted(self, weapon: WeaponId) -> WeaponId {
        match self.has(Ware::Weapon(weapon)) {
            true => self.tables.refitted(weapon, &self.state.refits),
            false => self.tables.refitted(weapon, &self.refits_with(weapon)),
        }
    }

    /// Those that a weapon has when it is won or bought in this galaxy.
    pub(super) fn refits_with(self, weapon: WeaponId) -> Vec<usize> {
        self.tables.refits_of(weapon).take(self.leg().map_or(0, |leg| leg.refits)).collect()
    }

    /// What parts can buy for the ship as it is.
    pub fn workshop(self) -> impl Iterator<Item = (Ware, Count)> {
        let refits = self.state.weapons.iter().flat_map(move |it| self.tables.refits_of(it.weapon));
        let refits = refits.filter(move |refit| !self.state.refits.contains(refit));
        let supplies =
            (0..).zip(&self.rules.supplies).filter(move |(_, it)| self.would_gain(it.gives));
        refits.map(move |refit| (Ware::Refit(refit), self.tables.refits[refit].parts)).chain(
            supplies.filter_map(|(index, supply)| Some((Ware::Supply(index), supply.parts?))),
        )
    }

    pub(super) fn can_afford_a_refit(self) -> bool {
        self.workshop().any(|(_, parts)| parts <= self.amount(Stock::Parts))
    }

    /// What winning a battle pays, before any extra.
    pub fn parts_for(self, mission: Mission) -> Count {
        self.rules.parts.win + self.rules.parts.elite * Count::from(mission.is_hard())
    }

    /// What giving up a weapon returns.
    pub fn parts_in(self, weapon: WeaponId) -> Count {
        let fitted = self.state.refits.iter().map(|&refit| &self.tables.refits[refit]);
        fitted.filter(|refit| refit.weapon == weapon).map(|refit| refit.parts).sum()
    }
}

impl Runner<'_> {
    /// It is asked only if there are parts enough for something by the time that its turn comes.
    pub(super) fn offer_refits(&mut self) {
        if self.view().workshop().next().is_some()
            && !self.state.questions.contains(&Question::Refits)
        {
            self.state.questions.push(Question::Refits);
        }
    }

    pub(super) fn strip_refits(&mut self, weapon: WeaponId) {
        self.change(Stock::Parts, self.view().parts_in(weapon));
        self.state.refits.retain(|&refit| self.tables.refits[refit].weapon != weapon);
    }
}
