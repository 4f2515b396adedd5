//! What a battle leaves to the run: its wounds, its pay, its prize, and perhaps its end.

use super::{Mission, Question, Runner, Sequel, Siege};
use crate::content::battle::Perk;
use crate::content::run::{Occasion, Stat};
use crate::model::{Count, Event, Outcome, Stock, Verdict, narrow};
use crate::rules::battle::Battle;
use crate::site::Loot;

impl Runner<'_> {
    pub(super) fn after_battle(&mut self, battle: &Battle, verdict: Verdict) -> Sequel {
        let Some(engagement) = self.state.engagement.take() else { return Sequel::Nothing };
        let kit = battle.kit_now();
        for (stock, amount) in
            [(Stock::Hull, kit.hull), (Stock::Shields, kit.shields), (Stock::Energy, kit.energy)]
        {
            self.state.stocks[stock as usize] = amount;
        }
        self.state.weapons.iter_mut().zip(kit.uses).for_each(|(mounted, uses)| mounted.uses = uses);
        self.state.outages = kit.outages;
        self.state.chronicle.note_battle(battle.with(self.tables), engagement.mission, verdict);
        let is_last = engagement.mission == Mission::Flagship || verdict == Verdict::ShipLost;
        // Where only lost wards count, those of the run's last battle do not.
        if !is_last || self.rules.ward_cost > 0 {
            self.change(Stock::Resolve, -battle.cost_in_resolve(&battle.board, Some(verdict)));
        }
        match (engagement.mission, verdict) {
            (Mission::Flagship, Verdict::Won) => return Sequel::End(Outcome::Won),
            (_, Verdict::ShipLost) => return self.lose(Outcome::Destroyed),
            (Mission::Flagship, Verdict::WardsLost) => return self.lose(Outcome::StationLost),
            (Mission::Flagship, _) => return self.lose(Outcome::OutOfDays),
            _ => {}
        }
        if self.view().amount(Stock::Resolve) == 0 {
            return self.lose(Outcome::StationLost);
        }
        if engagement.mission == Mission::Gate {
            let question = self.view().next_galaxies();
            self.state.questions.push(question);
        }
        if verdict == Verdict::Won {
            self.reward(battle, engagement.mission);
            self.offer_refits();
            let wares = engagement.prize.map(|prize| self.view().prize(self.state.at, prize));
            self.state.questions.extend(wares.map(Question::Spoils));
        } else {
            self.remark(Occasion::Failed);
        }
        match (engagement.mission, &self.rules.siege) {
            (Mission::Hunter, _) => {
                let hunter = battle.board.units().find(|(_, unit)| unit.is_subject);
                self.after_hunt(hunter.map(|(_, unit)| unit.hull));
            }
            (Mission::Siege, Some(siege)) if verdict == Verdict::Won => {
                self.state.siege = Siege::Over;
                self.grant(siege.relief);
                self.dock();
            }
            (Mission::Siege, _) => self.let_station_fall(),
            _ => {}
        }
        self.change(Stock::Shields, self.view().perks().of(Perk::Recharge));
        self.settle_down();
        Sequel::Nothing
    }

    fn lose(&mut self, outcome: Outcome) -> Sequel {
        self.remark(Occasion::Defeat);
        Sequel::End(outcome)
    }

    fn reward(&mut self, battle: &Battle, mission: Mission) {
        let toll = &battle.board.toll;
        let pay = &self.rules.pay;
        let perks = self.view().perks();
        self.remark(match () {
            _ if toll.wards_lost > 0 => Occasion::WardLost,
            _ if toll.is_flawless() => Occasion::Flawless,
            _ => Occasion::Won,
        });
        let has_extra =
            battle.extra.is_some_and(|extra| battle.with(self.tables).meets(extra, &battle.board));
        self.state.chronicle.add(Stat::Extras, has_extra.into());
        let credits = pay.win
            + pay.elite * Count::from(mission.is_hard())
            + pay.ward * (battle.wards - toll.wards_lost)
            + pay.extra * Count::from(has_extra)
            + perks.of(Perk::Bounty) * toll.indirect_kills();
        self.change(Stock::Credits, credits.max(0));
        let parts = self.view().parts_for(mission)
            + self.rules.parts.extra * Count::from(has_extra)
            + perks.of(Perk::Parts) * Count::from(toll.hull_lost == 0);
        self.change(Stock::Parts, parts.max(0));
        self.change(
            Stock::Resolve,
            perks.of(Perk::Inspire).max(0) * Count::from(toll.wards_lost == 0),
        );
        self.change(Stock::Hull, perks.of(Perk::Patch) * Count::from(toll.wards_lost == 0));
        if mission == Mission::Gate {
            self.grant(self.rules.guard);
        }
        if mission == Mission::Distress {
            self.grant(self.rules.rescue);
        }
    }

    /// The party comes back, and its pickups are sold.
    pub fn leave_site(&mut self) {
        let Some(walk) = self.state.walk.take() else { return };
        let pickups: Count = narrow(Loot::ALL.map(|loot| i64::from(walk.haul(loot))).iter().sum());
        self.events.push(Event::BeamedUp);
        self.change(Stock::Credits, pickups.saturating_mul(self.rules.pay.pickup));
        if let Some((landing, choice)) = self.state.errand.take().filter(|_| walk.is_finished()) {
            self.state.chronicle.add(Stat::Sites, 1);
            self.succeed(landing, choice);
        }
        self.announce_question();
    }
}
