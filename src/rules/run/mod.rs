//! A run: one life through a few galaxies, to a flagship.
//!
//! Each galaxy is a chart of quadrants that a front sweeps from the left, so the route is the
//! choice. A quadrant's battle, prize, shop and planet each have dice of their own, keyed by where
//! it is, so they are the same whichever way the ship comes.

mod aftermath;
mod chart;
mod choices;
mod chronicle;
mod hunter;
mod orders;
mod passage;
mod refits;
mod siege;
mod stores;
#[cfg(test)]
mod tests;
mod travel;

use std::collections::BTreeSet;

pub use chart::{Engagement, Mission, Stop};
pub use choices::{Offer, Pick, Question};
pub use chronicle::Chronicle;
pub use hunter::Chase;
pub use orders::RunOrder;
use passage::Due;
pub use passage::Passage;
pub use siege::Siege;

use super::battle::{Battle, BattleView, Kit, Outages};
use super::{Dice, Stage};
use crate::content::battle::{Arsenal, MOST_WEAPONS, Perk, Perks, Theatre};
use crate::content::run::{Class, Commission, Flagship, Hardship, Leg, Occasion, RunRules};
use crate::content::{Away, Scenario};
use crate::model::{Coord, Coords, Count, Event, Outcome, RunEvent, Stock, Ware, WeaponId};
use crate::site::Walk;

const MOST_MODULES: Count = 6;
/// A later stock enters the digest only while there is some of it, as in no older run.
const STOCKS_ALWAYS_DIGESTED: usize = Stock::Bays as usize + 1;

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
    /// Those of the weapons aboard.
    pub refits: Vec<usize>,
    pub outages: Outages,
    pub chase: Option<Chase>,
    pub siege: Siege,
    dues: Vec<Due>,
    /// What was offered and not taken, the latest last.
    declined: Vec<Ware>,
    traits_met: BTreeSet<usize>,
    /// By [`Stock`]. Of `FullHull` it holds what has been added, and of `Days` nothing.
    stocks: [Count; Stock::ALL.len()],
    /// The last is the one being asked.
    questions: Vec<Question>,
    /// The battle that is being fought.
    engagement: Option<Engagement>,
    /// Its board, or else that of the last one.
    battle: Option<Box<Battle>>,
    pub(super) walk: Option<Box<Walk>>,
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
pub struct RunView<'a> {
    pub tables: &'a Arsenal,
    pub rules: &'a RunRules,
    pub state: &'a Run,
}

/// An order being carried out in a run.
pub(super) struct Runner<'a> {
    pub tables: &'a Arsenal,
    pub rules: &'a RunRules,
    pub away: &'a Away,
    pub state: &'a mut Run,
    pub events: &'a mut Vec<Event>,
}

/// What an order leads the run into.
enum Sequel {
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
    Hunters,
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
            refits: Vec::new(),
            outages: Outages::NONE,
            chase: None,
            siege: Siege::Over,
            dues: Vec::new(),
            declined: Vec::new(),
            traits_met: BTreeSet::new(),
            stocks: [0; Stock::ALL.len()],
            questions: Vec::new(),
            engagement: None,
            battle: None,
            walk: None,
            errand: None,
            lines_said: [0; Occasion::KEYS.len()],
            chronicle: Chronicle::default(),
        };
        let view = run.with(tables, rules);
        let question = view.next_galaxies();
        run.stocks = Stock::ALL.map(|stock| match stock {
            Stock::Hull | Stock::Shields | Stock::Energy | Stock::Resolve => view.most(stock),
            Stock::Credits => rules.credits,
            Stock::Probes => rules.probes,
            Stock::FullHull | Stock::Days | Stock::Bays | Stock::Parts => 0,
        });
        run.questions.push(question);
        run
    }

    pub fn with<'a>(&'a self, tables: &'a Arsenal, rules: &'a RunRules) -> RunView<'a> {
        RunView { tables, rules, state: self }
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.last()
    }

    pub(super) fn stage(&self) -> Stage {
        match (&self.walk, self.engagement, self.question()) {
            (Some(_), ..) => Stage::Site,
            (_, Some(_), _) => Stage::Battle,
            (.., Some(_)) => Stage::Choice,
            (None, None, None) => Stage::Chart,
        }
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
        let (first, later) = self.stocks.split_at(STOCKS_ALWAYS_DIGESTED);
        let stocks = first.iter().chain(later.iter().filter(|&&amount| amount != 0));
        indices
            .chain(stocks.map(|&amount| i64::from(amount)))
            .chain([self.day.into(), self.charted.bits() as i64])
            .chain(self.refits.iter().map(|&refit| refit as i64))
            .chain(self.outages.fingerprint())
            .chain(self.chase.into_iter().flat_map(Chase::fingerprint))
    }
}

impl<'a> RunView<'a> {
    /// The battle that is being fought.
    pub fn battle(self) -> Option<BattleView<'a>> {
        self.last_battle().filter(|battle| battle.state.verdict.is_none())
    }

    pub fn last_battle(self) -> Option<BattleView<'a>> {
        self.state.battle.as_ref().map(|battle| battle.with(self.tables))
    }

    /// The ship as it is now, in a battle or between them.
    pub fn kit_now(self) -> Kit {
        if let Some(battle) = self.battle() {
            return battle.state.kit_now();
        }
        let mut uses = [0; MOST_WEAPONS];
        uses.iter_mut().zip(&self.state.weapons).for_each(|(uses, mounted)| *uses = mounted.uses);
        Kit {
            weapons: self
                .state
                .weapons
                .iter()
                .map(|mounted| self.as_fitted(mounted.weapon))
                .collect(),
            perks: self.perks(),
            hull: self.amount(Stock::Hull),
            full_hull: self.most(Stock::Hull),
            shields: self.amount(Stock::Shields),
            full_shields: self.most(Stock::Shields),
            energy: self.amount(Stock::Energy),
            tank: self.most(Stock::Energy),
            uses,
            outages: self.state.outages,
        }
    }

    pub fn class(self) -> &'a Class {
        &self.rules.classes[self.state.class]
    }

    pub fn flagship(self) -> &'a Flagship {
        &self.rules.flagships[self.state.flagship]
    }

    pub fn twist(self) -> Option<&'a Hardship> {
        self.state.twist.map(|twist| &self.rules.twists[twist])
    }

    pub fn hardships(self) -> &'a [Hardship] {
        &self.rules.ranks[..self.state.rank]
    }

    /// `None` until the first galaxy is chosen.
    pub fn theatre(self) -> Option<&'a Theatre> {
        self.state.galaxies.last().map(|&theatre| &self.tables.theatres[theatre])
    }

    /// The numbers of the galaxy that the ship is in.
    pub fn leg(self) -> Option<Leg> {
        Some(self.rules.legs[self.state.galaxies.len().checked_sub(1)?])
    }

    pub fn is_last_galaxy(self) -> bool {
        self.state.galaxies.len() >= self.rules.legs.len()
    }

    pub fn perks(self) -> Perks {
        let modules = self.state.modules.iter().map(|&module| self.rules.modules[module].perks);
        let hardships = self.hardships().iter().chain(self.twist()).map(|hardship| hardship.perks);
        let all = modules.chain(hardships).chain(self.theatre().map(|theatre| theatre.perks));
        all.fold(self.class().outfit.perks, |sum, perks| sum + perks)
    }

    pub fn amount(self, stock: Stock) -> Count {
        match stock {
            Stock::FullHull => self.most(Stock::Hull),
            Stock::Days => self.days_left(),
            _ => self.state.stocks[stock as usize],
        }
    }

    pub fn most(self, stock: Stock) -> Count {
        let outfit = &self.class().outfit;
        let perk = |perk| self.perks().of(perk);
        match stock {
            Stock::Hull => {
                (outfit.hull + perk(Perk::Hull) + self.state.stocks[Stock::FullHull as usize])
                    .clamp(1, 20)
            }
            Stock::Shields => (outfit.shields + perk(Perk::Shields)).clamp(0, 9),
            Stock::Energy => (outfit.energy + perk(Perk::Energy)).clamp(0, 99),
            Stock::Resolve => (self.rules.resolve + perk(Perk::Resolve)).clamp(1, 12),
            Stock::FullHull => 20,
            Stock::Credits => 999,
            Stock::Probes => 9,
            Stock::Days | Stock::Parts => 99,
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

impl<'a> Runner<'a> {
    pub fn of(
        scenario: &'a Scenario,
        run: &'a mut Run,
        events: &'a mut Vec<Event>,
    ) -> Option<Self> {
        let (tables, rules) = scenario.arsenal.as_ref().zip(scenario.run.as_ref())?;
        Some(Self { tables, rules, away: &scenario.away, state: run, events })
    }

    fn view(&self) -> RunView<'_> {
        self.state.with(self.tables, self.rules)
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
        Dice::new([self.state.seed, 0, occasion as u64, Purpose::Lines as u64]).shuffle(&mut order);
        let said = &mut self.state.lines_said[occasion as usize];
        let Some(next) = said.checked_rem(lines.len()) else { return };
        *said += 1;
        self.say(&lines[order[next]]);
    }
}
