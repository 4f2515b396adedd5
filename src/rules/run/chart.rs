//! A galaxy of a run: what its quadrants hold, and where the front is.

use super::{Purpose, Run, RunView, Runner, Siege};
use crate::content::battle::{Goal, Layout, Perk};
use crate::content::run::{Occasion, Pool};
use crate::model::{Coord, Coords, Count, Pips, RunEvent, RunRefusal, Stock, Verdict};
use crate::rules::Dice;
use crate::rules::battle::Deal;

/// The farthest that a jump goes.
const LONGEST_JUMP: Count = 2;

/// What a quadrant holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Empty,
    Battle(Engagement),
    Station,
    Planet,
    Sun,
    /// It leads to this quadrant.
    Wormhole(Coord),
}

/// A battle on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engagement {
    pub mission: Mission,
    pub goal: Goal,
    pub prize: Option<Pool>,
}

/// Why a battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mission {
    Patrol,
    Elite,
    Distress,
    Siege,
    Hunter,
    Gate,
    Flagship,
}

impl Mission {
    /// Whether it pays as an elite squadron does.
    pub fn is_hard(self) -> bool {
        matches!(self, Self::Elite | Self::Hunter | Self::Gate)
    }
}

impl Stop {
    pub fn id(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Station => "station",
            Self::Planet => "planet",
            Self::Sun => "sun",
            Self::Wormhole(_) => "wormhole",
            Self::Battle(engagement) => match engagement.mission {
                Mission::Patrol => "battle",
                Mission::Elite => "elite",
                Mission::Distress => "distress",
                Mission::Siege => "siege",
                Mission::Hunter => "hunter",
                Mission::Gate => "gate",
                Mission::Flagship => "flagship",
            },
        }
    }
}

impl Run {
    /// `None` where it is uncharted.
    pub fn stop(&self, at: Coord) -> Option<Stop> {
        self.charted.has(at).then(|| self.stops[at.index()])
    }
}

impl RunView<'_> {
    /// The day on which the front takes a column.
    pub fn falls_on(self, column: u8) -> Count {
        self.rules.front[usize::from(column)] + self.perks().of(Perk::Days)
    }

    /// The quadrants that the front holds so many days from now. It never takes the gate.
    pub fn overrun_in(self, days: Count) -> Coords {
        let columns = (0..Coord::SIDE)
            .take_while(|&column| self.falls_on(column) <= self.state.day + days)
            .count();
        Coord::all()
            .filter(|at| usize::from(at.y()) < columns)
            .collect::<Coords>()
            .without(self.state.gate)
    }

    /// How many more jumps there is time for, the one to the gate among them.
    pub fn days_left(self) -> Count {
        (self.falls_on(Coord::SIDE - 1) - self.state.day).max(1)
    }

    fn jump_range(self) -> Coords {
        self.state.at.within(LONGEST_JUMP).without(self.state.at) - self.overrun_in(1)
    }

    /// Whether the front leaves nowhere else to go, so that the gate can be reached from anywhere.
    pub fn is_last_dash(self) -> bool {
        let near = self.state.at.neighbours() & self.jump_range();
        near.without(self.state.gate).is_empty()
    }

    /// The ship can always limp to the next quadrant, or dash to the gate, on what it has.
    pub fn jump_cost(self, to: Coord) -> Result<Pips, RunRefusal> {
        let distance = self.state.at.distance(to);
        let is_dash = to == self.state.gate && self.is_last_dash();
        let full = self.rules.jump[usize::from(distance > 1)];
        let cost = (full + self.perks().of(Perk::JumpCost) * distance.min(LONGEST_JUMP)).max(0);
        let energy = self.amount(Stock::Energy);
        match distance {
            0 => Err(RunRefusal::SameQuadrant),
            _ if is_dash => Ok(cost.min(energy)),
            _ if distance > LONGEST_JUMP => Err(RunRefusal::TooFar { most: LONGEST_JUMP }),
            _ if !self.jump_range().has(to) => Err(RunRefusal::Overrun),
            1 => Ok(cost.min(energy)),
            _ if cost > energy => Err(RunRefusal::TooCostly { cost, energy }),
            _ => Ok(cost),
        }
    }

    pub fn destinations(self) -> Coords {
        self.jump_range().with(self.state.gate).filter(|&to| self.jump_cost(to).is_ok()).collect()
    }

    pub fn check_probe(self, around: Coord) -> Result<(), RunRefusal> {
        match () {
            _ if self.amount(Stock::Probes) == 0 => Err(RunRefusal::NoProbes),
            _ if (around.within(1) - self.state.charted).is_empty() => {
                Err(RunRefusal::NothingToChart)
            }
            _ => Ok(()),
        }
    }

    /// What a jump to the gate would add to its guard, for being farther than a jump should be.
    pub fn lateness(self) -> Count {
        let beyond = (self.state.at.distance(self.state.gate) - LONGEST_JUMP).max(0);
        beyond * self.rules.late_threat * Count::from(self.is_last_dash())
    }

    /// What it would be met with now. Battles won in its galaxy wear it down, by half at most.
    pub fn flagships_hull(self) -> Pips {
        let (more, attrition) = self.leg().map_or((0, 0), |leg| (leg.flagship_hull, leg.attrition));
        let whole =
            self.tables[self.flagship().unit].hull + self.perks().of(Perk::FlagshipHull) + more;
        let here =
            self.state.chronicle.route.iter().filter(|it| it.leg == self.state.galaxies.len());
        let wins = here.filter(|it| it.verdict == Some(Verdict::Won)).count() as Count;
        whole - (attrition * wins).min(whole.max(0) / 2)
    }

    /// The battle in a quadrant, as it would be dealt on jumping there now.
    pub fn layout(self, at: Coord, engagement: Engagement) -> Option<Layout> {
        let perks = self.perks();
        let leg = self.leg()?;
        let rules = self.rules;
        let mut deal = Deal {
            theatre: self.theatre()?,
            goal: engagement.goal,
            shape: self.tables.deal_for(engagement.goal),
            threat: leg.threat + perks.of(Perk::Threat),
            veterans: leg.veterans,
            traits: leg.traits,
            wave_traits: leg.wave_traits,
            subject_hull: if engagement.goal == Goal::StopRunner { leg.runner_hull } else { 0 },
            perks: &perks,
            leader: None,
        };
        match engagement.mission {
            Mission::Patrol | Mission::Distress => {}
            Mission::Siege => deal.leader = Some((rules.siege.as_ref()?.unit, &[])),
            Mission::Elite => {
                deal.threat += rules.elite_threat;
                deal.traits += rules.elite_traits;
            }
            Mission::Gate => {
                deal.threat += rules.gate_threat + self.lateness();
                deal.traits += rules.elite_traits;
            }
            Mission::Hunter => {
                let (hunter, chase) = self.hunter()?;
                deal.shape = &rules.hunt.deal;
                deal.subject_hull = -chase.wounds;
                deal.leader = Some((hunter.unit, &hunter.escorts));
            }
            Mission::Flagship => {
                deal.threat += self.lateness();
                deal.veterans = 0;
                deal.subject_hull = self.flagships_hull() - self.tables[self.flagship().unit].hull;
                deal.leader = Some((self.flagship().unit, &self.flagship().escorts));
            }
        }
        deal.threat = deal.threat.max(1);
        Some(deal.lay_out(self.tables, &mut self.state.dice_at(at, Purpose::Deal)))
    }
}

impl Runner<'_> {
    pub(super) fn enter_galaxy(&mut self, theatre: usize) {
        let is_first = self.state.galaxies.is_empty();
        self.state.galaxies.push(theatre);
        self.state.day = 0;
        self.make_chart();
        self.tell(RunEvent::GalaxyEntered { leg: self.state.galaxies.len() });
        self.remark(Occasion::Galaxy);
        if !is_first {
            self.grant(self.rules.gate);
        }
        self.scan();
        let leg = self.rules.legs[self.state.galaxies.len() - 1];
        self.state.siege = if leg.has_siege { Siege::Coming } else { Siege::Over };
        if leg.has_hunter {
            self.loose_hunter();
        }
    }

    pub(super) fn scan(&mut self) {
        let range = self.rules.scan + self.view().perks().of(Perk::Scan);
        self.state.charted = self.state.charted | self.state.at.within(range.max(1));
    }

    fn make_chart(&mut self) {
        let column = |wanted: u8| Coord::all().filter(|at| at.y() == wanted).collect::<Coords>();
        let middle_rows: Coords = Coord::all().filter(|at| (1..=4).contains(&at.x())).collect();
        let mut dice = self.state.dice_at(Coord::ORIGIN, Purpose::Chart);
        let start = dice.among(column(0) & middle_rows).unwrap_or(Coord::ORIGIN);
        let gate = dice.among(column(5) & middle_rows).unwrap_or(Coord::ORIGIN);
        let mut stops = [Stop::Empty; Coord::COUNT];
        let mut free = Coords::ALL.without(start).without(gate);
        let mut take = |dice: &mut Dice, wanted: Coords| {
            let at = dice.among(wanted & free).or_else(|| dice.among(free)).unwrap_or(start);
            free.remove(at);
            at
        };
        let counts = &self.rules.stops;
        // Stations are spread along the way, and late, when there is something to spend.
        for wanted in [4, 2, 3, 5, 1].into_iter().cycle().take(counts.stations as usize) {
            stops[take(&mut dice, column(wanted)).index()] = Stop::Station;
        }
        if counts.has_wormhole {
            let near = take(&mut dice, column(1));
            let far = take(&mut dice, column(4));
            stops[near.index()] = Stop::Wormhole(far);
            stops[far.index()] = Stop::Wormhole(near);
        }
        for stop in self.deck(&mut dice) {
            stops[take(&mut dice, !column(0)).index()] = stop;
        }
        stops[gate.index()] = Stop::Battle(match self.view().is_last_galaxy() {
            true => Engagement { mission: Mission::Flagship, goal: Goal::Slay, prize: None },
            false => {
                Engagement { mission: Mission::Gate, goal: Goal::Clear, prize: Some(Pool::Rare) }
            }
        });
        let beacons = Coord::all().filter(|at| match stops[at.index()] {
            Stop::Battle(engagement) => engagement.mission == Mission::Distress,
            stop => stop == Stop::Station,
        });
        self.state.charted = beacons.collect::<Coords>().with(gate);
        self.state.stops = stops;
        self.state.at = start;
        self.state.gate = gate;
    }

    /// The stops that may lie anywhere.
    fn deck(&self, dice: &mut Dice) -> Vec<Stop> {
        let counts = &self.rules.stops;
        let is_rich = self.view().leg().is_some_and(|leg| leg.has_rare_prizes);
        let module = if is_rich { Pool::Rare } else { Pool::Module };
        let prizes = [module, Pool::Weapon, module, Pool::Supply].into_iter().cycle();
        let mut battle = |mission: Mission, prize: Pool| {
            let dealt = dice.pick(&self.rules.goals).copied().unwrap_or(Goal::Clear);
            let goal = if mission == Mission::Distress { Goal::Protect } else { dealt };
            Stop::Battle(Engagement { mission, goal, prize: Some(prize) })
        };
        let mut deck: Vec<Stop> = prizes
            .take(counts.battles as usize)
            .map(|prize| battle(Mission::Patrol, prize))
            .collect();
        deck.extend((0..counts.elites).map(|_| battle(Mission::Elite, Pool::Rare)));
        deck.extend((0..counts.calls).map(|_| battle(Mission::Distress, Pool::Supply)));
        deck.extend((0..counts.planets).map(|_| Stop::Planet));
        deck.extend((0..counts.suns).map(|_| Stop::Sun));
        dice.shuffle(&mut deck);
        deck
    }
}
