//! Every question that a run asks: which galaxy, which prize, what to buy, what to give up for it,
//! and what to do on a planet. Each is answered by `choose N`, and most by `leave`.

use super::{Due, Purpose, RunView, Runner, Sequel};
use crate::content::run::{LandingChoice, Stat};
use crate::model::{Coord, Count, Credits, RunEvent, RunRefusal, Stock, Ware};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Among these theatres.
    Galaxy(Vec<usize>),
    Prize(Vec<Ware>),
    /// The prize of a battle.
    Spoils(Vec<Ware>),
    Refits,
    Shop(Vec<Ware>),
    /// The ship has no slot for this ware, which the question below it offered.
    Replace(Ware),
    Landing(usize),
}

/// One answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Galaxy(usize),
    Take(Ware),
    Buy(Ware, Credits),
    /// For so many parts.
    Build(Ware, Count),
    GiveUp(Ware),
    /// A landing, and which of its choices.
    Land(usize, usize),
    /// Takes none of them, for so many credits and parts.
    Pass(Credits, Count),
}

/// An answer on offer, and why it is closed if it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub pick: Pick,
    pub obstacle: Option<String>,
}

impl RunView<'_> {
    /// Two theatres that the run has not seen, as far as there are so many.
    pub(super) fn next_galaxies(self) -> Question {
        let mut theatres: Vec<usize> = (0..self.tables.theatres.len()).collect();
        self.state.dice_at(Coord::ORIGIN, Purpose::Galaxies).shuffle(&mut theatres);
        theatres.sort_by_key(|theatre| self.state.galaxies.contains(theatre));
        theatres.truncate(2);
        Question::Galaxy(theatres)
    }

    /// Empty while the ship is free to jump.
    pub fn choices(self) -> Vec<Offer> {
        let mut picks: Vec<Pick> = match self.state.question() {
            None => return Vec::new(),
            Some(Question::Galaxy(theatres)) => {
                theatres.iter().copied().map(Pick::Galaxy).collect()
            }
            Some(Question::Prize(wares) | Question::Spoils(wares)) => {
                wares.iter().copied().map(Pick::Take).collect()
            }
            Some(Question::Refits) => {
                self.workshop().map(|(ware, parts)| Pick::Build(ware, parts)).collect()
            }
            Some(Question::Shop(wares)) => {
                wares.iter().map(|&ware| Pick::Buy(ware, self.price(ware))).collect()
            }
            Some(&Question::Replace(new)) => self.replaceable_by(new).map(Pick::GiveUp).collect(),
            Some(&Question::Landing(landing)) => (0..self.rules.landings[landing].choices.len())
                .map(|it| Pick::Land(landing, it))
                .collect(),
        };
        picks.extend(self.way_out());
        picks.into_iter().map(|pick| Offer { pick, obstacle: self.obstacle(pick) }).collect()
    }

    /// What `leave` picks.
    pub fn way_out(self) -> Option<Pick> {
        match self.state.question()? {
            Question::Galaxy(_) => None,
            Question::Prize(_) => Some(Pick::Pass(self.rules.pay.scrap, 0)),
            Question::Spoils(_) => Some(Pick::Pass(self.rules.pay.scrap, self.rules.parts.scrap)),
            Question::Shop(_) | Question::Replace(_) | Question::Landing(_) | Question::Refits => {
                Some(Pick::Pass(0, 0))
            }
        }
    }

    fn obstacle(self, pick: Pick) -> Option<String> {
        match pick {
            Pick::Buy(ware, _) if self.has(ware) => Some("we have it".into()),
            Pick::Buy(Ware::Supply(supply), _)
                if !self.would_gain(self.rules.supplies[supply].gives) =>
            {
                Some("we have no need of it".into())
            }
            Pick::Buy(_, price) if price > self.amount(Stock::Credits) => {
                Some("too few credits".into())
            }
            Pick::Build(_, parts) if parts > self.amount(Stock::Parts) => {
                Some("too few parts".into())
            }
            Pick::Land(landing, choice)
                if !self.is_equipped_for(&self.rules.landings[landing].choices[choice]) =>
            {
                Some("we are not equipped for it".into())
            }
            Pick::Land(landing, choice) => {
                let mut costs = self.rules.landings[landing].choices[choice].cost.amounts();
                let is_vital = |stock| {
                    matches!(stock, Stock::Hull | Stock::FullHull | Stock::Resolve | Stock::Days)
                };
                let lack = costs.find(|&(stock, cost)| {
                    self.amount(stock) - cost < Count::from(is_vital(stock))
                });
                lack.map(|(stock, _)| {
                    format!("we cannot spare the {}", stock.id().replace('_', " "))
                })
            }
            Pick::Galaxy(_)
            | Pick::Take(_)
            | Pick::Buy(..)
            | Pick::Build(..)
            | Pick::GiveUp(_)
            | Pick::Pass(..) => None,
        }
    }

    fn is_equipped_for(self, choice: &LandingChoice) -> bool {
        choice.needs.is_empty() || choice.needs.iter().any(|&ware| self.has(ware))
    }

    /// What `choose N` picks; `None` if there is no such number.
    pub fn pick(self, number: Count) -> Option<Result<Pick, RunRefusal>> {
        let choice =
            self.choices().into_iter().nth(usize::try_from(number).ok()?.checked_sub(1)?)?;
        Some(choice.obstacle.map_or(Ok(choice.pick), |why| Err(RunRefusal::Closed(why))))
    }
}

impl Runner<'_> {
    pub(super) fn answer(&mut self, pick: Pick) -> Sequel {
        let mut sequel = Sequel::Nothing;
        match pick {
            Pick::Take(ware) | Pick::Buy(ware, _) if !self.view().has_room_for(ware) => {
                self.state.questions.push(Question::Replace(ware));
            }
            Pick::Take(ware) | Pick::Buy(ware, _) => self.acquire(ware, None),
            Pick::Build(ware, parts) => {
                self.change(Stock::Parts, -parts);
                self.fit(ware, None);
            }
            Pick::GiveUp(old) => {
                if let Some(Question::Replace(new)) = self.state.questions.pop() {
                    self.acquire(new, Some(old));
                }
            }
            Pick::Galaxy(theatre) => {
                self.state.questions.pop();
                self.enter_galaxy(theatre);
            }
            Pick::Land(landing, choice) => {
                self.state.questions.pop();
                sequel = self.try_choice(landing, choice);
            }
            Pick::Pass(credits, parts) => {
                self.close_question();
                self.tell(RunEvent::Left);
                self.change(Stock::Credits, credits);
                self.change(Stock::Parts, parts);
            }
        }
        self.announce_question();
        sequel
    }

    /// What it offered is remembered, so as not to come again soon.
    fn close_question(&mut self) {
        if let Some(Question::Prize(wares) | Question::Spoils(wares) | Question::Shop(wares)) =
            self.state.questions.pop()
        {
            let declined = &mut self.state.declined;
            declined.retain(|ware| !wares.contains(ware));
            declined.extend(wares.into_iter().filter(|ware| !matches!(ware, Ware::Supply(_))));
            declined.drain(..declined.len().saturating_sub(self.rules.memory));
        }
    }

    pub(super) fn announce_question(&mut self) {
        let can_refit = self.view().can_afford_a_refit();
        self.state.questions.pop_if(|question| *question == Question::Refits && !can_refit);
        if self.state.question().is_some() {
            self.tell(RunEvent::Offered);
        }
    }

    /// A shop stays open after a sale. A prize is over once it is taken.
    fn acquire(&mut self, ware: Ware, replaced: Option<Ware>) {
        if let Some(Question::Shop(_)) = self.state.question() {
            self.change(Stock::Credits, -self.view().price(ware));
            self.state.chronicle.add(Stat::Bought, 1);
        } else {
            self.close_question();
        }
        self.fit(ware, replaced);
    }

    fn try_choice(&mut self, landing: usize, index: usize) -> Sequel {
        let choice = &self.rules.landings[landing].choices[index];
        choice.cost.amounts().for_each(|(stock, cost)| self.change(stock, -cost));
        let mut dice = self.state.dice_at(self.state.at, Purpose::Luck);
        if choice.chance.is_some_and(|chance| !dice.chance(chance)) {
            self.say(&choice.failure);
            self.grant(choice.penalty);
        } else if let Some(site) = choice.site {
            self.state.errand = Some((landing, index));
            return Sequel::Site(site);
        } else {
            self.succeed(landing, index);
        }
        Sequel::Nothing
    }

    pub(super) fn succeed(&mut self, landing: usize, index: usize) {
        let choice = &self.rules.landings[landing].choices[index];
        self.say(&choice.result);
        self.grant(choice.reward);
        let due =
            choice.later.as_ref().map(|later| Due { jumps: later.jumps, landing, choice: index });
        self.state.dues.extend(due);
    }
}
