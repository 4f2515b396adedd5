//! A run: one life through a few galaxies, to a flagship.
//!
//! Each galaxy is a chart of quadrants that a front sweeps from the left, so the route is the
//! choice. A quadrant's battle, prize, shop and planet each have dice of their own, keyed by where
//! it is, so they are the same whichever way the ship comes.

mod aftermath;
mod chart;
mod choices;
mod chronicle;
mod stores;
#[cfg(test)]
mod tests;
mod travel;

pub use chart::{Engagement, Mission, Stop};
pub use choices::{Choice, Pick, Question};
pub use chronicle::{Chronicle, Entry};

use super::Dice;
use super::battle::Battle;
use crate::content::battle::{Arsenal, Perk, Perks, Theatre};
use crate::content::run::{Class, Commission, Flagship, Hardship, Occasion, RunRules};
use crate::model::{Coord, Coords, Count, Event, Outcome, RunEvent, Stock, WeaponId};

const MOST_MODULES: Count = 6;

#[derive(Clone, Debug)]
pub struct Run {
    seed: u64,
    /// Indices into the run's tables.
    pub class: usize,
    pub flagship: usize,
    pub twist: Option<usize>,
    pub rank: usize,
    /// The theatre of each galaxy entered so far.
    pub galaxies: Vec<usize>,
    stops: [Stop; Coord::COUNT],
    pub charted: Coords,
    pub at: Coord,
    pub gate: Coord,
    /// Days spent in this galaxy, less those that suns have given back.
    pub day: Count,
    pub weapons: Vec<Mounted>,
    pub modules: Vec<usize>,
    /// By [`Stock`]. Of `FullHull` it holds what has been added, and of `Days` nothing.
    stocks: [Count; Stock::ALL.len()],
    /// The last is the one being asked.
    questions: Vec<Question>,
    /// The battle that is being fought.
    engagement: Option<Engagement>,
    /// Which choice of which landing has led into a site.
    errand: Option<(usize, usize)>,
    lines_said: [usize; Occasion::KEYS.len()],
    pub chronicle: Chronicle,
}

/// A weapon aboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mounted {
    pub weapon: WeaponId,
    pub uses: u8,
}

/// A run together with its tables: what the faces and the bots read, and ask questions of.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub tables: &'a Arsenal,
    pub rules: &'a RunRules,
    pub run: &'a Run,
}

/// An order being carried out in a run.
pub(super) struct Runner<'a> {
    pub tables: &'a Arsenal,
    pub rules: &'a RunRules,
    pub run: &'a mut Run,
    pub events: &'a mut Vec<Event>,
}

/// What the game as a whole must do after an order in a run.
pub(super) enum Sequel {
    Nothing,
    Battle(Box<Battle>),
    Site(usize),
    End(Outcome),
}

/// What a stream of dice is for.
#[derive(Clone, Copy)]
enum Purpose {
    Setup = 16,
    Galaxies,
    Chart,
    Deal,
    Enemies,
    Prize,
    Shop,
    Landings,
    Luck,
    Lines,
}

impl Run {
    pub(super) fn begin(
        tables: &Arsenal,
        rules: &RunRules,
        commission: &Commission,
        seed: u64,
    ) -> Self {
        let mut dice = Dice::new([seed, 0, 0, Purpose::Setup as u64]);
        let flagship = dice.below(rules.flagships.len());
        let days_class = dice.below(rules.classes.len());
        let twist = Some(dice.below(rules.twists.len()))
            .filter(|_| commission.is_daily && !rules.twists.is_empty());
        let named = commission.class.as_deref().and_then(|name| rules.class_named(name));
        let class = named.unwrap_or(if commission.is_daily { days_class } else { 0 });
        let weapons = rules.classes[class].outfit.weapons.iter();
        let mut run = Self {
            seed,
            class,
            flagship,
            twist,
            rank: commission.rank.min(rules.ranks.len()),
            galaxies: Vec::new(),
            stops: [Stop::Empty; Coord::COUNT],
            charted: Coords::NONE,
            at: Coord::ORIGIN,
            gate: Coord::ORIGIN,
            day: 0,
            weapons: weapons.map(|&weapon| Mounted { weapon, uses: 0 }).collect(),
            modules: Vec::new(),
            stocks: [0; Stock::ALL.len()],
            questions: Vec::new(),
            engagement: None,
            errand: None,
            lines_said: [0; Occasion::KEYS.len()],
            chronicle: Chronicle::default(),
        };
        let progress = run.with(tables, rules);
        let question = progress.next_galaxies();
        run.stocks = Stock::ALL.map(|stock| match stock {
            Stock::Hull | Stock::Shields | Stock::Energy | Stock::Resolve => progress.most(stock),
            Stock::Credits => rules.credits,
            Stock::Probes => rules.probes,
            Stock::FullHull | Stock::Days | Stock::Bays => 0,
        });
        run.questions.push(question);
        run
    }

    pub fn with<'a>(&'a self, tables: &'a Arsenal, rules: &'a RunRules) -> Progress<'a> {
        Progress { tables, rules, run: self }
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.last()
    }

    pub fn engagement(&self) -> Option<Engagement> {
        self.engagement
    }

    fn dice_at(&self, at: Coord, purpose: Purpose) -> Dice {
        Dice::new([self.seed, self.galaxies.len() as u64, at.index() as u64, purpose as u64])
    }

    /// The numbers that a record's digest takes from it.
    pub(super) fn fingerprint(&self) -> impl Iterator<Item = i64> {
        let indices = [self.class, self.flagship, self.rank, self.at.index(), self.questions.len()];
        let weapons = self.weapons.iter().map(|mounted| usize::from(mounted.weapon.0));
        let indices = indices.into_iter().chain(weapons).chain(self.modules.iter().copied());
        let indices = indices.chain(self.galaxies.iter().copied()).map(|index| index as i64);
        indices
            .chain(self.stocks.map(i64::from))
            .chain([self.day.into(), self.charted.bits() as i64])
    }
}

impl<'a> Progress<'a> {
    pub fn class(self) -> &'a Class {
        &self.rules.classes[self.run.class]
    }

    pub fn flagship(self) -> &'a Flagship {
        &self.rules.flagships[self.run.flagship]
    }

    pub fn twist(self) -> Option<&'a Hardship> {
        self.run.twist.map(|twist| &self.rules.twists[twist])
    }

    pub fn hardships(self) -> &'a [Hardship] {
        &self.rules.ranks[..self.run.rank]
    }

    /// `None` until the first galaxy is chosen.
    pub fn theatre(self) -> Option<&'a Theatre> {
        self.run.galaxies.last().map(|&theatre| &self.tables.theatres[theatre])
    }

    pub fn is_last_galaxy(self) -> bool {
        self.run.galaxies.len() >= self.rules.legs.len()
    }

    pub fn perks(self) -> Perks {
        let modules = self.run.modules.iter().map(|&module| self.rules.modules[module].perks);
        let hardships = self.hardships().iter().chain(self.twist()).map(|hardship| hardship.perks);
        let all = modules.chain(hardships).chain(self.theatre().map(|theatre| theatre.perks));
        all.fold(self.class().outfit.perks, |sum, perks| sum + perks)
    }

    pub fn amount(self, stock: Stock) -> Count {
        match stock {
            Stock::FullHull => self.most(Stock::Hull),
            Stock::Days => self.days_left(),
            _ => self.run.stocks[stock as usize],
        }
    }

    pub fn most(self, stock: Stock) -> Count {
        let outfit = &self.class().outfit;
        let perk = |perk| self.perks().of(perk);
        match stock {
            Stock::Hull => {
                (outfit.hull + perk(Perk::Hull) + self.run.stocks[Stock::FullHull as usize])
                    .clamp(1, 20)
            }
            Stock::Shields => (outfit.shields + perk(Perk::Shields)).clamp(0, 9),
            Stock::Energy => (outfit.energy + perk(Perk::Energy)).clamp(0, 99),
            Stock::Resolve => (self.rules.resolve + perk(Perk::Resolve)).clamp(1, 12),
            Stock::FullHull => 20,
            Stock::Credits => 999,
            Stock::Probes => 9,
            Stock::Days => 99,
            Stock::Bays => (MOST_MODULES - self.built_in_slots()).max(0),
        }
    }

    pub fn module_slots(self) -> usize {
        (self.built_in_slots() + self.amount(Stock::Bays)).min(MOST_MODULES) as usize
    }

    fn built_in_slots(self) -> Count {
        (self.rules.module_slots + self.perks().of(Perk::ModuleSlots)).max(1)
    }
}

impl Runner<'_> {
    fn progress(&self) -> Progress<'_> {
        self.run.with(self.tables, self.rules)
    }

    fn tell(&mut self, event: RunEvent) {
        self.events.push(Event::Run(event));
    }

    fn say(&mut self, text: &str) {
        if !text.is_empty() {
            self.tell(RunEvent::Remarked { text: text.into() });
        }
    }

    /// Each occasion's lines are shuffled by the seed, so none comes twice until all have come.
    fn remark(&mut self, occasion: Occasion) {
        let lines = self.rules.lines(occasion);
        let mut order: Vec<usize> = (0..lines.len()).collect();
        Dice::new([self.run.seed, 0, occasion as u64, Purpose::Lines as u64]).shuffle(&mut order);
        let said = &mut self.run.lines_said[occasion as usize];
        let Some(next) = said.checked_rem(lines.len()) else { return };
        *said += 1;
        self.say(&lines[order[next]]);
    }
}
